use kankyu::keys::Field;
use kankyu::{Curve, Facts};
use leptos::prelude::*;

use super::bezier_handles::{BezierHandle, HANDLES};
use super::graph::{Graph, Legend};
use crate::context::{say, t, use_store};
use crate::draw::ink::Ink;
use crate::draw::plot::{Line, Plot, widened};
use crate::locale::{self, Key};
use crate::reactive::{Derived, Removable, derived};
use crate::state::code::Code;
use crate::state::points::{Point, points, scale};

/// An offset goes nowhere, so it has no linear motion beside it.
pub fn legend(curve: &Curve) -> &'static [(&'static str, Key)] {
    const POSITION: (&str, Key) = ("curve", Key::LegendPosition);
    const SPEED: (&str, Key) = ("dashed speed", Key::LegendSpeed);
    if curve.is_offset() {
        &[POSITION, SPEED]
    } else {
        &[POSITION, ("thin dim", Key::LegendLinear), SPEED]
    }
}

/// What edits keys and stops on a graph that has room for it.
#[derive(Clone, Copy)]
pub struct PointEditor {
    /// The line from a key to each of its handles.
    pub arms: fn(&Curve, usize) -> Vec<[Point; 2]>,
    pub handles: fn(Derived<Plot>) -> AnyView,
}

/// The chosen curve's position, with what the code approximates it by. With an `editor` it is the
/// workbench's, which has its speed too.
#[component]
pub fn CurveGraph(
    facts: Derived<Facts>,
    code: Derived<Code>,
    #[prop(optional)] editor: Option<PointEditor>,
) -> impl IntoView {
    let store = use_store();
    let curve = store.select(|page| page.curve().clone());
    let end = store.select(|page| page.unit.measure(page.motion().seconds()));
    let values = store.select(|page| scale(page.motion(), Field::Value, page.unit.reader()));
    let point = store.select(move |page| {
        (editor.is_some() && !points(page.curve()).is_empty()).then(|| page.point())
    });
    let plot = derived(move || {
        let curve = curve.read();
        let mut plot = match editor {
            Some(_) => Plot::of(&curve, end.get()),
            None => Plot::value(&curve, end.get()),
        };
        plot.values = Some(values.get());
        for ([x, y], anchor) in HANDLES.into_iter().zip([0.0, 1.0]) {
            if let Some(handle) = curve.get(x).zip(curve.get(y)) {
                plot.range = widened(plot.range, &[handle]);
                plot.lines
                    .push(Line::new(Ink::TEXT, "thin", vec![(anchor, anchor), handle]));
            }
        }
        for arm in point
            .get()
            .zip(editor)
            .into_iter()
            .flat_map(|(index, editor)| (editor.arms)(&curve, index))
        {
            plot.range = widened(plot.range, &arm);
            plot.lines.push(Line::new(Ink::TEXT, "thin", arm.into()));
        }
        plot.lines.extend(
            code.read()
                .approximation
                .as_ref()
                .map(|found| Line::stand_in(&found.points)),
        );
        plot
    });
    let lines = derived(move || legend(&curve.read()));
    let dots = Callback::new(move |t| vec![(curve.read().value(t), Ink::TEXT)]);
    view! {
        <div class="curve-graph">
            {editor.map(|_| move || view! { <Legend lines=lines.get() /> })}
            <Graph plot dots label=say(move || locale::description(&facts.read()))>
                <Show when=move || {
                    curve.read().get("x1").is_some()
                }>{HANDLES.map(|names| view! { <BezierHandle names plot /> }).into_iter().collect_view()}</Show>
                <Show when=move || point.read().is_some()>
                    <Removable>{editor.map(|editor| (editor.handles)(plot))}</Removable>
                </Show>
            </Graph>
        </div>
    }
}

/// The chosen curve's speed alone.
#[component]
pub fn SpeedGraph() -> impl IntoView {
    let store = use_store();
    let curve = store.select(|page| page.curve().clone());
    let end = store.select(|page| page.unit.measure(page.motion().seconds()));
    let plot = derived(move || Plot::speed(&curve.read(), end.get()));
    let dots = Callback::new(move |t| vec![(curve.read().velocity(t), Ink::TEXT)]);
    view! {
        <div class="figure">
            <h3>{t(Key::SpeedTimesLinear)}</h3>
            <Graph plot dots label=t(Key::SpeedTimesLinear) />
        </div>
    }
}
