//! Numbers in lines of text, as people type them and spreadsheets save them: which lines are the
//! table, and what parts its cells.

use std::borrow::Cow;
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::cell::{is_gap, is_number, unwrapped};
use super::choice::DecimalMark;
use super::grid::{Grid, SAMPLED_ROWS};
use super::layout::is_even;
use super::title::Title;
use crate::number::folded_lines;

/// How many lines of titles and remarks may come before the numbers.
const MAX_PREAMBLE: usize = 30;

/// This many rows show that a text is a table. A fault further down is then refused by name.
const TELLING_ROWS: usize = 5;

/// The layout is told from this much of the text.
const SAMPLED_BYTES: usize = 100_000;

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// A table that was split into cells.
pub(super) struct Delimited {
    pub grid: Grid,
    pub separator: u8,
    /// A row such as `43,8`, if that could as well be one number as two.
    pub unsure_row: Option<String>,
}

pub(super) fn split(text: &str, mark: Option<DecimalMark>) -> Option<Delimited> {
    let text = &*unbracketed(folded(text));
    let head = &text[..text.floor_char_boundary(SAMPLED_BYTES)];
    let lines = lines(head).filter(|line| !is_blank(line.1));
    let lines = Vec::from_iter(lines.take(SAMPLED_ROWS));
    let is_comment = |at: &usize| is_comment(lines[*at].1);
    let limit = lines.len().min(MAX_PREAMBLE);
    let numbers = (0..limit).find(|at| !is_comment(at) && pieces(lines[*at].1).take(1).any(is_row));
    // The rows that start with a label or a slip come between the heading and the first number.
    let wordy = (0..numbers.unwrap_or(limit.saturating_sub(2))).filter(|at| is_wordy(lines[*at].1));
    let heading = (wordy.clone().rfind(|at| !is_comment(at))).or(wordy.clone().next_back());
    let first = (heading.map_or(0, |at| at + 1)..limit).find(|at| !is_comment(at))?;
    let rows = (first..lines.len()).filter(|at| !is_comment(at));
    let rows = Vec::from_iter(rows.map(|at| lines[at].1));
    let is_prose = |at: usize| is_comment(&at) || !is_code(lines[at].1);
    if !(0..first).all(is_prose) || !are_rows(&rows, heading.is_some()) {
        return None;
    }
    let titles = heading.map_or("", |at| lines[at].1);
    let is_remark = heading.is_some_and(|at| is_comment(&at));
    let titles = match is_remark {
        true => titles.trim_start_matches(['#', '/', ' ']),
        false => titles,
    };
    let is_telling = !is_remark || titles.contains(',');
    let (separator, is_sure) = separator(if is_telling { titles } else { "" }, &rows, mark);
    let mut grid = cells(&text[lines[first].0..], separator, true);
    let row = |line: &str| Vec::from_iter(cells(line, separator, true).row(0).map(String::from));
    grid.titles = row(titles);
    let above = heading.and_then(|at| at.checked_sub(1));
    add_units(
        &mut grid.titles,
        &above.map(|at| row(lines[at].1)).unwrap_or_default(),
    );
    let is_bare = heading.is_none() && pieces(rows[0]).all(is_row);
    if rows.len() > 1 && rows[0].trim_end().ends_with(',') && is_bare {
        // A long list in source code runs on from line to line.
        let is_padding = rows.last().is_some_and(|it| it.trim_end().ends_with(",,"));
        let is_tuple = rows[0].contains([']', ')', '}']) || rows[0].ends_with(",,");
        if !is_padding && !is_tuple && (grid.width() != 2 || rows[0].contains(", ")) {
            grid.make_list();
        }
    }
    drop_footer(&mut grid);
    Some(Delimited {
        grid,
        separator,
        unsure_row: (!is_sure).then(|| rows[rows.len() / 2].trim().into()),
    })
}

/// With full-width digits and marks as ASCII.
fn folded(text: &str) -> Cow<'_, str> {
    let mut folded = String::new();
    let mut rest = text;
    while !rest.is_ascii() {
        let start = rest.bytes().position(|byte| !byte.is_ascii()).unwrap_or(0);
        let length = rest[start..].bytes().position(|byte| byte.is_ascii());
        let (run, after) = rest[start..].split_at(length.unwrap_or(rest.len() - start));
        folded += &rest[..start];
        folded += &folded_lines(run, |c| if c == '’' { '\'' } else { c });
        rest = after;
    }
    match folded.is_empty() {
        true => text.into(),
        false => (folded + rest).into(),
    }
}

/// `[(0, 0), (0.5, 0.8)]` with a line for each innermost bracket, however it was indented.
fn unbracketed(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_plain = |c: char| c.is_ascii_whitespace() || "0123456789+-.,;eEf%[](){}".contains(c);
    let is_opened = text.trim_start().starts_with(['[', '(', '{']);
    let is_negative = || text.split_whitespace().next().is_some_and(is_number);
    if !is_opened || is_negative() || !text.chars().all(is_plain) {
        return text;
    }
    let rows = text.split([']', ')', '}']).map(|row| {
        let row = row.replace(['[', '(', '{', '\n', '\r', '\t'], " ");
        row.trim_matches([' ', ',', ';']).to_string() + "\n"
    });
    rows.collect()
}

/// Each line and where it starts. A break inside a quoted cell ends none.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut start, mut is_quoted, mut previous) = (0, false, '\n');
    let marks = text.char_indices().chain([(text.len(), '\0')]);
    marks.filter_map(move |(at, c)| {
        let may_open = "\n\r\"".contains(previous) || SEPARATORS.contains(&previous);
        is_quoted ^= c == '"' && (is_quoted || may_open);
        previous = c;
        let ends = at == text.len() || matches!(c, '\n' | '\r') && !is_quoted;
        ends.then(|| (start, &text[std::mem::replace(&mut start, at + 1)..at]))
    })
}

fn is_blank(line: &str) -> bool {
    line.trim_start_matches('"').starts_with("sep=") || !line.contains(char::is_alphanumeric)
}

/// `#N/A` and a column that is titled `#` start none.
fn is_comment(line: &str) -> bool {
    let first = line.split(SEPARATORS).next().unwrap_or_default().trim();
    let is_cell = is_gap(first) || first.bytes().all(|byte| byte == b'#');
    first.starts_with("//") || first.starts_with('#') && !is_cell
}

/// The cells of a line that are not blank, whatever its separator is.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split(SEPARATORS).map(unwrapped);
    pieces.filter(|piece| !piece.is_empty())
}

/// Whether it is one number, or several with spaces between them.
fn is_row(piece: &str) -> bool {
    let mut words = piece.split_whitespace().map(unwrapped);
    is_number(piece)
        || words.next().is_some_and(is_number)
            && words.all(|word| word.is_empty() || is_number(word) || is_gap(word))
}

fn is_wordy(line: &str) -> bool {
    let line = line
        .strip_prefix('#')
        .filter(|_| is_comment(line))
        .unwrap_or(line);
    !pieces(line).any(is_row) && !pieces(line).all(is_gap)
}

fn is_code(line: &str) -> bool {
    let count = |marks: &[char]| line.matches(marks).count();
    line.contains(['{', '}'])
        || line.contains(" =")
        || line.trim_end().ends_with(['=', '('])
        || count(&['(', '[']) != count(&[')', ']'])
}

/// Among several rows, one may have a label, a remark or a slip.
fn are_rows(rows: &[&str], has_heading: bool) -> bool {
    let is_numeric = |row: &&str| pieces(row).all(|it| is_row(it) || is_gap(it));
    let is_labelled = |row: &&str| {
        let label = pieces(row).next().unwrap_or_default();
        let has_setting =
            label.contains('=') || label.contains(':') && !label.starts_with(char::is_numeric);
        pieces(row).any(is_row) && (is_row(label) || !has_setting && !is_code(row))
    };
    let is_long = |row: &&str| pieces(row).count() > 3;
    let has_labels = rows.len() > 2 || rows.len() == 2 && (has_heading || rows.iter().all(is_long));
    let is_footer =
        |at: usize| at > 2 && rows[at..].iter().all(|row| is_wordy(row) && !is_code(row));
    let mut telling = rows.iter().take(TELLING_ROWS).enumerate();
    rows.iter().any(|row| pieces(row).any(is_row))
        && telling
            .all(|(at, row)| is_numeric(row) || has_labels && is_labelled(row) || is_footer(at))
}

/// What is between cells, and whether that is sure. With one number in a row it is a tab.
fn separator(heading: &str, rows: &[&str], mark: Option<DecimalMark>) -> (u8, bool) {
    // Its rows may be blank but for their first cells.
    let is_kept = |mark: &char| {
        heading.trim().trim_end_matches(';').contains(*mark)
            && rows.iter().all(|it| it.contains(*mark))
    };
    if let Some(mark) = ['\t', ';'].into_iter().find(is_kept) {
        return (mark as u8, true);
    }
    let rows = rows.iter().filter(|row| !is_wordy(row));
    let rows = Vec::from_iter(rows.map(|row| row.trim_matches([' ', ',', ';'])));
    let unquoted = |row: &&str| row.split('"').step_by(2).collect::<String>();
    let bare = Vec::from_iter(rows.iter().map(unquoted));
    let any = |mark: char| bare.iter().any(|row| row.contains(mark));
    let most = |mark: char| 2 * bare.iter().filter(|it| it.contains(mark)).count() > rows.len();
    if let Some(mark) = ['\t', ';', '|'].into_iter().find(|mark| most(*mark)) {
        return (mark as u8, true);
    }
    let is_single = |row: &&str| is_number(unwrapped(row)) || is_gap(row);
    let are_single = rows.iter().all(is_single) && rows.len() > 1;
    let titled = heading
        .trim_end_matches(',')
        .replace(", ", " ")
        .contains(',');
    let has_labels = rows
        .iter()
        .any(|row| !pieces(row).all(|it| is_row(it) || is_gap(it)));
    let has_quoted = rows
        .iter()
        .any(|row| row.contains("\",") || row.contains(",\""));
    if any(',') && (titled || has_labels || has_quoted) {
        return (b',', true);
    } else if are_single && !bare.iter().all(|row| row.contains([',', ' '])) {
        return (b'\t', true);
    } else if !are_single || any(' ') || any('.') {
        let are_decimals = !any('.') && any(' ') && mark != Some(DecimalMark::Point);
        return (
            if any(',') && !are_decimals {
                b','
            } else {
                b' '
            },
            true,
        );
    }
    // `0,0` over `5,40` are times and values, but `0,25` over `0,5` are decimals.
    let first = |row: &&str| row.split(',').next()?.parse().ok();
    let firsts: Vec<f64> = rows.iter().map_while(first).collect();
    let rise = firsts.len() == rows.len() && firsts.is_sorted_by(|a, b| a < b);
    let (is_even, is_one_title) = (
        is_even(&firsts),
        !heading.is_empty() && !heading.contains(','),
    );
    match mark {
        Some(DecimalMark::Point) => (b',', true),
        Some(DecimalMark::Comma) => (b'\t', true),
        None if !rise => (b'\t', true),
        None if is_one_title => (b'\t', !is_even),
        None => (b',', is_even || !heading.is_empty()),
    }
}

/// The rows that are neither blank nor comments, without blank cells at their ends.
fn cells(text: &str, separator: u8, has_quotes: bool) -> Grid {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .quoting(has_quotes)
        .build();
    let (mut input, mut output) = (text.as_bytes(), vec![0; text.len() + 1]);
    let (mut cells, mut rows) = (Vec::<Range<u32>>::new(), Vec::new());
    let (mut start, mut end, mut first, mut filled) = (0, 0, 0, 0);
    loop {
        let (result, read, written) = reader.read_field(input, &mut output[end..]);
        (input, end) = (&input[read..], end + written);
        let record_end = match result {
            ReadFieldResult::InputEmpty => continue,
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::OutputFull | ReadFieldResult::End => break,
        };
        let is_blank = output[start..end]
            .iter()
            .all(|byte| b" \t,;[]{}".contains(byte));
        if !is_blank || separator != b' ' {
            cells.push(start as u32..end as u32);
        }
        filled = if is_blank { filled } else { cells.len() };
        if record_end {
            cells.truncate(filled);
            rows.extend((filled > first).then_some(first as u32..filled as u32));
            first = filled;
        }
        start = end;
    }
    output.truncate(end);
    let last = cells.last().map_or(0, |cell| cell.start as usize);
    if has_quotes && output[last..].contains(&b'\n') && !text.trim_end().ends_with('"') {
        // A quote that is never closed would swallow the rows after it.
        return self::cells(text, separator, false);
    }
    // Only ASCII marks were taken out.
    let text = String::from_utf8(output).unwrap_or_default();
    rows.retain(|row| {
        let [first, last] = [row.start, row.end - 1].map(|at| &cells[at as usize]);
        let [start, end] = [first.start, first.end].map(|at| at as usize);
        let whole = &text[start..last.end as usize];
        let is_dash = row.len() == 1 && (whole.trim() == "-" || whole.starts_with("####"));
        let opening = &text[start..end];
        let is_remark = || is_comment(opening) || separator == b' ' && opening == "#";
        matches!(whole.as_bytes(), [b'0'..=b'9', ..])
            || is_dash
            || !(is_blank(whole) || is_remark())
    });
    Grid {
        titles: Vec::new(),
        text,
        cells,
        rows,
    }
}

/// Where the heading is a row of units, the titles are in the row `above` it.
fn add_units(titles: &mut Vec<String>, above: &[String]) {
    let is_time = |title: &String| Title::new(title).rank().is_some();
    let is_unit = |unit: &String| Title::new(unit).unit().is_some() && unit.chars().count() < 9;
    let has_unit = above
        .iter()
        .zip(&*titles)
        .any(|(title, unit)| is_time(title) && is_unit(unit));
    if above.len() > 1 && above.len() >= titles.len() && has_unit {
        let titled = |(column, title): (usize, &String)| match titles.get(column) {
            Some(unit) if !unit.trim_matches('-').is_empty() => {
                format!("{title} ({})", unit.trim_matches(['(', ')']))
            }
            _ => title.clone(),
        };
        *titles = above.iter().enumerate().map(titled).collect();
    }
}

/// Takes away totals, and remarks under the table.
fn drop_footer(grid: &mut Grid) {
    let is_wide = grid.row(0).filter(|cell| !cell.is_empty()).count() > 1;
    while grid.rows.len() > 2 {
        let mut filled = grid
            .row(grid.rows.len() - 1)
            .filter(|cell| !cell.is_empty());
        let label = filled.next().unwrap_or_default();
        let is_remark = !is_number(label)
            && !is_gap(label)
            && !label.starts_with(['#', '-'])
            && (is_wide || label.contains(' ') && label.starts_with(char::is_alphabetic))
            && !filled.any(|cell| is_number(cell) || is_gap(cell));
        if !is_remark && !Title::new(label).is_total() {
            return;
        }
        drop(filled);
        grid.rows.pop();
    }
}
