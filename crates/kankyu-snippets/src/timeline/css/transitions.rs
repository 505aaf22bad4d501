//! Several sequences as CSS transitions, which set off from where an element is.

use super::animations::{delayed, markers};
use super::easings::Easings;
use super::element::{Element, seconds, time};
use super::hooks::Hooks;
use super::{Sheet, block, list};
use crate::text::lines::lines;
use crate::tweens::{Aspect, Lane, Moment, Plan, Tween, Value};
use crate::unsupported::Unsupported;

/// What a `<dialog>` or a popover matches while it is open.
const NATIVE: &str = "[open], :popover-open";

/// A transition goes to one value, from the one that the state before it had.
pub(super) fn check(plan: &Plan, hooks: &Hooks) -> Result<(), Unsupported> {
    let slots = plan.actors.iter().enumerate().flat_map(|(actor, it)| {
        (it.slots.iter().enumerate()).map(move |(slot, it)| (actor, slot, it.first))
    });
    for (actor, slot, first) in slots {
        let lanes = Vec::from_iter(plan.parts.iter().map(|it| &it.lanes[actor][slot]));
        let end = |lane: &&Lane| match &lane.tweens[..] {
            [only] if lane.absorbs.is_empty() && only.from == Value::CURRENT => {
                (only.shape.last == 1.0 && only.shape.rounds == 1.0).then_some(only.to)
            }
            _ => None,
        };
        let ends: Option<Vec<Value>> = lanes.iter().map(end).collect();
        let ends = ends.ok_or(Unsupported::Sequences)?;
        for (index, lane) in lanes.iter().enumerate() {
            let others = ends.iter().enumerate().filter(|it| it.0 != index);
            let unplayed = hooks.states[index].as_ref().map(|_| Value::known(first));
            let mut befores = others.map(|it| *it.1).chain(unplayed);
            if (lane.at_rest).is_some_and(|from| befores.any(|it| it != Value::known(from))) {
                return Err(Unsupported::Sequences);
            }
        }
    }
    Ok(())
}

/// The slot of the opacity of an element that one sequence fades in, and the other out again.
fn fading_slot(element: &Element, hooks: &Hooks) -> Option<usize> {
    let actor = element.actor;
    let slot = (0..actor.slots.len()).find(|it| actor.aspect_of(*it) == Some(&Aspect::Opacity))?;
    (matches!(hooks.states[..], [Some(_), None]) && actor.slots[slot].first == 0.0).then_some(slot)
}

pub(super) fn sheet(
    plan: &Plan,
    elements: &[Element],
    hooks: &Hooks,
) -> Result<Sheet, Unsupported> {
    let (mut sheet, mut easings) = (Sheet::default(), Easings(hooks.easings.clone()));
    for element in elements {
        let timing = |lane: &Lane| {
            let tween = &lane.tweens[0];
            let words = format!("{} {}", seconds(tween.seconds), easings.of(&tween.shape)?);
            Ok(delayed(words, tween.start))
        };
        let lanes = element.lanes.iter().flat_map(|lanes| lanes.iter());
        let timings: Result<Vec<String>, Unsupported> = lanes.map(timing).collect();
        let states = States {
            element,
            hooks,
            timings: timings?,
            fading: fading_slot(element, hooks),
        };
        states.write(&mut sheet);
    }
    for (part, state) in plan.parts.iter().zip(&hooks.states) {
        let selector = format!(".{}.{}", hooks.class, state.as_deref().unwrap_or_default());
        (sheet.rules).push(block(&selector, &list("animation", &markers(part, hooks))));
    }
    Ok(sheet)
}

/// The states of one element.
struct States<'a> {
    element: &'a Element<'a>,
    hooks: &'a Hooks,
    /// The duration, easing and delay of each transition: by sequence, then by slot.
    timings: Vec<String>,
    fading: Option<usize>,
}

impl States<'_> {
    fn tween(&self, sequence: usize, slot: usize) -> &Tween {
        &self.element.lanes[sequence][slot].tweens[0]
    }

    fn timing(&self, sequence: usize, slot: usize) -> &str {
        &self.timings[sequence * self.element.actor.slots.len() + slot]
    }

    /// Whether a `<dialog>` or a popover can play it as it opens and closes.
    fn is_native(&self) -> bool {
        self.fading.is_some() && self.element.target.is_empty()
    }

    fn selector(&self, sequence: usize) -> String {
        self.element.selector(&match &self.hooks.states[sequence] {
            Some(class) if self.is_native() => format!(":is(.{class}, {NATIVE})"),
            Some(class) => format!(".{class}"),
            None => String::new(),
        })
    }

    /// The transitions of a sequence, of the slots that `has` picks.
    fn transition(&self, sequence: usize, has: impl Fn(usize) -> bool) -> String {
        let slots = self.element.actor.slots.iter().enumerate();
        let mut items = Vec::from_iter(slots.filter(|it| has(it.0)).map(|(index, slot)| {
            format!(
                "{} {}",
                self.element.property(slot),
                self.timing(sequence, index)
            )
        }));
        let leaving = self.fading.filter(|_| sequence == 1);
        let gone: Option<Moment> = leaving.map(|slot| self.tween(sequence, slot).end());
        if let Some(gone) = gone.map(time) {
            items.push(format!("visibility 0s {gone}"));
            if self.is_native() {
                items.extend([format!("display {gone}"), format!("overlay {gone}")]);
            }
        }
        if items.is_empty() {
            items.push("none".into());
        }
        let transition = list("transition", &items);
        lines![
            "{transition}",
            "transition-behavior: allow-discrete;" if gone.is_some() && self.is_native(),
        ]
    }

    fn write(&self, sheet: &mut Sheet) {
        let (element, states) = (self.element, &self.hooks.states);
        let (constants, slots) = (element.constants(), &element.actor.slots);
        let start = element.declarations(";", |slot| Some(Value::known(slots[slot].first)));
        let unclassed = states.iter().position(Option::is_none);
        let back = unclassed.map_or(String::new(), |it| self.transition(it, |_| true));
        let hides = self.fading.is_some();
        let base = lines!["{constants}", "{start}", "visibility: hidden;" if hides, "{back}"];
        sheet.rules.push(block(&element.selector(""), &base));
        for sequence in (0..states.len()).filter(|it| Some(*it) != unclassed) {
            let ends = element.declarations(";", |slot| Some(self.tween(sequence, slot).to));
            let transition = self.transition(sequence, |_| true);
            let body = lines!["{ends}", "visibility: visible;" if hides, "{transition}"];
            sheet.rules.push(block(&self.selector(sequence), &body));
        }
        if let Some(slot) = self.fading.filter(|_| self.is_native()) {
            sheet.rules.extend(self.native_rules(slot, &start));
        }

        // What fades in and out stays where it shows. Anything else jumps.
        if hides {
            let shown = |slot| element.moves(slot).then(|| self.tween(0, slot).to);
            let still = element.declarations(" !important;", shown);
            sheet.reduced.push(block(&element.selector(""), &still));
        } else if (0..slots.len()).any(|slot| element.moves(slot)) {
            sheet.reduced.extend((0..states.len()).map(|sequence| {
                let fades = self.transition(sequence, |slot| !element.moves(slot));
                block(&self.selector(sequence), &fades)
            }));
        }
    }

    /// A backdrop that fades as the opacity in `slot` does, and the `start` of what was not displayed.
    fn native_rules(&self, slot: usize, start: &str) -> [String; 3] {
        let backdrop = |state: &str| self.element.selector(state) + "::backdrop";
        let (open, closed) = (backdrop(&format!(":is({NATIVE})")), backdrop(""));
        let fade = |sequence, opacity| {
            let transition = list(
                "transition",
                &[format!("opacity {}", self.timing(sequence, slot))],
            );
            lines!["opacity: {opacity};", "{transition}"]
        };
        let own = block(&self.selector(0), start);
        [
            block(&closed, &fade(1, 0)),
            block(&open, &fade(0, 1)),
            block(
                "@starting-style",
                &lines!["{own}", "{open} {{ opacity: 0; }}"],
            ),
        ]
    }
}
