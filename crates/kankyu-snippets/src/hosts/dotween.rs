use kankyu::Motion;
use kankyu::engines::OffsetCall;

use super::sequence::Sequence;
use super::unity::{TWEENED, UNITY};
use super::{Call, Difference, Templates, Writer};
use crate::exports::Trajectory;
use crate::options::{Axis, Property};

pub(super) const DOTWEEN: Templates = Templates {
    key: "dotween",
    engine: "dotween",
    imports: "using DG.Tweening;\nusing UnityEngine;",
    call: |builtin| match builtin.is_tuned() {
        true => builtin.labelled(format!(".SetEase({}{})", builtin.name, builtin.rest())),
        false => format!(".SetEase({})", builtin.name).into(),
    },
    offset_call: Some(offset_call),
    custom: ".SetEase((time, duration, amplitude, period) =>\n    {function}(time / duration))",
    example: TWEENED,
    timing: ".SetDelay({delay}){?delay}
.SetLoops({count}, LoopType.Restart){?repeat}
.SetLoops({count}, LoopType.Yoyo){?yoyo}",
    fallback: UNITY.example,
    fallback_for: &["mirror", "spin"],
    parts: &[
        // `DORotateQuaternion` clamps its ease, and so would lose an overshoot.
        (
            "tween",
            "tween?.Kill();
tween = transform.DOMove(goal, Duration){?move}
tween = transform.DOScale(goal, Duration){?scale}
tween = transform.DORotate(goal.eulerAngles, Duration){?rotate}
tween = group.DOFade(goal, Duration){?fade}
    .SetLink(gameObject)
    {timing}
    {ease};{note}",
        ),
        ("constants", ""),
        ("state", "private Tween tween;"),
        ("playing", "tween.IsActive()"),
        (
            "run",
            "tween?.Kill();
tween = DOVirtual.Float(0f, 1f, {rounds *}Duration, Show)
    .SetLink(gameObject)
    {timing}
    .SetEase(Ease.Linear);",
        ),
        ("more", ""),
    ],
    sequence: Some(Sequence {
        parameter: "Transform {mover}",
        whole: "public static class {Stem}Motion
{
    public static Sequence PlayChain({parameters})
    {
        Sequence sequence = DOTween.Sequence().SetLink({owner}.gameObject);
        {steps}
        sequence.SetDelay({delay}, asPrependedIntervalIfSequence: false);{?delay}
        sequence.SetLoops({count}, LoopType.Restart);{?repeat}
        sequence.SetLoops({count}, LoopType.Yoyo);{?yoyo}
        return sequence;
    }
}",
        step: "// {about}
sequence.Append({mover}.DOMove{AXIS}({distance}, {seconds}).SetRelative()
    {ease});{note}",
        pause: "sequence.AppendInterval({seconds});",
        ..Sequence::NONE
    }),
    ..UNITY
};

const ROTATION: (&str, &str) = ("Rotation", "0f, 0f, {size}");

/// `DOPunchPosition`, `DOShakePosition` and their like. There is none for a fade.
fn offset_call(own: OffsetCall, motion: &Motion, writer: &Writer) -> Option<Call> {
    let (curve, speller, options) = (&motion.curve, writer.speller, writer.options);
    let is_shake = matches!(own, OffsetCall::Shake { .. });
    let (call, count, fades, played) = match own {
        OffsetCall::Punch {
            vibrato,
            elasticity,
            swings,
            played,
            ..
        } => {
            let more = match elasticity {
                1.0 => String::new(),
                _ => format!(", elasticity: {}", speller.number(elasticity)),
            };
            let call = format!("Punch{{name}}({{vector}}, {{seconds}}, vibrato: {vibrato}{more})");
            (call, swings, true, played)
        }
        OffsetCall::Shake {
            vibrato,
            fade_out,
            swings,
            ..
        } => {
            let more = if fade_out { "" } else { ", fadeOut: false" };
            let call = format!("Shake{{name}}({{seconds}}, {{vector}}, vibrato: {vibrato}{more})");
            (call, swings, fade_out, None)
        }
        _ => return None,
    };
    let target = match (options.property, options.axis) {
        (Property::Move, _) if is_shake => ("Position", "{size}, {size}, 0f"),
        (Property::Move, Axis::X) => ("Position", "{size}, 0f, 0f"),
        (Property::Move, Axis::Y) => ("Position", "0f, {size}, 0f"),
        (Property::Scale, _) => ("Scale", "{size}, {size}, {size}"),
        (Property::Rotate, _) => ROTATION,
        (Property::Fade, _) => return None,
    };
    let line = |(name, vector): (&str, &str), size: f64, property: Property| {
        let size = speller.number(DOTWEEN.directed(size, property, options.axis));
        let vector = speller.fill(&format!("new Vector3({vector})"), &[("size", &size)]);
        let template = format!("transform.DO{call}\n    {{timing}}");
        let code = writer.fill(&template, &[("name", name), ("vector", &vector)]);
        format!("{};", code.trim_end())
    };
    let mut code = line(
        target,
        options.strength_or(DOTWEEN.distance),
        options.property,
    );
    if options.axes(curve).len() > 2 {
        code = code + "\n" + &line(ROTATION, options.roll_degrees(), Property::Rotate);
    }
    let differences = [
        (is_shake, Difference::Random),
        (
            Some(count.into()) != curve.get("swings"),
            Difference::Swings { count },
        ),
        (fades && count > 1, Difference::ShrinksEvenly),
        (fades, Difference::SlowsDown),
        (true, Difference::Corners),
    ];
    Some(Call {
        code,
        differences: differences.iter().filter(|d| d.0).map(|d| d.1).collect(),
        approximation: played.map(|played| {
            let turns = [&[0.0], played.curve.breaks(), &[1.0]].concat();
            Trajectory::of_curve(curve, writer.seconds).compare(&turns, &|t| played.curve.value(t))
        }),
    })
}
