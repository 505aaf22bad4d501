//! Holds a function to the curve text in its comment, as Kankyu's snippets may have been edited.

use super::lexer::Kind;
use super::machine::Value;
use super::outline::Function;
use super::program::Program;
use super::roles::Role;
use super::{Mistake, maths};
use crate::curve::Curve;
use crate::error::Error;
use crate::import::{Note, OWN, Reading};

/// What constants in 32 bits may cost, as a share of the value.
const TOLERANCE: f64 = 1e-4;

const SAMPLES: u32 = 24;

impl<'a> Program<'a> {
    /// The reading of the function `name`, whose comment says that it is `label`.
    pub fn labelled(&self, name: &str, label: Curve) -> Result<Reading, Error> {
        let name = name.rsplit(['.', ':']).next().unwrap_or(name);
        let function = self.outline.called(name, "", 1);
        let found = function.and_then(|function| Some((function, self.signature(function)?)));
        let assumed = || Reading::new(OWN, label.clone()).noting(Note::Assumed, "formula", &label);
        let Some((function, mut signature)) = found else {
            return Ok(assumed());
        };
        match self.gives(function, &label) {
            Ok(true) => return Ok(Reading::new(OWN, label)),
            Err(_) if self.is_spent() => return Ok(assumed()),
            // The comment may be anyone's, on a function that takes more than `t`.
            Err(_) => {}
            Ok(false) => {
                let retuned = self.retuned(function, &label);
                if self.gives(function, &retuned) == Ok(true) {
                    let mut reading = Reading::new(OWN, retuned.clone());
                    reading.notes.push(Note::Recognised(retuned));
                    return Ok(reading);
                }
                signature
                    .iter_mut()
                    .skip(1)
                    .for_each(|it| it.1 = Role::Free);
            }
        }
        let formula = self.function(function, &signature).map_err(|it| it.error)?;
        Ok(formula.reading(Some(&label), true))
    }

    /// The reading of `const EASE: Ease = …`, whose comment says that it is `label`.
    pub fn labelled_ease(&self, label: Curve) -> Reading {
        let start = self
            .outline
            .constant("EASE", None, "", 0)
            .map_or(0, |it| it.value);
        let value = start..self.code.after_expression(start);
        let named = Some(self.code.text(start + 2)).filter(|_| value.len() == 3);
        if let Some(curve) = named.and_then(|name| name.parse::<Curve>().ok()) {
            let is_same = curve.to_ease() == label.to_ease();
            return Reading::new(OWN, if is_same { label } else { curve });
        }
        let is_stated = |at: usize| match (self.code.token(at).kind, self.code.before(at, 2)) {
            (Kind::Real(number), _) => label
                .parameters()
                .any(|it| (it.1.abs() - number).abs() <= 1e-6 * number),
            (_, "Direction") => label
                .direction()
                .is_some_and(|it| format!("{it:?}") == self.code.text(at)),
            _ => true,
        };
        match value.into_iter().all(is_stated) {
            true => Reading::new(OWN, label),
            false => Reading::new(OWN, label.clone()).noting(Note::Assumed, "formula", &label),
        }
    }

    /// Whether the function has the values of the curve. It may have loops and tables.
    fn gives(&self, function: &Function<'a>, curve: &Curve) -> Result<bool, Mistake> {
        let even = (0..SAMPLES).map(|step| (f64::from(step) + 0.4137) / f64::from(SAMPLES));
        let breaks = curve
            .breaks()
            .iter()
            .step_by(1 + curve.breaks().len() / SAMPLES as usize);
        for t in even.chain(breaks.map(|at| at - 1e-4)).chain([0.0, 1.0]) {
            let (actual, expected) = (self.value(function, &[Value::real(t)])?, curve.value(t));
            if actual.is_nan() || (actual - expected).abs() > TOLERANCE * expected.abs().max(1.0) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `label` with the numbers that the function gives to the names of its parameters.
    fn retuned(&self, function: &Function<'a>, label: &Curve) -> Curve {
        let stated = |name: &str| {
            let is_it = |at: &usize| maths::plain(self.code.text(*at)) == name.replace('-', "");
            let mut signs = function
                .whole
                .clone()
                .filter(is_it)
                .map(|at| self.code.after_declared(at));
            let sign = signs.find(|at| matches!(self.code.text(*at), "=" | "||"))?;
            let end = self.code.after_expression(sign + 1);
            // Lua's default is the last thing in `x = x or 1`.
            let start = if self.code.text(sign + 2) == "||" {
                sign + 3
            } else {
                sign + 1
            };
            crate::number::number(self.code.spelling(start..end), name).ok()
        };
        label
            .parameters()
            .fold(label.clone(), |curve, (parameter, _)| {
                let tuned =
                    stated(parameter.name).and_then(|it| curve.with(parameter.name, it).ok());
                tuned.unwrap_or(curve)
            })
    }
}
