use kankyu::input::{Hints, MAX_FILE_BYTES, is_set_file, read_file};
use kankyu_snippets::set::{Fitted, MAX_ROWS, Set, from_tokens, tokens};
use serde_json::{Value, json};

use crate::samples::{awkward, every_kind, set};
use crate::seeded_rows;
use crate::support::curve;

fn exported(set: &Set) -> Value {
    serde_json::from_str(&tokens(set)).unwrap()
}

fn imported(file: &Value) -> Vec<String> {
    let set = from_tokens(&file.to_string()).unwrap();
    set.rows.iter().map(ToString::to_string).collect()
}

#[test]
fn a_set_comes_back_from_its_tokens() {
    let full = Set::new("Full", seeded_rows(3, MAX_ROWS)).unwrap();
    for set in [Set::default(), awkward(), full] {
        assert_eq!(from_tokens(&tokens(&set)).unwrap(), set);
    }
}

#[test]
fn tokens_have_the_formats_own_values() {
    let file = exported(&every_kind());
    let easing = json!({"$type": "cubicBezier", "$value": [0.25, 0.1, 0.25, 1]});
    assert_eq!(file["fade"]["easing"], easing);
    assert_eq!(
        file["bob"]["delay"]["$value"],
        json!({"value": 250, "unit": "ms"})
    );
    assert_eq!(file["message"]["enter"]["duration"]["$type"], "duration");
    assert!(file["fade"]["$description"].is_null());
    assert!(
        file["bob"]["$description"]
            .to_string()
            .contains("only the nearest")
    );
    for ends_where_it_starts in ["punch", "leap"] {
        assert!(file[ends_where_it_starts]["easing"].is_null());
    }
}

#[test]
fn a_curve_with_no_near_bezier_has_a_css_easing_instead() {
    let rows = [
        "a~quint-out",
        "b~bounce-out",
        "c~ease",
        "d~arc",
        "e~steps(3)",
    ];
    let (set, file) = (set("", &rows), exported(&set("", &rows)));
    assert_eq!(Fitted::new(&set).rows_without_bezier(), [1, 3, 4]);
    for (index, row) in set.rows.iter().enumerate() {
        let (group, own) = (&file[&row.name], &row.animation.motion().unwrap().curve);
        let css = group["$extensions"]["kankyu"]["easing"].as_str();
        assert_eq!(css.is_some(), [1, 3, 4].contains(&index), "{group}");
        assert_eq!(css.is_some(), group["easing"].is_null(), "{group}");
        assert!(css.is_none_or(|css| !css.contains('\n') && curve(css).gap(own) <= 0.002));
    }
}

#[test]
fn a_backup_of_the_first_release_opens() {
    let rows = [
        "hud {slide}~back-out~0.3",
        "thud~bounce-out~0.6~yoyo~0.25",
        "hit~shake~0.4",
        "pop~spring(stiffness=200)",
        "coin~chain(quad-out~4~0.3|bounce-out~-4~0.6)~repeat",
        "camera~follow(damp(half-life=0.25))",
        "message~recipe(toast(distance=80))",
    ];
    let backup = from_tokens(include_str!("first_release.tokens.json"));
    assert_eq!(backup, Ok(set("My game", &rows)));
}

#[test]
fn a_name_never_becomes_a_reference_or_a_property() {
    let (set, file) = (awkward(), exported(&awkward()));
    let names = file.as_object().unwrap().keys();
    let groups: Vec<_> = names.filter(|name| *name != "$extensions").collect();
    assert_eq!(groups.len(), set.rows.len());
    // Each of these stops Style Dictionary.
    assert!(!tokens(&set).contains("{a.b}") && file.get("constructor").is_none());
    for name in groups {
        assert!(
            !name.is_empty() && !name.contains(['$', '{', '}', '.']),
            "{name}"
        );
    }
}

#[test]
fn a_token_that_was_changed_in_another_tool_changes_its_curve() {
    let mut file = exported(&set(
        "",
        &["b~bounce-out~1~yoyo", "a~back-out~1", "c~arc~1"],
    ));
    file["b"]["duration"]["$value"] = json!({"value": 0.5, "unit": "s"});
    file["a"]["easing"]["$value"] = json!([0.1, 0.2, 0.3, 1]);
    file["added"] = json!({"$type": "cubicBezier", "$value": [0.42, 0, 1, 1]});
    let rows = [
        "b~bounce-out~0.5~yoyo",
        "a~cubic-bezier(0.1, 0.2, 0.3, 1)~1",
        "c~arc~1",
        "added~ease-in~1",
    ];
    assert_eq!(imported(&file), rows);
}

#[test]
fn other_peoples_tokens_are_read() {
    let file = json!({
        "color": {"$type": "color", "ink": {"$value": "{not.there}"}},
        "curve": {
            "$type": "cubicBezier",
            "css": {"$value": "cubic-bezier(0.2, 0, 0, 1)"},
            "enter": {"$root": {"$value": [0, 0, 0.58, 1]}},
        },
        "drawer": {
            "duration": {"$type": "duration", "$value": "{time.fast}"},
            "easing": {"$value": "{curve.css}"},
        },
        "pointed": {"$ref": "#/curve/css"},
        "time": {"$type": "duration", "fast": {"$value": "150ms"}},
        "transition": {
            "$type": "transition",
            "instant": {"$value": {"duration": "0ms", "timingFunction": "linear"}},
            "modal": {"$value": {
                "duration": {"value": 0.4, "unit": "s"},
                "delay": "{time.fast}",
                "timingFunction": [{"$ref": "#/curve/enter/$root/$value/2"}, 0, 1, 1],
            }},
        },
    });
    let rows = [
        "curve css~cubic-bezier(0.2, 0, 0, 1)~1",
        "curve enter~ease-out~1",
        "drawer~cubic-bezier(0.2, 0, 0, 1)~0.15",
        "pointed~cubic-bezier(0.2, 0, 0, 1)~1",
        "transition instant~linear~0.001",
        "transition modal~cubic-bezier(0.58, 0, 1, 1)~0.4~once~0.15",
    ];
    assert_eq!(imported(&file), rows);
    assert!(from_tokens(&format!("\u{feff}{file}")).is_ok());
}

#[test]
fn a_refused_file_is_told_why() {
    let token = |kind, value| json!({"a": {"b": {"$type": kind, "$value": value}}}).to_string();
    let timed = |duration| {
        token(
            "transition",
            json!({"duration": duration, "timingFunction": "ease"}),
        )
    };
    for (file, cause) in [
        ("{\n\"a\": }".into(), "line 2"),
        ("[".repeat(100_000), "not valid JSON"),
        ("[1, 2]".into(), "no cubicBezier"),
        (tokens(&Set::default()).replace(": 1", ": 2"), "version “2”"),
        (
            token("cubicBezier", json!([0, 1, 1])),
            "“a.b” cannot be read",
        ),
        (
            token("cubicBezier", json!([2, 0, 1, 1])),
            "“a.b” cannot be read: x1",
        ),
        (
            token("cubicBezier", json!("{a.b}")),
            "“{a.b}” leads to no value",
        ),
        (
            token("cubicBezier", json!("{a.c}")),
            "“{a.c}” leads to no value",
        ),
        (
            token("transition", json!({"duration": "1s"})),
            "does not suit",
        ),
        (timed(json!(200)), "does not suit"),
        (timed(json!("200")), "does not suit"),
        (timed(json!("-1s")), "duration"),
        (" ".repeat(MAX_FILE_BYTES + 1), "5000000"),
    ] {
        let refusal = from_tokens(&file).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
    let easing = json!({"$type": "cubicBezier", "$value": [0, 0, 1, 1]});
    let many: Value = (0..=MAX_ROWS)
        .map(|n| (n.to_string(), easing.clone()))
        .collect();
    let refusal = from_tokens(&many.to_string()).unwrap_err().to_string();
    assert_eq!(refusal, "A set holds up to 200 motions.");
}

#[test]
fn a_backup_is_restored_whatever_its_size() {
    let mut large = set("Large", &["a~ease~1"]);
    large.rows = vec![large.rows[0].clone(); MAX_ROWS + 1];
    let file = tokens(&large) + &" ".repeat(MAX_FILE_BYTES);
    assert!(is_set_file(&file));
    assert_eq!(from_tokens(&file).unwrap(), large);
}

#[test]
fn a_file_has_the_same_motions_as_a_set_and_as_a_list_of_curves() {
    let backup = tokens(&set(
        "",
        &["hop~bounce-out~0.4", "hit~shake~0.3~strength=37"],
    ));
    let studio = json!({"global": {
        "hop": {"value": "linear(0, 0.7 25%, 1)", "type": "other"},
        "exit": {"value": [0.3, 0, 1, 1], "type": "cubicBezier"},
        "fade": {
            "easing": {"$type": "cubicBezier", "$value": [0.2, 0, 0, 1]},
            "duration": {"$type": "duration", "$value": {"value": 200, "unit": "ms"}},
        },
    }});
    let theirs = [
        "linear(0, 0.7 25%, 1)~1",
        "cubic-bezier(0.3, 0, 1, 1)~1",
        "cubic-bezier(0.2, 0, 0, 1)~0.2",
    ];
    for (file, expected) in [
        (backup, &["bounce-out~0.4", "shake~0.3~strength=37"][..]),
        (studio.to_string(), &theirs),
    ] {
        let rows = from_tokens(&file).unwrap().rows.into_iter();
        assert_eq!(
            Vec::from_iter(rows.map(|row| row.animation.to_string())),
            expected
        );
        let listed = read_file(&file, &Hints::default())
            .unwrap()
            .readings
            .into_iter();
        let motions = listed.map(|reading| reading.motion().unwrap().unwrap().or_over(1.0));
        assert_eq!(Vec::from_iter(motions.map(|it| it.to_string())), expected);
    }
}
