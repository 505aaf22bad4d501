//! Editing a formula as text, and what there is to say about one.

use std::ops::Range;

use kankyu::{Curve, formula};
use leptos::prelude::*;

use crate::context::{say, t, use_store};
use crate::locale::{Key, Message, recognised};
use crate::reactive::derived;
use crate::state::place::Place;

const PLACE: Place = Place::Inspector;

/// The text before, in and after a span. An empty span takes the next character, or else a space.
fn around(text: &str, span: &Range<usize>) -> [String; 3] {
    let (before, rest) = text.split_at_checked(span.start).unwrap_or((text, ""));
    let next = rest
        .chars()
        .next()
        .filter(|it| *it != '\n')
        .map_or(0, char::len_utf8);
    let (within, after) = rest
        .split_at_checked(span.len().max(next))
        .unwrap_or((rest, ""));
    [before, if within.is_empty() { " " } else { within }, after].map(String::from)
}

/// The chosen curve follows each keystroke that leaves a formula. Other text stays, with its mistake marked.
#[component]
pub fn FormulaEditor() -> impl IntoView {
    let store = use_store();
    let curve = store.select(|page| page.curve().clone());
    let (text, mistake) = (
        RwSignal::new(String::new()),
        RwSignal::new(None::<(Message, Range<usize>)>),
    );
    // The user's own spelling stays until something else changes the curve.
    let typed = StoredValue::new(None::<Curve>);
    Effect::new(move || {
        let curve = curve.get();
        if typed.read_value().as_ref() != Some(&curve) {
            text.set(formula::text(&curve).unwrap_or_default());
            mistake.set(None);
            typed.set_value(None);
        }
    });
    let input = move |event| {
        text.set(event_target_value(&event));
        match formula::read(&text.read()) {
            Ok(curve) => {
                typed.set_value(Some(curve.clone()));
                mistake.set(None);
                store.drag(|page| PLACE.tune(page, curve.clone()));
            }
            Err(it) => mistake.set(Some((it.error.into(), it.span))),
        }
    };
    let parts = derived(move || match &*mistake.read() {
        Some((_, span)) if *span != (0..0) => around(&text.read(), span),
        _ => [text.get(), String::new(), String::new()],
    });
    let part = move |index: usize| move || parts.read()[index].clone();
    view! {
        <div class="formula">
            <div class="text-area">
                // It lies under the field, gives it its height, and marks the mistake.
                <pre aria-hidden="true">{part(0)}<mark>{part(1)}</mark>{part(2)}"\n"</pre>
                <textarea
                    data-testid="formula"
                    aria-label=t(Key::FormulaLabel)
                    aria-invalid=move || mistake.read().is_some().then_some("true")
                    aria-describedby="formula-mistake"
                    autocapitalize="off"
                    spellcheck="false"
                    prop:value=text
                    on:input=input
                    on:focus=move |_| store.end_drag()
                    on:blur=move |_| store.end_drag()
                ></textarea>
            </div>
            <p id="formula-mistake" class="hint" class:refused=move || mistake.read().is_some() aria-live="polite">
                {say(move || mistake.get().map_or(Key::FormulaHint.into(), |it| it.0))}
            </p>
        </div>
    }
}

/// Which of our curves the chosen formula is, or where it misses its ends, each with the way there.
#[component]
pub fn FormulaNotes() -> impl IntoView {
    let store = use_store();
    let curve = store.select(|page| page.curve().clone());
    let known = derived(move || formula::recognise(&curve.read()));
    let flaws = derived(move || formula::flaws(&curve.read()));
    let fixed = derived(move || formula::fixed(&curve.read()).filter(|_| known.read().is_none()));
    // How it was read says these things too.
    let has_remark = store.select(|page| {
        page.browsing
            .remarks
            .on(&page.motion().clone().into())
            .is_some()
    });
    let said = move || match known.get() {
        Some(known) => recognised(&known),
        None if has_remark.get() => "".into(),
        None => Message::Sentences(flaws.get().into_iter().map(Message::from).collect()),
    };
    let take = move |_| {
        if let Some(curve) = known.get() {
            store.edit(|page| {
                let mut motion = page.as_chosen(page.motion().clone());
                motion.curve = curve.clone();
                page.take(motion);
            });
        } else if let Some(curve) = fixed.get() {
            store.try_edit(|page| PLACE.tune(page, curve.clone()));
        }
    };
    view! {
        <p class="formula-notes" hidden=move || known.read().is_none() && flaws.read().is_empty()>
            <span aria-live="polite">{say(said)}</span>
            <button type="button" hidden=move || known.read().is_none() && fixed.read().is_none() on:click=take>
                {say(move || if known.read().is_some() { Key::UseThatCurve } else { Key::FixFormula }.into())}
            </button>
        </p>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_mistake_always_has_something_to_mark() {
        assert_eq!(super::around("1 + é * t", &(4..4)), ["1 + ", "é", " * t"]);
        assert_eq!(super::around("1 + foo", &(4..7)), ["1 + ", "foo", ""]);
        assert_eq!(super::around("1 +", &(3..3)), ["1 +", " ", ""]);
    }
}
