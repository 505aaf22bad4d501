//! A set as a theme for Tailwind CSS 4.

use std::sync::Arc;

use super::Set;
use super::css::{comment, layer, moves, sheet};
use super::parts::{Group, Part, groups};
use crate::exports::{Animation, reduced_motion};
use crate::text::latin::latin_words;
use crate::text::names::{commented, indented};

/// Tailwind finds a class only if its name is ASCII.
fn class_words(name: &str) -> String {
    latin_words(name).replace('_', "-")
}

/// The row's lines of the theme. It adds the durations of what moves to `durations`.
fn block(group: &Group, durations: &mut Vec<String>) -> String {
    let mut block = comment("  ", &commented(&group.row.name));
    let (mut animations, mut keyframes) = (Vec::new(), String::new());
    for part in group.parts {
        block += &comment("  ", &part.note);
        let (name, animation) = (group.name_of(part), Animation::of(&part.playback));
        let layer = match layer(part) {
            Ok(layer) => layer,
            Err(why) => {
                block += why;
                continue;
            }
        };
        let duration = format!("--transition-duration-{name}");
        block += &format!("  --ease-{name}: {};\n", layer.easing);
        block += &format!("  {duration}: {};\n", animation.duration);
        let mut words = vec![format!("motion-{name} var({duration}) var(--ease-{name})")];
        durations.extend(moves(part).then_some(duration));
        if let Some(delay) = animation.delay {
            block += &format!("  --transition-delay-{name}: {delay};\n");
            words.push(format!("var(--transition-delay-{name})"));
        }
        if part.has_amounts || animation.iteration_count.is_some() {
            words.extend(animation.iteration_count);
            words.extend(animation.alternates.then(|| "alternate".into()));
            // The `animation` shorthand has no place for this.
            let more = if layer.adds {
                " animation-composition: add;"
            } else {
                ""
            };
            // The start keeps a name such as `3-lives` an identifier.
            keyframes += &layer.keyframes(&format!("motion-{name}"), more);
            animations.push(words.join(" ") + " both");
        }
    }
    // A shake without one of its axes would be another motion.
    if animations.len() == group.parts.len() {
        block += &format!(
            "  --animate-{}: {};\n",
            group.slug,
            animations.join(",\n    ")
        );
        block += &indented(&keyframes, "  ");
    }
    block
}

pub(super) fn write(set: &Set, parts: &[Arc<[Part]>]) -> String {
    let (groups, mut durations) = (groups(set, parts, class_words), Vec::new());
    let blocks = Vec::from_iter(groups.iter().map(|group| block(group, &mut durations)));
    let mut rules = format!("@theme {{\n{}}}\n", blocks.join("\n"));
    // In the theme, a slider of a row called "color" would make a class.
    let sliders: String = groups.iter().map(Group::sliders).collect();
    if !sliders.is_empty() {
        rules += &format!("\n:root {{\n{sliders}}}\n");
    }
    sheet(
        set,
        &groups,
        &(rules + &reduced_motion(":root", &durations)),
    )
}
