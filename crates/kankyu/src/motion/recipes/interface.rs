//! Recipes for the parts of an interface.

use super::Role::{Easing, Offset};
use super::Unit::{Count, Pixels, Seconds, Share, Times};
use super::script::{PROGRESS, REMAINING, Script, command, field, value};
use super::{Slider, Track};

#[rustfmt::skip]
pub static DIALOG_POP: Script = Script {
    key: "dialog-pop",
    about: "A dialog that pops open, and gets out of the way faster.",
    sliders: &[
        Slider::new("open-time", 0.3, (0.05, 1.5), Seconds, "Seconds to open."),
        Slider::new("close-time", 0.16, (0.05, 1.0), Seconds, "Seconds to close."),
        Slider::new("closed-scale", 0.6, (0.0, 1.0), Share, "The size that it grows from."),
    ],
    tracks: &[
        Track::new("grow", Easing, "back-out", "open_time"),
        Track::new("fade-in", Easing, "quart-out", "open_time"),
        Track::new("leave", Easing, "quad-in", "close_time"),
    ],
    state: &[
        field("is_open", "false"),
        field("from_scale", "0"),
        field("from_opacity", "0"),
        PROGRESS,
    ],
    commands: &[
        command("open", &[], "Sets off from where it is, even while closing.",
            "if is_open: return
            from_scale = scale
            from_opacity = opacity
            is_open = true
            progress = 0"),
        command("close", &[], "Sets off from where it is, even while opening.",
            "if !is_open: return
            from_scale = scale
            from_opacity = opacity
            is_open = false
            progress = 0"),
    ],
    update:
        "if is_open: progress = min(progress + dt / open_time, 1)
        else: progress = min(progress + dt / close_time, 1)",
    values: &[
        value("scale", "The dialog's size, where 1 is its own.",
            "if is_open: mix(from_scale, 1, eased)
            else: mix(from_scale, closed_scale, eased)"),
        value("opacity", "From 0 to 1.", "clamp(fade, 0, 1)"),
    ],
    helpers: &[
        value("eased", "",
            "if is_open: grow(progress)
            else: leave(progress)"),
        value("fade", "",
            "if !is_open: from_opacity * (1 - eased)
            let share = fade_in(progress)
            mix(from_opacity, 1, share)"),
    ],
    rests: "progress >= 1",
    seconds: "open_time",
    ..Script::TIMED
};

#[rustfmt::skip]
pub static BUTTON_PUNCH: Script = Script {
    key: "button-punch",
    about: "A button that gives under a press, then springs back.",
    sliders: &[
        Slider::new("strength", 0.16, (0.0, 0.6), Share, "How much it swells."),
        Slider::new("duration", 0.4, (0.1, 1.5), Seconds, "Seconds that it wobbles."),
        Slider::new("dip", 0.08, (0.0, 0.4), Share, "How much it shrinks first."),
        Slider::new("dip-time", 0.08, (0.02, 0.3), Seconds, "Seconds that the dip takes."),
    ],
    tracks: &[
        Track::new("wobble", Offset, "punch(swings=3, decay=4)", "duration"),
        Track::new("give", Offset, "arc", "dip_time"),
    ],
    state: &[field("leftover", "0"), REMAINING],
    commands: &[
        command("press", &[], "Starts over without a jump, unless it is still in its dip.",
            "if remaining > duration: return
            leftover = scale - 1
            remaining = dip_time + duration"),
    ],
    values: &[
        value("scale", "The button's size, where 1 is its own.",
            "let t = 1 - (remaining - duration) / dip_time
            let down = dip * give(t)
            let up = strength * wobble(1 - remaining / duration)
            // What the last press left fades during the dip.
            1 - down + up + leftover * clamp(1 - t, 0, 1)"),
    ],
    rests: "remaining <= 0",
    seconds: "dip_time + duration",
    ..Script::TIMED
};

#[rustfmt::skip]
pub static TOAST: Script = Script {
    key: "toast",
    about: "A message that glides up into view, and drops away.",
    sliders: &[
        Slider::new("distance", 48.0, (0.0, 160.0), Pixels, "Pixels that it rises."),
        Slider::new("show-time", 0.4, (0.05, 1.5), Seconds, "Seconds to come in."),
        Slider::new("hide-time", 0.2, (0.05, 1.0), Seconds, "Seconds to leave."),
    ],
    tracks: &[
        Track::new("enter", Easing, "quart-out", "show_time"),
        Track::new("leave", Easing, "quad-in", "hide_time"),
    ],
    state: &[field("is_shown", "false"), field("from_presence", "0"), PROGRESS],
    commands: &[
        command("show", &[], "Sets off from where it is, even while leaving.",
            "if is_shown: return
            from_presence = presence
            is_shown = true
            progress = 0"),
        command("hide", &[], "Sets off from where it is, even while coming in.",
            "if !is_shown: return
            from_presence = presence
            is_shown = false
            progress = 0"),
    ],
    update:
        "if is_shown: progress = min(progress + dt / show_time, 1)
        else: progress = min(progress + dt / hide_time, 1)",
    values: &[
        value("rise", "Pixels above its hidden place.", "distance * presence"),
        value("opacity", "From 0 to 1.", "clamp(presence, 0, 1)"),
    ],
    helpers: &[
        value("presence", "0 when hidden, and 1 when shown.",
            "if !is_shown: from_presence * (1 - leave(progress))
            let eased = enter(progress)
            mix(from_presence, 1, eased)"),
    ],
    rests: "progress >= 1",
    seconds: "show_time",
    ..Script::TIMED
};

#[rustfmt::skip]
pub static STAGGERED_LIST: Script = Script {
    key: "staggered-list",
    about: "A list whose items slide in one after another.",
    sliders: &[
        Slider::new("count", 4.0, (1.0, 12.0), Count, "How many items it has."),
        Slider::new("distance", 56.0, (0.0, 160.0), Pixels, "Pixels that an item slides."),
        Slider::new("gap", 0.06, (0.0, 0.3), Seconds, "Seconds from one item to the next."),
        Slider::new("duration", 0.4, (0.05, 1.5), Seconds, "Seconds that an item takes."),
        Slider::new("hide-speed", 2.0, (1.0, 4.0), Times, "How many times faster it leaves."),
    ],
    tracks: &[
        Track::new("enter", Easing, "cubic-out", "duration"),
        Track::new("fade-in", Easing, "quad-out", "duration"),
    ],
    state: &[
        field("is_shown", "false"),
        field("playhead", "0").about("Seconds into the entrance."),
    ],
    commands: &[
        command("show", &[], "Plays forwards from where it is.", "is_shown = true"),
        command("hide", &[], "Plays backwards from where it is.", "is_shown = false"),
    ],
    update:
        "if is_shown: playhead = min(playhead + dt, total_time)
        else: playhead = max(playhead - dt * hide_speed, 0)",
    values: &[
        value("slide", "Pixels that an item has still to go.",
            "distance * (1 - enter(progress(index)))").for_each_index(),
        value("opacity", "An item's opacity, from 0 to 1.",
            "clamp(fade_in(progress(index)), 0, 1)").for_each_index(),
    ],
    helpers: &[
        value("progress", "", "(playhead - gap * index) / duration").for_each_index(),
        value("total_time", "", "duration + gap * (count - 1)"),
        value("time_left", "",
            "if is_shown: total_time - playhead
            else: playhead"),
    ],
    rests: "time_left <= 0",
    seconds: "total_time",
    ..Script::TIMED
};
