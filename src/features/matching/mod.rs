//! The Match view: which curve is this?

mod pad;
mod result;

use kankyu::matching::{own_curves, rank};
use leptos::prelude::*;

use crate::components::duration::Duration;
use crate::components::graph::{Graph, Legend};
use crate::components::menu::SettingMenu;
use crate::components::transport::Transport;
use crate::context::{t, use_store};
use crate::draw::ink::Ink;
use crate::draw::plot::Plot;
use crate::features::keys::EditAsKeys;
use crate::features::paste::field::{CurveField, CurveNames};
use crate::locale::Key;
use crate::reactive::derived;
use crate::state::choices::{Choice, EngineFilter};
use crate::state::place::Place;
use pad::Pad;
use result::MatchResult;

const RESULTS: usize = 8;

const LEGEND: &[(&str, Key)] = &[
    ("curve in", Key::LegendYourCurve),
    ("dotted text", Key::LegendNearest),
];

#[component]
pub fn MatchView() -> impl IntoView {
    let store = use_store();
    let (target, engine) = (
        store.select(|page| page.target.curve.clone()),
        store.select(|page| page.engine),
    );
    let matches = derived(move || {
        rank(
            &target.read(),
            &engine
                .get()
                .map_or_else(own_curves, |engine| engine.curves()),
            RESULTS,
        )
    });
    let best = derived(move || {
        matches
            .read()
            .first()
            .map(|best| best.curve.clone())
            .unwrap_or_else(|| target.get())
    });
    let plot = derived(move || {
        let mut plot = Plot::likeness(&target.read(), &best.read());
        // Room to draw an overshoot.
        plot.range = (plot.range.0.min(-0.2), plot.range.1.max(1.3));
        plot
    });
    let dots = Callback::new(move |t| {
        vec![
            (target.read().value(t), Ink::nth(0)),
            (best.read().value(t), Ink::TEXT),
        ]
    });
    view! {
        <div class="pane stacked" data-scroll="match">
            <div class="toolbar">
                <Transport />
                <Duration />
                <SettingMenu label=Key::Engine options=EngineFilter::all() />
            </div>
            <p>{t(Key::MatchHint)}</p>
            <div class="line">
                <CurveField label=Key::CurveToMatch place=Place::Target />
                <EditAsKeys place=Place::Target />
                <CurveNames />
            </div>
            <Legend lines=LEGEND />
            <div class="figure drawable">
                <Graph plot dots label=t(Key::MatchGraph)>
                    <Pad />
                </Graph>
            </div>
        </div>
        <section class="side scrolls" aria-label=t(Key::Matches)>
            <h2 tabindex="-1" data-landing>
                {t(Key::NearestCurves)}
            </h2>
            <p class="hint" hidden=move || !matches.read().is_empty()>
                {t(Key::NoMatches)}
            </p>
            <div class="matches">
                <For each=move || matches.get() key=|found| (found.curve.to_string(), found.error.to_bits()) let(found)>
                    <MatchResult found target />
                </For>
            </div>
        </section>
    }
}
