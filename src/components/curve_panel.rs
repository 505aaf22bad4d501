use kankyu::{Axis, Facts, Property, Timing};
use leptos::prelude::*;

use super::buttons::SettingButton;
use super::duration::SpringTime;
use super::engines::EngineList;
use super::facts::{FactList, JumpNote};
use super::keys::{EditAsKeys, PointPanel};
use super::known_as::KnownAs;
use super::menu::SettingMenu;
use super::range::RangeControls;
use super::timing::TimingControls;
use super::tuning::Tuning;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::{Derived, Removable};
use crate::state::choices::{Choice, Panel, View};
use crate::state::place::Place;
use crate::state::points::points;
use crate::state::settings::Setting;
use crate::state::timing::Timed;

/// The chosen curve's sliders and facts, or on its other tab the curve in each engine.
#[component]
pub fn CurvePanel(
    facts: Derived<Facts>,
    /// Whether it is the workbench's, which has every control.
    #[prop(optional)]
    is_large: bool,
    /// What stands beside the tabs.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let panel = use_store().select(|page| page.browsing.panel);
    let contents = move || match panel.get() {
        Panel::Engines => view! { <Removable><EngineList /></Removable> }.into_any(),
        Panel::Tune => view! {
            <Removable>
                <Tuning place=Place::Inspector />
                <SpringTime place=Place::Inspector />
                <JumpNote facts />
                <Extras is_large />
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
        <div class="panel" tabindex="-1">{contents}</div>
    }
}

/// What only some motions need. The inspector shows only what is in use, so that it stays plain.
#[component]
fn Extras(is_large: bool) -> impl IntoView {
    let store = use_store();
    let has_points = store.select(|page| !points(page.curve()).is_empty());
    let is_keyed = store.select(|page| page.curve().family() == "keys");
    let has_axis = store.select(move |page| {
        let (curve, effect) = (page.curve(), page.motion().effect);
        let is_wanted = is_large || curve.is_offset() || effect.axis != Axis::X;
        is_wanted && curve.family() != "shake" && effect.property == Property::Move
    });
    let has_range = store.select(move |page| {
        let effect = page.motion().effect;
        effect.from.is_some() || effect.to.is_some() || is_large && !page.curve().is_offset()
    });
    let has_timing =
        store.select(move |page| is_large || page.motion().timing != Timing::default());
    view! {
        <Show when=move || is_large && has_points.get()>
            <PointPanel />
        </Show>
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
        <div class="line wraps" hidden=move || !has_axis.get() && (if is_large { is_keyed.get() } else { !has_points.get() })>
            <SettingMenu label=Key::Axis options=Axis::all() attr:hidden=move || !has_axis.get() />
            {if is_large {
                view! { <EditAsKeys place=Place::Inspector attr:hidden=move || is_keyed.get() /> }.into_any()
            } else {
                let open = move |_| store.edit(|page| View::Workbench.apply(page));
                view! { <button type="button" hidden=move || !has_points.get() on:click=open>{t(Key::EditPoints)}</button> }.into_any()
            }}
        </div>
    }
}
