//! What moves on the cards. It is painted over the grid in a few bands, because a browser spends
//! more on each canvas of a frame than on what is drawn there.

use std::collections::HashMap;
use std::sync::Arc;

use kankyu::{Phase, Property};
use leptos::html::{Div, Span};
use leptos::prelude::*;
use leptos_use_resize_observer::use_resize_observer;

use super::canvas::Canvas;
use super::pose;
use crate::browser::elements::{Bounds, bounds_from};
use crate::context::use_display;
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::sprite::Sprite;
use crate::draw::stamp::Stamp;
use crate::draw::thumbnail::{SPRITE_HEIGHT, Thumbnail};
use crate::reactive::{Derived, Shared, derived, shared};

/// In pixels, as in the style sheet's `.previews > div`.
const BAND_HEIGHT: f64 = 400.0;

const DOT_RADIUS: f64 = 3.0;

type Listed = (NodeRef<Span>, Arc<Thumbnail>);

/// The pictures of the cards inside a [`Previews`], and their boxes.
#[derive(Clone, Copy, Default)]
struct Pictures {
    listed: RwSignal<HashMap<u64, Listed>>,
    count: StoredValue<u64>,
}

/// Has `picture` played over `element` for as long as the calling card lasts.
pub fn use_preview(element: NodeRef<Span>, picture: Derived<Arc<Thumbnail>>) {
    let Pictures { listed, count } = expect_context();
    let id = count.get_value();
    count.set_value(id + 1);
    Effect::new(move || {
        listed.write().insert(id, (element, picture.get()));
    });
    on_cleanup(move || {
        listed.try_update(|listed| listed.remove(&id));
    });
}

/// Plays the pictures of the cards among its children.
#[component]
pub fn Previews(
    /// Notifies when cards may have changed places.
    rearranged: Trigger,
    /// Where the cards are in their motion.
    phase: Signal<Phase>,
    /// What they animate.
    property: Signal<Property>,
    children: Children,
) -> impl IntoView {
    let pictures = Pictures::default();
    provide_context(pictures);
    let (overlay, height) = (NodeRef::<Div>::new(), RwSignal::new(0.0));
    let placed: Shared<Vec<(Bounds, Arc<Thumbnail>)>> = shared(Vec::new());
    let measure = move || {
        let overlay = overlay.try_get_untracked()??;
        let place = |(element, picture): &Listed| {
            Some((
                bounds_from(&overlay, &element.try_get_untracked()??.into()),
                picture.clone(),
            ))
        };
        placed.set(
            pictures
                .listed
                .read_untracked()
                .values()
                .filter_map(place)
                .collect(),
        );
        height.set(overlay.get_bounding_client_rect().height());
        Some(())
    };
    use_resize_observer(overlay, move |_, _| {
        measure();
    });
    Effect::new(move || {
        rearranged.track();
        pictures.listed.track();
        request_animation_frame(move || {
            measure();
        });
    });
    let stamps = use_stamps(derived(move || {
        placed.read().first().map_or(0.0, |((_, size), _)| size.1)
    }));
    let bands = derived(move || (height.get() / BAND_HEIGHT).ceil() as u32);
    view! {
        {children()}
        <div class="previews" node_ref=overlay>
            <For each=move || 0..bands.get() key=|index| *index let(index)>
                <Band top=f64::from(index) * BAND_HEIGHT placed stamps phase property />
            </For>
        </div>
    }
}

/// A card's dot, and its sprite in each ink that cards have.
#[derive(PartialEq)]
struct Stamps {
    dot: Stamp,
    sprites: Vec<Stamp>,
}

fn use_stamps(picture_height: Derived<f64>) -> Derived<Option<Stamps>> {
    let display = use_display();
    derived(move || {
        let (height, middle) = (SPRITE_HEIGHT * picture_height.get(), (0.5, 0.5));
        let stamp = |reach, draw: &dyn Fn(&Pen)| {
            Stamp::new(
                reach,
                display.pixel_ratio.get(),
                &display.palette.read(),
                display.sprite.read().as_ref(),
                draw,
            )
        };
        let sprite = |index| {
            stamp(0.7 * height, &|pen| {
                Sprite::new(middle, height, Ink(index)).draw(pen)
            })
        };
        Some(Stamps {
            dot: stamp(DOT_RADIUS, &|pen| pen.dot(middle, DOT_RADIUS, Ink::TEXT))?,
            sprites: (0..Ink::OF_CURVES).map(sprite).collect::<Option<_>>()?,
        })
    })
}

#[component]
fn Band(
    top: f64,
    placed: Shared<Vec<(Bounds, Arc<Thumbnail>)>>,
    stamps: Derived<Option<Stamps>>,
    phase: Signal<Phase>,
    property: Signal<Property>,
) -> impl IntoView {
    let paint = move |pen: &Pen| {
        let (phase, property) = (phase.get(), property.get());
        let Some(stamps) = &*stamps.read() else {
            return;
        };
        let _ = pen.context.reset_transform();
        for ((corner, size), picture) in placed.read().iter() {
            let corner = (corner.0, corner.1 - top);
            if corner.1 + size.1 > 0.0 && corner.1 < pen.size.1 {
                paint_card(
                    &Pen {
                        corner,
                        size: *size,
                        ..*pen
                    },
                    stamps,
                    picture,
                    phase,
                    property,
                );
            }
        }
    };
    view! {
        <div>
            <Canvas paint />
        </div>
    }
}

fn paint_card(pen: &Pen, stamps: &Stamps, picture: &Thumbnail, phase: Phase, property: Property) {
    let (t, value) = (phase.progress, phase.share(&picture.curve));
    let place = picture.in_lane(value);
    let height = if phase.is_mirrored {
        picture.curve.value(t)
    } else {
        value
    };
    stamps.dot.print(pen, picture.on_graph(t, height));
    let amount = match property {
        Property::Move => return stamps.sprites[picture.ink.0].print(pen, place),
        // However far the curve overshoots, the sprite must not grow out of its card.
        Property::Scale if !picture.curve.is_offset() => picture.share(value),
        _ => value,
    };
    let sprite = Sprite::new(place, SPRITE_HEIGHT * pen.size.1, picture.ink);
    let mut effect = kankyu::Effect::default();
    effect.property = property;
    pose::in_lane(sprite, &picture.curve, &effect, amount).draw(pen);
    let _ = pen.context.reset_transform();
}
