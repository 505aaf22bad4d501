//! A spring's settings with no call around them. Their keys, and the rest of the text, say whose
//! they may be.

use super::search::{hull, offer};
use super::{compose, motion, react_spring, reanimated, swiftui};
use crate::error::not_read;
use crate::import::tree::{Node, is_like_any};
use crate::import::{Evidence, Found, Source};

const KEYS: &str = "stiffness damping mass dampingRatio tension friction response dampingFraction bounce visualDuration";

pub(super) fn read(source: &Source, found: &mut Found) {
    let in_reanimated = source.has("withSpring") || source.imports.contains("reanimated");
    let in_motion = source.mentions(&["transition", "motion", "useSpring", "restDelta"])
        || source.imports.contains("motion");
    let is_setting = |item: &Node| item.pair().is_some_and(|(key, _)| is_like_any(key, KEYS));
    for (node, group) in source.groups() {
        let (items, has) = (group.0, |key| group.has(key));
        if found.is_full() || !items.iter().any(is_setting) {
            continue;
        }
        let is_physical = match (has("stiffness"), has("damping")) {
            // Joints and cloth have a stiffness too, but seldom in a JavaScript object.
            (true, false) => in_motion || in_reanimated || node.text.starts_with('{'),
            (has_stiffness, has_damping) => has_damping && (has_stiffness || in_reanimated),
        };
        let stiffness = group.get("stiffness");
        let rivals = if has("response") && (has("dampingFraction") || has("dampingRatio")) {
            vec![swiftui::loose(items)]
        } else if has("tension") && has("friction") {
            vec![react_spring::settings(items)]
        } else if has("dampingRatio") && has("stiffness") && !in_reanimated {
            vec![compose::settings(items)]
        } else if has("dampingRatio") && has("duration") {
            reanimated::loose(items)
        } else if let Some(small) =
            stiffness.filter(|it| Node::literal(it).is_some_and(|it| it <= 1.0))
        {
            // Svelte's settings are shares of a frame, from 0 to 1.
            vec![Err(not_read(&format!("stiffness: {}", small.text)))]
        } else if is_physical && in_reanimated {
            reanimated::loose(items)
        } else if has("visualDuration") || is_physical && in_motion {
            vec![motion::loose(items)]
        } else if is_physical {
            [vec![motion::loose(items)], reanimated::loose(items)].concat()
        } else if has("bounce") && has("duration") {
            let swift = (!in_motion).then(|| swiftui::loose(items));
            [motion::loose(items)].into_iter().chain(swift).collect()
        } else {
            continue;
        };
        offer(found, hull(items, KEYS), Evidence::Weak, &rivals);
    }
}
