//! How near one curve comes to another.

use crate::curve::Curve;

/// A curve that stands in for another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Match {
    /// The curve, with fitted parameters.
    pub curve: Curve,
    /// The largest gap between the two, as a share of the travel.
    pub error: f64,
}
