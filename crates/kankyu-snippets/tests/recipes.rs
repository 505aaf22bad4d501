//! The text of the recipes' code. `compilers/recipes.rs` runs it.

use expect_test::expect_file;
use kankyu::recipes::Recipe;
use kankyu_snippets::recipe::{LANGUAGES, code, css, unity_component};
use kankyu_snippets::{Language, Options};

/// Between them, these have every kind of member and statement.
const SAMPLES: [&str; 4] = [
    "screen-shake(horizontal=punch, vertical=arc, twist=pulse)",
    "dialog-pop",
    "staggered-list",
    "camera-follow(chase=smooth-damp)",
];

#[test]
fn code_reads_as_it_was_reviewed() {
    let mut text = String::new();
    for recipe in SAMPLES.map(|text| text.parse::<Recipe>().unwrap()) {
        for &language in LANGUAGES {
            let code = code(&recipe, &Options::new(language)).unwrap().code;
            text += &format!("=== {recipe}, {}\n{code}\n", language.title());
        }
    }
    let options = Options::default();
    for key in ["toast", "click-to-move", "drag-and-throw", "hit-reaction"] {
        let component = unity_component(&Recipe::named(key).unwrap(), &options);
        text += &format!("=== {key}, Unity\n{}\n", component.code);
    }
    for recipe in Recipe::all() {
        text.extend(css(&recipe, &options).map(|it| format!("=== {recipe}, CSS\n{}\n", it.code)));
    }
    expect_file!["snapshots/recipes.txt"].assert_eq(&text);
}

#[test]
fn each_public_member_of_a_csharp_type_has_a_summary() {
    for recipe in Recipe::all() {
        let code = unity_component(&recipe, &Options::default()).code;
        let lines = code.lines().map(str::trim);
        let lines = Vec::from_iter(lines.filter(|line| !line.starts_with('[')));
        let is_member = |line: &str| line.starts_with("public ") && !line.contains(" static ");
        for pair in lines.windows(2).filter(|pair| is_member(pair[1])) {
            assert!(pair[0].ends_with("</summary>"), "{}", pair[1]);
        }
    }
}

#[test]
fn only_the_listed_languages_have_code() {
    let recipe = Recipe::named("jump").unwrap();
    for &language in Language::ALL {
        let has_code = code(&recipe, &Options::new(language)).is_some();
        assert_eq!(has_code, LANGUAGES.contains(&language), "{language:?}");
    }
}

#[test]
fn css_has_the_endings_that_it_tells_a_page_to_wait_for() {
    for (text, ending) in [
        ("button-punch(duration=0.5)", "button-punch-wobble 0s 0.58s"),
        ("damage-number(hold-time=1)", "damage-number-fade 0s 1.3s"),
    ] {
        let sheet = css(&text.parse().unwrap(), &Options::default()).unwrap();
        assert!(sheet.code.contains(ending), "{}", sheet.code);
    }
}

#[test]
fn css_has_every_slider_and_track_and_respects_reduced_motion() {
    let mut options = Options::default();
    options.name = "my thing".parse().ok();
    for recipe in Recipe::all() {
        let Some(sheet) = css(&recipe, &options).map(|snippet| snippet.code) else {
            continue;
        };
        assert!(sheet.contains("@media (prefers-reduced-motion: reduce)"));
        assert!(sheet.contains(".my-thing") && !sheet.contains(recipe.key()));
        for (track, _) in recipe.tracks() {
            let uses = [
                format!("--{}: ", track.name),
                format!("var(--{})", track.name),
            ];
            assert!(uses.iter().all(|it| sheet.contains(it)), "{sheet}");
        }
        for (slider, value) in recipe.sliders() {
            let tuned = recipe.with(slider.name, value + slider.step).unwrap();
            assert_ne!(css(&tuned, &options).unwrap().code, sheet, "{tuned}");
            for end in <[f64; 2]>::from(slider.range) {
                let tuned = recipe.with(slider.name, end).unwrap();
                assert!(css(&tuned, &options).is_some(), "{tuned}");
            }
        }
    }
}
