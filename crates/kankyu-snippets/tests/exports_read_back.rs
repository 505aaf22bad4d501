//! What Kankyu exports for other tools comes back in as the same motion.

use kankyu::input::{Hints, read_file};
use kankyu::{Curve, Motion, catalogue};
use kankyu_snippets::{Format, Language, Options, export};

const TOLERANCE: f64 = 0.002;

const KEYS: [Format; 2] = [Format::AnimationCurve, Format::GodotCurve];

/// The file's first motion. A shake has another, for its other axis.
fn read(code: &str) -> Motion {
    let listing =
        read_file(code, &Hints::default()).unwrap_or_else(|error| panic!("{code}\n{error}"));
    assert_eq!(
        listing.readings.len(),
        1 + usize::from(code.contains("hake")),
        "{code}"
    );
    listing.readings[0].motion().unwrap().unwrap()
}

fn code(motion: &Motion, format: Format) -> String {
    export(motion, format, &Options::default()).unwrap().code
}

fn assert_near(code: &str, expected: &Curve, tolerance: f64) {
    let back = read(code).curve;
    for t in (0..97).map(|step| (f64::from(step) + 0.3) / 97.0) {
        let (got, expected) = (back.value(t), expected.value(t));
        assert!(
            (got - expected).abs() < tolerance,
            "{code}\nat {t} is {got}, not {expected}"
        );
    }
}

#[test]
fn keyframes_come_back_with_their_duration() {
    for entry in catalogue() {
        let motion = Motion::over(entry.curve.clone(), 0.7);
        for code in KEYS.map(|format| code(&motion, format)) {
            assert_near(&code, &entry.curve, 1.1 * TOLERANCE);
            assert_eq!(read(&code).duration, Some(0.7), "{code}");
        }
    }
}

#[test]
fn a_keyed_curve_comes_back_with_its_own_keys() {
    let motion = "keys(0 1 0 3 0.333333 0.7, 0.4 1.2 0 inf, 1 -0.5 0 0)"
        .parse()
        .unwrap();
    assert_eq!(read(&code(&motion, Format::AnimationCurve)), motion);
}

#[test]
fn an_imported_curve_is_exported_with_its_own_times_and_values() {
    for keys in [
        [
            "0f, 0f, 0f, 20f",
            "0.5f, 120f, 10f, -4f",
            "2f, 100f, 0f, 0f",
        ],
        [
            "0f, 255f, 0f, 0f",
            "0.1f, 200f, -900f, -900f",
            "0.4f, 0f, 0f, 0f",
        ],
        ["0f, 1f, 0f, 0f", "0.5f, 0.8f, -1f, -1f", "1f, 0f, -2f, 0f"],
        ["0f, 0f, 0f, 0f", "0.25f, 30f, 0f, 0f", "3f, 0f, 0f, 0f"],
    ] {
        let keys = keys.map(|numbers| format!("new Keyframe({numbers})"));
        let motion = read(&format!("new AnimationCurve({});", keys.join(", ")));
        let [unity, godot] = KEYS.map(|format| code(&motion, format));
        assert!(keys.iter().all(|key| unity.contains(key)), "{unity}");
        assert_eq!(read(&godot), motion, "{godot}");
    }
}

#[test]
fn an_animation_curve_comes_back_with_its_delay_and_loop() {
    let motion = "keys(0 0 0 2, 1 1 0 0)~2~yoyo~0.5~from=40~to=100"
        .parse()
        .unwrap();
    assert_eq!(read(&code(&motion, Format::AnimationCurve)), motion);
}

#[test]
fn a_graph_comes_back() {
    for curve in catalogue().into_iter().map(|entry| entry.curve) {
        // A drawing has no scale but its own ends, or an offset's peak.
        if (curve.value(0.0), curve.value(1.0)) == (0.0, 1.0) {
            assert_near(&code(&curve.clone().into(), Format::Svg), &curve, 0.004);
        }
    }
}

#[test]
fn a_lookup_table_comes_back_in_every_language() {
    let motion: Motion = "back-out".parse().unwrap();
    for &language in Language::ALL {
        let table = export(&motion, Format::Table, &Options::new(language)).unwrap();
        assert_near(&table.code, &motion.curve, 1.1 * TOLERANCE);
    }
}
