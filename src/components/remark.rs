use kankyu::set::Animation;
use leptos::prelude::*;

use crate::context::{say, use_store};
use crate::state::place::Place;

/// How the motion at `place` was read or made. Without a place, it is about the follower.
#[component]
pub fn Remark(#[prop(optional)] place: Option<Place>) -> impl IntoView {
    let remark = use_store().select(move |page| {
        page.browsing.remarks.on(&match place {
            Some(place) => place.motion(page).into(),
            None => Animation::Follower(page.follow.follower.clone()),
        })
    });
    view! {
        <p class="remark" class:shown=move || remark.read().is_some() data-testid="remark" aria-live="polite">
            {say(move || remark.get().unwrap_or("".into()))}
        </p>
    }
}
