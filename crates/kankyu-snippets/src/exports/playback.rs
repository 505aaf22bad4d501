//! A motion or a chain as the values that it animates, and when.

use kankyu::chain::Chain;
use kankyu::{Axis, Loop, Motion, Property, Timing};

use super::trajectory::Trajectory;

/// One animated value. Only a shake that moves has more than one.
#[derive(Clone)]
pub(crate) struct Channel {
    /// Empty for the first, and otherwise `y` or `roll`.
    pub name: &'static str,
    /// One round, in shares.
    pub trajectory: Trajectory,
    pub property: Property,
    pub axis: Axis,
    /// The values that the shares 0 and 1 stand for.
    pub range: (f64, f64),
    /// Whether that range was chosen, and is not only a default.
    pub has_range: bool,
}

impl Channel {
    /// The snake-case name of its part of an export called `base_name`.
    pub fn base_name(&self, base_name: &str) -> String {
        match self.name {
            "" => base_name.into(),
            name => format!("{base_name}_{name}"),
        }
    }
}

/// What a sampled export is made from.
#[derive(Clone)]
pub(crate) struct Playback {
    pub channels: Vec<Channel>,
    /// A loop of one round counts as none.
    pub timing: Timing,
    /// Whether its values are on top of what the animated thing has already.
    pub is_relative: bool,
}

/// `timing` within its limits, and without a loop that changes nothing.
fn simplified(timing: Timing) -> Timing {
    let mut simple = timing;
    simple.delay = match timing.delay {
        delay if delay > 0.0 => delay.min(Timing::MAX_DELAY),
        _ => 0.0,
    };
    if timing.rounds().is_some_and(|rounds| rounds <= 1) {
        (simple.looping, simple.times) = (Loop::Once, None);
    }
    simple
}

impl Playback {
    /// The first channel of `motion` alone, which is quick to make.
    pub fn of_first_channel(motion: &Motion) -> Self {
        let (curve, effect) = (&motion.curve, motion.effect);
        let has_range = effect.has_range(curve);
        Self {
            channels: vec![Channel {
                name: "",
                trajectory: Trajectory::of_curve(curve, motion.seconds()),
                property: effect.property,
                axis: effect.axis,
                range: motion.range(),
                has_range,
            }],
            timing: simplified(motion.timing),
            is_relative: !has_range || curve.is_offset() && effect.from.is_none(),
        }
    }

    pub fn of_motion(motion: &Motion) -> Self {
        let (mut playback, effect) = (Self::of_first_channel(motion), motion.effect);
        let moves = effect.property == Property::Move;
        let Some([_, y, roll]) = moves.then(|| motion.curve.axes()).flatten() else {
            return playback;
        };
        playback.channels[0].axis = Axis::X;
        let x = playback.channels[0].clone();
        playback.channels.push(Channel {
            name: "y",
            trajectory: Trajectory::of_curve(&y, motion.seconds()),
            axis: Axis::Y,
            range: (0.0, effect.offset_strength()),
            ..x
        });
        let degrees = effect.roll.filter(|degrees| *degrees != 0.0);
        playback.channels.extend(degrees.map(|degrees| Channel {
            name: "roll",
            trajectory: Trajectory::of_curve(&roll, motion.seconds()),
            property: Property::Rotate,
            axis: Axis::X,
            range: (0.0, degrees),
            has_range: true,
        }));
        // The two axes share one position, so neither can replace it.
        playback.is_relative = true;
        playback
    }

    pub fn of_chain(chain: &Chain, timing: Timing, axis: Axis) -> Self {
        let trajectory = Trajectory::of_chain(chain);
        Self {
            channels: vec![Channel {
                name: "",
                property: Property::Move,
                axis,
                range: (0.0, trajectory.travel),
                has_range: true,
                trajectory,
            }],
            timing: simplified(timing),
            is_relative: true,
        }
    }

    /// One round of the first channel.
    pub fn trajectory(&self) -> &Trajectory {
        &self.channels[0].trajectory
    }
}
