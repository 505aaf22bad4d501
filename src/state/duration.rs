//! Durations as people type and read them.

use kankyu::Motion;
use kankyu::input::{TimeReader, fold, rounded};

use super::Outcome;
use super::choices::Unit;
use crate::locale::{Key, Message};

/// How a field shows and reads a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reader {
    /// The unit of a bare number.
    pub unit: Unit,
    pub frames_per_second: f64,
}

impl Unit {
    fn per_second(self) -> f64 {
        match self {
            Self::Seconds => 1.0,
            Self::Frames60 => 60.0,
            Self::Frames30 => 30.0,
        }
    }

    pub fn reader(self) -> Reader {
        let frames_per_second = if self == Self::Frames30 { 30.0 } else { 60.0 };
        Reader {
            unit: self,
            frames_per_second,
        }
    }

    /// A motion's duration as a bare number, for a field. A settling time, which nobody typed, has
    /// three digits.
    pub fn print(self, motion: &Motion) -> String {
        let count = motion.seconds() * self.per_second();
        // A count of frames does not divide evenly into seconds.
        let typed = motion.duration.is_some() && rounded(count, 6) == rounded(count, 8);
        rounded(count, if typed { 6 } else { 3 }).to_string()
    }

    /// The number and the unit's symbol.
    pub fn measure(self, seconds: f64) -> (f64, &'static str) {
        let symbol = if self == Self::Seconds { "s" } else { "f" };
        (seconds * self.per_second(), symbol)
    }

    pub fn symbol(self) -> Key {
        if self == Self::Seconds {
            Key::SymbolSeconds
        } else {
            Key::SymbolFrames
        }
    }

    /// A short number with its unit.
    pub fn label(self, seconds: f64) -> Message {
        Key::Measure
            .with("count", rounded(seconds * self.per_second(), 3))
            .with("unit", self.symbol())
    }
}

impl Reader {
    fn rule(self) -> TimeReader {
        TimeReader {
            frames_per_second: self.frames_per_second,
            prefers_frames: self.unit != Unit::Seconds,
        }
    }

    /// For a field that always shows seconds. Frames are counted at the same rate.
    pub fn in_seconds(self) -> Self {
        Self {
            unit: Unit::Seconds,
            ..self
        }
    }

    pub fn seconds(self, text: &str) -> Outcome<f64> {
        Ok(self.rule().duration(text)?)
    }

    pub fn delay(self, text: &str) -> Outcome<f64> {
        Ok(self.rule().delay(text)?)
    }

    /// A time in seconds that is called `what` in a refusal.
    pub fn within(self, text: &str, what: &str, range: (f64, f64)) -> Outcome<f64> {
        Ok(self.rule().within(text, what, range)?)
    }

    /// How text that names its own unit is understood, in both seconds and frames.
    pub fn reading(self, text: &str) -> Option<Message> {
        self.rule().names_unit(text).then_some(())?;
        let (seconds, rate) = (self.seconds(text).ok()?, self.frames_per_second);
        let reading = Key::DurationReading.with("seconds", rounded(seconds, 3));
        Some(
            reading
                .with("frames", (seconds * rate).round() as usize)
                .with("rate", rate),
        )
    }
}

/// In a link, one digit and an `f` is seconds, as it has been since version 1.
pub fn seconds_in_link(text: &str) -> Outcome<f64> {
    let folded = fold(text);
    let digit = folded.strip_suffix('f').filter(|digits| digits.len() == 1);
    Unit::Seconds.reader().seconds(digit.unwrap_or(text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Words;

    #[test]
    fn a_typed_unit_wins_over_the_chosen_one() {
        for typed in ["30", "３０f", "500ms", "0,5 S", "0.5f"] {
            assert_eq!(Unit::Frames60.reader().seconds(typed), Ok(0.5), "{typed}");
        }
        for typed in [
            "30F",
            "0.5f",
            "0.5 sec",
            "０．５秒",
            "30 frames",
            "30フレーム",
            "500毫秒",
            "30帧",
            "0,5 segundos",
            "30 quadros",
            "30 fotogramas",
        ] {
            assert_eq!(Unit::Seconds.reader().seconds(typed), Ok(0.5), "{typed}");
        }
        assert_eq!(
            Unit::Frames30.print(&Motion::over(kankyu::Curve::default(), 0.8)),
            "24"
        );
    }

    #[test]
    fn a_whole_number_and_f_is_frames_in_a_field() {
        let reader = Unit::Seconds.reader();
        for (typed, seconds) in [("6f", 0.1), ("6 f", 0.1), ("12f", 0.2)] {
            assert_eq!(reader.seconds(typed), Ok(seconds), "{typed}");
        }
        let reading = Words::default().say(&reader.reading("8f").unwrap());
        assert_eq!(reading, "0.133 s, or 8 frames at 60 fps");
        assert_eq!(seconds_in_link("2f"), Ok(2.0));
    }

    #[test]
    fn the_range_is_given_in_the_unit_typed() {
        let refusal = Words::default().say(&Unit::Frames60.reader().seconds("0").unwrap_err());
        assert!(refusal.contains("from 0.06 to 216000"), "{refusal}");
    }
}
