use leptos::prelude::*;

use super::grid::Grid;
use super::header::Header;
use super::inspector::Inspector;
use super::toolbar::{Primer, Toolbar};
use crate::components::buttons::IconButton;
use crate::components::files::accept_drops;
use crate::components::keeping::EditingBar;
use crate::components::waiting::late_view;
use crate::context::{say, t, use_store};
use crate::directory::Directory;
use crate::locale::{Key, Message};
use crate::reactive::{Removable, Shared};
use crate::state::choices::{Choice, View};

#[component]
pub fn Shell() -> impl IntoView {
    let store = use_store();
    let current = store.select(|page| page.browsing.view);
    Effect::new(accept_drops);
    let contents = move |view| match view {
        View::Curves => view! {
            <div class="pane" data-scroll="curves">
                <Toolbar />
                <Primer />
                <Grid />
                <Directory />
            </div>
            <Inspector />
        }
        .into_any(),
        _ => late_view(move |features| (features.view)(view)),
    };
    view! {
        <Header />
        <EditingBar />
        // A list of one, so that each view is built afresh and shares no element with the last.
        <For each=move || [current.get()] key=|view| view.word() let(view)>
            <Removable>
                <main class="split" data-view=view.word() data-scroll=format!("whole {}", view.word())>
                    {contents(view)}
                </main>
            </Removable>
        </For>
        <aside class="messages" aria-label=t(Key::Messages)>
            <Banner role="alert" message=store.alert />
            <Banner role="status" message=store.notice />
        </aside>
    }
}

#[component]
fn Banner(role: &'static str, message: Shared<Option<Message>>) -> impl IntoView {
    view! {
        <div class=role class:shown=move || message.read().is_some()>
            <p role=role>{say(move || message.get().unwrap_or("".into()))}</p>
            <IconButton class="close quiet" label=Key::Dismiss on:click=move |_| message.set(None) />
        </div>
    }
}
