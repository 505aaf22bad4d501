//! A motion's settings in a few words each, for a card or a row of a set.

use kankyu::{Axis, Loop, Motion, Property, Timing};

use super::choices::{Choice, Unit};
use crate::figures::precise;
use crate::locale::{Key, Message};

/// The loop, its count and the delay, of those that it has.
pub fn timing(timing: Timing, unit: Unit) -> Vec<Message> {
    let looping = (timing.looping != Loop::Once).then(|| match timing.times {
        Some(times) => Message::Sentences(vec![timing.looping.title(), format!("×{times}").into()]),
        None => timing.looping.title(),
    });
    let delay =
        (timing.delay > 0.0).then(|| Key::AfterDelay.with("delay", unit.label(timing.delay)));
    looping.into_iter().chain(delay).collect()
}

/// The values that it goes between, if it states them.
pub fn range(motion: &Motion) -> Option<Message> {
    let is_stated = motion.effect.has_range(&motion.curve) && !motion.curve.is_offset();
    let (from, to) = motion.range();
    is_stated.then(|| format!("{} → {}", precise(from), precise(to)).into())
}

/// What it animates and by how much, where that is not the usual.
pub fn effect(motion: &Motion) -> Vec<Message> {
    let effect = motion.effect;
    let named = |name: Key, value: f64| {
        Key::NamedFact
            .with("name", name)
            .with("value", precise(value))
    };
    let moves = effect.property == Property::Move;
    let strength = || named(Key::Strength, effect.offset_strength());
    let amount = range(motion).or_else(|| effect.has_range(&motion.curve).then(strength));
    let is_shake = motion.curve.is_shake();
    let parts = [
        (!moves).then(|| effect.property.title()),
        (moves && !is_shake && effect.axis != Axis::X).then(|| effect.axis.title()),
        amount,
        (effect.roll.filter(|_| moves && is_shake)).map(|degrees| named(Key::Roll, degrees)),
    ];
    parts.into_iter().flatten().collect()
}

/// The parameters that tell a curve from others of its family, as in curve text.
pub fn parameters(motion: &Motion) -> Option<String> {
    let text = motion.curve.to_string();
    let (_, arguments) = text.strip_suffix(')')?.split_once('(')?;
    Some(match arguments.char_indices().nth(80) {
        Some((end, _)) => format!("{}…", &arguments[..end]),
        None => arguments.into(),
    })
}
