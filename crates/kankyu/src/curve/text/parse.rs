use std::str::FromStr;

use super::css;
use super::names::{self, MAX_NAME_BYTES};
use crate::curve::families::keyed::KEYED;
use crate::curve::families::spring::{SPRING, TIMED_SPRING};
use crate::curve::families::{FAMILIES, bezier, polynomial, steps};
use crate::curve::formula::{self, FORMULA};
use crate::curve::{Curve, engines, keys};
use crate::error::{Error, ErrorKind};
use crate::number::{fold, number};
use crate::text::{call, check_length, split_list};

/// Reads curve text, in any letter case and spacing: see the [crate documentation](crate).
impl FromStr for Curve {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_length(text)?;
        let folded = fold(text);
        let (name, arguments) = call::split(&folded, text)?;
        let arguments = arguments.unwrap_or_default();
        if name.trim().len() > MAX_NAME_BYTES {
            let given = name.trim().into();
            return Err(Error::new(ErrorKind::UnknownCurve { given }));
        }
        if let Some((engine, name)) = name
            .split_once(':')
            .filter(|(engine, _)| !engine.contains(['.', '{']))
        {
            return tuned(engines::names::lookup(engine, name)?, arguments);
        }
        let is_bare = !folded.contains('(');
        if name.trim() == FORMULA.name {
            return formula::parse::parse(if is_bare { formula::EXAMPLE } else { arguments });
        }
        if name.trim() == KEYED.name {
            return keys::text::parse(if is_bare {
                keys::text::EXAMPLE
            } else {
                arguments
            });
        }
        let curve = names::lookup(name).ok_or_else(|| unknown(name.trim()))?;
        let family = curve.0.family;
        css::check_literal(name, arguments)?;
        let css_function =
            !arguments.contains('=') && !name.contains("ease") && !name.contains("step-");
        match () {
            () if name == "linear" && folded.ends_with(')') && css_function => {
                css::linear(arguments)
            }
            () if arguments.is_empty() => Ok(curve),
            () if css_function && family.is(&bezier::BEZIER) => css::cubic_bezier(arguments),
            () if css_function && family.is(&steps::STEPS) => css::steps(arguments),
            () if css_function && family.is(&polynomial::LINEAR) => css::linear(arguments),
            () => tuned(curve, arguments),
        }
    }
}

fn unknown(name: &str) -> Error {
    let compact = names::compact(name);
    Error::new(
        match FAMILIES
            .iter()
            .find(|f| names::spellings(f).contains(&compact))
        {
            Some(family) => ErrorKind::NeedsDirection {
                family: family.name,
            },
            None => ErrorKind::UnknownCurve { given: name.into() },
        },
    )
}

fn tuned(mut curve: Curve, arguments: &str) -> Result<Curve, Error> {
    let takes_a_list = curve.engine().is_some() || curve.is_offset() && !arguments.contains(':');
    let pairs = if takes_a_list && !arguments.is_empty() && !arguments.contains('=') {
        // In order, as in a call. One too many is refused under its own text.
        let mut names = curve.parameters().map(|(parameter, _)| parameter.name);
        let values = split_list(arguments, curve.parameters().count()).into_iter();
        values
            .map(|value| (names.next().unwrap_or(value), value))
            .collect()
    } else {
        call::pairs(arguments)?
    };
    let given = |name| pairs.iter().any(|pair| pair.0 == name);
    if curve.0.family.is(&SPRING) && (given("duration") || given("bounce")) {
        if let Some(physical) = ["stiffness", "damping", "mass"]
            .into_iter()
            .find(|name| given(name))
        {
            return Err(Error::new(ErrorKind::MixedSpring { physical }));
        }
        curve = Curve::untuned(&TIMED_SPRING, curve.0.direction);
    }
    let family = curve.0.family;
    let mut values = curve.0.values.clone();
    let mut peak = None;
    for &(key, value) in &pairs {
        match family.peak_parameter {
            Some(solved) if key == "peak" && given(solved) => {
                return Err(Error::new(ErrorKind::PeakAndItsParameter {
                    parameter: solved,
                }));
            }
            Some(_) if key == "peak" => peak = Some(share(value)?),
            _ => {
                let index = curve.parameter_index(key)?;
                let parameter = &family.parameters[index];
                // In curve text, a comma in a number is always a decimal comma.
                let value = value.replace(',', ".");
                values[index] = parameter.read(&value)?;
            }
        }
    }
    let curve = curve.with_values(values)?;
    peak.map_or(Ok(curve.clone()), |peak| curve.with_peak(peak))
}

/// `15%` and `0.15` are the same share.
fn share(text: &str) -> Result<f64, Error> {
    match text.strip_suffix('%') {
        Some(percent) => Ok(number(percent, "peak")? / 100.0),
        None => number(text, "peak"),
    }
}
