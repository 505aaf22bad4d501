use kankyu::Property;

use super::backend::{Backend, Calls};
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::{Example, Offset};
use super::writer::{Angles, Conventions, Listing, Writer};
use crate::text::lines::lines;
use crate::usage::rust::controls;

const IMPORTS: &str = "use bevy::prelude::*;";

pub(super) struct Bevy;

impl Calls for Bevy {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        let name = &builtin.name;
        match &builtin.arguments[..] {
            [count, jump] => format!("{name}({}, JumpAt::{})", count.text, jump.text).into(),
            _ => builtin.constructed().into(),
        }
    }
}

impl Backend for Bevy {
    fn conventions(&self) -> Conventions {
        Conventions {
            is_anticlockwise: true,
            angles: Angles::Radians,
            clamp: ["(", ").clamp(0.0, 1.0)"],
            ..Conventions::default()
        }
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let Writer {
            name,
            value,
            seconds,
            delay,
            ..
        } = &example.writer;
        let Target { kind, apply } = target(example.writer.property);
        let clock = example.writer.clock;
        let first = at(example, &example.from);
        let last = at(example, &example.to);
        let progress = example
            .writer
            .progress("self.elapsed", "Self::DELAY", "Self::DURATION");
        let property = example.writer.property;
        let ease = match easing {
            Easing::Builtin { call, .. } => call.text.clone(),
            Easing::Custom(function) if clock.is_driven => function.clone(),
            Easing::Custom(function) => format!("FunctionCurve::new(Interval::UNIT, {function})"),
        };
        let body = lines![
            "/// Keep it in a component. In a system, call `update` and then",
            "/// `{apply}`.",
            "pub struct {name}Mover {{",
            "    start: {kind},",
            "    goal: {kind},",
            "    elapsed: f32,",
            "}}",
            "",
            "impl {name}Mover {{",
            "    const DURATION: f32 = {seconds};",
            "    const DELAY: f32 = {delay};" if clock.waits,
            "",
            "    pub fn new({value}: {kind}) -> Self {{",
            "        Self {{",
            "            start: {value},",
            "            goal: {value},",
            "            elapsed: 0.0,",
            "        }}",
            "    }}",
            "",
            "    pub fn {value}(&self) -> {kind} {{",
            "        let progress = {progress};",
            [
                "        let curve = {ease};",
                "        let eased = curve.sample_clamped(progress);",
            ] if !clock.is_driven,
            "        let eased = {ease}(progress);" if clock.is_driven,
            "        self.start.lerp(self.goal, eased)" if property != Property::Fade,
            "        self.start.lerp(self.goal, eased).clamp(0.0, 1.0)" if property == Property::Fade,
            "    }}",
            "",
            "    /// Sets off from where it is, even in mid-flight.",
            "    pub fn move_to(&mut self, goal: {kind}) {{",
            "        self.start = self.{value}();",
            "        self.goal = goal;",
            "        self.elapsed = 0.0;",
            "    }}",
            "",
            [
                "    /// Starts over, from its first value to its last.",
                "    pub fn play(&mut self) {{",
                "        self.move_to({last});",
                "        self.start = {first};",
                "    }}",
                "",
            ] if example.has_range,
            "    pub fn update(&mut self, delta_seconds: f32) {{",
            "        self.elapsed += delta_seconds;",
            "    }}",
            "}}",
        ];
        Listing::new(IMPORTS, body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let Writer {
            name,
            value,
            seconds,
            delay,
            clamp,
            end_clamp,
            ..
        } = &example.writer;
        let Offset {
            amount,
            x,
            y,
            roll,
            strength,
            degrees,
            strength_name,
            roll_name,
            ..
        } = offset;
        let Target { kind, apply } = target(example.writer.property);
        let clock = example.writer.clock;
        let first = at(example, &example.from);
        let progress = example
            .writer
            .progress("self.elapsed", "Self::DELAY", "Self::DURATION");
        let property = example.writer.property;
        // An offset of one number takes nothing from Bevy.
        let (imports, shift) = match property {
            Property::Move => (
                IMPORTS,
                format!("Vec3::new(\n    {x},\n    {y},\n    0.0,\n)"),
            ),
            Property::Scale => (IMPORTS, format!("Vec3::splat({amount})")),
            Property::Rotate => ("", format!("({amount}).to_radians()")),
            Property::Fade => ("", amount.clone()),
        };
        let controls = controls("f32", example.has_rest.then_some(&first));
        let body = lines![
            "const {strength_name}: f32 = {strength};",
            "const {roll_name}: f32 = {degrees};" if example.rolls,
            "",
            "/// Keep it in a component. In a system, call `update` and then",
            "/// `{apply}`.",
            "pub struct {name}Mover {{",
            "    rest: {kind},",
            "    elapsed: f32,",
            "    playing: bool,",
            "}}",
            "",
            "impl {name}Mover {{",
            "    const DURATION: f32 = {seconds};",
            "    const DELAY: f32 = {delay};" if clock.waits,
            "",
            "    /// It starts and ends at `rest`.",
            "    pub fn new(rest: {kind}) -> Self {{",
            "        Self {{",
            "            rest,",
            "            elapsed: 0.0,",
            "            playing: false,",
            "        }}",
            "    }}",
            "",
            "    pub fn {value}(&self) -> {kind} {{",
            "        let progress = {progress};",
            "        {clamp}self.rest + {shift}{end_clamp}",
            "    }}",
            "",
            [
                "    /// In radians.",
                "    pub fn roll(&self) -> f32 {{",
                "        let progress = {progress};",
                "        ({roll}).to_radians()",
                "    }}",
                "",
            ] if example.rolls,
            "    {controls}",
            "}}",
        ];
        Listing::new(imports, body)
    }
}

struct Target {
    kind: &'static str,
    apply: &'static str,
}

fn target(property: Property) -> Target {
    let (kind, apply) = match property {
        Property::Move => ("Vec3", "transform.translation = mover.position()"),
        Property::Scale => ("Vec3", "transform.scale = mover.scale()"),
        Property::Rotate => (
            "f32",
            "transform.rotation = Quat::from_rotation_z(mover.angle())",
        ),
        Property::Fade => ("f32", "sprite.color.set_alpha(mover.opacity())"),
    };
    Target { kind, apply }
}

/// The property's value with this `amount` along the axis.
fn at(example: &Example, amount: &str) -> String {
    let axis = example.writer.axis.key();
    match example.writer.property {
        Property::Move if example.is_offset => format!("self.rest.with_{axis}({amount})"),
        Property::Move => format!("self.position().with_{axis}({amount})"),
        Property::Scale => format!("Vec3::splat({amount})"),
        Property::Rotate => format!("f32::to_radians({amount})"),
        Property::Fade => amount.into(),
    }
}
