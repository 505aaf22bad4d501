use kankyu::{Loop, Property};

use super::backend::{Backend, Calls};
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::{Example, Offset};
use super::unity::{self, IMPORTS, Player};
use super::writer::{Conventions, Listing, Writer};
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

impl Backend for LeanTween {
    fn conventions(&self) -> Conventions {
        unity::conventions()
    }

    // An ease is never a function.
    fn needs_driving(&self, example: &Example) -> bool {
        let mirrors = example.writer.clock.looping == Loop::Mirror;
        example.is_custom || mirrors || example.spins || example.is_beyond_tweens()
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let timing = timing(&example.writer);
        let ease = easing.text();
        let method = match example.writer.property {
            Property::Move => "move(gameObject, goal",
            Property::Scale => "scale(gameObject, goal",
            Property::Rotate => "rotate(gameObject, goal.eulerAngles",
            Property::Fade => "alphaCanvas(group, goal",
        };
        let tween = lines![
            "LeanTween.cancel(tweenId);",
            "tweenId = LeanTween.{method}, Duration)",
            "    {timing}",
            "    {ease}.id;",
        ];
        Listing::new(
            IMPORTS,
            unity::tweened(example, &player(&example.writer), &tween),
        )
    }

    fn driven(&self, example: &Example, ease: &str) -> Listing {
        Listing::new(
            IMPORTS,
            unity::driven(example, &player(&example.writer), ease),
        )
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        Listing::new(
            IMPORTS,
            unity::offset(example, &player(&example.writer), offset),
        )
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
