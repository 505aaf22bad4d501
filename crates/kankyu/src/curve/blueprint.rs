//! What the snippet crate needs in order to print a curve. It changes with that crate, and is not
//! part of this one's stable interface.

pub use super::formula::interned;
pub use super::formula::tree::{Node, Op, Tree, is_never_negative};
use super::{Curve, presets};
pub use kankyu_ease::formulas::SOURCES;

/// How to compute a curve from the formulas in [`SOURCES`].
#[non_exhaustive]
pub struct Blueprint<'a> {
    /// The formula to call.
    pub formula: &'static str,
    /// Its numeric arguments after `t`, and perhaps more. Slice parameters share them equally.
    pub arguments: &'a [f64],
    /// The curves that it takes as arguments.
    pub bases: Vec<Blueprint<'a>>,
}

/// The blueprint that [`Curve::value`] itself follows.
pub fn of(curve: &Curve) -> Blueprint<'_> {
    let shape = &curve.0.shape;
    let base = Blueprint {
        formula: shape.formula.name,
        arguments: &shape.arguments,
        bases: Vec::new(),
    };
    match shape.wrap.formula_name() {
        Some(formula) => Blueprint {
            formula,
            arguments: &[],
            bases: vec![base],
        },
        None => base,
    }
}

/// The tree of a `formula()`, which has no blueprint.
pub fn tree(curve: &Curve) -> Option<&Tree> {
    curve.tree()
}

/// Words for naming the curve's function.
pub fn name(curve: &Curve) -> String {
    let name = match (presets::of(curve), curve.direction()) {
        (Some(preset), _) => preset.name.into(),
        (None, Some(direction)) => format!("{}-{}", curve.title(), direction.name()),
        (None, None) => curve.title().replace('é', "e"),
    };
    let engine = curve.engine().map(|engine| [engine.key(), "-"].concat());
    engine.unwrap_or_default() + &name.to_ascii_lowercase()
}

/// Whether the curve is one of Robert Penner's equations.
pub fn is_penner(curve: &Curve) -> bool {
    curve.0.family.penner
}

/// For a spring, the arguments of the formula `physical_spring`, which serves for any damping.
pub fn physical_spring(curve: &Curve) -> Option<[f64; 5]> {
    let seconds = curve.natural_seconds()?;
    let [.., natural, decay, velocity] = curve.0.shape.arguments[..] else {
        return None;
    };
    // A spring that is tuned by duration and bounce has a mass of 1.
    Some([
        curve.get("stiffness").unwrap_or(natural * natural),
        curve.get("damping").unwrap_or(2.0 * decay),
        curve.get("mass").unwrap_or(1.0),
        velocity,
        seconds,
    ])
}
