// SNIPPETS

use std::hint::black_box;

#[inline(never)]
fn nanoseconds(ease: impl Fn(f32) -> f32, times: &[f32]) -> f64 {
    let start = std::time::Instant::now();
    for &t in times {
        black_box(ease(t));
    }
    start.elapsed().as_secs_f64() * 1e9 / times.len() as f64
}

fn race(ours: impl Fn(f32) -> f32 + Copy, usual: impl Fn(f32) -> f32 + Copy) {
    let times: Vec<f32> = (0..4096).map(|step| step as f32 / 4095.0).collect();
    let mut best = [f64::INFINITY; 3];
    for _ in 0..1000 {
        let times = black_box(&times);
        best[0] = best[0].min(nanoseconds(ours, times));
        best[1] = best[1].min(nanoseconds(|t| usual(t.clamp(0.0, 1.0)), times));
        best[2] = best[2].min(nanoseconds(usual, times));
    }
    let gaps = times.iter().map(|&t| (ours(t) - usual(t)).abs());
    let gap = gaps.fold(0.0, f32::max);
    println!("{} {} {} {gap}", best[0], best[1], best[2]);
}

fn main() {
    // RACES
}
