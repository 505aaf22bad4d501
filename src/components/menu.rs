use leptos::prelude::*;

use crate::context::{t, use_store};
use crate::locale::{Key, Message};
use crate::reactive::derived;
use crate::state::choices::Choice;
use crate::state::settings::Setting;

/// The value of an option that only heads a menu.
const HEADING: &str = "-";

/// A menu of words, each with a title.
#[component]
pub fn Menu(
    label: Signal<String>,
    /// The first stands for any value that is not listed.
    options: Signal<Vec<(&'static str, Message)>>,
    value: Signal<String>,
    on_pick: Callback<String>,
) -> impl IntoView {
    let options = derived(move || options.get());
    let shown = derived(move || {
        let (options, value) = (options.read(), value.get());
        let listed = options.iter().find(|(word, _)| *word == value);
        listed.or(options.first()).map_or("", |(word, _)| word)
    });
    let pick = move |event| {
        let menu: web_sys::HtmlSelectElement = event_target(&event);
        // What is shown follows the value, even when the pick changes nothing.
        if on_pick.try_run(menu.value()).is_some() {
            menu.set_value(shown.get_untracked());
        }
    };
    view! {
        <select aria-label=label on:change=pick>
            <For each=move || options.get() key=|(word, _)| *word let((word, title))>
                <option value=word prop:selected=move || shown.get() == word>{t(title)}</option>
            </For>
        </select>
    }
}

/// A menu of typed choices.
#[component]
pub fn ChoiceMenu<C: Choice>(
    label: Key,
    #[prop(into)] options: Signal<Vec<C>>,
    value: Signal<Option<C>>,
    on_pick: Callback<C>,
    /// Shown while the value is none of the options.
    #[prop(optional_no_strip)]
    heading: Option<Key>,
) -> impl IntoView {
    let worded = move || {
        let heading = heading.map(|title| (HEADING, title.into()));
        heading
            .into_iter()
            .chain(
                options
                    .get()
                    .into_iter()
                    .map(|option| (option.word(), option.title())),
            )
            .collect()
    };
    let word = move || value.get().map_or(HEADING, C::word).to_string();
    let pick = move |word: String| {
        if let Some(option) = options
            .get()
            .into_iter()
            .find(|option| option.word() == word)
        {
            on_pick.run(option);
        }
    };
    view! { <Menu label=t(label) options=Signal::derive(worded) value=Signal::derive(word) on_pick=Callback::new(pick) /> }
}

/// A menu for one of the page's settings.
#[component]
pub fn SettingMenu<S: Setting>(
    label: Key,
    options: Vec<S>,
    #[prop(optional)] heading: Option<Key>,
) -> impl IntoView {
    let store = use_store();
    let value = Signal::derive(move || Some(S::of(&store.page())));
    let on_pick = Callback::new(move |option: S| store.edit(|page| option.apply(page)));
    view! { <ChoiceMenu<S> label options value on_pick heading /> }
}
