use kankyu::{Loop, Property};

use super::backend::Calls;
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::call::Difference;
use super::example::Example;
use super::sequence::{Sequence, Step};
use super::unity::{Player, TweenLibrary};
use super::writer::{Listing, Writer, with_spaces};
use crate::snippet::Snippet;
use crate::text::lines::lines;
use crate::unsupported::Unsupported;

const IMPORTS: &str = "using PrimeTween;\nusing UnityEngine;";

/// `Easing.Elastic` takes no shorter period, in seconds.
const LEAST_PERIOD: f64 = 0.1;

pub(super) struct PrimeTween;

impl Calls for PrimeTween {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        match &builtin.arguments[..] {
            [_, period] => BuiltinCall {
                difference: (period.value < LEAST_PERIOD).then_some(Difference::PeriodTooShort),
                ..builtin.labelled(builtin.constructed())
            },
            _ => builtin.constructed().into(),
        }
    }

    fn call(&self, writer: &Writer, call: &str) -> Result<String, Unsupported> {
        let seconds = &writer.seconds;
        let method = method(writer.property);
        if writer.clock.is_late() {
            return Err(Unsupported::Delay);
        }
        let timing = with_spaces(&timing(writer));
        Ok(format!(
            "Tween.{method}, goal, {seconds}, {timing}ease: {call})"
        ))
    }
}

impl TweenLibrary for PrimeTween {
    const IMPORTS: &str = IMPORTS;

    // An ease is never a function, and each cycle has the delay.
    fn lacks(example: &Example) -> bool {
        example.is_custom || example.writer.clock.is_late()
    }

    fn tween(example: &Example, easing: &Easing) -> String {
        let method = method(example.writer.property);
        let note = easing.note();
        let timing = timing(&example.writer);
        let ease = easing.text();
        lines![
            "tween.Stop();",
            "tween = Tween.{method}, goal, Duration,",
            "    {timing}",
            "    ease: {ease});{note}",
        ]
    }

    fn player(writer: &Writer) -> Player {
        let delay = &writer.delay;
        let clock = writer.clock;
        let factor = writer.factor();
        let timing = timing(writer);
        let run = lines![
            "tween.Stop();",
            "tween = Tween.Custom(0f, 1f, {factor}Duration, Show," if !clock.is_late(),
            "tween = Tween.Delay({delay}, () => tween = Tween.Custom(0f, 1f, {factor}Duration, Show,"
                if clock.is_late(),
            "    {timing}",
            "    ease: Ease.Linear);" if !clock.is_late(),
            "    ease: Ease.Linear));" if clock.is_late(),
        ];
        Player {
            state: "private Tween tween;",
            playing: "tween.isAlive",
            run,
            more: "\n\nprivate void OnDestroy() => tween.Stop();".into(),
            ..Player::default()
        }
    }
}

pub(super) fn sequence(chain: Sequence) -> Snippet {
    match chain.is_still || chain.has_custom_eases() || chain.writer.clock.loops() {
        true => chain.driven(driven_chain),
        false => chain.tweened(step, tweened_chain),
    }
}

fn step(chain: &Sequence, step: &Step, easing: Option<&Easing>) -> String {
    let Step {
        about,
        mover,
        seconds,
        from,
        to,
        ..
    } = step;
    let upper_axis = chain.writer.axis.key().to_ascii_uppercase();
    let Some(easing) = easing else {
        return format!("sequence.ChainDelay({seconds});");
    };
    let (ease, note) = (easing.text(), easing.note());
    lines![
        "// {about}",
        "sequence.Chain(Tween.Position{upper_axis}({mover}, {from}, {to}, {seconds},",
        "    {ease}));{note}",
    ]
}

fn tweened_chain(chain: &Sequence, steps: &str) -> Listing {
    let (name, delay) = (&chain.writer.name, &chain.writer.delay);
    let axis = chain.writer.axis.key();
    let clock = chain.writer.clock;
    let parameters = chain.parameters(|mover| format!("Transform {mover}"));
    let body = lines![
        "public class {name}Motion : MonoBehaviour",
        "{{",
        "    public Sequence PlayChain({parameters})",
        "    {{",
        "        float spriteStart = sprite.position.{axis};" if chain.moves_sprite,
        "        float backgroundStart = background.position.{axis};" if chain.moves_background,
        "        Sequence sequence = Sequence.Create();",
        "        sequence.ChainDelay({delay});" if clock.waits,
        "        {steps}",
        "        return sequence;",
        "    }}",
        "}}",
    ];
    Listing::new(IMPORTS, body)
}

fn driven_chain(chain: &Sequence, sprite_at: &str, background_at: &str) -> Listing {
    let (name, seconds) = (&chain.writer.name, &chain.writer.seconds);
    let axis = chain.writer.axis.key();
    let factor = chain.writer.factor();
    let parameters = chain.parameters(|mover| format!("Transform {mover}"));
    let Player { run, more, .. } = PrimeTween::player(&chain.writer);
    let body = lines![
        "public class {name}Motion : MonoBehaviour",
        "{{",
        "    private const float Duration = {seconds};",
        "",
        "    private Tween tween;",
        "",
        "    public void PlayChain({parameters})",
        "    {{",
        "        float spriteStart = sprite.position.{axis};" if chain.moves_sprite,
        "        float backgroundStart = background.position.{axis};" if chain.moves_background,
        "        {run}",
        "",
        "        void Show(float progress)",
        "        {{",
        "            float seconds = progress * {factor}Duration;",
        "            Place(sprite, spriteStart + {sprite_at}(seconds));" if chain.moves_sprite,
        "            Place(background, backgroundStart + {background_at}(seconds));"
            if chain.moves_background,
        "        }}",
        "    }}{more}",
        "",
        "    private static void Place(Transform mover, float {axis})",
        "    {{",
        "        if (mover == null) return;",
        "        Vector3 position = mover.position;",
        "        position.{axis} = {axis};",
        "        mover.position = position;",
        "    }}",
        "}}",
    ];
    Listing::new(IMPORTS, body)
}

/// Its own Yoyo eases the way back afresh, where Rewind runs time backwards.
fn timing(writer: &Writer) -> String {
    let delay = &writer.delay;
    let clock = writer.clock;
    let count = clock.signed_count();
    lines![
        "startDelay: {delay}," if clock.waits && !clock.loops(),
        "cycles: {count}," if clock.loops(),
        "cycleMode: CycleMode.Rewind," if clock.looping == Loop::Yoyo,
        "cycleMode: CycleMode.Yoyo," if clock.looping == Loop::Mirror,
    ]
}

/// The tween of a property, up to its first argument.
fn method(property: Property) -> &'static str {
    match property {
        Property::Move => "Position(transform",
        Property::Scale => "Scale(transform",
        Property::Rotate => "Rotation(transform",
        Property::Fade => "Alpha(group",
    }
}
