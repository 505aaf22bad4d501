//! An engine's own call for a punch or a shake.

use super::matching::nearness::Match;
use crate::curve::Curve;
use crate::curve::engine::Engine;
use crate::curve::engines::dotween;
use crate::curve::families::offsets::{PUNCH, SHAKE};
use crate::curve::keys::{self, MAX_KEYS};
use crate::keyframe::Key;
use crate::number::rounded;

/// Below this decay, a shake is nearer to one that does not fade.
const FADES: f64 = 0.5;

/// The arguments that bring an engine's own offset nearest to ours. It never has the same shape.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum OffsetCall {
    /// DOTween's `DOPunchPosition` and its like. Its swings shrink evenly and get slower, and each
    /// sets off at full speed.
    #[non_exhaustive]
    Punch {
        /// Its legs a second.
        vibrato: u32,
        /// How far it swings to the other side, from 0 to 1.
        elasticity: f64,
        /// How often it then swings out.
        swings: u32,
        /// What it plays, as keys, and the gap from ours; `None` if that takes too many keys.
        played: Option<Match>,
    },
    /// DOTween's `DOShakePosition` and its like. It goes in straight lines, and is another shake
    /// each time.
    #[non_exhaustive]
    Shake {
        /// Its legs a second.
        vibrato: u32,
        /// Whether its swings shrink.
        fade_out: bool,
        /// How often it then swings out.
        swings: u32,
    },
}

impl Engine {
    /// Its own call for a `punch` or a `shake` that lasts `seconds`, if it has one.
    pub fn offset_call(&self, curve: &Curve, seconds: f64) -> Option<OffsetCall> {
        (*self == dotween::ENGINE).then(|| in_dotween(curve, seconds))?
    }
}

/// DOTween has a leg for each swing, and one more to come home.
fn in_dotween(curve: &Curve, seconds: f64) -> Option<OffsetCall> {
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
pub(crate) fn punch_as_keys(legs: u32, elasticity: f64) -> Option<Curve> {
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
pub(crate) fn legs(vibrato: f64, seconds: f64) -> u32 {
    (vibrato as f32 * seconds as f32) as u32
}
