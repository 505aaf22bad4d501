use kankyu_ease::{Degrees, Lerp, Radians, Srgba, Zoom};

#[test]
fn integers_round_and_stop_at_their_limits() {
    assert_eq!(
        [0.04, 0.06, 0.96].map(|share| Lerp::lerp(10, 0, share)),
        [10, 9, 0]
    );
    assert_eq!(
        [-0.5, 1.5].map(|share| Lerp::lerp(5_u8, 250, share)),
        [0, 255]
    );
    assert_eq!(Lerp::lerp(u64::MAX - 4, u64::MAX, 0.25), u64::MAX - 3);
    assert_eq!(Lerp::lerp(i64::MIN, i64::MAX, 0.5), 0);
    assert_eq!(Lerp::lerp(1, i64::MAX, f32::INFINITY), i64::MAX);
}

#[test]
fn a_tuple_moves_each_part_in_its_own_way() {
    let (from, to) = (
        (0, Degrees(359.0), Zoom(1.0)),
        (3, Degrees(3.0), Zoom(4096.0)),
    );
    assert_eq!(Lerp::lerp(from, to, 0.25), (1, Degrees(360.0), Zoom(8.0)));
    assert_eq!(Lerp::distance(from, to), 13.0);
}

#[test]
fn angles_turn_the_short_way() {
    assert_eq!(
        Lerp::lerp(Degrees(10.0), Degrees(1070.0), 0.75),
        Degrees(-5.0)
    );
    assert_eq!(Lerp::distance(Degrees(-90.0), Degrees(270.0)), 0.0);
    let half_way = Lerp::lerp(Radians(3.0), Radians(-3.0), 0.5);
    assert!((half_way.0 - std::f32::consts::PI).abs() < 1e-6);
}

#[test]
fn a_zoom_overshoots_in_ratio_and_can_start_from_nothing() {
    assert_eq!(Lerp::lerp(Zoom(4.0), Zoom(1.0), 1.5), Zoom(0.5));
    assert_eq!(Lerp::lerp(Zoom(0.0), Zoom(2.0), 0.25), Zoom(0.5));
}

#[test]
fn colours_blend_in_oklab_and_take_no_tint_from_transparency() {
    let mix = |from, to, share| {
        Lerp::lerp(Srgba::from_bytes(from), Srgba::from_bytes(to), share).to_bytes()
    };
    let (black, white) = ([0, 0, 0, 255], [255; 4]);
    // A lightness of 0.5 is an eighth of white's light.
    assert_eq!(mix(black, white, 0.5), [99, 99, 99, 255]);
    assert_eq!(
        [-0.2, 1.2].map(|share| mix(black, white, share)),
        [black, white]
    );
    assert_eq!(mix([255, 128, 0, 255], [0; 4], 0.75), [255, 128, 0, 64]);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let [from, to] = [(); 2].map(|()| random.u32(..).to_le_bytes());
        assert_eq!([0.0, 1.0].map(|share| mix(from, to, share)), [from, to]);
    }
}

#[cfg(feature = "glam")]
#[test]
fn rotations_are_as_far_apart_as_their_angle() {
    let turn = glam::Quat::from_rotation_z;
    assert_eq!(Lerp::distance(turn(0.7), -turn(0.7)), 0.0);
    assert!((Lerp::distance(turn(0.5), turn(2.5)) - 2.0).abs() < 1e-6);
}
