//! One join: its speeds, what they look like, and the fixes.

use kankyu::chain::Join;
use kankyu::timeline::Run;
use leptos::prelude::*;

use super::report::{JoinReport, Offer, OfferKey, Remedies, jerks};
use crate::browser::{elements, pointer};
use crate::components::buttons::aria;
use crate::components::curve_name::Identifier;
use crate::context::{say, t, use_clock, use_store};
use crate::features::timeline::names::join_place;
use crate::locale::{Key, Message};
use crate::reactive::{Derived, derived};

/// The join after the clip at `index` of a run.
#[component]
pub fn Seam(
    run: Derived<Option<Run>>,
    index: usize,
    /// Whether its fixes are worth working out before the user asks for them.
    is_near: Derived<bool>,
) -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let rate = store.select(|page| page.frame_rate.per_second());
    let report = derived(move || {
        let run = run.read();
        JoinReport::new(&run.as_ref()?.chain, run.as_ref()?.start, index, rate.get())
    });
    let later = move || run.read().as_ref()?.clips.get(index + 1).copied();
    let place = store.select(move |page| join_place(page, later()));
    let is_jerky = derived(move || report.read().as_ref().is_some_and(|it| jerks(&it.join)));
    let is_smooth = move || report.read().as_ref().is_none_or(|it| it.join.is_smooth());
    let asked = RwSignal::new(None);
    let is_open = derived(move || asked.get().unwrap_or_else(|| is_near.get()));
    let remedies = derived(move || match &*run.read() {
        Some(run) if is_open.get() && !is_smooth() => Remedies::new(&run.chain, index),
        _ => Remedies::default(),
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
        let frame = report.read().as_ref().map_or(0.0, |it| it.first_frame);
        clock.scrub(frame / store.page().timeline_frames());
        elements::reveal(".scene");
    };
    let obstacle = |obstacle| view! { <p class="hint">{t(obstacle)}</p> };
    view! {
        <div
            class="seam"
            class:jerks=move || is_jerky.get()
            tabindex="-1"
            data-testid="seam"
            data-before=speed(|join| join.before)
            data-after=speed(|join| join.after)
        >
            <p>
                <b>{worded(|report| report.verdict.into())}</b>
            </p>
            <p>
                {say(move || place.get())} " " {worded(|report| report.speeds.clone())} " "
                {worded(|report| report.frames.clone())} " " <button type="button" class="link" on:click=show>
                    {t(Key::Show)}
                </button>
            </p>
            <button
                type="button"
                class="unfold"
                hidden=is_smooth
                aria-expanded=move || aria(is_open.get())
                on:click=move |_| asked.set(Some(!is_open.get()))
            >
                {t(Key::Fixes)}
            </button>
            <For each=move || remedies.get().offers key=|offer| offer.key let(offer)>
                <FixButton key=offer.key remedies run />
            </For>
            {move || remedies.get().obstacles.into_iter().map(obstacle).collect_view()}
        </div>
    }
}

/// It outlives a change of its figures, so a click that also commits a field is not lost.
#[component]
fn FixButton(
    key: OfferKey,
    remedies: Derived<Remedies>,
    run: Derived<Option<Run>>,
) -> impl IntoView {
    let store = use_store();
    let offer = derived(move || {
        remedies
            .read()
            .offers
            .iter()
            .find(|offer| offer.key == key)
            .cloned()
    });
    let worded = move |part: fn(&Offer) -> Message| {
        say(move || offer.read().as_ref().map_or("".into(), part))
    };
    let apply = move |click| {
        if let Some((offer, run)) = offer
            .get()
            .zip(run.get())
            .filter(|_| !pointer::is_repeat(&click))
        {
            store.try_edit(|page| {
                page.timeline
                    .fix(page.timeline.get().with_run(&run, &offer.fixed)?);
                Ok(())
            });
        }
    };
    let new_curve = move || {
        let text = offer
            .get()
            .map(|it| it.new_curve)
            .filter(|it| !it.is_empty())?;
        Some(view! {
            <Identifier text />
            " "
        })
    };
    let warning = move || {
        offer
            .get()?
            .breaks_neighbour
            .then(|| view! { <em>{t(Key::FixBreaksNeighbour)}</em> })
    };
    view! {
        <button type="button" class="fix" data-testid="seam-fix" on:click=apply>
            <b>{worded(|offer| offer.side.into())}</b>
            " "
            {new_curve}
            <span>{worded(|offer| offer.change.clone())}</span>
            {warning}
        </button>
    }
}
