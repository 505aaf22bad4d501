//! Rust that depends on Kankyu's own crates, in place of a copied function.

use kankyu::Curve;

use super::{Host, PLAIN};
use crate::case::Case;
use crate::languages::Language;
use crate::languages::rust::CONTROLS;
use crate::options::{Options, Property};

pub(super) const CRATE: Host = Host {
    key: "crate",
    title: "With the crate",
    language: Language::Rust,
    whole_example: Some(example),
    parts: &[
        ("controls", CONTROLS),
        (
            "progress",
            "let progress = f64::from(self.elapsed / DURATION);{!timed}
let timing = Timing::new({delay}, Loop::{Loop}).expect(\"a valid delay\");{?timed}
let progress = timing.progress(self.elapsed.into(), DURATION.into());{?timed}",
        ),
    ],
    property: |property| match property {
        Property::Move => &[("value", "position"), ("type", "[f32; 2]")],
        Property::Scale => &[("value", "scale"), ("type", "f32")],
        Property::Rotate => &[("value", "angle"), ("type", "f32")],
        Property::Fade => &[("value", "opacity"), ("type", "f32")],
    },
    ..PLAIN
};

fn example(curve: &Curve, options: &Options, fill: &super::Fill) -> String {
    let text = curve.to_string();
    let Some(ease) = curve
        .to_ease()
        .filter(|_| !options.is_timed() && !curve.is_offset())
    else {
        let template = if curve.is_offset() {
            OFFSET
        } else {
            WITH_CURVE
        };
        let looping = Case::Pascal.apply(options.timing.looping.name());
        return fill(template, &[("text", &text), ("Loop", &looping)]);
    };
    let ease = format!("{ease:?}");
    let names = if ease.contains("Direction") {
        "Direction, Ease, Tween"
    } else {
        "Ease, Tween"
    };
    let blanks = [("text", &text[..]), ("ease", &ease), ("names", names)];
    fill(WITH_EASE, &blanks)
}

const WITH_EASE: &str = "use kankyu_ease::{{names}};

/// {text}
const EASE: Ease = {ease};
const DURATION: f32 = {seconds}; // seconds

pub struct Mover(Tween<{type}>);

impl Mover {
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

const WITH_CURVE: &str =
    "// The small crate's `Ease` lacks this curve. `Curve` has them all.{!timed}
use kankyu::{Curve, Lerp};{!timed}
use kankyu::{Curve, Lerp, Loop, Timing};{?timed}

const CURVE: &str = \"{text}\";
const DURATION: f32 = {seconds}; // seconds

pub struct Mover {
    curve: Curve,
    start: {type},
    goal: {type},
    elapsed: f32,
}

impl Mover {
    pub fn new({value}: {type}) -> Self {
        Self {
            curve: CURVE.parse().expect(\"valid curve text\"),
            start: {value},
            goal: {value},
            elapsed: 0.0,
        }
    }

    pub fn {value}(&self) -> {type} {
        {progress}
        let eased = self.curve.value(progress) as f32;
        Lerp::lerp(self.start, self.goal, eased)
    }

    /// Sets off from where it is, even in mid-flight.
    pub fn move_to(&mut self, goal: {type}) {
        self.start = self.{value}();
        self.goal = goal;
        self.elapsed = 0.0;
    }

    /// Call each frame.
    pub fn update(&mut self, delta_seconds: f32) {
        self.elapsed += delta_seconds;
    }
}
";

const OFFSET: &str = "use kankyu::Curve;{!timed}
use kankyu::{Curve, Loop, Timing};{?timed}

const CURVE: &str = \"{text}\";
const DURATION: f32 = {seconds}; // seconds
const {Strength}: f32 = {strength};
const {Roll}: f32 = {degrees};{?roll}

pub struct Mover {
    curve: Curve,{!shake}
    axes: [Curve; 3],{?shake}
    elapsed: f32,
    playing: bool,
}

impl Default for Mover {
    fn default() -> Self {
        let curve: Curve = CURVE.parse().expect(\"valid curve text\");
        Self {
            curve,{!shake}
            axes: curve.axes().expect(\"a shake\"),{?shake}
            elapsed: 0.0,
            playing: false,
        }
    }
}

impl Mover {
    fn eased(&self, curve: &Curve) -> f32 {
        {progress}
        curve.value(progress) as f32
    }

    /// Add it to the {value} at rest.
    pub fn offset(&self) -> f32 {{!shake}
        {Strength} * self.eased(&self.curve){!shake}
    pub fn offset(&self) -> [f32; 2] {{?shake}
        [0, 1].map(|axis| {Strength} * self.eased(&self.axes[axis])){?shake}
    }
{?roll}
    /// In degrees.{?roll}
    pub fn roll(&self) -> f32 {{?roll}
        {Roll} * self.eased(&self.axes[2]){?roll}
    }{?roll}

    {controls}
}
";
