use super::Templates;
use super::unity::{TWEENED, UNITY};

pub(super) const LEANTWEEN: Templates = Templates {
    key: "leantween",
    engine: "leantween",
    call: |builtin| {
        let setters = builtin.each(".set{Name}({value})");
        format!(".setEase({}){setters}", builtin.name).into()
    },
    example: TWEENED,
    // `setLoopCount` also sets the kind of loop, so it comes first.
    timing: ".setDelay({delay}){?delay}
.setLoopCount({count}){?count}
.setLoopClamp(){?repeat}
.setLoopPingPong(){?yoyo}",
    // An ease is never a function.
    fallback: UNITY.example,
    fallback_for: &["custom", "mirror", "spin"],
    parts: &[
        (
            "tween",
            "LeanTween.cancel(tweenId);
tweenId = LeanTween.{method}, Duration)
    {timing}
    {ease}.id;",
        ),
        (
            "method",
            "move(gameObject, goal{?move}
scale(gameObject, goal{?scale}
rotate(gameObject, goal.eulerAngles{?rotate}
alphaCanvas(group, goal{?fade}",
        ),
        ("state", "private int tweenId = -1;"),
        ("playing", "LeanTween.isTweening(tweenId)"),
        (
            "run",
            "LeanTween.cancel(tweenId);
tweenId = LeanTween.value(gameObject, 0f, 1f, {rounds *}Duration)
    {timing}
    .setOnUpdate((float progress) => Show(progress)).id;",
        ),
        ("constants", ""),
        ("more", ""),
    ],
    ..UNITY
};
