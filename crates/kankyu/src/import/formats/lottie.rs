//! Lottie's keyframes. Each has both handles of the span that follows it: `o` leaves, `i` arrives.

use serde_json::Value;

use super::data::{items, needed, number, text};
use super::listing::Listing;
use super::outline::{Outline, Point};
use super::track::{self, Values};
use crate::curve::Curve;
use crate::curve::families::bezier::BEZIER;
use crate::error::Error;
use crate::import::{Note, Reading, Scale};
use crate::number::rounded;
use kankyu_ease::Direction;

const TITLE: &str = "Lottie";

const AXES: [&str; 4] = ["x", "y", "z", "w"];

/// What a transform calls its properties.
const TRANSFORM: [(&str, &str); 5] = [
    ("a", "anchor"),
    ("o", "opacity"),
    ("p", "position"),
    ("r", "rotation"),
    ("s", "scale"),
];

struct Walk<'a, 'l> {
    frame_rate: Option<f64>,
    names: Vec<&'a str>,
    listing: &'l mut Listing,
}

pub(super) fn list(root: &Value, listing: &mut Listing) {
    let (frame_rate, names) = (number(&root["fr"]), Vec::new());
    Walk {
        frame_rate,
        names,
        listing,
    }
    .visit(root, false);
}

fn has_handles(keyframe: &Value) -> bool {
    !(keyframe["o"]["x"].is_null() || keyframe["o"]["y"].is_null() || keyframe["i"]["x"].is_null())
}

fn frame(keyframe: &Value) -> f64 {
    rounded(number(&keyframe["t"]).unwrap_or_default(), 5)
}

fn is_hold(keyframe: &Value) -> bool {
    number(&keyframe["h"]) == Some(1.0)
}

/// A field is one number for every axis, or a list with one for each.
fn on_axis(field: &Value, axis: usize) -> &Value {
    field.get(axis).or(field.get(0)).unwrap_or(field)
}

/// As shares of the span's time and travel.
fn handles(keyframe: &Value, axis: usize) -> Result<[Point; 2], Error> {
    let of = |side: &str, name: &str| {
        needed(
            on_axis(&keyframe[side][name], axis),
            TITLE,
            &format!("{side}.{name}"),
        )
    };
    Ok([
        [of("o", "x")?, of("o", "y")?],
        [of("i", "x")?, of("i", "y")?],
    ])
}

impl<'a> Walk<'a, '_> {
    fn visit(&mut self, value: &'a Value, is_transform: bool) {
        let keyframes = items(value.get("k").unwrap_or(value));
        let is_eased = |it: &Value| has_handles(it) || is_hold(it);
        if self.listing.is_cut_short {
            return;
        } else if keyframes.len() > 1 && is_eased(&keyframes[0]) && !keyframes[0]["t"].is_null() {
            return self.property(keyframes, value["x"].is_string());
        } else if has_handles(value) {
            return self.span(value, &Value::Null, "");
        }
        self.names.push(text(&value["nm"]));
        items(value).iter().for_each(|item| self.visit(item, false));
        for (key, inner) in value.as_object().into_iter().flatten() {
            let is_transform = is_transform || value["ty"] == "tr";
            let known = TRANSFORM.iter().find(|it| is_transform && it.0 == key);
            let is_property = inner.get("k").is_some() && key != "ks";
            self.names
                .push(known.map_or(if is_property { key } else { "" }, |it| it.1));
            self.visit(inner, key == "ks");
            self.names.pop();
        }
        self.names.pop();
    }

    fn property(&mut self, keyframes: &[Value], has_expression: bool) {
        let before = self.listing.readings.len();
        let is_bent = |it: &Value| {
            ["to", "ti"]
                .iter()
                .flat_map(|key| items(&it[key]))
                .any(|it| number(it) != Some(0.0))
        };
        if number(on_axis(&keyframes[0]["s"], 0)).is_none() || keyframes.iter().any(is_bent) {
            // A shape, or a place on a bent path, is no one number. Each span still has its easing, which is
            // listed where it changes.
            let mut previous = &Value::Null;
            for pair in keyframes.windows(2).filter(|pair| !is_hold(&pair[0])) {
                if ["o", "i"]
                    .iter()
                    .any(|side| pair[0][side] != previous[side])
                {
                    let frames = format!("{}–{}", frame(&pair[0]), frame(&pair[1]));
                    self.span(&pair[0], &pair[1], &frames);
                }
                previous = &pair[0];
            }
        } else {
            let axes = items(&keyframes[0]["s"]).len().clamp(1, AXES.len());
            let moves = |it: &Outline| !track::is_flat(it.keys());
            let read = |axis| match outline(keyframes, axis) {
                Ok(outline) => moves(&outline).then(|| outline.reading(TITLE, Values::Travel)),
                Err(error) => Some(Err(error)),
            };
            self.add_axes(axes, "", &read);
        }
        // Only a piece of a file stops at a keyframe that still has handles.
        let last = &keyframes[keyframes.len() - 1];
        if self.frame_rate.is_none() && has_handles(last) {
            self.span(last, &Value::Null, "");
        }
        for reading in self.listing.readings[before..]
            .iter_mut()
            .filter(|_| has_expression)
        {
            *reading = reading.clone().noting(Note::LeftOut, "x", &"expression");
        }
    }

    fn span(&mut self, keyframe: &Value, next: &Value, label: &str) {
        let time = number(&keyframe["t"]).zip(number(&next["t"]));
        let read = |axis| {
            let curve = Curve::new(&BEZIER, Direction::In, handles(keyframe, axis)?.concat())?;
            let mut reading = Reading::new(TITLE, curve);
            reading.scale = time.map(|time| Scale {
                time,
                value: (0.0, 1.0),
            });
            Ok(reading)
        };
        let axes = items(&keyframe["o"]["x"]).len().clamp(1, AXES.len());
        self.add_axes(axes, label, &|axis| Some(read(axis)));
    }

    /// Axes that move alike are listed once.
    fn add_axes(
        &mut self,
        axes: usize,
        label: &str,
        read: &dyn Fn(usize) -> Option<Result<Reading, Error>>,
    ) {
        let mut distinct: Vec<(usize, Result<Reading, Error>)> = Vec::new();
        for axis in (0..axes).take_while(|_| !self.listing.is_cut_short) {
            let subject = |it: &Result<Reading, Error>| it.clone().map(|it| it.subject);
            let outcome =
                read(axis).filter(|new| distinct.iter().all(|old| subject(&old.1) != subject(new)));
            distinct.extend(outcome.map(|outcome| (axis, outcome)));
        }
        let is_alone = distinct.len() == 1;
        for (axis, outcome) in distinct {
            let timed = |reading| match self.frame_rate {
                Some(rate) => track::lasting(reading, Some(rate)).with("fr", &rate),
                None => reading,
            };
            let own = [label, if is_alone { "" } else { AXES[axis] }];
            self.listing
                .add(&[&self.names[..], &own].concat(), outcome.map(timed));
        }
    }
}

fn outline(keyframes: &[Value], axis: usize) -> Result<Outline, Error> {
    let point = |keyframe: &Value, value: &Value| -> Result<Point, Error> {
        Ok([
            needed(&keyframe["t"], TITLE, "t")?,
            needed(on_axis(value, axis), TITLE, "s")?,
        ])
    };
    let mut outline = Outline::new(point(&keyframes[0], &keyframes[0]["s"])?);
    for pair in keyframes.windows(2) {
        // Older files give a span's end as `e`, and their last keyframe has only a time.
        let (keyframe, next, from) = (&pair[0], &pair[1], outline.end());
        let start = next
            .get("s")
            .or(keyframe.get("e"))
            .unwrap_or(&keyframe["s"]);
        let to = point(next, keyframe.get("e").unwrap_or(start))?;
        if is_hold(keyframe) {
            outline.hold_to(point(next, start)?);
            continue;
        }
        let place = |share: Point| [0, 1].map(|it| from[it] + share[it] * (to[it] - from[it]));
        let [leaving, arriving] = handles(keyframe, axis)?.map(place);
        outline.curve_to(leaving, arriving, to);
        outline.line_to(point(next, start)?);
    }
    Ok(outline)
}
