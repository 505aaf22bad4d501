use super::{PLAIN, PROGRESS, Templates};
use crate::options::{CSharpMaths, Property};

/// Its examples leave the clock to the parts `state`, `playing`, `run` and `more`, which each
/// tweening library fills in its own way.
pub(super) const UNITY: Templates = Templates {
    key: "unity",
    maths: CSharpMaths::Unity,
    is_anticlockwise: true,
    imports: "using UnityEngine;",
    example: "public class {Stem}Mover : MonoBehaviour
{
    private const float Duration = {seconds};
    {constants}

    {field}
    private {type} start, goal;
    {state}

    // Sets off from where it is, even in mid-flight.
    public void MoveTo({type} goal)
    {
        start = {value};{!spin}
        start = goal + Mathf.DeltaAngle(goal, transform.eulerAngles.z);{?spin}
        this.goal = goal;
        {run}
        Show(0f);{?lifted}
    }

{if range}
    // Starts over, from its first value to its last.
    public void Play()
    {
        MoveTo({To});
        start = {From};
        Show(0f);
    }

{end}
    private void Show(float progress)
    {
        float eased = {ease}(progress);
        // A plain Lerp would cut off overshoot.
        {value} = {clamp}{lerp}(start, goal, eased){/clamp};{!spin}
        float angle = Mathf.LerpUnclamped(start, goal, eased);{?spin}
        {value} = Quaternion.Euler(0f, 0f, angle);{?spin}
    }{more}
}",
    fallback_for: &["loop"],
    offset: "public class {Stem}Mover : MonoBehaviour
{
    private const float Duration = {seconds};
    {constants}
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
        start = {value};{!rests}
        start = {From};{?rests}
        startRotation = transform.rotation;{?roll}
        {run}
        Show(0f);{?rests}
    }

    private void Show(float progress)
    {
        {value} = {clamp}start {shift}{/clamp};
        float roll = {roll};{?roll}
        transform.rotation = startRotation * Quaternion.Euler(0f, 0f, roll);{?roll}
    }{more}
}",
    distance: Some(0.25),
    clamp: ["Mathf.Clamp01(", ")"],
    parts: &[
        ("constants", "private const float Delay = {delay};{?delay}"),
        ("state", "private float elapsed;\nprivate bool playing;"),
        ("playing", "playing"),
        ("run", "elapsed = 0f;\nplaying = true;"),
        (
            "more",
            "

private void Update()
{
    if (!playing) return;
    elapsed += Time.deltaTime;
    float progress = {progress};
    playing = progress < 1f;{!endless}
    Show(progress);
}",
        ),
        PROGRESS,
    ],
    property: |property| match property {
        Property::Move => &[
            ("field", ""),
            ("type", "Vector3"),
            ("value", "transform.position"),
            ("lerp", "Vector3.LerpUnclamped"),
            ("shift", "+ new Vector3(\n    {x},\n    {y}, 0f)"),
            (
                "at",
                "new Vector3({amount}, transform.position.y, transform.position.z){?x}
new Vector3(transform.position.x, {amount}, transform.position.z){?y}",
            ),
        ],
        Property::Scale => &[
            ("field", ""),
            ("type", "Vector3"),
            ("value", "transform.localScale"),
            ("lerp", "Vector3.LerpUnclamped"),
            ("shift", "+ Vector3.one * {offset}"),
            ("at", "Vector3.one * {amount}"),
        ],
        Property::Rotate => &[
            ("field", ""),
            ("type", "Quaternion{!spin}\nfloat{?spin}"),
            ("value", "transform.rotation"),
            ("lerp", "Quaternion.SlerpUnclamped"),
            ("shift", "* Quaternion.Euler(0f, 0f, {offset})"),
            (
                "at",
                "Quaternion.Euler(0f, 0f, {amount}){!spin}\n{amount}{?spin}",
            ),
        ],
        Property::Fade => &[
            ("field", "public CanvasGroup group;\n"),
            ("type", "float"),
            ("value", "group.alpha"),
            ("lerp", "Mathf.LerpUnclamped"),
            ("shift", "+ {offset}"),
            ("at", "{amount}"),
        ],
    },
    ..PLAIN
};

/// The example of a library whose own tween moves the property. Its part `tween` starts that.
pub(super) const TWEENED: &str = "public class {Stem}Mover : MonoBehaviour
{
    private const float Duration = {seconds};

    {field}
    {state}

    // Sets off from where it is, even in mid-flight.
    public void MoveTo({type} goal)
    {
        {tween}
{if range}
    }

    // Starts over, from its first value to its last.
    public void Play()
    {
        {value} = {From};
        MoveTo({To});
{end}
    }{more}
}";
