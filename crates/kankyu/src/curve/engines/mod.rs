//! Each engine's curves, in a file of its name.

pub(crate) mod bevy;
mod beziers;
pub(crate) mod cocos2d_x;
pub(crate) mod compose;
pub(crate) mod d3_ease;
pub(crate) mod dotween;
pub(crate) mod flutter;
pub(crate) mod godot;
pub(crate) mod gsap;
pub(crate) mod leantween;
pub(crate) mod monogame_extended;
pub(crate) mod monogame_tutorial;
pub(crate) mod motion;
pub(crate) mod names;
pub(crate) mod phaser;
pub(crate) mod primetween;
pub(crate) mod qt;
pub(crate) mod raylib;
pub(crate) mod seconds;
mod shared;
pub(crate) mod unreal;

use super::Curve;
use super::engine::{Builtin, Engine};
use kankyu_ease::Direction;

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

    /// Its built-in curves at their defaults.
    pub fn curves(&'static self) -> Vec<Curve> {
        let mut curves = Vec::new();
        for row in self.rows {
            for direction in Direction::ALL.into_iter().filter(|d| row.has(*d)) {
                curves.push(Curve::builtin(Builtin { engine: self, row }, direction));
            }
        }
        curves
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
