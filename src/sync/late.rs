//! Fetches the late part of the program once the page works, and marks the page while it is awaited.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::events::listen;
use crate::browser::root;
use crate::context::use_late;

pub fn connect() {
    let late = use_late();
    late.request();
    listen(ev::online, move |_| late.request());
    Effect::new(move || root::set_attribute("data-busy", late.is_busy().then_some("")));
    Effect::new(move || root::set_attribute("data-complete", late.features.get().map(|_| "")));
}
