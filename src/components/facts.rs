use kankyu::{Facts, Motion};
use leptos::prelude::*;

use crate::context::{say, use_store};
use crate::figures::{percent, short, times};
use crate::locale::{Key, Message};
use crate::reactive::{Derived, derived};
use crate::state::choices::Unit;

/// A spring ends with a jump no larger than this share of the travel, which nothing can cure.
const SETTLED: f64 = 0.0011;

pub const FACT_NAMES: [Key; 6] = [
    Key::StartSpeed,
    Key::EndSpeed,
    Key::Overshoot,
    Key::Undershoot,
    Key::Arrives,
    Key::Settles,
];

/// Each fact's name and value, with times counted from the start of any delay. The names are [`FACT_NAMES`], but for a
/// motion that comes back to its start.
pub fn named_facts(facts: &Facts, motion: &Motion, unit: Unit) -> [(Key, Message); 6] {
    let time = |progress: f64| unit.label(motion.timing.delay + progress * motion.seconds());
    let [arrival, rest] = [facts.first_arrival, facts.settling_time].map(time);
    let [start, end] = [
        (Key::StartSpeed, facts.start_speed),
        (Key::EndSpeed, facts.end_speed),
    ]
    .map(|(name, speed)| (name, times(speed).into()));
    match facts.excursion {
        Some(out) => [
            start,
            end,
            (Key::PeaksAt, time(out.peak_time)),
            (Key::Swings, out.swings.into()),
            (Key::Returns, arrival),
            (Key::StillFrom, rest),
        ],
        None => [
            start,
            end,
            (Key::Overshoot, percent(facts.overshoot).into()),
            (Key::Undershoot, percent(facts.undershoot).into()),
            (Key::Arrives, arrival),
            (Key::Settles, rest),
        ],
    }
}

/// What the largest jump does to a long travel, if there is one.
fn jump_warning(facts: &Facts) -> Option<Message> {
    let jump = facts
        .jumps
        .iter()
        .max_by(|a, b| a.size.abs().total_cmp(&b.size.abs()))?;
    let key = match (facts.jumps.len(), jump.at) {
        (1, 0.0) => Key::JumpAtStart,
        (1, 1.0) => Key::JumpAtEnd,
        _ => Key::JumpsOnTheWay,
    };
    let pixels = short((jump.size.abs() * 1e5).round() / 10.0);
    Some(
        key.with("count", facts.jumps.len())
            .with("share", percent(jump.size.abs()))
            .with("pixels", pixels),
    )
}

#[component]
pub fn FactList(facts: Derived<Facts>) -> impl IntoView {
    let named =
        use_store().select(move |page| named_facts(&facts.read(), page.motion(), page.unit));
    let fact = move |index: usize| {
        view! {
            <div>
                <dt>{say(move || named.read()[index].0.into())}</dt>
                <dd>{say(move || named.read()[index].1.clone())}</dd>
            </div>
        }
    };
    view! { <dl class="facts">{(0..FACT_NAMES.len()).map(fact).collect_view()}</dl> }
}

/// Says so if the chosen curve jumps. A tiny jump is worth a word only where exact ends remove it.
#[component]
pub fn JumpNote(facts: Derived<Facts>) -> impl IntoView {
    let store = use_store();
    let has_cure = store.select(|page| page.curve().get("exact-ends") == Some(0.0));
    let is_worth_saying = move || {
        has_cure.get()
            || facts
                .read()
                .jumps
                .iter()
                .any(|jump| jump.size.abs() > SETTLED)
    };
    let warning = derived(move || jump_warning(&facts.read()).filter(|_| is_worth_saying()));
    view! {
        <p class="hint" hidden=move || warning.read().is_none()>
            {say(move || warning.get().unwrap_or("".into()))}
        </p>
    }
}
