use crate::support::{assert_near, curve, ordinary, times};
use kankyu::Curve;
use kankyu::engines::Engine;
use kankyu::matching::{Match, drawing, fit, own_curves, rank};

/// The same motion as stops, so that the search cannot read its name or parameters.
fn disguised(curve: &Curve) -> Curve {
    let stops = curve
        .outline(1500)
        .into_iter()
        // Stops are rounded, which would put the earliest ones at the start itself.
        .filter(|(t, _)| *t == 0.0 || *t > 1e-8)
        .map(|(t, value)| format!("{value} {}%", t * 100.0));
    crate::support::curve(&format!("linear({})", stops.collect::<Vec<_>>().join(", ")))
}

#[test]
fn it_recovers_a_curve_from_its_shape_alone() {
    let (candidates, mut missed) = (own_curves(), Vec::new());
    for secret in ordinary(21, 2) {
        let stops = disguised(&secret);
        let found = &rank(&stops, &candidates, 1)[0];
        // A long shake turns so often that the stops themselves miss it by more than a thousandth.
        let is_shake = secret.family() == "shake";
        let blur = if is_shake { secret.gap(&stops) } else { 0.0 };
        if secret.gap(&found.curve) > blur.max(1e-3) {
            missed.push(format!("{secret} as {found:?}"));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn it_recovers_any_curve_that_it_is_given() {
    let candidates = own_curves();
    for secret in ordinary(22, 1) {
        let found = &rank(&secret, &candidates, 1)[0];
        assert!(found.error < 1e-3, "{secret} as {found:?}");
    }
}

#[test]
fn on_a_tie_the_simpler_name_comes_first() {
    for (text, first) in [
        ("power-out(exponent=2)", "quad-out"),
        ("hermite(start=0, end=0)", "smoothstep"),
        ("cubic-bezier(0.5, 0.5, 0.7, 0.7)", "linear"),
        ("dotween:Ease.OutBack", "back-out"),
        (
            "spring(stiffness=180, damping=7)",
            "spring(stiffness=180, damping=7)",
        ),
        ("cubic-bezier(0.42, 0, 1, 1)", "ease-in"),
    ] {
        assert_eq!(
            rank(&curve(text), &own_curves(), 3)[0].curve,
            curve(first),
            "{text}"
        );
    }
}

/// `curve` drawn by a hand that strays by `wobble`, slowly and quickly at once.
fn drawn(curve: &Curve, wobble: f64, random: &mut fastrand::Rng) -> Curve {
    let waves = [15.0, 35.0].map(|least| (least * (1.0 + random.f64()), 6.3 * random.f64()));
    let stray = |t: f64| -> f64 {
        let sum: f64 = waves.iter().map(|(w, phase)| (w * t + phase).sin()).sum();
        wobble * sum / 2.0
    };
    let stroke: Vec<_> = times(100).map(|t| (t, curve.value(t) + stray(t))).collect();
    drawing(&stroke).unwrap().curve
}

fn names(found: &[Match]) -> Vec<String> {
    found.iter().map(|found| found.curve.to_string()).collect()
}

#[test]
fn a_wobbly_square_is_quad_in() {
    for (size, frequency, phase) in [(0.01, 25.0, 0.0), (0.02, 14.0, 1.0), (0.015, 40.0, 2.0)] {
        let point = |t: f64| (t, t * t + size * (frequency * t + phase).sin());
        let stroke: Vec<_> = times(100).map(point).collect();
        let found = names(&rank(&drawing(&stroke).unwrap().curve, &own_curves(), 8));
        assert_eq!((&*found[0], found.len()), ("quad-in", 8), "{found:?}");
        for lucky in ["bounce", "elastic", "cubic-bezier(0.5", "cubic-bezier(0.2"] {
            assert!(
                !found.iter().any(|name| name.starts_with(lucky)),
                "{found:?}"
            );
        }
    }
}

#[test]
fn a_clean_square_is_also_a_power() {
    let stroke: Vec<_> = times(25).map(|t| (t, t * t)).collect();
    let found = rank(&drawing(&stroke).unwrap().curve, &own_curves(), 8);
    let power = found.iter().find_map(|found| found.curve.get("exponent"));
    assert_eq!(found[0].curve, curve("quad-in"));
    assert!(
        power.is_some_and(|power| (1.9..2.1).contains(&power)),
        "{found:?}"
    );
}

#[test]
fn a_wobbly_drawing_finds_its_plain_name_and_nothing_degenerate() {
    let (candidates, mut random) = (own_curves(), fastrand::Rng::with_seed(23));
    for family in ["quad", "cubic", "quint", "circ", "back", "bounce"] {
        for direction in ["in", "out", "in-out"] {
            let secret = curve(&format!("{family}-{direction}"));
            let found = rank(&drawn(&secret, 0.012, &mut random), &candidates, 8);
            let leads = found.iter().take(2).any(|found| found.curve == secret);
            assert!(leads, "{secret}: {found:?}");
            for Match { curve, .. } in found {
                let facts = curve.facts();
                let is_itself = match curve.family() {
                    "bounce" => curve.get("restitution").unwrap() > 0.05 && facts.turns >= 2,
                    "back" => facts.overshoot.max(facts.undershoot) > 0.001,
                    "elastic" => facts.turns >= 2,
                    _ => true,
                };
                assert!(is_itself, "{secret} as {curve}");
            }
        }
    }
}

#[test]
fn a_degenerate_fit_is_listed_only_when_nothing_else_is_the_curve() {
    for (text, absent) in [
        ("quad-in", "bounce"),
        ("cubic-out", "back"),
        ("back-out", "elastic"),
        ("linear", "power"),
        ("linear", "hermite"),
    ] {
        let found = rank(&curve(text), &own_curves(), 8);
        let is_absent = found.iter().all(|found| found.curve.family() != absent);
        assert!(is_absent, "{text}: {found:?}");
    }
    for (text, first) in [
        ("back-out(overshoot=0)", "cubic-out"),
        ("bounce-out(restitution=0)", "quad-in"),
        (
            "bounce-out(restitution=0.01)",
            "bounce-out(restitution=0.01)",
        ),
        (
            "elastic-in(period=4, decay=2)",
            "elastic-in(period=4, decay=2)",
        ),
        ("steps(10000)", "steps(10000)"),
    ] {
        assert_eq!(rank(&curve(text), &own_curves(), 8)[0].curve, curve(first));
    }
}

#[test]
fn an_exact_match_leads_a_simpler_one_that_is_close() {
    let found = rank(&curve("power-in(exponent=2.001)"), &own_curves(), 8);
    assert_eq!(found[0].curve, curve("power-in(exponent=2.001)"));
    assert!(
        found.is_sorted_by_key(|found| found.error > 1e-6),
        "{found:?}"
    );
    assert!(names(&found).contains(&"quad-in".into()), "{found:?}");
}

#[test]
fn a_spring_of_many_swings_is_found_in_its_own_spelling() {
    for text in [
        "spring(bounce=0.97)",
        "spring(duration=0.8, bounce=0.9999, velocity=-30)",
        "spring(stiffness=5000, damping=0.3, mass=2)",
    ] {
        let found = &rank(&curve(text), &own_curves(), 8)[0];
        assert_eq!((&found.curve, found.error), (&curve(text), 0.0));
    }
}

#[test]
fn a_spring_of_many_swings_is_fitted_from_its_shape_in_either_spelling() {
    let mut random = fastrand::Rng::with_seed(24);
    for _ in 0..20 {
        let (bounce, velocity) = (0.8 + 0.18 * random.f64(), random.i32(-15..15));
        let secret = curve(&format!("spring(bounce={bounce}, velocity={velocity})"));
        for spelling in ["spring", "spring(duration=0.7)"] {
            let found = fit(&disguised(&secret), &curve(spelling));
            assert!(secret.gap(&found.curve) < 0.005, "{secret} as {found:?}");
        }
    }
}

#[test]
fn the_gap_sees_each_of_two_thousand_stops() {
    let mut random = fastrand::Rng::with_seed(25);
    for _ in 0..10 {
        let spike = random.u32(1..1999);
        let stop = |index| f64::from(index) / 1999.0 + if index == spike { 0.25 } else { 0.0 };
        let stops: Vec<String> = (0..2000).map(|index| stop(index).to_string()).collect();
        let gap = curve(&format!("linear({})", stops.join(","))).gap(&curve("linear"));
        assert!((gap - 0.25).abs() < 1e-4, "stop {spike}: {gap}");
    }
}

#[test]
fn the_gap_to_fine_steps_is_one_step_more_than_to_a_line() {
    for count in [1999, 2002, 8000, 10_000] {
        let steps = curve(&format!("steps({count})"));
        let step = 1.0 / f64::from(count);
        assert_near(steps.gap(&curve("linear")), step, 1e-8, count);
        assert_near(steps.gap(&curve("quad-out")), 0.25 + step, 1e-6, count);
    }
}

#[test]
fn an_engine_offers_only_its_own_curves() {
    let found = rank(
        &curve("quint-out"),
        &Engine::named("raylib").unwrap().curves(),
        4,
    );
    assert_eq!(found[0].curve, curve("raylib:EaseExpoOut"));
    assert!(found.is_sorted_by(|a, b| a.error <= b.error));
}

#[test]
fn a_stroke_is_stretched_and_tidied_or_explained() {
    let stroke: Vec<(f64, f64)> = times(100)
        .map(|t| (0.2 + 0.6 * t, 0.1 + 0.5 * t * t))
        .collect();
    let backwards: Vec<_> = stroke.iter().rev().copied().collect();
    let looped = [&stroke[..60], &stroke[50..]].concat();
    for (stroke, tidied) in [(&stroke, false), (&backwards, false), (&looped, true)] {
        let drawn = drawing(stroke).unwrap();
        assert!(
            drawn.curve.gap(&curve("quad-in")) < 1e-3 && drawn.tidied == tidied,
            "{drawn:?}"
        );
    }
    for (stroke, cause) in [
        (&[][..], "too short"),
        (&[(0.5, 0.0), (0.51, 1.0), (f64::NAN, 0.0)], "too short"),
        (&[(0.0, 0.0), (1.0, 0.5), (0.1, 1.0)], "back in time"),
        (&[(0.0, 0.0), (0.5, 0.1), (1.0, 0.0)], "too flat"),
    ] {
        assert!(
            drawing(stroke).unwrap_err().to_string().contains(cause),
            "{cause}"
        );
    }
}
