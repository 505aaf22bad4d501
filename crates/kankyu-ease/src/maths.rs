//! The float methods that `core` lacks, from libm, under the names that `std` gives them.

use libm::Libm;

macro_rules! from_libm {
    ($($method:ident($($argument:ident)?) = $function:ident),* $(,)?) => {
        #[allow(dead_code, reason = "std's own methods win when a dependency links it")]
        pub(crate) trait Maths {
            $(fn $method(self $(, $argument: Self)?) -> Self;)*
        }

        impl Maths for f32 {
            $(#[inline]
            fn $method(self $(, $argument: Self)?) -> Self {
                Libm::<Self>::$function(self $(, $argument)?)
            })*
        }

        impl Maths for f64 {
            $(#[inline]
            fn $method(self $(, $argument: Self)?) -> Self {
                Libm::<Self>::$function(self $(, $argument)?)
            })*
        }
    };
}

from_libm![
    asin() = asin,
    cos() = cos,
    exp() = exp,
    exp2() = exp2,
    floor() = floor,
    powf(exponent) = pow,
    sin() = sin,
    sqrt() = sqrt,
    tanh() = tanh,
];
