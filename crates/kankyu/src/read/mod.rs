//! Reading pasted text. It is parsed once into a [`tree`], and each dialect claims the parts of
//! that tree which it can account for.

mod found;
mod reading;
mod settings;
mod source;
pub(crate) mod tree;

pub(crate) use found::{Evidence, Found};
pub use reading::{Note, Reading, Scale, Setting, Subject};
pub(crate) use settings::{Settings, Unit, missing, not_read, unknown, variable};
pub(crate) use source::Source;

use crate::engines::Engine;
use crate::error::Error;
use crate::text::check_length;

/// Each adds its claims on a text. Among rivals with equal evidence, the earlier comes first.
const DIALECTS: &[fn(&Source, &mut Found)] = &[crate::springs::read, crate::artists::read];

/// What is known beside the text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
pub fn read(text: &str, hints: &Hints) -> Result<Vec<Reading>, Error> {
    check_length(text)?;
    if let Ok(curve) = text.parse() {
        return Ok(vec![Reading::new("Kankyu", curve)]);
    }
    let cleaned = tree::clean(text);
    let root = tree::parse(&cleaned)?;
    let source = Source::new(text, &root, *hints);
    let mut found = Found::default();
    for dialect in DIALECTS {
        found.next_dialect();
        dialect(&source, &mut found);
    }
    found.ranked(hints.engine)
}
