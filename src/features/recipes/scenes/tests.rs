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
    assert_eq!(Recipe::all().len(), Scene::ALL.len());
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
