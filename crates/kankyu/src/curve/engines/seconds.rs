//! Parameters that an engine takes in seconds. Curve text has them for a tween of 1 s.

use crate::curve::Curve;
use crate::curve::parameter::Parameter;
use crate::number::rounded;

impl Curve {
    /// Its [`parameters`](Self::parameters) as its engine takes them in a tween of `seconds`.
    ///
    /// ```
    /// let curve: kankyu::Curve = "dotween:Ease.OutElastic(period=0.4)".parse()?;
    /// assert_eq!(curve.engine_parameters(2.0)[1].1, 0.8);
    /// # Ok::<(), kankyu::Error>(())
    /// ```
    pub fn engine_parameters(&self, seconds: f64) -> Vec<(&'static Parameter, f64)> {
        let taken = |(parameter, value)| (parameter, rounded(value * unit(parameter, seconds), 9));
        self.parameters().map(taken).collect()
    }
}

/// What 1 in curve text is in the engine's call.
pub(crate) fn unit(parameter: &Parameter, seconds: f64) -> f64 {
    if parameter.in_seconds { seconds } else { 1.0 }
}
