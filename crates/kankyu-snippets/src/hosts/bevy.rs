use super::{PLAIN, Templates};
use crate::languages::Language;
use crate::languages::rust::CONTROLS;
use crate::options::Property;

pub(super) const BEVY: Templates = Templates {
    key: "bevy",
    language: Language::Rust,
    engine: "bevy",
    is_anticlockwise: true,
    // An offset of one number takes nothing from Bevy.
    declarations: "use bevy::prelude::*;{!offset}
use bevy::prelude::*;{?offset}{!rotate}{!fade}",
    call: |builtin| match builtin.list().replace(", ", ", JumpAt::") {
        list if list.is_empty() => builtin.name.clone().into(),
        list => format!("{}({list})", builtin.name).into(),
    },
    custom: "FunctionCurve::new(Interval::UNIT, {function}){!driven}\n{function}{?driven}",
    example: "/// Keep it in a component. In a system, call `update` and then
/// `{apply}`.
pub struct {Stem}Mover {
    start: {type},
    goal: {type},
    elapsed: f32,
}

impl {Stem}Mover {
    const DURATION: f32 = {seconds};
    const DELAY: f32 = {delay};{?delay}

    pub fn new({value}: {type}) -> Self {
        Self {
            start: {value},
            goal: {value},
            elapsed: 0.0,
        }
    }

    pub fn {value}(&self) -> {type} {
        let progress = {progress};
        let curve = {ease};{!driven}
        let eased = curve.sample_clamped(progress);{!driven}
        let eased = {ease}(progress);{?driven}
        self.start.lerp(self.goal, eased){!fade}
        self.start.lerp(self.goal, eased).clamp(0.0, 1.0){?fade}
    }

    /// Sets off from where it is, even in mid-flight.
    pub fn move_to(&mut self, goal: {type}) {
        self.start = self.{value}();
        self.goal = goal;
        self.elapsed = 0.0;
    }

{if range}
    /// Starts over, from its first value to its last.
    pub fn play(&mut self) {
        self.move_to({To});
        self.start = {From};
    }

{end}
    pub fn update(&mut self, delta_seconds: f32) {
        self.elapsed += delta_seconds;
    }
}",
    fallback_for: &["loop"],
    offset: "const {Strength}: f32 = {strength};
const {Roll}: f32 = {degrees};{?roll}

/// Keep it in a component. In a system, call `update` and then
/// `{apply}`.
pub struct {Stem}Mover {
    rest: {type},
    elapsed: f32,
    playing: bool,
}

impl {Stem}Mover {
    const DURATION: f32 = {seconds};
    const DELAY: f32 = {delay};{?delay}

    /// It starts and ends at `rest`.
    pub fn new(rest: {type}) -> Self {
        Self {
            rest,
            elapsed: 0.0,
            playing: false,
        }
    }

    pub fn {value}(&self) -> {type} {
        let progress = {progress};
        {clamp}self.rest + {shift}{/clamp}
    }

{if roll}
    /// In radians.
    pub fn roll(&self) -> f32 {
        let progress = {progress};
        ({roll}).to_radians()
    }

{end}
    {controls}
}",
    clamp: ["(", ").clamp(0.0, 1.0)"],
    parts: &[
        ("controls", CONTROLS),
        (
            "progress",
            "{played} / Self::DURATION{!long}\n{played} / ({rounds *}Self::DURATION){?long}",
        ),
        (
            "played",
            "self.elapsed{!delay}\n(self.elapsed - Self::DELAY){?delay}",
        ),
    ],
    property: |property| match property {
        Property::Move => &[
            ("shift", "Vec3::new(\n    {x},\n    {y},\n    0.0,\n)"),
            ("type", "Vec3"),
            (
                "at",
                "self.rest.with_{axis}({amount}){?offset}\nself.position().with_{axis}({amount}){!offset}",
            ),
            ("apply", "transform.translation = mover.position()"),
        ],
        Property::Scale => &[
            ("shift", "Vec3::splat({offset})"),
            ("type", "Vec3"),
            ("at", "Vec3::splat({amount})"),
            ("apply", "transform.scale = mover.scale()"),
        ],
        Property::Rotate => &[
            ("shift", "({offset}).to_radians()"),
            ("type", "f32"),
            ("at", "f32::to_radians({amount})"),
            (
                "apply",
                "transform.rotation = Quat::from_rotation_z(mover.angle())",
            ),
        ],
        Property::Fade => &[
            ("shift", "{offset}"),
            ("type", "f32"),
            ("at", "{amount}"),
            ("apply", "sprite.color.set_alpha(mover.opacity())"),
        ],
    },
    ..PLAIN
};
