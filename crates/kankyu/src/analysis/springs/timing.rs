//! A delay and a loop in each library's words.

use std::fmt;

use super::line::{Caveat, Line, short};
use super::lines::lines;
use super::{compose, flutter, motion, react_spring, reanimated, swiftui};
use crate::motion::{Loop, Motion, Timing};

/// A library whose line cannot hold a motion's timing. It prints as an English sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// The library's name, such as `SwiftUI`.
    pub dialect: &'static str,
    /// What it cannot hold.
    pub setting: Unheld,
}

/// The part of a timing that a library's spring cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unheld {
    /// The delay, or one that comes only before the first round.
    Delay,
    /// This kind of loop.
    Loop,
    /// This count of rounds.
    Count,
}

impl fmt::Display for Unheld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Delay => "this delay",
            Self::Loop => "this kind of loop",
            Self::Count => "this count of rounds",
        })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "A spring in {} cannot hold {}.",
            self.dialect, self.setting
        )
    }
}

impl std::error::Error for Refusal {}

/// Adds a timing to a library's line.
type Timer = fn(&str, Timing) -> Result<String, Unheld>;

const TIMERS: [(&str, Timer); 6] = [
    (swiftui::TITLE, in_swiftui),
    (compose::TITLE, untimed),
    (flutter::TITLE, untimed),
    (react_spring::TITLE, in_react_spring),
    (motion::TITLE, in_motion),
    (reanimated::TITLE, in_reanimated),
];

/// The [`lines`] of a motion, each with its delay, loop and count, or else refused.
///
/// ```
/// let motion = "spring(duration=0.5, bounce=0.3)~own~once~0.2".parse()?;
/// let lines = kankyu::springs::motion_lines(&motion);
/// assert_eq!(lines[0].as_ref().unwrap().code, ".spring(duration: 0.5, bounce: 0.3).delay(0.2)");
/// assert_eq!(lines[1].as_ref().unwrap_err().setting, kankyu::springs::Unheld::Delay);
/// # Ok::<(), kankyu::Error>(())
/// ```
pub fn motion_lines(motion: &Motion) -> Vec<Result<Line, Refusal>> {
    let timed = |line: Line| {
        let (dialect, timing) = (line.dialect, motion.timing);
        let timer = TIMERS.iter().find(|timer| timer.0 == dialect);
        let code = timer.map_or(untimed as Timer, |timer| timer.1)(&line.code, timing);
        let code = code.map_err(|setting| Refusal { dialect, setting })?;
        Ok(Line { code, ..line }.noting(timing.rounds() != Some(1), Caveat::OwnRounds))
    };
    let lines = lines(&motion.curve, motion.seconds());
    lines.into_iter().map(timed).collect()
}

fn untimed(code: &str, timing: Timing) -> Result<String, Unheld> {
    match timing.looping {
        Loop::Once if timing.delay > 0.0 => Err(Unheld::Delay),
        Loop::Once => Ok(code.into()),
        _ => Err(Unheld::Loop),
    }
}

/// Whether it turns round, for a library that cannot play a spring backwards. `None` if it plays once.
fn reverses(timing: Timing) -> Result<Option<bool>, Unheld> {
    match timing.looping {
        Loop::Once => Ok(None),
        Loop::Yoyo => Err(Unheld::Loop),
        looping => Ok(Some(looping == Loop::Mirror)),
    }
}

fn in_swiftui(code: &str, timing: Timing) -> Result<String, Unheld> {
    let mut code = match (reverses(timing)?, timing.times) {
        (None, _) => code.into(),
        (Some(reverses), None) => format!("{code}.repeatForever(autoreverses: {reverses})"),
        // When an animation ends, the view jumps to its target.
        (Some(true), Some(times)) if times % 2 == 0 => return Err(Unheld::Count),
        (Some(reverses), Some(times)) => {
            format!("{code}.repeatCount({times}, autoreverses: {reverses})")
        }
    };
    // After the loop, a delay comes only once.
    if timing.delay > 0.0 {
        code += &format!(".delay({})", short(timing.delay));
    }
    Ok(code)
}

fn in_react_spring(code: &str, timing: Timing) -> Result<String, Unheld> {
    let more = match reverses(timing)? {
        None if timing.delay > 0.0 => &format!(", delay: {}", short(timing.delay * 1000.0)),
        None => "",
        Some(_) if timing.times.is_some() => return Err(Unheld::Count),
        // Each round would wait.
        Some(_) if timing.delay > 0.0 => return Err(Unheld::Delay),
        Some(true) => ", loop: { reverse: true }",
        Some(false) => ", loop: true",
    };
    Ok([code, more].concat())
}

fn in_motion(code: &str, timing: Timing) -> Result<String, Unheld> {
    let mut code = code.trim_end_matches(" }").to_string();
    if timing.delay > 0.0 {
        code += &format!(", delay: {}", short(timing.delay));
    }
    match timing.rounds() {
        None => code += ", repeat: Infinity",
        Some(rounds @ 2..) => code += &format!(", repeat: {}", rounds - 1),
        Some(_) => return Ok(code + " }"),
    }
    Ok(code
        + match timing.looping {
            Loop::Yoyo => ", repeatType: \"reverse\" }",
            Loop::Mirror => ", repeatType: \"mirror\" }",
            _ => " }",
        })
}

fn in_reanimated(code: &str, timing: Timing) -> Result<String, Unheld> {
    let count = timing.times.map_or(-1, i64::from);
    let code = match reverses(timing)? {
        None => code.into(),
        Some(true) => format!("withRepeat({code}, {count}, true)"),
        Some(false) => format!("withRepeat({code}, {count})"),
    };
    Ok(match timing.delay > 0.0 {
        true => format!("withDelay({}, {code})", short(timing.delay * 1000.0)),
        false => code,
    })
}
