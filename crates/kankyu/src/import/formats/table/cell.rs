//! One cell of a table, as a spreadsheet shows it.

use super::choice::{DecimalMark, TimeUnit};

/// What programs write in place of a number. Spreadsheets' errors start with `#`.
const GAPS: [&str; 9] = [
    "n/a", "#n/a", "#n/d", "#n/b", "#nv", "na", "nan", "null", "none",
];

/// What may follow a number, each with its unit of time and how many of it make 1.
const SUFFIXES: [(&str, Option<TimeUnit>, f64); 9] = [
    ("ms", Some(TimeUnit::Milliseconds), 1.0),
    ("sec", Some(TimeUnit::Seconds), 1.0),
    ("s", Some(TimeUnit::Seconds), 1.0),
    ("秒", Some(TimeUnit::Seconds), 1.0),
    ("%", None, 100.0),
    ("f", None, 1.0),
    ("px", None, 1.0),
    ("deg", None, 1.0),
    ("°", None, 1.0),
];

/// Without the spaces, quotes and brackets around it. A pair of parentheses stays, as a minus sign.
pub(super) fn unwrapped(cell: &str) -> &str {
    if let [b'0'..=b'9'] | [b'-'..=b'9', .., b'0'..=b'9'] = cell.as_bytes() {
        return cell;
    }
    let is_wrapping = |c: char| c.is_whitespace() || "\"'“”[]{},;".contains(c);
    let cell = cell.trim_start_matches(is_wrapping);
    // `height [mm]` keeps its bracket.
    let has_unit = cell.contains('[');
    let cell = cell.trim_end_matches(|c| is_wrapping(c) && !(has_unit && c == ']'));
    match cell.contains('(') && cell.contains(')') {
        true => cell,
        false => cell.trim_matches(['(', ')']),
    }
}

/// Whether it stands for a number that is missing, as `#DIV/0!` does.
pub(super) fn is_gap(cell: &str) -> bool {
    let is_error = cell.starts_with('#') && cell.ends_with(['!', '?']) && !cell.contains(' ');
    is_error || cell.starts_with("Err:") || GAPS.iter().any(|it| it.eq_ignore_ascii_case(cell))
}

pub(super) fn is_number(cell: &str) -> bool {
    let marks = [DecimalMark::Point, DecimalMark::Comma];
    marks.iter().any(|mark| quantity(cell, *mark).is_some())
}

/// Its number, in `unit` if it names a unit of time.
pub(super) fn number(cell: &str, mark: DecimalMark, unit: Option<TimeUnit>) -> Option<f64> {
    let (number, own) = quantity(cell, mark)?;
    let per_second = unit.map_or(1.0, TimeUnit::per_second);
    Some(own.map_or(number, |own| number * (per_second / own.per_second())))
}

/// Its finite number, and the unit of time that it names.
pub(super) fn quantity(cell: &str, mark: DecimalMark) -> Option<(f64, Option<TimeUnit>)> {
    // A file has a million cells, nearly all of them as plain as this.
    if let (DecimalMark::Point, Ok(number)) = (mark, cell.parse::<f64>()) {
        return number.is_finite().then_some((number + 0.0, None));
    }
    let (cell, sign) = match cell.strip_prefix('(').and_then(|it| it.strip_suffix(')')) {
        Some(inner) => (inner, -1.0),
        None => (cell, 1.0),
    };
    let (mut digits, mut unit, mut count) = (cell, None, 1.0);
    if !matches!(cell.as_bytes(), [.., b'0'..=b'9' | b'.']) {
        let suffix;
        (suffix, unit, count) = *SUFFIXES.iter().find(|it| cell.ends_with(it.0))?;
        digits = cell[..cell.len() - suffix.len()].trim_end();
    }
    let number = match decimal(digits, mark) {
        Some(number) => number,
        None => {
            unit = Some(TimeUnit::Seconds);
            clock(digits, mark)?
        }
    };
    (number.is_finite()).then_some((sign * number / count + 0.0, unit))
}

/// The seconds of `1:02.5` or `00:01:02.5`.
fn clock(text: &str, mark: DecimalMark) -> Option<f64> {
    let (larger, seconds) = text.rsplit_once(':')?;
    let (hours, minutes) = larger.split_once(':').unwrap_or(("0", larger));
    let [hours, minutes] = [hours, minutes].map(|it| it.parse::<u16>().ok().map(f64::from));
    let seconds = decimal(seconds, mark).filter(|_| seconds.starts_with(char::is_numeric));
    Some(hours? * 3600.0 + minutes? * 60.0 + seconds?)
}

/// Any other mark than the decimal one groups thousands, if it stands where that can be so.
fn decimal(text: &str, mark: DecimalMark) -> Option<f64> {
    let mut plain = [0; 64];
    let (bytes, mut length, mut is_whole) = (text.as_bytes(), 0, true);
    for (at, &byte) in bytes.iter().enumerate() {
        let is_mark = matches!(byte, b'.' | b',' | b' ' | b'\'');
        if is_mark && is_whole && byte != mark.byte() && may_group(bytes, at) {
            continue;
        }
        is_whole &= !is_mark;
        *plain.get_mut(length)? = if byte == b',' { b'.' } else { byte };
        length += 1;
    }
    str::from_utf8(&plain[..length]).ok()?.parse().ok()
}

/// Whether one to three digits come before this mark, and just three after it.
fn may_group(bytes: &[u8], at: usize) -> bool {
    let is_digit = |byte: &&u8| byte.is_ascii_digit();
    let before = bytes[..at].iter().rev().take_while(is_digit).count();
    let after = bytes[at + 1..].iter().take_while(is_digit).count();
    let is_first = at == before || matches!(bytes[at - before - 1], b'-' | b'+' | b'(');
    let has_exponent = matches!(bytes.get(at + 1 + after), Some(b'e' | b'E'));
    let is_led = if is_first {
        (1..=3).contains(&before) && bytes[at - before] != b'0'
    } else {
        before == 3
    };
    is_led && after == 3 && !has_exponent
}

/// What a number shows of the decimal mark.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Clue {
    Is(DecimalMark),
    /// It has this mark, as `1.250` has, for decimals or for thousands.
    MayBe(DecimalMark),
}

pub(super) fn clue(cell: &str) -> Option<Clue> {
    let (bytes, mut last, mut previous) = (cell.as_bytes(), None, None);
    for (at, byte) in bytes.iter().enumerate() {
        if let b'.' | b',' = byte {
            (previous, last) = (last, Some(at));
        }
    }
    let at = last?;
    let (mark, other) = match bytes[at] {
        b'.' => (DecimalMark::Point, DecimalMark::Comma),
        _ => (DecimalMark::Comma, DecimalMark::Point),
    };
    Some(match previous {
        Some(previous) if bytes[previous] == bytes[at] => Clue::Is(other),
        None if may_group(bytes, at) => Clue::MayBe(mark),
        _ => Clue::Is(mark),
    })
}
