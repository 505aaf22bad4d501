//! Engines' calls as people write them.

use kankyu::Error;
use kankyu::engines::Engine;
use kankyu::input::{Hints, Note, Reading, Subject, read};

fn described(reading: &Reading) -> String {
    let mut parts = vec![match &reading.subject {
        Subject::Follower(_) => "follower".into(),
        _ => reading.curve().unwrap().to_string(),
    }];
    parts.extend(reading.seconds.map(|seconds| format!("{seconds} s")));
    parts.extend(reading.delay.map(|seconds| format!("delay {seconds}")));
    parts.extend(reading.looping.map(|looping| looping.to_string()));
    parts.extend(reading.times.map(|times| format!("{times} times")));
    parts.extend((reading.effect.from == Some(1.0)).then(|| "backwards".into()));
    parts.extend(reading.notes.iter().filter_map(|note| match note {
        Note::LeftOut(setting) => Some(format!("without {}", setting.name)),
        Note::Variable(setting) => Some(format!("unknown {}", setting.name)),
        Note::Assumed(setting) => Some(format!("assumed {}", setting.name)),
        Note::Refused(_) => Some("another refused".into()),
        _ => None,
    }));
    parts.join("; ")
}

fn all_of(text: &str, hints: Hints) -> Result<String, Error> {
    let readings: Vec<String> = read(text, &hints)?.iter().map(described).collect();
    Ok(readings.join(" | "))
}

#[test]
fn each_call_gives_its_motions_or_names_its_fault() {
    let table = ["reference/calls.txt", "pasted/files.txt"].map(|name| {
        std::fs::read_to_string(format!("{}/tests/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    });
    let table = table.concat();
    let mut report = String::new();
    for (text, wanted) in table.lines().filter_map(|line| line.split_once(" ⇒ ")) {
        match (
            all_of(&text.replace('⏎', "\n"), Hints::default()),
            wanted.strip_prefix("! "),
        ) {
            (Ok(found), None) if found == wanted => {}
            (Err(error), Some(cause)) if error.to_string().contains(cause) => {}
            (found, _) => report += &format!("{text}\n  wanted {wanted}\n  found  {found:?}\n"),
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_period_in_seconds_comes_back_as_it_was_pasted() {
    let mut hints = Hints::default();
    hints.seconds = Some(0.5);
    for (text, period) in [
        (".SetEase(Ease.OutElastic, 1.7f, 0.3f)", 0.3),
        ("Easing.Elastic(2f)", 0.3),
        ("Easing.Elastic(2f, 0.01f)", 0.1),
    ] {
        let readings = read(text, &hints).unwrap();
        assert_eq!(
            readings[0].curve().unwrap().engine_parameters(0.5)[1].1,
            period,
            "{text}"
        );
    }
}

#[test]
fn the_chosen_engine_settles_what_the_line_does_not() {
    for (text, key, first) in [
        ("Elastic.easeOut", "phaser", "phaser:Elastic.easeOut |"),
        ("Elastic.easeOut", "gsap", "gsap:elastic.out |"),
        (
            "Ease.OutElastic",
            "primetween",
            "primetween:Ease.OutElastic |",
        ),
        (
            "x = EaseOutElastic(t);",
            "monogame-tutorial",
            "monogame-tutorial:EaseOutElastic",
        ),
        (
            "gsap.to(a, { ease: 'Elastic.easeOut' })",
            "phaser",
            "gsap:elastic.out;",
        ),
    ] {
        let mut hints = Hints::default();
        hints.engine = Engine::named(key);
        let found = all_of(text, hints).unwrap();
        assert!(found.starts_with(first), "{text} for {key}: {found}");
    }
}
