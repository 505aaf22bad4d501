//! Motions side by side as a timeline.

use super::definition::Timeline;
use super::parts::{Clip, Object, Parts, Property};
use crate::error::Error;
use crate::motion::{Effect, Loop, Motion, Timing, effect};

impl Timeline {
    /// An object for each named motion. A shake that moves gets a clip for each of its axes. A move
    /// that states no values crosses the stage, from -150 to 150, and a rotation makes one turn.
    ///
    /// If all loop for ever and in step, so does the whole. Any other endless loop is refused.
    pub fn of_motions(motions: &[(&str, Motion)]) -> Result<Self, Error> {
        let mut parts = Parts::default();
        let beat = |motion: &Motion| (motion.timing, motion.seconds());
        let first = motions.first().map(|first| beat(&first.1));
        let is_in_step = motions.iter().all(|it| Some(beat(&it.1)) == first);
        for (object, (name, motion)) in motions.iter().enumerate() {
            let mut motion = motion.clone();
            if is_in_step && motion.timing.rounds().is_none() {
                parts.timing = Timing::new(motion.timing.delay, Loop::Repeat)?;
                motion.timing = match motion.timing.looping {
                    Loop::Repeat => Timing::default(),
                    there_and_back => Timing::new(0.0, there_and_back)?.with_times(Some(2))?,
                };
            }
            parts.objects.push(Object::named(name));
            parts.clips.extend(clips(object, motion));
        }
        Self::new(parts)
    }
}

fn clips(object: usize, mut motion: Motion) -> Vec<Clip> {
    let (property, usual) = match motion.effect.property {
        effect::Property::Move => (motion.effect.axis.into(), (-150.0, 150.0)),
        effect::Property::Rotate => (Property::Rotation, (0.0, 360.0)),
        effect::Property::Scale => (Property::Scale, (0.0, 1.0)),
        effect::Property::Fade => (Property::Opacity, (0.0, 1.0)),
    };
    let roll = motion.effect.roll.take();
    if !motion.curve.is_offset() {
        let is_stated = motion.effect.has_range(&motion.curve);
        let (from, to) = if is_stated { motion.range() } else { usual };
        (motion.effect.from, motion.effect.to) = (Some(from), Some(to));
    }
    let Some([_, y, turn]) = property.axis().and_then(|_| motion.curve.axes()) else {
        return vec![Clip::new(object, property, motion)];
    };
    let along = |property, curve, effect| {
        Clip::new(
            object,
            property,
            Motion {
                curve,
                effect,
                ..motion
            },
        )
    };
    let strong = |strength| Effect {
        strength: Some(strength),
        ..Effect::default()
    };
    let mut clips = vec![
        Clip::new(object, Property::X, motion.clone()),
        along(Property::Y, y, motion.effect),
    ];
    clips.extend(roll.map(|degrees| along(Property::Rotation, turn, strong(degrees))));
    clips
}
