//! The text of exports and engine examples. To accept a change, run with `UPDATE_EXPECT=1`.

#[path = "../../kankyu/tests/support/mod.rs"]
mod support;

use kankyu::{Loop, Motion, Timing};
use kankyu_snippets::{Call, Difference, Format, Host, Options, Unsupported, call, export};
use support::{assert_near, chain, curve};

#[test]
fn dotween_takes_its_period_in_seconds() {
    let elastic = motion("dotween:Ease.OutElastic(amplitude=1, period=0.4)~2");
    let code = call(&elastic).unwrap().unwrap().code;
    assert_eq!(code, ".SetEase(Ease.OutElastic, 1f, 0.8f)");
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

fn motion(text: &str) -> Motion {
    text.parse().unwrap()
}

fn offset_call(key: &str, text: &str) -> Option<Result<Call, Unsupported>> {
    host(key).offset_call(&motion(text))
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
    let pop = motion("back-out~0.3~mirror~0.1~times=3~axis=y~from=40~to=100");
    let formats = Host::ALL.iter().map(Format::Host).chain([Format::Example]);
    parts.extend(formats.map(|format| export(&pop, format, &options).unwrap().code));
    let shake = motion("shake~0.5~yoyo~0.25~roll=3");
    parts.push(export(&shake, Format::Example, &options).unwrap().code);
    expect_test::expect_file!["snapshots/motions.txt"].assert_eq(&parts.join("\n--------\n"));
}

#[test]
fn a_call_has_the_timing_or_is_refused() {
    use Unsupported::{Count, Delay, Loop};
    for (text, ending) in [
        (
            "dotween:Ease.OutQuad~1~yoyo~0.5",
            Ok(".SetDelay(0.5f).SetLoops(-1, LoopType.Yoyo)"),
        ),
        (
            "dotween:Ease.OutQuad~times=3",
            Ok(".SetLoops(3, LoopType.Restart)"),
        ),
        ("dotween:Ease.OutQuad~1~mirror", Err(Loop)),
        (
            "leantween:LeanTweenType.easeOutQuad~1~repeat~0.5",
            Ok(".setDelay(0.5f).setLoopClamp()"),
        ),
        (
            "leantween:LeanTweenType.easeOutQuad~1~yoyo~times=3",
            Ok(".setLoopCount(3).setLoopPingPong()"),
        ),
        (
            "primetween:Ease.OutQuad~1~mirror~times=2",
            Ok("cycles: 2, cycleMode: CycleMode.Yoyo, ease: Ease.OutQuad)"),
        ),
        ("primetween:Ease.OutQuad~1~repeat~0.5", Err(Delay)),
        (
            "gsap:power1.out~1~repeat~0.5~times=3",
            Ok("delay: 0.5,\nrepeat: 2,\nease: \"power1.out\""),
        ),
        ("phaser:Quad.easeOut~1~yoyo~times=3", Err(Count)),
        (
            "motion:easeOut~1~mirror",
            Ok("repeat: Infinity, repeatType: \"mirror\", ease: \"easeOut\" })"),
        ),
        (
            "compose:LinearEasing~1~yoyo~times=3",
            Ok(
                "repeatable(3, tween(durationMillis = 1000, easing = LinearEasing), RepeatMode.Reverse)",
            ),
        ),
        ("compose:LinearEasing~1~yoyo~times=2", Err(Count)),
        (
            "godot:TRANS_QUAD/EASE_OUT~1~once~0.5",
            Ok("EASE_OUT).set_delay(0.5)"),
        ),
        ("godot:TRANS_QUAD/EASE_OUT~1~yoyo", Err(Loop)),
        ("bevy:QuadraticOut~1~once~0.5", Err(Delay)),
        ("bevy:QuadraticOut", Ok("QuadraticOut")),
    ] {
        match (call(&motion(text)).unwrap(), ending) {
            (Ok(found), Ok(ending)) => assert!(found.code.ends_with(ending), "{}", found.code),
            (found, wanted) => assert_eq!(found.err(), wanted.err(), "{text}"),
        }
    }
}

#[test]
fn a_chains_example_takes_only_what_it_moves() {
    for (mover, other) in [("sprite", "background"), ("background", "sprite")] {
        let one = chain(&[&format!("quad-out~10~1~{mover}")]);
        for host in Host::ALL.iter().filter(|host| host.has_sequences()) {
            for looping in [Loop::Once, Loop::Yoyo] {
                let code = host.sequence(&one, &timed(0.0, looping)).unwrap().code;
                let start = ["layChain(", "lay_chain(", "void Play("]
                    .iter()
                    .find_map(|name| code.find(name));
                let example = code[start.unwrap()..]
                    .to_lowercase()
                    .replace(": sprite", "");
                assert!(
                    example.contains(mover) && !example.contains(other),
                    "{code}"
                );
            }
        }
    }
}

#[test]
fn dotweens_punch_is_drawn_as_dotween_plays_it() {
    let punch = offset_call("dotween", "punch(swings=9, decay=0)")
        .unwrap()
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
    let rumble = "shake(swings=4, decay=0)~3~once~0.5~strength=2~roll=3";
    let shake = offset_call("dotween", rumble).unwrap().unwrap();
    assert_eq!(
        shake.code,
        "transform.DOShakePosition(3f, new Vector3(2f, 2f, 0f), vibrato: 2, fadeOut: false)
    .SetDelay(0.5f);
transform.DOShakeRotation(3f, new Vector3(0f, 0f, -3f), vibrato: 2, fadeOut: false)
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
    assert_eq!(offset_call("leantween", rumble), None);
    assert_eq!(offset_call("dotween", "arc"), None);
    assert_eq!(offset_call("dotween", "shake~animate=fade"), None);
    assert_eq!(
        offset_call("dotween", "punch~1~mirror"),
        Some(Err(Unsupported::Loop))
    );
}

#[test]
fn wild_options_put_no_nan_in_the_code() {
    for wild in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, 0.0] {
        let mut options = timed(0.0, Loop::Yoyo);
        (options.timing.delay, options.strength, options.roll) = (wild, Some(wild), Some(wild));
        (options.from, options.to) = (Some(wild), Some(wild));
        let shake = curve("shake(swings=2)");
        let examples = Host::ALL
            .iter()
            .map(|host| host.example(&shake, 1.0, &options));
        for snippet in examples.chain([kankyu_snippets::snippet(&shake, &options)]) {
            let code = snippet.code.replace("infinite", "");
            assert!(!code.contains("NaN") && !code.contains("inf"), "{code}");
        }
    }
}
