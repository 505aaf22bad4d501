//! `name(key=value, key=value)`: the form of a curve's, a follower's and a recipe's text.

use crate::error::{Error, ErrorKind};

const SEPARATORS: [char; 3] = [' ', ',', ';'];

/// More than any curve, follower or recipe has.
const MAX_PAIRS: usize = 16;

/// The name, and what is between the parentheses if there are any. `given` is for the refusal.
pub(crate) fn split<'a>(text: &'a str, given: &str) -> Result<(&'a str, Option<&'a str>), Error> {
    let Some((name, rest)) = text.split_once('(') else {
        return Ok((text, None));
    };
    let arguments = rest.strip_suffix(')').ok_or_else(|| unclosed(given))?;
    Ok((name, Some(arguments.trim())))
}

fn unclosed(given: &str) -> Error {
    let given = given.trim().into();
    Error::new(ErrorKind::Unclosed { given })
}

/// Whether two keys are the same but for letter case and the marks between their words.
pub(crate) fn is_same_key(a: &str, b: &str) -> bool {
    let letters = |key: &str| key.replace(['-', '_', ' '], "").to_ascii_lowercase();
    letters(a) == letters(b)
}

/// Splits `key=value, key: value`. A separator ends a value only if another key follows it, so a
/// value may have a decimal comma, an engine's prefix, or a call of its own.
pub(crate) fn pairs(arguments: &str) -> Result<Vec<(&str, &str)>, Error> {
    let mut pairs: Vec<(&str, &str)> = Vec::new();
    for piece in pieces(arguments)? {
        let Some((key, value)) = piece.split_once(['=', ':']) else {
            let given = piece.into();
            return Err(Error::new(ErrorKind::NotNameAndValue { given }));
        };
        let key = key.trim();
        if pairs.iter().any(|pair| is_same_key(pair.0, key)) {
            return Err(Error::new(ErrorKind::GivenTwice { name: key.into() }));
        }
        if pairs.len() == MAX_PAIRS {
            return Err(Error::new(ErrorKind::TooManyParameters { max: MAX_PAIRS }));
        }
        pairs.push((key, value.trim_matches(SEPARATORS)));
    }
    Ok(pairs)
}

/// The text of each pair. One ends at the last comma or semicolon before the next key, or failing
/// that at the last space.
fn pieces(arguments: &str) -> Result<Vec<&str>, Error> {
    let bytes = arguments.as_bytes();
    let (mut starts, mut depth) = (vec![0], 0_usize);
    let (mut is_in_value, mut has_value) = (false, false);
    let (mut comma, mut space) = (None, None);
    for (at, byte) in bytes.iter().enumerate() {
        let next = bytes.get(at + 1).copied().unwrap_or(b' ');
        match byte {
            b'(' => depth += 1,
            b')' => depth = depth.checked_sub(1).ok_or_else(|| unclosed(arguments))?,
            _ if depth > 0 => {}
            b'=' | b':' => {
                let end = comma.or(space).filter(|_| is_in_value);
                starts.extend(end);
                (is_in_value, has_value, comma, space) = (true, false, None, None);
            }
            b',' if next.is_ascii_digit() => {}
            b',' | b';' => comma = Some(at),
            b' ' if has_value && next.is_ascii_alphabetic() => space = Some(at),
            b' ' => {}
            _ => has_value = true,
        }
    }
    if depth > 0 {
        return Err(unclosed(arguments));
    }
    starts.push(arguments.len());
    let pieces = starts.windows(2).map(|ends| &arguments[ends[0]..ends[1]]);
    let pieces = pieces.map(|piece| piece.trim_matches(SEPARATORS));
    Ok(pieces.filter(|piece| !piece.is_empty()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_keeps_its_own_commas_colons_and_spaces() {
        for (text, expected) in [
            ("a=1,5, b=2", [("a", "1,5"), ("b", "2")]),
            ("a = 1,5 b : 2;", [("a", "1,5"), ("b", "2")]),
            ("a=1, exact ends=true", [("a", "1"), ("exact ends", "true")]),
            ("a=back out,b=0.5 s", [("a", "back out"), ("b", "0.5 s")]),
            (
                "a= gsap:none, b=f(c=1, d=2)",
                [("a", "gsap:none"), ("b", "f(c=1, d=2)")],
            ),
        ] {
            assert_eq!(pairs(text).unwrap(), expected, "{text}");
        }
    }
}
