//! One tween: when it plays, between which values, and along what.

use kankyu::input::rounded;
use kankyu::timeline::Span;
use kankyu::{Curve, Direction, Loop, Timing};

/// Shares and times that are nearer than this are the same.
const SAME: f64 = 1e-6;

/// A sum of short decimals, without the noise that adding them left.
pub(super) fn exact(sum: f64) -> f64 {
    match sum.abs() < 1e-9 {
        true => 0.0,
        false => rounded(sum, 12),
    }
}

/// A time: `seconds + stagger * index`, for the copy at that index.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Moment {
    pub seconds: f64,
    pub stagger: f64,
}

impl Moment {
    pub fn since(self, earlier: Self) -> Self {
        let seconds = exact(self.seconds - earlier.seconds);
        Self {
            seconds: if seconds < SAME { 0.0 } else { seconds },
            stagger: self.stagger - earlier.stagger,
        }
    }
}

/// `gain * current + plus + spread * index`, where `current` is the slot's value as its sequence starts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Value {
    pub gain: f64,
    pub plus: f64,
    pub spread: f64,
}

impl Value {
    pub const CURRENT: Self = Self {
        gain: 1.0,
        plus: 0.0,
        spread: 0.0,
    };

    pub fn known(plus: f64) -> Self {
        Self {
            plus: exact(plus),
            ..Self::default()
        }
    }

    /// Whether it is known, or else just the current value.
    pub(super) fn is_plain(self) -> bool {
        self.gain == 0.0 || self == Self::CURRENT
    }

    pub(super) fn negate(&mut self) {
        (self.plus, self.spread) = (0.0 - self.plus, 0.0 - self.spread);
    }

    fn towards(self, to: Self, share: f64) -> Self {
        let mix = |from: f64, to: f64| exact(from + (to - from) * share);
        match share {
            1.0 => to,
            _ => Self {
                gain: mix(self.gain, to.gain),
                plus: mix(self.plus, to.plus),
                spread: mix(self.spread, to.spread),
            },
        }
    }
}

/// A function from a tween's progress to the share of its way.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    pub curve: Curve,
    /// Its loop and count, without a delay.
    pub timing: Timing,
    /// How many rounds it plays. The last may be cut short.
    pub rounds: f64,
    /// The share at which it stays.
    pub last: f64,
    pub is_reversed: bool,
}

impl From<Curve> for Shape {
    fn from(curve: Curve) -> Self {
        Self {
            last: curve.end(),
            curve,
            timing: Timing::default(),
            rounds: 1.0,
            is_reversed: false,
        }
    }
}

impl Shape {
    pub(super) fn of(span: &Span) -> Self {
        let mut timing = span.motion.timing;
        timing.delay = 0.0;
        if timing.rounds() == Some(1) {
            timing = Timing::default();
        }
        let rounds = (span.end - span.start()) / span.motion.seconds();
        let whole = rounds.round().max(1.0);
        Self {
            timing,
            rounds: match (rounds - whole).abs() * span.motion.seconds() <= SAME {
                true => whole,
                false => exact(rounds),
            },
            last: span.last_share,
            ..span.motion.curve.clone().into()
        }
    }

    pub(super) fn linear() -> Self {
        "linear".parse::<Curve>().unwrap_or_default().into()
    }

    /// Before it is reversed, and without its landing.
    pub fn share(&self, progress: f64) -> f64 {
        (self.timing.phase(progress * self.rounds, 1.0)).share(&self.curve)
    }

    /// Whether it ends at its last share by itself.
    pub fn lands(&self) -> bool {
        (self.share(1.0) - self.last).abs() < SAME
    }

    /// Whether it is just its curve.
    pub fn is_plain(&self) -> bool {
        self.rounds == 1.0 && self.timing.looping == Loop::Once && !self.is_reversed && self.lands()
    }

    pub fn starts_at_0(&self) -> bool {
        self.share(0.0).abs() < SAME
    }

    /// Whether it is all but at its last share just before its end.
    pub fn arrives_smoothly(&self) -> bool {
        !self.is_reversed && (self.share(1.0 - 1e-7) - self.last).abs() < 1e-5
    }

    /// The curve that goes the same way backwards, from its end to its start.
    fn opposite(&self) -> Option<Curve> {
        let curve = Some(&self.curve).filter(|it| self.is_plain() && it.end() == 1.0)?;
        let others = [Direction::In, Direction::Out].map(|it| curve.with_direction(it));
        let is_opposite = |other: &Curve| {
            let mut times = (0..=97).map(|step| f64::from(step) / 97.0);
            times.all(|t| (other.value(t) + curve.value(1.0 - t) - 1.0).abs() < 1e-9)
        };
        let mut candidates = [curve.clone()]
            .into_iter()
            .chain(others.into_iter().flatten());
        candidates.find(is_opposite)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tween {
    pub start: Moment,
    pub seconds: f64,
    /// The values that its shape's 0 and 1 stand for.
    pub from: Value,
    pub to: Value,
    pub shape: Shape,
}

impl Tween {
    /// Keeps a slot at `value`.
    pub(super) fn hold(value: Value, start: Moment, seconds: f64) -> Self {
        Self {
            start,
            seconds,
            from: value,
            to: value,
            shape: Shape::linear(),
        }
    }

    pub fn end(&self) -> Moment {
        Moment {
            seconds: exact(self.start.seconds + self.seconds),
            ..self.start
        }
    }

    /// Where it leaves its slot.
    pub fn reached(&self) -> Value {
        match self.shape.is_reversed {
            true => self.from,
            false => self.from.towards(self.to, self.shape.last),
        }
    }

    /// The same on the way back from a turn at `seconds`.
    pub(super) fn mirrored(&self, seconds: f64) -> Self {
        let mut back = self.clone();
        back.start = Moment {
            seconds: exact(2.0 * seconds - self.end().seconds),
            stagger: 0.0 - self.start.stagger,
        };
        match self.shape.opposite() {
            Some(curve) => (back.from, back.to, back.shape) = (self.to, self.from, curve.into()),
            None => back.shape.is_reversed = true,
        }
        back
    }

    /// Whether it does, from any current value that is.
    pub(super) fn stays_within_0_to_1(&self) -> bool {
        let is_within = |value: f64| (-SAME..=1.0 + SAME).contains(&value);
        let is_known_within = |it: Value| it.spread == 0.0 && is_within(it.plus);
        let mut outline = self.shape.curve.outline(32).into_iter();
        is_known_within(self.from) && is_known_within(self.to) && outline.all(|it| is_within(it.1))
    }
}
