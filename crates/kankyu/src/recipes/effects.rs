//! Recipes for a game's feedback: rewards and hits.

use super::Role::{Easing, Offset};
use super::Unit::{Degrees, Pixels, Seconds, Share};
use super::script::{ELAPSED, Script, command, field, value};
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
    state: &[ELAPSED],
    commands: &[
        command("start", &[], "Starts over. Use one of these for each coin.", "elapsed = 0"),
    ],
    values: &[
        value("progress", "0 where it was picked up, and 1 at the score.",
            "travel(elapsed / flight_time)"),
        value("lift", "Pixels above the straight path.", "height * toss(elapsed / flight_time)"),
        value("scale", "The coin's. It is 0 once the score has taken it in.",
            "let size = 1 + swell * toss(elapsed / flight_time)
            size * clamp(1 - 4 * arrival, 0, 1)"),
        value("score_scale", "", "1 + bump * wobble(arrival)"),
    ],
    helpers: &[
        value("arrival", "Runs from 0 to 1 after the flight.", "(elapsed - flight_time) / bump_time"),
    ],
    rests: "elapsed >= flight_time + bump_time",
    seconds: "flight_time + bump_time",
    ..Script::TIMED
};

#[rustfmt::skip]
pub static SCREEN_SHAKE: Script = Script {
    key: "screen-shake",
    about: "A jolt that dies away. Add it to the camera's own pose.",
    sliders: &[
        Slider::new("strength", 8.0, (0.0, 32.0), Pixels, "Pixels of the largest swing."),
        Slider::new("tilt", 1.5, (0.0, 8.0), Degrees, "Degrees of the largest roll."),
        Slider::new("duration", 0.45, (0.1, 2.0), Seconds, "Seconds that it shakes."),
    ],
    tracks: &[
        Track::new("horizontal", Offset, "shake", "duration"),
        Track::new("vertical", Offset, "shake(swings=10, seed=4)", "duration"),
        Track::new("twist", Offset, "shake(swings=7, seed=9)", "duration"),
    ],
    state: &[
        field("leftover_x", "0"),
        field("leftover_y", "0"),
        field("leftover_roll", "0"),
        ELAPSED,
    ],
    commands: &[
        command("hit", &[], "Starts over without a jump, even in mid-shake.",
            "leftover_x = x
            leftover_y = y
            leftover_roll = roll
            elapsed = 0"),
    ],
    values: &[
        value("x", "In pixels.",
            "let swing = horizontal(elapsed / duration)
            strength * swing + leftover_x * carry"),
        value("y", "In pixels.",
            "let swing = vertical(elapsed / duration)
            strength * swing + leftover_y * carry"),
        value("roll", "In degrees.",
            "let swing = twist(elapsed / duration)
            tilt * swing + leftover_roll * carry"),
    ],
    helpers: &[
        value("carry", "What the last hit left fades in a tenth of the time.",
            "max(1 - 10 * elapsed / duration, 0)"),
    ],
    rests: "elapsed >= duration",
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
        ELAPSED,
    ],
    commands: &[
        command("set_health", &["share"], "From 0 to 1. Hits in a row add up in one chunk.",
            "let goal = clamp(share, 0, 1)
            if goal == health: return
            from_chunk = chunk
            from_fill = fill
            health = goal
            elapsed = 0"),
    ],
    values: &[
        value("fill", "The share of the bar that is filled.",
            "let eased = snap(elapsed / fill_time)
            let level = mix(from_fill, health, eased)
            clamp(level, 0, 1)"),
        value("chunk", "The share that the chunk reaches. Draw it behind the fill.",
            "let eased = drain((elapsed - hold_time) / drain_time)
            let level = mix(from_chunk, health, eased)
            clamp(level, fill, 1)"),
    ],
    rests: "elapsed >= max(fill_time, hold_time + drain_time)",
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
    state: &[ELAPSED],
    commands: &[
        command("start", &[], "Starts over. Use one of these for each number.", "elapsed = 0"),
    ],
    values: &[
        value("rise", "Pixels above where it began.",
            "let t = elapsed / (hold_time + fade_time)
            height * climb(t)"),
        value("scale", "", "grow(elapsed / pop_time)"),
        value("opacity", "",
            "let t = (elapsed - hold_time) / fade_time
            clamp(1 - fade_out(t), 0, 1)"),
    ],
    rests: "elapsed >= max(pop_time, hold_time + fade_time)",
    seconds: "max(pop_time, hold_time + fade_time)",
    ..Script::TIMED
};
