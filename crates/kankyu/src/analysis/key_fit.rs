//! Any curve as few keys. From each key, the next is the farthest place that one span can reach.

use kankyu_ease::keyed;

use super::matching::nearness::Match;
use crate::curve::Curve;
use crate::curve::families::bezier::BEZIER;
use crate::curve::families::piecewise::PIECEWISE;
use crate::curve::keys::{self, MAX_KEYS, MAX_VALUE, chord, computed_slope, tidy};
use crate::keyframe::Key;
use crate::number::rounded;

const LEAST_TOLERANCE: f64 = 1e-4;

/// The least time between two keys.
const SLIVER: f64 = 1e-9;

/// How many places one span may cross. It bounds the work on a curve with thousands of breaks.
const MAX_REACH: usize = 2000;

/// A `linear()` with more stops than this is taken for samples of something smooth...
const MANY_STOPS: usize = 12;
/// ...whose slope is measured over this much time to either side...
const WINDOW: f64 = 0.03;
/// ...except where it turns round with this change of speed, as at a bounce.
const SHARP: f64 = 3.0;

/// Where a key could go.
struct Place {
    key: Key,
    /// Whether the curve gets there by a jump.
    jumps: bool,
    /// A point of the curve halfway from the place before.
    halfway: (f64, f64),
}

/// A keyed curve with few keys that stays within `tolerance` of `curve`, and the largest gap that
/// was measured between the two. The tolerance is at least 0.0001.
///
/// A Bézier becomes two weighted keys, unless a handle is vertical. Other curves get no weights.
/// The gap is above the tolerance only beside a vertical tangent, or for detail that [`MAX_KEYS`]
/// keys cannot follow, so compare it before use. This takes tens of thousands of evaluations.
pub fn fit(curve: &Curve, tolerance: f64) -> Match {
    let mut tolerance = tolerance.max(LEAST_TOLERANCE);
    let places = places(curve, tolerance);
    let measured = |fitted: Curve| {
        let miss = |place: &Place| (fitted.value(place.halfway.0) - place.halfway.1).abs();
        let wide = places.windows(2).filter(|pair| !pair[1].jumps);
        let misses = wide.map(|pair| miss(&pair[1]));
        let error = misses.fold(curve.gap(&fitted), f64::max);
        Match {
            curve: fitted,
            error,
        }
    };
    if let Some(exact) = from_bezier(curve).map(measured)
        && exact.error <= tolerance
    {
        return exact;
    }
    let own = keys::of(curve).map_or(usize::MAX, |keys| keys.len());
    loop {
        // The margin is for the error between samples.
        let keys = balanced(&places, 0.95 * tolerance);
        if own <= keys.len() {
            return measured(curve.clone());
        }
        match keys::curve(&keys) {
            Ok(fitted) => return measured(fitted),
            Err(_) if tolerance < 4.0 * MAX_VALUE => tolerance *= 2.0,
            Err(_) => return measured(curve.clone()),
        }
    }
}

fn from_bezier(curve: &Curve) -> Option<Curve> {
    let is_bezier = curve.0.family.is(&BEZIER);
    let &[x1, y1, x2, y2] = curve.0.values.first_chunk().filter(|_| is_bezier)?;
    let slope = |rise: f64, run: f64| computed_slope(if run > 0.0 { rise / run } else { 0.0 });
    let (leave, arrive) = (slope(y1, x1), slope(1.0 - y2, 1.0 - x2));
    let first = Key::new(0.0, 0.0, leave, leave).weighted(Key::UNWEIGHTED, x1);
    let last = Key::new(1.0, 1.0, arrive, arrive).weighted(1.0 - x2, Key::UNWEIGHTED);
    keys::curve(&[first, last]).ok()
}

/// Into how many even steps a curve is cut: a thousand, or more if it swings too fast for those.
fn steps(curve: &Curve) -> u32 {
    // A prime, so that the samples do not fall in step with the swings.
    const SAMPLES: u32 = 4001;
    let rises = |step| curve.velocity(f64::from(step) / f64::from(SAMPLES)) > 0.0;
    let rises: Vec<bool> = (0..=SAMPLES).map(rises).collect();
    let turns = rises.windows(2).filter(|pair| pair[0] != pair[1]).count();
    match turns.saturating_sub(curve.breaks().len()) {
        ..100 => 1000,
        100..400 => 5000,
        _ => 10_000,
    }
}

/// Those even steps, and closer times beside those where the curve is steep or begins or ends.
fn times(curve: &Curve) -> Vec<f64> {
    const NEAR: [f64; 9] = [1e-8, 1e-7, 1e-6, 1e-5, 3e-5, 1e-4, 2e-4, 3e-4, 4e-4];
    let (mut times, steps) = (Vec::new(), steps(curve));
    for step in 0..=steps {
        let t = f64::from(step) / f64::from(steps);
        let is_close = step % steps == 0 || curve.velocity(t).abs() > f64::from(steps / 10);
        let near = if is_close { &NEAR[..] } else { &[] };
        let gaps = near.iter().map(|gap| gap * (1000.0 / f64::from(steps)));
        times.extend(gaps.clone().rev().map(|gap| t - gap));
        times.push(t);
        times.extend(gaps.map(|gap| t + gap));
    }
    times.retain(|t| 0.0 < *t && *t <= 1.0);
    times
}

/// Those [`times`], each break, and both sides of each jump.
fn places(curve: &Curve, tolerance: f64) -> Vec<Place> {
    let mut breaks = curve.breaks().iter().copied().chain([1.0]).peekable();
    let mut places: Vec<Place> = Vec::new();
    let mut add = |time: f64, key: Key, jumps: bool| {
        let before = places.last().map_or(-1.0, |place| place.key.time);
        let (time, middle) = (tidy(time), (before + time) / 2.0);
        if time > before {
            let mut place = Place {
                key,
                jumps,
                halfway: (middle, curve.value(middle)),
            };
            place.key.time = time;
            places.push(place);
        }
    };
    let leaps = |at| {
        curve
            .jump_at(at)
            .is_some_and(|jump| jump.size.abs() > tolerance / 2.0)
    };
    add(0.0, key_at(curve, 0.0, 0.0), false);
    if leaps(0.0) && curve.value(0.0) == curve.start() {
        add(SLIVER, key_at(curve, SLIVER, SLIVER), true);
    }
    for t in times(curve) {
        while let Some(at) = breaks.next_if(|at| *at <= t + 2.0 * SLIVER) {
            let (before, after, jumps) = (at - 1e-12, (at + 1e-12).min(1.0), leaps(at));
            if jumps {
                add(at - SLIVER, key_at(curve, before, before), false);
            }
            let is_vertical = curve.velocity(at).is_infinite();
            let (before, after) = if is_vertical {
                (at, at)
            } else {
                (before, after)
            };
            add(at, key_at(curve, before, after), jumps);
        }
        add(t, key_at(curve, t, t), false);
    }
    places
}

/// The key that arrives as the curve does at `before`, and leaves as it does at `after`.
fn key_at(curve: &Curve, before: f64, after: f64) -> Key {
    let value = curve.value(after);
    let (mut arriving, mut leaving) = (curve.velocity(before), curve.velocity(after));
    if curve.0.family.is(&PIECEWISE) && curve.breaks().len() > MANY_STOPS {
        let (early, late) = ((after - WINDOW).max(0.0), (after + WINDOW).min(1.0));
        if arriving * leaving >= 0.0 || (arriving - leaving).abs() < SHARP {
            arriving = (curve.value(late) - curve.value(early)) / (late - early);
            leaving = arriving;
        }
    }
    let short = |number: f64| (number * 1e5).round() / 1e5 + 0.0;
    let slope = |slope: f64| match slope {
        _ if slope.is_finite() => computed_slope(rounded(short(slope), 4)),
        _ => slope,
    };
    let value = short(value).clamp(-MAX_VALUE, MAX_VALUE);
    Key::new(after, value, slope(arriving), slope(leaving))
}

/// Reaching as far as it can leaves the last span short. The least tolerance that needs no more
/// keys spreads them evenly.
fn balanced(places: &[Place], tolerance: f64) -> Vec<Key> {
    let mut keys = spans(places, tolerance);
    let (mut enough, mut too_little) = (tolerance, 0.0);
    for _ in 0..if (3..=50).contains(&keys.len()) { 5 } else { 0 } {
        let middle = (enough + too_little) / 2.0;
        match spans(places, middle) {
            closer if closer.len() <= keys.len() => (keys, enough) = (closer, middle),
            _ => too_little = middle,
        }
    }
    keys
}

/// The keys, or one more than [`MAX_KEYS`] if there would be too many.
fn spans(places: &[Place], tolerance: f64) -> Vec<Key> {
    let (mut keys, mut from) = (vec![places[0].key], 0);
    while from + 1 < places.len() && keys.len() <= MAX_KEYS {
        let count = keys.len();
        let mut start = keys[count - 1];
        start.out_slope = places[from].key.out_slope;
        let fits = |to: usize, span: &[Key; 2]| {
            let is_near = |(t, value): (f64, f64)| (keyed(span, t) - value).abs() <= tolerance;
            let holds = |at: &Place| is_near(at.halfway) && is_near((at.key.time, at.key.value));
            // Most spans fail, and most of those in the middle.
            holds(&places[(from + to).div_ceil(2)]) && places[from + 1..=to].iter().rev().all(holds)
        };
        let reach = |to: usize| {
            let held = places[to].jumps.then(|| hold(start, places[to].key));
            let mut spans = held.into_iter().chain([curved(start, places[to].key)]);
            Some((to, spans.find(|span| fits(to, span))?))
        };
        let farthest = (from + MAX_REACH).min(places.len() - 1);
        let (to, span) = (from + 1..=farthest)
            .rev()
            .find_map(reach)
            .unwrap_or_else(|| {
                let next = &places[from + 1];
                let span = if next.jumps { hold } else { straight };
                (from + 1, span(start, next.key))
            });
        keys.truncate(count - 1);
        keys.extend(span);
        from = to;
    }
    let last = keys.len() - 1;
    (keys[0].in_slope, keys[last].out_slope) = (keys[0].out_slope, keys[last].in_slope);
    keys
}

/// A key cannot be vertical, so there it is as steep as a cubic can be without turning back.
fn curved(mut a: Key, mut b: Key) -> [Key; 2] {
    if a.out_slope.is_infinite() || b.in_slope.is_infinite() {
        let steep = computed_slope(rounded(3.0 * chord(&a, &b), 4));
        for slope in [&mut a.out_slope, &mut b.in_slope] {
            *slope = if slope.is_finite() { *slope } else { steep };
        }
    }
    [a, b]
}

fn straight(mut a: Key, mut b: Key) -> [Key; 2] {
    a.out_slope = chord(&a, &b);
    b.in_slope = a.out_slope;
    [a, b]
}

fn hold(mut a: Key, mut b: Key) -> [Key; 2] {
    (a.out_slope, b.in_slope) = (f64::INFINITY, 0.0);
    [a, b]
}
