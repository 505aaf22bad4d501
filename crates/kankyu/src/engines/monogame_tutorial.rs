//! Twenty functions from a Japanese MonoGame tutorial, which people paste into their games.

use super::Engine;
use super::reading::*;
use super::shared::*;
use super::table::row;
use crate::Direction::Out;
use crate::families::Family;
use crate::families::elastic::ELASTIC;
use crate::families::polynomial::*;
use crate::parameter::Parameter;
use crate::shape::formula;

pub static ENGINE: Engine = Engine {
    key: "monogame-tutorial",
    title: "MonoGame tutorial",
    version: "its 20 functions, on .NET 10",
    pattern: "EaseDF",
    read,
    rows: &[
        row("Quad", &QUAD),
        row("Cubic", &CUBIC),
        row("Quart", &QUART),
        row("Quint", &QUINT),
        row("Expo", &OPEN_EXPO),
        row("Back", &MULTIPLIED_BACK),
        row("Elastic", &OWN_ELASTIC).only(&[Out]),
        row("Bounce", &FIXED_BOUNCE).only(&[Out]),
    ],
    ..Engine::USUAL
};

static OWN_ELASTIC: Family = like(&ELASTIC, |_, values| {
    let formula = formula!(elastic_variants::open_scaled_elastic_out, 0, 1);
    Ok(scaled_elastic_out(formula, &[values[0], values[1] / 4.0]))
})
.tuned_by(&[
    MULTIPLIER,
    Parameter::number(
        "period",
        1.0,
        (0.05, 40.0),
        (0.4, 4.0),
        "The length of one swing, in quarters of the duration.",
    ),
]);

/// Its names are the classic ones too, so they are its own only for those who chose it, or with
/// the comment that its call has: `EaseOutBack /* overshoot=2 */`.
fn read(code: &Code, found: &mut Found) {
    let comment = code
        .source
        .raw
        .trim()
        .strip_suffix("*/")
        .and_then(|call| call.split_once("/*"));
    if let Some((name, tuning)) =
        comment.filter(|(name, tuning)| name.starts_with("Ease") && tuning.contains('='))
        && let Ok(curve) = format!("{}:{name}({tuning})", ENGINE.key).parse()
    {
        return found.add(
            code.source.root.span(),
            Evidence::Certain,
            Ok(ENGINE.plain(curve)),
        );
    }
    for place in code.places.iter().filter(|_| code.is_for(&ENGINE)) {
        let call = place
            .value
            .links()
            .last()
            .filter(|call| call.name.starts_with("Ease") && !found.is_full());
        if let Some(call) = call.filter(|call| ENGINE.called(call.name).is_some()) {
            // People edit the functions, so what a further argument means is not known.
            let reading = match call.items() {
                [] | [_] => ENGINE.reading("function", call.name),
                _ => Err(not_read(place.value.text)),
            };
            found.add(place.value.span(), Evidence::Likely, reading);
        }
    }
}
