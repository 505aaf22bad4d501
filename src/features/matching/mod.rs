//! The Match view: which curve is this?

mod pad;
mod result;

use kankyu::matching::{own_curves, rank};
use leptos::prelude::*;

use crate::components::code_field::{CodeField, text_of};
use crate::components::duration::Duration;
use crate::components::graph::{Graph, Legend};
use crate::components::menu::SettingMenu;
use crate::components::remark::Remark;
use crate::components::transport::Transport;
use crate::context::{t, use_store};
use crate::draw::ink::Ink;
use crate::draw::plot::Plot;
use crate::features::keys::EditAsKeys;
use crate::locale::Key;
use crate::reactive::derived;
use crate::state::choices::{Choice, EngineFilter};
use crate::state::place::Place;
use crate::state::search::Entered;
use pad::Pad;
use result::MatchResult;

const RESULTS: usize = 8;

const LEGEND: &[(&str, Key)] = &[
    ("curve", Key::LegendYourCurve),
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
            (target.read().value(t), Ink::of(&target.read())),
            (best.read().value(t), Ink::TEXT),
        ]
    });
    let take = move |text: String| {
        if !text.trim().is_empty() {
            store.try_edit(|page| page.interpret(Place::Target, &text));
        }
    };
    let on_text = Callback::new(move |(text, entered)| {
        if entered == Entered::Pasted {
            take(text);
        }
    });
    view! {
        <div class=move || format!("pane stacked {}", Ink::of(&target.read()).name()) data-scroll="match">
            <div class="toolbar">
                <Transport />
                <Duration />
                <SettingMenu label=Key::Engine options=EngineFilter::all() />
            </div>
            <p>{t(Key::MatchHint)}</p>
            <div class="line">
                <CodeField
                    label=t(Key::CurveToMatch)
                    value=Signal::derive(move || target.read().to_string())
                    on_text
                    on:change=move |event| take(text_of(&event))
                />
                <EditAsKeys place=Place::Target />
            </div>
            <Legend lines=LEGEND />
            <div class="figure drawable">
                <Graph plot dots label=t(Key::MatchGraph)>
                    <Pad />
                </Graph>
            </div>
            <Remark place=Place::Target />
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
