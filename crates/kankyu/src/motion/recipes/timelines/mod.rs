//! The recipes that are timelines, and how a command plays one.

pub mod button_punch;
pub mod coin_to_score;
pub mod damage_number;
pub mod dialog_pop;
pub mod drawer;
pub mod idle_bob;
pub mod screen_transition;
pub mod toast;

use std::fmt;

use super::Recipe;
use super::behaviour::Behaviour;
use super::player::State;
use super::script::{Again, Script};
use crate::motion::Loop;
use crate::motion::timeline::{self, Timeline};

#[derive(Clone)]
pub(super) struct Playback {
    script: Script,
    settings: Vec<f64>,
    timeline: Timeline,
    /// The track of each value.
    tracks: Vec<usize>,
    player: timeline::Player,
    /// Whether the last update passed each event.
    passed: Vec<bool>,
}

impl Playback {
    /// At the end of its last sequence, or else at the start of its loop.
    pub fn new(script: Script, settings: &[f64]) -> Self {
        let timeline = script.timeline(settings);
        let tracks = script.values.iter().map(|it| timeline.track(&it.track()));
        let mut playback = Self {
            tracks: tracks
                .map(|it| it.expect("every value has a clip"))
                .collect(),
            passed: vec![false; script.events.len()],
            player: timeline::Player::new(&timeline),
            settings: settings.into(),
            timeline,
            script,
        };
        playback.play(playback.script.sequences.len() - 1);
        if playback.script.looping == Loop::Once {
            playback.player.seek(playback.seconds());
        }
        playback
    }

    fn play(&mut self, sequence: usize) {
        let name = self.script.sequences[sequence].name;
        self.player.play(name).expect("it is in the timeline");
    }

    /// How long the present sequence is.
    fn seconds(&self) -> f64 {
        (self.timeline).seconds(self.player.sequence().unwrap_or_default())
    }
}

impl State for Playback {
    /// It keeps its share of the sequence, so a change of speed makes no jump.
    fn with_tuning(&self, recipe: &Recipe) -> Box<dyn State> {
        let Behaviour::Timeline(script) = recipe.behaviour() else {
            return self.cloned();
        };
        let mut tuned = Self {
            timeline: script.timeline(&recipe.settings),
            settings: recipe.settings.clone(),
            script,
            ..self.clone()
        };
        let elapsed = self.player.elapsed() / self.seconds() * tuned.seconds();
        tuned.player.retune(&tuned.timeline, elapsed);
        Box::new(tuned)
    }

    fn command(&mut self, name: &str, _: &[f64]) {
        let sequences = &self.script.sequences;
        let Some(sequence) = sequences.iter().position(|it| it.name == name) else {
            return;
        };
        if self.player.sequence() == Some(sequence) {
            match sequences[sequence].again {
                Again::Restarts => self.player = timeline::Player::new(&self.timeline),
                Again::IgnoredFor(time) if self.player.elapsed() >= time.value(&self.settings) => {}
                Again::IgnoredFor(_) | Again::Ignored => return,
            }
        }
        self.play(sequence);
    }

    fn advance(&mut self, dt: f64) {
        self.player.update(dt);
        for (event, passed) in self.script.events.iter().zip(&mut self.passed) {
            *passed = self.player.passed(event.name);
        }
    }

    fn value(&self, name: &str, _: usize) -> Option<f64> {
        let mut values = self.script.values.iter().zip(&self.tracks);
        let (value, track) = values.find(|(value, _)| value.name == name)?;
        Some((self.player.get(*track, 0).number() - value.origin) / value.unit)
    }

    fn just(&self, event: &str, _: Option<usize>) -> bool {
        let mut events = self.script.events.iter().zip(&self.passed);
        events.any(|(it, passed)| *passed && it.name == event)
    }

    fn rests(&self) -> bool {
        self.script.looping == Loop::Once && self.player.elapsed() >= self.seconds()
    }

    fn cloned(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }
}

impl fmt::Debug for Playback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.player.fmt(f)
    }
}
