//! Numbers in rows, as people type them and spreadsheets save them.

use std::borrow::Cow;

use crate::number::{as_ascii, split_at_byte};

/// How many lines of titles and headings may come before the numbers.
const MAX_HEADINGS: usize = 4;

/// This many rows show that a text is a table. A fault further down is then refused by name.
const TELLING_ROWS: usize = 5;

/// The separator is told from this many rows.
const SAMPLED_ROWS: usize = 1000;

pub(super) struct Table<'a> {
    /// Empty if there is none.
    pub heading: Vec<&'a str>,
    /// Those of every row, in order.
    pub cells: Vec<&'a str>,
    /// Where each row starts among the cells, and where the last ends. There is at least one row.
    bounds: Vec<usize>,
    /// Whether the first row runs on into the next, as a long list in source code does.
    pub is_wrapped: bool,
}

impl<'a> Table<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let mut lines = lines(text).filter(|line| !is_blank(line)).peekable();
        let headings = std::iter::from_fn(|| lines.next_if(|line| is_heading(line)));
        let mut headings = Vec::from_iter(headings.take(MAX_HEADINGS));
        let slip = match headings[..] {
            [.., heading, last] if has_slip_in_time(last, heading) => headings.pop(),
            _ => None,
        };
        let heading = headings.pop().unwrap_or_default();
        let first = slip.or_else(|| lines.next())?;
        let mut rows: Vec<&str> = vec![first];
        rows.extend(lines.by_ref().take(SAMPLED_ROWS - 1));
        // Among several rows, one that starts with a number may go on with a remark or a slip.
        let is_row = |row: &&str| {
            let time = row.split_once([',', ';', '\t']).filter(|_| rows.len() > 2);
            is_numeric(row) || time.is_some_and(|(time, _)| is_numeric(time))
        };
        if !(rows.iter().take(TELLING_ROWS).skip(slip.iter().len())).all(is_row) {
            return None;
        } else if rows.len() == 1 && (first.contains(']') || first.contains(')')) {
            // `[[0, 0], [0.5, 0.8], [1, 1]]`
            rows = first.split([']', ')']).collect();
            rows.retain(|row| row.contains(char::is_numeric));
        }
        let separator = separator(heading, &rows);
        let (mut titles, mut cells, mut bounds) = (Vec::new(), Vec::new(), vec![0]);
        add_cells(heading, separator, &mut titles);
        for row in rows.into_iter().chain(lines) {
            add_cells(row, separator, &mut cells);
            bounds.push(cells.len());
        }
        Some(Self {
            heading: titles,
            cells,
            bounds,
            is_wrapped: first
                .trim_end()
                .strip_suffix(',')
                .is_some_and(|it| !it.ends_with([']', ')', ','])),
        })
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[&'a str]> {
        self.bounds.windows(2).map(|it| &self.cells[it[0]..it[1]])
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let line;
        (line, rest) = split_at_byte(rest?, b'\n');
        Some(line)
    })
}

fn is_blank(line: &str) -> bool {
    match line.as_bytes() {
        [b'0'..=b'9', ..] => false,
        [b'#', ..] | [b's', b'e', b'p', b'=', ..] => true,
        _ => !line.contains(char::is_alphanumeric),
    }
}

fn is_numeric(line: &str) -> bool {
    let is_plain = |byte: u8| {
        matches!(byte, b' ' | b'+'..=b'.' | b'0'..=b'9') || b";eEf%\"[](){}".contains(&byte)
    };
    line.contains(char::is_numeric) && as_ascii(line).bytes().all(is_plain)
}

/// A line of code is none, and nor is a row of numbers with a slip in it.
fn is_heading(line: &str) -> bool {
    let count = |[a, b]: [u8; 2]| line.bytes().filter(|it| *it == a || *it == b).count();
    let first = line.chars().find(|c| c.is_alphanumeric());
    first.is_some_and(char::is_alphabetic) && count(*b"={") == 0 && count(*b"([") == count(*b")]")
}

/// Whether a line that starts with a word is the first row under `heading`, as `n/a,0` is.
fn has_slip_in_time(line: &str, heading: &str) -> bool {
    let has_values = |line: &str, mark| line.split_once(mark).map(|(_, rest)| is_numeric(rest));
    let is_under =
        |mark| (has_values(heading, mark), has_values(line, mark)) == (Some(false), Some(true));
    [',', ';', '\t'].into_iter().any(is_under)
}

/// What is between cells. Where that is no comma, a comma marks decimals.
fn separator(heading: &str, rows: &[&str]) -> char {
    let rows = &rows[..rows.len().min(SAMPLED_ROWS)];
    let has_tabs = rows.iter().any(|row| row.trim().contains('\t'));
    let folded: Vec<Cow<str>> = rows.iter().map(|row| as_ascii(row)).collect();
    let wrapping = [' ', ',', ';', '[', ']', '(', ')'];
    let rows: Vec<&str> = folded
        .iter()
        .map(|row| row.trim_matches(wrapping))
        .collect();
    let any = |mark: char| rows.iter().any(|row| row.contains(mark));
    let before_comma = |row: &&str| row.split_once(',')?.0.parse::<f64>().ok();
    let firsts = || rows.iter().map(before_comma);
    // `0,0` over `5,40` are times and values, but `0,25` over `0,5` are decimals.
    let are_pairs = || firsts().all(|it| it.is_some()) && firsts().is_sorted_by(|a, b| a < b);
    let has_columns =
        || heading.replace(", ", " ").contains(',') || rows.iter().any(|row| !is_numeric(row));
    let has_several = || rows.iter().any(|row| row.matches(',').nth(1).is_some());
    let has_quoted = || {
        rows.iter()
            .any(|row| row.contains("\",") || row.contains(",\""))
    };
    if has_tabs {
        '\t'
    } else if any(';') {
        ';'
    } else if any(',')
        && (any('.')
            || has_quoted()
            || has_columns()
            || !any(' ') && (are_pairs() || has_several()))
    {
        ','
    } else {
        ' '
    }
}

/// Adds a row's cells, without the empty ones at either end. One between two numbers keeps its
/// place.
fn add_cells<'a>(row: &'a str, separator: char, cells: &mut Vec<&'a str>) {
    let first = cells.len();
    let mut add = |cell: &'a str| {
        let cell = unwrapped(cell);
        if !cell.is_empty() || separator != ' ' && cells.len() > first {
            cells.push(cell);
        }
    };
    let (mut start, mut in_quotes, mut rest) = (0, false, row.as_bytes());
    while let &[byte, ref after @ ..] = rest {
        let at = row.len() - rest.len();
        rest = after;
        // Neither a numeral nor the inside of a character ends a cell.
        if matches!(byte, b'-'..=b'9' | 0x80..0xC0) {
            continue;
        }
        let c = match byte {
            ..0x80 => char::from(byte),
            _ => row[at..].chars().next().unwrap_or_default(),
        };
        in_quotes ^= c == '"';
        let splits = match separator {
            ' ' => c.is_whitespace(),
            ',' => matches!(c, ',' | '，' | '、'),
            _ => c == separator,
        };
        if splits && !in_quotes {
            add(&row[start..at]);
            start = at + c.len_utf8();
        }
    }
    add(&row[start..]);
    while cells.len() > first && cells.pop_if(|cell| cell.is_empty()).is_some() {}
}

/// A cell without the spaces, quotes and brackets around it.
fn unwrapped(cell: &str) -> &str {
    let is_wrapping = |c: char| {
        matches!(c, '"' | '[' | ']' | '{' | '}' | ',' | ';' | '，' | '、') || c.is_whitespace()
    };
    match cell.as_bytes() {
        [b'0'..=b'9'] | [b'-'..=b'9', .., b'0'..=b'9'] => cell,
        [b' ', b'-'..=b'9', ..] => unwrapped(&cell[1..]),
        _ => cell.trim_matches(is_wrapping),
    }
}
