//! A follower's text.

use std::fmt;
use std::str::FromStr;

use super::{Follower, Kind, MAX_SPEED, Tuned, WRAP, no_follower};
use crate::curve::text::names;
use crate::error::Error;
use crate::number::fold;
use crate::text::{call, check_length};

type Pairs<'a> = Vec<(&'a str, &'a str)>;

/// Reads it in any letter case and spacing, as curve text is read.
impl FromStr for Follower {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_length(text)?;
        let folded = fold(text);
        let name = folded.split('(').next().unwrap_or_default();
        let tuned = |kind| Ok::<_, Error>((Self::new(kind), pairs(&folded, text)?));
        let spring = || {
            let (curve, limits) = take_limits(&folded).unwrap_or((text.into(), Vec::new()));
            Ok((Self::from_spring(&curve.parse()?)?, limits))
        };
        let (follower, pairs) = match names::compact(name).as_str() {
            "damp" => tuned(Kind::Damp),
            "smoothdamp" => tuned(Kind::SmoothDamp),
            "spring" => spring(),
            _ => spring().map_err(|_| no_follower(text)),
        }?;
        pairs
            .into_iter()
            .try_fold(follower, |follower, (key, value)| {
                let parameter = follower.parameter(key)?;
                follower.with(parameter.name, parameter.read(value)?)
            })
    }
}

fn pairs<'a>(folded: &'a str, given: &str) -> Result<Pairs<'a>, Error> {
    call::pairs(call::split(folded, given)?.1.unwrap_or_default())
}

/// The text without its wrap and top speed, and those two, if it has either.
fn take_limits(folded: &str) -> Option<(String, Pairs<'_>)> {
    let is_limit = |key| {
        [WRAP.name, MAX_SPEED.name]
            .iter()
            .any(|it| call::is_same_key(it, key))
    };
    let (mut own, mut limits) = (Vec::new(), Vec::new());
    for (key, value) in pairs(folded, folded).ok()? {
        match is_limit(key) {
            true => limits.push((key, value)),
            false => own.push(format!("{key}={value}")),
        }
    }
    let (name, _) = folded.split_once('(').filter(|_| !limits.is_empty())?;
    Some((format!("{name}({})", own.join(", ")), limits))
}

/// Whether this is a spring with a wrap or a top speed, and so a follower's text and no curve's.
pub(crate) fn is_limited_spring(text: &str) -> bool {
    let folded = fold(text);
    folded.starts_with("spring")
        && take_limits(&folded).is_some_and(|it| it.0.starts_with("spring("))
}

/// Prints text that parses back to an equal follower.
impl fmt::Display for Follower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = match &self.tuned {
            Tuned::Damp(half_life) => format!("damp(half-life={half_life})"),
            Tuned::SmoothDamp(time) => format!("smooth-damp(time={time})"),
            Tuned::Spring(curve, _) => curve.to_string(),
        };
        for (parameter, value) in self.limits() {
            text = match text.strip_suffix(')') {
                Some(open) => format!("{open}, {}={value})", parameter.name),
                None => format!("{text}({}={value})", parameter.name),
            };
        }
        f.write_str(&text)
    }
}
