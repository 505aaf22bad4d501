//! The text of exports and engine examples. To accept a change, run with `UPDATE_EXPECT=1`.

#[path = "../../kankyu/tests/support/mod.rs"]
mod support;

use kankyu::{Loop, Timing};
use kankyu_snippets::{Axis, Difference, Host, Options, Property, call, timed_call, usage};
use support::{assert_near, chain, curve};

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
    parts.push(kankyu_snippets::chain(&scrolling, &options).code);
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
    parts.push(usage(&curve("shake"), 0.5, &options).code);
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
fn wild_options_put_no_nan_in_the_code() {
    for wild in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, 0.0] {
        let mut options = timed(0.0, Loop::Yoyo);
        (options.timing.delay, options.strength, options.roll) = (wild, Some(wild), Some(wild));
        let shake = curve("shake(swings=2)");
        let examples = Host::ALL
            .iter()
            .map(|host| host.example(&shake, 1.0, &options));
        for snippet in examples.chain([usage(&shake, 1.0, &options)]) {
            let code = snippet.code.replace("infinite", "");
            assert!(!code.contains("NaN") && !code.contains("inf"), "{code}");
        }
    }
}
