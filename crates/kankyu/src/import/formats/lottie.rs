//! Lottie's keyframes. Each has both handles of the span that follows it: `o` leaves, `i` arrives.

use std::collections::BTreeMap;

use super::data::needed;
use super::listing::Listing;
use super::outline::{Outline, Point};
use super::track::{self, Values};
use super::value::{NULL, Value};
use crate::curve::Curve;
use crate::curve::families::bezier::BEZIER;
use crate::error::{Error, not_read};
use crate::import::{Reading, Scale};
use crate::motion::Loop;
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

/// How many precompositions may be nested, and at how many speeds one is listed.
const MAX_NESTING: usize = 16;
const MAX_SPEEDS: usize = 8;

/// How many times as long its keyframes take in the whole animation, or why that is no one number.
type Stretch = Result<f64, Error>;

struct Walk<'a, 'l> {
    frame_rate: Option<f64>,
    /// Each precomposition by its id, with the stretches at which it has been listed.
    assets: BTreeMap<&'a str, (&'a Value<'a>, Vec<Stretch>)>,
    stretch: Stretch,
    nesting: usize,
    names: Vec<&'a str>,
    listing: &'l mut Listing,
}

pub(super) fn list<'a>(root: &'a Value<'a>, listing: &mut Listing) {
    let by_id = |asset: &'a Value<'a>| (asset["id"].text(), (asset, Vec::new()));
    let mut walk = Walk {
        frame_rate: root["fr"].number(),
        assets: root["assets"].items().iter().map(by_id).collect(),
        stretch: Ok(1.0),
        nesting: 0,
        names: Vec::new(),
        listing,
    };
    walk.visit(root, false);
    // In a piece of a file, no layer may play them.
    if root["layers"].items().is_empty() {
        walk.visit(&root["assets"], false);
    }
}

/// The stretch of a layer's precomposition. A time remap replaces it, and is one only if it is even.
fn stretch(layer: &Value, frame_rate: Option<f64>) -> Stretch {
    let (name, stretch) = match layer.get("tm").map(|remap| remap["k"].items()) {
        None => ("sr", layer["sr"].number().or(Some(1.0))),
        Some([first, last]) => {
            let is_linear = handles(first, 0).is_ok_and(|it| it.iter().all(|[x, y]| x == y));
            let end = last.get("s").unwrap_or(&first["e"]);
            let span = |from: &Value, to: &Value| {
                Some(on_axis(to, 0).number()? - on_axis(from, 0).number()?)
            };
            let ratio =
                || Some(span(&first["t"], &last["t"])? / span(&first["s"], end)? / frame_rate?);
            ("tm", ratio().filter(|_| is_linear && !is_hold(first)))
        }
        Some(_) => ("tm", None),
    };
    stretch
        .filter(|it| it.is_normal() && *it > 0.0)
        .ok_or_else(|| not_read(name))
}

/// The loop that a property's expression makes. Any other expression is refused.
fn looping(expression: &str) -> Result<Option<Loop>, Error> {
    let code = expression
        .rsplit_once("$bm_rt = ")
        .filter(|it| it.0.trim() == "var $bm_rt;");
    let code = code.map_or(expression, |it| it.1).trim();
    match &*code
        .replace([' ', ';', '\'', '"'], "")
        .replace(",0)", ")")
        .replace("type=", "")
    {
        "" => Ok(None),
        "loopOut()" | "loopOut(cycle)" => Ok(Some(Loop::Repeat)),
        "loopOut(pingpong)" => Ok(Some(Loop::Yoyo)),
        _ => Err(not_read(code)),
    }
}

fn has_handles(keyframe: &Value) -> bool {
    !(keyframe["o"]["x"].is_null() || keyframe["o"]["y"].is_null() || keyframe["i"]["x"].is_null())
}

fn frame(keyframe: &Value) -> f64 {
    rounded(keyframe["t"].number().unwrap_or_default(), 5)
}

fn is_hold(keyframe: &Value) -> bool {
    keyframe["h"].number() == Some(1.0)
}

/// A field is one number for every axis, or a list with one for each.
fn on_axis<'a>(field: &'a Value<'a>, axis: usize) -> &'a Value<'a> {
    field
        .items()
        .get(axis)
        .or(field.items().first())
        .unwrap_or(field)
}

/// As shares of the span's time and travel.
fn handles(keyframe: &Value, axis: usize) -> Result<[Point; 2], Error> {
    let of = |side: &str, name: &str| {
        let value = on_axis(&keyframe[side][name], axis);
        (value.number()).map_or_else(|| needed(value, TITLE, &format!("{side}.{name}")), Ok)
    };
    Ok([
        [of("o", "x")?, of("o", "y")?],
        [of("i", "x")?, of("i", "y")?],
    ])
}

impl<'a> Walk<'a, '_> {
    fn visit(&mut self, value: &'a Value<'a>, is_transform: bool) {
        let keyframes = value.get("k").unwrap_or(value).items();
        let is_eased = |it: &Value| has_handles(it) || is_hold(it);
        if self.listing.is_full() || value["hd"].text() == "true" {
            return;
        } else if keyframes.len() > 1 && is_eased(&keyframes[0]) && !keyframes[0]["t"].is_null() {
            return self.property(keyframes, looping(value["x"].text()));
        } else if has_handles(value) {
            return self.span(value, &NULL, "", &Ok(None));
        }
        self.names.push(value["nm"].text());
        for item in value.items().iter().filter(|it| may_have_keys(it)) {
            self.visit(item, false);
        }
        let is_transform = is_transform || value["ty"].text() == "tr";
        for (key, inner) in value
            .members()
            .filter(|it| may_have_keys(it.1) && it.0 != "assets")
        {
            let known = TRANSFORM.iter().find(|it| is_transform && it.0 == key);
            let is_property = inner.get("k").is_some() && key != "ks";
            self.names
                .push(known.map_or(if is_property { key } else { "" }, |it| it.1));
            self.visit(inner, key == "ks");
            self.names.pop();
        }
        if let Some(id) = value["refId"].as_str() {
            self.precomposition(id, stretch(value, self.frame_rate));
        }
        self.names.pop();
    }

    /// Lists it under the first layer that plays it at each speed.
    fn precomposition(&mut self, id: &str, own: Stretch) {
        let stretch = self
            .stretch
            .clone()
            .and_then(|outer| Ok(rounded(outer * own?, 4)));
        let asset = self
            .assets
            .get_mut(id)
            .filter(|it| !it.1.contains(&stretch));
        let Some((asset, listed)) = asset.filter(|it| it.0["layers"].is_array()) else {
            return;
        };
        if listed.len() == MAX_SPEEDS || self.nesting == MAX_NESTING || self.names.len() > 200 {
            self.listing.is_cut_short = true;
            return;
        }
        listed.push(stretch.clone());
        let (asset, outer) = (*asset, std::mem::replace(&mut self.stretch, stretch));
        self.nesting += 1;
        self.visit(&asset["layers"], false);
        (self.stretch, self.nesting) = (outer, self.nesting - 1);
    }

    fn property(&mut self, keyframes: &[Value], looping: Result<Option<Loop>, Error>) {
        let is_bent = |it: &Value| {
            ["to", "ti"]
                .iter()
                .flat_map(|key| it[*key].items())
                .any(|it| it.number() != Some(0.0))
        };
        if on_axis(&keyframes[0]["s"], 0).number().is_none() || keyframes.iter().any(is_bent) {
            // A shape, or a place on a bent path, is no one number. Each span still has its easing, which is
            // listed where it changes.
            let looping = match looping {
                Ok(Some(_)) if keyframes.len() > 2 => Err(not_read("loopOut")),
                looping => looping,
            };
            let mut previous = &NULL;
            for pair in keyframes.windows(2).filter(|pair| !is_hold(&pair[0])) {
                if self.listing.is_full() {
                    return;
                }
                if ["o", "i"]
                    .iter()
                    .any(|side| pair[0][*side] != previous[*side])
                {
                    let frames = format!("{}–{}", frame(&pair[0]), frame(&pair[1]));
                    self.span(&pair[0], &pair[1], &frames, &looping);
                }
                previous = &pair[0];
            }
        } else {
            let axes = keyframes[0]["s"].items().len().clamp(1, AXES.len());
            let moves = |it: &Outline| !track::is_flat(it.keys());
            let read = |axis| match outline(keyframes, axis) {
                Ok(outline) => moves(&outline).then(|| outline.reading(TITLE, Values::Travel)),
                Err(error) => Some(Err(error)),
            };
            self.add_axes(axes, "", &looping, &read);
        }
        // Only a piece of a file stops at a keyframe that still has handles.
        let last = &keyframes[keyframes.len() - 1];
        if self.frame_rate.is_none() && has_handles(last) {
            self.span(last, &NULL, "", &Ok(None));
        }
    }

    fn span(
        &mut self,
        keyframe: &Value,
        next: &Value,
        label: &str,
        looping: &Result<Option<Loop>, Error>,
    ) {
        let time = keyframe["t"].number().zip(next["t"].number());
        let read = |axis| {
            let curve = Curve::new(&BEZIER, Direction::In, handles(keyframe, axis)?.concat())?;
            let mut reading = Reading::new(TITLE, curve);
            reading.scale = time.map(|time| Scale {
                time,
                value: (0.0, 1.0),
            });
            Ok(reading)
        };
        let axes = keyframe["o"]["x"].items().len().clamp(1, AXES.len());
        self.add_axes(axes, label, looping, &|axis| Some(read(axis)));
    }

    fn add_axes(
        &mut self,
        axes: usize,
        label: &str,
        looping: &Result<Option<Loop>, Error>,
        read: &dyn Fn(usize) -> Option<Result<Reading, Error>>,
    ) {
        let timed = |reading: Reading| {
            let (stretch, looping) = (self.stretch.clone()?, looping.clone()?);
            let mut reading = Reading { looping, ..reading };
            if let Some(rate) = self.frame_rate {
                reading = track::lasting(reading, Some(rate / stretch)).with("fr", &rate);
            }
            Ok(if stretch == 1.0 {
                reading
            } else {
                reading.with("sr", &stretch)
            })
        };
        let axes = (0..axes).filter_map(|axis| Some((AXES[axis], read(axis)?.and_then(timed))));
        self.listing
            .add_axes(&[&self.names[..], &[label]].concat(), axes.collect());
    }
}

/// Most of a file is numbers, and lists of them.
fn may_have_keys(value: &Value) -> bool {
    value.is_object() || !value[0].is_scalar()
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
