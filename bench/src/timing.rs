use std::time::Instant;

/// The calls in one round of a race.
pub const CALLS: u32 = 20_000;
const TURNS: u32 = 200;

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

fn meets(ratio: f64, target: f64) -> bool {
    (ratio * 100.0).round() / 100.0 <= target
}

/// A ratio, to two places, and whether that is at most `target`.
pub fn verdict(ratio: f64, target: f64) -> String {
    let met = meets(ratio, target);
    format!("{ratio:5.2} {}", if met { "met   " } else { "MISSED" })
}

/// Races of ours against the fastest of some rivals, where the ratio's target is 1.
#[derive(Default)]
pub struct Races {
    ratios: Vec<f64>,
}

impl Races {
    /// Nanoseconds a call for ours and for the fastest rival, and their ratio. A round is [`CALLS`].
    pub fn run(&mut self, ours: Round, rivals: Vec<(&str, Round)>) -> String {
        let (names, mut rounds): (Vec<_>, Vec<_>) = [("", ours)].into_iter().chain(rivals).unzip();
        let seconds = least_seconds(TURNS, &mut rounds);
        let by_time = |a: &usize, b: &usize| seconds[*a].total_cmp(&seconds[*b]);
        let best = (1..seconds.len()).min_by(by_time).expect("it has a rival");
        let [ours, theirs] = [0, best].map(|index| seconds[index] * 1e9 / f64::from(CALLS));
        self.ratios.push(ours / theirs);
        let verdict = verdict(ours / theirs, 1.0);
        format!("{ours:5.2} {:>13} {theirs:5.2} {verdict}", names[best])
    }

    /// Prints the figures of the manual's row `what`.
    pub fn summarise(&self, what: &str) {
        summarise(what, &self.ratios, 1.0);
    }
}

/// Prints the range of some ratios, their geometric mean, and how many of them meet `target`.
pub fn summarise(what: &str, ratios: &[f64], target: f64) {
    let least = ratios.iter().copied().fold(f64::INFINITY, f64::min);
    let most = ratios.iter().copied().fold(0.0, f64::max);
    let met = ratios.iter().filter(|ratio| meets(**ratio, target)).count();
    let count = ratios.len();
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / count as f64).exp();
    println!("=> {what}: {least:.2} to {most:.2} | {mean:.2} | {met} of {count}");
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
