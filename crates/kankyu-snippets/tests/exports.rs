//! The text of exports and engine examples. To accept a change, run with `UPDATE_EXPECT=1`.

#[path = "../../kankyu/tests/support/mod.rs"]
mod support;

use kankyu::{Loop, Timing};
use kankyu_snippets::{
    Axis, Difference, Host, Language, Options, Property, Trajectory, animation_curve, call, css,
    css_bezier, godot_curve, lookup_table, svg, timed_call, usage,
};
use support::{assert_near, chain, curve, defaults, extremes};

fn easing(text: &str, tolerance: f64) -> String {
    let code = css(
        &Trajectory::of_curve(&curve(text), 1.0),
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
        let found = css(
            &Trajectory::of_curve(curve, 1.0),
            0.002,
            &Options::default(),
        );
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
        |text| Trajectory::of_curve(&curve(text), 1.0),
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
        let motion = Trajectory::of_curve(&curve, 1.0);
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
    let stairs = Trajectory::of_chain(&chain(&["steps(10000)~10~1"; 16]));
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
    let spiked = Trajectory::of_chain(&chain(&[&flat("0"), &flat("1")]));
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
                let motion = Trajectory::of_chain(&chain);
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
    let spring = Trajectory::of_curve(&curve("spring"), 1.27017);
    let snippets = [
        css(&spring, 0.002, &options),
        css_bezier(&spring, &options),
        css(&Trajectory::of_chain(&scrolling), 0.01, &options),
        animation_curve(&spring, 0.002, &options),
        animation_curve(
            &Trajectory::of_curve(&curve("steps(2)"), 1.0),
            0.002,
            &options,
        ),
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

fn host(key: &str) -> &'static Host {
    Host::ALL.iter().find(|host| host.key() == key).unwrap()
}

fn timed(delay: f64, looping: Loop) -> Options {
    let mut options = Options::default();
    options.timing = Timing::new(delay, looping).unwrap();
    options
}

#[test]
fn snapshots_of_offsets_timing_and_keys_are_unchanged() {
    let (mut options, mut parts) = (timed(0.25, Loop::Yoyo), Vec::new());
    options.roll = Some(3.0);
    let hop = chain(&["quad-out~10~1", "arc~2~0.5~background"]);
    for host in Host::ALL {
        for text in ["shake(swings=3)", "quad-out"] {
            let code = host.example(&curve(text), 0.5, &options).code;
            // The shake's own functions are in the languages' snapshots.
            let after = code.rfind("seed=").or(code.rfind("seed ="));
            parts.push(code[after.unwrap_or(0)..].to_string());
        }
        parts.extend(host.sequence(&hop, &options).map(|snippet| snippet.code));
    }
    let keys = curve("keys(0 0 0 inf, 0.3 0.5 0 1, 1 1.5 0 0)");
    let [keys, shake] = [keys, curve("shake(swings=2)")].map(|c| Trajectory::of_curve(&c, 0.5));
    let snippets = [
        usage(&curve("shake"), 0.5, &options),
        css(&shake, 0.05, &options),
        css(&keys, 0.05, &Options::default()),
        animation_curve(&keys, 0.002, &options),
        godot_curve(&keys, 0.002, &options),
    ];
    parts.extend(snippets.map(|snippet| snippet.code));
    expect_test::expect_file!["snapshots/motions.txt"].assert_eq(&parts.join("\n--------\n"));
}

#[test]
fn a_call_has_the_timing_or_says_that_it_cannot() {
    let lost = &[Difference::NoTiming][..];
    for (text, looping, ending, differences) in [
        (
            "dotween:Ease.OutQuad",
            Loop::Yoyo,
            ".SetEase(Ease.OutQuad).SetDelay(0.5f).SetLoops(-1, LoopType.Yoyo)",
            &[][..],
        ),
        (
            "leantween:LeanTweenType.easeOutQuad",
            Loop::Repeat,
            ".setDelay(0.5f).setLoopClamp()",
            &[],
        ),
        (
            "gsap:power1.out",
            Loop::Repeat,
            "delay: 0.5,\nrepeat: -1,\nease: \"power1.out\"",
            &[],
        ),
        (
            "godot:TRANS_QUAD/EASE_OUT",
            Loop::Once,
            "EASE_OUT).set_delay(0.5)",
            &[],
        ),
        ("godot:TRANS_QUAD/EASE_OUT", Loop::Yoyo, "EASE_OUT)", lost),
        ("bevy:QuadraticOut", Loop::Once, "QuadraticOut", lost),
    ] {
        let found = timed_call(&curve(text), 1.0, &timed(0.5, looping)).unwrap();
        assert!(found.code.ends_with(ending), "{}", found.code);
        assert_eq!(found.differences, differences, "{text}");
        let untimed = timed_call(&curve(text), 1.0, &Options::default()).unwrap();
        assert_eq!(Some(untimed.code), call(&curve(text), 1.0));
        assert_eq!(untimed.differences, []);
    }
}

#[test]
fn a_sequence_waits_once_before_its_first_step() {
    for (key, wait, step) in [
        ("cocos2d-x", "DelayTime::create(0.5f)", "MoveBy"),
        ("godot", "tween_interval(0.5)", "tween_property"),
    ] {
        let sequence = host(key).sequence(&chain(&["quad-out~10~1"]), &timed(0.5, Loop::Once));
        let code = sequence.unwrap().code;
        assert!(
            code.find(wait).unwrap() < code.find(step).unwrap(),
            "{code}"
        );
    }
}

#[test]
fn dotweens_punch_is_drawn_as_dotween_plays_it() {
    let options = Options::default();
    let punch = host("dotween")
        .offset_call(&curve("punch(swings=9, decay=0)"), 1.0, &options)
        .unwrap();
    assert_eq!(
        punch.code,
        "transform.DOPunchPosition(new Vector3(0.25f, 0f, 0f), 1f, vibrato: 10);"
    );
    assert_eq!(
        punch.differences,
        [
            Difference::ShrinksEvenly,
            Difference::SlowsDown,
            Difference::Corners
        ]
    );
    // From running DOTween 1.2.765, at tenths.
    let measured = [
        0.75278, -0.232, 0.11875, -0.26122, 0.39541, -0.20156, -0.0608, 0.19383, 0.0605,
    ];
    let points = punch.approximation.unwrap().points;
    for (tenth, expected) in (1..).zip(measured) {
        let t = f64::from(tenth) / 10.0;
        let next = points.partition_point(|point| point.0 <= t);
        let ((t0, low), (t1, high)) = (points[next - 1], points[next]);
        assert_near(low + (high - low) * (t - t0) / (t1 - t0), expected, 1e-3, t);
    }
}

#[test]
fn dotweens_shake_takes_the_duration_first_and_says_how_it_differs() {
    let mut options = timed(0.5, Loop::Once);
    (options.strength, options.roll) = (Some(2.0), Some(3.0));
    let rumble = curve("shake(swings=4, decay=0)");
    let shake = host("dotween").offset_call(&rumble, 3.0, &options).unwrap();
    assert_eq!(
        shake.code,
        "transform.DOShakePosition(3f, new Vector3(2f, 2f, 0f), vibrato: 2, fadeOut: false)
    .SetDelay(0.5f);
transform.DOShakeRotation(3f, new Vector3(0f, 0f, 3f), vibrato: 2, fadeOut: false)
    .SetDelay(0.5f);"
    );
    assert!(matches!(
        shake.differences[..],
        [
            Difference::Random,
            Difference::Swings { count: 5, .. },
            Difference::Corners
        ]
    ));
    assert_eq!(host("leantween").offset_call(&rumble, 3.0, &options), None);
    assert_eq!(
        host("dotween").offset_call(&curve("arc"), 3.0, &options),
        None
    );
    options.property = Property::Fade;
    assert_eq!(host("dotween").offset_call(&rumble, 3.0, &options), None);
}

#[test]
fn a_keyed_curve_keeps_its_keys_where_the_engine_can() {
    let keys = curve("keys(0 0 0 2 0.5 0.6, 0.4 1.2 0 inf, 1 1 0 0)");
    let (motion, options) = (Trajectory::of_curve(&keys, 2.0), Options::default());
    let unity = animation_curve(&motion, 0.002, &options);
    let lines = "new Keyframe(0f, 0f, 0f, 2f, 0.5f, 0.6f),
        new Keyframe(0.4f, 1.2f, 0f, float.PositiveInfinity),
        new Keyframe(1f, 1f, 0f, 0f));";
    assert!(
        unity.code.contains(lines) && unity.approximation.is_none(),
        "{}",
        unity.code
    );
    assert!(
        godot_curve(&motion, 0.002, &options)
            .approximation
            .is_some()
    );
}

#[test]
fn wild_options_put_no_nan_in_the_code() {
    for wild in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, 0.0] {
        let mut options = timed(0.0, Loop::Yoyo);
        (options.timing.delay, options.strength, options.roll) = (wild, Some(wild), Some(wild));
        let shake = curve("shake(swings=2)");
        let examples = Host::ALL
            .iter()
            .map(|host| host.example(&shake, 1.0, &options));
        let rule = css(&Trajectory::of_curve(&shake, 1.0), 0.1, &options);
        for snippet in examples.chain([usage(&shake, 1.0, &options), rule]) {
            let code = snippet.code.replace("infinite", "");
            assert!(!code.contains("NaN") && !code.contains("inf"), "{code}");
        }
    }
}

#[test]
fn the_longest_keyed_curve_keeps_every_key() {
    let key = |index: u32| format!("{} {} 0 1", f64::from(index) / 999.0, index % 7);
    let keys: Vec<String> = (0..1000).map(key).collect();
    let motion = Trajectory::of_curve(&curve(&format!("keys({})", keys.join(", "))), 1.0);
    let options = Options::default();
    let count = |code: String, word| code.matches(word).count();
    assert_eq!(
        count(
            animation_curve(&motion, 0.002, &options).code,
            "new Keyframe"
        ),
        1000
    );
    assert_eq!(
        count(godot_curve(&motion, 0.002, &options).code, "add_point"),
        1000
    );
    // CSS has too few stops for it, and says so.
    let found = css(&motion, 0.002, &options).approximation.unwrap();
    assert_eq!(found.missed_tolerance, Some(0.002));
}
