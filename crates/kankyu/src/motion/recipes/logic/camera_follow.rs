use super::expose;
use crate::motion::follow::Follower;
use crate::motion::recipes::definition::define;

/// It rests within this many pixels of its goal, at under as many a second.
const SETTLED: f64 = 0.01;

define! {
    /// A camera that ignores small moves, and looks ahead of big ones.
    CameraFollow = "camera-follow";
    sliders as f64 {
        /// Pixels to either side that it ignores.
        slack_x: Pixels = 12.0 in 0.0..=80.0;
        /// Pixels up or down that it ignores.
        slack_y: Pixels = 16.0 in 0.0..=60.0;
        /// Pixels that it aims ahead.
        look_ahead: Pixels = 24.0 in 0.0..=100.0;
    }
    tracks as Follower {
        chase: Follower = "damp(half-life=0.16)";
    }
    state {
        position_x = Number(0.0);
        position_y = Number(0.0);
        velocity_x = Number(0.0);
        velocity_y = Number(0.0);
        goal_x = Number(0.0);
        goal_y = Number(0.0);
        /// The middle of the zone that it ignores.
        zone_x = Number(0.0);
    }
}

expose! {
    CameraFollow;
    commands: follow(target_x, target_y), place(target_x, target_y);
    values: x, y;
    rests: is_settled;
}

impl CameraFollow {
    /// Call whenever the target has moved.
    pub fn follow(&mut self, target_x: f64, target_y: f64) {
        /// The target drags the zone along by its edges.
        let left = target_x - self.slack_x;
        let right = target_x + self.slack_x;
        if left > self.zone_x {
            self.goal_x = left + self.look_ahead;
        }
        if right < self.zone_x {
            self.goal_x = right - self.look_ahead;
        }
        self.zone_x = self.zone_x.clamp(left, right);
        let low = target_y - self.slack_y;
        let high = target_y + self.slack_y;
        self.goal_y = self.goal_y.clamp(low, high);
    }

    /// Cuts straight there, as at the start of a level.
    pub fn place(&mut self, target_x: f64, target_y: f64) {
        self.position_x = target_x;
        self.position_y = target_y;
        self.velocity_x = 0.0;
        self.velocity_y = 0.0;
        self.goal_x = target_x;
        self.goal_y = target_y;
        self.zone_x = target_x;
    }

    /// Call each frame, with the seconds since the last.
    pub fn update(&mut self, dt: f64) {
        (self.chase).step(&mut self.position_x, &mut self.velocity_x, self.goal_x, dt);
        (self.chase).step(&mut self.position_y, &mut self.velocity_y, self.goal_y, dt);
    }

    /// Where the camera is across, in pixels.
    pub fn x(&self) -> f64 {
        self.position_x
    }

    /// Where the camera is up or down, in pixels.
    pub fn y(&self) -> f64 {
        self.position_y
    }
}

fn is_settled(it: &CameraFollow) -> bool {
    let (gap_x, gap_y) = (it.goal_x - it.position_x, it.goal_y - it.position_y);
    let remainders = [gap_x, gap_y, it.velocity_x, it.velocity_y];
    remainders.iter().all(|remainder| remainder.abs() < SETTLED)
}
