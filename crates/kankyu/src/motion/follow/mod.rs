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
//! # Ok::<(), kankyu::Error>(())
//! ```
//!
//! In a game, use [`Damp`], [`SmoothDamp`] and [`Spring`], which come from `kankyu-ease`.

mod text;

use std::f64::consts::{LN_2, PI};

use kankyu_ease::follow::rates::frame_seconds;
#[doc(hidden)]
pub use kankyu_ease::follow::rates::{Rates, Regime};
pub use kankyu_ease::follow::{Damp, SmoothDamp, Spring, Vector};
use kankyu_ease::formulas::f64::follow::damp_position;

use crate::curve::Curve;
use crate::curve::blueprint::physical_spring;
use crate::curve::families::spring::SPRING;
use crate::curve::parameter::Parameter;
use crate::error::{Error, ErrorKind, not_one_of};
use crate::number::{rounded, within};
use kankyu_ease::Direction;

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

/// The half-lives after which 0.1% of the gap is left: log₂ 1000.
const HALF_LIVES_TO_SETTLE: f64 = 9.965_784_284_662_087;

/// The same in smooth times: the x at which (1 + 2x)·e^(−2x) is 0.001.
const SMOOTH_TIMES_TO_SETTLE: f64 = 4.616_706_738_225_79;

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
/// curve text.
#[derive(Clone, Debug, PartialEq)]
pub struct Follower(Tuned);

#[derive(Clone, Debug, PartialEq)]
enum Tuned {
    Damp(f64),
    SmoothDamp(f64),
    Spring(Curve, Rates),
}

/// How a follower behaves when frames are short.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Facts {
    /// How long after a target of steady speed it passes each point.
    pub lag_seconds: f64,
    /// How far it passes a target that has jumped, as a share of the jump.
    pub overshoot: f64,
    /// How long after that jump it stays within 0.1% of it.
    pub settle_seconds: f64,
}

/// Half-life damping.
impl Default for Follower {
    fn default() -> Self {
        Self::new(Kind::Damp)
    }
}

impl Follower {
    /// One of this kind, with its default parameters.
    pub fn new(kind: Kind) -> Self {
        match kind {
            Kind::Damp => Self(Tuned::Damp(HALF_LIFE.default)),
            Kind::SmoothDamp => Self(Tuned::SmoothDamp(SMOOTH_TIME.default)),
            Kind::Spring => Self::from_spring(&Curve::untuned(&SPRING, Direction::In))
                .expect("the default spring is a spring"),
        }
    }

    /// Follows as this spring moves. Its starting velocity is dropped, as a follower has its own.
    pub(crate) fn from_spring(curve: &Curve) -> Result<Self, Error> {
        let [stiffness, damping, mass, ..] =
            physical_spring(curve).ok_or_else(|| no_follower(&curve.to_string()))?;
        let rates = Rates::spring(stiffness / mass, damping / mass);
        Ok(Self(Tuned::Spring(curve.with("velocity", 0.0)?, rates)))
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
        Ok(Self(Tuned::Damp(HALF_LIFE.check(rounded(LN_2 / rate, 6))?)))
    }

    /// The `share` at which `lerp(position, target, share)` in each frame lags as this does, at a
    /// positive `fps`. For damping, it is the very same motion.
    pub fn lerp_share(&self, fps: f64) -> f64 {
        damp_position(0.0, 1.0, self.facts().lag_seconds * LN_2, 1.0 / fps)
    }

    /// Its kind.
    pub fn kind(&self) -> Kind {
        match self.0 {
            Tuned::Damp(_) => Kind::Damp,
            Tuned::SmoothDamp(_) => Kind::SmoothDamp,
            Tuned::Spring(..) => Kind::Spring,
        }
    }

    /// For a spring, the curve along which it goes from rest to a still target.
    pub fn spring(&self) -> Option<&Curve> {
        match &self.0 {
            Tuned::Spring(curve, _) => Some(curve),
            _ => None,
        }
    }

    /// What can be tuned, each with its present value.
    pub fn parameters(&self) -> impl Iterator<Item = (&'static Parameter, f64)> + use<> {
        match &self.0 {
            Tuned::Damp(half_life) => vec![(&HALF_LIFE, *half_life)],
            Tuned::SmoothDamp(time) => vec![(&SMOOTH_TIME, *time)],
            Tuned::Spring(curve, _) => {
                let parameters = curve.parameters();
                parameters.filter(|(p, _)| p.name != "velocity").collect()
            }
        }
        .into_iter()
    }

    /// The value of the parameter `name`.
    pub fn get(&self, name: &str) -> Option<f64> {
        let mut parameters = self.parameters();
        parameters.find_map(|(parameter, value)| (parameter.name == name).then_some(value))
    }

    /// This follower with the parameter `name` set to `value`.
    pub fn with(&self, name: &str, value: f64) -> Result<Self, Error> {
        let parameter = self.parameter(name)?;
        match &self.0 {
            Tuned::Damp(_) => Ok(Self(Tuned::Damp(parameter.check(value)?))),
            Tuned::SmoothDamp(_) => Ok(Self(Tuned::SmoothDamp(parameter.check(value)?))),
            Tuned::Spring(curve, _) => Self::from_spring(&curve.with(parameter.name, value)?),
        }
    }

    fn parameter(&self, name: &str) -> Result<&'static Parameter, Error> {
        let compact = |name: &str| name.replace(['-', '_', ' '], "");
        let parameters = || self.parameters().map(|(parameter, _)| parameter);
        let found = parameters().find(|parameter| compact(parameter.name) == compact(name));
        found.ok_or_else(|| {
            Error::new(ErrorKind::UnknownParameter {
                family: self.kind().name(),
                given: name.into(),
                known: parameters().map(|parameter| parameter.name).collect(),
            })
        })
    }

    /// Moves `position` and `velocity` on by `dt` seconds, in which the target holds still. A `dt`
    /// that is negative or NaN counts as 0. Damping sets `velocity` but does not read it.
    pub fn step(&self, position: &mut f64, velocity: &mut f64, target: f64, dt: f64) {
        let gap = target - *position;
        if let Tuned::Damp(half_life) = self.0 {
            *position = damp_position(*position, target, half_life, frame_seconds(dt));
            *velocity = (target - *position) * LN_2 / half_life;
        } else if let Some(rates) = self.rates() {
            (*position, *velocity) = rates.frame(dt)(*position, *velocity, target);
            if rates.regime == Regime::SmoothDamp && (*position - target) * gap > 0.0 {
                (*position, *velocity) = (target, 0.0);
            }
        }
    }

    /// Its lag, overshoot and time to settle.
    pub fn facts(&self) -> Facts {
        let (lag_seconds, settle_seconds) = match &self.0 {
            Tuned::Damp(half_life) => (half_life / LN_2, half_life * HALF_LIVES_TO_SETTLE),
            Tuned::SmoothDamp(time) => (*time, time * SMOOTH_TIMES_TO_SETTLE),
            Tuned::Spring(curve, rates) => (
                (rates.decay + rates.drag) / rates.stiffness,
                curve.natural_seconds().unwrap_or_default(),
            ),
        };
        let swing = self.rates().filter(|r| r.regime == Regime::Swinging);
        Facts {
            lag_seconds,
            overshoot: swing.map_or(0.0, |rates| (-PI * rates.decay / rates.spread).exp()),
            settle_seconds,
        }
    }

    /// The constants of its formulas, for the snippet crate. Damping has only its half-life.
    #[doc(hidden)]
    pub fn rates(&self) -> Option<Rates> {
        match self.0 {
            Tuned::Damp(_) => None,
            Tuned::SmoothDamp(time) => Some(Rates::smooth_damp(time)),
            Tuned::Spring(_, rates) => Some(rates),
        }
    }
}

fn no_follower(given: &str) -> Error {
    not_one_of("follow", &Kind::NAMES, given)
}
