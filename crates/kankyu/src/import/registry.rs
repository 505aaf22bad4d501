//! Every dialect, and the order in which they are asked.

use super::found::{Readings, listed};
use super::{
    Dialect, Found, Hints, Reading, Source, aliases, curve_text, dialects, formula, sequences, tree,
};
use crate::error::Error;
use crate::text::check_length;

/// In bytes.
const LONGEST_EXPRESSION: usize = 50_000;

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
    if let Some(own) = curve_text::formula(text) {
        return Ok(vec![own]);
    }
    let folded = formula::folded(if may_have_formulas(text) { text } else { "" });
    let program = formula::Program::new(&folded);
    parsed(text, hints, &|source| {
        if let Some(generated) = dialects::snippet::read(source, &program) {
            return generated;
        }
        let functions = formula::Listing::new(&program, &|_| false);
        let others = match functions.remainder() {
            Some(remainder) => parsed(&remainder, hints, &ask_dialects),
            None => ask_dialects(source),
        };
        program.or_bare(functions.beside(others))
    })
}

/// A long text is no bare expression, so it needs a function. A style sheet has none.
fn may_have_formulas(text: &str) -> bool {
    let marks = ["return", "=>", "fn ", "#define"];
    text.len() <= LONGEST_EXPRESSION || marks.iter().any(|mark| text.contains(mark))
}

fn parsed(text: &str, hints: &Hints, read: &dyn Fn(&Source) -> Readings) -> Readings {
    let (code, imports) = tree::without_declarations(&tree::clean(text));
    let written = tree::parse(&code)?;
    let resolved = tree::resolve(&written).unwrap_or_default();
    let root = match resolved.text.is_empty() {
        true => written,
        false => tree::parse(&resolved.text)?,
    };
    let mut source = Source::new(text, &root, *hints);
    (source.imports, source.copies) = (&imports, &resolved.copies);
    source.functions = &resolved.functions;
    read(&source)
}

fn ask_dialects(source: &Source) -> Readings {
    let mut found = Found::default();
    for dialect in dialects::ALL.iter().chain(DIALECTS) {
        found.ask(source, &|found| dialect(source, found));
    }
    let is_recognised = found.is_recognised();
    found.ask_first(dialects::by_name, source);
    found.settle(source.copies);
    sequences::apply(source, &mut found.claims);
    aliases::refuse(source, &mut found.claims);
    let mut outcomes = found.ranked(source.hints.engine);
    if let Some(first) = outcomes
        .iter_mut()
        .flatten()
        .next()
        .filter(|_| source.raw.contains('~'))
    {
        dialects::snippet::restate(source, std::slice::from_mut(first));
    }
    let readings = listed(outcomes, source.is_cut_short.get());
    curve_text::weigh(source, readings, is_recognised)
}
