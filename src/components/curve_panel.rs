use kankyu::Facts;
use leptos::prelude::*;

use super::buttons::SettingButton;
use super::duration::SpringTime;
use super::engines::EngineList;
use super::facts::{FactList, JumpNote};
use super::tuning::Tuning;
use crate::context::use_store;
use crate::reactive::{Derived, Removable};
use crate::state::choices::Panel;
use crate::state::place::Place;

/// The chosen curve's sliders and facts, or on its other tab the curve in each engine.
#[component]
pub fn CurvePanel(
    facts: Derived<Facts>,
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
                <FactList facts />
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
