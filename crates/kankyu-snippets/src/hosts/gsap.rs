use super::{Templates, WEB};
use crate::options::Property;

pub(super) const GSAP: Templates = Templates {
    key: "gsap",
    engine: "gsap",
    imports: "import { gsap } from \"gsap\";",
    call: |builtin| match builtin.is_tuned() || builtin.name == "steps" {
        true => format!("ease: \"{}({})\"", builtin.name, builtin.list()).into(),
        false => format!("ease: \"{}\"", builtin.name).into(),
    },
    line: "{timing}\n{call}",
    custom: "ease: {function}",
    passes_functions: true,
    example: "// Sets off from where the target is, even in mid-flight.
export function moveTo(target: gsap.TweenTarget, goal: number) {{!range}
export function moveTo(target: gsap.TweenTarget, goal: number, start?: number) {{?range}
  gsap.killTweensOf(target, \"{value}\");
  if (start !== undefined) gsap.set(target, { {value}: start });{?range}
  return gsap.to(target, {
    {value}: goal,
    duration: {rounds *}{seconds},
    {timing}
    {ease},
    {limits}
  });
}
{if range}

// Starts over, from its first value to its last.
export function play(target: gsap.TweenTarget) {
  return moveTo(target, {to}, {from});
}
{end}",
    timing: "delay: {delay},{?delay}\nrepeat: {repeats},{?loop}\nyoyo: true,{?yoyo}",
    // Its ease may be any function, so its own tween also plays what is driven.
    fallback_for: &["mirror"],
    offset: "const {Strength} = {strength};
const {Roll} = {degrees};{?roll}

export class {Stem}Mover {
  private timeline?: gsap.core.Timeline;

  // Starts over, even in mid-flight, and ends where it began.
  play(target: gsap.TweenTarget) {
    this.timeline?.pause(0).kill();
    gsap.set(target, { {value}: {from} });{?rests}
    this.timeline = gsap.timeline({
      defaults: {
        duration: {rounds *}{seconds},
        {limits}
      },
      {timing}
      onComplete: () => void (this.timeline = undefined),
    })
      .to(target, { {value}: \"+=\" + {Strength}, ease: {ease} }, 0)
      .to(target, { y: \"-=\" + {Strength}, ease: {ease_y} }, 0){?shake}
      .to(target, { rotation: \"+=\" + {Roll}, ease: {ease_roll} }, 0){?roll}
      .play();
  }
}",
    parts: &[(
        "limits",
        "immediateRender: true,{?lifted}
{if spills}
immediateRender: true,{!lifted}
modifiers: { opacity: gsap.utils.clamp(0, 1) },
{end}",
    )],
    property: |property| match property {
        Property::Move => &[("value", "{axis}")],
        Property::Scale => &[("value", "scale")],
        Property::Rotate => &[("value", "rotation")],
        Property::Fade => &[("value", "opacity")],
    },
    ..WEB
};
