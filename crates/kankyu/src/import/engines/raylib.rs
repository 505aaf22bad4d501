use super::calls::*;
use crate::curve::engines::raylib::ENGINE;

/// `EaseBackOut(time, start, change, duration)`.
pub(super) fn read(code: &Code, found: &mut Found) {
    let sole = code.duration();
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
                Some(1.0) => sole,
                _ => Some(duration),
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
