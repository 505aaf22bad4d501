//! A function that picks its easing by a `switch` or `match`, as one function for each case.

use std::ops::Range;

use super::code::Code;
use super::lexer::Kind;
use super::outline::{Case, Function, MAX_PARAMETERS};
use super::roles;

/// The places from the start of some tokens that are outside all their brackets.
fn outer(code: &Code, tokens: Range<usize>) -> impl Iterator<Item = usize> {
    let places = std::iter::successors(Some(tokens.start), |at| Some(code.after(*at)));
    places.take_while(move |at| *at < tokens.end)
}

/// Each has the name of its label, and lacks the parameter that picks it. There are none unless
/// every label is a name or a string.
pub(super) fn cases<'a>(code: &Code<'a>, function: &Function<'a>) -> Option<Vec<Function<'a>>> {
    let Range { start, end } = function.body;
    let mut body = outer(code, start + usize::from(code.text(start) == "{")..end);
    let keyword = body.find(|at| matches!(code.text(*at), "switch" | "match"))?;
    let open = outer(code, keyword..keyword + 12).find(|at| code.text(*at) == "{")?;
    // C#'s expression has its subject first.
    let first = keyword.checked_sub(usize::from(open == keyword + 1))?;
    let subject = (first..open).rfind(|at| *at != keyword && code.is_word(*at))?;
    let subject =
        Some(code.text(subject)).filter(|it| *it == "self" || roles::rank(it).is_none())?;
    let has_arrows = !matches!(code.text(open + 1), "case" | "default");
    let mut picked = Some(function)
        .filter(|it| it.parameters.len() <= MAX_PARAMETERS)?
        .clone();
    let is_subject = |tokens: &Range<usize>| tokens.clone().any(|at| code.text(at) == subject);
    picked.parameters.retain(|it| !is_subject(it));
    picked.whole.end = end.max(code.after(open));
    let (mut cases, mut label) = (Vec::new(), None);
    for at in outer(code, open + 1..code.partner(open)) {
        match (code.text(at), label) {
            ("case" | "default", _) if !has_arrows => label = Some(at),
            ("{" | ",", _) if has_arrows => label = Some(code.after(at)),
            (sign, _) if sign == if has_arrows { "=>" } else { ":" } => {
                let Some(from) = label.take().or(has_arrows.then_some(open + 1)) else {
                    continue;
                };
                let is_plain = |at: &usize| match code.token(*at).kind {
                    Kind::Word => !matches!(code.text(*at), "if" | "when"),
                    Kind::Sign => matches!(code.text(*at), "." | "::" | "|" | "||" | "("),
                    kind => kind == Kind::Other,
                };
                outer(code, from..at)
                    .all(|at| is_plain(&at))
                    .then_some(())?;
                let name = outer(code, from..at)
                    .filter(|at| code.text(*at) != "(")
                    .last()?;
                cases.push(Function {
                    name: code.text(name).trim_matches(['"', '\'', '`']),
                    case: Some(Case {
                        switch: first..code.after(open),
                        start: at + 1,
                    }),
                    ..picked.clone()
                });
            }
            _ => {}
        }
    }
    Some(cases).filter(|cases| !cases.is_empty())
}
