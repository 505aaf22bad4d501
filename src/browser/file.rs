//! The user's own files.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DragEvent, Event, File, HtmlInputElement};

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

pub async fn text(file: &Blob) -> Option<String> {
    JsFuture::from(file.text()).await.ok()?.as_string()
}

/// The text of its first and of its last `bytes`.
pub async fn ends(file: &File, bytes: f64) -> Option<[String; 2]> {
    let head = file.slice_with_f64_and_f64(0.0, bytes).ok()?;
    Some([
        text(&head).await?,
        text(&file.slice_with_f64(-bytes).ok()?).await?,
    ])
}
