//! Signals and memos that unsubscribe their readers, and a wrapper for parts that can be removed.
//! `tests/memory.spec.js` fails without the first, and `tests/monkey.spec.js` exercises the second.
//!
//! Leptos leaves a dropped effect in the subscriber list of each signal that it read, so the lists
//! of long-lived signals would grow with every view that is opened. Reading a [`Shared`] or a
//! [`Derived`] takes the reader off the list when it is cleaned up.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, Observer, Source, ToAnySource};
use leptos::tachys::reactive_graph::OwnedView;

fn unsubscribe_on_cleanup(source: AnySource) {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

/// A signal that outlives some of its readers.
#[derive(Default)]
pub struct Shared<T: Send + Sync + 'static>(RwSignal<T>);

pub fn shared<T: Send + Sync>(value: T) -> Shared<T> {
    Shared(RwSignal::new(value))
}

impl<T: Send + Sync> Shared<T> {
    pub fn read(&self) -> <RwSignal<T> as Read>::Value {
        unsubscribe_on_cleanup(self.0.to_any_source());
        self.0.read()
    }

    pub fn get(&self) -> T
    where
        T: Clone,
    {
        self.read().clone()
    }

    pub fn track(&self) {
        drop(self.read());
    }
}

/// For writing, and for reading without subscribing.
impl<T: Send + Sync> Deref for Shared<T> {
    type Target = RwSignal<T>;

    fn deref(&self) -> &RwSignal<T> {
        &self.0
    }
}

impl<T: Send + Sync> Copy for Shared<T> {}

impl<T: Send + Sync> Clone for Shared<T> {
    fn clone(&self) -> Self {
        *self
    }
}

/// A value of any type, and how to compare two of that type.
struct Erased(Arc<dyn Any + Send + Sync>, fn(&dyn Any, &dyn Any) -> bool);

impl PartialEq for Erased {
    fn eq(&self, other: &Self) -> bool {
        self.1(&*self.0, &*other.0)
    }
}

/// A memo that outlives some of its readers. It holds its value as `Any`, so that Leptos's part is
/// compiled once, and not again for each of some sixty types.
pub struct Derived<T>(Memo<Erased>, PhantomData<fn() -> T>);

pub fn derived<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Derived<T> {
    fn memo(compute: Box<dyn Fn() -> Erased + Send + Sync>) -> Memo<Erased> {
        Memo::new(move |_| compute())
    }
    fn erased<T: PartialEq + Send + Sync + 'static>(value: T) -> Erased {
        Erased(Arc::new(value), |a, b| {
            a.downcast_ref::<T>() == b.downcast_ref::<T>()
        })
    }
    Derived(memo(Box::new(move || erased(compute()))), PhantomData)
}

fn value_of(memo: Memo<Erased>) -> Arc<dyn Any + Send + Sync> {
    let memo = ArcMemo::from(memo);
    unsubscribe_on_cleanup(memo.to_any_source());
    memo.read().0.clone()
}

/// A [`Derived`]'s value. Unlike a bare `Arc`, it has no methods that hide the value's own.
pub struct Reading<T>(Arc<T>);

impl<T> Deref for Reading<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Send + Sync + 'static> Derived<T> {
    pub fn read(&self) -> Reading<T> {
        Reading(
            value_of(self.0)
                .downcast()
                .expect("`derived` made it from a T"),
        )
    }

    pub fn get(&self) -> T
    where
        T: Clone,
    {
        T::clone(&self.read())
    }

    pub fn get_untracked(&self) -> T
    where
        T: Clone,
    {
        untrack(|| self.get())
    }

    pub fn track(&self) {
        value_of(self.0);
    }
}

impl<T> Copy for Derived<T> {}

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        *self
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
