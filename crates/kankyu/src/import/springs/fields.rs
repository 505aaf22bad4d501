//! A spring's settings as they are read, with a record of what was understood.
//!
//! A list of names is one string with spaces between them, which keeps the wasm small.

use std::fmt::Display;

use crate::analysis::springs::physics::Spring;
use crate::curve::Curve;
use crate::error::{Error, missing, not_read, unknown, variable, without_travel};
use crate::import::sampled::sampled;
use crate::import::timing::written;
use crate::import::tree::{Node, is_like_any, same};
use crate::import::{Note, Reading, Setting, Unit};
use crate::number::{rounded, within};
use crate::solve::boundary;

/// The range of a setting that must be more than 0.
const POSITIVE: (f64, f64) = (1e-6, 1e9);

#[derive(Clone)]
pub(super) struct SpringFields<'a> {
    pub dialect: &'static str,
    /// Each key with its value. An argument without a name has an empty key.
    pub entries: Vec<(&'a str, &'a Node<'a>)>,
    /// That of a `duration`.
    pub unit: Unit,
    /// The number that a library's named constant stands for.
    pub constants: fn(&Node) -> Option<f64>,
    is_clamped: bool,
    understood: Vec<Setting>,
    notes: Vec<Note>,
}

impl<'a> SpringFields<'a> {
    pub fn new(dialect: &'static str, items: &'a [Node<'a>]) -> Self {
        let mut fields = Self {
            dialect,
            entries: Vec::new(),
            unit: Unit::Seconds,
            constants: |_| None,
            is_clamped: false,
            understood: Vec::new(),
            notes: Vec::new(),
        };
        fields.enter(items);
        fields
    }

    /// Goes on to the arguments of another call, and keeps the record.
    pub fn enter(&mut self, items: &'a [Node<'a>]) {
        let entry = |item: &'a Node<'a>| item.pair().unwrap_or(("", item));
        self.entries = items.iter().map(entry).collect();
    }

    pub fn name_positions(&mut self, names: &'static str) {
        for (entry, name) in self.entries.iter_mut().zip(names.split(' ')) {
            if entry.0.is_empty() {
                entry.0 = name;
            }
        }
    }

    /// Refuses a second, different value: the text then has several springs mixed together.
    pub fn add_once(&mut self, name: &'a str, value: &'a Node<'a>) -> Result<(), Error> {
        match self.get(name) {
            Some(first) if first.text == value.text => Ok(()),
            Some(_) => Err(not_read(&written(name, value))),
            None => {
                self.entries.push((name, value));
                Ok(())
            }
        }
    }

    pub fn get(&self, name: &str) -> Option<&'a Node<'a>> {
        Some(self.entries.iter().rfind(|entry| same(entry.0, name))?.1)
    }

    /// Whether any of the `names` is given.
    pub fn has(&self, names: &str) -> bool {
        self.entries.iter().any(|entry| is_like_any(entry.0, names))
    }

    /// Refuses any other key, a spread, and JavaScript's `{ stiffness }`.
    pub fn only(&self, names: &str) -> Result<(), Error> {
        for &(key, value) in &self.entries {
            let is_shorthand =
                is_like_any(value.text, "stiffness damping mass tension friction bounce");
            if key.is_empty() && (value.text.starts_with("...") || is_shorthand) {
                return Err(variable(value.text.trim_start_matches('.'), value.text));
            } else if !key.is_empty() && !is_like_any(key, names) {
                return Err(unknown(self.dialect, key));
            }
        }
        Ok(())
    }

    /// Refuses settings that make it something other than a plain spring.
    pub fn refuse(&self, names: &str) -> Result<(), Error> {
        let given = self
            .entries
            .iter()
            .find(|entry| is_like_any(entry.0, names));
        given.map_or(Ok(()), |(key, value)| Err(not_read(&written(key, value))))
    }

    pub fn note(&mut self, note: fn(Setting) -> Note, name: &str, value: &dyn Display) {
        self.notes.push(note(Setting::new(name, value)));
    }

    /// Adds a note for each of the `names` that is given.
    pub fn remark(&mut self, note: fn(Setting) -> Note, names: &str) {
        let given = self
            .entries
            .iter()
            .filter(|entry| is_like_any(entry.0, names));
        let notes = given.map(|(key, value)| note(Setting::new(key, &value.text)));
        self.notes.extend(notes);
    }

    pub fn is_on(&self, name: &str) -> Result<bool, Error> {
        match self.get(name).map(|value| value.text) {
            None | Some("false" | "0") => Ok(false),
            Some("true" | "1") => Ok(true),
            Some(other) => Err(variable(name, other)),
        }
    }

    /// Takes a switch that stops the spring when it first reaches its target.
    pub fn clamping(&mut self, name: &str) -> Result<(), Error> {
        self.is_clamped = self.is_on(name)?;
        self.understood
            .extend(self.is_clamped.then(|| Setting::new(name, &true)));
        Ok(())
    }

    fn given(&mut self, name: &str) -> Result<Option<f64>, Error> {
        let Some(value) = self.get(name) else {
            return Ok(None);
        };
        let number = (self.constants)(value).map_or_else(|| value.number(name), Ok)?;
        self.understood.push(Setting::new(name, &number));
        Ok(Some(number))
    }

    /// A setting whose default goes without saying.
    pub fn quiet(&mut self, name: &str, default: f64) -> Result<f64, Error> {
        Ok(self.given(name)?.unwrap_or(default))
    }

    pub fn number(&mut self, name: &str, default: f64) -> Result<f64, Error> {
        if self.get(name).is_none() {
            self.note(Note::Default, name, &default);
        }
        self.quiet(name, default)
    }

    pub fn positive(&mut self, name: &str, default: f64) -> Result<f64, Error> {
        within(name, self.number(name, default)?, POSITIVE)
    }

    /// A positive setting that has no default.
    pub fn needed(&mut self, name: &str) -> Result<f64, Error> {
        let number = self.given(name)?;
        within(
            name,
            number.ok_or_else(|| missing(self.dialect, name))?,
            POSITIVE,
        )
    }

    /// The `duration` in seconds.
    pub fn duration(&mut self, default: f64) -> Result<f64, Error> {
        let Some(value) = self.get("duration") else {
            self.note(Note::Default, "duration", &format!("{default} s"));
            return Ok(default);
        };
        let seconds = value.seconds(self.unit);
        let seconds = seconds.ok_or_else(|| variable("duration", value.text))?;
        self.understood
            .push(Setting::new("duration", &format!("{seconds} s")));
        within("duration", seconds, POSITIVE)
    }

    /// From `stiffness`, `damping` and `mass`, with these defaults.
    pub fn physical(&mut self, defaults: [Option<f64>; 3]) -> Result<Spring, Error> {
        let mut take = |name, default| match default {
            Some(1.0) => self.quiet(name, 1.0),
            Some(default) => self.number(name, default),
            None => self.needed(name),
        };
        Ok(Spring {
            stiffness: take("stiffness", defaults[0])?,
            damping: take("damping", defaults[1])?,
            mass: take("mass", defaults[2])?,
            velocity: 0.0,
        })
    }

    /// From the `duration` and a bounce, as SwiftUI means them.
    pub fn timed(&mut self, default_seconds: f64, bounce: f64) -> Result<Spring, Error> {
        let bounce = within("bounce", bounce, (-0.9999, 1.0))?;
        Ok(Spring::timed(self.duration(default_seconds)?, bounce))
    }

    /// The distance between two settings, if both are numbers.
    pub fn travel(&self, from: &str, to: &str) -> Option<f64> {
        Some(self.get(to)?.literal()? - self.get(from)?.literal()?)
    }

    /// A speed in the value's own units, as travels. That takes the `travel`, or `* distance`.
    pub fn velocity(&mut self, name: &str, travel: Option<f64>) -> Result<f64, Error> {
        let Some(value) = self.get(name) else {
            return Ok(0.0);
        };
        if let [travels, by, distance] = value.terms()
            && (by.text, distance.text) == ("*", "distance")
        {
            self.understood.push(Setting::new(name, &value.text));
            return travels.number(name);
        }
        match (self.quiet(name, 0.0)?, travel) {
            (0.0, _) => Ok(0.0),
            (speed, Some(travel)) if travel != 0.0 => Ok(speed / travel),
            _ => Err(without_travel(name, value.text)),
        }
    }

    pub fn reading(self, curve: Curve) -> Reading {
        let mut reading = Reading::new(self.dialect, curve);
        (reading.settings, reading.notes) = (self.understood, self.notes);
        reading
    }

    pub fn by_physics(self, spring: Spring) -> Result<Reading, Error> {
        let curve = spring.by_physics().or_else(|error| {
            let is_real = spring.stiffness > 0.0 && spring.mass > 0.0;
            spring.by_feel().ok().filter(|_| is_real).ok_or(error)
        });
        let curve = curve?;
        let end = curve.natural_seconds().filter(|_| self.is_clamped);
        let Some(seconds) = end.and_then(|end| first_arrival(spring, end)) else {
            return Ok(self.reading(curve));
        };
        let mut clamped = sampled(self.dialect, &|t| spring.position(t * seconds))?;
        clamped.seconds = Some(rounded(seconds, 4));
        clamped.settings = self.understood;
        clamped.notes.extend(self.notes);
        Ok(clamped)
    }

    pub fn by_feel(self, spring: Spring) -> Result<Reading, Error> {
        match spring.by_feel() {
            Ok(curve) => Ok(self.reading(curve)),
            Err(_) => self.by_physics(spring),
        }
    }

    /// For a library that plays an overdamped spring as critically damped.
    pub fn without_overdamping(mut self, spring: Spring) -> Result<Reading, Error> {
        if spring.is_overdamped() {
            self.note(Note::Ignored, "dampingRatio", &rounded(spring.ratio(), 3));
        }
        self.by_physics(spring.at_most_critical())
    }
}

/// When a spring first reaches its target, if that is before `end`.
fn first_arrival(spring: Spring, end: f64) -> Option<f64> {
    let is_short = |seconds: f64| spring.position(seconds) < 1.0;
    // A swing past the target lasts at least half a period, so these steps miss none.
    let times = (1..=100).map(|step| f64::from(step) / spring.frequency());
    let past = times
        .map(|seconds| seconds.min(end))
        .find(|seconds| !is_short(*seconds))?;
    Some(boundary(0.0, past, &is_short))
}
