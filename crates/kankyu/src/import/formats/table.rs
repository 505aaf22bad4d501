//! Numbers in rows, as people type them and spreadsheets save them.

use crate::number::to_ascii;

/// How many lines of titles and headings may come before the numbers.
const MAX_HEADINGS: usize = 4;

/// This many rows show that a text is a table. A fault further down is then refused by name.
const TELLING_ROWS: usize = 5;

pub(super) struct Table<'a> {
    /// Empty if there is none.
    pub heading: Vec<&'a str>,
    /// There is at least one.
    pub rows: Vec<Vec<&'a str>>,
    /// Whether the first row runs on into the next, as a long list in source code does.
    pub is_wrapped: bool,
}

impl<'a> Table<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let is_blank = |line: &&str| {
            !line.contains(char::is_alphanumeric)
                || line.starts_with('#')
                || line.starts_with("sep=")
        };
        let mut lines = text.lines().filter(|line| !is_blank(line)).peekable();
        let mut heading = "";
        for _ in 0..MAX_HEADINGS {
            heading = lines.next_if(|line| is_heading(line)).unwrap_or(heading);
        }
        let first = lines.next()?;
        let mut rows: Vec<&str> = [first].into_iter().chain(lines).collect();
        // Among several rows, one that starts with a number may go on with a remark or a slip.
        let is_row = |row: &&str| {
            let time = row.split_once([',', ';', '\t']).filter(|_| rows.len() > 2);
            is_numeric(row) || time.is_some_and(|(time, _)| is_numeric(time))
        };
        if !rows.iter().take(TELLING_ROWS).all(is_row) {
            return None;
        } else if rows.len() == 1 {
            // `[[0, 0], [0.5, 0.8], [1, 1]]`
            rows = first.split([']', ')']).collect();
            rows.retain(|row| row.contains(char::is_numeric));
        }
        let separator = separator(heading, &rows);
        Some(Self {
            heading: cells(heading, separator),
            rows: rows.iter().map(|row| cells(row, separator)).collect(),
            is_wrapped: first
                .trim_end()
                .strip_suffix(',')
                .is_some_and(|it| !it.ends_with([']', ')', ','])),
        })
    }
}

fn is_numeric(line: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_digit() || " +-.,;eEf%\"[](){}".contains(c);
    line.contains(char::is_numeric) && to_ascii(line).chars().all(is_plain)
}

/// A line of code is none, and nor is a row of numbers with a slip in it.
fn is_heading(line: &str) -> bool {
    let count = |marks: [char; 2]| line.matches(marks).count();
    let first = line.chars().find(|c| c.is_alphanumeric());
    first.is_some_and(char::is_alphabetic)
        && !line.contains(['=', '{'])
        && count(['(', '[']) == count([')', ']'])
}

/// What is between cells. Where that is no comma, a comma marks decimals.
fn separator(heading: &str, rows: &[&str]) -> char {
    let rows = &rows[..rows.len().min(1000)];
    let has_tabs = rows.iter().any(|row| row.trim().contains('\t'));
    let plain = |row: &&str| {
        to_ascii(row)
            .trim_matches([' ', ',', ';', '[', ']', '(', ')'])
            .to_string()
    };
    let rows: Vec<String> = rows.iter().map(plain).collect();
    let any = |marks: &str| rows.iter().any(|row| row.contains(marks));
    let before_comma = |row: &String| row.split_once(',')?.0.parse::<f64>().ok();
    let firsts = || rows.iter().map(before_comma);
    // `0,0` over `5,40` are times and values, but `0,25` over `0,5` are decimals.
    let are_pairs = firsts().all(|it| it.is_some()) && firsts().is_sorted_by(|a, b| a < b);
    let has_columns =
        heading.replace(", ", " ").contains(',') || rows.iter().any(|row| !is_numeric(row));
    let has_several = rows.iter().any(|row| row.matches(',').count() > 1);
    if has_tabs {
        '\t'
    } else if any(";") {
        ';'
    } else if any("\",")
        || any(",\"")
        || any(",") && (any(".") || has_columns || !any(" ") && (are_pairs || has_several))
    {
        ','
    } else {
        ' '
    }
}

/// Without the empty cells at either end. One between two numbers keeps its place.
fn cells(row: &str, separator: char) -> Vec<&str> {
    let mut in_quotes = false;
    let splits = |c: char| {
        in_quotes ^= c == '"';
        let is_wide =
            separator == ' ' && c.is_whitespace() || separator == ',' && "，、".contains(c);
        !in_quotes && (c == separator || is_wide)
    };
    let is_wrapping = |c: char| c.is_whitespace() || "\"[]{},;，、".contains(c);
    let mut cells: Vec<&str> = row
        .split(splits)
        .map(|cell| cell.trim_matches(is_wrapping))
        .collect();
    cells.retain(|cell| separator != ' ' || !cell.is_empty());
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells.drain(..cells.iter().take_while(|cell| cell.is_empty()).count());
    cells
}
