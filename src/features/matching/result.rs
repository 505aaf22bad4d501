use kankyu::Curve;
use kankyu::matching::Match;
use leptos::prelude::*;

use crate::components::canvas::Canvas;
use crate::components::curve_name::Identifier;
use crate::context::{t, use_clock, use_store};
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::plot::Plot;
use crate::draw::sprite::Sprite;
use crate::figures::percent;
use crate::locale::{Key, Message};
use crate::reactive::{Derived, derived};

/// A curve that comes near the target, racing it. A click takes it to the inspector.
#[component]
pub fn MatchResult(found: Match, target: Derived<Curve>) -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let (text, curve) = (found.curve.to_string(), StoredValue::new(found.curve));
    let verdict: Message = match found.error {
        ..1e-5 => Key::MatchSame.into(),
        error => Key::MatchError.with("error", percent(error)),
    };
    let plot = derived(move || Plot::likeness(&curve.read_value(), &target.read()));
    let paint = move |pen: &Pen| {
        let (t, (low, high)) = (clock.progress.get(), plot.read().range);
        for (value, y, ink) in [
            (target.read().value(t), 0.27, Ink::DIM),
            (
                curve.read_value().value(t),
                0.75,
                Ink::of(&curve.read_value()),
            ),
        ] {
            Sprite::new((0.06 + 0.88 * (value - low) / (high - low), y), 15.0, ink).draw(pen);
        }
    };
    view! {
        <button
            type="button"
            class="match"
            data-testid="match"
            data-curve=text.clone()
            data-error=found.error.to_string()
            on:click=move |_| store.edit(|page| page.take_match(curve.get_value()))
        >
            <span class="overlay" aria-hidden="true" inner_html=move || plot.read().sketch()></span>
            <span>
                <Identifier text=text.clone() />
                " "
                <small>{t(verdict)}</small>
            </span>
            <span class="track">
                <Canvas paint />
            </span>
        </button>
    }
}
