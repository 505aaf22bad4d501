use kankyu::keys::{self, Field as Number, Style};
use leptos::prelude::*;

use super::{add, change, remove};
use crate::browser::pointer;
use crate::components::buttons::{IconButton, aria};
use crate::components::field::Field;
use crate::context::{say, t, use_display, use_store};
use crate::locale::{self, Key};
use crate::reactive::derived;
use crate::state::page::Browsing;
use crate::state::place::Place;
use crate::state::points;
use crate::state::timing::verdict;

const STYLES: [(Style, Key); 4] = [
    (Style::Smooth, Key::MakeSmooth),
    (Style::Flat, Key::MakeFlat),
    (Style::Linear, Key::MakeLinear),
    (Style::Hold, Key::MakeHold),
];

/// The exact values of the point that is being edited, and what can be done with it.
#[component]
pub fn PointPanel() -> impl IntoView {
    let (store, display) = (use_store(), use_display());
    let (curve, current) = (
        store.select(|page| page.curve().clone()),
        store.select(|page| page.point()),
    );
    let all = derived(move || points::points(&curve.read()));
    let is_keyed = derived(move || keys::of(&curve.read()).is_some());
    let step = move |places: isize| {
        store.edit(|page| page.browsing.keys.point = page.point().saturating_add_signed(places))
    };
    let add_halfway = move |_| {
        let all = all.get();
        if let Some([before, after]) = all
            .get(current.get().min(all.len().saturating_sub(2))..)
            .and_then(|rest| rest.first_chunk())
        {
            add(store, (before.0 + after.0) / 2.0);
        }
    };
    let remove_once = move |click| {
        if !pointer::is_repeat(&click) {
            remove(store);
        }
    };
    let number = move |number: Number| {
        let (label, text) = (
            t(locale::key_field(number)),
            store.select(move |page| {
                points::text(page.motion(), page.point(), number, page.unit.reader())
            }),
        );
        let on_commit = Callback::new(move |text: String| {
            store.try_edit(|page| {
                let curve = points::typed(
                    page.motion(),
                    page.point(),
                    number,
                    &text,
                    page.unit.reader(),
                )?;
                Place::Inspector.tune(page, curve)
            })
        });
        view! {
            <label hidden=move || {
                text.read().is_none()
            }>
                {label}
                <Field class="number" label value=Signal::derive(move || text.get().unwrap_or_default()) on_commit />
            </label>
        }
    };
    let style = move |(style, title): (Style, Key)| {
        let apply = move |_| {
            store.try_edit(|page| {
                change(page, |curve, index| Ok(keys::restyle(curve, index, style)?))
            });
        };
        view! {
            <button type="button" on:click=apply>
                {t(title)}
            </button>
        }
    };
    let mode = move |title: Key, flag: fn(&mut Browsing) -> &mut bool| {
        let is_on = move || *flag(&mut store.page().browsing.clone());
        view! {
            <button
                type="button"
                class="check"
                aria-pressed=move || aria(is_on())
                on:click=move |_| store.edit(|page| *flag(&mut page.browsing) ^= true)
            >
                {t(title)}
            </button>
        }
    };
    let note = move || match keys::kinks(&curve.read())
        .iter()
        .find(|kink| kink.index == current.get())
    {
        Some(kink) => verdict(&kink.join).into(),
        None => display.hint(Key::PointsHint),
    };
    view! {
        <div class="points" data-testid="points">
            <div class="line">
                <b>{say(move || Key::PointOf.with("number", current.get() + 1).with("count", all.read().len()))}</b>
                <IconButton class="back quiet" label=Key::PreviousPoint on:click=move |_| step(-1) />
                <IconButton class="next quiet" label=Key::NextPoint on:click=move |_| step(1) />
                <IconButton class="plus quiet" label=Key::AddPoint on:click=add_halfway />
                <IconButton class="close quiet" label=Key::RemovePoint on:click=remove_once />
            </div>
            <div class="numbers">{Number::ALL.into_iter().map(number).collect_view()}</div>
            <div class="line wraps styles" hidden=move || !is_keyed.get()>
                {STYLES.into_iter().map(style).collect_view()}
            </div>
            <div class="line wraps" hidden=move || !is_keyed.get()>
                {mode(Key::BreakTangents, |browsing| &mut browsing.keys.breaks_tangents)}
                {mode(Key::DragWeights, |browsing| &mut browsing.keys.drags_weights)}
            </div>
            <p class="hint">{say(note)}</p>
        </div>
    }
}
