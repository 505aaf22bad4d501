//! Clips sorted into tracks, with their overlaps settled and their values filled in.

use std::collections::HashMap;

use super::parts::{Clip, Parts, Property};
use super::value::Value;
use crate::motion::{Loop, Motion};

/// Clips that are nearer than this, in seconds, meet. Times that were rounded to frames still do.
pub(super) const TOUCHING: f64 = 1e-6;

/// A sum of times may fall short of a clip's end by this much, in seconds.
const ROUNDING: f64 = 1e-9;

/// One property of one object.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Track {
    /// The index of the object.
    pub object: usize,
    /// What is animated.
    pub property: Property,
}

/// What one track does in one sequence.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// Where it is put when the sequence starts at rest. Without this it stays where it is.
    pub from: Option<Value>,
    /// The clips that take it somewhere, in order. Each ends before the next starts.
    pub moves: Vec<Span>,
    /// The clips that add to those, in order of their starts.
    pub offsets: Vec<Span>,
    /// Where the first two copies start.
    starts: [Value; 2],
}

/// A clip as it is played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Span {
    /// The index of the clip.
    pub clip: usize,
    /// Its curve and its times. The delay is its start.
    pub motion: Motion,
    /// When it ends, or the next move takes over.
    pub end: f64,
    /// Its share from then on: 1 for an easing that plays to its end, and 0 for an offset.
    pub last_share: f64,
    /// Where a move sets off, if not from where the track is. The first has [`Plan::from`] instead.
    pub from: Option<Value>,
    /// Where a move goes, or an offset's strength.
    pub to: Value,
    /// What each further copy adds to `to`.
    pub spread: f64,
}

impl Span {
    /// Without its values, and uncut.
    fn of(index: usize, clip: &Clip) -> Self {
        let Motion { curve, timing, .. } = &clip.motion;
        let comes_back = matches!(timing.looping, Loop::Yoyo | Loop::Mirror)
            && timing.times.is_some_and(|times| times % 2 == 0);
        Self {
            clip: index,
            motion: clip.motion.clone(),
            end: clip.end(),
            last_share: match comes_back {
                true => curve.start(),
                false => curve.end(),
            },
            from: None,
            to: Value::default(),
            spread: clip.spread,
        }
    }

    /// When it starts.
    pub fn start(&self) -> f64 {
        self.motion.timing.delay
    }

    /// What its curve gives at a time of the sequence.
    pub fn share(&self, seconds: f64) -> f64 {
        match seconds >= self.end - ROUNDING {
            true => self.last_share,
            false => self.motion.share(seconds),
        }
    }

    /// The [`to`](Self::to) of a copy, counted from 0.
    pub fn target(&self, copy: u32) -> Value {
        self.to + Value::from(self.spread * f64::from(copy))
    }

    /// Where a move has taken a copy that was at `before` when it started.
    pub(super) fn moved(&self, before: Value, copy: u32, seconds: f64) -> Value {
        let (from, to) = (self.from.unwrap_or(before), self.target(copy));
        match self.share(seconds) {
            1.0 => to,
            share => from + (to - from) * share,
        }
    }

    fn give_way_at(&mut self, seconds: f64) {
        if seconds < self.end - TOUCHING {
            self.last_share = self.motion.share(seconds);
        }
        self.end = self.end.min(seconds);
    }
}

fn stated_from(clip: &Clip) -> Option<Value> {
    (clip.from_colour.map(Value::from)).or(clip.motion.effect.from.map(Value::from))
}

fn stated_to(clip: &Clip) -> Option<Value> {
    (clip.to_colour.map(Value::from)).or(clip.motion.effect.to.map(Value::from))
}

impl Plan {
    /// Where a copy starts from rest, if each sequence before this one has played to its end.
    pub fn start(&self, copy: u32) -> Value {
        let [first, second] = self.starts;
        first + (second - first) * f64::from(copy)
    }

    /// Whether the sequence has no clip on this track.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.offsets.is_empty()
    }

    /// Where the moves have taken a copy that began at `start`.
    pub(super) fn moved(&self, start: Value, copy: u32, seconds: f64) -> Value {
        let begun = self.moves.iter().take_while(|it| it.start() <= seconds);
        begun.fold(start, |value, span| span.moved(value, copy, seconds))
    }

    /// What the offsets add to that.
    pub(super) fn added(&self, copy: u32, seconds: f64) -> Value {
        let begun = self.offsets.iter().take_while(|it| it.start() <= seconds);
        let add = |sum, span: &Span| sum + span.target(copy) * span.share(seconds);
        begun.fold(Value::default(), add)
    }

    /// Takes clips in order of their starts.
    fn add(&mut self, span: Span) {
        if span.motion.curve.is_offset() {
            return self.offsets.push(span);
        }
        self.moves.pop_if(|last| last.start() == span.start());
        if let Some(last) = self.moves.last_mut() {
            last.give_way_at(span.start());
        }
        self.moves.push(span);
    }

    fn stated_from(&self, clips: &[Clip]) -> Option<Value> {
        let firsts = self.moves.first().into_iter().chain(self.offsets.first());
        firsts.filter_map(|it| stated_from(&clips[it.clip])).next()
    }

    /// Fills in the values, where the first two copies are `at`, and returns where those end.
    fn resolve(&mut self, clips: &[Clip], at: [Value; 2]) -> [Value; 2] {
        self.from = self.stated_from(clips);
        self.starts = self.from.map_or(at, |from| [from; 2]);
        let mut at = self.starts;
        for (index, span) in self.moves.iter_mut().enumerate() {
            let clip = &clips[span.clip];
            span.from = stated_from(clip).filter(|_| index > 0);
            let [first, second] = span.from.map_or(at, |from| [from; 2]);
            span.to = match (stated_to(clip), clip.by, &clip.property) {
                (Some(to), ..) => to,
                (_, Some(by), _) => {
                    span.spread += (second - first).number();
                    first + by.into()
                }
                (.., Property::Number(_)) => 1.0.into(),
                (.., property) => property.rest(),
            };
            at = [(first, 0), (second, 1)].map(|(from, copy)| span.moved(from, copy, span.end));
        }
        for index in 0..self.offsets.len() {
            self.offsets[index].to = self.strength(&clips[self.offsets[index].clip]);
        }
        at
    }

    /// An offset of a colour goes towards its `to` from the colour that the track has as it starts.
    fn strength(&self, clip: &Clip) -> Value {
        let effect = &clip.motion.effect;
        if clip.property != Property::Colour {
            let stated = effect.strength.or(clip.by);
            return stated.unwrap_or(effect.offset_strength()).into();
        }
        let from = stated_from(clip).unwrap_or_else(|| self.moved(self.starts[0], 0, clip.start()));
        stated_to(clip).unwrap_or(clip.property.rest()) - from
    }
}

/// The plans of a whole timeline.
pub(super) struct Plans {
    pub tracks: Vec<Track>,
    /// The track of each clip.
    pub track_of: Vec<usize>,
    /// Each track's value before any sequence has played.
    pub initial: Vec<Value>,
    /// By track, then by sequence.
    pub plans: Vec<Vec<Plan>>,
    /// How long each sequence is.
    pub seconds: Vec<f64>,
}

impl Plans {
    pub fn of(parts: &Parts) -> Self {
        let clips = &parts.clips[..];
        let (tracks, track_of) = tracks(clips);
        let mut plans = vec![vec![Plan::default(); parts.sequences.len()]; tracks.len()];
        let mut seconds = vec![0.0_f64; parts.sequences.len()];
        let mut order = Vec::from_iter(0..clips.len());
        order.sort_by(|a, b| clips[*a].start().total_cmp(&clips[*b].start()));
        for index in order {
            let (clip, object) = (&clips[index], &parts.objects[clips[index].object]);
            plans[track_of[index]][clip.sequence].add(Span::of(index, clip));
            let end = clip.end() + object.stagger * f64::from(object.count - 1);
            seconds[clip.sequence] = seconds[clip.sequence].max(end);
        }
        for marker in &parts.markers {
            seconds[marker.sequence] = seconds[marker.sequence].max(marker.seconds);
        }
        let resolve = |(track, plans): (&Track, &mut Vec<Plan>)| {
            let first = plans.iter().find(|plan| !plan.is_empty());
            let initial = first.and_then(|plan| plan.stated_from(clips));
            let initial = initial.unwrap_or_else(|| track.property.rest());
            (plans.iter_mut()).fold([initial; 2], |at, plan| plan.resolve(clips, at));
            initial
        };
        Self {
            initial: tracks.iter().zip(&mut plans).map(resolve).collect(),
            tracks,
            track_of,
            plans,
            seconds,
        }
    }
}

/// The tracks, by object and then by first use, and the track of each clip.
fn tracks(clips: &[Clip]) -> (Vec<Track>, Vec<usize>) {
    let mut order = Vec::from_iter(0..clips.len());
    order.sort_by_key(|index| clips[*index].object);
    let (mut tracks, mut track_of) = (Vec::new(), vec![0; clips.len()]);
    let mut seen = HashMap::with_capacity(clips.len());
    for index in order {
        let (object, property) = (clips[index].object, &clips[index].property);
        track_of[index] = *seen.entry((object, property)).or_insert_with(|| {
            let property = property.clone();
            tracks.push(Track { object, property });
            tracks.len() - 1
        });
    }
    (tracks, track_of)
}
