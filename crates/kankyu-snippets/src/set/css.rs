//! A set as CSS custom properties.

use kankyu::Loop;
use kankyu::input::rounded;

use super::Set;
use super::names::commented;
use super::parts::{self, Part, joined};
use crate::exports::easing;

/// How far a `linear()` easing may be from its motion, as a share of the travel.
const TOLERANCE: f64 = 0.002;

fn properties(name: &str, part: &Part) -> String {
    let (easing, _) = easing(&part.motion, TOLERANCE);
    let seconds = |seconds| format!("{}s", rounded(seconds, 9));
    let mut values = vec![
        ("easing", easing),
        ("duration", seconds(part.motion.seconds)),
    ];
    if part.timing.delay > 0.0 {
        values.push(("delay", seconds(part.timing.delay)));
    }
    if part.timing.looping != Loop::Once {
        let turns = part.timing.looping == Loop::Yoyo;
        values.push(("iteration-count", "infinite".into()));
        values.push((
            "direction",
            if turns { "alternate" } else { "normal" }.into(),
        ));
    }
    let lines = values.iter();
    (lines.map(|(what, value)| format!("  --{name}-{what}: {value};\n"))).collect()
}

fn comment(indent: &str, text: &str) -> String {
    match text {
        "" => String::new(),
        _ => format!("{indent}/* {text} */\n"),
    }
}

/// A `:root` rule in which the motion "hud slide" is `--hud-slide-easing` and
/// `--hud-slide-duration`, with its delay and loop if it has them. An easing that CSS cannot give
/// exactly is a `linear()`, aimed to be within 0.2 % of the travel.
pub fn css(set: &Set) -> String {
    let mut blocks = Vec::new();
    for (row, (slug, parts)) in set.rows.iter().zip(parts::of(set)) {
        let mut block = comment("  ", &commented(&row.name));
        for part in &parts {
            block += &comment("  ", &part.note);
            block += &properties(&joined(&slug, part), part);
        }
        blocks.push(block);
    }
    let title = comment("", &commented(&set.name));
    format!("{title}:root {{\n{}}}\n", blocks.join("\n"))
}
