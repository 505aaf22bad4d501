//! Jetpack Compose, and the `SpringForce` of Android's views. Their mass is always 1.

use super::fields::SpringFields;
use super::search::{calls, enclosing, spread};
use crate::analysis::springs::compose::TITLE;
use crate::analysis::springs::physics::Spring;
use crate::error::Error;
use crate::import::tree::{Link, Node, is_like_any, same};
use crate::import::{Evidence, Found, Note, Reading, Settings, Source};

/// Android's views spell them in capitals, as `DAMPING_RATIO_NO_BOUNCY`.
const CONSTANTS: [(&str, f64); 9] = [
    ("StiffnessHigh", 10_000.0),
    ("StiffnessMedium", 1500.0),
    ("StiffnessMediumLow", 400.0),
    ("StiffnessLow", 200.0),
    ("StiffnessVeryLow", 50.0),
    ("DampingRatioHighBouncy", 0.2),
    ("DampingRatioMediumBouncy", 0.5),
    ("DampingRatioLowBouncy", 0.75),
    ("DampingRatioNoBouncy", 1.0),
];

pub(super) fn read(source: &Source, found: &mut Found) {
    let animations = calls(source, "animateTo animate");
    let is_kotlin = source.mentions(&["animationSpec", "animateTo", "animateFloatAsState"]);
    for link in source.links().filter(|link| is_spec(link, is_kotlin)) {
        if found.is_full() {
            return;
        }
        let call = enclosing(&animations, link.span.start);
        found.add(link.span.clone(), Evidence::Certain, spec(link, call));
    }
    // Without a spec, each of these has the default spring.
    let is_state =
        |link: &&Link| link.name.starts_with("animate") && link.name.ends_with("AsState");
    for link in source.links().filter(is_state) {
        if !link.items().is_empty() && Settings(link.items()).at(1, "animationSpec").is_none() {
            found.claim(
                link.span.start..link.span.start + 1,
                Evidence::Likely,
                &|| settings(&[]),
            );
        }
    }
    let setters = calls(source, "setDampingRatio setStiffness setStartVelocity");
    let shapes = setters.iter().any(|link| !link.is("setStartVelocity"));
    // Kotlin assigns them instead: `SpringAnimation(…).apply { spring.stiffness = 300f }`.
    let assigns = source.mentions(&["SpringAnimation"])
        && source.mentions(&["stiffness", "dampingRatio"])
        && !source.mentions(&["damping", "mass"]);
    let is_maker = |link: &&Link| {
        is_like_any(
            link.name,
            "SpringForce SpringAnimation setDampingRatio setStiffness",
        )
    };
    if (shapes || assigns || source.has("SpringForce"))
        && let Some(maker) = source.links().find(is_maker)
    {
        let outcome = spring_force(source, &setters);
        found.add(
            spread(source, maker, "stiffness dampingRatio"),
            Evidence::Likely,
            outcome,
        );
    }
}

fn constant(value: &Node) -> Option<f64> {
    let name = value.word()?;
    Some(CONSTANTS.iter().find(|known| same(known.0, name))?.1)
}

fn is_spec(link: &Link, is_kotlin: bool) -> bool {
    if link.arguments.is_none() || !["spring", "SpringSpec", "FloatSpringSpec"].contains(&link.name)
    {
        return false;
    }
    let is_own = |item: &Node| match item.pair() {
        Some(_) => item.text.matches([':', '=']).next() == Some("="),
        None => constant(item).is_some() || item.literal().is_some() && item.text.ends_with('f'),
    };
    let has = |name| Settings(link.items()).has(name);
    let is_curve_text = ["damping", "mass", "duration", "bounce"]
        .into_iter()
        .any(has);
    (is_kotlin || link.items().iter().any(is_own)) && (has("dampingRatio") || !is_curve_text)
}

fn spec(link: &Link, animation: Option<&Link>) -> Result<Reading, Error> {
    let mut fields = SpringFields::new(TITLE, link.items());
    fields.only("dampingRatio stiffness visibilityThreshold")?;
    fields.name_positions("dampingRatio stiffness");
    fields.constants = constant;
    let spring = tuned(&mut fields, 1.0)?;
    fields.remark(Note::LeftOut, "visibilityThreshold");
    let mut travel = None;
    if let Some(call) = animation {
        fields.enter(call.items());
        fields.name_positions(match call.name {
            "animate" => "initialValue targetValue initialVelocity",
            _ => "targetValue animationSpec initialVelocity",
        });
        travel = fields.travel("initialValue", "targetValue");
    }
    let velocity = fields.velocity("initialVelocity", travel)?;
    fields.by_physics(spring.thrown(velocity))
}

/// Its settings are spread over setters and assignments.
fn spring_force<'a>(source: &Source<'a>, setters: &[&'a Link<'a>]) -> Result<Reading, Error> {
    let mut fields = SpringFields::new("Android", &[]);
    fields.constants = constant;
    for name in ["dampingRatio", "stiffness", "startVelocity"] {
        let set = setters.iter().filter(|link| same(&link.name[3..], name));
        let pairs = source.pairs();
        let assigned = pairs.filter(|pair| pair.0 == name).map(|pair| pair.1);
        for value in set.flat_map(|link| link.items()).chain(assigned) {
            fields.add_once(name, value)?;
        }
    }
    let spring = tuned(&mut fields, 0.5)?;
    let velocity = fields.velocity("startVelocity", None)?;
    fields.by_physics(spring.thrown(velocity))
}

/// A stiffness and a damping ratio that no call is around.
pub(super) fn settings(items: &[Node]) -> Result<Reading, Error> {
    let mut fields = SpringFields::new(TITLE, items);
    fields.only("dampingRatio stiffness")?;
    fields.constants = constant;
    let spring = tuned(&mut fields, 1.0)?;
    fields.by_physics(spring)
}

fn tuned(fields: &mut SpringFields, default_ratio: f64) -> Result<Spring, Error> {
    let frequency = fields.positive("stiffness", 1500.0)?.sqrt();
    Ok(Spring::tuned(
        frequency,
        fields.positive("dampingRatio", default_ratio)?,
    ))
}
