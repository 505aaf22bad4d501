use kankyu::Loop;
use kankyu::input::rounded;
use leptos::prelude::*;

use super::field::Field;
use super::menu::{Menu, on_choice, options_of};
use crate::context::{say, t, use_store};
use crate::locale::Key;
use crate::state::choices::Choice;
use crate::state::page::Page;
use crate::state::timing::Timed;

/// The loop and the delay, and what the loop looks like where it meets itself.
#[component]
pub fn TimingControls(timed: Timed) -> impl IntoView {
    let store = use_store();
    let reader = move |page: &Page| {
        if timed == Timed::Chain {
            page.chain_reader()
        } else {
            page.unit.reader()
        }
    };
    let delay = move || {
        let page = store.page();
        rounded(reader(&page).unit.measure(timed.timing(&page).delay).0, 6).to_string()
    };
    let set_loop = move |looping: Loop| {
        store.try_edit(|page| timed.set_loop(page, looping));
    };
    let set_delay = move |text: String| {
        store.try_edit(|page| timed.set_delay(page, reader(page).delay(&text)?))
    };
    let verdicts = store.select(move |page| timed.verdicts(page));
    view! {
        <div class="looping">
            <div class="line wraps">
                <Menu
                    label=t(Key::Loop)
                    options=options_of(None, Loop::all())
                    value=Signal::derive(move || timed.timing(&store.page()).looping.word().into())
                    on_pick=on_choice(set_loop)
                />
                <label>
                    {t(Key::Delay)}
                    <Field class="number" label=t(Key::Delay) value=Signal::derive(delay) on_commit=Callback::new(set_delay) />
                    {say(move || reader(&store.page()).unit.symbol().into())}
                </label>
            </div>
            {move || verdicts.get().into_iter().map(|verdict| view! { <p class="hint" data-testid="loop-join">{t(verdict)}</p> }).collect_view()}
        </div>
    }
}
