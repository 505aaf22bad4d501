//! DOTween's Punch and Shake, as ours.

use super::calls::*;
use crate::analysis::offset_call::{legs, punch_as_keys};
use crate::curve::Curve;
use crate::curve::engines::dotween::ENGINE;
use crate::curve::families::offsets::{PUNCH, SHAKE};
use crate::error::Error;
use crate::import::Subject;
use crate::import::tree::Link;
use crate::number::rounded;
use kankyu_ease::Direction;

/// A punch within this share of the strength may stand for the keys that DOTween plays.
const NEAR: f64 = 0.1;

/// The most that curve text takes.
const MOST_DECAY: f64 = 50.0;

/// The nearest punch or shake to the call `start`, and for a punch the keys that DOTween plays.
pub(super) fn read(start: &Link, chain: &Chain, code: &Code) -> Vec<Outcome> {
    readings(start, chain, code).map_or_else(
        |error| vec![Err(error)],
        |all| all.into_iter().map(Ok).collect(),
    )
}

fn readings(start: &Link, chain: &Chain, code: &Code) -> Result<Vec<Reading>, Error> {
    // `DOTween.Punch` and `DOTween.Shake` begin with a getter and a setter.
    let skipped = if start.name.starts_with("DO") {
        0
    } else {
        2 + usize::from(is_lambda_body(start.items(), 2))
    };
    let arguments = Settings(start.items().get(skipped..).unwrap_or_default());
    let is_punch = start.name.contains("Punch");
    let duration = arguments.at(usize::from(is_punch), "duration");
    let mut reading = ENGINE
        .plain(Curve::default())
        .lasting("duration", duration, Unit::Seconds);
    let vibrato = arguments.number_at(2, "vibrato")?.unwrap_or(10.0);
    let legs = legs(vibrato, reading.duration(code)).max(2);
    reading = reading.with("vibrato", &vibrato);
    if let Some(ease) = chain.given("SetEase") {
        reading = reading.noting(Note::Ignored, "SetEase", &ease.text);
    }
    // It is in the scene's own units, which the stage cannot know.
    let amount = match is_punch {
        true => arguments.at(0, "punch"),
        false => arguments.at(1, "strength"),
    };
    if let Some(amount) = amount {
        reading = reading.noting(Note::LeftOut, "strength", &amount.text);
    }
    let swings = f64::from(legs - 1);
    let of = |curve: Curve, reading: &Reading| Reading {
        subject: Subject::Curve(curve),
        ..reading.clone()
    };
    if !is_punch {
        // Only a position can snap, and a camera's cannot.
        let receiver = &chain.path.text[..start.span.start - chain.path.at].to_ascii_lowercase();
        let is_camera = receiver.contains("cam") && !receiver.contains("transform");
        let snaps = !is_camera && !start.name.contains("Rotation") && !start.name.contains("Scale");
        let fades = flag("fadeOut", arguments.at(4 + usize::from(snaps), "fadeOut"))?;
        let mut shake = Curve::untuned(&SHAKE, Direction::In).with("swings", swings)?;
        if fades == Some(false) {
            (shake, reading) = (shake.with("decay", 0.0)?, reading.with("fadeOut", &false));
        }
        let randomness = arguments
            .at(3, "randomness")
            .map_or("90", |value| value.text);
        return Ok(vec![of(shake, &reading).noting(
            Note::LeftOut,
            "randomness",
            &randomness,
        )]);
    }
    let elasticity = arguments
        .number_at(3, "elasticity")?
        .unwrap_or(1.0)
        .clamp(0.0, 1.0);
    reading = reading.with("elasticity", &elasticity);
    // The second swing is as large as DOTween's.
    let decay = -swings * (elasticity * swings / f64::from(legs)).ln();
    let punch = Curve::untuned(&PUNCH, Direction::In).with("swings", swings)?;
    let punch = punch.with("decay", rounded(decay.min(MOST_DECAY), 2))?;
    let Some(played) = punch_as_keys(legs, elasticity) else {
        return Ok(vec![of(punch, &reading)]);
    };
    let gap = punch.gap(&played);
    let (exact, mut nearest) = (of(played, &reading), of(punch, &reading));
    nearest.notes.push(Note::Approximate(gap));
    Ok(match gap > NEAR {
        true => vec![exact, nearest],
        false => vec![nearest, exact],
    })
}
