use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

/// The element whose listener has the event.
pub fn listener(event: &Event) -> Element {
    let target = event.current_target().map(wasm_bindgen::JsValue::from);
    target.unwrap_or_default().unchecked_into()
}

/// Where the event is, as shares of the element's width and height from its top left corner.
pub fn place_in(element: &Element, event: &MouseEvent) -> (f64, f64) {
    let bounds = element.get_bounding_client_rect();
    (
        (f64::from(event.client_x()) - bounds.left()) / bounds.width().max(1.0),
        (f64::from(event.client_y()) - bounds.top()) / bounds.height().max(1.0),
    )
}

/// Whether a click came from a key, and so has no place.
pub fn is_key_press(click: &MouseEvent) -> bool {
    click.detail() == 0
}

/// Whether a click is the second of a double click.
pub fn is_repeat(click: &MouseEvent) -> bool {
    click.detail() > 1
}

/// Sends the rest of a drag to the element where it began, wherever the pointer goes.
pub fn capture(event: &PointerEvent) {
    let _ = listener(event).set_pointer_capture(event.pointer_id());
}
