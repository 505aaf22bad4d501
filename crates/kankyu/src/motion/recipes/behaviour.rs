//! What a recipe does: its commands, values and events, and the timeline or logic behind them.

use super::logic::Logic;
use super::script::Script;
use super::{BEHAVIOURS, DEFINITIONS, Recipe};
use crate::motion::Loop;
use crate::motion::timeline::Timeline;

/// What plays a recipe.
pub enum Behaviour {
    /// A timeline, whose sequences are the commands.
    Timeline(Script),
    /// Rust, which the snippet crate translates.
    Logic(Logic),
}

/// Something that a recipe can be told to do.
#[derive(Clone, Copy)]
pub struct Command {
    /// In snake case.
    pub name: &'static str,
    /// Each takes a number.
    pub parameters: &'static [&'static str],
    /// The value of its only parameter, if that can be left out.
    pub default: Option<f64>,
}

impl Behaviour {
    /// Its commands, in order.
    pub fn commands(&self) -> Vec<Command> {
        match self {
            Self::Timeline(script) => script.commands().collect(),
            Self::Logic(logic) => logic.commands.into(),
        }
    }
}

impl Command {
    /// Its name, with each number of arguments that it can be given.
    pub(super) fn forms(self) -> impl Iterator<Item = (&'static str, usize)> {
        let most = self.parameters.len();
        let fewest = most - usize::from(self.default.is_some());
        (fewest..=most).map(move |count| (self.name, count))
    }
}

impl Recipe {
    /// What plays it.
    #[doc(hidden)]
    pub fn behaviour(&self) -> Behaviour {
        let index = DEFINITIONS.iter().position(|it| it.key == self.key());
        BEHAVIOURS[index.expect("every recipe is listed")](self)
    }

    /// Its clips, as it is tuned, with a sequence for each command. A recipe that needs logic gives
    /// one plain run from rest, and one that goes wherever it is sent gives nothing.
    pub fn timeline(&self) -> Option<Timeline> {
        let script = match self.behaviour() {
            Behaviour::Timeline(script) => script,
            Behaviour::Logic(logic) => logic.plain_run?,
        };
        Some(script.timeline(&self.settings))
    }

    /// How long it moves after its first command. For a loop that is one round, and for a follower
    /// its time to settle.
    pub fn seconds(&self) -> f64 {
        match self.timeline() {
            Some(timeline) if timeline.timing().looping == Loop::Yoyo => 2.0 * timeline.seconds(0),
            Some(timeline) => timeline.seconds(0),
            None => (self.track_seconds(self.definition.tracks[0].name)).unwrap_or_default(),
        }
    }

    /// The names of its commands, each with the number of arguments that it takes. One whose
    /// argument can be left out comes twice, first without it.
    pub fn commands(&self) -> impl Iterator<Item = (&'static str, usize)> + use<> {
        (self.behaviour().commands().into_iter()).flat_map(Command::forms)
    }

    /// The names of the moments that a player [reports](super::Player::just), such as `landed`.
    pub fn events(&self) -> impl Iterator<Item = &'static str> + use<> {
        let names: Vec<_> = match self.behaviour() {
            Behaviour::Timeline(script) => script.events.iter().map(|it| it.name).collect(),
            Behaviour::Logic(logic) => logic.events.into(),
        };
        names.into_iter()
    }

    /// The names of the values to draw with.
    pub fn values(&self) -> impl Iterator<Item = &'static str> + use<> {
        let names: Vec<_> = match self.behaviour() {
            Behaviour::Timeline(script) => script.values.iter().map(|it| it.name).collect(),
            Behaviour::Logic(logic) => logic.values.into(),
        };
        names.into_iter()
    }
}
