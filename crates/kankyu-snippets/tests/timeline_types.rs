//! The text of a timeline's type. `compilers/timeline_types.rs` runs it.

use expect_test::expect_file;
use kankyu::timeline::Timeline;
use kankyu_snippets::timeline::{LANGUAGES, code, unity_component};
use kankyu_snippets::{Language, Options};

const FLIP: &str = "timeline(clip=card.scale-x~quad-in~0.2~from=1~to=0\
    |clip=card.scale-x~back-out~0.3~once~0.2~to=1|clip=card.y~arc~0.5~strength=24|marker=turn~0.2)";

const MENU: &str = "timeline(sequence=open|sequence=close|object=row~button~count=3~stagger=0.05\
    |clip=row.y~back-out~0.3~from=0~to=-44~spread=-44~sequence=open\
    |clip=row.y~quad-in~0.2~to=0~sequence=close\
    |clip=panel.colour~quad-in~0.3~from=#ffffff~to=#ff8800~sequence=open)";

#[test]
fn code_reads_as_it_was_reviewed() {
    let [flip, menu] = [FLIP, MENU].map(|text| text.parse::<Timeline>().unwrap());
    let mut text = String::new();
    for (name, timeline) in [("flip", &flip), ("menu", &menu)] {
        for &language in LANGUAGES {
            // The name keeps a hash out of the C++.
            let mut options = Options::new(language);
            options.name = name.parse().ok();
            let code = code(timeline, &options).unwrap().code;
            text += &format!("=== {name}, {}\n{code}\n", language.title());
        }
    }
    text += &format!(
        "=== flip, Unity\n{}",
        unity_component(&flip, &Options::default()).code
    );
    expect_file!["snapshots/timeline_types.txt"].assert_eq(&text);
}

#[test]
fn only_the_listed_languages_have_code() {
    for &language in Language::ALL {
        let has_code = code(&FLIP.parse().unwrap(), &Options::new(language)).is_some();
        assert_eq!(has_code, LANGUAGES.contains(&language), "{language:?}");
    }
}

/// A linker keeps one of two inline functions that share a name, and says nothing.
#[test]
fn two_cpp_types_of_one_name_are_in_different_namespaces() {
    let namespace = |text: &str| {
        let snippet = code(&text.parse().unwrap(), &Options::new(Language::Cpp)).unwrap();
        assert_eq!(snippet.entry, "easing::CardTimeline");
        let mut lines = snippet.code.lines();
        lines
            .find(|it| it.starts_with("inline namespace"))
            .map(String::from)
    };
    assert_ne!(namespace(FLIP), namespace(&FLIP.replace("24", "25")));
}
