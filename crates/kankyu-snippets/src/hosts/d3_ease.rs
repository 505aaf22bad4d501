use super::{Host, PLAIN};
use crate::languages::Language;
use crate::options::Property;

pub(super) const D3_EASE: Host = Host {
    key: "d3-ease",
    title: "d3-ease",
    language: Language::TypeScript,
    engine: "d3-ease",
    call: |builtin| format!("d3.{}{}", builtin.name, builtin.each(".{name}({value})")).into(),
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
    const eased = easing(Math.min(this.elapsed / milliseconds, 1));{!timed}
    const seconds = {clock};{?timed}
    const eased = easing(Math.min(1000 * seconds / milliseconds, 1));{?timed}
    this.{value} = this.start + (this.goal - this.start) * eased;
  }
}",
    offset: "export const milliseconds = {seconds} * 1000;
const {Strength} = {strength};
const {Roll} = {degrees};{?roll}

export class Mover {
  // Add it to the {value}.{!shake}
  offset = 0;{!shake}
  // Add them to the position, and to the angle in degrees.{?shake}
  offset = { x: 0, y: 0, roll: 0 };{?shake}
  private elapsed = 0;
  private playing = false;

  // Starts over, even in mid-flight.
  play(): void {
    this.elapsed = 0;
    this.playing = true;
  }

  // Call each frame.
  update(deltaMilliseconds: number): void {
    if (this.playing) this.elapsed += deltaMilliseconds;
    const seconds = {clock};
    const progress = 1000 * seconds / milliseconds;
    this.offset = {offset};{!shake}
    this.offset.x = {x};{?shake}
    this.offset.y = {y};{?shake}
    this.offset.roll = {roll};{?roll}
  }
}",
    times: ["this.elapsed / 1000", "milliseconds / 1000"],
    property: |property| match property {
        Property::Move => &[("value", "position"), ("rest", "0")],
        Property::Scale => &[("value", "scale"), ("rest", "1")],
        Property::Rotate => &[("value", "angle"), ("rest", "0")],
        Property::Fade => &[("value", "opacity"), ("rest", "1")],
    },
    ..PLAIN
};
