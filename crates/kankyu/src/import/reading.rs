//! What some text was understood as.

use crate::analysis::flaws::Flaw;
use crate::curve::Curve;
use crate::error::Error;
use crate::motion::follow::Follower;
use crate::motion::{Effect, Loop, Motion, Timing};
use crate::number::within;
use crate::time::DURATION_RANGE;

/// The title of curve text, and of the code that Kankyu writes.
pub(crate) const OWN: &str = "Kankyu";

/// What moves in a [`Reading`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Subject {
    /// A curve that is played once through.
    Curve(Curve),
    /// A way to follow a target, from a line that runs in each frame.
    Follower(Follower),
}

/// One motion in some text, with an account of how it was read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The curve or follower.
    pub subject: Subject,
    /// The duration that the text states or its library implies, if that is more than 0.
    pub seconds: Option<f64>,
    /// The delay that it states, in seconds.
    pub delay: Option<f64>,
    /// The loop that it states.
    pub looping: Option<Loop>,
    /// How many rounds that loop plays, if it ends.
    pub times: Option<u32>,
    /// What it animates and by how much, as far as the text states that.
    pub effect: Effect,
    /// The proper name of what it was read as, such as `Jetpack Compose`. Curve text is `Kankyu`.
    pub dialect: &'static str,
    /// The settings that were understood.
    pub settings: Vec<Setting>,
    /// What the text calls it: a CSS property, or a curve's name in a file.
    pub name: Option<String>,
    /// How times and values were brought to a curve's own.
    pub scale: Option<Scale>,
    /// What else the reader should know.
    pub notes: Vec<Note>,
    /// Why one of its settings refuses it, while it is being read.
    pub(crate) refusal: Option<Error>,
}

/// A setting as its dialect spells it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setting {
    /// Its name, such as `dampingRatio`.
    pub name: String,
    /// Its value, such as `0.9` or `300 ms`.
    pub value: String,
}

/// The times and values of the source that became 0 and 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scale {
    /// The times, in the source's unit.
    pub time: (f64, f64),
    /// The values.
    pub value: (f64, f64),
}

/// A remark on a [`Reading`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Note {
    /// The text leaves this out, so it has its library's default.
    Default(Setting),
    /// The text cannot tell this, so it was assumed: a frame rate, for one.
    Assumed(Setting),
    /// A duration or delay is a variable, and so was not taken.
    Variable(Setting),
    /// The library itself ignores this setting here.
    Ignored(Setting),
    /// This setting acts in the library, but lies outside the motion: a stagger, for one.
    LeftOut(Setting),
    /// The curve stays within this share of the travel of the source's.
    Approximate(f64),
    /// The text's formula has the values of this curve, which was taken in its place.
    Recognised(Curve),
    /// A function's name, or the comment on it, claims a curve that it is not.
    #[non_exhaustive]
    Misnamed {
        /// That curve.
        claimed: Curve,
        /// The largest distance between the two, as a share of the travel.
        gap: f64,
    },
    /// The text's formula misses an end, or jumps.
    Flaw(Flaw),
    /// This division of whole numbers drops its fraction, as it does in the text's language.
    IntegerDivision(String),
    /// Another motion in the same text was refused.
    Refused(Error),
    /// The text has this many more reasons for a refusal than are noted.
    MoreRefused(usize),
    /// The text has more motions than are listed.
    CutShort,
}

impl Setting {
    pub(crate) fn new(name: &str, value: &dyn std::fmt::Display) -> Self {
        Self {
            name: name.into(),
            value: value.to_string(),
        }
    }
}

impl Reading {
    /// The curve, unless it is a follower.
    pub fn curve(&self) -> Option<&Curve> {
        match &self.subject {
            Subject::Curve(curve) => Some(curve),
            Subject::Follower(_) => None,
        }
    }

    /// All that was read as one motion, unless it is a follower. It is refused if its times are
    /// past a motion's limits.
    pub fn motion(&self) -> Option<Result<Motion, Error>> {
        let curve = self.curve()?.clone();
        let motion = || {
            self.refusal.clone().map_or(Ok(()), Err)?;
            let duration = self
                .seconds
                .map(|it| within("duration", it, DURATION_RANGE));
            let timing = Timing::new(self.delay.unwrap_or(0.0), self.looping.unwrap_or_default())?;
            Ok(Motion {
                curve,
                duration: duration.transpose()?,
                timing: timing.with_times(self.times)?,
                effect: self.effect,
            })
        };
        Some(motion())
    }

    pub(crate) fn of_motion(dialect: &'static str, motion: Motion) -> Self {
        let Timing {
            delay,
            looping,
            times,
        } = motion.timing;
        Self {
            seconds: motion.duration,
            delay: Some(delay).filter(|delay| *delay > 0.0),
            looping: Some(looping).filter(|looping| *looping != Loop::Once),
            times,
            effect: motion.effect,
            ..Self::new(dialect, motion.curve)
        }
    }

    pub(crate) fn new(dialect: &'static str, curve: Curve) -> Self {
        Self::of(dialect, Subject::Curve(curve))
    }

    pub(crate) fn of(dialect: &'static str, subject: Subject) -> Self {
        Self {
            subject,
            seconds: None,
            delay: None,
            looping: None,
            times: None,
            effect: Effect::default(),
            dialect,
            settings: Vec::new(),
            name: None,
            scale: None,
            notes: Vec::new(),
            refusal: None,
        }
    }

    /// Records a setting that was understood.
    pub(crate) fn with(mut self, name: &str, value: &dyn std::fmt::Display) -> Self {
        self.settings.push(Setting::new(name, value));
        self
    }

    /// Adds a note on a setting: `reading.noting(Note::Default, "ease", &"OutQuad")`.
    pub(crate) fn noting(
        mut self,
        note: fn(Setting) -> Note,
        name: &str,
        value: &dyn std::fmt::Display,
    ) -> Self {
        self.notes.push(note(Setting::new(name, value)));
        self
    }
}
