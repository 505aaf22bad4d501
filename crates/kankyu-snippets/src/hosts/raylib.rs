use super::{PLAIN, Templates};
use crate::languages::{Language, c};

pub(super) const RAYLIB: Templates = Templates {
    key: "raylib",
    language: Language::Cpp,
    dialect: Some(&c::C),
    engine: "raylib",
    is_y_down: true,
    imports: "#include \"raylib.h\"\n#include \"raymath.h\"",
    builtin_import: "#include \"reasings.h\" // Copy it from raylib's examples/shapes.",
    call: |builtin| format!("{}(time, start, goal - start, duration)", builtin.name).into(),
    builtin: "{name}(Clamp(progress, 0.0f, 1.0f), 0.0f, 1.0f, 1.0f)",
    custom: "{function}(progress)",
    example: "// Zero it, and then set its {value}.
typedef struct {Stem}Mover {
    {type} {value}, start, goal;
    float elapsed;
    bool moving;
} {Stem}Mover;

// Sets off from where it is, even in mid-flight.
void {Stem}MoveTo({Stem}Mover *mover, {type} goal) {
    mover->start = mover->{value};
    mover->goal = goal;
    mover->elapsed = 0.0f;
    mover->moving = true;
}

{if range}
// Starts over, from its first value to its last.
void Play{Stem}Mover({Stem}Mover *mover) {
    {Stem}MoveTo(mover, mover->{value});
    mover->start{along} = {from};
    mover->goal{along} = {to};
}

{end}
// Call once a frame.
void Update{Stem}Mover({Stem}Mover *mover) {
    {constants}
    if (!mover->moving) return;
    mover->elapsed += GetFrameTime();
    const float progress = {progress};
    mover->moving = progress < 1.0f;{!endless}
    const float eased = {ease};
    mover->{value} = {clamp}{lerp}(mover->start, mover->goal, eased){/clamp};
}",
    fallback_for: &["loop"],
    offset: "// Zero it, and then set its {value}.
typedef struct {Stem}Mover {
    {type} {value}, start;
    float roll; // degrees{?roll}
    float elapsed;
    bool playing;
} {Stem}Mover;

// Starts over, even in mid-flight, and ends where it began.
void Play{Stem}Mover({Stem}Mover *mover) {
    if (!mover->playing) mover->start = mover->{value};
    mover->start{along} = {from};{?rests}
    mover->elapsed = 0.0f;
    mover->playing = true;
}

// Call once a frame.
void Update{Stem}Mover({Stem}Mover *mover) {
    {constants}
    const float {Strength} = {strength};
    const float {Roll} = {degrees};{?roll}
    if (!mover->playing) return;
    mover->elapsed += GetFrameTime();
    const float progress = {progress};
    mover->playing = progress < 1.0f;{!endless}
    mover->{value}{along} = {clamp}mover->start{along} + {offset}{/clamp};
    mover->position.y = mover->start.y {up} {rise};{?shake}
    mover->roll = {roll};{?roll}
}",
    clamp: ["Clamp(", ", 0.0f, 1.0f)"],
    parts: &[
        (
            "constants",
            "const float duration = {seconds};\nconst float delay = {delay};{?delay}",
        ),
        (
            "progress",
            "{played} / duration{!long}\n{played} / ({rounds *}duration){?long}",
        ),
        (
            "played",
            "mover->elapsed{!delay}\n(mover->elapsed - delay){?delay}",
        ),
        ("along", ".{axis}{?move}"),
        ("type", "Vector2{?move}\nfloat{!move}"),
        ("lerp", "Vector2Lerp{?move}\nLerp{!move}"),
    ],
    ..PLAIN
};
