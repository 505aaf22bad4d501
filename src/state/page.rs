//! The whole state of the page, as one value.

use std::sync::Arc;

use kankyu::follow::{Follower, Kind};
use kankyu::recipes::Recipe;
use kankyu::{Curve, Timing};
use kankyu_snippets::Name;

use super::Outcome;
use super::cards::Card;
use super::chain::ChainEditor;
use super::choices::{Axis, Filter, FrameRate, Maker, Pace, Panel, Property, Unit, View};
use super::chosen::Chosen;
use super::export::{Export, Subject};
use super::file::OpenedFile;
use super::lanes::Lanes;
use super::motion::{Motion, USUAL_SECONDS};
use super::shelf::{Id, Shelf};
use crate::locale::Tongue;

/// Where the user is looking. A change of this alone is no step to undo.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Browsing {
    pub view: View,
    /// Whether the inspector is open, on screens where it is a bottom sheet.
    pub sheet_open: bool,
    pub panel: Panel,
    pub filter: Filter,
    pub query: String,
    pub file: Option<Arc<OpenedFile>>,
    /// Whether a recipe's scene plays with linear motion.
    pub shows_linear: bool,
    pub pace: Pace,
    /// Whether Chain plays the chain as it was before its fixes.
    pub shows_unfixed: bool,
    /// The key or stop that is being edited. [`Page::point`] keeps it within the curve.
    pub point: usize,
    /// Whether dragging a key's handle leaves its other one alone.
    pub breaks_tangents: bool,
    /// Whether dragging a key's handle also changes its length.
    pub drags_weights: bool,
    /// `None` follows the browser's language.
    pub tongue: Option<Tongue>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub browsing: Browsing,
    pub chosen: Chosen,
    /// The duration that a curve without one takes when it is picked.
    pub duration: f64,
    pub unit: Unit,
    pub property: Property,
    /// What an offset's 1 stands for, if not the property's usual amount.
    pub strength: Option<f64>,
    /// The degrees by which a shake also rolls.
    pub roll: Option<f64>,
    pub follower: Follower,
    /// The last follower of each other kind, for the user to come back to.
    pub other_followers: Vec<Follower>,
    /// The frame rate that the lerp beside the follower was tuned at.
    pub lerp_rate: FrameRate,
    /// The name that the user gave the follower's function.
    pub follower_name: Option<Name>,
    pub recipe: Recipe,
    /// The other recipes that the user has tuned.
    pub other_recipes: Vec<Recipe>,
    pub shelf: Shelf,
    /// The motion of a set that takes the changes made in this view.
    pub retuning: Option<Id>,
    pub engine: Maker,
    pub export: Export,
    pub lanes: Lanes,
    pub chain: ChainEditor,
    pub frame_rate: FrameRate,
    pub axis: Axis,
    /// What Match looks for, once one of its results has become the chosen motion.
    pub kept_target: Option<Motion>,
}

impl Default for Page {
    fn default() -> Self {
        let curve: Curve = "back-out".parse().unwrap_or_default();
        Self {
            browsing: Browsing::default(),
            chosen: Chosen::new(Motion::over(curve, USUAL_SECONDS)),
            duration: USUAL_SECONDS,
            unit: Unit::default(),
            property: Property::default(),
            strength: None,
            roll: None,
            follower: Follower::default(),
            other_followers: Vec::new(),
            lerp_rate: FrameRate::default(),
            follower_name: None,
            recipe: Recipe::all().swap_remove(0),
            other_recipes: Vec::new(),
            shelf: Shelf::default(),
            retuning: None,
            engine: None,
            export: Export::default(),
            lanes: Lanes::default(),
            chain: ChainEditor::default(),
            frame_rate: FrameRate::default(),
            axis: Axis::default(),
            kept_target: None,
        }
    }
}

impl Page {
    pub fn motion(&self) -> &Motion {
        &self.chosen.motion
    }

    pub fn curve(&self) -> &Curve {
        &self.chosen.motion.curve
    }

    /// What Match looks for.
    pub fn target(&self) -> &Motion {
        self.kept_target.as_ref().unwrap_or(self.motion())
    }

    pub fn subject(&self) -> Subject {
        match self.browsing.view {
            View::Chain => Subject::Chain,
            View::Follow => Subject::Follower,
            View::Recipe => Subject::Recipe,
            View::Set => Subject::Set,
            _ => Subject::Curve,
        }
    }

    pub fn offset_strength(&self) -> f64 {
        self.strength
            .unwrap_or(self.property.in_code().usual_strength())
    }

    /// The per-frame lerp that lags as the follower does, at the rate that it was tuned at.
    pub fn lerp_share(&self) -> f64 {
        self.follower.lerp_share(self.lerp_rate.per_second())
    }

    pub fn set_follower(&mut self, follower: Follower) {
        self.other_followers
            .push(std::mem::replace(&mut self.follower, follower));
        self.other_followers
            .retain(|other| other.kind() != self.follower.kind());
    }

    /// Damping stands for the user's lerp, so it is converted again from the same share.
    pub fn set_lerp_rate(&mut self, rate: FrameRate) -> Outcome {
        if self.follower.kind() == Kind::Damp {
            self.follower = Follower::from_lerp(self.lerp_share(), rate.per_second())?;
        }
        self.lerp_rate = rate;
        Ok(())
    }

    pub fn name(&self, subject: Subject) -> &Option<Name> {
        match subject {
            Subject::Curve => &self.chosen.name,
            Subject::Chain => &self.chain.name,
            Subject::Follower => &self.follower_name,
            Subject::Recipe | Subject::Set => &None,
        }
    }

    pub fn rename(&mut self, subject: Subject, name: Option<Name>) {
        match subject {
            Subject::Curve => self.chosen.rename(name),
            Subject::Chain => self.chain.name = name,
            Subject::Follower => self.follower_name = name,
            Subject::Recipe | Subject::Set => {}
        }
    }

    /// How long the clock takes from 0 to 1, and how it waits and loops.
    pub fn clock(&self) -> (f64, Timing) {
        match self.browsing.view {
            View::Compare => (self.lanes.longest_seconds(), Timing::default()),
            View::Match => (self.target().seconds(), Timing::default()),
            View::Chain => (self.chain_playing_seconds(), self.chain.timing),
            _ => (self.motion().seconds(), self.motion().timing),
        }
    }

    /// Sets the duration of whatever the view is playing.
    pub fn set_seconds(&mut self, seconds: f64) {
        self.duration = seconds;
        match (self.browsing.view, &mut self.kept_target) {
            (View::Match, Some(target)) => target.duration = Some(seconds),
            (View::Compare, _) => self.lanes.set_seconds(seconds),
            _ => {}
        }
        if self.browsing.view != View::Compare || self.chosen.motion.duration.is_some() {
            self.chosen.motion.duration = Some(seconds);
        }
    }

    /// `motion` as it would play if it were picked now.
    pub fn timed(&self, motion: Motion) -> Motion {
        motion.or_over(self.duration)
    }

    /// Chooses a motion.
    pub fn take(&mut self, motion: Motion) {
        self.duration = motion.duration.unwrap_or(self.duration);
        self.chosen.take(self.timed(motion));
    }

    /// What a card shows, and so what it picks.
    pub fn shown_on(&self, card: &Card) -> Motion {
        if !card.keeps_tuning {
            return card.motion.clone();
        }
        self.chosen.tuned(&card.motion.curve).into()
    }

    pub fn is_selected(&self, card: &Card) -> bool {
        let shown = self.shown_on(card);
        let same_time = card.keeps_tuning || self.timed(shown.clone()) == *self.motion();
        shown.curve == *self.curve() && same_time
    }

    /// Chooses what a card shows.
    pub fn pick(&mut self, card: &Card) {
        if !card.keeps_tuning {
            self.take(card.motion.clone());
        } else if !self.is_selected(card) {
            // As with the duration, the delay and the loop stay while the user tries other curves.
            let motion = Motion {
                timing: self.motion().timing,
                ..self.shown_on(card)
            };
            self.chosen
                .set(self.timed(motion), card.motion.curve.clone());
        }
    }

    /// Shows a motion in the inspector.
    pub fn inspect(&mut self, motion: Motion) {
        self.take(motion);
        (self.browsing.view, self.browsing.sheet_open) = (View::Curves, true);
    }

    /// Inspects a result of Match over its target's duration, and keeps the target.
    pub fn take_match(&mut self, curve: Curve) {
        let target = self.target().clone();
        self.inspect(Motion {
            timing: target.timing,
            ..Motion::over(curve, target.seconds())
        });
        self.kept_target = Some(target);
    }

    /// Gives Match something else to look for.
    pub fn seek(&mut self, motion: Motion) {
        self.kept_target = None;
        self.take(motion);
    }

    /// Whether the two differ only in where the user is looking.
    pub fn has_same_work(&self, other: &Self) -> bool {
        *self
            == Self {
                browsing: self.browsing.clone(),
                retuning: self.retuning.clone(),
                ..other.clone()
            }
    }
}

#[cfg(test)]
mod tests;
