//! What stands below the tracks: the ways to add a part, and the loop of the whole.

use kankyu::Axis;
use kankyu::timeline::{Prop, Property};
use leptos::prelude::*;

use crate::browser::keys;
use crate::components::menu::{Menu, Options, SettingMenu, on_choice, options_of};
use crate::components::timing::TimingControls;
use crate::context::{t, use_clock, use_store};
use crate::features::timeline::names::property_options;
use crate::locale::Key;
use crate::state::choices::Choice;
use crate::state::timing::Timed;

#[component]
pub fn Adding() -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let menu = |title: Key, choices: Options, on_pick| {
        let options = [options_of::<Prop>(Some(title), []), choices].concat();
        view! {
            <Menu
                label=t(title)
                options
                value=Signal::stored(String::new())
                on_pick
                on:keydown=|event| keys::open_menu_instead(&event)
            />
        }
    };
    let add_clip = Callback::new(move |word: String| {
        if property_options().iter().any(|it| it.0 == word) {
            store.try_edit(|page| page.add_clip(Property::named(&word)));
        }
    });
    let add_object = on_choice(move |prop: Prop| {
        store.try_edit(|page| page.add_object(prop));
    });
    let add_marker = move |_| {
        store.try_edit(|page| {
            page.add_marker(page.timeline_seconds_at(clock.progress.get(), false))
        });
    };
    view! {
        <div class="line wraps adding">
            {menu(Key::AddClip, property_options(), add_clip)}
            {menu(Key::AddObject, options_of(None, Prop::all()), add_object)} <button type="button" on:click=add_marker>
                {t(Key::AddMarker)}
            </button>
            <SettingMenu
                label=Key::Axis
                options=Axis::all()
                attr:hidden=move || store.page().timeline.chain().is_none()
            /> <TimingControls timed=Timed::Timeline />
        </div>
    }
}
