//! The table of named curves, and all that is made from it: the variants of `Ease`, the plain
//! functions, and the choice of formula in each float width.

use crate::float::{Evaluate, Float};
use crate::tuned::{Elastic, Tuned};

pub(crate) const OVERSHOOT: f64 = 1.70158;
pub(crate) const ELASTIC: Elastic = Elastic::new(1.0, 0.3, 10.0);
/// Each half of InOut has half the time, so its swings are given more of that.
pub(crate) const SLOW_ELASTIC: Elastic = Elastic::new(1.0, 0.45, 10.0);

macro_rules! evaluate {
    ($float:ident, $formulas:ident, $t:ident, $($variant:ident => $value:expr),*) => {
        impl Evaluate for $float {
            #[inline(always)]
            #[allow(clippy::manual_clamp, reason = "`clamp` would let NaN through")]
            fn clamped(t: Self) -> Self {
                t.max(0.0).min(1.0)
            }

            #[inline(always)]
            fn evaluate(ease: &Ease, $t: Self) -> Self {
                use crate::$formulas::*;
                match ease {
                    $(Ease::$variant => $value,)*
                    Ease::Tuned(tuned) => tuned_value($t, tuned),
                }
            }

            // The curve is chosen outside the loop, which the compiler can then vectorise.
            fn evaluate_all(ease: &Ease, values: &mut [Self]) {
                use crate::$formulas::*;
                match ease {
                    $(Ease::$variant => for value in values {
                        let $t = Self::clamped(*value);
                        *value = $value;
                    })*
                    Ease::Tuned(tuned) => tuned_values(values, tuned),
                }
            }
        }
    };
}

macro_rules! named_curves {
    (|$t:ident| $($variant:ident, $function:ident, $text:literal => $value:expr;)*) => {
        /// An easing curve: a function from progress `t` in `0..=1` to the share of the travel
        /// covered.
        ///
        /// Pick a named curve, or tune one with [`back`](Self::back), [`elastic`](Self::elastic),
        /// [`power`](Self::power), [`bezier`](Self::bezier), [`spring`](Self::spring) or
        /// [`timed_spring`](Self::timed_spring). `{:?}` prints the Rust expression that makes it.
        ///
        /// ```
        /// use kankyu_ease::{Direction, Ease};
        ///
        /// const POP: Ease = Ease::back(Direction::Out, 2.5);
        /// assert!(POP.value(0.6_f32) > 1.0);
        /// assert_eq!(Ease::CubicInOut.value(0.75_f64), 0.9375);
        /// assert_eq!(format!("{POP:?}"), "Ease::back(Direction::Out, 2.5)");
        /// ```
        #[derive(Clone, Copy, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        // A plain tag is quicker to branch on than one packed into `Tuned`.
        #[repr(u8)]
        pub enum Ease {
            // Binary formats store a variant's place, so new curves go last in the table.
            /// A curve with parameters.
            Tuned(Tuned),
            $(#[doc = concat!("The curve `", $text, "`.")] $variant,)*
        }

        impl Ease {
            /// Every curve that is a variant without parameters.
            pub const NAMED: &[Self] = &[$(Self::$variant),*];

            /// A named curve's spelling in curve text, such as `back-out`.
            pub const fn name(&self) -> Option<&'static str> {
                match self {
                    $(Self::$variant => Some($text),)*
                    Self::Tuned(_) => None,
                }
            }
        }

        /// Each named curve as a plain function of an `f32` or an `f64`.
        ///
        /// ```
        /// let ease: fn(f32) -> f32 = kankyu_ease::functions::quad_out;
        /// assert_eq!(ease(0.5), 0.75);
        /// ```
        pub mod functions {
            use super::{Ease, Float};

            $(#[doc = concat!("The value of [`Ease::", stringify!($variant), "`] at `t`.")]
            #[inline]
            pub fn $function<F: Float>(t: F) -> F {
                Ease::$variant.value(t)
            })*
        }

        evaluate!(f32, single, $t, $($variant => $value),*);
        evaluate!(f64, double, $t, $($variant => $value),*);
    };
}

named_curves! { |t|
    Linear, linear, "linear" => linear(t);
    Smoothstep, smoothstep, "smoothstep" => smoothstep(t);
    Smootherstep, smootherstep, "smootherstep" => smootherstep(t);
    SineIn, sine_in, "sine-in" => sine_in(t);
    SineOut, sine_out, "sine-out" => sine_out(t);
    SineInOut, sine_in_out, "sine-in-out" => sine_in_out(t);
    SineOutIn, sine_out_in, "sine-out-in" => from_the_middle(t, sine_in);
    QuadIn, quad_in, "quad-in" => quad_in(t);
    QuadOut, quad_out, "quad-out" => quad_out(t);
    QuadInOut, quad_in_out, "quad-in-out" => quad_in_out(t);
    QuadOutIn, quad_out_in, "quad-out-in" => from_the_middle(t, quad_in);
    CubicIn, cubic_in, "cubic-in" => cubic_in(t);
    CubicOut, cubic_out, "cubic-out" => cubic_out(t);
    CubicInOut, cubic_in_out, "cubic-in-out" => cubic_in_out(t);
    CubicOutIn, cubic_out_in, "cubic-out-in" => from_the_middle(t, cubic_in);
    QuartIn, quart_in, "quart-in" => quart_in(t);
    QuartOut, quart_out, "quart-out" => quart_out(t);
    QuartInOut, quart_in_out, "quart-in-out" => quart_in_out(t);
    QuartOutIn, quart_out_in, "quart-out-in" => from_the_middle(t, quart_in);
    QuintIn, quint_in, "quint-in" => quint_in(t);
    QuintOut, quint_out, "quint-out" => quint_out(t);
    QuintInOut, quint_in_out, "quint-in-out" => quint_in_out(t);
    QuintOutIn, quint_out_in, "quint-out-in" => from_the_middle(t, quint_in);
    ExpoIn, expo_in, "expo-in" => expo_in(t);
    ExpoOut, expo_out, "expo-out" => expo_out(t);
    ExpoInOut, expo_in_out, "expo-in-out" => expo_in_out(t);
    ExpoOutIn, expo_out_in, "expo-out-in" => from_the_middle(t, expo_in);
    CircIn, circ_in, "circ-in" => circ_in(t);
    CircOut, circ_out, "circ-out" => circ_out(t);
    CircInOut, circ_in_out, "circ-in-out" => circ_in_out(t);
    CircOutIn, circ_out_in, "circ-out-in" => circ_out_in(t);
    BackIn, back_in, "back-in" => back_in(t, OVERSHOOT as _);
    BackOut, back_out, "back-out" => back_out(t, OVERSHOOT as _);
    BackInOut, back_in_out, "back-in-out" => back_in_out(t, OVERSHOOT as _);
    BackOutIn, back_out_in, "back-out-in" => from_the_middle(t, |t| back_in(t, OVERSHOOT as _));
    ElasticIn, elastic_in, "elastic-in" => mirror(t, |t| elastic_out(t, &ELASTIC));
    ElasticOut, elastic_out, "elastic-out" => elastic_out(t, &ELASTIC);
    ElasticInOut, elastic_in_out, "elastic-in-out" => from_the_middle(t, |t| elastic_out(t, &SLOW_ELASTIC));
    ElasticOutIn, elastic_out_in, "elastic-out-in" => from_both_ends(t, |t| elastic_out(t, &ELASTIC));
    BounceIn, bounce_in, "bounce-in" => mirror(t, bounce_out);
    BounceOut, bounce_out, "bounce-out" => bounce_out(t);
    BounceInOut, bounce_in_out, "bounce-in-out" => from_the_middle(t, bounce_out);
    BounceOutIn, bounce_out_in, "bounce-out-in" => from_both_ends(t, bounce_out);
}
