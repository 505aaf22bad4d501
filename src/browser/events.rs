use leptos::ev::{Custom, Event, EventDescriptor};
use leptos::prelude::window;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use wasm_bindgen::JsCast;

/// Hears an event anywhere on the page, before its target does, for as long as the caller lasts.
pub fn listen<E: EventDescriptor<EventType: JsCast>>(
    event: E,
    handler: impl Fn(E::EventType) + 'static,
) {
    // leptos-use's part is then compiled once.
    fn untyped(event: Custom<Event>, handler: Box<dyn Fn(Event)>) {
        let _ = use_event_listener_with_options(
            window(),
            event,
            handler,
            UseEventListenerOptions::default().capture(true),
        );
    }
    untyped(
        Custom::new(event.name()),
        Box::new(move |event| handler(event.unchecked_into())),
    );
}
