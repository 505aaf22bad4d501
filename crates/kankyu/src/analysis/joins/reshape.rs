//! Ways to give one end of a segment a wanted velocity. Each checks its own result.

use super::join::agree;
use crate::analysis::key_fit;
use crate::curve::families::hermite::HERMITE;
use crate::curve::families::power::POWER;
use crate::curve::parameter::Parameter;
use crate::curve::{Curve, keys};
use crate::keyframe::Key;
use crate::motion::chain::{Chain, Segment};
use crate::number::rounded;
use crate::solve::boundary;
use kankyu_ease::Direction;

/// What a spring's damping may be multiplied by to meet a goal, from the least change up.
const DAMPING_SCALES: [f64; 13] = [
    1.0, 1.002, 0.998, 1.01, 0.99, 1.02, 0.98, 1.05, 0.95, 1.1, 0.9, 1.2, 0.8,
];

/// How near a curve's keys stay to it.
const FAITHFUL: f64 = 0.005;

/// The share of a keyed curve that a new slope at its end may change.
const NEAR_END: f64 = 0.25;

fn runs_from_0_to_1(curve: &Curve) -> bool {
    (curve.start(), curve.end()) == (0.0, 1.0)
}

/// A keyed curve with this slope at its start (0) or end (1).
fn with_end_slope(curve: &Curve, end: f64, slope: f64) -> Option<Curve> {
    let mut keys = keys::of(curve)?;
    let index = if end == 0.0 { 0 } else { keys.len() - 1 };
    keys[index] = Key::new(end, keys[index].value, slope, slope);
    keys::curve(&keys).ok()
}

/// One end of a segment, and the velocity that it should have.
#[derive(Clone, Copy)]
pub(super) struct VelocityGoal<'a> {
    pub segment: &'a Segment,
    /// 0 for the start and 1 for the end.
    pub end: f64,
    pub velocity: f64,
    /// Whether the other end joins another segment.
    pub far_end_joins: bool,
}

impl Chain {
    pub(super) fn goal(&self, index: usize, end: f64, velocity: f64) -> VelocityGoal<'_> {
        let far_end_joins = if end == 0.0 {
            index + 1 < self.0.len()
        } else {
            index > 0
        };
        VelocityGoal {
            segment: &self.0[index],
            end,
            velocity,
            far_end_joins,
        }
    }
}

impl VelocityGoal<'_> {
    /// The slope that the curve needs if distance and duration stay.
    pub fn slope(&self) -> f64 {
        self.velocity / self.segment.mean_velocity()
    }

    fn is_met_by(&self, segment: &Segment) -> bool {
        agree(segment.velocity(self.end), self.velocity, 2e-7) && !segment.jumps_at(self.end)
    }

    /// The segment that `make` builds from `value`, with as few digits as meet the wish.
    fn tidiest(&self, value: f64, make: &dyn Fn(f64) -> Option<Segment>) -> Option<Segment> {
        let short = (1..=12).map(|digits| rounded(value, digits));
        let mut made = [0.0].into_iter().chain(short).filter_map(make);
        made.find(|segment| self.is_met_by(segment))
    }

    fn retimed(&self, curve: &Curve) -> Option<Segment> {
        let segment = self.segment;
        self.tidiest(
            segment.travel() * curve.velocity(self.end) / self.velocity,
            &|seconds| {
                Segment::new(curve.clone(), segment.distance(), seconds, segment.mover()).ok()
            },
        )
    }

    pub fn by_duration(&self) -> Option<Segment> {
        self.retimed(self.segment.curve())
    }

    pub fn by_distance(&self) -> Option<Segment> {
        let segment = self.segment;
        let distance = segment.distance() * self.velocity / segment.velocity(self.end);
        self.tidiest(distance, &|distance| {
            Segment::new(
                segment.curve().clone(),
                distance,
                segment.seconds(),
                segment.mover(),
            )
            .ok()
        })
    }

    /// Solves one parameter, searching outwards from its present value.
    pub fn by_parameter(&self, parameter: &Parameter, value: f64) -> Option<Segment> {
        let with = |value| self.segment.curve().with(parameter.name, value).ok();
        let too_slow = |value| with(value).map(|curve| curve.velocity(self.end) < self.slope());
        let (now, (min, max)) = (too_slow(value), parameter.range);
        let mut reach = (parameter.usual.1 - parameter.usual.0) / 16.0;
        for _ in 0..14 {
            for far in [(value + reach).min(max), (value - reach).max(min)] {
                if too_slow(far).is_some_and(|slow| Some(slow) != now) {
                    let solved = boundary(value, far, &|value| too_slow(value) == now);
                    let make = |value| Some(self.segment.with_curve(with(value)?));
                    return self
                        .tidiest(solved, &make)
                        .filter(|s| self.holds_its_speed(s) && !self.adds_a_jump(s));
                }
            }
            reach *= 2.0;
        }
        None
    }

    /// A handle of almost no length sets the slope on paper, but not on the screen.
    fn holds_its_speed(&self, segment: &Segment) -> bool {
        let nearby = segment.curve().velocity((self.end - 1e-4).abs());
        (nearby - self.slope()).abs() < 0.1 * self.slope().abs().max(1.0)
    }

    /// An elastic that decays too slowly is still swinging at its other end.
    fn adds_a_jump(&self, segment: &Segment) -> bool {
        segment.jumps_at(1.0 - self.end) && !self.segment.jumps_at(1.0 - self.end)
    }

    /// Throws a spring at the wanted speed. Its settling time changes, and the duration with it.
    pub fn by_throw(&self) -> Option<Segment> {
        let (segment, curve) = (self.segment, self.segment.curve());
        let natural = curve.natural_seconds().filter(|_| self.end == 0.0)?;
        self.tidiest(self.slope() / natural, &|velocity| {
            let curve = curve.with("velocity", velocity).ok()?;
            let seconds = rounded(curve.natural_seconds()? * segment.seconds() / natural, 9);
            Segment::new(curve, segment.distance(), seconds, segment.mover()).ok()
        })
    }

    /// Throws a spring at the wanted speed, and stretches it over the duration that it has.
    ///
    /// The slope is the spring's velocity times its settling time, which leaps whenever one more
    /// swing counts. If it leaps past the wanted slope, a little more or less damping moves the leap.
    pub fn by_stretched_throw(&self) -> Option<Segment> {
        let spring = self.segment.curve();
        if spring.natural_seconds().is_none() || self.end != 0.0 || !self.slope().is_finite() {
            return None;
        }
        let (velocity, _) = spring.parameters().find(|(p, _)| p.name == "velocity")?;
        let (least, most) = velocity.range;
        let damped = |scale: f64| match spring.get("bounce") {
            _ if scale == 1.0 => Some(spring.clone()),
            Some(bounce) => spring
                .with("bounce", rounded(1.0 - (1.0 - bounce) * scale, 6))
                .ok(),
            None => spring
                .with("damping", rounded(spring.get("damping")? * scale, 4))
                .ok(),
        };
        let thrown = |spring: Curve| {
            let with = |velocity| spring.with("velocity", velocity).ok();
            let too_slow = |velocity| {
                with(velocity).is_some_and(|curve| curve.velocity(0.0).abs() < self.slope().abs())
            };
            let limit = if self.slope() < 0.0 { least } else { most };
            if too_slow(limit) {
                return None;
            }
            let solved = boundary(0.0, limit, &too_slow);
            self.tidiest(solved, &|velocity| {
                Some(self.segment.with_curve(with(velocity)?))
            })
        };
        DAMPING_SCALES
            .into_iter()
            .filter_map(damped)
            .find_map(thrown)
    }

    /// The cubic with the wanted slope. Its other end keeps its speed, so another join there
    /// stays as it is; a free end that was slow comes to rest. A curve that such a cubic cannot
    /// stand for is changed [by its end key](Self::by_end_key).
    pub fn by_hermite(&self) -> Option<Segment> {
        let curve = self.segment.curve();
        if !runs_from_0_to_1(curve) || keys::of(curve).is_some() {
            return self.by_end_key();
        }
        let far = match self.segment.curve().velocity(1.0 - self.end) {
            slope if !slope.is_finite() => 3_f64.copysign(slope),
            slope if self.far_end_joins => rounded(slope, 9),
            slope if slope.abs() < 0.5 => 0.0,
            slope => rounded(slope.clamp(-3.0, 3.0), 3),
        };
        self.tidiest(self.slope(), &|slope| {
            let slopes = if self.end == 0.0 {
                vec![slope, far]
            } else {
                vec![far, slope]
            };
            Some(
                self.segment
                    .with_curve(Curve::new(&HERMITE, Direction::In, slopes).ok()?),
            )
        })
    }

    /// The curve as keys, with the wanted slope at its end key. Only the part near that end changes.
    fn by_end_key(&self) -> Option<Segment> {
        let curve = self.segment.curve();
        let mut keyed = curve.clone();
        if keys::of(curve).is_none() {
            keyed = key_fit::fit(curve, FAITHFUL).curve;
            let far = 1.0 - self.end;
            keyed = with_end_slope(&keyed, far, rounded(curve.velocity(far), 9))?;
        }
        let is_near = |t: &f64| (t - self.end).abs() <= NEAR_END;
        if !keyed.breaks().iter().any(is_near) {
            keyed = keys::insert(&keyed, (self.end - NEAR_END).abs()).ok()?.0;
        }
        self.tidiest(self.slope(), &|slope| {
            Some(
                self.segment
                    .with_curve(with_end_slope(&keyed, self.end, slope)?),
            )
        })
    }

    /// For a vertical end: the power curve that is as far ahead of linear on average, and whose
    /// speed is finite, over the duration that makes that speed the wanted one.
    pub fn by_power(&self) -> Option<Segment> {
        let curve = Some(self.segment.curve()).filter(|curve| runs_from_0_to_1(curve))?;
        let heights = (0..1000).map(|step| curve.value((f64::from(step) + 0.5) / 1000.0));
        let lead = (heights.sum::<f64>() / 1000.0 - self.end).abs();
        let exponent = Some(rounded(lead / (1.0 - lead), 2))
            .filter(|&exponent| exponent > 1.0 && curve.velocity(self.end).is_infinite())?;
        let direction = if self.end == 0.0 {
            Direction::Out
        } else {
            Direction::In
        };
        self.retimed(&Curve::new(&POWER, direction, vec![exponent]).ok()?)
    }
}
