//! A recipe playing in its scene.

use std::collections::VecDeque;

use kankyu::recipes::{Player, Recipe};

use super::part::Part;
use super::{MIDDLE, Scene, Spot};

/// How long the scene leaves the next act to a user who has just clicked.
const PATIENCE_SECONDS: f64 = 4.0;

const TRAIL_LENGTH: usize = 4;
const TRAIL_GAP_SECONDS: f64 = 0.06;

/// The frame in which time is skipped.
const STEP_SECONDS: f64 = 1.0 / 60.0;

/// Equal frames that last this long in all.
fn frames(seconds: f64) -> impl Iterator<Item = f64> {
    let count = (seconds / STEP_SECONDS).ceil().clamp(1.0, 600.0);
    std::iter::repeat_n(seconds / count, count as usize)
}

#[derive(Clone)]
pub struct ScenePlayer {
    scene: &'static Scene,
    player: Player,
    /// How often it has been set off: at least once.
    pub(super) acts: usize,
    /// The seconds since the latest act.
    pub(super) since: f64,
    /// The two ends of the latest trip, in the scenes that have one.
    pub(super) from: Spot,
    pub(super) to: Spot,
    /// The seconds since the latest act, less any hit-stop.
    pub(super) game_seconds: f64,
    /// Whether the user pointed at a place for the latest act.
    pub(super) is_users_act: bool,
    /// Where the user's pointer is, while it drags.
    pub(super) pointer: Option<Spot>,
    /// The middle of the camera's dead zone.
    pub(super) dead_zone: Spot,
    /// Which of its two places a transition shows.
    pub(super) is_indoors: bool,
    /// The seconds until it acts by itself.
    pub(super) wait: f64,
    trail: VecDeque<Part>,
    /// All of this as the latest act began, from which any moment of the act can be played again.
    start: Option<Box<Self>>,
}

impl ScenePlayer {
    /// It has played one loop already, so that it begins as it ends.
    pub fn new(recipe: &Recipe) -> Self {
        let mut player = Self {
            scene: Scene::of(recipe),
            player: Player::new(recipe),
            acts: 0,
            since: 0.0,
            from: MIDDLE,
            to: MIDDLE,
            game_seconds: 0.0,
            is_users_act: false,
            pointer: None,
            dead_zone: MIDDLE,
            is_indoors: false,
            wait: 0.0,
            trail: VecDeque::new(),
            start: None,
        };
        player.act(None);
        player.skip(player.loop_seconds() + 1e-9);
        player
    }

    /// A player in the middle of its motion, which says most while it stands still.
    pub fn under_way(recipe: &Recipe) -> Self {
        let mut player = Self::new(recipe);
        player.skip(0.45 * recipe.seconds());
        player
    }

    /// Plays on with another tuning, or starts another recipe.
    pub fn retune(&mut self, recipe: &Recipe) {
        if recipe.key() == self.scene.key {
            self.player.retune(recipe);
            self.start.iter_mut().for_each(|start| start.retune(recipe));
            self.wait = (self.act_seconds() - self.since).max(0.0);
        } else {
            *self = Self::under_way(recipe);
        }
    }

    /// How long the latest act lasts, with its rest.
    pub fn act_seconds(&self) -> f64 {
        let rests = self.scene.rests;
        self.player.recipe().seconds() + rests[(self.acts - 1) % rests.len()]
    }

    /// Left alone, it repeats after this long.
    pub fn loop_seconds(&self) -> f64 {
        let seconds = self.player.recipe().seconds();
        self.scene.rests.iter().map(|rest| seconds + rest).sum()
    }

    fn act(&mut self, spot: Option<Spot>) {
        (self.scene.act)(self, spot);
        self.acts += 1;
        self.is_users_act = spot.is_some();
        self.begin();
    }

    fn begin(&mut self) {
        self.game_seconds = 0.0;
        (self.since, self.wait, self.start) = (0.0, self.act_seconds(), None);
        self.start = Some(Box::new(self.clone()));
    }

    /// How much of the latest act has been played, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.since / self.act_seconds()).min(1.0)
    }

    /// Goes to that `progress` of the latest act.
    pub fn seek(&mut self, progress: f64) {
        if let Some(start) = self.start.take() {
            *self = Self::clone(&start);
            self.start = Some(start);
            frames(progress * self.act_seconds()).for_each(|seconds| self.play(seconds));
        }
    }

    /// Answers a click at `spot`, or a key.
    pub fn poke(&mut self, spot: Option<Spot>) {
        self.act(spot);
        self.wait += PATIENCE_SECONDS;
    }

    /// Begins a drag.
    pub fn grab(&mut self, spot: Spot) {
        self.poke(Some(spot));
        self.pointer = Some(spot);
    }

    /// Goes on with a drag, if there is one.
    pub fn drag(&mut self, spot: Spot) {
        self.pointer = self.pointer.and(Some(spot));
    }

    /// Ends a drag. What follows is an act of its own.
    pub fn let_go(&mut self) {
        if self.pointer.is_some() {
            (self.scene.step)(self);
            self.pointer = None;
            self.begin();
            self.wait += PATIENCE_SECONDS;
        }
    }

    /// Whether the latest act is still being played.
    pub fn is_acting(&self) -> bool {
        self.since < self.act_seconds() && self.wait > PATIENCE_SECONDS / 2.0
    }

    /// Plays one frame.
    pub fn advance(&mut self, mut seconds: f64) {
        if self.pointer.is_some() {
            (self.since, self.wait) = (0.0, self.act_seconds() + PATIENCE_SECONDS);
        }
        if seconds >= self.wait {
            seconds -= self.wait;
            self.play(self.wait);
            self.act(None);
        }
        self.play(seconds.min(self.wait));
    }

    fn skip(&mut self, seconds: f64) {
        frames(seconds).for_each(|seconds| self.advance(seconds));
    }

    fn play(&mut self, seconds: f64) {
        let marks = |player: &Self| (player.since / TRAIL_GAP_SECONDS).floor();
        let before = marks(self);
        (self.since, self.wait) = (self.since + seconds, self.wait - seconds);
        (self.scene.step)(self);
        self.player.update(seconds);
        self.game_seconds += seconds * self.player.value("time_scale").unwrap_or(1.0);
        if marks(self) != before {
            let trailed = self.parts().into_iter().find(|part| part.has_trail);
            self.trail.extend(trailed);
            if self.trail.len() > TRAIL_LENGTH {
                self.trail.pop_front();
            }
        }
    }

    /// From back to front. They are always the same figures, but for the digits of a number.
    pub fn parts(&self) -> Vec<Part> {
        (self.scene.parts)(self)
    }

    /// Faint copies of the part that has a trail, oldest first.
    pub(super) fn trail(&self) -> impl Iterator<Item = Part> {
        let faint =
            |(age, part): (u32, &Part)| part.clone().faded(part.opacity * 0.05 * f64::from(age));
        (1..).zip(&self.trail).map(faint)
    }

    /// The next of the things that the scene does by turns.
    pub(super) fn in_turn<T: Copy>(&self, turns: &[T]) -> T {
        turns[self.acts % turns.len()]
    }

    /// 1 if the latest trip goes to the right, and otherwise -1.
    pub(super) fn facing(&self) -> f64 {
        (self.to.0 - self.from.0).signum()
    }

    pub(super) fn just(&self, event: &str) -> bool {
        self.player.just(event)
    }

    pub(super) fn command(&mut self, name: &str, arguments: &[f64]) {
        let given = self.player.command(name, arguments);
        debug_assert!(given.is_ok(), "{given:?}");
    }

    pub(super) fn value(&self, name: &str) -> f64 {
        self.value_at(name, 0)
    }

    pub(super) fn value_at(&self, name: &str, index: usize) -> f64 {
        self.player
            .value_at(name, index)
            .expect("a test plays every scene")
    }

    pub(super) fn setting(&self, name: &str) -> f64 {
        self.player.recipe().get(name).unwrap_or_default()
    }
}
