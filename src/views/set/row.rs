use kankyu_snippets::set::{Kept, check_name};
use leptos::prelude::*;

use super::preview::Preview;
use crate::browser::pointer;
use crate::components::buttons::IconButton;
use crate::components::field::Field;
use crate::context::{say, t, use_store};
use crate::locale::{Key, Message};
use crate::reactive::{Derived, derived};
use crate::scenes::Scene;
use crate::state::choices::{Choice, Unit};
use crate::state::shelf::Id;

/// What kind of motion it is, and how it is timed.
fn summary(kept: &Kept, unit: Unit) -> Message {
    let (what, seconds, timing): (Message, _, _) = match kept {
        Kept::Curve {
            curve,
            seconds,
            timing,
        } => (
            curve
                .to_string()
                .chars()
                .take(80)
                .collect::<String>()
                .into(),
            *seconds,
            *timing,
        ),
        Kept::Chain { chain, timing } => (Key::ViewChain.into(), chain.seconds(), *timing),
        Kept::Follower(follower) => return follower.to_string().into(),
        Kept::Recipe(recipe) => (
            Scene::of(recipe).title.into(),
            recipe.seconds(),
            Default::default(),
        ),
        other => return other.to_string().into(),
    };
    let looping = (timing.looping != kankyu::Loop::Once).then(|| timing.looping.title());
    let delay =
        (timing.delay > 0.0).then(|| Key::AfterDelay.with("delay", unit.label(timing.delay)));
    let timing = [Some(unit.label(seconds)), looping, delay]
        .into_iter()
        .flatten();
    Message::Sentences(
        [what]
            .into_iter()
            .chain(timing.flat_map(|part| ["·".into(), part]))
            .collect(),
    )
}

#[component]
pub fn MotionRow(id: Id, ids: Derived<Vec<Id>>) -> impl IntoView {
    let (store, id) = (use_store(), StoredValue::new(id));
    let row = store.select(move |page| page.shelf.row(&id.read_value()).cloned());
    let kept = derived(move || Some(row.get()?.motion));
    let unit = store.select(|page| page.unit);
    let rename = move |name: String| {
        store.try_edit(|page| {
            check_name(name.trim())?;
            page.shelf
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
                page.shelf.shift(&id.read_value(), places);
            });
        };
        view! { <IconButton class label attr:disabled=is_at_end on:click=shift /> }
    };
    let retune = move |_| {
        store.try_edit(|page| page.retune(&id.get_value()));
    };
    let remove = move |click| {
        if !pointer::is_repeat(&click) {
            store.edit(|page| page.shelf.put(&id.get_value(), None));
        }
    };
    view! {
        <li data-testid="motion">
            <Preview kept />
            <Field
                class="motion-name"
                label=t(Key::MotionName)
                value=Signal::derive(move || row.get().map(|row| row.name).unwrap_or_default())
                on_commit=Callback::new(rename)
            />
            <small>{say(move || (*kept.read()).as_ref().map_or("".into(), |kept| summary(kept, unit.get())))}</small>
            <div class="line">
                <button type="button" on:click=retune>{t(Key::Tune)}</button>
                {shift("up quiet", Key::MoveEarlier, -1)}
                {shift("down quiet", Key::MoveLater, 1)}
                <IconButton class="close quiet" label=Key::Remove on:click=remove />
            </div>
        </li>
    }
}
