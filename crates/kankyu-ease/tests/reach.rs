use kankyu_ease::{Direction, Ease};

#[test]
fn it_agrees_with_closed_forms() {
    // Undamped, this spring would first arrive after a quarter of its period.
    let spring = Ease::spring(10_000.0, 0.001, 1.0, 0.0);
    let quarter = std::f64::consts::FRAC_PI_2 / 100.0 / spring.natural_seconds().unwrap();
    for (ease, share, expected) in [
        (Ease::QuadIn, 0.25, 0.5),
        (Ease::Linear, 1.0, 1.0),
        (Ease::BackIn, 0.0, 0.0),
        (Ease::BackOut, 1.0, 1.0 / 2.70158),
        (Ease::ElasticOut, 1.0, 0.075),
        (Ease::BounceOut, 1.0, 1.0 / 2.75),
        (spring, 1.0, quarter),
    ] {
        let actual = ease.first_reaches(share).unwrap();
        assert!(
            (actual - expected).abs() < 1e-9,
            "{ease} reaches {share} at {actual}"
        );
    }
}

#[test]
fn what_is_out_of_reach_has_no_time() {
    for share in [1.11, -0.01, f64::NAN, f64::INFINITY] {
        assert_eq!(Ease::BackOut.first_reaches(share), None, "{share}");
    }
}

#[test]
fn any_value_of_a_curve_is_reached_no_later_than_it_is_seen() {
    let tuned = [
        Ease::elastic(Direction::InOut, 20.0, 0.02, 0.5),
        Ease::elastic(Direction::In, 3.0, 0.02, 500.0),
        Ease::timed_spring(0.5, 0.99, -40.0),
        Ease::bezier(0.0, -2.0, 1.0, 3.0),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for ease in Ease::NAMED.iter().chain(&tuned) {
        for _ in 0..40 {
            let seen = random.f64();
            let share = ease.value(seen);
            let t = ease.first_reaches(share).unwrap();
            assert!(
                t <= seen + 1e-6,
                "{ease} reaches {share} by {seen}, not {t}"
            );
            // Expo and elastic jump by up to a thousandth at their quiet ends.
            assert!((ease.value(t) - share).abs() < 1e-3, "{ease} at {t}");
        }
    }
}
