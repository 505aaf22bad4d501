//! Finds the motions among a file's tokens.

use super::extension;
use super::values::{File, field, value_of};
use crate::curve::Curve;
use crate::error::Error;
use crate::import::formats::value::{NULL, Value};
use crate::import::tree::is_like_any;
use crate::motion::Motion;
use crate::motion::set::Animation;
use crate::time::{DELAY_RANGE, DURATION_RANGE};

/// A token, or a group of them, that is one motion.
pub(super) struct Token<'a> {
    /// Its name, after those of the groups around it.
    pub path: Vec<&'a str>,
    /// What a set's own export added to it, or null.
    pub extension: &'a Value<'a>,
    pub animation: Result<Animation, Error>,
}

/// A set's own rows in their order, then all others in the file's. It stops once past `limit`.
pub(super) fn search<'a>(root: &'a Value<'a>, limit: usize) -> Vec<Token<'a>> {
    let mut search = Search {
        file: File(root),
        limit,
        path: Vec::new(),
        found: Vec::new(),
    };
    search.visit(root, None);
    (search.found).sort_by_key(|token| {
        token.extension["order"]
            .number()
            .map_or(u64::MAX, |it| it as u64)
    });
    search.found
}

/// The values of one motion's tokens.
struct Values<'a> {
    easing: Option<&'a Value<'a>>,
    duration: Option<&'a Value<'a>>,
    delay: Option<&'a Value<'a>>,
}

impl<'a> Values<'a> {
    fn of_group(group: &'a Value<'a>, easing: Option<&'a Value<'a>>) -> Self {
        Self {
            easing,
            duration: value_of(&group["duration"]),
            delay: value_of(&group["delay"]),
        }
    }
}

struct Search<'a> {
    file: File<'a>,
    limit: usize,
    path: Vec<&'a str>,
    found: Vec<Token<'a>>,
}

fn children<'a>(group: &'a Value<'a>) -> impl Iterator<Item = (&'a str, &'a Value<'a>)> {
    let listed = group.items().iter().map(|item| (item["name"].text(), item));
    listed.chain(group.members().filter_map(|(name, child)| match name {
        "$root" => Some(("", child)),
        name => (!name.starts_with('$')).then_some((name, child)),
    }))
}

/// Whether two numbers differ by no more than being written as a token makes them.
fn is_same(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-10 * a.abs().max(1.0)
}

fn is_same_bezier(a: &Curve, b: &Curve) -> bool {
    let mut pairs = a.parameters().zip(b.parameters());
    a.is_same_family(b) && pairs.all(|(a, b)| is_same(a.1, b.1))
}

impl<'a> Search<'a> {
    /// A group's type goes for all that is in it. The parser has bounded their depth.
    fn visit(&mut self, node: &'a Value<'a>, inherited: Option<&'a str>) {
        if self.found.len() > self.limit {
            return;
        }
        if let Some(animation) = self.animation(node, inherited) {
            return self.found.push(Token {
                path: self.path.clone(),
                extension: extension(node),
                animation,
            });
        }
        let kind = field(node, "$type").and_then(Value::as_str).or(inherited);
        for (name, child) in children(node) {
            self.path.push(name);
            self.visit(child, kind);
            self.path.pop();
        }
    }

    fn animation(
        &self,
        node: &'a Value<'a>,
        inherited: Option<&'a str>,
    ) -> Option<Result<Animation, Error>> {
        if let Some(text) = extension(node)["motion"].as_str() {
            return Some(self.own(text, node));
        }
        let values = self.values(node, inherited)?;
        Some(values.and_then(|values| {
            let curve = self.file.easing(values.easing.unwrap_or(&NULL))?;
            Ok(Animation::Motion(self.timed(curve.into(), &values)?))
        }))
    }

    /// A row of a set's own export. A motion takes the values that another tool has changed, so an
    /// easing that is still the exported one only stands in for its curve.
    fn own(&self, text: &str, group: &'a Value<'a>) -> Result<Animation, Error> {
        let mut motion = match text.parse()? {
            Animation::Motion(motion) => motion,
            other => return Ok(other),
        };
        let values = Values::of_group(group, value_of(&group["easing"]));
        if let Some(easing) = values.easing {
            let easing = self.file.easing(easing)?;
            let exported = extension(group)["exported"].as_str().map(str::parse);
            if !exported.is_some_and(|it| it.is_ok_and(|it| is_same_bezier(&it, &easing))) {
                motion.curve = easing;
            }
        }
        Ok(Animation::Motion(self.timed(motion, &values)?))
    }

    /// Those of a transition, of an easing, or of a group that has only one easing, a `duration`
    /// and perhaps a `delay`.
    fn values(
        &self,
        node: &'a Value<'a>,
        inherited: Option<&'a str>,
    ) -> Option<Result<Values<'a>, Error>> {
        let (kind, value) = (self.file.kind(node, inherited), value_of(node));
        let is_transition = match value {
            Some(value) => kind == Some("transition") || value.get("timingFunction").is_some(),
            None => node["timingFunction"].is_array(),
        };
        if is_transition {
            let parts = self.file.resolved(value.unwrap_or(node));
            return Some(parts.map(|parts| Values {
                easing: parts.get("timingFunction"),
                duration: parts.get("duration"),
                delay: parts.get("delay"),
            }));
        } else if self.is_easing(node, inherited) {
            return Some(Ok(Values::of_group(&NULL, value)));
        }
        value_of(&node["duration"])?;
        let mut others = children(node).filter(|(name, _)| !["duration", "delay"].contains(name));
        let (name, only) = others.next().filter(|_| others.next().is_none())?;
        let is_named = is_like_any(name, "easing ease curve timingFunction");
        let easing = value_of(only).filter(|_| is_named || self.is_easing(only, kind))?;
        Some(Ok(Values::of_group(node, Some(easing))))
    }

    fn is_easing(&self, token: &'a Value<'a>, inherited: Option<&'a str>) -> bool {
        let Some(value) = value_of(token) else {
            return false;
        };
        let is_four = |it: &Value| it.items().iter().filter_map(Value::number).count() == 4;
        let is_typed = match self.file.kind(token, inherited).map(str::trim) {
            Some(kind) if is_like_any(kind, "cubicBezier easing timingFunction") => true,
            // A slip of the pen leaves one of these parts.
            Some(kind) => {
                let kind = kind.to_ascii_lowercase();
                ["cub", "bez"].iter().any(|part| kind.contains(part))
                    && self.file.resolved(value).is_ok_and(is_four)
            }
            None => token.get("$value").is_some() && is_four(value),
        };
        let functions = ["cubic-bezier(", "linear(", "steps("];
        is_typed || functions.iter().any(|name| value.text().starts_with(name))
    }

    /// `motion` with those of the times that differ from its own.
    fn timed(&self, mut motion: Motion, values: &Values<'a>) -> Result<Motion, Error> {
        if let Some(value) = values.duration {
            let (own, (least, most)) = (motion.seconds(), DURATION_RANGE);
            // A slow spring's own time may be past the limit.
            let given = self.file.seconds(value, "duration", most.max(2.0 * own))?;
            let has_time = motion.duration.or(motion.curve.natural_seconds()).is_some();
            if !(has_time && is_same(given, own)) {
                // Design systems have an instant, which is our shortest duration.
                motion.duration = Some(self.file.seconds(value, "duration", most)?.max(least));
            }
        }
        if let Some(value) = values.delay {
            let given = self.file.seconds(value, "delay", DELAY_RANGE.1)?;
            if !is_same(given, motion.timing.delay) {
                motion.timing.delay = given;
            }
        }
        Ok(motion)
    }
}
