//! One transition or animation of a list.

use super::CSS;
use super::words::{Variables, easing, is_easing, is_variable, split, time};
use crate::curve::text::names::lookup;
use crate::error::{Error, missing, unknown, variable};
use crate::import::{Note, Reading};
use crate::motion::{Loop, Timing};

/// A longhand.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Name,
    Duration,
    Easing,
    Delay,
    Count,
    Direction,
}

impl Part {
    pub const COUNT: usize = 6;
}

/// The words that say nothing of the motion: fill modes, play states and the like.
const OTHER_KEYWORDS: &str = "forwards backwards both running paused allow-discrete !important";
const DIRECTIONS: &str = "normal reverse alternate alternate-reverse";

/// No valid shorthand has more.
const MAX_WORDS: usize = 16;

/// The word for each [`Part`].
pub(super) struct Layer<'a>(pub [Option<&'a str>; Part::COUNT]);

fn among(keywords: &str, word: &str) -> bool {
    keywords
        .split(' ')
        .any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether a variable's name or unit says that it holds a time and no easing.
fn holds_a_time(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| word.contains(part));
    has(&["calc(", "}s", "}ms", "dur", "time", "speed", "delay"]) && !has(&["eas", "func", "curve"])
}

/// Whether a word is likelier a misspelt or foreign easing than a property.
fn resembles_easing(word: &str) -> bool {
    let starts = ["eas", "linea", "liner", "cubic", "step"];
    starts.iter().any(|start| word.starts_with(start))
        || lookup(word).is_some_and(|curve| curve.direction().is_some())
}

impl<'a> Layer<'a> {
    /// Sorts the words of a shorthand, as CSS does: the first time is the duration.
    pub fn shorthand(
        text: &'a str,
        is_animation: bool,
        variables: &Variables<'a>,
    ) -> Result<Self, Error> {
        let mut words = Vec::new();
        for word in split(text, &[' ', '\n']).into_iter().take(MAX_WORDS) {
            let word = word.strip_suffix("!important").unwrap_or(word);
            words.extend(split(variables.resolve(word), &[' ', '\n']));
        }
        let has_easing = words.iter().any(|word| is_easing(word));
        let mut layer = Self([None; Part::COUNT]);
        for word in words {
            let next_time = layer
                .get(Part::Duration)
                .map_or(Part::Duration, |_| Part::Delay);
            let part = match () {
                () if time(word).is_some() => next_time,
                () if is_easing(word) => Part::Easing,
                () if is_variable(word) => match () {
                    () if holds_a_time(word) && word.contains("delay") => Part::Delay,
                    () if holds_a_time(word) => next_time,
                    () if word.contains("prop") || word.contains("name") => Part::Name,
                    () if has_easing => next_time,
                    () => return Err(variable("timing-function", word)),
                },
                () if word.contains('(') => {
                    return Err(easing(word).err().unwrap_or(unknown(CSS, word)));
                }
                () if among(OTHER_KEYWORDS, word) => continue,
                () if among(DIRECTIONS, word) => Part::Direction,
                () if word == "none" && layer.get(Part::Name).is_some() => continue,
                () if among("infinite", word) || word.parse::<f64>().is_ok() => {
                    match is_animation {
                        true => Part::Count,
                        false if word == "0" => next_time,
                        false => return Err(unknown(CSS, word)),
                    }
                }
                () if word.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
                    return Err(unknown(CSS, word));
                }
                () if !is_animation && resembles_easing(word) => return Err(unknown(CSS, word)),
                () => Part::Name,
            };
            if let Some(earlier) = layer.0[part as usize].replace(word) {
                let is_stray = matches!(part, Part::Name) && earlier.starts_with("eas");
                return Err(unknown(CSS, if is_stray { earlier } else { word }));
            }
        }
        Ok(layer)
    }

    fn get(&self, part: Part) -> Option<&'a str> {
        self.0[part as usize]
    }

    pub fn reading(&self, variables: &Variables<'a>) -> Result<Reading, Error> {
        let get = |part| {
            let word = self.get(part)?.trim_end_matches("!important").trim_end();
            Some(variables.resolve(word))
        };
        let mut reading = match (get(Part::Easing), get(Part::Duration), get(Part::Name)) {
            (Some(word), ..) => {
                let curve = easing(word)?;
                let shown = word.split('(').next().filter(|_| word.len() > 60);
                let shown = shown.map_or(word.into(), |name| format!("{name}(…)"));
                Reading::new(CSS, curve).with("timing-function", &shown)
            }
            (None, Some(_), _) => {
                Reading::new(CSS, easing("ease")?).noting(Note::Default, "timing-function", &"ease")
            }
            (None, None, Some(name)) if !among("none all opacity transform color", name) => {
                return Err(unknown(CSS, name));
            }
            (None, None, _) => return Err(missing(CSS, "duration")),
        };
        reading.name = get(Part::Name).map(String::from);
        for (name, word) in [
            ("duration", get(Part::Duration)),
            ("delay", get(Part::Delay)),
        ] {
            let Some(word) = word else { continue };
            reading = match time(word).or((word == "0").then_some(0.0)) {
                Some(seconds @ 0.0..) if name == "duration" => {
                    reading.seconds = Some(seconds).filter(|seconds| *seconds > 0.0);
                    reading.with(name, &word)
                }
                Some(seconds @ 0.0..=Timing::MAX_DELAY) => {
                    reading.delay = Some(seconds);
                    reading.with(name, &word)
                }
                Some(_) => reading.noting(Note::LeftOut, name, &word),
                None if is_variable(word) || word.starts_with(char::is_alphabetic) => {
                    reading.noting(Note::Variable, name, &word)
                }
                None => return Err(unknown(CSS, word)),
            };
        }
        let direction = get(Part::Direction).unwrap_or("normal");
        if direction.ends_with("reverse") {
            reading = reading.noting(Note::LeftOut, "direction", &direction);
        }
        Ok(match get(Part::Count) {
            None | Some("1") => reading,
            Some(count) if among("infinite", count) => {
                let yoyo = direction.starts_with("alternate");
                reading.looping = Some(if yoyo { Loop::Yoyo } else { Loop::Repeat });
                reading.with("iteration-count", &count)
            }
            Some(count) => reading.noting(Note::LeftOut, "iteration-count", &count),
        })
    }
}
