use leptos::prelude::*;

use crate::context::{t, use_store};
use crate::locale::{Key, Message};
use crate::reactive::derived;
use crate::state::choices::Choice;
use crate::state::page::Page;
use crate::state::settings::Setting;

/// The value of an option that only heads a menu.
const HEADING: &str = "-";

/// A menu's words, each with its title.
pub type Options = Vec<(&'static str, Message)>;

/// `heading` comes first, and is shown while the value is none of the choices.
pub fn options_of<C: Choice>(
    heading: Option<Key>,
    choices: impl IntoIterator<Item = C>,
) -> Options {
    let heading = heading.map(|title| (HEADING, title.into()));
    heading
        .into_iter()
        .chain(
            choices
                .into_iter()
                .map(|choice| (choice.word(), choice.title())),
        )
        .collect()
}

/// Runs `take` with the choice whose word is picked.
pub fn on_choice<C: Choice>(take: impl Fn(C) + Send + Sync + 'static) -> Callback<String> {
    Callback::new(move |word: String| {
        C::all()
            .into_iter()
            .filter(|choice| choice.word() == word)
            .for_each(&take)
    })
}

#[component]
pub fn Menu(
    label: Signal<String>,
    /// The first stands for any value that is not listed.
    #[prop(into)]
    options: Signal<Options>,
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
                <option value=word prop:selected=move || shown.get() == word>
                    {t(title)}
                </option>
            </For>
        </select>
    }
}

/// A menu for one of the page's settings.
#[component]
pub fn SettingMenu<S: Setting>(label: Key, options: Vec<S>) -> impl IntoView {
    let (read, pick) = (
        |page: &Page| S::of(page).word(),
        |word: &str, page: &mut Page| {
            S::read("", word)
                .into_iter()
                .for_each(|option| option.apply(page))
        },
    );
    view! { <PageMenu label options=options_of(None, options) read pick /> }
}

/// The part of [`SettingMenu`] that is the same for every setting, and so is compiled once.
#[component]
fn PageMenu(
    label: Key,
    options: Options,
    read: fn(&Page) -> &'static str,
    pick: fn(&str, &mut Page),
) -> impl IntoView {
    let store = use_store();
    let value = Signal::derive(move || read(&store.page()).into());
    let on_pick = Callback::new(move |word: String| store.edit(|page| pick(&word, page)));
    view! { <Menu label=t(label) options value on_pick /> }
}
