use super::expose;
use crate::motion::follow::Follower;
use crate::motion::recipes::definition::define;

define! {
    /// A thing that is dragged, and thrown into a grid whose first slot is at 0, 0.
    DragAndThrow = "drag-and-throw";
    sliders as f64 {
        /// Seconds of its speed that a throw carries on for.
        glide_time: Seconds = 0.18 in 0.0..=0.6;
        /// Degrees that it leans in a fast drag.
        tilt: Degrees = 14.0 in 0.0..=45.0;
        /// Pixels that it can be pulled past an edge.
        give: Pixels = 24.0 in 0.0..=60.0;
        /// Pixels from one column to the next.
        spacing_x: Pixels = 56.0 in 8.0..=120.0;
        /// Pixels from one row to the next.
        spacing_y: Pixels = 56.0 in 8.0..=120.0;
    }
    tracks as Follower {
        settle: Follower = "spring(stiffness=140, damping=18)";
    }
    state {
        last_column = Number(4.0);
        last_row = Number(1.0);
        goal_column = Number(0.0);
        goal_row = Number(0.0);
        /// Where it would be if the edges did not hold it back.
        position_x = Number(0.0);
        position_y = Number(0.0);
        velocity_x = Number(0.0);
        velocity_y = Number(0.0);
        /// From the pointer to there.
        grip_x = Number(0.0);
        grip_y = Number(0.0);
        /// The drag's velocity, and where and how long ago that was measured.
        pace_x = Number(0.0);
        pace_y = Number(0.0);
        measured_x = Number(0.0);
        measured_y = Number(0.0);
        still_time = Number(0.0);
        /// The speed that its tilt shows.
        lean = Number(0.0);
        /// Seconds for which it has been within a pixel of its slot.
        near_time = Number(0.0);
        held = Flag(false);
        flying = Flag(false);
        landed = Flag(false);
    }
}

expose! {
    DragAndThrow;
    commands:
        grab(pointer_x, pointer_y),
        drag(pointer_x, pointer_y),
        release(),
        set_grid(columns, rows),
        place(target_x, target_y);
    values: x, y, roll, column, row, landing_x, landing_y, is_held;
    event: landed = just_landed;
    rests: DragAndThrow::is_resting;
}

impl DragAndThrow {
    /// Picks it up where it is, even in mid-flight.
    pub fn grab(&mut self, pointer_x: f64, pointer_y: f64) {
        self.grip_x = self.position_x - pointer_x;
        self.grip_y = self.position_y - pointer_y;
        self.measured_x = self.position_x;
        self.measured_y = self.position_y;
        self.pace_x = 0.0;
        self.pace_y = 0.0;
        self.still_time = 0.0;
        self.held = true;
        self.flying = false;
    }

    /// Call whenever the pointer has moved. It does nothing unless it is held.
    pub fn drag(&mut self, pointer_x: f64, pointer_y: f64) {
        if self.held {
            /// A longer pull would hardly show, but would delay its return.
            let pull = 4.0 * self.give;
            let right = self.last_column * self.spacing_x + pull;
            let top = self.last_row * self.spacing_y + pull;
            self.position_x = (pointer_x + self.grip_x).min(right).max(-pull);
            self.position_y = (pointer_y + self.grip_y).min(top).max(-pull);
        }
    }

    /// Throws it at the pointer's speed.
    pub fn release(&mut self) {
        if !self.held {
            return;
        }
        self.goal_column = self.column();
        self.goal_row = self.row();
        self.velocity_x = self.pace_x * self.freshness();
        self.velocity_y = self.pace_y * self.freshness();
        self.near_time = 0.0;
        self.held = false;
        self.flying = true;
    }

    /// Sets how many slots there are, at first 5 by 2. The outer ones are the edges.
    pub fn set_grid(&mut self, columns: f64, rows: f64) {
        self.last_column = (columns.floor() - 1.0).max(0.0);
        self.last_row = (rows.floor() - 1.0).max(0.0);
        self.goal_column = self.goal_column.min(self.last_column);
        self.goal_row = self.goal_row.min(self.last_row);
    }

    /// Puts it in the nearest slot at once.
    pub fn place(&mut self, target_x: f64, target_y: f64) {
        self.goal_column = self.slot(target_x / self.spacing_x, self.last_column);
        self.goal_row = self.slot(target_y / self.spacing_y, self.last_row);
        self.come_to_rest();
    }

    /// Call each frame, with the seconds since the last.
    pub fn update(&mut self, dt: f64) {
        self.landed = false;
        self.lean *= (-dt / 0.06).exp();
        if self.held {
            self.measure(dt);
            self.lean += self.pace_x * self.freshness() * (1.0 - (-dt / 0.06).exp());
        } else if self.flying {
            self.fly(dt);
            self.land_if_still(dt);
        } else {
            self.come_to_rest();
        }
    }

    /// Where it is across, in pixels.
    pub fn x(&self) -> f64 {
        self.softened(self.position_x, self.last_column * self.spacing_x)
    }

    /// Where it is up or down, in pixels.
    pub fn y(&self) -> f64 {
        self.softened(self.position_y, self.last_row * self.spacing_y)
    }

    /// Degrees that it leans: clockwise in a drag to the right.
    pub fn roll(&self) -> f64 {
        self.tilt * (self.lean / 500.0).tanh()
    }

    /// The column that it lands in, from 0. While it is held, that is if it were let go now.
    pub fn column(&self) -> f64 {
        if !self.held {
            return self.goal_column;
        }
        let glide = self.pace_x * self.freshness() * self.glide_time;
        self.slot((self.position_x + glide) / self.spacing_x, self.last_column)
    }

    /// The row that it lands in.
    pub fn row(&self) -> f64 {
        if !self.held {
            return self.goal_row;
        }
        let glide = self.pace_y * self.freshness() * self.glide_time;
        self.slot((self.position_y + glide) / self.spacing_y, self.last_row)
    }

    /// Where that slot is across, in pixels.
    pub fn landing_x(&self) -> f64 {
        self.column() * self.spacing_x
    }

    /// Where that slot is up or down, in pixels.
    pub fn landing_y(&self) -> f64 {
        self.row() * self.spacing_y
    }

    /// True from a grab until its release.
    pub fn is_held(&self) -> bool {
        self.held
    }

    /// True after the update in which it came to rest in its slot.
    pub fn just_landed(&self) -> bool {
        self.landed
    }

    /// True while it lies in a slot.
    pub fn is_resting(&self) -> bool {
        !self.held && !self.flying
    }

    /// It measures from one move to the next, as a pointer may report less often than frames come.
    fn measure(&mut self, dt: f64) {
        self.still_time += dt;
        let dx = self.position_x - self.measured_x;
        let dy = self.position_y - self.measured_y;
        if self.still_time < 0.001 || dx.abs() + dy.abs() == 0.0 {
            return;
        }
        let weight = 1.0 - (-self.still_time / 0.03).exp();
        self.pace_x += (dx / self.still_time - self.pace_x) * weight;
        self.pace_y += (dy / self.still_time - self.pace_y) * weight;
        self.measured_x = self.position_x;
        self.measured_y = self.position_y;
        self.still_time = 0.0;
    }

    /// A pointer that has stood still for a tenth of a second has no speed left.
    fn freshness(&self) -> f64 {
        (2.0 - self.still_time / 0.05).clamp(0.0, 1.0)
    }

    fn fly(&mut self, dt: f64) {
        let slot_x = self.landing_x();
        let slot_y = self.landing_y();
        (self.settle).step(&mut self.position_x, &mut self.velocity_x, slot_x, dt);
        (self.settle).step(&mut self.position_y, &mut self.velocity_y, slot_y, dt);
    }

    /// Merely passing over its slot is no landing.
    fn land_if_still(&mut self, dt: f64) {
        let dx = self.landing_x() - self.position_x;
        let dy = self.landing_y() - self.position_y;
        self.near_time += dt;
        if dx * dx + dy * dy > 1.0 {
            self.near_time = 0.0;
        }
        if self.near_time > 0.045 && self.lean.abs() < 5.0 {
            self.come_to_rest();
            self.landed = true;
        }
    }

    fn come_to_rest(&mut self) {
        self.held = false;
        self.flying = false;
        self.position_x = self.landing_x();
        self.position_y = self.landing_y();
        self.lean = 0.0;
    }

    fn slot(&self, slots: f64, last: f64) -> f64 {
        (slots + 0.5).floor().clamp(0.0, last)
    }

    /// Past an edge it yields less and less, like a rubber band.
    fn softened(&self, pixels: f64, edge: f64) -> f64 {
        let inside = pixels.clamp(0.0, edge);
        let excess = pixels - inside;
        if excess == 0.0 {
            return inside;
        }
        inside + self.give * excess / (self.give + excess.abs())
    }
}
