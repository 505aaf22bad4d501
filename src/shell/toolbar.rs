//! What stands above the grid.

use kankyu::Property;
use leptos::prelude::*;

use crate::components::buttons::{IconButton, aria};
use crate::components::duration::Duration;
use crate::components::menu::SettingMenu;
use crate::components::transport::Transport;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::Shared;
use crate::state::choices::{Choice, EngineFilter, Filter};
use crate::state::settings::Setting;

#[component]
pub fn Toolbar(is_unfolded: Shared<bool>) -> impl IntoView {
    let store = use_store();
    let feels = Vec::from_iter(
        Filter::all()
            .into_iter()
            .filter(|filter| *filter == Filter::All || filter.feel().is_some()),
    );
    view! {
        <div class="toolbar" class:folded=move || !is_unfolded.get()>
            <Transport />
            <Duration />
            <SettingMenu label=Key::Animated options=Property::all() />
            <SettingMenu label=Key::Engine options=EngineFilter::all() />
            <div class="filters">
                <FilterButton filter=Filter::Starters />
                <SettingMenu label=Key::FilterByFeel options=feels />
                // Links may ask for it, and then it must be possible to turn it off.
                <FilterButton
                    filter=Filter::Favourites
                    attr:hidden=move || Filter::of(&store.page()) != Filter::Favourites
                />
            </div>
        </div>
    }
}

/// Turns a filter on, and off again.
#[component]
fn FilterButton(filter: Filter) -> impl IntoView {
    let store = use_store();
    let is_on = store.select(move |page| Filter::of(page) == filter);
    let toggle =
        move |_| store.edit(|page| if is_on.get() { Filter::All } else { filter }.apply(page));
    view! {
        <button type="button" class="quiet" aria-pressed=move || aria(is_on.get()) on:click=toggle>
            {t(filter.title())}
        </button>
    }
}

/// What easing is, for those who are new to it.
#[component]
pub fn Primer() -> impl IntoView {
    let store = use_store();
    view! {
        <div class="primer" hidden=move || store.stored.read().is_primer_dismissed()>
            <p>
                {t(Key::PrimerStart)} " " <b class="in">"In"</b> " " {t(Key::PrimerIn)} " " <b class="out">"Out"</b> " "
                {t(Key::PrimerOut)} " " <b class="in-out">"InOut"</b> " " {t(Key::PrimerInOut)}
            </p>
            <IconButton
                class="close quiet"
                label=Key::DismissPrimer
                on:click=move |_| store.stored.write().dismiss_primer()
            />
        </div>
    }
}
