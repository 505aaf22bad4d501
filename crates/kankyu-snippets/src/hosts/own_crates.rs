//! Rust that depends on Kankyu's own crates, in place of a copied function.

use kankyu::Motion;
use kankyu::{Axis, Property};

use super::example::Example;
use super::writer::{Conventions, Writer};
use crate::options::Options;
use crate::text::lines::lines;
use crate::usage::rust::controls;

pub(super) fn conventions() -> Conventions {
    Conventions {
        clamp: ["(", ").clamp(0.0, 1.0)"],
        ..Conventions::default()
    }
}

pub(super) fn example(example: &Example, motion: &Motion) -> String {
    match motion.curve.to_ease() {
        _ if example.is_offset => offset(example, motion),
        Some(ease) if !example.spills => {
            // A paste of the example takes the whole motion from this heading.
            let label = example.writer.options.label(&motion.curve);
            let heading = label.map_or_else(String::new, |label| format!("// {label}\n\n"));
            heading + &with_ease(example, &motion.curve.to_string(), &format!("{ease:?}"))
        }
        _ => with_motion(example, motion),
    }
}

fn with_ease(example: &Example, text: &str, ease: &str) -> String {
    let Writer {
        name,
        value,
        seconds,
        options,
        ..
    } = &example.writer;
    let kind = kind(example.writer.property);
    let delay = example.writer.expr_printer.number(options.delay());
    let timing = timing_calls(options);
    let (first, last) = (at(example, &example.from), at(example, &example.to));
    // A loop may end back at its start, and must then play again for the same goal.
    let is_plain = !(options.is_timed() || example.has_range);
    let names = match ease.contains("Direction") {
        true => "Direction, Ease, Tween",
        false => "Ease, Tween",
    };
    lines![
        "use kankyu_ease::{{{names}}};",
        "",
        "/// {text}",
        "const EASE: Ease = {ease};",
        "const DURATION: f32 = {seconds}; // seconds",
        "const DELAY: f32 = {delay}; // seconds" if options.delay() > 0.0,
        "",
        "pub struct {name}Mover(Tween<{kind}>);",
        "",
        "impl {name}Mover {{",
        "    pub fn new({value}: {kind}) -> Self {{",
        "        Self(Tween::new({value}, {value}, DURATION, EASE))" if is_plain,
        "        Self(Self::tween({value}, {value}))" if !is_plain,
        "    }}",
        "",
        [
            "    fn tween(from: {kind}, to: {kind}) -> Tween<{kind}> {{",
            "        Tween::new(from, to, DURATION, EASE){timing}",
            "    }}",
            "",
        ] if !is_plain,
        "    pub fn {value}(&self) -> {kind} {{",
        "        self.0.value()",
        "    }}",
        "",
        "    /// Sets off from where it is, even in mid-flight.",
        "    /// For the shortest way round, hold the angles as `Degrees`." if example.turns(),
        "    pub fn move_to(&mut self, goal: {kind}) {{",
        "        self.0.retarget(goal);" if is_plain,
        "        self.0 = Self::tween(self.{value}(), goal);" if !is_plain,
        "    }}",
        "",
        [
            "    /// Starts over, from its first value to its last.",
            "    pub fn play(&mut self) {{",
            "        self.0 = Self::tween({first}, {last});",
            "    }}",
            "",
        ] if example.has_range,
        "    /// Call each frame.",
        "    pub fn update(&mut self, delta_seconds: f32) {{",
        "        self.0.advance(delta_seconds);",
        "    }}",
        "}}",
        "",
    ]
}

/// The calls that give a `Tween` its delay, loop and count.
fn timing_calls(options: &Options) -> String {
    let mut calls = String::new();
    if options.delay() > 0.0 {
        calls += ".delay(DELAY)";
    }
    if options.loops() {
        calls += &format!(".{}()", options.timing.looping.name());
    }
    if let Some(count) = options.count() {
        calls += &format!(".times({count})");
    }
    calls
}

fn with_motion(example: &Example, text: &Motion) -> String {
    let (name, value) = (&example.writer.name, &example.writer.value);
    let kind = kind(example.writer.property);
    let property = example.writer.property;
    let (first, last) = (at(example, "from as f32"), at(example, "to as f32"));
    lines![
        "use kankyu::{{Lerp, Motion}};",
        "",
        "const MOTION: &str = \"{text}\";",
        "",
        "pub struct {name}Mover {{",
        "    motion: Motion,",
        "    start: {kind},",
        "    goal: {kind},",
        "    elapsed: f32,",
        "}}",
        "",
        "impl {name}Mover {{",
        "    pub fn new({value}: {kind}) -> Self {{",
        "        Self {{",
        "            motion: MOTION.parse().expect(\"valid motion text\"),",
        "            start: {value},",
        "            goal: {value},",
        "            elapsed: 0.0,",
        "        }}",
        "    }}",
        "",
        "    pub fn {value}(&self) -> {kind} {{",
        "        let eased = self.motion.share(self.elapsed.into()) as f32;",
        "        Lerp::lerp(self.start, self.goal, eased)" if property != Property::Fade,
        "        Lerp::lerp(self.start, self.goal, eased).clamp(0.0, 1.0)"
            if property == Property::Fade,
        "    }}",
        "",
        "    /// Sets off from where it is, even in mid-flight.",
        "    /// For the shortest way round, hold the angles as `Degrees`." if example.turns(),
        "    pub fn move_to(&mut self, goal: {kind}) {{",
        "        self.start = self.{value}();",
        "        self.goal = goal;",
        "        self.elapsed = 0.0;",
        "    }}",
        "",
        [
            "    /// Starts over, from its first value to its last.",
            "    pub fn play(&mut self) {{",
            "        let (from, to) = self.motion.range();",
            "        self.move_to({last});",
            "        self.start = {first};",
            "    }}",
            "",
        ] if example.has_range,
        "    /// Call each frame.",
        "    pub fn update(&mut self, delta_seconds: f32) {{",
        "        self.elapsed += delta_seconds;",
        "    }}",
        "}}",
        "",
    ]
}

fn offset(example: &Example, text: &Motion) -> String {
    let Writer {
        name,
        value,
        clamp,
        end_clamp,
        ..
    } = &example.writer;
    let kind = kind(example.writer.property);
    let property = example.writer.property;
    let rest = at(example, "self.motion.range().0 as f32");
    let controls = controls("f32", example.has_rest.then_some(&rest));
    lines![
        "use kankyu::{{Curve, Motion}};",
        "",
        "const MOTION: &str = \"{text}\";",
        "",
        "pub struct {name}Mover {{",
        "    motion: Motion,",
        "    axes: [Curve; 3]," if example.is_shake,
        "    rest: {kind},",
        "    elapsed: f32,",
        "    playing: bool,",
        "}}",
        "",
        "impl {name}Mover {{",
        "    /// It starts and ends at `rest`.",
        "    pub fn new(rest: {kind}) -> Self {{",
        "        let motion: Motion = MOTION.parse().expect(\"valid motion text\");",
        "        Self {{",
        "            axes: motion.curve.axes().expect(\"a shake\")," if example.is_shake,
        "            motion,",
        "            rest,",
        "            elapsed: 0.0,",
        "            playing: false,",
        "        }}",
        "    }}",
        "",
        "    fn offset(&self, curve: &Curve, size: f64) -> f32 {{",
        "        (size * self.motion.phase(self.elapsed.into()).share(curve)) as f32",
        "    }}",
        "",
        "    pub fn {value}(&self) -> {kind} {{",
        "        let strength = self.motion.effect.offset_strength();",
        "        [0, 1].map(|axis| self.rest[axis] + self.offset(&self.axes[axis], strength))"
            if example.is_shake,
        "        let offset = self.offset(&self.motion.curve, strength);" if !example.is_shake,
        "        [self.rest[0] + offset, self.rest[1]]"
            if property == Property::Move && example.writer.axis == Axis::X && !example.is_shake,
        "        [self.rest[0], self.rest[1] + offset]"
            if property == Property::Move && example.writer.axis == Axis::Y,
        "        {clamp}self.rest + offset{end_clamp}" if property != Property::Move,
        "    }}",
        "",
        [
            "    /// In degrees, clockwise.",
            "    pub fn roll(&self) -> f32 {{",
            "        self.offset(&self.axes[2], self.motion.effect.roll.unwrap_or(0.0))",
            "    }}",
            "",
        ] if example.rolls,
        "    {controls}",
        "}}",
        "",
    ]
}

fn kind(property: Property) -> &'static str {
    match property {
        Property::Move => "[f32; 2]",
        _ => "f32",
    }
}

/// The property's value with this `amount` along the axis.
fn at(example: &Example, amount: &str) -> String {
    let place = match example.is_offset {
        true => "self.rest",
        false => "self.position()",
    };
    match (example.writer.property, example.writer.axis) {
        (Property::Move, Axis::X) => format!("[{amount}, {place}[1]]"),
        (Property::Move, Axis::Y) => format!("[{place}[0], {amount}]"),
        _ => amount.into(),
    }
}
