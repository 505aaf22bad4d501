use kankyu::Motion;
use kankyu::engines::OffsetCall;
use kankyu::{Axis, Loop, Property};

use super::backend::Calls;
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::call::{Call, Difference};
use super::example::Example;
use super::sequence::{Sequence, Step};
use super::unity::{Player, TweenLibrary};
use super::writer::{Listing, Writer};
use crate::exports::Trajectory;
use crate::snippet::Snippet;
use crate::text::lines::lines;
use crate::unsupported::Unsupported;

const IMPORTS: &str = "using DG.Tweening;\nusing UnityEngine;";

pub(super) struct DoTween;

impl Calls for DoTween {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        match builtin.is_tuned() {
            true => builtin.labelled(format!(".SetEase({}{})", builtin.name, builtin.rest())),
            false => format!(".SetEase({})", builtin.name).into(),
        }
    }

    fn call(&self, writer: &Writer, call: &str) -> Result<String, Unsupported> {
        writer.clock.check_unmirrored()?;
        Ok([call].into_iter().chain(timing(writer).lines()).collect())
    }
}

impl TweenLibrary for DoTween {
    const IMPORTS: &str = IMPORTS;

    fn lacks(example: &Example) -> bool {
        example.writer.clock.looping == Loop::Mirror
    }

    fn tween(example: &Example, easing: &Easing) -> String {
        let ease = ease(easing);
        let note = easing.note();
        let timing = timing(&example.writer);
        let method = match example.writer.property {
            Property::Move => "transform.DOMove(goal",
            Property::Scale => "transform.DOScale(goal",
            // `DORotateQuaternion` clamps its ease, and so would lose an overshoot.
            Property::Rotate => "transform.DORotate(goal.eulerAngles",
            Property::Fade => "group.DOFade(goal",
        };
        lines![
            "tween?.Kill();",
            "tween = {method}, Duration)",
            "    .SetLink(gameObject)",
            "    {timing}",
            "    {ease};{note}",
        ]
    }

    fn player(writer: &Writer) -> Player {
        let factor = writer.factor();
        let timing = timing(writer);
        let run = lines![
            "tween?.Kill();",
            "tween = DOVirtual.Float(0f, 1f, {factor}Duration, Show)",
            "    .SetLink(gameObject)",
            "    {timing}",
            "    .SetEase(Ease.Linear);",
        ];
        Player {
            state: "private Tween tween;",
            playing: "tween.IsActive()",
            run,
            ..Player::default()
        }
    }
}

pub(super) fn sequence(chain: Sequence) -> Snippet {
    chain.tweened(step, tweened_chain)
}

fn step(chain: &Sequence, step: &Step, easing: Option<&Easing>) -> String {
    let Step {
        about,
        mover,
        seconds,
        distance,
        ..
    } = step;
    let upper_axis = chain.writer.axis.key().to_ascii_uppercase();
    let Some(easing) = easing else {
        return format!("sequence.AppendInterval({seconds});");
    };
    let (ease, note) = (ease(easing), easing.note());
    lines![
        "// {about}",
        "sequence.Append({mover}.DOMove{upper_axis}({distance}, {seconds}).SetRelative()",
        "    {ease});{note}",
    ]
}

fn tweened_chain(chain: &Sequence, steps: &str) -> Listing {
    let (name, delay) = (&chain.writer.name, &chain.writer.delay);
    let clock = chain.writer.clock;
    let count = clock.signed_count();
    let owner = chain.owner();
    let parameters = chain.parameters(|mover| format!("Transform {mover}"));
    let body = lines![
        "public static class {name}Motion",
        "{{",
        "    public static Sequence PlayChain({parameters})",
        "    {{",
        "        Sequence sequence = DOTween.Sequence().SetLink({owner}.gameObject);",
        "        {steps}",
        "        sequence.SetDelay({delay}, asPrependedIntervalIfSequence: false);" if clock.waits,
        "        sequence.SetLoops({count}, LoopType.Restart);" if clock.looping == Loop::Repeat,
        "        sequence.SetLoops({count}, LoopType.Yoyo);" if clock.looping == Loop::Yoyo,
        "        return sequence;",
        "    }}",
        "}}",
    ];
    Listing::new(IMPORTS, body)
}

pub(super) fn ease(easing: &Easing) -> String {
    match easing {
        Easing::Builtin { call, .. } => call.text.clone(),
        Easing::Custom(function) => lines![
            ".SetEase((time, duration, amplitude, period) =>",
            "    {function}(time / duration))",
        ],
    }
}

fn timing(writer: &Writer) -> String {
    let delay = &writer.delay;
    let clock = writer.clock;
    let count = clock.signed_count();
    lines![
        ".SetDelay({delay})" if clock.waits,
        ".SetLoops({count}, LoopType.Restart)" if clock.looping == Loop::Repeat,
        ".SetLoops({count}, LoopType.Yoyo)" if clock.looping == Loop::Yoyo,
    ]
}

/// `DOPunchPosition`, `DOShakePosition` and their like. There is none for a fade.
pub(super) fn offset_call(
    own: OffsetCall,
    motion: &Motion,
    writer: &Writer,
) -> Option<Result<Call, Unsupported>> {
    let (curve, expr_printer, options) = (&motion.curve, writer.expr_printer, writer.options);
    let is_shake = matches!(own, OffsetCall::Shake { .. });
    let (settings, count, fades, played) = match own {
        OffsetCall::Punch {
            vibrato,
            elasticity,
            swings,
            played,
            ..
        } => {
            let more = match elasticity {
                1.0 => String::new(),
                _ => format!(", elasticity: {}", expr_printer.number(elasticity)),
            };
            (format!("vibrato: {vibrato}{more}"), swings, true, played)
        }
        OffsetCall::Shake {
            vibrato,
            fade_out,
            swings,
            ..
        } => {
            let more = if fade_out { "" } else { ", fadeOut: false" };
            (format!("vibrato: {vibrato}{more}"), swings, fade_out, None)
        }
        _ => return None,
    };
    let (seconds, timing) = (&writer.seconds, timing(writer));
    let line = |property: Property, size: f64| {
        let size = expr_printer.number(writer.directed(size, property));
        let (name, vector) = match (property, writer.axis) {
            (Property::Move, _) if is_shake => ("Position", format!("{size}, {size}, 0f")),
            (Property::Move, Axis::X) => ("Position", format!("{size}, 0f, 0f")),
            (Property::Move, Axis::Y) => ("Position", format!("0f, {size}, 0f")),
            (Property::Scale, _) => ("Scale", format!("{size}, {size}, {size}")),
            (Property::Rotate, _) => ("Rotation", format!("0f, 0f, {size}")),
            (Property::Fade, _) => return None,
        };
        let call = lines![
            "transform.DOShake{name}({seconds}, new Vector3({vector}), {settings})" if is_shake,
            "transform.DOPunch{name}(new Vector3({vector}), {seconds}, {settings})" if !is_shake,
            "    {timing}",
        ];
        Some(call + ";")
    };
    let mut code = line(
        options.property,
        options.strength_or(writer.conventions.distance),
    )?;
    if options.axes(curve).len() > 2 {
        code = code + "\n" + &line(Property::Rotate, options.roll_degrees())?;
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
    Some(writer.clock.check_unmirrored().map(|()| Call {
        code,
        differences: differences.iter().filter(|d| d.0).map(|d| d.1).collect(),
        approximation: played.map(|played| {
            let turns = [&[0.0], played.curve.breaks(), &[1.0]].concat();
            Trajectory::of_curve(curve, writer.duration).compare(&turns, &|t| played.curve.value(t))
        }),
    }))
}
