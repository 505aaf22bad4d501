//! The text of followers' snippets. `tests/compilers/follow.rs` runs them.

use expect_test::{expect, expect_file};
use kankyu::follow::Follower;
use kankyu_snippets::{Language, Options, follow};

const FOLLOWERS: [&str; 5] = [
    "damp",
    "smooth-damp",
    "spring",
    "spring(damping=20)",
    "spring(damping=25)",
];

const LIMITED: [&str; 9] = [
    "damp(wrap=360, max-speed=720)",
    "smooth-damp(wrap=360, max-speed=720)",
    "spring(wrap=6.283185307179586, max-speed=12)",
    "damp(wrap=360)",
    "damp(wrap=6.283185307179586)",
    "damp(wrap=1)",
    "smooth-damp(max-speed=5)",
    "smooth-damp(wrap=6.283185307179586)",
    "spring(damping=20, wrap=360)",
];

fn followers() -> [Follower; 5] {
    FOLLOWERS.map(|text| text.parse().unwrap())
}

#[test]
fn snippets_read_as_reviewed() {
    let mut text = String::new();
    for &language in Language::ALL {
        let count = if language == Language::Cpp { 5 } else { 3 };
        let limited = LIMITED[..count].iter().map(|text| text.parse().unwrap());
        for follower in followers().into_iter().take(count).chain(limited) {
            let snippet = follow::snippet(&follower, &Options::new(language));
            text += &format!(
                "=== {}: {}\n{}\n",
                language.title(),
                snippet.entry,
                snippet.code
            );
            let mut lines = snippet.code.lines().skip(snippet.formula_line);
            let label = lines.find(|line| !line.ends_with("<summary>")).unwrap();
            let label = label.trim_end_matches("</summary>");
            assert!(label.ends_with(&follower.to_string()), "{label}");
        }
    }
    expect_file!["snapshots/follow.txt"].assert_eq(&text);
}

#[test]
fn engines_get_the_values_in_their_own_units() {
    let calls = followers()
        .into_iter()
        .chain(LIMITED.map(|text| text.parse().unwrap()))
        .flat_map(|follower| follow::builtins(&follower));
    let lines = calls.map(|call| format!("{} {:?}: {}\n", call.engine, call.difference, call.call));
    expect![[r#"
        Bevy Same: position.smooth_nudge(&target, 5.77623, time.delta_secs());
        Unreal DependsOnFrameRate: Position = FMath::FInterpTo(Position, Target, DeltaTime, 5.77623f);
        Unity FailsWhenPaused: position = Mathf.SmoothDamp(position, target, ref velocity, 0.3f);
        Unreal Approximate: FMath::SpringDamper(Position, Velocity, Target, Velocity * 0, DeltaTime, 1.59155f, 0.5f);
        Unreal Approximate: FMath::SpringDamper(Position, Velocity, Target, Velocity * 0, DeltaTime, 1.59155f, 1.0f);
        Unity StopsAtTarget: position = Mathf.SmoothDamp(position, target, ref velocity, 0.2f);
        Unreal Approximate: FMath::SpringDamper(Position, Velocity, Target, Velocity * 0, DeltaTime, 1.59155f, 1.25f);
        Unity FailsWhenPaused: angle = Mathf.SmoothDampAngle(angle, target, ref velocity, 0.3f, 720f);
        Unity Same: angle = Mathf.LerpAngle(angle, target, 1f - Mathf.Exp(-5.77623f * Time.deltaTime));
        Unreal DependsOnFrameRate: Rotation = FMath::RInterpTo(Rotation, Target, DeltaTime, 5.77623f);
        Godot Same: rotation = lerp_angle(rotation, target, 1.0 - exp(-5.77623 * delta))
        Bevy Same: transform.rotation.smooth_nudge(&target, 5.77623, time.delta_secs());
        Unity FailsWhenPaused: position = Mathf.SmoothDamp(position, target, ref velocity, 0.3f, 5f);
        Unity StopsAtTarget: angle = Mathf.SmoothDampAngle(angle, target, ref velocity, 0.2f);
    "#]].assert_eq(&lines.collect::<String>());
}
