use super::expose;
use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::script::{Again, Script, Value};
use crate::motion::timeline::{Prop, Property};

const SCORE: (&str, Prop) = ("score", Prop::Number);

/// What its plain run counts to.
const TOTAL: f64 = 1000.0;

define! {
    /// A score that counts up or down in whole numbers, and swells as it arrives.
    CountUp = "count-up";
    sliders as f64 {
        /// Seconds for each step of 1.
        step_time: Seconds = 0.03 in 0.01..=0.2;
        /// Seconds for the shortest count.
        min_time: Seconds = 0.2 in 0.05..=1.0;
        /// Seconds for the longest count.
        max_time: Seconds = 1.0 in 0.1..=3.0;
        /// How much the score swells.
        bump: Share = 0.25 in 0.0..=1.0;
        /// Seconds that the score wobbles.
        bump_time: Seconds = 0.35 in 0.1..=1.0;
    }
    tracks as Curve {
        tally: Easing = "quad-out", max_time.max(min_time);
        wobble: Offset = "punch(swings=3, decay=4)", bump_time;
    }
    state {
        origin = Number(0.0);
        goal = Number(0.0);
        duration = Number(1.0);
        /// Seconds until the count ends, and until the bump does.
        remaining = Number(0.0);
        bump_left = Number(0.0);
        arrived = Flag(false);
    }
}

expose! {
    CountUp;
    commands: count_to(target), add(amount), place(target);
    values: number, scale;
    event: arrived = just_arrived;
    rests: CountUp::is_resting;
    plain_run: one_count;
}

impl CountUp {
    /// Counts on from where it is. The same target again changes nothing.
    pub fn count_to(&mut self, target: f64) {
        if self.whole(target) == self.goal {
            return;
        }
        self.origin = self.unrounded();
        self.goal = self.whole(target);
        let needed = (self.goal - self.origin).abs() * self.step_time;
        self.duration = needed.min(self.max_time).max(self.min_time);
        self.remaining = self.duration;
    }

    /// Adds a whole number to the target, even in mid-count.
    pub fn add(&mut self, amount: f64) {
        self.count_to(self.goal + amount);
    }

    /// Shows a number at once.
    pub fn place(&mut self, target: f64) {
        self.goal = self.whole(target);
        self.remaining = 0.0;
    }

    /// Call each frame, with the seconds since the last.
    pub fn update(&mut self, dt: f64) {
        self.arrived = self.remaining > 0.0 && self.remaining <= dt;
        /// A bump that is still under way plays on.
        if self.arrived && self.bump_left <= self.remaining {
            self.bump_left = self.remaining + self.bump_time;
        }
        self.remaining = (self.remaining - dt).max(0.0);
        self.bump_left = (self.bump_left - dt).max(0.0);
    }

    /// The whole number to show. A 32-bit float holds every one up to 16,777,216.
    pub fn number(&self) -> f64 {
        self.whole(self.unrounded())
    }

    /// The score's size, where 1 is its own.
    pub fn scale(&self) -> f64 {
        1.0 + self.bump * self.wobble.value(1.0 - self.bump_left / self.bump_time)
    }

    /// True after the update in which a count ended.
    pub fn just_arrived(&self) -> bool {
        self.arrived
    }

    /// True when nothing will move until it is set off again.
    pub fn is_resting(&self) -> bool {
        self.remaining <= 0.0 && self.bump_left <= 0.0
    }

    /// It never passes its target, whatever its curve.
    fn unrounded(&self) -> f64 {
        if self.remaining <= 0.0 {
            return self.goal;
        }
        let eased = self.tally.value(1.0 - self.remaining / self.duration);
        self.origin + (self.goal - self.origin) * eased.clamp(0.0, 1.0)
    }

    /// Adding a half first would change a large odd number.
    fn whole(&self, amount: f64) -> f64 {
        let below = amount.floor();
        below + (2.0 * (amount - below)).floor().min(1.0)
    }
}

fn one_count(it: &CountUp) -> Script {
    let number = Value::new("number", SCORE, Property::Number("number".into()));
    let scale = Value::new("scale", SCORE, Property::Scale);
    let seconds = it.max_time.max(it.min_time);
    let clips = [
        number.ease(&it.tally, seconds).from(0.0).to(TOTAL),
        scale.offset(&it.wobble, it.bump_time, it.bump).at(seconds),
    ];
    Script::new([number, scale])
        .sequence("count_to", Again::Restarts, clips)
        .marker("arrived", seconds)
}
