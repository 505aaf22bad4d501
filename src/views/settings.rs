use leptos::prelude::*;

use crate::components::buttons::IconButton;
use crate::components::menu::ChoiceMenu;
use crate::context::{t, use_locale, use_store};
use crate::locale::{Key, Tongue};
use crate::state::choices::{Choice, Theme};

/// Language and theme, behind one button.
#[component]
pub fn Settings() -> impl IntoView {
    let (store, locale) = (use_store(), use_locale());
    view! {
        <IconButton class="gear quiet" label=Key::Settings attr:popovertarget="settings" />
        <div id="settings" popover="auto">
            <label>
                {t(Key::Language)}
                <ChoiceMenu<Tongue>
                    label=Key::Language
                    options={Vec::from_iter(Tongue::all())}
                    value=Signal::derive(move || store.page().browsing.tongue.or(Some(locale.words.read().tongue)))
                    on_pick=Callback::new(move |tongue| store.edit(|page| page.browsing.tongue = Some(tongue)))
                />
            </label>
            <label>
                {t(Key::Theme)}
                <ChoiceMenu<Theme>
                    label=Key::Theme
                    options=Theme::all()
                    value=Signal::derive(move || Some(store.stored.read().theme()))
                    on_pick=Callback::new(move |theme| store.stored.write().set_theme(theme))
                />
            </label>
        </div>
    }
}
