//! What stands in for a part of the program that has not arrived, or for a long computation.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::context::{Features, Late, Store, say, t, use_late};
use crate::locale::{Key, Message};
use crate::reactive::{Derived, Removable};

/// Says that the part is coming, or that it failed and can be tried again.
#[component]
pub fn Waiting(
    /// What to say meanwhile, if there is more to say than that it is loading.
    #[prop(optional)]
    progress: Option<Derived<Option<Message>>>,
) -> impl IntoView {
    let late = use_late();
    late.wait_while_shown();
    let state = move || match progress.and_then(|progress| progress.get()) {
        _ if late.has_failed.get() => Key::PartFailed.into(),
        progress => progress.unwrap_or(Key::Loading.into()),
    };
    view! {
        <div class="waiting" class:failed=move || late.has_failed.get() data-testid="waiting">
            <p aria-live="polite">{say(state)}</p>
            <button type="button" hidden=move || !late.has_failed.get() on:click=move |_| late.request()>
                {t(Key::TryAgain)}
            </button>
        </div>
    }
}

/// A view from the late part, or [`Waiting`] until that is here.
pub fn late_view(show: impl Fn(&'static Features) -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(show: Box<dyn Fn(&'static Features) -> AnyView + Send + Sync>) -> AnyView {
        let (late, show) = (use_late(), StoredValue::new(show));
        let contents = move || match late.features.get() {
            Some(features) => untrack(|| {
                view! { <Removable>{show.read_value()(features)}</Removable> }.into_any()
            }),
            None => view! { <Waiting /> }.into_any(),
        };
        contents.into_any()
    }
    erased(Box::new(show))
}

/// The late part once it is here. If it cannot be had, the user is told.
pub async fn loaded(late: Late, store: Store) -> Option<&'static Features> {
    let features = late.wait().await;
    if features.is_none() {
        store.alert.set(Some(Key::PartFailed.into()));
    }
    features
}

/// Runs an action as soon as the late part is here, or says that it could not be had.
pub fn when_loaded(late: Late, store: Store, action: impl FnOnce(&'static Features) + 'static) {
    match late.features.get_untracked() {
        Some(features) => action(features),
        None => spawn_local(async move {
            if let Some(features) = loaded(late, store).await {
                untrack(|| action(features));
            }
        }),
    }
}
