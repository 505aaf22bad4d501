//! Animations and drawings in whole files: what plays is listed, and the rest is not.

use kankyu::input::{
    Hints, Listing, Reading, is_set_file, read, read_file, read_set, read_set_partly,
};

use crate::imports::{measured, summaries, summary};

fn opened(text: &str) -> Listing {
    read_file(text, &Hints::default()).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let refusal = read_file(text, &Hints::default()).unwrap_err().to_string();
    assert!(refusal.contains(cause), "{refusal}");
}

/// Its value after some seconds, in the units of its file.
fn played(reading: &Reading, seconds: f64) -> f64 {
    let progress = (seconds - reading.delay.unwrap_or(0.0)) / reading.seconds.unwrap();
    let (from, to) = reading.scale.unwrap().value;
    from + (to - from) * reading.curve().unwrap().value(progress.clamp(0.0, 1.0))
}

/// One of Godot 4, with the `settings` of the animation and its one track.
fn animation(settings: &str, times: &str, transitions: &str, values: &str) -> String {
    format!(
        r#"[sub_resource type="Animation" id="Animation_1"]
tracks/0/type = "value"
tracks/0/path = NodePath("Door:x")
tracks/0/keys = {{
"times": PackedFloat32Array({times}),
"transitions": PackedFloat32Array({transitions}),
"update": 0,
"values": [{values}]
}}
{settings}
"#
    )
}

#[test]
fn tracks_move_as_godot_3_plays_them() {
    let listing = opened(include_str!("../measured/tracks.tscn"));
    assert_eq!(listing.unread, []);
    for (cells, points) in measured(include_str!("../measured/tracks.csv"), 1) {
        let name = Some(format!("{} / position:x", cells[0]));
        let reading = listing.readings.iter().find(|it| it.name == name);
        for &(seconds, expected) in &points {
            let got = reading.map_or(points[0].1, |it| played(it, seconds));
            assert!(
                (got - expected).abs() < 0.1,
                "{name:?} at {seconds} s is {got}, not {expected}"
            );
        }
    }
}

#[test]
fn one_span_of_a_track_is_its_ease() {
    let text = animation("length = 2.0", "0.5, 1.1", "0.5, 1", "0.0, 1.0");
    let expected = "Godot Animation_1 / Door:x godot-ease(curve=0.5) for 0.6 after 0.5";
    assert_eq!(summaries(&text), [expected]);
    assert_eq!(
        summary(&read(&text, &Hints::default()).unwrap()[0]),
        expected
    );
}

#[test]
fn godot_4_weighs_a_spline_by_time_and_turns_an_angle_the_shortest_way() {
    // Keys on one parabola: between the middle two, the spline is that parabola.
    let settings = "length = 7.0\ntracks/0/interp = 2";
    let listing = opened(&animation(
        settings,
        "0, 1, 4, 6",
        "1, 1, 1, 1",
        "0.0, 1.0, 16.0, 36.0",
    ));
    for seconds in [1.5, 2.0, 3.7] {
        assert!((played(&listing.readings[0], seconds) - seconds * seconds).abs() < 1e-5);
    }
    let listing = opened(&animation(
        "tracks/0/interp = 3",
        "0, 1",
        "1, 1",
        "0.5, 6.0",
    ));
    assert!((played(&listing.readings[0], 1.0) - -0.283185).abs() < 1e-6);
}

#[test]
fn a_track_has_its_loop_its_name_and_its_players_speed() {
    let player = r#"loop_mode = 2
[sub_resource type="AnimationLibrary" id="Library_1"]
_data = {
&"open": SubResource("Animation_1")
}
[node name="Player" type="AnimationPlayer"]
libraries = {
&"": SubResource("Library_1")
}
speed_scale = 4.0"#;
    let text = animation(
        player,
        "0, 1",
        "3, 1",
        "Color(1, 1, 1, 0), Color(1, 1, 1, 1)",
    );
    assert_eq!(
        summaries(&text),
        ["Godot open / Door:x godot-ease(curve=3) for 0.25 yoyo"]
    );
    assert_refused(&text.replace("4.0", "-1.0"), "speed_scale");
}

#[test]
fn a_track_that_cannot_be_read_is_named_beside_the_others() {
    let turns = "Quaternion(0, 0, 0, 1), Quaternion(1, 0, 0, 0), Quaternion(0, 1, 0, 0)";
    let text = [
        animation("", "0, 0.5, 1", "1, 1, 1", turns),
        animation("", "0, 1", "1, 1", "false, true"),
        animation("tracks/0/enabled = false", "0, 1", "1, 1", "0.0, 1.0"),
        animation("", "0, 1", "1, 1", "Vector2(0, 5), Vector2(3, 5)"),
    ];
    let listing = opened(&text.concat());
    assert_eq!((listing.readings.len(), listing.unread.len()), (1, 1));
    assert!(listing.unread[0].error.to_string().contains("Quaternion"));
    let captured =
        animation("", "0.5, 1", "1, 1", "0.0, 1.0").replace("\"update\": 0", "\"update\": 2");
    assert_refused(&captured, "UPDATE_CAPTURE");
}

/// Keys that rise from 0 to 1 in a straight line between two times.
fn unity_curve(start: f64, end: f64) -> String {
    let slope = 1.0 / (end - start);
    let key = |time, value| {
        format!("{{time: {time}, value: {value}, inSlope: {slope}, outSlope: {slope}}}")
    };
    format!("{{m_Curve: [{}, {}]}}", key(start, 0), key(end, 1))
}

#[test]
fn a_unity_clip_loops_over_its_whole_length() {
    let clip = |settings: &str| {
        let curve = unity_curve(0.0, 1.0);
        summaries(&format!(
            "--- !u!74 &1\nAnimationClip:\n  m_FloatCurves:\n  - curve: {curve}\n  {settings}"
        ))
    };
    let looped = "m_AnimationClipSettings: {m_StartTime: 0, m_StopTime: 2, m_LoopTime: 1}";
    assert_eq!(
        clip(looped),
        ["Unity keys(0 0 2 2, 0.5 1 2 0, 1 1 0 0) for 2 repeat"]
    );
    assert_eq!(
        clip(&looped.replace("Time: 1", "Time: 0")),
        ["Unity keys(0 0 1 1, 1 1 1 1) for 1"]
    );
    assert_eq!(
        clip("m_Legacy: 1\n  m_WrapMode: 4"),
        ["Unity keys(0 0 1 1, 1 1 1 1) for 1 yoyo"]
    );
}

#[test]
fn a_prefab_lists_the_curves_that_its_particles_use() {
    let curve = unity_curve(0.0, 0.5);
    let module = |name: &str, enabled: u8, state: u8| {
        format!(
            "  {name}Module:\n    enabled: {enabled}\n    curve: {{minMaxState: {state}, maxCurve: {curve}, minCurve: {curve}}}\n"
        )
    };
    let text = [
        "--- !u!1 &7\nGameObject:\n  m_Name: Sparks\n--- !u!114 &8\nMonoBehaviour:\n  inSlope: [\n",
        "--- !u!198 &9\nParticleSystem:\n  m_GameObject: {fileID: 7}\n  note: 'two\n\n    lines\n\n'\n",
        &module("Size", 1, 1),
        &module("SizeBySpeed", 0, 1),
        &module("Rotation", 1, 0),
    ]
    .concat();
    let expected =
        "Unity Sparks / ParticleSystem / SizeModule / maxCurve keys(0 0 2 2, 0.5 1 2 0, 1 1 0 0)";
    assert_eq!(summaries(&text), [expected]);
    assert_eq!(
        opened(&text).unread[0].name.as_deref(),
        Some("MonoBehaviour")
    );
}

#[test]
fn a_lottie_precomposition_is_stretched_by_each_layer_around_it() {
    let file = |outer: &str| {
        let keys =
            r#"[{"t":0,"s":[0],"o":{"x":0.4,"y":0},"i":{"x":0.2,"y":1}},{"t":15,"s":[100]}]"#;
        format!(
            r#"{{"fr":30,"layers":[{{"refId":"a",{outer}}}],"assets":[
            {{"id":"a","layers":[{{"refId":"b","sr":3}}]}},
            {{"id":"b","layers":[{{"ks":{{"o":{{"k":{keys}}}}}}}]}}]}}"#
        )
    };
    let expected = "Lottie opacity cubic-bezier(0.4, 0, 0.2, 1) for 3";
    assert_eq!(summaries(&file(r#""sr":2"#)), [expected]);
    assert_refused(&file(r#""sr":-1"#), "sr");
    assert_refused(&file(r#""tm":{"k":0.5}"#), "tm");
    assert_refused(&file(r#""hd":true"#), "No motion");
}

#[test]
fn a_drawing_lists_only_what_it_shows() {
    let names = |inner: &str| {
        let inner = inner.replace('@', r#"<path id="a" d="M0 9C3 9 6 0 9 0"/>"#);
        let listing = opened(&format!(
            r#"<svg>{inner}<path id="R&amp;D" d="M0 9&#10;L9 0"/></svg>"#
        ));
        Vec::from_iter(listing.readings.into_iter().flat_map(|it| it.name))
    };
    for hidden in [
        r#"<g style="fill:red; display: none"><g display="inline">@</g></g>"#,
        r#"<g visibility="hidden">@</g>"#,
        r#"<g opacity="0">@</g>"#,
        "<defs>@</defs>",
        "<symbol>@</symbol>",
        r#"<g class="x st1">@</g><style><![CDATA[.st0,.st1{display:none;}]]></style>"#,
        r##"<defs>@</defs><use href="#a" display="none"/>"##,
    ] {
        assert_eq!(names(hidden), ["R&D"], "{hidden}");
    }
    for shown in [
        r#"<g visibility="hidden"><g visibility="visible">@</g></g>"#,
        r#"<style>g{display:none} .on{display:inline}</style><g class="on">@</g>"#,
        r##"<defs><g id="g">@<use href="#g"/></g></defs><use xlink:href="#g"/>"##,
        r#"<g transform="spin"/>@"#,
    ] {
        assert_eq!(names(shown), ["a", "R&D"], "{shown}");
    }
}

#[test]
fn a_backup_with_a_comment_above_it_is_still_a_set() {
    let backup = r#"{"$extensions": {"kankyu": {"name": "Door", "version": 1}},
        "hop": {"$extensions": {"kankyu": {"motion": "bounce-out~0.4", "name": "hop", "order": 1}}}}"#;
    for comment in [
        "// mine\n",
        "\u{feff}/* mine */",
        "# mine\r\n\r\n// too\r\n",
    ] {
        let text = format!("{comment}{backup}");
        assert!(is_set_file(&text), "{comment}");
        assert_eq!(read_set(&text).unwrap(), read_set(backup).unwrap());
    }
}

#[test]
fn a_bad_token_is_named_and_the_rest_make_a_set() {
    let text =
        r#"{"$type": "cubicBezier", "a": {"$value": [0.2, 0, 0, 1]}, "lost": {"$value": "{b}"}}"#;
    let (set, refusals) = read_set_partly(text).unwrap();
    assert_eq!((set.rows.len(), refusals.len()), (1, 1));
    assert!(refusals[0].to_string().contains("lost"));
}
