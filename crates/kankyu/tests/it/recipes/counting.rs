//! Count up.

use fastrand::Rng;

use super::started;

#[test]
fn it_steps_only_towards_its_target_in_whole_numbers_and_lands_on_it() {
    let mut random = Rng::with_seed(1);
    for curve in ["quad-out", "sine-in-out", "back-out", "back-in"] {
        for size in [3, 400, 1_000_000_000] {
            let mut player = started(&format!("count-up(tally={curve})"), "place", &[7.0]);
            let (mut shown, mut target) = (7.0, 7.0);
            for frame in 0..900 {
                if frame < 700 && random.u8(..12) == 0 {
                    target = random.i32(-size..=size).into();
                    player.command("count_to", &[target]).unwrap();
                    assert_eq!(player.value("number"), Some(shown), "{player:?}");
                }
                player.update(random.f64() * 0.04);
                let next = player.value("number").unwrap();
                let is_on_the_way = (shown.min(target)..=shown.max(target)).contains(&next);
                assert!(
                    is_on_the_way && next.fract() == 0.0,
                    "{shown}, then {player:?}"
                );
                shown = next;
            }
            assert!(shown == target && player.is_resting(), "{player:?}");
        }
    }
}

#[test]
fn what_is_added_in_every_frame_is_counted_on_the_way_and_none_is_lost() {
    let mut player = started("count-up", "place", &[0.0]);
    for _ in 0..240 {
        player.command("add", &[1.0]).unwrap();
        player.update(1.0 / 240.0);
    }
    assert!(player.value("number") > Some(60.0), "{player:?}");
    player.update(1.0);
    assert_eq!(player.value("number"), Some(240.0));
}
