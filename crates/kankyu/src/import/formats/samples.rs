//! Samples, joined by straight lines, and arrays of them in source code.

use std::collections::BTreeSet;

use super::listing::MAX_FILE_CURVES;
use super::outline::{Outline, Point};
use super::track::Values;
use crate::error::Error;
use crate::import::tree::Node;
use crate::import::{Evidence, Found, Reading, Settings, Source};

const TITLE: &str = "Samples";

/// Four numbers are a Bézier.
pub(super) const LEAST_VALUES: usize = 5;

/// An array in source code counts if its name ends with one of these.
const NAMES: [&str; 4] = ["samples", "lut", "table", "lookup"];

/// Values at even times.
fn even(values: &[f64]) -> Result<Reading, Error> {
    let point = |(index, value): (usize, &f64)| [index as f64, *value];
    joined(values.iter().enumerate().map(point).collect())
}

pub(super) fn joined(points: Vec<Point>) -> Result<Reading, Error> {
    let count = points.len();
    let reading = Outline::through(points).reading(TITLE, Values::TravelUnlessMultiplier)?;
    Ok(reading.with("samples", &count))
}

/// An array in source code, such as Kankyu's own lookup table.
pub(super) fn read(source: &Source, found: &mut Found) {
    let keys = source.pairs().map(|(key, _)| key);
    let names = keys.chain(source.links().map(|link| link.name));
    let is_table = |name: &str| {
        // The last word of the name: `mutable` is no table.
        let is_last = |word: &str| {
            name.len()
                .checked_sub(word.len())
                .and_then(|at| name.split_at_checked(at))
                .is_some_and(|(before, end)| {
                    end.eq_ignore_ascii_case(word)
                        && (!before.ends_with(char::is_alphabetic)
                            || end.starts_with(char::is_uppercase))
                })
        };
        NAMES.into_iter().any(is_last)
    };
    if !source.names().any(is_table) {
        return;
    }
    let mut names = Vec::from_iter(names.filter(|name| is_table(name)).take(MAX_FILE_CURVES));
    let mut seen = BTreeSet::new();
    names.retain(|name| seen.insert(*name));
    if names.is_empty() {
        return;
    }
    let numbers = |(owner, group): (&Node, Settings)| {
        let values: Option<Vec<f64>> = group.0.iter().map(|it| it.literal()).collect();
        Some((
            owner.span(),
            values.filter(|values| values.len() >= LEAST_VALUES)?,
        ))
    };
    let tables = Vec::from_iter(source.groups().filter_map(numbers));
    // Unless each has such a name, there is no telling which has one, or which holds times.
    if tables.len() == 1 || tables.len() == names.len() {
        for (name, (span, values)) in names.into_iter().zip(tables) {
            let name = Some(name.into());
            found.add(
                span,
                Evidence::Certain,
                even(&values).map(|it| Reading { name, ..it }),
            );
        }
    }
}
