//! The text of the sampled exports, and what they refuse. `compilers/exports.rs` runs them. To
//! accept a change, run with `UPDATE_EXPECT=1`.

#[path = "../../kankyu/tests/support/mod.rs"]
mod support;

use kankyu::{Axis, Loop, Motion, Timing};
use kankyu_snippets::{
    Format, Language, Options, Snippet, Unsupported, css_easing, export, export_chain,
};
use support::{assert_near, chain, curve, defaults, extremes};

const SAMPLED: [Format; 6] = [
    Format::Css,
    Format::CssBezier,
    Format::AnimationCurve,
    Format::GodotCurve,
    Format::Table,
    Format::Svg,
];

fn written(text: &str, format: Format) -> Result<Snippet, Unsupported> {
    export(&text.parse().unwrap(), format, &Options::default())
}

fn easing(text: &str, tolerance: f64) -> String {
    css_easing(&curve(text), tolerance).unwrap()
}

fn has_only_numbers(code: &str) -> bool {
    !code.contains("NaN") && !code.replace("infinite", "").contains("inf")
}

#[test]
fn css_is_exact_where_it_can_be() {
    for (text, expected) in [
        ("cubic-out", "cubic-bezier(0.333333, 1, 0.666667, 1)"),
        ("back-out", "cubic-bezier(0.333333, 1.567193, 0.666667, 1)"),
        ("rate-out", "cubic-bezier(0, 0.333333, 0, 0.666667)"),
        ("cubic-bezier(0.42, 0, 1, 1)", "ease-in"),
        ("gsap:steps(3)", "steps(4, jump-none)"),
        ("dotween:Ease.Linear", "linear"),
    ] {
        assert_eq!(easing(text, 0.002), expected);
    }
}

#[test]
fn css_takes_a_bezier_only_if_that_is_within_the_tolerance() {
    for text in ["quart-out", "sine-in-out", "circ-out"] {
        let bezier = curve(&easing(text, 0.002));
        assert_eq!(bezier.family(), "cubic-bezier", "{text}");
        assert!(bezier.gap(&curve(text)) <= 0.002, "{text}: {bezier}");
    }
    assert!(easing("quart-out", 0.0001).starts_with("linear("));
}

#[test]
fn a_bounce_has_a_stop_on_each_corner_and_few_others() {
    let stops = easing("bounce-out", 0.002);
    for corner in ["1 36.3636", "1 72.7272", "1 90.909"] {
        assert!(stops.contains(corner), "{corner} in {stops}");
    }
    // A chord of a parabola with this curvature can be 0.0325 long, so 31 is the least.
    assert!(stops.matches(',').count() <= 38, "{stops}");
    assert!(easing("bounce-out", 0.02).len() < stops.len() / 2);
}

#[test]
fn extreme_curves_are_within_the_tolerance_or_refused() {
    for curve in extremes().into_iter().step_by(3) {
        match export(&curve.clone().into(), Format::Css, &Options::default()) {
            Ok(found) => {
                let error = found.approximation.map_or(0.0, |found| found.error);
                assert!(has_only_numbers(&found.code) && error <= 0.002, "{curve}");
            }
            Err(Unsupported::Tolerance { error }) => assert!(error > 0.002, "{curve}"),
            Err(other) => panic!("{curve}: {other}"),
        }
    }
}

#[test]
fn css_rests_on_the_target() {
    for text in ["spring", "spring(damping=8)", "elastic-out(decay=2)"] {
        for tolerance in [0.0001, 0.002, 0.01] {
            let stops = easing(text, tolerance);
            let last = stops.rsplit(',').next().unwrap();
            assert_eq!(last.trim_end_matches(')').trim(), "1", "{text}: {stops}");
        }
    }
    assert!(!easing("spring", 0.002).contains("100%"));
}

#[test]
fn an_export_that_misses_its_tolerance_is_refused() {
    for (text, format) in [
        ("spring(damping=0.05)", Format::Css),
        ("bounce-out", Format::CssBezier),
        ("power-out(exponent=0.2)", Format::AnimationCurve),
        ("rate-in-out(rate=0.05)", Format::GodotCurve),
        ("steps(4)", Format::Table),
    ] {
        let outcome = written(text, format).map(|snippet| snippet.code);
        let is_refused = matches!(outcome, Err(Unsupported::Tolerance { error }) if error > 0.002);
        assert!(is_refused, "{text} as {format:?}: {outcome:?}");
    }
    for curve in defaults() {
        for format in [Format::Css, Format::AnimationCurve, Format::GodotCurve] {
            let outcome = export(&curve.clone().into(), format, &Options::default());
            assert!(outcome.is_ok(), "{curve} as {format:?}: {outcome:?}");
        }
    }
}

#[test]
fn what_a_format_cannot_hold_is_known_without_writing_it() {
    for (text, format, why) in [
        ("arc", Format::CssBezier, Unsupported::Ends),
        (
            "keys(0 1 0 0, 1 0 0 0)",
            Format::CssBezier,
            Unsupported::Ends,
        ),
        (
            "ease~animate=fade~to=2",
            Format::CssBezier,
            Unsupported::Ends,
        ),
        ("ease~1~yoyo", Format::GodotCurve, Unsupported::Loop),
        ("ease~times=101", Format::AnimationCurve, Unsupported::Count),
        (
            "ease~0.01~once~2",
            Format::AnimationCurve,
            Unsupported::Delay,
        ),
    ] {
        assert_eq!(format.check(&text.parse().unwrap()), Err(why), "{text}");
        assert_eq!(written(text, format), Err(why), "{text}");
    }
    let (hop, for_ever) = (chain(&["arc~4~1"]), Timing::new(0.0, Loop::Repeat).unwrap());
    let check = |format: Format| format.check_chain(&hop, for_ever);
    assert_eq!(check(Format::GodotCurve), Err(Unsupported::Loop));
    assert_eq!(check(Format::CssBezier), Err(Unsupported::Ends));
    assert_eq!(check(Format::AnimationCurve), Ok(()));
}

#[test]
fn a_tables_count_follows_the_tolerance_unless_it_is_set() {
    let count = |table: &Snippet| -> usize {
        let after = table.code.split("Interpolates ").nth(1).unwrap();
        after.split(' ').next().unwrap().parse().unwrap()
    };
    // A chord of t² over 1/n is 1/(4n²) off, so 12 chords are the fewest within 0.002.
    for (text, counts) in [
        ("linear", 2..=2),
        ("quad-in", 13..=13),
        ("shake", 200..=1000),
        ("spring(damping=1)", 500..=2000),
    ] {
        let table = written(text, Format::Table).unwrap();
        assert!(counts.contains(&count(&table)), "{text}: {}", count(&table));
        assert!(table.approximation.unwrap().error <= 0.002, "{text}");
    }
    let mut options = Options::default();
    options.samples = Some(21);
    let coarse = export(&curve("bounce-out").into(), Format::Table, &options).unwrap();
    assert!(count(&coarse) == 21 && coarse.code.contains("Within 7.8"));
    let found = coarse.approximation.unwrap();
    assert_near(found.error, 0.078, 5e-4, "21 even stops on a bounce");
    assert_eq!(found.missed_tolerance, Some(0.002));
}

#[test]
fn thousands_of_jumps_give_a_short_export_with_their_true_error() {
    let options = Options::default();
    let stairs = chain(&["steps(10000)~10~1"; 16]);
    for format in [Format::Css, Format::AnimationCurve] {
        let export = export_chain(&stairs, format, &options).unwrap();
        assert!(export.code.len() < 2000, "{}", export.code);
        // A line from end to end of each flight is one step off.
        let error = export.approximation.unwrap().error;
        assert!((6e-6..1e-3).contains(&error), "{error}");
    }
    // One spike among 4,000 stops, which no even sample meets.
    let flat = |spike| {
        let stop = |index| if index == 777 { spike } else { "0" };
        let stops: Vec<&str> = (0..1999).map(stop).collect();
        format!("linear({}, 1)~1~1", stops.join(", "))
    };
    let spiked = export_chain(&chain(&[&flat("0"), &flat("1")]), Format::Css, &options);
    let is_refused = matches!(spiked, Err(Unsupported::Tolerance { error }) if error > 0.4);
    assert!(is_refused, "{:?}", spiked.map(|snippet| snippet.code));
}

#[test]
fn no_export_of_a_tiny_or_huge_chain_holds_nan() {
    let mut options = Options::default();
    (options.samples, options.tolerance) = (Some(9), Some(0.02));
    for distance in ["0", "5e-324", "-1e-300", "1e-39", "1e-19", "1e6"] {
        for text in ["linear", "circ-out", "steps(3)", "linear(0, 1000, -1000)"] {
            let first = format!("{text}~{distance}~0.001");
            for segments in [&[&first[..]][..], &[&first, "circ-in~0~3600", &first]] {
                for format in SAMPLED.into_iter().chain([Format::Function]) {
                    let (code, error) = match export_chain(&chain(segments), format, &options) {
                        Ok(it) => (it.code, it.approximation.map_or(0.0, |found| found.error)),
                        Err(Unsupported::Tolerance { error }) => (String::new(), error),
                        Err(_) => continue,
                    };
                    let is_sound = has_only_numbers(&code) && error.is_finite();
                    assert!(is_sound, "{segments:?}: {code}");
                }
            }
        }
    }
}

#[test]
fn a_keyed_curve_keeps_its_keys_where_the_engine_can() {
    let text = "keys(0 0 0 2 0.5 0.6, 0.4 1.2 0 inf, 1 1 0 0)";
    let unity = written(text, Format::AnimationCurve).unwrap();
    let lines = "new Keyframe(0f, 0f, 0f, 2f, 0.5f, 0.6f),
        new Keyframe(0.4f, 1.2f, 0f, float.PositiveInfinity),
        new Keyframe(1f, 1f, 0f, 0f));";
    assert!(
        unity.code.contains(lines) && unity.approximation.is_none(),
        "{}",
        unity.code
    );
    let godot = written(text, Format::GodotCurve).unwrap();
    assert!(godot.approximation.is_some());
}

#[test]
fn the_longest_keyed_curve_keeps_every_key() {
    let key = |index: u32| format!("{} {} 0 1", f64::from(index) / 999.0, index % 7);
    let keys: Vec<String> = (0..1000).map(key).collect();
    let text = format!("keys({})", keys.join(", "));
    let count = |format, word| written(&text, format).unwrap().code.matches(word).count();
    assert_eq!(count(Format::AnimationCurve, "new Keyframe"), 1000);
    assert_eq!(count(Format::GodotCurve, "add_point"), 1000);
    // CSS has too few stops for it.
    let css = written(&text, Format::Css);
    assert!(matches!(css, Err(Unsupported::Tolerance { .. })));
    let looped = written(&(text + "~times=6"), Format::AnimationCurve);
    assert_eq!(looped, Err(Unsupported::Count));
}

#[test]
fn snapshots_are_unchanged() {
    let mut options = Options::new(Language::Lua);
    (options.tolerance, options.samples) = (Some(0.03), Some(9));
    let mut parts = Vec::new();
    for (text, formats) in [
        ("spring", &[Format::Css, Format::Table, Format::Svg][..]),
        ("quart-out~0.3~animate=fade", &[Format::CssBezier]),
        ("steps(2)~2~yoyo~times=2", &SAMPLED[2..4]),
        ("arc~0.5~mirror~axis=y", &[Format::Css]),
        (
            "quad-out~0.4~mirror~0.1~from=40~to=100",
            &[Format::Css, Format::AnimationCurve],
        ),
        (
            "back-out~0.2~animate=fade~from=1~to=0",
            &[Format::Css, Format::GodotCurve],
        ),
        (
            "shake(swings=2)~0.5~yoyo~0.25~strength=8~roll=3",
            &[Format::Css, Format::AnimationCurve, Format::Table],
        ),
    ] {
        let motion: Motion = text.parse().unwrap();
        let code = |format: &Format| export(&motion, *format, &options).unwrap().code;
        parts.extend(
            formats
                .iter()
                .map(|format| format!("=== {text}\n{}", code(format))),
        );
    }
    let leap = chain(&["quad-out~40~0.5", "quad-in~-30~0.5"]);
    (options.axis, options.timing) = (Axis::Y, Timing::new(0.25, Loop::Yoyo).unwrap());
    for format in [Format::Css, Format::AnimationCurve, Format::Table] {
        let code = export_chain(&leap, format, &options).unwrap().code;
        parts.push(format!("=== a chain\n{code}"));
    }
    expect_test::expect_file!["snapshots/sampled.txt"].assert_eq(&parts.join("\n"));
}
