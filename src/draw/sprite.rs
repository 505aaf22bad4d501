//! The bird that every curve moves. Its beak and tuft show how far it has turned.

use wasm_bindgen::JsValue;
use web_sys::Path2d;

use super::ink::Ink;
use super::pen::Pen;

/// The bird's height in the units of its outlines.
const HEIGHT: f64 = 20.0;

/// Outlines from back to front, each with its colour; the body takes the curve's.
pub(super) const PARTS: [(&str, &str); 5] = [
    (
        "M8-4.2 13.5-1.8 8 .8ZM-2.5 6h1.3v3h1.7v1.2h-3ZM2 6h1.3v3H5v1.2H2Z",
        "#f5a623",
    ),
    (
        "M-12.5-4.5-6.5-2C-6-5.5-3.5-8-.5-8.6-1-10-2.5-11-4.5-11.2-2-12.8 1.5-11.5 2.5-8.6 6.5-8 9-4.8 9-.8 9 4.2 5.5 7.8.5 7.8-6 7.8-10.5 3-12.5-4.5Z",
        "",
    ),
    ("M-6.5.2C-3.5-.6-.5-.8 2 .4 2 4.8-4 6-6.5.2Z", "#ffffff70"),
    ("M4.3-6.2a2.4 2.4 0 1 0 .01 0Z", "#fff"),
    ("M5-5.1a1.3 1.3 0 1 0 .01 0Z", "#1d1c22"),
];

thread_local! {
    static PATHS: [(Option<Path2d>, Option<JsValue>); 5] = PARTS.map(|(outline, colour)| {
        let colour = (!colour.is_empty()).then(|| colour.into());
        (Path2d::new_with_path_string(outline).ok(), colour)
    });
}

#[derive(Clone, Copy)]
pub struct Sprite {
    pub place: (f64, f64),
    /// In CSS pixels.
    pub height: f64,
    pub turns: f64,
    pub opacity: f64,
    pub ink: Ink,
}

impl Sprite {
    pub fn new(place: (f64, f64), height: f64, ink: Ink) -> Self {
        Self {
            place,
            height,
            turns: 0.0,
            opacity: 1.0,
            ink,
        }
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    pub fn draw(&self, pen: &Pen) {
        pen.origin(self.place, self.turns, self.height / HEIGHT);
        pen.context.set_global_alpha(self.opacity.clamp(0.0, 1.0));
        fill(pen, self.ink);
        pen.context.set_global_alpha(1.0);
    }
}

/// Paints it around the pen's origin, [`HEIGHT`] units high.
pub fn fill(pen: &Pen, ink: Ink) {
    match pen.sprite {
        Some(picture) => {
            let size = [picture.width(), picture.height()].map(f64::from);
            let [width, height] = size.map(|side| side * 1.2 * HEIGHT / size[0].max(size[1]));
            let (x, y) = (-width / 2.0, -height / 2.0);
            let _ = pen
                .context
                .draw_image_with_html_canvas_element_and_dw_and_dh(picture, x, y, width, height);
        }
        None => PATHS.with(|paths| {
            for (path, colour) in paths {
                match colour {
                    None => pen.dip(ink),
                    Some(colour) => pen.dip_in(colour),
                }
                path.iter()
                    .for_each(|path| pen.context.fill_with_path_2d(path));
            }
        }),
    }
}
