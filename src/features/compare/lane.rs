use kankyu::Motion;
use leptos::prelude::*;

use crate::browser::{elements, pointer};
use crate::components::buttons::{IconButton, aria};
use crate::components::canvas::Canvas;
use crate::components::duration::DurationField;
use crate::components::pose;
use crate::context::{say, t, use_clock, use_store};
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::runner::Runner;
use crate::draw::sprite::Sprite;
use crate::features::picker::Picker;
use crate::locale::Key;
use crate::reactive::{Derived, derived};
use crate::state::RowId;
use crate::state::lanes::MIN_LANES;
use crate::state::page::Page;
use crate::state::place::Place;

/// A lane has a tick at each of this many equal times.
const TICKS: u32 = 20;

pub fn runner(page: &Page, motion: &Motion) -> Runner {
    Runner::new(motion.clone(), page.lanes.longest_seconds())
}

#[component]
pub fn LaneRow(id: RowId, range: Derived<(f64, f64)>, is_new: bool) -> impl IntoView {
    let (store, place) = (use_store(), Place::Lane(id));
    let index = store.select(move |page| page.lanes.position(id).unwrap_or(0));
    let runner = derived(move || runner(&store.staged(), &place.motion(&store.staged())));
    let ink = Signal::derive(move || Ink::nth(index.get()));
    let shows_code = store.select(move |page| page.browsing.lane == Some(id));
    let show_code = move |_| {
        store.edit(|page| page.browsing.lane = (!shows_code.get()).then_some(id));
        elements::reveal("[data-testid=snippet]");
    };
    let remove = move |click| {
        if !pointer::is_repeat(&click) {
            store.edit(|page| page.lanes.remove(id));
        }
    };
    view! {
        <div
            class=move || format!("lane line {}", ink.get().name())
            data-testid="lane"
            data-curve=move || place.motion(&store.page()).curve.to_string()
        >
            <b class="badge">{move || index.get() + 1}</b>
            <Picker place starts_open=is_new />
            <label>
                <DurationField label=say(move || Key::LaneDuration.with("number", index.get() + 1)) place />
                {say(move || store.page().unit.symbol().into())}
            </label>
            <button type="button" class="quiet" aria-pressed=move || aria(shows_code.get()) on:click=show_code>
                {t(Key::Code)}
            </button>
            <IconButton
                class="close quiet"
                label=Key::Remove
                attr:disabled={move || store.page().lanes.shown().len() <= MIN_LANES}
                on:click=remove
            />
            <Track runner=Signal::derive(move || runner.get()) ink range />
        </div>
    }
}

/// All tracks share one `range`, which has room for every overshoot.
#[component]
pub fn Track(
    runner: Signal<Runner>,
    ink: Signal<Ink>,
    range: Derived<(f64, f64)>,
) -> impl IntoView {
    let clock = use_clock();
    let paint = move |pen: &Pen| {
        let (runner, ink, (low, high)) = (runner.get(), ink.get(), range.get());
        let curve = &runner.motion.curve;
        let x = |value: f64| 0.05 + 0.9 * (value - low) / (high - low);
        for end in [0.0, 1.0] {
            pen.bar((x(end), 0.5), (1.0, pen.size.1), Ink::DIM, 0.35);
        }
        for step in 0..=TICKS {
            pen.bar(
                (x(curve.value(f64::from(step) / f64::from(TICKS))), 0.92),
                (1.5, 6.0),
                ink,
                0.7,
            );
        }
        let value = runner.value(clock.progress.get());
        pose::in_lane(
            Sprite::new((x(value), 0.45), 28.0, ink),
            curve,
            &runner.motion.effect,
            value,
        )
        .draw(pen);
    };
    view! {
        <div class="track">
            <Canvas paint />
        </div>
    }
}
