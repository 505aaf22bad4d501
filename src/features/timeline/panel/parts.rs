//! The controls of an object, a marker or a sequence.

use kankyu::timeline::{Parts, Prop};
use leptos::prelude::*;

use super::dials::{self, edit_object};
use super::remove::Remove;
use crate::components::dials::Dials;
use crate::components::field::Field;
use crate::components::menu::{Menu, on_choice, options_of};
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::state::choices::Choice;
use crate::state::timeline::Part;

/// What a part is, its name, and the way to remove it.
#[component]
fn Naming(
    part: Part,
    index: usize,
    title: Key,
    name: fn(&mut Parts, usize) -> Option<&mut String>,
) -> impl IntoView {
    let store = use_store();
    let value = Signal::derive(move || {
        name(&mut store.page().timeline.get().parts(), index)
            .cloned()
            .unwrap_or_default()
    });
    let on_commit = Callback::new(move |text: String| {
        store.try_edit(|page| {
            page.timeline.edit(&|parts| {
                name(parts, index)
                    .into_iter()
                    .for_each(|name| name.clone_from(&text));
                Ok(())
            })
        })
    });
    view! {
        <div class="line selected">
            <h3>{t(title)}</h3>
            <Remove part />
        </div>
        <div class="line">
            <label>{t(Key::PartName)} <Field class="name" label=t(Key::PartName) value on_commit /></label>
        </div>
    }
}

#[component]
pub fn ObjectPanel(index: usize) -> impl IntoView {
    let store = use_store();
    let prop = store.select(move |page| page.timeline.get().objects().get(index).map(|it| it.prop));
    let on_pick = on_choice(move |prop: Prop| {
        store.try_edit(|page| edit_object(page, index, &|object| object.prop = prop));
    });
    view! {
        <Naming
            part=Part::Object(index)
            index
            title=Key::Object
            name=|parts, at| Some(&mut parts.objects.get_mut(at)?.name)
        />
        <div class="line">
            <label>
                {t(Key::ObjectProp)}
                <Menu
                    label=t(Key::ObjectProp)
                    options=options_of(None, Prop::all())
                    value=Signal::derive(move || prop.get().unwrap_or_default().word().into())
                    on_pick
                />
            </label>
        </div>
        <div class="tuning">
            <Dials dials=Signal::stored(dials::of_object(index)) />
        </div>
        <p class="hint">{t(Key::ObjectHelp)}</p>
    }
}

#[component]
pub fn MarkerPanel(index: usize) -> impl IntoView {
    view! {
        <Naming
            part=Part::Marker(index)
            index
            title=Key::Marker
            name=|parts, at| Some(&mut parts.markers.get_mut(at)?.name)
        />
        <div class="tuning">
            <Dials dials=Signal::stored(dials::of_marker(index)) />
        </div>
        <p class="hint">{t(Key::MarkerTimeHelp)}</p>
    }
}

#[component]
pub fn SequencePanel(index: usize) -> impl IntoView {
    view! {
        <Naming part=Part::Sequence(index) index title=Key::Sequence name=|parts, at| parts.sequences.get_mut(at) />
        <p class="hint">{t(Key::SequenceHelp)}</p>
    }
}
