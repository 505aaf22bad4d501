//! A set as the lines of a comment, by which an exported source file is imported again.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Set;
use crate::error::{Error, ErrorKind};

/// Starts each line.
const MARK: &str = "kankyu: ";

const VERSION: &str = "1";

/// With its mark and a comment's, a line fits in 80 columns.
const LINE_BYTES: usize = 64;

/// What is left cannot end or continue a comment in any language.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b' ')
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b',')
    .remove(b'~')
    .remove(b'(')
    .remove(b')')
    .remove(b'=')
    .remove(b':')
    .remove(b'|');

fn pair(key: &str, value: &str) -> String {
    let value = utf8_percent_encode(value, ESCAPED).to_string();
    format!("&{key}={}", value.replace(' ', "+"))
}

impl Set {
    /// The whole set in short lines of ASCII that are safe in any comment. Joined without their
    /// marks, they are a query string. [`read_set`](crate::input::read_set) finds them in a file.
    pub fn comment_lines(&self) -> Vec<String> {
        let head = format!("v={VERSION}&rows={}", self.rows.len()) + &pair("set", &self.name);
        let rows = self.rows.iter().map(|row| pair("motion", &row.to_string()));
        let mut lines = Vec::new();
        for text in [head].into_iter().chain(rows) {
            let pieces = text
                .as_bytes()
                .chunks(LINE_BYTES)
                .map(String::from_utf8_lossy);
            lines.extend(pieces.map(|piece| format!("{MARK}{piece}")));
        }
        lines
    }
}

/// What follows the mark, on each line that has nothing but a comment's signs before it.
fn marked(file: &str) -> impl Iterator<Item = &str> {
    let is_sign = |c: char| c.is_whitespace() || "/*#-!\u{feff}".contains(c);
    file.split(['\n', '\r']).filter_map(move |line| {
        let text = line.trim_start_matches(is_sign).strip_prefix(MARK)?;
        text.split_whitespace().next()
    })
}

pub(crate) fn is_in(file: &str) -> bool {
    let opens = |line: &str| line.starts_with("v=") || line.starts_with("&motion=");
    file.contains(MARK) && marked(file).any(opens)
}

pub(crate) fn read(file: &str) -> Result<Set, Error> {
    let query: String = marked(file).collect();
    let pairs = Vec::from_iter(form_urlencoded::parse(query.as_bytes()));
    let all = |key: &'static str| pairs.iter().filter(move |it| it.0 == key).map(|it| &*it.1);
    if let Some(given) = all("v").find(|version| *version != VERSION) {
        let given = given.into();
        return Err(Error::new(ErrorKind::UnknownVersion { given }));
    }
    if all("rows").next() != Some(&all("motion").count().to_string()) {
        return Err(Error::new(ErrorKind::DamagedComment));
    }
    let rows = all("motion").map(str::parse).collect::<Result<_, _>>()?;
    Set::restored(all("set").next().unwrap_or_default(), rows)
}
