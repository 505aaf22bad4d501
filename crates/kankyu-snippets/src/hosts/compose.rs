use super::{PLAIN, Templates};
use crate::languages::Language;

pub(super) const COMPOSE: Templates = Templates {
    engine: "compose",
    // Kotlin spells floats as C# does.
    language: Language::CSharp,
    call: |builtin| match builtin.list() {
        list if list.is_empty() => builtin.name.clone().into(),
        list => format!("{}({list})", builtin.name).into(),
    },
    line:
        "tween(durationMillis = {milliseconds}{inline_timing}, easing = {call}){!loop}
infiniteRepeatable(tween(durationMillis = {milliseconds}, easing = {call}){inline_timing}){?endless}
repeatable({count}, tween(durationMillis = {milliseconds}, easing = {call}){inline_timing}){?count}",
    timing: ", delayMillis = {delay_milliseconds}{?delay}{!loop}
, RepeatMode.Restart{?repeat}
, RepeatMode.Reverse{?yoyo}
, StartOffset({delay_milliseconds}){?late}",
    // After an even count of reversed rounds, it jumps to the target.
    fallback_for: &["mirror", "yoyo count even"],
    ..PLAIN
};
