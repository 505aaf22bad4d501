use super::{Host, PLAIN};
use crate::languages::Language;
use crate::options::Property;

pub(super) const GSAP: Host = Host {
    key: "gsap",
    title: "GSAP",
    language: Language::TypeScript,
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
export function moveTo(target: gsap.TweenTarget, goal: number) {
  gsap.killTweensOf(target, \"{value}\");
  return gsap.to(target, {
    {value}: goal,
    duration: {seconds},
    {timing}
    {ease},
  });
}",
    timing: "delay: {delay},{?delay}\nrepeat: -1,{?loop}\nyoyo: true,{?yoyo}",
    offset: "const {Strength} = {strength};
const {Roll} = {degrees};{?roll}

export class Mover {
  private timeline?: gsap.core.Timeline;

  // Starts over, even in mid-flight, and ends where it began.
  play(target: gsap.TweenTarget) {
    this.timeline?.pause(0).kill();
    this.timeline = gsap.timeline({
      defaults: { duration: {seconds} },
      {timing}
      onComplete: () => void (this.timeline = undefined),
    })
      .to(target, { {along}: \"+=\" + {Strength}, ease: {ease} }, 0){!shake}
      .to(target, { x: \"+=\" + {Strength}, ease: {ease} }, 0){?shake}
      .to(target, { y: \"+=\" + {Strength}, ease: {ease_y} }, 0){?shake}
      .to(target, { rotation: \"+=\" + {Roll}, ease: {ease_roll} }, 0){?roll}
      .play();
  }
}",
    property: |property| match property {
        Property::Move => &[("value", "x"), ("along", "{axis}")],
        Property::Scale => &[("value", "scale"), ("along", "scale")],
        Property::Rotate => &[("value", "rotation"), ("along", "rotation")],
        Property::Fade => &[("value", "opacity"), ("along", "opacity")],
    },
    ..PLAIN
};
