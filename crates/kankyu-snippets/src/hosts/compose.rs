use kankyu::Loop;

use super::backend::Calls;
use super::builtin::{Builtin, BuiltinCall};
use super::writer::Writer;
use crate::unsupported::Unsupported;

pub(super) struct Compose;

impl Calls for Compose {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        builtin.constructed().into()
    }

    fn call(&self, writer: &Writer, call: &str) -> Result<String, Unsupported> {
        let (milliseconds, delay_milliseconds) = (&writer.milliseconds, &writer.delay_milliseconds);
        let clock = writer.clock;
        let tween =
            |more: &str| format!("tween(durationMillis = {milliseconds}{more}, easing = {call})");
        let mode = match (clock.looping, clock.count) {
            (Loop::Mirror, _) => return Err(Unsupported::Loop),
            // After an even count of reversed rounds, it jumps to the target.
            (Loop::Yoyo, Some(rounds)) if rounds % 2 == 0 => return Err(Unsupported::Count),
            (Loop::Yoyo, _) => "Reverse",
            (Loop::Repeat, _) => "Restart",
            _ if clock.waits => return Ok(tween(&format!(", delayMillis = {delay_milliseconds}"))),
            _ => return Ok(tween("")),
        };
        let mut arguments = format!("{}, RepeatMode.{mode}", tween(""));
        if clock.waits {
            arguments += &format!(", StartOffset({delay_milliseconds})");
        }
        Ok(match clock.count {
            Some(rounds) => format!("repeatable({rounds}, {arguments})"),
            None => format!("infiniteRepeatable({arguments})"),
        })
    }
}
