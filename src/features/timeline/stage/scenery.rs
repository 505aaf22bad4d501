//! What stands for the background.

use crate::draw::ink::Ink;
use crate::draw::pen::Pen;

/// The height of the ground, as a share of the canvas.
pub const GROUND: f64 = 0.72;

/// Posts and trees every `spacing` of the width, with the first of them at `origin`.
pub fn draw(pen: &Pen, origin: f64, spacing: f64) {
    let below = pen.size.1 * (1.0 - GROUND);
    pen.bar(
        (0.5, (1.0 + GROUND) / 2.0),
        (pen.size.0, below),
        Ink::SPEED,
        0.1,
    );
    let first = (-origin / spacing).floor() - 1.0;
    for step in 0..(1.0 / spacing).min(60.0) as u32 + 4 {
        let index = first + f64::from(step);
        let x = origin + index * spacing;
        let above = |pixels: f64| (x, GROUND - pixels / pen.size.1);
        if index.rem_euclid(3.0) == 1.0 {
            let height = 34.0 + 9.0 * (index * 2.0).rem_euclid(5.0);
            pen.bar(above(height / 2.0), (4.0, height), Ink::DIM, 0.45);
            pen.context.set_global_alpha(0.35);
            pen.dot(above(height + 14.0), 16.0, Ink::SPEED);
            pen.context.set_global_alpha(1.0);
        } else {
            pen.bar(above(6.0), (3.0, 12.0), Ink::DIM, 0.45);
        }
    }
}

/// Ledges on either side of a climb, every `spacing` of the height up from `origin`.
pub fn draw_upright(pen: &Pen, origin: f64, spacing: f64) {
    let first = (-origin / spacing).floor() - 1.0;
    for step in 0..(1.0 / spacing).min(60.0) as u32 + 4 {
        let index = first + f64::from(step);
        let y = 1.0 - origin - index * spacing;
        let x = 0.5
            + (50.0 + 14.0 * (index * 2.0).rem_euclid(5.0)) / pen.size.0
                * if index.rem_euclid(2.0) == 0.0 {
                    1.0
                } else {
                    -1.0
                };
        pen.bar((x, y), (36.0, 4.0), Ink::SPEED, 0.45);
    }
}
