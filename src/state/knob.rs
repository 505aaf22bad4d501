//! One thing that a row of controls tunes on a motion.

use kankyu::input::{number, rounded};
use kankyu::{Curve, Motion, Parameter, ParameterKind};

use super::Outcome;
use super::choices::SpringForm;
use super::duration::Reader;
use crate::locale::{Key, Message};

const PEAK_SPAN: (f64, f64) = (1.0, 60.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    /// With the values that are worth its length, and its step if it takes only some numbers.
    Slider((f64, f64), Option<f64>),
    /// For a number that a slider of another name sets.
    Field,
    Menu(&'static [&'static str]),
    /// Its text is `true` or `false`.
    Switch,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Knob {
    /// How far the curve overshoots, in percent.
    Peak,
    Parameter(&'static Parameter),
}

impl SpringForm {
    /// The form in which the curve is written, if it is a spring.
    pub fn of(curve: &Curve) -> Option<Self> {
        curve.natural_seconds()?;
        Some(if curve.get("bounce").is_some() {
            Self::Feel
        } else {
            Self::Physics
        })
    }

    pub fn spell(self, curve: &Curve) -> Option<Curve> {
        match self {
            Self::Feel => curve.spring_by_feel(),
            Self::Physics => curve.spring_by_physics(),
        }
    }
}

impl Knob {
    pub fn all(curve: &Curve) -> Vec<Self> {
        let parameters = curve
            .parameters()
            .map(|(parameter, _)| Self::Parameter(parameter));
        curve
            .peak()
            .map(|_| Self::Peak)
            .into_iter()
            .chain(parameters)
            .collect()
    }

    /// Whether Peak sets it on this curve, so that two sliders would move together.
    fn is_behind_peak(self, curve: &Curve) -> bool {
        matches!(self, Self::Parameter(it) if curve.peak_parameter() == Some(it.name))
    }

    /// Whether it is one of the few that say most about the curve. A Bézier has its handles.
    pub fn is_main(self, curve: &Curve) -> bool {
        match self {
            Self::Peak => true,
            Self::Parameter(it) if it.kind == ParameterKind::Switch || curve.is_bezier() => false,
            // Peak says more plainly how far it swings.
            Self::Parameter(it) if it.name == "amplitude" => curve.peak_parameter().is_none(),
            Self::Parameter(_) => !self.is_behind_peak(curve),
        }
    }

    pub fn name(self, curve: &Curve) -> Message {
        match self {
            Self::Peak => Key::Overshoot.into(),
            Self::Parameter(it) if curve.is_formula() => it.name.into(),
            Self::Parameter(it) if it.name == "overshoot" && self.is_behind_peak(curve) => {
                Key::OvershootConstant.into()
            }
            _ if self.is_time() && curve.is_spring() => Key::SpringDuration.into(),
            Self::Parameter(parameter) => Message::parameter(parameter.name),
        }
    }

    pub fn unit(self) -> Option<Message> {
        match self {
            Self::Peak => Some("%".into()),
            Self::Parameter(it) => (it.is_time || it.in_seconds).then(|| Key::SymbolSeconds.into()),
        }
    }

    pub fn help(self, curve: &Curve) -> Message {
        match self {
            Self::Peak => Key::PeakHelp.into(),
            _ if curve.is_formula() => Key::FormulaNumberHelp.into(),
            Self::Parameter(parameter) => Message::help(curve, parameter),
        }
    }

    /// Whether it sets only how long the curve takes.
    pub fn is_time(self) -> bool {
        matches!(self, Self::Parameter(parameter) if parameter.is_time)
    }

    pub fn control(self, curve: &Curve) -> Control {
        let Self::Parameter(parameter) = self else {
            return Control::Slider(PEAK_SPAN, Some(0.5));
        };
        match parameter.kind {
            _ if self.is_behind_peak(curve) => Control::Field,
            ParameterKind::Switch => Control::Switch,
            ParameterKind::Choice(words) => Control::Menu(words),
            ParameterKind::Count => Control::Slider(parameter.usual, Some(1.0)),
            _ => Control::Slider(parameter.usual, None),
        }
    }

    /// The curve in the spelling that has this knob: a spring has two.
    fn spelling(self, curve: &Curve) -> Curve {
        let has = |curve: &Curve| matches!(self, Self::Parameter(parameter) if curve.get(parameter.name).is_some());
        let spellings = [
            Some(curve.clone()),
            curve.spring_by_feel(),
            curve.spring_by_physics(),
        ];
        spellings
            .into_iter()
            .flatten()
            .find(has)
            .unwrap_or_else(|| curve.clone())
    }

    /// Its value as the field shows it. One that was worked out, and not typed, is kept short.
    pub fn text(self, motion: &Motion) -> String {
        let Self::Parameter(parameter) = self else {
            let percent = 100.0 * motion.curve.peak().unwrap_or(0.0);
            return rounded(percent, if percent < 100.0 { 3 } else { 4 }).to_string();
        };
        let value = match motion.curve.get(parameter.name) {
            Some(value) if parameter.in_seconds => rounded(value * motion.seconds(), 6),
            Some(value) => value,
            None => rounded(
                self.spelling(&motion.curve)
                    .get(parameter.name)
                    .unwrap_or(parameter.default),
                3,
            ),
        };
        parameter.print(value)
    }

    /// The motion's curve with this knob set to what was typed.
    pub fn set(self, motion: &Motion, text: &str, reader: Reader) -> Outcome<Curve> {
        let Self::Parameter(parameter) = self else {
            let digits = text.trim().trim_end_matches(['%', '％']);
            return Ok(motion.curve.with_peak(number(digits, "peak")? / 100.0)?);
        };
        let (reader, (min, max)) = (reader.in_seconds(), parameter.range);
        let value = if parameter.in_seconds {
            let seconds = motion.seconds();
            let range = (min * seconds, rounded(max * seconds, 6));
            rounded(reader.within(text, parameter.name, range)? / seconds, 9)
        } else if parameter.is_time {
            reader.within(text, parameter.name, parameter.range)?
        } else {
            parameter.read(text)?
        };
        Ok(self.spelling(&motion.curve).with(parameter.name, value)?)
    }

    /// `curve` with this knob as it is on `origin`.
    pub fn reset(self, curve: &Curve, origin: &Curve) -> Outcome<Curve> {
        // A formula's numbers have no defaults.
        if curve.is_formula() {
            return Ok(curve.clone());
        }
        let (mut curve, origin) = (self.spelling(curve), self.spelling(origin));
        for (parameter, _) in curve.clone().parameters() {
            let is_mine = match self {
                Self::Peak => {
                    [curve.peak_parameter(), Some("exact-ends")].contains(&Some(parameter.name))
                }
                Self::Parameter(own) => own.name == parameter.name,
            };
            if is_mine {
                curve = curve.with(
                    parameter.name,
                    origin.get(parameter.name).unwrap_or(parameter.default),
                )?;
            }
        }
        Ok(curve)
    }
}
