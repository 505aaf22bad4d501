//! Keyed curves: their text, values, edits and fits.

use crate::support::{assert_near, chain, curve, defaults, extremes, ordinary, times};
use kankyu::chain::Verdict;
use kankyu::keys::{self, Field, Grip, Key, MAX_KEYS, Side, Style};
use kankyu::matching::drawing;
use kankyu::{Curve, keyed};

const POP: &str = "keys(0 0 0 3, 0.4 1.2 0 0, 1 1 0 0)";

/// Seeded curves with free ends, kinks and holds. Half have weights, of up to `most`.
fn random_curves(count: usize, most: f64) -> Vec<Curve> {
    let mut random = fastrand::Rng::with_seed(12);
    let mut one = |index: usize| {
        let last = 1 + index % 7;
        let key = |at: usize| {
            let jitter = if at.is_multiple_of(last) {
                0.0
            } else {
                random.f64() * 0.6
            };
            let [value, a, b] = [(); 3].map(|()| random.f64() * 4.0 - 2.0);
            let out = if random.u8(..8) == 0 {
                f64::INFINITY
            } else {
                3.0 * b
            };
            let key = Key::new((at as f64 + jitter) / last as f64, value, 3.0 * a, out);
            let [a, b] = [(); 2].map(|()| 0.02 + random.f64() * (most - 0.02));
            [key, key.weighted(a, b)][index % 2]
        };
        keys::curve(&(0..=last).map(key).collect::<Vec<_>>()).unwrap()
    };
    (0..count).map(&mut one).collect()
}

fn count(curve: &Curve) -> usize {
    keys::of(curve).unwrap().len()
}

#[test]
fn spans_are_the_hermite_basis() {
    // At a span's middle: (a + b) / 2 + span × (out − in) / 8.
    for (t, value) in [(0.0, 0.0), (0.2, 0.75), (0.4, 1.2), (0.7, 1.1), (1.0, 1.0)] {
        assert_near(curve(POP).value(t), value, 1e-12, t);
    }
    assert!(curve("keys(0 0 0 0, 1 1 0 0)").gap(&curve("smoothstep")) < 1e-12);
}

#[test]
fn weighted_keys_have_the_values_that_lottie_plays() {
    // lottie-web 5.13.0, with the handles (0.34, 1.56) and (0.64, 1).
    let weighted = curve("keys(0 0 0 4.588235294 0 0.34, 1 1 0 0 0.36 0)");
    for (t, value) in [(0.25, 0.816289), (0.5, 1.087401), (0.75, 1.059647)] {
        assert_near(weighted.value(t), value, 1e-6, t);
    }
}

#[test]
fn an_infinite_slope_on_either_side_holds() {
    for text in [
        "keys(0 2 0 inf, 0.5 3 7 0, 1 3 0 0)",
        "KEYS(0 2 0 7; 0,5 3 -Infinity 0; 1 3 0 0)",
    ] {
        let held = curve(text);
        assert_eq!([0.0, 0.499, 0.5].map(|t| held.value(t)), [2.0, 2.0, 3.0]);
        assert_eq!(
            held.facts().sentence(),
            "Holds still, and moves in one jump."
        );
    }
}

#[test]
fn keyed_curves_keep_the_laws() {
    for keyed_curve in random_curves(100, 1.0) {
        let keys = keys::of(&keyed_curve).unwrap();
        assert_eq!(curve(&keyed_curve.to_string()), keyed_curve);
        assert_eq!(keys::curve(&keys).unwrap(), keyed_curve);
        let ends = (keys[0].value, keys[keys.len() - 1].value);
        assert_eq!((keyed_curve.start(), keyed_curve.end()), ends);
        for key in &keys {
            assert_eq!(keyed_curve.value(key.time), key.value, "{keyed_curve}");
            assert!(keyed_curve.velocity(key.time).is_finite(), "{keyed_curve}");
        }
        let narrow = |key: &Key| {
            let [t, value, a, b, c, d] = Field::ALL.map(|field| field.of(key) as f32);
            kankyu::Key::new(t, value, a, b).weighted(c, d)
        };
        let single: Vec<kankyu::Key> = keys.iter().map(narrow).collect();
        for t in times(53).map(|t| 0.004 + 0.991 * t) {
            let (value, what) = (keyed_curve.value(t), format!("{keyed_curve} at {t}"));
            assert_near(keyed(&keys, t), value, 1e-12, &what);
            let slope = (keyed_curve.value(t + 1e-7) - keyed_curve.value(t - 1e-7)) / 2e-7;
            assert_near(
                keyed_curve.velocity(t),
                slope,
                1e-5 * (1.0 + slope.abs()),
                &what,
            );
            assert_near(
                keyed(&single, t as f32).into(),
                value,
                2e-6 * (1.0 + slope.abs()),
                &what,
            );
        }
    }
    assert_eq!(keyed(&[], 0.5), 0.0);
    assert_eq!(keyed(&[Key::new(0.5, 2.0, 1.0, 1.0)], f64::NAN), 2.0);
}

#[test]
fn the_most_keys_with_the_longest_numbers_fit_in_curve_text() {
    let key = |at: usize| {
        let (time, long) = (at as f64 / 999.0, -123_456.789_012_345_6);
        Key::new(time, long, long / 1e3, long * 1e3).weighted(1.0 / 7.0, 2.0 / 7.0)
    };
    let most = keys::curve(&(0..MAX_KEYS).map(key).collect::<Vec<_>>()).unwrap();
    assert_eq!(curve(&most.to_string()), most);
    assert_eq!(
        keys::insert(&most, 0.5).unwrap_err().to_string(),
        "Key 1001 is one too many: a curve has at most 1000 keys."
    );
}

#[test]
fn refusals_name_the_key() {
    let many = format!("keys({})", vec!["0 0 0 0"; 3000].join(","));
    for (text, start) in [
        ("keys()", "Key 1 is missing"),
        ("keys(0 0 0 0)", "Key 2 is missing"),
        (
            "keys(0 0 0 0, 0.6 1 0 0, 0.4 1 0 0, 1 1 0 0)",
            "Key 3 is at time 0.4",
        ),
        ("keys(0 0 0 0, 0 1 0 0, 1 1 0 0)", "Key 2 is at time 0,"),
        ("keys(0.1 0 0 0, 1 1 0 0)", "Key 1 must be at time 0"),
        ("keys(0 0 0 0, 0.9 1 0 0)", "Key 2 must be at time 1"),
        ("keys(0 0 0 0, 1 1 0)", "Key 2 must be time, value"),
        ("keys(0 0 0 0, 1 inf 0 0)", "Key 2's value must be"),
        ("keys(0 0 nan 0, 1 1 0 0)", "Key 1's in slope must be"),
        ("keys(0 0 0 0 0.5 2, 1 1 0 0)", "Key 1's out weight must be"),
        (&many, "Key 1001 is one too many"),
    ] {
        let refusal = kankyu::input::paste(text).unwrap_err().to_string();
        assert!(refusal.starts_with(start), "{refusal}");
    }
    let pop = curve(POP);
    for (edit, start) in [
        (keys::remove(&pop, 2), "Key 3 is an end"),
        (keys::remove(&pop, 3), "The curve has no key 4"),
        (keys::remove(&curve("arc"), 0), "The curve has no key 1"),
        (keys::move_to(&pop, 1, (f64::NAN, 0.0)), "Key 2's time"),
        (keys::insert(&pop, 1.5).map(|it| it.0), "Key 4's time"),
        (Field::Time.typed(&pop, 1, "0"), "Key 2 is at time 0"),
    ] {
        let refusal = edit.unwrap_err().to_string();
        assert!(refusal.starts_with(start), "{refusal}");
    }
}

#[test]
fn facts_are_measured_between_a_curves_own_ends() {
    let (rising, falling) = (curve(POP), curve("keys(0 5 0 -6, 0.4 2.6 0 0, 1 3 0 0)"));
    assert_eq!(falling.facts().sentence(), rising.facts().sentence());
    assert_near(falling.facts().overshoot, 0.2, 1e-9, "overshoot");
    assert_near(
        falling.facts().first_arrival,
        rising.facts().first_arrival,
        1e-9,
        "arrival",
    );
    assert!(falling.facts().jumps.is_empty() && !falling.is_offset());
    let squash = curve("keys(0 1 0 0, 0.3 0.75 0 0, 1 1 0 0)").facts();
    assert_eq!(
        squash.excursion.map(|it| (it.peak, it.swings)),
        Some((-0.25, 1))
    );
    let joins = chain(&["quad-out~1~1", "keys(0 1 0 0, 1 2 0 0)~1~1"]).joins();
    assert_eq!(joins[0].verdict, Verdict::Jumps);
}

#[test]
fn a_new_key_leaves_the_shape_as_it_was() {
    let mut random = fastrand::Rng::with_seed(3);
    for before in random_curves(100, 0.5) {
        let time = f64::from(random.u32(1..1000)) / 1000.0;
        let (after, index) = keys::insert(&before, time).unwrap();
        assert_eq!(keys::of(&after).unwrap()[index].time, time);
        assert_eq!(count(&after), count(&before) + 1);
        assert_near(after.gap(&before), 0.0, 5e-6, format!("{before} at {time}"));
        assert_eq!(keys::insert(&after, time).unwrap(), (after, index));
    }
}

#[test]
fn edits_change_what_they_say() {
    let pop = curve(POP);
    let drag = |side, point, joined, weighted| {
        keys::drag_handle(&pop, 1, side, point, Grip { joined, weighted })
    };
    for (edit, middle) in [
        (keys::move_to(&pop, 1, (7.0, -1.0)), "0.999 -1 0 0"),
        (Field::OutSlope.typed(&pop, 1, "１,５"), "0.4 1.2 0 1.5"),
        (keys::restyle(&pop, 1, Style::Smooth), "0.4 1.2 1 1"),
        (
            keys::restyle(&pop, 1, Style::Linear),
            "0.4 1.2 3 -0.3333333",
        ),
        (keys::restyle(&pop, 1, Style::Hold), "0.4 1.2 0 inf"),
        (drag(Side::Out, (0.7, 1.5), true, false), "0.4 1.2 1 1"),
        (drag(Side::In, (0.2, 1.0), false, false), "0.4 1.2 1 0"),
        (drag(Side::In, (0.9, 1.1), false, false), "0.4 1.2 25 0"),
        (
            drag(Side::Out, (0.7, 1.5), false, true),
            "0.4 1.2 0 1 0.333333 0.5",
        ),
    ] {
        assert_eq!(
            edit.unwrap().to_string(),
            format!("keys(0 0 0 3, {middle}, 1 1 0 0)")
        );
    }
    assert_eq!(
        keys::remove(&pop, 1).unwrap(),
        curve("keys(0 0 0 3, 1 1 0 0)")
    );
    assert_eq!(keys::move_to(&pop, 2, (0.5, 2.0)).unwrap().end(), 2.0);
    let held = keys::restyle(&pop, 1, Style::Hold).unwrap();
    assert_eq!(keys::restyle(&held, 1, Style::Flat).unwrap(), pop);
}

#[test]
fn a_handle_is_where_it_was_dragged_to() {
    let grip = Grip {
        joined: false,
        weighted: true,
    };
    for (side, point) in [(Side::In, (0.3, 0.9)), (Side::Out, (0.85, 0.3))] {
        let dragged = keys::drag_handle(&curve(POP), 1, side, point, grip).unwrap();
        let (time, value) = keys::handle(&keys::of(&dragged).unwrap(), 1, side).unwrap();
        assert_near(time, point.0, 1e-9, "time");
        assert_near(value, point.1, 1e-9, "value");
    }
    let held = keys::of(&curve("keys(0 0 0 inf, 1 1 0 0)")).unwrap();
    for index in [0, 1, 2, usize::MAX] {
        assert_eq!(
            [Side::In, Side::Out].map(|side| keys::handle(&held, index, side)),
            [None; 2]
        );
    }
}

#[test]
fn kinks_are_judged_as_joins() {
    let kinked = curve("keys(0 0 0 0, 0.2 1 2 2, 0.4 2 3 -3, 0.6 1 0 inf, 0.8 0 0 0, 1 1 0 0)");
    let kinks = keys::kinks(&kinked);
    let kinks: Vec<_> = kinks
        .iter()
        .map(|kink| (kink.index, kink.join.verdict))
        .collect();
    assert_eq!(kinks, [(2, Verdict::Reverses), (4, Verdict::Jumps)]);
    assert_eq!(keys::kinks(&curve("bounce-out")), []);
}

#[test]
fn a_fit_is_within_its_tolerance_and_states_its_error() {
    for original in [defaults(), ordinary(4, 1), random_curves(10, 0.8)].concat() {
        for tolerance in [0.01, 0.001] {
            let fit = keys::fit(&original, tolerance);
            let what = format!("{original} within {tolerance}: {}", fit.error);
            // A root can cover more than the tolerance in the billionth between two keys.
            let is_root = |t| original.velocity(t).is_infinite() && original.family() != "circ";
            assert!(
                fit.error <= tolerance || [0.0, 0.5, 1.0].into_iter().any(is_root),
                "{what}"
            );
            for t in times(1009) {
                assert_near(
                    fit.curve.value(t),
                    original.value(t),
                    1.1 * fit.error + 1e-5,
                    &what,
                );
            }
            assert_eq!(fit.curve.end(), original.end(), "{what}");
        }
    }
}

#[test]
fn a_fit_of_a_fast_or_steep_curve_states_its_true_error() {
    for (text, is_held) in [
        ("spring(damping=0.2)", true),
        ("spring(damping=0.05)", true),
        ("punch(swings=100, decay=0)", true),
        ("power-out(exponent=0.2)", false),
    ] {
        let (original, fit) = (curve(text), keys::fit(&curve(text), 0.005));
        assert_eq!(fit.error <= 0.005, is_held, "{text}: {}", fit.error);
        for t in times(50_021) {
            assert_near(fit.curve.value(t), original.value(t), 1.1 * fit.error, text);
        }
    }
}

#[test]
fn a_fit_has_few_keys() {
    for (text, most) in [
        ("linear", 2),
        ("back-out", 2),
        ("ease", 2),
        ("arc", 2),
        ("sine-in-out", 4),
        ("bounce-out", 5),
        ("steps(4)", 5),
        ("linear(0, 0.7 25%, 0.6 60%, 1)", 4),
        ("spring", 7),
        ("elastic-out", 10),
        ("punch", 12),
    ] {
        let fit = keys::fit(&curve(text), 0.005);
        assert!(count(&fit.curve) <= most, "{text}: {}", fit.curve);
    }
    assert!(keys::fit(&curve("ease"), 0.0).error < 1e-6);
}

#[test]
fn a_drawing_becomes_a_few_smooth_keys() {
    let (mut random, drawn) = (fastrand::Rng::with_seed(1), curve("back-out"));
    let point = |t| (t, 0.7 * drawn.value(t) + 0.006 * random.f64());
    let stroke: Vec<_> = times(120).map(point).collect();
    let fit = keys::fit(&drawing(&stroke).unwrap().curve, 0.02);
    assert!(fit.error <= 0.02 && count(&fit.curve) <= 4, "{fit:?}");
    assert_eq!(keys::kinks(&fit.curve), []);
}

#[test]
fn any_curve_can_be_fitted_at_any_tolerance() {
    let odd = [
        "steps(10000)",
        "cubic-bezier(1, 0, 0, 1)",
        "linear(0, 1 0%, 0 100%, 1)",
    ]
    .map(curve);
    let tolerances = [f64::NAN, 0.01, f64::INFINITY].into_iter().cycle();
    for (original, tolerance) in odd
        .into_iter()
        .chain(extremes().into_iter().step_by(11))
        .zip(tolerances)
    {
        let fit = keys::fit(&original, tolerance);
        assert!(
            count(&fit.curve) <= MAX_KEYS && fit.error.is_finite(),
            "{original}"
        );
    }
}

#[test]
fn stops_are_read_and_rebuilt() {
    let original = curve("linear(0, 0.7 25%, 0.6 57%, 1)");
    let mut stops = keys::stops(&original).unwrap();
    assert_eq!(stops, [(0.0, 0.0), (0.25, 0.7), (0.57, 0.6), (1.0, 1.0)]);
    assert_eq!(keys::from_stops(&stops).unwrap(), original);
    stops[2] = (0.1, 0.9);
    assert_eq!(
        keys::from_stops(&stops).unwrap(),
        curve("linear(0, 0.7 25%, 0.9 25%, 1)")
    );
    assert!(keys::from_stops(&[]).is_err() && keys::stops(&curve("linear")).is_none());
}
