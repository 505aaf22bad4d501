//! anime.js. Version 3 has `easing: "easeOutBack"`, and version 4 `ease: "outBack"`.

use std::f64::consts::TAU;

use super::directions::{back, directed};
use crate::curve::Curve;
use crate::curve::families::steps::{JUMP_START, STEPS};
use crate::curve::text::names::classic;
use crate::error::{Error, not_read, unknown, variable};
use crate::import::sampled::sampled;
use crate::import::tree::{Link, Node, is_among, parse};
use crate::import::{
    Count, Evidence, Found, MAX_CLAIMS, Note, Reading, Settings, Source, Unit, springs,
};
use crate::motion::Loop;
use kankyu_ease::Direction;

const ANIME: &str = "anime.js";

const FAMILIES: &str = "Quad Cubic Quart Quint Sine Expo Circ Back Bounce Elastic";

const DEFAULT_EASING: &str = "easeOutElastic(1, .5)";
const DEFAULT_SECONDS: f64 = 1.0;

/// The settings that a timeline gives to its steps.
const SHARED: &str = "ease easing duration delay";

pub(super) fn read(source: &Source, found: &mut Found) {
    let is_imported = source.imports.contains("anime");
    if !is_imported && !source.has("eas anime createSpring") {
        return;
    }
    let is_named = source.mentions(&["anime", "targets"]);
    let is_version_4 = is_imported || source.mentions(&["animate", "createTimeline", "anime"]);
    // Each step that is added to the only timeline has its defaults.
    let mut timelines = source.links().filter(|link| {
        is_version_4
            && matches!(link.name, "timeline" | "createTimeline")
            && link.arguments.is_some()
    });
    let timeline = timelines.next().filter(|_| timelines.next().is_none());
    let given = timeline.and_then(|link| link.items().first());
    let defaults = given.map(|all| Settings(all.items()).get("defaults").unwrap_or(all));
    // The objects that hold all the settings of an animation, and the calls that they are in.
    let animations = source.capped(source.links().filter_map(|link| {
        let options = match (link.name, link.items()) {
            ("anime", [options]) | ("animate", [_, options]) => options,
            ("add", items) if timeline.is_some() => items.iter().find(|it| is_object(it))?,
            _ => return None,
        };
        is_object(options).then_some((options.at, link))
    }));
    let has_steps = animations.iter().any(|it| it.1.name == "add");
    let has_own_defaults = defaults.is_none() && source.has("defaults");
    for (owner, mut group) in source.groups() {
        let call = is_object(owner).then(|| animations.iter().find(|it| it.0 == owner.at));
        let call = call.flatten().map(|it| it.1);
        let is_step = call.is_some_and(|call| call.name == "add");
        let mut merged = Vec::new();
        match defaults {
            Some(defaults) if defaults.at == owner.at && has_steps => continue,
            Some(defaults) if is_step => {
                let is_shared = |item: &&Node| match item.pair() {
                    Some((key, _)) => is_among(key, SHARED),
                    None => is_among(item.text, SHARED) || item.text.starts_with("..."),
                };
                let shared = defaults.items().iter().take(MAX_CLAIMS).filter(is_shared);
                merged.extend(shared.chain(group.0).cloned());
                group = Settings(&merged);
            }
            _ => {}
        }
        let old = group
            .get("easing")
            .filter(|value| is_named || has_parameters(value));
        let new = group.get("ease").filter(|value| {
            let name = value.string().and_then(|text| text.split('(').next());
            name.is_some_and(|name| is_imported || split(name).is_some())
                || value.links().last().is_some_and(is_spring)
        });
        let is_old = old.is_some()
            || new.is_none()
                && (timeline.filter(|_| is_step).or(call))
                    .is_some_and(|it| is_among(it.name, "anime timeline"));
        let (key, default) = if is_old {
            ("easing", DEFAULT_EASING)
        } else {
            ("ease", "out(2)")
        };
        // Other libraries have an `animate` and a `timeline` too.
        let is_own = call.is_some_and(|call| match call.name {
            "anime" => true,
            "animate" => !is_old && (is_imported || new.is_some()),
            _ => is_imported || is_named || new.is_some(),
        });
        let value = old.or(new);
        // Its values may each have an ease of their own.
        if value.is_none()
            && (!is_own || !is_old && owner.text.contains("ease:") && !group.has(key))
        {
            continue;
        }
        let is_sure = old.is_some() && is_named
            || !is_old && (is_version_4 || new.is_some_and(|value| value.string().is_none()));
        let evidence = if is_sure {
            Evidence::Certain
        } else {
            Evidence::Likely
        };
        // An object is one motion, but the whole text may have others.
        let span = value.filter(|_| !is_object(owner)).unwrap_or(owner).span();
        found.claim(span, evidence, &|| {
            if let Some(hidden) = defaults.filter(|it| is_step && !is_object(it)) {
                return Err(variable("defaults", hidden.text));
            }
            let reading = match group.setting(key)? {
                None => easing(default, is_old)?.noting(Note::Default, key, &default),
                Some(value) if let Some(call) = value.links().last().filter(|it| is_spring(it)) => {
                    spring(call)?
                }
                Some(value) => {
                    let text = value.string().ok_or_else(|| variable(key, value.text))?;
                    easing(text, is_old)?.with(key, &text)
                }
            };
            timed(reading, group, is_old, is_own && !has_own_defaults)
        });
    }
    // A spring that is kept in a variable, or is another setting's.
    for call in source.links().filter(|link| is_spring(link)) {
        if call.name == "createSpring" {
            found.claim(call.span.clone(), Evidence::Likely, &|| spring(call));
        }
    }
}

fn is_object(node: &Node) -> bool {
    node.text.starts_with('{')
}

/// Whether it is version 4's `spring({ … })`. Other libraries give theirs other arguments.
fn is_spring(call: &Link) -> bool {
    matches!(call.name, "spring" | "createSpring")
        && match call.arguments.as_deref() {
            Some([options]) => options.text.starts_with('{'),
            arguments => arguments.is_some_and(<[_]>::is_empty),
        }
}

fn spring(call: &Link) -> Result<Reading, Error> {
    springs::anime::settings(ANIME, call.items().first().map_or(&[], Node::items))
}

/// Whether it is a string such as `easeOutElastic(1, .6)`, which only anime.js takes.
fn has_parameters(value: &Node) -> bool {
    let name = value.string().and_then(|text| text.split_once('('));
    name.is_some_and(|(name, _)| name.ends_with("Elastic") || name == "spring")
}

/// The direction and family of `inOutQuad`. The family of a plain power is empty.
fn split(name: &str) -> Option<(Direction, &str)> {
    let directions = [
        ("inOut", Direction::InOut),
        ("outIn", Direction::OutIn),
        ("in", Direction::In),
        ("out", Direction::Out),
    ];
    directions.into_iter().find_map(|(word, direction)| {
        let family = name.strip_prefix(word)?;
        let is_known = family.is_empty() || FAMILIES.split(' ').any(|known| known == family);
        is_known.then_some((direction, family))
    })
}

fn easing(text: &str, is_old: bool) -> Result<Reading, Error> {
    let root = parse(text)?;
    let [call] = root.items().first().map(Node::links).unwrap_or_default() else {
        return Err(unknown(ANIME, text));
    };
    let arguments = Settings(call.items());
    let number =
        |index, name, default| Ok::<_, Error>(arguments.number_at(index, name)?.unwrap_or(default));
    let modern = call
        .name
        .replacen("easeIn", "in", 1)
        .replacen("easeOut", "out", 1);
    let parts =
        split(&modern).filter(|(_, family)| !is_old || modern != call.name && !family.is_empty());
    let curve = match (call.name, parts) {
        ("linear", _) => Curve::default(),
        ("cubicBezier", _) => arguments.bezier()?,
        ("steps", _) => {
            let values = vec![number(0, "steps", 10.0)?, JUMP_START];
            Curve::new(&STEPS, Direction::In, values)?
        }
        ("spring", _) => {
            let clamped = |index, name, default| {
                Ok::<_, Error>(number(index, name, default)?.clamp(0.1, 100.0))
            };
            let (mass, stiffness) = (clamped(0, "mass", 1.0)?, clamped(1, "stiffness", 100.0)?);
            // Past critical damping, it moves as at critical damping.
            let damping = clamped(2, "damping", 10.0)?.min(2.0 * (stiffness * mass).sqrt());
            let values = vec![stiffness, damping, mass, clamped(3, "velocity", 0.0)?];
            "spring".parse::<Curve>()?.with_values(values)?
        }
        (_, Some((direction, "Back"))) if is_old => back(direction, 2.0)?,
        (_, Some((direction, "Back"))) => back(direction, number(0, "overshoot", 1.7)?)?,
        (_, Some((direction, "Elastic"))) => {
            let amplitude = number(0, "amplitude", 1.0)?.clamp(1.0, 10.0);
            let (default, least) = if is_old { (0.5, 0.1) } else { (0.3, 0.0) };
            let period = number(1, "period", default)?.clamp(least, 2.0);
            if is_old && amplitude > 1.0 {
                return sampled(ANIME, &|t| {
                    directed(direction, &|t| old_elastic_in(t, amplitude, period), t)
                });
            }
            let text = format!(
                "elastic-{}(amplitude={amplitude}, period={period})",
                direction.name()
            );
            text.parse()?
        }
        (_, Some((direction, ""))) => format!(
            "power-{}(exponent={})",
            direction.name(),
            number(0, "power", 1.68)?
        )
        .parse()?,
        (_, Some((direction, family))) => classic(&family.to_ascii_lowercase(), Some(direction))
            .ok_or_else(|| unknown(ANIME, text))?,
        _ => return Err(unknown(ANIME, call.name)),
    };
    Ok(Reading::new(ANIME, curve))
}

/// Version 3 shifts the wave the other way from Penner, which shows once the amplitude is over 1.
fn old_elastic_in(t: f64, amplitude: f64, period: f64) -> f64 {
    if t <= 0.0 || t >= 1.0 {
        return t;
    }
    let angle = TAU * (1.0 - t) / period + (1.0 / amplitude).asin();
    amplitude * (10.0 * (t - 1.0)).exp2() * angle.sin()
}

/// With `is_whole`, the `options` inherit nothing but the library's defaults.
fn timed(
    reading: Reading,
    options: Settings,
    is_old: bool,
    is_whole: bool,
) -> Result<Reading, Error> {
    // Version 2 tunes its elastic by this.
    if options.has("elasticity") && reading.curve().is_some_and(Curve::is_elastic) {
        return Err(not_read("elasticity"));
    }
    let is_spring = reading.curve().and_then(Curve::natural_seconds).is_some();
    let reading = match options.stated("duration") {
        Some(duration) if is_spring => reading.noting(Note::Ignored, "duration", &duration.text),
        None if is_whole && !is_spring => {
            // A value's own duration takes the place of the default.
            let own = options.0.iter().find(|it| it.text.contains("duration"));
            own.map_or(Ok(()), |it| Err(not_read(it.text)))?;
            reading.lasting_by_default("duration", DEFAULT_SECONDS)
        }
        duration => reading.lasting("duration", duration, Unit::Milliseconds),
    };
    let mut reading = reading
        .delayed("delay", options.stated("delay"), Unit::Milliseconds)
        .refusing("keyframes", options.get("keyframes"));
    let count = options.stated("loop");
    if !is_old {
        let direction = if reading.is_on("reversed", options.get("reversed")) {
            "reverse"
        } else {
            "normal"
        };
        let reading = reading.repeated("loop", count, Count::Repeats);
        return Ok(reading
            .alternating_if("alternate", options.get("alternate"), Loop::Yoyo)
            .directed(direction));
    }
    let direction = options
        .get("direction")
        .map_or("normal", |it| it.string().unwrap_or(it.text));
    reading = reading.repeated("loop", count, Count::Rounds);
    if direction == "alternate" && reading.looping.is_none() {
        reading = reading.looped("direction", &direction, 2.0);
    }
    Ok(reading.directed(direction).refusing_repeated_delay("delay"))
}
