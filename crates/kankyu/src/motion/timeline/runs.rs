//! Clips that follow on from each other, as chains, whose joins can be judged and fixed.

use super::check::not_held;
use super::definition::Timeline;
use super::parts::{Clip, Prop, Property};
use super::plan::{Span, TOUCHING, Track};
use crate::error::{Error, ErrorKind};
use crate::motion::chain::{Chain, Mover, Segment};
use crate::number::rounded;

/// The digits that a distance keeps when it is worked out from two places.
const DISTANCE_DIGITS: i32 = 12;

/// Clips of one track, of which each starts when and where the one before it ends. Along x or y, a
/// background's clips may take turns with those of one other object.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Run {
    /// What they do to the first copy. It has as many segments as there are clips, even past 16.
    pub chain: Chain,
    /// The index of each segment's clip.
    pub clips: Vec<usize>,
    /// When the first starts.
    pub start: f64,
}

/// A clip that may meet others.
struct Link<'a> {
    span: &'a Span,
    track: usize,
    /// Links can meet only within one group: a track, or all the tracks along an axis.
    group: usize,
    mover: Mover,
    /// What it is in a run, if it can be in one.
    segment: Option<Segment>,
    /// Whether it plays to its end, and no later move takes over.
    is_whole: bool,
    /// Whether it sets off from somewhere else than its track is.
    leaps: bool,
    next: Option<usize>,
    is_first: bool,
}

impl Link<'_> {
    /// Whether both are moves, or both are offsets, of one track.
    fn is_like(&self, other: &Self) -> bool {
        let is_offset = |link: &Self| link.span.motion.curve.is_offset();
        self.track == other.track && is_offset(self) == is_offset(other)
    }
}

/// The start that follows `seconds` after another, without the noise of a sum.
pub(super) fn later(start: f64, seconds: f64) -> f64 {
    rounded(start + seconds, 14)
}

impl Timeline {
    /// The runs of a sequence, in order of their first clips. A clip that meets no other is a run by
    /// itself. One that loops, is cut short or changes a colour is in none.
    pub fn runs(&self, sequence: usize) -> Vec<Run> {
        let mut links = self.links(sequence);
        links.retain(|link| link.segment.is_some());
        // Where a background and an object both change speed, no two clips tell the whole of it.
        let edges = Vec::from_iter(links.iter().flat_map(|link| {
            [link.span.start(), link.span.end].map(|at| (link.group, link.track, link.mover, at))
        }));
        let edges_at = |link: &Link| {
            let (group, seconds) = (link.group, link.span.end);
            (edges.iter()).filter(move |it| it.0 == group && (it.3 - seconds).abs() <= TOUCHING)
        };
        let has_background = links.iter().any(|it| it.mover == Mover::Background);
        let is_alone = |a: &Link| {
            !has_background || edges_at(a).all(|it| it.1 == a.track || it.2 != Mover::Background)
        };
        connect(&mut links, |a, b| !b.leaps && a.is_like(b) && is_alone(a));
        connect(&mut links, |a, b| {
            !b.leaps && a.track == b.track && is_alone(a)
        });
        // A background takes turns with the first object that it meets along each axis.
        let mut partners = vec![None; self.tracks().len()];
        connect(&mut links, |a, b| {
            let own = edges_at(a).filter(|it| it.1 == a.track || it.1 == b.track);
            match (a.mover, b.mover) {
                _ if b.leaps || own.count() > 2 => false,
                (Mover::Background, Mover::Sprite) => {
                    *partners[a.track].get_or_insert(b.track) == b.track
                }
                (Mover::Sprite, Mover::Background) => {
                    *partners[b.track].get_or_insert(a.track) == a.track
                }
                _ => false,
            }
        });
        let run = |first: &Link| {
            let each = || onwards(&links, first);
            Run {
                chain: Chain(each().filter_map(|link| link.segment.clone()).collect()),
                clips: each().map(|link| link.span.clip).collect(),
                start: first.span.start(),
            }
        };
        let mut runs = Vec::from_iter(links.iter().filter(|link| link.is_first).map(run));
        runs.sort_by_key(|run| run.clips[0]);
        runs
    }

    /// The clips that follow one back to back, in order: on its track, or taking turns with a
    /// background. Unlike those of a run, they may loop, change a colour or set off from anywhere.
    pub fn following(&self, clip: usize) -> Vec<usize> {
        let mut links = self.links(self.clips()[clip].sequence);
        connect(&mut links, |a, b| a.is_whole && a.is_like(b));
        connect(&mut links, |a, b| a.is_whole && a.track == b.track);
        connect(&mut links, |a, b| a.is_whole && a.mover != b.mover);
        let own = links.iter().filter(|link| link.span.clip == clip);
        let later = own.flat_map(|own| onwards(&links, own).skip(1));
        later.map(|link| link.span.clip).collect()
    }

    /// The moves of a sequence that start as the one before them ends, but from another number.
    pub fn cuts(&self, sequence: usize) -> Vec<usize> {
        let mut links = self.links(sequence);
        links.retain(|link| self.tracks()[link.track].property != Property::Colour);
        connect(&mut links, |a, b| b.leaps && a.is_like(b));
        let later = links.iter().filter(|link| !link.is_first);
        later.map(|link| link.span.clip).collect()
    }

    /// Those of a sequence, by group and then by start. None is connected yet.
    fn links(&self, sequence: usize) -> Vec<Link<'_>> {
        let tracks = 0..self.tracks().len();
        let mut links = Vec::from_iter(tracks.flat_map(|track| self.track_links(sequence, track)));
        links.sort_by(|a, b| {
            (a.group.cmp(&b.group)).then(a.span.start().total_cmp(&b.span.start()))
        });
        links
    }

    fn track_links(&self, sequence: usize, track: usize) -> Vec<Link<'_>> {
        let (Track { object, property }, plan) =
            (&self.tracks()[track], self.plan(sequence, track));
        let mover = match (self.objects()[*object].prop, property.axis()) {
            (Prop::Background, Some(_)) => Mover::Background,
            _ => Mover::Sprite,
        };
        let link = |span, distance, leaps| {
            let Span {
                clip, motion, end, ..
            }: &Span = span;
            let is_whole = *end > self.clips()[*clip].end() - TOUCHING;
            let is_plain = motion.timing.rounds() == Some(1) && *property != Property::Colour;
            let segment = Segment::new(motion.curve.clone(), distance, motion.seconds(), mover);
            Link {
                span,
                track,
                group: property.axis().map_or(2 + track, |axis| axis as usize),
                mover,
                segment: segment.ok().filter(|_| is_whole && is_plain),
                is_whole,
                leaps,
                next: None,
                is_first: true,
            }
        };
        let (mut at, mut links) = (plan.start(0), Vec::new());
        for span in &plan.moves {
            let from = span.from.unwrap_or(at);
            let between = rounded((span.to - from).number(), DISTANCE_DIGITS);
            let distance = self.clips()[span.clip].by.unwrap_or(between);
            let leaps = (from - at).number().abs() > 1e-6 * distance.abs().max(1.0);
            links.push(link(span, distance, leaps));
            at = span.moved(at, 0, span.end);
        }
        links.extend((plan.offsets.iter()).map(|span| link(span, span.to.number(), false)));
        links
    }

    /// This timeline with the curves, durations and distances of `chain` in one of its runs. The
    /// later clips of the run move along in time and place. So, in time, do those after it on its
    /// tracks, if it would reach them.
    pub fn with_run(&self, run: &Run, chain: &Chain) -> Result<Self, Error> {
        let (old, new) = (run.chain.segments(), chain.segments());
        let count = run
            .clips
            .iter()
            .take_while(|it| **it < self.clips().len())
            .count();
        if count != new.len() || count != old.len() {
            let number = count.min(new.len()) + 1;
            return Err(Error::new(ErrorKind::NoSuchSegment { number }));
        }
        let (mut parts, mut growth) = (self.parts(), 0.0);
        let mut shifts = vec![0.0; self.tracks().len()];
        for ((&index, old), new) in run.clips.iter().zip(old).zip(new) {
            if new.mover() != old.mover() {
                return Err(not_held("mover"));
            }
            let (clip, shift) = (&mut parts.clips[index], &mut shifts[self.track_of(index)]);
            postpone(clip, growth);
            (clip.motion.curve, clip.motion.duration) = (new.curve().clone(), Some(new.seconds()));
            let keeps_kind = new.curve().is_offset() == old.curve().is_offset();
            let stays = *shift == 0.0 || old.curve().is_offset();
            if !(keeps_kind && stays && new.distance() == old.distance()) {
                place(clip, self.setting_off(index) + *shift, new.distance());
            }
            *shift += new.distance() * new.curve().end() - old.distance() * old.curve().end();
            growth += new.seconds() - old.seconds();
        }
        let later_clips = self.clips_after(run);
        let end = run.start + chain.seconds();
        if (later_clips.iter()).any(|index| self.clips()[*index].start() < end - TOUCHING) {
            (later_clips.iter()).for_each(|index| postpone(&mut parts.clips[*index], growth));
        }
        Self::new(parts)
    }

    /// Where a clip's first copy sets off.
    fn setting_off(&self, index: usize) -> f64 {
        let clip = &self.clips()[index];
        let plan = self.plan(clip.sequence, self.track_of(index));
        match clip.motion.curve.is_offset() {
            true => plan.moved(plan.start(0), 0, clip.start()).number(),
            false => self.range(index, 0).0.number(),
        }
    }

    /// The clips on the tracks of a run that start once it has ended.
    fn clips_after(&self, run: &Run) -> Vec<usize> {
        let lane = |index: usize| (self.clips()[index].sequence, self.track_of(index));
        let mut lanes = Vec::from_iter(run.clips.iter().copied().map(lane));
        lanes.sort_unstable();
        let end = run.start + run.chain.seconds();
        let follows = |index: &usize| {
            self.clips()[*index].start() > end - TOUCHING
                && lanes.binary_search(&lane(*index)).is_ok()
        };
        (0..self.clips().len()).filter(follows).collect()
    }
}

/// A link, and those that follow it.
fn onwards<'a>(links: &'a [Link<'a>], first: &'a Link<'a>) -> impl Iterator<Item = &'a Link<'a>> {
    std::iter::successors(Some(first), |link| Some(&links[link.next?]))
}

/// Joins each link that is still last to the first free one that starts as it ends, and `suits` it.
fn connect(links: &mut [Link], mut suits: impl FnMut(&Link, &Link) -> bool) {
    for index in 0..links.len() {
        let link = &links[index];
        if link.next.is_some() {
            continue;
        }
        let until = |seconds| {
            links.partition_point(|it| (it.group, it.span.start()) < (link.group, seconds))
        };
        let meeting =
            until(link.span.end - TOUCHING).max(index + 1)..until(link.span.end + TOUCHING);
        let is_next = |it: &usize| links[*it].is_first && suits(link, &links[*it]);
        if let Some(next) = meeting.into_iter().find(is_next) {
            (links[index].next, links[next].is_first) = (Some(next), false);
        }
    }
}

fn postpone(clip: &mut Clip, seconds: f64) {
    if seconds != 0.0 {
        clip.motion.timing.delay = later(clip.start(), seconds);
    }
}

/// Makes a clip go `distance` from `from`, in the words that it uses already.
fn place(clip: &mut Clip, from: f64, distance: f64) {
    let effect = &mut clip.motion.effect;
    if clip.motion.curve.is_offset() {
        effect.strength = Some(distance);
        return;
    }
    effect.from = effect.from.map(|_| rounded(from, 14));
    match clip.by {
        Some(_) => clip.by = Some(distance),
        None => effect.to = Some(rounded(from + distance, 14)),
    }
}
