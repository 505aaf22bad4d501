//! Keeps the keyboard's place when a button removes, hides or moves itself.
//!
//! The focus returns to the button if it is still shown. Otherwise it goes to the nearest part
//! around it that is, and has `tabindex="-1"`. After a change of view it goes to the new view's
//! `data-landing`.

use std::iter::successors;

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::browser::elements;
use crate::browser::events::listen;

pub fn connect() {
    listen(ev::click, |_| watch());
}

fn is_shown(element: &Element) -> bool {
    element.get_bounding_client_rect().height() > 0.0
}

fn watch() {
    let Some(button) = document()
        .active_element()
        .filter(|element| element.tag_name() == "BUTTON")
    else {
        return;
    };
    let around = successors(button.parent_element(), |part| part.parent_element());
    let havens: Vec<Element> = [button.clone()]
        .into_iter()
        .chain(around.filter(|part| part.has_attribute("tabindex")))
        .collect();
    request_animation_frame(move || {
        let is_lost = document()
            .active_element()
            .is_none_or(|element| element.tag_name() == "BODY" || !is_shown(&element));
        let haven = || {
            havens
                .into_iter()
                .find(is_shown)
                .map(JsCast::unchecked_into::<HtmlElement>)
        };
        if is_lost && let Some(haven) = haven().or_else(|| elements::first("[data-landing]")) {
            let _ = haven.focus();
        }
    });
}
