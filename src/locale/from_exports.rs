//! What is reported of sets and of springs' lines, as messages. A kind that is not listed here
//! shows in English.

use kankyu::input::quoted;
use kankyu::springs::Caveat;
use kankyu_snippets::set::{Error, MAX_NAME_CHARS, MAX_ROWS};

use super::{Key, Message};
use crate::figures::percent;

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        let refusing = |key: Key, given: &str| key.with("given", quoted(given));
        match error {
            Error::Motion(cause) => cause.into(),
            Error::NotARow { given, .. } => refusing(Key::ErrorNotARow, &given),
            Error::NameTooLong { given, .. } => {
                refusing(Key::ErrorNameTooLong, &given).with("max", MAX_NAME_CHARS)
            }
            Error::TooManyRows => Key::ErrorTooManyRows.with("max", MAX_ROWS),
            Error::NotJson { line, .. } => Key::ErrorNotJson.with("line", line),
            Error::NoMotions => Key::ErrorNoTokens.into(),
            Error::UnknownVersion { given, .. } => refusing(Key::ErrorFileVersion, &given),
            Error::BadToken { token, cause, .. } => refusing(Key::ErrorBadToken, &token).with(
                "cause",
                cause.map_or(Key::ErrorTokenForm.into(), Self::from),
            ),
            Error::BrokenReference { given, .. } => refusing(Key::ErrorBrokenReference, &given),
            other => other.to_string().into(),
        }
    }
}

impl From<Caveat> for Message {
    fn from(caveat: Caveat) -> Self {
        match caveat {
            Caveat::NeedsDistance => Key::SpringNeedsDistance.into(),
            Caveat::NoOverdamping { gap, .. } => Key::SpringNoOverdamping.with("gap", percent(gap)),
            Caveat::MayNotOverdamp => Key::SpringMayNotOverdamp.into(),
            Caveat::NoBackwardStart => Key::SpringNoBackwardStart.into(),
            Caveat::Stepped { gap, .. } => Key::SpringStepped.with("gap", percent(gap)),
            other => other.to_string().into(),
        }
    }
}
