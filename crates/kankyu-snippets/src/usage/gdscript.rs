use super::Mover;
use crate::text::lines::lines;

pub(super) fn mover(mover: &Mover) -> String {
    let Mover {
        value,
        value_at,
        initial,
        from,
        to,
        ..
    } = mover;
    lines![
        "var {value}_now := {initial}",
        "var _start := {initial}",
        "var _goal := {initial}",
        "var _elapsed := 0.0",
        "",
        "",
        "## Sets off from where it is, even in mid-flight.",
        "func move_to(goal: float) -> void:",
        "\t_start = {value}_now",
        "\t_goal = goal",
        "\t_elapsed = 0.0",
        "",
        "",
        [
            "## Starts over, from its first value to its last.",
            "func play() -> void:",
            "\tmove_to({to})",
            "\t_start = {from}",
            "\tadvance(0.0)",
            "",
            "",
        ] if mover.has_range,
        "## Call each frame.",
        "func advance(delta: float) -> void:",
        "\t_elapsed += delta",
        "\t{value}_now = {value_at}(_start, _goal, _elapsed)",
    ]
}

pub(super) fn player(_: &Mover, readers: &str) -> String {
    lines![
        "var _elapsed := 0.0",
        "var _playing := false",
        "",
        "",
        "{readers}",
        "",
        "",
        "## Starts over, even in mid-flight.",
        "func play() -> void:",
        "\t_elapsed = 0.0",
        "\t_playing = true",
        "",
        "",
        "## Call each frame.",
        "func advance(delta: float) -> void:",
        "\tif _playing:",
        "\t\t_elapsed += delta",
    ]
}

pub(super) fn reader(mover: &Mover) -> String {
    let (value, value_at) = (&mover.value, &mover.value_at);
    lines![
        [
            "func {value}_now(start: float) -> float:",
            "\treturn {value_at}(start, _elapsed)",
        ] if !mover.has_rest,
        [
            "func {value}_now() -> float:",
            "\treturn {value_at}(_elapsed)",
        ] if mover.has_rest,
    ]
}
