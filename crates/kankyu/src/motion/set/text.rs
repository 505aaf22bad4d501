//! A row as the text of a link.

use std::fmt;
use std::str::FromStr;

use super::{Animation, Row, check_name};
use crate::error::{Error, ErrorKind};
use crate::motion::chain::Chain;
use crate::motion::follow::is_limited_spring;
use crate::motion::{Motion, Timing, timing_parts, write_timing};
use crate::number::{fold, to_ascii};

/// What a Japanese keyboard gives for `~`.
const WIDE_TILDES: [char; 2] = ['～', '〜'];

fn chain(segments: &str, timing: &str) -> Result<Animation, Error> {
    // One segment too many is enough to be refused.
    let texts = segments.split('|').take(Chain::MAX_SEGMENTS + 1);
    Ok(Animation::Chain {
        chain: Chain::new(texts.map(str::parse).collect::<Result<_, _>>()?)?,
        timing: Chain::check_timing(timing_parts(timing, "chain")?)?,
    })
}

fn not_a_row(text: &str) -> Error {
    let given = text.trim().into();
    Error::new(ErrorKind::NotARow { given })
}

/// Reads it in any letter case and spacing. Damping needs no `follow()` around it.
impl FromStr for Animation {
    type Err = Error;

    fn from_str(given: &str) -> Result<Self, Error> {
        let text = to_ascii(given);
        let kind = fold(text.split(['(', '~']).next().unwrap_or_default());
        let enclosed = || {
            let (inside, rest) = text.split_once('(')?.1.rsplit_once(')')?;
            match rest.trim() {
                "" => Some((inside, "")),
                rest => Some((inside, rest.strip_prefix('~')?)),
            }
        };
        match (kind.replace(['-', '_', ' '], "").as_str(), enclosed()) {
            ("timeline", _) => given.parse().map(Self::Timeline),
            ("chain", Some((segments, timing))) => chain(segments, timing),
            ("follow", Some((follower, ""))) => Ok(Self::Follower(follower.parse()?)),
            ("recipe", Some((recipe, ""))) => Ok(Self::Recipe(recipe.parse()?)),
            ("damp" | "smoothdamp", _) if !text.contains('~') => Ok(Self::Follower(text.parse()?)),
            ("chain" | "follow" | "recipe" | "damp" | "smoothdamp", _) => Err(not_a_row(given)),
            _ if is_limited_spring(&text) => Ok(Self::Follower(text.parse()?)),
            _ => Ok(given.parse::<Motion>()?.into()),
        }
    }
}

impl fmt::Display for Animation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Motion(motion) => motion.fmt(f),
            Self::Chain { chain, timing } => {
                let segments = Vec::from_iter(chain.segments().iter().map(ToString::to_string));
                let mut text = format!("chain({})", segments.join("|"));
                if *timing != Timing::default() {
                    write_timing(&mut text, *timing);
                }
                f.write_str(&text)
            }
            Self::Follower(follower) => write!(f, "follow({follower})"),
            Self::Recipe(recipe) => write!(f, "recipe({recipe})"),
            Self::Timeline(timeline) => timeline.fmt(f),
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
        let animation = motion.parse()?;
        Ok(Self { name, animation })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}~{}", self.name.replace('~', "~~"), self.animation)
    }
}
