use kankyu::Facts;
use leptos::prelude::*;

use crate::context::{say, t, use_store};
use crate::figures::{percent, short, times};
use crate::locale::{Key, Message};
use crate::reactive::{Derived, derived};
use crate::state::choices::Unit;
use crate::state::place::Place;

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

/// The facts in the order of [`FACT_NAMES`], for a motion of `seconds`.
pub fn fact_values(facts: &Facts, seconds: f64, unit: Unit) -> [Message; 6] {
    [
        times(facts.start_speed).into(),
        times(facts.end_speed).into(),
        percent(facts.overshoot).into(),
        percent(facts.undershoot).into(),
        unit.label(facts.first_arrival * seconds),
        unit.label(facts.settling_time * seconds),
    ]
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
    let values = use_store()
        .select(move |page| fact_values(&facts.read(), page.motion().seconds(), page.unit));
    let fact = move |(index, name): (usize, Key)| {
        view! {
            <div>
                <dt>{t(name)}</dt>
                <dd>{say(move || values.read()[index].clone())}</dd>
            </div>
        }
    };
    view! { <dl class="facts">{FACT_NAMES.into_iter().enumerate().map(fact).collect_view()}</dl> }
}

/// Says so if the chosen curve jumps, and offers the cure if there is one.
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
    let mend = move |_| {
        store.try_edit(|page| Place::Inspector.tune(page, page.curve().with("exact-ends", 1.0)?));
    };
    view! {
        <p class="hint" hidden=move || warning.read().is_none()>
            {say(move || warning.get().unwrap_or("".into()))}
            " "
            <button type="button" class="link" hidden=move || !has_cure.get() on:click=mend>
                {t(Key::UseExactEnds)}
            </button>
        </p>
    }
}
