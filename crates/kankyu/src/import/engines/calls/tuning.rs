//! Giving a reading the settings of an engine's call: its parameters, its duration and its loop.

use super::{Code, Note, Outcome, Reading, Settings};
use crate::curve::engines::seconds::unit;
use crate::import::Subject;
use crate::import::tree::{Link, Node};
use crate::motion::Loop;
use crate::number::rounded;

impl Reading {
    /// Sets the curve's `parameter` from the engine's `setting`, if that is given. Take the duration
    /// first, as some settings are in seconds.
    pub(in crate::import::engines) fn tuned(
        self,
        parameter: &str,
        setting: &str,
        value: Option<&Node>,
        code: &Code,
    ) -> Outcome {
        match value {
            None => Ok(self),
            Some(value)
                if self
                    .curve()
                    .and_then(|curve| curve.get(parameter))
                    .is_none() =>
            {
                Ok(self.noting(Note::Ignored, setting, &value.text))
            }
            Some(value) => {
                let number = value.number(setting)?;
                self.with(setting, &number).set(parameter, number, code)
            }
        }
    }

    /// Tunes each parameter by the setting of the same name that `given` finds.
    pub(in crate::import::engines) fn tuned_by_name<'a>(
        mut self,
        names: &str,
        given: &dyn Fn(&str) -> Option<&'a Node<'a>>,
        code: &Code,
    ) -> Outcome {
        for name in names.split(' ') {
            self = self.tuned(name, name, given(name), code)?;
        }
        Ok(self)
    }

    /// Tunes the parameters by `arguments` in order.
    pub(in crate::import::engines) fn tuned_in_order(
        mut self,
        arguments: &[Node],
        code: &Code,
    ) -> Outcome {
        let curve = self.curve().cloned().unwrap_or_default();
        let mut names = curve.parameters().map(|(parameter, _)| parameter.name);
        for argument in arguments.iter().take(8) {
            let position = names.next().unwrap_or("argument");
            let name = argument.pair().map_or(position, |(key, _)| key);
            self = self.tuned(name, name, Some(argument.value()), code)?;
        }
        Ok(self)
    }

    /// Sets the curve's `parameter` to what is `number` in the engine.
    pub(in crate::import::engines) fn set(
        mut self,
        parameter: &str,
        number: f64,
        code: &Code,
    ) -> Outcome {
        let curve = self.curve().cloned().unwrap_or_default();
        let mut scale = 1.0;
        for (own, _) in curve.parameters().filter(|(own, _)| own.name == parameter) {
            if own.in_seconds && number != 0.0 {
                scale = unit(own, self.duration(code));
            }
        }
        self.subject = Subject::Curve(curve.with(parameter, rounded(number / scale, 9))?);
        Ok(self)
    }

    /// The duration, for a curve that depends on it. If the text has none, one is assumed.
    pub(in crate::import::engines) fn duration(&mut self, code: &Code) -> f64 {
        self.seconds.unwrap_or_else(|| {
            let hinted = code.source.hints.seconds.filter(|seconds| *seconds > 0.0);
            let seconds = hinted.unwrap_or(1.0);
            *self = self
                .clone()
                .noting(Note::Assumed, "duration", &format!("{seconds} s"));
            seconds
        })
    }

    /// Takes the library's own duration, if a whole call has no setting called `name`.
    pub(in crate::import::engines) fn or_lasting(self, name: &str, seconds: f64) -> Self {
        let is_given =
            |note: &Note| matches!(note, Note::Variable(it) | Note::LeftOut(it) if it.name == name);
        match self.settings.iter().any(|it| it.name == name) || self.notes.iter().any(is_given) {
            true => self,
            false => self.lasting_by_default(name, seconds),
        }
    }

    /// Notes that a motion here cannot hold the `setting`, if it is given.
    pub(in crate::import::engines) fn without(self, setting: &str, value: Option<&Node>) -> Self {
        match value.filter(|value| value.literal() != Some(0.0) && value.text != "false") {
            Some(value) => self.noting(Note::LeftOut, setting, &value.text),
            None => self,
        }
    }

    /// The same for each of the `keys` among the `settings`.
    pub(in crate::import::engines) fn without_any(self, keys: &str, settings: Settings) -> Self {
        keys.split(' ')
            .fold(self, |reading, key| reading.without(key, settings.get(key)))
    }

    /// Takes the loop from a call that repeats for ever unless it is given a count.
    pub(in crate::import::engines) fn looped(mut self, call: Option<&Link>, yoyo: bool) -> Self {
        match call {
            None => self,
            Some(call)
                if call
                    .items()
                    .first()
                    .is_none_or(|count| count.literal() == Some(0.0)) =>
            {
                self.looping = Some(if yoyo { Loop::Yoyo } else { Loop::Repeat });
                self.with(call.name, &"∞")
            }
            Some(call) => self.repeated(
                call.name,
                call.items().first(),
                if yoyo { f64::NAN } else { 1.0 },
                yoyo,
            ),
        }
    }
}
