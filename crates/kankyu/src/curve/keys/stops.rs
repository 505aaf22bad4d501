//! The stops of CSS `linear()`, which are edited as keys without slopes.

use crate::curve::Curve;
use crate::curve::families::piecewise::PIECEWISE;
use crate::curve::text::css;
use crate::error::Error;

/// The `(time, value)` stops of a `linear()` curve. As in CSS, two may share a time, and a time may
/// lie outside 0 to 1.
pub fn stops(curve: &Curve) -> Option<Vec<(f64, f64)>> {
    let stops = curve.0.values.chunks(2).map(|stop| (stop[0], stop[1]));
    curve.0.family.is(&PIECEWISE).then(|| stops.collect())
}

/// The `linear()` curve with these [`stops`]. As in CSS, a stop that is earlier than the one before
/// it takes that one's time.
pub fn from_stops(stops: &[(f64, f64)]) -> Result<Curve, Error> {
    let checked = |&(time, value): &(f64, f64)| {
        let (value, percent) = (css::check_stop(value, false, &value)?, time * 100.0);
        css::check_stop(percent, true, &percent)?;
        Ok((Some(time), value))
    };
    css::through(stops.iter().map(checked).collect::<Result<_, Error>>()?)
}
