use kankyu::{Loop, Property};

use super::backend::{Backend, Calls};
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::clock::Clock;
use super::example::{Example, Offset};
use super::sequence::{Sequence, Step};
use super::writer::{Conventions, Listing, Writer, with_spaces};
use crate::snippet::Snippet;
use crate::text::lines::lines;
use crate::unsupported::Unsupported;

const IMPORTS: &str =
    "import type Phaser from \"phaser\";\n\ntype Sprite = Phaser.GameObjects.Sprite;";

pub(super) struct Phaser;

impl Calls for Phaser {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        let (name, list) = (&builtin.name, builtin.list());
        match builtin.is_tuned() {
            true => format!("ease: \"{name}\", easeParams: [{list}]").into(),
            false => format!("ease: \"{name}\"").into(),
        }
    }

    fn call(&self, writer: &Writer, call: &str) -> Result<String, Unsupported> {
        let milliseconds = &writer.milliseconds;
        let value = value(writer);
        check_timing(writer.clock)?;
        let timing = with_spaces(&timing(writer));
        let settings = format!("{value}: goal, duration: {milliseconds}, {timing}{call}");
        Ok(format!(
            "this.tweens.add({{ targets: sprite, {settings} }})"
        ))
    }
}

impl Backend for Phaser {
    fn conventions(&self) -> Conventions {
        Conventions::web()
    }

    // A tween ends on its goal, and an angle wraps at half a turn.
    fn needs_driving(&self, example: &Example) -> bool {
        let is_refused = check_timing(example.writer.clock).is_err();
        is_refused || example.is_open || example.spins || example.is_beyond_tweens()
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let milliseconds = &example.writer.milliseconds;
        let (from, to) = (&example.from, &example.to);
        let class = class(example);
        let ease = ease(easing);
        let timing = timing(&example.writer);
        let value = value(&example.writer);
        let body = lines![
            "{class}",
            "",
            "  // Sets off from where the sprite is, even in mid-flight.",
            "  moveTo(goal: number): void {{",
            "    this.tween?.stop();",
            "    this.tween = this.sprite.scene.tweens.add({{",
            "      targets: this.sprite,",
            "      {value}: goal,",
            "      duration: {milliseconds},",
            "      {timing}",
            "      {ease},",
            "    }});",
            "  }}",
            [
                "",
                "  // Starts over, from its first value to its last.",
                "  play(): void {{",
                "    this.sprite.{value} = {from};",
                "    this.moveTo({to});",
                "  }}",
            ] if example.has_range,
            "}}",
        ];
        Listing::new(IMPORTS, body)
    }

    fn driven(&self, example: &Example, ease: &str) -> Listing {
        let (clamp, end_clamp) = (&example.writer.clamp, &example.writer.end_clamp);
        let (from, to) = (&example.from, &example.to);
        let class = class(example);
        let runner = runner(example);
        let value = value(&example.writer);
        let body = lines![
            "{class}",
            "",
            "  // Sets off from where the sprite is, even in mid-flight.",
            "  moveTo(goal: number, start = this.sprite.{value}): void {{",
            "    this.run((progress) => {{",
            "      const eased = {ease}(progress);",
            "      this.sprite.{value} = {clamp}start + (goal - start) * eased{end_clamp};",
            "    }});",
            "  }}",
            "",
            [
                "  // Starts over, from its first value to its last.",
                "  play(): void {{",
                "    this.moveTo({to}, {from});",
                "  }}",
                "",
            ] if example.has_range,
            "  {runner}",
            "}}",
        ];
        Listing::new(IMPORTS, body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let (clamp, end_clamp) = (&example.writer.clamp, &example.writer.end_clamp);
        let from = &example.from;
        let Offset {
            amount,
            roll,
            up,
            rise,
            strength,
            degrees,
            strength_name,
            roll_name,
            ..
        } = offset;
        let class = class(example);
        let runner = runner(example);
        let value = value(&example.writer);
        let body = lines![
            "const {strength_name} = {strength};",
            "const {roll_name} = {degrees};" if example.rolls,
            "",
            "{class}",
            "",
            "  // Starts over, even in mid-flight, and ends where it began.",
            "  play(): void {{",
            "    this.show?.(0);",
            "    const start = this.sprite.{value};" if !example.has_rest,
            "    const start = {from};" if example.has_rest,
            "    const startY = this.sprite.y;" if example.is_shake,
            "    const startAngle = this.sprite.angle;" if example.rolls,
            "    this.show = (progress) => {{",
            "      this.sprite.{value} = {clamp}start + {amount}{end_clamp};",
            "      this.sprite.y = startY {up} {rise};" if example.is_shake,
            "      this.sprite.angle = startAngle + {roll};" if example.rolls,
            "    }};",
            "    this.run(this.show);",
            "  }}",
            "",
            "  {runner}",
            "}}",
        ];
        Listing::new(IMPORTS, body)
    }
}

pub(super) fn sequence(chain: Sequence) -> Snippet {
    chain.tweened_or_driven(step, tweened_chain, driven_chain)
}

fn step(chain: &Sequence, step: &Step, easing: Option<&Easing>) -> String {
    let Step {
        about,
        mover,
        milliseconds,
        to,
        ..
    } = step;
    let axis = chain.writer.axis.key();
    let Some(ease) = easing.map(ease) else {
        return format!("{{ targets: {{ waited: 0 }}, waited: 1, duration: {milliseconds} }},");
    };
    lines![
        "// {about}",
        "{{",
        "  targets: {mover},",
        "  {axis}: {to},",
        "  duration: {milliseconds},",
        "  {ease},",
        "}},",
    ]
}

fn tweened_chain(chain: &Sequence, steps: &str) -> Listing {
    let delay_milliseconds = &chain.writer.delay_milliseconds;
    let axis = chain.writer.axis.key();
    let clock = chain.writer.clock;
    let ending = ending(chain);
    let owner = chain.owner();
    let parameters = chain.parameters(|mover| format!("{mover}: Sprite"));
    let body = lines![
        "export function playChain({parameters}) {{",
        "  const spriteStart = sprite.{axis};" if chain.moves_sprite,
        "  const backgroundStart = background.{axis};" if chain.moves_background,
        "  const tween = {owner}.scene.tweens.chain({{",
        "    tweens: [",
        "      {{ targets: {{ waited: 0 }}, waited: 1, duration: {delay_milliseconds} }},"
            if clock.waits,
        "      {steps}",
        "    ],",
        "  }});",
        "  {ending}",
        "}}",
    ];
    Listing::new(IMPORTS, body)
}

fn driven_chain(chain: &Sequence, sprite_at: &str, background_at: &str) -> Listing {
    let (seconds, milliseconds) = (&chain.writer.seconds, &chain.writer.milliseconds);
    let axis = chain.writer.axis.key();
    let ending = ending(chain);
    let factor = chain.writer.factor();
    let owner = chain.owner();
    let parameters = chain.parameters(|mover| format!("{mover}: Sprite"));
    let sign = chain.sign();
    let timing = timing(&chain.writer);
    let body = lines![
        "export function playChain({parameters}) {{",
        "  const spriteStart = sprite.{axis};" if chain.moves_sprite,
        "  const backgroundStart = background.{axis};" if chain.moves_background,
        "  const clock = {{ seconds: 0 }};",
        "  const tween = {owner}.scene.tweens.add({{",
        "    targets: clock,",
        "    seconds: {factor}{seconds},",
        "    duration: {factor}{milliseconds},",
        "    {timing}",
        "    onUpdate: () => {{",
        "      sprite.{axis} = spriteStart {sign} {sprite_at}(clock.seconds);" if chain.moves_sprite,
        "      background.{axis} = backgroundStart {sign} {background_at}(clock.seconds);"
            if chain.moves_background,
        "    }},",
        "  }});",
        "  {ending}",
        "}}",
    ];
    Listing::new(IMPORTS, body)
}

/// A yoyo repeats in pairs of rounds.
fn check_timing(clock: Clock) -> Result<(), Unsupported> {
    match clock.looping {
        Loop::Yoyo if clock.is_counted() => Err(Unsupported::Count),
        _ => clock.check_unmirrored(),
    }
}

fn ease(easing: &Easing) -> String {
    match easing {
        Easing::Builtin { call, .. } => call.text.clone(),
        Easing::Custom(function) => format!("ease: (t: number) => {function}(t)"),
    }
}

fn timing(writer: &Writer) -> String {
    let delay_milliseconds = &writer.delay_milliseconds;
    let clock = writer.clock;
    let repeats = clock.repeats();
    lines![
        "delay: {delay_milliseconds}," if clock.waits,
        "repeat: {repeats}," if clock.loops(),
        "yoyo: true," if clock.looping == Loop::Yoyo,
    ]
}

/// Opens the class, with its fields and constructor.
fn class(example: &Example) -> String {
    let name = &example.writer.name;
    lines![
        "export class {name}Mover {{",
        "  private readonly sprite: Sprite;",
        "  private tween?: Phaser.Tweens.Tween;",
        "  private show?: (progress: number) => void;" if example.is_offset,
        "",
        "  constructor(sprite: Sprite) {{",
        "    this.sprite = sprite;",
        "    sprite.once(\"destroy\", () => this.tween?.stop());",
        "  }}",
    ]
}

fn runner(example: &Example) -> String {
    let milliseconds = &example.writer.milliseconds;
    let factor = example.writer.factor();
    let timing = timing(&example.writer);
    lines![
        "private run(show: (progress: number) => void): void {{",
        "  this.tween?.stop();",
        "  show(0);",
        "  const clock = {{ progress: 0 }};",
        "  this.tween = this.sprite.scene.tweens.add({{",
        "    targets: clock,",
        "    progress: 1,",
        "    duration: {factor}{milliseconds},",
        "    {timing}",
        "    onUpdate: () => show(clock.progress),",
        "    onComplete: () => void (this.show = undefined)," if example.is_offset,
        "  }});",
        "}}",
    ]
}

fn ending(chain: &Sequence) -> String {
    lines![
        "sprite.once(\"destroy\", () => tween.stop());" if chain.moves_sprite,
        "background.once(\"destroy\", () => tween.stop());" if chain.moves_background,
        "return tween;",
    ]
}

fn value(writer: &Writer) -> &'static str {
    match writer.property {
        Property::Move => writer.axis.key(),
        Property::Scale => "scale",
        Property::Rotate => "angle",
        Property::Fade => "alpha",
    }
}
