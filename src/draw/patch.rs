//! The flat shapes that scenes are made of.

use std::cell::RefCell;
use std::collections::BTreeMap;

use web_sys::Path2d;

use super::ink::Ink;
use super::pen::Pen;

type Spot = (f64, f64);

thread_local! {
    /// By the address of their patches, which are all static.
    static PATHS: RefCell<BTreeMap<*const Patch, Option<Path2d>>> = RefCell::default();
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outline {
    Path(&'static str),
    /// Its middle, its size and the radius of its corners.
    Rounded(Spot, (f64, f64), f64),
}

/// An area of one colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    outline: Outline,
    pub ink: Ink,
    pub opacity: f64,
}

impl Patch {
    pub const fn path(data: &'static str, ink: Ink) -> Self {
        Self {
            outline: Outline::Path(data),
            ink,
            opacity: 1.0,
        }
    }

    pub const fn rounded(middle: Spot, size: (f64, f64), radius: f64, ink: Ink) -> Self {
        Self {
            outline: Outline::Rounded(middle, size, radius),
            ink,
            opacity: 1.0,
        }
    }

    /// A line with round ends, which starts at `left` and stands for a line of text.
    pub const fn line(left: Spot, size: (f64, f64), ink: Ink) -> Self {
        Self::rounded((left.0 + size.0 / 2.0, left.1), size, size.1 / 2.0, ink)
    }

    pub const fn disc(middle: Spot, radius: f64, ink: Ink) -> Self {
        Self::rounded(middle, (2.0 * radius, 2.0 * radius), radius, ink)
    }

    pub const fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    /// Its outline as SVG path data.
    pub fn data(&self) -> String {
        match self.outline {
            Outline::Path(data) => data.into(),
            Outline::Rounded((x, y), (width, height), r) => {
                let (left, top) = (x - width / 2.0 + r, y - height / 2.0);
                let (h, v, arc) = (width - 2.0 * r, height - 2.0 * r, format!("a{r} {r} 0 0 1"));
                format!(
                    "M{left} {top}h{h}{arc} {r} {r}v{v}{arc}-{r} {r}h-{h}{arc}-{r}-{r}v-{v}{arc} {r}-{r}z"
                )
            }
        }
    }
}

/// Paints them around the pen's origin, from back to front.
pub fn fill(pen: &Pen, patches: &'static [Patch], opacity: f64) {
    PATHS.with_borrow_mut(|paths| {
        for patch in patches {
            let new = || Path2d::new_with_path_string(&patch.data()).ok();
            let path = paths.entry(patch).or_insert_with(new);
            pen.dip(patch.ink);
            pen.context.set_global_alpha(opacity * patch.opacity);
            path.iter()
                .for_each(|path| pen.context.fill_with_path_2d(path));
        }
    })
}
