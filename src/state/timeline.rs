//! The timeline being edited.

use kankyu::chain::{Chain, Segment};
use kankyu::input::rounded;
use kankyu::timeline::{self, Clip, Parts, Timeline};
use kankyu::{Axis, Motion, Timing};
use kankyu_snippets::Name;

use super::Outcome;
use super::page::Page;
use crate::locale::Key;

/// The segments of "walk, then scroll", which a link to a chain has unless it names others.
pub const WALK_THEN_SCROLL: [&str; 2] = ["linear~10~1", "rate-out~-10~1~background"];

/// A part of the timeline, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Clip(usize),
    Object(usize),
    Marker(usize),
    Sequence(usize),
}

/// What the editor shows of the timeline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    pub sequence: usize,
    pub part: Part,
}

impl Selection {
    /// A sequence, and its first clip if it has one.
    pub fn of(timeline: &Timeline, sequence: usize) -> Self {
        let first = (timeline.clips().iter()).position(|clip| clip.sequence == sequence);
        Self {
            sequence,
            part: first.map_or(Part::Sequence(sequence), Part::Clip),
        }
    }
}

impl Default for Selection {
    fn default() -> Self {
        Self {
            sequence: 0,
            part: Part::Clip(0),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TimelineState {
    timeline: Timeline,
    began_as_chain: bool,
    chain: Option<(Chain, Axis)>,
    /// The timeline as it was before the latest run of fixes.
    pub unfixed: Option<Timeline>,
    /// The name that the user gave its code.
    pub name: Option<Name>,
}

impl Default for TimelineState {
    fn default() -> Self {
        Self {
            timeline: timeline::first_example(),
            began_as_chain: false,
            chain: None,
            unfixed: None,
            name: None,
        }
    }
}

impl TimelineState {
    pub fn get(&self) -> &Timeline {
        &self.timeline
    }

    /// For as long as a timeline that began as a chain is one, it has a chain's link, row and code.
    pub fn chain(&self) -> Option<&Chain> {
        Some(&self.chain.as_ref()?.0)
    }

    /// The direction of its chain.
    pub fn axis(&self) -> Axis {
        self.chain.as_ref().map(|it| it.1).unwrap_or_default()
    }

    /// The text of each segment of its chain.
    pub fn segments(&self) -> Vec<String> {
        let segments = self.chain().into_iter().flat_map(Chain::segments);
        segments.map(Segment::to_string).collect()
    }

    fn set(&mut self, timeline: Timeline) {
        self.chain = self.began_as_chain.then(|| timeline.as_chain()).flatten();
        (self.timeline, self.unfixed) = (timeline, None);
    }

    pub fn set_axis(&mut self, axis: Axis) {
        let turned = |chain| Timeline::of_chain(chain, self.timeline.timing(), axis).ok();
        if let Some(timeline) = self.chain().and_then(turned) {
            self.set(timeline);
        }
    }

    pub fn edit(&mut self, change: &dyn Fn(&mut Parts) -> Outcome) -> Outcome {
        let mut parts = self.timeline.parts();
        change(&mut parts)?;
        let timeline = Timeline::new(parts)?;
        if timeline != self.timeline {
            self.set(timeline);
        }
        Ok(())
    }

    /// Takes a timeline whose joins are mended.
    pub fn fix(&mut self, fixed: Timeline) {
        let unfixed = self.unfixed.take().unwrap_or_else(|| self.timeline.clone());
        self.set(fixed);
        self.unfixed = Some(unfixed);
    }
}

/// A clip whose end has just been moved, and the clips that were moved along.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// What came of it.
    timeline: Timeline,
    clip: usize,
    following: Vec<usize>,
}

/// Puts these `clips` back to back, from `start` on.
pub fn line_up(parts: &mut Parts, clips: &[usize], mut start: f64) {
    for &index in clips {
        parts.clips[index].motion.timing.delay = rounded(start, 12);
        start = parts.clips[index].end();
    }
}

/// Gives a clip another motion. Of its own, it keeps what that one does not state.
pub fn replace_motion(clip: &mut Clip, mut motion: Motion) {
    let old = &clip.motion;
    if motion.timing.delay == 0.0 {
        motion.timing.delay = old.timing.delay;
    }
    if motion.effect.has_range(&motion.curve) {
        clip.by = None;
    } else {
        // An offset keeps the values of the move that it replaces, for the way back.
        motion.effect = old.effect;
        let effect = &mut motion.effect;
        match (old.curve.is_offset(), motion.curve.is_offset(), clip.by) {
            (false, true, None) => effect.strength = Some(effect.property.usual_strength()),
            (true, false, None) => {
                let reach =
                    effect.from.unwrap_or(effect.property.rest()) + old.effect.offset_strength();
                (effect.to, effect.strength) = (effect.to.or(Some(reach)), None);
            }
            _ => {}
        }
    }
    clip.motion = motion;
}

impl Page {
    /// If only its end moves, the clips that follow it back to back move along. They are the same
    /// ones in each of several such steps, whatever others its end comes to meet on the way.
    pub fn edit_clip(&mut self, index: usize, change: &dyn Fn(&mut Clip) -> Outcome) -> Outcome {
        let timeline = self.timeline.get();
        let Some(old) = timeline.clips().get(index) else {
            return Ok(());
        };
        let mut new = old.clone();
        change(&mut new)?;
        let is_stretch =
            new.start() == old.start() && new.end() != old.end() && new.end().is_finite();
        let following = match &self.browsing.stretch {
            _ if !is_stretch => Vec::new(),
            Some(last) if last.clip == index && last.timeline == *timeline => {
                last.following.clone()
            }
            _ => timeline.following(index),
        };
        self.timeline.edit(&|parts| {
            parts.clips[index] = new.clone();
            line_up(parts, &following, new.end());
            Ok(())
        })?;
        if is_stretch {
            let (timeline, clip) = (self.timeline.get().clone(), index);
            self.browsing.stretch = Some(Stretch {
                timeline,
                clip,
                following,
            });
        }
        Ok(())
    }

    /// Puts another timeline in the place of the one that is being edited.
    pub fn open_timeline(&mut self, timeline: Timeline) {
        self.browsing.selection = Selection::of(&timeline, 0);
        self.timeline.began_as_chain = false;
        self.timeline.set(timeline);
    }

    pub fn open_chain(&mut self, chain: &Chain, timing: Timing, axis: Axis) -> Outcome {
        self.browsing.selection = Selection::default();
        self.timeline.began_as_chain = true;
        self.timeline.set(Timeline::of_chain(chain, timing, axis)?);
        Ok(())
    }

    /// One empty text is an empty chain.
    pub fn open_segments(&mut self, texts: &[&str]) -> Outcome {
        if texts == [""] {
            self.open_timeline(Timeline::default());
            return Ok(());
        }
        let read = |(text, number): (&&str, usize)| {
            let blame = |cause| Key::InSegment.with("number", number).with("cause", cause);
            text.parse().map_err(|cause: kankyu::Error| blame(cause))
        };
        // A few too many are enough to be refused.
        let texts = texts.iter().take(timeline::MAX_CLIPS);
        let chain = Chain::new(texts.zip(1..).map(read).collect::<Outcome<_>>()?)?;
        self.open_chain(&chain, Timing::default(), Axis::default())
    }

    /// Whether the timeline is still the example that the page opens with.
    pub fn has_untouched_timeline(&self) -> bool {
        self.timeline == Self::default().timeline
    }

    pub fn clip(&self, index: usize) -> Option<&Clip> {
        self.timeline.get().clips().get(index)
    }

    /// The index of the sequence that is shown.
    pub fn sequence(&self) -> usize {
        let last = self.timeline.get().sequences().len() - 1;
        self.browsing.selection.sequence.min(last)
    }
}
