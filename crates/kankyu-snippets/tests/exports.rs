//! The text of exports and engine examples. To accept a change, run with `UPDATE_EXPECT=1`.

#[path = "../../kankyu/tests/support/mod.rs"]
mod support;

use kankyu_snippets::{
    Axis, Host, Language, Motion, Options, animation_curve, call, css, css_bezier, lookup_table,
    svg,
};
use support::{chain, curve, defaults, extremes};

fn easing(text: &str, tolerance: f64) -> String {
    let code = css(
        &Motion::of_curve(&curve(text), 1.0),
        tolerance,
        &Options::default(),
    )
    .code;
    code.split("function: ")
        .nth(1)
        .unwrap()
        .split(';')
        .next()
        .unwrap()
        .into()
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
fn extreme_curves_export_and_say_how_well() {
    for curve in extremes().iter().step_by(3) {
        let found = css(&Motion::of_curve(curve, 1.0), 0.002, &Options::default());
        assert!(
            !found.code.contains("NaN") && !found.code.contains("inf"),
            "{curve}"
        );
        assert!(
            found
                .approximation
                .is_none_or(|found| found.error.is_finite()),
            "{curve}"
        );
    }
}

#[test]
fn css_rests_on_the_target() {
    for text in ["spring", "spring(damping=30)", "elastic-out(decay=2)"] {
        for tolerance in [0.0001, 0.002, 0.2] {
            let stops = easing(text, tolerance);
            let last = stops.rsplit(',').next().unwrap();
            assert_eq!(last.trim_end_matches(')').trim(), "1", "{text}: {stops}");
        }
    }
    assert!(!easing("spring", 0.002).contains("100%"));
}

#[test]
fn an_export_that_misses_its_tolerance_says_so() {
    let (motion, options) = (
        |text| Motion::of_curve(&curve(text), 1.0),
        Options::default(),
    );
    let swings = css(&motion("elastic-out(period=0.02)"), 0.0001, &options);
    let steep = animation_curve(&motion("rate-in-out(rate=0.05)"), 0.002, &options);
    for (export, asked, words) in [
        (swings, 0.0001, "not the 0.01 % asked for"),
        (steep, 0.002, "not the 0.2 % asked for"),
    ] {
        assert!(export.code.contains(words), "{}", export.code);
        assert_eq!(export.approximation.unwrap().missed_tolerance, Some(asked));
    }
    for curve in defaults() {
        let motion = Motion::of_curve(&curve, 1.0);
        for export in [css, animation_curve] {
            let found = export(&motion, 0.002, &options).approximation;
            let missed = found.and_then(|found| found.missed_tolerance);
            assert_eq!(missed, None, "{curve}");
        }
    }
}

#[test]
fn thousands_of_jumps_give_a_short_export_with_their_true_error() {
    let options = Options::default();
    let stairs = Motion::of_chain(&chain(&["steps(10000)~10~1"; 16]));
    for export in [css, animation_curve] {
        let export = export(&stairs, 0.002, &options);
        assert!(export.code.len() < 2000, "{}", export.code);
        // A line from end to end of each flight is one step off.
        let error = export.approximation.unwrap().error;
        assert!((6e-6..1e-4).contains(&error), "{error}");
    }
    // One spike among 4,000 stops, which no even sample meets.
    let flat = |spike| {
        let stop = |index| if index == 777 { spike } else { "0" };
        let stops: Vec<&str> = (0..1999).map(stop).collect();
        format!("linear({}, 1)~1~1", stops.join(", "))
    };
    let spiked = Motion::of_chain(&chain(&[&flat("0"), &flat("1")]));
    let found = css(&spiked, 0.002, &options).approximation.unwrap();
    let at_the_spike = (1.0 + 777.0 / 1999.0) / 2.0;
    let after = found.points.partition_point(|point| point.0 < at_the_spike);
    let missed_by = (2.0 - found.points[after].1) / 2.0;
    assert!(found.error > 0.9 * missed_by - 0.01, "{}", found.error);
}

#[test]
fn no_export_of_a_tiny_or_huge_chain_holds_nan() {
    let options = Options::default();
    for distance in ["0", "5e-324", "-1e-300", "1e-39", "1e-19", "1e6"] {
        for text in ["linear", "circ-out", "steps(3)", "linear(0, 1000, -1000)"] {
            let first = format!("{text}~{distance}~0.001");
            for segments in [&[&first[..]][..], &[&first, "circ-in~0~3600", &first]] {
                let chain = chain(segments);
                let motion = Motion::of_chain(&chain);
                for export in [
                    css(&motion, 0.002, &options),
                    css_bezier(&motion, &options),
                    animation_curve(&motion, 0.002, &options),
                    lookup_table(&motion, 9, &options),
                    svg(&motion),
                    kankyu_snippets::chain(&chain, &options),
                ] {
                    let code = export.code;
                    let error = export.approximation.map_or(0.0, |found| found.error);
                    assert!(
                        !code.contains("NaN") && !code.contains("inf") && error.is_finite(),
                        "{segments:?}: {code}"
                    );
                }
            }
        }
    }
}

#[test]
fn dotween_takes_its_period_in_seconds() {
    let elastic = curve("dotween:Ease.OutElastic(amplitude=1, period=0.4)");
    assert_eq!(
        call(&elastic, 2.0).unwrap(),
        ".SetEase(Ease.OutElastic, 1f, 0.8f)"
    );
}

#[test]
fn snapshots_are_unchanged() {
    let (options, mut parts) = (Options::default(), Vec::new());
    let scrolling = chain(&["linear~10~1", "rate-out~-10~1~background", "spring~2~1"]);
    for host in Host::ALL {
        parts.extend(
            ["back-out", "ease"].map(|text| host.example(&curve(text), 0.5, &options).code),
        );
        parts.extend(
            host.sequence(&scrolling, &options)
                .map(|snippet| snippet.code),
        );
    }
    let spring = Motion::of_curve(&curve("spring"), 1.27017);
    let snippets = [
        css(&spring, 0.002, &options),
        css_bezier(&spring, &options),
        css(&Motion::of_chain(&scrolling), 0.01, &options),
        animation_curve(&spring, 0.002, &options),
        animation_curve(&Motion::of_curve(&curve("steps(2)"), 1.0), 0.002, &options),
        lookup_table(&spring, 9, &Options::new(Language::Lua)),
        svg(&spring),
        kankyu_snippets::chain(&scrolling, &options),
    ];
    parts.extend(snippets.map(|snippet| snippet.code));
    expect_test::expect_file!["snapshots/exports.txt"].assert_eq(&parts.join("\n--------\n"));
}

#[test]
fn a_sequence_does_not_drift_after_a_curve_that_ends_short() {
    let short = chain(&["cocos2d-x:EaseExponentialIn~10~1", "linear~1~1"]);
    let host = Host::ALL.iter().find(|host| host.key() == "cocos2d-x");
    let code = host
        .unwrap()
        .sequence(&short, &Options::default())
        .unwrap()
        .code;
    assert!(
        code.contains("EaseWith::create(move, easing::chain_cocos2d_x_expo_in_landing)"),
        "{code}"
    );
    assert!(
        code.contains("if (t >= 1.0f) return 1.0f;\n    return chain_cocos2d_x_expo_in(t);"),
        "{code}"
    );
}

#[test]
fn a_sequence_moves_along_the_chosen_axis() {
    let mut options = Options::default();
    for (key, along_x, along_y) in [
        ("cocos2d-x", "Vec2(distance, 0.0f)", "Vec2(0.0f, distance)"),
        ("dotween", "DOMoveX(10f", "DOMoveY(10f"),
        ("godot", "\"position:x\", 10.0", "\"position:y\", 10.0"),
    ] {
        let host = Host::ALL.iter().find(|host| host.key() == key).unwrap();
        for (axis, wanted, other) in [(Axis::X, along_x, along_y), (Axis::Y, along_y, along_x)] {
            options.axis = axis;
            let sequence = host.sequence(&chain(&["quad-out~10~1"]), &options);
            let code = sequence.unwrap().code;
            assert!(code.contains(wanted) && !code.contains(other), "{code}");
        }
    }
}
