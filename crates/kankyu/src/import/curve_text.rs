//! Curve text as one reading among others. It is lenient, so much code also parses as curve text.

use super::{OWN, Reading, Source, Subject};
use crate::curve::Curve;
use crate::curve::engine::Engine;
use crate::curve::families::keyed::KEYED;
use crate::curve::formula::FORMULA;
use crate::curve::text::names::lookup;
use crate::error::{Error, ErrorKind};
use crate::motion::follow::is_limited_spring;
use crate::number::fold;

/// A text that the tree splits into more items is code.
const MAX_ITEMS: usize = 16;

type Outcome = Result<Vec<Reading>, Error>;

/// The reading of `formula(…)`, whose insides are no other dialect's.
pub(super) fn formula(text: &str) -> Option<Reading> {
    let text = text.trim().trim_matches([';', ',', '"', '\'', '`']);
    let is_formula = text
        .get(..FORMULA.name.len())?
        .eq_ignore_ascii_case(FORMULA.name);
    Some(Reading::new(OWN, is_formula.then(|| text.parse().ok())??))
}

/// Weighs the whole text, as a curve's or a follower's, against what the dialects made of it.
/// `is_recognised` says whether any of them had more than weak evidence.
pub(super) fn weigh(source: &Source, others: Outcome, is_recognised: bool) -> Outcome {
    if source.root.items().len() > MAX_ITEMS {
        return others;
    }
    let folded = fold(source.root.text);
    let text = folded.trim_matches([' ', ';', ',', '"', '\'', '`']);
    let (name, arguments) = text.split_once('(').unwrap_or((text, ""));
    let key = name.split_once(':').map(|(key, _)| key.trim());
    let is_keyed = key.and_then(Engine::named).is_some();
    let is_follower = ["damp", "smooth-damp"].contains(&name) && arguments.contains('=')
        || is_limited_spring(text);
    // A dot in the name, a number such as `380f` or a remark after a name is a sign of code.
    let has_suffix = arguments
        .as_bytes()
        .windows(2)
        .any(|pair| pair[0].is_ascii_digit() && pair[1] == b'f');
    let has_remark = source.raw.contains("/*") && arguments.is_empty();
    let is_code = !is_keyed && (name.contains(['.', ':', '=', '{']) || has_suffix || has_remark);
    let is_one_item = is_keyed
        || source.root.items().len() == 1
        || !arguments.is_empty() && !name.contains([';', ',']);
    let subject = match is_follower {
        true => text.parse().map(Subject::Follower),
        false => text.parse().map(Subject::Curve),
    };
    let own = match subject {
        Ok(subject) if is_one_item => Reading::of(OWN, subject),
        Ok(_) => return others,
        Err(refusal) => {
            let is_read = is_recognised && others.is_ok();
            let is_meant = is_keyed || is_follower || !is_code && is_own_call(name, arguments);
            // Another library's call is best refused in that library's words.
            let is_foreign = matches!(refusal.kind(), ErrorKind::UnknownParameter { .. })
                || matches!(
                    others.as_ref().map_err(Error::kind),
                    Err(ErrorKind::Variable { .. })
                );
            let stands = is_keyed || is_meant && !is_read && !(is_recognised && is_foreign);
            return if stands { Err(refusal) } else { others };
        }
    };
    if is_code && is_recognised {
        return others;
    }
    let is_printed = own.curve().is_some_and(|curve| curve.to_string() == text);
    let mut readings = others.ok().filter(|_| !is_keyed).unwrap_or_default();
    readings.retain(|other| other.subject != own.subject);
    // A name that the chosen engine has means that engine's curve, unless it is curve text's own.
    let is_chosen = |other: &Reading| {
        source
            .hints
            .engine
            .is_some_and(|it| it.title() == other.dialect)
    };
    let yields = !is_printed && !arguments.contains('=') && readings.first().is_some_and(is_chosen);
    readings.insert(usize::from(yields), own);
    Ok(readings)
}

/// Whether this is one call that can only be meant as curve text.
fn is_own_call(name: &str, arguments: &str) -> bool {
    let Some(curve) = lookup(name).filter(|_| !arguments.is_empty()) else {
        return [KEYED.name, FORMULA.name].contains(&name.trim());
    };
    let is_own_name = name.contains('-') || ["linear", "steps"].contains(&name);
    let is_whole = arguments
        .find(')')
        .is_none_or(|at| !arguments[at..].contains(['.', ';']) || name.contains('-'));
    is_whole && (arguments.contains('=') || is_own_name || Curve::is_offset(&curve))
}
