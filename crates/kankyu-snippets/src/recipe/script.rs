//! The outline of a recipe that is a timeline.

use kankyu::recipes::Recipe;
use kankyu::recipes::parts::{self, Again, Amount, Clip, Event, Script, Value};
use kankyu::timeline::Property;
use kankyu::{Curve, Loop, Timing, blueprint};

use super::{curves, sliders};
use crate::text::case::snake;
use crate::timeline::code::outline::{Channel, Kind, Marker, Opening, Outline};
use crate::timeline::code::outline::{Plan, Sequence, Step, Track};

pub(super) fn outline(recipe: &Recipe, script: &Script) -> Outline {
    // Each curve is named after the first track that has it.
    let mut functions: Vec<(String, Curve)> = Vec::new();
    let clips = script.sequences.iter().flat_map(|it| &it.clips);
    let own = clips.map(|clip| (snake(&blueprint::name(&clip.curve)), clip.curve.clone()));
    for function in curves(recipe).into_iter().chain(own) {
        if functions.iter().all(|it| it.1 != function.1) {
            functions.push(function);
        }
    }
    let mut timing = Timing::default();
    timing.looping = script.looping;
    Outline {
        about: recipe.about().into(),
        sliders: sliders(recipe),
        timing,
        opening: match script.looping {
            Loop::Once => Opening::Finished,
            _ => Opening::Playing,
        },
        sequences: script.sequences.iter().map(sequence).collect(),
        tracks: (script.values.iter().map(|it| track(it, script, &functions))).collect(),
        markers: script.events.iter().map(marker).collect(),
        curves: functions,
        loops: Vec::new(),
    }
}

fn sequence(sequence: &parts::Sequence) -> Sequence {
    let mut ends: Vec<Amount> = Vec::new();
    for end in sequence.clips.iter().map(|it| it.start + it.seconds) {
        if !ends.iter().any(|other| other.is_at_least(end)) {
            ends.retain(|other| !end.is_at_least(*other));
            ends.push(end);
        }
    }
    let about = match sequence.again {
        Again::Restarts => "Starts over. For several at once, use one of these for each.",
        Again::Ignored => "Sets off from where it is, even in mid-flight.",
        Again::IgnoredFor(_) => "Starts over without a jump, unless it has only just begun.",
    };
    Sequence {
        name: sequence.name.into(),
        method: sequence.name.into(),
        about: about.into(),
        again: Some(sequence.again),
        ends,
    }
}

fn marker(event: &Event) -> Marker {
    Marker {
        field: event.name.into(),
        method: format!("just_{}", event.name),
        about: format!("True after the update in which {}.", event.clause),
        moments: vec![(event.sequence, event.seconds)],
    }
}

fn track(value: &Value, script: &Script, functions: &[(String, Curve)]) -> Track {
    let step = |(index, clip): (usize, &Clip)| Step {
        function: String::from_iter(
            functions
                .iter()
                .filter(|it| it.1 == clip.curve)
                .map(|it| &it.0[..]),
        ),
        curve: clip.curve.clone(),
        start: clip.start,
        seconds: clip.seconds,
        cut: None,
        from: clip.from.filter(|_| index > 0),
        to: clip.to,
        spread: 0.0,
        note: String::new(),
    };
    let plan = |sequence: &parts::Sequence| {
        let own = sequence.clips.iter().filter(|it| it.value == value.name);
        let (offsets, moves): (Vec<_>, Vec<_>) = own.partition(|it| it.curve.is_offset());
        Plan {
            from: moves.first().and_then(|it| it.from),
            moves: moves.into_iter().enumerate().map(step).collect(),
            offsets: offsets.into_iter().enumerate().map(step).collect(),
        }
    };
    let plans = Vec::from_iter(script.sequences.iter().map(plan));
    Track {
        name: value.name.into(),
        about: value.about.into(),
        kind: match value.property {
            Property::Opacity => Kind::Opacity,
            _ => Kind::Number,
        },
        copies: 1,
        stagger: 0.0,
        channels: vec![Channel {
            name: value.name.into(),
            initial: (plans[0].from).unwrap_or(value.property.rest().number().into()),
            plans,
        }],
    }
}
