//! One row of controls: what it is called, and how it reads and writes the page.

use std::sync::Arc;

use kankyu::follow::Follower;
use kankyu::{Curve, Effect, Motion, Parameter, Property};

use super::Outcome;
use super::knob::Knob;
use super::page::Page;
use super::place::Place;
use crate::locale::{Key, Message};

type Write = dyn Fn(&mut Page, Option<&str>) -> Outcome + Send + Sync;

#[derive(Clone)]
pub struct Dial {
    pub name: Message,
    pub help: Message,
    /// The values that are worth a slider's length.
    pub usual: (f64, f64),
    /// The least step, if it takes only some numbers.
    pub step: Option<f64>,
    /// The words that it takes; none if it takes a number.
    pub words: &'static [&'static str],
    pub read: Arc<dyn Fn(&Page) -> String + Send + Sync>,
    /// Takes typed text, or `None` to reset.
    pub write: Arc<Write>,
}

impl Dial {
    /// Differs for dials whose controls differ, as for one name in two engines.
    pub fn key(&self) -> (Message, Message, [u64; 2]) {
        (
            self.name.clone(),
            self.help.clone(),
            [self.usual.0, self.usual.1].map(f64::to_bits),
        )
    }

    /// Those of the motion at `place`, which is spelled as `curve`.
    pub fn of_curve(place: Place, curve: &Curve) -> Vec<Self> {
        let dial = |knob: Knob| Self {
            name: knob.name(),
            help: knob.help(curve),
            usual: knob.usual(),
            step: knob.step(),
            words: knob.words(),
            read: Arc::new(move |page| knob.text(&place.motion(page))),
            write: Arc::new(move |page, text| {
                let motion = place.motion(page);
                let curve = text.map_or_else(
                    || knob.reset(&motion.curve, &place.origin(page)),
                    |text| knob.set(&motion, text, place.reader(page)),
                );
                place.tune(page, curve?)
            }),
        };
        let mut knobs = Knob::all(curve);
        // A track's time is one of its recipe's own sliders.
        knobs.retain(|knob| !(matches!(place, Place::Track(_)) && knob.is_time()));
        knobs.into_iter().map(dial).collect()
    }

    /// Those of `follower`, which `held` finds on the page and `hold` puts there.
    pub fn of_follower(
        follower: &Follower,
        held: fn(&Page) -> &Follower,
        hold: fn(&mut Page, Follower) -> Outcome,
    ) -> Vec<Self> {
        let dial = |(parameter, _): (&'static Parameter, f64)| Self {
            name: parameter.name.into(),
            help: Message::help_in(follower.kind().name(), parameter),
            usual: parameter.usual,
            step: None,
            words: &[],
            read: Arc::new(move |page| {
                parameter.print(held(page).get(parameter.name).unwrap_or(parameter.default))
            }),
            write: Arc::new(move |page, text| {
                let value =
                    match text {
                        None => parameter.default,
                        Some(text) if parameter.is_time => (page.unit.reader().in_seconds())
                            .within(text, parameter.name, parameter.range)?,
                        Some(text) => parameter.read(text)?,
                    };
                hold(page, held(page).with(parameter.name, value)?)
            }),
        };
        follower.parameters().map(dial).collect()
    }

    /// How strongly the motion at `place` is applied, if it is an offset.
    pub fn of_offset(place: Place, curve: &Curve, property: Property) -> Vec<Self> {
        type Set = fn(&mut Effect, Option<&str>) -> Outcome;
        let dial = |name: Key, help: Key, usual, get: fn(&Effect) -> f64, set: Set| Self {
            name: name.into(),
            help: help.into(),
            usual,
            step: None,
            words: &[],
            read: Arc::new(move |page| get(&place.motion(page).effect).to_string()),
            write: Arc::new(move |page, text| {
                let text = text.filter(|text| !text.trim().is_empty());
                place.edit(page, &|motion: &mut Motion| set(&mut motion.effect, text))
            }),
        };
        let (help, usual) = match property {
            Property::Move => (Key::StrengthMove, (0.0, 100.0)),
            Property::Rotate => (Key::StrengthRotate, (0.0, 90.0)),
            Property::Scale | Property::Fade => (Key::StrengthShare, (-1.0, 1.0)),
        };
        let strength = dial(
            Key::Strength,
            help,
            usual,
            Effect::offset_strength,
            |effect, text| {
                let read = |text| effect.property.read_amount(text, "strength");
                effect.strength = text.map(read).transpose()?;
                Ok(())
            },
        );
        let roll = dial(
            Key::Roll,
            Key::RollHelp,
            (0.0, 30.0),
            |effect| effect.roll.unwrap_or(0.0),
            |effect, text| {
                effect.roll = text.map_or(Ok(None), Effect::read_roll)?;
                Ok(())
            },
        );
        let rolls = curve.is_shake() && property == Property::Move;
        let dials = [curve.is_offset().then_some(strength), rolls.then_some(roll)];
        dials.into_iter().flatten().collect()
    }
}
