use super::expose;
use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::script::{Again, Script, Value};
use crate::motion::timeline::{Prop, Property};

const HERO: (&str, Prop) = ("hero", Prop::Bird);

define! {
    /// A hit that flashes, stops the game for a moment, and knocks its victim back.
    HitReaction = "hit-reaction";
    sliders as f64 {
        /// Seconds that the game stands still.
        stop_time: Seconds = 0.08 in 0.0..=0.3;
        /// Seconds for the flash to fade.
        flash_time: Seconds = 0.2 in 0.02..=1.0;
        /// Pixels that it is knocked back.
        distance: Pixels = 36.0 in 0.0..=120.0;
        /// Seconds that it is knocked back for.
        knock_time: Seconds = 0.2 in 0.05..=1.0;
        /// How much of the way it comes back.
        recovery: Share = 1.0 in 0.0..=1.0;
    }
    tracks as Curve {
        knock: Easing = "quart-out", knock_time;
        fade_out: Easing = "quad-out", flash_time;
        recover: Easing = "sine-in-out", 2.0 * knock_time;
    }
    state {
        from_x = Number(0.0);
        from_y = Number(0.0);
        to_x = Number(0.0);
        to_y = Number(0.0);
        /// Where it comes to rest.
        home_x = Number(0.0);
        home_y = Number(0.0);
        /// Seconds since the latest stop began. At first that is long over.
        since_stop = Number(3600.0);
        /// Seconds into the knockback. It is below 0 during a stop.
        elapsed = Number(3600.0);
    }
}

expose! {
    HitReaction;
    commands: hit(direction_x, direction_y);
    values: x, y, flash, time_scale;
    rests: HitReaction::is_resting;
    plain_run: one_hit;
}

impl HitReaction {
    /// Knocks it along a direction of any length. With 0, 0 it is not knocked back.
    pub fn hit(&mut self, direction_x: f64, direction_y: f64) {
        let length = (direction_x * direction_x + direction_y * direction_y).sqrt();
        let push = self.distance / length.max(0.000001);
        self.from_x = self.x();
        self.from_y = self.y();
        self.to_x = self.home_x + direction_x * push;
        self.to_y = self.home_y + direction_y * push;
        self.home_x += direction_x * push * (1.0 - self.recovery);
        self.home_y += direction_y * push * (1.0 - self.recovery);
        /// The game gets time to run between stops, however fast the hits come.
        if self.since_stop >= (3.0 * self.stop_time).max(0.25) {
            self.since_stop = 0.0;
        }
        self.elapsed = (self.since_stop - self.stop_time).min(0.0);
    }

    /// Call each frame, with the real seconds since the last. In the game's time a stop never ends.
    pub fn update(&mut self, dt: f64) {
        self.since_stop += dt;
        self.elapsed += dt;
    }

    /// Pixels across, to add to its own place.
    pub fn x(&self) -> f64 {
        self.along(self.from_x, self.to_x, self.home_x)
    }

    /// Pixels up or down, to add to its own place.
    pub fn y(&self) -> f64 {
        self.along(self.from_y, self.to_y, self.home_y)
    }

    /// How much of the flash's colour it has, from 0 to 1.
    pub fn flash(&self) -> f64 {
        let faded = self.fade_out.value(self.elapsed / self.flash_time);
        (1.0 - faded).clamp(0.0, 1.0)
    }

    /// Multiply the seconds of everything else by it: 0 during a stop, or else 1.
    pub fn time_scale(&self) -> f64 {
        if self.elapsed < 0.0 {
            return 0.0;
        }
        1.0
    }

    /// True when nothing will move until it is set off again.
    pub fn is_resting(&self) -> bool {
        self.elapsed >= self.flash_time.max(3.0 * self.knock_time)
    }

    fn along(&self, from: f64, to: f64, home: f64) -> f64 {
        let t = self.elapsed / self.knock_time;
        let knocked = from + (to - from) * self.knock.value(t);
        /// The way back takes twice as long.
        let back = self.recover.value((t - 1.0) / 2.0);
        knocked + (home - knocked) * back
    }
}

/// The game stands still until its marker.
fn one_hit(it: &HitReaction) -> Script {
    let x = Value::new("x", HERO, Property::X);
    let flash = Value::new("flash", HERO, Property::Colour);
    let knock = x.ease(&it.knock, it.knock_time).at(it.stop_time);
    let recover = (x.ease(&it.recover, 2.0 * it.knock_time)).at(it.stop_time + it.knock_time);
    let fade = flash.ease(&it.fade_out, it.flash_time).at(it.stop_time);
    let clips = [
        knock.from(0.0).to(it.distance),
        recover.to(it.distance * (1.0 - it.recovery)),
        fade.from(1.0).to(0.0),
    ];
    Script::new([x, flash])
        .sequence("hit", Again::Restarts, clips)
        .marker("resumed", it.stop_time)
}
