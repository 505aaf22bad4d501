//! tween.js: `new Tween(from).to(goal, 500).easing(Easing.Quadratic.Out)`. Phaser 2 has its curves.

use crate::curve::Curve;
use crate::curve::text::names::lookup;
use crate::error::{Error, unknown, variable};
use crate::import::tree::{Link, Node};
use crate::import::{Count, Evidence, Found, Note, Reading, Settings, Source, Unit};
use crate::motion::Loop;

const TWEEN_JS: &str = "tween.js";

const FAMILIES: &str = "Linear Quadratic Cubic Quartic Quintic Sinusoidal Exponential Circular Elastic Back Bounce generatePow";

/// Its elastic has this period in every direction.
const PERIOD: f64 = 0.4;

pub(super) fn read<'a>(source: &Source<'a>, found: &mut Found) {
    if !source.has("Tween Easing") {
        return;
    }
    let has_easing = source.has("easing");
    // The only tween of a text may be set up in several statements.
    let (goals, is_alone) = (source.calls("to"), source.calls("easing").len() < 2);
    let timed = |reading: Reading, path: &'a Node<'a>| {
        let given = |name| {
            let sole = || (is_alone && goals.len() == 1).then(|| source.sole(&[name]))?;
            path.given(name)
                .or_else(|| source.beside(path.at, name))
                .or_else(sole)
        };
        let is_own = |it: &&(&Node, &Link)| goals.len() == 1 || it.0.at == path.at;
        let duration = goals
            .iter()
            .rfind(is_own)
            .and_then(|it| it.1.items().get(1));
        let reading = reading
            .lasting(
                "duration",
                path.given("duration").or(duration),
                Unit::Milliseconds,
            )
            .delayed("delay", given("delay"), Unit::Milliseconds)
            .repeated("repeat", given("repeat"), Count::Repeats)
            .alternating_if("yoyo", given("yoyo"), Loop::Mirror);
        // Each round waits for the delay, unless it has a wait of its own.
        match given("repeatDelay") {
            None => reading.refusing_repeated_delay("delay"),
            wait => reading.refusing_in_loop("repeatDelay", wait),
        }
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
                // Within `.easing()`, the claim on the whole chain overrides this.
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
    reading
        .lasting("duration", arguments.get(1), Unit::Milliseconds)
        .delayed("delay", arguments.get(4), Unit::Milliseconds)
        .repeated("repeat", arguments.get(5), Count::Repeats)
        .returning_if("yoyo", arguments.get(6), Loop::Mirror)
}
