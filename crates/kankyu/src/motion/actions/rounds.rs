//! Crossing a great many rounds of a repeat in one frame, without playing each.

use super::action::{Action, Kind};
use super::pose::CHANNELS;

/// A frame with room for no more rounds than this plays them all.
const MANY: f64 = 10_000.0;

/// What a round does to one channel.
#[derive(Clone, Copy, Default)]
struct Effect {
    /// The sum of its relative tweens.
    shift: f64,
    /// An absolute tween undoes whatever earlier rounds did.
    resets: bool,
}

type Effects = [Effect; CHANNELS];

impl Action {
    /// How `times` rounds of this action begin, with `left` seconds of the frame to come: an
    /// action, and the number of rounds that it stands for.
    ///
    /// That is one round, unless very many fit and none has a callback. Then steady moves stand for
    /// all but the last few, which are played so that the frame ends on the right pose.
    pub(super) fn first_rounds(&self, times: f64, left: f64) -> (Self, f64) {
        let room = if self.seconds > 0.0 {
            left / self.seconds
        } else {
            times
        };
        let mut effects = Effects::default();
        if room <= MANY || times < 4.0 || self.add_effects(1.0, &mut effects).is_none() {
            return (self.clone(), 1.0);
        }
        // An even number, as two absolute tweens that overlap can undo each other in turn.
        let rounds = 2.0 * (room.min(times) / 2.0 - 1.0).floor();
        let seconds = (rounds * self.seconds).min(left);
        let mut moves = vec![Self::delay(seconds)];
        for (channel, effect) in effects.into_iter().enumerate() {
            if !effect.resets && effect.shift != 0.0 {
                moves.push(Self::tween(seconds, channel, rounds * effect.shift, false));
            }
        }
        // With a size of 0 each, they share the place of the round in the order of things.
        moves.iter_mut().for_each(|part| part.size = 0);
        (Self::parallel(moves), rounds)
    }

    /// Fails at a callback, and at an absolute tween that goes only part of its way.
    fn add_effects(&self, times: f64, effects: &mut Effects) -> Option<()> {
        match &self.kind {
            Kind::Tween(tween) => match (tween.absolute, tween.curve.end()) {
                (true, 1.0) => effects[tween.channel].resets = true,
                (true, 0.0) => {}
                (true, _) => return None,
                (false, end) => effects[tween.channel].shift += times * tween.amount * end,
            },
            Kind::Callback(_) => return None,
            Kind::Sequence(parts) | Kind::Parallel(parts) => {
                for part in parts.iter() {
                    part.add_effects(times, effects)?;
                }
            }
            Kind::Repeat(_, ..1.0) => {}
            Kind::Repeat(body, rounds) => body.add_effects(times * rounds, effects)?,
        }
        Some(())
    }
}
