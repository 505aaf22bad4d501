//! Blending in Oklab. The matrices are from Björn Ottosson's "A perceptual color space for image
//! processing" (2020).

use crate::Lerp;

const LINEAR_TO_CONES: [[f64; 3]; 3] = [
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
];
const CONES_TO_LINEAR: [[f64; 3]; 3] = [
    [4.0767416621, -3.3077115913, 0.2309699292],
    [-1.2684380046, 2.6097574011, -0.3413193965],
    [-0.0041960863, -0.7034186147, 1.7076147010],
];

/// An sRGB colour: red, green, blue and opacity, each from 0 to 1.
///
/// It blends as CSS's `color-mix(in oklab, …)` does: lightness changes evenly, and a transparent
/// end lends no colour. Each channel stays within 0 to 1, even in an overshoot. To blend channel by
/// channel, which is quicker, move a plain `[f32; 4]` or `[u8; 4]`.
///
/// ```
/// use kankyu_ease::{Lerp, Srgba};
///
/// let (red, blue) = (Srgba::from_bytes([255, 0, 0, 255]), Srgba([0.0, 0.0, 1.0, 1.0]));
/// assert_eq!(Lerp::lerp(red, blue, 0.5).to_bytes(), [140, 83, 162, 255]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Srgba(pub [f32; 4]);

impl Srgba {
    /// From channels of 0 to 255.
    pub fn from_bytes(bytes: [u8; 4]) -> Self {
        Self(bytes.map(|byte| f32::from(byte) / 255.0))
    }

    /// The nearest channels of 0 to 255.
    pub fn to_bytes(self) -> [u8; 4] {
        self.0.map(|channel| (channel * 255.0 + 0.5) as u8)
    }

    /// Oklab is a linear map of these, so a blend of them is a blend in Oklab.
    fn cone_roots(self) -> [f64; 3] {
        let [red, green, blue, _] = self.0.map(f64::from);
        multiply(LINEAR_TO_CONES, [red, green, blue].map(to_linear)).map(libm::cbrt)
    }
}

/// Its distance is that of its four channels.
impl Lerp for Srgba {
    fn lerp(from: Self, to: Self, share: f32) -> Self {
        let opacity: f32 = Lerp::lerp(from.0[3], to.0[3], share);
        // Each end counts by its opacity, which is the same as premultiplying.
        let weight = match opacity > 0.0 {
            true => share * to.0[3] / opacity,
            false => share,
        };
        let roots = Lerp::lerp(from.cone_roots(), to.cone_roots(), weight);
        let linear = multiply(CONES_TO_LINEAR, roots.map(|root| root * root * root));
        let [red, green, blue] = linear.map(|light| from_linear(light) as f32);
        Self([red, green, blue, opacity].map(|channel| channel.clamp(0.0, 1.0)))
    }

    fn distance(from: Self, to: Self) -> f64 {
        Lerp::distance(from.0, to.0)
    }
}

fn multiply(matrix: [[f64; 3]; 3], [x, y, z]: [f64; 3]) -> [f64; 3] {
    matrix.map(|[a, b, c]| a * x + b * y + c * z)
}

fn to_linear(channel: f64) -> f64 {
    match channel <= 0.04045 {
        true => channel / 12.92,
        false => libm::pow((channel + 0.055) / 1.055, 2.4),
    }
}

fn from_linear(light: f64) -> f64 {
    match light <= 0.0031308 {
        true => light * 12.92,
        false => 1.055 * libm::pow(light, 1.0 / 2.4) - 0.055,
    }
}
