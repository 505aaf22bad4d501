use leptos::prelude::*;

use crate::components::buttons::IconButton;
use crate::components::files::OpenFile;
use crate::components::menu::{Menu, on_choice, options_of};
use crate::context::{t, use_locale, use_store};
use crate::locale::{Key, Tongue};
use crate::state::choices::{Choice, Theme};

/// Language, theme and opening a file, behind one button.
#[component]
pub fn Settings() -> impl IntoView {
    let (store, locale) = (use_store(), use_locale());
    view! {
        <IconButton class="gear quiet" label=Key::Settings attr:popovertarget="settings" />
        <div id="settings" popover="auto">
            <label>
                {t(Key::Language)}
                <Menu
                    label=t(Key::Language)
                    options=options_of(None, Tongue::all())
                    value=Signal::derive(move || store.page().browsing.tongue.unwrap_or(locale.words.read().tongue).word().into())
                    on_pick=on_choice(move |tongue| store.edit(|page| page.browsing.tongue = Some(tongue)))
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
            <OpenFile title=Key::OpenFile />
        </div>
    }
}
