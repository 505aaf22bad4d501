use super::sequence::Sequence;
use super::{Host, PLAIN};
use crate::options::{CSharpMaths, Property};

pub(super) const UNITY: Host = Host {
    key: "unity",
    title: "Unity",
    maths: CSharpMaths::Unity,
    imports: "using UnityEngine;",
    example: "public class Mover : MonoBehaviour
{
    private const float Duration = {seconds};

    {field}
    private {type} start, goal;
    private float elapsed;
    private bool moving;

    // Sets off from where it is, even in mid-flight.
    public void MoveTo({type} goal)
    {
        start = {value};
        this.goal = goal;
        elapsed = 0f;
        moving = true;
    }

    private void Update()
    {
        if (!moving) return;
        elapsed += Time.deltaTime;
        moving = {clock} < Duration;{!loop}
        float eased = {ease}({clock} / Duration);
        // A plain Lerp would cut off overshoot.
        {value} = {lerp}(start, goal, eased);
    }
}",
    offset: "public class Mover : MonoBehaviour
{
    private const float Duration = {seconds};
    private const float {Strength} = {strength};
    private const float {Roll} = {degrees};{?roll}

    {field}
    private {type} start;
    private Quaternion startRotation;{?roll}
    {state}

    // Starts over, even in mid-flight, and ends where it began.
    public void Play()
    {
        if ({playing}) Show(0f);
        start = {value};
        startRotation = transform.rotation;{?roll}
        {run}
    }

    private void Show(float progress)
    {
        {value} = start {shift};
        float roll = {roll};{?roll}
        transform.rotation = startRotation * Quaternion.Euler(0f, 0f, roll);{?roll}
    }{update}
}",
    distance: Some(0.25),
    parts: &[
        ("state", "private float elapsed;\nprivate bool playing;"),
        ("playing", "playing"),
        ("run", "elapsed = 0f;\nplaying = true;"),
        (
            "update",
            "

private void Update()
{
    if (!playing) return;
    elapsed += Time.deltaTime;
    playing = {clock} < Duration;{!loop}
    Show({clock} / Duration);
}",
        ),
    ],
    property: |property| match property {
        Property::Move => &[
            ("field", ""),
            ("type", "Vector3"),
            ("value", "transform.position"),
            ("lerp", "Vector3.LerpUnclamped"),
            ("shift", "+ new Vector3(\n    {x},\n    {y}, 0f)"),
            ("dotween", "transform.DOMove"),
            ("leantween", "move(gameObject, goal"),
        ],
        Property::Scale => &[
            ("field", ""),
            ("type", "Vector3"),
            ("value", "transform.localScale"),
            ("lerp", "Vector3.LerpUnclamped"),
            ("shift", "+ Vector3.one * {offset}"),
            ("dotween", "transform.DOScale"),
            ("leantween", "scale(gameObject, goal"),
        ],
        Property::Rotate => &[
            ("field", ""),
            ("type", "Quaternion"),
            ("value", "transform.rotation"),
            ("lerp", "Quaternion.SlerpUnclamped"),
            ("shift", "* Quaternion.Euler(0f, 0f, {offset})"),
            ("dotween", "transform.DORotateQuaternion"),
            ("leantween", "rotate(gameObject, goal.eulerAngles"),
        ],
        Property::Fade => &[
            ("field", "public CanvasGroup group;\n"),
            ("type", "float"),
            ("value", "group.alpha"),
            ("lerp", "Mathf.LerpUnclamped"),
            ("shift", "+ {offset}"),
            ("dotween", "group.DOFade"),
            ("leantween", "alphaCanvas(group, goal"),
        ],
    },
    ..PLAIN
};

pub(super) const DOTWEEN: Host = Host {
    key: "dotween",
    title: "Unity with DOTween",
    engine: "dotween",
    imports: "using DG.Tweening;\nusing UnityEngine;",
    custom: ".SetEase((time, duration, amplitude, period) =>\n    {function}(time / duration))",
    example: "public class Mover : MonoBehaviour
{
    private const float Duration = {seconds};

    {field}
    private Tween tween;

    // Sets off from where it is, even in mid-flight.
    public void MoveTo({type} goal)
    {
        tween?.Kill();
        tween = {dotween}(goal, Duration)
            {timing}
            {ease};{note}
    }
}",
    timing: ".SetDelay({delay}){?delay}
.SetLoops(-1, LoopType.Restart){?repeat}
.SetLoops(-1, LoopType.Yoyo){?yoyo}",
    parts: &[
        ("state", "private Tween tween;"),
        ("playing", "tween.IsActive()"),
        (
            "run",
            "tween?.Kill();
tween = DOVirtual.Float(0f, 1f, Duration, Show)
    {timing}
    .SetEase(Ease.Linear);",
        ),
        ("update", ""),
    ],
    sequence: Some(Sequence {
        whole: "public static class ChainMotion
{
    public static Sequence PlayChain(Transform sprite, Transform background)
    {
        Sequence sequence = DOTween.Sequence();
        {steps}
        sequence.SetDelay({delay}, asPrependedIntervalIfSequence: false);{?delay}
        sequence.SetLoops(-1, LoopType.Restart);{?repeat}
        sequence.SetLoops(-1, LoopType.Yoyo);{?yoyo}
        return sequence;
    }
}",
        step: "// {about}
sequence.Append({mover}.DOMove{AXIS}({distance}, {seconds}).SetRelative()
    {ease});{note}",
        pause: "sequence.AppendInterval({seconds});",
        fallback: "",
    }),
    ..UNITY
};

pub(super) const LEANTWEEN: Host = Host {
    key: "leantween",
    title: "Unity with LeanTween",
    engine: "leantween",
    builtin: "tweenId = LeanTween.{leantween}, Duration)\n    {timing}\n    {call}.id;",
    custom: "{type} start = {value};
tweenId = LeanTween.value(gameObject, 0f, 1f, Duration)
    {timing}
    .setOnUpdate((float t) =>
    {
        float eased = {function}(t);
        {value} = {lerp}(start, goal, eased);
    }).id;",
    example: "public class Mover : MonoBehaviour
{
    private const float Duration = {seconds};

    {field}
    private int tweenId = -1;

    // Sets off from where it is, even in mid-flight.
    public void MoveTo({type} goal)
    {
        LeanTween.cancel(tweenId);
        {ease}
    }
}",
    timing: ".setDelay({delay}){?delay}
.setLoopClamp(){?repeat}
.setLoopPingPong(){?yoyo}",
    parts: &[
        ("state", "private int tweenId = -1;"),
        ("playing", "LeanTween.isTweening(tweenId)"),
        (
            "run",
            "LeanTween.cancel(tweenId);
tweenId = LeanTween.value(gameObject, 0f, 1f, Duration)
    {timing}
    .setOnUpdate((float progress) => Show(progress)).id;",
        ),
        ("update", ""),
    ],
    ..UNITY
};
