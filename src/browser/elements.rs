//! Finding elements, and bringing the user to them.

use leptos::prelude::{document, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// A top left corner and a size, in CSS pixels.
pub type Bounds = ((f64, f64), (f64, f64));

pub fn all(selector: &str) -> Vec<HtmlElement> {
    let found = document().query_selector_all(selector);
    let nodes = found
        .iter()
        .flat_map(|list| js_sys::Array::from(list).to_vec());
    nodes.map(JsCast::unchecked_into).collect()
}

pub fn first(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Where an element is, from the corner of `origin`.
pub fn bounds_from(origin: &Element, element: &Element) -> Bounds {
    let (origin, own) = (
        origin.get_bounding_client_rect(),
        element.get_bounding_client_rect(),
    );
    (
        (own.left() - origin.left(), own.top() - origin.top()),
        (own.width(), own.height()),
    )
}

/// Scrolls the least that shows the element, once the present edit has been rendered.
pub fn reveal(selector: &'static str) {
    request_animation_frame(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(element) = first(selector) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

/// The cell of a grid, as it is laid out, to which a key leads from the cell that has the focus.
pub fn neighbour(selector: &str, key: &str) -> Option<HtmlElement> {
    let (cells, focused) = (all(selector), document().active_element()?);
    let at = cells.iter().position(|cell| **cell == focused)?;
    let left = |cell: &HtmlElement| cell.get_bounding_client_rect().left();
    let in_column = |cell: &&HtmlElement| (left(cell) - left(&cells[at])).abs() < 4.0;
    let next = match key {
        "ArrowRight" => cells.get(at + 1),
        "ArrowLeft" => cells[..at].last(),
        "ArrowDown" => cells[at + 1..].iter().find(in_column),
        "ArrowUp" => cells[..at].iter().rfind(in_column),
        "Home" => cells.first(),
        "End" => cells.last(),
        _ => None,
    };
    next.cloned()
}

/// Gives the element the focus, once the present edit has been rendered.
pub fn focus(selector: &'static str) {
    request_animation_frame(move || {
        let _ = first(selector).map(|element| element.focus());
    });
}

/// Takes the focus from a field, which commits its text at once.
pub fn leave_field() {
    let _ = first("input:focus").map(|field| field.blur());
}
