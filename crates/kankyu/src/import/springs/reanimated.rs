//! React Native Reanimated. It plays a damping ratio above 1 as 1.

use super::fields::SpringFields;
use super::search::{calls, offer};
use crate::analysis::springs::physics::Spring;
use crate::analysis::springs::reanimated::TITLE;
use crate::error::{Error, variable};
use crate::import::tree::{self, Node};
use crate::import::{Evidence, Found, Note, Reading, Source, Unit};
use crate::solve::boundary;

const KEYS: &str = "stiffness damping mass velocity duration dampingRatio overshootClamping clamp \
    energyThreshold restDisplacementThreshold restSpeedThreshold reduceMotion";

/// Version 4 exports each with `SpringConfig` after its name, and with `SpringConfigWithDuration`.
const PRESETS: [(&str, &str, &str); 4] = [
    ("Gentle", "damping: 120", "duration: 550, dampingRatio: 1"),
    ("Wiggly", "damping: 90", "duration: 550, dampingRatio: 0.75"),
    (
        "Snappy",
        "damping: 110, overshootClamping: true",
        "duration: 550, dampingRatio: 0.92, overshootClamping: true",
    ),
    (
        "Reanimated3Default",
        "stiffness: 100, damping: 10, mass: 1",
        "duration: 1333, dampingRatio: 0.5",
    ),
];

/// Its search for the stiffness that fits a duration goes no higher.
const MAX_FITTED_STIFFNESS: f64 = 8000.0;

pub(super) fn read(source: &Source, found: &mut Found) {
    for link in calls(source, "withSpring") {
        if found.is_full() {
            return;
        }
        let timed = |reading: Reading| reading.wrapped(link, source);
        let rivals = config(link.items().get(1)).into_iter();
        let rivals: Vec<_> = rivals.map(|outcome| outcome.map(timed)).collect();
        offer(found, link.span.clone(), Evidence::Certain, &rivals);
    }
    let has_layouts = source.has("springify");
    for path in source
        .paths()
        .take_while(|_| has_layouts)
        .filter(|path| path.link("springify").is_some())
    {
        let mut fields = SpringFields::new(TITLE, &[]);
        // A layout animation has a method for each setting, and `springify` takes a duration.
        for link in path.links() {
            let name = if link.is("springify") {
                "duration"
            } else {
                link.name
            };
            if KEYS.split(' ').any(|key| key == name) {
                fields
                    .entries
                    .extend(link.items().first().map(|value| (name, value)));
            }
        }
        let timed = |it: Reading| it.delayed("delay", path.given("delay"), Unit::Milliseconds);
        let rivals = versions(&fields).into_iter();
        let rivals: Vec<_> = rivals.map(|outcome| outcome.map(timed)).collect();
        offer(found, path.span(), Evidence::Certain, &rivals);
        if found.is_full() {
            return;
        }
    }
}

fn config(config: Option<&Node>) -> Vec<Result<Reading, Error>> {
    let Some(config) = config.filter(|it| !["undefined", "{}"].contains(&it.text)) else {
        return loose(&[]);
    };
    let preset = config.word().and_then(|word| {
        let (name, form) = word.split_once("SpringConfig")?;
        let preset = PRESETS.iter().find(|preset| preset.0 == name)?;
        tree::parse(if form.is_empty() { preset.1 } else { preset.2 }).ok()
    });
    match (preset, config.items()) {
        (Some(preset), _) => vec![in_version(4, SpringFields::new(TITLE, preset.items()))],
        (None, []) => vec![Err(variable("config", config.text))],
        (None, items) => loose(items),
    }
}

pub(super) fn loose(items: &[Node]) -> Vec<Result<Reading, Error>> {
    versions(&SpringFields::new(TITLE, items))
}

/// A reading for each version that the settings allow. What version 3 makes of a duration
/// depends on the travel, so that is never offered.
fn versions(fields: &SpringFields) -> Vec<Result<Reading, Error>> {
    let versions: &[u8] = if fields.has("duration dampingRatio energyThreshold") {
        &[4]
    } else if fields.has("restDisplacementThreshold restSpeedThreshold") {
        &[3]
    } else {
        &[4, 3]
    };
    let read = |&version| in_version(version, fields.clone());
    let mut readings: Vec<_> = versions.iter().map(read).collect();
    if let [Ok(new), Ok(old)] = &mut readings[..]
        && new.subject == old.subject
    {
        new.dialect = TITLE;
    }
    readings
}

fn in_version(version: u8, mut fields: SpringFields) -> Result<Reading, Error> {
    fields.only(KEYS)?;
    fields.unit = Unit::Milliseconds;
    let (dialect, defaults) = match version {
        3 => ("Reanimated 3", [100.0, 10.0, 1.0]),
        _ => ("Reanimated 4", [900.0, 120.0, 4.0]),
    };
    fields.dialect = dialect;
    fields.refuse("clamp")?;
    let mut velocity = fields.velocity("velocity", None)?;
    if version == 4 && velocity < 0.0 {
        fields.remark(Note::Ignored, "velocity");
        velocity = 0.0;
    }
    let spring = if fields.has("duration dampingRatio") {
        fields.remark(Note::Ignored, "stiffness damping");
        fitted(&mut fields, velocity)?
    } else {
        fields.remark(Note::LeftOut, "energyThreshold");
        fields.physical(defaults.map(Some))?
    };
    fields.remark(
        Note::LeftOut,
        "restDisplacementThreshold restSpeedThreshold",
    );
    fields.clamping("overshootClamping")?;
    fields.without_overdamping(spring.thrown(velocity))
}

/// The stiffness at which the energy has fallen to the threshold after one and a half durations,
/// by the library's own estimate: that of a critically damped spring which decays as fast.
fn fitted(fields: &mut SpringFields, velocity: f64) -> Result<Spring, Error> {
    let seconds = 1.5 * fields.duration(0.55)?;
    let ratio = fields.positive("dampingRatio", 1.0)?;
    let threshold = fields.quiet("energyThreshold", 6e-9)?;
    let top = (MAX_FITTED_STIFFNESS / fields.quiet("mass", 4.0)?).sqrt();
    let frequency = boundary(0.0, top, &|frequency| {
        let energy = |left: f64, speed: f64| (frequency * left).powi(2) + speed * speed;
        let decay = frequency * ratio;
        let (lead, envelope) = (decay - velocity, (-decay * seconds).exp());
        let left = (1.0 + lead * seconds) * envelope;
        energy(left, lead * envelope - decay * left) > threshold * energy(1.0, velocity)
    });
    Ok(Spring::tuned(frequency, ratio))
}
