use std::sync::Arc;

use kankyu::Curve;
use leptos::html::Span;
use leptos::prelude::*;

use super::buttons::aria;
use super::canvas::StandIn;
use super::curve_name::{Identifier, direction_title};
use super::motion_buttons::CompareButton;
use super::previews::use_preview;
use crate::context::{say, t, use_store};
use crate::draw::ink::Ink;
use crate::draw::thumbnail::Thumbnail;
use crate::figures::percent;
use crate::locale::{Key, Message};
use crate::reactive::{Derived, derived};
use crate::state::cards::{Card, CardKind};
use crate::state::summary;

/// An engine's curve that is nearer to the classic one than this share of the travel looks the same.
pub const VISIBLE_GAP: f64 = 0.005;

/// One card of the grid. It shows exactly what it picks.
#[component]
pub fn CurveCard(
    card: Card,
    /// The key of the one card at which Tab stops. Arrow keys reach the others.
    tab_stop: Derived<String>,
    /// The curves of the current set.
    kept: Derived<Vec<Curve>>,
) -> impl IntoView {
    let store = use_store();
    let (own, key, note) = (card.motion.clone(), card.key(), card.note.clone());
    let name = view! { <CardName card=card.clone() /> };
    let is_listed = card.kind == CardKind::Listed;
    let explanation = card.explanation.clone();
    let card = StoredValue::new(card);
    let motion = store.select(move |page| page.shown_on(&card.read_value()));
    let is_selected = store.select(move |page| page.is_selected(&card.read_value()));
    let curve = derived(move || motion.get().curve);
    let mark = move || match &*curve.read() {
        curve if kept.read().contains(curve) => "★".into(),
        curve if *curve != card.read_value().motion.curve => Key::Tuned.into(),
        _ => "".into(),
    };
    let pick = move |_| {
        store.edit(|page| {
            page.pick(&card.read_value());
            page.browsing.sheet_open = true;
        });
    };
    let settings = move || {
        let (motion, unit) = (motion.get(), store.page().unit);
        let duration = motion.duration.map(|seconds| unit.label(seconds));
        let notes = duration
            .into_iter()
            .chain(summary::timing(motion.timing, unit))
            .chain(summary::effect(&motion));
        (summary::parameters(&motion), Vec::from_iter(notes))
    };
    let settings = (!is_listed).then(|| derived(settings)).map(|settings| move || {
        let (parameters, notes) = settings.get();
        view! {
            {parameters
                .map(|text| {
                    view! {
                        <span class="note">
                            <Identifier text />
                        </span>
                    }
                })}
            {notes.into_iter().map(|note| view! { <span class="note">{t(note)}</span> }).collect_view()}
        }
    });
    let gap = own
        .curve
        .classic()
        .map(|classic| classic.error)
        .filter(|gap| *gap > VISIBLE_GAP);
    view! {
        <div class="cell">
            <button
                type="button"
                class=format!("card {}", Ink::of(&own.curve).name())
                data-testid="card"
                data-curve=move || curve.read().to_string()
                aria-pressed=move || aria(is_selected.get())
                tabindex=move || if *tab_stop.read() == key { "0" } else { "-1" }
                on:click=pick
            >
                {name}
                <CardPicture curve ink=Ink::of(&own.curve)>
                    <StandIn />
                    <i>{say(mark)}</i>
                </CardPicture>
                {settings}
                {gap
                    .map(|gap| {
                        view! { <span class="note differs">{t(Key::OffTheClassic.with("gap", percent(gap)))}</span> }
                    })}
                {note.map(|note| view! { <span class="note">{t(note)}</span> })}
                {explanation.map(|explanation| view! { <span class="note account">{t(explanation)}</span> })}
            </button>
            // The keyboard has the same button in the inspector.
            <CompareButton class="plus quiet" motion=Signal::derive(move || motion.get()) attr:tabindex="-1" />
        </div>
    }
}

#[component]
pub fn CardName(card: Card) -> impl IntoView {
    let name = match card.motion.curve.engine() {
        Some(_) => (card.label.split_inclusive('/'))
            .map(|part| view! { <Identifier text=part.to_string() /> })
            .collect_view()
            .into_any(),
        None => view! {
            {t(Message::name(&card.label))}
            " "
            <b>{direction_title(&card.motion.curve)}</b>
        }
        .into_any(),
    };
    view! { <span class="name">{name}</span> }
}

/// A curve's thumbnail, which the `Previews` around it plays.
#[component]
pub fn CardPicture(
    curve: Derived<Curve>,
    ink: Ink,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let picture = derived(move || Arc::new(Thumbnail::new(curve.get(), ink)));
    let element = NodeRef::<Span>::new();
    use_preview(element, picture);
    view! {
        <span class="picture" node_ref=element>
            <span aria-hidden="true" inner_html=move || picture.read().svg()></span>
            {children.map(|children| children())}
        </span>
    }
}
