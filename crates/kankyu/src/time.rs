//! Times as people type them. Every field and every text format reads them by this one rule.

use crate::error::Error;
use crate::number::{fold, number_within, rounded};

/// The least and greatest duration of a motion, in seconds.
pub(crate) const DURATION_RANGE: (f64, f64) = (0.001, 3600.0);

/// The least and greatest delay, in seconds.
pub(crate) const DELAY_RANGE: (f64, f64) = (0.0, 3600.0);

/// Reads a time such as `0.3`, `300ms`, `0,3 s` or `18f`. A whole number and `f` is frames, and
/// `0.5f` is a float from source code.
///
/// ```
/// use kankyu::input::TimeReader;
///
/// for typed in ["0.3", "300ms", "0,3 s", "18f", "0.3f"] {
///     assert_eq!(TimeReader::SECONDS.duration(typed), Ok(0.3));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeReader {
    /// The rate at which frames are counted.
    pub frames_per_second: f64,
    /// Whether a number without a unit is frames. Otherwise it is seconds.
    pub prefers_frames: bool,
}

impl TimeReader {
    /// The rule of links and of curve text: seconds unless it says otherwise, and 60 frames a second.
    pub const SECONDS: Self = Self {
        frames_per_second: 60.0,
        prefers_frames: false,
    };

    /// A motion's duration, in seconds.
    pub fn duration(self, text: &str) -> Result<f64, Error> {
        self.within(text, "duration", DURATION_RANGE)
    }

    /// A motion's delay, in seconds. Blank text is none.
    pub fn delay(self, text: &str) -> Result<f64, Error> {
        match text.trim() {
            "" => Ok(0.0),
            text => self.within(text, "delay", DELAY_RANGE),
        }
    }

    /// The seconds of a time that is called `what`. A refusal gives the range in the unit typed.
    pub fn within(self, text: &str, what: &str, (min, max): (f64, f64)) -> Result<f64, Error> {
        let bare = match self.prefers_frames {
            true => self.frames_per_second,
            false => 1.0,
        };
        let (digits, per_second) = self.split(text).unwrap_or((text.into(), bare));
        if per_second == 1.0 {
            // Seconds keep every digit, so that printed text reads back equal.
            return number_within(&digits, what, min, max);
        }
        let [least, most] = [min, max].map(|limit| rounded(limit * per_second, 6));
        let count = number_within(&digits, what, least, most)?;
        Ok(rounded(count / per_second, 9).clamp(min, max))
    }

    /// Whether the text ends in a unit of time.
    pub fn names_unit(self, text: &str) -> bool {
        self.split(text).is_some()
    }

    /// The digits of a time that names its unit, and how many of that unit make a second.
    fn split(self, text: &str) -> Option<(String, f64)> {
        let folded = fold(text);
        let digits = folded.trim_end_matches(|c: char| !c.is_ascii_digit());
        let per_second = match folded[digits.len()..].trim_start() {
            "ms" | "msec" | "ミリ秒" | "毫秒" => 1000.0,
            "s" | "sec" | "second" | "seconds" | "seg" | "segundo" | "segundos" | "秒" => 1.0,
            "f" if digits.contains(['.', ',']) => 1.0,
            "f" | "frame" | "frames" | "フレーム" | "帧" | "fotogramas" | "quadros" => {
                self.frames_per_second
            }
            _ => return None,
        };
        Some((digits.into(), per_second))
    }
}
