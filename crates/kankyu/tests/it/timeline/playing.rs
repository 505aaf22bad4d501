use fastrand::Rng;
use kankyu::timeline::{Player, Timeline};
use kankyu::{Loop, Timing};

use super::{any, copies, looping, timeline};
use crate::support::{assert_near, defaults};

const DOOR: &str = "sequence=open|door.x~linear~1~from=0~to=100|marker=ajar~0.75\
    |door.x~linear~2~from=100~to=0~sequence=close|marker=shut~2~sequence=close";

fn playing(timeline: &Timeline) -> Player {
    let mut player = Player::new(timeline);
    player.play(&timeline.sequences()[0]).unwrap();
    player
}

fn after(player: &mut Player, dt: f64, track: &str) -> f64 {
    player.update(dt);
    player.value(track).unwrap()
}

fn numbers(player: &Player, timeline: &Timeline) -> Vec<f64> {
    let each = copies(timeline).into_iter();
    each.flat_map(|(track, copy)| player.get(track, copy).oklab())
        .collect()
}

#[track_caller]
fn assert_alike(actual: &[f64], expected: &[f64], timeline: &Timeline) {
    assert_eq!(actual.len(), expected.len());
    (actual.iter().zip(expected)).for_each(|(a, b)| assert_near(*a, *b, 1e-7, timeline));
}

#[test]
fn it_rests_until_it_is_played() {
    let mut player = Player::new(&timeline("a.x~linear~1~from=3~to=4|marker=go~0"));
    assert_eq!(after(&mut player, 0.5, "a.x"), 3.0);
    assert!(player.is_resting() && !player.passed("go"));
    assert_eq!((player.value("a.y"), player.colour("a.x")), (None, None));
    let refusal = player.play("stop").unwrap_err().to_string();
    assert_eq!(refusal, "sequence must be one of play, not “stop”.");
}

#[test]
fn from_applies_at_rest_and_not_in_mid_flight() {
    let mut player = playing(&timeline(DOOR));
    assert_eq!(after(&mut player, 0.5, "door.x"), 50.0);
    player.play("close").unwrap();
    assert_eq!(after(&mut player, 1.0, "door.x"), 25.0);
    assert!(!player.passed("ajar") && !player.is_resting());
    assert_eq!(after(&mut player, 1.0, "door.x"), 0.0);
    assert!(player.passed("shut") && player.is_resting());
    player.play("close").unwrap();
    assert_eq!(player.value("door.x"), Some(100.0));
}

#[test]
fn an_interrupted_offset_fades_and_leaves_no_drift() {
    let mut player = playing(&timeline(
        "a.y~arc~1~strength=8|a.x~linear~0.01~sequence=stop",
    ));
    assert_eq!(after(&mut player, 0.5, "a.y"), 8.0);
    player.play("stop").unwrap();
    assert_eq!(after(&mut player, 0.05, "a.y"), 4.0);
    assert!(!player.is_resting());
    assert_eq!(after(&mut player, 0.05, "a.y"), 0.0);
    assert!(player.is_resting());
}

#[test]
fn only_the_first_round_of_a_loop_starts_from_an_interruption() {
    let mut player = playing(&looping("a.x~linear~1~from=0~to=8", "repeat"));
    player.update(0.5);
    player.play("play").unwrap();
    assert_eq!(
        [0.5, 0.75].map(|dt| after(&mut player, dt, "a.x")),
        [6.0, 2.0]
    );
}

#[test]
fn the_whole_waits_and_plays_backwards() {
    let mut player = playing(&looping("a.x~quad-in~2~to=4", "yoyo~1"));
    let values = [0.5, 1.5, 1.0, 0.5, 1.5].map(|dt| after(&mut player, dt, "a.x"));
    assert_eq!(values, [0.0, 1.0, 4.0, 2.25, 0.0]);
}

#[test]
fn a_marker_is_passed_by_the_one_update_that_reaches_it() {
    let mut player = playing(&timeline("marker=start~0|marker=step~0.5|marker=step~1"));
    let mut passes = |dt| {
        player.update(dt);
        ["start", "step"].map(|name| player.times_passed(name))
    };
    let frames = [0.0, 0.0, 0.5, f64::NAN, -3.0, f64::INFINITY, 1.0].map(&mut passes);
    assert_eq!(
        frames,
        [[1, 0], [0, 0], [0, 1], [0, 0], [0, 0], [0, 1], [0, 0]]
    );
}

#[test]
fn a_loop_passes_each_marker_in_each_round() {
    let parts = "marker=start~0|marker=middle~0.25|marker=end~1";
    // After the delay, 4.5 s pass. The yoyo is at the middle at 0.25, 1.75, 2.25, 3.75 and 4.25.
    for (timing, expected) in [("repeat~2", [5, 5, 4]), ("yoyo~2", [3, 5, 2])] {
        for frames in [1, 7, 390] {
            let (mut player, mut sums) = (playing(&looping(parts, timing)), [0; 3]);
            for _ in 0..frames {
                player.update(6.5 / f64::from(frames));
                for (sum, name) in sums.iter_mut().zip(["start", "middle", "end"]) {
                    *sum += player.times_passed(name);
                }
            }
            assert_eq!(sums, expected, "{timing} in {frames} frames");
        }
    }
}

#[test]
fn seeking_passes_no_marker() {
    let mut player = playing(&timeline(DOOR));
    player.seek(0.875);
    assert_eq!(after(&mut player, 0.0, "door.x"), 87.5);
    assert!(!player.passed("ajar"));
    player.seek(0.5);
    player.update(0.25);
    assert!(player.passed("ajar"));
}

#[test]
fn nothing_depends_on_the_frame_rate() {
    let (curves, mut random) = (defaults(), Rng::with_seed(2));
    for _ in 0..200 {
        let timeline = any(&curves, &mut random);
        let cue = |_| {
            (
                random.choice(timeline.sequences()).unwrap(),
                random.u32(1..40),
            )
        };
        let cues = Vec::from_iter((0..4).map(cue));
        // Eighths of a second, cut into powers of two, add up without rounding.
        let play = |frames_in_eighth: Option<u32>| {
            let (mut player, mut seen) = (Player::new(&timeline), Vec::new());
            for (name, eighths) in &cues {
                player.play(name).unwrap();
                let (frames, mut passes) = (frames_in_eighth.map_or(1, |it| it * eighths), 0);
                for _ in 0..frames {
                    player.update(f64::from(*eighths) / 8.0 / f64::from(frames));
                    passes += (timeline
                        .markers()
                        .iter()
                        .map(|it| player.times_passed(&it.name)))
                    .sum::<u32>();
                }
                seen.push((numbers(&player, &timeline), passes, player.is_resting()));
            }
            seen
        };
        assert_eq!(play(None), play(Some(8)), "{timeline}");
    }
}

#[test]
fn no_track_jumps_when_a_sequence_starts_in_mid_flight() {
    let (mut curves, mut random) = (defaults(), Rng::with_seed(3));
    curves.retain(|curve| curve.value(0.0) == 0.0);
    let mut interruptions = 0;
    for _ in 0..300 {
        let timeline = any(&curves, &mut random);
        let mut player = playing(&timeline);
        for _ in 0..6 {
            player.update(random.f64().powi(3));
            let (before, was_resting) = (numbers(&player, &timeline), player.is_resting());
            player
                .play(random.choice(timeline.sequences()).unwrap())
                .unwrap();
            if !was_resting {
                assert_alike(&numbers(&player, &timeline), &before, &timeline);
                interruptions += 1;
            }
        }
    }
    assert!(interruptions > 1000);
}

#[test]
fn sequences_that_are_played_in_turn_give_the_pure_values() {
    let (curves, mut random) = (defaults(), Rng::with_seed(4));
    for _ in 0..200 {
        let mut parts = any(&curves, &mut random).parts();
        parts.timing = Timing::new(0.0, Loop::Once).unwrap();
        let timeline = Timeline::new(parts).unwrap();
        let mut player = Player::new(&timeline);
        for (sequence, name) in timeline.sequences().iter().enumerate() {
            player.play(name).unwrap();
            for share in [0.0, random.f64(), 1.0] {
                let seconds = share * timeline.seconds(sequence);
                player.seek(seconds);
                let value = |(track, copy)| timeline.value(sequence, track, copy, seconds).oklab();
                let pure = Vec::from_iter(copies(&timeline).into_iter().flat_map(value));
                assert_alike(&numbers(&player, &timeline), &pure, &timeline);
            }
            assert!(player.is_resting());
        }
    }
}
