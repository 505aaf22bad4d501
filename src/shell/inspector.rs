//! The quick path from a card to its code.

use leptos::prelude::*;

use crate::components::buttons::{IconButton, aria};
use crate::components::code::{CodePanel, use_code};
use crate::components::curve_graph::CurveGraph;
use crate::components::curve_name::{CurveDescription, CurveHeading};
use crate::components::curve_panel::CurvePanel;
use crate::components::motion_buttons::{Directions, KeepButtons};
use crate::components::stage::Stage;
use crate::context::{t, use_store};
use crate::draw::ink::Ink;
use crate::draw::stage::StageSize;
use crate::locale::Key;
use crate::reactive::derived;
use crate::state::choices::{Choice, View};
use crate::state::export::Subject;
use crate::state::settings::Setting;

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
            <div class="head">
                <div class="title">
                    <CurveHeading />
                    <KeepButtons />
                    <button
                        type="button"
                        class="to-workbench"
                        on:click=move |_| store.edit(|page| View::Workbench.apply(page))
                    >
                        <span>{t(View::Workbench.title())}</span>
                    </button>
                    <IconButton
                        class="fold quiet"
                        label=Key::Details
                        attr:aria-expanded=move || aria(is_open.get())
                        on:click=move |_| store.edit(|page| page.browsing.sheet_open = !is_open.get())
                    />
                </div>
                <Stage size=StageSize::Strip />
            </div>
            <div class="details">
                <CurveGraph facts code />
                <CurvePanel facts>
                    <Directions />
                </CurvePanel>
                <CurveDescription facts />
            </div>
            <CodePanel subject=Subject::Curve code />
        </section>
    }
}
