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
        moving = elapsed < Duration;
        float eased = {ease}(elapsed / Duration);
        // A plain Lerp would cut off overshoot.
        {value} = {lerp}(start, goal, eased);
    }
}",
    property: |property| match property {
        Property::Move => &[
            ("field", ""),
            ("type", "Vector3"),
            ("value", "transform.position"),
            ("lerp", "Vector3.LerpUnclamped"),
            ("dotween", "transform.DOMove"),
            ("leantween", "move(gameObject, goal"),
        ],
        Property::Scale => &[
            ("field", ""),
            ("type", "Vector3"),
            ("value", "transform.localScale"),
            ("lerp", "Vector3.LerpUnclamped"),
            ("dotween", "transform.DOScale"),
            ("leantween", "scale(gameObject, goal"),
        ],
        Property::Rotate => &[
            ("field", ""),
            ("type", "Quaternion"),
            ("value", "transform.rotation"),
            ("lerp", "Quaternion.SlerpUnclamped"),
            ("dotween", "transform.DORotateQuaternion"),
            ("leantween", "rotate(gameObject, goal.eulerAngles"),
        ],
        Property::Fade => &[
            ("field", "public CanvasGroup group;\n"),
            ("type", "float"),
            ("value", "group.alpha"),
            ("lerp", "Mathf.LerpUnclamped"),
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
            {ease};{note}
    }
}",
    sequence: Some(Sequence {
        whole: "public static class ChainMotion
{
    public static Sequence PlayChain(Transform sprite, Transform background)
    {
        Sequence sequence = DOTween.Sequence();
        {steps}
        return sequence;
    }
}",
        step: "// {about}
sequence.Append({mover}.DOMove{AXIS}({distance}, {seconds}).SetRelative()
    {ease});{note}",
        pause: "sequence.AppendInterval({seconds});",
    }),
    ..UNITY
};

pub(super) const LEANTWEEN: Host = Host {
    key: "leantween",
    title: "Unity with LeanTween",
    engine: "leantween",
    builtin: "tweenId = LeanTween.{leantween}, Duration)\n    {call}.id;",
    custom: "{type} start = {value};
tweenId = LeanTween.value(gameObject, 0f, 1f, Duration)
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
    ..UNITY
};
