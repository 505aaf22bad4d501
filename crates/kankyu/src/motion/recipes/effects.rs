//! Recipes for a game's feedback: rewards and hits.

use super::Role::{Easing, Offset};
use super::Unit::{Degrees, Pixels, Seconds, Share, Times};
use super::script::{Event, PROGRESS, REMAINING, Script, command, field, value};
use super::{Slider, Track};

#[rustfmt::skip]
pub static COIN_TO_SCORE: Script = Script {
    key: "coin-to-score",
    about: "A coin that is tossed up, rushes to the score and bumps it.",
    sliders: &[
        Slider::new("flight-time", 0.65, (0.2, 2.0), Seconds, "Seconds to reach the score."),
        Slider::new("height", 44.0, (0.0, 120.0), Pixels, "Pixels that it arcs above a straight path."),
        Slider::new("swell", 0.35, (0.0, 1.0), Share, "How much the coin grows on the way."),
        Slider::new("bump", 0.4, (0.0, 1.0), Share, "How much the score swells."),
        Slider::new("bump-time", 0.35, (0.1, 1.0), Seconds, "Seconds that the score wobbles."),
    ],
    tracks: &[
        Track::new("travel", Easing, "cubic-in", "flight_time"),
        Track::new("toss", Offset, "arc", "flight_time"),
        Track::new("wobble", Offset, "punch(swings=3, decay=4)", "bump_time"),
    ],
    state: &[field("arrived", "false"), REMAINING],
    commands: &[
        command("start", &[], "Starts over. Use one of these for each coin.",
            "remaining = flight_time + bump_time"),
    ],
    update:
        "arrived = remaining > bump_time && remaining - dt <= bump_time
        remaining = max(remaining - dt, 0)",
    values: &[
        value("progress", "0 where it was picked up, and 1 at the score.", "travel(flight_share)"),
        value("lift", "Pixels above the straight path.", "height * toss(flight_share)"),
        value("scale", "The coin's size. It is 0 once the score has taken it in.",
            "let size = 1 + swell * toss(flight_share)
            size * clamp(1 - 4 * bump_share, 0, 1)"),
        value("score_scale", "The score's size, where 1 is its own.", "1 + bump * wobble(bump_share)"),
    ],
    events: &[Event { name: "arrived", about: "True after the update in which it reached the score." }],
    helpers: &[
        value("flight_share", "Runs from 0 to 1 during the flight.",
            "1 - (remaining - bump_time) / flight_time"),
        value("bump_share", "Runs from 0 to 1 after the flight.", "1 - remaining / bump_time"),
    ],
    rests: "remaining <= 0",
    seconds: "flight_time + bump_time",
    ..Script::TIMED
};

#[rustfmt::skip]
pub static SCREEN_SHAKE: Script = Script {
    key: "screen-shake",
    about: "A jolt that dies away. Add it to the camera's own pose.",
    sliders: &[
        Slider::new("strength", 8.0, (0.0, 32.0), Pixels, "Pixels of one hit's largest swing."),
        Slider::new("tilt", 1.5, (0.0, 8.0), Degrees, "Degrees of one hit's largest roll."),
        Slider::new("duration", 0.45, (0.1, 2.0), Seconds, "Seconds that it shakes."),
        Slider::new("limit", 2.0, (1.0, 4.0), Times, "How many hits' worth it can add up to."),
    ],
    tracks: &[
        Track::new("horizontal", Offset, "shake", "duration"),
        Track::new("vertical", Offset, "shake(swings=10, seed=4)", "duration"),
        Track::new("twist", Offset, "shake(swings=7, seed=9)", "duration"),
    ],
    state: &[
        field("power", "0").about("What the hits add up to. The gain rises to it without a jump."),
        field("gain", "0"),
        field("side_x", "-1").about("Each jolt goes another way, and at another pace."),
        field("side_y", "1"),
        field("skew", "0"),
        field("jolts", "0"),
        field("leftover_x", "0").about("Where the last jolt was cut short."),
        field("leftover_y", "0"),
        field("leftover_roll", "0"),
        PROGRESS,
    ],
    commands: &[
        command("hit", &["force"], "Adds a hit to the shake. A usual one has a force of 1.",
            "if force <= 0: return
            power = min(power * power_kept + force, limit)
            // A jolt that has only just begun plays on, and grows.
            if progress < 0.25: return
            leftover_x = swing_x
            leftover_y = swing_y
            leftover_roll = swing_roll
            gain = power
            side_x = -side_x
            side_y *= side_x
            skew = 0.4 * sin(2.4 * jolts)
            jolts += 1
            progress = 0").by_default(1.0),
    ],
    update:
        "progress = min(progress + dt / duration, 1)
        gain = min(gain + 40 * dt / duration, power)",
    values: &[
        value("x", "Pixels to the right.", "strength * swing_x"),
        value("y", "Pixels up.", "strength * swing_y"),
        value("roll", "Degrees of roll.", "tilt * swing_roll"),
    ],
    helpers: &[
        value("swing_x", "",
            "let swing = side_x * gain * horizontal(phase)
            clamp(swing + leftover_x * carry, -limit, limit)"),
        value("swing_y", "",
            "let swing = side_y * gain * vertical(phase)
            clamp(swing + leftover_y * carry, -limit, limit)"),
        value("swing_roll", "",
            "let swing = side_x * side_y * gain * twist(phase)
            clamp(swing + leftover_roll * carry, -limit, limit)"),
        value("phase", "", "progress + skew * progress * (1 - progress)"),
        value("carry", "What the last jolt left fades in a tenth of the time.",
            "max(1 - 10 * progress, 0)"),
        value("power_kept", "The share of the earlier hits that a new one adds to.",
            "if progress < 0.25: 1
            1 - progress"),
    ],
    rests: "progress >= 1",
    seconds: "duration",
    ..Script::TIMED
};

#[rustfmt::skip]
pub static HEALTH_BAR: Script = Script {
    key: "health-bar",
    about: "A bar that drops at once, while a chunk shows what was lost.",
    sliders: &[
        Slider::new("fill-time", 0.12, (0.01, 1.0), Seconds, "Seconds for the fill to move."),
        Slider::new("hold-time", 0.4, (0.0, 1.5), Seconds, "Seconds that the chunk waits."),
        Slider::new("drain-time", 0.5, (0.05, 2.0), Seconds, "Seconds for the chunk to drain."),
    ],
    tracks: &[
        Track::new("drain", Easing, "quad-out", "drain_time"),
        Track::new("snap", Easing, "cubic-out", "fill_time"),
    ],
    state: &[
        field("health", "1"),
        field("from_fill", "1"),
        field("from_chunk", "1"),
        field("fill_progress", "1").about("Runs from 0 to 1 while the fill moves."),
        REMAINING.about("Seconds until the chunk has drained."),
    ],
    commands: &[
        command("set_health", &["share"], "From 0 to 1. Hits in a row add up in one chunk.",
            "let goal = clamp(share, 0, 1)
            if goal == health: return
            from_chunk = chunk
            from_fill = fill
            health = goal
            fill_progress = 0
            remaining = hold_time + drain_time"),
    ],
    update:
        "fill_progress = min(fill_progress + dt / fill_time, 1)
        remaining = max(remaining - dt, 0)",
    values: &[
        value("fill", "The share of the bar that is filled.",
            "let eased = snap(fill_progress)
            let level = mix(from_fill, health, eased)
            clamp(level, 0, 1)"),
        value("chunk", "The share that the chunk reaches. Draw it behind the fill.",
            "let eased = drain(1 - remaining / drain_time)
            let level = mix(from_chunk, health, eased)
            clamp(level, fill, 1)"),
    ],
    rests: "fill_progress >= 1 && remaining <= 0",
    seconds: "max(fill_time, hold_time + drain_time)",
    ..Script::TIMED
};

#[rustfmt::skip]
pub static DAMAGE_NUMBER: Script = Script {
    key: "damage-number",
    about: "A number that pops out, floats up and fades.",
    sliders: &[
        Slider::new("height", 44.0, (0.0, 120.0), Pixels, "Pixels that it rises."),
        Slider::new("pop-time", 0.22, (0.05, 0.6), Seconds, "Seconds to reach its size."),
        Slider::new("hold-time", 0.5, (0.0, 1.5), Seconds, "Seconds before it fades."),
        Slider::new("fade-time", 0.3, (0.05, 1.0), Seconds, "Seconds to fade."),
    ],
    tracks: &[
        Track::new("grow", Easing, "back-out(overshoot=4)", "pop_time"),
        Track::new("climb", Easing, "cubic-out", "hold_time + fade_time"),
        Track::new("fade-out", Easing, "quad-in", "fade_time"),
    ],
    state: &[
        field("pop_progress", "1").about("Runs from 0 to 1 while it grows."),
        REMAINING.about("Seconds until it has faded."),
    ],
    commands: &[
        command("start", &[], "Starts over. Use one of these for each number.",
            "pop_progress = 0
            remaining = hold_time + fade_time"),
    ],
    update:
        "pop_progress = min(pop_progress + dt / pop_time, 1)
        remaining = max(remaining - dt, 0)",
    values: &[
        value("rise", "Pixels above where it began.",
            "let t = 1 - remaining / (hold_time + fade_time)
            height * climb(t)"),
        value("scale", "Its size, where 1 is its own.", "grow(pop_progress)"),
        value("opacity", "From 0 to 1.",
            "let t = 1 - remaining / fade_time
            clamp(1 - fade_out(t), 0, 1)"),
    ],
    rests: "pop_progress >= 1 && remaining <= 0",
    seconds: "max(pop_time, hold_time + fade_time)",
    ..Script::TIMED
};
