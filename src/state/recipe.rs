//! The recipe that is being tuned.

use std::sync::Arc;

use kankyu::Curve;
use kankyu::follow::Follower;
use kankyu::recipes::{Drive, Recipe, Slider, Unit as Measure};

use super::Outcome;
use super::choices::{Unit, View};
use super::dial::Dial;
use super::motion::Motion;
use super::page::Page;
use super::settings::Setting;
use crate::locale::Message;

impl Page {
    pub fn set_recipe(&mut self, recipe: Recipe) {
        self.other_recipes
            .push(std::mem::replace(&mut self.recipe, recipe));
        self.other_recipes
            .retain(|other| other.key() != self.recipe.key());
    }

    /// The recipe with this key, as the user left it.
    pub fn tuned_recipe(&self, key: &str) -> Recipe {
        let mut known = [&self.recipe].into_iter().chain(&self.other_recipes);
        let tuned = known.find(|recipe| recipe.key() == key).cloned();
        tuned
            .or_else(|| Recipe::named(key))
            .unwrap_or_else(|| self.recipe.clone())
    }

    pub fn open_recipe(&mut self, key: &str) {
        self.set_recipe(self.tuned_recipe(key));
        self.browsing.shows_linear = false;
        View::Recipe.apply(self);
    }

    /// Gives the recipe's track that follows another follower.
    pub fn set_recipe_follower(&mut self, follower: Follower) -> Outcome {
        let track = self
            .recipe
            .tracks()
            .find(|(_, drive)| drive.follower().is_some());
        self.recipe = self
            .recipe
            .with_follower(track.map_or("", |(track, _)| track.name), follower)?;
        Ok(())
    }
}

/// The curve of a track over its time, unless the track follows.
pub fn track_motion(recipe: &Recipe, track: &str) -> Option<Motion> {
    Some(Motion::over(
        recipe.track(track)?.curve()?.clone(),
        recipe.track_seconds(track)?,
    ))
}

/// A slider's or a track's name, in words.
pub fn part_name(name: &str) -> Message {
    Message::name(&name.replace('-', " "))
}

/// The keys of the stock recipes that use a curve of this kind.
pub fn using(curve: &Curve) -> Vec<&'static str> {
    let kind = |curve: &Curve| (curve.family(), curve.direction());
    let uses = |recipe: &Recipe| {
        recipe
            .tracks()
            .any(|(_, drive)| drive.curve().map(kind) == Some(kind(curve)))
    };
    Recipe::all()
        .into_iter()
        .filter(uses)
        .map(|recipe| recipe.key())
        .collect()
}

/// What gives a recipe its character, without its parameters, as in `back-out`.
pub fn main_drive(recipe: &Recipe) -> Option<(String, &Drive)> {
    let (_, drive) = recipe.tracks().next()?;
    Some((drive.to_string().split('(').next()?.into(), drive))
}

impl Dial {
    pub fn of_recipe(recipe: &Recipe) -> Vec<Self> {
        let dial = |(slider, _): (&'static Slider, f64)| {
            let symbol = match slider.unit {
                Measure::Seconds => Some("(s)"),
                Measure::Pixels => Some("(px)"),
                Measure::PixelsPerSecond => Some("(px/s)"),
                Measure::Degrees => Some("(°)"),
                _ => None,
            };
            Self {
                name: Message::Sentences(
                    [part_name(slider.name)]
                        .into_iter()
                        .chain(symbol.map(Message::from))
                        .collect(),
                ),
                help: Message::help_with(recipe.key(), slider.name, slider.about),
                usual: slider.range,
                step: Some(slider.step),
                words: &[],
                read: Arc::new(|page| {
                    page.recipe
                        .get(slider.name)
                        .unwrap_or(slider.default)
                        .to_string()
                }),
                write: Arc::new(|page, text| {
                    let value = match text {
                        None => slider.default,
                        Some(text) if slider.unit == Measure::Seconds => Unit::Seconds
                            .reader()
                            .within(text, slider.name, slider.range)?,
                        Some(text) => slider.read(text)?,
                    };
                    page.recipe = page.recipe.with(slider.name, value)?;
                    Ok(())
                }),
            }
        };
        recipe.sliders().map(dial).collect()
    }
}
