//! The tracks of a timeline as a picture.

use kankyu::timeline::Timeline;
use leptos::prelude::*;

use super::rows::{along, goes_down, rows, sketch};
use crate::context::t;
use crate::draw::ink::Ink;
use crate::features::timeline::names::property_name;
use crate::reactive::Derived;
use crate::state::choices::Unit;

fn sequence(timeline: &Timeline, index: usize, span: f64) -> AnyView {
    let bar = |at: usize| {
        let clip = &timeline.clips()[at];
        let (left, width) = (
            along(clip.start(), span),
            along(clip.end() - clip.start(), span),
        );
        view! {
            <span class="clip" style:left=left style:width=width>
                <span class=format!("face {}", Ink::of(&clip.motion.curve).name())>
                    <span class="overlay" inner_html=sketch(&clip.motion.curve, goes_down(timeline, at))></span>
                </span>
            </span>
        }
    };
    let rows = rows(timeline, index).into_iter().map(|row| {
        view! {
            <span class="property">{t(property_name(&row.property))}</span>
            <div class="stretch">{row.clips(timeline, index).into_iter().map(bar).collect_view()}</div>
        }
    });
    view! {
        <h3>
            <code>{timeline.sequences()[index].clone()}</code>
            " "
            {t(Unit::Seconds.label(timeline.seconds(index)))}
        </h3>
        <div class="rows" aria-hidden="true">
            {rows.collect_view()}
        </div>
    }
    .into_any()
}

#[component]
pub fn Chart(timeline: Derived<Option<Timeline>>) -> impl IntoView {
    let sequences = |timeline: Timeline| {
        let all = 0..timeline.sequences().len();
        let span = all
            .clone()
            .map(|it| timeline.seconds(it))
            .fold(0.001, f64::max);
        all.map(|index| sequence(&timeline, index, span))
            .collect_view()
    };
    view! { <div class="chart">{move || timeline.get().map(sequences)}</div> }
}
