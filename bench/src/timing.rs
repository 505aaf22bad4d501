use std::time::Instant;

/// One round of work.
pub type Round<'a> = Box<dyn FnMut() + 'a>;

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The least time that each took. They take turns, so that a busy spell slows them all alike.
pub fn least_seconds(turns: u32, rounds: &mut [Round]) -> Vec<f64> {
    let mut least = vec![f64::INFINITY; rounds.len()];
    for _ in 0..turns {
        for (round, least) in rounds.iter_mut().zip(&mut least) {
            *least = least.min(seconds(round));
        }
    }
    least
}

/// Evenly spaced from 0 to 1.
pub fn rising_times(count: u32) -> Vec<f32> {
    (0..count)
        .map(|step| step as f32 / (count - 1) as f32)
        .collect()
}

/// The same in a seeded order, which no branch predictor can follow.
pub fn shuffled_times(count: u32) -> Vec<f32> {
    let mut times = rising_times(count);
    fastrand::Rng::with_seed(1).shuffle(&mut times);
    times
}

/// A ratio, to two places, and whether that is at most `target`.
pub fn verdict(ratio: f64, target: f64) -> String {
    let met = (ratio * 100.0).round() / 100.0 <= target;
    format!("{ratio:5.2} {}", if met { "met   " } else { "MISSED" })
}

/// Prints the least time of a piece of work and of one ten times its size, with their ratio.
pub fn compare(what: &str, mut few: impl FnMut() -> f64, mut many: impl FnMut() -> f64) {
    let (mut small, mut large) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..30 {
        (small, large) = (small.min(few()), large.min(many()));
    }
    println!(
        "{what:32}{:7.1} {:7.1} {}",
        small * 1e6,
        large * 1e6,
        verdict(large / small, 12.0)
    );
}
