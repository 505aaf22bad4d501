//! Each of Penner's curves in each library that has it.

use bevy_curve::prelude::EaseFunction::{self, *};
use kankyu::Ease;
use keyframe::{EasingFunction, functions::*};
use simple_easing::*;

pub struct Row {
    pub ease: Ease,
    pub bevy: EaseFunction,
    pub simple: fn(f32) -> f32,
    pub keyframe: Option<&'static dyn EasingFunction>,
}

const fn row(
    ease: Ease,
    bevy: EaseFunction,
    simple: fn(f32) -> f32,
    keyframe: Option<&'static dyn EasingFunction>,
) -> Row {
    Row {
        ease,
        bevy,
        simple,
        keyframe,
    }
}

#[rustfmt::skip]
pub const PENNER: [Row; 30] = [
    row(Ease::SineIn, SineIn, sine_in, Some(&EaseIn)),
    row(Ease::SineOut, SineOut, sine_out, Some(&EaseOut)),
    row(Ease::SineInOut, SineInOut, sine_in_out, Some(&EaseInOut)),
    row(Ease::QuadIn, QuadraticIn, quad_in, Some(&EaseInQuad)),
    row(Ease::QuadOut, QuadraticOut, quad_out, Some(&EaseOutQuad)),
    row(Ease::QuadInOut, QuadraticInOut, quad_in_out, Some(&EaseInOutQuad)),
    row(Ease::CubicIn, CubicIn, cubic_in, Some(&EaseInCubic)),
    row(Ease::CubicOut, CubicOut, cubic_out, Some(&EaseOutCubic)),
    row(Ease::CubicInOut, CubicInOut, cubic_in_out, Some(&EaseInOutCubic)),
    row(Ease::QuartIn, QuarticIn, quart_in, Some(&EaseInQuart)),
    row(Ease::QuartOut, QuarticOut, quart_out, Some(&EaseOutQuart)),
    row(Ease::QuartInOut, QuarticInOut, quart_in_out, Some(&EaseInOutQuart)),
    row(Ease::QuintIn, QuinticIn, quint_in, Some(&EaseInQuint)),
    row(Ease::QuintOut, QuinticOut, quint_out, Some(&EaseOutQuint)),
    row(Ease::QuintInOut, QuinticInOut, quint_in_out, Some(&EaseInOutQuint)),
    row(Ease::ExpoIn, ExponentialIn, expo_in, None),
    row(Ease::ExpoOut, ExponentialOut, expo_out, None),
    row(Ease::ExpoInOut, ExponentialInOut, expo_in_out, None),
    row(Ease::CircIn, CircularIn, circ_in, None),
    row(Ease::CircOut, CircularOut, circ_out, None),
    row(Ease::CircInOut, CircularInOut, circ_in_out, None),
    row(Ease::BackIn, BackIn, back_in, None),
    row(Ease::BackOut, BackOut, back_out, None),
    row(Ease::BackInOut, BackInOut, back_in_out, None),
    row(Ease::ElasticIn, ElasticIn, elastic_in, None),
    row(Ease::ElasticOut, ElasticOut, elastic_out, None),
    row(Ease::ElasticInOut, ElasticInOut, elastic_in_out, None),
    row(Ease::BounceIn, BounceIn, bounce_in, None),
    row(Ease::BounceOut, BounceOut, bounce_out, None),
    row(Ease::BounceInOut, BounceInOut, bounce_in_out, None),
];
