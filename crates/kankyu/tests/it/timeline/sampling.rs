use kankyu::Motion;
use kankyu::timeline::{Colour, Player, Timeline, examples};

use super::{copies, timeline};
use crate::support::{assert_near, defaults, motion};

/// The first track of a sequence has these values at these times.
#[track_caller]
fn assert_track(timeline: &Timeline, sequence: usize, copy: u32, expected: &[(f64, f64)]) {
    for &(seconds, value) in expected {
        let actual = timeline.value(sequence, 0, copy, seconds).number();
        assert_near(actual, value, 1e-9, format!("{timeline} at {seconds}"));
    }
}

#[track_caller]
fn assert_plays(parts: &str, expected: &[(f64, f64)]) {
    assert_track(&timeline(parts), 0, 0, expected);
}

#[test]
fn a_track_waits_at_its_first_from_and_holds_its_last_to() {
    let expected = [
        (0.0, 40.0),
        (1.0, 40.0),
        (2.0, 85.0),
        (3.0, 100.0),
        (9.0, 100.0),
    ];
    assert_plays("a.x~quad-out~2~once~1~from=40~to=100", &expected);
}

#[test]
fn what_is_not_stated_is_the_rest_of_the_property() {
    assert_plays("a.scale~linear~1~to=3", &[(0.0, 1.0), (0.5, 2.0)]);
    assert_plays("a.x~linear~1~from=-300", &[(0.5, -150.0), (1.0, 0.0)]);
    assert_plays("a.opacity~linear~1~from=0", &[(0.25, 0.25)]);
    assert_plays("a.glow~linear~1", &[(0.0, 0.0), (1.0, 1.0)]);
    assert_plays("a.rotation~arc~1", &[(0.5, 15.0)]);
}

#[test]
fn the_clip_that_started_last_rules() {
    let (long, short) = ("a.x~linear~4~from=0~to=100", "a.x~linear~1~once~1~to=0");
    let expected = [(1.0, 25.0), (1.5, 12.5), (2.0, 0.0), (3.0, 0.0), (4.0, 0.0)];
    assert_plays(&format!("{long}|{short}"), &expected);
    assert_plays(&format!("{short}|{long}"), &expected);
    assert_plays(
        &format!("{long}|{short}~from=60"),
        &[(0.999, 24.975), (1.0, 60.0)],
    );

    let tie = timeline(&format!("{long}|a.x~linear~1~from=8~to=6"));
    assert_track(&tie, 0, 0, &[(0.0, 8.0), (0.5, 7.0), (3.0, 6.0)]);
    assert_eq!(tie.range(0, 0), (8.0.into(), 8.0.into()));
}

#[test]
fn offsets_add_to_whatever_else_plays() {
    let parts = "a.y~linear~2~from=0~to=10|a.y~arc~2~strength=100|a.y~arc~1~once~0.5~strength=-7";
    assert_plays(parts, &[(0.5, 77.5), (1.0, 98.0), (2.0, 10.0)]);
    assert_plays(
        "a.y~arc~1~once~1~from=5~to=8",
        &[(0.0, 5.0), (1.5, 8.0), (2.0, 5.0)],
    );
    // A clip without `from` takes over the moves, and leaves the offset to play on.
    assert_plays(
        "a.y~arc~2~strength=8|a.y~linear~1~once~1~to=4",
        &[(1.0, 8.0), (1.5, 8.0)],
    );
}

#[test]
fn a_counted_loop_ends_where_its_last_round_does() {
    let next = "a.x~linear~1~once~3~by=1";
    let expected = [(1.25, 7.5), (2.5, 0.0), (4.0, 1.0)];
    assert_plays(
        &format!("a.x~linear~1~yoyo~times=2~to=10|{next}"),
        &expected,
    );
    let expected = [(1.5, 7.5), (3.0, 10.0), (4.0, 11.0)];
    assert_plays(
        &format!("a.x~quad-in~1~mirror~times=3~to=10|{next}"),
        &expected,
    );
}

#[test]
fn a_clip_lands_although_its_times_do_not_add_up_exactly() {
    // 0.1 + 0.2 is more than 0.3, and the last step comes only at the very end.
    let parts = "a.x~steps(2)~0.2~once~0.1~to=10|a.x~linear~1~once~0.3~to=20";
    assert_plays(parts, &[(0.3, 10.0), (0.8, 15.0)]);
    let staggered = timeline("object=a~count=8~stagger=0.1|a.x~steps(2)~0.1~to=10");
    assert_track(&staggered, 0, 7, &[(staggered.seconds(0), 10.0)]);
}

#[test]
fn copies_are_staggered_and_spread() {
    let clips = "a.x~linear~1~from=-10~to=10~spread=20|a.x~linear~1~once~1~by=5";
    let hand = timeline(&format!("object=a~count=3~stagger=0.25|{clips}"));
    assert_eq!(hand.seconds(0), 2.5);
    assert_track(&hand, 0, 0, &[(0.5, 0.0), (2.5, 15.0)]);
    assert_track(
        &hand,
        0,
        2,
        &[(0.5, -10.0), (1.0, 20.0), (1.5, 50.0), (2.5, 55.0)],
    );
    assert_eq!(hand.range(1, 2), (50.0.into(), 55.0.into()));
}

#[test]
fn a_later_sequence_starts_where_the_earlier_ones_end() {
    let door = timeline(
        "a.x~linear~1~from=2~to=10~sequence=open|marker=m~3~sequence=wait|a.x~linear~2~to=0~sequence=close",
    );
    assert_eq!(door.sequences(), ["open", "close", "wait"]);
    assert_eq!([0, 1, 2].map(|it| door.seconds(it)), [1.0, 2.0, 3.0]);
    assert_track(&door, 1, 0, &[(0.0, 10.0), (1.0, 5.0)]);
    assert_track(&door, 2, 0, &[(1.0, 0.0)]);
}

#[test]
fn opacity_stays_in_range() {
    assert_plays("a.opacity~back-out~1~from=0~to=1", &[(0.6, 1.0)]);
    assert_plays("a.opacity~back-in~1~from=0~to=1", &[(0.4, 0.0)]);
}

#[test]
fn linear_keeps_times_places_and_offsets() {
    let linear = timeline("a.x~back-out~2~to=10|a.x~arc~2~strength=4").linear();
    assert_track(&linear, 0, 0, &[(1.0, 9.0), (2.0, 10.0)]);
    let spring = timeline("a.x~spring~to=10");
    assert_eq!(spring.linear().seconds(0), spring.seconds(0));
}

/// The values of CSS Color 4 and of its tests.
#[test]
fn colours_have_their_published_places_in_oklab() {
    for (text, expected) in [
        ("#fff", [1.0, 0.0, 0.0]),
        ("#000", [0.0, 0.0, 0.0]),
        ("#f00", [0.62796, 0.22486, 0.12585]),
        ("#0f0", [0.86644, -0.23389, 0.17950]),
        ("#00f", [0.45201, -0.03246, -0.31153]),
        ("#008000", [0.51975, -0.14030, 0.10768]),
    ] {
        let actual = text.parse::<Colour>().unwrap().oklab();
        (0..3).for_each(|axis| assert_near(actual[axis], expected[axis], 1e-5, text));
    }
}

fn colour_at(parts: &str, seconds: f64) -> String {
    timeline(parts).value(0, 0, 0, seconds).colour().to_string()
}

#[test]
fn colours_blend_as_color_mix_in_oklab_does() {
    assert_eq!(
        colour_at("a.colour~linear~1~from=#000~to=#fff", 0.5),
        "#636363"
    );
    assert_eq!(
        colour_at("a.colour~linear~1~from=#f00~to=#00f", 0.5),
        "#8c53a2"
    );
}

#[test]
fn an_offset_of_a_colour_is_a_flash() {
    let parts = "a.colour~linear~1~to=#0080ff|a.colour~arc~1~once~2~to=#ff0000";
    let colours = [0.0, 2.0, 2.5, 3.0].map(|seconds| colour_at(parts, seconds));
    assert_eq!(colours, ["#ffffff", "#0080ff", "#ff0000", "#0080ff"]);
}

#[test]
fn colours_end_exactly_and_overshoot_within_range() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let [from, to] = [(); 2].map(|()| Colour([(); 3].map(|()| random.u8(..))));
        let flash = timeline(&format!(
            "a.colour~elastic-out(amplitude=3)~1~from={from}~to={to}"
        ));
        let at = |seconds| flash.value(0, 0, 0, seconds);
        assert_eq!((at(0.0).colour(), at(1.0).colour()), (from, to));
        let rgb = at(random.f64() / 3.0).rgb();
        assert!(
            rgb.iter().all(|it| (0.0..=1.0).contains(it)),
            "{flash}: {rgb:?}"
        );
    }
}

#[test]
fn the_examples_are_short_and_have_no_jerk() {
    for (key, example) in examples() {
        for sequence in 0..example.sequences().len() {
            assert!((0.2..2.0).contains(&example.seconds(sequence)), "{key}");
            let mut joins = example
                .runs(sequence)
                .into_iter()
                .flat_map(|run| run.chain.joins());
            assert!(joins.all(|join| join.is_smooth()), "{key}");
        }
    }
}

#[test]
fn an_example_s_second_sequence_undoes_its_first() {
    for (key, example) in examples().iter().filter(|it| it.1.sequences().len() == 2) {
        for (track, copy) in copies(example) {
            let end = example.value(1, track, copy, example.seconds(1));
            assert_near(end.number(), example.initial(track).number(), 1e-9, key);
        }
    }
}

#[test]
fn a_motion_plays_the_same_in_a_timeline() {
    let mut random = fastrand::Rng::with_seed(11);
    for curve in defaults().iter().cycle().take(500) {
        let mut motion = motion(curve, &mut random);
        motion.effect.to.get_or_insert(0.5);
        let timeline = Timeline::of_motions(&[("a", motion.clone())]).unwrap();
        let mut player = Player::new(&timeline);
        player.play("play").unwrap();
        player.seek(motion.timing.delay);
        for _ in 0..20 {
            player.update(random.f64());
            let expected = motion.value(player.elapsed());
            assert_near(player.get(0, 0).number(), expected, 1e-6, &motion);
        }
    }
}

#[test]
fn a_shake_gets_a_clip_for_each_axis() {
    let shake: Motion = "shake~0.4~strength=37~roll=7".parse().unwrap();
    let [x, y, roll] = shake.curve.axes().unwrap();
    let expected =
        format!("a.x~{x}~0.4~strength=37|a.y~{y}~0.4~strength=37|a.rotation~{roll}~0.4~strength=7");
    assert_eq!(
        Timeline::of_motions(&[("a", shake)]),
        Ok(timeline(&expected))
    );
}

#[test]
fn endless_loops_that_are_out_of_step_are_refused() {
    let lanes = [("a", "linear~1~repeat"), ("b", "linear~2~repeat")];
    let refusal = Timeline::of_motions(&lanes.map(|(name, text)| (name, text.parse().unwrap())));
    assert!(refusal.unwrap_err().to_string().contains("needs a count"));
}
