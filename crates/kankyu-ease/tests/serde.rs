#![cfg(feature = "serde")]

use kankyu_ease::{Direction, Ease, Tween};

#[test]
fn an_ease_is_stored_as_its_name_or_its_parameters() {
    for (ease, json) in [
        (Ease::QuadOut, r#""QuadOut""#),
        (
            Ease::back(Direction::Out, 2.5),
            r#"{"Tuned":{"Back":{"direction":"Out","overshoot":2.5}}}"#,
        ),
    ] {
        assert_eq!(serde_json::to_string(&ease).unwrap(), json);
        assert_eq!(serde_json::from_str::<Ease>(json).unwrap(), ease);
    }
}

#[test]
fn a_bad_parameter_in_a_file_is_refused_by_name() {
    let json = r#"{"Tuned":{"Bezier":{"x1":2,"y1":0,"x2":1,"y2":1}}}"#;
    let message = serde_json::from_str::<Ease>(json).unwrap_err().to_string();
    assert!(
        message.starts_with("x1 must be from 0.0 to 1.0."),
        "{message}"
    );
}

#[test]
fn a_saved_tween_goes_on_from_where_it_was() {
    let mut tween = Tween::new(0.0_f32, 9.0, 1.0, Ease::timed_spring(0.5, 0.3, 0.0));
    tween.advance(0.25);
    let json = serde_json::to_string(&tween).unwrap();
    let mut loaded: Tween<f32> = serde_json::from_str(&json).unwrap();
    assert_eq!(loaded.advance(0.25), tween.advance(0.25));
}

#[test]
fn a_tween_is_saved_with_its_loop_and_needs_none_to_load() {
    let mut tween = Tween::at_speed(0, 8, 4.0, Ease::Linear).delay(1.0).yoyo();
    tween.advance(4.5);
    tween.reverse();
    let json = serde_json::to_string(&tween).unwrap();
    assert_eq!(serde_json::from_str::<Tween<i32>>(&json).unwrap(), tween);

    let json = r#"{"from":0.0,"to":8.0,"seconds":2.0,"elapsed":0.5,"ease":"Linear"}"#;
    let mut plain: Tween<f32> = serde_json::from_str(json).unwrap();
    assert_eq!((plain.advance(0.5), plain.advance(9.0)), (4.0, 8.0));
}
