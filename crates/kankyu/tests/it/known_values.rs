//! Values that other easing libraries have got wrong, and facts worked out by hand.

use crate::support::{assert_near, curve};
use kankyu::Feel;

#[test]
fn awkward_points_have_their_right_values() {
    for (text, t, value, tolerance) in [
        ("circ-in", 1.001, 1.0, 0.0),
        ("circ-in", -0.001, 0.0, 0.0),
        ("bounce-in-out", 0.499, 0.499985, 1e-6),
        ("bounce-in-out", 0.501, 0.500015, 1e-6),
        ("cubic-bezier(0,0,0,1)", 0.0, 0.0, 0.0),
        ("cubic-bezier(0,0,0,1)", 0.125, 0.5, 1e-12),
        ("cubic-bezier(0,1,0,1)", 0.001, 0.271, 1e-12),
        ("cubic-bezier(1,0,0,1)", 0.5, 0.5, 0.0),
        ("steps(4, jump-start)", 0.0, 0.25, 0.0),
        ("steps(4, jump-start)", 0.25, 0.5, 0.0),
        ("cubic-in-out", 0.75, 0.9375, 0.0),
    ] {
        assert_near(
            curve(text).value(t),
            value,
            tolerance,
            format!("{text} at {t}"),
        );
    }
}

#[test]
fn springs_are_right_in_every_damping_regime() {
    for (text, seconds, value) in [
        ("spring(damping=20)", 0.1, 0.264241),
        ("spring(damping=20.000001)", 0.1, 0.264241),
        ("spring(damping=19.999999)", 0.1, 0.264241),
        ("spring(damping=20, velocity=5)", 0.1, 0.448181),
        ("spring(damping=200)", 1.0, 0.392705),
        ("spring", 0.5, 1.074591),
    ] {
        let spring = curve(text);
        assert_near(
            spring.value(seconds / spring.natural_seconds().unwrap()),
            value,
            1e-6,
            text,
        );
    }
}

#[test]
fn a_timed_spring_is_the_one_that_apple_documents() {
    let (timed, physical) = (
        curve("spring(duration=0.5, bounce=0.3)"),
        curve("spring(stiffness=157.9, damping=17.6)"),
    );
    for t in crate::support::times(20) {
        assert_near(timed.value(t), physical.value(t), 1e-3, t);
    }
}

#[test]
fn end_speeds_are_exact_and_infinite_where_they_are() {
    let infinite = f64::INFINITY;
    for (text, start, end) in [
        ("cubic-in", 0.0, 3.0),
        ("back-out", 4.70158, 0.0),
        ("rate-out(rate=3)", infinite, 1.0 / 3.0),
        ("circ-in", 0.0, infinite),
        ("bounce-out", 0.0, 0.6875),
        ("hermite(start=-2, end=5)", -2.0, 5.0),
        ("ease", 0.4, 0.0),
        ("ease-out", 1.0 / 0.58, 0.0),
        ("ease-in", 0.0, 1.0 / 0.58),
        ("cubic-bezier(0, -1, 1, 0)", -infinite, infinite),
        ("cubic-bezier(1, 2, 1, 1)", 2.0, -infinite),
        ("cubic-bezier(0, 0, 0, 0)", 1.0, 1.0),
        ("cubic-bezier(1, 1, 1, 1)", 1.0, 1.0),
        ("linear(0, 0.5 25%, 0.8 100%, 1)", 2.0, 0.4),
    ] {
        let facts = curve(text).facts();
        assert_near(facts.start_speed, start, 1e-12, format!("start of {text}"));
        assert_near(facts.end_speed, end, 1e-12, format!("end of {text}"));
    }
    assert_eq!(curve("cubic-bezier(1, 0, 0, 1)").velocity(0.5), infinite);
}

#[test]
fn peaks_and_times_match_their_closed_forms() {
    let s: f64 = 1.70158;
    let back = curve("back-out").facts();
    assert_near(
        back.overshoot,
        4.0 * s.powi(3) / (27.0 * (s + 1.0).powi(2)),
        1e-12,
        "peak",
    );
    assert_near(back.first_arrival, 1.0 / (s + 1.0), 1e-12, "arrival");
    assert_near(
        curve("back-in").facts().undershoot,
        back.overshoot,
        1e-12,
        "wind-up",
    );
    assert_near(
        curve("elastic-out").facts().overshoot,
        0.373,
        1e-3,
        "elastic peak",
    );
    assert_near(
        curve("bounce-out").facts().first_arrival,
        1.0 / 2.75,
        1e-9,
        "first contact",
    );
    assert_near(
        curve("cubic-out").facts().settling_time,
        0.9,
        1e-9,
        "settling",
    );
    assert_eq!(curve("quint-out").facts().first_arrival, 1.0);
    // exp(-πζ/√(1-ζ²)), on a spring with thousands of swings.
    let zeta = 0.1 / (2.0 * 5000.0_f64.sqrt());
    let ringing = curve("spring(stiffness=5000, damping=0.1)").facts();
    assert_near(
        ringing.overshoot,
        (-std::f64::consts::PI * zeta).exp(),
        1e-6,
        "ringing",
    );
}

#[test]
fn classic_expo_hops_at_its_end_and_exact_ends_does_not() {
    let jumps = curve("expo-out").facts().jumps;
    assert_eq!((jumps.len(), jumps[0].at), (1, 1.0));
    assert_near(jumps[0].size * 10_000.0, 9.8, 0.05, "pixels");
    for text in [
        "expo-out(exact-ends=true)",
        "elastic-in-out(peak=15%)",
        "rate-out(rate=20)",
        "circ-in-out",
        "bounce-out",
    ] {
        assert_eq!(curve(text).facts().jumps, [], "{text}");
    }
    assert_eq!(curve("steps(4, jump-both)").facts().jumps.len(), 5);
    assert_eq!(curve("steps(4, jump-none)").facts().jumps.len(), 3);
}

#[test]
fn feels_follow_from_the_facts() {
    for (feel, yes, no) in [
        (Feel::Overshoots, "back-out", "bounce-out"),
        (Feel::WindsUp, "back-in", "back-out"),
        (Feel::SoftLanding, "expo-out", "steps(4, jump-start)"),
        (Feel::SoftStart, "sine-in", "linear"),
        (Feel::FastStart, "circ-out", "linear"),
        (Feel::Bouncy, "bounce-in", "back-in-out"),
        (Feel::Jumps, "step-end", "expo-out"),
    ] {
        assert!(curve(yes).facts().feels(feel), "{yes} is {feel:?}");
        assert!(!curve(no).facts().feels(feel), "{no} is not {feel:?}");
    }
    assert_eq!(
        curve("back-out").facts().sentence(),
        "Starts fast, passes the target by 10 %, then settles."
    );
}
