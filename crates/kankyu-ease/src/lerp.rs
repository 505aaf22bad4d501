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
/// }
/// ```
pub trait Lerp: Copy {
    /// The value at `share` of the way from one to the other. It must not clamp `share`, which
    /// leaves `0..=1` when a curve overshoots.
    ///
    /// It takes no `self`, so that it never competes with a maths library's own `lerp` method.
    fn lerp(from: Self, to: Self, share: f32) -> Self;
}

macro_rules! along_a_line {
    ($scalar:ty: $($value:ty),*) => {$(
        impl Lerp for $value {
            #[inline]
            fn lerp(from: Self, to: Self, share: f32) -> Self {
                from + (to - from) * <$scalar>::from(share)
            }
        }
    )*};
}

along_a_line!(f32: f32);
along_a_line!(f64: f64);
#[cfg(feature = "glam")]
along_a_line!(f32: glam::Vec2, glam::Vec3, glam::Vec3A, glam::Vec4);
#[cfg(feature = "glam")]
along_a_line!(f64: glam::DVec2, glam::DVec3, glam::DVec4);

/// Turns the short way round, and on past the end in an overshoot.
#[cfg(feature = "glam")]
impl Lerp for glam::Quat {
    #[inline]
    fn lerp(from: Self, to: Self, share: f32) -> Self {
        from.slerp(to, share).normalize()
    }
}

impl<T: Lerp, const N: usize> Lerp for [T; N] {
    #[inline]
    fn lerp(from: Self, to: Self, share: f32) -> Self {
        core::array::from_fn(|index| T::lerp(from[index], to[index], share))
    }
}

impl<A: Lerp, B: Lerp> Lerp for (A, B) {
    #[inline]
    fn lerp(from: Self, to: Self, share: f32) -> Self {
        (A::lerp(from.0, to.0, share), B::lerp(from.1, to.1, share))
    }
}
