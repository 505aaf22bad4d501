//! A follower's text.

use std::fmt;
use std::str::FromStr;

use super::{Follower, Kind, Tuned, no_follower};
use crate::curve::text::names;
use crate::error::Error;
use crate::number::fold;
use crate::text::{call, check_length};

/// Reads it in any letter case and spacing, as curve text is read.
impl FromStr for Follower {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_length(text)?;
        let folded = fold(text);
        let name = folded.split('(').next().unwrap_or_default();
        let follower = Self::new(match names::compact(name).as_str() {
            "damp" => Kind::Damp,
            "smoothdamp" => Kind::SmoothDamp,
            "spring" => return Self::from_spring(&text.parse()?),
            _ => {
                let spring = text.parse().and_then(|curve| Self::from_spring(&curve));
                return spring.map_err(|_| no_follower(text));
            }
        });
        let (_, arguments) = call::split(&folded, text)?;
        let pairs = call::pairs(arguments.unwrap_or_default())?;
        pairs
            .into_iter()
            .try_fold(follower, |follower, (key, value)| {
                let parameter = follower.parameter(key)?;
                follower.with(parameter.name, parameter.read(value)?)
            })
    }
}

/// Prints text that parses back to an equal follower.
impl fmt::Display for Follower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Tuned::Damp(half_life) => write!(f, "damp(half-life={half_life})"),
            Tuned::SmoothDamp(time) => write!(f, "smooth-damp(time={time})"),
            Tuned::Spring(curve, _) => curve.fmt(f),
        }
    }
}
