//! Whole motions for things that people animate, such as a dialog, a jump or a health bar.
//!
//! A [`Recipe`] is data: a few sliders, a curve or follower for each track, commands, and values to
//! draw with. A [`Player`] plays it. Some are timelines whose sliders set their clips' values, and
//! the others need logic.
//!
//! ```
//! use kankyu::recipes::{Player, Recipe};
//!
//! let recipe: Recipe = "toast(distance=80, enter=back-out)".parse()?;
//! let mut toast = Player::new(&recipe);
//! toast.command("show", &[])?;
//! toast.update(recipe.seconds());
//! assert_eq!(toast.value("rise"), Some(80.0));
//! assert!(toast.is_resting());
//! # Ok::<(), kankyu::Error>(())
//! ```

mod amount;
mod behaviour;
mod definition;
mod logic;
mod player;
mod script;
mod slider;
mod text;
mod timelines;
mod track;

use std::fmt;

pub use player::Player;
pub use slider::{Slider, Unit};
pub use track::{Drive, Role, Track};

/// What recipes are made of. It serves the snippet crate, and is not part of the stable interface.
#[doc(hidden)]
pub mod parts {
    pub use super::amount::Amount;
    pub use super::behaviour::{Behaviour, Command};
    pub use super::logic::{Field, Logic, Start};
    pub use super::script::{Again, Clip, Event, Script, Sequence, Value};
}

use super::follow::Follower;
use crate::curve::Curve;
use crate::error::{Error, ErrorKind};
use behaviour::Behaviour;
use definition::Definition;

/// Lists the recipes, each by its module.
macro_rules! stock {
    ($($folder:ident::$file:ident,)*) => {
        const COUNT: usize = [$(stringify!($file)),*].len();
        static DEFINITIONS: [&Definition; COUNT] = [$(&$folder::$file::DEFINITION),*];
        static BEHAVIOURS: [fn(&Recipe) -> Behaviour; COUNT] = [$($folder::$file::behaviour),*];
    };
}

stock![
    timelines::dialog_pop,
    timelines::button_punch,
    timelines::toast,
    logic::staggered_list,
    timelines::coin_to_score,
    logic::screen_shake,
    logic::camera_follow,
    logic::jump,
    logic::health_bar,
    timelines::damage_number,
    timelines::idle_bob,
    logic::click_to_move,
    logic::turn_to_face,
    logic::drag_and_throw,
    logic::hit_reaction,
    logic::count_up,
    logic::card_flip,
    logic::deal_cards,
    timelines::screen_transition,
    timelines::drawer,
];

/// A recipe with its tuning.
///
/// It parses from and prints as its key, then whatever differs from the stock recipe:
/// `jump(height=80, land=punch(swings=3))`.
#[derive(Clone)]
pub struct Recipe {
    definition: &'static Definition,
    /// One for each slider.
    settings: Vec<f64>,
    /// One for each track.
    drives: Vec<Drive>,
}

impl Recipe {
    /// Every stock recipe.
    pub fn all() -> Vec<Self> {
        DEFINITIONS.map(Self::of).into()
    }

    /// The stock recipe with this key, in any letter case and spacing.
    pub fn named(key: &str) -> Option<Self> {
        let found = DEFINITIONS.into_iter().find(|it| same_name(it.key, key));
        found.map(Self::of)
    }

    fn of(definition: &'static Definition) -> Self {
        Self {
            definition,
            settings: definition.sliders.iter().map(|it| it.default).collect(),
            drives: definition.tracks.iter().map(Track::stock).collect(),
        }
    }

    /// Its name in text and links, such as `dialog-pop`.
    pub fn key(&self) -> &'static str {
        self.definition.key
    }

    /// The same recipe, untuned.
    pub fn stock(&self) -> Self {
        Self::of(self.definition)
    }

    /// Its sliders, each with its present value.
    pub fn sliders(&self) -> impl Iterator<Item = (&'static Slider, f64)> + '_ {
        (self.definition.sliders.iter()).zip(self.settings.iter().copied())
    }

    /// The value of the slider `name`.
    pub fn get(&self, name: &str) -> Option<f64> {
        self.slider_index(name).map(|index| self.settings[index])
    }

    /// This recipe with the slider `name` set to `value`.
    pub fn with(&self, name: &str, value: f64) -> Result<Self, Error> {
        let unknown = || self.unknown(name, self.sliders().map(|pair| pair.0.name).collect());
        let index = self.slider_index(name).ok_or_else(unknown)?;
        let mut recipe = self.clone();
        recipe.settings[index] = self.definition.sliders[index].check(value)?;
        Ok(recipe)
    }

    /// Its tracks, each with what drives it now. The first gives the recipe its character.
    pub fn tracks(&self) -> impl Iterator<Item = (&'static Track, &Drive)> {
        self.definition.tracks.iter().zip(&self.drives)
    }

    /// What drives the track `name`.
    pub fn track(&self, name: &str) -> Option<&Drive> {
        self.track_index(name).map(|index| &self.drives[index])
    }

    /// The time over which the curve of the track `name` plays, or in which its follower settles.
    pub fn track_seconds(&self, name: &str) -> Option<f64> {
        let index = self.track_index(name)?;
        Some(match &self.drives[index] {
            Drive::Curve(_) => (self.definition.track_seconds)(&self.settings)[index],
            Drive::Follower(follower) => follower.facts().settle_seconds,
        })
    }

    /// This recipe with another curve on the track `name`, if it starts and ends where the track
    /// needs it to.
    pub fn with_curve(&self, name: &str, curve: Curve) -> Result<Self, Error> {
        self.with_drive(name, Drive::Curve(curve))
    }

    /// This recipe with another follower on the track `name`, if that track follows.
    pub fn with_follower(&self, name: &str, follower: Follower) -> Result<Self, Error> {
        self.with_drive(name, Drive::Follower(follower))
    }

    fn with_drive(&self, name: &str, drive: Drive) -> Result<Self, Error> {
        let unknown = || self.unknown(name, self.tracks().map(|pair| pair.0.name).collect());
        let index = self.track_index(name).ok_or_else(unknown)?;
        let mut recipe = self.clone();
        recipe.drives[index] = self.definition.tracks[index].check(drive)?;
        Ok(recipe)
    }

    /// The same scene without easing, for comparison. Easings become `linear`, offsets go out and
    /// back in straight lines, and a follower sticks to its target.
    pub fn linear(&self) -> Self {
        Self {
            drives: self.drives.iter().map(Drive::linear).collect(),
            ..self.clone()
        }
    }

    /// What it is for, as its code says it.
    #[doc(hidden)]
    pub fn about(&self) -> &'static str {
        self.definition.about
    }

    fn slider_index(&self, name: &str) -> Option<usize> {
        (self.definition.sliders.iter()).position(|slider| same_name(slider.name, name))
    }

    fn track_index(&self, name: &str) -> Option<usize> {
        (self.definition.tracks.iter()).position(|track| same_name(track.name, name))
    }

    fn unknown(&self, name: &str, known: Vec<&'static str>) -> Error {
        Error::new(ErrorKind::UnknownParameter {
            family: self.key(),
            given: name.trim().into(),
            known,
        })
    }
}

/// Whether two names differ only in letter case and in what parts their words.
fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        let letters = name.bytes().filter(|byte| !b"-_ ".contains(byte));
        letters.map(|byte| byte.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key() && self.settings == other.settings && self.drives == other.drives
    }
}

impl fmt::Debug for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
