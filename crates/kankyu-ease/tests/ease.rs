//! Values from outside this project. The `kankyu` crate's tests compare every `Ease` with `Curve`.

use kankyu_ease::{Direction, Ease, Tuning, functions};

#[track_caller]
fn assert_value(ease: Ease, t: f64, expected: f64) {
    for actual in [ease.value(t), ease.value(t as f32).into()] {
        let near = (actual - expected).abs() < 2e-6;
        assert!(near, "{ease:?} at {t}: expected {expected}, got {actual}");
    }
}

#[test]
fn named_curves_have_their_classic_values() {
    assert_value(Ease::SineIn, 0.05, 0.003082666);
    assert_value(Ease::QuartOut, 0.5, 0.9375);
    assert_value(Ease::ExpoOut, 0.25, 0.823223305);
    assert_value(Ease::CircOut, 0.4, 0.8);
    assert_value(Ease::BackOut, 0.5, 1.0876975);
    assert_value(Ease::ElasticOut, 0.1, 1.25);
    assert_value(Ease::BounceInOut, 0.499, 0.499985);
    assert_value(Ease::BounceInOut, 0.501, 0.500015);
    assert_eq!(functions::cubic_in_out(0.75_f32), 0.9375);
}

#[test]
fn a_bezier_is_solved_where_newton_alone_diverges() {
    assert_value(Ease::bezier(0.0, 0.0, 0.0, 1.0), 0.125, 0.5);
    assert_value(Ease::bezier(0.0, 1.0, 0.0, 1.0), 0.001, 0.271);
    assert_value(Ease::bezier(1.0, 0.0, 0.0, 1.0), 0.5, 0.5);
    assert_value(Ease::CSS_EASE, 0.5, 0.802403);
}

#[test]
fn springs_made_in_a_const_follow_the_closed_forms() {
    const CASES: [(Ease, f64, f64); 6] = [
        (Ease::spring(100.0, 10.0, 1.0, 0.0), 0.5, 1.074591),
        (Ease::spring(100.0, 20.0, 1.0, 0.0), 0.1, 0.264241),
        (Ease::spring(100.0, 20.0 - 1e-6, 1.0, 0.0), 0.1, 0.264241),
        (Ease::spring(100.0, 20.0 + 1e-6, 1.0, 0.0), 0.1, 0.264241),
        (Ease::spring(100.0, 20.0, 1.0, 5.0), 0.1, 0.448181),
        (Ease::spring(100.0, 200.0, 1.0, 0.0), 1.0, 0.392705),
    ];
    for (spring, seconds, value) in CASES {
        assert_value(spring, seconds / spring.natural_seconds().unwrap(), value);
    }
}

#[test]
fn a_spring_without_damping_is_refused() {
    let endless = Tuning::TimedSpring {
        duration: 0.5,
        bounce: 1.0,
        velocity: 0.0,
    };
    let message = Ease::tuned(endless).unwrap_err().to_string();
    assert!(message.contains("never settles"), "{message}");
}

#[test]
fn debug_prints_the_expression_that_made_it() {
    macro_rules! prints_itself {
        ($($ease:expr),*) => {$(assert_eq!(format!("{:?}", $ease), stringify!($ease));)*};
    }
    prints_itself!(
        Ease::ElasticInOut,
        Ease::elastic(Direction::OutIn, 2.0, 0.25, 10.0),
        Ease::power(Direction::In, 2.5),
        Ease::bezier(0.0, -0.5, 1.0, 0.000001),
        Ease::spring(100000.0, 10.0, 1.0, -3.0),
        Ease::timed_spring(0.5, 0.3, 0.0)
    );
}

#[test]
fn an_ease_is_no_larger_than_the_manual_says() {
    assert!(size_of::<Ease>() <= 96, "{} bytes", size_of::<Ease>());
}
