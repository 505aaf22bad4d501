//! A plain list of samples, joined by straight lines: values alone, or rows of a time and values.

use super::listing::Listing;
use super::outline::Outline;
use super::track::{self, Values};
use crate::error::{Error, ErrorKind};
use crate::number::{number, to_ascii};
use crate::read::{Evidence, Found, Reading, Settings, Source};

const TITLE: &str = "Samples";

/// Four numbers are a Bézier.
const LEAST_VALUES: usize = 5;

/// How many lines of titles and headings may come before the numbers.
const MAX_HEADINGS: usize = 4;

/// An array in source code counts if its name ends with one of these.
const NAMES: [&str; 4] = ["samples", "lut", "table", "lookup"];

/// Says whether `text` is a table of numbers.
pub(super) fn list(text: &str, listing: &mut Listing) -> bool {
    let mut lines = text
        .split(['\n', '\r'])
        .filter(|line| line.contains(char::is_alphanumeric) && !line.starts_with('#'));
    let is_numeric = |line: &str| {
        let is_plain = |c: char| c.is_ascii_digit() || " +-.,;eEf%\"[](){}".contains(c);
        line.contains(char::is_numeric) && to_ascii(line).chars().all(is_plain)
    };
    let mut headings = Vec::new();
    let first = loop {
        match lines.next() {
            Some(line) if is_numeric(line) => break line,
            // Code has these marks, and a heading seldom does.
            Some(line)
                if headings.len() < MAX_HEADINGS
                    && !line.contains(['=', '{'])
                    && !line.trim_end().ends_with(['(', '[']) =>
            {
                headings.push(line)
            }
            _ => return false,
        }
    };
    let mut rows: Vec<&str> = [first].into_iter().chain(lines).collect();
    if !rows[..rows.len().min(LEAST_VALUES)]
        .iter()
        .all(|row| is_numeric(row))
    {
        return false;
    } else if rows.len() == 1 {
        // `[[0, 0], [0.5, 0.8], [1, 1]]`
        rows = first
            .split([']', ')'])
            .filter(|row| row.contains(char::is_numeric))
            .collect();
    }
    let separator = separator(&rows);
    let table: Vec<Vec<String>> = rows.iter().map(|row| cells(row, separator)).collect();
    let (width, count) = (table[0].len(), table.iter().map(Vec::len).sum::<usize>());
    let heading = headings
        .last()
        .map_or(Vec::new(), |line| cells(line, separator));
    // Long rows with no heading are one list that was wrapped.
    let is_list = width == 1 || table.len() == 1 || heading.len() != width && width > 3;
    // A Bézier with a number too many seldom starts at 0.
    let is_slip = count == LEAST_VALUES && table.len() == 1 && number(&table[0][0], "") != Ok(0.0);
    if count < LEAST_VALUES || is_slip {
        return false;
    }
    let name = |column: usize| heading.get(column).map_or("", String::as_str);
    if is_list {
        let values: Result<Vec<f64>, Error> = table
            .iter()
            .flatten()
            .map(|it| sample(it, "sample"))
            .collect();
        listing.add(
            &[if width == 1 { name(0) } else { "" }],
            values.and_then(|it| even(&it)),
        );
    }
    for column in (1..width).filter(|_| !is_list) {
        if !listing.is_cut_short && listing.unread.len() < super::MAX_FILE_CURVES {
            listing.add(&[name(column)], timed(&table, column, name(0)));
        }
    }
    true
}

/// What is between cells. Where it is not a comma, a comma marks decimals.
fn separator(rows: &[&str]) -> char {
    let any = |marks: &str| {
        rows.iter()
            .any(|row| to_ascii(row).trim_end_matches([',', ';']).contains(marks))
    };
    let firsts = rows.iter().map(|row| {
        row.trim()
            .split_once(',')
            .and_then(|it| it.0.parse::<f64>().ok())
    });
    let are_pairs = firsts.clone().all(|it| it.is_some()) && firsts.is_sorted_by(|a, b| a < b);
    if rows.iter().any(|row| row.trim().contains('\t')) {
        '\t'
    } else if any(";") {
        ';'
    } else if any(", ")
        || any("\",")
        || any(",\"")
        || any(",")
            && (any(".")
                || are_pairs && !any(" ")
                || rows
                    .iter()
                    .any(|row| row.matches(',').count() > 1 && !row.trim().contains(' ')))
    {
        ','
    } else {
        ' '
    }
}

fn cells(row: &str, separator: char) -> Vec<String> {
    let mut in_quotes = false;
    let splits = |c: char| {
        in_quotes ^= c == '"';
        !in_quotes
            && (c == separator
                || separator == ' ' && c.is_whitespace()
                || separator == ',' && "，、".contains(c))
    };
    let bare = |cell: &str| {
        cell.trim_matches(|c: char| c.is_whitespace() || "\"[]{},;".contains(c))
            .to_string()
    };
    let mut cells: Vec<String> = row.split(splits).map(bare).collect();
    // Between two numbers an empty cell keeps its place.
    cells.retain(|cell| separator != ' ' || !cell.is_empty());
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    let margin = cells.iter().take_while(|cell| cell.is_empty()).count();
    cells.split_off(margin)
}

fn sample(cell: &str, what: &str) -> Result<f64, Error> {
    let cell = cell.trim_matches(['(', ')']);
    match cell.strip_suffix('%') {
        Some(percent) => Ok(number(percent, what)? / 100.0),
        None => number(cell, what),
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

/// The first column is time. Its `heading` may give the unit.
fn timed(table: &[Vec<String>], column: usize, heading: &str) -> Result<Reading, Error> {
    let point = |row: &Vec<String>| -> Result<[f64; 2], Error> {
        if row.len() > table[0].len() {
            let (what, given) = ("sample".into(), row.join(" "));
            return Err(Error::new(ErrorKind::NotANumber { what, given }));
        }
        let cell = |column: usize| row.get(column).map_or("", String::as_str);
        Ok([
            sample(cell(0), "time")?,
            sample(cell(column), &format!("sample at {}", cell(0)))?,
        ])
    };
    let mut outline = Outline::new(point(&table[0])?);
    for row in table {
        outline.line_to(point(row)?);
    }
    let heading = heading.to_ascii_lowercase();
    let per_second = heading
        .split(|c: char| !c.is_alphabetic())
        .find_map(|word| match word {
            "s" | "sec" | "secs" | "seconds" | "秒" => Some(1.0),
            "ms" | "msec" | "millis" | "milliseconds" | "ミリ秒" => Some(1000.0),
            _ => None,
        });
    let reading = outline.reading(TITLE, Values::TravelUnlessMultiplier)?;
    Ok(track::lasting(reading, per_second).with("samples", &table.len()))
}

/// An array in source code, such as Kankyu's own lookup table.
pub(super) fn read(source: &Source, found: &mut Found) {
    let keys = source.nodes.iter().filter_map(|node| Some(node.pair()?.0));
    let mut names = keys.chain(source.links().map(|link| link.name));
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
    let Some(name) = names.find(|name| is_table(name)) else {
        return;
    };
    let numbers = |(_, group): (_, Settings)| {
        let values: Option<Vec<f64>> = group.0.iter().map(|it| it.literal()).collect();
        values.filter(|values| values.len() >= LEAST_VALUES)
    };
    let mut tables = source.groups().filter_map(numbers);
    // With several, there is no telling which has that name, or which holds times.
    if let (Some(values), None) = (tables.next(), tables.next()) {
        let name = Some(name.into());
        found.add(
            source.root.span(),
            Evidence::Certain,
            even(&values).map(|it| Reading { name, ..it }),
        );
    }
}
