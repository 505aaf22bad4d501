//! Choosing a curve by its picture, wherever that is done outside the grid.

mod choices;
mod thumbnails;

use leptos::ev::KeyboardEvent;
use leptos::html::Button;
use leptos::prelude::*;

use crate::browser::keys;
use crate::components::buttons::aria;
use crate::components::card::CardName;
use crate::components::code_field::CodeField;
use crate::components::duration::SpringTime;
use crate::components::remark::Remark;
use crate::components::timing::TimingControls;
use crate::components::tuning::{SpringForms, Tuning};
use crate::context::{say, t, use_store};
use crate::draw::ink::Ink;
use crate::draw::plot::outline;
use crate::draw::svg;
use crate::features::paste::named_or_read;
use crate::locale::Key;
use crate::reactive::{Removable, derived};
use crate::state::place::Place;
use crate::state::search::Entered;
use crate::state::timing::Timed;
use crate::state::{cards, summary};
use thumbnails::Thumbnails;

/// A button with the curve at `place`, which unfolds the others and that curve's sliders. Both are
/// children of the caller's row.
#[component]
pub fn Picker(place: Place, #[prop(optional)] starts_open: bool) -> impl IntoView {
    let motion = use_store().select(move |page| place.motion(page));
    let curve = derived(move || motion.get().curve);
    let (is_open, button) = (RwSignal::new(starts_open), NodeRef::<Button>::new());
    let close = move |event: KeyboardEvent| {
        if keys::name(&event) == "Escape" {
            is_open.set(false);
            let _ = button.get().map(|button| button.focus());
        }
    };
    view! {
        <button
            type="button"
            node_ref=button
            class=move || format!("picked {}", Ink::of(&curve.read()).name())
            data-testid="picker"
            data-curve=move || curve.read().to_string()
            title=t(Key::ChooseCurve)
            aria-expanded=move || aria(is_open.get())
            on:click=move |_| is_open.set(!is_open.get())
        >
            <span
                class="overlay"
                aria-hidden="true"
                inner_html=move || svg::sketch(&outline(&curve.read(), 48), Ink::of(&curve.read()))
            ></span>
            {move || view! { <CardName card=cards::named(&curve.read()) /> }}
            <code>{move || summary::parameters(&motion.read())}</code>
        </button>
        <Show when=move || is_open.get()>
            <Removable>
                <div class="picker" on:keydown=close>
                    <Choices place />
                    <SpringForms place />
                    <Tuning place />
                    {matches!(place, Place::Lane(_)).then(|| view! { <TimingControls timed=Timed::Motion(place) /> })}
                </div>
            </Removable>
        </Show>
        <div class="notes">
            <SpringTime place />
            <Remark place />
        </div>
    }
}

/// A few curves that suit the place, or all of them, or those that some text finds.
#[component]
pub fn Choices(place: Place) -> impl IntoView {
    let store = use_store();
    // These stay where they are while the user tries them.
    let opened = untrack(|| store.page());
    let (query, shows_all) = (RwSignal::new(String::new()), RwSignal::new(false));
    let hints = opened.hints();
    let found = derived(move || {
        let query = query.read();
        (!query.trim().is_empty()).then(|| named_or_read(&query, &hints))
    });
    let shown = derived(move || match &*found.read() {
        Some(found) => choices::accepted(&opened, place, found.cards.clone()),
        None if shows_all.get() => choices::all(&opened, place),
        None => choices::fitting(&opened, place),
    });
    let on_text = Callback::new(move |(text, entered): (String, Entered)| {
        query.set(text.clone());
        if entered != Entered::Typed && !text.trim().is_empty() {
            store.try_edit(|page| page.interpret(place, &text));
        }
    });
    let cause = move || {
        let refusal = (*found.read()).as_ref().and_then(|it| it.refusal.clone());
        refusal.unwrap_or(Key::NoCurveFits.into())
    };
    let toggle = move |_| {
        query.set(String::new());
        shows_all.set(!shows_all.get());
    };
    view! {
        <div class="line">
            <CodeField label=t(Key::FindCurve) value=query.into() on_text attr:placeholder=t(Key::FindCurve) />
            <button type="button" aria-pressed=move || aria(shows_all.get()) on:click=toggle>
                {t(Key::AllCurves)}
            </button>
        </div>
        <Thumbnails place cards=shown />
        <p class="hint" hidden=move || !shown.read().is_empty()>
            {say(cause)}
        </p>
    }
}
