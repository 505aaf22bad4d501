//! Drag and throw.

use kankyu::recipes::Player;

use super::{assert_value, reports, started};

/// It is held 9 pixels off its middle, and dragged at 400 by 100 pixels a second for 0.3 s. The
/// pointer reports in one of `every` frames.
fn dragged(text: &str, rate: u32, every: u32) -> Player {
    let mut player = started(text, "grab", &[9.0, 9.0]);
    for frame in 1..=rate * 3 / 10 {
        let seconds = f64::from(frame) / f64::from(rate);
        if frame % every == 0 {
            let pointer = [400.0, 100.0].map(|speed| 9.0 + speed * seconds);
            player.command("drag", &pointer).unwrap();
        }
        player.update(1.0 / f64::from(rate));
    }
    player
}

#[test]
fn a_throw_keeps_its_speed_and_lands_where_it_said_at_any_frame_rate() {
    for (rate, every) in [(10, 1), (30, 1), (60, 1), (240, 1), (240, 4), (2000, 1)] {
        let mut player = dragged("drag-and-throw", rate, every);
        // From 120, 30 it would glide to 192, 48.
        for (name, value) in [("x", 120.0), ("y", 30.0), ("column", 3.0), ("row", 1.0)] {
            assert_value(&player, name, value);
        }
        // 14 tanh 0.8 is 9.297.
        assert!(
            (9.0..9.3).contains(&player.value("roll").unwrap()),
            "{player:?}"
        );
        player.command("release", &[]).unwrap();
        player.update(1e-6);
        let speed = (player.value("x").unwrap() - 120.0) / 1e-6;
        assert!((speed - 400.0).abs() < 0.1, "{speed} at {rate}");
        assert_value(&player, "landing_x", 168.0);
        let landings = reports(&mut player, "landed", 1.0 / f64::from(rate), rate);
        assert!(landings.len() == 1 && player.is_resting(), "{player:?}");
        let pose = ["x", "y", "roll"].map(|name| player.value(name).unwrap());
        assert_eq!(pose, [168.0, 56.0, 0.0]);
    }
}

#[test]
fn a_pointer_that_has_stopped_throws_nothing() {
    for rate in [10, 60, 240] {
        let mut player = dragged("drag-and-throw(spacing-x=60)", rate, 1);
        for _ in 0..rate / 10 {
            player.command("drag", &[129.0, 39.0]).unwrap();
            player.update(1.0 / f64::from(rate));
        }
        player.command("release", &[]).unwrap();
        player.update(0.05);
        assert_value(&player, "x", 120.0);
    }
}

#[test]
fn edges_give_less_and_less_and_hold_any_throw() {
    // As far past an edge as its give, it has yielded half of that.
    for (text, pointer, x) in [
        ("drag-and-throw", -24.0, -12.0),
        ("drag-and-throw", 224.0 + 72.0, 224.0 + 18.0),
        // It yields no more past four times its give.
        ("drag-and-throw", -600.0, -19.2),
        ("drag-and-throw(give=0)", 900.0, 224.0),
    ] {
        let mut player = started(text, "grab", &[0.0, 0.0]);
        player.command("drag", &[pointer, 0.0]).unwrap();
        player.update(0.01);
        assert_value(&player, "x", x);
        player.command("release", &[]).unwrap();
        for _ in 0..100 {
            player.update(0.02);
            assert!((-24.0..248.0).contains(&player.value("x").unwrap()));
        }
        assert_value(&player, "x", pointer.clamp(0.0, 224.0));
    }
}

#[test]
fn it_is_caught_where_it_is_and_only_a_grab_lets_it_be_dragged() {
    let mut player = dragged("drag-and-throw", 60, 1);
    player.command("release", &[]).unwrap();
    player.update(0.1);
    let x = player.value("x").unwrap();
    for command in ["drag", "grab", "drag"] {
        player.command(command, &[500.0, 500.0]).unwrap();
    }
    assert!(reports(&mut player, "landed", 0.1, 20).is_empty());
    assert_value(&player, "x", x);
}

#[test]
fn its_grid_bounds_where_it_is_placed() {
    let mut player = started("drag-and-throw(spacing-y=80)", "set_grid", &[2.0, 4.0]);
    player.command("place", &[500.0, 170.0]).unwrap();
    assert_value(&player, "x", 56.0);
    assert_value(&player, "y", 160.0);
}
