use super::{Host, PLAIN};
use crate::languages::Language;
use crate::options::Property;

pub(super) const BEVY: Host = Host {
    key: "bevy",
    title: "Bevy",
    language: Language::Rust,
    engine: "bevy",
    imports: "use bevy::prelude::*;",
    custom: "FunctionCurve::new(Interval::UNIT, {function})",
    example: "/// Keep it in a component. In a system, call `update` and then
/// `{apply}`.
pub struct Mover {
    start: {type},
    goal: {type},
    elapsed: f32,
}

impl Mover {
    const DURATION: f32 = {seconds};

    pub fn new({value}: {type}) -> Self {
        Self {
            start: {value},
            goal: {value},
            elapsed: 0.0,
        }
    }

    pub fn {value}(&self) -> {type} {
        let curve = {ease};
        let eased = curve.sample_clamped(self.elapsed / Self::DURATION);
        self.start.lerp(self.goal, eased)
    }

    /// Sets off from where it is, even in mid-flight.
    pub fn move_to(&mut self, goal: {type}) {
        self.start = self.{value}();
        self.goal = goal;
        self.elapsed = 0.0;
    }

    pub fn update(&mut self, delta_seconds: f32) {
        self.elapsed += delta_seconds;
    }
}",
    property: |property| match property {
        Property::Move => &[
            ("value", "position"),
            ("type", "Vec3"),
            ("apply", "transform.translation = mover.position()"),
        ],
        Property::Scale => &[
            ("value", "scale"),
            ("type", "Vec3"),
            ("apply", "transform.scale = mover.scale()"),
        ],
        Property::Rotate => &[
            ("value", "angle"),
            ("type", "f32"),
            (
                "apply",
                "transform.rotation = Quat::from_rotation_z(mover.angle())",
            ),
        ],
        Property::Fade => &[
            ("value", "opacity"),
            ("type", "f32"),
            ("apply", "sprite.color.set_alpha(mover.opacity())"),
        ],
    },
    ..PLAIN
};
