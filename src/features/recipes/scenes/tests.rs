use kankyu::recipes::Recipe;

use super::*;

fn figures(player: &ScenePlayer) -> Vec<[f64; 5]> {
    let of = |part: Part| {
        [
            part.place.0,
            part.place.1,
            part.scale.0 * 20.0,
            part.scale.1 * 20.0,
            part.opacity * 20.0,
        ]
    };
    player.parts().into_iter().map(of).collect()
}

fn gap(a: &[[f64; 5]], b: &[[f64; 5]]) -> f64 {
    assert_eq!(a.len(), b.len());
    let pairs = a.as_flattened().iter().zip(b.as_flattened());
    pairs.map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
}

#[test]
fn every_recipe_has_a_scene_that_moves_and_comes_round_again() {
    assert_eq!(Recipe::all().len(), Scene::all().count());
    for stock in Recipe::all() {
        for recipe in [stock.linear(), stock] {
            let mut player = ScenePlayer::new(&recipe);
            let (first, frame, mut farthest) =
                (figures(&player), player.loop_seconds() / 240.0, 0.0_f64);
            for _ in 0..240 {
                player.advance(frame);
                assert!(
                    figures(&player)
                        .as_flattened()
                        .iter()
                        .all(|figure| figure.is_finite()),
                    "{recipe}"
                );
                farthest = farthest.max(gap(&first, &figures(&player)));
            }
            let miss = gap(&first, &figures(&player));
            assert!(farthest > 2.0 && miss < 1.0, "{recipe}: {farthest}, {miss}");
        }
    }
}

#[test]
fn a_click_lands_where_the_scene_is_drawn_in_a_box_of_any_shape() {
    assert_eq!(spot_in((640.0, 360.0), (0.25, 0.5)), (80.0, 90.0));
    assert_eq!(spot_in((640.0, 180.0), (0.25, 1.0)), (0.0, 180.0));
}

#[test]
fn a_scene_that_hides_its_subject_shows_it_most_of_the_time() {
    for key in ["dialog-pop", "toast", "staggered-list"] {
        let mut player = ScenePlayer::new(&Recipe::named(key).unwrap());
        let frame = player.loop_seconds() / 100.0;
        let is_shown = |_: &u32| {
            player.advance(frame);
            player.value("opacity") > 0.5
        };
        let share = (0..100).filter(is_shown).count();
        assert!((70..95).contains(&share), "{key}: {share} %");
    }
}

#[test]
fn a_card_stays_in_the_hand_for_as_long_as_it_is_held_and_then_lands_in_a_slot() {
    let mut player = ScenePlayer::new(&Recipe::named("drag-and-throw").unwrap());
    let play = |player: &mut ScenePlayer, frames| (0..frames).for_each(|_| player.advance(0.02));
    player.grab((40.0, 60.0));
    player.drag((150.0, 60.0));
    play(&mut player, 1000);
    let (held, spacing) = (player.value("x"), player.setting("spacing-x"));
    assert!(player.is_acting() && held > 2.0 * spacing + 1.0, "{held}");
    player.let_go();
    play(&mut player, 100);
    assert!((player.value("x") - 2.0 * spacing).abs() < 0.1);
}

#[test]
fn the_camera_keeps_the_bird_in_view_and_ignores_a_step_within_its_dead_zone() {
    let mut player = ScenePlayer::new(&Recipe::named("camera-follow").unwrap());
    let is_bird = |part: &Part| matches!(part.figure, part::Figure::Bird(_));
    let mut during_the_step = Vec::new();
    for _ in 0..(player.loop_seconds() * 50.0) as u32 {
        player.advance(0.02);
        let (x, _) = player.parts().into_iter().find(is_bird).unwrap().place;
        assert!((x - MIDDLE.0).abs() < 50.0, "{x}");
        if player.acts % 3 == 2 {
            during_the_step.push(player.value("x"));
        }
    }
    let (first, last) = (during_the_step[0], during_the_step.last().unwrap());
    assert!(
        first > 140.0 && (last - first).abs() < 0.5,
        "{first}, {last}"
    );
}
