//! What the crates report as data, as messages. A kind that is not listed here shows in English.

use kankyu::chain::{Obstacle, ObstacleKind};
use kankyu::formula::Flaw;
use kankyu::input::{quoted, rounded};
use kankyu::keys::Field;
use kankyu::{Curve, Error, ErrorKind, Facts, Phrase};
use kankyu_snippets::{Difference, NameError, NameErrorKind, follow};

use super::{Key, Message};

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        use ErrorKind::*;
        let refusing = |key: Key, given: &str| key.with("given", quoted(given));
        match error.kind() {
            NotANumber { what, given, .. } => {
                refusing(Key::ErrorNotANumber, given).with("what", Self::parameter(what))
            }
            OutOfRange {
                what,
                min,
                max,
                given,
                ..
            } => refusing(Key::ErrorOutOfRange, given)
                .with("what", Self::parameter(what))
                .with("min", *min)
                .with("max", *max),
            NotWhole {
                what,
                min,
                max,
                given,
                ..
            } => Key::ErrorNotWhole
                .with("what", Self::parameter(what))
                .with("min", *min)
                .with("max", *max)
                .with("given", *given),
            NotOneOf {
                what, words, given, ..
            } => refusing(Key::ErrorNotOneOf, given)
                .with("what", what.as_str())
                .with("words", words.join(", ")),
            Unexpected { given, .. } => refusing(Key::ErrorUnexpected, given),
            FormulaCutShort => Key::ErrorFormulaCutShort.into(),
            UnknownName { given, .. } => refusing(Key::ErrorUnknownName, given),
            NameTaken { given, .. } => refusing(Key::ErrorNameTaken, given),
            ArgumentCount { given, .. } => refusing(Key::ErrorArgumentCount, given),
            FormulaLoops { given, .. } => refusing(Key::ErrorFormulaLoops, given),
            Recursion { given, .. } => refusing(Key::ErrorRecursion, given),
            AmbiguousDivision { given, .. } => refusing(Key::ErrorAmbiguousDivision, given),
            NotFinite { at, max, .. } => Key::ErrorNotFinite.with("at", *at).with("max", *max),
            FormulaTooLarge {
                max_terms,
                max_names,
                ..
            } => Key::ErrorFormulaTooLarge
                .with("terms", *max_terms)
                .with("names", *max_names),
            TooManyBreaks { max, .. } => Key::ErrorTooManyBreaks.with("max", *max),
            SwingsTooFast => Key::ErrorSwingsTooFast.into(),
            InFunction { name, cause, .. } => {
                refusing(Key::ErrorInFunction, name).with("cause", cause.clone())
            }
            NoMotion => Key::ErrorNoMotion.into(),
            Variable { setting, given, .. } => {
                refusing(Key::ErrorVariable, given).with("setting", setting.as_str())
            }
            UnknownWord { dialect, given, .. } => {
                refusing(Key::ErrorUnknownWord, given).with("dialect", *dialect)
            }
            NotRead { given, .. } => refusing(Key::ErrorNotRead, given),
            MissingSetting {
                dialect, setting, ..
            } => Key::ErrorMissingSetting
                .with("dialect", *dialect)
                .with("setting", setting.as_str()),
            AmbiguousNumber {
                what,
                given,
                decimal,
                grouped,
                ..
            } => refusing(Key::ErrorAmbiguousNumber, given)
                .with("what", Self::parameter(what))
                .with("decimal", *decimal)
                .with("grouped", *grouped),
            AmbiguousComma { given, .. } => refusing(Key::ErrorAmbiguousComma, given),
            AmbiguousTime => Key::ErrorAmbiguousTime.into(),
            NoValues => Key::ErrorNoValues.into(),
            LongRow { row, .. } => Key::ErrorLongRow.with("row", *row),
            BadCell {
                row, column, given, ..
            } => refusing(Key::ErrorBadCell, given)
                .with("row", *row)
                .with("column", quoted(column)),
            BlankCell { row, column, .. } => Key::ErrorBlankCell
                .with("row", *row)
                .with("column", quoted(column)),
            SpeedWithoutTravel { setting, given, .. } => {
                refusing(Key::ErrorSpeedWithoutTravel, given).with("setting", setting.as_str())
            }
            TooDeep { max, .. } => Key::ErrorTooDeep.with("max", *max),
            Malformed { format, detail, .. } => Key::ErrorMalformed
                .with("format", *format)
                .with("detail", detail.as_str()),
            TextTooLong { max_bytes, .. } => Key::ErrorTextTooLong.with("max", *max_bytes),
            Unclosed { given, .. } => refusing(Key::ErrorUnclosed, given),
            UnknownCurve { given, .. } => refusing(Key::ErrorUnknownCurve, given),
            NeedsDirection { family, .. } => Key::ErrorNeedsDirection.with("family", *family),
            UnknownEngineCurve {
                engine,
                given,
                example,
                ..
            } => refusing(Key::ErrorUnknownEngineCurve, given)
                .with("engine", Self::name(engine))
                .with("example", example.as_str()),
            UnknownParameter {
                family,
                given,
                known,
                ..
            } => refusing(Key::ErrorUnknownParameter, given)
                .with("family", *family)
                .with("count", known.len())
                .with("known", known.join(", ")),
            NotNameAndValue { given, .. } => refusing(Key::ErrorNotNameAndValue, given),
            GivenTwice { name, .. } => refusing(Key::ErrorGivenTwice, name),
            TooManyParameters { max, .. } => Key::ErrorTooManyParameters.with("max", *max),
            PeakAndItsParameter { parameter, .. } => {
                Key::ErrorPeakAndItsParameter.with("parameter", *parameter)
            }
            PeakOutOfReach {
                min_percent,
                max_percent,
                given,
                ..
            } => Key::ErrorPeakOutOfReach
                .with("min", *min_percent)
                .with("max", *max_percent)
                .with("given", given.as_str()),
            MixedSpring { physical, .. } => Key::ErrorMixedSpring.with("physical", *physical),
            NeverSettles {
                max_seconds,
                swings: true,
                ..
            } => Key::ErrorSwingsOn.with("max", *max_seconds),
            NeverSettles { max_seconds, .. } => Key::ErrorCreepsOn.with("max", *max_seconds),
            BadKey { number, given, .. } => {
                refusing(Key::ErrorKeyMalformed, given).with("number", *number)
            }
            KeyOutOfRange {
                number,
                field,
                min,
                max,
                given,
                ..
            } => refusing(Key::ErrorKeyOutOfRange, given)
                .with("number", *number)
                .with("field", key_field(*field))
                .with("min", *min)
                .with("max", *max),
            KeyOutOfOrder {
                number,
                time,
                previous,
                ..
            } => Key::ErrorKeyOutOfOrder
                .with("number", *number)
                .with("time", *time)
                .with("previous", *previous),
            KeyNotAtEnd {
                number,
                time,
                wanted,
                ..
            } => Key::ErrorKeyNotAtEnd
                .with("number", *number)
                .with("time", *time)
                .with("wanted", *wanted),
            TooFewKeys { number, .. } => Key::ErrorTooFewKeys.with("number", *number),
            TooManyKeys { max, .. } => Key::ErrorTooManyKeys
                .with("number", max + 1)
                .with("max", *max),
            NoSuchKey { number, .. } => Key::ErrorKeyUnknown.with("number", *number),
            EndKeyStays { number, .. } => Key::ErrorEndKeyStays.with("number", *number),
            TooFewSteps => Key::ErrorTooFewSteps.into(),
            GodotEaseNearZero => Key::ErrorEaseNearZero.into(),
            BezierNumbers { given, .. } => Key::ErrorBezierNumbers.with("given", *given),
            StopCount { max, .. } => Key::ErrorStopCount.with("max", *max),
            BadStop { given, .. } => refusing(Key::ErrorBadStop, given),
            StopOutOfRange {
                is_percentage: true,
                max,
                given,
                ..
            } => refusing(Key::ErrorStopPercentage, given).with("max", *max),
            StopOutOfRange { max, given, .. } => {
                refusing(Key::ErrorStopValue, given).with("max", *max)
            }
            BadPart {
                part, name, cause, ..
            } => Key::ErrorBadPart
                .with("part", *part)
                .with("name", quoted(name))
                .with("cause", cause.clone()),
            TooManyParts { part, max, .. } => {
                Key::ErrorTooManyParts.with("part", *part).with("max", *max)
            }
            NotWrittenAs { form, given, .. } => {
                refusing(Key::ErrorNotWrittenAs, given).with("form", *form)
            }
            EndlessClip => Key::ErrorEndlessClip.into(),
            NoName => Key::ErrorNoName.into(),
            BadSegment { given, .. } => refusing(Key::ErrorBadSegment, given),
            SegmentCount { max, .. } => Key::ErrorSegmentCount.with("max", *max),
            NoSuchSegment { number, .. } => Key::ErrorNoSuchSegment.with("number", *number),
            CannotSmooth { join, .. } => Key::ErrorCannotSmooth.with("join", *join),
            NotHeld { setting, .. } => Key::ErrorNotHeld.with("setting", Self::name(setting)),
            NotARow { given, .. } => refusing(Key::ErrorNotARow, given),
            NameTooLong { max, given, .. } => {
                refusing(Key::ErrorNameTooLong, given).with("max", *max)
            }
            TooManyRows { max, .. } => Key::ErrorTooManyRows.with("max", *max),
            NoTokens => Key::ErrorNoTokens.into(),
            UnknownVersion { given, .. } => refusing(Key::ErrorFileVersion, given),
            DamagedComment => Key::ErrorDamagedComment.into(),
            BadToken { token, cause, .. } => {
                refusing(Key::ErrorBadToken, token).with("cause", cause.clone())
            }
            TokenForm => Key::ErrorTokenForm.into(),
            BrokenReference { given, .. } => refusing(Key::ErrorBrokenReference, given),
            StrokeTooShort => Key::ErrorStrokeTooShort.into(),
            StrokeGoesBack => Key::ErrorStrokeGoesBack.into(),
            StrokeEndsLevel => Key::ErrorStrokeEndsLevel.into(),
            _ => error.to_string().into(),
        }
    }
}

impl From<NameError> for Message {
    fn from(error: NameError) -> Self {
        use NameErrorKind::*;
        match error.kind() {
            Malformed {
                max_length, given, ..
            } => Key::ErrorMalformedName
                .with("max", *max_length)
                .with("given", quoted(given)),
            NotAnIdentifier {
                max_length, given, ..
            } => Key::ErrorNotAnIdentifier
                .with("max", *max_length)
                .with("given", quoted(given)),
            InExamples { word, .. } => Key::ErrorNameInExamples.with("word", quoted(word)),
            Reserved { word, language, .. } => Key::ErrorReservedName
                .with("word", quoted(word))
                .with("language", language.title()),
            _ => error.to_string().into(),
        }
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        use Phrase::*;
        match phrase {
            HoldsStill { jumps, .. } => Key::FeelHoldsStill.with("jumps", jumps),
            SwingsBehind { percent, .. } => Key::FeelSwingsBehind.with("percent", percent),
            PullsBack { percent, .. } => Key::FeelPullsBack.with("percent", percent),
            NeverMoves => Key::FeelNeverMoves.into(),
            Peaks { percent, .. } => Key::FeelPeaks.with("percent", percent),
            Swings { count, .. } => Key::FeelSwings.with("count", count),
            DiesAway => Key::FeelDiesAway.into(),
            ComesBackGently => Key::FeelComesBackGently.into(),
            ComesBackAtSpeed => Key::FeelComesBackAtSpeed.into(),
            LeapsOff => Key::FeelLeapsOff.into(),
            StartsFast => Key::FeelStartsFast.into(),
            StartsGently => Key::FeelStartsGently.into(),
            StartsEvenly => Key::FeelStartsEvenly.into(),
            Passes { percent, .. } => Key::FeelPasses.with("percent", percent),
            Jumps => Key::FeelJumps.into(),
            Wobbles => Key::FeelWobbles.into(),
            Bounces => Key::FeelBounces.into(),
            HitsAtInfiniteSpeed => Key::FeelHitsAtInfiniteSpeed.into(),
            Settles => Key::FeelSettles.into(),
            SlowsToAStop => Key::FeelSlowsToAStop.into(),
            ArrivesSlowly => Key::FeelArrivesSlowly.into(),
            ArrivesFast => Key::FeelArrivesFast.into(),
            ArrivesEvenly => Key::FeelArrivesEvenly.into(),
            _ => phrase.to_string().into(),
        }
    }
}

impl From<Flaw> for Message {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Start(value) => Key::FlawStart.with("value", rounded(value, 3)),
            // Enough digits to tell it from 1.
            Flaw::End(value) => {
                Key::FlawEnd.with("value", rounded(1.0 + rounded(value - 1.0, 3), 12))
            }
            Flaw::Jumps {
                at, size, count: 1, ..
            } => Key::FlawJump
                .with("size", rounded(size, 3))
                .with("at", rounded(at, 4)),
            Flaw::Jumps { size, count, .. } => Key::FlawJumps
                .with("count", count)
                .with("size", rounded(size.abs(), 3)),
            _ => Key::ReadInPart.into(),
        }
    }
}

/// A curve's name as its card has it, such as `Back Out`.
pub fn curve_name(curve: &Curve) -> Message {
    match curve.direction() {
        Some(direction) => format!("{} {direction:?}", curve.title()).into(),
        None => Message::name(curve.title()),
    }
}

/// Says which of our curves a formula is.
pub fn recognised(curve: &Curve) -> Message {
    let tuned = curve
        .parameters()
        .filter(|(parameter, value)| *value != parameter.default);
    let settings =
        Vec::from_iter(tuned.map(|(it, value)| format!("{} {}", it.name, it.print(value))));
    let key = match settings.is_empty() {
        true => Key::ReadRecognised,
        false => Key::ReadRecognisedWith,
    };
    key.with("curve", curve_name(curve))
        .with("settings", settings.join(", "))
}

/// One sentence on how a motion feels.
pub fn description(facts: &Facts) -> Message {
    let mut phrases: Vec<Message> = facts.phrases().into_iter().map(Message::from).collect();
    let end = phrases.pop().unwrap_or("".into());
    let joined = |first, next| Key::FeelAnd.with("first", first).with("next", next);
    match phrases.into_iter().reduce(joined) {
        Some(start) => Key::FeelSentence.with("start", start).with("end", end),
        None => end,
    }
}

/// Why a clip cannot give way at a join.
pub fn obstacle(obstacle: &Obstacle) -> Message {
    use ObstacleKind::*;
    match obstacle.kind {
        OtherIsInfinite => Key::ObstacleOtherIsInfinite.into(),
        OtherJumps => Key::ObstacleOtherJumps.into(),
        Pause => Key::ObstaclePause.into(),
        Jumps => Key::ObstacleJumps.into(),
        Infinite => Key::ObstacleInfinite.into(),
        Zero => Key::ObstacleZero.into(),
        OtherIsZero => Key::ObstacleOtherIsZero.into(),
        Opposite => Key::ObstacleOpposite.into(),
        OutOfRange => Key::ObstacleOutOfRange.into(),
        NoParameter => Key::ObstacleNoParameter.into(),
        _ => obstacle.reason.into(),
    }
}

pub fn key_field(field: Field) -> Message {
    match field {
        Field::Time => Key::FieldTime.into(),
        Field::Value => Key::FieldValue.into(),
        Field::InSlope => Key::FieldInSlope.into(),
        Field::OutSlope => Key::FieldOutSlope.into(),
        Field::InWeight => Key::FieldInWeight.into(),
        Field::OutWeight => Key::FieldOutWeight.into(),
    }
}

impl From<Difference> for Message {
    fn from(difference: Difference) -> Self {
        match difference {
            Difference::Swings { count, .. } => Key::CallSwings.with("count", count as usize),
            Difference::ShrinksEvenly => Key::CallShrinksEvenly.into(),
            Difference::SlowsDown => Key::CallSlowsDown.into(),
            Difference::Corners => Key::CallHasCorners.into(),
            Difference::PeriodTooShort => Key::CallPeriodTooShort.into(),
            Difference::Random => Key::CallIsRandom.into(),
            _ => Key::CallDiffers.into(),
        }
    }
}

impl From<follow::Difference> for Message {
    fn from(difference: follow::Difference) -> Self {
        use follow::Difference::*;
        match difference {
            Same => Key::CallIsSame,
            FailsWhenPaused => Key::CallFailsWhenPaused,
            DependsOnFrameRate => Key::CallDependsOnFrameRate,
            Approximate => Key::CallIsApproximate,
            StopsAtTarget => Key::CallStopsAtTarget,
            _ => Key::CallDiffers,
        }
        .into()
    }
}
