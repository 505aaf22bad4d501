use kankyu::input::rounded;
use leptos::html::Input;
use leptos::prelude::*;

use crate::context::use_store;

/// The least and the greatest value, and the step.
pub type Scale = ((f64, f64), f64);

/// The span, widened by whole steps to hold `value`.
fn holding((low, high): (f64, f64), value: f64, step: f64) -> (f64, f64) {
    let beyond = |gap: f64| (gap / step - 1e-6).ceil().max(0.0) * step;
    (
        rounded(low - beyond(low - value), 9),
        rounded(high + beyond(value - high), 9),
    )
}

/// A slider that stretches to hold any value. It shrinks again only for a value that came from
/// elsewhere, as it would otherwise move under the pointer.
#[component]
pub fn Slider(
    label: Signal<String>,
    /// Gives its usual scale.
    scale: Callback<(), Scale>,
    value: Signal<String>,
    /// Called throughout a drag, which is one step of the history.
    on_slide: Callback<String>,
) -> impl IntoView {
    let (store, input, released) = (use_store(), NodeRef::<Input>::new(), Trigger::new());
    let is_sliding = StoredValue::new(false);
    let (usual, step) = scale.run(());
    // One effect sets them all, as a browser clamps the value to the span that it has at the time.
    Effect::new(move |last: Option<(Scale, String)>| {
        released.track();
        let (text, was_slid) = (value.get(), std::mem::take(&mut *is_sliding.write_value()));
        let kept = last.filter(|(_, shown)| was_slid || *shown == text);
        let (span, step) = kept.map_or_else(|| scale.run(()), |(scale, _)| scale);
        let span = holding(span, text.parse().unwrap_or(span.0), step);
        if let Some(input) = input.get() {
            input.set_min(&span.0.to_string());
            input.set_max(&span.1.to_string());
            input.set_step(&step.to_string());
            input.set_value(&text);
        }
        ((span, step), text)
    });
    let slide = move |event| {
        is_sliding.set_value(true);
        on_slide.run(event_target_value(&event));
    };
    let release = move |_| {
        store.end_drag();
        released.notify();
    };
    view! {
        <input
            type="range"
            node_ref=input
            aria-label=label
            min=usual.0
            max=usual.1
            step=step
            value=value.get_untracked()
            on:input=slide
            on:change=release
            on:pointerdown=move |_| store.end_drag()
        />
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_span_grows_by_whole_steps_and_only_when_it_must() {
        assert_eq!(holding((1.0, 40.0), 163.6, 0.5), (1.0, 164.0));
        assert_eq!(holding((1.0, 40.0), 0.2, 0.5), (0.0, 40.0));
        assert_eq!(holding((0.1, 0.7), 0.7, 0.001), (0.1, 0.7));
    }
}
