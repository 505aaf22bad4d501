use super::expose;
use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::script::{Again, Script, Value};
use crate::motion::timeline::{Prop, Property};

const SCREEN: (&str, Prop) = ("screen", Prop::Screen);

define! {
    /// A jolt that dies away. Add it to the camera's own pose.
    ScreenShake = "screen-shake";
    sliders as f64 {
        /// Pixels of one hit's largest swing.
        strength: Pixels = 8.0 in 0.0..=32.0;
        /// Degrees of one hit's largest roll.
        tilt: Degrees = 1.5 in 0.0..=8.0;
        /// Seconds that it shakes.
        duration: Seconds = 0.45 in 0.1..=2.0;
        /// How many hits' worth it can add up to.
        limit: Times = 2.0 in 1.0..=4.0;
    }
    tracks as Curve {
        horizontal: Offset = "shake", duration;
        vertical: Offset = "shake(swings=10, seed=4)", duration;
        twist: Offset = "shake(swings=7, seed=9)", duration;
    }
    state {
        /// What the hits add up to. The gain rises to it without a jump.
        power = Number(0.0);
        gain = Number(0.0);
        /// Each jolt goes another way, and at another pace.
        side_x = Number(-1.0);
        side_y = Number(1.0);
        skew = Number(0.0);
        jolts = Number(0.0);
        /// Where the last jolt was cut short.
        leftover_x = Number(0.0);
        leftover_y = Number(0.0);
        leftover_roll = Number(0.0);
        /// Runs from 0 to 1, where it rests.
        progress = Number(1.0);
    }
}

expose! {
    ScreenShake;
    commands: hit(force = 1.0);
    values: x, y, roll;
    rests: ScreenShake::is_resting;
    plain_run: first_jolt;
}

impl ScreenShake {
    /// Adds a hit to the shake. A usual one has a force of 1.
    pub fn hit(&mut self, force: f64) {
        if force <= 0.0 {
            return;
        }
        self.power = (self.power * self.power_kept() + force).min(self.limit);
        /// A jolt that has only just begun plays on, and grows.
        if self.progress < 0.25 {
            return;
        }
        self.leftover_x = self.swing_x();
        self.leftover_y = self.swing_y();
        self.leftover_roll = self.swing_roll();
        self.gain = self.power;
        self.side_x = -self.side_x;
        self.side_y *= self.side_x;
        self.skew = 0.4 * (2.4 * self.jolts).sin();
        self.jolts += 1.0;
        self.progress = 0.0;
    }

    /// Call each frame, with the seconds since the last.
    pub fn update(&mut self, dt: f64) {
        self.progress = (self.progress + dt / self.duration).min(1.0);
        self.gain = (self.gain + 40.0 * dt / self.duration).min(self.power);
    }

    /// Pixels to the right.
    pub fn x(&self) -> f64 {
        self.strength * self.swing_x()
    }

    /// Pixels up.
    pub fn y(&self) -> f64 {
        self.strength * self.swing_y()
    }

    /// Degrees of roll.
    pub fn roll(&self) -> f64 {
        self.tilt * self.swing_roll()
    }

    /// True when nothing will move until it is set off again.
    pub fn is_resting(&self) -> bool {
        self.progress >= 1.0
    }

    fn swing_x(&self) -> f64 {
        let swing = self.side_x * self.gain * self.horizontal.value(self.phase());
        (swing + self.leftover_x * self.carry()).clamp(-self.limit, self.limit)
    }

    fn swing_y(&self) -> f64 {
        let swing = self.side_y * self.gain * self.vertical.value(self.phase());
        (swing + self.leftover_y * self.carry()).clamp(-self.limit, self.limit)
    }

    fn swing_roll(&self) -> f64 {
        let swing = self.side_x * self.side_y * self.gain * self.twist.value(self.phase());
        (swing + self.leftover_roll * self.carry()).clamp(-self.limit, self.limit)
    }

    fn phase(&self) -> f64 {
        self.progress + self.skew * self.progress * (1.0 - self.progress)
    }

    /// What the last jolt left fades in a tenth of the time.
    fn carry(&self) -> f64 {
        (1.0 - 10.0 * self.progress).max(0.0)
    }

    /// The share of the earlier hits that a new one adds to.
    fn power_kept(&self) -> f64 {
        if self.progress < 0.25 {
            return 1.0;
        }
        1.0 - self.progress
    }
}

fn first_jolt(it: &ScreenShake) -> Script {
    let x = Value::new("x", SCREEN, Property::X);
    let y = Value::new("y", SCREEN, Property::Y);
    let roll = Value::new("roll", SCREEN, Property::Rotation);
    let clips = [
        x.offset(&it.horizontal, it.duration, it.strength),
        y.offset(&it.vertical, it.duration, it.strength),
        roll.offset(&it.twist, it.duration, it.tilt),
    ];
    Script::new([x, y, roll]).sequence("hit", Again::Restarts, clips)
}
