//! Whole motions for things that people animate, such as a dialog, a jump or a health bar.
//!
//! A [`Recipe`] is data: a few sliders, a curve or follower for each track, commands, and values to
//! draw with. A [`Player`] plays it.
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

mod characters;
mod effects;
mod interface;
mod player;
#[doc(hidden)]
pub mod script;
mod slider;
#[doc(hidden)]
pub mod steps;
mod text;
mod track;

use std::fmt;

pub use player::Player;
pub use slider::{Slider, Unit};
pub use track::{Drive, Role, Track};

use super::follow::Follower;
use crate::curve::Curve;
use crate::error::{Error, ErrorKind};
use script::{Script, same_name};

static SCRIPTS: [&Script; 12] = [
    &interface::DIALOG_POP,
    &interface::BUTTON_PUNCH,
    &interface::TOAST,
    &interface::STAGGERED_LIST,
    &effects::COIN_TO_SCORE,
    &effects::SCREEN_SHAKE,
    &characters::CAMERA_FOLLOW,
    &characters::JUMP,
    &effects::HEALTH_BAR,
    &effects::DAMAGE_NUMBER,
    &characters::IDLE_BOB,
    &characters::CLICK_TO_MOVE,
];

/// A recipe with its tuning.
///
/// It parses from and prints as its key, then whatever differs from the stock recipe:
/// `jump(height=80, land=punch(swings=3))`.
#[derive(Clone)]
pub struct Recipe {
    script: &'static Script,
    /// One for each slider.
    settings: Vec<f64>,
    /// One for each track.
    drives: Vec<Drive>,
}

impl Recipe {
    /// Every stock recipe.
    pub fn all() -> Vec<Self> {
        SCRIPTS.iter().map(|script| Self::of(script)).collect()
    }

    /// The stock recipe with this key, in any letter case and spacing.
    pub fn named(key: &str) -> Option<Self> {
        let found = SCRIPTS.iter().find(|script| same_name(script.key, key));
        found.map(|script| Self::of(script))
    }

    fn of(script: &'static Script) -> Self {
        Self {
            script,
            settings: script.sliders.iter().map(|slider| slider.default).collect(),
            drives: script.tracks.iter().map(Track::stock).collect(),
        }
    }

    /// Its name in text and links, such as `dialog-pop`.
    pub fn key(&self) -> &'static str {
        self.script.key
    }

    /// The same recipe, untuned.
    pub fn stock(&self) -> Self {
        Self::of(self.script)
    }

    /// Its sliders, each with its present value.
    pub fn sliders(&self) -> impl Iterator<Item = (&'static Slider, f64)> + '_ {
        (self.script.sliders.iter()).zip(self.settings.iter().copied())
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
        recipe.settings[index] = self.script.sliders[index].check(value)?;
        Ok(recipe)
    }

    /// Its tracks, each with what drives it now. The first gives the recipe its character.
    pub fn tracks(&self) -> impl Iterator<Item = (&'static Track, &Drive)> {
        self.script.tracks.iter().zip(&self.drives)
    }

    /// What drives the track `name`.
    pub fn track(&self, name: &str) -> Option<&Drive> {
        self.track_index(name).map(|index| &self.drives[index])
    }

    /// The time over which the curve of the track `name` plays, or in which its follower settles.
    pub fn track_seconds(&self, name: &str) -> Option<f64> {
        let index = self.track_index(name)?;
        Some(match &self.drives[index] {
            Drive::Curve(_) => self.evaluate(self.script.tracks[index].seconds),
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
        recipe.drives[index] = self.script.tracks[index].check(drive)?;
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

    /// How long it moves after its first command. For a loop that is one round, and for a follower
    /// its time to settle.
    pub fn seconds(&self) -> f64 {
        match self.follower() {
            Some(follower) => follower.facts().settle_seconds,
            None => self.evaluate(self.script.seconds),
        }
    }

    /// The names of its commands, each with the number of arguments that it takes. One whose
    /// argument can be left out comes twice, first without it.
    pub fn commands(&self) -> impl Iterator<Item = (&'static str, usize)> + use<> {
        self.script.commands.iter().flat_map(|command| {
            let most = command.parameters.len();
            let fewest = most - usize::from(command.default.is_some());
            (fewest..=most).map(|count| (command.name, count))
        })
    }

    /// The names of the moments that a player [reports](Player::just), such as `landed`.
    pub fn events(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.script.events.iter().map(|event| event.name)
    }

    /// The names of the values to draw with.
    pub fn values(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.script.values.iter().map(|value| value.name)
    }

    /// What it is made of, for the snippet crate.
    #[doc(hidden)]
    pub fn script(&self) -> &'static Script {
        self.script
    }

    /// Its follower, if it has a track for one.
    #[doc(hidden)]
    pub fn follower(&self) -> Option<&Follower> {
        self.drives.iter().find_map(Drive::follower)
    }

    /// The value of a formula of its sliders.
    #[doc(hidden)]
    pub fn evaluate(&self, formula: &'static str) -> f64 {
        Player::new(self).value_of(&steps::term(formula))
    }

    fn slider_index(&self, name: &str) -> Option<usize> {
        (self.script.sliders.iter()).position(|slider| same_name(slider.name, name))
    }

    fn track_index(&self, name: &str) -> Option<usize> {
        (self.script.tracks.iter()).position(|track| same_name(track.name, name))
    }

    fn unknown(&self, name: &str, known: Vec<&'static str>) -> Error {
        Error::new(ErrorKind::UnknownParameter {
            family: self.key(),
            given: name.trim().into(),
            known,
        })
    }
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
