//! The sliders of a clip's time and values, and of an object's copies.

use std::sync::Arc;

use kankyu::input::{number_within, rounded};
use kankyu::timeline::{Clip, MAX_COPIES, Object, Property};

use crate::locale::{Key, Message};
use crate::state::Outcome;
use crate::state::dial::Dial;
use crate::state::knob::Control;
use crate::state::page::Page;
use crate::state::place::Place;
use crate::state::timeline::Part;

/// The usual values of a track, and the unit that they are in.
fn usual(page: &Page, property: &Property) -> ((f64, f64), f64, Option<Message>) {
    match property {
        _ if page.timeline.chain().is_some() => ((-20.0, 20.0), 0.5, None),
        Property::X => ((-300.0, 300.0), 1.0, None),
        Property::Y => ((-150.0, 150.0), 1.0, None),
        Property::Scale | Property::ScaleX | Property::ScaleY => ((0.0, 2.0), 0.01, None),
        Property::Rotation => ((-180.0, 180.0), 1.0, Some("°".into())),
        Property::Opacity => ((0.0, 1.0), 0.01, None),
        Property::Colour | Property::Number(_) => ((0.0, 1000.0), 1.0, None),
    }
}

/// A dial whose value has no default to return to.
fn dial(
    (name, help): (Key, Key),
    (usual, step, unit): ((f64, f64), f64, Option<Message>),
    read: impl Fn(&Page) -> Option<f64> + Send + Sync + 'static,
    write: impl Fn(&mut Page, &str) -> Outcome + Send + Sync + 'static,
) -> Dial {
    Dial {
        name: name.into(),
        help: help.into(),
        unit,
        control: Control::Slider(usual, Some(step)),
        is_main: true,
        duration_of: None,
        read: Arc::new(move |page| {
            read(page).map_or(String::new(), |it| rounded(it, 6).to_string())
        }),
        write: Arc::new(move |page, text| text.map_or(Ok(()), |text| write(page, text))),
    }
}

fn seconds(usual: (f64, f64)) -> ((f64, f64), f64, Option<Message>) {
    (usual, 0.01, Some(Key::SymbolSeconds.into()))
}

pub fn of_clip(page: &Page, index: usize) -> Vec<Dial> {
    let Some(clip) = page.clip(index) else {
        return Vec::new();
    };
    let place = Place::Clip(index);
    let mut dials = vec![
        dial(
            (Key::ClipStart, Key::ClipStartHelp),
            seconds((0.0, 2.0)),
            move |page| page.clip(index).map(Clip::start),
            move |page, text| {
                let start = page.timeline_reader().delay(text)?;
                place.edit(page, &|motion| {
                    motion.timing.delay = start;
                    Ok(())
                })
            },
        ),
        Dial {
            duration_of: Some(place),
            ..dial(
                (Key::Duration, Key::ClipDurationHelp),
                seconds((0.05, 2.0)),
                move |page| Some(page.clip(index)?.motion.seconds()),
                move |page, text| place.time(page, page.timeline_reader().seconds(text).map(Some)),
            )
        },
    ];
    if clip.property == Property::Colour {
        return dials;
    }
    type Get = fn(&Clip, (f64, f64)) -> f64;
    let amount = |words, span, get: Get, set: fn(&mut Clip, Option<f64>)| {
        let read = move |page: &Page| {
            let clip = page.clip(index)?;
            let (from, to) = page.timeline.get().range(index, 0);
            Some(get(clip, (from.number(), to.number())))
        };
        dial(words, span, read, move |page, text| {
            page.edit_clip(index, &|clip| {
                let typed = (!text.trim().is_empty())
                    .then(|| clip.property.kind().read_amount(text, "value"));
                set(clip, typed.transpose()?);
                Ok(())
            })
        })
    };
    let values = usual(page, &clip.property);
    let ((low, high), step, unit) = values.clone();
    let changes = (((low - high) / 2.0, (high - low) / 2.0), step, unit);
    if clip.by.is_some() {
        let get: Get = |clip, _| clip.by.unwrap_or(0.0);
        let set = |clip: &mut Clip, by: Option<f64>| clip.by = by.or(clip.by);
        dials.push(amount(
            (Key::Distance, Key::ClipDistanceHelp),
            changes.clone(),
            get,
            set,
        ));
    } else if clip.motion.curve.is_offset() {
        let set = |clip: &mut Clip, strength| clip.motion.effect.strength = strength;
        dials.push(amount(
            (Key::Strength, Key::ClipStrengthHelp),
            changes.clone(),
            |_, it| it.1,
            set,
        ));
    } else {
        let set_from = |clip: &mut Clip, from| clip.motion.effect.from = from;
        let set_to = |clip: &mut Clip, to| clip.motion.effect.to = to;
        dials.push(amount(
            (Key::FromValue, Key::ClipFromHelp),
            values.clone(),
            |_, it| it.0,
            set_from,
        ));
        dials.push(amount(
            (Key::ToValue, Key::ClipToHelp),
            values,
            |_, it| it.1,
            set_to,
        ));
    }
    if page.timeline.get().objects()[clip.object].count > 1 {
        let set = |clip: &mut Clip, spread: Option<f64>| clip.spread = spread.unwrap_or(0.0);
        dials.push(amount(
            (Key::ClipSpread, Key::ClipSpreadHelp),
            changes,
            |clip, _| clip.spread,
            set,
        ));
    }
    dials
}

pub fn edit_object(page: &mut Page, index: usize, change: &dyn Fn(&mut Object)) -> Outcome {
    page.timeline.edit(&|parts| {
        parts.objects.get_mut(index).into_iter().for_each(change);
        Ok(())
    })
}

pub fn of_object(index: usize) -> Vec<Dial> {
    let object = move |page: &Page| page.timeline.get().objects().get(index).cloned();
    vec![
        dial(
            (Key::ObjectCount, Key::ObjectCountHelp),
            ((1.0, 12.0), 1.0, None),
            move |page| Some(object(page)?.count.into()),
            move |page, text| {
                let count = number_within(text, "count", 1.0, MAX_COPIES.into())?;
                edit_object(page, index, &|it| it.count = count.round() as u32)
            },
        ),
        dial(
            (Key::ObjectStagger, Key::ObjectStaggerHelp),
            seconds((0.0, 0.5)),
            move |page| Some(object(page)?.stagger),
            move |page, text| {
                let stagger = page.timeline_reader().delay(text)?;
                edit_object(page, index, &|it| it.stagger = stagger)
            },
        ),
    ]
}

pub fn of_marker(index: usize) -> Vec<Dial> {
    let part = Part::Marker(index);
    vec![dial(
        (Key::MarkerTime, Key::MarkerTimeHelp),
        seconds((0.0, 2.0)),
        move |page| Some(page.extent(part)?.0),
        move |page, text| {
            let time = page.timeline_reader().delay(text)?;
            page.set_extent(part, (time, time))
        },
    )]
}
