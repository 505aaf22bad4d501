use std::sync::Arc;

use super::pose::{OPACITY, ROTATION, SCALE, X, Y};
use crate::curve::Curve;

/// Something that happens to a target over time. It is only a description: clone it, which
/// is cheap, to run it many times. A duration that is negative or NaN counts as 0, which takes effect at once.
#[derive(Clone)]
#[must_use]
pub struct Action {
    pub(super) seconds: f64,
    /// The number of actions in it, with itself.
    pub(super) size: u64,
    pub(super) kind: Kind,
}

#[derive(Clone)]
pub(super) enum Kind {
    Tween(Tween),
    Callback(Arc<dyn Fn() + Send + Sync>),
    Sequence(Arc<[Action]>),
    Parallel(Arc<[Action]>),
    /// The number of times is a float so that it can be infinite.
    Repeat(Arc<Action>, f64),
}

/// A change of one channel of a pose.
#[derive(Clone)]
pub(super) struct Tween {
    pub channel: usize,
    pub amount: f64,
    /// Whether `amount` is where it ends, and not how far it goes.
    pub absolute: bool,
    pub curve: Curve,
}

impl Action {
    pub(super) fn tween(seconds: f64, channel: usize, amount: f64, absolute: bool) -> Self {
        let curve = Curve::default();
        Self {
            seconds: seconds.max(0.0),
            size: 1,
            kind: Kind::Tween(Tween {
                channel,
                amount,
                absolute,
                curve,
            }),
        }
    }

    /// Moves from wherever the target is when this starts. An offset that is playing, such as a
    /// shake, adds to the move and does not change where it ends.
    pub fn move_to(seconds: f64, x: f64, y: f64) -> Self {
        Self::parallel(vec![
            Self::tween(seconds, X, x, true),
            Self::tween(seconds, Y, y, true),
        ])
    }

    /// Moves by an offset. Moves that overlap in time add up.
    pub fn move_by(seconds: f64, x: f64, y: f64) -> Self {
        Self::parallel(vec![
            Self::tween(seconds, X, x, false),
            Self::tween(seconds, Y, y, false),
        ])
    }

    /// Changes the scale.
    pub fn scale_to(seconds: f64, scale: f64) -> Self {
        Self::tween(seconds, SCALE, scale, true)
    }

    /// Turns by an angle, which may be more than a full turn.
    pub fn rotate_by(seconds: f64, degrees: f64) -> Self {
        Self::tween(seconds, ROTATION, degrees, false)
    }

    /// Changes the opacity, which stays within 0 to 1.
    pub fn fade_to(seconds: f64, opacity: f64) -> Self {
        Self::tween(seconds, OPACITY, opacity.clamp(0.0, 1.0), true)
    }

    /// Waits.
    pub fn delay(seconds: f64) -> Self {
        Self::tween(seconds, X, 0.0, false)
    }

    /// Calls a function once, taking no time.
    pub fn callback(call: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            seconds: 0.0,
            size: 1,
            kind: Kind::Callback(Arc::new(call)),
        }
    }

    /// Runs actions one after another.
    pub fn sequence(actions: impl Into<Vec<Self>>) -> Self {
        let actions = actions.into();
        Self {
            seconds: actions
                .iter()
                .map(Self::seconds)
                .fold(0.0, |sum, s| sum + s),
            size: 1 + actions.iter().map(|action| action.size).sum::<u64>(),
            kind: Kind::Sequence(actions.into()),
        }
    }

    /// Starts actions together, and lasts as long as the longest.
    pub fn parallel(actions: impl Into<Vec<Self>>) -> Self {
        let actions = actions.into();
        Self {
            seconds: actions.iter().map(Self::seconds).fold(0.0, f64::max),
            size: 1 + actions.iter().map(|action| action.size).sum::<u64>(),
            kind: Kind::Parallel(actions.into()),
        }
    }

    /// Runs this action `times` times in a row.
    pub fn repeat(self, times: u32) -> Self {
        Arc::new(self).repeated(times.into())
    }

    /// Repeats this action until it is stopped. One that takes no time runs once.
    pub fn forever(self) -> Self {
        let times = if self.seconds > super::queue::INSTANT {
            f64::INFINITY
        } else {
            1.0
        };
        Arc::new(self).repeated(times)
    }

    pub(super) fn repeated(self: Arc<Self>, times: f64) -> Self {
        Self {
            seconds: (self.seconds * times).max(0.0),
            size: 1 + self.size,
            kind: Kind::Repeat(self, times),
        }
    }

    /// Reshapes the progress of each move, scale, turn and fade in this action. Each lands
    /// exactly on the curve's [`end`](Curve::end): on its target for an easing, and where it began
    /// for an offset, whose size is then the distance to the target.
    pub fn eased(mut self, curve: &Curve) -> Self {
        self.ease(curve);
        self
    }

    fn ease(&mut self, curve: &Curve) {
        match &mut self.kind {
            Kind::Tween(tween) => tween.curve = curve.clone(),
            Kind::Callback(_) => {}
            Kind::Sequence(actions) | Kind::Parallel(actions) => {
                Arc::make_mut(actions)
                    .iter_mut()
                    .for_each(|action| action.ease(curve));
            }
            Kind::Repeat(action, _) => Arc::make_mut(action).ease(curve),
        }
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }
}
