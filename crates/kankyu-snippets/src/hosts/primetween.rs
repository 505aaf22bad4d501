use super::call::{Builtin, Code};
use super::sequence::Sequence;
use super::unity::UNITY;
use super::{Difference, Host};

pub(super) const PRIMETWEEN: Host = Host {
    key: "primetween",
    title: "Unity with PrimeTween",
    engine: "primetween",
    imports: "using PrimeTween;\nusing UnityEngine;",
    call,
    line: "Tween.Position(transform, goal, {seconds}, {inline_timing}ease: {call})",
    example: "public class Mover : MonoBehaviour
{
    private const float Duration = {seconds};

    {field}
    private Tween tween;

    // Sets off from where it is, even in mid-flight.
    public void MoveTo({type} goal)
    {
        tween.Stop();
        tween = Tween.{method}, goal, Duration,
            {timing}
            ease: {ease});{note}
    }
}",
    // Its own Yoyo eases the way back afresh, where Rewind runs time backwards.
    timing: "startDelay: {delay},{?delay}{!loop}
cycles: -1,{?loop}
cycleMode: CycleMode.Rewind,{?yoyo}",
    // An ease is never a function, and each cycle has the delay.
    fallback_for: &["custom", "late"],
    fallback: "public class Mover : MonoBehaviour
{
    private const float Duration = {seconds};

    {field}
    private {type} start, goal;
    private Tween tween;

    // Sets off from where it is, even in mid-flight.
    public void MoveTo({type} goal)
    {
        start = {value};
        this.goal = goal;
        {run}
    }

    private void Show(float progress)
    {
        // A plain Lerp would cut off overshoot.
        {value} = {lerp}(start, goal, {ease}(progress));
    }
}",
    parts: &[
        (
            "method",
            "Position(transform{?move}
Scale(transform{?scale}
Rotation(transform{?rotate}
Alpha(group{?fade}",
        ),
        ("state", "private Tween tween;"),
        ("playing", "tween.isAlive"),
        (
            "run",
            "tween.Stop();
tween = Tween.Custom(0f, 1f, Duration, Show,{!late}
tween = Tween.Delay({delay}, () => tween = Tween.Custom(0f, 1f, Duration, Show,{?late}
    {timing}
    ease: Ease.Linear);{!late}
    ease: Ease.Linear));{?late}",
        ),
        ("update", ""),
    ],
    sequence: Some(Sequence {
        whole: "public class ChainMotion : MonoBehaviour
{
    public Sequence PlayChain(Transform sprite, Transform background)
    {
        float spriteStart = sprite.position.{axis};{?sprite}
        float backgroundStart = background.position.{axis};{?background}
        Sequence sequence = Sequence.Create();
        sequence.ChainDelay({delay});{?delay}
        {steps}
        return sequence;
    }
}",
        step: "// {about}
sequence.Chain(Tween.Position{AXIS}({mover}, {from}, {to}, {seconds},
    {ease}));{note}",
        pause: "sequence.ChainDelay({seconds});",
        fallback: "public class ChainMotion : MonoBehaviour
{
    private const float Duration = {seconds};

    private Tween tween;

    public void PlayChain(Transform sprite, Transform background)
    {
        float spriteStart = sprite.position.{axis};{?sprite}
        float backgroundStart = background.position.{axis};{?background}
        {run}

        void Show(float progress)
        {
            float seconds = progress * Duration;
            Place(sprite, spriteStart + {sprite}(seconds));{?sprite}
            Place(background, backgroundStart + {background}(seconds));{?background}
        }
    }

    private static void Place(Transform mover, float {axis})
    {
        Vector3 position = mover.position;
        position.{axis} = {axis};
        mover.position = position;
    }
}",
        fallback_for: &["loop"],
    }),
    ..UNITY
};

/// `Easing.Elastic` takes no shorter period, in seconds.
const LEAST_PERIOD: f64 = 0.1;

fn call(builtin: &Builtin) -> Code {
    let text = format!("{}({})", builtin.name, builtin.list());
    match &builtin.arguments[..] {
        [] => builtin.name.clone().into(),
        [_, period] => Code {
            difference: (period.value < LEAST_PERIOD).then_some(Difference::PeriodTooShort),
            ..builtin.labelled(text)
        },
        _ => text.into(),
    }
}
