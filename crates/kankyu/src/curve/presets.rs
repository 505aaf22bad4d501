//! Names for particular Béziers and steps. A curve is known by its numbers, however it was typed.

use super::Curve;
use super::families::bezier::BEZIER;
use super::families::steps::STEPS;
use super::family::Family;
use kankyu_ease::Direction;

pub(crate) struct Preset {
    pub name: &'static str,
    pub title: &'static str,
    family: &'static Family,
    values: &'static [f64],
}

const fn bezier(name: &'static str, title: &'static str, values: &'static [f64]) -> Preset {
    Preset {
        name,
        title,
        family: &BEZIER,
        values,
    }
}

#[rustfmt::skip]
pub(crate) static PRESETS: &[Preset] = &[
    bezier("ease", "CSS ease", &[0.25, 0.1, 0.25, 1.0]),
    bezier("ease-in", "CSS ease-in", &[0.42, 0.0, 1.0, 1.0]),
    bezier("ease-out", "CSS ease-out", &[0.0, 0.0, 0.58, 1.0]),
    bezier("ease-in-out", "CSS ease-in-out", &[0.42, 0.0, 0.58, 1.0]),
    Preset { name: "step-start", title: "CSS step-start", family: &STEPS, values: &[1.0, 1.0] },
    Preset { name: "step-end", title: "CSS step-end", family: &STEPS, values: &[1.0, 0.0] },
    bezier("material-standard", "Material Standard", &[0.2, 0.0, 0.0, 1.0]),
    bezier("material-standard-accelerate", "Material Standard Accelerate", &[0.3, 0.0, 1.0, 1.0]),
    bezier("material-standard-decelerate", "Material Standard Decelerate", &[0.0, 0.0, 0.0, 1.0]),
    // On the web, Material 3's emphasized token has the standard one's numbers.
    bezier("material-emphasized", "Material Emphasized", &[0.2, 0.0, 0.0, 1.0]),
    bezier("material-emphasized-accelerate", "Material Emphasized Accelerate", &[0.3, 0.0, 0.8, 0.15]),
    bezier("material-emphasized-decelerate", "Material Emphasized Decelerate", &[0.05, 0.7, 0.1, 1.0]),
    bezier("material-legacy", "Material Legacy", &[0.4, 0.0, 0.2, 1.0]),
    bezier("material-legacy-accelerate", "Material Legacy Accelerate", &[0.4, 0.0, 1.0, 1.0]),
    bezier("material-legacy-decelerate", "Material Legacy Decelerate", &[0.0, 0.0, 0.2, 1.0]),
    bezier("material-linear", "Material Linear", &[0.0, 0.0, 1.0, 1.0]),
];

impl Preset {
    pub fn curve(&self) -> Curve {
        Curve::new(self.family, Direction::In, self.values.to_vec()).expect("presets are valid")
    }

    pub fn is_css_keyword(&self) -> bool {
        self.title.starts_with("CSS")
    }

    pub fn describes(&self, curve: &Curve) -> bool {
        self.family.is(curve.0.family) && self.values == curve.0.values
    }
}

/// The first preset with this curve's numbers.
pub(crate) fn of(curve: &Curve) -> Option<&'static Preset> {
    PRESETS.iter().find(|preset| preset.describes(curve))
}

impl Curve {
    /// The name for people, without the direction: `Back`, or `Material Standard` for a preset.
    pub fn title(&self) -> &'static str {
        of(self).map_or(self.0.family.title, |preset| preset.title)
    }
}

pub(crate) fn is_preset(curve: &Curve) -> bool {
    of(curve).is_some()
}
