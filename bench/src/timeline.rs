//! How a timeline's work grows from 20 clips to 200.

use std::hint::black_box;

use kankyu::timeline::{MAX_CLIPS, MAX_OBJECTS, Player, Timeline};

use crate::timing::{compare, seconds};

const CURVES: [&str; 5] = ["back-out", "quad-in", "arc", "sine-in-out", "spring"];
const FRAMES: u32 = 60;

/// A second of `clips`, of which `on_track` follow each other on each track.
fn text(clips: usize, on_track: usize) -> String {
    let clip = |index: usize| {
        let (track, length) = (index / on_track, 1.0 / on_track as f64);
        let (curve, start) = (
            CURVES[index % CURVES.len()],
            (index % on_track) as f64 * length,
        );
        let object = track % MAX_OBJECTS;
        format!(
            "o{object:02}.n{track:03}~{curve}~{length:.3}~once~{start:.3}~to={}",
            index % 9
        )
    };
    format!(
        "timeline({})",
        Vec::from_iter((0..clips).map(clip)).join("|")
    )
}

fn parsed(text: &str) -> Timeline {
    text.parse().expect("the benchmark's timeline is valid")
}

fn parse(text: &str) -> f64 {
    seconds(|| drop(black_box(parsed(text))))
}

/// What an edit costs: taking it apart, checking it, and sorting it into tracks.
fn build(text: &str) -> f64 {
    let timeline = parsed(text);
    seconds(|| {
        drop(black_box(
            Timeline::new(timeline.parts()).map(|it| it.seconds(0)),
        ))
    })
}

fn runs(text: &str) -> f64 {
    let timeline = parsed(text);
    black_box(timeline.tracks());
    seconds(|| drop(black_box(timeline.runs(0))))
}

/// The mean time of a frame that reads every track.
fn frame(text: &str) -> f64 {
    let timeline = parsed(text);
    let mut player = Player::new(&timeline);
    player.play("play").expect("it has that sequence");
    let play = || {
        for _ in 0..FRAMES {
            player.update(1.0 / f64::from(FRAMES));
            for track in 0..timeline.tracks().len() {
                black_box(player.get(track, 0));
            }
        }
    };
    seconds(play) / f64::from(FRAMES)
}

pub fn report() {
    println!("A timeline of 20 clips and of 200, in µs; the ratio's target is 12.");
    let works = [
        ("Parsing", parse as fn(&str) -> f64),
        ("Building", build),
        ("A frame", frame),
        ("Runs", runs),
    ];
    for (shape, on_track) in [
        ("a track each", [1, 1]),
        ("one track", [MAX_CLIPS / 10, MAX_CLIPS]),
    ] {
        let (few, many) = (
            text(MAX_CLIPS / 10, on_track[0]),
            text(MAX_CLIPS, on_track[1]),
        );
        for (what, work) in works {
            // Ten of the small one make a round as long, and as likely to be interrupted.
            let small = || (0..10).map(|_| work(&few)).sum::<f64>() / 10.0;
            compare(&format!("{what}, {shape}"), small, || work(&many));
        }
    }
}
