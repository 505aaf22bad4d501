//! Names for curves that share a file.

use kankyu::Curve;

use crate::options::Options;
use crate::text::case::snake;

/// A longer list of parameters is no help in a name.
const MAX_QUALIFIER: usize = 24;

/// The curves without repeats, in order.
pub(crate) fn distinct(curves: &mut dyn Iterator<Item = &Curve>) -> Vec<Curve> {
    let mut seen = Vec::new();
    for curve in curves {
        if !seen.contains(curve) {
            seen.push(curve.clone());
        }
    }
    seen
}

/// A different name for each curve, in snake case. Curves of one kind are told apart by their
/// labels, where `labels` has any, or else by their parameters, or at worst by numbers.
pub(crate) fn base_names(curves: &[Curve], labels: &[&str], options: &Options) -> Vec<String> {
    let kinds: Vec<String> = curves.iter().map(|curve| options.words(curve)).collect();
    let (mut base_names, mut taken) = (Vec::new(), Vec::new());
    for (index, (curve, kind)) in curves.iter().zip(&kinds).enumerate() {
        let qualifier = match labels.get(index).filter(|label| !label.is_empty()) {
            Some(label) => snake(label),
            None => snake(curve.to_string().split_once('(').unwrap_or_default().1),
        };
        let shared = kinds.iter().filter(|other| *other == kind).count() > 1;
        let helps = qualifier != *kind && (1..=MAX_QUALIFIER).contains(&qualifier.len());
        let mut base_name = if shared && helps {
            format!("{kind}_{qualifier}")
        } else {
            kind.clone()
        };
        // Camel case drops the underscores, so names must differ without them.
        let mut number = index;
        while taken.contains(&base_name.replace('_', "")) {
            number += 1;
            base_name = format!("{kind}_{number}");
        }
        taken.push(base_name.replace('_', ""));
        base_names.push(base_name);
    }
    base_names
}
