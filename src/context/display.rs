use leptos::prelude::*;

use crate::locale::{Key, Message};
use crate::reactive::Shared;

/// What canvases and hints need to know about the screen.
#[derive(Clone, Copy, Default)]
pub struct Display {
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: Shared<f64>,
    /// Whether the user points with a finger.
    pub is_touch: Shared<bool>,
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

impl Display {
    /// A hint that says "click" or "tap".
    pub fn hint(self, key: Key) -> Message {
        let pointer = if self.is_touch.get() {
            "touch"
        } else {
            "mouse"
        };
        key.with("pointer", pointer)
    }
}
