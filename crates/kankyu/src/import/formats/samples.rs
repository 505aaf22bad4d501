//! A plain list of samples, joined by straight lines: values alone, or rows of a time and values.

use std::collections::BTreeSet;

use super::listing::{Listing, MAX_FILE_CURVES};
use super::outline::Outline;
use super::table::Table;
use super::track::{self, Values};
use crate::error::{Error, ErrorKind, missing};
use crate::import::{Evidence, Found, Reading, Settings, Source};
use crate::number::{number, number_within};

const TITLE: &str = "Samples";

/// Four numbers are a Bézier.
const LEAST_VALUES: usize = 5;

/// An array in source code counts if its name ends with one of these.
const NAMES: [&str; 4] = ["samples", "lut", "table", "lookup"];

/// Says whether `text` is a table of samples.
pub(super) fn list(text: &str, listing: &mut Listing) -> bool {
    let Some(Table {
        heading,
        rows,
        is_wrapped,
    }) = Table::of(text)
    else {
        return false;
    };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let has_heading = !heading.is_empty();
    let cells = || rows.iter().flatten().copied();
    let is_list = width <= 1 || rows.len() == 1 || is_wrapped && !has_heading;
    let are_beziers = match cells().count() {
        ..LEAST_VALUES => true,
        // A Bézier with a number too many seldom starts at 0.
        LEAST_VALUES if rows.len() == 1 => sample(rows[0][0]) != Ok(0.0),
        _ => !has_heading && !is_list && width == 4,
    };
    if are_beziers {
        return false;
    }
    let name = |column: usize| {
        heading
            .get(column)
            .filter(|_| heading.len() == width)
            .map_or("", |it| it)
    };
    if let Some(error) = ambiguity(&mut cells()) {
        listing.add(&[], Err(error));
    } else if is_list {
        let values: Result<Vec<f64>, Error> = cells().map(sample).collect();
        listing.add(&[name(0)], values.and_then(|values| even(&values)));
    } else {
        let time = (0..width)
            .find(|&column| time_unit(name(column)).is_some())
            .unwrap_or(0);
        for column in (0..width)
            .filter(|column| *column != time)
            .take(MAX_FILE_CURVES + 1)
        {
            let outcome = timed(&rows, width, [time, column]);
            let per_second = time_unit(name(time)).flatten();
            listing.add(
                &[name(column)],
                outcome.map(|it| track::lasting(it, per_second)),
            );
        }
    }
    true
}

/// `1,250` is a decimal only if another number's comma can be nothing else.
fn ambiguity(cells: &mut dyn Iterator<Item = &str>) -> Option<Error> {
    let mut first = None;
    for cell in cells.filter(|cell| cell.contains(',')) {
        let error = number_within(cell, "sample", f64::MIN, f64::MAX).err()?;
        first.get_or_insert(error);
    }
    first.filter(|error| matches!(error.kind(), ErrorKind::AmbiguousNumber { .. }))
}

fn sample(cell: &str) -> Result<f64, Error> {
    let cell = cell.trim_matches(['(', ')']);
    match cell.strip_suffix('%') {
        Some(percent) => Ok(number(percent, "sample")? / 100.0),
        None => number(cell, "sample"),
    }
}

/// Values at even times.
fn even(values: &[f64]) -> Result<Reading, Error> {
    let mut outline = Outline::new([0.0, values[0]]);
    for (index, value) in values.iter().enumerate() {
        outline.line_to([index as f64, *value]);
    }
    let reading = outline.reading(TITLE, Values::TravelUnlessMultiplier)?;
    Ok(reading.with("samples", &values.len()))
}

/// Rows of `width` cells, with a time and a value in these columns.
fn timed(rows: &[Vec<&str>], width: usize, [time, value]: [usize; 2]) -> Result<Reading, Error> {
    let point = |row: &[&str]| match row.len() == width {
        true => Ok([sample(row[time])?, sample(row[value])?]),
        false => Err(missing(
            TITLE,
            &format!("value({})", row.first().unwrap_or(&"")),
        )),
    };
    let mut outline = Outline::new(point(&rows[0])?);
    for row in rows {
        outline.line_to(point(row)?);
    }
    let reading = outline.reading(TITLE, Values::TravelUnlessMultiplier)?;
    Ok(reading.with("samples", &rows.len()))
}

/// If this is the heading of times, how many of them make a second, as far as it says.
fn time_unit(heading: &str) -> Option<Option<f64>> {
    let heading = heading.to_ascii_lowercase();
    let mut words = heading.split(|c: char| !c.is_alphabetic());
    let per_second = words.clone().find_map(|word| match word {
        "s" | "sec" | "secs" | "seconds" | "秒" => Some(1.0),
        "ms" | "msec" | "millis" | "milliseconds" | "ミリ秒" => Some(1000.0),
        _ => None,
    });
    let is_time = words.any(|word| ["t", "time", "frame", "時間"].contains(&word));
    // `speed (m/s)` is no time.
    (is_time || per_second.is_some() && !heading.contains('/')).then_some(per_second)
}

/// An array in source code, such as Kankyu's own lookup table.
pub(super) fn read(source: &Source, found: &mut Found) {
    let keys = source.nodes.iter().filter_map(|node| Some(node.pair()?.0));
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
    let mut names = Vec::from_iter(names.filter(|name| is_table(name)).take(MAX_FILE_CURVES));
    let mut seen = BTreeSet::new();
    names.retain(|name| seen.insert(*name));
    if names.is_empty() {
        return;
    }
    let numbers = |(_, group): (_, Settings)| {
        let values: Option<Vec<f64>> = group.0.iter().map(|it| it.literal()).collect();
        values.filter(|values| values.len() >= LEAST_VALUES)
    };
    let tables = Vec::from_iter(source.groups().filter_map(numbers));
    // Unless each has such a name, there is no telling which has one, or which holds times.
    if tables.len() == 1 || tables.len() == names.len() {
        for (name, values) in names.into_iter().zip(tables) {
            let name = Some(name.into());
            found.add(
                source.root.span(),
                Evidence::Certain,
                even(&values).map(|it| Reading { name, ..it }),
            );
        }
    }
}
