/// A value that a [`Tween`](crate::Tween) can move.
///
/// ```
/// use kankyu_ease::Lerp;
///
/// #[derive(Clone, Copy)]
/// struct Camera {
///     centre: [f32; 2],
///     zoom: f32,
/// }
///
/// impl Lerp for Camera {
///     fn lerp(from: Self, to: Self, share: f32) -> Self {
///         Self {
///             centre: Lerp::lerp(from.centre, to.centre, share),
///             zoom: Lerp::lerp(from.zoom, to.zoom, share),
///         }
///     }
///
///     fn distance(from: Self, to: Self) -> f64 {
///         Lerp::distance((from.centre, from.zoom), (to.centre, to.zoom))
///     }
/// }
/// ```
pub trait Lerp: Copy {
    /// The value at `share` of the way from one to the other. It must not clamp `share`, which
    /// leaves `0..=1` when a curve overshoots.
    ///
    /// It takes no `self`, so that it never competes with a maths library's own `lerp` method.
    fn lerp(from: Self, to: Self, share: f32) -> Self;

    /// How far apart they are. [`Tween::at_speed`](crate::Tween::at_speed) takes its duration from
    /// this, and [`Tween::retarget`](crate::Tween::retarget) knows the same target by a 0.
    ///
    /// Unless a type gives its own, any two values are 1 apart: a speed is then in travels a
    /// second, and every `retarget` starts over.
    fn distance(_from: Self, _to: Self) -> f64 {
        1.0
    }
}

macro_rules! along_a_line {
    ($scalar:ty, $distance:expr; $($value:ty),*) => {$(
        impl Lerp for $value {
            #[inline]
            fn lerp(from: Self, to: Self, share: f32) -> Self {
                from + (to - from) * <$scalar>::from(share)
            }

            #[inline]
            fn distance(from: Self, to: Self) -> f64 {
                $distance(to - from).into()
            }
        }
    )*};
}

along_a_line!(f32, Self::abs; f32);
along_a_line!(f64, Self::abs; f64);
#[cfg(feature = "glam")]
along_a_line!(f32, Self::length; glam::Vec2, glam::Vec3, glam::Vec3A, glam::Vec4);
#[cfg(feature = "glam")]
along_a_line!(f64, Self::length; glam::DVec2, glam::DVec3, glam::DVec4);

macro_rules! integers {
    ($($integer:ty),*) => {$(
        /// Gives the nearest whole number. An overshoot stops at the type's limits.
        impl Lerp for $integer {
            #[inline]
            fn lerp(from: Self, to: Self, share: f32) -> Self {
                // Only the travel is a float, so large numbers keep their last digits.
                let travel = (to as i128 - from as i128) as f64 * f64::from(share);
                let value = (from as i128).saturating_add(libm::round(travel) as i128);
                value.clamp(Self::MIN as i128, Self::MAX as i128) as Self
            }

            #[inline]
            fn distance(from: Self, to: Self) -> f64 {
                from.abs_diff(to) as f64
            }
        }
    )*};
}

integers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

/// Turns the short way round, and on past the end in an overshoot. Its distance is in radians.
#[cfg(feature = "glam")]
impl Lerp for glam::Quat {
    #[inline]
    fn lerp(from: Self, to: Self, share: f32) -> Self {
        from.slerp(to, share).normalize()
    }

    fn distance(from: Self, to: Self) -> f64 {
        // `angle_between` is not exactly 0 for equal rotations, and loses small angles.
        let chord = (to - from).length().min((to + from).length());
        4.0 * libm::asin(f64::from(chord) / 2.0)
    }
}

/// The length of a vector with these parts.
fn length(parts: impl IntoIterator<Item = f64>) -> f64 {
    parts.into_iter().fold(0.0, libm::hypot)
}

impl<T: Lerp, const N: usize> Lerp for [T; N] {
    #[inline]
    fn lerp(from: Self, to: Self, share: f32) -> Self {
        core::array::from_fn(|index| T::lerp(from[index], to[index], share))
    }

    fn distance(from: Self, to: Self) -> f64 {
        length((0..N).map(|index| T::distance(from[index], to[index])))
    }
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),*)),*) => {$(
        impl<$($part: Lerp),*> Lerp for ($($part,)*) {
            #[inline]
            fn lerp(from: Self, to: Self, share: f32) -> Self {
                ($($part::lerp(from.$index, to.$index, share),)*)
            }

            fn distance(from: Self, to: Self) -> f64 {
                length([$($part::distance(from.$index, to.$index)),*])
            }
        }
    )*};
}

tuples!(
    (A 0, B 1),
    (A 0, B 1, C 2),
    (A 0, B 1, C 2, D 3),
    (A 0, B 1, C 2, D 3, E 4),
    (A 0, B 1, C 2, D 3, E 4, F 5)
);
