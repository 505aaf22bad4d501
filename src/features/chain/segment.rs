//! The controls of one segment.

use kankyu::chain::{Mover, Segment};
use kankyu::input::distance;
use leptos::prelude::*;

use crate::browser::pointer;
use crate::components::buttons::{IconButton, aria};
use crate::components::duration::DurationField;
use crate::components::field::Field;
use crate::components::menu::{Menu, on_choice, options_of};
use crate::context::{say, t, use_store};
use crate::draw::ink::Ink;
use crate::features::picker::Picker;
use crate::locale::Key;
use crate::state::choices::Choice;
use crate::state::place::Place;
use crate::state::{Outcome, RowId};

#[component]
pub fn SegmentRow(id: RowId) -> impl IntoView {
    let (store, place) = (use_store(), Place::Segment(id));
    let index = store.select(move |page| page.chain.position(id).unwrap_or(0));
    let segment = store.select(move |page| page.chain.get(id).map(|row| row.segment.clone()));
    let change = move |changed: &dyn Fn(&Segment) -> Outcome<(f64, Mover)>| {
        store.try_edit(|page| {
            page.chain.edit(id, &|row| {
                let (distance, mover) = changed(&row.segment)?;
                row.segment = Segment::new(
                    row.segment.curve().clone(),
                    distance,
                    row.segment.seconds(),
                    mover,
                )?;
                Ok(())
            })
        })
    };
    let set_distance = move |text: String| change(&|old| Ok((distance(&text)?, old.mover())));
    let set_mover = move |mover| {
        change(&|old| Ok((old.distance(), mover)));
    };
    let remove = move |click| {
        if !pointer::is_repeat(&click) {
            store.edit(|page| page.chain.remove(id));
        }
    };
    view! {
        <div
            class=move || format!("segment {}", Ink::nth(index.get()).name())
            role="group"
            aria-label=say(move || Key::Segment.with("number", index.get() + 1))
        >
            <div class="line heading">
                <b class="badge">{move || index.get() + 1}</b>
                <Picker place />
                <IconButton
                    class="up quiet"
                    label=Key::MoveEarlier
                    attr:aria-disabled=move || aria(index.get() == 0)
                    on:click=move |_| store.edit(|page| page.chain.shift(id, -1))
                />
                <IconButton
                    class="down quiet"
                    label=Key::MoveLater
                    attr:aria-disabled=move || aria(index.get() + 1 == store.page().chain.rows().len())
                    on:click=move |_| store.edit(|page| page.chain.shift(id, 1))
                />
                <IconButton class="close quiet" label=Key::Remove on:click=remove />
            </div>
            <div class="line wraps">
                <Menu
                    label=t(Key::WhatMoves)
                    options=options_of(None, Mover::all())
                    value=Signal::derive(move || {
                        segment.read().as_ref().map_or("", |segment| segment.mover().word()).into()
                    })
                    on_pick=on_choice(set_mover)
                />
                <label>
                    {t(Key::Distance)}
                    <Field
                        class="number"
                        label=t(Key::Distance)
                        value=Signal::derive(move || {
                            segment.get().map(|segment| segment.distance().to_string()).unwrap_or_default()
                        })
                        on_commit=Callback::new(set_distance)
                    />
                </label>
                <label>{t(Key::Seconds)} <DurationField label=t(Key::Seconds) place /></label>
            </div>
        </div>
    }
}
