use super::join::{Verdict, verdict};
use super::obstacle::{Obstacle, ObstacleKind};
use super::reshape::VelocityGoal;
use crate::curve::families::hermite::HERMITE;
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
                let goal = self.goal(index, end, other.velocity(1.0 - end));
                remedies.gather(index, &goal, other.jumps_at(1.0 - end));
            }
        }
        remedies
    }
}

impl Remedies {
    fn gather(&mut self, index: usize, goal: &VelocityGoal, other_jumps: bool) {
        let mut explain = |kind| self.obstacles.push(Obstacle::new(index, kind));
        if goal.velocity.is_infinite() {
            return explain(ObstacleKind::OtherIsInfinite);
        } else if other_jumps {
            return explain(ObstacleKind::OtherJumps);
        } else if goal.segment.distance() == 0.0 {
            return explain(ObstacleKind::Pause);
        }
        let scaled = match scaling_obstacle(goal) {
            Some(kind) => {
                explain(kind);
                [None, None]
            }
            None => [goal.by_duration(), goal.by_distance()],
        };
        if scaling_obstacle(goal).is_none() && scaled.contains(&None) {
            explain(ObstacleKind::OutOfRange);
        }
        let tuned = tunings(goal);
        if tuned.is_empty() && goal.segment.curve().parameters().next().is_some() {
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
        add(FixKind::Curve, goal.by_power());
        let hermite = !goal.segment.curve().stands_for(&HERMITE) || tuned.is_empty();
        add(FixKind::Curve, goal.by_hermite().filter(|_| hermite));
        tuned
            .into_iter()
            .for_each(|segment| add(FixKind::Parameter, Some(segment)));
    }
}

/// Duration and distance only multiply the speed by something positive.
fn scaling_obstacle(goal: &VelocityGoal) -> Option<ObstacleKind> {
    Some(match goal.segment.velocity(goal.end) {
        _ if goal.segment.jumps_at(goal.end) => ObstacleKind::Jumps,
        own if own.is_infinite() => ObstacleKind::Infinite,
        0.0 => ObstacleKind::Zero,
        _ if goal.velocity == 0.0 => ObstacleKind::OtherIsZero,
        own if own * goal.velocity < 0.0 => ObstacleKind::Opposite,
        _ => return None,
    })
}

/// The segment with one parameter solved, for each parameter that can do it.
fn tunings(goal: &VelocityGoal) -> Vec<Segment> {
    let curve = goal.segment.curve();
    if curve.natural_seconds().is_some() {
        return goal.by_throw().into_iter().collect();
    }
    let numbers = curve
        .parameters()
        .filter(|(p, _)| p.kind == ParameterKind::Number);
    numbers
        .filter_map(|(p, value)| goal.by_parameter(p, value))
        .collect()
}
