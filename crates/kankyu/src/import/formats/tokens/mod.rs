//! Design tokens: the Design Tokens Community Group's format, with or without the `$` before its
//! keys. A list of curves and a set are both made from what [`search`] finds.

mod lists;
mod search;
mod values;

pub(super) use lists::read;
use percent_encoding::percent_decode_str;
use search::search;

use super::listing::{Listing, MAX_FILE_CURVES};
use super::value::Value;
use crate::error::{Error, ErrorKind, not_read};
use crate::import::{Reading, Subject};
use crate::motion::set::{Animation, MAX_NAME_CHARS, MAX_RESTORED_ROWS, MAX_ROWS, Row, Set};

const TITLE: &str = "Design tokens";

/// Our key under `$extensions`.
const VENDOR: &str = "kankyu";

/// The version of what is under that key.
const VERSION: f64 = 1.0;

/// What a set's own export adds to the file, or to one of its groups.
fn extension<'a>(node: &'a Value<'a>) -> &'a Value<'a> {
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
            Ok(Animation::Follower(it)) => Ok(Reading::of(TITLE, Subject::Follower(it))),
            Ok(other) => Err(not_read(&other.to_string())),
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

/// The set of the tokens that can be read, and why each of the others cannot.
pub(super) fn set(root: &Value) -> Result<(Set, Vec<Error>), Error> {
    let own = extension(root);
    if !own.is_null() && own["version"].number() != Some(VERSION) {
        let given = own["version"].to_string();
        return Err(Error::new(ErrorKind::UnknownVersion { given }));
    }
    let max = if own.is_null() {
        MAX_ROWS
    } else {
        MAX_RESTORED_ROWS
    };
    let (mut rows, mut refusals) = (Vec::new(), Vec::new());
    for token in search(root, max) {
        let name = own_name(token.extension).unwrap_or_else(|| path_as_name(&token.path));
        match token.animation {
            Ok(Animation::Motion(motion)) => rows.push(Row {
                name,
                animation: motion.into(),
            }),
            Ok(animation) => rows.push(Row { name, animation }),
            Err(cause) => {
                let token = token.path.join(".");
                refusals.push(Error::new(ErrorKind::BadToken { token, cause }));
            }
        }
    }
    let set = match (&rows[..], &refusals[..]) {
        ([], [first, ..]) => return Err(first.clone()),
        // The search has stopped, so there may be more.
        _ if rows.len() + refusals.len() > max => {
            return Err(Error::new(ErrorKind::TooManyRows { max }));
        }
        _ if !own.is_null() => Set::restored(&own_name(own).unwrap_or_default(), rows)?,
        ([], _) => return Err(Error::new(ErrorKind::NoTokens)),
        _ => Set::new("", rows)?,
    };
    Ok((set, refusals))
}

/// The path as words, or as much of its end as a name can hold.
fn path_as_name(path: &[&str]) -> String {
    let words = path.iter().rev().filter(|name| !name.is_empty());
    let backwards = words.flat_map(|name| name.chars().rev().chain([' ']));
    let end: String = backwards.take(MAX_NAME_CHARS).collect();
    end.trim().chars().rev().collect()
}
