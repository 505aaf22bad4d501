//! A follower's text.

use std::fmt;
use std::str::FromStr;

use super::{Follower, Kind, Tuned, no_follower};
use crate::error::{Error, ErrorKind};
use crate::number::fold;
use crate::text::{check_length, names};

const SEPARATORS: [char; 3] = [' ', ',', ';'];

/// Reads it in any letter case and spacing, as curve text is read.
impl FromStr for Follower {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_length(text)?;
        let folded = fold(text);
        let (name, rest) = folded.split_once('(').unwrap_or((&folded, ")"));
        let follower = Self::new(match names::compact(name).as_str() {
            "damp" => Kind::Damp,
            "smoothdamp" => Kind::SmoothDamp,
            "spring" => return Self::from_spring(&text.parse()?),
            _ => {
                let spring = text.parse().and_then(|curve| Self::from_spring(&curve));
                return spring.map_err(|_| no_follower(text));
            }
        });
        match rest.strip_suffix(')').map(str::trim) {
            Some("") => Ok(follower),
            Some(arguments) => tuned(&follower, arguments),
            None => Err(Error::new(ErrorKind::Unclosed {
                given: text.trim().into(),
            })),
        }
    }
}

/// Reads the `key=value` of a follower that has one parameter.
fn tuned(follower: &Follower, arguments: &str) -> Result<Follower, Error> {
    let Some((key, value)) = arguments.split_once(['=', ':']) else {
        return Err(Error::new(ErrorKind::NotNameAndValue {
            given: arguments.into(),
        }));
    };
    let parameter = follower.parameter(key.trim())?;
    if let Some((before, _)) = value.split_once(['=', ':'])
        && let Some((_, second_key)) = before.trim_end().rsplit_once(SEPARATORS)
    {
        let name = follower.parameter(second_key)?.name.into();
        return Err(Error::new(ErrorKind::GivenTwice { name }));
    }
    follower.with(
        parameter.name,
        parameter.read(value.trim_matches(SEPARATORS))?,
    )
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
