//! The quick path from a card to its code.

use kankyu::Facts;
use leptos::prelude::*;

use crate::components::buttons::{IconButton, aria};
use crate::components::code::{CodePanel, use_code};
use crate::components::curve_graph::{CurveGraph, SpeedGraph};
use crate::components::curve_name::{CurveAdvice, CurveAlias, CurveHeading};
use crate::components::duration::SpringTime;
use crate::components::facts::FactList;
use crate::components::folds::{FoldButton, Folded};
use crate::components::keeping::Star;
use crate::components::motion_buttons::{CompareChosen, Directions, ToTimeline};
use crate::components::motion_controls::MotionControls;
use crate::components::own_curve::OwnCurve;
use crate::components::remark::Remark;
use crate::components::stage::{Stage, StageCaption};
use crate::components::transport::Transport;
use crate::components::tuning::{SpringForms, Tuning};
use crate::components::used_in::UsedIn;
use crate::components::waiting::late_view;
use crate::context::{say, t, use_store};
use crate::draw::ink::Ink;
use crate::draw::stage::StageSize;
use crate::locale::{self, Key, Message};
use crate::reactive::{Derived, derived};
use crate::state::choices::{Choice, Fold, View};
use crate::state::dial::Dial;
use crate::state::export::Subject;
use crate::state::place::Place;
use crate::state::settings::Setting;
use crate::state::summary;

const PLACE: Place = Place::Inspector;

#[component]
pub fn Inspector() -> impl IntoView {
    let store = use_store();
    let (curve, is_open) = (
        store.select(|page| page.curve().clone()),
        store.select(|page| page.browsing.sheet_open),
    );
    let (facts, code) = (
        derived(move || curve.read().facts()),
        use_code(Subject::Curve),
    );
    let class = move || {
        format!(
            "side inspector {} {}",
            Ink::of(&curve.read()).name(),
            if is_open.get() { "open" } else { "closed" }
        )
    };
    view! {
        <section class=class aria-label=t(Key::Inspector)>
            <div class="title">
                <div class="names">
                    <CurveHeading />
                    <CurveAlias />
                </div>
                <Star />
                <button
                    type="button"
                    class="to-workbench"
                    on:click=move |_| store.edit(|page| View::Workbench.apply(page))
                >
                    {t(View::Workbench.title())}
                </button>
                <IconButton
                    class="fold quiet"
                    label=Key::Details
                    attr:data-label=t(Key::Details)
                    attr:aria-expanded=move || aria(is_open.get())
                    on:click=move |_| store.edit(|page| page.browsing.sheet_open = !is_open.get())
                />
            </div>
            <CurveAdvice />
            <Stage size=StageSize::Strip />
            <div class="plotted">
                <CurveGraph facts code />
                <Transport />
            </div>
            <Tuning place=PLACE part=|all| Dial::split(all).0 />
            <OwnCurve />
            <SpringTime place=PLACE />
            <Details facts />
            <CodePanel subject=Subject::Curve code />
        </section>
    }
}

/// All that most visitors never need.
#[component]
fn Details(facts: Derived<Facts>) -> impl IntoView {
    // What is set among the folded controls still shows.
    let settings = use_store().select(|page| {
        let mut settings = summary::timing(page.motion().timing, page.unit);
        settings.extend(summary::range(page.motion()));
        settings.retain(|_| !page.is_unfolded(Fold::Controls));
        Message::Sentences(settings)
    });
    view! {
        <div class="folds">
            <FoldButton fold=Fold::Controls />
            <FoldButton fold=Fold::Engines />
            <small>{say(move || settings.get())}</small>
        </div>
        <div class="details">
            <Remark place=PLACE />
            <Folded fold=Fold::Controls>
                <div class="line wraps">
                    <Directions />
                    <SpringForms place=PLACE />
                    <CompareChosen />
                    <ToTimeline />
                </div>
                <Tuning place=PLACE part=|all| Dial::split(all).1 />
                <MotionControls facts />
                <StageCaption />
                <p class="sentence">{say(move || locale::description(&facts.read()))}</p>
                <FactList facts />
                <SpeedGraph />
                <UsedIn />
            </Folded>
            <Folded fold=Fold::Engines>{late_view(|features| (features.engine_list)())}</Folded>
        </div>
    }
}
