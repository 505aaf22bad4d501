//! The Chain view: motions joined end to end.

mod controls;
mod figures;
pub mod plots;
mod scene;
mod scenery;
mod seam;
mod segment;

use leptos::prelude::*;

use crate::components::code::{CodePanel, use_code};
use crate::components::timing::TimingControls;
use crate::context::{say, t, use_store};
use crate::figures::precise;
use crate::locale::Key;
use crate::reactive::{Removable, shared};
use crate::state::export::Subject;
use crate::state::timing::Timed;
use controls::{EditingBar, PlayingBar};
use figures::{ChainGraphs, Frames};
use scene::Scene;
use seam::Seam;
use segment::SegmentRow;

#[component]
pub fn ChainView() -> impl IntoView {
    let store = use_store();
    let (chain, code) = (
        store.select(|page| page.chain.present()),
        use_code(Subject::Chain),
    );
    let ids = store.select(|page| Vec::from_iter(page.chain.rows().iter().map(|row| row.id)));
    // Notifies when the user reaches for a segment's controls.
    let reached = shared(());
    let total = move || match &*chain.read() {
        Some(chain) => Key::ChainTotal
            .with("distance", precise(chain.position(chain.seconds())))
            .with("seconds", precise(chain.seconds())),
        None => Key::ChainEmpty.into(),
    };
    let add = move |_| {
        store.try_edit(|page| page.chain.add());
    };
    view! {
        <div class="pane stacked" data-scroll="chain">
            <PlayingBar />
            <Scene />
            <Frames />
            <ChainGraphs code />
        </div>
        <section class="side" aria-label=t(Key::Segments)>
            <EditingBar chain />
            <p class="hint">{say(total)}</p>
            <div class="details" tabindex="-1" data-landing data-scroll="segments">
                <div class="segments">
                    <For each=move || ids.get() key=|id| *id let(id)>
                        <Removable>
                            <SegmentRow
                                id
                                on:pointerdown=move |_| reached.set(())
                                on:keydown=move |_| reached.set(())
                                on:focusin=move |_| reached.set(())
                                on:input=move |_| reached.set(())
                            />
                            <Show when=move || ids.read().last() != Some(&id)>
                                <Removable>
                                    <Seam id chain reached />
                                </Removable>
                            </Show>
                        </Removable>
                    </For>
                </div>
                <button type="button" on:click=add>
                    {t(Key::AddSegment)}
                </button>
                <TimingControls timed=Timed::Chain />
            </div>
            <CodePanel subject=Subject::Chain code />
        </section>
    }
}
