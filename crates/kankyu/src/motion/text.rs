//! A motion's text: the one spelling that links, sets and storage share.

use std::fmt;
use std::str::FromStr;

use super::{Effect, Loop, Motion, Property, Timing};
use crate::curve::Curve;
use crate::error::{Error, ErrorKind};
use crate::number::fold;
use crate::text::check_length;
use crate::time::{DELAY_RANGE, TimeReader};

/// Stands for a spring's settling time, in place of the seconds.
const OWN_TIME: &str = "own";

/// The first three may also be given without their keys, in this order.
const KEYS: [&str; 10] = [
    "duration", "loop", "delay", "times", "animate", "axis", "from", "to", "strength", "roll",
];

/// The parts after the curve, each under its key. Blank ones are left out.
struct Parts(Vec<(&'static str, String)>);

impl Parts {
    /// `known` are the keys that it takes, of which the first `positional` need not be spelled.
    fn read(
        text: &str,
        family: &'static str,
        known: &[&'static str],
        positional: usize,
    ) -> Result<Self, Error> {
        check_length(text)?;
        let (folded, mut parts) = (fold(text), Vec::new());
        let mut unspelled = known[..positional].iter();
        for part in folded.split('~').map(str::trim) {
            let (key, given, value) = match part.split_once('=') {
                Some((key, value)) => (known.iter().find(|it| **it == key.trim()), key, value),
                None => (unspelled.next(), part, part),
            };
            let Some(&key) = key else {
                if part.is_empty() {
                    continue;
                }
                return Err(Error::new(ErrorKind::UnknownParameter {
                    family,
                    given: given.trim().into(),
                    known: known.into(),
                }));
            };
            if value.trim().is_empty() {
                continue;
            }
            if parts.iter().any(|(seen, _)| *seen == key) {
                return Err(Error::new(ErrorKind::GivenTwice { name: key.into() }));
            }
            parts.push((key, value.trim().into()));
        }
        Ok(Self(parts))
    }

    fn get(&self, key: &str) -> Option<&str> {
        let part = self.0.iter().find(|part| part.0 == key)?;
        Some(&part.1)
    }

    fn duration(&self, curve: &Curve, implied: Option<f64>) -> Result<Option<f64>, Error> {
        let settling_time = curve.natural_seconds().map(|seconds| seconds.to_string());
        match self.get("duration") {
            None => Ok(implied),
            // A spring may settle sooner, or later, than any duration that can be chosen.
            Some(text) if text == OWN_TIME || Some(text) == settling_time.as_deref() => Ok(None),
            Some(text) => TimeReader::SECONDS.duration(text).map(Some),
        }
    }

    /// A loop that is stated starts the timing afresh. A count alone repeats.
    fn timing(&self, implied: Timing, delays: (f64, f64)) -> Result<Timing, Error> {
        let mut timing = match self.get("loop") {
            Some(word) => Timing::new(0.0, word.parse()?)?,
            None => implied,
        };
        if let Some(delay) = self.get("delay") {
            timing.delay = TimeReader::SECONDS.within(delay, "delay", delays)?;
        }
        let Some(times) = self.get("times") else {
            return Ok(timing);
        };
        if self.get("loop").is_none() && timing.looping == Loop::Once {
            timing.looping = Loop::Repeat;
        }
        timing.with_times(Timing::read_times(times)?)
    }

    fn effect(&self, implied: Property) -> Result<Effect, Error> {
        let property = self.get("animate").map(str::parse).transpose()?;
        let property = property.unwrap_or(implied);
        let amount = |key| (self.get(key).map(|text| property.read_amount(text, key))).transpose();
        Ok(Effect {
            property,
            axis: (self.get("axis").map(str::parse).transpose()?).unwrap_or_default(),
            from: amount("from")?,
            to: amount("to")?,
            strength: amount("strength")?,
            roll: self.get("roll").map_or(Ok(None), Effect::read_roll)?,
        })
    }
}

/// Reads `LOOP~DELAY` of a `family` that has no other parts.
pub(crate) fn timing_parts(text: &str, family: &'static str) -> Result<Timing, Error> {
    Parts::read(text, family, &KEYS[1..3], 2)?.timing(Timing::default(), DELAY_RANGE)
}

/// Writes `~LOOP~DELAY~times=COUNT`, without the parts that it can do without.
pub(crate) fn write_timing(text: &mut String, timing: Timing) {
    *text += &format!("~{}", timing.looping);
    if timing.delay > 0.0 {
        *text += &format!("~{}", timing.delay);
    }
    if let Some(times) = timing.times {
        *text += &format!("~times={times}");
    }
}

impl Motion {
    /// Reads a motion's text, and takes the duration, the timing and the property of `implied`
    /// where the text leaves those out. A link says them once for all its lanes.
    pub fn parse_with(text: &str, implied: &Self) -> Result<Self, Error> {
        Self::parse_within(text, implied, DELAY_RANGE)
    }

    /// The same, with another range of `delays`.
    pub(super) fn parse_within(
        text: &str,
        implied: &Self,
        delays: (f64, f64),
    ) -> Result<Self, Error> {
        let (curve, rest) = text.split_once(['~', '～', '〜']).unwrap_or((text, ""));
        let curve = curve.parse()?;
        let parts = Parts::read(rest, "motion", &KEYS, 3)?;
        Ok(Self {
            duration: parts.duration(&curve, implied.duration)?,
            timing: parts.timing(implied.timing, delays)?,
            effect: parts.effect(implied.effect.property)?,
            curve,
        })
    }

    /// The shortest text that [`parse_with`](Self::parse_with) reads back as this motion.
    pub fn text_with(&self, implied: &Self) -> String {
        let mut text = self.curve.to_string();
        if (self.duration, self.timing) != (implied.duration, implied.timing) {
            let seconds = self.duration.map(|seconds| seconds.to_string());
            text += &format!("~{}", seconds.as_deref().unwrap_or(OWN_TIME));
        }
        if self.timing != implied.timing {
            write_timing(&mut text, self.timing);
        }
        let Effect {
            property,
            axis,
            from,
            to,
            strength,
            roll,
        } = self.effect;
        if property != implied.effect.property {
            text += &format!("~animate={}", property.key());
        }
        if axis != Default::default() {
            text += &format!("~axis={}", axis.key());
        }
        for (key, amount) in [
            ("from", from),
            ("to", to),
            ("strength", strength),
            ("roll", roll),
        ] {
            text.extend(amount.map(|amount| format!("~{key}={amount}")));
        }
        text
    }
}

/// Reads it in any letter case and spacing. Times may name their unit, and so may amounts.
impl FromStr for Motion {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_with(text, &Self::default())
    }
}

/// Prints text that parses back to an equal motion.
impl fmt::Display for Motion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_with(&Self::default()))
    }
}
