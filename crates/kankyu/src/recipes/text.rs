//! A recipe's text.

use std::fmt;
use std::str::FromStr;

use super::{Recipe, SCRIPTS};
use crate::error::{Error, ErrorKind, not_one_of};
use crate::number::to_ascii;
use crate::text::check_length;

/// Reads it in any letter case and spacing, as curve text is read.
impl FromStr for Recipe {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_length(text)?;
        let ascii = to_ascii(text);
        let (key, rest) = ascii.split_once('(').unwrap_or((&ascii, ")"));
        let unknown = || not_one_of("recipe", &SCRIPTS.map(|script| script.key), key);
        let mut recipe = Self::named(key).ok_or_else(unknown)?;
        let Some(settings) = rest.strip_suffix(')').and_then(settings) else {
            let given = text.trim().into();
            return Err(Error::new(ErrorKind::Unclosed { given }));
        };
        let mut seen = Vec::new();
        for setting in settings {
            let name = recipe.set(setting)?;
            if seen.contains(&name) {
                return Err(Error::new(ErrorKind::GivenTwice { name: name.into() }));
            }
            seen.push(name);
        }
        Ok(recipe)
    }
}

impl Recipe {
    /// Applies one `name=value`, and returns the name as the recipe spells it.
    fn set(&mut self, setting: &str) -> Result<&'static str, Error> {
        let Some((name, value)) = setting.split_once(['=', ':']) else {
            let given = setting.into();
            return Err(Error::new(ErrorKind::NotNameAndValue { given }));
        };
        let (sliders, tracks) = (self.script.sliders, self.script.tracks);
        if let Some(index) = self.slider_index(name) {
            self.settings[index] = sliders[index].read(value)?;
            Ok(sliders[index].name)
        } else if let Some(index) = self.track_index(name) {
            self.drives[index] = tracks[index].read(value)?;
            Ok(tracks[index].name)
        } else {
            let known = sliders.iter().map(|slider| slider.name);
            Err(self.unknown(name, known.chain(tracks.iter().map(|it| it.name)).collect()))
        }
    }
}

/// Splits a list at the separators outside any parentheses, if those are balanced. A comma before
/// a digit is a decimal one, as no name starts with a digit.
fn settings(list: &str) -> Option<Vec<&str>> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, byte) in list.bytes().enumerate() {
        match byte {
            b'(' => depth += 1,
            b')' => depth = depth.checked_sub(1)?,
            b',' if list.as_bytes().get(at + 1).is_some_and(u8::is_ascii_digit) => {}
            b',' | b';' if depth == 0 => {
                pieces.push(list[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    pieces.push(list[start..].trim());
    pieces.retain(|piece| !piece.is_empty());
    (depth == 0).then_some(pieces)
}

/// Prints text that parses back to an equal recipe. It has no `~` and no `|`.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut settings = Vec::new();
        for (slider, value) in self.sliders() {
            if value != slider.default {
                settings.push(format!("{}={value}", slider.name));
            }
        }
        for (track, drive) in self.tracks() {
            if *drive != track.stock() {
                settings.push(format!("{}={drive}", track.name));
            }
        }
        f.write_str(self.key())?;
        if !settings.is_empty() {
            write!(f, "({})", settings.join(", "))?;
        }
        Ok(())
    }
}
