//! Graphs with numbered axes.

use kankyu::Curve;

use super::ink::Ink;
use super::runner::Runner;
use super::svg::{self, FINE};
use crate::figures::{short, times};

/// Points of progress and height.
pub type Points = Vec<(f64, f64)>;

#[derive(Clone, PartialEq)]
pub struct Line {
    pub ink: Ink,
    /// `curve`, `dashed`, `dotted` or `thin`.
    pub style: &'static str,
    pub points: Points,
}

#[derive(Clone, Default, PartialEq)]
pub struct Plot {
    /// What progress 1 is on the time axis, and the unit of that.
    pub end: (f64, &'static str),
    /// The heights at the bottom and the top.
    pub range: (f64, f64),
    /// What heights 0 and 1 are on the left axis, if not themselves.
    pub values: Option<(f64, f64)>,
    /// If there is a speed axis on the right, the speed at height 1.
    pub speed_scale: Option<f64>,
    /// Whether its axes are numbered only at their ends, as suits a small graph.
    pub is_brief: bool,
    pub lines: Vec<Line>,
}

/// The least of 1, 2, 2.5 and 5 times a power of ten that is not below `size`.
pub fn round_step(size: f64) -> f64 {
    let power = 10_f64.powf(size.max(1e-9).log10().floor());
    let steps = [1.0, 2.0, 2.5, 5.0].map(|step| step * power);
    steps
        .into_iter()
        .find(|step| *step >= size * 0.999)
        .unwrap_or(10.0 * power)
}

/// A curve's outline, without the detail that no screen could show.
pub fn outline(curve: &Curve, steps: u32) -> Points {
    const MAX_POINTS: usize = 3000;
    let points = curve.outline(steps);
    if points.len() <= MAX_POINTS {
        return points;
    }
    let extremes = |run: &[(f64, f64)]| {
        let by_height = |a: &&(f64, f64), b: &&(f64, f64)| a.1.total_cmp(&b.1);
        let mut ends = Points::from_iter(
            [run.iter().min_by(by_height), run.iter().max_by(by_height)]
                .into_iter()
                .flatten()
                .copied(),
        );
        ends.sort_by(|a, b| a.0.total_cmp(&b.0));
        ends
    };
    let runs = points.chunks(points.len().div_ceil(MAX_POINTS / 4));
    points
        .first()
        .copied()
        .into_iter()
        .chain(runs.flat_map(extremes))
        .chain(points.last().copied())
        .collect()
}

/// The range that holds `range` and all the points.
pub fn widened(range: (f64, f64), points: &[(f64, f64)]) -> (f64, f64) {
    points.iter().fold(range, |(low, high), point| {
        (low.min(point.1), high.max(point.1))
    })
}

/// A curve's speed at the times of its `outline`, and the range worth showing, which cuts off the
/// spike of a vertical tangent.
pub fn speeds(curve: &Curve, outline: &[(f64, f64)]) -> (Points, (f64, f64)) {
    let at = |t: f64| (t, curve.velocity(t));
    let points: Points = outline.iter().map(|point| at(point.0)).collect();
    let mut range = widened((0.0, 1.0), &points);
    if !(range.1 - range.0).is_finite() {
        let clear: Points = (0..16)
            .map(|step| at((f64::from(step) + 0.5) / 16.0))
            .collect();
        let (low, high) = widened((0.0, 1.0), &clear);
        range = (1.3 * low, 1.3 * high);
    }
    (points, range)
}

impl Line {
    pub fn new(ink: Ink, style: &'static str, points: Points) -> Self {
        Self { ink, style, points }
    }

    /// What an export gives in place of the true motion.
    pub fn stand_in(points: &[(f64, f64)]) -> Self {
        Self::new(Ink::TEXT, "dotted", points.to_vec())
    }

    pub fn linear() -> Self {
        Self::new(Ink::DIM, "thin", vec![(0.0, 0.0), (1.0, 1.0)])
    }
}

impl Plot {
    /// One curve's value and speed, over a linear reference.
    pub fn of(curve: &Curve, end: (f64, &'static str)) -> Self {
        let values = outline(curve, 160);
        let (speeds, (slowest, fastest)) = speeds(curve, &values);
        let range = widened((0.0, 1.0), &values);
        let scale = round_step((fastest / range.1).max(-slowest / (0.5 - range.0)) / 1.1);
        let speeds = speeds
            .into_iter()
            .map(|(t, speed)| (t, speed / scale))
            .collect();
        Self {
            end,
            range: (range.0.min(slowest / scale), range.1.max(fastest / scale)),
            speed_scale: Some(scale),
            lines: vec![
                Line::new(
                    Ink::DIM,
                    "thin",
                    vec![(0.0, curve.start()), (1.0, curve.end())],
                ),
                Line::new(Ink::SPEED, "dashed", speeds),
                Line::new(Ink::of(curve), "curve", values),
            ],
            ..Self::default()
        }
    }

    /// One curve's value alone.
    pub fn value(curve: &Curve, end: (f64, &'static str)) -> Self {
        let values = outline(curve, 160);
        Self {
            range: widened((0.0, 1.0), &values),
            is_brief: true,
            ..Self::overlay(end, Line::new(Ink::of(curve), "curve", values))
        }
    }

    /// One curve's speed alone.
    pub fn speed(curve: &Curve, end: (f64, &'static str)) -> Self {
        let (points, range) = speeds(curve, &outline(curve, 160));
        Self {
            range,
            ..Self::overlay(end, Line::new(Ink::SPEED, "curve", points))
        }
    }

    fn overlay(end: (f64, &'static str), reference: Line) -> Self {
        Self {
            end,
            range: (0.0, 1.0),
            lines: vec![reference],
            ..Self::default()
        }
    }

    /// Several curves' values, each in the colour of its lane.
    pub fn values(runners: &[Runner], end: (f64, &'static str)) -> Self {
        let mut plot = Self::overlay(end, Line::linear());
        for (index, runner) in runners.iter().enumerate() {
            let points = runner.trace(&outline(&runner.motion.curve, 160), Runner::value);
            plot.range = widened(plot.range, &points);
            plot.lines.push(Line::new(Ink::nth(index), "curve", points));
        }
        plot
    }

    /// A curve, and dotted over it one that comes near.
    pub fn likeness(curve: &Curve, near: &Curve) -> Self {
        Self::beside(curve, &outline(near, 160))
    }

    /// The same for any other motion's points.
    pub fn beside(curve: &Curve, points: &[(f64, f64)]) -> Self {
        let mut plot = Self::overlay((1.0, ""), Line::linear());
        let own = outline(curve, 160);
        plot.range = widened(plot.range, &own);
        plot.lines.push(Line::new(Ink::of(curve), "curve", own));
        plot.lines.push(Line::stand_in(points));
        plot.range = widened(plot.range, points);
        plot
    }

    /// Several curves' speeds, as multiples of linear motion over the whole race.
    pub fn speeds(runners: &[Runner], end: (f64, &'static str)) -> Self {
        let mut plot = Self::overlay(
            end,
            Line::new(Ink::DIM, "thin", vec![(0.0, 1.0), (1.0, 1.0)]),
        );
        for (index, runner) in runners.iter().enumerate() {
            let outline = outline(&runner.motion.curve, 160);
            let (points, (low, high)) = (
                runner.trace(&outline, Runner::speed),
                speeds(&runner.motion.curve, &outline).1,
            );
            // A yoyo has the same speeds backwards, and a vertical tangent's spike is cut off.
            let size = runner.pace() * high.max(-low);
            let (low, high) = widened(plot.range, &points);
            plot.range = (
                plot.range.0.min(low.max(-size)),
                plot.range.1.max(high.min(size)),
            );
            plot.lines.push(Line::new(Ink::nth(index), "curve", points));
        }
        plot
    }

    /// The heights at the edges of the box, which leave the lines some room.
    fn edges(&self) -> (f64, f64) {
        let span = (self.range.1 - self.range.0).max(1e-9);
        (self.range.0 - 0.05 * span, self.range.1 + 0.05 * span)
    }

    pub fn place(&self, t: f64, height: f64) -> (f64, f64) {
        let (bottom, top) = self.edges();
        (t, (top - height) / (top - bottom))
    }

    /// The progress and height at a place.
    pub fn point(&self, place: (f64, f64)) -> (f64, f64) {
        let (bottom, top) = self.edges();
        (place.0, top - place.1 * (top - bottom))
    }

    pub fn svg(&self) -> String {
        let (mut paths, mut labels) = (String::new(), String::new());
        let (bottom, top) = self.edges();
        let (end, unit) = self.end;
        let (heights, moments) = match self.is_brief {
            true => (vec![0.0, 1.0], vec![end]),
            false => (
                ticks(bottom, top, 4.6).collect(),
                ticks(0.0, end, 5.0).collect(),
            ),
        };
        for height in heights {
            let [left, right] = [0.0, 1.0].map(|t| self.place(t, height));
            paths += &FINE.line("guide", &mut [left, right].into_iter());
            let (zero, one) = self.values.unwrap_or((0.0, 1.0));
            labels += &svg::label("left", left, &short(zero + (one - zero) * height));
            if let Some(scale) = self.speed_scale {
                labels += &svg::label("right speed", right, &times(height * scale));
            }
        }
        for time in moments {
            labels += &svg::label(
                "below",
                (time / end, 1.0),
                &format!("{} {unit}", short(time)),
            );
        }
        format!(
            "<svg>{}{labels}</svg>",
            FINE.stretched(&(paths + &self.paths()))
        )
    }

    /// The lines alone, for a small picture.
    pub fn sketch(&self) -> String {
        FINE.stretched(&self.paths())
    }

    fn paths(&self) -> String {
        let path = |line: &Line| {
            let mut places = line.points.iter().map(|&(t, height)| self.place(t, height));
            FINE.line(&format!("{} {}", line.style, line.ink.name()), &mut places)
        };
        self.lines.iter().map(path).collect()
    }
}

/// Round numbers from `low` to `high`, at most `steps` steps apart in all.
fn ticks(low: f64, high: f64, steps: f64) -> impl Iterator<Item = f64> {
    let step = round_step((high - low) / steps);
    let first = (low / step).ceil();
    let ticks = (0..8).map(move |index| (first + f64::from(index)) * step);
    ticks.take_while(move |tick| *tick <= high + step * 1e-6)
}
