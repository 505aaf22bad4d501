use leptos::prelude::*;

use super::canvas::Canvas;
use crate::context::{t, use_clock};
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::plot::Plot;
use crate::locale::Key;
use crate::reactive::Derived;

/// As in the style sheet's `.graph canvas`.
const CANVAS_MARGIN: f64 = 6.0;

/// A plot with a cursor that follows the clock.
#[component]
pub fn Graph(
    plot: Derived<Plot>,
    /// What it shows, for those who cannot see it.
    label: Signal<String>,
    /// The heights to mark at some progress.
    dots: Callback<f64, Vec<(f64, Ink)>>,
    /// What lies over it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let clock = use_clock();
    let paint = move |pen: &Pen| {
        let (plot, t) = (plot.read(), clock.progress.get());
        // The canvas is larger than the plot, so that a dot at the edge is whole.
        let inset =
            |share: f64, side: f64| (CANVAS_MARGIN + share * (side - 2.0 * CANVAS_MARGIN)) / side;
        let (x, height) = (inset(t, pen.size.0), pen.size.1 - 2.0 * CANVAS_MARGIN);
        pen.bar((x, 0.5), (1.0, height), Ink::DIM, 0.35);
        for (height, ink) in dots.run(t) {
            pen.dot((x, inset(plot.place(t, height).1, pen.size.1)), 4.0, ink);
        }
    };
    view! {
        <div class="graph">
            <div role="img" aria-label=label inner_html=move || plot.read().svg()></div>
            <Canvas paint />
            {children.map(|children| children())}
        </div>
    }
}

#[component]
pub fn Legend(
    /// The class of each line, and what it stands for.
    lines: &'static [(&'static str, Key)],
) -> impl IntoView {
    let line =
        |&(class, meaning): &(&'static str, Key)| view! { <span class=class>{t(meaning)}</span> };
    view! {
        <p class="legend" aria-hidden="true">
            {lines.iter().map(line).collect_view()}
        </p>
    }
}
