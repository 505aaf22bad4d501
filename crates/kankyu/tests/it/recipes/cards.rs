//! Card flip, and Deal cards.

use kankyu::timeline;

use super::{assert_value, recipe, reports, started};

#[test]
fn a_flip_that_is_taken_back_swaps_only_if_it_had_swapped() {
    // It is edge on at 0.21 s.
    for (seconds, was_face_up, swaps) in [(0.15, 0.0, &[][..]), (0.3, 1.0, &[5]), (9.0, 1.0, &[11])]
    {
        let mut card = started("card-flip", "show_face", &[]);
        card.update(seconds);
        card.command("flip", &[]).unwrap();
        assert_value(&card, "is_face_up", was_face_up);
        assert_eq!(reports(&mut card, "swapped", 0.02, 30), swaps);
        for (name, value) in [("is_face_up", 0.0), ("scale_x", 1.0), ("lift", 0.0)] {
            assert_value(&card, name, value);
        }
        assert!(card.is_resting());
    }
}

#[test]
fn a_finished_flip_is_on_its_side_at_once_and_reports_nothing() {
    let mut card = started("card-flip", "show_face", &[]);
    card.update(0.3);
    for (command, is_face_up) in [("show_back", 0.0), ("flip", 1.0)] {
        card.command(command, &[]).unwrap();
        card.command("finish", &[]).unwrap();
        assert_value(&card, "is_face_up", is_face_up);
        assert!(card.is_resting() && reports(&mut card, "swapped", 0.1, 9).is_empty());
    }
}

#[test]
fn a_flips_timeline_goes_both_ways_and_marks_where_its_curve_has_the_card_edge_on() {
    let text = "card-flip(duration=1, turn=quad-in)";
    let timeline = recipe(text).timeline().unwrap();
    let (mut card, mut clips) = (
        started(text, "show_back", &[]),
        timeline::Player::new(&timeline),
    );
    for command in ["show_face", "show_back"] {
        card.command(command, &[]).unwrap();
        clips.play(command).unwrap();
        for frame in 1..=120 {
            card.update(0.01);
            clips.update(0.01);
            let width = clips.value("card.scale-x").unwrap();
            assert_value(&card, "scale_x", width.abs());
            assert_value(&card, "is_face_up", (width > 0.0).into());
            // The square root of a half is 0.707.
            assert_eq!(
                [card.just("swapped"), clips.passed("swapped")],
                [frame == 71; 2]
            );
        }
    }
}

#[test]
fn each_card_lands_once_in_its_own_frame() {
    let cases = [
        ("deal-cards(count=3)", 0.04, [12, 14, 17]),
        ("deal-cards(count=3)", 0.6, [1, 1, 2]),
        ("deal-cards(count=3, gap=0)", 0.04, [12; 3]),
    ];
    for (text, dt, expected) in cases {
        let mut hand = started(text, "collect", &[]);
        // The second is a new hand.
        for _ in 0..2 {
            hand.command("deal", &[]).unwrap();
            let mut landings = Vec::new();
            for frame in 1..40 {
                hand.update(dt);
                assert_eq!(hand.just("landed"), expected.contains(&frame));
                landings.extend(
                    (0..5)
                        .filter(|it| hand.just_at("landed", *it))
                        .map(|it| (it, frame)),
                );
            }
            assert_eq!(landings, Vec::from_iter(expected.into_iter().enumerate()));
        }
    }
}

#[test]
fn a_deal_turns_round_where_it_is_and_collecting_lands_nothing() {
    let mut hand = started("deal-cards", "deal", &[]);
    hand.update(0.625);
    hand.command("collect", &[]).unwrap();
    assert!(reports(&mut hand, "landed", 0.05, 4).is_empty());
    hand.command("deal", &[]).unwrap();
    assert_value(&hand, "progress", 0.875);
}

#[test]
fn a_deals_timeline_has_a_place_and_a_marker_for_each_card() {
    let timeline = recipe("deal-cards(count=3, gap=0.25, flight-time=0.5)")
        .timeline()
        .unwrap();
    let markers = timeline
        .markers()
        .iter()
        .map(|it| (&it.name[..], it.seconds));
    assert!(markers.eq([0.5, 0.75, 1.0].map(|it| ("landed", it))));
    let track = timeline.track("card.x").unwrap();
    let places = [0, 1, 2].map(|card| timeline.value(0, track, card, 1.0).number());
    assert_eq!(places, [-110.0, -44.0, 22.0]);
}
