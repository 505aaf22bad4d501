use super::expose;
use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::script::{Again, Script, Value};
use crate::motion::timeline::{Prop, Property};

const HERO: (&str, Prop) = ("hero", Prop::Bird);

/// The pixels that its plain run covers.
const DISTANCE: f64 = 120.0;

define! {
    /// A jump that crouches, stretches in the air and squashes on landing.
    Jump = "jump";
    sliders as f64 {
        /// Pixels at the top.
        height: Pixels = 64.0 in 0.0..=120.0;
        /// Seconds in the air.
        air_time: Seconds = 0.55 in 0.2..=1.5;
        /// How much it squashes and stretches.
        squash: Share = 0.3 in 0.0..=0.7;
        /// Seconds before it takes off.
        crouch_time: Seconds = 0.12 in 0.01..=0.4;
        /// Seconds to recover.
        land_time: Seconds = 0.3 in 0.05..=0.8;
    }
    tracks as Curve {
        flight: Offset = "arc", air_time;
        travel: Easing = "linear", air_time;
        flex: Offset = "arc", crouch_time;
        land: Offset = "punch(swings=2, decay=3)", land_time;
    }
    state {
        leftover = Number(0.0);
        landed = Flag(false);
        /// Seconds until it rests.
        remaining = Number(0.0);
    }
}

expose! {
    Jump;
    commands: start();
    values: progress, lift, scale_x, scale_y, air_share;
    event: landed = just_landed;
    rests: Jump::is_resting;
    plain_run: one_jump;
}

impl Jump {
    /// Does nothing until the last jump has touched down.
    pub fn start(&mut self) {
        if self.air_share() < 1.0 {
            return;
        }
        self.leftover = self.stretch();
        self.remaining = self.crouch_time + self.air_time + self.land_time;
    }

    /// Call each frame, with the seconds since the last.
    pub fn update(&mut self, dt: f64) {
        self.landed = self.remaining > self.land_time && self.remaining - dt <= self.land_time;
        self.remaining = (self.remaining - dt).max(0.0);
    }

    /// 0 where it takes off, and 1 where it lands.
    pub fn progress(&self) -> f64 {
        self.travel.value(self.air_share())
    }

    /// Pixels above the ground.
    pub fn lift(&self) -> f64 {
        self.height * self.flight.value(self.air_share())
    }

    /// Its width, where 1 is its own. It keeps its area.
    pub fn scale_x(&self) -> f64 {
        1.0 / self.scale_y()
    }

    /// Its height, where 1 is its own. Scale it about its feet.
    pub fn scale_y(&self) -> f64 {
        self.stretch().exp()
    }

    /// The share of its time in the air. At 1 it can start again.
    pub fn air_share(&self) -> f64 {
        let t = 1.0 - (self.remaining - self.land_time) / self.air_time;
        t.clamp(0.0, 1.0)
    }

    /// True after the update in which it touched down.
    pub fn just_landed(&self) -> bool {
        self.landed
    }

    /// True when nothing will move until it is set off again.
    pub fn is_resting(&self) -> bool {
        self.remaining <= 0.0
    }

    /// Above 0 when it is tall, and below when it is flat.
    fn stretch(&self) -> f64 {
        let t = 1.0 - (self.remaining - self.air_time - self.land_time) / self.crouch_time;
        /// It is long on the way up and down, and round at the top.
        let reach = 0.6 * self.flex.value(self.flight.value(self.air_share()));
        let flat = self.flex.value(t) + self.land.value(1.0 - self.remaining / self.land_time);
        /// What the last landing left fades during the crouch.
        let carried = self.leftover * (1.0 - t).clamp(0.0, 1.0);
        self.squash * (reach - flat) + carried
    }
}

/// Its path is exact. Its scales have the same extremes, but clips only come near them in between.
fn one_jump(it: &Jump) -> Script {
    let progress = Value::new("progress", HERO, Property::X).between(0.0, DISTANCE);
    let lift = Value::new("lift", HERO, Property::Y);
    let scale_x = Value::new("scale_x", HERO, Property::ScaleX);
    let scale_y = Value::new("scale_y", HERO, Property::ScaleY);
    let (take_off, half) = (it.crouch_time, it.air_time / 2.0);
    let landing = take_off + it.air_time;
    let mut clips = vec![
        (progress.ease(&it.travel, it.air_time).at(take_off)).from(0.0),
        (lift.offset(&it.flight, it.air_time, it.height)).at(take_off),
    ];
    for (scale, squash) in [(&scale_x, -it.squash), (&scale_y, it.squash)] {
        let (flat, tall) = ((-squash).exp_m1(), (0.6 * squash).exp_m1());
        let [flat, tall] = [flat, tall].map(|it| (it * 1000.0).round() / 1000.0);
        clips.extend([
            scale.offset(&it.flex, it.crouch_time, flat),
            scale.offset(&it.flex, half, tall).at(take_off),
            scale.offset(&it.flex, half, tall).at(take_off + half),
            scale.offset(&it.land, it.land_time, flat).at(landing),
        ]);
    }
    Script::new([progress, lift, scale_x, scale_y])
        .sequence("start", Again::Restarts, clips)
        .marker("landed", landing)
}
