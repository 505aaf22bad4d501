//! The bars above the scene and above the segments.

use kankyu::Axis;
use kankyu::chain::{Chain, Join};
use leptos::prelude::*;

use crate::browser::keys;
use crate::components::buttons::aria;
use crate::components::keeping::Star;
use crate::components::menu::{Menu, SettingMenu, on_choice, options_of};
use crate::components::transport::Transport;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::Derived;
use crate::state::chain::Example;
use crate::state::choices::{Choice, FrameRate};

#[component]
pub fn PlayingBar() -> impl IntoView {
    let store = use_store();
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
    view! {
        <div class="toolbar">
            <Transport />
            <SettingMenu label=Key::FrameRate options=FrameRate::all() />
            <SettingMenu label=Key::Axis options=Axis::all() />
            <div class="filters" class:absent=move || store.page().chain.unfixed.is_none()>
                {side(Key::Before, true)}
                {side(Key::After, false)}
            </div>
        </div>
    }
}

#[component]
pub fn EditingBar(chain: Derived<Option<Chain>>) -> impl IntoView {
    let store = use_store();
    let load = move |example: Example| {
        store.try_edit(|page| page.chain.read(&example.texts()));
    };
    let jerking = move || {
        chain
            .get()
            .filter(|chain| !chain.joins().iter().all(Join::is_smooth))
    };
    let smooth = move |_| {
        if let Some(chain) = jerking() {
            store.try_edit(|page| {
                page.chain.fix(&chain.smoothed()?);
                Ok(())
            });
        }
    };
    view! {
        <div class="title">
            <Menu
                label=t(Key::Example)
                options=options_of(Some(Key::Examples), Example::all())
                value=Signal::derive(move || store.page().chain.texts().join("|"))
                on_pick=on_choice(load)
                on:keydown=|event| keys::open_menu_instead(&event)
            />
            <Star />
            <button
                type="button"
                class="primary"
                title=t(Key::SmoothAllHelp)
                aria-disabled=move || aria(jerking().is_none())
                on:click=smooth
            >
                {t(Key::SmoothAll)}
            </button>
        </div>
    }
}
