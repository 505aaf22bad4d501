//! Design tokens: the Design Tokens Community Group's format, with or without the `$` before its
//! keys. A list of curves and a set are both made from what [`search`] finds.

mod lists;
mod search;
mod values;

pub(super) use lists::read;
use percent_encoding::percent_decode_str;
use search::{Token, search};
use serde_json::Value;

use super::listing::{Listing, MAX_FILE_CURVES};
use crate::error::{Error, ErrorKind};
use crate::import::Reading;
use crate::motion::set::{Animation, MAX_NAME_CHARS, MAX_RESTORED_ROWS, MAX_ROWS, Row, Set};

const TITLE: &str = "Design tokens";

/// Our key under `$extensions`.
const VENDOR: &str = "kankyu";

/// The version of what is under that key.
const VERSION: u32 = 1;

/// What a set's own export adds to the file, or to one of its groups.
fn extension(node: &Value) -> &Value {
    &node["$extensions"][VENDOR]
}

/// Whether some JSON has a set's own extension, which is told without parsing all of it.
pub(super) fn is_backup(json: &str) -> bool {
    let key = format!("\"{VENDOR}\"");
    json.split("\"$extensions\"").skip(1).any(|after| {
        let after = after.trim_start_matches(|c: char| c.is_whitespace() || ":{".contains(c));
        after.starts_with(&key)
    })
}

/// Token tools take braces in any string for a reference, so a name has those percent-encoded.
fn own_name(extension: &Value) -> Option<String> {
    let name = percent_decode_str(extension["name"].as_str()?);
    Some(name.decode_utf8_lossy().into())
}

pub(super) fn list(root: &Value, listing: &mut Listing) {
    for token in search(root, 2 * MAX_FILE_CURVES) {
        let reading = match token.animation {
            Ok(Animation::Motion(motion)) => Ok(Reading::of_motion(TITLE, motion)),
            Ok(_) => continue,
            Err(error) => Err(error),
        };
        let timed = |mut reading: Reading| {
            for (name, seconds) in [("duration", reading.seconds), ("delay", reading.delay)] {
                if let Some(seconds) = seconds {
                    reading = reading.with(name, &format!("{seconds} s"));
                }
            }
            reading
        };
        listing.add(&token.path, reading.map(timed));
    }
}

pub(super) fn set(root: &Value) -> Result<Set, Error> {
    let own = extension(root);
    if own.is_null() {
        let rows = rows(search(root, MAX_ROWS))?;
        return match rows.is_empty() {
            true => Err(Error::new(ErrorKind::NoTokens)),
            false => Set::new("", rows),
        };
    }
    if own["version"] != VERSION {
        let given = own["version"].to_string().replace('"', "");
        return Err(Error::new(ErrorKind::UnknownVersion { given }));
    }
    Set::restored(
        &own_name(own).unwrap_or_default(),
        rows(search(root, MAX_RESTORED_ROWS))?,
    )
}

fn rows(tokens: Vec<Token>) -> Result<Vec<Row>, Error> {
    let row = |token: Token| {
        let name = own_name(token.extension).unwrap_or_else(|| path_as_name(&token.path));
        let animation = match token.animation {
            Ok(Animation::Motion(motion)) => motion.into(),
            Ok(other) => other,
            Err(cause) => {
                let token = token.path.join(".");
                return Err(Error::new(ErrorKind::BadToken { token, cause }));
            }
        };
        Ok(Row { name, animation })
    };
    tokens.into_iter().map(row).collect()
}

/// The path as words, or as much of its end as a name can hold.
fn path_as_name(path: &[&str]) -> String {
    let words = path.iter().rev().filter(|name| !name.is_empty());
    let backwards = words.flat_map(|name| name.chars().rev().chain([' ']));
    let end: String = backwards.take(MAX_NAME_CHARS).collect();
    end.trim().chars().rev().collect()
}
