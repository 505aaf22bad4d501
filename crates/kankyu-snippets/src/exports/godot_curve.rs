//! A playback as Godot's `Curve`.

use super::keyframes::{Keyframes, Keys, check_keys, keyframes, meaning};
use super::playback::Playback;
use crate::languages::Language;
use crate::options::Options;
use crate::snippet::{Approximation, Snippet};
use crate::unsupported::Unsupported;

/// A `Curve` has no wrap modes, so it cannot go on for ever.
pub(crate) fn check_godot(playback: &Playback) -> Result<(), Unsupported> {
    playback.timing.rounds().ok_or(Unsupported::Loop)?;
    check_keys(playback)
}

/// The function `name`, which makes the curve.
fn function(name: &str, meaning: &str, found: &Keyframes) -> String {
    let expr_printer = Options::new(Language::GdScript).expr_printer();
    let (mut points, mut low, mut high, mut end) = (String::new(), 0.0_f64, 1.0_f64, 0.0);
    for key in &found.keys {
        let numbers = [key.time, key.value, key.in_slope, key.out_slope];
        let [x, y, left, right] = numbers.map(|number| expr_printer.number(number));
        points += &format!("\tcurve.add_point(Vector2({x}, {y}), {left}, {right})\n");
        (low, high, end) = (low.min(key.value), high.max(key.value), key.time);
    }
    // A point outside the domain or the range of values would be clamped to it.
    let domain = match end {
        1.0 => String::new(),
        _ => format!(
            "\tcurve.max_domain = {}  # Since Godot 4.4.\n",
            expr_printer.number(end)
        ),
    };
    format!(
        "## {meaning} {}
static func {name}() -> Curve:
\tvar curve := Curve.new()
{domain}\tcurve.min_value = {}
\tcurve.max_value = {}
{points}\treturn curve
",
        Approximation::claim_of(found.approximation.as_ref()),
        expr_printer.number(low.floor()),
        expr_printer.number(high.ceil()),
    )
}

/// For each channel, a GDScript function that makes a curve within the tolerance in `options`. Of
/// those it also uses the name. The entry is the first function, which takes nothing.
pub(crate) fn godot_curve(playback: &Playback, options: &Options) -> Result<Snippet, Unsupported> {
    let base_name = playback.trajectory().base_name(options);
    let name = |base_name: &str| format!("make_{base_name}_curve");
    let (mut functions, mut approximations) = (Vec::new(), Vec::new());
    for channel in &playback.channels {
        let found = keyframes(channel, playback.timing, Keys::Plain, options.tolerance())?;
        functions.push(function(
            &name(&channel.base_name(&base_name)),
            meaning(channel),
            &found,
        ));
        approximations.push(found.approximation);
    }
    Ok(Snippet {
        approximation: Approximation::worst(approximations.into_iter()),
        ..Snippet::exact(functions.join("\n\n"), name(&base_name))
    })
}
