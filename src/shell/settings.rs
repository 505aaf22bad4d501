use leptos::prelude::*;

use crate::components::buttons::IconButton;
use crate::components::menu::{Menu, on_choice, options_of};
use crate::context::{t, use_locale, use_store};
use crate::locale::{Key, UiLanguage};
use crate::state::choices::{Choice, Theme};

/// Language and theme, behind one button.
#[component]
pub fn Settings() -> impl IntoView {
    let (store, locale) = (use_store(), use_locale());
    view! {
        <IconButton
            class="gear quiet"
            label=Key::Settings
            attr:data-label=t(Key::Settings)
            attr:popovertarget="settings"
        />
        <div id="settings" popover="auto">
            <label>
                {t(Key::Language)}
                <Menu
                    label=t(Key::Language)
                    options=options_of(None, UiLanguage::all())
                    value=Signal::derive(move || {
                        store.page().browsing.ui_language.unwrap_or(locale.words.read().ui_language).word().into()
                    })
                    on_pick=on_choice(move |ui_language| {
                        store.edit(|page| page.browsing.ui_language = Some(ui_language))
                    })
                />
            </label>
            <label>
                {t(Key::Theme)}
                <Menu
                    label=t(Key::Theme)
                    options=options_of(None, Theme::all())
                    value=Signal::derive(move || store.stored.read().theme().word().into())
                    on_pick=on_choice(move |theme| store.stored.write().set_theme(theme))
                />
            </label>
        </div>
    }
}
