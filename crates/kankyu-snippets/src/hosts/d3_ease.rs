use super::{Templates, WEB};

pub(super) const D3_EASE: Templates = Templates {
    key: "d3-ease",
    engine: "d3-ease",
    call: |builtin| format!("d3.{}{}", builtin.name, builtin.each(".{name}({value})")).into(),
    builtin_import: "import * as d3 from \"d3-ease\";",
    passes_functions: true,
    example: "// These also suit transition.duration(milliseconds).ease(easing).
export const easing = {ease};
export const milliseconds = {rounds *}{seconds} * 1000;

export class {Stem}Mover {
  {value} = {initial};
  private start = {initial};
  private goal = {initial};
  private elapsed = 0;

  // Sets off from where it is, even in mid-flight.
  moveTo(goal: number): void {
    this.start = this.{value};
    this.goal = goal;
    this.elapsed = 0;
  }

{if range}
  // Starts over, from its first value to its last.
  play(): void {
    this.moveTo({to});
    this.start = {from};
  }

{end}
  // Call each frame.
  update(deltaMilliseconds: number): void {
    this.elapsed += deltaMilliseconds;
    {progress}
    const eased = easing(progress);{?endless}
    const eased = easing(Math.min(progress, 1));{!endless}
    this.{value} = {clamp}this.start + (this.goal - this.start) * eased{/clamp};
  }
}",
    fallback_for: &["loop"],
    offset: "export const milliseconds = {rounds *}{seconds} * 1000;
const {Strength} = {strength};
const {Roll} = {degrees};{?roll}

export class {Stem}Mover {
  // The value that it starts and ends at.{!shake}
  rest = {from};{!shake}
  {value} = {initial};{!shake}
{if shake}
  // The position that it starts and ends at.
  rest = { x: {from}, y: 0 };
  position = { ...this.rest };
  degrees = 0;{?roll}
{end}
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
    {progress}
    this.{value} = {clamp}this.rest + {offset}{/clamp};{!shake}
    this.position.x = this.rest.x + {x};{?shake}
    this.position.y = this.rest.y {up} {rise};{?shake}
    this.degrees = {roll};{?roll}
  }
}",
    parts: &[(
        "progress",
        "const progress = this.elapsed / milliseconds;{!delay}
const progress = Math.max(this.elapsed - {delay} * 1000, 0) / milliseconds;{?delay}",
    )],
    ..WEB
};
