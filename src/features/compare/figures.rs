//! The race in graphs and figures.

use leptos::prelude::*;

use crate::components::facts::{FACT_NAMES, named_facts};
use crate::components::graph::Graph;
use crate::context::{say, t, use_store};
use crate::draw::ink::Ink;
use crate::draw::plot::Plot;
use crate::draw::runner::Runner;
use crate::locale::Key;
use crate::reactive::{Derived, derived};
use crate::state::RowId;
use crate::state::place::Place;

#[component]
pub fn Figures(runners: Derived<Vec<Runner>>) -> impl IntoView {
    let store = use_store();
    let end = store.select(|page| page.unit.measure(page.lanes.longest_seconds()));
    let figure = move |title: Key, plot: Derived<Plot>, height: fn(&Runner, f64) -> f64| {
        let dots = move |t| {
            Vec::from_iter(
                runners
                    .read()
                    .iter()
                    .enumerate()
                    .map(|(index, runner)| (height(runner, t), Ink::nth(index))),
            )
        };
        view! {
            <div class="figure">
                <h2>{t(title)}</h2>
                <Graph plot dots=Callback::new(dots) label=t(Key::GraphOverTable.with("title", title)) />
            </div>
        }
    };
    let ids = move || Vec::from_iter(store.page().lanes.shown().iter().map(|lane| lane.id));
    view! {
        <section class="side scrolls" tabindex="0" aria-label=t(Key::GraphsAndFacts)>
            {figure(Key::Position, derived(move || Plot::values(&runners.read(), end.get())), Runner::value)}
            {figure(Key::SpeedTimesLinear, derived(move || Plot::speeds(&runners.read(), end.get())), Runner::speed)}
            <div class="table">
                <table>
                    <thead>
                        <tr>
                            <th>{t(Key::Lane)}</th>
                            {FACT_NAMES.into_iter().map(|name| view! { <th>{t(name)}</th> }).collect_view()}
                        </tr>
                    </thead>
                    <tbody>
                        <For each=ids key=|id| *id let(id)>
                            <FactRow id />
                        </For>
                    </tbody>
                </table>
            </div>
        </section>
    }
}

#[component]
fn FactRow(id: RowId) -> impl IntoView {
    let (store, place) = (use_store(), Place::Lane(id));
    let (index, curve) = (
        store.select(move |page| page.lanes.position(id).unwrap_or(0)),
        store.select(move |page| place.motion(page).curve),
    );
    let facts = derived(move || curve.read().facts());
    let named =
        store.select(move |page| named_facts(&facts.read(), &place.motion(page), page.unit));
    // A fact that is not its column's says what it is.
    let cell = move |column: usize| match named.read()[column].clone() {
        (name, value) if name == FACT_NAMES[column] => value,
        (name, value) => Key::NamedFact.with("name", name).with("value", value),
    };
    view! {
        <tr>
            <th>
                <b class=move || format!("badge {}", Ink::nth(index.get()).name())>{move || index.get() + 1}</b>
            </th>
            {(0..FACT_NAMES.len()).map(|column| view! { <td>{say(move || cell(column))}</td> }).collect_view()}
        </tr>
    }
}
