//! A motion's text, and what it plays.

use kankyu::chain::Segment;
use kankyu::input::{is_set_file, read_set};
use kankyu::recipes::Recipe;
use kankyu::set::{Row, Set};
use kankyu::{Curve, Motion, follow::Follower};

fn motion(text: &str) -> Motion {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn seeded_motions(seed: u64) -> Vec<Motion> {
    let mut random = fastrand::Rng::with_seed(seed);
    let curves = [
        crate::support::extremes(),
        crate::support::ordinary(seed, 1),
        crate::support::builtins(),
    ]
    .concat();
    Vec::from_iter(
        curves
            .iter()
            .map(|curve| crate::support::motion(curve, &mut random)),
    )
}

#[test]
fn any_motion_comes_back_from_its_text() {
    let motions = seeded_motions(1);
    for (one, implied) in motions.iter().zip(&motions[1..]) {
        assert_eq!(motion(&one.to_string()), *one);
        assert_eq!(
            Motion::parse_with(&one.text_with(implied), implied).as_ref(),
            Ok(one)
        );
    }
}

#[test]
fn parts_are_read_in_any_order_and_as_people_type_them() {
    for (typed, printed) in [
        ("back-out~0.3~from=40~to=100", "back-out~0.3~from=40~to=100"),
        (
            "Shake ~ ROLL = 7° ~ 400ms ~ strength=37px",
            "shake~0.4~strength=37~roll=7",
        ),
        (
            "punch~strength=10deg~animate=Rotate",
            "punch~animate=rotate~strength=10",
        ),
        (
            "punch~animate=scale~strength=12,5%",
            "punch~animate=scale~strength=0.125",
        ),
        ("ａｒｃ～ａｘｉｓ＝ｙ", "arc~axis=y"),
        ("pulse~0.2~times=3", "pulse~0.2~repeat~times=3"),
        ("quad-out~delay=18f~loop=mirror", "quad-out~own~mirror~0.3"),
        ("arc~~yoyo~", "arc~own~yoyo"),
    ] {
        assert_eq!(motion(typed).to_string(), printed, "{typed}");
    }
}

#[test]
fn a_bad_part_is_refused_by_name() {
    for (typed, cause) in [
        (
            "arc~1~once~times=3",
            "loop must be one of repeat, yoyo, mirror",
        ),
        ("arc~1~repeat~times=2.5", "times"),
        ("arc~1~repeat~times=0", "times"),
        ("arc~1~duration=2", "“duration”"),
        ("arc~size=2", "no parameter “size”"),
        ("arc~strength=10°", "strength"),
        ("arc~roll=361", "roll"),
        ("arc~from=NaN", "from"),
        ("arc~axis=z", "axis must be one of x, y"),
    ] {
        let refusal = typed.parse::<Motion>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{typed}: {refusal}");
    }
}

#[test]
fn a_count_ends_a_loop_and_a_mirror_eases_afresh() {
    let elapsed = [0.5, 1.0, 1.5, 2.5, 9.0];
    for (text, expected, total) in [
        (
            "quad-in~1~repeat~times=2",
            [0.25, 0.0, 0.25, 1.0, 1.0],
            Some(2.0),
        ),
        (
            "quad-in~1~yoyo~times=2",
            [0.25, 1.0, 0.25, 0.0, 0.0],
            Some(2.0),
        ),
        (
            "quad-in~1~mirror~times=2",
            [0.25, 1.0, 0.75, 0.0, 0.0],
            Some(2.0),
        ),
        (
            "quad-in~1~mirror~0.5~times=3",
            [0.0, 0.25, 1.0, 0.0, 1.0],
            Some(3.5),
        ),
        ("arc~1~mirror~strength=8", [8.0, 0.0, -8.0, 8.0, 0.0], None),
        ("back-out~1~animate=fade~from=1~to=0", [0.0; 5], Some(1.0)),
    ] {
        assert_eq!(elapsed.map(|at| motion(text).value(at)), expected, "{text}");
        assert_eq!(motion(text).total_seconds(), total, "{text}");
    }
}

#[test]
fn a_period_in_seconds_outlasts_a_change_of_duration() {
    let pasted = motion("dotween:Ease.OutElastic(amplitude=1.2, period=0.3)~1");
    let corrected = pasted.with_duration(Some(0.5));
    assert_eq!(corrected.curve.engine_parameters(0.5)[1].1, 0.3);
    assert_eq!(corrected.with_duration(Some(1.0)), pasted);
    let stock = motion("dotween:Ease.OutElastic~1");
    assert_eq!(stock.with_duration(Some(0.5)).curve, stock.curve);
}

#[test]
fn every_time_and_amount_in_any_text_takes_its_unit() {
    for time in ["18f", "300ms", "0,3 s", "0.3f"] {
        let spring: Curve = format!("spring(duration={time})").parse().unwrap();
        let damp: Follower = format!("damp(half-life={time})").parse().unwrap();
        let segment: Segment = format!("linear~1~{time}").parse().unwrap();
        let read = [
            spring.get("duration"),
            damp.get("half-life"),
            Some(segment.seconds()),
        ];
        assert_eq!(read, [Some(0.3); 3], "{time}");
    }
    let toast: Recipe = "toast(distance=16px)".parse().unwrap();
    assert_eq!(toast.get("distance"), Some(16.0));
}

#[test]
fn a_segment_takes_a_motion_whole_or_refuses_it() {
    let segment: Segment = "linear~5~1~background".parse().unwrap();
    let taken = segment.with_motion(&motion("back-out~0.3~from=40~to=100"));
    assert_eq!(taken.unwrap().to_string(), "back-out~60~0.3~background");
    assert_eq!(
        segment.with_motion(&segment.motion()).as_ref(),
        Ok(&segment)
    );
    let refusal = segment
        .with_motion(&motion("linear~1~once~0.2"))
        .unwrap_err();
    assert!(refusal.to_string().starts_with("A segment has no delay"));
}

#[test]
fn a_set_comes_back_from_a_comment_unless_lines_are_lost() {
    let names = ["*/ a+b &c=d\n\\", "揺れ~", "kankyu: v=2", ""]
        .into_iter()
        .cycle();
    let rows = seeded_motions(2)
        .into_iter()
        .step_by(9)
        .zip(names)
        .map(|(motion, name)| Row {
            name: name.into(),
            animation: motion.into(),
        });
    let set = Set::new("--[[ 100% ]]", rows.take(60).collect()).unwrap();
    let lines = set.comment_lines();
    for (open, close) in [("// ", "\r\n"), ("\t# ", "\n"), ("/* ", " */\n")] {
        let file = String::from_iter(lines.iter().map(|line| [open, line, close].concat()));
        assert!(is_set_file(&file));
        assert_eq!(read_set(&format!("{file}fn main() {{}}")).unwrap(), set);
    }
    let refusal = read_set(&lines[..lines.len() / 2].join("\n")).unwrap_err();
    assert!(refusal.to_string().contains("missing"), "{refusal}");
}
