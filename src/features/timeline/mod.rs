//! The Timeline view: several properties moving on one clock.

mod editing;
mod heading;
pub mod joins;
mod names;
mod panel;
mod sending;
mod stage;
mod tracks;

use leptos::prelude::*;

use crate::components::code::{CodePanel, use_code};
use crate::context::use_store;
use crate::reactive::{Removable, derived};
use crate::state::export::Subject;
use heading::Heading;
use joins::Joins;
use panel::Panel;
pub use stage::SmallStage;
use stage::Stage;
pub use tracks::Chart;
use tracks::Tracks;

#[component]
pub fn TimelineView() -> impl IntoView {
    let is_chain = use_store().select(|page| page.timeline.chain().is_some());
    let (function, of_type) = (use_code(Subject::Chain), use_code(Subject::Timeline));
    let runs = joins::use_runs();
    let cuts = use_store().select(|page| page.timeline.get().cuts(page.sequence()));
    let panel = |subject, code| {
        view! {
            <Removable>
                <CodePanel subject code />
            </Removable>
        }
    };
    view! {
        <div class="workbench timeline in-out" class:chain=move || is_chain.get()>
            <Heading />
            <Stage />
            <Panel />
            <div class="lower" data-scroll="timeline">
                <Tracks jerks=derived(move || [joins::jerking_clips(&runs.read()), cuts.get()].concat()) />
                <Joins runs cuts function />
            </div>
            <Show when=move || is_chain.get() fallback=move || panel(Subject::Timeline, of_type)>
                {panel(Subject::Chain, function)}
            </Show>
        </div>
    }
}
