use super::{Host, PLAIN};
use crate::languages::{Language, c};
use crate::options::Property;

pub(super) const RAYLIB: Host = Host {
    key: "raylib",
    title: "raylib",
    language: Language::Cpp,
    dialect: Some(&c::C),
    engine: "raylib",
    imports: "#include \"raylib.h\"\n#include \"raymath.h\"",
    builtin_import: "#include \"reasings.h\" // Copy it from raylib's examples/shapes.",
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
    mover->moving = mover->elapsed < duration;
    const float t = mover->moving ? mover->elapsed / duration : 1.0f;
    const float eased = {ease};
    mover->{value} = {lerp}(mover->start, mover->goal, eased);
}",
    property: |property| match property {
        Property::Move => &[
            ("value", "position"),
            ("type", "Vector2"),
            ("lerp", "Vector2Lerp"),
        ],
        Property::Scale => &[("value", "scale"), ("type", "float"), ("lerp", "Lerp")],
        Property::Rotate => &[("value", "angle"), ("type", "float"), ("lerp", "Lerp")],
        Property::Fade => &[("value", "opacity"), ("type", "float"), ("lerp", "Lerp")],
    },
    ..PLAIN
};
