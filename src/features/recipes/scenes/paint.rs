//! A scene on a canvas.

use super::part::{Figure, Part};
use super::{MIDDLE, SIZE, ScenePlayer, Spot};
use crate::draw::pen::Pen;
use crate::draw::{patch, sprite};

/// A scene is as large as fits in a box of this `size`, and centred.
fn zoom(size: (f64, f64)) -> f64 {
    (size.0 / SIZE.0).min(size.1 / SIZE.1)
}

/// Where in the scene a `place` is, given as shares of its box's `size`.
pub fn spot_in(size: (f64, f64), place: (f64, f64)) -> Spot {
    let along = |share: f64, side: f64, middle: f64| {
        (middle + (share - 0.5) * side / zoom(size)).clamp(0.0, 2.0 * middle)
    };
    (
        along(place.0, size.0, MIDDLE.0),
        along(place.1, size.1, MIDDLE.1),
    )
}

pub fn paint(player: &ScenePlayer, pen: &Pen) {
    for part in player.parts() {
        if part.has_trail {
            player.trail().for_each(|copy| paint_part(&copy, pen));
        }
        paint_part(&part, pen);
    }
    pen.context.set_global_alpha(1.0);
}

fn paint_part(part: &Part, pen: &Pen) {
    let (context, zoom) = (pen.context, zoom(pen.size));
    let place = (
        0.5 + (part.place.0 - MIDDLE.0) * zoom / pen.size.0,
        0.5 + (part.place.1 - MIDDLE.1) * zoom / pen.size.1,
    );
    pen.origin(place, part.degrees / 360.0, zoom);
    let _ = context.scale(part.scale.0, part.scale.1);
    context.set_global_alpha(part.opacity);
    match part.figure {
        Figure::Bird(ink) => sprite::fill(pen, ink),
        Figure::Number(number, ink) => {
            pen.dip(ink);
            context.set_font("800 20px Inter, system-ui, sans-serif");
            context.set_text_align("center");
            let _ = context.fill_text(&number.to_string(), 0.0, 7.0);
        }
        Figure::Shape(patches) => patch::fill(pen, patches, part.opacity),
    }
}
