//! Colours as they are written, and in OKLab, where they blend.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, not_written_as};
use crate::number::fold;

type Matrix = [[f64; 3]; 3];

// The matrices that define OKLab: https://bottosson.github.io/posts/oklab/
const CONES_OF_RGB: Matrix = [
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
];
const LAB_OF_ROOTS: Matrix = [
    [0.2104542553, 0.7936177850, -0.0040720468],
    [1.9779984951, -2.4285922050, 0.4505937099],
    [0.0259040371, 0.7827717662, -0.8086757660],
];
/// From lightness, a and b to the cube roots of the cones' responses.
pub const ROOTS_OF_LAB: Matrix = [
    [1.0, 0.3963377774, 0.2158037573],
    [1.0, -0.1055613458, -0.0638541728],
    [1.0, -0.0894841775, -1.2914855480],
];
/// From those responses to linear red, green and blue.
pub const RGB_OF_CONES: Matrix = [
    [4.0767416621, -3.3077115913, 0.2309699292],
    [-1.2684380046, 2.6097574011, -0.3413193965],
    [-0.0041960863, -0.7034186147, 1.7076147010],
];

/// Red, green and blue in sRGB. Its text is `#ff8800` or `#f80`, with or without the `#`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The tint that changes nothing.
    pub const WHITE: Self = Self([255; 3]);

    /// Its lightness, a and b in OKLab.
    pub fn oklab(self) -> [f64; 3] {
        let linear = self.0.map(|byte| match f64::from(byte) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        times(LAB_OF_ROOTS, times(CONES_OF_RGB, linear).map(f64::cbrt))
    }
}

/// Red, green and blue in sRGB, each kept within 0 to 1.
pub(super) fn rgb_of(oklab: [f64; 3]) -> [f64; 3] {
    let cones = times(ROOTS_OF_LAB, oklab).map(|root| root * root * root);
    times(RGB_OF_CONES, cones).map(|linear| match linear {
        1.0.. => 1.0,
        0.0031308.. => 1.055 * linear.powf(1.0 / 2.4) - 0.055,
        _ => 12.92 * linear.max(0.0),
    })
}

fn times(matrix: Matrix, [x, y, z]: [f64; 3]) -> [f64; 3] {
    matrix.map(|[a, b, c]| a * x + b * y + c * z)
}

impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let folded = fold(text);
        let digits = folded.strip_prefix('#').unwrap_or(&folded).chars();
        let digits: Option<Vec<u8>> = digits.map(|c| Some(c.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r * 17, g * 17, b * 17])),
            Some(&[r, s, g, h, b, c]) => Ok(Self([r * 16 + s, g * 16 + h, b * 16 + c])),
            _ => Err(not_written_as("#RRGGBB", text)),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(f, "#{r:02x}{g:02x}{b:02x}")
    }
}
