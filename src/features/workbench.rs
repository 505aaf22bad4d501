//! Room to tune one motion: its stage and graph, its controls, and its code, side by side.

use kankyu::{Facts, Property};
use leptos::prelude::*;

use super::engines::EngineList;
use super::formula::{FormulaEditor, FormulaNotes};
use super::keys::{EditAsKeys, POINT_EDITOR, PointPanel};
use crate::components::buttons::BackButton;
use crate::components::code::{CodePanel, use_code};
use crate::components::curve_graph::CurveGraph;
use crate::components::curve_name::{CurveAdvice, CurveAlias, CurveHeading};
use crate::components::duration::SpringTime;
use crate::components::facts::FactList;
use crate::components::folds::{FoldButton, Folded};
use crate::components::keeping::Star;
use crate::components::menu::SettingMenu;
use crate::components::motion_buttons::{CompareChosen, Directions, ToTimeline};
use crate::components::motion_controls::MotionControls;
use crate::components::remark::Remark;
use crate::components::stage::{Stage, StageCaption};
use crate::components::transport::Transport;
use crate::components::tuning::{SpringForms, Tuning};
use crate::components::used_in::UsedIn;
use crate::context::{say, use_store};
use crate::draw::ink::Ink;
use crate::draw::stage::StageSize;
use crate::locale::{self, Key};
use crate::reactive::{Derived, Removable, derived};
use crate::state::choices::{Choice, Fold, View};
use crate::state::export::Subject;
use crate::state::place::Place;
use crate::state::points::points;

const PLACE: Place = Place::Inspector;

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
                <CurveAlias />
                <CurveAdvice />
                <Directions />
                <CompareChosen />
                <ToTimeline />
                <Star />
            </div>
            <div class="box motion">
                <Stage size=StageSize::Large />
                <StageCaption />
                <div class="toolbar">
                    <Transport />
                    <SettingMenu label=Key::Animated options=Property::all() />
                </div>
            </div>
            <div class="box plot">
                <Show when=move || curve.read().is_formula()>
                    <Removable>
                        <FormulaEditor />
                    </Removable>
                </Show>
                <CurveGraph facts code editor=POINT_EDITOR />
            </div>
            <Controls facts />
            <CodePanel subject=Subject::Curve code />
        </div>
    }
}

#[component]
fn Controls(facts: Derived<Facts>) -> impl IntoView {
    let store = use_store();
    let is_formula = store.select(|page| page.curve().is_formula());
    let has_points = store.select(|page| !points(page.curve()).is_empty());
    view! {
        <div class="box controls" tabindex="-1">
            <SpringForms place=PLACE />
            <Tuning place=PLACE />
            <SpringTime place=PLACE />
            <Show when=move || has_points.get()>
                <Removable>
                    <PointPanel />
                </Removable>
            </Show>
            <Remark place=PLACE />
            <Show when=move || is_formula.get()>
                <Removable>
                    <FormulaNotes />
                </Removable>
            </Show>
            <MotionControls facts />
            <div class="line wraps">
                <EditAsKeys place=PLACE attr:hidden=move || store.page().curve().is_keyed() />
            </div>
            <FactList facts />
            <p class="hint">{say(move || locale::description(&facts.read()))}</p>
            <UsedIn />
            <FoldButton fold=Fold::Engines />
            <Folded fold=Fold::Engines>
                <EngineList />
            </Folded>
        </div>
    }
}
