//! A plain list of samples, joined by straight lines: values alone, or rows of a time and values.

use std::collections::BTreeSet;

use super::listing::{Listing, MAX_FILE_CURVES};
use super::outline::{Outline, Point};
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
    let Some(table) = Table::of(text) else {
        return false;
    };
    let (heading, cells, height) = (&table.heading, &table.cells, table.rows().len());
    let width = table.rows().map(<[_]>::len).max().unwrap_or(0);
    let has_heading = !heading.is_empty();
    let is_list = width <= 1 || height == 1 || table.is_wrapped && !has_heading;
    let are_beziers = match cells.len() {
        ..LEAST_VALUES => true,
        // A Bézier with a number too many seldom starts at 0.
        LEAST_VALUES if height == 1 => sample(cells[0]) != Ok(0.0),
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
    if let Some(error) = ambiguity(cells) {
        listing.add(&[], Err(error));
    } else if is_list {
        let values: Result<Vec<f64>, Error> = cells.iter().copied().map(sample).collect();
        listing.add(&[name(0)], values.and_then(|values| even(&values)));
    } else {
        let time = (0..width)
            .find(|&column| time_unit(name(column)).is_some())
            .unwrap_or(0);
        // The times are read once, up to the first that is refused.
        let mut times = Vec::with_capacity(height);
        let timing = samples(&table, width, time).try_for_each(|it| it.map(|it| times.push(it)));
        for column in (0..width)
            .filter(|column| *column != time)
            .take(MAX_FILE_CURVES + 1)
        {
            let outcome = timed(&times, samples(&table, width, column))
                .and_then(|points| timing.clone().and_then(|()| joined(points)));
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
fn ambiguity(cells: &[&str]) -> Option<Error> {
    let mut first = None;
    for cell in cells.iter().filter(|cell| cell.as_bytes().contains(&b',')) {
        let error = number_within(cell, "sample", f64::MIN, f64::MAX).err()?;
        first.get_or_insert(error);
    }
    first.filter(|error| matches!(error.kind(), ErrorKind::AmbiguousNumber { .. }))
}

fn sample(cell: &str) -> Result<f64, Error> {
    if let [b'0'..=b'9'] | [b'-'..=b'9', .., b'0'..=b'9'] = cell.as_bytes() {
        return number(cell, "sample");
    }
    let cell = cell.trim_matches(['(', ')']);
    match cell.strip_suffix('%') {
        Some(percent) => Ok(number(percent, "sample")? / 100.0),
        None => number(cell, "sample"),
    }
}

/// Values at even times.
fn even(values: &[f64]) -> Result<Reading, Error> {
    let point = |(index, value): (usize, &f64)| [index as f64, *value];
    joined(values.iter().enumerate().map(point).collect())
}

/// One column of a table whose rows should have `width` cells.
fn samples(table: &Table, width: usize, column: usize) -> impl Iterator<Item = Result<f64, Error>> {
    table.rows().map(move |row| match row.len() == width {
        true => sample(row[column]),
        false => Err(missing(
            TITLE,
            &format!("value({})", row.first().unwrap_or(&"")),
        )),
    })
}

fn timed(
    times: &[f64],
    values: impl Iterator<Item = Result<f64, Error>>,
) -> Result<Vec<Point>, Error> {
    let mut points = Vec::with_capacity(times.len());
    for (time, value) in times.iter().zip(values) {
        points.push([*time, value?]);
    }
    Ok(points)
}

fn joined(points: Vec<Point>) -> Result<Reading, Error> {
    let count = points.len();
    let reading = Outline::through(points).reading(TITLE, Values::TravelUnlessMultiplier)?;
    Ok(reading.with("samples", &count))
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
