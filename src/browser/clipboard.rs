use leptos::prelude::window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Unlike the binding in web-sys, this one catches the error on pages that have no clipboard.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<js_sys::Promise, JsValue>;
}

/// Starts at once, while the click still gives permission. The future says whether it worked.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let writing = write_text(text).map(wasm_bindgen_futures::JsFuture::from);
    async {
        match writing {
            Ok(writing) => writing.await.is_ok(),
            Err(_) => false,
        }
    }
}

/// Selects an element's text, for the user to copy.
pub fn select(element: &web_sys::Element) -> Option<()> {
    window()
        .get_selection()
        .ok()??
        .select_all_children(element)
        .ok()
}
