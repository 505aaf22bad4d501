//! Two repairs to the way that Leptos ends effects. `tests/memory.spec.js` fails without the
//! first, and `tests/monkey.spec.js` exercises the second.

use std::ops::Deref;

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, Observer, Source, ToAnySource};
use leptos::tachys::reactive_graph::OwnedView;

/// A signal or memo that outlives some of its readers.
///
/// Leptos leaves a dropped effect in the subscriber list of each signal that it read, so the lists
/// of long-lived signals would grow with every view that is opened. Reading through this wrapper
/// takes the reader off the list when it is cleaned up.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tidy<S>(S);

pub type Shared<T> = Tidy<RwSignal<T>>;
pub type Derived<T> = Tidy<Memo<T>>;

pub fn shared<T: Send + Sync + 'static>(value: T) -> Shared<T> {
    Tidy(RwSignal::new(value))
}

pub fn derived<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Derived<T> {
    // Leptos's part is then compiled once for each type, and not again for each closure.
    fn boxed<T: PartialEq + Send + Sync + 'static>(
        compute: Box<dyn Fn() -> T + Send + Sync>,
    ) -> Derived<T> {
        Tidy(Memo::new(move |_| compute()))
    }
    boxed(Box::new(compute))
}

fn unsubscribe_on_cleanup(source: AnySource) {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

impl<S: Read + ToAnySource> Tidy<S> {
    pub fn read(&self) -> S::Value {
        unsubscribe_on_cleanup(self.0.to_any_source());
        self.0.read()
    }

    pub fn get<T: Clone>(&self) -> T
    where
        S::Value: Deref<Target = T>,
    {
        self.read().clone()
    }

    pub fn track(&self) {
        drop(self.read());
    }
}

/// For writing, and for reading without subscribing.
impl<S> Deref for Tidy<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.0
    }
}

/// Wraps a part of the page that can be removed and has a `<For>` or a `<Show>` inside it.
///
/// Leptos disposes of a removed part's signals at once, but drops its nested effects a moment
/// later. One that was already due would then run, and panic on a disposed signal. This pauses
/// them all first.
#[component]
pub fn Removable(children: Children) -> impl IntoView {
    // Owners are cleaned up in the order in which they were made.
    let (first, contents) = (Owner::new(), Owner::new());
    let paused = contents.clone();
    first.with(|| on_cleanup(move || paused.pause()));
    StoredValue::new(first);
    OwnedView::new_with_owner(contents.with(children), contents)
}
