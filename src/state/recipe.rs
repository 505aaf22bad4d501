//! The recipe that is being tuned.

use std::sync::{Arc, LazyLock};

use kankyu::follow::Follower;
use kankyu::recipes::{Recipe, Slider, Unit as Measure};
use kankyu::{Curve, Motion};

use super::Outcome;
use super::choices::View;
use super::dial::Dial;
use super::knob::Control;
use super::page::Page;
use super::recipe_names::RecipeName;
use super::settings::Setting;
use crate::locale::{Key, Message};

#[derive(Clone, Debug, PartialEq)]
pub struct RecipeState {
    pub open: Recipe,
    /// The others that the user has tuned.
    pub others: Vec<Recipe>,
}

impl Default for RecipeState {
    fn default() -> Self {
        Self {
            open: Recipe::named(RecipeName::ALL[0].key).expect("it is a recipe's key"),
            others: Vec::new(),
        }
    }
}

impl Page {
    pub fn set_recipe(&mut self, recipe: Recipe) {
        self.recipes
            .others
            .push(std::mem::replace(&mut self.recipes.open, recipe));
        self.recipes
            .others
            .retain(|other| other.key() != self.recipes.open.key());
    }

    /// The recipe with this key, as the user left it.
    pub fn tuned_recipe(&self, key: &str) -> Recipe {
        let mut known = [&self.recipes.open].into_iter().chain(&self.recipes.others);
        let tuned = known.find(|recipe| recipe.key() == key).cloned();
        tuned
            .or_else(|| Recipe::named(key))
            .unwrap_or_else(|| self.recipes.open.clone())
    }

    pub fn open_recipe(&mut self, key: &str) {
        self.set_recipe(self.tuned_recipe(key));
        self.browsing.shows_linear = false;
        View::Recipe.apply(self);
    }

    /// Gives the recipe's track that follows another follower.
    pub fn set_recipe_follower(&mut self, follower: Follower) -> Outcome {
        let track = self
            .recipes
            .open
            .tracks()
            .find(|(_, drive)| drive.follower().is_some());
        self.recipes.open = self
            .recipes
            .open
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

/// The recipe with a motion on a track. Its duration goes to the slider that is that track's time.
pub fn with_track_motion(recipe: &Recipe, track: &str, motion: &Motion) -> Outcome<Recipe> {
    motion.check_plain("track")?;
    if motion.effect.has_range(&motion.curve) {
        return Err(Key::TrackHasOwnAmounts.into());
    }
    let (recipe, seconds) = (
        recipe.with_curve(track, motion.curve.clone())?,
        motion.seconds(),
    );
    let lasts = |recipe: &Recipe, seconds: f64| {
        recipe
            .track_seconds(track)
            .is_some_and(|own| (own - seconds).abs() < 1e-9)
    };
    if lasts(&recipe, seconds) {
        return Ok(recipe);
    }
    let is_its_time = |slider: &Slider| {
        let ends = [slider.range.0, slider.range.1];
        ends.iter().all(|&end| {
            recipe
                .with(slider.name, end)
                .is_ok_and(|it| lasts(&it, end))
        })
    };
    let mut times = recipe
        .sliders()
        .filter(|(slider, _)| slider.unit == Measure::Seconds);
    let (slider, _) = times
        .find(|(slider, _)| is_its_time(slider))
        .ok_or(Key::TrackHasOwnTime)?;
    Ok(recipe.with(slider.name, seconds)?)
}

/// A slider's or a track's name, in words.
pub fn part_name(name: &str) -> Message {
    Message::name(&name.replace('-', " "))
}

/// The keys of the stock recipes that use a curve of this kind.
pub fn using(curve: &Curve) -> Vec<&'static str> {
    let kind = |curve: &Curve| (curve.family(), curve.direction());
    let uses = |recipe: &&Recipe| {
        recipe
            .tracks()
            .any(|(_, drive)| drive.curve().map(kind) == Some(kind(curve)))
    };
    static STOCK: LazyLock<Vec<Recipe>> = LazyLock::new(Recipe::all);
    STOCK
        .iter()
        .filter(uses)
        .map(|recipe| recipe.key())
        .collect()
}

impl Dial {
    pub fn of_recipe(recipe: &Recipe) -> Vec<Self> {
        let dial = |(slider, _): (&'static Slider, f64)| {
            let unit = match slider.unit {
                Measure::Seconds => Some(Key::SymbolSeconds.into()),
                Measure::Pixels => Some("px".into()),
                Measure::PixelsPerSecond => Some("px/s".into()),
                Measure::Degrees => Some("°".into()),
                _ => None,
            };
            Self {
                name: part_name(slider.name),
                help: Message::help_with(recipe.key(), slider.name, slider.about),
                unit,
                control: Control::Slider(slider.range, Some(slider.step)),
                is_main: true,
                duration_of: None,
                read: Arc::new(|page| {
                    page.recipes
                        .open
                        .get(slider.name)
                        .unwrap_or(slider.default)
                        .to_string()
                }),
                write: Arc::new(|page, text| {
                    let value = match text {
                        None => slider.default,
                        Some(text) if slider.unit == Measure::Seconds => (page
                            .unit
                            .reader()
                            .in_seconds())
                        .within(text, slider.name, slider.range)?,
                        Some(text) => slider.read(text)?,
                    };
                    page.recipes.open = page.recipes.open.with(slider.name, value)?;
                    Ok(())
                }),
            }
        };
        recipe.sliders().map(dial).collect()
    }
}
