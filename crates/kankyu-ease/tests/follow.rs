//! Followers on the values that games have. The `kankyu` crate tests their motion in depth.

use kankyu_ease::follow::{Damp, SmoothDamp, Spring};
use kankyu_ease::{Degrees, Radians};

#[test]
fn each_component_of_a_spring_has_the_known_value() {
    const SPRING: Spring = Spring::new(100.0, 10.0, 1.0);
    for fps in [2, 30, 60, 144] {
        let (mut position, mut velocity) = (([0.0_f32; 2], 0.0_f64), ([0.0; 2], 0.0));
        for _ in 0..fps / 2 {
            SPRING.step(
                &mut position,
                &mut velocity,
                ([1.0, -2.0], 4.0),
                1.0 / fps as f32,
            );
        }
        let ([x, y], z) = position;
        for share in [x, y / -2.0, z as f32 / 4.0] {
            assert!((share - 1.074591).abs() < 2e-6, "{share} at {fps} fps");
        }
    }
}

#[test]
fn a_lerp_and_a_speed_convert() {
    assert!((Damp::from_lerp(0.1, 60.0).half_life() - 0.109647).abs() < 1e-6);
    let mut position = 0.0_f32;
    Damp::from_speed(5.0).step(&mut position, 1.0, 0.5);
    assert!((position - 0.91792).abs() < 1e-5, "{position}");
}

#[test]
fn smooth_damp_stops_a_vector_only_when_all_of_it_passes_the_target() {
    let smooth = SmoothDamp::new(0.3);
    let (mut position, mut velocity) = ([0.0_f32; 2], [100.0, 0.0]);
    smooth.step(&mut position, &mut velocity, [1.0, 50.0], 0.1);
    assert!(position[0] > 1.0 && position[1] < 50.0, "{position:?}");
    velocity = [0.0, 5000.0];
    smooth.step(&mut position, &mut velocity, [1.0, 50.0], 0.1);
    assert_eq!((position, velocity), ([1.0, 50.0], [0.0; 2]));
}

#[test]
fn angles_go_the_shortest_way_among_other_values() {
    let start = ([Degrees(359.0), Degrees(-719.0)], (Radians(0.1), 359.0_f32));
    let target = ([Degrees(1.0), Degrees(350.0)], (Radians(6.0), 1.0));
    let (mut ends, mut velocity) = ([start; 3], Default::default());
    Damp::new(0.1).step(&mut ends[0], target, 100.0);
    SmoothDamp::new(0.1).step(&mut ends[1], &mut velocity, target, 100.0);
    Spring::timed(0.5, 0.3).step(&mut ends[2], &mut velocity, target, 100.0);
    for ([a, b], (c, d)) in ends {
        for (actual, expected) in [(a.0, 361.0), (b.0, -730.0), (c.0, -0.283185), (d, 1.0)] {
            assert!((actual - expected).abs() < 1e-3, "{actual} for {expected}");
        }
    }
}

#[test]
fn a_top_speed_limits_the_length_of_a_vector_and_not_each_axis() {
    let (mut ends, mut velocities) = ([[0.0_f32; 2]; 3], [[3.0, 4.0]; 2]);
    let (target, dt) = ([300.0, 400.0], 0.001);
    let smooth = SmoothDamp::new(0.3).with_max_speed(5.0);
    let spring = Spring::timed(0.5, 0.3).with_max_speed(5.0);
    for _ in 0..1000 {
        Damp::new(0.1)
            .with_max_speed(5.0)
            .step(&mut ends[0], target, dt);
        smooth.step(&mut ends[1], &mut velocities[0], target, dt);
        spring.step(&mut ends[2], &mut velocities[1], target, dt);
    }
    for [x, y] in ends {
        assert!((x - 3.0).hypot(y - 4.0) < 0.02, "{x}, {y}");
    }
}

#[test]
fn no_parameter_or_dt_makes_the_state_infinite() {
    let awkward = [0.0, -1.0, 1.0, 10.0, f32::MAX, f32::INFINITY, f32::NAN];
    for index in 0..awkward.len().pow(4) {
        let [a, b, c, dt] = [1, 7, 49, 343].map(|place| awkward[index / place % 7]);
        let (mut position, mut velocity) = (0.0_f32, 1.0);
        Spring::new(a, b, c).step(&mut position, &mut velocity, 1.0, dt);
        Spring::timed(a, b).step(&mut position, &mut velocity, 2.0, dt);
        SmoothDamp::new(a).step(&mut position, &mut velocity, 3.0, dt);
        Spring::timed(a, b)
            .with_max_speed(c)
            .step(&mut position, &mut velocity, 2.0, dt);
        SmoothDamp::new(a)
            .with_max_speed(b)
            .step(&mut position, &mut velocity, 3.0, dt);
        for damp in [
            Damp::new(a),
            Damp::new(a).with_max_speed(b),
            Damp::from_lerp(a, b),
            Damp::from_speed(a),
        ] {
            damp.step(&mut position, 4.0, dt);
        }
        assert!(
            position.is_finite() && velocity.is_finite(),
            "{a}, {b}, {c} at {dt}"
        );
    }
}

#[cfg(feature = "glam")]
#[test]
fn glams_vectors_and_rotations_follow() {
    use glam::{Quat, Vec3};
    let mut rotation = Quat::IDENTITY;
    Damp::new(0.25).step(&mut rotation, Quat::from_rotation_z(2.0), 0.25);
    assert!(rotation.abs_diff_eq(Quat::from_rotation_z(1.0), 1e-5));
    let (mut position, mut velocity) = (Vec3::ZERO, Vec3::ZERO);
    Spring::new(100.0, 10.0, 1.0).step(&mut position, &mut velocity, Vec3::Y, 0.5);
    assert!(position.abs_diff_eq(1.074591 * Vec3::Y, 1e-5));
}
