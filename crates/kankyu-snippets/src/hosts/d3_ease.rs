use super::backend::{Backend, Calls};
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::{Example, Offset};
use super::writer::{Conventions, Listing, Writer};
use crate::text::lines::lines;

pub(super) struct D3Ease;

impl Calls for D3Ease {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        let setters = builtin.each_tuned(|name, value| format!(".{name}({})", value.text));
        format!("d3.{}{setters}", builtin.name).into()
    }
}

impl Backend for D3Ease {
    fn conventions(&self) -> Conventions {
        Conventions {
            passes_functions: true,
            ..Conventions::web()
        }
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let Writer {
            name,
            value,
            seconds,
            clamp,
            end_clamp,
            ..
        } = &example.writer;
        let Example {
            from, to, initial, ..
        } = example;
        let clock = example.writer.clock;
        let factor = example.writer.factor();
        let progress = progress(&example.writer);
        let (imports, ease) = match easing {
            Easing::Builtin { call, .. } => ("import * as d3 from \"d3-ease\";", &call.text),
            Easing::Custom(function) => ("", function),
        };
        let body = lines![
            "// These also suit transition.duration(milliseconds).ease(easing).",
            "export const easing = {ease};",
            "export const milliseconds = {factor}{seconds} * 1000;",
            "",
            "export class {name}Mover {{",
            "  {value} = {initial};",
            "  private start = {initial};",
            "  private goal = {initial};",
            "  private elapsed = 0;",
            "",
            "  // Sets off from where it is, even in mid-flight.",
            "  moveTo(goal: number): void {{",
            "    this.start = this.{value};",
            "    this.goal = goal;",
            "    this.elapsed = 0;",
            "  }}",
            "",
            [
                "  // Starts over, from its first value to its last.",
                "  play(): void {{",
                "    this.moveTo({to});",
                "    this.start = {from};",
                "  }}",
                "",
            ] if example.has_range,
            "  // Call each frame.",
            "  update(deltaMilliseconds: number): void {{",
            "    this.elapsed += deltaMilliseconds;",
            "    {progress}",
            "    const eased = easing(progress);" if clock.is_endless(),
            "    const eased = easing(Math.min(progress, 1));" if !clock.is_endless(),
            "    this.{value} = {clamp}this.start + (this.goal - this.start) * eased{end_clamp};",
            "  }}",
            "}}",
        ];
        Listing::new(imports, body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let Writer {
            name,
            value,
            seconds,
            clamp,
            end_clamp,
            ..
        } = &example.writer;
        let (from, initial) = (&example.from, &example.initial);
        let Offset {
            amount,
            x,
            roll,
            up,
            rise,
            strength,
            degrees,
            strength_name,
            roll_name,
            ..
        } = offset;
        let factor = example.writer.factor();
        let progress = progress(&example.writer);
        let body = lines![
            "export const milliseconds = {factor}{seconds} * 1000;",
            "const {strength_name} = {strength};",
            "const {roll_name} = {degrees};" if example.rolls,
            "",
            "export class {name}Mover {{",
            [
                "  // The value that it starts and ends at.",
                "  rest = {from};",
                "  {value} = {initial};",
            ] if !example.is_shake,
            [
                "  // The position that it starts and ends at.",
                "  rest = {{ x: {from}, y: 0 }};",
                "  position = {{ ...this.rest }};",
                "  degrees = 0;" if example.rolls,
            ] if example.is_shake,
            "  private elapsed = 0;",
            "  private playing = false;",
            "",
            "  // Starts over, even in mid-flight.",
            "  play(): void {{",
            "    this.elapsed = 0;",
            "    this.playing = true;",
            "  }}",
            "",
            "  // Call each frame.",
            "  update(deltaMilliseconds: number): void {{",
            "    if (this.playing) this.elapsed += deltaMilliseconds;",
            "    {progress}",
            "    this.{value} = {clamp}this.rest + {amount}{end_clamp};" if !example.is_shake,
            [
                "    this.position.x = this.rest.x + {x};",
                "    this.position.y = this.rest.y {up} {rise};",
            ] if example.is_shake,
            "    this.degrees = {roll};" if example.rolls,
            "  }}",
            "}}",
        ];
        Listing::new("", body)
    }
}

fn progress(writer: &Writer) -> String {
    let delay = &writer.delay;
    match writer.clock.waits {
        true => {
            format!("const progress = Math.max(this.elapsed - {delay} * 1000, 0) / milliseconds;")
        }
        false => "const progress = this.elapsed / milliseconds;".into(),
    }
}
