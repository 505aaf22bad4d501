//! A set as CSS custom properties.

use std::sync::Arc;

use kankyu::Property;

use super::parts::{Group, Part, TOLERANCE, groups};
use super::{Set, backup};
use crate::exports::{Animation, Form, Layer, reduced_motion};
use crate::text::names::{commented, slug};
use crate::timeline::css::{Hooks, rules};

/// The part's layer, or else a comment in its place.
pub(super) fn layer(part: &Part) -> &Result<Layer, String> {
    let why = "It is left out: no CSS easing of a usable size is within 0.2 % of it.";
    part.layer.get_or_init(|| {
        Layer::of(part.channel(), &part.playback, Form::Variables, TOLERANCE)
            .map_err(|_| comment("  ", why))
    })
}

/// Whether those who ask for less motion should be spared it.
pub(super) fn moves(part: &Part) -> bool {
    part.channel().property != Property::Fade
}

pub(super) fn comment(indent: &str, text: &str) -> String {
    let line = |line| format!("{indent}/* {line} */\n");
    text.lines().map(line).collect()
}

/// The rules for the class of a row that is a timeline, or else a comment in their place.
fn timeline_rules(Group { row, slug, .. }: &Group) -> Option<String> {
    let super::Animation::Timeline(timeline) = &row.animation else {
        return None;
    };
    let class = match slug.starts_with(|c: char| c.is_ascii_digit()) {
        true => format!("motion-{slug}"),
        false => slug.clone(),
    };
    let rules = rules(timeline, &Hooks::of(timeline, class));
    let rules = rules.unwrap_or_else(|why| comment("", &format!("It has no class. {why}")));
    Some(format!("\n{}{rules}", comment("", &commented(&row.name))))
}

/// The `rules` and the timelines' classes, between the set's name and its backup.
pub(super) fn sheet(set: &Set, groups: &[Group], rules: &str) -> String {
    let title = comment("", &commented(&set.name));
    let timelines = String::from_iter(groups.iter().filter_map(timeline_rules));
    format!("{title}{rules}{timelines}\n{}", comment("", &backup(set)))
}

fn properties(name: &str, part: &Part, layer: &Layer) -> String {
    let animation = Animation::of(&part.playback);
    let mut values = vec![
        ("easing", layer.easing.clone()),
        ("duration", animation.duration),
    ];
    values.extend(animation.delay.map(|delay| ("delay", delay)));
    if let Some(count) = animation.iteration_count {
        let direction = if animation.alternates {
            "alternate"
        } else {
            "normal"
        };
        values.extend([("iteration-count", count), ("direction", direction.into())]);
    }
    if part.has_amounts {
        let property = layer.property.into();
        values.extend([
            ("property", property),
            ("from", layer.from.clone()),
            ("to", layer.to.clone()),
        ]);
    }
    let lines = values.iter();
    (lines.map(|(what, value)| format!("  --{name}-{what}: {value};\n"))).collect()
}

pub(super) fn write(set: &Set, parts: &[Arc<[Part]>]) -> String {
    let (mut blocks, mut durations) = (Vec::new(), Vec::new());
    let groups = groups(set, parts, slug);
    for group in &groups {
        let mut block = comment("  ", &commented(&group.row.name)) + &group.sliders();
        for part in group.parts {
            let name = group.name_of(part);
            block += &comment("  ", &part.note);
            match layer(part) {
                Ok(layer) => {
                    block += &properties(&name, part, layer);
                    durations.extend(moves(part).then(|| format!("--{name}-duration")));
                }
                Err(why) => block += why,
            }
        }
        blocks.push(block);
    }
    let reduced = reduced_motion(":root", &durations);
    sheet(
        set,
        &groups,
        &format!(":root {{\n{}}}\n{reduced}", blocks.join("\n")),
    )
}
