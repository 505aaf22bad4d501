//! Godot's `Animation`: which of its tracks move, and their keys.

use super::TITLE;
use super::playback::{Clock, Interpolation, TrackKey, bezier_outline, is_same, played};
use super::resource::{Resource, Section, items, unbracketed};
use crate::error::{Error, ErrorKind, missing, not_read};
use crate::import::Reading;
use crate::import::formats::listing::Listing;
use crate::import::formats::track::{self, Values};
use crate::motion::Loop;

/// The types whose numbers move each by itself. Any other, such as a quaternion, moves as a whole.
const AXES: [(&str, &[&str]); 6] = [
    ("", &[""]),
    ("Vector2", &["x", "y"]),
    ("Vector3", &["x", "y", "z"]),
    ("Vector4", &["x", "y", "z", "w"]),
    ("Rect2", &["x", "y", "width", "height"]),
    ("Color", &["r", "g", "b", "a"]),
];

/// The name, type and size of a value in a key.
type Part = (&'static str, &'static str, usize);

const POSITION: Part = ("position", "Vector3", 3);
const ROTATION: Part = ("rotation", "Quaternion", 4);
const SCALE: Part = ("scale", "Vector3", 3);

/// The tracks whose keys are one run of numbers: a time, a transition and then these values.
const PACKED: [(&str, &[Part]); 5] = [
    ("position_3d", &[POSITION]),
    ("rotation_3d", &[ROTATION]),
    ("scale_3d", &[SCALE]),
    ("blend_shape", &[("", "", 1)]),
    ("transform", &[POSITION, ROTATION, SCALE]),
];

/// Anything longer is no number. Each track reads its animation's length again.
const MAX_NUMBER_BYTES: usize = 64;

type Axes = Vec<(&'static str, Result<Reading, Error>)>;

/// Lists the tracks of a section, if it is an animation.
pub(super) fn list<'a>(resource: &Resource<'a>, section: &Section<'a>, listing: &mut Listing) {
    let index = |name: &&str| {
        name.strip_prefix("tracks/")?
            .split('/')
            .next()?
            .parse()
            .ok()
    };
    let mut indices: Vec<u32> = section.properties.keys().filter_map(index).collect();
    indices.sort_unstable();
    indices.dedup();
    // In Godot 4 a library stands between an animation and its player.
    let users = std::iter::successors(resource.user(section), |it| resource.user(it));
    let speed = users
        .take(2)
        .find_map(|it| it.get("speed_scale").or(it.get("playback_speed")));
    let name = resource.name(section);
    for index in indices {
        let track = Track {
            section,
            index,
            speed,
        };
        if listing.is_full() || track.get("enabled") == Some("false") {
            continue;
        }
        let path = track.get("path").and_then(|it| it.split('"').nth(1));
        let names = [
            name,
            path.unwrap_or_default().trim_start_matches(['.', ':']),
        ];
        match track.parts() {
            Ok(parts) => {
                for (part, axes) in parts {
                    listing.add_axes(&[names[0], names[1], part], axes);
                }
            }
            Err(error) => listing.add(&names, Err(error)),
        }
    }
}

fn number(text: &str, what: &str) -> Result<f64, Error> {
    let head = &text[..text.floor_char_boundary(MAX_NUMBER_BYTES)];
    let number = head
        .parse()
        .ok()
        .filter(|it: &f64| it.is_finite() && head.len() == text.len());
    number.ok_or_else(|| {
        let (what, given) = (what.into(), head.into());
        Error::new(ErrorKind::NotANumber { what, given })
    })
}

fn numbers(value: Option<&str>, what: &str) -> Result<Vec<f64>, Error> {
    let (_, list) = value
        .and_then(unbracketed)
        .ok_or_else(|| missing(TITLE, what))?;
    items(list).map(|item| number(item, what)).collect()
}

/// Its type and its numbers, unless it has none, as a switch, a text or a resource has.
fn numeric(value: &str) -> Option<(&str, Vec<f64>)> {
    let (kind, list) = unbracketed(value).unwrap_or(("", value));
    let numbers: Option<Vec<f64>> = items(list).map(|item| item.parse().ok()).collect();
    (!kind.ends_with("Resource")).then_some((kind, numbers?))
}

struct Track<'a> {
    section: &'a Section<'a>,
    index: u32,
    /// That of the scene's player.
    speed: Option<&'a str>,
}

impl Track<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        self.section.get(&format!("tracks/{}/{name}", self.index))
    }

    /// The text from an entry of its keys on.
    fn entry(&self, name: &str) -> Option<&str> {
        let (_, rest) = self.get("keys")?.rsplit_once(&format!("\"{name}\""))?;
        Some(rest.trim_start_matches([':', ' ']))
    }

    fn parts(&self) -> Result<Vec<(&'static str, Axes)>, Error> {
        let kind = self.get("type").unwrap_or("value").trim_matches('"');
        if self.get("compressed_track").is_some() {
            return Err(not_read("compressed_track"));
        }
        match (kind, PACKED.iter().find(|it| it.0 == kind)) {
            ("value" | "bezier", _) if self.entry("points").is_some() => {
                Ok(vec![("", self.bezier()?)])
            }
            ("value" | "bezier", _) => Ok(vec![("", self.values()?)]),
            (_, Some((_, parts))) => self.packed(parts),
            ("method" | "audio" | "animation", _) => Ok(Vec::new()),
            _ => Err(not_read(kind)),
        }
    }

    fn clock(&self) -> Result<Clock, Error> {
        let looping = match (self.section.get("loop_mode"), self.section.get("loop")) {
            (Some("1"), _) | (_, Some("true")) => Some(Loop::Repeat),
            (Some("2"), _) => Some(Loop::Yoyo),
            (None | Some("0"), _) => None,
            (Some(_), _) => return Err(not_read("loop_mode")),
        };
        let length = match self.section.get("length") {
            Some(length) => number(length, "length")?,
            None if self.section.is_headed || looping.is_some() => 1.0,
            // The selection may have left it out.
            None => f64::INFINITY,
        };
        Ok(Clock {
            length,
            looping,
            wraps: self.get("loop_wrap") != Some("false"),
        })
    }

    fn timed(&self, reading: Reading, clock: Clock) -> Result<Reading, Error> {
        let speed = self.speed.map_or(Ok(1.0), |it| number(it, "speed_scale"))?;
        if speed <= 0.0 {
            return Err(not_read(&format!("speed_scale = {speed}")));
        }
        let mut reading = track::starting(reading, speed);
        reading.looping = clock.looping;
        Ok(if speed == 1.0 {
            reading
        } else {
            reading.with("speed_scale", &speed)
        })
    }

    fn bezier(&self) -> Result<Axes, Error> {
        let (times, points) = (
            numbers(self.entry("times"), "times")?,
            numbers(self.entry("points"), "points")?,
        );
        if points.len() != 5 * times.len() {
            return Err(missing(TITLE, "points"));
        }
        let clock = self.clock()?;
        let outline = bezier_outline(&times, points.as_chunks().0, clock)
            .filter(|it| !track::is_flat(it.keys()));
        let reading = outline.map(|it| self.timed(it.reading(TITLE, Values::Travel)?, clock));
        Ok(Vec::from_iter(reading.map(|it| ("", it))))
    }

    fn values(&self) -> Result<Axes, Error> {
        let (_, list) = self
            .entry("values")
            .and_then(unbracketed)
            .ok_or_else(|| missing(TITLE, "values"))?;
        let values = Vec::from_iter(items(list).map(numeric));
        let Some((kind, first)) = values.iter().flatten().next() else {
            return Ok(Vec::new());
        };
        let times = numbers(self.entry("times"), "times")?;
        let transitions = match self.entry("transitions") {
            None => vec![1.0; times.len()],
            given => numbers(given, "transitions")?,
        };
        if values.len() != times.len() || transitions.len() != times.len() {
            return Err(missing(TITLE, "times"));
        }
        let mut keys = Vec::new();
        for (index, (value, text)) in values.iter().zip(items(list)).enumerate() {
            let value = value
                .as_ref()
                .filter(|it| it.0 == *kind && it.1.len() == first.len());
            keys.push((
                times[index],
                transitions[index],
                &value.ok_or_else(|| not_read(text))?.1[..],
            ));
        }
        // Godot 3 has a spline for some types only.
        let has_spline = *kind != "Color" && (!kind.is_empty() || list.contains(['.', 'e']));
        let update = self.entry("update").and_then(|it| it.chars().next());
        let interpolation = match (update, self.is_godot_4(), self.interpolation()?) {
            (Some('1'), ..) | (Some('2'), false, _) => Interpolation::Nearest,
            // It starts from whatever value the property has.
            (Some('2' | '3'), ..) if times[0] > 0.0 => return Err(not_read("UPDATE_CAPTURE")),
            (.., Interpolation::EvenCubic) if !has_spline => Interpolation::Linear,
            (.., interpolation) => interpolation,
        };
        self.axes(kind, &keys, interpolation)
    }

    fn packed(&self, parts: &[Part]) -> Result<Vec<(&'static str, Axes)>, Error> {
        let numbers = numbers(self.get("keys"), "keys")?;
        let size = 2 + parts.iter().map(|part| part.2).sum::<usize>();
        if numbers.len() % size != 0 {
            return Err(missing(TITLE, "keys"));
        }
        let (mut listed, mut start) = (Vec::new(), 2);
        for &(name, kind, count) in parts {
            let keys = Vec::from_iter(
                numbers
                    .chunks(size)
                    .map(|it| (it[0], it[1], &it[start..start + count])),
            );
            listed.push((name, self.axes(kind, &keys, self.interpolation()?)?));
            start += count;
        }
        Ok(listed)
    }

    fn is_godot_4(&self) -> bool {
        let times = self.entry("times").or(self.get("keys"));
        times.is_some_and(|it| it.starts_with("Packed"))
    }

    fn interpolation(&self) -> Result<Interpolation, Error> {
        match self.get("interp").unwrap_or("1") {
            "0" => Ok(Interpolation::Nearest),
            "1" | "3" => Ok(Interpolation::Linear),
            "2" | "4" if self.is_godot_4() => Ok(Interpolation::Cubic),
            "2" => Ok(Interpolation::EvenCubic),
            other => Err(not_read(&format!("interp = {other}"))),
        }
    }

    /// Each of the `keys` is a time, a transition and the numbers of a value of the type `kind`.
    fn axes(
        &self,
        kind: &str,
        keys: &[(f64, f64, &[f64])],
        interpolation: Interpolation,
    ) -> Result<Axes, Error> {
        let (clock, is_angle) = (
            self.clock()?,
            kind.is_empty() && matches!(self.get("interp"), Some("3" | "4")),
        );
        let read = |value: &dyn Fn(&[f64]) -> f64| {
            let key = |&(time, transition, numbers): &(f64, f64, &[f64])| TrackKey {
                time,
                transition,
                value: value(numbers),
            };
            let reading = played(
                keys.iter().map(key).collect(),
                interpolation,
                is_angle,
                clock,
            )
            .transpose()?;
            Some(reading.and_then(|it| self.timed(it, clock)))
        };
        let known = AXES.iter().find(|it| it.0 == kind.trim_end_matches('i'));
        if let Some((_, axes)) = known.filter(|it| keys.iter().all(|key| key.2.len() == it.1.len()))
        {
            let axis =
                |(at, name): (usize, &&'static str)| Some((*name, read(&|numbers| numbers[at])?));
            return Ok(axes.iter().enumerate().filter_map(axis).collect());
        }
        // Between two values there is still a share of the way.
        let is_alike = |a: &[f64], b: &[f64]| a.iter().zip(b).all(|(a, b)| is_same(*a, *b));
        let mut others = keys
            .iter()
            .map(|key| key.2)
            .filter(|it| !is_alike(it, keys[0].2));
        let Some(other) = others.next() else {
            return Ok(Vec::new());
        };
        let is_straight = matches!(
            interpolation,
            Interpolation::Nearest | Interpolation::Linear
        );
        Ok(Vec::from_iter(
            match is_straight && others.all(|it| is_alike(it, other)) {
                true => read(&|numbers| f64::from(is_alike(numbers, other))).map(|it| ("", it)),
                false => Some(("", Err(not_read(kind)))),
            },
        ))
    }
}
