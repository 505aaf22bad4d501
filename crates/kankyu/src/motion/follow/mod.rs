//! Following a target that keeps moving, which a curve of `t` cannot do.
//!
//! ```
//! use kankyu::follow::Follower;
//!
//! let spring: Follower = "spring(stiffness=100, damping=10)".parse()?;
//! let (mut position, mut velocity) = (0.0, 0.0);
//! spring.step(&mut position, &mut velocity, 1.0, 0.5);
//! assert!((position - 1.074591).abs() < 1e-6);
//!
//! let damp = Follower::from_lerp(0.1, 60.0)?;
//! assert_eq!(damp.to_string(), "damp(half-life=0.109647)");
//!
//! let turn: Follower = "damp(half-life=0.1, wrap=360)".parse()?;
//! let mut heading = 359.0;
//! turn.step(&mut heading, &mut velocity, 1.0, 0.1);
//! assert_eq!(heading, 360.0);
//! # Ok::<(), kankyu::Error>(())
//! ```
//!
//! In a game, use [`Damp`], [`SmoothDamp`] and [`Spring`], which come from `kankyu-ease`.

mod facts;
mod quantity;
mod text;

use std::f64::consts::LN_2;

#[doc(hidden)]
pub use kankyu_ease::follow::rates::{Rates, Regime};
use kankyu_ease::follow::rates::{frame_seconds, limited_damp};
pub use kankyu_ease::follow::{Damp, SmoothDamp, Spring, Vector};
use kankyu_ease::formulas::f64::follow as formulas;

use crate::curve::Curve;
use crate::curve::blueprint::physical_spring;
use crate::curve::families::spring::SPRING;
use crate::curve::parameter::Parameter;
use crate::error::{Error, ErrorKind, not_one_of};
use crate::number::{rounded, within};
use crate::text::call::is_same_key;
pub use facts::Facts;
use kankyu_ease::Direction;
pub use quantity::Quantity;
pub(crate) use text::is_limited_spring;

static HALF_LIFE: Parameter = Parameter::number(
    "half-life",
    0.12,
    (0.001, 100.0),
    (0.01, 1.0),
    "The seconds in which it closes half of the gap.",
)
.time();

static SMOOTH_TIME: Parameter = Parameter::number(
    "time",
    0.3,
    (0.001, 100.0),
    (0.02, 1.5),
    "The seconds by which it trails a steady target.",
)
.time();

/// The parameter that makes any follower one of an angle.
pub static WRAP: Parameter = Parameter::number(
    "wrap",
    360.0,
    (0.001, 1e6),
    (1.0, 360.0),
    "The size of a whole turn. It goes the shortest way round.",
);

/// The parameter that gives any follower a top speed.
pub static MAX_SPEED: Parameter = Parameter::number(
    "max-speed",
    1e9,
    (0.001, 1e9),
    (10.0, 1000.0),
    "The fastest that it goes, in units a second.",
);

/// A way to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Closes half of the gap in each half-life.
    Damp,
    /// Unity's `SmoothDamp`.
    SmoothDamp,
    /// A spring that keeps its velocity.
    Spring,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Damp, Self::SmoothDamp, Self::Spring];

    const NAMES: [&str; 3] = ["damp", "smooth-damp", "spring"];

    /// Its name in a follower's text.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// A way to follow, with its parameters. It holds no position or velocity.
///
/// It parses from and prints as `damp(half-life=0.12)`, `smooth-damp(time=0.3)` or a spring's
/// curve text. Each may also have `wrap=360`, for an angle, and a `max-speed`.
#[derive(Clone, Debug, PartialEq)]
pub struct Follower {
    tuned: Tuned,
    wrap: Option<f64>,
    max_speed: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
enum Tuned {
    Damp(f64),
    SmoothDamp(f64),
    Spring(Curve, Rates),
}

/// Half-life damping.
impl Default for Follower {
    fn default() -> Self {
        Self::new(Kind::Damp)
    }
}

impl Follower {
    fn of(tuned: Tuned) -> Self {
        Self {
            tuned,
            wrap: None,
            max_speed: None,
        }
    }

    /// One of this kind, with its default parameters.
    pub fn new(kind: Kind) -> Self {
        match kind {
            Kind::Damp => Self::of(Tuned::Damp(HALF_LIFE.default)),
            Kind::SmoothDamp => Self::of(Tuned::SmoothDamp(SMOOTH_TIME.default)),
            Kind::Spring => Self::from_spring(&Curve::untuned(&SPRING, Direction::In))
                .expect("the default spring is a spring"),
        }
    }

    /// Follows as this spring moves. Its starting velocity is dropped, as a follower has its own.
    pub(crate) fn from_spring(curve: &Curve) -> Result<Self, Error> {
        let [stiffness, damping, mass, ..] =
            physical_spring(curve).ok_or_else(|| no_follower(&curve.to_string()))?;
        let rates = Rates::spring(stiffness / mass, damping / mass);
        Ok(Self::of(Tuned::Spring(curve.with("velocity", 0.0)?, rates)))
    }

    /// The damping that moves at any frame rate as `lerp(position, target, share)` in each frame
    /// does at `fps`. Its half-life has six digits.
    pub fn from_lerp(share: f64, fps: f64) -> Result<Self, Error> {
        let kept = 1.0 - within("lerp", share, (0.0001, 0.9999))?;
        Self::from_rate(-kept.ln() * within("fps", fps, (1.0, 1000.0))?)
    }

    /// The same for `lerp(position, target, speed * dt)`. Without `fps`, it is what that tends to
    /// as frames get shorter.
    pub fn from_speed(speed: f64, fps: Option<f64>) -> Result<Self, Error> {
        let Some(fps) = fps else {
            return Self::from_rate(within("speed", speed, (0.01, 500.0))?);
        };
        // From a speed of `fps` on, each frame lands on the target or past it.
        let fastest = rounded(0.999 * within("fps", fps, (1.0, 1000.0))?, 6);
        Self::from_rate(-(1.0 - within("speed", speed, (0.01, fastest))? / fps).ln() * fps)
    }

    fn from_rate(rate: f64) -> Result<Self, Error> {
        Ok(Self::of(Tuned::Damp(
            HALF_LIFE.check(rounded(LN_2 / rate, 6))?,
        )))
    }

    /// The `share` at which `lerp(position, target, share)` in each frame lags as this does, at a
    /// positive `fps`. For damping, it is the very same motion.
    pub fn lerp_share(&self, fps: f64) -> f64 {
        formulas::damp_position(0.0, 1.0, self.facts().lag_seconds * LN_2, 1.0 / fps)
    }

    /// Its kind.
    pub fn kind(&self) -> Kind {
        match self.tuned {
            Tuned::Damp(_) => Kind::Damp,
            Tuned::SmoothDamp(_) => Kind::SmoothDamp,
            Tuned::Spring(..) => Kind::Spring,
        }
    }

    /// For a spring, the curve along which it goes from rest to a still target.
    pub fn spring(&self) -> Option<&Curve> {
        match &self.tuned {
            Tuned::Spring(curve, _) => Some(curve),
            _ => None,
        }
    }

    /// What its kind is tuned by, each with its present value. [`WRAP`] and [`MAX_SPEED`] are apart.
    pub fn parameters(&self) -> impl Iterator<Item = (&'static Parameter, f64)> + use<> {
        match &self.tuned {
            Tuned::Damp(half_life) => vec![(&HALF_LIFE, *half_life)],
            Tuned::SmoothDamp(time) => vec![(&SMOOTH_TIME, *time)],
            Tuned::Spring(curve, _) => {
                let parameters = curve.parameters();
                parameters.filter(|(p, _)| p.name != "velocity").collect()
            }
        }
        .into_iter()
    }

    /// Its wrap and its top speed, where it has them.
    fn limits(&self) -> impl Iterator<Item = (&'static Parameter, f64)> + use<> {
        let limits = [(&WRAP, self.wrap), (&MAX_SPEED, self.max_speed)];
        (limits.into_iter()).filter_map(|(parameter, value)| Some((parameter, value?)))
    }

    /// The value of the parameter `name`.
    pub fn get(&self, name: &str) -> Option<f64> {
        let mut parameters = self.parameters().chain(self.limits());
        parameters.find_map(|(parameter, value)| (parameter.name == name).then_some(value))
    }

    /// This follower with the parameter `name` set to `value`.
    pub fn with(&self, name: &str, value: f64) -> Result<Self, Error> {
        let parameter = self.parameter(name)?;
        let retuned = match &self.tuned {
            _ if parameter.name == WRAP.name => return self.with_wrap(Some(value)),
            _ if parameter.name == MAX_SPEED.name => return self.with_max_speed(Some(value)),
            Tuned::Damp(_) => Self::of(Tuned::Damp(parameter.check(value)?)),
            Tuned::SmoothDamp(_) => Self::of(Tuned::SmoothDamp(parameter.check(value)?)),
            Tuned::Spring(curve, _) => Self::from_spring(&curve.with(parameter.name, value)?)?,
        };
        Ok(retuned.with_limits_of(self))
    }

    fn parameter(&self, name: &str) -> Result<&'static Parameter, Error> {
        let own = || self.parameters().map(|(parameter, _)| parameter);
        let parameters = || own().chain([&WRAP, &MAX_SPEED]);
        let found = parameters().find(|parameter| is_same_key(parameter.name, name));
        found.ok_or_else(|| {
            Error::new(ErrorKind::UnknownParameter {
                family: self.kind().name(),
                given: name.into(),
                known: parameters().map(|parameter| parameter.name).collect(),
            })
        })
    }

    /// The size of a whole turn, if it follows an angle.
    pub fn wrap(&self) -> Option<f64> {
        self.wrap
    }

    /// This follower for an angle with a whole turn of `wrap`, such as 360, or for a plain number.
    pub fn with_wrap(&self, wrap: Option<f64>) -> Result<Self, Error> {
        let wrap = wrap.map(|wrap| WRAP.check(wrap)).transpose()?;
        Ok(Self {
            wrap,
            ..self.clone()
        })
    }

    /// Its top speed in units a second, if it has one.
    pub fn max_speed(&self) -> Option<f64> {
        self.max_speed
    }

    /// This follower with a top speed, or with none.
    pub fn with_max_speed(&self, max_speed: Option<f64>) -> Result<Self, Error> {
        let max_speed = max_speed.map(|speed| MAX_SPEED.check(speed)).transpose()?;
        Ok(Self {
            max_speed,
            ..self.clone()
        })
    }

    /// This follower with the wrap and the top speed of `other`.
    pub fn with_limits_of(&self, other: &Self) -> Self {
        Self {
            tuned: self.tuned.clone(),
            ..*other
        }
    }

    /// The damping with the shortest half-life, which all but sticks to its target.
    pub(crate) fn rigid() -> Self {
        let rigid = Self::default().with("half-life", 0.001);
        rigid.expect("that is the shortest half-life")
    }

    /// This follower with no wrap and no top speed.
    pub fn plain(&self) -> Self {
        Self::of(self.tuned.clone())
    }

    /// Where it comes to rest from `position`: `target`, or the same angle the shortest way round.
    /// Exactly half a turn is taken upwards, as in Unity.
    fn nearest(&self, position: f64, target: f64) -> f64 {
        (self.wrap).map_or(target, |wrap| {
            formulas::nearest_angle(position, target, wrap)
        })
    }

    /// Moves `position` and `velocity` on by `dt` seconds, in which the target holds still. A `dt`
    /// that is negative or NaN counts as 0. Damping sets `velocity` but does not read it.
    ///
    /// An angle is not wrapped on its way: from 359, a target of 1 leads to 361.
    pub fn step(&self, position: &mut f64, velocity: &mut f64, target: f64, dt: f64) {
        let (start, dt) = (*position, frame_seconds(dt));
        let target = self.nearest(start, target);
        match (&self.tuned, self.max_speed) {
            (&Tuned::Damp(half_life), max_speed) => {
                *position = match max_speed {
                    None => formulas::damp_position(start, target, half_life, dt),
                    Some(max_speed) => limited_damp(start, target, half_life, max_speed, dt),
                };
                let unlimited = (target - *position) * LN_2 / half_life;
                *velocity =
                    max_speed.map_or(unlimited, |it| formulas::limited_velocity(unlimited, it));
            }
            (&Tuned::SmoothDamp(time), max_speed) => {
                let aim =
                    max_speed.map_or(target, |it| formulas::limited_aim(start, target, it * time));
                (*position, *velocity) = Rates::smooth_damp(time).frame(dt)(start, *velocity, aim);
                if (*position - target) * (aim - start) > 0.0 {
                    (*position, *velocity) = (target, 0.0);
                }
            }
            (Tuned::Spring(_, rates), max_speed) => {
                (*position, *velocity) = rates.frame(dt)(start, *velocity, target);
                if let Some(max_speed) = max_speed {
                    *position = formulas::limited_position(start, *position, max_speed, dt);
                    *velocity = formulas::limited_velocity(*velocity, max_speed);
                }
            }
        }
    }

    /// The constants of its formulas, for the snippet crate. Damping has only its half-life.
    #[doc(hidden)]
    pub fn rates(&self) -> Option<Rates> {
        match self.tuned {
            Tuned::Damp(_) => None,
            Tuned::SmoothDamp(time) => Some(Rates::smooth_damp(time)),
            Tuned::Spring(_, rates) => Some(rates),
        }
    }
}

fn no_follower(given: &str) -> Error {
    not_one_of("follow", &Kind::NAMES, given)
}
