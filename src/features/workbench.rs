//! Room to tune one motion: its stage and graph, its controls, and its code, side by side.

use kankyu::Property;
use leptos::prelude::*;

use super::keys::{KEY_CONTROLS, POINT_EDITOR};
use crate::components::buttons::BackButton;
use crate::components::code::{CodePanel, use_code};
use crate::components::curve_graph::CurveGraph;
use crate::components::curve_name::{CurveDescription, CurveHeading};
use crate::components::curve_panel::CurvePanel;
use crate::components::duration::Duration;
use crate::components::menu::SettingMenu;
use crate::components::motion_buttons::{Directions, KeepButtons};
use crate::components::stage::Stage;
use crate::components::transport::Transport;
use crate::context::use_store;
use crate::draw::ink::Ink;
use crate::draw::stage::StageSize;
use crate::locale::Key;
use crate::reactive::derived;
use crate::state::choices::{Choice, View};
use crate::state::export::Subject;

#[component]
pub fn Workbench() -> impl IntoView {
    let store = use_store();
    let curve = store.select(|page| page.curve().clone());
    let (facts, code) = (
        derived(move || curve.read().facts()),
        use_code(Subject::Curve),
    );
    view! {
        <div class=move || format!("workbench {}", Ink::of(&curve.read()).name())>
            <div class="title">
                <BackButton view=View::Curves title=Key::AllCurves />
                <CurveHeading />
                <CurveDescription facts />
                <Directions />
                <KeepButtons />
            </div>
            <div class="box motion">
                <Stage size=StageSize::Large />
                <div class="toolbar">
                    <Transport />
                    <Duration />
                    <SettingMenu label=Key::Animated options=Property::all() />
                </div>
            </div>
            <div class="box plot">
                <CurveGraph facts code editor=POINT_EDITOR />
            </div>
            <div class="box controls">
                <CurvePanel facts keys=KEY_CONTROLS />
            </div>
            <CodePanel subject=Subject::Curve code />
        </div>
    }
}
