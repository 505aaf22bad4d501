//! A timeline in play.

use super::colour::Colour;
use super::definition::Timeline;
use super::parts::{Marker, Property};
use super::plan::TOUCHING;
use super::value::Value;
use crate::error::{Error, not_one_of};
use crate::motion::Loop;

/// The seconds in which what is left of an interrupted offset fades away.
pub const FADE_SECONDS: f64 = 0.1;

/// Plays a timeline's sequences. Its values depend only on when each was started, and not on the
/// frames in between. It allocates only when it is made.
#[derive(Clone, Debug)]
pub struct Player {
    timeline: Timeline,
    sequence: Option<usize>,
    elapsed: f64,
    is_interruption: bool,
    /// Whether the clock has been moved since the sequence started. Until then, even a marker at 0
    /// is still to come.
    has_moved: bool,
    /// By track, then by copy.
    starts: Vec<Vec<State>>,
    /// How often the last update passed each marker.
    passes: Vec<u32>,
}

/// Where one copy of a track is, in its two parts.
#[derive(Clone, Copy, Debug)]
struct State {
    moved: Value,
    added: Value,
}

impl Player {
    /// At rest, with each track at its [`initial`](Timeline::initial) value.
    pub fn new(timeline: &Timeline) -> Self {
        let starts = timeline.tracks().iter().enumerate().map(|(index, track)| {
            let (moved, added) = (timeline.initial(index), Value::default());
            vec![State { moved, added }; timeline.objects()[track.object].count as usize]
        });
        Self {
            timeline: timeline.clone(),
            sequence: None,
            elapsed: 0.0,
            is_interruption: false,
            has_moved: false,
            starts: starts.collect(),
            passes: vec![0; timeline.markers().len()],
        }
    }

    /// Starts the sequence of this name. At rest, each track is put at its first clip's `from`. In
    /// mid-flight, it sets off from where it is.
    pub fn play(&mut self, name: &str) -> Result<(), Error> {
        let names = self.timeline.sequences();
        let Some(sequence) = names.iter().position(|it| it == name) else {
            let names = Vec::from_iter(names.iter().map(String::as_str));
            return Err(not_one_of("sequence", &names, name));
        };
        let is_interruption = !self.is_resting();
        for track in 0..self.starts.len() {
            let from = (self.timeline.plan(sequence, track).from).filter(|_| !is_interruption);
            for copy in 0..self.starts[track].len() {
                let mut state = self.state(track, copy as u32);
                state.moved = from.unwrap_or(state.moved);
                self.starts[track][copy] = state;
            }
        }
        (self.sequence, self.elapsed) = (Some(sequence), 0.0);
        (self.is_interruption, self.has_moved) = (is_interruption, false);
        Ok(())
    }

    /// Moves on by `dt` seconds. Less than none, and NaN, count as none.
    pub fn update(&mut self, dt: f64) {
        let before = self.has_moved.then_some(self.elapsed);
        self.seek(self.elapsed + dt.max(0.0));
        self.has_moved = true;
        for (marker, passes) in self.timeline.markers().iter().zip(&mut self.passes) {
            if Some(marker.sequence) == self.sequence {
                let count = |elapsed| passes_until(&self.timeline, marker, elapsed);
                *passes = (count(self.elapsed) - before.map_or(0.0, count)) as u32;
            }
        }
    }

    /// Goes to `elapsed` seconds after the sequence started, without passing any marker.
    pub fn seek(&mut self, elapsed: f64) {
        self.elapsed = match elapsed > 0.0 {
            true => elapsed.min(f64::MAX),
            false => 0.0,
        };
        self.has_moved = self.elapsed > 0.0;
        self.passes.fill(0);
    }

    /// Plays on from `elapsed` in a timeline that differs only in its curves, times and values.
    pub(crate) fn retune(&mut self, timeline: &Timeline, elapsed: f64) {
        (self.timeline, self.elapsed) = (timeline.clone(), elapsed);
    }

    /// The index of the sequence that was started last.
    pub fn sequence(&self) -> Option<usize> {
        self.sequence
    }

    /// The seconds since then.
    pub fn elapsed(&self) -> f64 {
        self.elapsed
    }

    /// Whether nothing will move until a sequence is started. A loop never rests.
    pub fn is_resting(&self) -> bool {
        self.sequence.is_none_or(|sequence| {
            self.timeline.timing().looping == Loop::Once
                && self.has_played_a_round(sequence)
                && (!self.is_interruption || self.elapsed >= FADE_SECONDS)
        })
    }

    /// Whether the last update passed a marker of this name.
    pub fn passed(&self, name: &str) -> bool {
        self.times_passed(name) > 0
    }

    /// How often it did, as a long frame may hold several rounds of a loop.
    pub fn times_passed(&self, name: &str) -> u32 {
        let markers = self.timeline.markers().iter().zip(&self.passes);
        let named = markers.filter(|(marker, _)| marker.name == name);
        named.fold(0, |sum, (_, passes)| sum.saturating_add(*passes))
    }

    /// The number of a track such as `card.x`, for the first copy.
    pub fn value(&self, name: &str) -> Option<f64> {
        Some(self.named(name, false)?.number())
    }

    /// The colour of a track such as `card.colour`, for the first copy.
    pub fn colour(&self, name: &str) -> Option<Colour> {
        Some(self.named(name, true)?.colour())
    }

    /// Where a copy of one of the [`tracks`](Timeline::tracks) is. Panics if there is no such track
    /// or copy.
    pub fn get(&self, track: usize, copy: u32) -> Value {
        let State { moved, added } = self.state(track, copy);
        self.timeline.in_range(track, moved + added)
    }

    fn named(&self, name: &str, is_colour: bool) -> Option<Value> {
        let track = self.timeline.track(name)?;
        let property = &self.timeline.tracks()[track].property;
        ((*property == Property::Colour) == is_colour).then(|| self.get(track, 0))
    }

    fn has_played_a_round(&self, sequence: usize) -> bool {
        self.elapsed >= self.timeline.timing().delay + self.timeline.seconds(sequence)
    }

    fn state(&self, track: usize, copy: u32) -> State {
        let (timeline, start) = (&self.timeline, self.starts[track][copy as usize]);
        let Some(sequence) = self.sequence else {
            return start;
        };
        let plan = timeline.plan(sequence, track);
        let seconds = timeline.own_time(track, copy, timeline.clock(sequence, self.elapsed));
        // Only a loop's first round sets off from where an interruption found the track.
        let is_again = timeline.timing().looping != Loop::Once
            && self.elapsed - timeline.timing().delay >= timeline.seconds(sequence);
        let from = plan.from.filter(|_| is_again).unwrap_or(start.moved);
        let left_over = start.added * (1.0 - self.elapsed / FADE_SECONDS).max(0.0);
        State {
            moved: plan.moved(from, copy, seconds),
            added: plan.added(copy, seconds) + left_over,
        }
    }
}

/// How often a marker has been passed, `elapsed` seconds after its sequence started.
fn passes_until(timeline: &Timeline, marker: &Marker, elapsed: f64) -> f64 {
    let (timing, round) = (timeline.timing(), timeline.seconds(marker.sequence));
    let every = |period: f64, first: f64| match elapsed - (timing.delay + first) {
        ..0.0 => 0.0,
        since if period > 0.0 => (since / period).floor() + 1.0,
        _ => 1.0,
    };
    let there = marker.seconds;
    match timing.looping {
        Loop::Once => every(0.0, there),
        Loop::Repeat => every(round, there),
        _ if there == 0.0 || there > round - TOUCHING => every(2.0 * round, there),
        _ => every(2.0 * round, there) + every(2.0 * round, 2.0 * round - there),
    }
}
