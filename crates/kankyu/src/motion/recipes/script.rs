//! What a recipe is made of. Its formulas are in the notation of [`steps`](super::steps), and its
//! names and sentences reach the user's code.
//!
//! This module serves the snippet crate, and is not part of the stable interface.
#![allow(missing_docs, reason = "it is not part of the stable interface")]

use super::{Slider, Track};

pub struct Script {
    pub key: &'static str,
    pub about: &'static str,
    pub sliders: &'static [Slider],
    pub tracks: &'static [Track],
    pub state: &'static [Field],
    pub commands: &'static [Command],
    /// The steps of a frame of `dt` seconds.
    pub update: &'static str,
    /// What its follower moves in each frame.
    pub chases: &'static [FollowAxis],
    /// The values to draw with.
    pub values: &'static [Value],
    /// The moments that it reports.
    pub events: &'static [Event],
    /// Values that only its own formulas read.
    pub helpers: &'static [Value],
    /// The condition under which time changes nothing. Empty for a loop or a follower.
    pub rests: &'static str,
    /// The formula of [`Recipe::seconds`](super::Recipe::seconds). Empty for a follower.
    pub seconds: &'static str,
}

/// Something that is kept between frames.
pub struct Field {
    pub name: &'static str,
    /// A number, `true` or `false`.
    pub start: &'static str,
    /// One sentence, or none.
    pub about: &'static str,
}

pub struct Command {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    /// The value of its only parameter, if that can be left out.
    pub default: Option<f64>,
    /// One sentence.
    pub about: &'static str,
    pub steps: &'static str,
}

pub struct Value {
    pub name: &'static str,
    /// Whether it has one value for each `index`.
    pub indexed: bool,
    /// One sentence. A helper may have none.
    pub about: &'static str,
    pub steps: &'static str,
}

/// A moment that a recipe reports, such as a landing.
pub struct Event {
    /// The flag among its fields that is true after the update which crossed the moment.
    pub name: &'static str,
    /// One sentence.
    pub about: &'static str,
}

/// One axis of a follower, as the names of three fields.
pub struct FollowAxis {
    pub position: &'static str,
    /// Damping has no use for it.
    pub velocity: &'static str,
    pub target: &'static str,
}

impl Script {
    /// What a script has where it says nothing else: a clock that counts `remaining` down.
    pub(super) const TIMED: Self = Self {
        key: "",
        about: "",
        sliders: &[],
        tracks: &[],
        state: &[],
        commands: &[],
        update: "remaining = max(remaining - dt, 0)",
        chases: &[],
        values: &[],
        events: &[],
        helpers: &[],
        rests: "",
        seconds: "",
    };
}

pub(super) const REMAINING: Field = field("remaining", "0").about("Seconds until it rests.");

pub(super) const PROGRESS: Field =
    field("progress", "1").about("Runs from 0 to 1, where it rests.");

pub(super) const fn field(name: &'static str, start: &'static str) -> Field {
    Field {
        name,
        start,
        about: "",
    }
}

pub(super) const fn command(
    name: &'static str,
    parameters: &'static [&'static str],
    about: &'static str,
    steps: &'static str,
) -> Command {
    Command {
        name,
        parameters,
        default: None,
        about,
        steps,
    }
}

pub(super) const fn value(name: &'static str, about: &'static str, steps: &'static str) -> Value {
    Value {
        name,
        indexed: false,
        about,
        steps,
    }
}

impl Field {
    pub(super) const fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }
}

impl Command {
    pub(super) const fn by_default(self, argument: f64) -> Self {
        Self {
            default: Some(argument),
            ..self
        }
    }
}

impl Value {
    pub(super) const fn for_each_index(self) -> Self {
        Self {
            indexed: true,
            ..self
        }
    }
}

/// Whether two names differ only in letter case and in what parts their words.
pub fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        let letters = name.bytes().filter(|byte| !b"-_ ".contains(byte));
        letters.map(|byte| byte.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}
