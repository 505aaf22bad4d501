//! The many spellings of a curve's name.

use super::kana;
use crate::curve::Curve;
use crate::curve::families::FAMILIES;
use crate::curve::family::Family;
use crate::curve::presets::PRESETS;
use crate::number::{fold, is_wordy};
use kankyu_ease::Direction;

/// No spelling of a name is longer, and looking one up is slow.
pub(super) const MAX_NAME_BYTES: usize = 1000;

/// Letters and digits only, in lower case, so that `easeOutBack` and `ease-out-back` are equal.
pub(crate) fn compact(text: &str) -> String {
    let letters = fold(&kana::widened(text))
        .replace(['é', 'É'], "e")
        .replace('ー', "")
        .replace("md.sys.motion.easing", "material");
    kana::romanised(letters.chars().filter(|c| is_wordy(*c)).collect())
}

/// The ways to read a compact name as a family and a direction, likeliest first. There are
/// several because `sin` ends in `in`.
pub(crate) fn readings(name: &str) -> Vec<(String, Option<Direction>)> {
    let name = name.replace("easing", "").replace("ease", "");
    let mut readings = vec![(name.clone(), None)];
    for direction in [
        Direction::InOut,
        Direction::OutIn,
        Direction::Out,
        Direction::In,
    ] {
        let word = compact(direction.name());
        for rest in [name.strip_prefix(&word), name.strip_suffix(&word)]
            .into_iter()
            .flatten()
        {
            readings.push((rest.into(), Some(direction)));
        }
    }
    readings
}

pub(crate) fn spellings(family: &Family) -> Vec<String> {
    [family.name]
        .iter()
        .chain(family.aliases)
        .map(|name| compact(name))
        .collect()
}

/// The untuned curve that a name stands for, in any usual spelling.
pub(crate) fn lookup(name: &str) -> Option<Curve> {
    let name = compact(Some(name.trim()).filter(|name| name.len() <= MAX_NAME_BYTES)?);
    if let Some(preset) = PRESETS.iter().find(|preset| compact(preset.name) == name) {
        return Some(preset.curve());
    }
    readings(&name).into_iter().find_map(|(name, direction)| {
        let family = FAMILIES
            .iter()
            .find(|f| f.directed == direction.is_some() && spellings(f).contains(&name))?;
        Some(Curve::untuned(family, direction.unwrap_or(Direction::In)))
    })
}

/// The untuned curve of the family with exactly this name.
pub(crate) fn classic(name: &str, direction: Option<Direction>) -> Option<Curve> {
    let family = FAMILIES.iter().find(|family| family.name == name)?;
    let direction = direction.filter(|_| family.directed);
    Some(Curve::untuned(family, direction.unwrap_or(Direction::In)))
}
