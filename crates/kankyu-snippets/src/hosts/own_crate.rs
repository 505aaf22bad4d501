//! Rust that depends on Kankyu's own crates, in place of a copied function.

use kankyu::Curve;

use super::{Host, PLAIN};
use crate::languages::Language;
use crate::options::Property;

pub(super) const CRATE: Host = Host {
    key: "crate",
    title: "With the crate",
    language: Language::Rust,
    whole_example: Some(example),
    property: |property| match property {
        Property::Move => &[("value", "position"), ("type", "[f32; 2]")],
        Property::Scale => &[("value", "scale"), ("type", "f32")],
        Property::Rotate => &[("value", "angle"), ("type", "f32")],
        Property::Fade => &[("value", "opacity"), ("type", "f32")],
    },
    ..PLAIN
};

fn example(curve: &Curve, fill: &super::Fill) -> String {
    let text = curve.to_string();
    let Some(ease) = curve.to_ease() else {
        return fill(WITH_CURVE, &[("text", &text)]);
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

const WITH_CURVE: &str = "// The small crate's `Ease` lacks this curve. `Curve` has them all.
use kankyu::{Curve, Lerp};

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
        let progress = f64::from(self.elapsed / DURATION);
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
