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

type Reader = fn(&Code, &mut Found);

/// One for each engine, in the order of [`Engine::ALL`]. Among rivals, the earlier comes first.
/// Each is asked only if a name in the text starts with one of its stems, if it has any.
#[rustfmt::skip]
const READERS: [(&str, Reader); Engine::ALL.len()] = [
    ("create cc tweenfunc", cocos2d_x::read),
    ("DO SetEase Ease", dotween::read),
    ("Lean setEase", leantween::read),
    ("Tween Eas", primetween::read),
    ("TweenTo EasingFunctions", monogame_extended::read),
    ("Ease", monogame_tutorial::read),
    ("Tween tween_ interpolate_ Interpolate set_ Set TRANS_ TransitionType ease Ease", godot::read),
    ("EEasingFunc UKismet FMath FInterp VInterp RInterp QInterp CInterp Vector2DInterp", unreal::read),
    ("EaseFunction new_bezier_easing Tween", bevy::read),
    ("Ease", raylib::read),
    ("QEasingCurve setEasingCurve Easing easing duration", qt::read),
    ("", gsap::read),
    ("ease transition", d3_ease::read),
    ("", phaser::read),
    ("transition animate ease", motion::read),
    ("Curves curve Cubic Elastic FlippedCurve ThreePointCubic Easing Interval Animat", flutter::read),
    ("tween TweenSpec keyframes Ease Fast Linear", compose::read),
];

/// Adds every engine's claims on a text.
pub(super) fn read(source: &Source, found: &mut Found) {
    let code = Code::new(source);
    for (stems, read) in READERS {
        if stems.is_empty() || source.has(stems) {
            found.ask(source, &|found| read(&code, found));
        }
    }
}
