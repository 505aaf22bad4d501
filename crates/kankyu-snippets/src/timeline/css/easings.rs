//! Tweens as CSS easings.

use kankyu::{Curve, Loop};

use crate::exports::{corners, css_easing, linear};
use crate::tweens::{Shape, Tween};
use crate::unsupported::Unsupported;

/// How far an easing may be from its curve, as a share of the travel.
pub(crate) const TOLERANCE: f64 = 0.002;

/// Progress, and the share there.
type Corner = (f64, f64);

/// Fits each curve only once.
pub(super) struct Easings(pub Vec<(Curve, String)>);

impl Easings {
    pub fn of(&mut self, shape: &Shape) -> Result<String, Unsupported> {
        if !shape.is_plain() {
            return Ok(linear(&outline(shape)?));
        }
        if let Some((_, easing)) = self.0.iter().find(|it| it.0 == shape.curve) {
            return Ok(easing.clone());
        }
        let easing = css_easing(&shape.curve, TOLERANCE)?;
        self.0.push((shape.curve.clone(), easing.clone()));
        Ok(easing)
    }
}

/// The corners of all the rounds of a shape.
fn outline(shape: &Shape) -> Result<Vec<Corner>, Unsupported> {
    let there = corners(&shape.curve, TOLERANCE)?;
    let ends = shape.curve.start() + shape.curve.end();
    let back: Vec<Corner> = match shape.timing.looping {
        Loop::Yoyo => there.iter().rev().map(|it| (1.0 - it.0, it.1)).collect(),
        Loop::Mirror => there.iter().map(|it| (it.0, ends - it.1)).collect(),
        _ => there.clone(),
    };
    let rounds = [there, back].into_iter().cycle().zip(0..);
    let all = rounds.flat_map(|(corners, round)| {
        let place = move |(t, share)| ((f64::from(round) + t) / shape.rounds, share);
        corners.into_iter().map(place)
    });
    let mut outline = Vec::from_iter(all.take_while(|corner| corner.0 < 1.0));
    outline.extend([(1.0, shape.share(1.0 - 1e-9)), (1.0, shape.last)]);
    Ok(outline)
}

/// One easing for all of a slot's tweens in a round of `seconds`, and the values that its 0 and 1
/// stand for.
pub(super) fn of_round(tweens: &[Tween], seconds: f64) -> Result<(String, [f64; 2]), Unsupported> {
    let ends = tweens.iter().flat_map(|it| [it.from.plus, it.to.plus]);
    let low = ends.clone().fold(f64::INFINITY, f64::min);
    let high = Some(ends.fold(low, f64::max)).filter(|high| *high > low);
    let high = high.unwrap_or(low + 1.0);
    let share = |value: f64| (value - low) / (high - low);
    let mut all = vec![(0.0, share(tweens[0].from.plus))];
    for tween in tweens {
        let (from, to) = (tween.from.plus, tween.to.plus);
        let progress = |t: f64| (tween.start.seconds + t * tween.seconds) / seconds;
        all.push((progress(0.0), all[all.len() - 1].1));
        let own = outline(&tween.shape)?.into_iter();
        all.extend(own.map(|(t, eased)| (progress(t), share(from + (to - from) * eased))));
    }
    all.push((1.0, all[all.len() - 1].1));
    Ok((linear(&all), [low, high]))
}
