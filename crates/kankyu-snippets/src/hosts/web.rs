use super::{Host, PLAIN};
use crate::languages::Language;
use crate::options::Property;

pub(super) const GSAP: Host = Host {
    key: "gsap",
    title: "GSAP",
    language: Language::TypeScript,
    engine: "gsap",
    imports: "import { gsap } from \"gsap\";",
    custom: "ease: {function}",
    passes_functions: true,
    example: "// Sets off from where the target is, even in mid-flight.
export function moveTo(target: gsap.TweenTarget, goal: number) {
  gsap.killTweensOf(target, \"{value}\");
  return gsap.to(target, {
    {value}: goal,
    duration: {seconds},
    {ease},
  });
}",
    property: |property| match property {
        Property::Move => &[("value", "x")],
        Property::Scale => &[("value", "scale")],
        Property::Rotate => &[("value", "rotation")],
        Property::Fade => &[("value", "opacity")],
    },
    ..PLAIN
};

pub(super) const D3_EASE: Host = Host {
    key: "d3-ease",
    title: "d3-ease",
    language: Language::TypeScript,
    engine: "d3-ease",
    builtin_import: "import * as d3 from \"d3-ease\";",
    passes_functions: true,
    example: "// These also suit transition.duration(milliseconds).ease(easing).
export const easing = {ease};
export const milliseconds = {seconds} * 1000;

export class Mover {
  {value} = {rest};
  private start = {rest};
  private goal = {rest};
  private elapsed = 0;

  // Sets off from where it is, even in mid-flight.
  moveTo(goal: number): void {
    this.start = this.{value};
    this.goal = goal;
    this.elapsed = 0;
  }

  // Call each frame.
  update(deltaMilliseconds: number): void {
    this.elapsed += deltaMilliseconds;
    const eased = easing(Math.min(this.elapsed / milliseconds, 1));
    this.{value} = this.start + (this.goal - this.start) * eased;
  }
}",
    property: |property| match property {
        Property::Move => &[("value", "position"), ("rest", "0")],
        Property::Scale => &[("value", "scale"), ("rest", "1")],
        Property::Rotate => &[("value", "angle"), ("rest", "0")],
        Property::Fade => &[("value", "opacity"), ("rest", "1")],
    },
    ..PLAIN
};
