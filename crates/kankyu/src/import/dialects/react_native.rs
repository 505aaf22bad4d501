//! The `Easing` of React Native and Reanimated, in which a curve is a function to compose.

use std::f64::consts::PI;

use super::directions;
use crate::curve::Curve;
use crate::curve::families::polynomial::QUAD;
use crate::curve::families::power::POWER;
use crate::curve::families::steps::{JUMP_END, JUMP_START, STEPS};
use crate::error::{Error, missing, not_read, unknown, variable};
use crate::import::sampled::sampled;
use crate::import::tree::{Link, Node};
use crate::import::{Count, Evidence, Found, Note, Reading, Settings, Source, Unit};
use crate::motion::Loop;
use crate::number::within;
use kankyu_ease::Direction;

const REACT_NATIVE: &str = "React Native";

const NAMES: &str = "linear ease quad cubic poly sin circle exp elastic back bounce bezier bezierFn steps in out inOut";

/// How the names of Reanimated's layout animations start, of those that are one timing.
const LAYOUTS: &str = "FadeIn FadeOut SlideIn SlideOut ZoomIn ZoomOut";

pub(super) fn read(source: &Source, found: &mut Found) {
    if !source.has("withTiming Animated Easing Fade Slide Zoom") {
        return;
    }
    for path in source.paths() {
        let is_animated = path.links().iter().any(|link| link.name == "Animated");
        for link in path.links() {
            let is_timing = link.name == "withTiming" || link.name == "timing" && is_animated;
            if is_timing && link.arguments.is_some() {
                let read = || Ok(timing(link)?.wrapped(link, source));
                found.claim(link.span.clone(), Evidence::Certain, &read);
            }
        }
        if let [preset, setter, ..] = path.links()
            && LAYOUTS
                .split(' ')
                .any(|start| preset.name.starts_with(start))
            && matches!(setter.name, "duration" | "delay")
            && path.link("easing").or(path.link("springify")).is_none()
        {
            found.claim(path.span(), Evidence::Likely, &|| {
                timed(true, None, path.given("duration"), path.given("delay"))
            });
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
    let [duration, delay] = ["duration", "delay"].map(|key| config.stated(key));
    timed(
        call.name == "withTiming",
        config.setting("easing")?,
        duration,
        delay,
    )
}

fn timed(
    is_reanimated: bool,
    ease: Option<&Node>,
    duration: Option<&Node>,
    delay: Option<&Node>,
) -> Result<Reading, Error> {
    let reading = match ease {
        Some(value) => easing(value)?,
        None if is_reanimated => Reading::new(
            REACT_NATIVE,
            Curve::untuned(&QUAD, Direction::InOut),
        )
        .noting(Note::Default, "easing", &"Easing.inOut(Easing.quad)"),
        None => Shape::Fixed("ease-in".parse()?)
            .reading(Direction::InOut)?
            .noting(Note::Default, "easing", &"Easing.inOut(Easing.ease)"),
    };
    let seconds = if is_reanimated { 0.3 } else { 0.5 };
    Ok(reading
        .lasting_or("duration", duration, Unit::Milliseconds, seconds)
        .delayed("delay", delay, Unit::Milliseconds))
}

impl Reading {
    /// Takes the delay and the loop of the calls that are around the `call` of an animation.
    pub(crate) fn wrapped(mut self, call: &Link, source: &Source) -> Self {
        let (mut is_step, mut wait) = (false, "delay");
        for (owner, arguments, index) in source.around(call.span.start) {
            let mut links = owner.links().iter();
            let name = links
                .find(|link| link.span.contains(&call.span.start))
                .map_or("", |it| it.name);
            // What a callback starts is another motion.
            if arguments[index]
                .value()
                .terms()
                .iter()
                .take(4)
                .any(|term| term.text == "=>")
            {
                break;
            }
            let count = match name {
                "loop" => Settings(arguments.get(1).map_or(&[], Node::items)).stated("iterations"),
                _ => arguments.get(1),
            };
            self = match name {
                "withSequence" | "sequence" => {
                    is_step = true;
                    self
                }
                "withDelay" if is_step => self.without(name, arguments.first()),
                "withDelay" => {
                    wait = name;
                    self.delayed(name, arguments.first(), Unit::Milliseconds)
                }
                "withRepeat" | "loop" if is_step => self.refused(not_read(name)),
                "withRepeat" | "loop" => match (name, count) {
                    ("withRepeat", None) => self.looped(name, &2, 2.0),
                    (_, None) => self.endless(name),
                    ("withRepeat", Some(count)) if count.is_off() => self.endless(name),
                    _ => self.repeated(name, count, Count::Rounds),
                }
                .alternating_if("reverse", arguments.get(2), Loop::Mirror)
                .refusing_repeated_delay(wait),
                _ => self,
            };
        }
        self
    }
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
    Power(f64),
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
            Shape::Power(exponent)
        }
        "back" => Shape::Back(number("s")?.unwrap_or(1.70158)),
        "bounce" => Shape::Bounce,
        "elastic" => Shape::Elastic(number("bounciness")?.unwrap_or(1.0)),
        "steps" => {
            let position = match link.items().get(1).map(|round_up| round_up.text) {
                None | Some("true") => JUMP_START,
                Some("false") => JUMP_END,
                Some(other) => return Err(variable("roundToNextStep", other)),
            };
            let values = vec![number("n")?.unwrap_or(10.0), position];
            Shape::Fixed(Curve::new(&STEPS, Direction::In, values)?)
        }
        "in" | "out" | "inOut" => return Err(not_read(link.name)),
        other => return Err(unknown(REACT_NATIVE, other)),
    })
}

impl Shape {
    fn reading(&self, direction: Direction) -> Result<Reading, Error> {
        let directed = |base: &dyn Fn(f64) -> f64| {
            sampled(REACT_NATIVE, &|t| directions::directed(direction, base, t))
        };
        let curve = match (self, direction) {
            (Self::Family(text), _) => format!("{} {text}", direction.name()).parse()?,
            (Self::Power(exponent), _) => Curve::new(&POWER, direction, vec![*exponent])?,
            (Self::Back(overshoot), _) => directions::back(direction, *overshoot)?,
            (Self::Bounce, Direction::In) => "bounce-out".parse()?,
            (Self::Bounce, Direction::Out) => "bounce-in".parse()?,
            (Self::Bounce, _) => "bounce-out-in".parse()?,
            (Self::Elastic(swings), _) => {
                let swings = within("bounciness", *swings, (0.0, 50.0))?;
                return directed(&|t| 1.0 - (t * PI / 2.0).cos().powi(3) * (t * swings * PI).cos());
            }
            (Self::Fixed(curve), Direction::In) => curve.clone(),
            (Self::Fixed(curve), _) => match curve.0.values[..] {
                [] => curve.clone(),
                [_, _, _, _] => match curve.flipped().filter(|_| direction == Direction::Out) {
                    Some(flipped) => flipped,
                    None => return directed(&|t| curve.value(t)),
                },
                _ => return Err(not_read(&curve.to_string())),
            },
        };
        Ok(Reading::new(REACT_NATIVE, curve))
    }
}
