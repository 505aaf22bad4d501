//! One transition or animation of a list.

use super::CSS;
use super::keyframes::{Rules, Stops};
use super::words::{easing, is_easing, is_variable, split, time};
use crate::curve::text::names::lookup;
use crate::error::{Error, missing, not_read, unknown, variable};
use crate::import::{Note, Reading};
use crate::motion::Loop;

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
const OTHER_KEYWORDS: &str = "forwards backwards both running paused allow-discrete";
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
        || ["in", "In", "out", "Out"]
            .iter()
            .any(|way| word.starts_with(way) || word.ends_with(way))
            && lookup(word).is_some_and(|curve| curve.direction().is_some())
}

impl<'a> Layer<'a> {
    /// Sorts the words of a shorthand, as CSS does: the first time is the duration.
    pub fn shorthand(text: &'a str, is_animation: bool) -> Result<Self, Error> {
        let mut words = split(text, &[' ', '\n']);
        words.truncate(MAX_WORDS);
        let starts_with_name = words.iter().skip(1).any(|word| time(word).is_some());
        let has_easing = words.iter().any(|word| is_easing(word));
        let mut layer = Self([None; Part::COUNT]);
        for (index, word) in words.into_iter().enumerate() {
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
                    () if index == 0 && starts_with_name => Part::Name,
                    () if has_easing => next_time,
                    () => return Err(variable("timing-function", word)),
                },
                () if word.contains('(') => {
                    return Err(easing(word).err().unwrap_or(unknown(CSS, word)));
                }
                () if among("* / + -", word) => return Err(variable("duration", text)),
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

    /// `rules` are the `@keyframes` that its name may be one of.
    pub fn reading(&self, rules: &Rules) -> Result<Reading, Error> {
        let get = |part| self.get(part);
        let name = get(Part::Name)
            .unwrap_or_default()
            .trim_matches(['$', '{', '}']);
        let (stops, own_easing) = rules.get(name).copied().unwrap_or((Stops::Ends, None));
        let mut reading = match (
            own_easing.or(get(Part::Easing)),
            get(Part::Duration),
            get(Part::Name),
        ) {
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
                Some(seconds @ 0.0..) => {
                    reading.delay = Some(seconds);
                    reading.with(name, &word)
                }
                Some(_) => return Err(not_read(&format!("{name}: {word}"))),
                None if is_variable(word) || word.starts_with(char::is_alphabetic) => {
                    reading.noting(Note::Variable, name, &word)
                }
                None => return Err(unknown(CSS, word)),
            };
        }
        let direction = get(Part::Direction).unwrap_or("normal");
        let count = get(Part::Count).unwrap_or("1");
        let rounds = match count.parse::<f64>() {
            _ if among("infinite", count) => f64::INFINITY,
            rounds => rounds.map_err(|_| variable("iteration-count", count))?,
        };
        let reading = match stops {
            Stops::Ends => reading.looped("iteration-count", &count, rounds),
            // Each half is a round of its own.
            Stops::ThereAndBack if direction == "normal" => {
                reading.seconds = reading.seconds.map(|seconds| seconds / 2.0);
                let looped = reading.looped("iteration-count", &count, 2.0 * rounds);
                looped
                    .alternating(Loop::Mirror)
                    .with("@keyframes", &"0% 50% 100%")
            }
            _ => return Err(not_read(&format!("@keyframes {name}"))),
        };
        Ok(reading.directed(&direction.to_ascii_lowercase()))
    }
}
