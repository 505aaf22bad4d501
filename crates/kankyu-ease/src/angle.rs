use crate::Lerp;

macro_rules! angle {
    ($(#[$documentation:meta])* $name:ident, $turn:expr) => {
        $(#[$documentation])*
        ///
        /// On the way it is not wrapped, so it may pass a whole turn. For a spin of more than half a
        /// turn, move a plain `f32`.
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub struct $name(pub f32);

        impl $name {
            pub(crate) const TURN: f32 = $turn;

            fn shortest_turn(self, to: Self) -> f32 {
                libm::remainderf(to.0 - self.0, Self::TURN)
            }
        }

        impl Lerp for $name {
            #[inline]
            fn lerp(from: Self, to: Self, share: f32) -> Self {
                Self(from.0 + from.shortest_turn(to) * share)
            }

            fn distance(from: Self, to: Self) -> f64 {
                from.shortest_turn(to).abs().into()
            }
        }
    };
}

angle!(
    /// An angle in degrees that turns the short way round: from 359 to 1 is 2 degrees.
    Degrees,
    360.0
);
angle!(
    /// An angle in radians that turns the short way round.
    Radians,
    core::f32::consts::TAU
);
