//! What the engines' readers share. Each reader is in its engine's own file.

mod chain;
mod code;

use super::Engine;
use super::seconds::unit;
use crate::curve::Curve;
use crate::error::Error;
use crate::number::rounded;
use crate::read::tree::{Link, Node};
pub(super) use crate::read::{
    Evidence, Found, Note, Reading, Settings, Unit, missing, not_read, unknown, variable,
};
use crate::read::{Source, Subject};
use crate::timing::Loop;
pub(super) use chain::Chain;
pub(super) use code::{Code, Place};

pub(super) type Outcome = Result<Reading, Error>;

/// Adds every engine's claims on a text.
pub(crate) fn read(source: &Source, found: &mut Found) {
    let code = Code::new(source);
    for engine in Engine::ALL {
        (engine.read)(&code, found);
    }
}

/// Whether `name` is exactly one of the `names`, which have spaces between them.
pub(super) fn is_among(name: &str, names: &str) -> bool {
    !name.is_empty() && names.contains(name) && names.split(' ').any(|known| known == name)
}

/// The last name of a path that has `scope` just before it: `OutBack` of `Ease.OutBack`.
pub(super) fn scoped<'a>(node: &Node<'a>, scope: &str) -> Option<&'a str> {
    match node.links() {
        [.., before, last] if before.name == scope => Some(last.name),
        _ => None,
    }
}

/// The pairs of an object that is written out, as `{ duration: 1 }` is.
pub(super) fn object<'a>(node: &'a Node<'a>) -> Option<Settings<'a>> {
    node.text.starts_with('{').then(|| Settings(node.items()))
}

/// Whether an item is the `a = b` of `b => a = b`, which the tree has as a pair of its own.
pub(super) fn is_lambda_body(items: &[Node], index: usize) -> bool {
    let before = index.checked_sub(1).and_then(|index| items.get(index));
    before.is_some_and(|before| before.text.ends_with("=>"))
}

/// A setting that must be `true` or `false`, if it is there.
pub(super) fn flag(setting: &str, value: Option<&Node>) -> Result<Option<bool>, Error> {
    let read = |value: &Node| {
        value
            .text
            .parse()
            .map_err(|_| variable(setting, value.text))
    };
    value.map(read).transpose()
}

impl Engine {
    /// The built-in that `setting` is given by `name`, which has no qualifier.
    pub(super) fn reading(&'static self, setting: &str, name: &str) -> Outcome {
        let curve = self.called(name).ok_or_else(|| unknown(self.title, name))?;
        Ok(self.plain(curve).with(setting, &name))
    }

    /// The same for a value that should be a name in `scope`, and is otherwise a variable.
    pub(super) fn member(&'static self, setting: &str, value: &Node, scope: &str) -> Outcome {
        let name = scoped(value, scope).ok_or_else(|| variable(setting, value.text))?;
        self.reading(setting, name)
    }

    /// The built-in that plays when `setting` is left out.
    pub(super) fn by_default(&'static self, setting: &str, name: &str) -> Reading {
        let curve = self.called(name).expect("an engine has its own default");
        self.plain(curve).noting(Note::Default, setting, &name)
    }

    /// Claims each `Ease.OutBack` that stands alone, for a library for Unity that has this `namespace`.
    pub(super) fn read_enum(&'static self, namespace: &str, code: &Code, found: &mut Found) {
        let evidence = match code.has(&format!("using {namespace};")) {
            true => Evidence::Certain,
            // LitMotion has the same names.
            false if code.has("LMotion") || code.has("WithEase") => return,
            false => Evidence::Likely,
        };
        for place in &code.places {
            let is_alone = place.call.is_none() || evidence == Evidence::Likely;
            let name = scoped(place.value, "Ease").filter(|_| is_alone && !found.is_full());
            if let Some(name) = name.filter(|name| self.called(name).is_some()) {
                found.add(place.value.span(), evidence, self.reading("Ease", name));
            }
        }
    }

    /// The `AnimationCurve` that is given as an ease, if its keys run from time 0 to 1. A library
    /// that `stretches` it to the duration takes any last time.
    pub(super) fn keyed<'a>(
        &self,
        ease: Option<&'a Node<'a>>,
        stretches: bool,
        code: &Code<'a>,
    ) -> Option<Reading> {
        let reading = crate::artists::animation_curve(code.resolved(ease)?, code.source)?;
        let (start, end) = reading.scale?.time;
        let dialect = self.title;
        (start == 0.0 && (stretches || end == 1.0)).then_some(Reading { dialect, ..reading })
    }

    /// A curve in this engine's code, which need not be a built-in.
    pub(super) fn plain(&self, curve: Curve) -> Reading {
        Reading::new(self.title, curve)
    }
}

impl Reading {
    /// Sets the curve's `parameter` from the engine's `setting`, if that is given. Take the duration
    /// first, as some settings are in seconds.
    pub(super) fn tuned(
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
    pub(super) fn tuned_by_name<'a>(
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
    pub(super) fn tuned_in_order(mut self, arguments: &[Node], code: &Code) -> Outcome {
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
    pub(super) fn set(mut self, parameter: &str, number: f64, code: &Code) -> Outcome {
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
    pub(super) fn duration(&mut self, code: &Code) -> f64 {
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
    pub(super) fn or_lasting(self, name: &str, seconds: f64) -> Self {
        let is_given =
            |note: &Note| matches!(note, Note::Variable(it) | Note::LeftOut(it) if it.name == name);
        match self.settings.iter().any(|it| it.name == name) || self.notes.iter().any(is_given) {
            true => self,
            false => self.lasting_by_default(name, seconds),
        }
    }

    /// Notes that a motion here cannot hold the `setting`, if it is given.
    pub(super) fn without(self, setting: &str, value: Option<&Node>) -> Self {
        match value.filter(|value| value.literal() != Some(0.0) && value.text != "false") {
            Some(value) => self.noting(Note::LeftOut, setting, &value.text),
            None => self,
        }
    }

    /// The same for each of the `keys` among the `settings`.
    pub(super) fn without_any(self, keys: &str, settings: Settings) -> Self {
        keys.split(' ')
            .fold(self, |reading, key| reading.without(key, settings.get(key)))
    }

    /// Takes the loop from a call that repeats for ever unless it is given a count.
    pub(super) fn looped(mut self, call: Option<&Link>, yoyo: bool) -> Self {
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
