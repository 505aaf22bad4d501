//! A set in the Design Tokens Community Group's format, version 2025.10.

use std::sync::Arc;

use kankyu::input::rounded;
use kankyu::{Loop, Timing};
use serde_json::{Value, json};

use crate::exports::{BEZIER_TOLERANCE, easing_without_fit, nearest_bezier};
use crate::set::parts::{Group, Part, TOLERANCE, groups};
use crate::set::{Animation, Set};
use crate::snippet::Approximation;
use crate::text::names::{is_visible, slug};

/// Our key under `$extensions`.
const VENDOR: &str = "kankyu";

/// The version of what is under that key.
const VERSION: u32 = 1;

/// Token tools take braces in any string for a reference, so a name has those percent-encoded.
fn without_braces(name: &str) -> String {
    name.replace('%', "%25")
        .replace('{', "%7B")
        .replace('}', "%7D")
}

/// A whole number has no decimal point.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 {
        json!(value as i64)
    } else {
        json!(value)
    }
}

fn duration(seconds: f64) -> Value {
    let milliseconds = number(rounded(seconds * 1000.0, 12));
    json!({"$type": "duration", "$value": {"value": milliseconds, "unit": "ms"}})
}

fn loop_note(timing: Timing) -> Option<String> {
    let does = match timing.looping {
        Loop::Once => return None,
        Loop::Yoyo => "goes there and back",
        Loop::Mirror => "goes there and back, easing afresh each way,",
        _ => "repeats",
    };
    Some(match timing.times {
        Some(times) => format!("It {does} for {times} rounds in all."),
        None => format!("It {does} for ever."),
    })
}

/// The part's tokens, and a description of what they leave out.
pub(super) fn group(part: &Part) -> &Value {
    part.tokens.get_or_init(|| fitted_group(part))
}

fn fitted_group(part: &Part) -> Value {
    let (trajectory, timing) = (&part.channel().trajectory, part.playback.timing);
    let mut group = json!({"duration": duration(trajectory.seconds)});
    let mut notes = vec![part.note.clone()];
    if timing.delay > 0.0 {
        group["delay"] = duration(timing.delay);
    }
    if let Ok((handles, approximation)) = nearest_bezier(trajectory, BEZIER_TOLERANCE) {
        let handles: Vec<Value> = handles.into_iter().map(number).collect();
        group["easing"] = json!({"$type": "cubicBezier", "$value": handles});
        notes.extend(approximation.map(|found| {
            let percent = rounded(found.error * 100.0, 2);
            format!(
                "The easing is only the nearest Bézier, off by up to {percent} % of the travel."
            )
        }));
    } else {
        notes.push("No Bézier is within 2 % of it, so it has no easing token.".into());
        let (css, found) = easing_without_fit(trajectory, TOLERANCE);
        if Approximation::within(found, TOLERANCE).is_ok() {
            let one_line = css
                .replace(",\n    ", ", ")
                .replace("\n    ", "")
                .replace("\n  ", "");
            group["$extensions"][VENDOR]["easing"] = one_line.into();
        }
    }
    notes.extend(loop_note(timing));
    match notes.join(" ").trim() {
        "" => {}
        notes => group["$description"] = notes.into(),
    }
    group
}

/// Escapes what JSON lets stand in a string, but does not show or could end the HTML around it.
fn escaped(json: &str) -> String {
    let mut text = String::new();
    for c in json.chars() {
        if c != '<' && (c.is_ascii_whitespace() || is_visible(c)) {
            text.push(c);
        } else {
            for unit in c.encode_utf16(&mut [0; 2]) {
                text += &format!("\\u{unit:04x}");
            }
        }
    }
    text
}

pub(super) fn write(set: &Set, parts: &[Arc<[Part]>]) -> String {
    let name = without_braces(&set.name);
    let mut file = json!({"$extensions": {VENDOR: {"version": VERSION, "name": name}}});
    for (index, Group { row, slug, parts }) in groups(set, parts, slug).into_iter().enumerate() {
        let mut tokens = json!({});
        for part in parts {
            match part.name.as_str() {
                "" => tokens = group(part).clone(),
                name => tokens[name] = group(part).clone(),
            }
        }
        if let Animation::Timeline(timeline) = &row.animation {
            tokens["duration"] = duration(timeline.seconds(0));
            tokens["$description"] =
                "A timeline. The duration is that of its first sequence.".into();
        }
        // An import tells by this whether someone has changed the token.
        let handles = tokens.pointer("/easing/$value").and_then(Value::as_array);
        let exported = handles.map(|handles| {
            let numbers: Vec<String> = handles.iter().map(Value::to_string).collect();
            format!("cubic-bezier({})", numbers.join(", "))
        });
        let own = &mut tokens["$extensions"][VENDOR];
        own["name"] = without_braces(&row.name).into();
        own["order"] = (index + 1).into();
        own["motion"] = row.animation.to_string().into();
        if let Some(exported) = exported {
            own["exported"] = exported.into();
        }
        file[slug] = tokens;
    }
    escaped(&format!("{file:#}\n"))
}
