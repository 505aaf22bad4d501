//! Hit reaction.

use super::{assert_value, held, recipe, started};

#[test]
fn it_holds_its_flash_and_its_place_while_the_game_stands_still() {
    let mut player = started("hit-reaction", "hit", &[1.0, 0.0]);
    player.update(0.079);
    for (name, value) in [("time_scale", 0.0), ("flash", 1.0), ("x", 0.0)] {
        assert_value(&player, name, value);
    }
    player.update(0.002);
    assert_value(&player, "time_scale", 1.0);
}

#[test]
fn hits_in_every_frame_leave_the_game_most_of_its_time_and_stay_in_reach() {
    for text in ["hit-reaction", "hit-reaction(stop-time=0.3)"] {
        for rate in [30, 60, 240] {
            let hit = ("hit", &[1.0, 0.0][..]);
            let scales = held(text, hit, "time_scale", rate, 9);
            let share = scales.iter().sum::<f64>() / scales.len() as f64;
            assert!((0.66..0.8).contains(&share), "{text} at {rate}: {share}");
            assert!(held(text, hit, "x", rate, 9).iter().all(|x| *x <= 36.0));
        }
    }
}

#[test]
fn what_is_not_recovered_adds_up() {
    let mut player = started("hit-reaction(recovery=0.25)", "hit", &[0.0, -5.0]);
    for direction in [[0.0, -0.1], [0.0, 0.0]] {
        player.update(0.1);
        player.command("hit", &direction).unwrap();
    }
    player.update(9.0);
    assert_value(&player, "y", -54.0);
}

#[test]
fn its_timeline_flashes_from_red_to_white() {
    let timeline = recipe("hit-reaction").timeline().unwrap();
    let track = timeline.track("hero.colour").unwrap();
    let colours = [0.05, 0.28].map(|it| timeline.value(0, track, 0, it).colour().to_string());
    assert_eq!(colours, ["#ff3b30", "#ffffff"]);
}
