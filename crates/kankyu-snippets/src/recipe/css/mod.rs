//! A recipe as CSS.

mod sheets;

use kankyu::input::rounded;
use kankyu::recipes::Recipe;

use super::curves;
use crate::exports::{Trajectory, easing};
use crate::options::Options;
use crate::snippet::Snippet;
use crate::text::template::fill;
use sheets::SHEETS;

/// How far an easing may be from its curve, as a share of the travel.
const TOLERANCE: f64 = 0.002;

/// Rules for a class named after the recipe, or by the name in `options`. Under
/// `prefers-reduced-motion` nothing moves or scales, and fades stay.
///
/// The recipes that need a game's positions have none: the coin, the camera, the jump and the move.
pub fn css(recipe: &Recipe, options: &Options) -> Option<Snippet> {
    let (_, sheet) = SHEETS.iter().find(|sheet| sheet.0 == recipe.key())?;
    let class = options.base_name(recipe.key()).replace('_', "-");
    let mut easings = Vec::new();
    for (track, curve) in curves(recipe) {
        let (text, _) = easing(&Trajectory::of_curve(&curve, 1.0), TOLERANCE);
        easings.push(format!("  --{}: {text};", track.replace('_', "-")));
    }
    let count = recipe.get("count").unwrap_or_default() as usize;
    let index = |index| {
        format!(
            ".{class} > :nth-child({}) {{ --index: {index}; }}",
            index + 1
        )
    };
    let blanks = [
        ("class", &class[..]),
        ("easings", &easings.join("\n")),
        ("indexes", &Vec::from_iter((0..count).map(index)).join("\n")),
    ];
    let code = fill(&worked_out(sheet, recipe), &blanks);
    Some(Snippet::exact(code, String::new()))
}

/// Replaces each `{=formula}` with its value.
fn worked_out(sheet: &'static str, recipe: &Recipe) -> String {
    let (mut text, mut rest) = (String::new(), sheet);
    while let Some((before, after)) = rest.split_once("{=")
        && let Some((formula, after)) = after.split_once('}')
    {
        text += &format!("{before}{}", rounded(value_of(formula, recipe), 6));
        rest = after;
    }
    text + rest
}

/// The value of a slider or a number, or of one operation on those.
fn value_of(formula: &str, recipe: &Recipe) -> f64 {
    let of = |word: &str| (word.parse().ok().or(recipe.get(word))).unwrap_or_default();
    match Vec::from_iter(formula.split(' '))[..] {
        [left, "+", right] => of(left) + of(right),
        [left, "-", right] => of(left) - of(right),
        [left, "/", right] => of(left) / of(right),
        _ => formula
            .strip_prefix('-')
            .map_or_else(|| of(formula), |it| -of(it)),
    }
}
