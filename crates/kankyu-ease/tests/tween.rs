use kankyu_ease::{Ease, Tween};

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
