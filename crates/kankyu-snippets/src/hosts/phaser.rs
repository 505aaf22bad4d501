use super::sequence::Sequence;
use super::{Templates, WEB};
use crate::options::Property;

pub(super) const PHASER: Templates = Templates {
    key: "phaser",
    engine: "phaser",
    imports: "import type Phaser from \"phaser\";\n\ntype Sprite = Phaser.GameObjects.Sprite;",
    call: |builtin| match builtin.is_tuned() {
        true => format!(
            "ease: \"{}\", easeParams: [{}]",
            builtin.name,
            builtin.list()
        )
        .into(),
        false => format!("ease: \"{}\"", builtin.name).into(),
    },
    line: "this.tweens.add({ targets: sprite, {value}: goal, duration: {milliseconds}, {inline_timing}{call} })",
    custom: "ease: (t: number) => {function}(t)",
    example: "{class}

  // Sets off from where the sprite is, even in mid-flight.
  moveTo(goal: number): void {
    this.tween?.stop();
    this.tween = this.sprite.scene.tweens.add({
      targets: this.sprite,
      {value}: goal,
      duration: {milliseconds},
      {timing}
      {ease},
    });
  }
{if range}

  // Starts over, from its first value to its last.
  play(): void {
    this.sprite.{value} = {from};
    this.moveTo({to});
  }
{end}
}",
    timing: "delay: {delay_milliseconds},{?delay}\nrepeat: {repeats},{?loop}\nyoyo: true,{?yoyo}",
    // A yoyo repeats in pairs of rounds, a tween ends on its goal, and an angle wraps at half a turn.
    fallback_for: &["mirror", "yoyo count", "open", "spin"],
    fallback: "{class}

  // Sets off from where the sprite is, even in mid-flight.
  moveTo(goal: number, start = this.sprite.{value}): void {
    this.run((progress) => {
      const eased = {ease}(progress);
      this.sprite.{value} = {clamp}start + (goal - start) * eased{/clamp};
    });
  }

{if range}
  // Starts over, from its first value to its last.
  play(): void {
    this.moveTo({to}, {from});
  }

{end}
  {runner}
}",
    offset: "const {Strength} = {strength};
const {Roll} = {degrees};{?roll}

{class}

  // Starts over, even in mid-flight, and ends where it began.
  play(): void {
    this.show?.(0);
    const start = this.sprite.{value};{!rests}
    const start = {from};{?rests}
    const startY = this.sprite.y;{?shake}
    const startAngle = this.sprite.angle;{?roll}
    this.show = (progress) => {
      this.sprite.{value} = {clamp}start + {offset}{/clamp};
      this.sprite.y = startY {up} {rise};{?shake}
      this.sprite.angle = startAngle + {roll};{?roll}
    };
    this.run(this.show);
  }

  {runner}
}",
    parts: &[
        (
            "class",
            "export class {Stem}Mover {
  private readonly sprite: Sprite;
  private tween?: Phaser.Tweens.Tween;
  private show?: (progress: number) => void;{?offset}

  constructor(sprite: Sprite) {
    this.sprite = sprite;
    sprite.once(\"destroy\", () => this.tween?.stop());
  }",
        ),
        (
            "runner",
            "private run(show: (progress: number) => void): void {
  this.tween?.stop();
  show(0);
  const clock = { progress: 0 };
  this.tween = this.sprite.scene.tweens.add({
    targets: clock,
    progress: 1,
    duration: {rounds *}{milliseconds},
    {timing}
    onUpdate: () => show(clock.progress),
    onComplete: () => void (this.show = undefined),{?offset}
  });
}",
        ),
        (
            "ending",
            "sprite.once(\"destroy\", () => tween.stop());{?sprite}
background.once(\"destroy\", () => tween.stop());{?background}
return tween;",
        ),
    ],
    property: |property| match property {
        Property::Move => &[("value", "{axis}")],
        Property::Scale => &[("value", "scale")],
        Property::Rotate => &[("value", "angle")],
        Property::Fade => &[("value", "alpha")],
    },
    sequence: Some(Sequence {
        parameter: "{mover}: Sprite",
        whole: "export function playChain({parameters}) {
  const spriteStart = sprite.{axis};{?sprite}
  const backgroundStart = background.{axis};{?background}
  const tween = {owner}.scene.tweens.chain({
    tweens: [
      { targets: { waited: 0 }, waited: 1, duration: {delay_milliseconds} },{?delay}
      {steps}
    ],
  });
  {ending}
}",
        step: "// {about}
{
  targets: {mover},
  {axis}: {to},
  duration: {milliseconds},
  {ease},
},",
        pause: "{ targets: { waited: 0 }, waited: 1, duration: {milliseconds} },",
        fallback: "export function playChain({parameters}) {
  const spriteStart = sprite.{axis};{?sprite}
  const backgroundStart = background.{axis};{?background}
  const clock = { seconds: 0 };
  const tween = {owner}.scene.tweens.add({
    targets: clock,
    seconds: {rounds *}{seconds},
    duration: {rounds *}{milliseconds},
    {timing}
    onUpdate: () => {
      sprite.{axis} = spriteStart {sign} {sprite}(clock.seconds);{?sprite}
      background.{axis} = backgroundStart {sign} {background}(clock.seconds);{?background}
    },
  });
  {ending}
}",
        fallback_for: &["loop"],
    }),
    ..WEB
};
