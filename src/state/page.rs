//! The whole state of the page, as one value.

use std::sync::{Arc, LazyLock};

use kankyu::{Curve, Motion, Timing};
use kankyu_snippets::Name;

use super::RowId;
use super::choices::{Choice, EngineFilter, Filter, Fold, FrameRate, Pace, SpringForm, Unit, View};
use super::chosen::Chosen;
use super::editing::Editing;
use super::export::{Export, Subject};
use super::follow::FollowState;
use super::lanes::Lanes;
use super::points::KeyEditing;
use super::recipe::RecipeState;
use super::remarks::Remarks;
use super::saved_sets::SavedSets;
use super::search::{Entered, OpenedFile};
use super::timeline::{Selection, Stretch, TimelineState};
use super::tunings::Tunings;
use crate::locale::UiLanguage;

/// Where the user is looking. A change of this alone is no step to undo.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Browsing {
    pub view: View,
    /// Whether the inspector is open, on screens where it is a bottom sheet.
    pub sheet_open: bool,
    /// Those that are open.
    pub folds: Vec<Fold>,
    /// `None` tunes a spring in the form that it is written in.
    pub spring_form: Option<SpringForm>,
    pub remarks: Remarks,
    pub filter: Filter,
    pub query: String,
    /// How the query came, until what it finds has been shown.
    pub entered: Option<Entered>,
    pub file: Option<Arc<OpenedFile>>,
    /// The lane whose code Compare shows.
    pub lane: Option<RowId>,
    pub selection: Selection,
    pub stretch: Option<Stretch>,
    /// Whether a scene shows linear motion.
    pub shows_linear: bool,
    pub pace: Pace,
    /// Whether the timeline plays as it was before its fixes.
    pub shows_unfixed: bool,
    pub keys: KeyEditing,
    /// `None` follows the browser's language.
    pub ui_language: Option<UiLanguage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub browsing: Browsing,
    pub chosen: Chosen,
    pub tunings: Tunings,
    /// The duration that a curve without one takes when it is picked, once the user has chosen one.
    pub duration: Option<f64>,
    pub unit: Unit,
    pub follow: FollowState,
    pub recipes: RecipeState,
    pub saved: SavedSets,
    /// What takes the changes that are made in this view.
    pub editing: Option<Editing>,
    pub engine: EngineFilter,
    pub export: Export,
    pub lanes: Lanes,
    pub timeline: TimelineState,
    pub frame_rate: FrameRate,
    /// What Match looks for.
    pub target: Motion,
}

impl Default for Page {
    fn default() -> Self {
        // Every link is written against it.
        static FIRST: LazyLock<Page> = LazyLock::new(Page::first);
        FIRST.clone()
    }
}

impl Page {
    fn first() -> Self {
        let curve: Curve = "back-out".parse().unwrap_or_default();
        let motion = Motion::over(curve.clone(), Motion::USUAL_SECONDS);
        Self {
            browsing: Browsing::default(),
            chosen: Chosen::new(motion.clone(), curve),
            tunings: Tunings::default(),
            duration: None,
            unit: Unit::default(),
            follow: FollowState::default(),
            recipes: RecipeState::default(),
            saved: SavedSets::default(),
            editing: None,
            engine: None,
            export: Export::default(),
            lanes: Lanes::default(),
            timeline: TimelineState::default(),
            frame_rate: FrameRate::default(),
            target: motion,
        }
    }

    pub fn subject(&self) -> Subject {
        match self.browsing.view {
            View::Timeline if self.timeline.chain().is_some() => Subject::Chain,
            View::Timeline => Subject::Timeline,
            View::Follow => Subject::Follower,
            View::Recipe => Subject::Recipe,
            View::Set => Subject::Set,
            _ => Subject::Curve,
        }
    }

    pub fn name(&self, subject: Subject) -> &Option<Name> {
        match subject {
            Subject::Curve => &self.chosen.name,
            Subject::Chain | Subject::Timeline => &self.timeline.name,
            Subject::Follower => &self.follow.name,
            Subject::Lane | Subject::Recipe | Subject::Set => &None,
        }
    }

    pub fn rename(&mut self, subject: Subject, name: Option<Name>) {
        match subject {
            Subject::Curve => {
                self.chosen.name = name;
                self.remember();
            }
            Subject::Chain | Subject::Timeline => self.timeline.name = name,
            Subject::Follower => self.follow.name = name,
            Subject::Lane | Subject::Recipe | Subject::Set => {}
        }
    }

    /// How long the clock takes from 0 to 1, and how it waits and loops.
    pub fn clock(&self) -> (f64, Timing) {
        match self.browsing.view {
            View::Compare => (self.lanes.longest_seconds(), Timing::default()),
            View::Match => (self.target.seconds(), Timing::default()),
            View::Timeline => (self.timeline_seconds(), self.timeline.get().timing()),
            _ => (self.motion().seconds(), self.motion().timing),
        }
    }

    /// Sets the duration of whatever the view is playing.
    pub fn set_seconds(&mut self, seconds: f64) {
        match self.browsing.view {
            View::Match => self.target = self.target.with_duration(Some(seconds)),
            View::Compare => {
                self.duration = Some(seconds);
                self.lanes.set_seconds(seconds);
                if self.motion().duration.is_some() {
                    self.tune(self.motion().with_duration(Some(seconds)));
                }
            }
            _ => {
                self.duration = Some(seconds);
                self.tune(self.motion().with_duration(Some(seconds)));
            }
        }
    }

    /// Takes back the choice of a duration. A spring returns to its own time.
    pub fn reset_seconds(&mut self) {
        self.duration = None;
        self.tune(self.timed(self.motion().with_duration(None)));
    }

    pub fn is_unfolded(&self, fold: Fold) -> bool {
        self.browsing.folds.contains(&fold)
    }

    pub fn toggle(&mut self, fold: Fold) {
        let mut folds = Fold::all();
        folds.retain(|&other| self.is_unfolded(other) != (other == fold));
        self.browsing.folds = folds;
    }

    /// Shows a motion in the inspector.
    pub fn inspect(&mut self, motion: Motion) {
        self.take(motion);
        (self.browsing.view, self.browsing.sheet_open) = (View::Curves, true);
    }

    /// Inspects a result of Match, with all else as its target has it.
    pub fn take_match(&mut self, curve: Curve) {
        self.inspect(self.as_chosen(Motion {
            timing: self.target.timing,
            effect: self.target.effect,
            ..Motion::over(curve, self.target.seconds())
        }));
    }

    /// Has Match look for the chosen motion.
    pub fn find_nearest(&mut self) {
        self.target = self.motion().clone();
        (self.browsing.view, self.browsing.sheet_open) = (View::Match, false);
    }

    /// Whether the two differ only in where the user is looking.
    pub fn has_same_work(&self, other: &Self) -> bool {
        let mut other = other.clone();
        (other.browsing, other.editing) = (self.browsing.clone(), self.editing.clone());
        (other.tunings, other.saved.shows_guest) = (self.tunings.clone(), self.saved.shows_guest);
        *self == other
    }
}

#[cfg(test)]
mod tests;
