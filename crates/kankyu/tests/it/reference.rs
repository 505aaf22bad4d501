//! Agreement with values measured from other libraries.

use crate::support::{assert_near, curve};
use kankyu::engines::Engine;

/// Name, parameters as curve text has them, t, value.
fn rows(file: &str) -> Vec<(String, String, f64, f64)> {
    let path = format!("{}/tests/reference/{file}.csv", env!("CARGO_MANIFEST_DIR"));
    let mut reader = csv::Reader::from_path(path).unwrap();
    let row = |r: csv::StringRecord| {
        (
            r[0].into(),
            r[1].replace(';', ", "),
            r[2].parse().unwrap(),
            r[3].parse().unwrap(),
        )
    };
    reader
        .records()
        .map(|record| row(record.unwrap()))
        .collect()
}

fn agrees_by_name(file: &str, curves: usize, tolerance: f64) {
    let rows = rows(file);
    assert_eq!(rows.len(), curves * 21);
    for (name, _, t, value) in rows {
        assert_near(
            curve(&name).value(t),
            value,
            tolerance,
            format!("{name} at {t}"),
        );
    }
}

#[test]
fn the_classic_curves_equal_easings_net() {
    agrees_by_name("easings-net", 30, 1e-8);
}

#[test]
fn css_easings_equal_chromium() {
    agrees_by_name("chromium", 36, 1.3e-5);
}

#[test]
fn material_tokens_equal_chromium() {
    agrees_by_name("material3", 10, 1.3e-5);
}

#[test]
fn springs_equal_motion_until_they_settle() {
    for (_, parameters, seconds, value) in rows("motion") {
        let parameters = parameters.split(", restDelta").next().unwrap();
        let spring = curve(&format!("spring({parameters})"));
        let t = seconds / spring.natural_seconds().unwrap();
        let tolerance = if t < 1.0 { 1e-8 } else { 1e-3 };
        assert_near(
            spring.value(t),
            value,
            tolerance,
            format!("{spring} at {seconds} s"),
        );
    }
}

#[test]
fn rate_curves_equal_cocos2d_x() {
    let mut checked = 0;
    for (name, parameters, t, value) in rows("cocos2d-x") {
        if parameters.starts_with("rate") {
            let rate = curve(&format!("rate {name}({parameters})"));
            assert_near(rate.value(t), value, 5e-6, format!("{rate} at {t}"));
            checked += 1;
        }
    }
    assert_eq!(checked, 9 * 21);
}

/// Those that cannot be run outside their own editor or toolchain.
const ONLY_READ: [&str; 4] = ["unreal", "primetween", "flutter", "compose"];

#[test]
fn every_engine_curve_equals_its_measurement() {
    for engine in Engine::ALL.iter().filter(|e| !ONLY_READ.contains(&e.key())) {
        let mut unmeasured = engine.curves();
        let file = engine.key().replace("motion", "motion-easings");
        for (name, parameters, t, value) in rows(&file) {
            let untuned = format!("{}:{name}", engine.key());
            let tuned = curve(&format!("{untuned}({parameters})"));
            // Qt and Motion solve their Béziers roughly.
            let tolerance = match (engine.key(), tuned.family()) {
                ("qt", "cubic-bezier") => 2e-4,
                ("motion", "ease" | "back" | "anticipate" | "cubic-bezier") => 1e-3,
                _ => 5e-6,
            };
            assert_near(tuned.value(t), value, tolerance, format!("{tuned} at {t}"));
            unmeasured.retain(|builtin| builtin.engine_name().unwrap() != name);
        }
        assert_eq!(unmeasured, []);
    }
}

/// PrimeTween's bounce is the formula that Qt has, and the rest are classic ones.
#[test]
fn engines_that_were_only_read_equal_the_formulas_in_their_sources() {
    for (theirs, ours) in [
        ("unreal:EaseInOut", "quad-in-out"),
        ("unreal:EEasingFunc::EaseOut(3)", "cubic-out"),
        ("unreal:Step(5)", "steps(5, jump-none)"),
        ("unreal:SinusoidalIn", "sine-in"),
        ("primetween:Ease.OutElastic", "elastic-out"),
        ("primetween:Ease.InOutElastic", "elastic-in-out(period=0.3)"),
        (
            "primetween:Easing.Overshoot(2)",
            "back-out(overshoot=3.40316)",
        ),
        (
            "primetween:Easing.Elastic(0.5, 0.2)",
            "elastic-out(period=0.2, decay=16.666666666667)",
        ),
        ("primetween:Easing.Elastic(2)", "elastic-out(amplitude=2)"),
        (
            "primetween:Easing.Bounce(0.5)",
            "qt:OutBounce(amplitude=0.5)",
        ),
        ("flutter:Curves.easeInOutExpo", "cubic-bezier(1, 0, 0, 1)"),
        ("flutter:Curves.elasticInOut", "elastic-in-out(period=0.4)"),
        ("flutter:Curves.decelerate", "quad-out"),
        ("flutter:Curves.easeOut", "ease-out"),
        ("compose:FastOutSlowInEasing", "material-legacy"),
        ("compose:EaseOutBack", "cubic-bezier(0.34, 1.56, 0.64, 1)"),
    ] {
        assert_near(curve(theirs).gap(&curve(ours)), 0.0, 1e-9, theirs);
    }
    // The middle of each of its two Béziers, and the point where they meet.
    let emphasized = curve("flutter:Curves.easeInOutCubicEmphasized");
    for (t, value) in [
        (0.089583125, 0.0725),
        (0.166666, 0.4),
        (0.317708125, 0.8575),
    ] {
        assert_near(emphasized.value(t), value, 1e-9, t);
    }
}
