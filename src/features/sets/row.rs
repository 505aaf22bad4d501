use kankyu::set::{Animation, check_name};
use leptos::prelude::*;

use super::preview::Preview;
use crate::browser::pointer;
use crate::components::buttons::IconButton;
use crate::components::field::Field;
use crate::context::{say, t, use_store};
use crate::features::recipes::scenes::Scene;
use crate::locale::{Key, Message};
use crate::reactive::{Derived, derived};
use crate::state::choices::Unit;
use crate::state::editing::Editing;
use crate::state::saved_sets::Id;
use crate::state::summary;

/// What kind of motion it is, how it is timed, and what it animates.
fn description(animation: &Animation, unit: Unit) -> Message {
    let (what, seconds, settings): (Message, _, _) = match animation {
        Animation::Motion(motion) => (
            String::from_iter(motion.curve.to_string().chars().take(80)).into(),
            motion.seconds(),
            [
                summary::timing(motion.timing, unit),
                summary::effect(motion),
            ]
            .concat(),
        ),
        Animation::Chain { chain, timing } => (
            Key::ViewTimeline.into(),
            chain.seconds(),
            summary::timing(*timing, unit),
        ),
        Animation::Timeline(timeline) => (
            Key::ViewTimeline.into(),
            timeline.seconds(0),
            summary::timing(timeline.timing(), unit),
        ),
        Animation::Follower(follower) => return follower.to_string().into(),
        Animation::Recipe(recipe) => (
            Scene::of(recipe).title().into(),
            recipe.seconds(),
            Vec::new(),
        ),
    };
    let details = [unit.label(seconds)].into_iter().chain(settings);
    Message::Sentences(
        [what]
            .into_iter()
            .chain(details.flat_map(|part| ["·".into(), part]))
            .collect(),
    )
}

#[component]
pub fn MotionRow(id: Id, ids: Derived<Vec<Id>>) -> impl IntoView {
    let (store, id) = (use_store(), StoredValue::new(id));
    let row = store.select(move |page| page.saved.row(&id.read_value()).cloned());
    let animation = derived(move || Some(row.get()?.animation));
    let unit = store.select(|page| page.unit);
    let rename = move |name: String| {
        store.try_edit(|page| {
            check_name(name.trim())?;
            page.saved
                .edit(&id.read_value(), |row| row.name = name.trim().into());
            Ok(())
        })
    };
    let shift = move |class, label: Key, places: isize| {
        let is_at_end = move || {
            let ids = ids.read();
            (if places < 0 { ids.first() } else { ids.last() }) == Some(&id.read_value())
        };
        let shift = move |_| {
            store.edit(|page| {
                page.saved.shift(&id.read_value(), places);
            });
        };
        view! { <IconButton class label attr:disabled=is_at_end on:click=shift /> }
    };
    let retune = move |_| {
        store.try_edit(|page| page.begin_editing(Editing::Row(id.get_value())));
    };
    let remove = move |click| {
        if !pointer::is_repeat(&click) {
            store.edit(|page| page.saved.put(&id.get_value(), None));
        }
    };
    view! {
        <li data-testid="motion">
            <Preview animation />
            <Field
                class="motion-name"
                label=t(Key::MotionName)
                value=Signal::derive(move || row.get().map(|row| row.name).unwrap_or_default())
                on_commit=Callback::new(rename)
            />
            <small>{say(move || animation.get().map_or("".into(), |it| description(&it, unit.get())))}</small>
            <div class="line">
                <button type="button" on:click=retune>
                    {t(Key::Tune)}
                </button>
                {shift("up quiet", Key::MoveEarlier, -1)}
                {shift("down quiet", Key::MoveLater, 1)}
                <IconButton class="close quiet" label=Key::Remove on:click=remove />
            </div>
        </li>
    }
}
