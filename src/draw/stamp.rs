//! A small picture that is drawn once and then copied, which costs far less than filling its
//! outlines again on every frame.

use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::pen::Pen;

/// A copy lands on whole device pixels. So that slow motion stays smooth, the picture is kept at
/// this many offsets within a pixel, along each axis.
const PHASES: u32 = 4;

#[derive(PartialEq)]
pub struct Stamp {
    sheet: HtmlCanvasElement,
    /// Of one copy, in device pixels. It is even.
    side: f64,
}

impl Stamp {
    /// `draw` draws around the middle of its pen, within `reach` CSS pixels.
    pub fn new(
        reach: f64,
        ratio: f64,
        palette: &[JsValue],
        sprite: Option<&HtmlCanvasElement>,
        draw: &dyn Fn(&Pen),
    ) -> Option<Self> {
        let side = 2.0 * (reach * ratio + 1.0).ceil();
        let sheet: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        sheet.set_width(side as u32 * PHASES);
        sheet.set_height(side as u32 * PHASES);
        let context: CanvasRenderingContext2d = sheet.get_context("2d").ok()??.unchecked_into();
        let offset = |phase: u32| f64::from(phase) * (side + 1.0 / f64::from(PHASES)) / ratio;
        for cell in 0..PHASES * PHASES {
            let corner = (offset(cell % PHASES), offset(cell / PHASES));
            draw(&Pen {
                context: &context,
                corner,
                size: (side / ratio, side / ratio),
                ratio,
                palette,
                sprite,
            });
        }
        Some(Self { sheet, side })
    }

    /// Copies it with its middle at `place`. The context must have no transform.
    pub fn print(&self, pen: &Pen, place: (f64, f64)) {
        let phases = f64::from(PHASES);
        let split = |pixels: f64| {
            let steps = (pixels * pen.ratio * phases).round();
            (
                steps.rem_euclid(phases) * self.side,
                steps.div_euclid(phases) - self.side / 2.0,
            )
        };
        let (from_x, x) = split(pen.corner.0 + place.0 * pen.size.0);
        let (from_y, y) = split(pen.corner.1 + place.1 * pen.size.1);
        let side = self.side;
        let _ = pen
            .context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.sheet,
                from_x,
                from_y,
                side,
                side,
                x,
                y,
                side,
                side,
            );
    }
}
