//! One sequence as CSS animations. Each tween is one, or in a loop each slot.

use kankyu::Loop;

use super::easings::{Easings, of_round};
use super::element::{Element, seconds, time};
use super::hooks::Hooks;
use super::{Sheet, block, list};
use crate::text::lines::lines;
use crate::tweens::{Aspect, Lane, Moment, Part, Plan, Tween, Value};
use crate::unsupported::Unsupported;

/// The most rounds of one clip that an easing lists.
const MAX_ROUNDS: f64 = 100.0;

pub(super) fn check(plan: &Plan) -> Result<(), Unsupported> {
    if plan.tweens().any(|it| it.shape.rounds > MAX_ROUNDS) {
        return Err(Unsupported::Count);
    }
    let part = &plan.parts[0];
    // The copies of a loop share one easing, and differ only by a delay.
    let is_shared = |lane: &Lane| {
        let (Some(first), Some(last)) = (lane.tweens.first(), lane.tweens.last()) else {
            return true;
        };
        let is_closed = part.looping == Loop::Repeat && last.reached() == first.from;
        (last.start.stagger == 0.0 || is_closed) && lane.tweens.iter().all(|it| it.to.spread == 0.0)
    };
    match !part.loops() || part.lanes.iter().flatten().all(is_shared) {
        true => Ok(()),
        false => Err(Unsupported::Loop),
    }
}

/// The animations that end at a sequence's markers.
pub(super) fn markers(part: &Part, hooks: &Hooks) -> Vec<String> {
    let animation = |(name, at): &(String, f64)| {
        format!("{} 0s {} forwards", hooks.animation(name), seconds(*at))
    };
    part.markers.iter().map(animation).collect()
}

/// The words of an animation after its name, and its two keyframes.
type Animation = (String, [Value; 2]);

fn once(tween: &Tween, easings: &mut Easings) -> Result<Animation, Unsupported> {
    let words = format!("{} {}", seconds(tween.seconds), easings.of(&tween.shape)?);
    Ok((
        delayed(words, tween.start) + " forwards",
        [tween.from, tween.to],
    ))
}

fn looped(tweens: &[Tween], part: &Part, easings: &mut Easings) -> Result<Animation, Unsupported> {
    let (easing, ends) = match tweens {
        [whole] if whole.seconds == part.seconds => {
            (easings.of(&whole.shape)?, [whole.from, whole.to])
        }
        _ => of_round(tweens, part.seconds).map(|it| (it.0, it.1.map(Value::known)))?,
    };
    let start = Moment {
        seconds: part.delay,
        ..tweens[tweens.len() - 1].start
    };
    let words = delayed(format!("{} {easing}", seconds(part.seconds)), start);
    let direction = if part.looping == Loop::Yoyo {
        " alternate"
    } else {
        ""
    };
    Ok((format!("{words} infinite{direction}"), ends))
}

pub(super) fn delayed(words: String, start: Moment) -> String {
    match start == Moment::default() {
        true => words,
        false => format!("{words} {}", time(start)),
    }
}

/// Where a slot that moves is kept for those who ask for less motion. That is its end, unless it has
/// none, or is the place of something that is gone by then.
fn still(element: &Element, slot: usize, part: &Part) -> Option<Value> {
    let (actor, lanes) = (element.actor, element.lanes[0]);
    let end = |slot: usize| lanes[slot].tweens.last().map(Tween::reached);
    let is_gone = |slot| {
        actor.aspect_of(slot) == Some(&Aspect::Opacity)
            && actor.slots[slot].first > 0.0
            && end(slot) == Some(Value::default())
    };
    let is_place = matches!(actor.aspect_of(slot), Some(Aspect::X | Aspect::Y));
    let end = end(slot).filter(|_| element.moves(slot))?;
    Some(
        match part.loops() || is_place && (0..lanes.len()).any(is_gone) {
            true => Value::known(actor.slots[slot].first),
            false => end,
        },
    )
}

pub(super) fn sheet(
    plan: &Plan,
    elements: &[Element],
    hooks: &Hooks,
) -> Result<Sheet, Unsupported> {
    let (part, mut easings) = (&plan.parts[0], Easings(hooks.easings.clone()));
    let state = (hooks.states[0].as_ref()).map_or(String::new(), |class| format!(".{class}"));
    let (mut sheet, mut keyframes) = (Sheet::default(), Vec::new());
    let mut markers = markers(part, hooks);
    for element in elements {
        let (slots, lanes, mut items) = (&element.actor.slots, element.lanes[0], Vec::new());
        for (slot, Lane { tweens, .. }) in slots.iter().zip(lanes) {
            let animations: Result<Vec<_>, _> = match part.loops() && !tweens.is_empty() {
                true => looped(tweens, part, &mut easings).map(|it| vec![it]),
                false => tweens.iter().map(|it| once(it, &mut easings)).collect(),
            };
            for (index, (words, ends)) in animations?.into_iter().enumerate() {
                let mut name = format!("{}-{}", element.prefix, slot.name.replace('_', "-"));
                if index > 0 {
                    name += &format!("--{}", index + 1);
                }
                let [from, to] = ends.map(|value| element.declaration(slot, value));
                let frames = lines!["from {{ {from}; }}", "to {{ {to}; }}"];
                keyframes.push(block(&format!("@keyframes {name}"), &frames));
                items.push(format!("{name} {words}"));
            }
        }
        if element.target.is_empty() {
            items.append(&mut markers);
        }
        let first = |slot: usize| Value::known(slots[slot].first);
        // A custom property is registered with its first value.
        let start = element.declarations(";", |it| slots[it].direct.as_ref().map(|_| first(it)));
        let (constants, animation) = (element.constants(), list("animation", &items));
        let selector = element.selector(&state);
        if state.is_empty() || element.actor.count == 1 && element.actor.starts_at_rest {
            (sheet.rules).push(block(
                &selector,
                &lines!["{constants}", "{start}", "{animation}"],
            ));
        } else {
            (sheet.rules).push(block(
                &element.selector(""),
                &lines!["{constants}", "{start}"],
            ));
            sheet.rules.push(block(&selector, &animation));
        }
        // The animations run on, so their events still come.
        let still = element.declarations(" !important;", |slot| still(element, slot, part));
        sheet.reduced.push(block(&selector, &still));
    }
    let outer = format!(".{}{state}", hooks.class);
    sheet
        .rules
        .push(block(&outer, &list("animation", &markers)));
    sheet.rules.extend(keyframes);
    Ok(sheet)
}
