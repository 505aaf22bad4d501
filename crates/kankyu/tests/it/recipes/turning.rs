//! Turn to face.

use fastrand::Rng;
use kankyu::recipes::Recipe;

use super::{assert_value, reports, started};

#[test]
fn every_follower_turns_the_shortest_way() {
    let mut random = Rng::with_seed(1);
    for follower in [
        "damp",
        "smooth-damp",
        "spring(damping=20)",
        "damp(wrap=360)",
    ] {
        let mut turns = vec![(359.0, 2.0, -1.0), (1.0, -2.0, 1.0)];
        turns.extend((0..20).map(|_| {
            let laps = random.i8(-3..=3).into();
            (
                random.f64() * 2000.0 - 1000.0,
                random.f64() * 358.0 - 179.0,
                laps,
            )
        }));
        for (from, turn, laps) in turns {
            let mut player = started(&format!("turn-to-face(turn={follower})"), "place", &[from]);
            for _ in 0..300 {
                player
                    .command("face", &[from + turn + 360.0 * laps])
                    .unwrap();
                player.update(1.0 / 60.0);
                let share = (player.value("heading").unwrap() - from) / turn;
                assert!((0.0..1.000_001).contains(&share), "{player:?}");
            }
            assert_value(&player, "heading", from + turn);
        }
    }
}

#[test]
fn a_wrap_that_would_stop_a_recipe_short_is_refused() {
    let read = |text: &str| text.parse::<Recipe>().map_err(|error| error.to_string());
    assert_eq!(
        read("turn-to-face(turn=damp(wrap=360))"),
        read("turn-to-face(turn=damp)")
    );
    for text in [
        "turn-to-face(turn=damp(wrap=6.28))",
        "drag-and-throw(settle=spring(wrap=50))",
        "camera-follow(chase=damp(wrap=360))",
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains("no parameter “wrap”"), "{text}: {error}");
    }
}

#[test]
fn it_faces_along_a_direction_and_snaps_to_its_directions() {
    for (text, direction, heading) in [
        ("turn-to-face", [0.0, 3.0], 90.0),
        // Half a turn goes upwards, as with Unity's `DeltaAngle`.
        ("turn-to-face", [-1.0, 0.0], 180.0),
        ("turn-to-face", [-2.0, -2.0], -135.0),
        ("turn-to-face", [4.0, 3.0], 36.869_898),
        ("turn-to-face(directions=8)", [4.0, 3.0], 45.0),
        ("turn-to-face(directions=4)", [4.0, 3.0], 0.0),
        ("turn-to-face(slack=40)", [4.0, 3.0], 0.0),
        ("turn-to-face(slack=40)", [3.0, 4.0], 53.130_102),
    ] {
        let mut player = started(text, "face_towards", &direction);
        // No direction at all changes nothing.
        player.command("face_towards", &[0.0, 0.0]).unwrap();
        player.update(9.0);
        assert_value(&player, "heading", heading);
    }
}

#[test]
fn a_turn_within_the_tolerance_is_reported_once() {
    let mut player = started("turn-to-face", "place", &[359.0]);
    player.command("face", &[1.0]).unwrap();
    assert_eq!(reports(&mut player, "faced", 0.02, 30), [1]);
    // A target that is tracked in every frame is faced once too.
    let tracked = (0..30).filter(|frame| {
        player.command("face", &[f64::from(*frame) * 0.1]).unwrap();
        player.update(0.02);
        player.just("faced")
    });
    assert_eq!(tracked.count(), 1);
}
