//! The timing that an engine is asked to play.

use kankyu::Loop;

use crate::options::Options;
use crate::unsupported::Unsupported;

/// The timing of one tween.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub waits: bool,
    pub looping: Loop,
    /// How many times a loop plays, if it ends.
    pub count: Option<u32>,
    /// Whether the engine only counts from 0 to 1, and the example applies the curve.
    pub is_driven: bool,
    /// How many of the motion's rounds one tween plays.
    pub rounds: u32,
}

impl Clock {
    pub fn new(options: &Options) -> Self {
        Self {
            waits: options.delay() > 0.0,
            looping: options.timing.looping,
            count: options.count(),
            is_driven: false,
            rounds: 1,
        }
    }

    /// Leaves the engine only a clock to run, from 0 to 1: once through all the rounds of a count,
    /// or again and again through the shortest stretch that repeats.
    pub fn drive(&mut self) {
        (self.looping, self.rounds) = match self.count.take() {
            Some(count) => (Loop::Once, count),
            None if self.returns() => (Loop::Repeat, 2),
            None => (self.looping, 1),
        };
        self.is_driven = true;
    }

    pub fn loops(self) -> bool {
        self.looping != Loop::Once
    }

    /// Whether every other round goes back.
    pub fn returns(self) -> bool {
        matches!(self.looping, Loop::Yoyo | Loop::Mirror)
    }

    pub fn is_counted(self) -> bool {
        self.count.is_some()
    }

    pub fn is_endless(self) -> bool {
        self.loops() && !self.is_counted()
    }

    /// Whether it waits, and then loops.
    pub fn is_late(self) -> bool {
        self.waits && self.loops()
    }

    /// The count, or -1 for ever.
    pub fn signed_count(self) -> i64 {
        self.count.map_or(-1, i64::from)
    }

    /// The rounds after the first, or -1 for ever.
    pub fn repeats(self) -> i64 {
        self.count.map_or(0, i64::from) - 1
    }

    /// Refuses a loop and a delay.
    pub fn check_untimed(self) -> Result<(), Unsupported> {
        match (self.loops(), self.waits) {
            (true, _) => Err(Unsupported::Loop),
            (_, true) => Err(Unsupported::Delay),
            _ => Ok(()),
        }
    }

    /// Refuses a mirror.
    pub fn check_unmirrored(self) -> Result<(), Unsupported> {
        match self.looping {
            Loop::Mirror => Err(Unsupported::Loop),
            _ => Ok(()),
        }
    }
}
