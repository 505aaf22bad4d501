use crate::Lerp;

/// A scale factor that changes by equal ratios, which looks even: half way from 1 to 100 is 10. An
/// overshoot never takes it below 0. Its distance is in doublings.
///
/// An end that is not above 0 has no ratio, so then it moves as a plain number does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Zoom(pub f32);

impl Zoom {
    fn doublings(self, to: Self) -> Option<f64> {
        (self.0 > 0.0 && to.0 > 0.0).then(|| libm::log2(f64::from(to.0) / f64::from(self.0)))
    }
}

impl Lerp for Zoom {
    fn lerp(from: Self, to: Self, share: f32) -> Self {
        Self(match from.doublings(to) {
            Some(doublings) => {
                (f64::from(from.0) * libm::exp2(doublings * f64::from(share))) as f32
            }
            None => Lerp::lerp(from.0, to.0, share),
        })
    }

    fn distance(from: Self, to: Self) -> f64 {
        from.doublings(to)
            .map_or_else(|| Lerp::distance(from.0, to.0), f64::abs)
    }
}
