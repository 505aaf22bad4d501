use kankyu::{Axis, Property};

use super::backend::{Backend, Calls};
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::{Example, Offset};
use super::writer::{Conventions, Listing, Writer};
use crate::languages::c;
use crate::text::lines::lines;

const IMPORTS: &str = "#include \"raylib.h\"\n#include \"raymath.h\"";

pub(super) struct Raylib;

impl Calls for Raylib {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        format!("{}(time, start, goal - start, duration)", builtin.name).into()
    }
}

impl Backend for Raylib {
    fn conventions(&self) -> Conventions {
        Conventions {
            dialect: Some(&c::C),
            is_y_down: true,
            clamp: ["Clamp(", ", 0.0f, 1.0f)"],
            ..Conventions::default()
        }
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let Writer {
            name,
            value,
            clamp,
            end_clamp,
            ..
        } = &example.writer;
        let (from, to) = (&example.from, &example.to);
        let Target { kind, lerp, along } = target(&example.writer);
        let clock = example.writer.clock;
        let constants = constants(&example.writer);
        let progress = example
            .writer
            .progress("mover->elapsed", "delay", "duration");
        let ease = match easing {
            Easing::Builtin { name, .. } => {
                format!("{name}(Clamp(progress, 0.0f, 1.0f), 0.0f, 1.0f, 1.0f)")
            }
            Easing::Custom(function) => format!("{function}(progress)"),
        };
        let head = lines![
            "{IMPORTS}",
            "#include \"reasings.h\" // Copy it from raylib's examples/shapes."
                if !example.is_custom,
        ];
        let body = lines![
            "// Zero it, and then set its {value}.",
            "typedef struct {name}Mover {{",
            "    {kind} {value}, start, goal;",
            "    float elapsed;",
            "    bool moving;",
            "}} {name}Mover;",
            "",
            "// Sets off from where it is, even in mid-flight.",
            "void {name}MoveTo({name}Mover *mover, {kind} goal) {{",
            "    mover->start = mover->{value};",
            "    mover->goal = goal;",
            "    mover->elapsed = 0.0f;",
            "    mover->moving = true;",
            "}}",
            "",
            [
                "// Starts over, from its first value to its last.",
                "void Play{name}Mover({name}Mover *mover) {{",
                "    {name}MoveTo(mover, mover->{value});",
                "    mover->start{along} = {from};",
                "    mover->goal{along} = {to};",
                "}}",
                "",
            ] if example.has_range,
            "// Call once a frame.",
            "void Update{name}Mover({name}Mover *mover) {{",
            "    {constants}",
            "    if (!mover->moving) return;",
            "    mover->elapsed += GetFrameTime();",
            "    const float progress = {progress};",
            "    mover->moving = progress < 1.0f;" if !clock.is_endless(),
            "    const float eased = {ease};",
            "    mover->{value} = {clamp}{lerp}(mover->start, mover->goal, eased){end_clamp};",
            "}}",
        ];
        Listing::new(head, body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let Writer {
            name,
            value,
            clamp,
            end_clamp,
            ..
        } = &example.writer;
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
        let Target { kind, along, .. } = target(&example.writer);
        let clock = example.writer.clock;
        let constants = constants(&example.writer);
        let progress = example
            .writer
            .progress("mover->elapsed", "delay", "duration");
        let body = lines![
            "// Zero it, and then set its {value}.",
            "typedef struct {name}Mover {{",
            "    {kind} {value}, start;",
            "    float roll; // degrees" if example.rolls,
            "    float elapsed;",
            "    bool playing;",
            "}} {name}Mover;",
            "",
            "// Starts over, even in mid-flight, and ends where it began.",
            "void Play{name}Mover({name}Mover *mover) {{",
            "    if (!mover->playing) mover->start = mover->{value};",
            "    mover->start{along} = {from};" if example.has_rest,
            "    mover->elapsed = 0.0f;",
            "    mover->playing = true;",
            "}}",
            "",
            "// Call once a frame.",
            "void Update{name}Mover({name}Mover *mover) {{",
            "    {constants}",
            "    const float {strength_name} = {strength};",
            "    const float {roll_name} = {degrees};" if example.rolls,
            "    if (!mover->playing) return;",
            "    mover->elapsed += GetFrameTime();",
            "    const float progress = {progress};",
            "    mover->playing = progress < 1.0f;" if !clock.is_endless(),
            "    mover->{value}{along} = {clamp}mover->start{along} + {amount}{end_clamp};",
            "    mover->position.y = mover->start.y {up} {rise};" if example.is_shake,
            "    mover->roll = {roll};" if example.rolls,
            "}}",
        ];
        Listing::new(IMPORTS, body)
    }
}

fn constants(writer: &Writer) -> String {
    let (seconds, delay) = (&writer.seconds, &writer.delay);
    let clock = writer.clock;
    lines![
        "const float duration = {seconds};",
        "const float delay = {delay};" if clock.waits,
    ]
}

struct Target {
    kind: &'static str,
    lerp: &'static str,
    /// Picks the number that moves.
    along: &'static str,
}

fn target(writer: &Writer) -> Target {
    let (kind, lerp, along) = match (writer.property, writer.axis) {
        (Property::Move, Axis::X) => ("Vector2", "Vector2Lerp", ".x"),
        (Property::Move, Axis::Y) => ("Vector2", "Vector2Lerp", ".y"),
        _ => ("float", "Lerp", ""),
    };
    Target { kind, lerp, along }
}
