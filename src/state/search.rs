//! Which curves some typed or pasted text stands for.

use kankyu::Curve;
use kankyu::engines::{self, Engine};
use kankyu::input::{fold, paste, seconds_in};

use super::Outcome;
use super::cards::{Card, builtins, catalogue};
use super::duration::seconds_in_link;
use super::motion::{Implied, Motion};
use crate::locale::Key;

/// The cards for a query. The first is what the query stands for, with any duration that it gives.
pub fn cards(query: &str, engine: Option<&'static Engine>) -> Vec<Card> {
    let mut cards = search(query, engine);
    let Ok(meant) = meaning(query, cards.first()) else {
        return cards;
    };
    let listed = cards
        .iter()
        .position(|card| card.motion.curve == meant.curve);
    if listed != Some(0) || meant.duration.is_some() {
        cards.retain(|card| card.motion.curve != meant.curve);
        cards.insert(0, Card::credited(meant));
    }
    cards
}

/// The curves that a query names or spells out, likeliest first.
fn search(query: &str, engine: Option<&'static Engine>) -> Vec<Card> {
    let mut cards = by_name(query, engine);
    // The tutorial's names are those of easings.net, so in code they mean the classic curves.
    let borrowed = |card: &Card| {
        card.motion.curve.engine() != engine
            && card.motion.curve.engine() == Engine::named("monogame-tutorial")
    };
    if cards.iter().all(borrowed)
        && let Ok(pasted) = paste(query)
        && cards.iter().all(|card| card.motion.curve != pasted.curve)
    {
        cards.insert(0, Card::credited(pasted.curve.into()));
    }
    cards
}

/// The curves whose names the query has, in whole or in part.
pub fn by_name(query: &str, engine: Option<&'static Engine>) -> Vec<Card> {
    let folded = fold(query);
    // Curve text names one curve, whoever else has that name.
    let keyed = folded.split_once(':');
    if keyed.is_some_and(|(key, _)| Engine::named(key).is_some()) {
        return query
            .parse::<Curve>()
            .into_iter()
            .map(|curve| Card::credited(curve.into()))
            .collect();
    }
    if is_classic_call(&folded) {
        return Vec::new();
    }
    let classic = kankyu::search(catalogue(), query);
    let (mut cards, mut others) = (Vec::new(), Vec::new());
    for curve in engines::find(query).unwrap_or_default() {
        if curve.engine() == engine {
            cards.push(Card::exact(curve.into()));
        } else {
            others.push(Card {
                section: Some(Key::SectionEngines.into()),
                ..Card::credited(curve.into())
            });
        }
    }
    if let Some(engine) = engine.filter(|_| cards.is_empty()) {
        let kind = |curve: &Curve| (curve.family(), curve.direction());
        cards = builtins(engine);
        cards.retain(|card| {
            fold(&card.label).contains(&folded)
                || classic
                    .iter()
                    .any(|e| kind(&e.curve) == kind(&card.motion.curve))
        });
    }
    let own = !cards.is_empty();
    if !own {
        cards.extend(classic.into_iter().map(Card::from));
    }
    // `Ease.OutElastic` is DOTween's, though it also reads as a classic name.
    let is_code = others.first().is_some_and(|card| {
        let name = card.motion.curve.engine_name().unwrap_or_default();
        let is_gsap =
            card.motion.curve.engine() == Engine::named("gsap") && folded.contains("ease:");
        is_gsap || name.contains(['.', ':']) && folded.contains(&fold(&name))
    });
    let at = if is_code && !own { 0 } else { cards.len() };
    cards.splice(at..at, others);
    cards
}

/// A classic name with named parameters, as in `easeOutBack(overshoot=3)`, is no engine's call.
fn is_classic_call(folded: &str) -> bool {
    folded.split_once('(').is_some_and(|(name, rest)| {
        rest.contains('=') && !name.contains(['.', ':']) && name.parse::<Curve>().is_ok()
    })
}

/// The motion that the text stands for, or else the first that it finds.
pub fn interpret(text: &str, engine: Option<&'static Engine>) -> Outcome<Motion> {
    meaning(text, search(text, engine).first())
}

/// The same, given the first card that the text finds.
fn meaning(text: &str, first: Option<&Card>) -> Outcome<Motion> {
    if text.contains('~')
        && let Ok(motion) = Motion::read(text, Implied::default())
    {
        return Ok(motion);
    }
    let found = first
        .filter(|_| !text.trim().is_empty())
        .map(|card| card.motion.curve.clone());
    let (curve, seconds) = match (paste(text), found) {
        (_, Some(curve)) if curve.engine().is_some() => (curve, seconds_in(text)),
        (Ok(pasted), _) => {
            // An engine's call with a bad number is not its classic namesake.
            if text.parse::<Curve>().is_err() {
                engines::find(text)?;
            }
            (pasted.curve, pasted.seconds)
        }
        (_, Some(curve)) => (curve, None),
        (Err(refusal), None) => {
            if !is_classic_call(&fold(text)) {
                engines::find(text)?;
            }
            return Err(refusal.into());
        }
    };
    let duration = seconds
        .map(|seconds| seconds_in_link(&seconds.to_string()))
        .transpose()?;
    Ok(Motion {
        duration,
        ..curve.into()
    })
}

/// Whether pasted code seems to have a delay or a loop, which is not read.
pub fn has_unread_timing(text: &str) -> bool {
    let folded = fold(text);
    let is_time = |word: &&str| {
        word.strip_suffix("ms")
            .or(word.strip_suffix('s'))
            .is_some_and(|count| count.parse::<f64>().is_ok())
    };
    let times = folded.split([' ', ';', ':', ',']).filter(is_time).count();
    !text.contains('~')
        && (times > 1
            || ["delay", "loop", "repeat", "yoyo", "infinite"]
                .iter()
                .any(|word| folded.contains(word)))
}

#[cfg(test)]
mod tests;
