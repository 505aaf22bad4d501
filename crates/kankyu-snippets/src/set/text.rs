//! A row as the text of a link.

use std::fmt;
use std::str::FromStr;

use kankyu::chain::Chain;
use kankyu::input::{fold, number_within, rounded, split_time, to_ascii};
use kankyu::{Curve, Loop, Timing};

use super::{Error, Kept, Row, check_name};

/// How long a curve plays when nothing says otherwise.
const USUAL_SECONDS: f64 = 1.0;

pub(super) const LEAST_SECONDS: f64 = 0.001;
pub(super) const MOST_SECONDS: f64 = 3600.0;

/// What a Japanese keyboard gives for `~`.
const WIDE_TILDES: [char; 2] = ['～', '〜'];

/// Reads a time in seconds, unless it names `ms` or frames, of which there are 60 in a second.
pub(super) fn time(text: &str, what: &str, least: f64, most: f64) -> Result<f64, kankyu::Error> {
    let (digits, Some(per_second)) = split_time(text, 60.0) else {
        return number_within(text, what, least, most);
    };
    let count = number_within(&digits, what, least * per_second, most * per_second)?;
    // Seconds keep every digit, so that a row reads back as it was written.
    Ok(match per_second {
        1.0 => count,
        _ => rounded(count / per_second, 12),
    })
}

/// The duration of a curve that was given none.
pub(super) fn own_seconds(curve: &Curve) -> f64 {
    curve.natural_seconds().unwrap_or(USUAL_SECONDS)
}

fn duration(text: &str, curve: &Curve) -> Result<f64, kankyu::Error> {
    let own = own_seconds(curve);
    // A stiff spring may settle in less than the least duration.
    if ["", "own", &own.to_string()].contains(&fold(text).as_str()) {
        return Ok(own);
    }
    time(text, "duration", LEAST_SECONDS, MOST_SECONDS)
}

/// Reads `LOOP~DELAY`, of which either may be blank.
fn timing(text: &str) -> Result<Timing, kankyu::Error> {
    let (looping, delay) = text.split_once('~').unwrap_or((text, ""));
    let looping = match looping.trim() {
        "" => Loop::Once,
        word => word.parse()?,
    };
    let delay = match delay.trim() {
        "" => 0.0,
        delay => time(delay, "delay", 0.0, Timing::MAX_DELAY)?,
    };
    Timing::new(delay, looping)
}

fn chain(text: &str) -> Result<Chain, kankyu::Error> {
    // One segment too many is enough for the core to refuse.
    let texts = text.split('|').take(Chain::MAX_SEGMENTS + 1);
    Chain::new(texts.map(str::parse).collect::<Result<_, _>>()?)
}

fn not_a_row(text: &str) -> Error {
    Error::NotARow {
        given: text.trim().into(),
    }
}

/// Reads it in any letter case and spacing. Damping needs no `follow()` around it.
impl FromStr for Kept {
    type Err = Error;

    fn from_str(given: &str) -> Result<Self, Error> {
        let text = given.replace(WIDE_TILDES, "~");
        let plain = to_ascii(&text);
        let kind = fold(plain.split(['(', '~']).next().unwrap_or_default());
        let enclosed = || {
            let (inside, rest) = plain.split_once('(')?.1.rsplit_once(')')?;
            match rest.trim() {
                "" => Some((inside, "")),
                rest => Some((inside, rest.strip_prefix('~')?)),
            }
        };
        match (kind.replace(['-', '_', ' '], "").as_str(), enclosed()) {
            ("chain", Some((segments, rest))) => Ok(Self::Chain {
                chain: chain(segments)?,
                timing: timing(rest)?,
            }),
            ("follow", Some((follower, ""))) => Ok(Self::Follower(follower.parse()?)),
            ("recipe", Some((recipe, ""))) => Ok(Self::Recipe(recipe.parse()?)),
            ("damp" | "smoothdamp", _) if !text.contains('~') => Ok(Self::Follower(text.parse()?)),
            ("chain" | "follow" | "recipe" | "damp" | "smoothdamp", _) => Err(not_a_row(given)),
            _ => {
                let mut parts = text.splitn(3, '~');
                let mut part = || parts.next().unwrap_or_default();
                let curve = part().parse()?;
                Ok(Self::Curve {
                    seconds: duration(part(), &curve)?,
                    timing: timing(part())?,
                    curve,
                })
            }
        }
    }
}

impl fmt::Display for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let timing = match self {
            Self::Curve {
                curve,
                seconds,
                timing,
            } => {
                write!(f, "{curve}~{seconds}")?;
                timing
            }
            Self::Chain { chain, timing } => {
                let segments: Vec<String> =
                    chain.segments().iter().map(ToString::to_string).collect();
                write!(f, "chain({})", segments.join("|"))?;
                timing
            }
            Self::Follower(follower) => return write!(f, "follow({follower})"),
            Self::Recipe(recipe) => return write!(f, "recipe({recipe})"),
        };
        match (timing.looping, timing.delay) {
            (Loop::Once, 0.0) => Ok(()),
            (looping, 0.0) => write!(f, "~{looping}"),
            (looping, delay) => write!(f, "~{looping}~{delay}"),
        }
    }
}

/// Splits at the first `~` that is not doubled. Only text that has no `~` is split at a wide one,
/// so a name can hold those too.
fn name_and_motion(text: &str) -> Option<(&str, &str)> {
    if !text.contains('~') {
        return text.split_once(WIDE_TILDES);
    }
    let mut end = 0;
    loop {
        end += text[end..].find('~')?;
        if !text[end..].starts_with("~~") {
            return Some((&text[..end], &text[end + 1..]));
        }
        end += 2;
    }
}

/// The name is kept exactly as it is written.
impl FromStr for Row {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, motion) = name_and_motion(text)
            .filter(|(_, motion)| !motion.trim().is_empty())
            .ok_or_else(|| not_a_row(text))?;
        let name = name.replace("~~", "~");
        check_name(&name)?;
        let motion = motion.parse()?;
        Ok(Self { name, motion })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}~{}", self.name.replace('~', "~~"), self.motion)
    }
}
