use kankyu::{Loop, Property};

use super::backend::Calls;
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::Example;
use super::unity::{IMPORTS, Player, TweenLibrary};
use super::writer::Writer;
use crate::text::case::Case;
use crate::text::lines::lines;
use crate::unsupported::Unsupported;

pub(super) struct LeanTween;

impl Calls for LeanTween {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        let setters = builtin
            .each_tuned(|name, value| format!(".set{}({})", Case::Pascal.apply(name), value.text));
        format!(".setEase({}){setters}", builtin.name).into()
    }

    fn call(&self, writer: &Writer, call: &str) -> Result<String, Unsupported> {
        writer.clock.check_unmirrored()?;
        Ok([call].into_iter().chain(timing(writer).lines()).collect())
    }
}

impl TweenLibrary for LeanTween {
    const IMPORTS: &str = IMPORTS;

    // An ease is never a function.
    fn lacks(example: &Example) -> bool {
        example.is_custom || example.writer.clock.looping == Loop::Mirror
    }

    fn tween(example: &Example, easing: &Easing) -> String {
        let timing = timing(&example.writer);
        let ease = easing.text();
        let method = match example.writer.property {
            Property::Move => "move(gameObject, goal",
            Property::Scale => "scale(gameObject, goal",
            Property::Rotate => "rotate(gameObject, goal.eulerAngles",
            Property::Fade => "alphaCanvas(group, goal",
        };
        lines![
            "LeanTween.cancel(tweenId);",
            "tweenId = LeanTween.{method}, Duration)",
            "    {timing}",
            "    {ease}.id;",
        ]
    }

    fn player(writer: &Writer) -> Player {
        let factor = writer.factor();
        let timing = timing(writer);
        let run = lines![
            "LeanTween.cancel(tweenId);",
            "tweenId = LeanTween.value(gameObject, 0f, 1f, {factor}Duration)",
            "    {timing}",
            "    .setOnUpdate((float progress) => Show(progress)).id;",
        ];
        Player {
            state: "private int tweenId = -1;",
            playing: "LeanTween.isTweening(tweenId)",
            run,
            ..Player::default()
        }
    }
}

/// `setLoopCount` also sets the kind of loop, so it comes first.
fn timing(writer: &Writer) -> String {
    let delay = &writer.delay;
    let clock = writer.clock;
    let count = clock.signed_count();
    lines![
        ".setDelay({delay})" if clock.waits,
        ".setLoopCount({count})" if clock.is_counted(),
        ".setLoopClamp()" if clock.looping == Loop::Repeat,
        ".setLoopPingPong()" if clock.looping == Loop::Yoyo,
    ]
}
