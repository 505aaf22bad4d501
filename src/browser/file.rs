//! The user's own files.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, Event, File, HtmlInputElement};

use super::pointer::listener;

/// The file that was dropped, or chosen in a file field.
pub fn of(event: &Event) -> Option<File> {
    if let Some(drop) = event.dyn_ref::<DragEvent>() {
        return drop.data_transfer()?.files()?.get(0);
    }
    let field: HtmlInputElement = listener(event).unchecked_into();
    let file = field.files()?.get(0);
    // So that the same file can be chosen again.
    field.set_value("");
    file
}

pub async fn text(file: &File) -> Option<String> {
    JsFuture::from(file.text()).await.ok()?.as_string()
}
