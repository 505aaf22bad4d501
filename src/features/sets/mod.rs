//! My set: the motions of one project, and the one file that they make.

mod bar;
mod file;
mod preview;
mod removed;
mod row;

use leptos::prelude::*;

use crate::components::code::CodePanel;
use crate::components::suggestion::Suggestion;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::Removable;
use crate::state::choices::View;
use crate::state::export::Subject;
use bar::{BackupNote, SetBar, Warnings};
use removed::RemovedSets;
use row::MotionRow;

#[component]
pub fn SetView() -> impl IntoView {
    let ids = use_store().select(|page| page.saved.motions(&page.saved.shown()));
    view! {
        <div class="pane" data-scroll="set">
            <SetBar />
            <Warnings />
            <ol class="motions" tabindex="-1" data-landing>
                <For each=move || ids.get() key=Clone::clone let(id)>
                    <Removable>
                        <MotionRow id ids />
                    </Removable>
                </For>
            </ol>
            <div class="nothing" hidden=move || !ids.read().is_empty()>
                <p>{t(Key::SetIsEmpty)}</p>
                <Suggestion view=View::Recipes />
            </div>
            <BackupNote />
            <RemovedSets />
        </div>
        <div class="side">
            <CodePanel subject=Subject::Set code=file::use_set_code() />
        </div>
    }
}
