//! Pasted text of every dialect, against values from outside.

use kankyu::input::{Hints, Note, Reading, Subject, distance, read};
use kankyu::{Curve, Error, ErrorKind, Loop, catalogue, search};
use serde_json::Value;

const LINES: &str = include_str!("../pasted/lines.txt");

fn readings(text: &str) -> Result<Vec<Reading>, Error> {
    read(text, &Hints::default())
}

fn lines() -> impl Iterator<Item = (String, &'static str)> {
    let rows = LINES.lines().filter_map(|row| row.split_once(" → "));
    rows.map(|(text, expected)| (text.replace('⏎', "\n"), expected))
}

fn kinds() -> Vec<Value> {
    serde_json::from_str(include_str!("../pasted/kinds.json")).unwrap()
}

fn summary(reading: &Reading) -> String {
    let mut summary = match &reading.subject {
        Subject::Follower(follower) => follower.to_string(),
        _ => reading.curve().unwrap().to_string(),
    };
    summary.extend(reading.seconds.map(|seconds| format!(" for {seconds}")));
    summary.extend(reading.delay.map(|seconds| format!(" after {seconds}")));
    let looping = reading.looping.filter(|looping| *looping != Loop::Once);
    summary.extend(looping.map(|looping| format!(" {looping}")));
    summary
}

#[test]
fn each_line_gives_its_motions_or_names_its_fault() {
    let mut wrong = Vec::new();
    for (text, expected) in lines() {
        let got = match readings(&text) {
            Ok(found) => found.iter().map(summary).collect::<Vec<_>>().join(" | "),
            Err(error) => format!("! {error}"),
        };
        let is_right = match expected.strip_prefix("! ") {
            Some(cause) => got.starts_with('!') && got.contains(cause),
            // Rival readings may follow.
            None => {
                got == expected
                    || got.starts_with(&format!("{expected} | ")) && !expected.contains(" for ")
            }
        };
        if !is_right {
            wrong.push(format!("{text}\n    is {got}\n   not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// What is wrong with the reading of one row of `kinds.json`.
fn fault(row: &Value) -> Option<String> {
    let first = match readings(row["input"].as_str().unwrap()) {
        Err(_) if row["refused"] == true || row["orRefused"] == true => return None,
        Err(error) => return Some(error.to_string()),
        Ok(mut found) => found.remove(0),
    };
    let is_near = |key: &str, value: &dyn Fn(&Curve, f64) -> f64| {
        row[key].as_array().into_iter().flatten().all(|point| {
            let [at, expected] = [0, 1].map(|index| point[index].as_f64().unwrap());
            let gap = first
                .curve()
                .map(|curve| (value(curve, at) - expected).abs());
            gap.is_some_and(|gap| gap <= row["tolerance"].as_f64().unwrap())
        })
    };
    let in_seconds = |curve: &Curve, at: f64| {
        curve.value(
            at / first
                .seconds
                .or(curve.natural_seconds())
                .unwrap_or(f64::NAN),
        )
    };
    let is_right = row["refused"] != true
        && is_near("points", &Curve::value)
        && is_near("pointsSeconds", &in_seconds)
        && row["seconds"]
            .as_f64()
            .is_none_or(|seconds| first.seconds == Some(seconds))
        && row["opens"]
            .as_str()
            .is_none_or(|kind| first.curve().map_or("follow", Curve::family) == kind);
    (!is_right).then(|| format!("{}: {}", first.dialect, summary(&first)))
}

#[test]
fn every_kind_of_line_that_was_misread_is_right() {
    let report = |row: &Value| Some(format!("{}\n    {}", row["input"], fault(row)?));
    let wrong: Vec<String> = kinds().iter().filter_map(report).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn names_have_the_values_of_their_libraries() {
    let mut table = csv::Reader::from_reader(&include_bytes!("../pasted/libraries.csv")[..]);
    let numbers = |row: &csv::StringRecord| -> Vec<f64> {
        row.iter()
            .skip(1)
            .map(|cell| cell.parse().unwrap())
            .collect()
    };
    let times = numbers(table.headers().unwrap());
    for row in table.records().map(Result::unwrap) {
        let found = readings(&row[0]).unwrap_or_else(|error| panic!("{}: {error}", &row[0]));
        let curve = found[0].curve().unwrap();
        let claimed = found[0].notes.iter().find_map(|note| match note {
            Note::Approximate(gap) => Some(gap.min(0.002)),
            _ => None,
        });
        for (t, expected) in times.iter().zip(numbers(&row)) {
            let gap = (curve.value(*t) - expected).abs();
            assert!(
                gap < claimed.unwrap_or(0.0) + 1e-5,
                "{}: {curve} is {gap} off at {t}",
                &row[0]
            );
        }
    }
}

#[test]
fn a_reading_accounts_for_its_settings() {
    let css = "transition: transform var(--dur) ease-out 100ms, top 1s wobble(2)";
    let found = readings(css).unwrap();
    let settings = found[0]
        .settings
        .iter()
        .map(|it| format!("{} {}", it.name, it.value));
    assert_eq!(
        settings.collect::<Vec<_>>(),
        ["timing-function ease-out", "delay 100ms"]
    );
    assert_eq!(
        (found[0].dialect, found[0].name.as_deref()),
        ("CSS", Some("transform"))
    );
    let [Note::Variable(duration), Note::Refused(other)] = &found[0].notes[..] else {
        panic!("{:?}", found[0].notes);
    };
    assert_eq!(
        (&duration.name[..], &duration.value[..]),
        ("duration", "var(--dur)")
    );
    assert!(other.to_string().contains("“wobble”"), "{other}");
}

#[test]
fn distances_and_names_are_taken_as_people_type_them() {
    for (typed, value) in [
        ("100px", 100.0),
        ("１００ ＰＸ", 100.0),
        ("0,125", 0.125),
        ("1,25", 1.25),
    ] {
        assert_eq!(distance(typed), Ok(value), "{typed}");
    }
    let message = distance("-1,500").unwrap_err().to_string();
    assert!(message.contains("Write -1.5 or -1500"), "{message}");
    let entries = catalogue();
    for (query, first) in [
        ("ﾊﾞｳﾝｽ", "bounce-in"),
        ("弾む", "bounce-in"),
        ("ｲｰｽﾞｱｳﾄﾊﾞｯｸ", "back-out"),
        ("ﾊﾟﾝﾁ", "punch"),
    ] {
        assert_eq!(
            search(&entries, query)[0].curve.to_string(),
            first,
            "{query}"
        );
    }
}

#[test]
fn limits_are_stated() {
    let kind = |text: &str| readings(text).unwrap_err().kind().clone();
    assert_eq!(kind(&"(".repeat(64)), ErrorKind::NoMotion);
    for opener in ["(", "[", "a.b(", "{ a: "] {
        assert!(
            matches!(kind(&opener.repeat(65)), ErrorKind::TooDeep { max: 64, .. }),
            "{opener}"
        );
    }
    assert!(matches!(
        kind(&"x".repeat(100_001)),
        ErrorKind::TextTooLong { .. }
    ));
}

/// Text at the limit must neither overflow the stack nor give readings without bound.
#[test]
fn the_longest_texts_are_read() {
    let pieces = "x = foo(a, b); // duration_ms\n|a.|a:|a=|\"|\\\"|'a\n|<a|#|-|\n|new |1 * |transition: top 1s;|.to(1, {})";
    for piece in pieces.split('|') {
        let found = readings(&piece.repeat(99_000 / piece.len()));
        assert!(found.map_or(0, |found| found.len()) <= 200, "{piece}");
    }
}

#[test]
fn mangled_lines_are_read_or_refused_without_a_panic() {
    let mut seeds: Vec<String> = lines().map(|(text, _)| text).collect();
    let files = include_str!("../pasted/files.txt").lines();
    seeds.extend(files.filter_map(|row| Some(row.split_once(" ⇒ ")?.0.replace('⏎', "\n"))));
    seeds.extend(
        kinds()
            .iter()
            .map(|row| row["input"].as_str().unwrap().into()),
    );
    let noise = "( ) [ ] { } , ; : = . - -- -> :: \" ' ` \\ / // /* # < > $ @ % ? \n 0 -1 1e999 1e-320 9999999 f ms é 緩 ﾞ 🙂 \0";
    let noise: Vec<&str> = noise.split(' ').chain([" ", ""]).collect();
    let mut random = fastrand::Rng::with_seed(13);
    let mut accepted = 0;
    for _ in 0..6000 {
        let mut chars: Vec<char> = random.choice(&seeds).unwrap().chars().collect();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..=chars.len());
            let end = chars.len().min(at + random.usize(0..4).pow(2));
            let other = random.choice(&seeds).unwrap().as_str();
            let insert = if random.u8(..10) == 0 {
                other
            } else {
                random.choice(&noise).unwrap()
            };
            chars.splice(at..end, insert.chars());
        }
        let text: String = chars.into_iter().collect();
        let outcome = std::panic::catch_unwind(|| readings(&text));
        for reading in outcome
            .unwrap_or_else(|_| panic!("{text:?}"))
            .unwrap_or_default()
        {
            accepted += 1;
            assert!(
                reading.seconds.is_none_or(|it| it.is_finite() && it > 0.0),
                "{text:?}"
            );
            assert!(
                reading.delay.is_none_or(|it| it.is_finite() && it >= 0.0),
                "{text:?}"
            );
            if let Some(curve) = reading.curve() {
                assert!(curve.value(0.3).is_finite(), "{text:?}");
            }
        }
    }
    assert!(accepted > 600, "only {accepted} were accepted");
}

#[test]
fn a_list_says_what_it_leaves_out() {
    let notes = |count: usize, easing: &dyn Fn(usize) -> String| {
        let rule = |n| format!("a {{ transition: top {n}s {} }}\n", easing(n));
        let found = readings(&String::from_iter((1..=count).map(rule))).unwrap();
        (found.len(), found[0].notes.clone())
    };
    assert_eq!(notes(200, &|_| "linear".into()), (200, vec![]));
    assert_eq!(
        notes(201, &|_| "linear".into()),
        (200, vec![Note::CutShort])
    );
    let (count, notes) = notes(9, &|n| {
        if n == 4 {
            "linear".into()
        } else {
            format!("bad{n}(1)")
        }
    });
    assert_eq!(
        (count, notes.len(), notes.last()),
        (1, 6, Some(&Note::MoreRefused(3)))
    );
}

#[test]
fn a_clamped_spring_ends_where_it_first_reaches_its_target() {
    let text = "withSpring(1, { stiffness: 200, damping: 8, mass: 1, overshootClamping: true })";
    let motion = readings(text).unwrap()[0].motion().unwrap().unwrap();
    let (decay, swing) = (4.0, 184.0_f64.sqrt());
    let arrival = (std::f64::consts::PI - (swing / decay).atan()) / swing;
    assert!((motion.seconds() - arrival).abs() < 1e-4, "{motion}");
    for at in (0..40).map(|step| f64::from(step) / 100.0) {
        let wave = (swing * at).cos() + decay / swing * (swing * at).sin();
        let expected = if at < arrival {
            1.0 - (-decay * at).exp() * wave
        } else {
            1.0
        };
        assert!((motion.value(at) - expected).abs() < 2e-3, "at {at}");
    }
}

#[test]
fn a_reversed_animation_plays_its_curve_backwards_in_time() {
    let [forwards, backwards] = ["normal", "reverse"].map(|direction| {
        let found = readings(&format!(
            "animation: a 2s cubic-bezier(.1, .7, .3, 1.4) {direction}"
        ));
        found.unwrap()[0].motion().unwrap().unwrap()
    });
    for at in [0.0, 0.3, 1.1, 2.0] {
        assert!(
            (backwards.value(at) - forwards.value(2.0 - at)).abs() < 1e-6,
            "at {at}"
        );
    }
}

/// Moving a number of any line into a constant changes nothing.
#[test]
fn a_constant_reads_as_its_value() {
    let (mut wrong, mut tried) = (Vec::new(), 0);
    let calls = include_str!("../reference/calls.txt").lines();
    for text in calls.filter_map(|row| Some(row.split_once(" ⇒ ")?.0.replace('⏎', "\n"))) {
        let motions = |text: &str| {
            Some(Vec::from_iter(
                readings(text).ok()?.iter().map(Reading::motion),
            ))
        };
        let Some(expected) = motions(&text) else {
            continue;
        };
        for (at, _) in text.match_indices([' ', '(']) {
            let (before, rest) = text.split_at(at + 1);
            let (number, after) = rest.split_at(rest.find([',', ')', ' ']).unwrap_or(0));
            let is_quoted = before.matches(['"', '\'']).count() % 2 == 1;
            if is_quoted || number.trim_end_matches('f').parse::<f64>().is_err() {
                continue;
            }
            tried += 1;
            let moved = format!("const AMOUNT = {number};\n{before}AMOUNT{after}");
            if motions(&moved).as_ref() != Some(&expected) {
                wrong.push(moved);
            }
        }
    }
    assert!(
        tried > 300 && wrong.is_empty(),
        "{tried}\n{}",
        wrong.join("\n")
    );
}
