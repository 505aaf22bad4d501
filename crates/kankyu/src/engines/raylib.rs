use super::Engine;
use super::reading::*;
use super::shared::*;
use super::table::row;
use crate::families::polynomial::*;
use crate::families::round::{CIRC, SINE};

pub static ENGINE: Engine = Engine {
    key: "raylib",
    title: "raylib",
    version: "reasings.h, abe23bf",
    pattern: "EaseFD",
    read,
    rows: &[
        row("Sine", &SINE),
        row("Quad", &QUAD),
        row("Cubic", &CUBIC),
        row("Expo", &FIXED_EXPO),
        row("Circ", &CIRC),
        row("Back", &FIXED_BACK),
        row("Elastic", &FIXED_ELASTIC),
        row("Bounce", &FIXED_BOUNCE),
        row("EaseLinearNone", &LINEAR),
        row("Linear", &DIRECTED_LINEAR),
    ],
    ..Engine::USUAL
};

/// `EaseBackOut(time, start, change, duration)`.
fn read(code: &Code, found: &mut Found) {
    for place in &code.places {
        let [call] = place.value.links() else {
            continue;
        };
        let [time, _, _, duration] = call.items() else {
            continue;
        };
        if call.name.starts_with("Ease") && !found.is_full() && ENGINE.called(call.name).is_some() {
            let duration = match duration.literal() {
                // The time is then a progress.
                Some(1.0) => code.duration(),
                _ => code.resolved(Some(duration)),
            };
            // Its own examples count in frames.
            let timed = |reading: Reading| match time.text.to_ascii_lowercase().contains("frame") {
                true => reading.without("frames", duration),
                false => reading.lasting("duration", duration, Unit::Seconds),
            };
            found.add(
                call.span.clone(),
                Evidence::Certain,
                ENGINE.reading("function", call.name).map(timed),
            );
        }
    }
}
