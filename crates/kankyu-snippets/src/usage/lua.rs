use super::Mover;
use crate::text::lines::lines;

pub(super) fn mover(mover: &Mover) -> String {
    let Mover {
        class,
        value,
        value_at,
        from,
        to,
        ..
    } = mover;
    lines![
        "local {class} = {{}}",
        "{class}.__index = {class}",
        "",
        "function {class}.new({value})",
        "  local mover = {{ start = {value}, goal = {value}, elapsed = 0 }}",
        "  return setmetatable(mover, {class})",
        "end",
        "",
        "function {class}:{value}()",
        "  return {value_at}(self.start, self.goal, self.elapsed)",
        "end",
        "",
        "--- Sets off from where it is, even in mid-flight.",
        "function {class}:move_to(goal)",
        "  self.start = self:{value}()",
        "  self.goal = goal",
        "  self.elapsed = 0",
        "end",
        "",
        [
            "--- Starts over, from its first value to its last.",
            "function {class}:play()",
            "  self:move_to({to})",
            "  self.start = {from}",
            "end",
            "",
        ] if mover.has_range,
        "--- Call each frame.",
        "function {class}:update(delta_seconds)",
        "  self.elapsed = self.elapsed + delta_seconds",
        "end",
    ]
}

pub(super) fn player(mover: &Mover, readers: &str) -> String {
    let class = &mover.class;
    lines![
        "local {class} = {{}}",
        "{class}.__index = {class}",
        "",
        "function {class}.new()",
        "  return setmetatable({{ elapsed = 0, playing = false }}, {class})",
        "end",
        "",
        "{readers}",
        "",
        "--- Starts over, even in mid-flight.",
        "function {class}:play()",
        "  self.elapsed = 0",
        "  self.playing = true",
        "end",
        "",
        "--- Call each frame.",
        "function {class}:update(delta_seconds)",
        "  if self.playing then self.elapsed = self.elapsed + delta_seconds end",
        "end",
    ]
}

pub(super) fn reader(mover: &Mover) -> String {
    let Mover {
        class,
        value,
        value_at,
        ..
    } = mover;
    lines![
        [
            "function {class}:{value}(start)",
            "  return {value_at}(start, self.elapsed)",
        ] if !mover.has_rest,
        [
            "function {class}:{value}()",
            "  return {value_at}(self.elapsed)",
        ] if mover.has_rest,
        "end",
    ]
}
