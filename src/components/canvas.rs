use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;
use leptos_use_element_visibility::use_element_visibility;
use leptos_use_resize_observer::use_resize_observer;
use wasm_bindgen::JsCast;
use web_sys::CanvasRenderingContext2d;

use crate::context::{use_display, use_store};
use crate::draw::pen::Pen;
use crate::locale::Key;

/// What a canvas shows.
#[derive(Clone)]
pub struct Paint(Arc<dyn Fn(&Pen) + Send + Sync>);

impl<F: Fn(&Pen) + Send + Sync + 'static> From<F> for Paint {
    fn from(paint: F) -> Self {
        Self(Arc::new(paint))
    }
}

/// Fills its parent, and runs `paint` again whenever a signal that it read changes. Out of view
/// it is not painted and holds no pixels.
#[component]
pub fn Canvas(#[prop(into)] paint: Paint) -> impl IntoView {
    let (store, display, canvas) = (use_store(), use_display(), NodeRef::<html::Canvas>::new());
    let (is_in_view, size) = (use_element_visibility(canvas), RwSignal::new((0.0, 0.0)));
    use_resize_observer(canvas, move |entries, _| {
        if let Some(bounds) = entries.last().map(|entry| entry.content_rect()) {
            size.set((bounds.width(), bounds.height()));
        }
    });
    Effect::new(move || {
        let (size, ratio) = (
            if is_in_view.get() {
                size.get()
            } else {
                (0.0, 0.0)
            },
            display.pixel_ratio.get(),
        );
        let Some(canvas) = canvas.get() else { return };
        canvas.set_width((size.0 * ratio).round() as u32);
        canvas.set_height((size.1 * ratio).round() as u32);
        if size.0 == 0.0 {
            return;
        }
        display
            .painted
            .maybe_update(|painted| !std::mem::replace(painted, true));
        let Ok(Some(context)) = canvas.get_context("2d") else {
            return store.tell(Key::NoCanvas);
        };
        let (context, paint) = (
            context.unchecked_into::<CanvasRenderingContext2d>(),
            paint.clone(),
        );
        Effect::new(move || {
            let (sprite, palette) = (display.sprite.read(), display.palette.read());
            let pen = Pen {
                context: &context,
                corner: (0.0, 0.0),
                size,
                ratio,
                palette: &palette,
                sprite: sprite.as_ref(),
            };
            pen.clear();
            paint.0(&pen);
        });
    });
    view! { <canvas node_ref=canvas aria-hidden="true"></canvas> }
}

/// A bird that CSS moves until the first canvas is painted.
#[component]
pub fn StandIn(#[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <span class=format!("stand-in {class}") inner_html=r##"<svg><use href="#bird"/></svg>"##></span> }
}
