//! The arguments of the three easing functions in CSS Easing Level 2.

use std::fmt::Display;

use crate::curve::Curve;
use crate::curve::families::bezier::BEZIER;
use crate::curve::families::piecewise::PIECEWISE;
use crate::curve::families::steps::STEPS;
use crate::error::{Error, ErrorKind, not_read, variable};
use crate::number::{number, rounded};
use crate::text::split_list;
use kankyu_ease::Direction;

const MAX_STOPS: usize = 2000;

/// A whole `cubic-bezier()`, `steps()` or `linear()`, folded.
pub(crate) fn function(text: &str) -> Result<Curve, Error> {
    let parts = text.strip_suffix(')').and_then(|text| text.split_once('('));
    let (name, arguments) =
        parts.ok_or_else(|| Error::new(ErrorKind::Unclosed { given: text.into() }))?;
    check_literal(name, arguments)?;
    match name {
        "cubic-bezier" => cubic_bezier(arguments),
        "steps" => steps(arguments),
        _ => linear(arguments),
    }
}

/// Refuses the arguments of `name` if they have a variable, or `calc()` or another function.
pub(super) fn check_literal(name: &str, arguments: &str) -> Result<(), Error> {
    let Some(at) = arguments.find(['(', '$', '@']) else {
        return Ok(());
    };
    let is_inner_name = |c: char| c.is_ascii_alphabetic() || c == '-';
    let rest = &arguments[arguments[..at].trim_end_matches(is_inner_name).len()..];
    Err(match rest.split_once('(') {
        Some((inner, _)) if inner != "var" && !rest.starts_with(['$', '@']) => {
            not_read(&format!("{inner}()"))
        }
        _ => variable(name.trim(), rest.split(',').next().unwrap_or(rest)),
    })
}

pub(super) fn cubic_bezier(arguments: &str) -> Result<Curve, Error> {
    bezier_from(&split_list(arguments, 4))
}

pub(crate) fn bezier_from(numbers: &[&str]) -> Result<Curve, Error> {
    if numbers.len() != 4 {
        return Err(Error::new(ErrorKind::BezierNumbers {
            given: numbers.len(),
        }));
    }
    let mut values = Vec::new();
    for (parameter, text) in BEZIER.parameters.iter().zip(numbers) {
        values.push(parameter.read(text)?);
    }
    Curve::new(&BEZIER, Direction::In, values)
}

pub(super) fn steps(arguments: &str) -> Result<Curve, Error> {
    let (count, position) = arguments.split_once(',').unwrap_or((arguments, "end"));
    let position = match position.trim() {
        "start" => "jump-start",
        "end" => "jump-end",
        other => other,
    };
    let values = vec![
        STEPS.parameters[0].read(count)?,
        STEPS.parameters[1].read(position)?,
    ];
    Curve::new(&STEPS, Direction::In, values)
}

fn stop_number(text: &str, is_percentage: bool) -> Result<f64, Error> {
    let value = number(text, "stop").unwrap_or(f64::NAN);
    check_stop(value, is_percentage, &text)
}

/// Refuses a stop's value or percentage that is out of range. `given` is for the refusal.
pub(crate) fn check_stop(
    value: f64,
    is_percentage: bool,
    given: &dyn Display,
) -> Result<f64, Error> {
    let max = if is_percentage { 1e4 } else { 1e3 };
    match value.abs() <= max {
        true => Ok(value + 0.0),
        false => Err(Error::new(ErrorKind::StopOutOfRange {
            is_percentage,
            max,
            given: given.to_string(),
        })),
    }
}

/// One argument of `linear()`: a value, and up to two percentages before or after it.
fn stop(text: &str) -> Result<(f64, Vec<f64>), Error> {
    let (mut values, mut times) = (Vec::new(), Vec::new());
    let mut times_before = 0;
    for word in text
        .replace(" %", "%")
        .split(' ')
        .filter(|word| !word.is_empty())
    {
        match word.strip_suffix('%') {
            Some(percent) => times.push(stop_number(percent, true)? / 100.0),
            None => {
                values.push(stop_number(word, false)?);
                times_before = times.len();
            }
        }
    }
    match values[..] {
        [value] if times.len() <= 2 && [0, times.len()].contains(&times_before) => {
            Ok((value, times))
        }
        _ => Err(Error::new(ErrorKind::BadStop {
            given: text.trim().into(),
        })),
    }
}

pub(crate) fn linear(arguments: &str) -> Result<Curve, Error> {
    let separator = if arguments.contains(';') { ';' } else { ',' };
    if !arguments.contains(separator) {
        // One argument is too few even with two percentages, but a bad one is named.
        arguments
            .split_whitespace()
            .next()
            .map(|_| stop(arguments))
            .transpose()?;
        return Err(Error::new(ErrorKind::StopCount { max: MAX_STOPS }));
    }
    let mut stops: Vec<(Option<f64>, f64)> = Vec::new();
    for text in arguments.split(separator).take(MAX_STOPS + 1) {
        let (value, times) = stop(text)?;
        stops.push((times.first().copied(), value));
        stops.extend(times.get(1).map(|&time| (Some(time), value)));
    }
    through(stops)
}

/// The `linear()` curve through stops that are in range: each a time, if it has one, and a value.
pub(crate) fn through(mut stops: Vec<(Option<f64>, f64)>) -> Result<Curve, Error> {
    if !(2..=MAX_STOPS).contains(&stops.len()) {
        return Err(Error::new(ErrorKind::StopCount { max: MAX_STOPS }));
    }
    // The outer stops default to the ends, times never run backwards, and stops without a time
    // spread evenly between their neighbours.
    let last = stops.len() - 1;
    stops[last].0.get_or_insert(1.0);
    let mut values = vec![tidy(stops[0].0.unwrap_or(0.0)), stops[0].1];
    for (index, stop) in stops.iter().enumerate() {
        let placed = values.len() / 2 - 1;
        let (Some(time), true) = (stop.0, index > 0) else {
            continue;
        };
        let from = values[2 * placed];
        let span = (time - from).max(0.0);
        for (step, between) in stops[placed + 1..=index].iter().enumerate() {
            let time = from + span * (step + 1) as f64 / (index - placed) as f64;
            values.extend([tidy(time), between.1]);
        }
    }
    Curve::new(&PIECEWISE, Direction::In, values)
}

/// Times are kept to ten decimals, so that they survive being printed as percentages.
fn tidy(time: f64) -> f64 {
    (time * 1e10).round() / 1e10 + 0.0
}

/// The arguments that [`linear`] reads back as these stops.
pub(super) fn print_stops(values: &[f64]) -> Vec<String> {
    let last = values.len() / 2 - 1;
    let even = |(index, stop): (usize, &[f64])| stop[0] == tidy(index as f64 / last as f64);
    let all_even = values.chunks(2).enumerate().all(even);
    let print = |(index, stop): (usize, &[f64])| {
        if all_even || (index == 0 || index == last) && even((index, stop)) {
            stop[1].to_string()
        } else {
            format!("{} {}%", stop[1], rounded(stop[0] * 100.0, 14))
        }
    };
    values.chunks(2).enumerate().map(print).collect()
}
