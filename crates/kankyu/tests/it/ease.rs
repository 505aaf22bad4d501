//! `Ease` beside `Curve`, whose values the other tests hold to outside references.

use crate::support::{assert_near, builtins, curve, defaults, extremes, ordinary, times};
use kankyu::{Curve, Direction, Ease, Tuning};

fn eases(curves: Vec<Curve>) -> Vec<(Curve, Ease)> {
    let pair = |curve: Curve| curve.to_ease().map(|ease| (curve, ease));
    curves.into_iter().filter_map(pair).collect()
}

fn named() -> Vec<Curve> {
    Ease::NAMED.iter().map(|ease| Curve::from(*ease)).collect()
}

#[test]
fn conversion_keeps_the_curve_and_its_values() {
    let pairs = eases([named(), defaults(), ordinary(1, 20), extremes(), builtins()].concat());
    assert!(pairs.len() > 500, "only {} convert", pairs.len());
    for (curve, ease) in pairs {
        if curve.engine().is_none() {
            assert_eq!(Curve::from(ease), curve);
        }
        assert_eq!(ease.natural_seconds(), curve.natural_seconds(), "{curve}");
        for t in times(200) {
            assert_eq!(ease.value(t), curve.value(t), "{curve} at {t}");
        }
    }
}

#[test]
fn each_named_ease_comes_back_as_itself() {
    for ease in Ease::NAMED {
        assert_eq!(Curve::from(*ease).to_ease(), Some(*ease));
    }
}

#[test]
fn a_curve_that_ease_lacks_is_not_approximated() {
    for text in [
        "steps(4)",
        "linear(0, 0.8, 1)",
        "hermite",
        "rate-out",
        "bounce-out(bounces=4)",
        "expo-out(exact-ends=true)",
        "elastic-out(exact-ends=true)",
        "bevy:BackInOut",
    ] {
        assert_eq!(curve(text).to_ease(), None, "{text}");
    }
}

fn assert_single_precision_within(curves: Vec<Curve>, tolerance: f64) {
    for (curve, ease) in eases(curves) {
        for t in times(5003).chain([1e-30, 1e-7, 0.5, 1.0 - 1e-7]) {
            let t = t as f32;
            let (actual, expected) = (ease.value(t).into(), curve.value(t.into()));
            assert_near(actual, expected, tolerance, format_args!("{curve} at {t}"));
        }
    }
}

#[test]
fn named_curves_in_f32_follow_their_formulas() {
    assert_single_precision_within(named(), 2e-6);
}

#[test]
fn tuned_curves_in_f32_follow_their_formulas() {
    assert_single_precision_within([defaults(), ordinary(2, 30)].concat(), 2e-5);
}

#[test]
fn a_bezier_in_f32_is_right_at_flat_and_vertical_tangents() {
    let places = [0.0, 1e-6, 0.01, 0.1, 0.33, 0.5, 0.8, 0.95, 0.999, 1.0];
    let mut curves = Vec::new();
    for (x1, x2) in places.iter().flat_map(|x1| places.map(|x2| (*x1, x2))) {
        for (y1, y2) in [(0.0, 1.0), (1.0, 0.0), (2.0, -1.0), (-1.0, 2.0)] {
            curves.push(Ease::bezier(x1, y1, x2, y2).into());
        }
    }
    assert_single_precision_within(curves, 2e-5);
}

#[test]
fn a_bezier_in_f32_is_right_where_x_is_close_to_linear() {
    let offsets = [-0.101, -0.099, -0.05, 0.0, 0.05, 0.099, 0.101];
    let mut curves = Vec::new();
    for (first, second) in offsets.iter().flat_map(|it| offsets.map(|next| (it, next))) {
        for (y1, y2) in [(0.0, 1.0), (1.56, 1.0), (1.0, 0.0)] {
            curves.push(Ease::bezier(1.0 / 3.0 + first, y1, 2.0 / 3.0 + second, y2).into());
        }
    }
    assert_single_precision_within(curves, 2e-6);
}

#[test]
fn any_ease_has_exact_ends_and_is_the_same_over_a_slice() {
    let odd = [
        f32::NAN,
        f32::NEG_INFINITY,
        -0.001,
        0.0,
        1.0,
        1.001,
        f32::INFINITY,
    ];
    let progress: Vec<f32> = odd
        .into_iter()
        .chain(times(100).map(|t| t as f32))
        .collect();
    for (curve, ease) in eases([named(), ordinary(3, 5), extremes()].concat()) {
        let mut singles = progress.clone();
        let mut doubles: Vec<f64> = progress.iter().map(|t| f64::from(*t)).collect();
        ease.apply(&mut singles);
        ease.apply(&mut doubles);
        assert_eq!(singles[..7], [0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0], "{curve}");
        assert_eq!(doubles[..7], [0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0], "{curve}");
        for (index, &t) in progress.iter().enumerate() {
            assert!(singles[index].is_finite(), "{curve} at {t}");
            assert_eq!(singles[index], ease.value(t), "{curve} at {t}");
            assert_eq!(doubles[index], ease.value(f64::from(t)), "{curve} at {t}");
        }
    }
}

#[test]
fn ease_and_curve_text_accept_the_same_numbers() {
    let direction = Direction::Out;
    type Tune<'a> = &'a dyn Fn([f64; 4]) -> Tuning;
    let families: [(&str, Tune); 6] = [
        ("back-out", &|[overshoot, ..]| Tuning::Back {
            direction,
            overshoot,
        }),
        ("power-out", &|[exponent, ..]| Tuning::Power {
            direction,
            exponent,
        }),
        ("elastic-out", &|[amplitude, period, decay, _]| {
            Tuning::Elastic {
                direction,
                amplitude,
                period,
                decay,
            }
        }),
        ("ease", &|[x1, y1, x2, y2]| Tuning::Bezier {
            x1,
            y1,
            x2,
            y2,
        }),
        ("spring", &|[stiffness, damping, mass, velocity]| {
            Tuning::Spring {
                stiffness,
                damping,
                mass,
                velocity,
            }
        }),
        ("spring(duration=0.5)", &|[
            duration,
            bounce,
            velocity,
            _,
        ]| Tuning::TimedSpring {
            duration,
            bounce,
            velocity,
        }),
    ];
    for (text, tuning) in families {
        let curve = curve(text);
        let numbers = curve.parameters().filter(|(p, _)| p.words().is_empty());
        for (index, (parameter, _)) in numbers.enumerate() {
            let (min, max) = parameter.range;
            for value in [min.next_down(), min, max, max.next_up(), f64::NAN] {
                let mut values =
                    [0, 1, 2, 3].map(|n| curve.parameters().nth(n).map_or(0.0, |p| p.1));
                values[index] = value;
                assert_eq!(
                    Ease::tuned(tuning(values)).ok().map(Curve::from),
                    curve.with(parameter.name, value).ok(),
                    "{text} with {} = {value}",
                    parameter.name
                );
            }
        }
    }
}

#[test]
fn an_ease_prints_and_reads_as_its_curve_does() {
    let curves = [named(), defaults(), ordinary(4, 20), extremes(), builtins()];
    let unreduced = [
        Ease::back(Direction::In, 1.70158),
        Ease::elastic(Direction::InOut, 1.0, 0.3, 10.0),
        Ease::bezier(-0.0, -0.0, 0.5, 1.0),
        Ease::timed_spring(0.5, -0.0, -0.0),
    ];
    let all = eases(curves.concat()).into_iter().map(|(_, ease)| ease);
    for ease in all.chain(unreduced) {
        let (curve, text) = (Curve::from(ease), ease.to_string());
        assert_eq!(text, curve.to_string());
        assert_eq!(text.parse().ok(), curve.to_ease(), "{text}");
    }
}

#[test]
fn an_ease_reads_typed_text_as_a_curve_does() {
    for text in [
        " Back-Out ( Overshoot = 2.5 ) \n",
        "QuadInOut",
        "bounce_out",
        "back-out(overshoot=1.70158)",
        "elastic-in-out(decay=8, amplitude=2)",
        "power-out-in",
        "spring(velocity=-2e0)",
        "spring(bounce=.1)",
        "spring(duration=1)",
        "cubic-bezier(.25,.1,.25,1)",
    ] {
        assert_eq!(text.parse(), Ok(curve(text).to_ease().unwrap()), "{text}");
    }
}

#[test]
fn text_that_an_ease_cannot_hold_is_refused_with_the_cause() {
    for (text, cause) in [
        ("", "No Ease has this name"),
        ("steps(4)", "No Ease has this name"),
        ("バウンス", "No Ease has this name"),
        ("linear(0, 0.8, 1)", "no such parameter"),
        ("bounce-out(bounces=4)", "no such parameter"),
        ("elastic-out(exact-ends=true)", "no such parameter"),
        ("spring(mass=2, bounce=0.1)", "no such parameter"),
        ("back-out(overshoot=2,5)", "Write parameters as"),
        ("back-out(overshoot=2", "Write parameters as"),
        ("spring(mass=1, mass=2)", "mass is given twice"),
        ("spring(duration=500ms)", "duration must be a number"),
        ("power-in(exponent=NaN)", "exponent must be from"),
        ("cubic-bezier(0, 0, 1)", "four numbers"),
        ("cubic-bezier(0, 0, 1, 1, 1)", "four numbers"),
    ] {
        let message = text.parse::<Ease>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
