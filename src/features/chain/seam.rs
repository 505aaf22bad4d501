//! One join: its speeds, what they look like, and the fixes.

use kankyu::chain::{Chain, Join};
use leptos::html::{Details, Div};
use leptos::prelude::*;

use crate::browser::{elements, pointer};
use crate::components::curve_name::Identifier;
use crate::context::{say, t, use_clock, use_store};
use crate::locale::{Key, Message};
use crate::reactive::{Derived, Shared, derived};
use crate::state::RowId;
use crate::state::join_report::{JoinReport, Offer, OfferKey};

/// The join after the segment `id`. It keeps its height while a segment is edited, so that no
/// control moves under the pointer.
#[component]
pub fn Seam(id: RowId, chain: Derived<Option<Chain>>, reached: Shared<()>) -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let place = store.select(move |page| (page.chain.position(id), page.frame_rate.per_second()));
    let report =
        derived(move || JoinReport::new(chain.read().as_ref()?, place.get().0?, place.get().1));
    let offers = derived(move || {
        report
            .read()
            .as_ref()
            .map(|report| report.offers.clone())
            .unwrap_or_default()
    });
    let obstacles = derived(move || {
        report
            .read()
            .as_ref()
            .map(|report| report.obstacles.clone())
            .unwrap_or_default()
    });
    let jerks = move || report.read().as_ref().is_some_and(JoinReport::jerks);

    let (seam, fixes, held_height) = (
        NodeRef::<Div>::new(),
        NodeRef::<Details>::new(),
        RwSignal::new(None),
    );
    let hold = move |_: &(), _: Option<&()>, _| {
        held_height.set(
            seam.get_untracked()
                .map(|seam| seam.get_bounding_client_rect().height()),
        )
    };
    Effect::watch(move || reached.track(), hold, false);
    let arrangement = store.select(|page| page.chain.arrangement);
    Effect::new(move || {
        arrangement.track();
        held_height.set(None);
        fixes.get().inspect(|fixes| fixes.set_open(untrack(jerks)));
    });

    let worded = move |part: fn(&JoinReport) -> Message| {
        say(move || report.read().as_ref().map_or("".into(), part))
    };
    let speed = move |side: fn(&Join) -> f64| {
        move || {
            Some(
                side(&report.read().as_ref()?.join)
                    .to_string()
                    .replace("inf", "Infinity"),
            )
        }
    };
    let show = move |_| {
        store.edit(|page| page.browsing.shows_unfixed = false);
        clock.scrub(
            report
                .read()
                .as_ref()
                .map_or(0.0, |report| report.first_frame)
                / store.page().chain_frames(),
        );
        elements::reveal(".scene");
    };
    view! {
        <div
            node_ref=seam
            class="seam"
            class:jerks=jerks
            tabindex="-1"
            data-testid="seam"
            data-before=speed(|join| join.before)
            data-after=speed(|join| join.after)
            style:height=move || held_height.get().map(|pixels| format!("{pixels}px"))
        >
            <p>
                <b>{worded(|report| report.verdict.into())}</b>
            </p>
            <p>
                {worded(|report| report.speeds.clone())} " " {worded(|report| report.frames.clone())} " "
                <button type="button" class="link" on:click=show>
                    {t(Key::Show)}
                </button>
            </p>
            <details node_ref=fixes class:absent=move || offers.read().is_empty() && obstacles.read().is_empty()>
                <summary on:click=move |_| held_height.set(None)>{t(Key::Fixes)}</summary>
                <For each=move || offers.get() key=|offer| offer.key let(offer)>
                    <FixButton key=offer.key offers />
                </For>
                {move || {
                    obstacles
                        .get()
                        .into_iter()
                        .map(|obstacle| view! { <p class="hint">{t(obstacle)}</p> })
                        .collect_view()
                }}
            </details>
        </div>
    }
}

/// It outlives a change of its figures, so a click that also commits a field is not lost.
#[component]
fn FixButton(key: OfferKey, offers: Derived<Vec<Offer>>) -> impl IntoView {
    let store = use_store();
    let offer = derived(move || offers.read().iter().find(|offer| offer.key == key).cloned());
    let worded = move |part: fn(&Offer) -> Message| {
        say(move || offer.read().as_ref().map_or("".into(), part))
    };
    let apply = move |click| {
        if let Some(offer) = offer.get().filter(|_| !pointer::is_repeat(&click)) {
            store.edit(|page| page.chain.fix(&offer.fixed));
        }
    };
    view! {
        <button type="button" class="fix" data-testid="seam-fix" on:click=apply>
            <b>{worded(|offer| Key::Segment.with("number", offer.segment_number))}</b>
            " "
            {move || {
                offer
                    .get()
                    .filter(|offer| !offer.new_curve.is_empty())
                    .map(|offer| {
                        view! {
                            <Identifier text=offer.new_curve />
                            " "
                        }
                    })
            }}
            <span>{worded(|offer| offer.change.clone())}</span>
            {move || {
                offer
                    .get()
                    .filter(|offer| offer.breaks_neighbour)
                    .map(|_| view! { <em>{t(Key::FixBreaksNeighbour)}</em> })
            }}
        </button>
    }
}
