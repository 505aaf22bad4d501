//! Delay, repeat and yoyo.

use crate::support::{chain, curve};
use kankyu::chain::{Join, Verdict};
use kankyu::{Loop, Timing};

fn verdicts(joins: Vec<Join>) -> Vec<Verdict> {
    joins.iter().map(|join| join.verdict).collect()
}

#[test]
fn progress_waits_once_and_then_loops() {
    let elapsed = [-1.0, 0.5, 1.5, 3.0, 3.5, 5.0, 5.5, f64::NAN];
    for (looping, expected) in [
        (Loop::Once, [0.0, 0.0, 0.25, 1.0, 1.0, 1.0, 1.0, 0.0]),
        (Loop::Repeat, [0.0, 0.0, 0.25, 0.0, 0.25, 0.0, 0.25, 0.0]),
        (Loop::Yoyo, [0.0, 0.0, 0.25, 1.0, 0.75, 0.0, 0.25, 0.0]),
    ] {
        let timing = Timing::new(1.0, looping).unwrap();
        assert_eq!(elapsed.map(|at| timing.progress(at, 2.0)), expected);
        assert_eq!([1.0, 2.0].map(|at| timing.progress(at, 0.0)), [1.0; 2]);
        assert_eq!(looping.to_string().to_uppercase().parse(), Ok(looping));
    }
}

#[test]
fn a_bad_delay_or_word_is_refused() {
    for delay in [-0.1, 3601.0, f64::NAN] {
        let refusal = Timing::new(delay, Loop::Once).unwrap_err().to_string();
        assert!(refusal.starts_with("delay must be a number from 0 to 3600"));
    }
    assert_eq!(
        "twice".parse::<Loop>().unwrap_err().to_string(),
        "loop must be one of once, repeat, yoyo, mirror, not “twice”."
    );
}

#[test]
fn a_curves_loop_is_judged_as_a_join() {
    use Verdict::*;
    for (text, repeat, yoyo) in [
        ("linear", Jumps, [Reverses, Reverses]),
        ("sine-in-out", Jumps, [Smooth, Smooth]),
        ("quad-out", Jumps, [Smooth, Reverses]),
        ("circ-in", Jumps, [Infinite, Smooth]),
        ("pulse", Smooth, [Smooth, Smooth]),
        ("shake", Smooth, [Smooth, Smooth]),
        ("arc", Reverses, [Reverses, Reverses]),
        ("punch(2, 0)", Smooth, [Reverses, Reverses]),
        ("punch", SpeedsUp, [Reverses, Reverses]),
        (
            "keys(0 1 0 0, 0.5 1.2 0 0, 1 1 0 0)",
            Smooth,
            [Smooth, Smooth],
        ),
        (
            "keys(0 0 0 0, 0.5 1 0 inf, 1 0 0 0)",
            Jumps,
            [Smooth, Smooth],
        ),
    ] {
        let judged = |looping| verdicts(curve(text).loop_joins(looping));
        assert_eq!(judged(Loop::Once), []);
        assert_eq!(judged(Loop::Repeat), [repeat], "{text}");
        assert_eq!(judged(Loop::Yoyo), yoyo, "{text}");
    }
}

#[test]
fn a_chain_repeats_without_a_jump_only_if_it_comes_home() {
    let judged = |segments| verdicts(chain(segments).loop_joins(Loop::Repeat));
    assert_eq!(judged(&["quad-in~5~1", "quad-out~-5~1"]), [Verdict::Smooth]);
    assert_eq!(
        judged(&["linear~5~1", "linear~5~1~background"]),
        [Verdict::Reverses]
    );
    assert_eq!(judged(&["quad-in~5~1", "quad-out~-4~1"]), [Verdict::Jumps]);
    let turns = chain(&["linear~5~1", "linear~6~2"]).loop_joins(Loop::Yoyo);
    let turns: Vec<_> = turns
        .iter()
        .map(|j| (j.seconds, j.before, j.after))
        .collect();
    assert_eq!(turns, [(3.0, 3.0, -3.0), (6.0, -5.0, 5.0)]);
}
