//! Punch, shake, arc and pulse, through facts, actions, chains, matching and engines.

use crate::support::{assert_near, chain, curve, defaults, extremes, ordinary, times};
use kankyu::actions::{Action, Manager, Pose};
use kankyu::engines::{Engine, OffsetCall};
use kankyu::matching::{drawing, own_curves, rank};
use kankyu::{Curve, Feel, catalogue, offsets, search};

fn all() -> Vec<Curve> {
    let mut curves = [defaults(), ordinary(7, 8), extremes()].concat();
    curves.retain(Curve::is_offset);
    assert!(curves.len() > 40);
    curves
}

#[test]
fn the_first_swing_is_the_largest_and_has_size_1() {
    for offset in all() {
        let excursion = offset.facts().excursion.unwrap();
        assert_near(excursion.peak.abs(), 1.0, 1e-12, &offset);
        assert!(excursion.peak > 0.0 || offset.family() == "shake");
        for t in times(2000) {
            assert!(offset.value(t).abs() <= 1.0 + 1e-12, "{offset} at {t}");
            let is_first = t > excursion.peak_time || offset.value(t) * excursion.peak >= 0.0;
            assert!(is_first, "{offset} at {t}");
        }
    }
}

#[test]
fn swings_are_counted_as_they_are_set() {
    for family in ["punch", "shake"] {
        for swings in [1, 2, 7, 30, 100] {
            let offset = curve(&format!("{family}({swings}, 2)"));
            assert_eq!(offset.facts().excursion.unwrap().swings, swings, "{offset}");
        }
    }
}

#[test]
fn arc_is_a_throw_and_pulse_is_a_sine_wave() {
    let quarters = |text| [0.25, 0.5, 0.75].map(|t| (curve(text).value(t) * 1e9).round() / 1e9);
    assert_eq!(quarters("arc"), [0.75, 1.0, 0.75]);
    assert_eq!(quarters("pulse"), [0.5, 1.0, 0.5]);
    assert_eq!([0.0, 1.0].map(|t| curve("arc").velocity(t)), [4.0, -4.0]);
    assert_eq!([0.0, 1.0].map(|t| curve("pulse").velocity(t)), [0.0, 0.0]);
}

#[test]
fn a_punch_is_a_struck_spring() {
    // Newton's law, integrated by the midpoint rule, knows nothing of the closed form.
    let (punch, decay) = (curve("punch(swings=5, decay=3)"), 3.0);
    let stiffness = (5.0 * std::f64::consts::PI).powi(2) + decay * decay;
    let force = |x: f64, speed: f64| -stiffness * x - 2.0 * decay * speed;
    let (mut x, mut speed, dt, mut path) = (0.0, 1.0, 1e-4, Vec::new());
    for _ in 0..=10_000 {
        path.push(x);
        let half = (x + speed * dt / 2.0, speed + force(x, speed) * dt / 2.0);
        (x, speed) = (x + half.1 * dt, speed + force(half.0, half.1) * dt);
    }
    let peak = path.iter().copied().fold(0.0, f64::max);
    for (t, x) in times(10_000).zip(path) {
        assert_near(punch.value(t), x / peak, 1e-5, t);
    }
}

#[test]
fn a_shake_is_smooth_and_irregular() {
    for seed in 0..60 {
        let shake = curve(&format!("shake(decay=0, seed={seed})"));
        let speeds: Vec<f64> = times(20_000).map(|t| shake.velocity(t)).collect();
        assert_eq!((speeds[0], speeds[20_000]), (0.0, 0.0), "{shake}");
        assert!(speeds.windows(2).all(|v| (v[1] - v[0]).abs() < 2.0));
        let turns = (1..20_000).filter(|&at| speeds[at - 1] * speeds[at] < 0.0);
        let turns: Vec<usize> = turns.collect();
        let spans = || turns.windows(2).map(|pair| pair[1] - pair[0]);
        assert!(2 * spans().max().unwrap() > 3 * spans().min().unwrap());
    }
}

#[test]
fn a_shakes_axes_do_not_move_together() {
    assert_eq!(curve("punch").axes(), None);
    for seed in (0..2048).step_by(89).chain([2047]) {
        let shake = curve(&format!("shake(seed={seed})"));
        let [x, y, roll] = shake.axes().unwrap();
        let dot = |a: &Curve, b: &Curve| times(500).map(|t| a.value(t) * b.value(t)).sum::<f64>();
        let alike = |a, b| dot(a, b).abs() / (dot(a, a) * dot(b, b)).sqrt();
        assert_eq!(x, shake);
        assert!(alike(&x, &y) < 0.15, "{x} and {y}");
        assert!(alike(&x, &roll).max(alike(&y, &roll)) < 0.4, "{x}, {roll}");
    }
}

#[test]
fn the_small_crate_has_the_same_offsets_in_both_widths() {
    fn plain<F: kankyu::Float>(offset: &Curve, t: F, decay: F) -> F {
        let whole = |name| offset.get(name).unwrap() as u32;
        match offset.family() {
            "arc" => offsets::arc(t),
            "pulse" => offsets::pulse(t),
            "punch" => offsets::punch(t, whole("swings"), decay),
            _ => offsets::shake(t, whole("swings"), decay, whole("seed")),
        }
    }
    for offset in all() {
        let decay = offset.get("decay").unwrap_or(0.0);
        let allowed = 2e-6 * offset.get("swings").unwrap_or(1.0);
        for t in times(256).chain([-1.0, 2.0, f64::NAN]) {
            let what = format!("{offset} at {t}");
            assert_eq!(plain(&offset, t, decay), offset.value(t), "{what}");
            let single = plain(&offset, t as f32, decay as f32);
            assert_near(single.into(), offset.value(t), allowed, what);
        }
    }
    assert!(offsets::punch(0.3, 0, f32::NAN).is_finite());
    assert!(offsets::shake(0.3, u32::MAX, f32::INFINITY, u32::MAX).is_finite());
}

#[test]
fn offsets_are_described_by_their_swings() {
    for (text, sentence) in [
        (
            "arc",
            "Starts fast, peaks 50 % of the way through, then comes back to its start at speed.",
        ),
        (
            "pulse",
            "Starts gently, peaks 50 % of the way through, then comes gently back to its start.",
        ),
        (
            "punch",
            "Starts fast, swings 6 times, dies away, then comes gently back to its start.",
        ),
        ("linear(0, 0)", "Never moves."),
    ] {
        let facts = curve(text).facts();
        assert_eq!(facts.sentence(), sentence);
        assert!(
            facts.jumps.is_empty() && facts.feels(Feel::Returns),
            "{text}"
        );
        assert!(!facts.feels(Feel::WindsUp) && !facts.feels(Feel::Overshoots));
    }
    let facts = curve("punch(swings=4, decay=12)").facts();
    assert_near(facts.first_arrival, 0.25, 1e-9, "back from the peak");
    assert_near(
        facts.excursion.unwrap().rebound,
        (-3.0_f64).exp(),
        1e-9,
        "rebound",
    );
    assert!((0.6..0.7).contains(&facts.settling_time), "{facts:?}");
}

#[test]
fn offsets_are_found_by_what_people_call_them() {
    let entries = catalogue();
    for (query, label) in [
        ("screen shake", "Shake"),
        ("シェイク", "Shake"),
        ("hit", "Punch"),
        ("パンチ", "Punch"),
        ("hop", "Arc"),
        ("bob", "Pulse"),
        ("rumble", "Rumble"),
        ("offsets", "Punch"),
    ] {
        let first = search(&entries, query).first().map(|entry| entry.label);
        assert_eq!(first, Some(label), "{query}");
    }
    let refusal = kankyu::input::paste("punch(0, 3)").unwrap_err().to_string();
    assert_eq!(refusal, "swings must be a number from 1 to 100, not “0”.");
}

#[test]
fn an_action_under_an_offset_ends_where_it_began() {
    let arc = curve("arc");
    for action in [
        Action::move_by(1.0, 8.0, 0.0),
        Action::move_to(1.0, 13.0, 0.0),
    ] {
        let mut manager = Manager::default();
        let sprite = manager.add(Pose::at(5.0, 0.0));
        manager.run(sprite, action.eased(&arc).repeat(1_000_000));
        for (seconds, x) in [(0.5, 13.0), (0.5, 5.0), (50_000.25, 11.0), (1e7, 5.0)] {
            manager.advance(seconds);
            assert_near(manager.pose(sprite).x, x, 1e-6, seconds);
        }
    }
}

#[test]
fn a_chain_goes_on_from_where_an_offset_began() {
    let hop = chain(&["linear~10~1", "arc~3~1", "linear~5~1"]);
    let positions = [1.0, 1.5, 2.0, 2.5, 9.0].map(|seconds| hop.position(seconds));
    assert_eq!(positions, [10.0, 13.0, 10.0, 12.5, 15.0]);
    let speeds: Vec<_> = hop.joins().iter().map(|j| (j.before, j.after)).collect();
    assert_eq!(speeds, [(10.0, 12.0), (-12.0, 5.0)]);
}

#[test]
fn no_fix_changes_where_a_segment_ends() {
    for offset in ["arc", "pulse", "punch", "shake", "keys(0 0 0 1, 1 0.5 3 0)"] {
        let rough = chain(&["linear~10~1", &format!("{offset}~3~1"), "quad-out~5~1"]);
        let smooth = rough.smoothed().unwrap();
        assert!(smooth.joins().iter().all(|join| join.is_smooth()));
        assert_eq!(smooth.position(3.0), rough.position(3.0), "{offset}");
        for fix in (0..2).flat_map(|join| rough.remedies(join).fixes) {
            let before = rough.segments()[fix.index].curve();
            assert_eq!(fix.segment.curve().end(), before.end(), "{fix:?}");
        }
    }
}

#[test]
fn a_stroke_that_returns_is_matched_with_an_offset() {
    for text in [
        "arc",
        "pulse",
        "punch(swings=3, decay=2)",
        "punch(swings=10, decay=4)",
    ] {
        let drawn = curve(text);
        // Upside down, and drifting as a hand does.
        let point = |t| (0.1 + 0.8 * t, 0.6 - 0.5 * drawn.value(t) + 0.04 * t);
        let stroke: Vec<_> = times(300).map(point).collect();
        let sought = drawing(&stroke).unwrap().curve;
        assert!(sought.is_offset(), "{sought}");
        let found = rank(&sought, &own_curves(), 4);
        assert!(found.iter().all(|found| found.curve.is_offset()));
        assert!(found[0].curve.gap(&drawn) < 0.03, "{text}: {found:?}");
    }
}

fn in_dotween(text: &str, seconds: f64) -> Option<OffsetCall> {
    let dotween = Engine::named("dotween").unwrap();
    dotween.offset_call(&curve(text), seconds)
}

#[test]
fn dotweens_punch_has_the_values_measured_in_dotween() {
    // DOTween 1.2.765 at tenths of the duration, with vibrato 10.
    let full = [
        0.75278, -0.232, 0.11875, -0.26122, 0.39541, -0.20156, -0.0608, 0.19383, 0.0605,
    ];
    let half = [
        0.3875, -0.4, 0.35, 0.6, 0.1125, -0.15, -0.162, -0.072, -0.018,
    ];
    for (text, seconds, wanted, values) in [
        ("punch(9, 0)", 1.0, 1.0, full),
        ("punch(4, 3.665)", 0.5, 0.5, half),
    ] {
        let Some(OffsetCall::Punch {
            vibrato,
            elasticity,
            played: Some(played),
            ..
        }) = in_dotween(text, seconds)
        else {
            panic!("no call for {text}");
        };
        assert_eq!((vibrato, elasticity), (10, wanted), "{text}");
        for (t, value) in times(10).skip(1).zip(values) {
            assert_near(played.curve.value(t), value, 1e-5, format!("{text} at {t}"));
        }
    }
}

#[test]
fn only_a_punch_or_a_shake_has_a_call_and_only_in_dotween() {
    assert!(matches!(
        in_dotween("shake", 0.5),
        Some(OffsetCall::Shake {
            vibrato: 26,
            fade_out: true,
            swings: 12,
            ..
        })
    ));
    assert!(matches!(
        in_dotween("shake(decay=0)", 3600.0),
        Some(OffsetCall::Shake {
            fade_out: false,
            ..
        })
    ));
    assert!(matches!(
        in_dotween("punch", 3600.0),
        Some(OffsetCall::Punch { played: None, .. })
    ));
    assert!(in_dotween("punch(100, 0)", 0.001).is_some());
    for (text, seconds) in [
        ("arc", 1.0),
        ("elastic-out", 1.0),
        ("punch", 0.0),
        ("punch", f64::NAN),
    ] {
        assert_eq!(in_dotween(text, seconds), None, "{text}");
    }
    let godot = Engine::named("godot").unwrap();
    assert_eq!(godot.offset_call(&curve("punch"), 1.0), None);
}
