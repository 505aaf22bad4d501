//! Each cause of an error as an English sentence.

use std::fmt;

use super::kind::ErrorKind;
use crate::keyframe::Field;

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "time",
            Self::Value => "value",
            Self::InSlope => "in slope",
            Self::OutSlope => "out slope",
            Self::InWeight => "in weight",
            Self::OutWeight => "out weight",
        })
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotANumber { what, given } => {
                write!(f, "{what} must be a finite number, not {}.", quoted(given))
            }
            Self::OutOfRange {
                what,
                min,
                max,
                given,
            } => write!(
                f,
                "{what} must be a number from {min} to {max}, not {}.",
                quoted(given)
            ),
            Self::NotWhole {
                what,
                min,
                max,
                given,
            } => write!(
                f,
                "{what} must be a whole number from {min} to {max}, not {given}."
            ),
            Self::NotOneOf { what, words, given } => write!(
                f,
                "{what} must be one of {}, not {}.",
                words.join(", "),
                quoted(given)
            ),
            Self::TextTooLong { max_bytes } => {
                write!(f, "That text is too long: the limit is {max_bytes} bytes.")
            }
            Self::Unclosed { given } => {
                write!(f, "{} must end with a closing parenthesis.", quoted(given))
            }
            Self::UnknownCurve { given } => write!(
                f,
                "No curve is called {}. Try a name such as back-out, spring or cubic-bezier(0.2, 0, 0, 1).",
                quoted(given)
            ),
            Self::NeedsDirection { family } => write!(
                f,
                "{0} needs a direction: {0}-in, {0}-out, {0}-in-out or {0}-out-in.",
                family
            ),
            Self::UnknownEngineCurve {
                engine,
                given,
                example,
            } => write!(
                f,
                "{engine} has no curve called {} here. Its names look like {example}.",
                quoted(given)
            ),
            Self::UnknownParameter {
                family,
                given,
                known,
            } => write!(
                f,
                "{family} has no parameter {}. It takes {}.",
                quoted(given),
                if known.is_empty() {
                    "none".into()
                } else {
                    known.join(", ")
                }
            ),
            Self::NotNameAndValue { given } => write!(
                f,
                "Write parameters as name=value, not as {}.",
                quoted(given)
            ),
            Self::GivenTwice { name } => write!(f, "{} is given twice.", quoted(name)),
            Self::TooManyParameters { max } => {
                write!(f, "No curve has more than {max} parameters.")
            }
            Self::PeakAndItsParameter { parameter } => write!(
                f,
                "Give peak or {parameter}, not both: peak sets {parameter}."
            ),
            Self::PeakOutOfReach {
                min_percent,
                max_percent,
                given,
            } => write!(
                f,
                "peak must be from {min_percent} % to {max_percent} % on this curve, not {given} %."
            ),
            Self::MixedSpring { physical } => write!(
                f,
                "A spring takes {physical}, or duration and bounce, but not both."
            ),
            Self::NeverSettles {
                max_seconds,
                swings,
            } => write!(
                f,
                "This spring never settles, or not within {max_seconds} s. Give it {}.",
                if *swings {
                    "more damping or less bounce"
                } else {
                    "less damping or more stiffness"
                }
            ),
            Self::TooFewSteps => write!(f, "steps must be at least 2 with jump-none."),
            Self::GodotEaseNearZero => {
                write!(f, "curve must be 0, or at least 0.01, or at most -0.05.")
            }
            Self::BezierNumbers { given } => write!(
                f,
                "A cubic-bezier takes 4 numbers (x1, y1, x2, y2), not {given}."
            ),
            Self::StopCount { max } => write!(f, "linear() takes from 2 to {max} stops."),
            Self::BadStop { given } => write!(
                f,
                "A stop of linear() is one number and up to two percentages, not {}.",
                quoted(given)
            ),
            Self::StopOutOfRange {
                is_percentage,
                max,
                given,
            } => write!(
                f,
                "A stop's {} must be a number from -{max} to {max}, not {}.",
                if *is_percentage {
                    "percentage"
                } else {
                    "value"
                },
                quoted(given)
            ),
            Self::BadSegment { given } => write!(
                f,
                "A segment is curve~distance~seconds, and ~background if that moves, not {}.",
                quoted(given)
            ),
            Self::SegmentCount { max } => write!(f, "A chain has from 1 to {max} segments."),
            Self::NoSuchSegment { number } => write!(f, "The chain has no segment {number}."),
            Self::CannotSmooth { join } => write!(
                f,
                "Join {join} cannot be smoothed: its speeds are too far apart."
            ),
            Self::BadKey { number, given } => write!(
                f,
                "Key {number} must be time, value, in slope and out slope, then two weights or none, not {}.",
                quoted(given)
            ),
            Self::KeyOutOfRange {
                number,
                field,
                min,
                max,
                given,
            } => write!(
                f,
                "Key {number}'s {field} must be a number from {min} to {max}, not {}.",
                quoted(given)
            ),
            Self::KeyOutOfOrder {
                number,
                time,
                previous,
            } => write!(
                f,
                "Key {number} is at time {time}, but must be later than the key before it, at {previous}."
            ),
            Self::KeyNotAtEnd {
                number,
                time,
                wanted,
            } => write!(
                f,
                "Key {number} must be at time {wanted}, not {time}: times run from 0 to 1."
            ),
            Self::TooFewKeys { number } => {
                write!(f, "Key {number} is missing: a curve needs at least 2 keys.")
            }
            Self::TooManyKeys { max } => write!(
                f,
                "Key {} is one too many: a curve has at most {max} keys.",
                max + 1
            ),
            Self::NoSuchKey { number } => write!(f, "The curve has no key {number}."),
            Self::EndKeyStays { number } => write!(
                f,
                "Key {number} is an end of the curve, and cannot be removed."
            ),
            Self::NoMotion => write!(
                f,
                "No motion was found in that text. Paste a curve's name, some CSS, or a tween's line of code."
            ),
            Self::Variable { setting, given } => write!(
                f,
                "{setting} is {}, a variable or an expression. Put its value in its place.",
                quoted(given)
            ),
            Self::UnknownWord { dialect, given } => {
                write!(f, "{} is not known in {dialect}.", quoted(given))
            }
            Self::NotRead { given } => {
                write!(f, "{} shapes the motion, but is not read.", quoted(given))
            }
            Self::MissingSetting { dialect, setting } => {
                write!(f, "{dialect} needs {setting}, which is not in that text.")
            }
            Self::AmbiguousNumber {
                what,
                given,
                decimal,
                grouped,
            } => write!(
                f,
                "{what} is ambiguous as {}. Write {decimal} or {grouped}.",
                quoted(given)
            ),
            Self::SpeedWithoutTravel { setting, given } => write!(
                f,
                "{setting} {} is in the units of what moves, and the text does not say how far that goes.",
                quoted(given)
            ),
            Self::TooDeep { max } => {
                write!(
                    f,
                    "That text is nested too deeply: the limit is {max} levels."
                )
            }
            Self::NotHeld { holder, setting } => write!(
                f,
                "A {holder} has no {setting} of its own. Leave that out, and try again."
            ),
            Self::NotARow { given } => write!(
                f,
                "A motion is written as NAME~CURVE~SECONDS, not {}.",
                quoted(given)
            ),
            Self::NameTooLong { max, given } => write!(
                f,
                "The name {} has more than {max} characters.",
                quoted(given)
            ),
            Self::TooManyRows { max } => write!(f, "A set holds up to {max} motions."),
            Self::NoTokens => f.write_str("The file has no cubicBezier or transition tokens."),
            Self::UnknownVersion { given } => write!(
                f,
                "The file is of version {}, which this release cannot read.",
                quoted(given)
            ),
            Self::DamagedComment => f.write_str(
                "The comment that holds the set has been changed: some of its “kankyu:” lines are missing or doubled.",
            ),
            Self::BadToken { token, cause } => {
                write!(f, "The token {} cannot be read: {cause}", quoted(token))
            }
            Self::TokenForm => f.write_str("its value does not suit its type."),
            Self::BrokenReference { given } => {
                write!(f, "The reference {} leads to no value.", quoted(given))
            }
            Self::Malformed { format, detail } => write!(f, "That is not valid {format}: {detail}"),
            Self::StrokeTooShort => write!(
                f,
                "That stroke is too short. Draw across the graph, from left to right."
            ),
            Self::StrokeGoesBack => write!(
                f,
                "That stroke goes back in time too far. Time runs to the right, so keep moving that way."
            ),
            Self::StrokeEndsLevel => write!(
                f,
                "That stroke is too flat. End it higher, at the target, or swing out and come back."
            ),
        }
    }
}

/// Puts a person's text in quotes for a message, cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}
