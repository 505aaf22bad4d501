//! Curve text, pastes and search, as people really type them.

use crate::support::curve;
use kankyu::input::{number, paste};
use kankyu::{Curve, catalogue, search};

#[test]
fn untidy_text_reads_like_clean_text() {
    for (typed, clean) in [
        (" Back-Out ( Overshoot = 2 ) ", "back-out(overshoot=2)"),
        ("easeOutBack", "back-out"),
        ("EASE_IN_OUT_SINE", "sine-in-out"),
        (
            "ｂａｃｋ－ｏｕｔ（ｏｖｅｒｓｈｏｏｔ＝１．２３）",
            "back-out(overshoot=1.23)",
        ),
        (
            "elastic-out(amplitude=1,5, period=0,4)",
            "elastic-out(amplitude=1.5, period=0.4)",
        ),
        (
            "elastic-out(amplitude=1,5,period=0,4)",
            "elastic-out(amplitude=1.5, period=0.4)",
        ),
        (
            "spring(stiffness: 200 damping: 12)",
            "spring(stiffness=200, damping=12)",
        ),
        ("expo-out(exact_ends=TRUE)", "expo-out(exact-ends=true)"),
        ("back-out(peak=15 %)", "back-out(overshoot=2.16429)"),
        ("back-out(peak=0%)", "back-out(overshoot=0)"),
        ("elastic-in-out(period=0.45)", "elastic-in-out"),
        ("spring(bounce=0.2)", "spring(duration=0.5, bounce=0.2)"),
        (
            "cubic-bezier(0,4, 0, 0,2, 1)",
            "cubic-bezier(0.4, 0, 0.2, 1)",
        ),
        ("cubic-bezier(.25,.1,.25,1)", "ease"),
        ("material-standard", "cubic-bezier(0.2, 0, 0, 1)"),
        ("steps(3, start)", "steps(3, jump-start)"),
        (
            "linear(0, 25% 75% 0.25, 1)",
            "linear(0, 0.25 25%, 0.25 75%, 1)",
        ),
        ("linear(0, 0.1, 0.7, 1)", "linear(0, 0.1, 0.7, 1)"),
        ("hermite(start=−0)", "hermite(start=0)"),
    ] {
        assert_eq!(curve(typed).to_string(), clean, "{typed}");
    }
    assert_eq!(number("1,23", "x"), Ok(1.23));
    assert_eq!(number("１．２３", "x"), Ok(1.23));
}

#[test]
fn the_promised_ranges_are_accepted() {
    let stops = format!("linear({})", vec!["0.123456 12.3456%"; 1000].join(", "));
    for text in [
        "power-in(exponent=0.1)",
        "rate-out(rate=20)",
        "back-in(overshoot=20)",
        "elastic-out(amplitude=10, period=0.05)",
        "spring(stiffness=1, damping=500, mass=0.1, velocity=-100)",
        "spring(stiffness=5000, damping=1, mass=20, velocity=100)",
        "cubic-bezier(0, -10, 1, 10)",
        "bounce-out(bounces=12)",
        "steps(1000)",
        &stops,
    ] {
        curve(text);
    }
}

#[test]
fn refusals_name_the_cause() {
    let stops = format!("linear({})", vec!["0"; 2001].join(","));
    for (text, cause) in [
        ("", "No curve"),
        ("wiggle", "“wiggle”"),
        ("back", "back-in, back-out"),
        ("back-out(overshoot=2", "closing parenthesis"),
        ("back-out(2)", "name=value"),
        ("back-out(power=2)", "“power”. It takes overshoot, peak"),
        ("back-out(overshoot=1, overshoot=2)", "twice"),
        ("back-out(overshoot=1, peak=5%)", "not both"),
        (
            "back-out(overshoot=NaN)",
            "overshoot must be a number from 0 to 100",
        ),
        ("back-out(overshoot=inf)", "“inf”"),
        ("back-out(overshoot=1e999)", "“1e999”"),
        ("back-out(peak=-5%)", "peak must be from 0 %"),
        ("elastic-out(peak=500%)", "peak must be from"),
        (
            "elastic-out(amplitude=0.5)",
            "amplitude must be a number from 1 to 20",
        ),
        ("elastic-out(period=0)", "period must be a number from 0.02"),
        ("bounce-out(bounces=2.5)", "whole number"),
        ("bounce-out(bounces=1e9)", "0 to 50"),
        ("spring(damping=0)", "never settles"),
        ("spring(damping=1e-300)", "never settles"),
        ("spring(bounce=1)", "never settles"),
        ("spring(mass=2, bounce=0.2)", "not both"),
        (
            "cubic-bezier(2, 0, 0, 1)",
            "x1 must be a number from 0 to 1",
        ),
        ("cubic-bezier(0, 0, 1)", "4 numbers"),
        ("steps(0)", "1 to 10000"),
        ("steps(1, jump-none)", "at least 2"),
        ("steps(2, sideways)", "jump-end, jump-start"),
        ("linear(0)", "2 to 2000"),
        ("linear(0, 1 2, 1)", "one number"),
        (&stops, "2 to 2000"),
        (&"x".repeat(100_001), "too long"),
    ] {
        let message = text.parse::<Curve>().expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn pastes_give_up_their_curve_and_duration() {
    let bezier = "cubic-bezier(0.4, 0, 0.2, 1)";
    for (text, expected, seconds) in [
        (
            "transition: transform 300ms cubic-bezier(.4,0,.2,1) 50ms;",
            bezier,
            Some(0.3),
        ),
        (
            "transition: opacity .2s ease-in, transform 1s linear;",
            "ease-in",
            Some(0.2),
        ),
        ("transition: opacity 2s;", "ease", Some(2.0)),
        (
            "animation: 1.5s steps(6, end) infinite walk",
            "steps(6, jump-end)",
            Some(1.5),
        ),
        (
            "transition-timing-function: linear(0, 0.5 25%, 1) !important;",
            "linear(0, 0.5 25%, 1)",
            None,
        ),
        ("--ease: cubic-bezier(0.4, 0, 0.2, 1);", bezier, None),
        ("ease-[cubic-bezier(0.4,0,0.2,1)]", bezier, None),
        ("\"back-out\",", "back-out", None),
        ("0.4, 0, 0.2, 1", bezier, None),
        ("0.4 0 0.2 1", bezier, None),
        ("0.4\t0\t0.2\t1", bezier, None),
        ("0,4; 0; 0,2; 1", bezier, None),
        ("0,4 0 0,2 1", bezier, None),
        ("０．４、０、０．２、１", bezier, None),
        ("ease: [0.4, 0, 0.2, 1]", bezier, None),
        ("Cubic(0.4, 0.0, 0.2, 1.0)", bezier, None),
        ("CubicBezierEasing(0.4f, 0.0f, 0.2f, 1.0f)", bezier, None),
        ("new Vector4(.4f, 0f, .2f, 1f);", bezier, None),
        ("{ x1: 0.4, y1: 0, x2: 0.2, y2: 1 }", bezier, None),
        (
            "CAMediaTimingFunction(controlPoints: 0.4, 0, 0.2, 1)",
            bezier,
            None,
        ),
        ("[0.4_f32, 0.0, 0.2, 1.0]", bezier, None),
    ] {
        let pasted = paste(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            (pasted.curve.to_string().as_str(), pasted.seconds),
            (expected, seconds),
            "{text}"
        );
    }
    for (text, cause) in [
        ("0.4, 0, 0.2", "4 numbers"),
        ("0.4f, 0f, 0.2f", "4 numbers"),
        ("inf, 0, 0.2, 1", "x1"),
        ("1.4, 0, 0.2, 1", "x1"),
        ("transition: all 1s cubic-bezier(0, 0, 3, 1)", "x2"),
        ("transition: all 1s var(--pop)", "variable"),
        (
            "spring(stiffness=0.5, damping=0, mass=1, velocity=1)",
            "never settles",
        ),
    ] {
        let message = paste(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn search_takes_any_usual_spelling() {
    let entries = catalogue();
    let found = |query| {
        search(&entries, query)
            .iter()
            .map(|e| e.curve.to_string())
            .collect::<Vec<_>>()
    };
    for query in [
        "easeOutBack",
        "OutBack",
        "back out",
        "BackEaseOut",
        "ease-out-back",
        "out ba",
        "ＯｕｔＢａｃｋ",
    ] {
        assert_eq!(found(query), ["back-out"], "{query}");
    }
    assert_eq!(
        found("sin"),
        ["sine-in", "sine-out", "sine-in-out", "sine-out-in"]
    );
    assert_eq!(found("quin").len(), 4);
    assert_eq!(found("ExponentialInOut"), ["expo-in-out"]);
    assert_eq!(found("material").len(), 9);
    assert_eq!(found("emphasized").len(), 3);
    assert_eq!(found("spring").len(), 6);
    assert!(found("out").contains(&"quad-out".into()) && !found("out").contains(&"quad-in".into()));
    assert!(found("ease-in").contains(&"ease-in".into()));
    assert!(found("wiggle").is_empty());
}

#[test]
fn mangled_text_is_read_or_refused_without_a_panic() {
    let seeds: Vec<String> = crate::support::ordinary(3, 1)
        .iter()
        .map(Curve::to_string)
        .chain([
            "linear(0, 0.5 25% 75%, 1 120%)".into(),
            "transition: top 1s steps(2), left 2s".into(),
            "back-out(peak=9%)".into(),
        ])
        .collect();
    let noise: Vec<char> = "()=,;:%-.0199e ０é緩🙂\u{0}".chars().collect();
    let (entries, mut random) = (catalogue(), fastrand::Rng::with_seed(4));
    let mut accepted = 0;
    for round in 0..20_000 {
        let mut chars: Vec<char> = random.choice(&seeds).unwrap().chars().collect();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..chars.len());
            chars.splice(at..at + random.usize(0..2), random.choice(&noise).copied());
        }
        let text: String = chars.into_iter().collect();
        if round % 100 == 0 {
            search(&entries, &text);
        }
        if let Ok(pasted) = paste(&text) {
            accepted += 1;
            assert_eq!(curve(&pasted.curve.to_string()), pasted.curve, "{text}");
            assert!(
                crate::support::times(8).all(|t| pasted.curve.value(t).is_finite()),
                "{text}"
            );
        }
    }
    assert!(accepted > 1000, "only {accepted} were accepted");
}

#[test]
fn search_takes_kana() {
    let entries = kankyu::catalogue();
    for (query, first) in [
        ("イーズアウトバック", "back-out"),
        ("ばっく　あうと", "back-out"),
        ("バウンス・インアウト", "bounce-in-out"),
        ("サイン イン", "sine-in"),
        ("クイントアウト", "quint-out"),
        ("エラス", "elastic-in"),
        ("ばね", "spring"),
        ("線形", "linear"),
    ] {
        assert_eq!(
            kankyu::search(&entries, query)[0].curve.to_string(),
            first,
            "{query}"
        );
    }
}

#[test]
fn an_error_gives_its_cause_as_data_and_prints_in_english() {
    let error = "back-out(overshoot=500)".parse::<Curve>().unwrap_err();
    let kankyu::ErrorKind::OutOfRange {
        what,
        min,
        max,
        given,
        ..
    } = error.kind()
    else {
        panic!("{error:?}");
    };
    assert_eq!(
        (what.as_str(), *min, *max, given.as_str()),
        ("overshoot", 0.0, 100.0, "500")
    );
    assert_eq!(
        error.to_string(),
        "overshoot must be a number from 0 to 100, not “500”."
    );
}

#[test]
fn a_long_vowel_mark_is_a_minus_only_where_no_kana_is_before_it() {
    use kankyu::input::{TimeReader, to_ascii};
    for (typed, expected) in [
        ("３０フレーム", "30フレーム"),
        ("すーっと\nスーーッと", "すーっと スーーッと"),
        ("ー１．５", "-1.5"),
        ("ｂａｃｋーーｏｕｔ", "back--out"),
    ] {
        assert_eq!(to_ascii(typed), expected);
    }
    assert_eq!(TimeReader::SECONDS.duration("３０フレーム"), Ok(0.5));
}

#[test]
fn errors_that_print_alike_differ_by_their_data() {
    let refusal = |end: &str| ("x".repeat(50) + end).parse::<Curve>().unwrap_err();
    assert_eq!(refusal("a").to_string(), refusal("b").to_string());
    assert_ne!(refusal("a"), refusal("b"));
    assert_eq!(refusal("a"), refusal("a"));
}
