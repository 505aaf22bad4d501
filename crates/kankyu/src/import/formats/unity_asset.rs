//! Unity's `AnimationCurve` as it is serialised: in the YAML of assets, clips, prefabs and scenes,
//! and in the JSON that the editor copies.

use serde_json::Value;

use super::data::{self, items, needed, number, text};
use super::listing::Listing;
use super::track::{self, Values};
use super::unity_code::TITLE;
use crate::error::Error;
use crate::import::Reading;
use crate::keyframe::Key;
use crate::motion::Loop;

const CLIPBOARD: &str = "AnimationCurveWrapperJSON:";

/// A clip has its curves twice, and these are the editor's copies.
const COPIES: [&str; 2] = ["m_EditorCurves", "m_EulerEditorCurves"];

/// Says whether `text` is Unity's.
pub(super) fn list(text: &str, listing: &mut Listing) -> Result<bool, Error> {
    let start = text.trim_start();
    if start.starts_with("%YAML") || start.starts_with("--- !u!") {
        // The lines that start its objects are not all valid YAML, and most objects have no curve.
        for object in text.split("--- !u!").filter(|it| it.contains("inSlope")) {
            let body = object.split_once('\n').map_or("", |(_, body)| body);
            walk(
                &data::from_yaml(body)?,
                &mut Vec::new(),
                Place::Asset,
                listing,
            );
        }
        return Ok(true);
    }
    let copied = start
        .trim_start_matches("UnityEditor.")
        .strip_prefix(CLIPBOARD);
    let is_slope = |line: &str| line.trim_start().starts_with("inSlope: ");
    let is_yaml = text.contains("inSlope: ") && text.lines().any(is_slope);
    // The copied JSON may have a bare `Infinity`, which only a parser of YAML takes.
    let piece = match copied {
        Some(json) => data::from_yaml(json)?,
        None if is_yaml && !text.contains("\"inSlope\"") => data::from_yaml(&realigned(text))?,
        None => return Ok(false),
    };
    list_data(&piece, listing);
    Ok(true)
}

pub(super) fn list_data(root: &Value, listing: &mut Listing) {
    walk(root, &mut Vec::new(), Place::Piece, listing);
}

/// A selection seldom takes in the indentation of its first line.
fn realigned(text: &str) -> String {
    let (first, rest) = text.trim_start().split_once('\n').unwrap_or_default();
    let second = rest.trim_start_matches(' ');
    let is_parent =
        first.starts_with('-') || first.trim_end().ends_with(':') && !second.starts_with('-');
    let indent = (rest.len() - second.len()).saturating_sub(if is_parent { 2 } else { 0 });
    format!("{}{first}\n{rest}", " ".repeat(indent))
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Something copied on purpose, so that even a flat curve counts.
    Piece,
    Asset,
    /// Times are seconds, and values are a property's own.
    Clip,
}

fn walk<'a>(value: &'a Value, names: &mut Vec<&'a str>, place: Place, listing: &mut Listing) {
    let keyframes = value.get("m_Curve").unwrap_or(value);
    if listing.is_cut_short {
        return;
    } else if !keyframes[0]["inSlope"].is_null() {
        return add(
            items(keyframes),
            &value["m_PostInfinity"],
            names,
            place,
            listing,
        );
    }
    let depth = names.len();
    names.extend(["m_Name", "name", "path", "attribute"].map(|key| text(&value[key])));
    for item in items(value) {
        walk(item, names, place, listing);
    }
    for (key, inner) in value.as_object().into_iter().flatten() {
        let track = key
            .strip_prefix("m_")
            .and_then(|key| key.strip_suffix("Curves"));
        let name = match (key.as_str(), track) {
            _ if COPIES.contains(&key.as_str()) => continue,
            ("curve" | "MonoBehaviour" | "AnimationClip" | "m_Presets", _) | (_, Some("Float")) => {
                ""
            }
            _ => track.unwrap_or(key),
        };
        names.push(name);
        walk(
            inner,
            names,
            if track.is_some() { Place::Clip } else { place },
            listing,
        );
        names.pop();
    }
    names.truncate(depth);
}

fn add(keyframes: &[Value], wrap: &Value, names: &[&str], place: Place, listing: &mut Listing) {
    let axes: &[&str] = match &keyframes[0]["value"] {
        Value::Object(_) => &["x", "y", "z", "w"],
        _ => &[""],
    };
    for &axis in axes
        .iter()
        .filter(|axis| !of(&keyframes[0]["value"], axis).is_null())
    {
        let keys: Result<Vec<Key>, Error> = keyframes.iter().map(|it| key(it, axis)).collect();
        let is_flat = keys.as_ref().is_ok_and(|keys| track::is_flat(keys));
        if !is_flat || place == Place::Piece {
            let outcome = keys.and_then(|keys| reading(&keys, wrap, place));
            listing.add(&[names, &[axis]].concat(), outcome);
        }
    }
}

fn reading(keys: &[Key], wrap: &Value, place: Place) -> Result<Reading, Error> {
    let mut reading = match place {
        Place::Clip => track::lasting(track::reading(TITLE, keys, Values::Travel)?, Some(1.0)),
        _ => track::in_seconds_unless_unit(track::reading(
            TITLE,
            keys,
            Values::TravelUnlessMultiplier,
        )?),
    };
    // These are not the numbers of the public `WrapMode`.
    reading.looping = match number(wrap) {
        Some(0.0) => Some(Loop::Yoyo),
        Some(1.0) => Some(Loop::Repeat),
        _ => None,
    };
    Ok(reading)
}

/// A field of a vector's key has a number for each axis.
fn of<'a>(field: &'a Value, axis: &str) -> &'a Value {
    if field.is_object() {
        &field[axis]
    } else {
        field
    }
}

fn key(keyframe: &Value, axis: &str) -> Result<Key, Error> {
    let field = |name| needed(of(&keyframe[name], axis), TITLE, name);
    let mode = number(&keyframe["weightedMode"]).unwrap_or(0.0) as u8;
    let weight = |side: u8, name| {
        if mode & side == 0 {
            Ok(Key::UNWEIGHTED)
        } else {
            field(name)
        }
    };
    let key = Key::new(
        field("time")?,
        field("value")?,
        field("inSlope")?,
        field("outSlope")?,
    );
    Ok(key.weighted(weight(1, "inWeight")?, weight(2, "outWeight")?))
}
