//! The names of curves.

use kankyu::{Curve, Direction};
use leptos::prelude::*;

use crate::context::{say, use_store};
use crate::locale::Message;
use crate::state::advice::advice;

pub fn direction_title(curve: &Curve) -> &'static str {
    curve.direction().map_or("", Direction::title)
}

/// The spelling of easings.net, such as `easeOutBack`, for a classic curve that has a direction.
pub fn searched_name(curve: &Curve) -> Option<String> {
    let direction = curve.direction().filter(|_| curve.engine().is_none())?;
    Some(["ease", direction.title(), curve.title()].concat())
}

/// The chosen curve's name, as the heading of a view.
#[component]
pub fn CurveHeading() -> impl IntoView {
    let name = use_store().select(|page| {
        (
            Message::name(page.curve().title()),
            direction_title(page.curve()),
        )
    });
    view! {
        <h2 tabindex="-1" data-landing>
            {say(move || name.get().0)}
            " "
            <b>{move || name.read().1}</b>
        </h2>
    }
}

/// What the chosen curve is called in its engine, or else on easings.net.
#[component]
pub fn CurveAlias() -> impl IntoView {
    let alias =
        use_store().select(
            |page| match page.curve().engine().zip(page.curve().engine_name()) {
                Some((engine, name)) => Some(format!("{} · {name}", engine.title())),
                None => searched_name(page.curve()),
            },
        );
    view! { <small class="alias">{move || alias.get().map(|text| view! { <Identifier text /> })}</small> }
}

/// When to use the chosen curve, and for how long.
#[component]
pub fn CurveAdvice() -> impl IntoView {
    let advice = use_store().select(|page| advice(page.curve(), page.unit));
    view! { <p class="sentence advice">{say(move || advice.get())}</p> }
}

/// The parts of some code between which a line may break.
fn parts(text: &str) -> Vec<String> {
    let mut parts = vec![String::new()];
    let mut last = ' ';
    for next in text.chars() {
        let starts_word = last.is_lowercase() && next.is_uppercase();
        if starts_word || ("/_.:(,".contains(last) && next.is_alphabetic()) {
            parts.push(String::new());
        }
        parts
            .last_mut()
            .into_iter()
            .for_each(|part| part.push(next));
        last = next;
    }
    parts
}

/// A long name from code, which wraps between its words.
#[component]
pub fn Identifier(text: String) -> impl IntoView {
    view! {
        <code>
            {parts(&text)
                .into_iter()
                .map(|part| {
                    view! {
                        {part}
                        <wbr />
                    }
                })
                .collect_view()}
        </code>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_break_between_words_and_never_inside_a_number() {
        assert_eq!(
            super::parts("TRANS_BACK/EASE_IN"),
            ["TRANS_", "BACK/", "EASE_", "IN"]
        );
        assert_eq!(
            super::parts("Ease.OutBack(1.5f)"),
            ["Ease.", "Out", "Back(1.5f)"]
        );
    }
}
