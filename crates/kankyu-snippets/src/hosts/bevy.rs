use super::{Host, PLAIN};
use crate::languages::Language;
use crate::languages::rust::CONTROLS;
use crate::options::Property;

pub(super) const BEVY: Host = Host {
    key: "bevy",
    title: "Bevy",
    language: Language::Rust,
    engine: "bevy",
    // An offset of one number takes nothing from Bevy.
    declarations: "use bevy::prelude::*;{!offset}
use bevy::prelude::*;{?offset}{!rotate}{!fade}",
    call: |builtin| match builtin.list().replace(", ", ", JumpAt::") {
        list if list.is_empty() => builtin.name.clone().into(),
        list => format!("{}({list})", builtin.name).into(),
    },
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
        let eased = curve.sample_clamped({clock} / Self::DURATION);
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
    offset: "const {Strength}: f32 = {strength};
const {Roll}: f32 = {degrees};{?roll}

/// Keep it in a component. In a system, call `update` and then
/// add `offset` to the {value} that it has at rest.
#[derive(Default)]
pub struct Mover {
    elapsed: f32,
    playing: bool,
}

impl Mover {
    const DURATION: f32 = {seconds};

    pub fn offset(&self) -> {type} {
        let progress = {clock} / Self::DURATION;
        {shift}
    }
{?roll}
    /// In radians.{?roll}
    pub fn roll(&self) -> f32 {{?roll}
        let progress = {clock} / Self::DURATION;{?roll}
        ({roll}).to_radians(){?roll}
    }{?roll}

    {controls}
}",
    times: ["self.elapsed", "Self::DURATION"],
    parts: &[("controls", CONTROLS)],
    property: |property| match property {
        Property::Move => &[
            ("value", "position"),
            ("shift", "Vec3::new(\n    {x},\n    {y},\n    0.0,\n)"),
            ("type", "Vec3"),
            ("apply", "transform.translation = mover.position()"),
        ],
        Property::Scale => &[
            ("value", "scale"),
            ("shift", "Vec3::splat({offset})"),
            ("type", "Vec3"),
            ("apply", "transform.scale = mover.scale()"),
        ],
        Property::Rotate => &[
            ("value", "angle"),
            ("shift", "({offset}).to_radians()"),
            ("type", "f32"),
            (
                "apply",
                "transform.rotation = Quat::from_rotation_z(mover.angle())",
            ),
        ],
        Property::Fade => &[
            ("value", "opacity"),
            ("shift", "{offset}"),
            ("type", "f32"),
            ("apply", "sprite.color.set_alpha(mover.opacity())"),
        ],
    },
    ..PLAIN
};
