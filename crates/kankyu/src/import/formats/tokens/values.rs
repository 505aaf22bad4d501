//! The types and values of a file's tokens, through their references.

use super::TITLE;
use crate::curve::Curve;
use crate::curve::families::bezier::BEZIER;
use crate::error::{Error, ErrorKind};
use crate::import::formats::data::needed;
use crate::import::formats::value::Value;
use crate::number::{number_within, rounded};
use kankyu_ease::Direction;

/// A longer run of references is taken for a circle.
const MAX_HOPS: usize = 16;

/// A longer reference leads nowhere. With this, reading takes linear time.
const MAX_REFERENCE_BYTES: usize = 1000;

/// The whole file.
#[derive(Clone, Copy)]
pub(super) struct File<'a>(pub &'a Value<'a>);

/// The member `name`, with or without its `$`.
pub(super) fn field<'a>(token: &'a Value<'a>, name: &str) -> Option<&'a Value<'a>> {
    token.get(name).or(token.get(&name[1..]))
}

/// `{group.token}`, or the JSON Pointer of a `$ref`.
fn reference<'a>(value: &'a Value) -> Option<&'a str> {
    match value {
        Value::String(text) if text.starts_with('{') && text.ends_with('}') => Some(text),
        _ => value["$ref"].as_str(),
    }
}

/// The value of a token. A group has none, even if one of its tokens is called `value`, and nor
/// has a duration's own `{ "value": 200, "unit": "ms" }`.
pub(super) fn value_of<'a>(node: &'a Value<'a>) -> Option<&'a Value<'a>> {
    let is_token = |value: &Value| field(value, "$value").is_some() && value["unit"].is_null();
    let bare = node
        .get("value")
        .filter(|value| !is_token(value) && node["unit"].is_null());
    (node.get("$value").or(bare)).or(node.get("$ref").and(Some(node)))
}

fn kind_of<'a>(node: &'a Value) -> Option<&'a str> {
    field(node, "$type")?.as_str()
}

impl<'a> File<'a> {
    /// What a reference leads to, and the last type on the way there.
    fn target(self, reference: &str) -> Option<(&'a Value<'a>, Option<&'a str>)> {
        if reference.len() > MAX_REFERENCE_BYTES {
            return None;
        }
        let pointer = reference.strip_prefix('#');
        let (mut node, mut kind) = (self.0, kind_of(self.0));
        for name in match pointer {
            Some(pointer) => pointer.trim_start_matches('/').split('/'),
            None => reference.trim_matches(['{', '}']).split('.'),
        } {
            node = match name.parse::<usize>() {
                Ok(index) if node.is_array() => &node[index],
                _ if pointer.is_some() => &node[&*name.replace("~1", "/").replace("~0", "~")],
                _ => &node[name],
            };
            kind = kind_of(node).or(kind);
        }
        let value = match pointer {
            Some(_) if !node.is_null() => value_of(node).or(Some(node)),
            _ => value_of(node),
        };
        Some((value?, kind))
    }

    /// The value at the end of any references, and the first type that they lead to.
    fn follow(self, start: &'a Value<'a>) -> Result<(&'a Value<'a>, Option<&'a str>), Error> {
        let (mut value, mut kind, mut hops) = (start, None, 0);
        while let Some(reference) = reference(value) {
            let Some((next, next_kind)) = self.target(reference).filter(|_| hops < MAX_HOPS) else {
                let given = reference.into();
                return Err(Error::new(ErrorKind::BrokenReference { given }));
            };
            (value, kind, hops) = (next, kind.or(next_kind), hops + 1);
        }
        Ok((value, kind))
    }

    pub fn resolved(self, value: &'a Value<'a>) -> Result<&'a Value<'a>, Error> {
        Ok(self.follow(value)?.0)
    }

    /// A token's own type, or else that of what it refers to, or else its `group`'s.
    pub fn kind(self, token: &'a Value<'a>, group: Option<&'a str>) -> Option<&'a str> {
        let referred = || self.follow(value_of(token)?).ok()?.1;
        kind_of(token).or_else(referred).or(group)
    }

    /// Four numbers or, as many files have it, a CSS easing.
    pub fn easing(self, value: &'a Value<'a>) -> Result<Curve, Error> {
        let value = self.resolved(value)?;
        match (value, value.items().len()) {
            (Value::String(text), _) => return text.parse(),
            (_, 4) => {}
            (Value::Array(_), given) => return Err(Error::new(ErrorKind::BezierNumbers { given })),
            _ => return Err(Error::new(ErrorKind::TokenForm)),
        }
        let mut numbers = Vec::new();
        for (parameter, item) in BEZIER.parameters.iter().zip(value.items()) {
            // Reading JSON may change the last digit of a float.
            numbers.push(rounded(
                needed(self.resolved(item)?, TITLE, parameter.name)?,
                15,
            ));
        }
        Curve::new(&BEZIER, Direction::In, numbers)
    }

    /// The seconds, from 0 to `most`, of `{"value": 200, "unit": "ms"}` or of the earlier drafts'
    /// `"200ms"`. A bare number could be in either unit, and is refused.
    pub fn seconds(self, value: &'a Value<'a>, what: &str, most: f64) -> Result<f64, Error> {
        let malformed = || Error::new(ErrorKind::TokenForm);
        let text = match self.resolved(value)? {
            Value::String(text) => text.trim().to_ascii_lowercase(),
            parts => {
                let unit = self
                    .resolved(&parts["unit"])?
                    .as_str()
                    .ok_or_else(malformed)?;
                let count = self
                    .resolved(&parts["value"])?
                    .number()
                    .ok_or_else(malformed)?;
                format!("{}{unit}", rounded(count, 15))
            }
        };
        match (text.strip_suffix("ms"), text.strip_suffix('s')) {
            (Some(count), _) => Ok(rounded(
                number_within(count, what, 0.0, most * 1e3)? / 1e3,
                12,
            )),
            (_, Some(count)) => number_within(count, what, 0.0, most),
            _ => Err(malformed()),
        }
    }
}
