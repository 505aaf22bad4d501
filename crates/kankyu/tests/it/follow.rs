//! Followers against outside values, a numerical solution, and those of `kankyu-ease`.

use crate::support::assert_near;
use fastrand::Rng;
use kankyu::ErrorKind;
use kankyu::follow::{Damp, Follower, Kind, SmoothDamp, Spring};
use kankyu::input::{Hints, Note, read};
use kankyu::set::Animation;
use kankyu_ease::Degrees;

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

/// The same for an angle in degrees, each with some top speed.
fn limited() -> Vec<Follower> {
    let mut random = Rng::with_seed(7);
    let limit = |plain: Follower| {
        let angle = plain.with_wrap(Some(360.0)).unwrap();
        angle.with("max-speed", random.u32(20..900).into()).unwrap()
    };
    ordinary().into_iter().map(limit).collect()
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
        (
            "Damp(MaxSpeed: 2,5; wrap=360)",
            "damp(half-life=0.12, wrap=360, max-speed=2.5)",
        ),
        ("spring(max_speed=9)", "spring(max-speed=9)"),
        ("バネ(wrap=1, damping=5,5)", "spring(damping=5.5, wrap=1)"),
        ("バネ(bounce=0.2)", "spring(duration=0.5, bounce=0.2)"),
    ] {
        assert_eq!(follower(text).to_string(), printed);
    }
    for tuned in ordinary().into_iter().chain(limited()) {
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
        ("damp(wrap=0)", "OutOfRange"),
        ("spring(max-speed=-1)", "OutOfRange"),
        ("spring(wrap=1, wrap=2)", "GivenTwice"),
        ("spring(wrap=360, time=2)", "UnknownParameter"),
        ("back-out(wrap=360)", "NotOneOf"),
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

#[test]
fn an_angle_moves_as_a_plain_number_does_to_the_nearest_target() {
    for plain in ordinary() {
        let angle = plain.with("wrap", 360.0).unwrap();
        for (start, target, nearest) in [
            (359.0, 1.0, 361.0),
            (1.0, 719.0, -1.0),
            (-400.0, 0.0, -360.0),
            (0.0, 180.0, 180.0),
            (0.0, -180.0, 180.0),
        ] {
            let (mut turned, mut moved) = ((start, 0.0), (start, 0.0));
            for _ in 0..40 {
                angle.step(&mut turned.0, &mut turned.1, target, 1.0 / 60.0);
                plain.step(&mut moved.0, &mut moved.1, nearest, 1.0 / 60.0);
                assert_eq!(turned, moved, "{angle} from {start} to {target}");
            }
        }
    }
}

#[test]
fn no_frame_is_faster_than_the_top_speed() {
    let mut random = Rng::with_seed(3);
    for follower in limited() {
        let top = follower.max_speed().unwrap() * (1.0 + 1e-9);
        let (mut position, mut velocity, mut target) = (0.0, 0.0, 0.0);
        for _ in 0..2000 {
            if random.u8(..20) == 0 {
                target = 2000.0 * random.f64();
            }
            let (start, dt) = (position, 10_f64.powf(4.0 * random.f64() - 3.5));
            follower.step(&mut position, &mut velocity, target, dt);
            assert!(
                (position - start).abs() <= top * dt && velocity.abs() <= top,
                "{follower} at {dt}"
            );
        }
        (0..3000).for_each(|_| follower.step(&mut position, &mut velocity, 5.0, 0.1));
        assert_near(position.rem_euclid(360.0), 5.0, 1e-6, &follower);
    }
}

#[test]
fn a_top_speed_keeps_damping_exact_and_a_spring_within_a_frames_travel() {
    for follower in limited() {
        let top = follower.max_speed().unwrap();
        let at = |frames: u32, fps: u32| {
            let (mut position, mut velocity) = (0.0, 0.0);
            (0..frames).for_each(|_| {
                follower.step(&mut position, &mut velocity, 170.0, 1.0 / f64::from(fps))
            });
            position
        };
        for tenths in [1, 3, 10, 30] {
            let (slow, fine) = (at(3 * tenths, 30), at(300 * tenths, 3000));
            match follower.kind() {
                Kind::Damp => assert_near(at(tenths, 10), fine, 1e-8, &follower),
                Kind::Spring => assert_near(slow, fine, top / 30.0, &follower),
                _ => {}
            }
        }
    }
    // 90 a second for 1.5 s leaves the 45 at which a rate of 2 takes over.
    let damp = follower("damp(half-life=0.34657359028, max-speed=90)");
    for (seconds, expected) in [(1.0, 90.0), (2.0, 180.0 - 45.0 / std::f64::consts::E)] {
        let mut position = 0.0;
        damp.step(&mut position, &mut 0.0, 180.0, seconds);
        assert_near(position, expected, 1e-8, seconds);
    }
}

/// The values were worked out from `Mathf.SmoothDamp` and `SmoothDampAngle` in Unity's source.
#[test]
fn smooth_damp_has_the_values_of_unitys_angle_and_top_speed() {
    for (text, start, target, expected) in [
        (
            "smooth-damp(time=0.2, wrap=360)",
            359.0,
            1.0,
            [360.1857, 360.8158, 360.965],
        ),
        (
            "smooth-damp(time=0.3, max-speed=10)",
            0.0,
            -5.0,
            [-1.2783, -3.1047, -4.2544],
        ),
        (
            "smooth-damp(time=0.1, wrap=360, max-speed=300)",
            10.0,
            230.0,
            [-39.0675, -94.4106, -127.5518],
        ),
    ] {
        let (smooth, mut position, mut velocity) = (follower(text), start, 0.0);
        for expected in expected {
            (0..12).for_each(|_| smooth.step(&mut position, &mut velocity, target, 1.0 / 60.0));
            assert_near(position, expected, 1e-3, text);
        }
    }
}

#[test]
fn facts_hold_up_to_the_largest_jump_and_no_farther() {
    for limited in limited() {
        let limited = limited.with_wrap(None).unwrap();
        let (plain, facts) = (limited.plain(), limited.facts());
        assert_eq!(plain.facts().largest_jump, f64::INFINITY);
        let parts = |jump: f64| {
            let (mut a, mut b, dt) = ((0.0, 0.0), (0.0, 0.0), facts.settle_seconds / 5000.0);
            (0..5000).any(|_| {
                limited.step(&mut a.0, &mut a.1, jump, dt);
                plain.step(&mut b.0, &mut b.1, jump, dt);
                (a.0 - b.0).abs() > 1e-9 * jump
            })
        };
        assert!(
            !parts(0.999 * facts.largest_jump) && parts(1.02 * facts.largest_jump),
            "{limited}"
        );
    }
    assert_eq!(follower("spring(wrap=360)").facts().largest_jump, 180.0);
}

#[test]
fn the_small_crate_turns_and_limits_alike() {
    let mut random = Rng::with_seed(6);
    for follower in limited() {
        let get = |name| follower.get(name).unwrap() as f32;
        let (mut exact, mut small) = ((0.0, 0.0), (Degrees(0.0), Degrees(0.0)));
        for _ in 0..50 {
            let (target, dt) = (720.0 * random.f32(), random.f32() / 20.0);
            follower.step(&mut exact.0, &mut exact.1, target.into(), dt.into());
            let (position, velocity, target) = (&mut small.0, &mut small.1, Degrees(target));
            let spring = || match follower.get("mass") {
                Some(_) => Spring::new(get("stiffness"), get("damping"), get("mass")),
                None => Spring::timed(get("duration"), get("bounce")),
            };
            let top = get("max-speed");
            match follower.kind() {
                Kind::Damp => Damp::new(get("half-life"))
                    .with_max_speed(top)
                    .step(position, target, dt),
                Kind::SmoothDamp => SmoothDamp::new(get("time"))
                    .with_max_speed(top)
                    .step(position, velocity, target, dt),
                _ => spring()
                    .with_max_speed(top)
                    .step(position, velocity, target, dt),
            }
            assert_near(small.0.0.into(), exact.0, 2e-3, &follower);
        }
    }
}

#[test]
fn a_row_of_a_set_keeps_the_wrap_and_the_top_speed() {
    for limited in limited() {
        let row = Animation::Follower(limited.clone());
        for text in [limited.to_string(), row.to_string()] {
            assert_eq!(text.parse::<Animation>().unwrap(), row);
        }
    }
}

#[test]
fn degrees_are_noted_as_assumed_only_where_the_engine_does_not_show() {
    for (share, is_assumed) in [("0.1f", true), ("6f * Time.deltaTime", false)] {
        let text = format!("yaw = Mathf.LerpAngle(yaw, goal, {share});");
        let notes = read(&text, &Hints::default()).unwrap().remove(0).notes;
        let is_of_wrap = |note: &Note| matches!(note, Note::Assumed(it) if it.name == "wrap");
        assert_eq!(notes.iter().any(is_of_wrap), is_assumed, "{text}");
    }
}
