//! The chosen motion's controls, beyond its sliders.

use kankyu::{Axis, Facts, Property};
use leptos::prelude::*;

use super::facts::JumpNote;
use super::menu::SettingMenu;
use super::range::RangeControls;
use super::timing::TimingControls;
use crate::context::use_store;
use crate::locale::Key;
use crate::reactive::Derived;
use crate::state::choices::{Choice, Unit};
use crate::state::timing::Timed;

#[component]
pub fn MotionControls(facts: Derived<Facts>) -> impl IntoView {
    let store = use_store();
    let has_axis =
        store.select(|page| !page.curve().is_shake() && page.property() == Property::Move);
    let has_range = store.select(|page| {
        let effect = page.motion().effect;
        effect.from.is_some() || effect.to.is_some() || !page.curve().is_offset()
    });
    view! {
        <JumpNote facts />
        <TimingControls timed=Timed::CHOSEN />
        <div class="line wraps">
            <RangeControls attr:hidden=move || !has_range.get() />
            <SettingMenu label=Key::Axis options=Axis::all() attr:hidden=move || !has_axis.get() />
            <SettingMenu label=Key::UnitOfTime options=Unit::all() />
        </div>
    }
}
