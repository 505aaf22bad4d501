use super::call::{Builtin, Code};
use super::sequence::Sequence;
use super::unity::{TWEENED, UNITY};
use super::{Difference, Templates};

pub(super) const PRIMETWEEN: Templates = Templates {
    key: "primetween",
    engine: "primetween",
    imports: "using PrimeTween;\nusing UnityEngine;",
    call,
    line: "Tween.{method}, goal, {seconds}, {inline_timing}ease: {call})",
    example: TWEENED,
    // Its own Yoyo eases the way back afresh, where Rewind runs time backwards.
    timing: "startDelay: {delay},{?delay}{!loop}
cycles: {count},{?loop}
cycleMode: CycleMode.Rewind,{?yoyo}
cycleMode: CycleMode.Yoyo,{?mirror}",
    // An ease is never a function, and each cycle has the delay.
    fallback: UNITY.example,
    fallback_for: &["custom", "late", "spin"],
    parts: &[
        (
            "tween",
            "tween.Stop();
tween = Tween.{method}, goal, Duration,
    {timing}
    ease: {ease});{note}",
        ),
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
tween = Tween.Custom(0f, 1f, {rounds *}Duration, Show,{!late}
tween = Tween.Delay({delay}, () => tween = Tween.Custom(0f, 1f, {rounds *}Duration, Show,{?late}
    {timing}
    ease: Ease.Linear);{!late}
    ease: Ease.Linear));{?late}",
        ),
        ("constants", ""),
        ("more", "\n\nprivate void OnDestroy() => tween.Stop();"),
    ],
    sequence: Some(Sequence {
        parameter: "Transform {mover}",
        whole: "public class {Stem}Motion : MonoBehaviour
{
    public Sequence PlayChain({parameters})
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
        fallback: "public class {Stem}Motion : MonoBehaviour
{
    private const float Duration = {seconds};

    private Tween tween;

    public void PlayChain({parameters})
    {
        float spriteStart = sprite.position.{axis};{?sprite}
        float backgroundStart = background.position.{axis};{?background}
        {run}

        void Show(float progress)
        {
            float seconds = progress * {rounds *}Duration;
            Place(sprite, spriteStart + {sprite}(seconds));{?sprite}
            Place(background, backgroundStart + {background}(seconds));{?background}
        }
    }{more}

    private static void Place(Transform mover, float {axis})
    {
        if (mover == null) return;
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
