//! Curves of the user's own, and the reader of easings that are written as code.

use std::f64::consts::PI;

use kankyu::chain::Chain;
use kankyu::engines::{Engine, Likeness};
use kankyu::formula::{self, Flaw};
use kankyu::input::{Hints, Note, Reading, read, read_set};
use kankyu::set::{Row, Set};
use kankyu::{Curve, ErrorKind, keys};

use crate::support::{assert_near, curve, ordinary, random_formula};

fn own(text: &str) -> Curve {
    curve(&format!("formula({text})"))
}

fn cases() -> impl Iterator<Item = (&'static str, &'static str)> {
    let all = include_str!("../pasted/formulas.txt").trim().split("\n\n");
    all.map(|case| case.split_once("\n→ ").unwrap())
}

fn summary(reading: &Reading) -> String {
    let word = |note: &Note| match note {
        Note::Misnamed { .. } => " misnamed",
        Note::Flaw(_) => " flawed",
        Note::IntegerDivision(_) => " truncated",
        Note::Refused(_) => " refusing",
        _ => "",
    };
    let mut words = Vec::from_iter(reading.notes.iter().map(word));
    words.dedup();
    reading.curve().unwrap().to_string() + &words.concat()
}

#[test]
fn code_is_read_by_its_body() {
    let mut faults = Vec::new();
    for (text, expected) in cases() {
        let actual = match read(text, &Hints::default()) {
            Ok(readings) => Vec::from_iter(readings.iter().map(summary)).join(" | "),
            Err(error) => format!("refused: {error}"),
        };
        let is_right = match expected.strip_prefix("refused: ") {
            Some(cause) => actual.starts_with("refused") && actual.contains(cause),
            None => actual == expected,
        };
        if !is_right {
            faults.push(format!("{text}\nexpected {expected}\n     got {actual}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn maths_functions_have_their_own_languages_meanings() {
    type Oracle = fn(f64) -> f64;
    let cases: [(&str, Oracle); 20] = [
        ("Mathf.Lerp(1f, 3f, 2f * t)", |t| {
            1.0 + 2.0 * (2.0 * t).min(1.0)
        }),
        ("mix(1.0, 3.0, 2.0 * t)", |t| 1.0 + 4.0 * t),
        ("Mathf.SmoothStep(1f, 3f, t)", |t| {
            1.0 + 6.0 * t * t - 4.0 * t * t * t
        }),
        ("smoothstep(0.0, 2.0, t)", |t| {
            0.75 * t * t - 0.25 * t * t * t
        }),
        ("Mathf.PingPong(t * 3f, 1f)", |t| {
            (PI * 3.0 * t).cos().acos() / PI
        }),
        ("Mathf.InverseLerp(0.2f, 0.6f, t)", |t| {
            (2.5 * t - 0.5).clamp(0.0, 1.0)
        }),
        ("(t - 0.7) % 0.3", |t| (t - 0.7) % 0.3),
        ("local y = (t - 0.7) % 0.3", |t| (t - 0.7).rem_euclid(0.3)),
        ("mod(t - 0.7, 0.3)", |t| (t - 0.7).rem_euclid(0.3)),
        ("fmodf(t - 0.7f, 0.3f)", |t| (t - 0.7) % 0.3),
        ("Math.cbrt(t - 0.4)", |t| (t - 0.4).cbrt()),
        ("Math.atan2(t - 0.3, 0.6 - t)", |t| (t - 0.3).atan2(0.6 - t)),
        ("sinh(t) + cosh(2 * t) + hypot(t, 2)", |t| {
            t.sinh() + (2.0 * t).cosh() + t.hypot(2.0)
        }),
        ("log2(1 + t) + log10(1 + t) + Math.Log(1 + t, 3)", |t| {
            (1.0 + t).log2() + (1.0 + t).log10() + (1.0 + t).log(3.0)
        }),
        ("Math.round(t * 4) + Math.trunc(2 - t * 4)", |t| {
            (t * 4.0).round() + (2.0 - t * 4.0).trunc()
        }),
        ("sign(t - 0.5) * fract(3 * t)", |t| {
            (t - 0.5).signum() * (3.0 * t).fract()
        }),
        (
            "t.mul_add(2.0, 1.0).recip() + (t * 90.0).to_radians()",
            |t| 1.0 / (2.0 * t + 1.0) + t * PI / 2.0,
        ),
        ("-t ** 2 + 2 ^ -t", |t| (-t).exp2() - t * t),
        ("t-- * t + t", |t| t * (t - 1.0) + t - 1.0),
        ("!(t < 0.3 || t > 0.6) ? t : 0", |t| {
            if (0.3..=0.6).contains(&t) { t } else { 0.0 }
        }),
    ];
    for (text, oracle) in cases {
        let curve = formula::read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        for t in (0..20).map(|step| (f64::from(step) + 0.37) / 20.0) {
            assert_near(curve.value(t), oracle(t), 1e-12, format!("{text} at {t}"));
        }
    }
}

#[test]
fn speeds_at_the_ends_are_exact_limits() {
    for (text, leaving, arriving) in [
        ("1 - pow(1 - t, 3)", 3.0, 0.0),
        ("t == 0 ? 0 : t >= 1 ? 1 : t * t", 0.0, 2.0),
        ("1 - sqrt(1 - t * t)", 0.0, f64::INFINITY),
        ("t * sqrt(t)", 0.0, 1.5),
        ("sqrt(t * t)", 1.0, 1.0),
        ("min(1, max(0, t))", 1.0, 1.0),
        ("abs(sin(pi * t))", PI, -PI),
        ("t - floor(t) + sqrt(0)", 1.0, 1.0),
    ] {
        assert_near(own(text).velocity(0.0), leaving, 1e-9, text);
        assert_near(own(text).velocity(1.0), arriving, 1e-9, text);
    }
}

#[test]
fn breaks_and_jumps_are_found() {
    let curve = own("t < 0.25 ? t : t < 0.2501 ? 0.5 : abs(t - 0.7) + 0.7");
    assert_eq!(curve.breaks(), [0.25, 0.2501, 0.7]);
    let jumps = curve.facts().jumps;
    assert_eq!(Vec::from_iter(jumps.iter().map(|it| it.at)), [0.25, 0.2501]);
    assert_near(jumps[0].size, 0.25, 1e-9, "the first jump");
    assert!(own("sin(pi * t)").is_offset());
}

#[test]
fn any_formula_round_trips_and_has_the_slope_of_its_values() {
    let mut random = fastrand::Rng::with_seed(22);
    for _ in 0..300 {
        let curve = random_formula(&mut random);
        assert_eq!(curve.to_string().parse(), Ok(curve.clone()));
        let text = formula::text(&curve).unwrap();
        assert_eq!(formula::read(&text), Ok(curve.clone()));
        // The comment sends the same text to the reader of other languages.
        let reread = formula::read(&format!("// A comment\n{text}")).unwrap();
        for _ in 0..8 {
            let (t, step) = (0.01 + 0.98 * random.f64(), 1e-6);
            assert_near(reread.value(t), curve.value(t), 1e-9, &curve);
            if curve.breaks().iter().all(|at| (at - t).abs() > 1e-3) {
                let slope = (curve.value(t + step) - curve.value(t - step)) / (2.0 * step);
                assert_near(
                    curve.velocity(t),
                    slope,
                    1e-4 * (1.0 + slope.abs()),
                    format!("{curve} at {t}"),
                );
            }
        }
    }
}

#[test]
fn named_numbers_are_parameters() {
    let curve = formula::read("const float DecayRate = 4f;\nfloat F(float t, float dip = -0.5f) => dip * t / (DecayRate - t);").unwrap();
    let sliders = Vec::from_iter(
        curve
            .parameters()
            .map(|(it, value)| (it.name, value, it.usual)),
    );
    assert_eq!(
        sliders,
        [("dip", -0.5, (-1.0, 0.0)), ("decay_rate", 4.0, (0.0, 10.0))]
    );
    let tuned = curve.with("decay_rate", 2.0).unwrap();
    assert_eq!((tuned.end(), tuned.to_string().parse()), (-0.5, Ok(tuned)));
    let refusal = curve.with("decay_rate", 0.5).unwrap_err();
    assert!(matches!(
        refusal.kind(),
        ErrorKind::NotFinite { at: 0.5, .. }
    ));
    assert_ne!(own("a = 2; a * t"), own("a = 2; a + t"));
}

#[test]
fn tuned_curves_are_recognised_from_their_values() {
    let families = [
        "back", "power", "rate", "bounce", "hermite", "steps", "punch", "elastic",
    ];
    let mut curves = ordinary(22, 2);
    curves.retain(|it| families.contains(&it.family()) && it.get("exact-ends") != Some(1.0));
    assert!(curves.len() > 20);
    for curve in curves {
        let known = formula::recognise(&curve).unwrap_or_else(|| panic!("{curve}"));
        assert!(known.gap(&curve) < 1e-4, "{curve} as {known}");
    }
    for text in [
        "t * t + 0.001 * sin(pi * t)",
        "t > 0.5 and t < 0.501 ? 0 : t",
        "t == 1 ? 0 : t",
    ] {
        assert_eq!(formula::recognise(&own(text)), None, "{text}");
    }
}

#[test]
fn flaws_are_told_and_fixed() {
    let settling = own("k = 5; 1 - exp(-k * t)");
    assert_eq!(
        formula::flaws(&settling),
        [Flaw::End(1.0 - (-5.0_f64).exp())]
    );
    let fixed = formula::fixed(&settling).unwrap();
    assert_eq!(fixed, own("k = 5; (1 - exp(-k * t)) / (1 - exp(-k))"));
    for (text, middle) in [
        ("2 + 4 * t * t", 0.25),
        ("1 - t", 0.5),
        ("t == 0 ? 0 : pow(2, 10 * t - 10)", 31.0 / 1023.0),
        ("t < 0.25 ? t : t + 1", 0.5),
        ("t <= 0.25 ? t : t - 3", 0.5),
        ("sin(3.14 * t)", 0.9992),
    ] {
        let fixed = formula::fixed(&own(text)).unwrap_or_else(|| panic!("{text}"));
        assert_near(fixed.value(0.5), middle, 1e-5, &fixed);
        assert!(
            fixed.start() == 0.0 && fixed.facts().jumps.is_empty(),
            "{fixed}"
        );
    }
    assert_eq!(
        formula::fixed(&own("exp(-t) * (1 - t)")),
        Some(own("1 - exp(-t) * (1 - t)"))
    );
    assert_eq!(formula::fixed(&own("floor(3 * t) / 3")), None);
    assert_eq!(formula::flaws(&own("sin(pi * t)")), []);
}

#[test]
fn the_editor_marks_where_a_mistake_is() {
    for (text, marked) in [
        ("k = 3;\n1 - exp(-kk * t)", "kk"),
        ("／＊ 緩急 ＊／ ｔ ＊ ｗｏｂｂｌｅ", "ｗｏｂｂｌｅ"),
        ("t * * 2", "*"),
        ("1 - pow(1 - t, 3", ""),
        ("Math.sinn(t)", "Math.sinn"),
        (
            "float F(float t) {\n  while (t > 1) t--;\n  return t;\n}",
            "while",
        ),
        ("Mathf.Pow(t)", "Mathf.Pow"),
    ] {
        let mistake = formula::read(text).unwrap_err();
        assert_eq!(&text[mistake.span], marked, "{text}: {}", mistake.error);
    }
    assert_eq!(
        formula::read("pow(t, 1/2) // Its root")
            .unwrap()
            .value(0.25),
        0.5
    );
}

#[test]
fn limits_hold_after_calls_are_written_out() {
    let doubling = (1..40).map(|n| format!("const g{n} = t => g{0}(t / 2) + g{0}(t / 3);", n - 1));
    let deep = (1..150).map(|n| format!("const g{n} = t => sin(g{}(t));", n - 1));
    let [doubling, deep] = [Vec::from_iter(doubling), Vec::from_iter(deep)]
        .map(|it| it.join("\n") + "\nconst g0 = t => t * t;");
    let nested = "sin(".repeat(200) + "t" + &")".repeat(200);
    let long = vec!["(t + t + t + t + t + t + t + t + t + t + t + t + t + t + t)"; 40].join(" * ");
    for text in [
        &doubling,
        &deep,
        &nested,
        &long,
        &"(".repeat(50_000),
        &"t+".repeat(40_000),
        &"if (t) ".repeat(900),
    ] {
        let by_reader = formula::read(text).unwrap_err().error;
        let is_limit = matches!(
            by_reader.kind(),
            ErrorKind::TooDeep { .. } | ErrorKind::FormulaTooLarge { .. }
        );
        assert!(is_limit, "{text:.40}: {by_reader}");
        assert!(format!("formula({text})").parse::<Curve>().is_err());
    }
}

#[test]
fn mangled_code_never_panics_and_what_is_read_is_finite() {
    let (mut random, texts) = (
        fastrand::Rng::with_seed(22),
        Vec::from_iter(cases().map(|case| case.0)),
    );
    let pieces = Vec::from_iter("( ) { } [ ] ; , . ? : = => -> -- | # \\ \" ' ` \n \t < > 1e 0. if else end func fn function return for local ² π 緩 t".split(' '));
    for _ in 0..3000 {
        let mut chars = Vec::from_iter(texts[random.usize(..texts.len())].chars());
        for _ in 0..random.usize(1..4) {
            let start = random.usize(..=chars.len());
            let end = (start + random.usize(..6).pow(random.u32(..3))).min(chars.len());
            chars.splice(start..end, pieces[random.usize(..pieces.len())].chars());
        }
        let text = String::from_iter(chars);
        _ = format!("formula({text})").parse::<Curve>();
        if random.usize(..8) == 0 {
            _ = read(&text, &Hints::default());
        }
        match formula::read(&text) {
            Ok(curve) => {
                assert!(
                    curve.value(0.3).is_finite() && !curve.velocity(0.0).is_nan(),
                    "{text}"
                );
                assert_eq!(curve.to_string().parse(), Ok(curve), "{text}");
            }
            Err(mistake) => assert!(text.get(mistake.span).is_some(), "{text}"),
        }
    }
}

#[test]
fn a_formula_goes_wherever_a_curve_does() {
    let text = "formula(k = 3; t < 0.2 or t > 2 ? k * t * t : 1 - 1.375 * pow(1 - t, 2))";
    let formula = curve(text);
    let rows = [
        format!("a~{text}~0.3~yoyo"),
        format!("b~chain({text}~10~1|linear~5~1)"),
    ];
    let rows = Vec::from_iter(rows.iter().map(|row| row.parse::<Row>().unwrap()));
    let set = Set::new("Mine", rows).unwrap();
    assert_eq!(
        read_set(&set.comment_lines().join("\n")).unwrap().rows,
        set.rows
    );

    let segments = ["linear~10~1".into(), format!("{text}~10~1")];
    let chain = Chain::new(Vec::from_iter(segments.map(|it| it.parse().unwrap()))).unwrap();
    assert_eq!(chain.joins()[0].after, 0.0);
    let fix = &chain.remedies(0).fixes[0];
    assert!(chain.with(fix.index, fix.segment.clone()).unwrap().joins()[0].is_smooth());

    assert!(keys::fit(&formula, 0.002).curve.gap(&formula) <= 0.002);
    let port = Engine::named("dotween")
        .unwrap()
        .port(&own("t * t * (4 * t - 3)"));
    assert_eq!(
        (port.likeness, port.nearest.unwrap().curve.get("overshoot")),
        (Likeness::Same, Some(3.0))
    );
}
