//! Numbers, short enough for labels.

use kankyu::input::rounded;

/// Three significant digits, and no more than four decimals.
pub fn short(value: f64) -> String {
    with_digits(value, 3)
}

/// Like [`short`], with a fourth digit from 1 up.
pub fn precise(value: f64) -> String {
    with_digits(value, if value.abs() < 1.0 { 3 } else { 4 })
}

fn with_digits(value: f64, digits: i32) -> String {
    let text = match value.abs() {
        f64::INFINITY => "∞".into(),
        ..0.01 => ((value.abs() * 1e4).round() / 1e4).to_string(),
        size => rounded(size, digits).to_string(),
    };
    if value < 0.0 && text != "0" {
        format!("−{text}")
    } else {
        text
    }
}

pub fn percent(share: f64) -> String {
    format!("{} %", short(share * 100.0))
}

/// A speed as a multiple of linear motion's.
pub fn times(speed: f64) -> String {
    match short(speed) {
        text if speed.is_finite() && text != "0" => text + "×",
        text => text,
    }
}

/// Two figures that differ, with as many digits as it takes to show that they do.
pub fn apart(a: f64, b: f64) -> [String; 2] {
    let longer = (4..=17)
        .map(|digits| [a, b].map(|value| rounded(value, digits).to_string().replace('-', "−")));
    let mut spellings = [[a, b].map(precise)].into_iter().chain(longer);
    spellings
        .find(|[a, b]| a != b)
        .unwrap_or_else(|| [a, b].map(precise))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_that_differ_never_print_alike() {
        assert_eq!(apart(1.0, 1.0003), ["1", "1.0003"]);
        assert_eq!(apart(10.0, f64::INFINITY), ["10", "∞"]);
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..1000 {
            let a = (random.f64() - 0.5) * 10_f64.powi(random.i32(-6..6));
            let [first, second] = apart(a, a * (1.0 + 10_f64.powi(-random.i32(1..12))));
            assert_ne!(first, second, "{a}");
        }
    }
}
