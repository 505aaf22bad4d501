//! The functions that preparing a curve needs, as series, because neither `std` nor libm has them
//! in a `const`. Each takes finite arguments, and is right to about 15 digits.

use core::f64::consts::{FRAC_PI_2, LN_2};

/// Rounds halves away from zero.
pub(crate) const fn round(x: f64) -> f64 {
    (x + 0.5_f64.copysign(x)) as i64 as f64
}

/// For 0 and normal positive numbers.
pub(crate) const fn sqrt(x: f64) -> f64 {
    if x == 0.0 {
        return 0.0;
    }
    // Halving the exponent is within 7%, and each step of Newton's method doubles the digits.
    let mut root = f64::from_bits((x.to_bits() + 1.0_f64.to_bits()) / 2);
    let mut steps = 0;
    while steps < 4 {
        root = (root + x / root) / 2.0;
        steps += 1;
    }
    // Split in two, the root squares without rounding, which settles the last bit.
    let high = f64::from_bits(root.to_bits() >> 27 << 27);
    let low = root - high;
    root + (x - high * high - 2.0 * high * low - low * low) / (2.0 * root)
}

/// e^x - 1, for x up to 700.
pub(crate) const fn exp_m1(x: f64) -> f64 {
    if x.abs() > LN_2 {
        return exp(x) - 1.0;
    }
    let (mut sum, mut term) = (0.0, 16.0);
    while term > 0.0 {
        sum = x / term * (1.0 + sum);
        term -= 1.0;
    }
    sum
}

/// For x up to 700.
pub(crate) const fn exp(x: f64) -> f64 {
    if x < -700.0 {
        return 0.0;
    }
    let doublings = round(x / LN_2);
    let power = f64::from_bits(((doublings + 1023.0) as u64) << 52);
    power * (1.0 + exp_m1(x - doublings * LN_2))
}

/// For x of at least 1.
pub(crate) const fn ln(x: f64) -> f64 {
    // A float's bits are its base 2 logarithm to within 0.09. Newton's method does the rest.
    let mut log = (x.to_bits() - 1.0_f64.to_bits()) as f64 / (1_u64 << 52) as f64 * LN_2;
    let mut steps = 0;
    while steps < 4 {
        log += x * exp(-log) - 1.0;
        steps += 1;
    }
    log
}

/// A large angle loses the digits that it has before the point.
pub(crate) const fn sin_cos(angle: f64) -> (f64, f64) {
    let quarters = round(angle / FRAC_PI_2);
    let x = angle - quarters * FRAC_PI_2;
    let (mut sin, mut cos, mut term) = (1.0, 1.0, 16.0);
    while term > 0.0 {
        sin = 1.0 - x * x / (term * (term + 1.0)) * sin;
        cos = 1.0 - x * x / (term * (term - 1.0)) * cos;
        term -= 2.0;
    }
    match quarters as i64 & 3 {
        0 => (x * sin, cos),
        1 => (cos, -x * sin),
        2 => (-x * sin, -cos),
        _ => (-cos, x * sin),
    }
}

/// The arctangent of `y / x`, where one of them may be 0.
pub(crate) const fn atan_of_ratio(y: f64, x: f64) -> f64 {
    let length = sqrt(x * x + y * y).copysign(x);
    let (mut angle, mut steps) = (0.0, 0);
    while steps < 6 {
        // Adding the sine of what is left triples the digits.
        let (sin, cos) = sin_cos(angle);
        angle += (y * cos - x * sin) / length;
        steps += 1;
    }
    angle
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;

    #[test]
    fn the_series_agree_with_the_standard_library() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let size = 10_f64.powf(random.f64() * 14.0 - 12.0);
            let (x, y) = (size * (random.f64() - 0.5), random.f64() - 0.5);
            assert_eq!(sqrt(size), size.sqrt(), "sqrt({size})");
            for (name, ours, theirs, scale) in [
                ("exp", exp(x), x.exp(), x.exp()),
                ("exp_m1", exp_m1(x), x.exp_m1(), x.exp_m1().abs()),
                ("ln", ln(1.0 + size), size.ln_1p(), 1.0),
                ("sin", sin_cos(x).0, x.sin(), 1.0),
                ("cos", sin_cos(x).1, x.cos(), 1.0),
                ("atan", atan_of_ratio(y, x), (y / x).atan(), 1.0),
            ] {
                let near = (ours - theirs).abs() <= 1e-14 * scale;
                assert!(near, "{name} of {x}: expected {theirs}, got {ours}");
            }
        }
    }
}
