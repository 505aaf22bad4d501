//! Typing durations, and saying what they do to a spring.

use leptos::prelude::*;

use super::field::Field;
use super::menu::SettingMenu;
use crate::context::{say, t, use_store};
use crate::locale::{Key, Message};
use crate::state::choices::{Choice, Unit, View};
use crate::state::page::Page;
use crate::state::place::Place;

/// Shows how a unit that is typed into the field inside it is read.
#[component]
pub fn TimeReading(place: Place, children: Children) -> impl IntoView {
    let (store, reading) = (use_store(), RwSignal::new(None::<Message>));
    view! {
        <span
            class="duration"
            on:input=move |event| reading.set(place.reader(&store.page()).reading(&event_target_value(&event)))
            on:focusout=move |_| {
                reading.try_set(None);
            }
        >
            {children()}
            <small class="reading" aria-live="polite" hidden=move || reading.read().is_none()>
                {say(move || reading.get().unwrap_or("".into()))}
            </small>
        </span>
    }
}

#[component]
pub fn DurationField(
    label: Signal<String>,
    /// Without one, it is the duration of all that Compare or Match plays.
    #[prop(optional)]
    place: Option<Place>,
) -> impl IntoView {
    let store = use_store();
    let reader = move |page: &Page| place.unwrap_or(Place::Inspector).reader(page);
    let value = move || {
        let page = store.page();
        let motion = match (place, page.browsing.view) {
            (Some(place), _) => Some(place.motion(&page)),
            (None, View::Compare) => page.lanes.common_timing().cloned(),
            (None, _) => Some(page.target.clone()),
        };
        motion
            .map(|motion| reader(&page).unit.print(&motion))
            .unwrap_or_default()
    };
    let commit = move |text: String| {
        store.try_edit(|page| {
            let seconds = reader(page).seconds(&text);
            match place {
                Some(place) => return place.time(page, seconds.map(Some)),
                None => page.set_seconds(seconds?),
            }
            Ok(())
        })
    };
    view! {
        <TimeReading place=place.unwrap_or(Place::Inspector)>
            <Field
                class="number"
                label
                value=Signal::derive(value)
                on_commit=Callback::new(commit)
                attr:placeholder=t(Key::DurationsDiffer)
            />
        </TimeReading>
    }
}

/// The view's duration, and its unit.
#[component]
pub fn Duration() -> impl IntoView {
    view! {
        <div class="line timing">
            <label>{t(Key::Duration)} <DurationField label=t(Key::Duration) /></label>
            <SettingMenu label=Key::UnitOfTime options=Unit::all() />
        </div>
    }
}

/// Says so if a spring does not play in its own time.
#[component]
pub fn SpringTime(place: Place) -> impl IntoView {
    let store = use_store();
    let timing = store.select(move |page| (place.motion(page), place.reader(page).unit));
    let is_stretched = move || timing.read().0.is_stretched();
    let note = move || {
        let (motion, unit) = timing.get();
        Key::SpringStretched
            .with(
                "own",
                unit.label(motion.curve.natural_seconds().unwrap_or(0.0)),
            )
            .with("duration", unit.label(motion.seconds()))
    };
    let release = move |_| {
        store.try_edit(|page| place.time(page, Ok(None)));
    };
    view! {
        <p class="hint" hidden=move || !is_stretched()>
            {say(note)}
            " "
            <button type="button" class="link" on:click=release>
                {t(Key::UseOwnTime)}
            </button>
        </p>
    }
}
