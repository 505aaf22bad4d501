//! A set in the Design Tokens Community Group's format, version 2025.10.

use kankyu::Loop;
use kankyu::input::rounded;
use serde_json::{Value, json};

use crate::exports::nearest_bezier;
use crate::set::Set;
use crate::set::names::is_visible;
use crate::set::parts::{self, Part};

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

/// The part's tokens, and a description of what they leave out.
fn group(part: &Part) -> Value {
    let mut group = json!({"duration": duration(part.motion.seconds)});
    let mut notes = vec![part.note.clone()];
    if part.timing.delay > 0.0 {
        group["delay"] = duration(part.timing.delay);
    }
    if part.motion.is_from_0_to_1() {
        let (handles, approximation) = nearest_bezier(&part.motion);
        let handles: Vec<Value> = handles.into_iter().map(number).collect();
        group["easing"] = json!({"$type": "cubicBezier", "$value": handles});
        notes.extend(approximation.map(|found| {
            let percent = rounded(found.error * 100.0, 2);
            format!(
                "The easing is only the nearest Bézier, off by up to {percent} % of the travel."
            )
        }));
    } else {
        notes.push("No Bézier can stand for it, so it has no easing token.".into());
    }
    match part.timing.looping {
        Loop::Once => {}
        Loop::Yoyo => notes.push("It goes there and back for ever.".into()),
        _ => notes.push("It repeats for ever.".into()),
    }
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

/// A design tokens file, which [`from_tokens`](super::from_tokens) gives back as an equal set.
///
/// The motion "hud slide" is the group `hud-slide`, with the tokens `easing`, `duration` and
/// perhaps `delay`. The group's `$extensions` hold its name, its place and the motion's text.
pub fn tokens(set: &Set) -> String {
    let name = without_braces(&set.name);
    let mut file = json!({"$extensions": {VENDOR: {"version": VERSION, "name": name}}});
    for (index, (row, (slug, parts))) in set.rows.iter().zip(parts::of(set)).enumerate() {
        let mut tokens = json!({});
        for part in &parts {
            match part.name.as_str() {
                "" => tokens = group(part),
                name => tokens[name] = group(part),
            }
        }
        let name = without_braces(&row.name);
        let mut own =
            json!({"name": name, "order": index + 1, "motion": row.animation.to_string()});
        // An import tells by this whether someone has changed the token.
        if let Some(handles) = tokens["easing"]["$value"].as_array() {
            let numbers: Vec<String> = handles.iter().map(Value::to_string).collect();
            own["exported"] = format!("cubic-bezier({})", numbers.join(", ")).into();
        }
        tokens["$extensions"] = json!({VENDOR: own});
        file[slug] = tokens;
    }
    escaped(&format!("{file:#}\n"))
}
