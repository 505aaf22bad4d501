use super::expose;
use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::script::{Again, Script, Value};
use crate::motion::timeline::{Prop, Property};
use crate::solve::boundary;

const CARD: (&str, Prop) = ("card", Prop::Card);

/// In how many steps a curve is searched for the moment of the swap.
const STEPS: u32 = 64;

define! {
    /// A card that hops and turns over. It starts face down.
    CardFlip = "card-flip";
    sliders as f64 {
        /// Seconds to turn over.
        duration: Seconds = 0.42 in 0.1..=1.5;
        /// Pixels that it rises.
        height: Pixels = 14.0 in 0.0..=60.0;
        /// How much it grows on the way.
        swell: Share = 0.12 in 0.0..=0.6;
    }
    tracks as Curve {
        turn: Easing = "sine-in-out", duration;
        hop: Offset = "arc", duration;
    }
    state {
        /// A side is 1 for the face, and -1 for the back.
        goal_side = Number(-1.0);
        /// The side that this flip ends on, unless it is taken back.
        end_side = Number(-1.0);
        /// Runs from 0 to 1, or back to 0.
        progress = Number(1.0);
        swapped = Flag(false);
    }
}

expose! {
    CardFlip;
    commands: show_face(), show_back(), flip(), finish();
    values: scale_x, scale, lift, is_face_up;
    event: swapped = just_swapped;
    rests: CardFlip::is_resting;
    plain_run: both_ways;
}

impl CardFlip {
    /// Turns it face up. A flip the other way is taken back.
    pub fn show_face(&mut self) {
        self.turn_to(1.0);
    }

    /// Turns it face down. A flip the other way is taken back.
    pub fn show_back(&mut self) {
        self.turn_to(-1.0);
    }

    /// Turns it to its other side.
    pub fn flip(&mut self) {
        self.turn_to(-self.goal_side);
    }

    /// Cuts to the end of its flip, as for a card that starts face up.
    pub fn finish(&mut self) {
        self.end_side = self.goal_side;
        self.progress = 1.0;
    }

    /// Call each frame, with the seconds since the last.
    pub fn update(&mut self, dt: f64) {
        let before = self.shown_side();
        let change = self.goal_side * self.end_side * dt / self.duration;
        self.progress = (self.progress + change).clamp(0.0, 1.0);
        self.swapped = before * self.shown_side() < 0.0;
    }

    /// Its width, which multiplies its size. It is 0 when edge on, and never mirrors the card.
    pub fn scale_x(&self) -> f64 {
        self.signed_width().abs()
    }

    /// Its size, where 1 is its own.
    pub fn scale(&self) -> f64 {
        1.0 + self.swell * self.hop.value(self.progress)
    }

    /// Pixels above its place.
    pub fn lift(&self) -> f64 {
        self.height * self.hop.value(self.progress)
    }

    /// True while the face is the side to draw.
    pub fn is_face_up(&self) -> bool {
        self.signed_width() > 0.0
    }

    /// True after the update in which its other side came into view.
    pub fn just_swapped(&self) -> bool {
        self.swapped
    }

    /// True when nothing will move until it is set off again.
    pub fn is_resting(&self) -> bool {
        if self.goal_side == self.end_side {
            self.progress >= 1.0
        } else {
            self.progress <= 0.0
        }
    }

    fn turn_to(&mut self, side: f64) {
        self.goal_side = side;
        if self.progress >= 1.0 && side * self.end_side < 0.0 {
            self.end_side = side;
            self.progress = 0.0;
        }
    }

    fn signed_width(&self) -> f64 {
        self.end_side * (2.0 * self.turn.value(self.progress) - 1.0)
    }

    fn shown_side(&self) -> f64 {
        if self.is_face_up() {
            return 1.0;
        }
        -1.0
    }
}

/// The width is below 0 while the back shows.
fn both_ways(it: &CardFlip) -> Script {
    let width = Value::new("scale_x", CARD, Property::ScaleX);
    let scale = Value::new("scale", CARD, Property::Scale);
    let lift = Value::new("lift", CARD, Property::Y);
    let towards = |side: f64| {
        [
            width.ease(&it.turn, it.duration).from(-side).to(side),
            scale.offset(&it.hop, it.duration, it.swell),
            lift.offset(&it.hop, it.duration, it.height),
        ]
    };
    let (up, down, swap) = (
        towards(1.0),
        towards(-1.0),
        half_way(&it.turn) * it.duration,
    );
    Script::new([width, scale, lift])
        .sequence("show_face", Again::Ignored, up)
        .marker("swapped", swap)
        .sequence("show_back", Again::Ignored, down)
        .marker("swapped", swap)
}

/// The progress at which an easing first gets to a half.
fn half_way(curve: &Curve) -> f64 {
    let at = |step: u32| f64::from(step) / f64::from(STEPS);
    let is_short = |t: f64| curve.value(t) < 0.5;
    let step = (1..STEPS).find(|it| !is_short(at(*it))).unwrap_or(STEPS);
    boundary(at(step - 1), at(step), &is_short)
}
