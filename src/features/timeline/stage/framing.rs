//! Which of a timeline's positions the stage shows.

use kankyu::Axis;
use kankyu::timeline::{Prop, Timeline};

/// The stage, in the pixels that props are drawn in.
pub const SIZE: [f64; 2] = [560.0, 280.0];

/// Positions may go this many times as far as the stage before it shrinks them. A thing may come from outside.
const LEEWAY: f64 = 2.1;

const SAMPLES: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// The position that is in the middle of the stage.
    pub middle: [f64; 2],
    /// The stage's pixels to a unit of position.
    pub factor: f64,
    /// The direction of the scenery, if there is any.
    pub scenery: Option<Axis>,
}

/// The least and the greatest x, and the same of y, that the background or the other objects reach.
fn spans(timeline: &Timeline, of_background: bool, mut spans: [(f64, f64); 2]) -> [(f64, f64); 2] {
    for (index, track) in timeline.tracks().iter().enumerate() {
        let object = &timeline.objects()[track.object];
        let is_wanted = (object.prop == Prop::Background) == of_background;
        let Some(axis) = track.property.axis().filter(|_| is_wanted) else {
            continue;
        };
        let (low, high) = &mut spans[usize::from(axis == Axis::Y)];
        for sequence in 0..timeline.sequences().len() {
            for step in 0..=SAMPLES {
                let seconds = timeline.seconds(sequence) * f64::from(step) / f64::from(SAMPLES);
                for copy in [0, object.count - 1] {
                    let value = timeline.value(sequence, index, copy, seconds).number();
                    (*low, *high) = (low.min(value), high.max(value));
                }
            }
        }
    }
    spans
}

impl Framing {
    /// It has room for the `other` timeline too. Positions are pixels, unless there is scenery: then
    /// they are the game's own units, and fill the stage.
    pub fn of(timeline: &Timeline, other: Option<&Timeline>, is_chain: bool) -> Self {
        let reach = |of_background| {
            let both = [timeline].into_iter().chain(other);
            both.fold([(0.0, 0.0); 2], |it, timeline| {
                spans(timeline, of_background, it)
            })
        };
        let (spans, scrolled) = (reach(false), reach(true));
        let length =
            |axis: usize| (spans[axis].1 - spans[axis].0).max(scrolled[axis].1 - scrolled[axis].0);
        let has_scenery = is_chain
            || timeline
                .objects()
                .iter()
                .any(|it| it.prop == Prop::Background);
        let fits = |axis: usize| (-spans[axis].0).max(spans[axis].1) <= LEEWAY * SIZE[axis] / 2.0;
        if !has_scenery && fits(0) && fits(1) {
            return Self {
                middle: [0.0; 2],
                factor: 1.0,
                scenery: None,
            };
        }
        let factor = |axis: usize| 0.7 * SIZE[axis] / length(axis).max(1e-6);
        let is_upright = length(0) == 0.0 && length(1) > 0.0;
        Self {
            middle: spans.map(|(low, high)| (low + high) / 2.0),
            factor: factor(0).min(factor(1)),
            scenery: has_scenery.then_some(if is_upright { Axis::Y } else { Axis::X }),
        }
    }
}
