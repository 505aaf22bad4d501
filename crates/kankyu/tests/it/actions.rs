use std::sync::{Arc, Mutex};

use crate::support::{assert_near, curve, defaults};
use kankyu::actions::{Action, Manager, Pose, Target};

fn running(action: Action) -> (Manager, Target) {
    let mut manager = Manager::default();
    let target = manager.add(Pose::default());
    manager.run(target, action);
    (manager, target)
}

fn play(manager: &mut Manager, seconds: f64, rate: f64) {
    (0..(seconds * rate).round() as u32).for_each(|_| manager.advance(1.0 / rate));
}

#[test]
fn time_left_over_carries_into_the_next_action() {
    let (mut manager, target) = running(Action::sequence([
        Action::delay(0.002),
        Action::move_by(1.0, 1000.0, 0.0),
    ]));
    manager.advance(0.016);
    assert_near(manager.pose(target).x, 14.0, 1e-9, "x");
}

#[test]
fn a_long_tick_fires_each_callback_once_in_order() {
    let log = Arc::new(Mutex::new(String::new()));
    let say = |letter| {
        let log = log.clone();
        Action::callback(move || log.lock().unwrap().push(letter))
    };
    let beat = Action::sequence([Action::delay(0.1), say('a'), say('b')]);
    let late = Action::sequence([Action::delay(0.25), say('x')]);
    let both = Action::parallel([beat.repeat(3), late]);
    let (mut manager, _) = running(Action::sequence([say('<'), both, say('>')]));
    manager.advance(5.0);
    manager.advance(5.0);
    assert_eq!(*log.lock().unwrap(), "<ababxab>");
    assert!(!manager.is_busy());
}

#[test]
fn no_duration_means_done_at_once() {
    for seconds in [0.0, -1.0, f64::NAN] {
        let (mut manager, target) = running(Action::move_by(seconds, 3.0, 4.0).forever());
        manager.advance(0.0);
        assert_eq!(manager.pose(target), Pose::at(3.0, 4.0));
        assert!(!manager.is_busy());
    }
}

#[test]
fn a_frame_stamped_early_or_not_at_all_is_no_progress() {
    let (mut manager, target) = running(Action::move_by(1.0, 1.0, 0.0));
    [-0.004, f64::NAN, f64::INFINITY]
        .into_iter()
        .for_each(|seconds| manager.advance(seconds));
    assert_eq!(manager.pose(target).x, 0.0);
}

#[test]
fn a_spring_is_the_same_at_every_frame_rate() {
    let spring = curve("spring(stiffness=100, damping=10)");
    for rate in [30.0, 60.0, 144.0] {
        let (mut manager, target) =
            running(Action::move_to(spring.natural_seconds().unwrap(), 1.0, 0.0).eased(&spring));
        play(&mut manager, 0.5, rate);
        assert_near(manager.pose(target).x, 1.074591, 1e-6, rate);
    }
}

#[test]
fn two_moves_on_one_target_add_up() {
    let (mut manager, target) = running(Action::move_by(1.0, 10.0, 0.0));
    manager.run(
        target,
        Action::move_by(2.0, 8.0, 4.0).eased(&curve("quad-in")),
    );
    manager.advance(1.0);
    assert_eq!(manager.pose(target), Pose::at(12.0, 1.0));
    manager.advance(1.0);
    assert_eq!(manager.pose(target), Pose::at(18.0, 4.0));
}

#[test]
fn an_action_begun_during_an_offset_ends_at_its_target() {
    let all = |x, scale, degrees, opacity| {
        Action::parallel([
            Action::move_to(0.5, x, 0.0),
            Action::scale_to(0.5, scale),
            Action::rotate_by(0.5, degrees),
            Action::fade_to(0.5, opacity),
        ])
    };
    for (offset, wait) in [("shake", 0.03), ("arc", 0.25), ("punch", 0.0)] {
        let (mut manager, target) = running(all(40.0, 3.0, 20.0, 0.5).eased(&curve(offset)));
        manager.advance(wait);
        let before = manager.pose(target);
        manager.run(target, all(100.0, 2.0, 90.0, 0.25));
        manager.advance(0.0);
        assert_eq!(manager.pose(target), before, "{offset}");
        manager.advance(0.5);
        let pose = manager.pose(target);
        let ends = [pose.x, pose.scale, pose.rotation, pose.opacity];
        assert_eq!(ends, [100.0, 2.0, 90.0, 0.25], "{offset}");
    }
}

#[test]
fn opacity_stays_within_0_and_1() {
    for curve in defaults() {
        let fades = [0.0, 1.0, -3.0, 7.0].map(|opacity| Action::fade_to(0.5, opacity));
        let (mut manager, target) = running(Action::sequence(fades).eased(&curve));
        while manager.is_busy() {
            manager.advance(0.02);
            let opacity = manager.pose(target).opacity;
            assert!((0.0..=1.0).contains(&opacity), "{curve}: {opacity}");
        }
    }
}

#[test]
fn a_fade_starts_from_what_is_seen_after_a_stopped_overshoot() {
    let (mut manager, target) = running(Action::delay(0.0));
    let out = manager.run(target, Action::fade_to(1.0, 0.0).eased(&curve("back-out")));
    manager.advance(0.58);
    manager.stop(out);
    manager.run(target, Action::fade_to(1.0, 1.0));
    manager.advance(0.25);
    assert_eq!(manager.pose(target).opacity, 0.25);
}

#[test]
fn every_curve_lands_exactly_and_on_time() {
    for curve in defaults() {
        let all = [
            Action::move_to(1.0, 0.3, -0.7),
            Action::scale_to(1.0, 0.1),
            Action::rotate_by(1.0, 33.3),
            Action::fade_to(1.0, 0.2),
        ];
        let start = Action::move_to(0.0, 0.1, 1e6);
        let (mut manager, target) = running(Action::sequence([
            start,
            Action::parallel(all).eased(&curve),
        ]));
        play(&mut manager, 1.0, 60.0);
        let pose = manager.pose(target);
        assert_eq!(
            [pose.x, pose.y, pose.scale, pose.rotation, pose.opacity],
            if curve.is_offset() {
                [0.1, 1e6, 1.0, 0.0, 1.0]
            } else {
                [0.3, -0.7, 0.1, 33.3, 0.2]
            },
            "{curve}"
        );
        assert!(!manager.is_busy());
    }
}

#[test]
fn pause_holds_and_stop_leaves_the_target_where_it_is() {
    let (mut manager, target) = running(Action::rotate_by(1.0, 90.0).forever());
    let walk = manager.run(target, Action::move_by(4.0, 4.0, 0.0));
    for (paused, x) in [(false, 1.0), (true, 1.0), (false, 2.0)] {
        manager.set_paused(walk, paused);
        manager.advance(1.0);
        assert_eq!(manager.pose(target).x, x);
    }
    manager.stop(walk);
    manager.advance(0.5);
    manager.stop_all(target);
    manager.advance(9.0);
    assert_eq!(
        (manager.pose(target).x, manager.pose(target).rotation),
        (2.0, 315.0)
    );
}

fn random_action(random: &mut fastrand::Rng, depth: u32) -> Action {
    let (seconds, amount) = (random.f64() * 0.7, random.f64() * 10.0);
    let ease = curve(["back-out", "sine-in", "bounce-out"][random.usize(..3)]);
    match random.u32(..if depth == 0 { 3 } else { 6 }) {
        0 => Action::move_to(seconds, amount, 1.0).eased(&ease),
        1 => Action::move_by(seconds, amount, -1.0).eased(&ease),
        2 => Action::scale_to(seconds, amount),
        3 => Action::sequence([0; 3].map(|_| random_action(random, depth - 1))),
        4 => Action::parallel([0; 2].map(|_| random_action(random, depth - 1))),
        _ => random_action(random, depth - 1).repeat(random.u32(..4)),
    }
}

#[test]
fn any_action_gives_the_same_pose_at_any_frame_rate() {
    let mut random = fastrand::Rng::with_seed(3);
    for round in 0..200 {
        let (mut start, target) = running(random_action(&mut random, 3));
        start.run(target, random_action(&mut random, 3));
        let poses = [1.0, 30.0, 144.0].map(|rate| {
            let mut manager = start.clone();
            play(&mut manager, 1.0, rate);
            manager.pose(target)
        });
        for pose in poses {
            assert_near(pose.x, poses[0].x, 1e-7, round);
            assert_near(pose.scale, poses[0].scale, 1e-7, round);
        }
    }
}

#[test]
fn callbacks_on_different_targets_keep_their_order() {
    for rate in [1.0, 10.0, 60.0] {
        let (mut manager, log) = (Manager::default(), Arc::new(Mutex::new(String::new())));
        // The second time of `a` is a rounding error after that of `c`, and counts as the same.
        for (letter, delays) in [('a', [0.1, 0.2]), ('b', [0.05, 0.2]), ('c', [0.3, 0.4])] {
            let log = log.clone();
            let say = Action::callback(move || log.lock().unwrap().push(letter));
            let beats = delays.map(|delay| Action::sequence([Action::delay(delay), say.clone()]));
            let target = manager.add(Pose::default());
            manager.run(target, Action::sequence(beats));
        }
        play(&mut manager, 1.0, rate);
        assert_eq!(*log.lock().unwrap(), "babacc", "at {rate} Hz");
    }
}

#[test]
fn a_removed_target_is_never_taken_for_a_later_one() {
    let (mut manager, gone) = running(Action::move_by(1.0, 8.0, 0.0));
    let late = Action::callback(|| panic!("its target was removed"));
    let handle = manager.run(gone, Action::sequence([Action::delay(0.75), late]));
    manager.advance(0.5);
    assert_eq!(manager.remove(gone), Some(Pose::at(4.0, 0.0)));
    assert!(!manager.is_busy());

    let next = manager.add(Pose::at(1.0, 1.0));
    manager.run(next, Action::move_by(1.0, 1.0, 0.0));
    manager.run(gone, Action::move_by(1.0, 50.0, 0.0));
    manager.set_paused(handle, true);
    manager.stop(handle);
    manager.stop_all(gone);
    assert_eq!(manager.remove(gone), None);
    manager.advance(1.0);
    assert!(manager.contains(next) && !manager.contains(gone));
    assert_eq!(manager.pose(next), Pose::at(2.0, 1.0));
    assert_eq!(manager.pose(gone), Pose::default());
}

#[test]
fn a_short_repeat_keeps_its_pace_after_a_long_wait() {
    for wait in [1e9, 1e15, 1e300] {
        let count = Action::callback(|| {});
        let step = Action::move_by(1e-8, 1.0, 0.0);
        for round in [step.clone(), Action::sequence([step, count])] {
            let (mut manager, target) =
                running(Action::sequence([Action::delay(wait), round.forever()]));
            manager.advance(wait);
            assert_eq!(manager.pose(target).x, 0.0, "after {wait} s");
            manager.advance(1e-6);
            assert_near(manager.pose(target).x, 100.0, 1e-6, wait);
        }
    }
}

#[test]
fn any_number_of_rounds_without_callbacks_is_crossed_at_once() {
    let step = |seconds| Action::move_by(seconds, 1.0, 0.0);
    for (action, seconds, x) in [
        (step(1e-8).forever(), 1e9, 1e17),
        (step(1e-8).repeat(5000).repeat(5000).forever(), 1e3, 1e11),
        (step(1.0).forever(), 1e300, 1e300),
        (step(0.0).repeat(u32::MAX), 0.0, u32::MAX.into()),
        (Action::delay(1e-8).forever(), f64::MAX, 0.0),
    ] {
        let (mut manager, target) = running(action);
        manager.advance(seconds);
        assert_near(manager.pose(target).x, x, x * 1e-12, seconds);
    }
}

#[test]
fn crossing_many_rounds_gives_the_pose_of_playing_them() {
    let mut random = fastrand::Rng::with_seed(4);
    for case in 0..12 {
        let round = Action::sequence([0; 3].map(|_| random_action(&mut random, 0)));
        let seconds = round.seconds() * (10_001.0 + 9.0 * random.f64());
        let poses = [1, 2].map(|frames| {
            let (mut manager, target) = running(round.clone().forever());
            (0..frames).for_each(|_| manager.advance(seconds / f64::from(frames)));
            manager.pose(target)
        });
        assert_near(poses[0].x, poses[1].x, 1e-5, case);
        assert_near(poses[0].scale, poses[1].scale, 1e-5, case);
    }
}

#[test]
fn a_wide_parallel_adds_up() {
    let moves = vec![Action::move_to(1.0, 2.0, 0.0); 10_000];
    let (mut manager, target) = running(Action::parallel(moves));
    manager.advance(0.5);
    assert_eq!(manager.pose(target).x, 10_000.0);
    manager.advance(0.5);
    assert_eq!(manager.pose(target).x, 20_000.0);
}
