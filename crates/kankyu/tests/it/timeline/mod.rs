mod playing;
mod runs;
mod sampling;
mod text;

use fastrand::Rng;
use kankyu::timeline::{Clip, Colour, Marker, Object, Parts, Prop, Property, Timeline};
use kankyu::{Curve, Loop, Timing};

use crate::support::motion;

/// The timeline of these parts, which are parted by bars.
#[track_caller]
fn timeline(parts: &str) -> Timeline {
    looping(parts, "once")
}

#[track_caller]
fn looping(parts: &str, timing: &str) -> Timeline {
    let text = format!("timeline({parts})~{timing}");
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Each copy of each track.
fn copies(timeline: &Timeline) -> Vec<(usize, u32)> {
    let count = |track: usize| timeline.objects()[timeline.tracks()[track].object].count;
    let copies = |track| (0..count(track)).map(move |copy| (track, copy));
    (0..timeline.tracks().len()).flat_map(copies).collect()
}

const NAMES: [&str; 12] = [
    "card",
    "Card",
    "カード～１",
    "a.b",
    "a~b|c",
    "100%",
    "%41",
    "x=y)",
    "marker",
    "two\nlines",
    "play",
    "｜＝。",
];

/// A timeline of `curves` in which any field may be set.
fn any(curves: &[Curve], random: &mut Rng) -> Timeline {
    let (objects, sequences) = (random.usize(1..4), random.usize(1..4));
    let mut parts = Parts {
        sequences: (random
            .choose_multiple(NAMES, sequences)
            .into_iter()
            .map(String::from))
        .collect(),
        timing: Timing::new(
            f64::from(random.u8(..2)) / 4.0,
            Loop::ALL[random.usize(..3)],
        )
        .unwrap(),
        ..Parts::default()
    };
    for name in random.choose_multiple(NAMES, objects) {
        parts.objects.push(match random.bool() {
            true => Object::named(name),
            false => Object {
                name: name.into(),
                prop: *random.choice(Prop::ALL).unwrap(),
                count: random.u32(1..4),
                stagger: random.f64() / 5.0,
            },
        });
    }
    for _ in 0..random.usize(1..30) {
        let mut motion = motion(random.choice(curves).unwrap(), random);
        motion.effect.roll = None;
        if motion.timing.rounds().is_none() {
            motion.timing.times = Some(2);
        }
        let property = match random.choice(Property::BUILT_IN).unwrap() {
            Property::ScaleY => Property::named(random.choice(NAMES).unwrap()),
            property => property.clone(),
        };
        let mut colour = || {
            random
                .bool()
                .then(|| Colour([(); 3].map(|()| random.u8(..))))
        };
        parts.clips.push(Clip {
            from_colour: colour(),
            to_colour: colour(),
            sequence: random.usize(..sequences),
            by: random.bool().then(|| random.f64() * 40.0),
            spread: f64::from(random.i8(-1..2)) * 7.5,
            ..Clip::new(random.usize(..objects), property, motion)
        });
    }
    for _ in 0..random.usize(..4) {
        parts.markers.push(Marker {
            sequence: random.usize(..sequences),
            name: random.choice(NAMES).unwrap().into(),
            seconds: random.f64() * f64::from(random.u8(..4)),
        });
    }
    Timeline::new(parts).unwrap()
}
