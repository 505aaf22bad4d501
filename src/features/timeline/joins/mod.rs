//! Where clips meet: what each join looks like, and how to mend it.

mod cuts;
mod figures;
pub mod plots;
mod report;
mod seam;

use kankyu::chain::Join;
use kankyu::timeline::{Run, Timeline};
use leptos::prelude::*;

use crate::components::buttons::aria;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::{Derived, Removable, derived};
use crate::state::code::Code;
use crate::state::timeline::Part;
use cuts::Cut;
use figures::Figures;
use report::jerks;
use seam::Seam;

/// A run of clips that meet, and its joins.
pub type Joined = (Run, Vec<Join>);

/// Up to this many joins, which is a whole chain's, all show their fixes. Of more, only those of the selected clip do.
const FEW_JOINS: usize = 15;

/// The runs of the sequence that is shown. A lone clip is one only in a chain.
pub fn use_runs() -> Derived<Vec<Joined>> {
    let shown = use_store().select(|page| {
        let state = &page.timeline;
        (
            state.get().clone(),
            page.sequence(),
            state.chain().is_some(),
        )
    });
    derived(move || {
        let (timeline, sequence, is_chain) = &*shown.read();
        let runs = timeline.runs(*sequence).into_iter();
        let joined = |run: Run| (run.chain.joins(), run);
        let all = runs
            .filter(|run| *is_chain || run.clips.len() > 1)
            .map(joined);
        all.map(|(joins, run)| (run, joins)).collect()
    })
}

/// The clips that start with a jerk.
pub fn jerking_clips(runs: &[Joined]) -> Vec<usize> {
    let later = runs
        .iter()
        .flat_map(|(run, joins)| run.clips[1..].iter().zip(joins));
    later.filter(|it| jerks(it.1)).map(|it| *it.0).collect()
}

fn smoothed(timeline: &Timeline, runs: &[Joined]) -> Result<Timeline, kankyu::Error> {
    let mut rough = runs.iter().filter(|it| !it.1.iter().all(Join::is_smooth));
    rough.try_fold(timeline.clone(), |it, (run, _)| {
        it.with_run(run, &run.chain.smoothed()?)
    })
}

#[component]
pub fn Joins(
    runs: Derived<Vec<Joined>>,
    cuts: Derived<Vec<usize>>,
    /// The code of a chain, which may only approximate it.
    function: Derived<Code>,
) -> impl IntoView {
    let store = use_store();
    let selected = store.select(|page| match page.browsing.selection.part {
        Part::Clip(index) => Some(index),
        _ => None,
    });
    let seams = derived(move || {
        let runs = runs.read();
        Vec::from_iter(
            (0..)
                .zip(runs.iter())
                .flat_map(|(at, it)| (0..it.1.len()).map(move |index| (at, index))),
        )
    });
    let measured = derived(move || {
        let runs = runs.read();
        let has_selected = |it: &&Joined| {
            selected
                .get()
                .is_some_and(|clip| it.0.clips.contains(&clip))
        };
        runs.iter()
            .find(has_selected)
            .or(runs.first())
            .map(|it| it.0.clone())
    });
    let is_smooth = derived(move || runs.read().iter().flat_map(|it| &it.1).all(Join::is_smooth));
    let smooth = move |_| {
        if !is_smooth.get() {
            store.try_edit(|page| {
                page.timeline
                    .fix(smoothed(page.timeline.get(), &runs.read())?);
                Ok(())
            });
        }
    };
    let side = move |title: Key, unfixed: bool| {
        view! {
            <button
                type="button"
                class="quiet"
                aria-pressed=move || aria(store.page().browsing.shows_unfixed == unfixed)
                on:click=move |_| store.edit(|page| page.browsing.shows_unfixed = unfixed)
            >
                {t(title)}
            </button>
        }
    };
    let seam = move |(at, index): (usize, usize)| {
        let run = derived(move || Some(runs.read().get(at)?.0.clone()));
        let is_near = derived(move || {
            let has_selected = |run: &Run| {
                run.clips
                    .iter()
                    .skip(index)
                    .take(2)
                    .any(|it| Some(*it) == selected.get())
            };
            seams.read().len() <= FEW_JOINS || run.read().as_ref().is_some_and(has_selected)
        });
        view! { <Seam run index is_near /> }
    };
    view! {
        <section
            class="box joins"
            tabindex="-1"
            aria-label=t(Key::Joins)
            hidden=move || runs.read().is_empty() && cuts.read().is_empty()
        >
            <div class="line wraps">
                <h3>{t(Key::Joins)}</h3>
                <div class="line" class:absent=move || store.page().timeline.unfixed.is_none()>
                    {side(Key::Before, true)}
                    {side(Key::After, false)}
                </div>
                <button
                    type="button"
                    title=t(Key::SmoothAllHelp)
                    aria-disabled=move || aria(is_smooth.get())
                    on:click=smooth
                >
                    {t(Key::SmoothAll)}
                </button>
            </div>
            <div class="seams">
                <For each=move || cuts.get() key=|clip| *clip let(clip)>
                    <Removable>
                        <Cut clip />
                    </Removable>
                </For>
                <For each=move || seams.get() key=|place| *place let(place)>
                    <Removable>{seam(place)}</Removable>
                </For>
            </div>
            <Figures run=measured function attr:hidden=move || runs.read().is_empty() />
        </section>
    }
}
