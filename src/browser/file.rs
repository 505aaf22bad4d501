//! The user's own files.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DragEvent, Event, File, FileList, HtmlInputElement};

use super::pointer::listener;

/// The files that were dropped, or chosen in a file field.
pub fn all(event: &Event) -> Vec<File> {
    let listed = |list: Option<FileList>| {
        let files = list
            .iter()
            .flat_map(|list| js_sys::Array::from(list).to_vec());
        Vec::from_iter(files.map(JsCast::unchecked_into))
    };
    if let Some(drop) = event.dyn_ref::<DragEvent>() {
        return listed(drop.data_transfer().and_then(|data| data.files()));
    }
    let field: HtmlInputElement = listener(event).unchecked_into();
    let files = listed(field.files());
    // So that the same file can be chosen again.
    field.set_value("");
    files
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
