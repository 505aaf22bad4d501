//! What holds for every curve, at default, seeded random and extreme parameters.

use crate::support::{assert_near, curve, defaults, extremes, ordinary, times};
use kankyu::{Curve, Direction};

fn usual() -> Vec<Curve> {
    [defaults(), ordinary(1, 6)].concat()
}

fn all() -> Vec<Curve> {
    [usual(), extremes()].concat()
}

#[test]
fn curves_run_from_exactly_0_to_exactly_their_end() {
    for curve in all() {
        if curve.family() != "steps" {
            assert_eq!(curve.value(0.0), 0.0, "{curve}");
        }
        let is_offset = ["punch", "shake", "arc", "pulse"].contains(&curve.family());
        let end = if is_offset { 0.0 } else { 1.0 };
        assert_eq!((curve.value(1.0), curve.end()), (end, end), "{curve}");
        assert_eq!(curve.is_offset(), is_offset, "{curve}");
    }
}

#[test]
fn progress_is_clamped_and_nothing_is_nan() {
    for curve in all() {
        for t in [-0.001, -1e300, f64::NEG_INFINITY, f64::NAN] {
            assert_eq!(curve.value(t), curve.value(0.0), "{curve} at {t}");
        }
        for t in [1.001, f64::INFINITY] {
            assert_eq!(curve.value(t), curve.value(1.0), "{curve} at {t}");
        }
        for t in times(64).chain([1e-300, 1.0 - f64::EPSILON]) {
            assert!(curve.value(t).is_finite(), "{curve} at {t}");
            assert!(!curve.velocity(t).is_nan(), "velocity of {curve} at {t}");
        }
    }
}

#[test]
fn text_parses_back_to_the_same_curve() {
    for original in all() {
        assert_eq!(curve(&original.to_string()), original);
    }
}

#[test]
fn the_other_directions_are_made_of_in_and_out() {
    for ease_in in usual()
        .iter()
        .filter(|c| c.direction() == Some(Direction::In))
    {
        let [ease_out, in_out, out_in] = [Direction::Out, Direction::InOut, Direction::OutIn]
            .map(|d| ease_in.with_direction(d).unwrap());
        for t in times(37) {
            let what = format!("{ease_in} at {t}");
            // cocos2d-x's Out is a root, not a mirror image.
            if ease_in.family() != "rate" {
                assert_near(
                    ease_out.value(t),
                    1.0 - ease_in.value(1.0 - t),
                    1e-12,
                    &what,
                );
            }
            assert_near(in_out.value(t), 1.0 - in_out.value(1.0 - t), 1e-12, &what);
            assert_near(out_in.value(t / 2.0), ease_out.value(t) / 2.0, 1e-12, &what);
            assert_near(
                out_in.value(0.5 + t / 2.0),
                0.5 + ease_in.value(t) / 2.0,
                1e-12,
                &what,
            );
        }
    }
}

#[test]
fn velocity_equals_finite_differences_between_breaks() {
    let h = 1e-7;
    for curve in usual() {
        for t in times(53).map(|t| 0.004 + 0.991 * t) {
            if curve.breaks().iter().all(|at| (at - t).abs() > 1e-3) {
                let slope = (curve.value(t + h) - curve.value(t - h)) / (2.0 * h);
                assert_near(
                    curve.velocity(t),
                    slope,
                    1e-5 * (1.0 + slope.abs()),
                    format!("{curve} at {t}"),
                );
            }
        }
    }
}

#[test]
fn end_speeds_are_the_limits_of_the_speeds_beside_them() {
    for curve in usual() {
        for (end, inward) in [(0.0, 1.0), (1.0, -1.0)] {
            let speed = curve.velocity(end);
            let [close, far] = [1e-12, 1e-4].map(|gap| curve.velocity(end + inward * gap));
            let closes_in = if speed.is_finite() {
                (close - speed).abs() <= (far - speed).abs().max(1e-6)
            } else {
                close / far > 1.0 && close * speed > 0.0
            };
            assert!(closes_in, "{curve} at {end}: {far}, {close}, {speed}");
        }
    }
}

#[test]
fn velocity_and_jumps_add_up_to_the_whole_travel() {
    for curve in usual() {
        let vertical = [0.0, 0.5, 1.0]
            .iter()
            .any(|&t| curve.velocity(t).abs() > 100.0);
        if !vertical {
            // Slices are thinner near the ends, where a Bézier can be very steep.
            let warped = |u: f64| u * u * (3.0 - 2.0 * u);
            let flowed: f64 = times(8000)
                .skip(1)
                .map(|u| (warped(u - 1.0 / 8000.0), warped(u)))
                .map(|(from, to)| curve.velocity((from + to) / 2.0) * (to - from))
                .sum();
            let jumped: f64 = curve.facts().jumps.iter().map(|jump| jump.size).sum();
            let tolerance = if curve.breaks().len() > 1 { 1e-2 } else { 1e-4 };
            assert_near(flowed + jumped, curve.end(), tolerance, &curve);
        }
    }
}

#[test]
fn facts_bound_every_sample() {
    for curve in all() {
        let facts = curve.facts();
        for t in times(997) {
            let (value, what) = (curve.value(t), format!("{curve} at {t}: {facts:?}"));
            if let Some(excursion) = facts.excursion {
                let outward = value * excursion.peak.signum();
                assert!(outward <= excursion.peak.abs() + 1e-7, "{what}");
                assert!(outward >= -excursion.rebound - 1e-7, "{what}");
                let is_returning = (excursion.peak_time..facts.first_arrival).contains(&t);
                assert!(!is_returning || outward > -1e-7, "{what}");
            } else {
                assert!(value <= 1.0 + facts.overshoot + 1e-7, "{what}");
                assert!(value >= -facts.undershoot - 1e-7, "{what}");
                assert!(t >= facts.first_arrival || value < 1.0 + 1e-7, "{what}");
            }
            assert!(
                t <= facts.settling_time || (value - curve.end()).abs() <= 1.0001e-3,
                "{what}"
            );
        }
    }
}

#[test]
fn springs_end_when_they_have_settled_for_good() {
    for spring in usual()
        .iter()
        .chain(&ordinary(2, 20))
        .filter(|c| c.get("stiffness").is_some())
    {
        let [k, c, m, v] =
            ["stiffness", "damping", "mass", "velocity"].map(|name| spring.get(name).unwrap());
        let settle = spring.natural_seconds().unwrap();
        // Newton's law, integrated by the midpoint rule, knows nothing of the closed forms.
        let (steps, mut x, mut speed, mut last_far) = (100_000, 0.0_f64, v, 0.0);
        let dt = 2.0 * settle / f64::from(steps);
        for step in 1..=steps {
            let force = |x: f64, speed: f64| (k * (1.0 - x) - c * speed) / m;
            let half = (x + speed * dt / 2.0, speed + force(x, speed) * dt / 2.0);
            (x, speed) = (x + half.1 * dt, speed + force(half.0, half.1) * dt);
            if (x - 1.0).abs() > 1e-3 {
                last_far = f64::from(step) * dt;
            }
        }
        assert_near(last_far, settle, settle * 2e-3, spring);
    }
}

#[test]
fn a_solved_peak_is_the_measured_peak() {
    for family in ["back", "elastic"] {
        for direction in Direction::ALL {
            for percent in [1.0, 15.0, 30.0] {
                let solved = curve(&format!("{family}-{}(peak={percent}%)", direction.name()));
                let values = || times(20_000).map(|t| (t, solved.value(t)));
                let measured = match direction {
                    Direction::In => values().map(|p| -p.1).fold(0.0, f64::max),
                    Direction::OutIn => values()
                        .filter(|p| p.0 < 0.5)
                        .map(|p| p.1 - 0.5)
                        .fold(0.0, f64::max),
                    _ => values().map(|p| p.1 - 1.0).fold(0.0, f64::max),
                };
                assert_near(measured * 100.0, percent, 1e-3, &solved);
            }
        }
    }
}
