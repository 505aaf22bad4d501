//! How long the name, number or type arguments are that some text starts with.

use crate::number::is_wordy;

/// Suffixes that give a number's type, and no unit.
const TYPES: [&str; 11] = [
    "f", "d", "l", "u", "f32", "f64", "u32", "u64", "i32", "i64", "usize",
];

fn in_name(c: char) -> bool {
    is_wordy(c) || c == '_'
}

/// A name may have CSS's hyphens, and start as a variable of CSS, Sass or Less does.
pub(super) fn name_length(text: &str) -> usize {
    let start = match text.as_bytes() {
        [b'-', b'-', ..] => 2,
        [b'-' | b'$' | b'@', ..] => 1,
        _ => 0,
    };
    let is_digit = matches!(text.as_bytes()[start..], [b'0'..=b'9', ..]);
    if is_digit || letter_length(text, start) == 0 {
        return usize::from(matches!(text.as_bytes(), [b'$', ..]));
    }
    let (bytes, mut end) = (text.as_bytes(), start);
    loop {
        while end < bytes.len() && bytes[end].is_ascii_alphabetic() {
            end += 1;
        }
        let hyphen = usize::from(matches!(text.as_bytes()[end..], [b'-', ..]));
        match letter_length(text, end + hyphen) {
            0 => return end,
            length => end += hyphen + length,
        }
    }
}

/// The length of the character at `at` if a name may have it, or else 0.
fn letter_length(text: &str, at: usize) -> usize {
    match text.as_bytes()[at..] {
        [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_', ..] => 1,
        [] | [..0x80, ..] => 0,
        _ => (text[at..].chars().next().filter(|c| in_name(*c))).map_or(0, char::len_utf8),
    }
}

/// The number that `text` starts with, its unit, and the length of both.
pub(super) fn number(text: &str) -> Option<(f64, &str, usize)> {
    if !matches!(text.as_bytes(), [b'0'..=b'9' | b'-' | b'+' | b'.', ..]) {
        return None;
    }
    let digit_at = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let after_digits = |from: usize| {
        let digits = text[from..].bytes();
        from + digits
            .take_while(|b| matches!(b, b'0'..=b'9' | b'_'))
            .count()
    };
    let sign = usize::from(text.starts_with(['-', '+']));
    if !(digit_at(sign) || text[sign..].starts_with('.') && digit_at(sign + 1)) {
        return None;
    }
    let mut end = after_digits(sign);
    if text[end..].starts_with('.') && !text[end + 1..].starts_with('.') {
        end = after_digits(end + 1);
    }
    if text[end..].starts_with(['e', 'E']) {
        let exponent = end + 1 + usize::from(text[end + 1..].starts_with(['-', '+']));
        if digit_at(exponent) {
            end = after_digits(exponent);
        }
    }
    let digits = &text[..end];
    let value: f64 = (digits.parse().or_else(|_| digits.replace('_', "").parse())).ok()?;
    let suffix = &text[end..];
    let suffix = &suffix[..suffix
        .find(|c| !in_name(c) && c != '%')
        .unwrap_or(suffix.len())];
    let is_type = TYPES.iter().any(|name| name.eq_ignore_ascii_case(suffix));
    let unit = if is_type { "" } else { suffix };
    Some((value + 0.0, unit, end + suffix.len()))
}

/// The number and unit that are all of `text`.
pub(super) fn whole_number(text: &str) -> Option<(f64, &str)> {
    let (value, unit, length) = number(text)?;
    (length == text.len()).then_some((value, unit))
}

/// The length of `<Float>` in `tween<Float>(…)`, or 0.
pub(super) fn type_arguments_length(text: &str) -> usize {
    let start = match text.as_bytes() {
        [b':', b':', b'<', ..] => 3,
        [b'<', ..] => 1,
        _ => return 0,
    };
    let is_type = |byte: &u8| byte.is_ascii_alphanumeric() || b"_<>,.?: ".contains(byte);
    let inside = &text[start..];
    let near = &inside[..inside.bytes().take(60).take_while(is_type).count()];
    let mut closers = near.match_indices('>').map(|(at, _)| start + at + 1);
    let end = closers.find(|&end| text[end..].starts_with(['(', '.', ':']));
    end.unwrap_or(0)
}
