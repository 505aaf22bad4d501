use std::collections::BTreeSet;

use expect_test::expect_file;
use kankyu::Curve;
use kankyu_snippets::set::{Set, css, identifiers, source, tokens};
use kankyu_snippets::{Language, Options};

use crate::samples::{awkward, every_kind, set, small_game};
use crate::support::{assert_near, curve, times};

/// The names and values of a rule's custom properties.
fn properties(css: &str) -> Vec<(&str, &str)> {
    let declarations = css.split("\n  --").skip(1);
    let pairs = declarations.map(|text| text.split_once(';').unwrap().0.split_once(": ").unwrap());
    pairs.collect()
}

#[test]
fn a_small_game_reads_as_reviewed() {
    let game = small_game();
    let code = |language| source(&game, &Options::new(language));
    expect_file!["small_game.rs.txt"].assert_eq(&code(Language::Rust));
    expect_file!["small_game.lua.txt"].assert_eq(&code(Language::Lua));
}

#[test]
fn a_rows_own_name_is_served_first() {
    let names = [
        ("", "back_out_2"),
        ("hud slide", "hud_slide"),
        ("hudSlide", "hud_slide_3"),
        ("HUD slide 2", "hud_slide_2"),
        ("back out", "back_out"),
        ("敵 7", "back_out_7"),
        ("Ｃａｆé's Größe", "cafes_grosse"),
        ("3 lives", "motion_3_lives"),
        ("loop", "loop_motion"),
        ("drop", "drop_motion"),
        ("switch", "switch"),
    ];
    let rows = names.map(|(name, _)| format!("{name}~back-out"));
    let set = set("", &rows.each_ref().map(String::as_str));
    let actual = identifiers(&set, &Options::new(Language::Rust));
    assert_eq!(actual, names.map(|pair| pair.1));
}

#[test]
fn names_stay_text_in_every_export() {
    let set = awkward();
    let code = |language: &Language| source(&set, &Options::new(*language));
    let sources: Vec<String> = Language::ALL.iter().map(code).collect();
    for file in [&sources[..], &[css(&set), tokens(&set)]].concat() {
        // C#'s own documentation comments end in a tag.
        let file = file.replace("</summary>\n", "\n");
        for harm in [
            "</",
            "<!",
            "\u{202e}",
            "\u{2066}",
            "\u{2028}",
            "\u{85}",
            "\r",
            "\0",
            "\\\n",
            "\nfn broken",
        ] {
            assert!(!file.contains(harm), "{harm:?} in {file}");
        }
        assert!(file.contains("ダイアログ") && file.contains("डायलॉग"));
    }
    for harm in ["*/", "/*", "]]", "??"] {
        assert!(!sources.concat().contains(harm), "{harm}");
    }
    for line in css(&set).lines() {
        let count = usize::from(line.trim().starts_with("/*"));
        assert_eq!(line.matches("*/").count(), count, "{line}");
    }
}

#[test]
fn what_motions_share_is_there_once() {
    let set = set(
        "",
        &[
            "a~ease~1~yoyo",
            "b~ease-in~1~yoyo",
            "c~chain(bounce-out~1~1)",
            "d~chain(bounce-out~2~1)",
            "e~shake",
        ],
    );
    let code = source(&set, &Options::new(Language::Rust));
    let private: Vec<&str> = code
        .split("\nfn ")
        .skip(1)
        .map(|rest| rest.split_once('(').unwrap().0)
        .collect();
    let once = "shared_scramble shared_noise shared_solve shared_bezier bounce_out_curve";
    assert_eq!(private.join(" "), once);
}

#[test]
fn custom_properties_hold_each_easing_and_its_timing() {
    let rule = css(&every_kind());
    let properties = properties(&rule);
    for expected in [
        ("fade-easing", "ease"),
        ("hud-slide-duration", "0.3s"),
        ("bob-delay", "0.25s"),
        ("bob-direction", "alternate"),
        ("spin-iteration-count", "infinite"),
        ("leap-duration", "1.75s"),
        ("message-enter-duration", "0.4s"),
    ] {
        assert!(properties.contains(&expected), "{expected:?} in {rule}");
    }
    let value = |name| properties.iter().find(|pair| pair.0 == name).unwrap().1;
    let (thud, glide) = (curve(value("thud-easing")), curve(value("glide-easing")));
    let seconds: f64 = value("glide-duration")
        .trim_end_matches('s')
        .parse()
        .unwrap();
    for t in times(50) {
        assert_near(thud.value(t), curve("bounce-in-out").value(t), 0.002, t);
        assert_near(
            glide.value(t),
            1.0 - 0.5_f64.powf(t * seconds / 0.25),
            0.011,
            t,
        );
    }
}

#[test]
fn custom_properties_are_distinct_identifiers() {
    let rule = css(&awkward());
    let mut seen = BTreeSet::new();
    for (name, value) in properties(&rule) {
        let is_allowed = |c: char| c == '-' || c.is_ascii_alphanumeric() || c >= 'À';
        assert!(name.chars().all(is_allowed) && seen.insert(name), "{name}");
        assert!(
            !name.ends_with("easing") || value.parse::<Curve>().is_ok(),
            "{value}"
        );
    }
    assert!(seen.contains("ダイアログ-easing") && seen.contains("größe-ändern-duration"));
    assert_eq!(css(&Set::default()), ":root {\n}\n");
}
