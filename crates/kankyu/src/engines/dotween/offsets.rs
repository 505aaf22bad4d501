//! DOTween's Punch and Shake, to and from ours.

use super::ENGINE;
use crate::Direction;
use crate::curve::Curve;
use crate::engines::OffsetCall;
use crate::engines::reading::*;
use crate::error::Error;
use crate::families::offsets::{PUNCH, SHAKE};
use crate::keys::{self, Key, MAX_KEYS};
use crate::matching::Match;
use crate::number::rounded;
use crate::read::Subject;
use crate::read::tree::Link;

/// Below this decay, a shake is nearer to one that does not fade.
const FADES: f64 = 0.5;

/// A punch within this share of the strength may stand for the keys that DOTween plays.
const NEAR: f64 = 0.1;

/// The most that curve text takes.
const MOST_DECAY: f64 = 50.0;

/// DOTween has a leg for each swing, and one more to come home.
pub(super) fn call(curve: &Curve, seconds: f64) -> Option<OffsetCall> {
    let (wanted, decay) = (curve.get("swings")?, curve.get("decay")?);
    if !(1e-6..1e6).contains(&seconds) {
        return None;
    }
    let legs_at = |vibrato: u32| legs(vibrato.into(), seconds);
    let least = ((wanted + 1.0) / seconds) as u32;
    let vibrato = (least..least + 16).find(|vibrato| f64::from(legs_at(*vibrato)) > wanted)?;
    let legs = legs_at(vibrato);
    if curve.0.family.is(&SHAKE) {
        return Some(OffsetCall::Shake {
            vibrato,
            fade_out: decay >= FADES,
            swings: legs - 1,
        });
    }
    // The second swing is as large as ours.
    let second = (-decay / wanted).exp() / (1.0 - 1.0 / f64::from(legs));
    let elasticity = rounded(second.min(1.0), 2);
    let played = punch_as_keys(legs, elasticity).map(|played| Match {
        error: curve.gap(&played),
        curve: played,
    });
    curve.0.family.is(&PUNCH).then_some(OffsetCall::Punch {
        vibrato,
        elasticity,
        swings: legs - 1,
        played,
    })
}

/// Each leg is longer than the last, and is a quad-out, which a span of keys gives exactly.
fn punch_as_keys(legs: u32, elasticity: f64) -> Option<Curve> {
    let count = f64::from(legs);
    let mut keys = vec![Key::new(0.0, 0.0, 0.0, 0.0)];
    for leg in (0..legs).take(MAX_KEYS) {
        let done = f64::from(leg + 1);
        let time = done * (done + 1.0) / (count * (count + 1.0));
        let side = match leg % 2 {
            _ if leg + 1 == legs => 0.0,
            0 => 1.0,
            _ => -elasticity,
        };
        let value = side * (1.0 - f64::from(leg) / count);
        let last = keys.last_mut()?;
        last.out_slope = 2.0 * (value - last.value) / (time - last.time);
        keys.push(Key::new(time, value, 0.0, 0.0));
    }
    keys::curve(&keys).ok()
}

/// DOTween multiplies in 32 bits, and rounds down.
fn legs(vibrato: f64, seconds: f64) -> u32 {
    (vibrato as f32 * seconds as f32) as u32
}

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
    let duration = code.resolved(arguments.at(usize::from(is_punch), "duration"));
    let mut reading = ENGINE
        .plain(Curve::default())
        .lasting("duration", duration, Unit::Seconds);
    let vibrato = arguments.number_at(2, "vibrato")?.unwrap_or(10.0);
    let legs = legs(vibrato, reading.duration(code)).max(2);
    reading = reading.with("vibrato", &vibrato);
    if let Some(ease) = chain.given("SetEase") {
        reading = reading.noting(Note::Ignored, "SetEase", &ease.text);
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
