//! What stands above the grid.

use kankyu::Property;
use leptos::prelude::*;

use crate::components::buttons::aria;
use crate::components::menu::SettingMenu;
use crate::components::transport::PlayButton;
use crate::context::{say, t, use_store};
use crate::locale::{Key, Message};
use crate::state::choices::{Choice, Filter};
use crate::state::settings::Setting;

#[component]
pub fn Toolbar() -> impl IntoView {
    let store = use_store();
    let mut feels = Filter::all();
    feels.retain(|filter| *filter == Filter::All || filter.feel().is_some());
    let (filter, engine) = (store.select(Filter::of), store.select(|page| page.engine));
    let is_narrowed = move || filter.get() != Filter::All || engine.read().is_some();
    let shown = move || match (filter.get(), engine.get()) {
        (Filter::Favourites, _) => Filter::Favourites.title(),
        (_, Some(engine)) => Key::CurvesOf.with("engine", Message::name(engine.title())),
        _ => "".into(),
    };
    let widen = move |_| {
        store.edit(|page| {
            Filter::All.apply(page);
            page.engine = None;
        })
    };
    let start = move |_| {
        let is_on = filter.get() == Filter::Starters;
        store.edit(|page| if is_on { Filter::All } else { Filter::Starters }.apply(page))
    };
    view! {
        <div class="toolbar">
            // Only a phone shows this one, while its sheet hides the transport.
            <PlayButton />
            <SettingMenu label=Key::Animated options=Property::all() attr:title=t(Key::Animated) />
            <b>{say(shown)}</b>
            <div class="filters">
                <button type="button" hidden=move || !is_narrowed() on:click=widen>
                    {t(Key::AllCurves)}
                </button>
                <button type="button" aria-pressed=move || aria(filter.get() == Filter::Starters) on:click=start>
                    {t(Filter::Starters.title())}
                </button>
                <SettingMenu label=Key::FilterByFeel options=feels />
            </div>
        </div>
    }
}

/// What easing is, for those who start here.
#[component]
pub fn Primer() -> impl IntoView {
    let store = use_store();
    view! {
        <p class="primer" hidden=move || Filter::of(&store.page()) != Filter::Starters>
            {t(Key::PrimerStart)}
            " "
            <b class="in">"In"</b>
            " "
            {t(Key::PrimerIn)}
            " "
            <b class="out">"Out"</b>
            " "
            {t(Key::PrimerOut)}
            " "
            <b class="in-out">"InOut"</b>
            " "
            {t(Key::PrimerInOut)}
        </p>
    }
}
