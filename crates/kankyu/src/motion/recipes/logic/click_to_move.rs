use super::expose;
use crate::curve::Curve;
use crate::motion::recipes::definition::define;

define! {
    /// A move that answers at once, and takes longer when it is far.
    ClickToMove = "click-to-move";
    sliders as f64 {
        /// Average pixels a second.
        speed: PixelsPerSecond = 300.0 in 50.0..=1000.0;
        /// Seconds for the shortest move.
        min_time: Seconds = 0.3 in 0.05..=1.0;
        /// Seconds for the longest move.
        max_time: Seconds = 0.8 in 0.1..=3.0;
    }
    tracks as Curve {
        travel: Easing = "cubic-out", max_time.max(min_time);
    }
    state {
        from_x = Number(0.0);
        from_y = Number(0.0);
        to_x = Number(0.0);
        to_y = Number(0.0);
        duration = Number(1.0);
        arrived = Flag(false);
        /// Runs from 0 to 1, where it rests.
        progress = Number(1.0);
    }
}

expose! {
    ClickToMove;
    commands: move_to(target_x, target_y), place(target_x, target_y);
    values: x, y;
    event: arrived = just_arrived;
    rests: ClickToMove::is_resting;
}

impl ClickToMove {
    /// Sets off from where it is. The same target again changes nothing.
    pub fn move_to(&mut self, target_x: f64, target_y: f64) {
        if target_x == self.to_x && target_y == self.to_y {
            return;
        }
        self.from_x = self.x();
        self.from_y = self.y();
        self.to_x = target_x;
        self.to_y = target_y;
        let dx = target_x - self.from_x;
        let dy = target_y - self.from_y;
        let needed = (dx * dx + dy * dy).sqrt() / self.speed;
        self.duration = needed.min(self.max_time).max(self.min_time);
        self.progress = 0.0;
    }

    /// Puts it there at once.
    pub fn place(&mut self, target_x: f64, target_y: f64) {
        self.from_x = target_x;
        self.from_y = target_y;
        self.to_x = target_x;
        self.to_y = target_y;
        self.progress = 1.0;
    }

    /// Call each frame, with the seconds since the last.
    pub fn update(&mut self, dt: f64) {
        let next = (self.progress + dt / self.duration).min(1.0);
        self.arrived = self.progress < 1.0 && next >= 1.0;
        self.progress = next;
    }

    /// Where it is across, in pixels.
    pub fn x(&self) -> f64 {
        self.from_x + (self.to_x - self.from_x) * self.travel.value(self.progress)
    }

    /// Where it is up or down, in pixels.
    pub fn y(&self) -> f64 {
        self.from_y + (self.to_y - self.from_y) * self.travel.value(self.progress)
    }

    /// True after the update in which a move ended.
    pub fn just_arrived(&self) -> bool {
        self.arrived
    }

    /// True when nothing will move until it is set off again.
    pub fn is_resting(&self) -> bool {
        self.progress >= 1.0
    }
}
