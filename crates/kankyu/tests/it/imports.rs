//! Springs in other libraries' words, and curves from artists' tools.

use kankyu::input::{
    Hints, Listing, MAX_FILE_BYTES, MAX_FILE_CURVES, Note, Reading, read, read_file,
};
use kankyu::springs::{Caveat, lines};
use kankyu::{Curve, Error, ErrorKind};

const ROWS: [&str; 2] = [
    include_str!("../files/springs.txt"),
    include_str!("../files/artists.txt"),
];
const CLIP: &str = include_str!("../files/jump.anim");
const SCENE: &str = include_str!("../files/sparks.tscn");
const LOTTIE: &str = include_str!("../files/badge.json");
const TOKENS: &str = include_str!("../files/motion.tokens.json");
const DRAWING: &str = include_str!("../files/graph.svg");
const TRACKS: &str = include_str!("../measured/tracks.tscn");
const TABLE: &str = include_str!("../files/lift.csv");

fn pasted(text: &str) -> Vec<Reading> {
    read(text, &Hints::default()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn opened(text: &str) -> Result<Listing, Error> {
    read_file(text, &Hints::default())
}

fn rows() -> impl Iterator<Item = (String, &'static str)> {
    let rows = ROWS.iter().flat_map(|file| file.lines());
    let rows = rows.filter_map(|row| row.split_once(" → "));
    rows.map(|(text, expected)| (text.replace('⏎', "\n"), expected))
}

pub fn summary(reading: &Reading) -> String {
    let words = [
        Some(reading.dialect.to_string()),
        reading.name.clone(),
        reading.curve().map(Curve::to_string),
        reading.seconds.map(|seconds| format!("for {seconds}")),
        reading.delay.map(|seconds| format!("after {seconds}")),
        reading.looping.map(|looping| looping.to_string()),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn summaries(file: &str) -> Vec<String> {
    opened(file).unwrap().readings.iter().map(summary).collect()
}

/// Its text cells, and its values with their times.
type Row = (Vec<String>, Vec<(f64, f64)>);

pub fn measured(table: &str, cells: usize) -> Vec<Row> {
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let numbers = |row: &csv::StringRecord| -> Vec<f64> {
        row.iter()
            .skip(cells)
            .map(|cell| cell.parse().unwrap())
            .collect()
    };
    let times = numbers(reader.headers().unwrap());
    let row = |row: csv::StringRecord| {
        let points = times.iter().copied().zip(numbers(&row)).collect();
        (row.iter().take(cells).map(String::from).collect(), points)
    };
    reader.into_records().map(Result::unwrap).map(row).collect()
}

fn after(spring: &Curve, seconds: f64) -> f64 {
    spring.value(seconds / spring.natural_seconds().unwrap())
}

#[test]
fn each_row_gives_its_readings_or_names_its_fault() {
    let mut wrong = Vec::new();
    for (text, expected) in rows() {
        let got = match read(&text, &Hints::default()) {
            Ok(found) => found.iter().map(summary).collect::<Vec<_>>().join(" | "),
            Err(error) => format!("! {error}"),
        };
        let is_right = match expected.strip_prefix('!') {
            Some(cause) => got.starts_with('!') && got.contains(cause.trim()),
            None => got == expected,
        };
        if !is_right {
            wrong.push(format!("{text}\n    is {got}\n   not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn springs_move_as_their_libraries_do() {
    for (cells, points) in measured(include_str!("../measured/springs.csv"), 2) {
        let (library, settings) = (cells[0].as_str(), &cells[1]);
        let (text, tolerance) = match library {
            "Motion" => (settings.replacen('{', "{ type: 'spring',", 1), 1.1e-3),
            "react-spring" => (format!("useSpring({{ x: 1, config: {settings} }})"), 0.01),
            _ => (format!("withSpring(1, {settings})"), 1.1e-3),
        };
        let readings = pasted(&text);
        let own = readings.iter().find(|it| library.starts_with(it.dialect));
        let spring = own
            .and_then(Reading::curve)
            .unwrap_or_else(|| panic!("{library}: {text}"));
        for (seconds, expected) in points {
            let got = after(spring, seconds);
            assert!(
                (got - expected).abs() < tolerance,
                "{library}: {text} at {seconds} s is {got}, not {expected}"
            );
        }
    }
}

#[test]
fn each_line_pastes_back_as_its_spring_or_says_how_far_off_it_is() {
    let mut random = fastrand::Rng::with_seed(13);
    for round in 0..150 {
        let velocity = [0, 0, random.i32(-9..20)][round % 3];
        let text = match round % 2 {
            0 => format!(
                "spring(stiffness={}, damping={}, mass={}, velocity={velocity})",
                random.u32(20..900),
                random.u32(3..70),
                random.u32(1..5)
            ),
            _ => format!(
                "spring(duration=0.{}, bounce={}, velocity={velocity})",
                random.u32(15..99),
                f64::from(random.i32(-6..9)) / 10.0
            ),
        };
        let spring: Curve = text.parse().unwrap();
        let seconds = spring.natural_seconds().unwrap() * [1.0, 1.7][usize::from(round % 5 == 0)];
        let lines = lines(&spring, seconds);
        assert_eq!(lines.len(), 6);
        for line in lines
            .iter()
            .filter(|line| !line.caveats.contains(&Caveat::NoBackwardStart))
        {
            let back = pasted(&line.code).remove(0);
            assert!(
                back.dialect.starts_with(line.dialect),
                "{}: {}",
                line.code,
                back.dialect
            );
            let times = (0..400).map(|step| f64::from(step) / 400.0);
            let gaps =
                times.map(|t| (after(back.curve().unwrap(), t * seconds) - spring.value(t)).abs());
            let stated = line.caveats.iter().find_map(|caveat| match caveat {
                Caveat::NoOverdamping { gap, .. } => Some(*gap),
                _ => None,
            });
            let gap = gaps.fold(0.0, f64::max);
            let slack = 0.002 + stated.unwrap_or(0.0) / 20.0;
            assert!(
                (gap - stated.unwrap_or(0.0)).abs() < slack,
                "{text}: {} is {gap} off, not {stated:?}",
                line.code
            );
        }
    }
}

#[test]
fn lines_say_what_a_library_cannot_do() {
    let caveats = |text: &str, dialect: &str| {
        let lines = lines(&text.parse().unwrap(), f64::NAN);
        lines
            .into_iter()
            .find(|line| line.dialect == dialect)
            .unwrap()
            .caveats
    };
    assert_eq!(
        caveats("spring(stiffness=170, damping=26)", "react-spring"),
        []
    );
    let stiff = caveats("spring(stiffness=10000, damping=60)", "react-spring");
    assert!(
        matches!(stiff[..], [Caveat::Stepped { gap: 0.02..0.1, .. }]),
        "{stiff:?}"
    );
    let backwards = [Caveat::NeedsDistance, Caveat::NoBackwardStart];
    assert_eq!(caveats("spring(velocity=-2)", "Reanimated"), backwards);
    assert_eq!(caveats("spring(velocity=-2)", "Flutter"), []);
    assert_eq!(lines(&Curve::default(), 1.0), []);
}

#[test]
fn paths_move_as_custom_ease_does() {
    for (cells, points) in measured(include_str!("../measured/paths.csv"), 1) {
        let readings = pasted(&format!("CustomEase.create('a', '{}')", cells[0]));
        for (t, expected) in points {
            let got = readings[0].curve().unwrap().value(t);
            assert!(
                (got - expected).abs() < 1e-3,
                "{} at {t} is {got}, not {expected}",
                cells[0]
            );
        }
    }
}

#[test]
fn a_unity_asset_lists_what_moves_once() {
    let expected = [
        "Unity Jump / Position / Body / y keys(0 0 0 3, 1 1 0 0) for 0.5",
        "Unity Jump / Dust / m_IsActive keys(0 0 inf inf, 1 1 inf inf) for 0.25",
        "Unity fade keys(0 1 0 0 0.333333 0.6, 1 0 -2 -2) yoyo",
    ];
    assert_eq!(summaries(CLIP), expected);
    let scale = opened(CLIP).unwrap().readings[0].scale.unwrap();
    assert_eq!((scale.time, scale.value), ((0.0, 0.5), (10.0, 20.0)));
}

#[test]
fn a_godot_scene_lists_its_curves_over_their_domains() {
    let expected = [
        "Godot scale_amount_curve keys(0 0 0 3, 0.5 1 0 0, 1 1 0 0)",
        "Godot Range keys(0 0 0 1, 1 1 1 0) for 4",
    ];
    assert_eq!(summaries(SCENE), expected);
}

#[test]
fn a_lottie_file_lists_its_properties() {
    let expected = [
        "Lottie Badge / opacity keys(0 0 0 inf, 0.25 0.5 0 0 0.333333 0.5, 1 1 0 0 0.5 0.333333) for 0.8",
        "Lottie Badge / position / 0–12 cubic-bezier(0.4, 0, 0.2, 1) for 0.4",
        "Lottie Badge / scale cubic-bezier(0.34, 1.56, 0.64, 1) for 0.5",
    ];
    assert_eq!(summaries(LOTTIE), expected);
    // From lottie-web 5.13.0.
    let scale = opened(LOTTIE).unwrap().readings.remove(2);
    for (t, expected) in [(0.25, 0.816289), (0.5, 1.087401), (0.75, 1.059647)] {
        assert!((scale.curve().unwrap().value(t) - expected).abs() < 1e-6);
    }
}

#[test]
fn tokens_follow_their_references() {
    let expected = [
        "Design tokens easing / standard cubic-bezier(0.2, 0, 0, 1)",
        "Design tokens easing / exit cubic-bezier(0.3, 0, 1, 1)",
        "Design tokens dialog cubic-bezier(0.3, 0, 1, 1) for 0.15 after 0.1",
    ];
    assert_eq!(summaries(TOKENS), expected);
    let unread = opened(TOKENS).unwrap().unread;
    assert_eq!(unread.len(), 1);
    assert_eq!(unread[0].name.as_deref(), Some("easing / lost"));
}

#[test]
fn a_drawing_lists_its_graphs_and_refuses_a_loop() {
    let expected = [
        "SVG swing cubic-bezier(0.25, 0, 0.5, 1)",
        "SVG mirrored cubic-bezier(0.5, 0, 0.75, 1)",
        "SVG hop keys(0 0 4 4, 0.25 1 4 -1.3333333, 1 0 -1.3333333 -1.3333333)",
    ];
    assert_eq!(summaries(DRAWING), expected);
    let unread = opened(DRAWING).unwrap().unread;
    assert_eq!(unread.len(), 1);
    assert!(matches!(
        unread[0].error.kind(),
        ErrorKind::KeyOutOfOrder { .. }
    ));
}

#[test]
fn files_read_alike_as_windows_saves_them_and_when_pasted() {
    for file in [CLIP, SCENE, LOTTIE, TOKENS, DRAWING, TABLE, TRACKS] {
        let saved = format!("\u{feff}{}", file.replace('\n', "\r\n"));
        assert_eq!(summaries(&saved), summaries(file));
        assert_eq!(
            summaries(&format!("```text\n{file}\n```\n")),
            summaries(file)
        );
        assert_eq!(summaries(&file.replace('\n', "\r")), summaries(file));
        assert_eq!(
            pasted(&saved).iter().map(summary).collect::<Vec<_>>(),
            summaries(file)
        );
    }
    assert_eq!(
        summaries("a { transition: top 1s linear }"),
        ["CSS top linear for 1"]
    );
}

#[test]
fn many_samples_are_thinned_and_say_so() {
    let wave = |t: f64| t + (t * 60.0).sin() / 10.0 * (1.0 - t);
    let rows = (0..=20_000).map(|step| format!("{:.6}\n", wave(f64::from(step) / 20_000.0)));
    let reading = opened(&rows.collect::<String>())
        .unwrap()
        .readings
        .remove(0);
    let [Note::Approximate(stated @ ..1e-3)] = reading.notes[..] else {
        panic!("{:?}", reading.notes);
    };
    for t in (0..777).map(|step| f64::from(step) / 777.0) {
        assert!((reading.curve().unwrap().value(t) - wave(t)).abs() < stated + 2e-6);
    }
}

#[test]
fn limits_are_kept_and_stated() {
    let curve = &SCENE[SCENE.find("\n[sub").unwrap()..SCENE.find("point_count").unwrap()];
    for (count, is_cut_short) in [
        (MAX_FILE_CURVES, false),
        (MAX_FILE_BYTES / curve.len(), true),
    ] {
        let listing = opened(&curve.repeat(count)).unwrap();
        assert_eq!(
            (listing.readings.len(), listing.is_cut_short),
            (MAX_FILE_CURVES, is_cut_short)
        );
    }
    let refusal = |text: &str| opened(text).unwrap_err().kind().clone();
    assert!(matches!(
        refusal(&"0\n".repeat(MAX_FILE_BYTES)),
        ErrorKind::TextTooLong {
            max_bytes: MAX_FILE_BYTES,
            ..
        }
    ));
    assert!(matches!(
        refusal(&LOTTIE[..200]),
        ErrorKind::Malformed { format: "JSON", .. }
    ));
    assert!(matches!(
        refusal(&"{\"a\":".repeat(9999)),
        ErrorKind::Malformed { .. }
    ));
    assert!(matches!(
        refusal(&"<g>".repeat(9999)),
        ErrorKind::TooDeep { .. }
    ));
    assert!(matches!(
        refusal(&format!("--- !u!1\n{}inSlope", "- ".repeat(9999))),
        ErrorKind::TooDeep { .. }
    ));
    assert_eq!(refusal("[gd_scene format=3]\n"), ErrorKind::NoMotion);
}

#[test]
fn damaged_text_is_read_or_refused_and_never_panics() {
    const PIECES: [&str; 16] = [
        "", "0", "-1", "1e308", "-1e999", "NaN", "1e-320", ",", "\n", "[", "}", "\"", "é", "(",
        ":", " ",
    ];
    let mut texts: Vec<String> = rows().map(|row| row.0).collect();
    for _ in 0..8 {
        texts.extend([CLIP, SCENE, LOTTIE, TOKENS, DRAWING, TABLE, TRACKS].map(String::from));
    }
    let mut random = fastrand::Rng::with_seed(13);
    for round in 0..6000 {
        let mut text = texts[round % texts.len()].clone();
        for _ in 0..random.usize(1..4) {
            let is_place = |c: char| round % 2 == 0 || c.is_ascii_digit();
            let places: Vec<usize> = text.match_indices(is_place).map(|it| it.0).collect();
            let start = random.choice(places).unwrap_or(0);
            let end = text.ceil_char_boundary(start + random.usize(..4));
            text.replace_range(start..end, PIECES[random.usize(..PIECES.len())]);
        }
        let outcome = std::panic::catch_unwind(|| opened(&text));
        for reading in outcome
            .unwrap_or_else(|_| panic!("{text}"))
            .iter()
            .flat_map(|it| &it.readings)
        {
            let is_sound = reading
                .curve()
                .is_none_or(|curve| curve.value(0.4).is_finite());
            assert!(
                is_sound && reading.seconds.is_none_or(|it| it > 0.0 && it.is_finite()),
                "{text}"
            );
        }
    }
}

#[test]
fn a_long_table_states_its_largest_gap_however_it_is_written() {
    let mut random = fastrand::Rng::with_seed(1);
    let times = (0..=5000).map(|step| f64::from(step) / 5000.0);
    let samples = Vec::from_iter(times.map(|t| (t, f64::from(random.u8(..)) / 256.0)));
    let rows = samples.iter().map(|(t, value)| format!("{t};{value}\n"));
    let table: String = rows.collect();
    let reading = opened(&table).unwrap().readings.remove(0);
    let [Note::Approximate(stated)] = reading.notes[..] else {
        panic!("{:?}", reading.notes);
    };
    let miss = |(t, value): &(f64, f64)| (reading.curve().unwrap().value(*t) - value).abs();
    let largest = samples.iter().map(miss).fold(0.0, f64::max);
    assert!((largest - stated).abs() < 1e-4, "{largest} is not {stated}");
    for (from, to) in [("\n", "\r\n"), ("\n", "\r"), (".", ","), (";", ", ")] {
        let readings = opened(&table.replace(from, to)).unwrap().readings;
        assert_eq!(readings[0], reading, "{to:?}");
    }
}

#[test]
fn a_first_row_with_a_word_for_its_time_is_refused_and_not_taken_for_a_heading() {
    for word in ["NaN", "n/a", "about 0"] {
        for separator in [",", ";", "\t"] {
            let text =
                format!("time,value\n{word},0\n1,44\n2,75\n3,94\n4,100\n").replace(',', separator);
            let refusal = kankyu::input::read_file(&text, &Default::default()).unwrap_err();
            assert!(refusal.to_string().contains(word), "{text}: {refusal}");
        }
    }
}
