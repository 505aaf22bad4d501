//! The motions that Compare races.

use std::sync::Arc;

use kankyu::{Curve, Motion, Property};

use super::cards::base_preset;
use super::chosen::Strengths;
use super::{Outcome, RowId};
use crate::locale::Key;

pub const MIN_LANES: usize = 2;
const MAX_LANES: usize = 8;

/// The most rounds of a counted loop that a race waits for.
const MAX_ROUNDS: u32 = 8;

const EXAMPLES: [&str; 3] = ["quad-out", "quart-out", "back-out"];
const SUGGESTIONS: [&str; 5] = [
    "elastic-out",
    "bounce-out",
    "expo-out",
    "sine-out",
    "circ-out",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    pub id: RowId,
    pub motion: Motion,
    /// The curve that Reset returns to.
    pub origin: Curve,
    strengths: Strengths,
}

impl Lane {
    /// How long it takes to show what it does: its delay, and a few rounds of a loop.
    fn showing_seconds(&self) -> f64 {
        let timing = self.motion.timing;
        let rounds = timing.rounds().map_or(2, |rounds| rounds.min(MAX_ROUNDS));
        timing.delay + self.motion.seconds() * f64::from(rounds)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lanes {
    /// Shared by the steps of the history that leave them alone.
    lanes: Arc<Vec<Lane>>,
    /// Until the user picks a motion, examples stand in.
    are_examples: bool,
    next_id: RowId,
}

impl Default for Lanes {
    fn default() -> Self {
        let mut examples = Self {
            lanes: Arc::default(),
            are_examples: true,
            next_id: RowId::default(),
        };
        for text in EXAMPLES {
            examples.push(Motion::over(
                text.parse().unwrap_or_default(),
                Motion::USUAL_SECONDS,
            ));
        }
        examples
    }
}

impl Lanes {
    pub fn shown(&self) -> &[Lane] {
        &self.lanes
    }

    pub fn picked(&self) -> &[Lane] {
        if self.are_examples { &[] } else { &self.lanes }
    }

    pub fn position(&self, id: RowId) -> Option<usize> {
        self.lanes.iter().position(|lane| lane.id == id)
    }

    pub fn get(&self, id: RowId) -> Option<&Lane> {
        self.lanes.iter().find(|lane| lane.id == id)
    }

    /// A lane to change. The examples are the user's own from now on.
    pub fn get_mut(&mut self, id: RowId) -> Option<&mut Lane> {
        self.are_examples = false;
        Arc::make_mut(&mut self.lanes)
            .iter_mut()
            .find(|lane| lane.id == id)
    }

    pub fn longest_seconds(&self) -> f64 {
        self.lanes
            .iter()
            .map(Lane::showing_seconds)
            .fold(0.0, f64::max)
    }

    /// The motion of the first lane, if all the lanes last as long.
    pub fn common_timing(&self) -> Option<&Motion> {
        let first = &self.lanes.first()?.motion;
        self.lanes
            .iter()
            .all(|lane| lane.motion.seconds() == first.seconds())
            .then_some(first)
    }

    pub fn set_seconds(&mut self, seconds: f64) {
        Arc::make_mut(&mut self.lanes)
            .iter_mut()
            .for_each(|lane| lane.motion = lane.motion.with_duration(Some(seconds)));
    }

    pub fn animate(&mut self, property: Property) {
        for lane in Arc::make_mut(&mut self.lanes) {
            lane.strengths.animate(&mut lane.motion.effect, property);
        }
    }

    fn push(&mut self, motion: Motion) {
        Arc::make_mut(&mut self.lanes).push(Lane {
            id: self.next_id.take(),
            origin: base_preset(&motion.curve),
            motion,
            strengths: Strengths::default(),
        });
    }

    /// A curve for a new lane, which no other lane has.
    pub fn suggestion(&self) -> Motion {
        let mut curves = SUGGESTIONS
            .iter()
            .filter_map(|text| text.parse::<Curve>().ok());
        let is_new = |curve: &Curve| self.lanes.iter().all(|lane| lane.motion.curve != *curve);
        curves.find(is_new).unwrap_or_default().into()
    }

    /// Adds a lane to those that are shown.
    pub fn add(&mut self, motion: Motion) -> Outcome {
        if self.lanes.len() == MAX_LANES {
            return Err(Key::TooManyLanes.with("max", MAX_LANES));
        }
        self.are_examples = false;
        self.push(motion);
        Ok(())
    }

    pub fn remove(&mut self, id: RowId) {
        Arc::make_mut(&mut self.lanes).retain(|lane| lane.id != id);
        self.are_examples = false;
        if self.lanes.is_empty() {
            *self = Self::default();
        }
    }

    /// The picked lane that has this motion.
    pub fn holding(&self, motion: &Motion) -> Option<RowId> {
        self.picked()
            .iter()
            .find(|lane| lane.motion == *motion)
            .map(|lane| lane.id)
    }

    /// Picks the motion in place of the examples, or takes it out if it is picked.
    pub fn toggle(&mut self, motion: Motion) -> Outcome {
        if let Some(id) = self.holding(&motion) {
            self.remove(id);
            return Ok(());
        }
        if self.are_examples {
            Arc::make_mut(&mut self.lanes).clear();
        }
        self.add(motion)
    }

    /// Replaces the lanes by those of a link.
    pub fn read(&mut self, texts: &[&str], implied: &Motion) -> Outcome {
        let mut lanes = Self {
            lanes: Arc::default(),
            ..*self
        };
        for text in texts {
            lanes.add(Motion::parse_with(text, implied)?.or_over(Motion::USUAL_SECONDS))?;
        }
        *self = lanes;
        Ok(())
    }
}
