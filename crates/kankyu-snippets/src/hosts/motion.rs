//! Its examples animate motion values. On an element's opacity or `transform` the browser plays the
//! animation, and three of the names are then other curves.

use kankyu::{Loop, Property};

use super::backend::{Backend, Calls};
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::{Example, Offset};
use super::sequence::{Sequence, Step};
use super::writer::{Conventions, Listing, Writer, with_spaces};
use crate::snippet::Snippet;
use crate::text::lines::lines;
use crate::unsupported::Unsupported;

const IMPORTS: &str = "import * as motion from \"motion\";";

pub(super) struct Motion;

impl Calls for Motion {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        match builtin.list() {
            list if list.is_empty() => format!("ease: \"{}\"", builtin.name).into(),
            list => format!("ease: [{list}]").into(),
        }
    }

    fn call(&self, writer: &Writer, call: &str) -> Result<String, Unsupported> {
        let seconds = &writer.seconds;
        let value = value(writer);
        let timing = with_spaces(&timing(writer));
        Ok(format!(
            "animate(element, {{ {value}: goal }}, {{ duration: {seconds}, {timing}{call} }})"
        ))
    }
}

impl Backend for Motion {
    fn conventions(&self) -> Conventions {
        Conventions {
            passes_functions: true,
            ..Conventions::web()
        }
    }

    // An animation sets its goal on the last frame.
    fn needs_driving(&self, example: &Example) -> bool {
        example.is_open || example.is_beyond_tweens()
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let seconds = &example.writer.seconds;
        let (from, to) = (&example.from, &example.to);
        let ease = ease(easing);
        let timing = timing(&example.writer);
        let value = value(&example.writer);
        let values = values(example);
        let body = lines![
            "{values}",
            "",
            "// Sets off from where it is, even in mid-flight.",
            "export function moveTo(goal: number) {{",
            "  return motion.animate({value}, goal, {{",
            "    duration: {seconds},",
            "    {timing}",
            "    {ease},",
            "  }});",
            "}}",
            [
                "",
                "// Starts over, from its first value to its last.",
                "export function play() {{",
                "  {value}.jump({from});",
                "  return moveTo({to});",
                "}}",
            ] if example.has_range,
        ];
        Listing::new(IMPORTS, body)
    }

    fn driven(&self, example: &Example, ease: &str) -> Listing {
        let (clamp, end_clamp) = (&example.writer.clamp, &example.writer.end_clamp);
        let (from, to) = (&example.from, &example.to);
        let runner = runner(&example.writer);
        let value = value(&example.writer);
        let values = values(example);
        let body = lines![
            "{values}",
            "",
            "{runner}",
            "",
            "// Sets off from where it is, even in mid-flight.",
            "export function moveTo(goal: number, start = {value}.get()): void {{",
            "  run((progress) => {{",
            "    const eased = {ease}(progress);",
            "    {value}.set({clamp}start + (goal - start) * eased{end_clamp});",
            "  }});",
            "}}",
            [
                "",
                "// Starts over, from its first value to its last.",
                "export function play(): void {{",
                "  moveTo({to}, {from});",
                "}}",
            ] if example.has_range,
        ];
        Listing::new(IMPORTS, body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let (clamp, end_clamp) = (&example.writer.clamp, &example.writer.end_clamp);
        let from = &example.from;
        let Offset {
            amount,
            y,
            roll,
            strength,
            degrees,
            strength_name,
            roll_name,
            ..
        } = offset;
        let runner = runner(&example.writer);
        let value = value(&example.writer);
        let values = values(example);
        let shifted = match example.writer.property {
            _ if example.has_rest => format!("{from} + {amount}"),
            Property::Scale | Property::Fade => format!("1 + {amount}"),
            Property::Move | Property::Rotate => amount.clone(),
        };
        let body = lines![
            "const {strength_name} = {strength};",
            "const {roll_name} = {degrees};" if example.rolls,
            "",
            "{values}",
            "export const y = motion.motionValue(0);" if example.is_shake,
            "export const rotate = motion.motionValue(0);" if example.rolls,
            "",
            "{runner}",
            "",
            "// Starts over, even in mid-flight, and ends where it began.",
            "export function play(): void {{",
            "  run((progress) => {{",
            "    {value}.set({clamp}{shifted}{end_clamp});",
            "    y.set({y});" if example.is_shake,
            "    rotate.set({roll});" if example.rolls,
            "  }});",
            "}}",
        ];
        Listing::new(IMPORTS, body)
    }
}

pub(super) fn sequence(chain: Sequence) -> Snippet {
    chain.tweened_or_driven(step, tweened_chain, driven_chain)
}

fn step(_: &Sequence, step: &Step, easing: Option<&Easing>) -> String {
    let Step {
        about,
        mover,
        seconds,
        from,
        to,
        ..
    } = step;
    let Some(ease) = easing.map(ease) else {
        return format!("[motion.motionValue(0), 1, {{ duration: {seconds} }}],");
    };
    lines![
        "// {about}",
        "[{mover}, [{from}, {to}], {{ duration: {seconds}, {ease} }}],",
    ]
}

fn tweened_chain(chain: &Sequence, steps: &str) -> Listing {
    let delay = &chain.writer.delay;
    let clock = chain.writer.clock;
    let parameters = chain.parameters(|mover| format!("{mover}: Position"));
    let body = lines![
        "type Position = motion.MotionValue<number>;",
        "",
        "export function playChain({parameters}) {{",
        "  const spriteStart = sprite.get();" if chain.moves_sprite,
        "  const backgroundStart = background.get();" if chain.moves_background,
        "  return motion.animate([",
        "    [motion.motionValue(0), 1, {{ duration: {delay} }}]," if clock.waits,
        "    {steps}",
        "  ]);",
        "}}",
    ];
    Listing::new(IMPORTS, body)
}

fn driven_chain(chain: &Sequence, sprite_at: &str, background_at: &str) -> Listing {
    let seconds = &chain.writer.seconds;
    let clockwork = clockwork(&chain.writer);
    let factor = chain.writer.factor();
    let owner = chain.owner();
    let parameters = chain.parameters(|mover| format!("{mover}: Position"));
    let sign = chain.sign();
    let body = lines![
        "type Position = motion.MotionValue<number>;",
        "",
        "export function playChain({parameters}) {{",
        "  const spriteStart = sprite.get();" if chain.moves_sprite,
        "  const backgroundStart = background.get();" if chain.moves_background,
        "  const playing = motion.animate(0, {factor}{seconds}, {{",
        "    {clockwork}",
        "    onUpdate: (seconds) => {{",
        "      sprite.set(spriteStart {sign} {sprite_at}(seconds));" if chain.moves_sprite,
        "      background.set(backgroundStart {sign} {background_at}(seconds));"
            if chain.moves_background,
        "    }},",
        "  }});",
        "  {owner}.on(\"destroy\", () => playing.stop());",
        "  return playing;",
        "}}",
    ];
    Listing::new(IMPORTS, body)
}

fn ease(easing: &Easing) -> String {
    match easing {
        Easing::Builtin { call, .. } => call.text.clone(),
        Easing::Custom(function) => format!("ease: {function}"),
    }
}

fn timing(writer: &Writer) -> String {
    let delay = &writer.delay;
    let clock = writer.clock;
    let repeats = clock.repeats();
    lines![
        "delay: {delay}," if clock.waits,
        "repeat: Infinity," if clock.is_endless(),
        "repeat: {repeats}," if clock.is_counted(),
        "repeatType: \"reverse\"," if clock.looping == Loop::Yoyo,
        "repeatType: \"mirror\"," if clock.looping == Loop::Mirror,
    ]
}

fn values(example: &Example) -> String {
    let initial = &example.initial;
    let value = value(&example.writer);
    lines![
        "// Bind it by styleEffect(element, {{ {value} }}), or as a React style."
            if !example.is_shake,
        "// Bind by styleEffect(element, {{ x, y }}), or as React styles."
            if example.is_shake,
        "export const {value} = motion.motionValue({initial});",
    ]
}

fn runner(writer: &Writer) -> String {
    let clockwork = clockwork(writer);
    let value = value(writer);
    lines![
        "let playing: motion.AnimationPlaybackControls | undefined;",
        "const stop = () => playing?.stop();",
        "",
        "function run(show: (progress: number) => void): void {{",
        "  stop();",
        "  {value}.on(\"destroy\", stop);",
        "  show(0);",
        "  playing = motion.animate(0, 1, {{",
        "    {clockwork}",
        "    onUpdate: show,",
        "  }});",
        "}}",
    ]
}

/// The options of an animation that is only a clock.
fn clockwork(writer: &Writer) -> String {
    let seconds = &writer.seconds;
    let factor = writer.factor();
    let timing = timing(writer);
    lines![
        "duration: {factor}{seconds},",
        "{timing}",
        "ease: \"linear\",",
    ]
}

fn value(writer: &Writer) -> &'static str {
    match writer.property {
        Property::Move => writer.axis.key(),
        Property::Scale => "scale",
        Property::Rotate => "rotate",
        Property::Fade => "opacity",
    }
}
