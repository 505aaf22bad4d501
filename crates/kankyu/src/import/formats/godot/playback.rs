//! How Godot plays one number of a track, from its `Animation::_interpolate`.

use std::f64::consts::TAU;

use kankyu_ease::Direction;

use super::TITLE;
use crate::curve::Curve;
use crate::curve::engines::godot::EASE;
use crate::error::{Error, ErrorKind, not_read};
use crate::import::formats::outline::{Outline, Point};
use crate::import::formats::track::{self, Values};
use crate::import::{Reading, Subject};
use crate::motion::Loop;

/// Times that are nearer than this are the same to Godot.
const EPSILON: f64 = 1e-5;

/// An eased span is followed to within this share of the range of its track's values.
const TOLERANCE: f64 = 5e-4;

#[derive(Clone, Copy)]
pub(super) struct TrackKey {
    pub time: f64,
    /// The `curve` of `ease()` for the span that follows.
    pub transition: f64,
    pub value: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Interpolation {
    /// It holds each value until the next key.
    Nearest,
    Linear,
    /// Godot 4's Catmull-Rom spline, which weighs the keys by their times.
    Cubic,
    /// Godot 3's, which takes them as evenly spaced.
    EvenCubic,
}

#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub length: f64,
    pub looping: Option<Loop>,
    /// Whether a loop goes from the last key to the first, in the time that is left.
    pub wraps: bool,
}

impl Clock {
    fn is_cyclic(self) -> bool {
        self.looping == Some(Loop::Repeat) && self.wraps
    }

    /// The times that are played of keys from `first` to `last`. A loop's round has the whole length.
    fn window(self, first: f64, last: f64) -> (f64, f64) {
        let snapped = |time: f64| {
            if time > self.length - EPSILON {
                self.length
            } else {
                time
            }
        };
        match self.looping {
            Some(_) => (0.0, self.length),
            None => (first.max(0.0), snapped(last)),
        }
    }
}

fn lerp(from: f64, to: f64, share: f64) -> f64 {
    match share {
        1.0 => to,
        _ => from + (to - from) * share,
    }
}

/// Whether they differ only as the 32-bit numbers of an imported model do.
pub(super) fn is_same(a: f64, b: f64) -> bool {
    (a - b).abs() < EPSILON * a.abs().max(1.0)
}

/// The motion of a track's number, unless that stays as it is.
pub(super) fn played(
    mut keys: Vec<TrackKey>,
    interpolation: Interpolation,
    is_angle: bool,
    clock: Clock,
) -> Result<Option<Reading>, Error> {
    // Keys past the end take no part.
    keys.retain(|key| key.time < clock.length + EPSILON);
    keys.iter_mut()
        .filter(|key| key.time > clock.length - EPSILON)
        .for_each(|key| key.time = clock.length);
    if keys.iter().all(|key| is_same(key.value, keys[0].value)) {
        return Ok(None);
    } else if let Some(at) = keys.windows(2).position(|pair| pair[1].time < pair[0].time) {
        let (number, time, previous) = (at + 2, keys[at + 1].time, keys[at].time);
        return Err(Error::new(ErrorKind::KeyOutOfOrder {
            number,
            time,
            previous,
        }));
    }
    let (first, last) = (keys[0], keys[keys.len() - 1]);
    let (start, end) = clock.window(first.time, last.time);
    let is_inset = (start, end) != (first.time, last.time);
    if clock.looping == Some(Loop::Yoyo)
        && clock.wraps
        && interpolation == Interpolation::Cubic
        && is_inset
    {
        return Err(not_read("LOOP_PINGPONG, INTERPOLATION_CUBIC"));
    }
    let padded = padded(&keys, is_angle, clock);
    let values = padded.iter().map(|key| key.value);
    let range = values.clone().fold(f64::MIN, f64::max) - values.fold(f64::MAX, f64::min);
    let (mut outline, mut eases) = (None, Vec::new());
    for (index, around) in padded.array_windows().enumerate() {
        let [mut before, from, to, mut after] = *around;
        let (entry, exit) = (from.time.max(start), to.time.min(end));
        if entry >= exit || outline.as_ref().is_some_and(Outline::is_full) {
            continue;
        } else if interpolation == Interpolation::EvenCubic || !clock.is_cyclic() {
            // At either end, a key stands in for the neighbour that it lacks.
            before = if index == 1 { from } else { before };
            after = if index + 1 == keys.len() { to } else { after };
        }
        // The first and the last of these spans lie outside the keys.
        let is_rest = (index == 0 || index == keys.len()) && !clock.is_cyclic();
        let span = Span::new(
            [before, from, to, after],
            if is_rest {
                Interpolation::Nearest
            } else {
                interpolation
            },
        )?;
        let outline = outline.get_or_insert_with(|| Outline::new([entry, span.value(entry)]));
        outline.line_to([entry, span.value(entry)]);
        // A key at the very end of a loop is never shown.
        let arrives = exit == to.time && (exit < end || clock.looping.is_none());
        match span.interpolation {
            Interpolation::Nearest if arrives && from.value != to.value => {
                outline.hold_to([exit, to.value])
            }
            Interpolation::Nearest => outline.line_to([exit, from.value]),
            Interpolation::Linear if from.transition == 1.0 => {
                outline.line_to([exit, span.value(exit)])
            }
            _ => outline.trace(&|time| span.value(time), exit, TOLERANCE * range),
        }
        let is_whole = (entry, exit) == (from.time, to.time);
        eases.push((is_whole && span.interpolation == Interpolation::Linear).then_some(span.ease));
    }
    let Some(outline) = outline.filter(|it| !track::is_flat(it.keys())) else {
        return Ok(None);
    };
    let mut reading = outline.reading(TITLE, Values::Travel)?;
    if let [Some(only)] = &eases[..] {
        (reading.subject, reading.notes) = (Subject::Curve(only.clone()), Vec::new());
    }
    Ok(Some(reading))
}

/// The way from one key to the next.
struct Span {
    /// Those two, between their neighbours.
    keys: [TrackKey; 4],
    interpolation: Interpolation,
    ease: Curve,
}

impl Span {
    fn new(keys: [TrackKey; 4], interpolation: Interpolation) -> Result<Self, Error> {
        let [_, from, to, _] = keys;
        let is_still = interpolation == Interpolation::Linear && from.value == to.value;
        let is_held = is_still || interpolation == Interpolation::Nearest || from.transition == 0.0;
        Ok(Self {
            keys,
            interpolation: if is_held {
                Interpolation::Nearest
            } else {
                interpolation
            },
            ease: match is_held || from.transition == 1.0 {
                true => Curve::default(),
                false => Curve::new(&EASE, Direction::In, vec![from.transition])?,
            },
        })
    }

    fn value(&self, time: f64) -> f64 {
        let [_, from, to, _] = self.keys;
        let share = self.ease.value((time - from.time) / (to.time - from.time));
        match self.interpolation {
            Interpolation::Nearest => from.value,
            Interpolation::Linear => lerp(from.value, to.value, share),
            Interpolation::Cubic => spline(self.keys.map(|key| [key.time, key.value]), share),
            Interpolation::EvenCubic => spline(
                [0, 1, 2, 3].map(|at| [at as f64, self.keys[at].value]),
                share,
            ),
        }
    }
}

/// The keys with two more at either end: those of the rounds beside this one, or else rests.
fn padded(keys: &[TrackKey], is_angle: bool, clock: Clock) -> Vec<TrackKey> {
    let count = keys.len() as isize;
    let key = |index: isize| {
        let (round, within) = (index.div_euclid(count), index.rem_euclid(count));
        let mut key = keys[if clock.is_cyclic() {
            within
        } else {
            index.clamp(0, count - 1)
        } as usize];
        if round != 0 {
            key.time += round as f64 * clock.length;
        }
        key
    };
    let mut padded = Vec::from_iter((-2..count + 2).map(key));
    if is_angle {
        // Each goes the shortest way, outwards from the first key.
        let outwards = (3..padded.len()).map(|at| (at, at - 1));
        for (at, inner) in outwards.chain([(1, 2), (0, 1)]) {
            let turns = (padded[at].value - padded[inner].value) / TAU;
            padded[at].value -= TAU * (turns.abs() - 0.5 - EPSILON).ceil().copysign(turns);
        }
    }
    padded
}

/// The Catmull-Rom spline at a `share` of the way between the middle two, by Barry and Goldman's
/// pyramid. Where an outer point has its neighbour's time, it stands for that whole side.
fn spline([a, b, c, d]: [Point; 4], share: f64) -> f64 {
    let time = lerp(b[0], c[0], share);
    let at = |from: f64, to: f64, or: f64| {
        if from == to {
            or
        } else {
            (time - from) / (to - from)
        }
    };
    let early = lerp(a[1], b[1], at(a[0], b[0], 0.0));
    let middle = lerp(b[1], c[1], share);
    let late = lerp(c[1], d[1], at(c[0], d[0], 1.0));
    lerp(
        lerp(early, middle, at(a[0], c[0], 0.0)),
        lerp(middle, late, at(b[0], d[0], 1.0)),
        share,
    )
}

/// Each point is a value, and then its two handles as steps in time and value. Such a track never
/// wraps, and runs on towards a key that is past the end.
pub(super) fn bezier_outline(times: &[f64], points: &[[f64; 5]], clock: Clock) -> Option<Outline> {
    times
        .get(1)
        .filter(|second| **second < clock.length + EPSILON)?;
    let (start, end) = clock.window(times[0], times[times.len() - 1]);
    let mut outline = (start < times[0]).then(|| Outline::new([start, points[0][0]]));
    for (&[early, late], [from, to]) in times.array_windows().zip(points.array_windows()) {
        if late <= start || early >= end {
            continue;
        }
        let span = [
            [early, from[0]],
            [early + from[3], from[0] + from[4]],
            [late + to[1], to[0] + to[2]],
            [late, to[0]],
        ];
        let is_cut = early < start || late > end + EPSILON;
        let [entry, leaving, arriving, exit] = if is_cut { cut(span, start, end) } else { span };
        let outline = outline.get_or_insert_with(|| Outline::new(entry));
        outline.line_to(entry);
        outline.curve_to(leaving, arriving, exit);
    }
    let mut outline = outline?;
    if outline.end()[0] < end - EPSILON {
        outline.line_to([end, outline.end()[1]]);
    }
    Some(outline)
}

/// The part of a Bézier span between two times.
fn cut(span: [Point; 4], start: f64, end: f64) -> [Point; 4] {
    let blossom = |[u, v, w]: [f64; 3]| {
        [0, 1].map(|axis| {
            let [a, b, c] = [0, 1, 2].map(|at| lerp(span[at][axis], span[at + 1][axis], u));
            lerp(lerp(a, b, v), lerp(b, c, v), w)
        })
    };
    let [u, v] = [start, end].map(|time| {
        let steps = (1..50).map(|halvings| 0.5_f64.powi(halvings));
        steps.fold(0.0, |u, step| {
            if blossom([u + step; 3])[0] <= time {
                u + step
            } else {
                u
            }
        })
    });
    [[u, u, u], [u, u, v], [u, v, v], [v, v, v]].map(blossom)
}
