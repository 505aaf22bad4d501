use kankyu::Loop;
use kankyu::input::rounded;
use leptos::prelude::*;

use super::field::Field;
use super::menu::{Menu, on_choice, options_of};
use crate::context::{say, t, use_store};
use crate::locale::Key;
use crate::state::choices::Choice;
use crate::state::timing::Timed;

/// The loop, its count and the delay, and what the loop looks like where it meets itself.
#[component]
pub fn TimingControls(timed: Timed) -> impl IntoView {
    let store = use_store();
    let timing = store.select(move |page| timed.timing(page));
    let unit = store.select(move |page| timed.reader(page).unit);
    let delay = move || rounded(unit.get().measure(timing.get().delay).0, 6).to_string();
    let times = move || {
        timing
            .get()
            .times
            .map(|times| times.to_string())
            .unwrap_or_default()
    };
    let set_loop = move |looping: Loop| {
        store.try_edit(|page| timed.set_loop(page, looping));
    };
    let set_delay = move |text: String| {
        store.try_edit(|page| timed.set_delay(page, timed.reader(page).delay(&text)?))
    };
    let set_times = move |text: String| store.try_edit(|page| timed.set_times(page, &text));
    let verdicts = store.select(move |page| timed.verdicts(page));
    view! {
        <div class="looping">
            <div class="line wraps">
                <Menu
                    label=t(Key::Loop)
                    options=options_of(None, timed.loops())
                    value=Signal::derive(move || timing.get().looping.word().into())
                    on_pick=on_choice(set_loop)
                />
                <label
                    hidden=move || timed == Timed::Timeline || timing.get().looping == Loop::Once
                    title=t(Key::TimesHelp)
                >
                    {t(Key::Times)}
                    <Field
                        class="number"
                        label=t(Key::Times)
                        value=Signal::derive(times)
                        on_commit=Callback::new(set_times)
                        attr:placeholder=(!timed.is_clip()).then_some("∞")
                    />
                </label>
                <label hidden=timed
                    .is_clip()>
                    {t(Key::Delay)}
                    <Field
                        class="number"
                        label=t(Key::Delay)
                        value=Signal::derive(delay)
                        on_commit=Callback::new(set_delay)
                    /> {say(move || unit.get().symbol().into())}
                </label>
            </div>
            {move || {
                verdicts
                    .get()
                    .into_iter()
                    .map(|verdict| {
                        view! {
                            <p class="hint" data-testid="loop-join">
                                {t(verdict)}
                            </p>
                        }
                    })
                    .collect_view()
            }}
        </div>
    }
}
