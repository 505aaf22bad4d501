use kankyu::input::rounded;

use super::keyframes::{BEFORE_A_JUMP, keyframes};
use super::trajectory::Trajectory;
use crate::languages::Language;
use crate::options::Options;
use crate::snippet::{Approximation, Snippet};

/// A GDScript function that makes a Godot `Curve` within `tolerance`, a share of the travel. Its
/// `sample` takes progress from 0 to 1, and for a chain gives units. A keyed curve without weights
/// has its own keys. Of `options` it uses the name.
///
/// The entry is that function, which takes nothing.
pub fn godot_curve(motion: &Trajectory, tolerance: f64, options: &Options) -> Snippet {
    let speller = Options::new(Language::GdScript).speller();
    let (keys, approximation) = keyframes(motion, tolerance, 1.0, false);
    let (mut points, mut low, mut high) = (String::new(), 0.0_f64, 1.0_f64);
    let mut point = |numbers: [f64; 4]| {
        let [x, y, left, right] = numbers.map(|number| speller.number(rounded(number, 9)));
        points += &format!("\tcurve.add_point(Vector2({x}, {y}), {left}, {right})\n");
    };
    let mut held = false;
    for (index, key) in keys.iter().enumerate() {
        let hold_until = keys.get(index + 1).and_then(|next| {
            let holds = key.slopes[1].is_infinite() || next.slopes[0].is_infinite();
            holds.then_some(next.time - BEFORE_A_JUMP)
        });
        let sides = [(key.slopes[0], held), (key.slopes[1], hold_until.is_some())];
        let [left, right] = sides.map(|(slope, is_flat)| match slope.is_finite() && !is_flat {
            true => slope,
            false => 0.0,
        });
        point([key.time, key.value, left, right]);
        // It has no holds, so one is a flat span that ends just before the next point.
        if let Some(time) = hold_until.filter(|time| *time > key.time + BEFORE_A_JUMP) {
            point([time, key.value, 0.0, 0.0]);
        }
        (held, low, high) = (
            hold_until.is_some(),
            low.min(key.value),
            high.max(key.value),
        );
    }
    let mut claim = Approximation::claim_of(approximation.as_ref());
    if motion.curve.is_none() {
        claim += &format!(
            "\n## Sample it at seconds / {}.",
            rounded(motion.seconds, 9)
        );
    }
    let name = format!("make_{}_curve", motion.stem(options));
    // A point outside the range of values would be clamped to it.
    let code = format!(
        "## {claim}
static func {name}() -> Curve:
\tvar curve := Curve.new()
\tcurve.min_value = {}
\tcurve.max_value = {}
{points}\treturn curve
",
        speller.number(low.floor()),
        speller.number(high.ceil()),
    );
    Snippet {
        approximation,
        ..Snippet::exact(code, name)
    }
}
