use leptos::prelude::*;

use crate::reactive::Shared;

/// What canvases need to know about the screen.
#[derive(Clone, Copy, Default)]
pub struct Display {
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: Shared<f64>,
    /// The colour of each ink.
    pub palette: Shared<Vec<wasm_bindgen::JsValue>>,
    /// The user's own picture.
    pub sprite: Shared<Option<web_sys::HtmlCanvasElement>>,
    /// Whether a canvas has been painted, so that the first screen's CSS sprites can go.
    pub painted: Shared<bool>,
}

pub fn use_display() -> Display {
    expect_context()
}
