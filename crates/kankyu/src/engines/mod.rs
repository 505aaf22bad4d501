//! The easing curves that game engines and tween libraries really have, under their own names.
//!
//! ```
//! use kankyu::Curve;
//! use kankyu::engines::{Engine, Likeness};
//!
//! let theirs: Curve = "dotween:Ease.OutElastic".parse()?;
//! assert!(theirs.facts().overshoot > 0.86);
//!
//! let port = Engine::named("dotween").unwrap().port(&"elastic-out".parse()?);
//! assert_eq!(port.likeness, Likeness::Same);
//! assert_eq!(port.nearest.unwrap().curve.get("amplitude"), Some(1.0));
//! # Ok::<(), kankyu::Error>(())
//! ```

mod bevy;
mod beziers;
mod cocos2d_x;
mod compose;
mod d3_ease;
mod dotween;
mod find;
mod flutter;
mod godot;
mod gsap;
mod leantween;
mod monogame_extended;
mod monogame_tutorial;
mod motion;
mod offset_call;
mod phaser;
mod port;
mod primetween;
mod qt;
mod raylib;
mod reading;
mod seconds;
mod shared;
mod table;
mod unreal;

use std::fmt;

pub use find::find;
pub(crate) use find::lookup;
pub use offset_call::OffsetCall;
pub use port::{Likeness, Port};
pub(crate) use reading::read;
pub(crate) use table::Builtin;
use table::Row;

use crate::Direction;
use crate::curve::Curve;

/// A library of easing curves.
pub struct Engine {
    key: &'static str,
    title: &'static str,
    version: &'static str,
    /// What its names start with, and people often leave out.
    qualifier: &'static str,
    /// What code puts before a name, and curve text need not.
    scope: &'static str,
    /// A name after the qualifier: `F` is a row's stem and `D` one of `directions`.
    pattern: &'static str,
    directions: [&'static str; 4],
    rows: &'static [Row],
    /// The direction of a name that has none, where the engine takes such names.
    bare: fn(&str) -> Option<Direction>,
    /// Adds its claims on some pasted code.
    read: fn(&reading::Code, &mut reading::Found),
    offset_call: fn(&Curve, f64) -> Option<OffsetCall>,
}

impl Engine {
    /// Every engine.
    pub const ALL: &[&Self] = &[
        &cocos2d_x::ENGINE,
        &dotween::ENGINE,
        &leantween::ENGINE,
        &primetween::ENGINE,
        &monogame_extended::ENGINE,
        &monogame_tutorial::ENGINE,
        &godot::ENGINE,
        &unreal::ENGINE,
        &bevy::ENGINE,
        &raylib::ENGINE,
        &qt::ENGINE,
        &gsap::ENGINE,
        &d3_ease::ENGINE,
        &phaser::ENGINE,
        &motion::ENGINE,
        &flutter::ENGINE,
        &compose::ENGINE,
    ];

    /// The engine with this [`key`](Self::key).
    pub fn named(key: &str) -> Option<&'static Self> {
        Self::ALL.iter().copied().find(|engine| engine.key == key)
    }

    /// The spelling in curve text and links, such as `cocos2d-x`.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The name for people.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// The version that its curves were measured or read in.
    pub fn version(&self) -> &'static str {
        self.version
    }

    /// What its names start with, such as `Ease.`; may be empty. A constructor such as Flutter's
    /// `Cubic` goes without it.
    pub fn qualifier(&self) -> &'static str {
        self.qualifier
    }

    /// Its built-in curves at their defaults.
    pub fn curves(&'static self) -> Vec<Curve> {
        let mut curves = Vec::new();
        for row in self.rows {
            for direction in Direction::ALL.into_iter().filter(|d| row.has(*d)) {
                curves.push(Builtin { engine: self, row }.untuned(direction));
            }
        }
        curves
    }
}

impl PartialEq for Engine {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}

impl Curve {
    /// The engine whose built-in this is.
    pub fn engine(&self) -> Option<&'static Engine> {
        Some(self.0.builtin?.engine)
    }

    /// Its name in that engine, such as `Ease.OutBack`.
    pub fn engine_name(&self) -> Option<String> {
        Some(self.0.builtin?.name(Some(self.0.direction)))
    }
}
