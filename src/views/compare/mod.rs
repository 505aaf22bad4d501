//! The Compare view: motions racing on one clock, which runs for as long as the longest.

mod figures;
mod lane;

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;

use crate::components::curve_field::CurveNames;
use crate::components::duration::Duration;
use crate::components::menu::SettingMenu;
use crate::components::transport::Transport;
use crate::context::{t, use_store};
use crate::draw::ink::Ink;
use crate::draw::plot::{outline, widened};
use crate::locale::Key;
use crate::reactive::{Removable, derived};
use crate::state::choices::{Choice, Property};
use figures::Figures;
use lane::{LaneRow, Track, runner};

#[component]
pub fn CompareView() -> impl IntoView {
    let store = use_store();
    let ids = store.select(|page| Vec::from_iter(page.lanes.shown().iter().map(|lane| lane.id)));
    let runners = store.select(|page| {
        Vec::from_iter(
            page.lanes
                .shown()
                .iter()
                .map(|lane| runner(page, &lane.motion)),
        )
    });
    let range = derived(move || {
        runners.read().iter().fold((0.0, 1.0), |range, runner| {
            widened(range, &outline(&runner.curve, 48))
        })
    });
    view! {
        <div class="pane" data-scroll="compare">
            <div class="toolbar">
                <Transport />
                <Duration />
                <SettingMenu label=Key::Animated options=Property::all() />
            </div>
            <div class="lanes" tabindex="-1" data-landing>
                <For each=move || ids.get() key=|id| *id let(id)>
                    <Removable>
                        <LaneRow id range />
                    </Removable>
                </For>
            </div>
            <div class="lane dim">
                <p class="hint">{t(Key::LinearReference)}</p>
                <Track runner=Signal::stored(kankyu::Curve::default().into()) ink=Signal::stored(Ink::DIM) range />
            </div>
            <Adder />
            <CurveNames />
        </div>
        <Figures runners />
    }
}

/// Adds a lane on Enter or with its button, and never for text that was merely left in it.
#[component]
fn Adder() -> impl IntoView {
    let (store, input) = (use_store(), NodeRef::<Input>::new());
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(input) = input.get().filter(|input| !input.value().trim().is_empty())
            && store.try_telling(|page| {
                let (motion, told) = page.interpret(&input.value())?;
                page.lanes.add(page.timed(motion)).map(|()| told)
            })
        {
            input.set_value("");
        }
    };
    view! {
        <form class="line" on:submit=add>
            <input
                type="text"
                class="curve-text"
                node_ref=input
                list="curves"
                autocomplete="off"
                spellcheck="false"
                aria-label=t(Key::AddCurve)
                placeholder=t(Key::AddCurvePlaceholder)
            />
            <button>{t(Key::Add)}</button>
        </form>
    }
}
