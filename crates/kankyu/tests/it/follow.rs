//! Followers against outside values, a numerical solution, and those of `kankyu-ease`.

use crate::support::assert_near;
use fastrand::Rng;
use kankyu::ErrorKind;
use kankyu::follow::{Damp, Follower, Kind, SmoothDamp, Spring};

fn follower(text: &str) -> Follower {
    text.parse().unwrap()
}

/// The position after so many frames from rest at 0, with the target at 1.
fn after(follower: &Follower, frames: u32, dt: f64) -> f64 {
    let (mut position, mut velocity) = (0.0, 0.0);
    for _ in 0..frames {
        follower.step(&mut position, &mut velocity, 1.0, dt);
    }
    position
}

/// Of each kind, with every parameter anywhere on its slider, and the three critical cases.
fn ordinary() -> Vec<Follower> {
    let mut random = Rng::with_seed(12);
    let starts = ["damp", "smooth-damp", "spring", "spring(bounce=0.3)"].map(follower);
    let retuned = starts.iter().cycle().take(60).map(|start| {
        start
            .parameters()
            .fold(start.clone(), |tuned, (parameter, _)| {
                let (low, high) = parameter.usual;
                tuned
                    .with(parameter.name, low + (high - low) * random.f64())
                    .unwrap()
            })
    });
    let critical =
        ["20", "19.999999", "20.000001"].map(|c| follower(&format!("spring(damping={c})")));
    retuned.chain(critical).collect()
}

#[test]
fn a_spring_has_the_known_value_at_every_frame_rate() {
    let spring = follower("spring(stiffness=100, damping=10)");
    for fps in [2, 30, 60, 144] {
        assert_near(
            after(&spring, fps / 2, 1.0 / f64::from(fps)),
            1.074591,
            5e-7,
            fps,
        );
    }
}

#[test]
fn smooth_damp_has_the_values_of_unitys_formula_and_stops_at_the_target() {
    let smooth = follower("smooth-damp(time=0.3)");
    for (frames, expected) in [(6, 0.14357), (18, 0.59295), (36, 0.90795)] {
        assert_near(after(&smooth, frames, 1.0 / 60.0), expected, 5e-6, frames);
    }
    for side in [1.0, -1.0] {
        let (mut position, mut velocity) = (0.0, 100.0 * side);
        smooth.step(&mut position, &mut velocity, side, 0.1);
        assert_eq!((position, velocity), (side, 0.0));
    }
}

#[test]
fn one_step_of_a_spring_solves_its_equation() {
    for spring in ordinary()
        .iter()
        .filter(|f| f.spring().is_some() && f.get("mass").is_some())
    {
        let [k, c, m] = ["stiffness", "damping", "mass"].map(|name| spring.get(name).unwrap());
        let force = |x: f64, v: f64| (k * (2.0 - x) - c * v) / m;
        let (mut x, mut v, h) = (-1.0, 5.0, 1e-5);
        // The midpoint method.
        for _ in 0..30_000 {
            let (mid_x, mid_v) = (x + v * h / 2.0, v + force(x, v) * h / 2.0);
            (x, v) = (x + mid_v * h, v + force(mid_x, mid_v) * h);
        }
        let (mut position, mut velocity) = (-1.0, 5.0);
        spring.step(&mut position, &mut velocity, 2.0, 0.3);
        assert_near(position, x, 1e-5, spring);
        assert_near(velocity, v, 1e-3, spring);
    }
}

#[test]
fn damping_and_springs_do_not_depend_on_the_frame_rate() {
    for exact in ordinary().iter().filter(|f| f.kind() != Kind::SmoothDamp) {
        assert_near(
            after(exact, 72, 1.0 / 144.0),
            after(exact, 1, 0.5),
            1e-11,
            exact,
        );
    }
}

#[test]
fn any_dt_is_safe_at_the_ends_of_every_range() {
    let mut followers = ordinary();
    for start in ["damp", "smooth-damp", "spring", "spring(bounce=0)"].map(follower) {
        for (parameter, _) in start.parameters() {
            let ends = [parameter.range.0, parameter.range.1];
            followers.extend(
                ends.iter()
                    .filter_map(|&end| start.with(parameter.name, end).ok()),
            );
        }
    }
    for follower in followers {
        for dt in [0.0, -1.0, f64::NAN] {
            let (mut position, mut velocity) = (0.1, 3.0);
            follower.step(&mut position, &mut velocity, 1e6, dt);
            assert_eq!(position, 0.1, "{follower} at {dt}");
            assert!(
                velocity == 3.0 || follower.kind() == Kind::Damp,
                "{follower} at {dt}"
            );
        }
        assert_near(after(&follower, 1, 10.0), 1.0, 1.0, &follower);
        assert_near(after(&follower, 2, f64::INFINITY), 1.0, 1e-9, &follower);
    }
}

#[test]
fn facts_are_what_short_frames_show() {
    for follower in ordinary() {
        let facts = follower.facts();
        let dt = facts.settle_seconds / 20_000.0;
        let (mut position, mut velocity, mut peak, mut unsettled) = (0.0, 0.0, 1.0_f64, 0.0);
        let (mut chaser, mut chaser_velocity) = (0.0, 0.0);
        for frame in 1..=60_000 {
            let now = f64::from(frame) * dt;
            follower.step(&mut position, &mut velocity, 1.0, dt);
            follower.step(&mut chaser, &mut chaser_velocity, now - dt / 2.0, dt);
            peak = peak.max(position);
            if (position - 1.0).abs() > 0.001 {
                unsettled = now;
            }
        }
        assert_near(facts.overshoot, peak - 1.0, 1e-4, &follower);
        assert_near(facts.settle_seconds, unsettled, 3.0 * dt, &follower);
        assert_near(
            facts.lag_seconds / (60_000.0 * dt - chaser),
            1.0,
            1e-3,
            &follower,
        );
    }
}

#[test]
fn lerps_and_speeds_convert_both_ways() {
    let damp = Follower::from_lerp(0.1, 60.0).unwrap();
    assert_eq!(damp.get("half-life"), Some(0.109647));
    assert_eq!(Follower::from_speed(6.0, Some(60.0)).unwrap(), damp);
    assert_near(damp.lerp_share(60.0), 0.1, 1e-6, "at 60 fps");
    assert_near(damp.lerp_share(30.0), 0.19, 1e-6, "at 30 fps");
    // Unreal's FInterpTo at a speed of 5, after 0.5 s.
    for (fps, expected) in [
        (Some(30.0), 0.93509),
        (Some(60.0), 0.92649),
        (None, 0.91792),
    ] {
        let damp = Follower::from_speed(5.0, fps).unwrap();
        assert_near(after(&damp, 1, 0.5), expected, 1e-5, &damp);
    }
    for (result, named) in [
        (Follower::from_lerp(1.0, 60.0), "lerp"),
        (Follower::from_lerp(f64::NAN, 60.0), "lerp"),
        (Follower::from_lerp(0.1, 0.0), "fps"),
        (Follower::from_lerp(0.0001, 1.0), "half-life"),
        (Follower::from_speed(60.0, Some(60.0)), "speed"),
        (Follower::from_speed(0.0, None), "speed"),
    ] {
        let error = result.unwrap_err();
        assert!(
            matches!(error.kind(), ErrorKind::OutOfRange { what, .. } if what == named),
            "{error}"
        );
    }
}

#[test]
fn text_is_forgiving_and_prints_back() {
    for (text, printed) in [
        ("damp", "damp(half-life=0.12)"),
        (" Damp ( Half Life : 0,5 ) ", "damp(half-life=0.5)"),
        (
            "ｄａｍｐ（ｈａｌｆーｌｉｆｅ＝０．２）",
            "damp(half-life=0.2)",
        ),
        ("SmoothDamp()", "smooth-damp(time=0.3)"),
        ("smooth_damp(time=1f,)", "smooth-damp(time=1)"),
        ("SPRING(damping=5, velocity=3)", "spring(damping=5)"),
        ("バネ(bounce=0.2)", "spring(duration=0.5, bounce=0.2)"),
    ] {
        assert_eq!(follower(text).to_string(), printed);
    }
    for tuned in ordinary() {
        assert_eq!(follower(&tuned.to_string()), tuned);
    }
    for &kind in Kind::ALL {
        assert_eq!(follower(kind.name()), Follower::new(kind));
    }
}

#[test]
fn bad_text_is_refused_for_its_own_reason() {
    for (text, reason) in [
        ("", "NotOneOf"),
        ("back-out", "NotOneOf"),
        ("damp(half-life=0.1", "Unclosed"),
        ("damp(0.1)", "NotNameAndValue"),
        ("damp(time=0.1)", "UnknownParameter"),
        ("damp(half-life=0.1, time=2)", "UnknownParameter"),
        ("damp(half-life=0.1, half-life=2)", "GivenTwice"),
        ("damp(half-life=0)", "OutOfRange"),
        ("smooth-damp(time=nan)", "OutOfRange"),
        ("spring(damping=0)", "NeverSettles"),
        (&"damp ".repeat(30_000), "TextTooLong"),
    ] {
        let error = text.parse::<Follower>().unwrap_err();
        assert!(
            format!("{:?}", error.kind()).starts_with(reason),
            "{text}: {error}"
        );
    }
    assert!(follower("spring").with("velocity", 1.0).is_err());
}

#[test]
fn the_small_crate_follows_alike() {
    let mut random = Rng::with_seed(5);
    for follower in ordinary() {
        let get = |name| follower.get(name).unwrap() as f32;
        let (mut exact, mut small) = ((0.0, 0.0), (0.0, 0.0));
        for _ in 0..50 {
            let (target, dt) = (random.f64(), random.f32() / 20.0);
            follower.step(&mut exact.0, &mut exact.1, target, dt.into());
            let (position, velocity) = (&mut small.0, &mut small.1);
            match follower.kind() {
                Kind::Damp => Damp::new(get("half-life")).step(position, target, dt),
                Kind::SmoothDamp => {
                    SmoothDamp::new(get("time")).step(position, velocity, target, dt)
                }
                _ if follower.get("mass").is_some() => {
                    Spring::new(get("stiffness"), get("damping"), get("mass"))
                        .step(position, velocity, target, dt);
                }
                _ => Spring::timed(get("duration"), get("bounce"))
                    .step(position, velocity, target, dt),
            }
            assert_near(small.0, exact.0, 1e-5, &follower);
        }
    }
}
