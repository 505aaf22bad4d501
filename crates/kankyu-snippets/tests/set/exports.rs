use std::collections::BTreeSet;

use expect_test::expect_file;
use kankyu::Curve;
use kankyu_snippets::set::{
    Animation, Set, css, from_tokens, identifiers, source, tailwind, tokens,
};
use kankyu_snippets::{Language, Options};

use crate::samples::{awkward, every_kind, set, small_game};
use crate::seeded_rows;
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
    expect_file!["small_game.cs.txt"].assert_eq(&code(Language::CSharp));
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
    for file in [&sources[..], &[css(&set), tailwind(&set), tokens(&set)]].concat() {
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
    for line in (css(&set) + &tailwind(&set)).lines() {
        let count = usize::from(line.trim().starts_with("/*"));
        assert_eq!(line.matches("*/").count(), count, "{line}");
    }
}

fn sharing() -> Set {
    let rows = [
        "a~ease~1~yoyo",
        "b~ease-in~1~yoyo",
        "c~chain(bounce-out~1~1|back-out~1~1)",
        "d~bounce-out~2",
        "e~cubic-out",
        "f~cubic-out~0.5~to=3",
        "hit~recipe(screen-shake)",
        "hop~linear(0, 0.3, 0.1, 0.5, 0.2, 0.7, 0.4, 0.9, 0.6, 1.1, 0.8, 1.2, 0.9, 1)",
    ];
    set("", &rows)
}

#[test]
fn what_motions_share_is_there_once() {
    let code = source(&sharing(), &Options::new(Language::Rust));
    let private: Vec<&str> = code
        .split("\nfn ")
        .skip(1)
        .map(|rest| rest.split_once('(').unwrap().0)
        .collect();
    let once = "shared_solve shared_bezier shared_scramble shared_noise bounce_out_curve \
        back_out_curve cubic_out_curve hit_horizontal_curve hit_vertical_curve hit_twist_curve";
    assert_eq!(private.join(" "), once);
    for &language in Language::ALL {
        let code = source(&sharing(), &Options::new(language));
        let count = |formula| code.matches(formula).count();
        assert_eq!([count("0.984375"), count("u * u * u")], [1, 1], "{code}");
    }
}

#[test]
fn every_curve_and_chain_has_the_same_two_functions() {
    let (set, options) = (every_kind(), Options::new(Language::Rust));
    let code = source(&set, &options);
    for (row, name) in set.rows.iter().zip(identifiers(&set, &options)) {
        if matches!(
            row.animation,
            Animation::Motion(_) | Animation::Chain { .. }
        ) {
            for signature in ["(progress: f32) -> f32", "_at(seconds: f32) -> f32"] {
                assert!(
                    code.contains(&format!("pub fn {name}{signature}")),
                    "{name}"
                );
            }
        }
    }
    assert!(code.contains("pub const LEAP_SEGMENT_1_END: f32 = 0.5;"));
}

#[test]
fn helpers_are_private_and_csharp_has_summaries() {
    let code = |language| source(&sharing(), &Options::new(language));
    let cpp = code(Language::Cpp);
    let (_, public) = cpp.split_once("// namespace detail").unwrap();
    for helper in [
        "shared_bezier",
        "cubic_out_curve",
        "hit_twist_curve",
        "hop_times",
    ] {
        let count = |text: &str| public.matches(text).count();
        let hidden = count(&format!("detail::{helper}"));
        assert!(
            hidden > 0 && hidden == count(helper),
            "{helper} in {public}"
        );
    }
    let script = code(Language::GdScript);
    for name in [
        "func _ease_shared_bezier",
        "const _EASE_HOP_TIMES",
        "class _Curves",
    ] {
        assert!(script.contains(name), "{name} in {script}");
    }
    let csharp = source(&every_kind(), &Options::new(Language::CSharp));
    let lines = Vec::from_iter(csharp.lines().filter(|line| !line.trim().starts_with('[')));
    for pair in lines
        .windows(2)
        .filter(|pair| pair[1].starts_with("    public"))
    {
        assert!(pair[0].ends_with("</summary>"), "{}", pair[1]);
    }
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
    assert!(css(&Set::default()).starts_with(":root {\n}\n\n/*"));
}

#[test]
fn custom_properties_hold_amounts_and_counts() {
    let rule = css(&set(
        "",
        &[
            "hop~arc~0.5~repeat~times=3~axis=y~strength=40",
            "hit~shake~0.4~strength=37~roll=7",
            "grow~quad-out~0.3~mirror~times=3~animate=scale~from=0.5~to=2",
            "dim~ease~0.2~animate=fade~from=1~to=0.25",
            "dialog~recipe(dialog-pop(closed-scale=0.8))",
            "dialog closed~ease",
            "hum~spring(damping=0.05)",
        ],
    ));
    let properties = properties(&rule);
    for expected in [
        ("hop-iteration-count", "3"),
        ("hop-to", "0 -40px"),
        ("hit-to", "37px 0"),
        ("hit-y-to", "0 -37px"),
        ("hit-roll-property", "rotate"),
        ("hit-roll-to", "7deg"),
        ("grow-duration", "0.6s"),
        ("grow-iteration-count", "1.5"),
        ("grow-from", "0.5"),
        ("dim-to", "0.25"),
        ("dialog-closed-scale", "0.8"),
        ("dialog-closed-2-easing", "ease"),
    ] {
        assert!(properties.contains(&expected), "{expected:?} in {rule}");
    }
    let there_and_back = properties.iter().find(|pair| pair.0 == "grow-easing");
    let there_and_back = curve(there_and_back.unwrap().1);
    for (t, share) in [(0.25, 0.75), (0.5, 1.0), (0.75, 0.25), (1.0, 0.0)] {
        assert_near(there_and_back.value(t), share, 0.002, t);
    }
    let (_, reduced) = rule.split_once("prefers-reduced-motion: reduce").unwrap();
    assert!(reduced.contains("--hit-roll-duration: 0s") && !reduced.contains("--dim-"));
    assert!(!rule.contains("--hum-") && rule.contains("It is left out"));
}

#[test]
fn a_theme_reads_as_reviewed() {
    let rows = [
        "hud slide~back-out~0.3~once~0.05",
        "3 hops~arc~0.5~repeat~times=3~axis=y~strength=40",
        "点滅~linear~1~yoyo~animate=fade~from=1~to=0.5",
        "message~recipe(toast(enter=quad-out))",
    ];
    expect_file!["theme.css.txt"].assert_eq(&tailwind(&set("Site", &rows)));
}

#[test]
fn a_set_comes_back_from_each_of_its_files() {
    let seeded = Set::new("Seeded", seeded_rows(4, 24)).unwrap();
    for set in [Set::default(), awkward(), seeded] {
        let code = |language: &Language| source(&set, &Options::new(*language));
        for file in (Language::ALL.iter().map(code)).chain([css(&set), tailwind(&set)]) {
            assert!(from_tokens(&file).is_ok_and(|back| back == set), "{file}");
        }
    }
}
