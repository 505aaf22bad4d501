//! Every dialect, and the order in which they are asked.

use super::{Dialect, Found, Hints, Reading, Source, curve_text, dialects, stray_timing, tree};
use crate::error::Error;
use crate::text::check_length;

/// Among rivals with equal evidence, the earlier comes first.
const DIALECTS: &[Dialect] = &[
    super::engines::read,
    super::springs::read,
    super::formats::read,
];

/// Every motion in some text, and every rival reading of it, best first. There is at least one.
///
/// The text may have up to 100,000 bytes, and brackets up to 64 deep.
///
/// ```
/// use kankyu::input::{Hints, read};
///
/// let css = "transition: opacity 300ms ease-out, transform 1s linear;";
/// let readings = read(css, &Hints::default())?;
/// assert_eq!((readings[0].dialect, readings[0].seconds), ("CSS", Some(0.3)));
/// assert_eq!(readings[1].name.as_deref(), Some("transform"));
/// assert!(read("transition: opacity 300ms eas-out", &Hints::default()).is_err());
/// # Ok::<(), kankyu::Error>(())
/// ```
pub fn read(text: &str, hints: &Hints) -> Result<Vec<Reading>, Error> {
    check_length(text)?;
    let cleaned = tree::clean(text);
    let root = tree::parse(&cleaned)?;
    let source = Source::new(text, &root, *hints);
    let generated = dialects::snippet::read(&source);
    if !generated.is_empty() {
        return Ok(generated);
    }
    let mut found = Found::default();
    for dialect in dialects::ALL.iter().chain(DIALECTS) {
        found.ask(*dialect, &source);
    }
    let is_recognised = found.is_recognised();
    if !is_recognised {
        found.ask_first(dialects::by_name, &source);
    }
    let mut readings = curve_text::weigh(&source, found.ranked(hints.engine), is_recognised)?;
    stray_timing::note(&source, &mut readings);
    dialects::snippet::restate(&source, &mut readings);
    Ok(readings)
}
