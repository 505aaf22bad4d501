//! The Compare view: motions racing on one clock, which runs for as long as the longest.

mod figures;
mod lane;

use kankyu::{Curve, Property};
use leptos::prelude::*;

use crate::components::buttons::IconButton;
use crate::components::code::{CodePanel, use_code};
use crate::components::duration::Duration;
use crate::components::menu::SettingMenu;
use crate::components::motion_buttons::ToTimeline;
use crate::components::transport::Transport;
use crate::context::{say, t, use_store};
use crate::draw::ink::Ink;
use crate::draw::plot::{outline, widened};
use crate::draw::runner::Runner;
use crate::locale::Key;
use crate::reactive::{Derived, Removable, derived};
use crate::state::choices::Choice;
use crate::state::export::Subject;
use crate::state::settings::Setting;
use figures::Figures;
use lane::{LaneRow, Track, runner};

#[component]
pub fn CompareView() -> impl IntoView {
    let store = use_store();
    let ids = store.select(|page| Vec::from_iter(page.lanes.shown().iter().map(|lane| lane.id)));
    let runners = derived(move || {
        let page = &*store.staged();
        Vec::from_iter(
            page.lanes
                .shown()
                .iter()
                .map(|lane| runner(page, &lane.motion)),
        )
    });
    let range = derived(move || {
        runners.read().iter().fold((0.0, 1.0), |range, runner| {
            widened(range, &outline(&runner.motion.curve, 48))
        })
    });
    let linear = move || {
        let mut runner = Runner::from(Curve::default());
        runner.motion.effect.property = Property::of(&store.page());
        runner
    };
    let added = StoredValue::new(None);
    let add = move |_| {
        store.try_edit(|page| {
            page.lanes
                .add(page.timed(page.animated(page.lanes.suggestion())))?;
            added.set_value(page.lanes.shown().last().map(|lane| lane.id));
            Ok(())
        });
    };
    let coded = store.select(|page| page.lanes.position(page.browsing.lane?));
    let shows_code = derived(move || coded.read().is_some());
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
                        <LaneRow id range is_new=added.get_value() == Some(id) />
                    </Removable>
                </For>
            </div>
            <div class="lane dim">
                <p class="hint">{t(Key::LinearReference)}</p>
                <Track runner=Signal::derive(linear) ink=Signal::stored(Ink::DIM) range />
            </div>
            <div class="line wraps">
                <button type="button" on:click=add>
                    {t(Key::AddCurve)}
                </button>
                <ToTimeline />
            </div>
        </div>
        <Show
            when=move || shows_code.get()
            fallback=move || {
                view! {
                    <Removable>
                        <Figures runners />
                    </Removable>
                }
            }
        >
            <Removable>
                <LaneCode index=coded />
            </Removable>
        </Show>
    }
}

/// One lane's code, in place of the figures. It follows that lane's tuning.
#[component]
fn LaneCode(index: Derived<Option<usize>>) -> impl IntoView {
    let store = use_store();
    view! {
        <div class="side">
            <div class="title lane-code">
                <h2>{say(move || Key::CodeOfLane.with("number", index.get().unwrap_or(0) + 1))}</h2>
                <IconButton
                    class="close quiet"
                    label=Key::GraphsAndFacts
                    on:click=move |_| store.edit(|page| page.browsing.lane = None)
                />
            </div>
            <CodePanel subject=Subject::Lane code=use_code(Subject::Lane) />
        </div>
    }
}
