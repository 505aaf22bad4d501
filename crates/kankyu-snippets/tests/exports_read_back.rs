//! What Kankyu exports for other tools comes back in as the same motion.

use kankyu::input::{Hints, read_file};
use kankyu::{Curve, catalogue};
use kankyu_snippets::{
    Language, Options, Trajectory, animation_curve, godot_curve, lookup_table, svg,
};

const TOLERANCE: f64 = 0.002;

fn read(code: &str) -> Curve {
    let listing =
        read_file(code, &Hints::default()).unwrap_or_else(|error| panic!("{code}\n{error}"));
    assert_eq!(listing.readings.len(), 1, "{code}");
    listing.readings[0].curve().unwrap().clone()
}

fn assert_near(code: &str, expected: &dyn Fn(f64) -> f64, tolerance: f64) {
    let back = read(code);
    for t in (0..97).map(|step| (f64::from(step) + 0.3) / 97.0) {
        let (got, expected) = (back.value(t), expected(t));
        assert!(
            (got - expected).abs() < tolerance,
            "{code}\nat {t} is {got}, not {expected}"
        );
    }
}

#[test]
fn keyframes_come_back() {
    for entry in catalogue() {
        let (curve, options) = (&entry.curve, Options::new(Language::CSharp));
        let motion = Trajectory::of_curve(curve, 0.7);
        for export in [animation_curve, godot_curve] {
            let code = export(&motion, TOLERANCE, &options).code;
            assert_near(&code, &|t| curve.value(t), 1.1 * TOLERANCE);
        }
    }
}

#[test]
fn a_keyed_curve_comes_back_with_its_own_keys() {
    let curve: Curve = "keys(0 1 0 3 0.333333 0.7, 0.4 1.2 0 inf, 1 -0.5 0 0)"
        .parse()
        .unwrap();
    let export = animation_curve(
        &Trajectory::of_curve(&curve, 1.0),
        TOLERANCE,
        &Options::new(Language::CSharp),
    );
    assert_eq!(read(&export.code), curve);
}

#[test]
fn a_graph_comes_back() {
    for entry in catalogue() {
        let curve = &entry.curve;
        // A drawing has no scale but its own ends, or an offset's peak.
        let (first, last) = (curve.value(0.0), curve.value(1.0));
        if (first, last) == (0.0, 1.0) {
            assert_near(
                &svg(&Trajectory::of_curve(curve, 1.0)).code,
                &|t| curve.value(t),
                0.004,
            );
        }
    }
}

#[test]
fn a_lookup_table_comes_back_in_every_language() {
    let curve: Curve = "back-out".parse().unwrap();
    for &language in Language::ALL {
        let export = lookup_table(
            &Trajectory::of_curve(&curve, 1.0),
            65,
            &Options::new(language),
        );
        assert_near(&export.code, &|t| curve.value(t), 0.001);
    }
}
