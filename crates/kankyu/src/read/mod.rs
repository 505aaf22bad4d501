//! Reading pasted text. It is parsed once into a [`tree`], and each dialect claims the parts of
//! that tree which it can account for.

mod curve_text;
mod dialects;
mod found;
pub(crate) mod paste;
mod reading;
mod settings;
mod source;
mod strays;
pub(crate) mod tree;

pub(crate) use found::{Evidence, Found, MAX_CLAIMS};
pub use reading::{Note, Reading, Scale, Setting, Subject};
pub(crate) use settings::{Settings, Unit, missing, not_read, unknown, variable, without_travel};
pub(crate) use source::Source;

use crate::engines::Engine;
use crate::error::Error;
use crate::text::check_length;

/// The title of curve text, and of the code that Kankyu writes.
const OWN: &str = "Kankyu";

/// Adds its claims on a text.
type Dialect = fn(&Source, &mut Found);

/// Among rivals with equal evidence, the earlier comes first.
const DIALECTS: &[Dialect] = &[
    crate::engines::read,
    crate::springs::read,
    crate::artists::read,
];

/// What is known beside the text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Hints {
    /// The engine that the person uses. Its reading comes first where the text allows several.
    pub engine: Option<&'static Engine>,
    /// The duration that the motion will have if the text states none. Some engines give a
    /// period in seconds, so their curve depends on it.
    pub seconds: Option<f64>,
}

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
    strays::note(&source, &mut readings);
    dialects::snippet::restate(&source, &mut readings);
    Ok(readings)
}
