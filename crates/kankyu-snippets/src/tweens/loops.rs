//! Makes a sequence that loops fit what its target can do.

use kankyu::Loop;

use super::tween::{Moment, Tween, exact};
use super::{Abilities, Lane, Part};
use crate::unsupported::Unsupported;

pub(super) fn prepare(part: &mut Part, abilities: Abilities) -> Result<(), Unsupported> {
    let lanes = part.lanes.iter_mut().flatten();
    match part.looping {
        Loop::Once => {}
        Loop::Repeat => lanes.for_each(|lane| add_reset(lane, abilities)),
        _ => {
            // Engines differ in whether they call back on the way back.
            let is_unrolled = !abilities.plays_backwards || !part.markers.is_empty();
            for lane in lanes {
                // Going back past its start, a tween would leave its slot at its first step.
                let jumps = |it: &Tween| it.start != Moment::default() && !it.shape.starts_at_0();
                if lane.tweens.iter().any(jumps) {
                    return Err(Unsupported::Loop);
                }
                add_holds(lane);
                if is_unrolled {
                    let back = lane.tweens.iter().rev().map(|it| it.mirrored(part.seconds));
                    lane.tweens.extend(Vec::from_iter(back));
                }
            }
            if is_unrolled {
                let turn = part.seconds;
                let between = |it: &&(String, f64)| it.1 > 0.0 && it.1 < turn - 1e-6;
                let back = part.markers.iter().filter(between);
                let back = Vec::from_iter(back.map(|it| (it.0.clone(), exact(2.0 * turn - it.1))));
                part.markers.extend(back);
                (part.seconds, part.looping) = (2.0 * turn, Loop::Repeat);
            }
        }
    }
    Ok(())
}

/// Puts a slot back at the start of a round, if it would wait for its first tween anywhere else.
fn add_reset(lane: &mut Lane, abilities: Abilities) {
    let (Some(first), Some(last)) = (lane.tweens.first(), lane.tweens.last()) else {
        return;
    };
    let is_elsewhere = match abilities.rewinds {
        true => !first.shape.starts_at_0(),
        false => last.reached() != first.from,
    };
    if first.start != Moment::default() && is_elsewhere {
        (lane.tweens).insert(0, Tween::hold(first.from, Moment::default(), 0.0));
    }
}

/// Fills each gap before a jump, which on the way back nothing else would undo.
fn add_holds(lane: &mut Lane) {
    for index in (1..lane.tweens.len()).rev() {
        let (before, after) = (&lane.tweens[index - 1], &lane.tweens[index]);
        let gap = after.start.since(before.end()).seconds;
        if gap > 0.0 && before.reached() != after.from {
            let hold = Tween::hold(before.reached(), before.end(), gap);
            lane.tweens.insert(index, hold);
        }
    }
}
