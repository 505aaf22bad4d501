//! Design tokens: the Design Tokens format's `cubicBezier` and `transition`, with or without the
//! `$` before its keys.

use serde_json::Value;

use super::data::{items, needed, number, text};
use super::listing::{Listing, MAX_FILE_CURVES};
use crate::Direction;
use crate::curve::Curve;
use crate::error::{Error, ErrorKind};
use crate::families::bezier::BEZIER;
use crate::number::rounded;
use crate::read::tree::same;
use crate::read::{Evidence, Found, Note, Reading, Settings, Source, missing, variable};
use crate::timing::Timing;

const TITLE: &str = "Design tokens";

/// A longer chain of references is taken for a circle.
const MAX_REFERENCES: usize = 16;

/// In a longer file, looking for each token's place would take too long.
const ORDERED_BYTES: usize = 200_000;

/// Each with the names of the groups around it.
type Tokens<'a> = Vec<(Vec<&'a str>, &'a Value)>;

pub(super) fn list(root: &Value, file: &str, listing: &mut Listing) {
    let mut tokens = Vec::new();
    gather(root, "", &mut Vec::new(), &mut tokens);
    // An object's keys come in alphabetical order, and the author's is better.
    let place = |names: &[&str]| {
        let after =
            |at: usize, name: &&str| at + file[at..].find(&format!("\"{name}\"")).unwrap_or(0);
        names.iter().fold(0, after)
    };
    let mut order: Vec<(usize, usize)> = Vec::new();
    for (index, (names, _)) in tokens.iter().enumerate() {
        let entry = (
            if file.len() <= ORDERED_BYTES {
                place(names)
            } else {
                0
            },
            index,
        );
        order.insert(order.partition_point(|it| *it < entry), entry);
    }
    for (names, value) in order.iter().map(|it| &tokens[it.1]) {
        listing.add(names, reading(root, value));
    }
}

fn field<'a>(token: &'a Value, name: &str) -> Option<&'a Value> {
    token.get(name).or(token.get(&name[1..]))
}

/// A group's type goes for all that is in it.
fn gather<'a>(node: &'a Value, kind: &'a str, names: &mut Vec<&'a str>, tokens: &mut Tokens<'a>) {
    let kind = field(node, "$type").and_then(Value::as_str).unwrap_or(kind);
    let value = field(node, "$value").unwrap_or(node);
    let is_token = !std::ptr::eq(value, node) && field(value, "$value").is_none();
    let is_transition = match value.get("timingFunction") {
        Some(easing) => is_token || easing.is_array(),
        None => is_token && kind == "transition" && text(value).starts_with('{'),
    };
    let is_easing = ["cubicBezier", "easing", "timingFunction"]
        .iter()
        .any(|it| same(it, kind))
        || text(value).starts_with("cubic-bezier(")
        || kind.is_empty()
            && node.get("$value").is_some()
            && items(value).iter().filter_map(number).count() == 4;
    if tokens.len() > 2 * MAX_FILE_CURVES {
        return;
    } else if is_transition || is_token && is_easing {
        return tokens.push((names.clone(), value));
    }
    for item in items(node) {
        names.push(text(&item["name"]));
        gather(item, kind, names, tokens);
        names.pop();
    }
    for (name, inner) in node.as_object().into_iter().flatten() {
        if !name.starts_with('$') || name == "$root" {
            names.push(name);
            gather(inner, kind, names, tokens);
            names.pop();
        }
    }
}

/// What a value stands for, if it is `"{group.token}"` or `{ "$ref": "#/group/token" }`.
fn resolved<'a>(root: &'a Value, mut value: &'a Value, what: &str) -> Result<&'a Value, Error> {
    let mut reference = "";
    for _ in 0..MAX_REFERENCES {
        reference = text(value.get("$ref").unwrap_or(value));
        let target = match reference
            .strip_prefix('{')
            .and_then(|it| it.strip_suffix('}'))
        {
            Some(path) => path
                .split('.')
                .try_fold(root, |group, name| group.get(name)),
            None if value.get("$ref").is_none() => return Ok(value),
            None => reference.strip_prefix('#').and_then(|it| root.pointer(it)),
        };
        let Some(target) = target else { break };
        // A duration has a `value` too, beside its `unit`.
        value = field(target, "$value")
            .filter(|_| target["unit"].is_null())
            .unwrap_or(target);
    }
    Err(variable(what, reference))
}

fn reading(root: &Value, value: &Value) -> Result<Reading, Error> {
    let value = resolved(root, value, "$value")?;
    if !value.is_object() {
        return Ok(Reading::new(TITLE, easing(root, value)?));
    }
    let function = value
        .get("timingFunction")
        .ok_or_else(|| missing(TITLE, "timingFunction"))?;
    let mut reading = Reading::new(
        TITLE,
        easing(root, resolved(root, function, "timingFunction")?)?,
    );
    for name in ["duration", "delay"] {
        let Some(given) = value.get(name) else {
            continue;
        };
        let Some(seconds) = resolved(root, given, name).ok().and_then(seconds) else {
            reading = reading.noting(
                Note::Variable,
                name,
                &text(given.get("$ref").unwrap_or(given)),
            );
            continue;
        };
        match name {
            "duration" if seconds >= 0.0 => reading.seconds = Some(seconds).filter(|it| *it > 0.0),
            "delay" if (0.0..=Timing::MAX_DELAY).contains(&seconds) => {
                reading.delay = Some(seconds)
            }
            _ => {
                reading = reading.noting(Note::LeftOut, name, &format!("{seconds} s"));
                continue;
            }
        }
        reading = reading.with(name, &format!("{seconds} s"));
    }
    Ok(reading)
}

fn easing(root: &Value, value: &Value) -> Result<Curve, Error> {
    if let Some(css) = value.as_str() {
        return css.parse();
    } else if items(value).len() != 4 {
        let given = items(value).len();
        return Err(Error::new(ErrorKind::BezierNumbers { given }));
    }
    let mut numbers = Vec::new();
    for (parameter, item) in BEZIER.parameters.iter().zip(items(value)) {
        numbers.push(needed(
            resolved(root, item, parameter.name)?,
            TITLE,
            parameter.name,
        )?);
    }
    Curve::new(&BEZIER, Direction::In, numbers)
}

/// `{ "value": 200, "unit": "ms" }`, or `"200ms"` in older drafts.
fn seconds(duration: &Value) -> Option<f64> {
    let (count, unit) = match duration.as_str() {
        Some(text) => {
            let count = text.trim_end_matches(['m', 's']);
            (count.trim().parse().ok()?, &text[count.len()..])
        }
        None => (number(&duration["value"])?, text(&duration["unit"])),
    };
    let seconds = match unit {
        "ms" => rounded(count / 1000.0, 12),
        "s" => count,
        _ => return None,
    };
    seconds.is_finite().then_some(seconds)
}

/// A `name` and then its `value`, as in a list of tokens in YAML. The name is no curve, even if it
/// is `ease-out`.
pub(super) fn read(source: &Source, found: &mut Found) {
    for (_, group) in source.groups() {
        let mut named = None;
        for item in group.0 {
            match (item.pair(), named) {
                (Some(("name", name)), _) => named = Some((item.at, name)),
                (Some(("value" | "$value", value)), Some((start, name))) if !found.is_full() => {
                    let css = value.string().unwrap_or(value.text);
                    let curve = match value.items().len() {
                        4 if name.text.to_ascii_lowercase().contains("eas") => {
                            Settings(value.items()).bezier()
                        }
                        _ if css.starts_with("cubic-bezier(") => css.parse(),
                        _ => continue,
                    };
                    let name = Some(name.string().unwrap_or(name.text).into());
                    let outcome = curve.map(|curve| Reading {
                        name,
                        ..Reading::new(TITLE, curve)
                    });
                    found.add(start..item.span().end, Evidence::Certain, outcome);
                    named = None;
                }
                _ => {}
            }
        }
    }
}
