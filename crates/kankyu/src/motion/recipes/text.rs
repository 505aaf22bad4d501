//! A recipe's text.

use std::fmt;
use std::str::FromStr;

use super::{DEFINITIONS, Recipe};
use crate::error::{Error, not_one_of};
use crate::number::to_ascii;
use crate::text::{call, check_length};

/// Reads it in any letter case and spacing, as curve text is read.
impl FromStr for Recipe {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_length(text)?;
        let ascii = to_ascii(text);
        let (key, settings) = call::split(&ascii, text)?;
        let unknown = || not_one_of("recipe", &DEFINITIONS.map(|it| it.key), key);
        let mut recipe = Self::named(key).ok_or_else(unknown)?;
        for (name, value) in call::pairs(settings.unwrap_or_default())? {
            recipe.set(name, value)?;
        }
        Ok(recipe)
    }
}

impl Recipe {
    fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let (sliders, tracks) = (self.definition.sliders, self.definition.tracks);
        if let Some(index) = self.slider_index(name) {
            self.settings[index] = sliders[index].read(value)?;
        } else if let Some(index) = self.track_index(name) {
            self.drives[index] = tracks[index].read(value)?;
        } else {
            let known = sliders.iter().map(|slider| slider.name);
            return Err(self.unknown(name, known.chain(tracks.iter().map(|it| it.name)).collect()));
        }
        Ok(())
    }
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
