//! A graph drawn as lines and Bézier spans, turned into keys.

use super::track::{self, Values};
use crate::curve::Curve;
use crate::curve::families::bezier::BEZIER;
use crate::curve::keys::MAX_KEYS;
use crate::error::{Error, ErrorKind};
use crate::import::{Note, Reading, Subject};
use crate::keyframe::Key;
use crate::number::rounded;
use kankyu_ease::Direction;

/// A time and a value.
pub(super) type Point = [f64; 2];

/// A key's handle cannot be vertical, so it gets this share of its span's time.
const LEAST_WEIGHT: f64 = 1e-5;

/// How often a span is halved to bring its handles within its own time.
const MAX_HALVINGS: u32 = 5;

/// How many halvings of a traced span may be open at once.
const MAX_TRACE_DEPTH: usize = 14;

/// A span may run back by this share of its time, as hand-drawn ones do, and is then upright.
const SLACK: f64 = 1e-3;

pub(super) struct Outline {
    keys: Vec<Key>,
    /// The handles of the last span, if that is a Bézier.
    handles: Option<[Point; 2]>,
    spans: usize,
    has_curves: bool,
    /// The largest change of value in a piece whose handles had to be moved.
    bent: f64,
}

/// Of the points at one time, only the first and the last are corners.
fn keep_corners(points: &mut Vec<Point>) {
    let mut last = 0;
    for index in 1..points.len() {
        let (point, [time, value]) = (points[index], points[last]);
        let is_upright = last > 0 && points[last - 1][0] == time;
        last += usize::from(point[0] != time || point[1] != value && !is_upright);
        points[last] = point;
    }
    points.truncate(last + 1);
}

impl Outline {
    pub fn new([time, value]: Point) -> Self {
        Self {
            keys: vec![Key::new(time, value, 0.0, 0.0)],
            handles: None,
            spans: 0,
            has_curves: false,
            bent: 0.0,
        }
    }

    /// Straight lines through one or more points. Too many are thinned before keys are made.
    pub fn through(mut points: Vec<Point>) -> Self {
        if points.len() > MAX_KEYS && points.is_sorted_by(|a, b| a[0] <= b[0]) {
            keep_corners(&mut points);
            if points.len() > MAX_KEYS {
                return Self::thinned(&points);
            }
        }
        let mut outline = Self::new(points[0]);
        points.into_iter().for_each(|point| outline.line_to(point));
        outline
    }

    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    pub fn end(&self) -> Point {
        let last = self.keys[self.keys.len() - 1];
        [last.time, last.value]
    }

    pub fn line_to(&mut self, to: Point) {
        let from = self.end();
        let slope = (to[1] - from[1]) / (to[0] - from[0]);
        self.push(to, [(slope, Key::UNWEIGHTED); 2]);
    }

    /// Keeps the value until `to`.
    pub fn hold_to(&mut self, to: Point) {
        self.push(
            to,
            [(f64::INFINITY, Key::UNWEIGHTED), (0.0, Key::UNWEIGHTED)],
        );
    }

    pub fn curve_to(&mut self, leaving: Point, arriving: Point, to: Point) {
        let (from, spans) = (self.end(), self.spans);
        self.piece([from, leaving, arriving, to], SLACK * (to[0] - from[0]), 0);
        (self.spans, self.has_curves) = (spans + 1, true);
        self.handles = Some([leaving, arriving]);
    }

    /// Follows a smooth function of time up to `end`, to within `tolerance`. A cubic is one span.
    pub fn trace(&mut self, value: &dyn Fn(f64) -> f64, end: f64, tolerance: f64) {
        let mut ends = vec![end];
        while let Some(&end) = ends.last().filter(|_| !self.is_full()) {
            let [start, a] = self.end();
            let time = |share: f64| start + share * (end - start);
            let [p, q, d] = [time(1.0 / 3.0), time(2.0 / 3.0), end].map(value);
            // The handles of the cubic through those four values.
            let b = (18.0 * p - 9.0 * q - 5.0 * a + 2.0 * d) / 6.0;
            let c = (18.0 * q - 9.0 * p - 5.0 * d + 2.0 * a) / 6.0;
            let miss = |u: f64| {
                let v = 1.0 - u;
                let drawn = v * v * (v * a + 3.0 * u * b) + u * u * (3.0 * v * c + u * d);
                (drawn - value(time(u))).abs()
            };
            let gap = [0.01, 0.06, 0.15, 0.5, 0.85, 0.94, 0.99]
                .map(miss)
                .into_iter()
                .fold(0.0, f64::max);
            if gap > 0.8 * tolerance && ends.len() < MAX_TRACE_DEPTH && end - start > LEAST_WEIGHT {
                ends.push(time(0.5));
                continue;
            }
            self.curve_to([time(1.0 / 3.0), b], [time(2.0 / 3.0), c], [end, d]);
            if gap > tolerance * 1e-4 {
                self.bent = self.bent.max(tolerance).max(gap);
            }
            ends.pop();
        }
    }

    /// Whether it has more spans than a curve can have, and cannot be thinned.
    pub fn is_full(&self) -> bool {
        self.has_curves && self.keys.len() > MAX_KEYS
    }

    fn piece(&mut self, points: [Point; 4], slack: f64, halvings: u32) {
        let [a, b, c, d] = points;
        let length = d[0] - a[0];
        let weights = [(b[0] - a[0]) / length, (d[0] - c[0]) / length];
        let fits = weights
            .iter()
            .all(|weight| (-1e-9..=1.0 + 1e-9).contains(weight));
        if self.keys.len() > MAX_KEYS {
            return;
        }
        if !fits && halvings < MAX_HALVINGS && slack > 0.0 {
            let mid = |p: Point, q: Point| [(p[0] + q[0]) / 2.0, (p[1] + q[1]) / 2.0];
            let (ab, bc, cd) = (mid(a, b), mid(b, c), mid(c, d));
            let (abc, bcd) = (mid(ab, bc), mid(bc, cd));
            let middle = mid(abc, bcd);
            self.piece([a, ab, abc, middle], slack, halvings + 1);
            return self.piece([middle, bcd, cd, d], slack, halvings + 1);
        }
        let now = self.end()[0];
        if !fits && length != 0.0 || a[0] < now {
            self.bent = self.bent.max((d[1] - a[1]).abs());
        }
        if d[0] <= now {
            // Within the slack it is left out, and the next piece starts from here.
            if slack <= 0.0 || now - d[0] > slack {
                self.line_to(d);
            }
            return;
        }
        let side = |rise: f64, weight: f64| {
            let weight = weight.clamp(if rise == 0.0 { 0.0 } else { LEAST_WEIGHT }, 1.0);
            (
                if rise == 0.0 {
                    0.0
                } else {
                    rise / (weight * length)
                },
                weight,
            )
        };
        self.push(
            d,
            [side(b[1] - a[1], weights[0]), side(d[1] - c[1], weights[1])],
        );
    }

    /// Each side is a slope and a weight.
    fn push(&mut self, to: Point, [leaving, arriving]: [(f64, f64); 2]) {
        let (last, is_jump) = (self.keys.len() - 1, to[0] == self.end()[0]);
        if to == self.end() {
            return;
        }
        // Upright pieces in a row are one jump.
        if is_jump && last > 0 && self.keys[last - 1].time == to[0] {
            self.keys[last].value = to[1];
            return;
        }
        (self.keys[last].out_slope, self.keys[last].out_weight) = leaving;
        let slope = if is_jump { 0.0 } else { arriving.0 };
        self.keys
            .push(Key::new(to[0], to[1], slope, slope).weighted(arriving.1, Key::UNWEIGHTED));
        (self.spans, self.handles) = (self.spans + 1, None);
        if last == 0 && leaving.0.is_finite() {
            self.keys[0].in_slope = leaving.0;
        }
    }

    /// One Bézier span from 0 to 1 is a `cubic-bezier()`, and anything else a keyed curve.
    pub fn reading(mut self, dialect: &'static str, values: Values) -> Result<Reading, Error> {
        if self.keys.len() > MAX_KEYS {
            if self.has_curves {
                return Err(Error::new(ErrorKind::TooManyKeys { max: MAX_KEYS }));
            } else if self.keys.is_sorted_by(|a, b| a.time <= b.time) {
                self = Self::through(self.keys.iter().map(|key| [key.time, key.value]).collect());
            }
        }
        let mut reading = track::reading(dialect, &self.keys, values)?;
        let Some(scale) = reading.scale else {
            return Ok(reading);
        };
        let share =
            |number: f64, (zero, one): (f64, f64)| rounded((number - zero) / (one - zero), 7);
        let ends = [self.keys[0].value, self.end()[1]].map(|value| share(value, scale.value));
        if let Some(handles) = self
            .handles
            .filter(|_| self.spans == 1 && ends == [0.0, 1.0])
        {
            let scaled = handles.map(|[x, y]| [share(x, scale.time), share(y, scale.value)]);
            if let Ok(bezier) = Curve::new(&BEZIER, Direction::In, scaled.concat()) {
                reading.subject = Subject::Curve(bezier);
            }
        }
        let gap = self.bent / (scale.value.1 - scale.value.0).abs();
        reading
            .notes
            .extend((gap > 1e-9).then_some(Note::Approximate(gap)));
        Ok(reading)
    }

    /// As many of some straight lines' corners as a curve can have, evenly picked. The gap is
    /// measured at them all.
    fn thinned(corners: &[Point]) -> Self {
        let (mut thin, mut from) = (Self::new(corners[0]), 0);
        for step in 1..MAX_KEYS as u64 {
            let to = (step * (corners.len() as u64 - 1) / (MAX_KEYS as u64 - 1)) as usize;
            let (a, b) = (corners[from], corners[to]);
            for [time, value] in &corners[from..to] {
                let drawn = a[1] + (b[1] - a[1]) * (time - a[0]) / (b[0] - a[0]);
                thin.bent = thin.bent.max((value - drawn).abs());
            }
            thin.line_to(b);
            from = to;
        }
        thin
    }
}
