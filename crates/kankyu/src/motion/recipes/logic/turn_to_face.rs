use super::expose;
use crate::motion::follow::Follower;
use crate::motion::recipes::definition::define;

/// It rests within this many degrees of its goal, at under as many a second.
const SETTLED: f64 = 0.01;

define! {
    /// A turn towards a target, the shortest way round.
    TurnToFace = "turn-to-face";
    sliders as f64 {
        /// Degrees to either side that it ignores.
        slack: Degrees = 0.0 in 0.0..=45.0;
        /// How many ways it can face, or 0 for any.
        directions: Count = 0.0 in 0.0..=16.0;
        /// Degrees within which it has faced its target.
        tolerance: Degrees = 5.0 in 0.5..=45.0;
    }
    tracks as Follower {
        turn: Follower = "damp(half-life=0.06, max-speed=540)" wrapping at 360.0;
    }
    state {
        current = Number(0.0);
        velocity = Number(0.0);
        goal = Number(0.0);
        /// The latest angle that it did not ignore.
        wanted = Number(0.0);
        faced = Flag(false);
        /// Whether it was told to face in this frame, and in the one before.
        is_told = Flag(false);
        was_told = Flag(false);
    }
}

expose! {
    TurnToFace;
    commands: face(degrees), face_towards(direction_x, direction_y), place(degrees);
    values: heading, is_facing;
    event: faced = just_faced;
    rests: is_settled;
}

impl TurnToFace {
    /// Turns to an angle. Call it once, or in every frame.
    pub fn face(&mut self, degrees: f64) {
        self.is_told = true;
        if self.shortest(degrees - self.wanted).abs() < self.slack {
            return;
        }
        self.wanted = degrees;
        self.goal = self.current + self.shortest(self.snapped(degrees) - self.current);
    }

    /// Turns along a direction, such as a target's place less its own.
    pub fn face_towards(&mut self, direction_x: f64, direction_y: f64) {
        if direction_x == 0.0 && direction_y == 0.0 {
            return;
        }
        self.face(direction_y.atan2(direction_x) * 57.295_779_513_082_32);
    }

    /// Puts it at an angle at once.
    pub fn place(&mut self, degrees: f64) {
        self.current = degrees;
        self.velocity = 0.0;
        self.goal = degrees;
        self.wanted = degrees;
    }

    /// Call each frame, with the seconds since the last.
    pub fn update(&mut self, dt: f64) {
        let before = (self.goal - self.current).abs();
        (self.turn).step(&mut self.current, &mut self.velocity, self.goal, dt);
        self.faced = before > self.tolerance && self.is_facing();
        /// A single call is answered even if there was hardly anything to turn.
        if self.is_told && !self.was_told {
            self.faced = self.is_facing();
        }
        self.was_told = self.is_told;
        self.is_told = false;
    }

    /// Degrees from the x axis towards the y axis. It may pass a whole turn.
    pub fn heading(&self) -> f64 {
        self.current
    }

    /// True while it is within its tolerance of the target.
    pub fn is_facing(&self) -> bool {
        (self.goal - self.current).abs() <= self.tolerance
    }

    /// True after the update in which it came to face its target.
    pub fn just_faced(&self) -> bool {
        self.faced
    }

    /// The same turn, from -180 to 180.
    fn shortest(&self, degrees: f64) -> f64 {
        degrees + 360.0 * (0.5 - degrees / 360.0).floor()
    }

    fn snapped(&self, degrees: f64) -> f64 {
        if self.directions == 0.0 {
            return degrees;
        }
        let sector = 360.0 / self.directions;
        sector * (degrees / sector + 0.5).floor()
    }
}

fn is_settled(it: &TurnToFace) -> bool {
    (it.goal - it.current).abs() < SETTLED && it.velocity.abs() < SETTLED
}
