//! Reads the text of an editor, which is known to be meant as one formula.

use super::Mistake;
use super::code::Code;
use super::language::Language;
use super::program::Program;
use super::roles::Role;
use crate::curve::Curve;
use crate::curve::formula::parse::parse;
use crate::number::fold;
use crate::text::check_length;

/// Reads an expression or a function, in a formula's own [`text`](crate::formula::text) or in any
/// language that is read. Of several functions it takes the first that is no other's helper. The
/// result is always a `formula()`, and `1 / 2` is a half unless the text shows another language.
pub fn read(text: &str) -> Result<Curve, Mistake> {
    check_length(text)?;
    if let Ok(curve) = parse(&fold(text)) {
        return Ok(curve);
    }
    let folded = super::folded(text);
    let mut code = Code::new(&folded);
    if code.language == Language::Unknown {
        code.language = Language::JavaScript;
    }
    curve(&Program::of(code)).map_err(|Mistake { error, span }| {
        // Folding keeps each character, but not its length.
        let unfolded = |at: usize| {
            let mut starts = text.char_indices().map(|pair| pair.0);
            starts
                .nth(folded[..at].chars().count())
                .unwrap_or(text.len())
        };
        let span = unfolded(span.start)..unfolded(span.end);
        Mistake { error, span }
    })
}

fn curve(program: &Program) -> Result<Curve, Mistake> {
    let has_progress = program.free_names().iter().any(|it| it.1 == Role::Progress);
    let functions = program
        .outline
        .functions
        .iter()
        .take(crate::import::MAX_CLAIMS);
    let easings = Vec::from_iter(functions.filter_map(|it| Some((it, program.signature(it)?))));
    let is_helper = |name: &str, own: usize| {
        let is_inside = |at: usize| {
            let mut others = easings.iter().enumerate().filter(|it| it.0 != own);
            others.any(|(_, (other, _))| other.body.contains(&at))
        };
        program.outline.calls(name).any(is_inside)
    };
    let main = (0..easings.len())
        .find(|at| !is_helper(easings[*at].0.name, *at))
        .unwrap_or(0);
    let formula = match easings.get(main) {
        Some((function, signature)) if !(has_progress && program.is_statements()) => {
            program.function(function, signature)
        }
        _ => program.statements(),
    };
    Ok(formula?.curve)
}
