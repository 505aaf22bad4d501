//! Giving a reading its duration, delay, loop, pace and direction. Each is applied, or refused.

use super::tree::{Node, is_like_any};
use super::{Note, Reading, Setting, Subject, Unit};
use crate::curve::Curve;
use crate::curve::families::bezier::BEZIER;
use crate::error::{Error, not_read, variable};
use crate::motion::Loop;
use crate::number::rounded;
use kankyu_ease::Direction;

/// The counts that mean for ever.
const ENDLESS: &str = "inf infinite indefinite infinity true POSITIVE_INFINITY greatestFiniteMagnitude \
    HUGE_VALF MAXFLOAT MAX_VALUE max";

/// How a library counts the rounds of a loop.
#[derive(Clone, Copy)]
pub(crate) enum Count {
    /// 1 plays once.
    Rounds,
    /// 0 plays once.
    Repeats,
}

impl Curve {
    /// 1 − f(1 − t), if the same family has that.
    pub(crate) fn flipped(&self) -> Option<Self> {
        let shape = &self.0.shape;
        let flipped = match (shape.formula.name, &shape.arguments[..], self.direction()) {
            ("cubic_bezier", &[x1, y1, x2, y2], _) => {
                let handles = [x2, y2, x1, y1].map(|number| rounded(1.0 - number, 9));
                Self::new(&BEZIER, Direction::In, handles.into()).ok()?
            }
            (.., Some(Direction::In)) => self.with_direction(Direction::Out)?,
            (.., Some(Direction::Out)) => self.with_direction(Direction::In)?,
            _ => self.clone(),
        };
        let mut times = (0..40).map(|step| (f64::from(step) + 0.37) / 40.0);
        let is_exact = times.all(|t| (flipped.value(t) + self.value(1.0 - t) - 1.0).abs() < 1e-4);
        is_exact.then_some(flipped)
    }
}

impl Reading {
    /// Takes the duration from the setting `name`, if it is there. A variable becomes a note.
    pub(crate) fn lasting(mut self, name: &str, value: Option<&Node>, unit: Unit) -> Self {
        let seconds = self.time(name, value, unit);
        self.seconds = seconds.filter(|seconds| *seconds > 0.0).or(self.seconds);
        self
    }

    /// Takes the duration that the library has when the text gives none.
    pub(crate) fn lasting_by_default(mut self, name: &str, seconds: f64) -> Self {
        self.seconds = Some(seconds);
        self.noting(Note::Default, name, &format!("{seconds} s"))
    }

    /// Takes the duration from the setting `name`, or else the library's own `seconds`.
    pub(crate) fn lasting_or(
        self,
        name: &str,
        value: Option<&Node>,
        unit: Unit,
        seconds: f64,
    ) -> Self {
        match value {
            None => self.lasting_by_default(name, seconds),
            value => self.lasting(name, value, unit),
        }
    }

    /// Takes the delay as [`lasting`](Self::lasting) takes the duration.
    pub(crate) fn delayed(mut self, name: &str, value: Option<&Node>, unit: Unit) -> Self {
        self.delay = self.time(name, value, unit).or(self.delay);
        self
    }

    fn time(&mut self, name: &str, value: Option<&Node>, unit: Unit) -> Option<f64> {
        let value = value?;
        let Some(seconds) = value.seconds(unit) else {
            self.notes
                .push(Note::Variable(Setting::new(name, &value.text)));
            return None;
        };
        if seconds < 0.0 {
            self.refusal.get_or_insert(not_read(&written(name, value)));
            return None;
        }
        let shown = match unit {
            Unit::Seconds => format!("{seconds} s"),
            Unit::Milliseconds => format!("{} ms", rounded(seconds * 1000.0, 12)),
        };
        self.settings.push(Setting::new(name, &shown));
        Some(seconds)
    }

    /// Takes a repeat from the setting `name`. A negative count is for ever.
    pub(crate) fn repeated(self, name: &str, value: Option<&Node>, count: Count) -> Self {
        let Some(value) = value else { return self };
        let rounds = match (value.literal(), count) {
            (Some(..0.0), _) => f64::INFINITY,
            (Some(rounds), Count::Rounds) => rounds,
            (Some(repeats), Count::Repeats) => repeats + 1.0,
            (None, _) if value.is_off() => 1.0,
            (None, _) if value.word().is_some_and(|word| is_like_any(word, ENDLESS)) => {
                f64::INFINITY
            }
            (None, _) => return self.refused(variable(name, value.text)),
        };
        self.looped(name, &value.string().unwrap_or(value.text), rounds)
    }

    /// Takes a repeat that has no count.
    pub(crate) fn endless(self, name: &str) -> Self {
        self.looped(name, &"∞", f64::INFINITY)
    }

    /// Takes a repeat of so many `rounds`, which the setting `name` states as `value`.
    pub(crate) fn looped(mut self, name: &str, value: &dyn std::fmt::Display, rounds: f64) -> Self {
        if rounds == 1.0 {
            return self;
        }
        // A motion holds neither a part of a round, nor a loop within a loop.
        if rounds < 1.0 || rounds.floor() != rounds || self.looping.is_some() {
            return self.refused(not_read(&format!("{name}: {value}")));
        }
        self.looping = Some(Loop::Repeat);
        self.times = rounds.is_finite().then_some(rounds as u32);
        self.with(name, value)
    }

    /// Makes every second round of a loop a way back of this `kind`.
    pub(crate) fn alternating(mut self, kind: Loop) -> Self {
        self.looping = self.looping.map(|_| kind);
        self
    }

    /// The same, if the switch `name` is on.
    pub(crate) fn alternating_if(mut self, name: &str, switch: Option<&Node>, kind: Loop) -> Self {
        match self.looping.is_some() && self.is_on(name, switch) {
            true => self.alternating(kind).with(name, &true),
            false => self,
        }
    }

    /// Adds a way back of this `kind` to each round, if the switch `name` is on.
    pub(crate) fn returning_if(mut self, name: &str, switch: Option<&Node>, kind: Loop) -> Self {
        if !self.is_on(name, switch) {
            return self;
        }
        self.times = match self.looping.replace(kind) {
            Some(_) => self.times.map(|times| times.saturating_mul(2)),
            None => Some(2),
        };
        self.with(name, &true)
    }

    /// Takes CSS's `direction`, which other libraries have too. Take the count first.
    pub(crate) fn directed(self, direction: &str) -> Self {
        match direction {
            "normal" => self,
            "alternate" => self.alternating(Loop::Yoyo),
            "reverse" => self.backwards("direction", direction),
            "alternate-reverse" => self
                .alternating(Loop::Yoyo)
                .backwards("direction", direction),
            _ => self.refused(variable("direction", direction)),
        }
    }

    /// Whether the switch `name` is on. A variable refuses the motion.
    pub(crate) fn is_on(&mut self, name: &str, switch: Option<&Node>) -> bool {
        let Some(switch) = switch else { return false };
        let is_on = is_like_any(switch.text, "true YES 1");
        if !is_on && !switch.is_off() {
            self.refusal.get_or_insert(variable(name, switch.text));
        }
        is_on
    }

    /// Plays it so many times as fast as the setting `name` says.
    pub(crate) fn paced(mut self, name: &str, value: &Node) -> Self {
        let pace = match value.number(name) {
            Ok(pace @ 1e-6..) => pace,
            Ok(_) => return self.refused(not_read(&written(name, value))),
            Err(error) => return self.refused(error),
        };
        let seconds = self
            .seconds
            .or(self.curve().and_then(Curve::natural_seconds));
        [self.seconds, self.delay] =
            [seconds, self.delay].map(|time| Some(rounded(time? / pace, 9)));
        self.with(name, &pace)
    }

    /// Plays it backwards, from 1 to 0, as the setting `name` asks by its `value`.
    pub(crate) fn backwards(mut self, name: &str, value: &str) -> Self {
        let Some(flipped) = self.curve().and_then(Curve::flipped) else {
            return self.refused(not_read(&format!("{name}: {value}")));
        };
        self.subject = Subject::Curve(flipped);
        (self.effect.from, self.effect.to) = (Some(1.0), Some(0.0));
        self.with(name, &value)
    }

    /// Refuses the motion if the setting `name`, which no motion here can hold, is given.
    pub(crate) fn refusing(self, name: &str, value: Option<&Node>) -> Self {
        match value.filter(|value| !value.is_off()) {
            Some(value) => self.refused(not_read(&written(name, value))),
            None => self,
        }
    }

    /// The same for a setting that only acts on a loop, such as a wait between its rounds.
    pub(crate) fn refusing_in_loop(self, name: &str, value: Option<&Node>) -> Self {
        let value = value.filter(|_| self.looping.is_some());
        self.refusing(name, value)
    }

    /// Refuses a delay that was taken, for a library in which each round of a loop has it.
    pub(crate) fn refusing_repeated_delay(self, name: &str) -> Self {
        let is_variable = |note: &Note| matches!(note, Note::Variable(it) if it.name == name);
        match self.looping.is_some()
            && (self.delay > Some(0.0) || self.notes.iter().any(is_variable))
        {
            true => self.refused(not_read(name)),
            false => self,
        }
    }

    /// Notes the setting `name`, which lies outside the motion, if it is given.
    pub(crate) fn without(self, name: &str, value: Option<&Node>) -> Self {
        match value.filter(|value| !value.is_off()) {
            Some(value) => self.noting(Note::LeftOut, name, &value.text),
            None => self,
        }
    }

    /// Marks it as refused. The first reason stands.
    pub(crate) fn refused(mut self, reason: Error) -> Self {
        self.refusal.get_or_insert(reason);
        self
    }

    /// The reading, unless one of its settings refused it or it is past a motion's limits.
    pub(super) fn checked(mut self) -> Result<Self, Error> {
        self.refusal.take().map_or(Ok(()), Err)?;
        self.motion().transpose()?;
        Ok(self)
    }
}

/// A setting with its value, for a refusal.
pub(super) fn written(name: &str, value: &Node) -> String {
    format!("{name}: {}", value.text)
}
