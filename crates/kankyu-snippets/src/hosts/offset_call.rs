//! DOTween's own Punch and Shake.

use kankyu::Curve;

use super::{Call, Difference, Host, unity};
use crate::exports::Motion;
use crate::options::{Axis, Options, Property};

impl Host {
    /// The engine's own call for a punch or a shake of the property in `options`, with the strength,
    /// roll and timing there. Only DOTween has any, and not for a fade.
    pub fn offset_call(&self, curve: &Curve, seconds: f64, options: &Options) -> Option<Call> {
        let swings = curve.get("swings").filter(|_| *self == unity::DOTWEEN)?;
        let (speller, words) = (self.speller(options), options.timing_words());
        let strength = speller.number(options.strength_or(self.distance));
        let is_shake = curve.family() == "shake";
        let (name, vector) = match (options.property, options.axis) {
            (Property::Move, _) if is_shake => ("Position", "{size}, {size}, 0f"),
            (Property::Move, Axis::X) => ("Position", "{size}, 0f, 0f"),
            (Property::Move, Axis::Y) => ("Position", "0f, {size}, 0f"),
            (Property::Scale, _) => ("Scale", "{size}, {size}, {size}"),
            (Property::Rotate, _) => ROTATION,
            (Property::Fade, _) => return None,
        };
        // It has a leg to each swing, and one more to come home.
        let vibrato = ((swings + 1.0) / seconds).ceil().clamp(1.0, 1e6) as u32;
        let legs = ((vibrato as f32 * seconds as f32) as u32).clamp(2, 10_000);
        let fades = !is_shake || curve.get("decay") != Some(0.0);
        let line = |(name, vector): (&str, &str), size: &str| {
            let template = match (is_shake, fades) {
                (false, _) => "Punch{name}({vector}, {seconds}, vibrato: {vibrato})",
                (true, true) => "Shake{name}({seconds}, {vector}, vibrato: {vibrato})",
                (true, false) => {
                    "Shake{name}({seconds}, {vector}, vibrato: {vibrato}, fadeOut: false)"
                }
            };
            let vector = speller.fill(&format!("new Vector3({vector})"), &[("size", size)]);
            let blanks = [
                ("name", name),
                ("vector", &vector),
                ("vibrato", &vibrato.to_string()),
            ];
            let template = format!("transform.DO{template}\n    {{timing}}");
            let code = self.fill(&template, &blanks, (&words, seconds), options);
            format!("{};", code.trim_end())
        };
        let mut code = line((name, vector), &strength);
        if options.axes(curve).len() > 2 {
            code = code + "\n" + &line(ROTATION, &speller.number(options.roll_degrees()));
        }
        let count = legs - 1;
        let differences = [
            (is_shake, Difference::Random),
            (f64::from(count) != swings, Difference::Swings { count }),
            (fades && count > 1, Difference::ShrinksEvenly),
            (fades, Difference::SlowsDown),
            (true, Difference::Corners),
        ];
        Some(Call {
            code,
            differences: differences.iter().filter(|d| d.0).map(|d| d.1).collect(),
            approximation: (!is_shake).then(|| {
                let turns: Vec<f64> = (0..=legs).map(|leg| turn(leg, legs)).collect();
                Motion::of_curve(curve, seconds).compare(&turns, &|t| punch(t, &turns))
            }),
        })
    }
}

const ROTATION: (&str, &str) = ("Rotation", "0f, 0f, {size}");

/// The progress at which `leg` begins. Legs last 1, 2, 3… parts of the whole.
fn turn(leg: u32, legs: u32) -> f64 {
    f64::from(leg * (leg + 1)) / f64::from(legs * (legs + 1))
}

/// DOTween's punch at full elasticity, whose legs begin and end at `turns`.
fn punch(t: f64, turns: &[f64]) -> f64 {
    let legs = turns.len() - 1;
    let leg = turns.partition_point(|turn| *turn <= t).clamp(1, legs) - 1;
    let height = |turn: usize| match turn {
        _ if turn == 0 || turn == legs => 0.0,
        _ => [-1.0, 1.0][turn % 2] * (1.0 - (turn - 1) as f64 / legs as f64),
    };
    let share = (t - turns[leg]) / (turns[leg + 1] - turns[leg]);
    height(leg) + (height(leg + 1) - height(leg)) * share * (2.0 - share)
}
