//! The types and values of a file's tokens, through their references.

use kankyu::Curve;
use kankyu::input::rounded;
use serde_json::Value;

use crate::set::Error;
use crate::set::text::time;

/// A longer run of references is taken for a circle.
const MAX_HOPS: usize = 16;

/// A longer reference leads nowhere. With this, reading takes linear time.
const MAX_REFERENCE_BYTES: usize = 1000;

/// The whole file.
#[derive(Clone, Copy)]
pub(super) struct File<'a>(pub &'a Value);

/// `{group.token}`, or the JSON Pointer of a `$ref`.
fn reference(value: &Value) -> Option<&str> {
    match value {
        Value::String(text) if text.starts_with('{') && text.ends_with('}') => Some(text),
        _ => value["$ref"].as_str(),
    }
}

/// The value of a token. A group has none.
pub(super) fn value_of(node: &Value) -> Option<&Value> {
    node.get("$value").or(node.get("$ref").and(Some(node)))
}

/// A value that does not suit its type. The caller knows the token's path.
fn malformed() -> Error {
    Error::BadToken {
        token: String::new(),
        cause: None,
    }
}

impl<'a> File<'a> {
    /// What a reference leads to, and the last `$type` on the way there.
    fn target(self, reference: &str) -> Option<(&'a Value, Option<&'a str>)> {
        if reference.len() > MAX_REFERENCE_BYTES {
            return None;
        }
        let pointer = reference.strip_prefix('#');
        let (mut node, mut kind) = (self.0, self.0["$type"].as_str());
        for name in match pointer {
            Some(pointer) => pointer.trim_start_matches('/').split('/'),
            None => reference.trim_matches(['{', '}']).split('.'),
        } {
            node = &node[name];
            kind = node["$type"].as_str().or(kind);
        }
        let value = match pointer {
            Some(pointer) => self
                .0
                .pointer(pointer)
                .map(|node| value_of(node).unwrap_or(node)),
            None => value_of(node),
        };
        Some((value?, kind))
    }

    /// The value at the end of any references, and the first type that they lead to.
    fn resolved(self, start: &'a Value) -> Result<(&'a Value, Option<&'a str>), &'a str> {
        let (mut value, mut kind, mut hops) = (start, None, 0);
        while let Some(reference) = reference(value) {
            let target = self.target(reference).filter(|_| hops < MAX_HOPS);
            let (next, next_kind) = target.ok_or(reference)?;
            (value, kind, hops) = (next, kind.or(next_kind), hops + 1);
        }
        Ok((value, kind))
    }

    pub fn plain(self, value: &'a Value) -> Result<&'a Value, Error> {
        let broken = |given: &str| Error::BrokenReference {
            given: given.into(),
        };
        self.resolved(value).map(|found| found.0).map_err(broken)
    }

    /// A token's own type, or else that of what it refers to, or else its `group`'s.
    pub fn kind(self, token: &'a Value, group: Option<&'a str>) -> Option<&'a str> {
        let referred = || self.resolved(value_of(token)?).ok()?.1;
        token["$type"].as_str().or_else(referred).or(group)
    }

    fn number(self, value: &'a Value) -> Result<f64, Error> {
        self.plain(value)?.as_f64().ok_or_else(malformed)
    }

    /// Four numbers or, as many files have it, a CSS easing.
    pub fn easing(self, value: &'a Value) -> Result<Curve, Error> {
        match self.plain(value)? {
            Value::String(text) => Ok(text.parse()?),
            Value::Array(handles) if handles.len() == 4 => {
                let mut numbers = Vec::new();
                for handle in handles {
                    // Reading JSON may change the last digit of a float.
                    numbers.push(rounded(self.number(handle)?, 15).to_string());
                }
                Ok(format!("cubic-bezier({})", numbers.join(", ")).parse()?)
            }
            _ => Err(malformed()),
        }
    }

    /// The seconds, from 0 to `most`, of `{"value": 200, "unit": "ms"}` or of the earlier drafts'
    /// `"200ms"`. A bare number could be in either unit, and is refused.
    pub fn seconds(self, value: &'a Value, what: &str, most: f64) -> Result<f64, Error> {
        let text = match self.plain(value)? {
            Value::String(text) => text.clone(),
            parts => {
                let unit = self.plain(&parts["unit"])?.as_str().ok_or_else(malformed)?;
                format!("{}{unit}", rounded(self.number(&parts["value"])?, 15))
            }
        };
        if !text.trim_end().ends_with(['s', 'S']) {
            return Err(malformed());
        }
        Ok(time(&text, what, 0.0, most)?)
    }
}
