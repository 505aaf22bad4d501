//! Clips that meet in time, of which the later sets off from somewhere else.

use kankyu::timeline::Timeline;
use leptos::prelude::*;

use crate::context::{say, t, use_store};
use crate::features::timeline::names::join_place;
use crate::locale::Key;

#[component]
pub fn Cut(clip: usize) -> impl IntoView {
    let store = use_store();
    let place = store.select(move |page| join_place(page, Some(clip)));
    let mend = move |_| {
        store.try_edit(|page| {
            let mut parts = page.timeline.get().parts();
            (parts.clips.get_mut(clip).into_iter()).for_each(|it| it.motion.effect.from = None);
            page.timeline.fix(Timeline::new(parts)?);
            Ok(())
        });
    };
    view! {
        <div class="seam jerks" data-testid="seam">
            <p>
                <b>{t(Key::JoinJumps)}</b>
            </p>
            <p>{say(move || place.get())}</p>
            <button type="button" class="fix" data-testid="seam-fix" on:click=mend>
                <b>{t(Key::LaterClip)}</b>
                " "
                <span>{t(Key::FixFrom)}</span>
            </button>
        </div>
    }
}
