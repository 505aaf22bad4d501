//! Plays a recipe.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};

use kankyu_ease::follow::rates::frame_seconds;

use super::Recipe;
use super::behaviour::Behaviour;
use super::timelines::Playback;
use crate::error::{Error, ErrorKind};
use crate::number::out_of_range;

/// The largest size of a command's argument.
const LARGEST: f64 = 1e9;

/// What a recipe keeps between frames. [`Player`] has checked all that it is given.
pub(super) trait State: fmt::Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The same state under this tuning of its recipe.
    fn with_tuning(&self, recipe: &Recipe) -> Box<dyn State>;
    fn command(&mut self, name: &str, arguments: &[f64]);
    fn advance(&mut self, dt: f64);
    fn value(&self, name: &str, index: usize) -> Option<f64>;
    /// Without an index, it is of any item.
    fn just(&self, event: &str, index: Option<usize>) -> bool;
    fn rests(&self) -> bool;
    fn cloned(&self) -> Box<dyn State>;
}

/// A recipe in motion. It starts at rest: a dialog closed, a health bar full, a camera at the
/// origin. What plays once, such as a damage number, starts with that play already over.
pub struct Player {
    recipe: Recipe,
    state: Box<dyn State>,
}

impl Player {
    /// A player of this recipe, before any command.
    pub fn new(recipe: &Recipe) -> Self {
        Self {
            recipe: recipe.clone(),
            state: match recipe.behaviour() {
                Behaviour::Timeline(script) => Box::new(Playback::new(script, &recipe.settings)),
                Behaviour::Logic(logic) => logic.at_rest,
            },
        }
    }

    /// The recipe that it plays.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Plays on with another tuning of its recipe. With a different recipe, it starts afresh.
    pub fn retune(&mut self, recipe: &Recipe) {
        if recipe.key() != self.recipe.key() {
            *self = Self::new(recipe);
        } else if *recipe != self.recipe {
            self.state = self.state.with_tuning(recipe);
            self.recipe = recipe.clone();
        }
    }

    /// Gives one of the recipe's [commands](Recipe::commands). A refused command changes nothing.
    pub fn command(&mut self, name: &str, arguments: &[f64]) -> Result<(), Error> {
        let mut commands = self.recipe.behaviour().commands().into_iter();
        let given = (name, arguments.len());
        let Some(command) = commands.find(|it| it.forms().any(|form| form == given)) else {
            let call =
                |(name, count): (&str, _)| format!("{name}({})", vec!["_"; count].join(", "));
            return Err(Error::new(ErrorKind::NotOneOf {
                what: "command".into(),
                words: self.recipe.commands().map(call).collect(),
                given: call(given),
            }));
        };
        let mut checked = Vec::new();
        let arguments = arguments.iter().chain(&command.default);
        for (parameter, argument) in command.parameters.iter().zip(arguments) {
            if !(-LARGEST..=LARGEST).contains(argument) {
                let given = argument.to_string();
                return Err(out_of_range(parameter, -LARGEST, LARGEST, &given));
            }
            checked.push(*argument);
        }
        self.state.command(name, &checked);
        Ok(())
    }

    /// Moves on by `dt` seconds. A `dt` that is negative or NaN counts as 0.
    pub fn update(&mut self, dt: f64) {
        self.state.advance(frame_seconds(dt));
    }

    /// One of the recipe's [values](Recipe::values). Of a list, it is that of the first item. One
    /// whose name starts with `is_` is 1 or 0.
    pub fn value(&self, name: &str) -> Option<f64> {
        self.value_at(name, 0)
    }

    /// The same for the item of a list at `index`, counted from 0.
    pub fn value_at(&self, name: &str, index: usize) -> Option<f64> {
        self.state.value(name, index)
    }

    /// Whether the latest [`update`](Self::update) crossed one of the recipe's
    /// [events](Recipe::events), as in `jump.just("landed")`. It is false for any other name.
    pub fn just(&self, event: &str) -> bool {
        self.state.just(event, None)
    }

    /// The same for the item of a list at `index`, such as one card of a deal.
    pub fn just_at(&self, event: &str, index: usize) -> bool {
        self.state.just(event, Some(index))
    }

    /// Whether nothing will move until the next command. A loop never rests.
    pub fn is_resting(&self) -> bool {
        self.state.rests()
    }
}

impl Clone for Player {
    fn clone(&self) -> Self {
        Self {
            recipe: self.recipe.clone(),
            state: self.state.cloned(),
        }
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.recipe, self.state)
    }
}
