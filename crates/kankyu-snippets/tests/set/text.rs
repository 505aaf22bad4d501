use kankyu::ErrorKind;
use kankyu_snippets::set::{Animation, MAX_NAME_CHARS, MAX_ROWS, Row, Set};

use crate::samples::row;
use crate::seeded_rows;

#[test]
fn any_row_comes_back_from_its_text() {
    for kept in seeded_rows(1, 2000) {
        assert_eq!(row(&kept.to_string()), kept);
    }
}

#[test]
fn rows_are_read_as_people_type_them() {
    for (typed, printed) in [
        ("hud slide~back-out~0.3", "hud slide~back-out~0.3"),
        (
            "a~ Back-Out ~ 0,3 s ~ YOYO ~ 50ms",
            "a~back-out~0.3~yoyo~0.05",
        ),
        ("窓～ｂａｃｋ－ｏｕｔ～０．５秒", "窓~back-out~0.5"),
        ("ゆら～り~arc〜12f", "ゆら～り~arc~0.2"),
        ("a~arc~0.5f~~2", "a~arc~0.5~once~2"),
        ("~quad-in", "~quad-in~1"),
        ("a~~b~~~spring~own~repeat", "a~~b~~~spring~own~repeat"),
        ("a~spring~1.27017", "a~spring"),
        (
            "a~Chain( linear~1~2 | arc~3~4 ) ~yoyo",
            "a~chain(linear~1~2|arc~3~4)~yoyo",
        ),
        ("a~Smooth Damp(time=0,5)", "a~follow(smooth-damp(time=0.5))"),
        ("a~follow（spring）", "a~follow(spring)"),
        (
            "a~Recipe(Toast(distance=80))",
            "a~recipe(toast(distance=80))",
        ),
    ] {
        assert_eq!(row(typed).to_string(), printed, "{typed}");
    }
    assert_eq!(row("a~~b~~~arc").name, "a~b~");
}

#[test]
fn a_refusal_names_its_cause() {
    let seventeen = format!("a~chain({})", ["arc~1~1"; 17].join("|"));
    for (typed, cause) in [
        ("back-out", "NAME~CURVE~SECONDS"),
        ("a~", "NAME~CURVE~SECONDS"),
        ("a~damp~0.5", "NAME~CURVE~SECONDS"),
        ("a~recipe(toast)~0.5", "NAME~CURVE~SECONDS"),
        ("a~chain(arc~1~1", "NAME~CURVE~SECONDS"),
        ("a~wobbly~1", "wobbly"),
        ("a~arc~NaN", "duration"),
        ("a~arc~0", "duration"),
        ("a~arc~2 minutes", "duration"),
        ("a~arc~1~0.5", "loop"),
        ("a~arc~1~once~-1", "delay"),
        ("a~arc~1~once~1~more", "delay"),
        ("a~follow(arc)", "follow"),
        (&seventeen, "16"),
    ] {
        let refusal = typed.parse::<Row>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{typed}: {refusal}");
    }
}

#[test]
fn limits_are_exact() {
    let named = |length| format!("{}~arc", "あ".repeat(length)).parse::<Row>();
    let longest = named(MAX_NAME_CHARS).unwrap();
    assert!(matches!(
        named(MAX_NAME_CHARS + 1).unwrap_err().kind(),
        ErrorKind::NameTooLong { .. }
    ));
    assert!(Set::new("", vec![longest.clone(); MAX_ROWS]).is_ok());
    let refusal = Set::new("", vec![longest; MAX_ROWS + 1]).unwrap_err();
    assert!(matches!(refusal.kind(), ErrorKind::TooManyRows { .. }));
}

#[test]
fn damaged_text_is_refused_or_read_as_something_that_prints() {
    let mut random = fastrand::Rng::with_seed(2);
    for kept in seeded_rows(2, 1500) {
        let mut text: Vec<char> = kept.animation.to_string().chars().collect();
        let at = random.usize(..text.len());
        text[at] = random
            .choice("~|() ～é0".chars().collect::<Vec<_>>())
            .unwrap();
        if let Ok(read) = String::from_iter(text).parse::<Animation>() {
            assert_eq!(read.to_string().parse(), Ok(read));
        }
    }
}
