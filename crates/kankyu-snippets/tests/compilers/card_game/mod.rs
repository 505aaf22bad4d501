//! A card game's motions as one set, whose file is driven by the same small game in three languages.

use kankyu_snippets::set::source;
use kankyu_snippets::{Language, Options};

use crate::runners::{Call, input, native};
use crate::sets::samples;
use crate::workshop::Workshop;

const ROWS: [&str; 9] = [
    "deal~recipe(deal-cards(count=3))",
    "flip~recipe(card-flip)",
    "hover~damp(half-life=0.05)",
    "throw~recipe(drag-and-throw(spacing-x=70, spacing-y=90))",
    "score~recipe(count-up)",
    "hit~recipe(hit-reaction)",
    "turn~recipe(turn-to-face)",
    "transition~recipe(screen-transition)",
    "menu~recipe(drawer)",
];

/// What the game reports, worked out by hand for 64 frames a second. Most of the numbers are frames
/// since the deal, the throw's landing, or the step before.
const LOG: [&str; 19] = [
    // Cards land after 0.45, 0.55 and 0.65 s, and each is edge on 0.21 s later.
    "dealt 29",
    "dealt 36",
    "dealt 42",
    "face 43",
    "face 50",
    "face 56",
    // Five half-lives of the way from 1000 to 1100.
    "hover 1096",
    // At 128 pixels and 512 a second, it would glide to 220.
    "column 3",
    "x 210",
    // The stop of 0.08 s holds the turn and the score back by five frames.
    "stopped 1",
    "stopped 2",
    "stopped 3",
    "stopped 4",
    "stopped 5",
    // From 350 to 45 degrees: 0.015 s at its top speed, and 0.193 s to come within 5.
    "faced 19",
    "score 250",
    "covered 23",
    "revealed 36",
    "opened 29",
];

fn file(language: Language) -> String {
    source(&samples::set("Cards", &ROWS), &Options::new(language))
}

/// The game is one call, and the last line of the `output` is its result.
fn play(language: Language, code: &str, entry: &str, output: fn(&Workshop, &[Call]) -> String) {
    let shop = Workshop::new(&format!("card-game-{}", language.key()));
    let calls = [Call {
        code: code.into(),
        entry: entry.into(),
        inputs: vec![1.0 / 64.0],
    }];
    shop.write(
        &format!("motions.{}", language.extension()),
        &file(language),
    );
    shop.write("input", &input(&calls));
    let output = output(&shop, &calls);
    let lines = Vec::from_iter(output.lines());
    assert_eq!(lines[..lines.len() - 1], LOG);
}

#[test]
fn a_card_game_plays_in_rust() {
    play(
        Language::Rust,
        include_str!("game.rs"),
        "play",
        |shop, calls| native::rust(shop, &calls[0].code, &calls[0].entry, "f32"),
    );
}

#[test]
fn a_card_game_plays_in_csharp() {
    play(
        Language::CSharp,
        include_str!("Game.cs"),
        "Game.Play",
        |shop, calls| native::csharp(shop, calls, "float", false),
    );
}

#[test]
fn a_card_game_plays_in_cpp() {
    play(
        Language::Cpp,
        include_str!("game.cpp"),
        "play",
        |shop, calls| native::cpp(shop, calls, "float"),
    );
}
