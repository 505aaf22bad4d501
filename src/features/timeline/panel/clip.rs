//! The selected clip: its curve by picture, its time and its values.

use kankyu::timeline::{Clip, Colour, Property};
use leptos::prelude::*;

use super::dials;
use super::remove::Remove;
use crate::components::buttons::IconButton;
use crate::components::card::CardName;
use crate::components::dials::Dials;
use crate::components::duration::SpringTime;
use crate::components::field::Field;
use crate::components::remark::Remark;
use crate::components::timing::TimingControls;
use crate::components::tuning::SpringForms;
use crate::context::{say, t, use_store};
use crate::draw::ink::Ink;
use crate::features::picker::Choices;
use crate::features::timeline::names::track_name;
use crate::locale::Key;
use crate::reactive::{Removable, derived};
use crate::state::cards;
use crate::state::dial::Dial;
use crate::state::place::Place;
use crate::state::timeline::Part;
use crate::state::timing::Timed;

#[component]
pub fn ClipPanel(index: usize) -> impl IntoView {
    let (store, place) = (use_store(), Place::Clip(index));
    let curve = store.select(move |page| place.motion(page).curve);
    let property = store.select(move |page| page.clip(index).map(|clip| clip.property.clone()));
    let name = store.select(move |page| {
        page.clip(index)
            .map(|it| track_name(page.timeline.get(), it))
    });
    let all_dials = Signal::derive(move || {
        let page = store.page();
        [dials::of_clip(&page, index), Dial::of_motion(place, &page)].concat()
    });
    let duplicate = move |_| {
        store.try_edit(|page| page.duplicate_clip(index));
    };
    // An offset is offered other offsets.
    let is_offset = derived(move || curve.read().is_offset());
    let own_name = move || match property.get() {
        Some(Property::Number(name)) => Some(name),
        _ => None,
    };
    let rename = Callback::new(move |name: String| {
        store.try_edit(|page| {
            let old = page.clip(index).cloned().ok_or(Key::RowIsGone)?;
            page.timeline.edit(&|parts| {
                let is_on_track =
                    |it: &&mut Clip| (it.object, &it.property) == (old.object, &old.property);
                (parts.clips.iter_mut().filter(is_on_track))
                    .for_each(|it| it.property = Property::named(&name));
                Ok(())
            })
        })
    });
    view! {
        <div class=move || format!("panel {}", Ink::of(&curve.read()).name())>
            <div class="line wraps selected">
                <h3>{say(move || name.get().unwrap_or("".into()))}</h3>
                {move || view! { <CardName card=cards::named(&curve.read()) /> }}
            </div>
            <For each=move || [is_offset.get()] key=|it| *it let(_it)>
                <Removable>
                    <Choices place />
                </Removable>
            </For>
            <Remark place />
            <div class="tuning" data-testid="tuning">
                <Dials dials=all_dials />
            </div>
            <div class="line wraps" hidden=move || property.get() != Some(Property::Colour)>
                <ColourField index label=Key::FromValue side=|clip| &mut clip.from_colour is_target=false />
                <ColourField index label=Key::ToValue side=|clip| &mut clip.to_colour is_target=true />
            </div>
            <div class="line" hidden=move || own_name().is_none()>
                <label>
                    {t(Key::PartName)}
                    <Field
                        class="name"
                        label=t(Key::PartName)
                        value=Signal::derive(move || own_name().unwrap_or_default())
                        on_commit=rename
                    />
                </label>
            </div>
            <SpringForms place />
            <SpringTime place />
            <div class="line wraps">
                <TimingControls timed=Timed::Motion(place) />
                <IconButton class="plus quiet named" label=Key::Duplicate on:click=duplicate />
                <Remove part=Part::Clip(index) />
            </div>
        </div>
    }
}

#[component]
fn ColourField(
    index: usize,
    label: Key,
    side: fn(&mut Clip) -> &mut Option<Colour>,
    is_target: bool,
) -> impl IntoView {
    let store = use_store();
    let colour = store.select(move |page| {
        page.clip(index)?;
        let (from, to) = page.timeline.get().range(index, 0);
        Some(if is_target { to } else { from }.colour().to_string())
    });
    let set = move |event| {
        store.drag(|page| {
            let colour = event_target_value(&event).parse()?;
            page.edit_clip(index, &|clip| {
                *side(clip) = Some(colour);
                Ok(())
            })
        });
    };
    view! {
        <label>
            {t(label)}
            <input type="color" prop:value=move || colour.get() on:input=set on:change=move |_| store.end_drag() />
        </label>
    }
}
