//! The root element, through which the page talks to its style sheet and to `site/loader.js`.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement};

#[wasm_bindgen]
extern "C" {
    // web-sys has the Web Animations API only behind its unstable switch.
    type Animated;
    type Animation;
    #[wasm_bindgen(method, js_name = getAnimations)]
    fn animations(this: &Animated) -> Vec<Animation>;
    #[wasm_bindgen(method, getter = currentTime)]
    fn current_time(this: &Animation) -> Option<f64>;
}

/// Sets an attribute, or with `None` removes it.
pub fn set_attribute(name: &str, value: Option<&str>) {
    if let Some(root) = document().document_element() {
        let _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}

/// Tells the loader that the page is `starting`, has `started` or has `crashed`.
pub fn announce(news: &str) {
    let _ = Event::new(&format!("kankyu-{news}")).and_then(|event| window().dispatch_event(&event));
}

/// The colour that the custom property `--name` has now, in a form that a canvas takes.
pub fn colour(name: &str) -> Option<String> {
    let probe: HtmlElement = document().create_element("i").ok()?.unchecked_into();
    probe.style().set_css_text(&format!("color: var(--{name})"));
    document().body()?.append_child(&probe).ok()?;
    let style = window().get_computed_style(&probe).ok().flatten();
    let colour = style.and_then(|style| style.get_property_value("color").ok());
    probe.remove();
    colour
}

/// How long the CSS animation of the element that `selector` finds has been running.
pub fn animation_seconds(selector: &str) -> Option<f64> {
    let animations = super::elements::first(selector)?
        .unchecked_into::<Animated>()
        .animations();
    Some(animations.first()?.current_time()? / 1000.0)
}
