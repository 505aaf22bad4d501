//! Motion, which was Framer Motion.

use std::f64::consts::TAU;

use super::fields::SpringFields;
use super::search::{calls, enclosing, hull};
use crate::analysis::springs::motion::TITLE;
use crate::analysis::springs::physics::Spring;
use crate::error::Error;
use crate::import::tree::{Link, Node};
use crate::import::{Count, Evidence, Found, Note, Reading, Settings, Source, Unit};
use crate::motion::Loop;
use crate::solve::boundary;

const KEYS: &str = "type stiffness damping mass velocity duration visualDuration bounce delay \
    repeat repeatType repeatDelay restSpeed restDelta ease times from keyframes when autoplay \
    staggerChildren delayChildren staggerDirection onUpdate onComplete onPlay onRepeat onStop";

/// A `duration` is the time by which this share of the travel is left.
const SETTLED: f64 = 0.001;

const LEAST_RATIO: f64 = 0.05;

pub(super) fn read(source: &Source, found: &mut Found) {
    let animations = calls(source, "animate");
    for (node, group) in source.groups() {
        let kind = group
            .get("type")
            .and_then(|kind| kind.terms().first()?.word());
        if kind.is_some_and(|kind| kind.eq_ignore_ascii_case("spring")) && !found.is_full() {
            let ends = enclosing(&animations, node.at).map_or(&[][..], Link::items);
            let outcome = settings(SpringFields::new(TITLE, group.0), travel(ends));
            found.add(hull(group.0, KEYS), Evidence::Certain, outcome);
        }
    }
    for link in source.links() {
        let mut fields = SpringFields::new(TITLE, &[]);
        let mut ends = &[][..];
        match (link.name, link.items()) {
            _ if found.is_full() => return,
            ("spring", [options]) if Settings(options.items()).has("keyframes") => {
                fields.enter(options.items());
                fields.unit = Unit::Milliseconds;
                ends = fields.get("keyframes").map_or(ends, Node::items);
            }
            ("spring", [duration, bounce])
                if duration.literal().is_some()
                    && bounce.text.parse().is_ok_and(|it: f64| it <= 1.0) =>
            {
                fields.enter(link.items());
                fields.name_positions("visualDuration bounce");
            }
            ("useSpring" | "springValue", [_, options]) if options.text.starts_with('{') => {
                fields.enter(options.items());
                if fields.has("type config tension friction") {
                    continue;
                }
            }
            _ => continue,
        }
        found.add(
            link.span.clone(),
            Evidence::Certain,
            settings(fields, travel(ends)),
        );
    }
}

fn travel(ends: &[Node]) -> Option<f64> {
    Some(ends.get(1)?.literal()? - ends[0].literal()?)
}

/// Settings that no call is around.
pub(super) fn loose(items: &[Node]) -> Result<Reading, Error> {
    settings(SpringFields::new(TITLE, items), None)
}

fn settings(mut fields: SpringFields, travel: Option<f64>) -> Result<Reading, Error> {
    // An object among them is one value's own transition.
    fields
        .entries
        .retain(|(_, value)| !value.text.starts_with('{'));
    fields.only(KEYS)?;
    let is_timed = !fields.has("stiffness damping mass") && fields.has("duration bounce");
    let spring = if !is_timed {
        fields.remark(Note::Ignored, "duration visualDuration bounce");
        fields.physical([Some(100.0), Some(10.0), Some(1.0)])?
    } else if fields.has("visualDuration") {
        fields.remark(Note::Ignored, "duration");
        let seconds = fields.needed("visualDuration")?;
        lasting(seconds, TAU / 1.2, ratio(fields.number("bounce", 0.0)?))
    } else {
        let seconds = fields.duration(0.8)?.clamp(0.01, 10.0);
        let ratio = ratio(fields.number("bounce", 0.3)?);
        let angle = match ratio {
            ..1.0 => (ratio / (SETTLED * (1.0 - ratio * ratio).sqrt())).ln() / ratio,
            _ => reaching(1.0, 1.0 - SETTLED),
        };
        fields.remark(Note::Ignored, "velocity");
        fields.entries.retain(|(key, _)| *key != "velocity");
        lasting(seconds, angle, ratio)
    };
    let spring = spring.thrown(fields.velocity("velocity", travel)?);
    fields.remark(Note::Ignored, "ease times");
    fields.remark(Note::LeftOut, "restSpeed restDelta");
    Ok(timed(fields.clone().by_physics(spring)?, &|key| {
        fields.get(key)
    }))
}

/// Takes the delay and the loop of a transition, whose settings `get` finds.
pub(crate) fn timed<'a>(reading: Reading, get: &dyn Fn(&str) -> Option<&'a Node<'a>>) -> Reading {
    let reading = reading
        .delayed("delay", get("delay"), Unit::Seconds)
        .repeated("repeat", get("repeat"), Count::Repeats);
    match get("repeatType").filter(|kind| kind.string() != Some("loop")) {
        Some(kind) if kind.string() == Some("reverse") => reading.alternating(Loop::Yoyo),
        Some(kind) if kind.string() == Some("mirror") => reading.alternating(Loop::Mirror),
        kind => reading.refusing_in_loop("repeatType", kind),
    }
}

fn ratio(bounce: f64) -> f64 {
    match bounce {
        ..0.0 => 1.0 / (1.0 + bounce).max(LEAST_RATIO),
        _ => (1.0 - bounce).max(LEAST_RATIO),
    }
}

/// The spring whose frequency times `seconds` is `angle`. An overdamped one is made as much
/// quicker as it needs to keep up with a critically damped one by then.
fn lasting(seconds: f64, angle: f64, ratio: f64) -> Spring {
    let angle = match ratio > 1.0 {
        true => reaching(ratio, Spring::tuned(1.0, 1.0).position(angle)),
        false => angle,
    };
    Spring::tuned(angle / seconds, ratio)
}

/// When a spring of frequency 1 that does not swing has covered `share`.
fn reaching(ratio: f64, share: f64) -> f64 {
    let spring = Spring::tuned(1.0, ratio);
    boundary(0.0, 1000.0, &|seconds| spring.position(seconds) < share)
}
