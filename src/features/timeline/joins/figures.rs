//! One run of clips as it is playing, measured.

use kankyu::timeline::{Run, Timeline};
use leptos::prelude::*;

use super::plots::{self, Trace};
use crate::components::graph::Graph;
use crate::context::{t, use_clock, use_store};
use crate::draw::ink::Ink;
use crate::draw::plot::{Line, Plot};
use crate::figures::precise;
use crate::locale::Key;
use crate::reactive::{Derived, derived};
use crate::state::code::Code;
use crate::state::playback::frame_at;

#[component]
pub fn Figures(run: Derived<Option<Run>>, function: Derived<Code>) -> impl IntoView {
    let store = use_store();
    let sides = store.select(|page| {
        let (played, other) = page.timelines();
        (played.clone(), other.cloned(), page.sequence())
    });
    // The same clips on both sides of the Before and After switch.
    let runs = derived(move || {
        let ((played, other, sequence), run) = (&*sides.read(), run.get()?);
        let own = |it: &Timeline| {
            it.runs(*sequence)
                .into_iter()
                .find(|it| it.clips == run.clips)
        };
        Some((own(played)?, other.as_ref().and_then(own)))
    });
    let total = store.select(|page| page.timeline_seconds());
    let plot = move |trace: Trace| {
        let mut plot = Plot {
            range: (0.0, 1.0),
            ..Plot::default()
        };
        if let Some((run, other)) = &*runs.read() {
            plot = plots::plot(&run.chain, other.as_ref().map(|it| &it.chain), trace);
            let points = plot.lines.iter_mut().flat_map(|line| &mut line.points);
            points.for_each(|it| it.0 = (run.start + it.0 * run.chain.seconds()) / total.get());
        }
        plot.end = (total.get(), "s");
        plot
    };
    let shows_unfixed = store.select(|page| page.browsing.shows_unfixed);
    let position = derived(move || {
        let (mut plot, code) = (plot(plots::position), function.read());
        // The code is always that of the fixed chain.
        let stand_in = code.approximation.as_ref().filter(|_| !shows_unfixed.get());
        plot.lines
            .extend(stand_in.map(|found| Line::stand_in(&found.points)));
        plot
    });
    let position_at = Callback::new(move |seconds: f64| {
        let runs = runs.read();
        runs.as_ref()
            .map_or(0.0, |(run, _)| run.chain.position(seconds - run.start))
    });
    let dot = move |t: f64| vec![(position_at.run(t * total.get()), Ink::TEXT)];
    let figure = |title: Key, plot, dots| {
        view! {
            <div class="figure">
                <h3>{t(title)}</h3>
                <Graph plot dots label=t(Key::GraphOfRun.with("title", title)) />
            </div>
        }
    };
    view! {
        <div class="measures">
            <Frames position_at />
            {figure(Key::ChainSpeed, derived(move || plot(plots::speed)), Callback::new(|_| Vec::new()))}
            {figure(Key::RunPosition, position, Callback::new(dot))}
        </div>
    }
}

/// The distance moved in each of the frames around the present one.
#[component]
fn Frames(position_at: Callback<f64, f64>) -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let present = store.select(move |page| frame_at(clock.progress.get(), page.timeline_frames()));
    let rate = store.select(|page| page.frame_rate.per_second());
    let moved = move |frame: f64| {
        position_at.run(frame / rate.get()) - position_at.run((frame - 1.0) / rate.get())
    };
    let cell = move |ahead: i32| {
        let frame = move || Some(present.get() + f64::from(ahead)).filter(|frame| *frame >= 1.0);
        view! {
            <div class:now=ahead == 0>
                <dt>{move || frame().map_or("–".into(), |frame| frame.to_string())}</dt>
                <dd>{move || frame().map_or("–".into(), |frame| precise(moved(frame)))}</dd>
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
