//! What each recipe looks like. A scene turns a recipe's values into [`Part`]s, which a canvas
//! paints in the app, and CSS moves on the static pages.

mod cards;
mod interface;
mod movement;
mod paint;
pub mod part;
mod player;
mod props;
mod rewards;

pub use paint::{paint, spot_in};
pub use player::ScenePlayer;

use crate::locale::Key;
use crate::state::recipe_names::RecipeName;
use part::Part;

/// Every scene is this large, in the pixels of its recipe's values.
pub const SIZE: (f64, f64) = (320.0, 180.0);

/// A place in a scene, in pixels from its top left corner.
pub type Spot = (f64, f64);

const MIDDLE: Spot = (SIZE.0 / 2.0, SIZE.1 / 2.0);

/// Scenes that stand together in the gallery.
pub struct Group {
    pub title: Key,
    pub scenes: &'static [&'static Scene],
}

pub static GROUPS: [&Group; 4] = [
    &interface::GROUP,
    &rewards::GROUP,
    &cards::GROUP,
    &movement::GROUP,
];

pub struct Scene {
    /// Its recipe's key.
    pub key: &'static str,
    /// Two sentences on why its curves and times suit it.
    pub why: Key,
    /// What people type when they want it.
    pub search_words: Key,
    /// How long it rests after the recipe's own time, for each of the acts that bring it back to
    /// where it began. A rest is short where the scene is then empty.
    rests: &'static [f64],
    /// Sets it off, at the place that the user clicked if there is one.
    act: fn(&mut ScenePlayer, Option<Spot>),
    /// Runs before each frame.
    step: fn(&mut ScenePlayer),
    /// Its parts from back to front. For one recipe they are always the same figures.
    parts: fn(&ScenePlayer) -> Vec<Part>,
}

impl Scene {
    /// In the order of the gallery.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        GROUPS.iter().flat_map(|group| group.scenes).copied()
    }

    pub fn title(&self) -> Key {
        RecipeName::of(self.key).title
    }

    pub fn of(recipe: &kankyu::recipes::Recipe) -> &'static Self {
        let found = Self::all().find(|scene| scene.key == recipe.key());
        found.expect("a test plays every recipe's scene")
    }
}

#[cfg(test)]
mod tests;
