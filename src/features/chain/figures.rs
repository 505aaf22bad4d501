//! The chain that is playing, measured.

use leptos::prelude::*;

use crate::components::graph::Graph;
use crate::context::{t, use_clock, use_store};
use crate::draw::ink::Ink;
use crate::draw::plot::{Line, Plot};
use crate::features::chain::plots::{self, Trace};
use crate::figures::precise;
use crate::locale::Key;
use crate::reactive::{Derived, derived};
use crate::state::code::Code;

/// The distance moved in each of the frames around the present one.
#[component]
pub fn Frames() -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let present = store.select(move |page| page.frame_at(clock.progress.get()));
    let cell = move |ahead: i32| {
        let frame = move || Some(present.get() + f64::from(ahead)).filter(|frame| *frame >= 1.0);
        view! {
            <div class:now=ahead == 0>
                <dt>{move || frame().map_or("–".into(), |frame| frame.to_string())}</dt>
                <dd>{move || frame().map_or("–".into(), |frame| precise(store.page().frame_distance(frame)))}</dd>
            </div>
        }
    };
    view! {
        <dl class="frames">
            <div>
                <dt>{t(Key::Frame)}</dt>
                <dd>{t(Key::FrameMoves)}</dd>
            </div>
            {(-2..=2).map(cell).collect_view()}
        </dl>
    }
}

#[component]
pub fn ChainGraphs(code: Derived<Code>) -> impl IntoView {
    let store = use_store();
    let (chains, shows_unfixed) = (
        store.select(|page| page.chains()),
        store.select(|page| page.browsing.shows_unfixed),
    );
    let plot = move |trace: Trace| match &*chains.read() {
        (Some(shown), other) => plots::plot(shown, other.as_ref(), trace),
        _ => Plot {
            end: (1.0, "s"),
            range: (0.0, 1.0),
            ..Plot::default()
        },
    };
    let position = derived(move || {
        let (mut plot, code) = (plot(plots::position), code.read());
        // The code is always that of the fixed chain.
        let stand_in = code.approximation.as_ref().filter(|_| !shows_unfixed.get());
        plot.lines
            .extend(stand_in.map(|found| Line::stand_in(&found.points)));
        plot
    });
    let dot = move |t: f64| {
        Vec::from_iter(
            chains
                .read()
                .0
                .iter()
                .map(|chain| (chain.position(t * chain.seconds()), Ink::TEXT)),
        )
    };
    let figure = |title: Key, plot, dots| {
        view! {
            <div class="figure">
                <h2>{t(title)}</h2>
                <Graph plot dots label=t(Key::GraphOfChain.with("title", title)) />
            </div>
        }
    };
    view! {
        {figure(Key::ChainPosition, position, Callback::new(dot))}
        {figure(Key::ChainSpeed, derived(move || plot(plots::speed)), Callback::new(|_| Vec::new()))}
    }
}
