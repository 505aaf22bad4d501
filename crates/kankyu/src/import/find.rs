//! Engines' curves in a search, by name or by a whole call.

use super::Hints;
use super::registry::read;
use crate::curve::Curve;
use crate::curve::engine::Engine;
use crate::curve::engines::names::{MAX_CALL_BYTES, named, search};
use crate::error::{Error, ErrorKind};
use crate::number::to_ascii;

/// The built-ins that some text names, tuned by the numbers of its call: `Ease.OutBack`,
/// `TRANS_BACK`, `ease: "back.out(2)"`. A name that several engines share gives each, and those
/// that spell it as the text does come first. It is an error if a number is out of range for all.
///
/// [`input::read`](crate::input::read) gives the timing too, and says what it understood.
pub fn find(text: &str) -> Result<Vec<Curve>, Error> {
    if text.len() > MAX_CALL_BYTES {
        return Ok(Vec::new());
    }
    let (cased, found) = (to_ascii(text), search(text));
    if !found.is_empty() {
        return Ok(found);
    }
    match read(text, &Hints::default()) {
        Ok(readings) => {
            let curves = readings.iter().filter_map(|reading| reading.curve());
            let own: Vec<Curve> = curves
                .filter(|curve| curve.engine().is_some())
                .cloned()
                .collect();
            // In code that is no engine's, a name such as `EaseOutBack` may still be one's.
            let words = || cased.split(|c: char| !c.is_ascii_alphanumeric());
            let is_word = |_: &Engine, name: &str| {
                name.starts_with("Ease") && name.len() > 9 && words().any(|word| word == name)
            };
            Ok(if own.is_empty() {
                named(&cased, &is_word)
            } else {
                own
            })
        }
        Err(error) if matches!(error.kind(), ErrorKind::OutOfRange { .. }) && is_call(&cased) => {
            Err(error)
        }
        Err(_) => Ok(Vec::new()),
    }
}

/// Whether the text is code, and not curve text, whose faults are no engine's.
fn is_call(text: &str) -> bool {
    text.split('(')
        .next()
        .is_some_and(|name| name.contains(['.', ':']))
}
