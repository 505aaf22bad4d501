use crate::support::{assert_near, builtins, curve, retuned, times, variants};
use kankyu::engines::{Engine, Likeness, find};
use kankyu::{Curve, Direction};

#[test]
fn text_reads_back_and_velocity_is_the_slope() {
    for engine_curve in [builtins(), variants(1, 3)].concat() {
        assert_eq!(curve(&engine_curve.to_string()), engine_curve);
        for t in times(53).filter(|t| (0.01..0.99).contains(t)) {
            let slope = (engine_curve.value(t + 1e-7) - engine_curve.value(t - 1e-7)) / 2e-7;
            assert_near(
                engine_curve.velocity(t),
                slope,
                1e-4 * (1.0 + slope.abs()),
                format!("{engine_curve} at {t}"),
            );
        }
    }
}

#[test]
fn the_limits_of_each_parameter_give_numbers() {
    for builtin in builtins() {
        for limit in [
            retuned(&builtin, |p| p.range.0),
            retuned(&builtin, |p| p.range.1),
        ] {
            assert!(
                times(40).all(|t| limit.value(t).is_finite() && !limit.velocity(t).is_nan()),
                "{limit}"
            );
        }
    }
}

#[test]
fn the_differences_are_those_measured() {
    for (text, gap) in [
        ("dotween:Ease.OutElastic", 0.864),
        ("bevy:BackInOut", 0.047),
        ("bevy:BounceOut", 0.050),
        ("monogame-extended:BackOut", 0.328),
        ("gsap:expo.in", 0.0078),
        ("cocos2d-x:EaseElasticInOut", 0.168),
        ("raylib:EaseBounceIn", 0.0),
    ] {
        assert_near(curve(text).classic().unwrap().error, gap, 6e-4, text);
    }
    assert_near(
        curve("dotween:Ease.OutElastic").facts().overshoot,
        0.867,
        5e-4,
        "peak",
    );
}

#[test]
fn an_amplitude_below_one_means_what_the_engine_makes_of_it() {
    assert_eq!(
        curve("gsap:elastic.out(0.5, 0.2)").gap(&curve("elastic-out(period=0.4)")),
        0.0
    );
    assert_eq!(
        curve("dotween:OutElastic(amplitude=0.5)").gap(&curve("elastic-out")),
        0.0
    );
}

#[test]
fn a_port_has_the_parameters_that_make_it_exact() {
    for (from, to) in [
        ("elastic-out", "dotween:Ease.OutElastic(amplitude=1)"),
        (
            "elastic-out(amplitude=2, period=0.5)",
            "dotween:Ease.OutElastic(amplitude=2, period=0.5)",
        ),
        ("elastic-out(period=0.5)", "gsap:elastic.out(period=0.5)"),
        ("elastic-in-out", "cocos2d-x:EaseElasticInOut(period=0.45)"),
        (
            "dotween:Ease.OutElastic(amplitude=1)",
            "godot:TRANS_ELASTIC/EASE_OUT",
        ),
        ("back-in-out", "gsap:back.inOut(overshoot=2.59491)"),
        (
            "back-out(overshoot=3.40316)",
            "leantween:LeanTweenType.easeOutBack(overshoot=2)",
        ),
        (
            "back-out(overshoot=3)",
            "cocos2d-x:EaseBezierAction(p1=2, p2=1)",
        ),
        ("power-out(exponent=3)", "raylib:EaseCubicOut"),
        ("quint-in", "d3-ease:easePolyIn(exponent=5)"),
        ("power-out(exponent=2.5)", "godot:ease(curve=0.4)"),
        ("steps(4, jump-none)", "gsap:steps(steps=3)"),
        (
            "steps(70, jump-both)",
            "bevy:EaseFunction::Steps(steps=70, jump=Both)",
        ),
    ] {
        let port = curve(to).engine().unwrap().port(&curve(from));
        let nearest = port.nearest.map(|nearest| nearest.curve.to_string());
        assert_eq!(
            (port.likeness, nearest.as_deref()),
            (Likeness::Same, Some(to)),
            "{from}"
        );
    }
}

#[test]
fn a_port_says_when_nothing_is_exact() {
    let port = |engine, text| Engine::named(engine).unwrap().port(&curve(text));
    assert_eq!(port("raylib", "quint-out").likeness, Likeness::NotBuiltIn);
    assert_eq!(port("godot", "spring").likeness, Likeness::NotBuiltIn);
    let elastic = port("godot", "dotween:Ease.OutElastic");
    assert_eq!(elastic.likeness, Likeness::Differs);
    assert_near(elastic.nearest.unwrap().error, 0.864, 6e-4, "gap");
}

#[test]
fn names_and_pasted_calls_are_found() {
    for (text, expected) in [
        (
            "EaseBackOut",
            "cocos2d-x:EaseBackOut raylib:EaseBackOut d3-ease:easeBackOut",
        ),
        ("power2.inOut", "gsap:power2.inOut"),
        ("back.out(2)", "gsap:back.out(overshoot=2)"),
        (
            r#"{ ease: "elastic.out(1, 0.5)", duration: 3 }"#,
            "gsap:elastic.out(period=0.5)",
        ),
        (
            ".SetEase(Ease.OutBack, 2f).SetLoops(3);",
            "dotween:Ease.OutBack(overshoot=2)",
        ),
        (
            "EaseOut::create(MoveBy::create(1, Vec2(5, 0)), 2.5f)",
            "cocos2d-x:EaseOut(rate=2.5)",
        ),
        (
            ".set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_IN)",
            "godot:TRANS_BACK/EASE_IN",
        ),
        (
            "d3.easeElastic.period(0.4)",
            "d3-ease:easeElasticOut(period=0.4)",
        ),
        (
            "EaseFunction::Steps(3, JumpAt::Both)",
            "bevy:EaseFunction::Steps(steps=3, jump=Both)",
        ),
        ("transition: all 1s ease", ""),
    ] {
        let found: Vec<String> = find(text).unwrap().iter().map(Curve::to_string).collect();
        assert_eq!(found.join(" "), expected, "{text}");
    }
    assert_eq!(find("TRANS_BACK").unwrap().len(), 4);
    assert!(
        find("back.out(500)")
            .unwrap_err()
            .to_string()
            .contains("0 to 100")
    );
}

#[test]
fn unknown_engines_and_names_are_refused() {
    for (text, cause) in [
        ("flash:Ease", "engine must be one of cocos2d-x"),
        ("dotween:Ease.Flash", "DOTween has no curve called"),
        ("raylib:EaseBackOut(overshoot=2)", "It takes none"),
        ("gsap:back.out(1, 2)", "no parameter “2”"),
    ] {
        let message = text.parse::<Curve>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_direction_stays_within_the_engine() {
    let bounce = curve("leantween:easeOutBounce(overshoot=0.5)");
    assert_eq!(
        bounce.with_direction(Direction::In),
        Some(curve("leantween:easeInBounce"))
    );
    assert_eq!(bounce.with_direction(Direction::OutIn), None);
}

/// To accept a change, run with `UPDATE_EXPECT=1`.
#[test]
fn the_table_in_the_docs_is_current() {
    let mut table = String::from(
        "# Engine differences\n\nThis page is generated from the core by `crates/kankyu/tests/it/engines.rs`. It lists each built-in that, at its defaults, is\nnot the classic curve of its name. The gap is the largest distance between the two, as a share of the travel. Built-ins\nthat are not listed are the same as their classic namesake, or have none.\n",
    );
    for engine in Engine::ALL {
        table += &format!(
            "\n## {}\n\nVersion: {}.\n\n",
            engine.title(),
            engine.version()
        );
        let mut rows = String::new();
        for builtin in engine.curves() {
            if let Some(classic) = builtin.classic().filter(|classic| classic.error > 1e-5) {
                let port = engine.port(&classic.curve);
                let exact = port.nearest.filter(|_| port.likeness == Likeness::Same);
                let exact = exact.map_or("none".into(), |exact| format!("`{}`", exact.curve));
                let (name, gap) = (builtin.engine_name().unwrap(), classic.error * 100.0);
                rows += &format!(
                    "| `{name}` | `{}` | {gap:.3} % | {exact} |\n",
                    classic.curve
                );
            }
        }
        table += &match rows.as_str() {
            "" => "No differences.\n".into(),
            _ => format!(
                "| Name | Classic | Gap | The classic curve in this engine |\n|---|---|---|---|\n{rows}"
            ),
        };
    }
    expect_test::expect_file!["../../../../docs/engine-differences.md"].assert_eq(&table);
}
