//! The `Easing` of React Native and Reanimated, in which a curve is a function to compose.

use std::f64::consts::PI;

use super::directions;
use super::sampled::sampled;
use crate::Direction;
use crate::curve::Curve;
use crate::error::Error;
use crate::number::{number_within, rounded};
use crate::read::tree::{Link, Node};
use crate::read::{
    Evidence, Found, Note, Reading, Settings, Source, Unit, missing, not_read, unknown, variable,
};
use crate::timing::Loop;

const REACT_NATIVE: &str = "React Native";

const NAMES: &str = "linear ease quad cubic poly sin circle exp elastic back bounce bezier bezierFn steps in out inOut";

pub(super) fn read(source: &Source, found: &mut Found) {
    let is_looped = source.mentions(&["withRepeat", "withDelay", "loop"]);
    let wrappers: Vec<&Link> = source.links().filter(|_| is_looped).collect();
    for path in source.paths() {
        let is_animated = path.links().iter().any(|link| link.name == "Animated");
        for link in path.links() {
            if link.name == "withTiming" || link.name == "timing" && is_animated {
                let read = || Ok(wrapped(timing(link)?, link, &wrappers));
                found.claim(link.span.clone(), Evidence::Certain, &read);
            }
        }
    }
    for (owner, group) in source.groups().filter(|(owner, _)| member(owner).is_none()) {
        for value in group.0.iter().map(Node::value) {
            if member(value).is_some_and(|link| NAMES.split(' ').any(|name| name == link.name)) {
                let duration = || group.get("duration").or(owner.given("duration"));
                let delay = || group.get("delay").or(owner.given("delay"));
                found.claim(value.span(), Evidence::Likely, &|| {
                    Ok(easing(value)?
                        .lasting("duration", duration(), Unit::Milliseconds)
                        .delayed("delay", delay(), Unit::Milliseconds))
                });
            }
        }
    }
}

/// The `quad` of `Easing.quad`.
fn member<'a>(node: &'a Node<'a>) -> Option<&'a Link<'a>> {
    match node.links() {
        [.., module, member] if module.name == "Easing" => Some(member),
        _ => None,
    }
}

/// `withTiming(goal, config)` or `Animated.timing(value, config)`.
fn timing(call: &Link) -> Result<Reading, Error> {
    let config = call.items().get(1).filter(|node| node.text != "undefined");
    if let Some(config) = config.filter(|node| !node.text.starts_with('{')) {
        return Err(variable("config", config.text));
    }
    let config = Settings(config.map(Node::items).unwrap_or_default());
    let (curve, name, seconds) = match call.name {
        "withTiming" => (
            Shape::Family("quad".into()),
            "Easing.inOut(Easing.quad)",
            0.3,
        ),
        _ => (
            Shape::Fixed("ease-in".parse()?),
            "Easing.inOut(Easing.ease)",
            0.5,
        ),
    };
    let reading = match config.setting("easing")? {
        Some(value) => easing(value)?,
        None => curve
            .reading(Direction::InOut)?
            .noting(Note::Default, "easing", &name),
    };
    let reading = match config.get("duration") {
        None => reading.lasting_by_default("duration", seconds),
        duration => reading.lasting("duration", duration, Unit::Milliseconds),
    };
    Ok(reading.delayed("delay", config.get("delay"), Unit::Milliseconds))
}

/// Takes the delay and the loop of the calls around a timing.
fn wrapped(mut reading: Reading, timing: &Link, links: &[&Link]) -> Reading {
    for link in links
        .iter()
        .filter(|link| link.span.contains(&timing.span.start))
    {
        let arguments = link.items();
        match link.name {
            "withDelay" => {
                reading = reading.delayed(link.name, arguments.first(), Unit::Milliseconds)
            }
            "withRepeat" => {
                let yoyo = arguments
                    .get(2)
                    .is_some_and(|reverse| reverse.text == "true");
                reading = match arguments.get(1) {
                    None => reading.noting(Note::LeftOut, link.name, &2),
                    count => reading.repeated(link.name, count, 1.0, yoyo),
                };
            }
            "loop" if arguments.len() == 1 => reading.looping = Some(Loop::Repeat),
            _ => {}
        }
    }
    reading
}

fn easing(node: &Node) -> Result<Reading, Error> {
    let link = member(node).ok_or_else(|| variable("easing", node.text))?;
    let direction = match link.name {
        "in" => Direction::In,
        "out" => Direction::Out,
        "inOut" => Direction::InOut,
        _ => {
            return Ok(shape(link)?
                .reading(Direction::In)?
                .with("easing", &node.text));
        }
    };
    let inner = link
        .items()
        .first()
        .ok_or_else(|| missing(REACT_NATIVE, "easing"))?;
    let base = member(inner).ok_or_else(|| variable("easing", inner.text))?;
    Ok(shape(base)?.reading(direction)?.with("easing", &node.text))
}

/// A curve before `in`, `out` or `inOut` is applied to it.
enum Shape {
    /// The In of a family, in curve text without the direction.
    Family(String),
    Back(f64),
    /// React Native's `bounce` is Penner's Out.
    Bounce,
    Elastic(f64),
    Fixed(Curve),
}

fn shape(link: &Link) -> Result<Shape, Error> {
    let arguments = Settings(link.items());
    let number = |name: &str| arguments.number_at(0, name);
    Ok(match link.name {
        "linear" => Shape::Fixed(Curve::default()),
        "ease" => Shape::Fixed("ease-in".parse()?),
        "bezier" | "bezierFn" => Shape::Fixed(arguments.bezier()?),
        "quad" | "cubic" | "sin" | "circle" | "exp" => Shape::Family(link.name.into()),
        "poly" => {
            let exponent = number("n")?.ok_or_else(|| missing(REACT_NATIVE, "n"))?;
            Shape::Family(format!("power(exponent={exponent})"))
        }
        "back" => Shape::Back(number("s")?.unwrap_or(1.70158)),
        "bounce" => Shape::Bounce,
        "elastic" => Shape::Elastic(number("bounciness")?.unwrap_or(1.0)),
        "steps" => {
            let end = match link.items().get(1).map(|round_up| round_up.text) {
                None | Some("true") => "start",
                Some("false") => "end",
                Some(other) => return Err(variable("roundToNextStep", other)),
            };
            Shape::Fixed(format!("steps({}, {end})", number("n")?.unwrap_or(10.0)).parse()?)
        }
        "in" | "out" | "inOut" => return Err(not_read(link.name)),
        other => return Err(unknown(REACT_NATIVE, other)),
    })
}

impl Shape {
    fn reading(&self, direction: Direction) -> Result<Reading, Error> {
        let turned = |base: &dyn Fn(f64) -> f64| {
            sampled(REACT_NATIVE, &|t| directions::turned(direction, base, t))
        };
        let curve = match (self, direction) {
            (Self::Family(text), _) => format!("{} {text}", direction.name()).parse()?,
            (Self::Back(overshoot), _) => directions::back(direction, *overshoot)?,
            (Self::Bounce, Direction::In) => "bounce-out".parse()?,
            (Self::Bounce, Direction::Out) => "bounce-in".parse()?,
            (Self::Bounce, _) => "bounce-out-in".parse()?,
            (Self::Elastic(swings), _) => {
                let swings = number_within(&swings.to_string(), "bounciness", 0.0, 50.0)?;
                return turned(&|t| 1.0 - (t * PI / 2.0).cos().powi(3) * (t * swings * PI).cos());
            }
            (Self::Fixed(curve), Direction::In) => curve.clone(),
            (Self::Fixed(curve), _) => match curve.0.values[..] {
                [] => curve.clone(),
                [x1, y1, x2, y2] if direction == Direction::Out => {
                    let mirrored = [x2, y2, x1, y1].map(|n| rounded(1.0 - n, 12));
                    curve.with_values(mirrored.into())?
                }
                [_, _, _, _] => return turned(&|t| curve.value(t)),
                _ => return Err(not_read(&curve.to_string())),
            },
        };
        Ok(Reading::new(REACT_NATIVE, curve))
    }
}
