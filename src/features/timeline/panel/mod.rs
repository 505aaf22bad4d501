//! The controls of the part that is selected.

mod clip;
mod dials;
mod parts;
mod remove;

use leptos::prelude::*;

use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::Removable;
use crate::state::timeline::Part;
use clip::ClipPanel;
use parts::{MarkerPanel, ObjectPanel, SequencePanel};

#[component]
pub fn Panel() -> impl IntoView {
    let selected = use_store().select(|page| {
        let (timeline, part) = (page.timeline.get(), page.browsing.selection.part);
        let is_there = match part {
            Part::Clip(index) => index < timeline.clips().len(),
            Part::Object(index) => index < timeline.objects().len(),
            Part::Marker(index) => index < timeline.markers().len(),
            Part::Sequence(_) => false,
        };
        if is_there {
            part
        } else {
            Part::Sequence(page.sequence())
        }
    });
    let controls = |part| match part {
        Part::Clip(index) => view! { <ClipPanel index /> }.into_any(),
        Part::Object(index) => view! { <ObjectPanel index /> }.into_any(),
        Part::Marker(index) => view! { <MarkerPanel index /> }.into_any(),
        Part::Sequence(index) => view! { <SequencePanel index /> }.into_any(),
    };
    view! {
        <section class="box controls" tabindex="-1" aria-label=t(Key::Selected)>
            // A list of one, so that each part's controls are built afresh.
            <For each=move || [selected.get()] key=|part| *part let(part)>
                <Removable>{controls(part)}</Removable>
            </For>
        </section>
    }
}
