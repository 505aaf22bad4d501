//! tween.js: `new Tween(from).to(goal, 500).easing(Easing.Quadratic.Out)`.

use crate::curve::Curve;
use crate::error::Error;
use crate::read::tree::Node;
use crate::read::{Evidence, Found, Note, Reading, Settings, Source, Unit, unknown, variable};
use crate::text::names::lookup;

const TWEEN_JS: &str = "tween.js";

const FAMILIES: &str = "Linear Quadratic Cubic Quartic Quintic Sinusoidal Exponential Circular Elastic Back Bounce generatePow";

/// Its elastic has this period in every direction.
const PERIOD: f64 = 0.4;

pub(super) fn read(source: &Source, found: &mut Found) {
    let has_easing = source.mentions(&["easing"]);
    for path in source.paths() {
        let is_tween =
            path.links().iter().any(|link| link.name == "Tween") && path.link("to").is_some();
        let is_own = path.links()[0].name == "TWEEN";
        match path.given("easing") {
            Some(value) if is_tween || is_easing(value) => {
                found.claim(path.span(), Evidence::Certain, &|| {
                    Ok(timed(easing(value)?, path))
                });
            }
            None if is_tween && is_own && !has_easing => {
                let reading = Reading::new(TWEEN_JS, Curve::default());
                let reading = reading.noting(Note::Default, "easing", &"Linear.None");
                found.add(path.span(), Evidence::Certain, Ok(timed(reading, path)));
            }
            _ if is_easing(path) => {
                // Within `.easing()`, this falls to the claim on the whole chain.
                found.claim(path.span(), Evidence::Likely, &|| easing(path));
            }
            _ => {}
        }
    }
}

fn is_easing(node: &Node) -> bool {
    match node.links() {
        [own, module, _, _] => own.name == "TWEEN" && module.name == "Easing",
        [module, family, _] => {
            module.name == "Easing" && FAMILIES.split(' ').any(|name| name == family.name)
        }
        _ => false,
    }
}

fn easing(node: &Node) -> Result<Reading, Error> {
    let ([.., family, direction], true) = (node.links(), is_easing(node)) else {
        return Err(variable("easing", node.text));
    };
    let name = if family.name == "generatePow" {
        "power"
    } else {
        family.name
    };
    let curve = lookup(&[name, direction.name].concat()).filter(|_| direction.name != "OutIn");
    let curve = match (family.name, curve) {
        ("Linear", _) => Curve::default(),
        ("Elastic", Some(curve)) => curve.with("period", PERIOD)?,
        ("generatePow", Some(curve)) => curve.with(
            "exponent",
            Settings(family.items())
                .number_at(0, "power")?
                .unwrap_or(4.0),
        )?,
        (_, curve) => curve.ok_or_else(|| unknown(TWEEN_JS, node.text))?,
    };
    Ok(
        Reading::new(TWEEN_JS, curve)
            .with("easing", &format!("{}.{}", family.name, direction.name)),
    )
}

fn timed(reading: Reading, chain: &Node) -> Reading {
    let duration = chain
        .given("duration")
        .or(chain.link("to").and_then(|to| to.items().get(1)));
    let yoyo = chain
        .given("yoyo")
        .is_some_and(|value| value.text == "true");
    reading
        .lasting("duration", duration, Unit::Milliseconds)
        .delayed("delay", chain.given("delay"), Unit::Milliseconds)
        .repeated("repeat", chain.given("repeat"), 0.0, yoyo)
}
