//! The first curve in some text, without the account of how it was read.

use super::Hints;
use super::registry::read;
use crate::curve::Curve;
use crate::error::{Error, ErrorKind};

/// A curve found in pasted text.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pasted {
    /// The curve.
    pub curve: Curve,
    /// The duration that came with it, as in a CSS `transition`.
    pub seconds: Option<f64>,
}

/// The first curve that [`read`] finds, with its duration.
///
/// ```
/// let pasted = kankyu::input::paste("transition: opacity 300ms ease-out;")?;
/// assert_eq!((pasted.curve.to_string().as_str(), pasted.seconds), ("ease-out", Some(0.3)));
/// let pasted = kankyu::input::paste("new Vector4(0.4f, 0f, 0.2f, 1f)")?;
/// assert_eq!(pasted.curve.to_string(), "cubic-bezier(0.4, 0, 0.2, 1)");
/// # Ok::<(), kankyu::Error>(())
/// ```
pub fn paste(text: &str) -> Result<Pasted, Error> {
    let readings = read(text, &Hints::default())?;
    let first = readings.iter().find_map(|reading| {
        let (curve, seconds) = (reading.curve()?.clone(), reading.seconds);
        Some(Pasted { curve, seconds })
    });
    first.ok_or(Error::new(ErrorKind::NoMotion))
}
