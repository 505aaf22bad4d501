use core::ops::Mul;

use crate::formulas::f32::follow::nearest_angle;
use crate::{Degrees, Radians};

/// A value that can have a velocity of its own type: floats, angles, glam's vectors, and arrays and
/// pairs of those.
pub trait Vector: Copy {
    /// `a * a_weight + b * b_weight`.
    fn weighted_sum(a: Self, a_weight: f32, b: Self, b_weight: f32) -> Self;

    /// The sum of the products of their components.
    fn dot(a: Self, b: Self) -> f64;

    /// Of the values that mean the same as `target`, the nearest to `position`. Only a value that
    /// wraps round, such as an angle, has more than one.
    #[inline]
    fn nearest(_position: Self, target: Self) -> Self {
        target
    }
}

macro_rules! with_operators {
    ($scalar:ty, $dot:ident: $($value:ty),*) => {$(
        impl Vector for $value {
            #[inline]
            fn weighted_sum(a: Self, a_weight: f32, b: Self, b_weight: f32) -> Self {
                a * <$scalar>::from(a_weight) + b * <$scalar>::from(b_weight)
            }

            #[inline]
            fn dot(a: Self, b: Self) -> f64 {
                a.$dot(b).into()
            }
        }
    )*};
}

with_operators!(f32, mul: f32);
with_operators!(f64, mul: f64);
#[cfg(feature = "glam")]
with_operators!(f32, dot: glam::Vec2, glam::Vec3, glam::Vec3A, glam::Vec4);
#[cfg(feature = "glam")]
with_operators!(f64, dot: glam::DVec2, glam::DVec3, glam::DVec4);

macro_rules! of_angles {
    ($($angle:ident),*) => {$(
        impl Vector for $angle {
            #[inline]
            fn weighted_sum(a: Self, a_weight: f32, b: Self, b_weight: f32) -> Self {
                Self(f32::weighted_sum(a.0, a_weight, b.0, b_weight))
            }

            #[inline]
            fn dot(a: Self, b: Self) -> f64 {
                f32::dot(a.0, b.0)
            }

            #[inline]
            fn nearest(position: Self, target: Self) -> Self {
                Self(nearest_angle(position.0, target.0, Self::TURN))
            }
        }
    )*};
}

of_angles!(Degrees, Radians);

impl<T: Vector, const N: usize> Vector for [T; N] {
    #[inline]
    fn weighted_sum(a: Self, a_weight: f32, b: Self, b_weight: f32) -> Self {
        core::array::from_fn(|index| T::weighted_sum(a[index], a_weight, b[index], b_weight))
    }

    #[inline]
    fn dot(a: Self, b: Self) -> f64 {
        a.into_iter().zip(b).map(|(a, b)| T::dot(a, b)).sum()
    }

    #[inline]
    fn nearest(position: Self, target: Self) -> Self {
        core::array::from_fn(|index| T::nearest(position[index], target[index]))
    }
}

impl<A: Vector, B: Vector> Vector for (A, B) {
    #[inline]
    fn weighted_sum(a: Self, a_weight: f32, b: Self, b_weight: f32) -> Self {
        (
            A::weighted_sum(a.0, a_weight, b.0, b_weight),
            B::weighted_sum(a.1, a_weight, b.1, b_weight),
        )
    }

    #[inline]
    fn dot(a: Self, b: Self) -> f64 {
        A::dot(a.0, b.0) + B::dot(a.1, b.1)
    }

    #[inline]
    fn nearest(position: Self, target: Self) -> Self {
        (
            A::nearest(position.0, target.0),
            B::nearest(position.1, target.1),
        )
    }
}
