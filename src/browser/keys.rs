use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent};

#[wasm_bindgen]
extern "C" {
    /// A `<select>`, with a method that web-sys lacks.
    type Picker;
    #[wasm_bindgen(catch, method, js_name = showPicker)]
    fn show_picker(this: &Picker) -> Result<(), JsValue>;
}

/// The key's name. It is empty while an input method has the key: there, Enter only ends a word.
pub fn name(event: &KeyboardEvent) -> String {
    // A browser's autofill sends key events that are no `KeyboardEvent`.
    if event.is_instance_of::<KeyboardEvent>() && !event.is_composing() {
        event.key()
    } else {
        String::new()
    }
}

/// Whether the event happened in an element that matches `selector`.
pub fn is_in(event: &Event, selector: &str) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches(selector) == Ok(true))
}

/// Makes the keys that would pick another option of a closed menu open it instead.
pub fn open_menu_instead(event: &KeyboardEvent) {
    let key = name(event);
    let picks =
        key.starts_with("Arrow") || key.starts_with("Page") || key == "Home" || key == "End";
    if let Some(menu) = event.current_target().filter(|_| picks && !event.alt_key()) {
        event.prevent_default();
        // Where this is refused, Space still opens the menu.
        let _ = menu.unchecked_ref::<Picker>().show_picker();
    }
}
