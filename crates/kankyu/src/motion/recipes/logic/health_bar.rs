use super::expose;
use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::script::{Again, Script, Value};
use crate::motion::timeline::{Prop, Property};

const CHUNK: (&str, Prop) = ("chunk", Prop::Button);
const FILL: (&str, Prop) = ("fill", Prop::Button);

/// What the hit in its plain run leaves.
const HEALTH_LEFT: f64 = 0.6;

define! {
    /// A bar that drops at once, while a chunk shows what was lost.
    HealthBar = "health-bar";
    sliders as f64 {
        /// Seconds for the fill to move.
        fill_time: Seconds = 0.12 in 0.01..=1.0;
        /// Seconds that the chunk waits.
        hold_time: Seconds = 0.4 in 0.0..=1.5;
        /// Seconds for the chunk to drain.
        drain_time: Seconds = 0.5 in 0.05..=2.0;
    }
    tracks as Curve {
        drain: Easing = "quad-out", drain_time;
        snap: Easing = "cubic-out", fill_time;
    }
    state {
        health = Number(1.0);
        from_fill = Number(1.0);
        from_chunk = Number(1.0);
        /// Runs from 0 to 1 while the fill moves.
        fill_progress = Number(1.0);
        /// Seconds until the chunk has drained.
        remaining = Number(0.0);
    }
}

expose! {
    HealthBar;
    commands: set_health(share);
    values: fill, chunk;
    rests: HealthBar::is_resting;
    plain_run: one_hit;
}

impl HealthBar {
    /// From 0 to 1. Hits in a row add up in one chunk.
    pub fn set_health(&mut self, share: f64) {
        let goal = share.clamp(0.0, 1.0);
        if goal == self.health {
            return;
        }
        self.from_chunk = self.chunk();
        self.from_fill = self.fill();
        self.health = goal;
        self.fill_progress = 0.0;
        self.remaining = self.hold_time + self.drain_time;
    }

    /// Call each frame, with the seconds since the last.
    pub fn update(&mut self, dt: f64) {
        self.fill_progress = (self.fill_progress + dt / self.fill_time).min(1.0);
        self.remaining = (self.remaining - dt).max(0.0);
    }

    /// The share of the bar that is filled.
    pub fn fill(&self) -> f64 {
        let eased = self.snap.value(self.fill_progress);
        let level = self.from_fill + (self.health - self.from_fill) * eased;
        level.clamp(0.0, 1.0)
    }

    /// The share that the chunk reaches. Draw it behind the fill.
    pub fn chunk(&self) -> f64 {
        let eased = self.drain.value(1.0 - self.remaining / self.drain_time);
        let level = self.from_chunk + (self.health - self.from_chunk) * eased;
        level.clamp(self.fill(), 1.0)
    }

    /// True when nothing will move until it is set off again.
    pub fn is_resting(&self) -> bool {
        self.fill_progress >= 1.0 && self.remaining <= 0.0
    }
}

fn one_hit(it: &HealthBar) -> Script {
    let chunk = Value::new("chunk", CHUNK, Property::ScaleX);
    let fill = Value::new("fill", FILL, Property::ScaleX);
    let drain = chunk.ease(&it.drain, it.drain_time).at(it.hold_time);
    let snap = fill.ease(&it.snap, it.fill_time);
    let clips = [drain, snap].map(|clip| clip.from(1.0).to(HEALTH_LEFT));
    Script::new([chunk, fill]).sequence("set_health", Again::Restarts, clips)
}
