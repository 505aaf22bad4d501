use super::sequence::Sequence;
use super::{Host, PLAIN};
use crate::languages::Language;
use crate::options::Property;

pub(super) const PHASER: Host = Host {
    key: "phaser",
    title: "Phaser",
    language: Language::TypeScript,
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
    line: "this.tweens.add({ targets: sprite, x: goal, duration: {milliseconds}, {inline_timing}{call} })",
    custom: "ease: (t: number) => {function}(t)",
    example: "export class Mover {
  private tween?: Phaser.Tweens.Tween;

  // Sets off from where the sprite is, even in mid-flight.
  moveTo(sprite: Sprite, goal: number): void {
    this.tween?.stop();
    this.tween = sprite.scene.tweens.add({
      targets: sprite,
      {value}: goal,
      duration: {milliseconds},
      {timing}
      {ease},
    });
  }
}",
    timing: "delay: {delay_milliseconds},{?delay}\nrepeat: -1,{?loop}\nyoyo: true,{?yoyo}",
    offset: "const {Strength} = {strength};
const {Roll} = {degrees};{?roll}

export class Mover {
  private tween?: Phaser.Tweens.Tween;
  private show?: (progress: number) => void;

  // Starts over, even in mid-flight, and ends where it began.
  play(sprite: Sprite): void {
    this.tween?.stop();
    this.show?.(0);
    const start = sprite.{along};{!shake}
    const { x, y } = sprite;{?shake}
    const angle = sprite.angle;{?roll}
    this.show = (progress) => {
      sprite.{along} = start + {offset};{!shake}
      sprite.x = x + {x};{?shake}
      sprite.y = y + {y};{?shake}
      sprite.angle = angle + {roll};{?roll}
    };
    const clock = { progress: 0 };
    this.tween = sprite.scene.tweens.add({
      targets: clock,
      progress: 1,
      duration: {milliseconds},
      {timing}
      onUpdate: () => this.show?.(clock.progress),
      onComplete: () => void (this.show = undefined),
    });
  }
}",
    property: |property| match property {
        Property::Move => &[("value", "x"), ("along", "{axis}")],
        Property::Scale => &[("value", "scale"), ("along", "scale")],
        Property::Rotate => &[("value", "angle"), ("along", "angle")],
        Property::Fade => &[("value", "alpha"), ("along", "alpha")],
    },
    sequence: Some(Sequence {
        whole: "export function playChain(sprite: Sprite, background: Sprite) {
  const spriteStart = sprite.{axis};{?sprite}
  const backgroundStart = background.{axis};{?background}
  return sprite.scene.tweens.chain({
    tweens: [
      { targets: { waited: 0 }, waited: 1, duration: {delay_milliseconds} },{?delay}
      {steps}
    ],
  });
}",
        step: "// {about}
{
  targets: {mover},
  {axis}: {to},
  duration: {milliseconds},
  {ease},
},",
        pause: "{ targets: { waited: 0 }, waited: 1, duration: {milliseconds} },",
        fallback: "export function playChain(sprite: Sprite, background: Sprite) {
  const spriteStart = sprite.{axis};{?sprite}
  const backgroundStart = background.{axis};{?background}
  const clock = { seconds: 0 };
  return sprite.scene.tweens.add({
    targets: clock,
    seconds: {seconds},
    duration: {milliseconds},
    {timing}
    onUpdate: () => {
      sprite.{axis} = spriteStart + {sprite}(clock.seconds);{?sprite}
      background.{axis} = backgroundStart + {background}(clock.seconds);{?background}
    },
  });
}",
        fallback_for: &["loop", "open"],
    }),
    ..PLAIN
};
