//! Each of Penner's curves in each library that has it.

use bevy_curve::prelude::EaseFunction::{self, *};
use kankyu::Ease;
use keyframe::{EasingFunction, functions::*};
use simple_easing::*;

pub struct Row {
    pub ease: Ease,
    pub bevy: EaseFunction,
    pub simple: fn(f32) -> f32,
    /// From the travel and the progress.
    pub tween: fn(f32, f32) -> f32,
    pub keyframe: Option<&'static dyn EasingFunction>,
}

const fn row(
    ease: Ease,
    bevy: EaseFunction,
    simple: fn(f32) -> f32,
    tween: fn(f32, f32) -> f32,
    keyframe: Option<&'static dyn EasingFunction>,
) -> Row {
    Row {
        ease,
        bevy,
        simple,
        tween,
        keyframe,
    }
}

macro_rules! tween {
    ($curve:ident) => {
        |travel, t| tween::$curve.tween(travel, t)
    };
}

#[rustfmt::skip]
pub const PENNER: [Row; 30] = [
    row(Ease::SineIn, SineIn, sine_in, tween!(SineIn), Some(&EaseIn)),
    row(Ease::SineOut, SineOut, sine_out, tween!(SineOut), Some(&EaseOut)),
    row(Ease::SineInOut, SineInOut, sine_in_out, tween!(SineInOut), Some(&EaseInOut)),
    row(Ease::QuadIn, QuadraticIn, quad_in, tween!(QuadIn), Some(&EaseInQuad)),
    row(Ease::QuadOut, QuadraticOut, quad_out, tween!(QuadOut), Some(&EaseOutQuad)),
    row(Ease::QuadInOut, QuadraticInOut, quad_in_out, tween!(QuadInOut), Some(&EaseInOutQuad)),
    row(Ease::CubicIn, CubicIn, cubic_in, tween!(CubicIn), Some(&EaseInCubic)),
    row(Ease::CubicOut, CubicOut, cubic_out, tween!(CubicOut), Some(&EaseOutCubic)),
    row(Ease::CubicInOut, CubicInOut, cubic_in_out, tween!(CubicInOut), Some(&EaseInOutCubic)),
    row(Ease::QuartIn, QuarticIn, quart_in, tween!(QuartIn), Some(&EaseInQuart)),
    row(Ease::QuartOut, QuarticOut, quart_out, tween!(QuartOut), Some(&EaseOutQuart)),
    row(Ease::QuartInOut, QuarticInOut, quart_in_out, tween!(QuartInOut), Some(&EaseInOutQuart)),
    row(Ease::QuintIn, QuinticIn, quint_in, tween!(QuintIn), Some(&EaseInQuint)),
    row(Ease::QuintOut, QuinticOut, quint_out, tween!(QuintOut), Some(&EaseOutQuint)),
    row(Ease::QuintInOut, QuinticInOut, quint_in_out, tween!(QuintInOut), Some(&EaseInOutQuint)),
    row(Ease::ExpoIn, ExponentialIn, expo_in, tween!(ExpoIn), None),
    row(Ease::ExpoOut, ExponentialOut, expo_out, tween!(ExpoOut), None),
    row(Ease::ExpoInOut, ExponentialInOut, expo_in_out, tween!(ExpoInOut), None),
    row(Ease::CircIn, CircularIn, circ_in, tween!(CircIn), None),
    row(Ease::CircOut, CircularOut, circ_out, tween!(CircOut), None),
    row(Ease::CircInOut, CircularInOut, circ_in_out, tween!(CircInOut), None),
    row(Ease::BackIn, BackIn, back_in, tween!(BackIn), None),
    row(Ease::BackOut, BackOut, back_out, tween!(BackOut), None),
    row(Ease::BackInOut, BackInOut, back_in_out, tween!(BackInOut), None),
    row(Ease::ElasticIn, ElasticIn, elastic_in, tween!(ElasticIn), None),
    row(Ease::ElasticOut, ElasticOut, elastic_out, tween!(ElasticOut), None),
    row(Ease::ElasticInOut, ElasticInOut, elastic_in_out, tween!(ElasticInOut), None),
    row(Ease::BounceIn, BounceIn, bounce_in, tween!(BounceIn), None),
    row(Ease::BounceOut, BounceOut, bounce_out, tween!(BounceOut), None),
    row(Ease::BounceInOut, BounceInOut, bounce_in_out, tween!(BounceInOut), None),
];
