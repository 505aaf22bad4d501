//! tween.js: `new Tween(from).to(goal, 500).easing(Easing.Quadratic.Out)`. Phaser 2 has its curves.

use crate::curve::Curve;
use crate::curve::text::names::lookup;
use crate::error::{Error, unknown, variable};
use crate::import::tree::{Link, Node};
use crate::import::{Evidence, Found, Note, Reading, Settings, Source, Unit};

const TWEEN_JS: &str = "tween.js";

const FAMILIES: &str = "Linear Quadratic Cubic Quartic Quintic Sinusoidal Exponential Circular Elastic Back Bounce generatePow";

/// Its elastic has this period in every direction.
const PERIOD: f64 = 0.4;

pub(super) fn read(source: &Source, found: &mut Found) {
    let has_easing = source.mentions(&["easing"]);
    // The only tween of a text may be set up in several statements.
    let count = |name| {
        source
            .links()
            .filter(|link| link.name == name && link.arguments.is_some())
            .count()
    };
    let is_alone = count("to") == 1 && count("easing") < 2;
    let timed = |reading, path: &Node| {
        let all: Vec<&Link> = match is_alone {
            true => source.links().collect(),
            false => path.links().iter().collect(),
        };
        timed(reading, &all)
    };
    for path in source.paths() {
        let calls = path
            .links()
            .iter()
            .filter(|link| link.is("to") || link.is("from"));
        for call in calls {
            if let Some(value) = call.items().get(2).filter(|value| is_phasers(value)) {
                found.claim(call.span.clone(), Evidence::Certain, &|| {
                    Ok(timed_in_order(easing(value)?, call.items()))
                });
            }
        }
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

fn is_phasers(node: &Node) -> bool {
    node.text.starts_with("Phaser.") && is_easing(node)
}

fn is_easing(node: &Node) -> bool {
    match node.links() {
        [own, module, _, _] => matches!(own.name, "TWEEN" | "Phaser") && module.name == "Easing",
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
    let dialect = if is_phasers(node) {
        "Phaser 2"
    } else {
        TWEEN_JS
    };
    Ok(Reading::new(dialect, curve).with("easing", &format!("{}.{}", family.name, direction.name)))
}

/// Phaser 2's `to(goal, duration, ease, autoStart, delay, repeat, yoyo)`.
fn timed_in_order(reading: Reading, arguments: &[Node]) -> Reading {
    let yoyo = arguments.get(6).is_some_and(|value| value.text == "true");
    let reading = reading
        .lasting("duration", arguments.get(1), Unit::Milliseconds)
        .delayed("delay", arguments.get(4), Unit::Milliseconds)
        .repeated("repeat", arguments.get(5), 0.0, yoyo);
    match yoyo && reading.looping.is_none() {
        true => reading.noting(Note::LeftOut, "yoyo", &true),
        false => reading,
    }
}

fn timed(reading: Reading, calls: &[&Link]) -> Reading {
    let given =
        |name: &str, index: usize| calls.iter().rfind(|link| link.is(name))?.items().get(index);
    let yoyo = given("yoyo", 0).is_some_and(|value| value.text == "true");
    reading
        .lasting(
            "duration",
            given("duration", 0).or(given("to", 1)),
            Unit::Milliseconds,
        )
        .delayed("delay", given("delay", 0), Unit::Milliseconds)
        .repeated("repeat", given("repeat", 0), 0.0, yoyo)
}
