//! Giving a reading the settings of an engine's call: its parameters, its duration and its loop.

use super::{Code, Count, Note, Outcome, Reading};
use crate::curve::engines::seconds::unit;
use crate::import::Subject;
use crate::import::tree::{Link, Node};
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

    /// Takes the loop from a call that repeats for ever unless it is given a count.
    pub(in crate::import::engines) fn looped_by(self, call: Option<&Link>) -> Self {
        let Some(call) = call else { return self };
        match call.items().first().filter(|count| !count.is_off()) {
            None => self.endless(call.name),
            count => self.repeated(call.name, count, Count::Rounds),
        }
    }
}
