use kankyu_ease::{Ease, Lerp, Tween};

#[test]
fn it_lands_exactly_and_on_time_at_any_frame_rate() {
    for ease in Ease::NAMED {
        for rate in [30, 50, 60, 144, 1000] {
            let mut tween = Tween::new(1e6_f32, 0.1, 1.0, *ease);
            for _ in 0..rate {
                assert!(!tween.is_finished(), "{ease:?} at {rate} Hz");
                tween.advance(1.0 / rate as f32);
            }
            assert!(tween.is_finished(), "{ease:?} at {rate} Hz");
            assert_eq!(tween.value(), 0.1, "{ease:?} at {rate} Hz");
        }
    }
}

#[test]
fn an_overshoot_is_not_clamped() {
    let mut tween = Tween::new((0.0_f64, [0.0_f32]), (100.0, [-100.0]), 1.0, Ease::BackOut);
    let (up, [down]) = tween.advance(0.58);
    assert_eq!((up.round(), down.round()), (110.0, -110.0));
}

#[test]
fn no_duration_means_done_at_once() {
    for seconds in [0.0, -1.0, f32::NAN] {
        let tween = Tween::new(0.0_f32, 5.0, seconds, Ease::QuadIn);
        assert_eq!((tween.progress(), tween.value()), (1.0, 5.0));
    }
}

#[test]
fn a_frame_stamped_early_or_not_at_all_is_no_progress() {
    let mut tween = Tween::new(2.0_f32, 5.0, 1.0, Ease::Linear);
    for seconds in [-0.004, f32::NAN, f32::INFINITY] {
        assert_eq!(tween.advance(seconds), 2.0);
    }
}

#[test]
fn retargeting_never_moves_the_value() {
    let mut random = fastrand::Rng::with_seed(1);
    for ease in Ease::NAMED {
        let mut tween = Tween::new(0.0, 1.0, 1.0, *ease);
        for _ in 0..50 {
            let (before, goal) = (tween.advance(random.f32() * 1.2), random.f32());
            tween.retarget(goal);
            assert_eq!((tween.value(), tween.target()), (before, goal), "{ease:?}");
            assert!(!tween.is_finished());
        }
    }
}

#[test]
fn a_restart_plays_the_latest_leg_again() {
    let mut tween = Tween::new(0.0_f32, 8.0, 1.0, Ease::Linear);
    tween.advance(0.5);
    tween.retarget(0.0);
    tween.advance(9.0);
    tween.restart();
    assert_eq!((tween.value(), tween.advance(0.25)), (4.0, 3.0));
}

#[cfg(feature = "glam")]
#[test]
fn glam_values_overshoot_too() {
    use glam::{Quat, Vec3};

    let (from, to) = (
        (Vec3::ZERO, Quat::IDENTITY),
        (Vec3::X, Quat::from_rotation_z(2.0)),
    );
    let (place, turn) = Tween::new(from, to, 1.0, Ease::BackOut).advance(0.5);
    assert!(place.abs_diff_eq(Vec3::X * 1.087_697_5, 1e-6), "{place}");
    assert!(
        turn.abs_diff_eq(Quat::from_rotation_z(2.175_395), 1e-5),
        "{turn}"
    );
}

#[test]
fn the_same_target_in_each_frame_changes_nothing() {
    let mut tween = Tween::new([0.0_f32; 2], [0.0; 2], 1.0, Ease::QuadIn);
    for _ in 0..60 {
        tween.retarget([20.0, 1e-30]);
        tween.advance(1.0 / 60.0);
    }
    assert!(tween.is_finished());
    assert_eq!(tween.value(), [20.0, 1e-30]);
    tween.retarget([20.0, 0.0]);
    assert!(!tween.is_finished());
}

#[test]
fn a_type_with_only_lerp_can_be_retargeted() {
    #[derive(Clone, Copy)]
    struct Own(f32);

    impl Lerp for Own {
        fn lerp(from: Self, to: Self, share: f32) -> Self {
            Self(Lerp::lerp(from.0, to.0, share))
        }
    }

    let mut tween = Tween::new(Own(0.0), Own(1.0), 1.0, Ease::Linear);
    tween.retarget(Own(8.0));
    assert_eq!(tween.advance(0.5).0, 4.0);
}

#[test]
fn loops_wait_once_and_end_where_their_count_leaves_them() {
    const PLAIN: Tween<i32> = Tween::new(0, 16, 1.0, Ease::QuadIn).delay(0.5);
    for (mut tween, expected) in [
        (PLAIN, [0, 1, 16, 16, 16, 16]),
        (PLAIN.times(0), [0, 1, 16, 16, 16, 16]),
        (PLAIN.times(2), [0, 1, 1, 16, 16, 16]),
        (PLAIN.repeat(), [0, 1, 1, 1, 1, 1]),
        (PLAIN.yoyo().times(2), [0, 1, 9, 0, 0, 0]),
        (PLAIN.times(3).yoyo(), [0, 1, 9, 1, 16, 16]),
        (PLAIN.mirror().times(4), [0, 1, 15, 1, 15, 0]),
    ] {
        let mut sought = tween;
        let played = [0.25, 0.5, 1.0, 1.0, 1.0, 1.0].map(|seconds| tween.advance(seconds));
        assert_eq!(played, expected, "{tween:?}");
        assert_eq!(tween.is_finished(), tween.total_seconds().is_finite());
        for (seconds, value) in [0.25, 0.75, 1.75, 2.75, 3.75, 4.75]
            .into_iter()
            .zip(expected)
            .rev()
        {
            assert_eq!(sought.seek(seconds), value, "{tween:?} at {seconds}");
            assert_eq!(
                sought.elapsed_seconds(),
                seconds.min(sought.total_seconds())
            );
        }
    }
}

#[test]
fn a_delayed_loop_ends_on_time_in_both_directions() {
    for rate in [30, 50, 60, 144, 1000] {
        let mut tween = Tween::new(0.3_f32, 7.0, 1.0, Ease::CircOut)
            .delay(20.0)
            .times(3);
        for (seconds, end) in [(23, 7.0), (3, 0.3)] {
            for _ in 0..seconds * rate {
                assert!(!tween.is_finished(), "{rate} Hz");
                tween.advance(1.0 / rate as f32);
            }
            assert_eq!(
                (tween.is_finished(), tween.value()),
                (true, end),
                "{rate} Hz"
            );
            tween.reverse();
            assert_eq!(tween.value(), end, "{rate} Hz");
        }
    }
}

#[test]
fn it_turns_round_at_once_however_long_it_has_rested() {
    let mut tween = Tween::new(0, 16, 1.0, Ease::QuadIn).delay(1.0);
    tween.advance(50.0);
    for expected in [9, 4, 1, 0, 0] {
        tween.set_reversed(true);
        tween.retarget(0);
        assert_eq!(tween.advance(0.25), expected);
    }
    assert_eq!(
        (tween.is_reversed(), tween.leftover_seconds()),
        (true, 0.25)
    );
    tween.set_reversed(false);
    assert_eq!(tween.advance(0.5), 4);
    tween.reverse();
    tween.retarget(16);
    assert_eq!((tween.advance(1.0), tween.advance(0.5)), (4, 7));
}

#[test]
fn leftover_time_makes_a_sequence_the_same_at_any_frame_rate() {
    for rate in [2, 7, 30, 144] {
        let mut tween = Tween::new(0.0_f32, 1.0, 0.33, Ease::Linear);
        for _ in 0..rate {
            tween.advance(1.0 / rate as f32);
            if tween.is_finished() {
                let leftover = tween.leftover_seconds();
                tween = Tween::new(0.0, 100.0, 1.0, Ease::Linear);
                tween.advance(leftover);
            }
        }
        assert!((tween.value() - 67.0).abs() < 1e-3, "{rate} Hz: {tween:?}");
    }
}

#[test]
fn a_speed_times_each_leg_by_its_length() {
    let mut tween = Tween::at_speed([0.0_f32, 0.0], [30.0, 40.0], 25.0, Ease::Linear);
    assert_eq!(
        (tween.total_seconds(), tween.advance(1.0)),
        (2.0, [15.0, 20.0])
    );
    tween.retarget([15.0, 120.0]);
    assert_eq!(
        (tween.total_seconds(), tween.advance(1.0)),
        (4.0, [15.0, 45.0])
    );
    for speed in [0.0, -0.0, -1.0, f32::NAN] {
        assert_eq!(Tween::at_speed(0, 9, speed, Ease::Linear).advance(1e6), 0);
        assert!(Tween::at_speed(9, 9, speed, Ease::Linear).is_finished());
    }
}

#[test]
fn a_function_that_ends_at_0_brings_it_home() {
    let mut hop = Tween::new(10.0_f32, 50.0, 1.0, kankyu_ease::offsets::arc::<f32>);
    assert_eq!((hop.advance(0.5), hop.advance(0.5)), (50.0, 10.0));
    assert_eq!(Tween::new(0, 16, 1.0, &Ease::QuadIn).advance(0.5), 4);
}

#[test]
fn no_times_or_calls_take_it_off_its_path() {
    let times = [
        f32::NAN,
        -1.0,
        0.0,
        1e-40,
        0.1,
        0.7,
        3.0,
        f32::MAX,
        f32::INFINITY,
    ];
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..3000 {
        let [seconds, delay] = [(); 2].map(|()| random.choice(times).unwrap());
        let plain = Tween::new(0.0_f32, 1.0, seconds, |t| t).delay(delay);
        let loops = [
            plain,
            plain.repeat(),
            plain.yoyo().times(u32::MAX),
            plain.mirror().times(2),
        ];
        let mut tween = random.choice(loops).unwrap();
        for _ in 0..12 {
            let time = random.choice(times).unwrap();
            match random.u8(..4) {
                0 => tween.reverse(),
                1 => _ = tween.seek(time),
                _ => _ = tween.advance(time),
            }
            assert!(
                (0.0..=1.0).contains(&tween.value()),
                "{seconds} s after {delay} s"
            );
            assert!(tween.is_finished() || tween.leftover_seconds() == 0.0);
            assert!(tween.elapsed_seconds() >= 0.0);
        }
    }
}

#[test]
fn a_frame_gives_what_the_tween_then_says_of_itself() {
    let mut random = fastrand::Rng::with_seed(24);
    for _ in 0..2000 {
        let ease = Ease::NAMED[random.usize(..Ease::NAMED.len())];
        let seconds = random.f32();
        let mut tween = Tween::new(0.1_f32, 0.7, seconds, ease);
        for _ in 0..60 {
            match random.u8(..40) {
                0 => tween.reverse(),
                1 => tween.retarget(random.f32()),
                2 => tween = tween.delay(random.f32() / 10.0),
                3 => tween = tween.mirror().times(3),
                4 => tween = Tween::at_speed(0.1, 0.7, 2.0, ease),
                5 => _ = tween.seek(random.f32()),
                _ => {}
            }
            let frames = [random.f32() / 20.0, 0.0, -0.01, f32::NAN, f32::INFINITY];
            let frame = frames[random.usize(..20).saturating_sub(15)];
            let (before, is_reversed) = (tween.elapsed_seconds(), tween.is_reversed());
            assert_eq!(tween.advance(frame), tween.value(), "{tween:?}");
            let passed = (tween.elapsed_seconds() - before) * if is_reversed { -1.0 } else { 1.0 };
            let expected = if frame.is_finite() {
                frame.max(0.0)
            } else {
                0.0
            };
            let is_on_time = (passed - expected).abs() < 1e-6;
            assert!(is_on_time || tween.is_finished(), "{frame} s: {tween:?}");
        }
    }
}

#[test]
fn a_short_tween_after_a_long_delay_is_at_its_target_once_it_has_finished() {
    let mut tween = Tween::new(0.0_f32, 1.0, 0.01, Ease::Linear).delay(1000.0);
    tween.advance(1000.0);
    while !tween.is_finished() {
        let value = tween.advance(1e-4);
        assert_eq!(value == 1.0, tween.is_finished(), "{tween:?}");
    }
}

#[test]
fn a_curve_that_is_at_an_end_in_mid_flight_gives_that_end_exactly() {
    // Their difference is rounded, so a lerp misses the target.
    let mut tween = Tween::new(1e8_f32, 0.1, 1.0, |t: f32| t.round());
    assert_eq!(
        [0.2; 4].map(|frame| tween.advance(frame)),
        [1e8, 1e8, 0.1, 0.1]
    );
}
