//! Rust that depends on Kankyu's own crates, in place of a copied function.

use kankyu::Motion;

use super::{PLAIN, Templates, Writer};
use crate::languages::Language;
use crate::languages::rust::CONTROLS;

pub(super) const CRATE: Templates = Templates {
    key: "crate",
    language: Language::Rust,
    whole_example: Some(example),
    clamp: ["(", ").clamp(0.0, 1.0)"],
    parts: &[
        ("controls", CONTROLS),
        ("type", "[f32; 2]{?move}\nf32{!move}"),
        (
            "at",
            "[{amount}, {place}[1]]{?move}{?x}
[{place}[0], {amount}]{?move}{?y}
{amount}{!move}",
        ),
        ("place", "self.rest{?offset}\nself.position(){!offset}"),
    ],
    ..PLAIN
};

fn example(motion: &Motion, writer: &Writer) -> String {
    let is_plain = (writer.first_of(&["timed", "offset", "range", "spills"])).is_none();
    let Some(ease) = motion.curve.to_ease().filter(|_| is_plain) else {
        let (template, from) = match motion.curve.is_offset() {
            true => (OFFSET, "self.motion.range().0 as f32"),
            false => (WITH_MOTION, "from as f32"),
        };
        let [from, to] = [from, "to as f32"].map(|amount| writer.at(amount));
        let text = motion.to_string();
        return writer.fill(template, &[("text", &text), ("From", &from), ("To", &to)]);
    };
    let (text, ease) = (motion.curve.to_string(), format!("{ease:?}"));
    let names = if ease.contains("Direction") {
        "Direction, Ease, Tween"
    } else {
        "Ease, Tween"
    };
    writer.fill(
        WITH_EASE,
        &[("text", &text), ("ease", &ease), ("names", names)],
    )
}

const WITH_EASE: &str = "use kankyu_ease::{{names}};

/// {text}
const EASE: Ease = {ease};
const DURATION: f32 = {seconds}; // seconds

pub struct {Stem}Mover(Tween<{type}>);

impl {Stem}Mover {
    pub fn new({value}: {type}) -> Self {
        Self(Tween::new({value}, {value}, DURATION, EASE))
    }

    pub fn {value}(&self) -> {type} {
        self.0.value()
    }

    /// Sets off from where it is, even in mid-flight.
    pub fn move_to(&mut self, goal: {type}) {
        self.0.retarget(goal);
    }

    /// Call each frame.
    pub fn update(&mut self, delta_seconds: f32) {
        self.0.advance(delta_seconds);
    }
}
";

const WITH_MOTION: &str = "use kankyu::{Lerp, Motion};

const MOTION: &str = \"{text}\";

pub struct {Stem}Mover {
    motion: Motion,
    start: {type},
    goal: {type},
    elapsed: f32,
}

impl {Stem}Mover {
    pub fn new({value}: {type}) -> Self {
        Self {
            motion: MOTION.parse().expect(\"valid motion text\"),
            start: {value},
            goal: {value},
            elapsed: 0.0,
        }
    }

    pub fn {value}(&self) -> {type} {
        let eased = self.motion.share(self.elapsed.into()) as f32;
        Lerp::lerp(self.start, self.goal, eased){!fade}
        Lerp::lerp(self.start, self.goal, eased).clamp(0.0, 1.0){?fade}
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
        let (from, to) = self.motion.range();
        self.move_to({To});
        self.start = {From};
    }

{end}
    /// Call each frame.
    pub fn update(&mut self, delta_seconds: f32) {
        self.elapsed += delta_seconds;
    }
}
";

const OFFSET: &str = "use kankyu::{Curve, Motion};

const MOTION: &str = \"{text}\";

pub struct {Stem}Mover {
    motion: Motion,
    axes: [Curve; 3],{?shake}
    rest: {type},
    elapsed: f32,
    playing: bool,
}

impl {Stem}Mover {
    /// It starts and ends at `rest`.
    pub fn new(rest: {type}) -> Self {
        let motion: Motion = MOTION.parse().expect(\"valid motion text\");
        Self {
            axes: motion.curve.axes().expect(\"a shake\"),{?shake}
            motion,
            rest,
            elapsed: 0.0,
            playing: false,
        }
    }

    fn offset(&self, curve: &Curve, size: f64) -> f32 {
        (size * self.motion.phase(self.elapsed.into()).share(curve)) as f32
    }

    pub fn {value}(&self) -> {type} {
        let strength = self.motion.effect.offset_strength();
        [0, 1].map(|axis| self.rest[axis] + self.offset(&self.axes[axis], strength)){?shake}
        let offset = self.offset(&self.motion.curve, strength);{!shake}
        [self.rest[0] + offset, self.rest[1]]{?move}{?x}{!shake}
        [self.rest[0], self.rest[1] + offset]{?move}{?y}
        {clamp}self.rest + offset{/clamp}{!move}
    }

{if roll}
    /// In degrees, clockwise.
    pub fn roll(&self) -> f32 {
        self.offset(&self.axes[2], self.motion.effect.roll.unwrap_or(0.0))
    }

{end}
    {controls}
}
";
