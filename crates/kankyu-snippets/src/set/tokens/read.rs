use kankyu::{Curve, Timing};
use serde_json::Value;

use super::values::{File, value_of};
use super::{VENDOR, VERSION, with_braces};
use crate::set::text::{LEAST_SECONDS, MOST_SECONDS, own_seconds};
use crate::set::{Error, Kept, MAX_FILE_BYTES, MAX_NAME_CHARS, MAX_ROWS, Row, Set};

/// Whether two numbers differ by no more than being written as a token makes them.
fn is_same(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-10 * a.abs().max(1.0)
}

fn is_same_bezier(a: &Curve, b: &Curve) -> bool {
    let mut pairs = a.parameters().zip(b.parameters());
    a.family() == b.family() && pairs.all(|(a, b)| is_same(a.1, b.1))
}

/// The values that a motion's tokens have.
struct Values<'a> {
    easing: Option<&'a Value>,
    duration: Option<&'a Value>,
    delay: Option<&'a Value>,
}

impl<'a> Values<'a> {
    fn of_group(group: &'a Value, easing: Option<&'a Value>) -> Self {
        Self {
            easing,
            duration: value_of(&group["duration"]),
            delay: value_of(&group["delay"]),
        }
    }
}

struct Reader<'a> {
    file: File<'a>,
    /// The names that lead to the group or token in hand.
    path: Vec<&'a str>,
    /// Each row after its place. Other people's tokens come last.
    rows: Vec<(u64, Row)>,
}

fn children(group: &Value) -> impl Iterator<Item = (&String, &Value)> {
    let members = group.as_object().into_iter().flatten();
    members.filter(|(name, _)| !name.starts_with('$') || *name == "$root")
}

impl<'a> Reader<'a> {
    /// Reads a group or a token. The JSON parser has bounded their depth.
    fn visit(&mut self, node: &'a Value, inherited: Option<&'a str>) -> Result<(), Error> {
        if let Some(row) = self
            .row(node, inherited)
            .map_err(|cause| self.placed(cause))?
        {
            self.rows.push(row);
            return match self.rows.len() {
                ..=MAX_ROWS => Ok(()),
                _ => Err(Error::TooManyRows),
            };
        }
        if value_of(node).is_none() {
            for (name, child) in children(node) {
                self.path.push(name);
                self.visit(child, node["$type"].as_str().or(inherited))?;
                self.path.pop();
            }
        }
        Ok(())
    }

    /// Has an error name the token in hand.
    fn placed(&self, error: Error) -> Error {
        let cause = match error {
            Error::Motion(cause) => Some(cause),
            Error::BadToken { .. } | Error::NotARow { .. } => None,
            other => return other,
        };
        let token = self.path.join(".");
        Error::BadToken { token, cause }
    }

    /// The motion that a group or a token is, if it is one.
    fn row(
        &self,
        node: &'a Value,
        inherited: Option<&'a str>,
    ) -> Result<Option<(u64, Row)>, Error> {
        let own = &node["$extensions"][VENDOR];
        if let Some(text) = own["motion"].as_str() {
            let values = Values::of_group(node, value_of(&node["easing"]));
            let exported = own["exported"].as_str().and_then(|text| text.parse().ok());
            let row = Row {
                name: own["name"]
                    .as_str()
                    .map_or_else(|| self.name(), with_braces),
                motion: self.changed(text.parse()?, &values, exported)?,
            };
            return Ok(Some((own["order"].as_u64().unwrap_or(u64::MAX), row)));
        }
        let Some(values) = self.values(node, inherited)? else {
            return Ok(None);
        };
        let curve = self.file.easing(values.easing.unwrap_or(&Value::Null))?;
        let plain = Kept::Curve {
            seconds: own_seconds(&curve),
            timing: Timing::default(),
            curve,
        };
        let (name, motion) = (self.name(), self.changed(plain, &values, None)?);
        Ok(Some((u64::MAX, Row { name, motion })))
    }

    /// Those of a `transition`, of a `cubicBezier`, or of a group that has only one `cubicBezier`,
    /// a `duration` and perhaps a `delay`.
    fn values(
        &self,
        node: &'a Value,
        inherited: Option<&'a str>,
    ) -> Result<Option<Values<'a>>, Error> {
        let kind = self.file.kind(node, inherited);
        Ok(match (value_of(node), kind) {
            (Some(value), Some("cubicBezier")) => Some(Values::of_group(&Value::Null, Some(value))),
            (Some(value), Some("transition")) => {
                let parts = self.file.plain(value)?;
                Some(Values {
                    easing: parts.get("timingFunction"),
                    duration: parts.get("duration"),
                    delay: parts.get("delay"),
                })
            }
            (None, _) if value_of(&node["duration"]).is_some() => {
                let is_a_time = |name: &str| name == "duration" || name == "delay";
                let mut others = children(node).filter(|(name, _)| !is_a_time(name));
                let only = others.next().filter(|_| others.next().is_none());
                only.filter(|(_, token)| self.file.kind(token, kind) == Some("cubicBezier"))
                    .and_then(|(_, token)| value_of(token))
                    .map(|easing| Values::of_group(node, Some(easing)))
            }
            _ => None,
        })
    }

    /// A curve's `motion` with those of its tokens' values that differ from its own. An easing that
    /// is still the `exported` one only stands in for the curve.
    fn changed(
        &self,
        mut motion: Kept,
        values: &Values<'a>,
        exported: Option<Curve>,
    ) -> Result<Kept, Error> {
        let Kept::Curve {
            curve,
            seconds,
            timing,
        } = &mut motion
        else {
            return Ok(motion);
        };
        if let Some(easing) = values.easing {
            let easing = self.file.easing(easing)?;
            if !exported.is_some_and(|exported| is_same_bezier(&exported, &easing)) {
                *curve = easing;
            }
        }
        for (own, value, what, least, most) in [
            (
                seconds,
                values.duration,
                "duration",
                LEAST_SECONDS,
                MOST_SECONDS,
            ),
            (
                &mut timing.delay,
                values.delay,
                "delay",
                0.0,
                Timing::MAX_DELAY,
            ),
        ] {
            if let Some(value) = value {
                // A slow spring's own time may be past the limit.
                let given = self.file.seconds(value, what, most.max(2.0 * *own))?;
                if !is_same(given, *own) {
                    // Design systems have an instant, which is our shortest duration.
                    *own = self.file.seconds(value, what, most)?.max(least);
                }
            }
        }
        Ok(motion)
    }

    /// The path as words, or as much of its end as a name can hold.
    fn name(&self) -> String {
        let words = self.path.iter().rev().filter(|name| **name != "$root");
        let backwards = words.flat_map(|name| name.chars().rev().chain([' ']));
        let end: String = backwards.take(MAX_NAME_CHARS).collect();
        end.trim().chars().rev().collect()
    }
}

/// The set in a design tokens file of up to [`MAX_FILE_BYTES`].
///
/// That is a file from [`tokens`](super::tokens), or any other with `cubicBezier` or `transition`
/// tokens, each of which becomes a row that is named by its path. Other types are passed over.
pub fn from_tokens(text: &str) -> Result<Set, Error> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Error::FileTooLarge);
    }
    let file: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| Error::NotJson { line: error.line() })?;
    let own = &file["$extensions"][VENDOR];
    if !own.is_null() && own["version"] != VERSION {
        let given = own["version"].to_string().replace('"', "");
        return Err(Error::UnknownVersion { given });
    }
    let mut reader = Reader {
        file: File(&file),
        path: Vec::new(),
        rows: Vec::new(),
    };
    reader.visit(&file, None)?;
    if reader.rows.is_empty() && own.is_null() {
        return Err(Error::NoMotions);
    }
    reader.rows.sort_by_key(|row| row.0);
    let rows = reader.rows.into_iter().map(|row| row.1).collect();
    Set::new(&with_braces(own["name"].as_str().unwrap_or_default()), rows)
}
