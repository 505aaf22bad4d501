//! The readers of engines' calls, each in a file of its engine's name.

mod bevy;
mod calls;
mod cocos2d_x;
mod compose;
mod d3_ease;
mod dotween;
mod dotween_offsets;
mod flutter;
mod godot;
mod gsap;
mod leantween;
mod monogame_extended;
mod monogame_tutorial;
mod motion;
mod phaser;
mod primetween;
mod qt;
mod raylib;
mod unreal;

use super::{Found, Source};
use crate::curve::engine::Engine;
use calls::Code;

/// One for each engine, in the order of [`Engine::ALL`]. Among rivals, the earlier comes first.
const READERS: [fn(&Code, &mut Found); Engine::ALL.len()] = [
    cocos2d_x::read,
    dotween::read,
    leantween::read,
    primetween::read,
    monogame_extended::read,
    monogame_tutorial::read,
    godot::read,
    unreal::read,
    bevy::read,
    raylib::read,
    qt::read,
    gsap::read,
    d3_ease::read,
    phaser::read,
    motion::read,
    flutter::read,
    compose::read,
];

/// Adds every engine's claims on a text.
pub(super) fn read(source: &Source, found: &mut Found) {
    let code = Code::new(source);
    for read in READERS {
        read(&code, found);
    }
}
