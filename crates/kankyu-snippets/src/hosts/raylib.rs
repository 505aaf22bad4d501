use super::{Host, PLAIN};
use crate::languages::{Language, c};
use crate::options::Property;
use crate::template::Blank;

/// Applies an offset to one number.
const SHIFT: Blank = ("shift", "mover->{value} = mover->start + {offset};");

pub(super) const RAYLIB: Host = Host {
    key: "raylib",
    title: "raylib",
    language: Language::Cpp,
    dialect: Some(&c::C),
    engine: "raylib",
    imports: "#include \"raylib.h\"\n#include \"raymath.h\"",
    builtin_import: "#include \"reasings.h\" // Copy it from raylib's examples/shapes.",
    call: |builtin| format!("{}(time, start, goal - start, duration)", builtin.name).into(),
    builtin: "{name}(t, 0.0f, 1.0f, 1.0f)",
    custom: "{function}(t)",
    example: "// Zero it, and then set its {value}.
typedef struct Mover {
    {type} {value}, start, goal;
    float elapsed;
    bool moving;
} Mover;

// Sets off from where it is, even in mid-flight.
void MoveTo(Mover *mover, {type} goal) {
    mover->start = mover->{value};
    mover->goal = goal;
    mover->elapsed = 0.0f;
    mover->moving = true;
}

// Call once a frame.
void UpdateMover(Mover *mover) {
    const float duration = {seconds};
    if (!mover->moving) return;
    mover->elapsed += GetFrameTime();
    mover->moving = {clock} < duration;{!loop}
    const float t = mover->moving ? {clock} / duration : 1.0f;{!loop}
    const float t = {clock} / duration;{?loop}
    const float eased = {ease};
    mover->{value} = {lerp}(mover->start, mover->goal, eased);
}",
    offset: "// Zero it, and then set its {value}.
typedef struct Mover {
    {type} {value}, start;
    float roll; // degrees{?roll}
    float elapsed;
    bool playing;
} Mover;

// Starts over, even in mid-flight, and ends where it began.
void PlayMover(Mover *mover) {
    if (!mover->playing) mover->start = mover->{value};
    mover->elapsed = 0.0f;
    mover->playing = true;
}

// Call once a frame.
void UpdateMover(Mover *mover) {
    const float duration = {seconds};
    const float {Strength} = {strength};
    const float {Roll} = {degrees};{?roll}
    if (!mover->playing) return;
    mover->elapsed += GetFrameTime();
    mover->playing = {clock} < duration;{!loop}
    const float progress = {clock} / duration;
    {shift}
    mover->roll = {roll};{?roll}
}",
    times: ["mover->elapsed", "duration"],
    property: |property| match property {
        Property::Move => &[
            (
                "shift",
                "mover->position.x = mover->start.x + {x};\nmover->position.y = mover->start.y + {y};",
            ),
            ("value", "position"),
            ("type", "Vector2"),
            ("lerp", "Vector2Lerp"),
        ],
        Property::Scale => &[
            SHIFT,
            ("value", "scale"),
            ("type", "float"),
            ("lerp", "Lerp"),
        ],
        Property::Rotate => &[
            SHIFT,
            ("value", "angle"),
            ("type", "float"),
            ("lerp", "Lerp"),
        ],
        Property::Fade => &[
            SHIFT,
            ("value", "opacity"),
            ("type", "float"),
            ("lerp", "Lerp"),
        ],
    },
    ..PLAIN
};
