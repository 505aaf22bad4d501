use super::join::{Verdict, verdict};
use super::obstacle::{Obstacle, ObstacleKind};
use super::reshape::Wish;
use crate::curve::parameter::ParameterKind;
use crate::motion::chain::{Chain, Segment};

/// What a fix changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FixKind {
    /// The curve, and perhaps the duration with it.
    Curve,
    /// The duration.
    Duration,
    /// The distance.
    Distance,
    /// One parameter of the curve. A spring's duration follows its new settling time.
    Parameter,
}

/// A change to one segment after which the speeds at a join agree within a millionth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fix {
    /// The segment that gives way.
    pub index: usize,
    /// What changes.
    pub kind: FixKind,
    /// What takes its place: pass it to [`Chain::with`].
    pub segment: Segment,
}

/// All that can and cannot be done about one join.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Remedies {
    /// Fixes to the later segment, then to the earlier one.
    pub fixes: Vec<Fix>,
    /// Why there are no others.
    pub obstacles: Vec<Obstacle>,
}

impl Chain {
    /// The remedies for the join after the segment at `index`; none if it is smooth or there is
    /// no such join.
    pub fn remedies(&self, index: usize) -> Remedies {
        let mut remedies = Remedies::default();
        if let Some([first, second, ..]) = self.0.get(index..)
            && verdict(first, second) != Verdict::Smooth
        {
            for (index, end, other) in [(index + 1, 0.0, first), (index, 1.0, second)] {
                let wish = self.wish(index, end, other.velocity(1.0 - end));
                remedies.gather(index, &wish, other.jumps_at(1.0 - end));
            }
        }
        remedies
    }
}

impl Remedies {
    fn gather(&mut self, index: usize, wish: &Wish, other_jumps: bool) {
        let mut explain = |kind| self.obstacles.push(Obstacle::new(index, kind));
        if wish.velocity.is_infinite() {
            return explain(ObstacleKind::OtherIsInfinite);
        } else if other_jumps {
            return explain(ObstacleKind::OtherJumps);
        } else if wish.segment.distance() == 0.0 {
            return explain(ObstacleKind::Pause);
        }
        let scaled = match scaling_obstacle(wish) {
            Some(kind) => {
                explain(kind);
                [None, None]
            }
            None => [wish.by_duration(), wish.by_distance()],
        };
        if scaling_obstacle(wish).is_none() && scaled.contains(&None) {
            explain(ObstacleKind::OutOfRange);
        }
        let tuned = tunings(wish);
        if tuned.is_empty() && wish.segment.curve().parameters().next().is_some() {
            explain(ObstacleKind::NoParameter);
        }
        let [duration, distance] = scaled;
        let mut add = |kind, segment: Option<Segment>| {
            let new = segment.filter(|new| {
                self.fixes
                    .iter()
                    .all(|f| f.index != index || f.segment != *new)
            });
            self.fixes.extend(new.map(|segment| Fix {
                index,
                kind,
                segment,
            }));
        };
        add(FixKind::Duration, duration);
        add(FixKind::Distance, distance);
        add(FixKind::Curve, wish.by_power());
        let hermite = wish.segment.curve().family() != "hermite" || tuned.is_empty();
        add(FixKind::Curve, wish.by_hermite().filter(|_| hermite));
        tuned
            .into_iter()
            .for_each(|segment| add(FixKind::Parameter, Some(segment)));
    }
}

/// Duration and distance only multiply the speed by something positive.
fn scaling_obstacle(wish: &Wish) -> Option<ObstacleKind> {
    Some(match wish.segment.velocity(wish.end) {
        _ if wish.segment.jumps_at(wish.end) => ObstacleKind::Jumps,
        own if own.is_infinite() => ObstacleKind::Infinite,
        0.0 => ObstacleKind::Zero,
        _ if wish.velocity == 0.0 => ObstacleKind::OtherIsZero,
        own if own * wish.velocity < 0.0 => ObstacleKind::Opposite,
        _ => return None,
    })
}

/// The segment with one parameter solved, for each parameter that can do it.
fn tunings(wish: &Wish) -> Vec<Segment> {
    let curve = wish.segment.curve();
    if curve.natural_seconds().is_some() {
        return wish.by_throw().into_iter().collect();
    }
    let numbers = curve
        .parameters()
        .filter(|(p, _)| p.kind == ParameterKind::Number);
    numbers
        .filter_map(|(p, value)| wish.by_parameter(p, value))
        .collect()
}
