//! Saying what pasted text was understood as.

use kankyu::input::{Note, Reading, Setting, quoted};

use crate::figures::{percent, short};
use crate::locale::{Key, Message, curve_name, recognised};

fn spelled(setting: &Setting) -> String {
    [&setting.name, " ", &setting.value].concat().trim().into()
}

/// The dialect, and the settings that were read.
pub fn summary(reading: &Reading) -> Message {
    let key = if reading.settings.is_empty() {
        Key::ReadAs
    } else {
        Key::ReadAsWith
    };
    let settings = Vec::from_iter(reading.settings.iter().map(spelled));
    key.with("dialect", Message::name(reading.dialect))
        .with("settings", settings.join(", "))
}

/// How it was scaled, and all that was assumed or left out.
pub fn remarks(reading: &Reading) -> Vec<Message> {
    let scale = reading.scale.map(|scale| {
        Key::ReadScaled
            .with("start", short(scale.time.0))
            .with("end", short(scale.time.1))
            .with("from", short(scale.value.0))
            .with("to", short(scale.value.1))
    });
    scale
        .into_iter()
        .chain(reading.notes.iter().map(remark))
        .collect()
}

fn remark(note: &Note) -> Message {
    let about = |key: Key, setting| key.with("setting", spelled(setting));
    match note {
        Note::Default(setting) => about(Key::ReadDefault, setting),
        Note::Assumed(setting) => about(Key::ReadAssumed, setting),
        Note::Variable(setting) => Key::ReadVariable
            .with("name", setting.name.as_str())
            .with("given", quoted(&setting.value)),
        Note::Ignored(setting) => about(Key::ReadIgnored, setting),
        Note::LeftOut(setting) => about(Key::ReadLeftOut, setting),
        Note::Recognised(curve) => recognised(curve),
        Note::Misnamed { claimed, gap, .. } => Key::ReadMisnamed
            .with("curve", curve_name(claimed))
            .with("gap", percent(*gap)),
        Note::Flaw(flaw) => (*flaw).into(),
        Note::IntegerDivision(given) => Key::ReadIntegerDivision.with("given", quoted(given)),
        Note::Approximate(gap) => Key::ReadApproximate.with("gap", percent(*gap)),
        Note::Refused(cause) => Key::ReadRefused.with("cause", cause.clone()),
        Note::MoreRefused(count) => Key::ReadMoreRefused.with("count", *count),
        Note::CutShort => Key::ReadCutShort.into(),
        _ => Key::ReadInPart.into(),
    }
}
