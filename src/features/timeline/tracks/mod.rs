//! The tracks of the sequence that is shown, on one ruler.

mod adding;
mod bar;
mod chart;
mod drag;
mod rows;
mod ruler;

use kankyu::timeline::{Property, Timeline};
use leptos::prelude::*;

use super::names::{property_name, track_name};
use crate::components::buttons::aria;
use crate::context::{say, t, use_store};
use crate::draw::ink::Ink;
use crate::figures::{precise, short};
use crate::locale::{Key, Message};
use crate::reactive::{Derived, Removable, derived};
use crate::state::timeline::Part;
use adding::Adding;
use bar::Bar;
pub use chart::Chart;
use rows::{Row, along, goes_down, rows, sketch};
use ruler::{Playhead, Ruler};

/// The ruler is this many times as long as the sequence, which leaves room to drag its last clip on.
const ROOM: f64 = 1.15;

#[component]
pub fn Tracks(
    /// The clips that start with a jerk.
    jerks: Derived<Vec<usize>>,
) -> impl IntoView {
    let store = use_store();
    let span = store.select(|page| {
        let own = page.timeline.get().seconds(page.sequence());
        ROOM * own.max(page.timeline_seconds())
    });
    let shown = store.select(|page| (page.timeline.get().clone(), page.sequence()));
    let all_rows = derived(move || rows(&shown.read().0, shown.read().1));
    let objects = derived(move || shown.read().0.objects().len());
    let rows_of = move |object: usize| {
        Vec::from_iter(all_rows.get().into_iter().filter(|it| it.object == object))
    };
    view! {
        <section class="box sheet" aria-label=t(Key::Tracks)>
            <div class="rows" tabindex="-1">
                <Ruler span />
                <For each=move || 0..objects.get() key=|index| *index let(index)>
                    <Removable>
                        <ObjectName index />
                        <For each=move || rows_of(index) key=Row::clone let(row)>
                            <Removable>
                                <TrackRow row shown span jerks />
                            </Removable>
                        </For>
                    </Removable>
                </For>
                <Playhead span />
            </div>
            <p class="hint" hidden=move || !all_rows.read().is_empty()>
                {t(Key::SequenceEmpty)}
            </p>
            <Adding />
        </section>
    }
}

#[component]
fn ObjectName(index: usize) -> impl IntoView {
    let store = use_store();
    let object = store.select(move |page| page.timeline.get().objects().get(index).cloned());
    let is_selected = store.select(move |page| page.browsing.selection.part == Part::Object(index));
    let copies = move || match object.get() {
        Some(it) if it.count > 1 => {
            (Key::Copies.with("count", it.count as usize)).with("stagger", short(it.stagger))
        }
        _ => "".into(),
    };
    view! {
        <button
            type="button"
            class="quiet object"
            aria-pressed=move || aria(is_selected.get())
            on:click=move |_| store.edit(|page| page.select(Part::Object(index)))
        >
            <code>{move || object.get().map(|it| it.name)}</code>
            " "
            <small>{say(copies)}</small>
        </button>
    }
}

#[component]
fn TrackRow(
    row: Row,
    shown: Derived<(Timeline, usize)>,
    span: Derived<f64>,
    jerks: Derived<Vec<usize>>,
) -> impl IntoView {
    let name = t(property_name(&row.property));
    let sign = row.holds_offsets.then_some("+ ");
    let clips = derived(move || row.clips(&shown.read().0, shown.read().1));
    let jerk = move |index: usize| {
        let start = shown.read().0.clips().get(index).map(|clip| clip.start())?;
        let left = along(start, span.get());
        Some(view! { <i class="jerk" title=t(Key::Jerks) style:left=left></i> })
    };
    view! {
        <span class="property">{sign} {name}</span>
        <div class="stretch">
            <For each=move || clips.get() key=|index| *index let(index)>
                <Removable>
                    <ClipBar index shown span />
                </Removable>
            </For>
            {move || clips.get().into_iter().filter(|it| jerks.read().contains(it)).map(jerk).collect_view()}
        </div>
    }
}

/// How far a clip goes, in a few figures.
fn amounts(timeline: &Timeline, index: usize) -> String {
    let (clip, (from, to)) = (&timeline.clips()[index], timeline.range(index, 0));
    match clip.property {
        Property::Colour => to.colour().to_string(),
        _ if clip.motion.curve.is_offset() => precise(to.number()),
        _ => format!("{} → {}", precise(from.number()), precise(to.number())),
    }
}

#[component]
fn ClipBar(index: usize, shown: Derived<(Timeline, usize)>, span: Derived<f64>) -> impl IntoView {
    let read = move |part: &dyn Fn(&Timeline) -> Message| {
        let timeline = &shown.read().0;
        if index < timeline.clips().len() {
            part(timeline)
        } else {
            "".into()
        }
    };
    let shape = derived(move || {
        let timeline = &shown.read().0;
        let clip = timeline.clips().get(index);
        clip.map(|it| (it.motion.curve.clone(), goes_down(timeline, index)))
            .unwrap_or_default()
    });
    let amounts = derived(move || read(&|timeline| amounts(timeline, index).into()));
    let label = derived(move || {
        read(&|timeline| {
            let clip = &timeline.clips()[index];
            (Key::ClipLabel.with("track", track_name(timeline, clip)))
                .with("curve", Message::name(clip.motion.curve.title()))
                .with("start", precise(clip.start()))
                .with("end", precise(clip.end()))
        })
    });
    view! {
        <Bar part=Part::Clip(index) span>
            <span class=move || format!("face {}", Ink::of(&shape.read().0).name()) title=say(move || label.get())>
                <span
                    class="overlay"
                    aria-hidden="true"
                    inner_html=move || sketch(&shape.read().0, shape.read().1)
                ></span>
                <span class="unseen">{say(move || label.get())}</span>
                <small class:adds=move || shape.read().0.is_offset() class:falls=move || shape.read().1>
                    {say(move || amounts.get())}
                </small>
            </span>
        </Bar>
    }
}
