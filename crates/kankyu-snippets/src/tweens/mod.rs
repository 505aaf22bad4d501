//! A timeline as plain tweens of single numbers, which every engine and CSS can play.
//!
//! Each track is a sum of *slots*: one for its moves, and more for its offsets. The tweens of one slot
//! never overlap, and their values are known when their sequence starts. So nothing depends on the
//! order in which an engine runs its tweens.

mod actor;
mod lanes;
mod loops;
mod names;
mod tween;

use kankyu::Loop;
use kankyu::input::rounded;
use kankyu::timeline::Timeline;

use crate::unsupported::Unsupported;
pub(crate) use actor::{Actor, Slot, oklab_lines};
pub(crate) use kankyu::timeline::Property as Aspect;
pub(crate) use lanes::Lane;
use names::Names;
pub(crate) use tween::{Moment, Shape, Tween, Value};

/// What a target can do with a whole sequence.
#[derive(Clone, Copy, Default)]
pub(crate) struct Abilities {
    /// Whether a sequence always starts from its first values.
    pub starts_over: bool,
    /// Whether each round of a loop first undoes the last.
    pub rewinds: bool,
    pub plays_backwards: bool,
    /// Whether a loop can wait before its first round alone.
    pub waits_before_a_loop: bool,
}

pub(crate) struct Plan {
    /// The objects that have clips.
    pub actors: Vec<Actor>,
    pub parts: Vec<Part>,
    /// What each different marker is called, in snake case.
    pub markers: Vec<String>,
}

/// One sequence.
pub(crate) struct Part {
    /// What starts it, in snake case.
    pub method: String,
    /// By actor, then by slot.
    pub lanes: Vec<Vec<Lane>>,
    /// Each one's name and time.
    pub markers: Vec<(String, f64)>,
    /// The length of one round.
    pub seconds: f64,
    /// The time from its last tween or marker to its end.
    pub tail: f64,
    /// The wait before a loop. Any other is part of the times.
    pub delay: f64,
    pub looping: Loop,
}

impl Plan {
    pub fn new(timeline: &Timeline, abilities: Abilities) -> Result<Self, Unsupported> {
        let timing = timeline.timing();
        let loops = timing.looping != Loop::Once;
        if timeline.clips().is_empty() {
            return Err(Unsupported::Empty);
        }
        // The first round after a switch would differ from the others, which a tween's never do.
        if loops && timeline.sequences().len() > 1 {
            return Err(Unsupported::Loop);
        }
        if loops && timing.delay > 0.0 && !abilities.waits_before_a_loop {
            return Err(Unsupported::Delay);
        }
        let (wait, delay) = if loops {
            (0.0, timing.delay)
        } else {
            (timing.delay, 0.0)
        };

        let mut names = Names::default();
        let mut parts = Vec::from_iter(timeline.sequences().iter().enumerate().map(
            |(index, name)| Part {
                method: names.prefixed("play", name),
                lanes: Vec::new(),
                markers: Vec::new(),
                seconds: tween::exact(wait + timeline.seconds(index)),
                tail: 0.0,
                delay,
                looping: timing.looping,
            },
        ));
        let mut markers: Vec<(&str, String)> = Vec::new();
        for marker in timeline.markers() {
            let known = markers.iter().position(|it| it.0 == marker.name);
            let index = known.unwrap_or_else(|| {
                markers.push((&marker.name, names.prefixed("passed", &marker.name)));
                markers.len() - 1
            });
            let seconds = tween::exact(wait + marker.seconds);
            (parts[marker.sequence].markers).push((markers[index].1.clone(), seconds));
        }
        let (mut actors, mut labels) = (Vec::new(), Names::default());
        let source = lanes::Source {
            timeline,
            wait,
            is_interruptible: !loops && !abilities.starts_over,
        };
        for (index, object) in timeline.objects().iter().enumerate() {
            if timeline.tracks().iter().any(|track| track.object == index) {
                let name = names.variable(&object.name, object.prop.key());
                let label = labels.words(&object.name, object.prop.key());
                let (actor, lanes) = source.actor(index, name, label.replace('_', "-"));
                actors.push(actor);
                (parts.iter_mut().zip(lanes)).for_each(|(part, lanes)| part.lanes.push(lanes));
            }
        }
        for part in &mut parts {
            loops::prepare(part, abilities)?;
            part.tail = rounded(part.seconds - part.reached(&actors), 6).max(0.0);
            if part.tail < 1e-6 {
                part.tail = 0.0;
            }
        }
        Ok(Self {
            actors,
            parts,
            markers: markers.into_iter().map(|it| it.1).collect(),
        })
    }

    pub fn tweens(&self) -> impl Iterator<Item = &Tween> {
        let lanes = self.parts.iter().flat_map(|it| it.lanes.iter().flatten());
        lanes.flat_map(|lane| &lane.tweens)
    }

    /// Turns a track round, for a target whose axis points the other way.
    pub fn negate(&mut self, aspect: &Aspect) {
        for (index, actor) in self.actors.iter_mut().enumerate() {
            for slot in actor.negate(aspect) {
                (self.parts.iter_mut()).for_each(|part| part.lanes[index][slot].negate());
            }
        }
    }

    /// Has the copies start the last sequence in the opposite order, `gap` seconds apart.
    pub fn start_last_first(&mut self, gap: f64) {
        let last = self.parts.last_mut().into_iter();
        let lanes = self.actors.iter().zip(last.flat_map(|it| &mut it.lanes));
        for (actor, lanes) in lanes.filter(|(actor, _)| actor.count > 1) {
            for tween in lanes.iter_mut().flat_map(|lane| &mut lane.tweens) {
                tween.start.seconds += gap * f64::from(actor.count - 1);
                tween.start.stagger = -gap;
            }
        }
    }

    /// Leaves to the target each track that is one slot, if it `can` play all that slot's tweens.
    pub fn bind(&mut self, can: impl Fn(&Actor, &Aspect, &[&Tween]) -> bool) {
        for (index, actor) in self.actors.iter_mut().enumerate() {
            let is_direct = |(aspect, slot): &(Aspect, usize)| {
                let lanes = || self.parts.iter().map(|part| &part.lanes[index][*slot]);
                let tweens = Vec::from_iter(lanes().flat_map(|lane| &lane.tweens));
                let mut starts = lanes().filter_map(|lane| lane.at_rest);
                let is_in_range = *aspect != Aspect::Opacity
                    || tweens.iter().all(|it| it.stays_within_0_to_1())
                        && starts.all(|it| (0.0..=1.0).contains(&it))
                        && (0.0..=1.0).contains(&actor.slots[*slot].first);
                let is_plain = |it: &&Tween| it.from.is_plain() && it.to.is_plain();
                is_in_range && tweens.iter().all(is_plain) && can(actor, aspect, &tweens)
            };
            let direct = Vec::from_iter(actor.lone_slots().into_iter().filter(is_direct));
            for (aspect, slot) in direct {
                actor.outputs.retain(|output| output.aspect != aspect);
                actor.slots[slot].direct = Some(aspect);
            }
        }
    }
}

impl Part {
    pub fn loops(&self) -> bool {
        self.looping != Loop::Once
    }

    /// When its last tween or marker is over.
    fn reached(&self, actors: &[Actor]) -> f64 {
        let mut reached = self.markers.iter().map(|it| it.1).fold(0.0, f64::max);
        for (actor, lanes) in actors.iter().zip(&self.lanes) {
            for end in lanes.iter().filter_map(|it| Some(it.tweens.last()?.end())) {
                let later = end.stagger.max(0.0) * f64::from(actor.count - 1);
                reached = reached.max(end.seconds + later);
            }
        }
        reached
    }
}
