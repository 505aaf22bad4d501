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
        ],
        Property::Scale => &[
            ("field", ""),
            ("type", "Vector3"),
            ("value", "transform.localScale"),
            ("lerp", "Vector3.LerpUnclamped"),
            ("shift", "+ Vector3.one * {offset}"),
        ],
        Property::Rotate => &[
            ("field", ""),
            ("type", "Quaternion"),
            ("value", "transform.rotation"),
            ("lerp", "Quaternion.SlerpUnclamped"),
            ("shift", "* Quaternion.Euler(0f, 0f, {offset})"),
        ],
        Property::Fade => &[
            ("field", "public CanvasGroup group;\n"),
            ("type", "float"),
            ("value", "group.alpha"),
            ("lerp", "Mathf.LerpUnclamped"),
            ("shift", "+ {offset}"),
        ],
    },
    ..PLAIN
};
