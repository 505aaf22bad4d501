//! Which curve is this? Fitting named curves to any curve, or to a drawing.
//!
//! ```
//! use kankyu::matching::{own_curves, rank};
//!
//! let found = rank(&"gsap:power2.out".parse()?, &own_curves(), 3);
//! assert_eq!(found[0].curve.to_string(), "cubic-out");
//! # Ok::<(), kankyu::Error>(())
//! ```

mod descent;
mod drawing;
mod merit;
pub(super) mod nearness;
mod swings;
mod target;

pub use drawing::{Drawing, drawing};
pub use nearness::Match;
pub(crate) use target::Target;

use crate::curve::Curve;
use crate::curve::catalogue::catalogue;
use crate::curve::presets::is_preset;

/// The candidates among this crate's own curves: each family in each direction, and the presets.
pub fn own_curves() -> Vec<Curve> {
    let mut curves: Vec<Curve> = Vec::new();
    for curve in catalogue().into_iter().map(|entry| entry.curve) {
        let same_kind = |other: &Curve| {
            !is_preset(other)
                && other.is_same_family(&curve)
                && other.direction() == curve.direction()
        };
        if is_preset(&curve) || !curves.iter().any(same_kind) {
            curves.push(curve);
        }
    }
    curves
}

/// `candidate` with the parameters that bring it nearest to `curve`.
pub fn fit(curve: &Curve, candidate: &Curve) -> Match {
    Target::of(curve).fit(candidate)
}

/// Up to `count` candidates that come nearest to `curve`, best first. Their parameters are fitted,
/// except a preset's. An offset is matched only with offsets, and another curve with none.
///
/// Exact matches lead. Among the rest, the simpler name comes first when errors are close. A fit
/// is left out if it has lost its family's character, as a bounce that does not bounce has, or if
/// its many parameters do no better than a simpler curve.
pub fn rank(curve: &Curve, candidates: &[Curve], count: usize) -> Vec<Match> {
    let target = Target::of(curve);
    let (mut sound, mut degenerate) = (Vec::new(), Vec::new());
    let trials = trials(&target, curve, candidates);
    for trial in merit::best_first(curve, trials, |trial| &trial.rough) {
        if sound.len() >= count.saturating_add(SPARES) {
            break;
        }
        if merit::is_degenerate(&trial.rough.curve) {
            degenerate.push(trial);
            continue;
        }
        // Finishing moves the parameters, and may move them too far.
        let found = trial.finished(&target);
        if found.curve == trial.rough.curve || !merit::is_degenerate(&found.curve) {
            sound.push(found);
        }
    }
    for trial in degenerate {
        if merit::is_the_only_answer(&trial.rough, &sound) {
            let found = Some(trial.finished(&target));
            sound.extend(found.filter(|found| merit::is_the_only_answer(found, &sound)));
        }
    }

    let mut listed: Vec<Match> = Vec::new();
    for found in merit::best_first(curve, sound, |found| found) {
        let is_new = listed.iter().all(|other| other.curve != found.curve);
        if listed.len() < count && is_new && !merit::is_lucky(&found, &listed) {
            listed.push(found);
        }
    }
    listed
}

/// How many more fits are finished than are asked for, as finishing can change their order.
const SPARES: usize = 6;

/// A candidate, measured only at the target's samples.
struct Trial {
    rough: Match,
    is_fitted: bool,
}

impl Trial {
    fn finished(&self, target: &Target) -> Match {
        let curve = self.rough.curve.clone();
        if self.is_fitted {
            target.finish(curve)
        } else {
            target.exactly(curve)
        }
    }
}

/// Each candidate fitted, and also as it stands if fitting gains little.
fn trials(target: &Target, sought: &Curve, candidates: &[Curve]) -> Vec<Trial> {
    let mut trials = Vec::new();
    let is_alike = |candidate: &&Curve| candidate.is_offset() == sought.is_offset();
    for candidate in candidates.iter().filter(is_alike) {
        let plain = target.roughly(candidate.clone());
        // A spring has two spellings, and is found in the one that it was given in.
        let springs = candidate.natural_seconds().and(sought.natural_seconds());
        let start = springs.map_or(candidate, |_| sought);
        let is_tunable = !is_preset(candidate) && candidate.parameters().next().is_some();
        let fitted = is_tunable.then(|| target.fit_roughly(start));
        let plain = Some(plain).filter(|plain| {
            let beats = |fitted| merit::cost(plain) < merit::cost(fitted);
            fitted.as_ref().is_none_or(beats)
        });
        for (rough, is_fitted) in [(plain, false), (fitted, true)] {
            trials.extend(rough.map(|rough| Trial { rough, is_fitted }));
        }
    }
    trials
}
