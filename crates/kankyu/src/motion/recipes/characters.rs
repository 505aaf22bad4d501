//! Recipes for a character, and the camera that watches it.

use super::Role::{Easing, Follower, Offset};
use super::Unit::{Pixels, PixelsPerSecond, Seconds, Share};
use super::script::{Event, FollowAxis, PROGRESS, REMAINING, Script, command, field, value};
use super::{Slider, Track};

#[rustfmt::skip]
pub static CAMERA_FOLLOW: Script = Script {
    key: "camera-follow",
    about: "A camera that ignores small moves, and looks ahead of big ones.",
    sliders: &[
        Slider::new("slack-x", 12.0, (0.0, 80.0), Pixels, "Pixels to either side that it ignores."),
        Slider::new("slack-y", 16.0, (0.0, 60.0), Pixels, "Pixels up or down that it ignores."),
        Slider::new("look-ahead", 24.0, (0.0, 100.0), Pixels, "Pixels that it aims ahead."),
    ],
    tracks: &[Track::new("chase", Follower, "damp(half-life=0.16)", "")],
    state: &[
        field("position_x", "0"),
        field("position_y", "0"),
        field("velocity_x", "0"),
        field("velocity_y", "0"),
        field("goal_x", "0"),
        field("goal_y", "0"),
        field("zone_x", "0").about("The middle of the zone that it ignores."),
    ],
    commands: &[
        command("follow", &["target_x", "target_y"], "Call whenever the target has moved.",
            "// The target drags the zone along by its edges.
            let left = target_x - slack_x
            let right = target_x + slack_x
            if left > zone_x: goal_x = left + look_ahead
            if right < zone_x: goal_x = right - look_ahead
            zone_x = clamp(zone_x, left, right)
            let low = target_y - slack_y
            let high = target_y + slack_y
            goal_y = clamp(goal_y, low, high)"),
        command("place", &["target_x", "target_y"], "Cuts straight there, as at the start of a level.",
            "position_x = target_x
            position_y = target_y
            velocity_x = 0
            velocity_y = 0
            goal_x = target_x
            goal_y = target_y
            zone_x = target_x"),
    ],
    update: "",
    chases: &[
        FollowAxis { position: "position_x", velocity: "velocity_x", target: "goal_x" },
        FollowAxis { position: "position_y", velocity: "velocity_y", target: "goal_y" },
    ],
    values: &[
        value("x", "Where the camera is across, in pixels.", "position_x"),
        value("y", "Where the camera is up or down, in pixels.", "position_y"),
    ],
    ..Script::TIMED
};

#[rustfmt::skip]
pub static JUMP: Script = Script {
    key: "jump",
    about: "A jump that crouches, stretches in the air and squashes on landing.",
    sliders: &[
        Slider::new("height", 64.0, (0.0, 120.0), Pixels, "Pixels at the top."),
        Slider::new("air-time", 0.55, (0.2, 1.5), Seconds, "Seconds in the air."),
        Slider::new("squash", 0.3, (0.0, 0.7), Share, "How much it squashes and stretches."),
        Slider::new("crouch-time", 0.12, (0.01, 0.4), Seconds, "Seconds before it takes off."),
        Slider::new("land-time", 0.3, (0.05, 0.8), Seconds, "Seconds to recover."),
    ],
    tracks: &[
        Track::new("flight", Offset, "arc", "air_time"),
        Track::new("travel", Easing, "linear", "air_time"),
        Track::new("flex", Offset, "arc", "crouch_time"),
        Track::new("land", Offset, "punch(swings=2, decay=3)", "land_time"),
    ],
    state: &[field("leftover", "0"), field("landed", "false"), REMAINING],
    commands: &[
        command("start", &[], "Does nothing until the last jump has touched down.",
            "if air_share < 1: return
            leftover = stretch
            remaining = crouch_time + air_time + land_time"),
    ],
    update:
        "landed = remaining > land_time && remaining - dt <= land_time
        remaining = max(remaining - dt, 0)",
    values: &[
        value("progress", "0 where it takes off, and 1 where it lands.", "travel(air_share)"),
        value("lift", "Pixels above the ground.", "height * flight(air_share)"),
        value("scale_x", "Its width, where 1 is its own. It keeps its area.", "1 / scale_y"),
        value("scale_y", "Its height, where 1 is its own. Scale it about its feet.", "exp(stretch)"),
        value("air_share", "The share of its time in the air. At 1 it can start again.",
            "let t = 1 - (remaining - land_time) / air_time
            clamp(t, 0, 1)"),
    ],
    events: &[Event { name: "landed", about: "True after the update in which it touched down." }],
    helpers: &[
        value("stretch", "Above 0 when it is tall, and below when it is flat.",
            "let t = 1 - (remaining - air_time - land_time) / crouch_time
            // It is long on the way up and down, and round at the top.
            let reach = 0.6 * flex(flight(air_share))
            let flat = flex(t) + land(1 - remaining / land_time)
            // What the last landing left fades during the crouch.
            squash * (reach - flat) + leftover * clamp(1 - t, 0, 1)"),
    ],
    rests: "remaining <= 0",
    seconds: "crouch_time + air_time + land_time",
    ..Script::TIMED
};

#[rustfmt::skip]
pub static IDLE_BOB: Script = Script {
    key: "idle-bob",
    about: "A gentle rise and fall that never ends.",
    sliders: &[
        Slider::new("height", 12.0, (0.0, 48.0), Pixels, "Pixels from bottom to top."),
        Slider::new("period", 1.8, (0.3, 5.0), Seconds, "Seconds to go up and down again."),
        Slider::new("shrink", 0.3, (0.0, 0.9), Share, "How much its shadow shrinks at the top."),
    ],
    tracks: &[Track::new("sway", Easing, "sine-in-out", "period / 2")],
    state: &[
        field("phase", "0").about("From 0 to 1. It wraps, so it never loses precision."),
    ],
    update:
        "let turns = phase + dt / period
        phase = turns - floor(turns)",
    values: &[
        value("lift", "Pixels above its lowest point.", "height * level"),
        value("shadow", "The scale of its shadow.", "1 - shrink * level"),
    ],
    helpers: &[
        value("level", "The curve plays forwards, then backwards.", "sway(1 - abs(2 * phase - 1))"),
    ],
    seconds: "period",
    ..Script::TIMED
};

#[rustfmt::skip]
pub static CLICK_TO_MOVE: Script = Script {
    key: "click-to-move",
    about: "A move that answers at once, and takes longer when it is far.",
    sliders: &[
        Slider::new("speed", 300.0, (50.0, 1000.0), PixelsPerSecond, "Average pixels a second."),
        Slider::new("min-time", 0.3, (0.05, 1.0), Seconds, "Seconds for the shortest move."),
        Slider::new("max-time", 0.8, (0.1, 3.0), Seconds, "Seconds for the longest move."),
    ],
    tracks: &[Track::new("travel", Easing, "cubic-out", "max(max_time, min_time)")],
    state: &[
        field("from_x", "0"),
        field("from_y", "0"),
        field("to_x", "0"),
        field("to_y", "0"),
        field("duration", "1"),
        field("arrived", "false"),
        PROGRESS,
    ],
    commands: &[
        command("move_to", &["target_x", "target_y"], "Sets off from where it is. The same target again changes nothing.",
            "if target_x == to_x && target_y == to_y: return
            from_x = x
            from_y = y
            to_x = target_x
            to_y = target_y
            let dx = target_x - from_x
            let dy = target_y - from_y
            let needed = sqrt(dx * dx + dy * dy) / speed
            duration = max(min(needed, max_time), min_time)
            progress = 0"),
        command("place", &["target_x", "target_y"], "Puts it there at once.",
            "from_x = target_x
            from_y = target_y
            to_x = target_x
            to_y = target_y
            progress = 1"),
    ],
    update:
        "let next = min(progress + dt / duration, 1)
        arrived = progress < 1 && next >= 1
        progress = next",
    values: &[
        value("x", "Where it is across, in pixels.", "mix(from_x, to_x, travel(progress))"),
        value("y", "Where it is up or down, in pixels.", "mix(from_y, to_y, travel(progress))"),
    ],
    events: &[Event { name: "arrived", about: "True after the update in which a move ended." }],
    rests: "progress >= 1",
    seconds: "max(max_time, min_time)",
    ..Script::TIMED
};
