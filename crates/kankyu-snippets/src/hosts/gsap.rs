use kankyu::{Loop, Property};

use super::backend::{Backend, Calls};
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::{Example, Offset};
use super::writer::{Conventions, Listing, Writer};
use crate::text::lines::lines;
use crate::unsupported::Unsupported;

pub(super) const IMPORTS: &str = "import { gsap } from \"gsap\";";

pub(super) struct Gsap;

impl Calls for Gsap {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        match builtin.is_tuned() || builtin.name == "steps" {
            true => format!("ease: \"{}({})\"", builtin.name, builtin.list()).into(),
            false => format!("ease: \"{}\"", builtin.name).into(),
        }
    }

    fn call(&self, writer: &Writer, call: &str) -> Result<String, Unsupported> {
        let timing = timing(writer);
        writer.clock.check_unmirrored()?;
        Ok(lines!["{timing}", "{call}"])
    }
}

impl Backend for Gsap {
    fn conventions(&self) -> Conventions {
        Conventions {
            passes_functions: true,
            ..Conventions::web()
        }
    }

    // Its ease may be any function, so its own tween also plays what is driven.
    fn needs_driving(&self, example: &Example) -> bool {
        example.writer.clock.looping == Loop::Mirror
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let seconds = &example.writer.seconds;
        let (from, to) = (&example.from, &example.to);
        let factor = example.writer.factor();
        let limits = limits(example);
        let timing = timing(&example.writer);
        let value = value(&example.writer);
        let ease = match easing {
            Easing::Builtin { call, .. } => call.text.clone(),
            Easing::Custom(function) => format!("ease: {function}"),
        };
        let body = lines![
            "// Sets off from where the target is, even in mid-flight.",
            "export function moveTo(target: gsap.TweenTarget, goal: number) {{" if !example.has_range,
            "export function moveTo(target: gsap.TweenTarget, goal: number, start?: number) {{"
                if example.has_range,
            "  gsap.killTweensOf(target, \"{value}\");",
            "  if (start !== undefined) gsap.set(target, {{ {value}: start }});" if example.has_range,
            "  return gsap.to(target, {{",
            "    {value}: goal,",
            "    duration: {factor}{seconds},",
            "    {timing}",
            "    {ease},",
            "    {limits}",
            "  }});",
            "}}",
            [
                "",
                "// Starts over, from its first value to its last.",
                "export function play(target: gsap.TweenTarget) {{",
                "  return moveTo(target, {to}, {from});",
                "}}",
            ] if example.has_range,
        ];
        Listing::new(IMPORTS, body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let (name, seconds) = (&example.writer.name, &example.writer.seconds);
        let from = &example.from;
        let Offset {
            ease,
            ease_y,
            ease_roll,
            strength,
            degrees,
            strength_name,
            roll_name,
            ..
        } = offset;
        let factor = example.writer.factor();
        let limits = limits(example);
        let timing = timing(&example.writer);
        let value = value(&example.writer);
        let body = lines![
            "const {strength_name} = {strength};",
            "const {roll_name} = {degrees};" if example.rolls,
            "",
            "export class {name}Mover {{",
            "  private timeline?: gsap.core.Timeline;",
            "",
            "  // Starts over, even in mid-flight, and ends where it began.",
            "  play(target: gsap.TweenTarget) {{",
            "    this.timeline?.pause(0).kill();",
            "    gsap.set(target, {{ {value}: {from} }});" if example.has_rest,
            "    this.timeline = gsap.timeline({{",
            "      defaults: {{",
            "        duration: {factor}{seconds},",
            "        {limits}",
            "      }},",
            "      {timing}",
            "      onComplete: () => void (this.timeline = undefined),",
            "    }})",
            "      .to(target, {{ {value}: \"+=\" + {strength_name}, ease: {ease} }}, 0)",
            "      .to(target, {{ y: \"-=\" + {strength_name}, ease: {ease_y} }}, 0)"
                if example.is_shake,
            "      .to(target, {{ rotation: \"+=\" + {roll_name}, ease: {ease_roll} }}, 0)"
                if example.rolls,
            "      .play();",
            "  }}",
            "}}",
        ];
        Listing::new(IMPORTS, body)
    }
}

fn timing(writer: &Writer) -> String {
    let delay = &writer.delay;
    let clock = writer.clock;
    let repeats = clock.repeats();
    lines![
        "delay: {delay}," if clock.waits,
        "repeat: {repeats}," if clock.loops(),
        "yoyo: true," if clock.looping == Loop::Yoyo,
    ]
}

fn limits(example: &Example) -> String {
    lines![
        "immediateRender: true," if example.is_beyond_tweens(),
        "modifiers: {{ opacity: gsap.utils.clamp(0, 1) }}," if example.spills,
    ]
}

fn value(writer: &Writer) -> &'static str {
    match writer.property {
        Property::Move => writer.axis.key(),
        Property::Scale => "scale",
        Property::Rotate => "rotation",
        Property::Fade => "opacity",
    }
}
