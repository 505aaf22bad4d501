//! react-spring. Its speeds are in units per millisecond.

use std::f64::consts::TAU;

use super::fields::SpringFields;
use super::search::{calls, enclosing};
use crate::analysis::springs::physics::Spring;
use crate::analysis::springs::react_spring::{STEP, TITLE, USUAL_GAP, stepping_gap};
use crate::curve::Curve;
use crate::error::{Error, unknown, variable};
use crate::import::tree::{Node, is_like_any};
use crate::import::{Count, Evidence, Found, Note, Reading, Settings, Source, Unit};
use crate::motion::Loop;

/// The names that the presets are imported under.
const OWNERS: &str = "config springConfig";

/// Each with its tension and friction.
const PRESETS: [(&str, f64, f64); 6] = [
    ("default", 170.0, 26.0),
    ("gentle", 120.0, 14.0),
    ("wobbly", 180.0, 12.0),
    ("stiff", 210.0, 20.0),
    ("slow", 280.0, 60.0),
    ("molasses", 280.0, 120.0),
];

pub(super) fn read(source: &Source, found: &mut Found) {
    let hooks = calls(
        source,
        "useSpring useSprings useTrail useTransition useSpringValue start",
    );
    let mut configured = Vec::new();
    for (node, props) in source.groups() {
        if found.is_full() {
            return;
        }
        let hook = || enclosing(&hooks, node.at).map(|hook| hook.span.clone());
        if props.0.iter().any(|item| spread_preset(item).is_some()) {
            found.add(node.span(), Evidence::Likely, settings(props.0));
        }
        let Some(config) = props.get("config") else {
            continue;
        };
        let is_own = SpringFields::new(TITLE, config.items()).has("tension friction frequency");
        let mut parts = config.items().iter().chain([config]);
        let is_own = is_own || parts.any(|part| spread_preset(part).is_some());
        if is_own || preset_name(config).is_some() || hook().is_some() {
            configured.extend(hook());
            let outcome = self::config(config).map(|reading| timed(reading, props));
            found.add(config.span(), Evidence::Certain, outcome);
        }
    }
    for path in source.paths().filter(|path| preset_name(path).is_some()) {
        let is_spread = source.root.text[..path.at].ends_with("..");
        if !is_spread
            && !found.is_full()
            && PRESETS.iter().any(|it| Some(it.0) == preset_name(path))
        {
            found.add(path.span(), Evidence::Likely, config(path));
        }
    }
    // Motion's `useSpring` takes a value first, and this one an object.
    for hook in hooks.iter().filter(|hook| !configured.contains(&hook.span)) {
        let props = hook.items().first().and_then(|first| first.terms().last());
        let props = props.map_or(&[][..], Node::items);
        if hook.name == "useSpring" && !props.is_empty() && !found.is_full() {
            let spread = props
                .iter()
                .find(|it| it.text.starts_with("...") || it.text == "config");
            let outcome = match spread {
                Some(spread) => Err(variable("config", spread.text)),
                None => settings(&[]),
            };
            let outcome = outcome.map(|reading| timed(reading, Settings(props)));
            found.add(hook.span.clone(), Evidence::Likely, outcome);
        }
    }
}

fn timed(reading: Reading, props: Settings) -> Reading {
    let looping = props.get("loop");
    let reverse = looping.and_then(|it| Settings(it.items()).get("reverse"));
    let reading = reading.delayed("delay", props.get("delay"), Unit::Milliseconds);
    reading
        .repeated("loop", reverse.or(looping), Count::Repeats)
        .alternating_if("reverse", reverse, Loop::Mirror)
        .refusing_repeated_delay("delay")
}

fn preset_name<'a>(node: &Node<'a>) -> Option<&'a str> {
    match node.links() {
        [owner, _] if is_like_any(owner.name, OWNERS) => node.word(),
        _ => None,
    }
}

/// The tension and friction of `...config.gentle`.
fn spread_preset(item: &Node) -> Option<(f64, f64)> {
    let (owner, name) = item.text.strip_prefix("...")?.split_once('.')?;
    let preset = PRESETS.iter().find(|preset| preset.0 == name)?;
    is_like_any(owner, OWNERS).then_some((preset.1, preset.2))
}

fn config(config: &Node) -> Result<Reading, Error> {
    let Some(name) = preset_name(config) else {
        return match config.items() {
            [] if config.text != "{}" => Err(variable("config", config.text)),
            items => settings(items),
        };
    };
    let preset = PRESETS.iter().find(|preset| preset.0 == name);
    let &(_, stiffness, damping) = preset.ok_or_else(|| unknown(TITLE, name))?;
    let spring = Spring {
        stiffness,
        damping,
        mass: 1.0,
        velocity: 0.0,
    };
    Ok(Reading::new(TITLE, spring.by_physics()?).with("config", &name))
}

pub(super) fn settings(items: &[Node]) -> Result<Reading, Error> {
    let mut fields = SpringFields::new(TITLE, &[]);
    let (mut tension, mut friction) = (PRESETS[0].1, PRESETS[0].2);
    let spread = items.iter().rposition(|item| spread_preset(item).is_some());
    for (index, item) in items.iter().enumerate() {
        let entry = item.pair().unwrap_or(("", item));
        match spread_preset(item) {
            Some(preset) => (tension, friction) = preset,
            // A preset replaces what stands before it.
            None if Some(index) < spread && is_like_any(entry.0, "tension friction") => {}
            None => fields.entries.push(entry),
        }
    }
    fields.only(
        "tension friction mass frequency damping velocity clamp precision restVelocity round \
         duration easing bounce decay progress",
    )?;
    fields.refuse("decay progress")?;
    if fields.has("duration") {
        fields.remark(
            Note::Ignored,
            "tension friction mass frequency damping velocity",
        );
        return tween(fields);
    }
    fields.refuse("bounce round")?;
    let spring = if fields.has("frequency") {
        fields.remark(Note::Ignored, "tension friction mass");
        // Its frequency is a period, and its damping a ratio.
        let period = fields.needed("frequency")?.max(0.01);
        Spring::tuned(TAU / period, fields.positive("damping", 1.0)?)
    } else {
        fields.remark(Note::Ignored, "damping");
        Spring {
            stiffness: fields.positive("tension", tension)?,
            damping: fields.number("friction", friction)?,
            mass: fields.quiet("mass", 1.0)?,
            velocity: 0.0,
        }
    };
    let spring = spring.thrown(fields.velocity("velocity", None)? / STEP);
    fields.remark(Note::Ignored, "easing");
    fields.remark(Note::LeftOut, "precision restVelocity");
    fields.clamping("clamp")?;
    let mut reading = fields.by_physics(spring)?;
    let gap = stepping_gap(spring);
    reading
        .notes
        .extend((gap > USUAL_GAP).then_some(Note::Approximate(gap)));
    Ok(reading)
}

/// With a duration it is no spring, whatever else is set.
fn tween(fields: SpringFields) -> Result<Reading, Error> {
    let curve = match fields.get("easing") {
        None => Curve::default(),
        Some(easing) => {
            let name = easing.word().filter(|_| easing.link("easings").is_some());
            name.ok_or_else(|| variable("easing", easing.text))?
                .parse()?
        }
    };
    let duration = fields.get("duration");
    Ok(fields
        .reading(curve)
        .lasting("duration", duration, Unit::Milliseconds))
}
