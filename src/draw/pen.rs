use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::ink::Ink;

#[wasm_bindgen]
extern "C" {
    /// A context that takes colours as the browser's own strings. A Rust string would be decoded
    /// again for each shape of each frame.
    type Colours;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Colours, colour: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Colours, colour: &JsValue);
}

/// A part of a canvas in which places are shares of its width and height, and sizes are CSS pixels.
pub struct Pen<'a> {
    pub context: &'a CanvasRenderingContext2d,
    /// Where the part begins, in CSS pixels.
    pub corner: (f64, f64),
    /// In CSS pixels.
    pub size: (f64, f64),
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// The colour of each [`Ink`].
    pub palette: &'a [JsValue],
    /// The user's picture, which takes the bird's place.
    pub sprite: Option<&'a HtmlCanvasElement>,
}

impl Pen<'_> {
    pub fn clear(&self) {
        self.origin((0.0, 0.0), 0.0, 1.0);
        self.context
            .clear_rect(0.0, 0.0, self.size.0 + 1.0, self.size.1 + 1.0);
    }

    /// Puts the origin at `place`, turned clockwise by `turns`, with `scale` pixels to a unit.
    pub fn origin(&self, place: (f64, f64), turns: f64, scale: f64) {
        let (sin, cos) = if turns == 0.0 {
            (0.0, 1.0)
        } else {
            (turns * TAU).sin_cos()
        };
        let (sin, cos) = (sin * scale * self.ratio, cos * scale * self.ratio);
        let x = self.corner.0 + place.0 * self.size.0;
        let y = self.corner.1 + place.1 * self.size.1;
        let _ = self
            .context
            .set_transform(cos, sin, -sin, cos, x * self.ratio, y * self.ratio);
    }

    pub fn dip(&self, ink: Ink) {
        if let Some(colour) = self.palette.get(ink.0) {
            self.dip_in(colour);
        }
    }

    pub fn dip_in(&self, colour: &JsValue) {
        self.context.unchecked_ref::<Colours>().set_fill(colour);
    }

    pub fn dot(&self, place: (f64, f64), radius: f64, ink: Ink) {
        self.dots(&[place], radius, ink);
    }

    pub fn dots(&self, places: &[(f64, f64)], radius: f64, ink: Ink) {
        self.origin((0.0, 0.0), 0.0, 1.0);
        self.dip(ink);
        self.context.begin_path();
        for (x, y) in places {
            let (x, y) = (x * self.size.0, y * self.size.1);
            self.context.move_to(x + radius, y);
            let _ = self.context.arc(x, y, radius, 0.0, TAU);
        }
        self.context.fill();
    }

    fn begin_line(&self, width: f64, ink: Ink) {
        self.origin((0.0, 0.0), 0.0, 1.0);
        if let Some(colour) = self.palette.get(ink.0) {
            self.context.unchecked_ref::<Colours>().set_stroke(colour);
        }
        self.context.set_line_width(width);
        self.context.begin_path();
    }

    pub fn ring(&self, (x, y): (f64, f64), radius: f64, ink: Ink) {
        self.begin_line(1.0, ink);
        let _ = self
            .context
            .arc(x * self.size.0, y * self.size.1, radius, 0.0, TAU);
        self.context.stroke();
    }

    pub fn stroke(&self, places: &[(f64, f64)], ink: Ink) {
        self.begin_line(3.0, ink);
        places
            .iter()
            .for_each(|(x, y)| self.context.line_to(x * self.size.0, y * self.size.1));
        self.context.stroke();
    }

    /// A rectangle `size` pixels large, centred on `place`.
    pub fn bar(&self, place: (f64, f64), size: (f64, f64), ink: Ink, opacity: f64) {
        self.origin(place, 0.0, 1.0);
        self.dip(ink);
        self.context.set_global_alpha(opacity);
        self.context
            .fill_rect(-size.0 / 2.0, -size.1 / 2.0, size.0, size.1);
        self.context.set_global_alpha(1.0);
    }
}
