use kankyu::{Axis, Facts, Property, Timing};
use leptos::prelude::*;

use super::buttons::SettingButton;
use super::duration::SpringTime;
use super::facts::{FactList, JumpNote};
use super::known_as::KnownAs;
use super::menu::SettingMenu;
use super::range::RangeControls;
use super::timing::TimingControls;
use super::tuning::Tuning;
use super::waiting::late_view;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::{Derived, Removable};
use crate::state::choices::{Choice, Panel, View};
use crate::state::place::Place;
use crate::state::points::points;
use crate::state::settings::Setting;
use crate::state::timing::Timed;

/// The controls that only the workbench has.
#[derive(Clone, Copy)]
pub struct KeyControls {
    /// The numbers of the point that is being edited.
    pub point: fn() -> AnyView,
    pub edit_as_keys: fn() -> AnyView,
}

/// The chosen curve's sliders and facts, or on its other tab the curve in each engine.
#[component]
pub fn CurvePanel(
    facts: Derived<Facts>,
    /// With these it is the workbench's, which has every control.
    #[prop(optional)]
    keys: Option<KeyControls>,
    /// What stands beside the tabs.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let panel = use_store().select(|page| page.browsing.panel);
    let contents = move || match panel.get() {
        Panel::Engines => late_view(|features| (features.engine_list)()),
        Panel::Tune => view! {
            <Removable>
                <Tuning place=Place::Inspector />
                <SpringTime place=Place::Inspector />
                <JumpNote facts />
                <Extras keys />
                <FactList facts />
                <KnownAs />
            </Removable>
        }
        .into_any(),
    };
    view! {
        <div class="tabs">
            <SettingButton value=Panel::Tune />
            <SettingButton value=Panel::Engines />
            {children.map(|children| children())}
        </div>
        <div class="panel" tabindex="-1">
            {contents}
        </div>
    }
}

/// What only some motions need. The inspector shows only what is in use, so that it stays plain.
#[component]
fn Extras(keys: Option<KeyControls>) -> impl IntoView {
    let (store, is_large) = (use_store(), keys.is_some());
    let has_points = store.select(|page| !points(page.curve()).is_empty());
    let is_keyed = store.select(|page| page.curve().is_keyed());
    let has_axis = store.select(move |page| {
        let (curve, effect) = (page.curve(), page.motion().effect);
        let is_wanted = is_large || curve.is_offset() || effect.axis != Axis::X;
        is_wanted && !curve.is_shake() && effect.property == Property::Move
    });
    let has_range = store.select(move |page| {
        let effect = page.motion().effect;
        effect.from.is_some() || effect.to.is_some() || is_large && !page.curve().is_offset()
    });
    let has_timing =
        store.select(move |page| is_large || page.motion().timing != Timing::default());
    view! {
        <Show when=move || has_points.get()>{keys.map(|keys| (keys.point)())}</Show>
        <Show when=move || has_range.get()>
            <Removable>
                <RangeControls />
            </Removable>
        </Show>
        <Show when=move || has_timing.get()>
            <Removable>
                <TimingControls timed=Timed::CHOSEN />
            </Removable>
        </Show>
        <div
            class="line wraps"
            hidden=move || !has_axis.get() && (if is_large { is_keyed.get() } else { !has_points.get() })
        >
            <SettingMenu label=Key::Axis options=Axis::all() attr:hidden=move || !has_axis.get() />
            {if let Some(keys) = keys {
                (keys.edit_as_keys)()
            } else {
                let open = move |_| store.edit(|page| View::Workbench.apply(page));
                view! {
                    <button type="button" hidden=move || !has_points.get() on:click=open>
                        {t(Key::EditPoints)}
                    </button>
                }
                    .into_any()
            }}
        </div>
    }
}
