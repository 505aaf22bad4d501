//! An `Ease` in curve text. The `kankyu` crate's tests hold this to what its `Curve` reads and
//! prints.

use core::fmt;
use core::str::FromStr;

use crate::named::{ELASTIC, OVERSHOOT, SLOW_ELASTIC};
use crate::{Direction, Ease, Tuning, TuningError};

const CSS_KEYWORDS: [(&str, Ease); 4] = [
    ("ease", Ease::CSS_EASE),
    ("ease-in", Ease::CSS_EASE_IN),
    ("ease-out", Ease::CSS_EASE_OUT),
    ("ease-in-out", Ease::CSS_EASE_IN_OUT),
];

/// A parameter's name and default.
type Parameter = (&'static str, f64);

const BACK: [Parameter; 1] = [("overshoot", OVERSHOOT)];
const POWER: [Parameter; 1] = [("exponent", 2.5)];
const SPRING: [Parameter; 4] = [
    ("stiffness", 100.0),
    ("damping", 10.0),
    ("mass", 1.0),
    ("velocity", 0.0),
];
const TIMED_SPRING: [Parameter; 3] = [("duration", 0.5), ("bounce", 0.3), ("velocity", 0.0)];

fn elastic_parameters(direction: Direction) -> [Parameter; 3] {
    let classic = match direction {
        Direction::InOut => SLOW_ELASTIC,
        _ => ELASTIC,
    };
    [
        ("amplitude", classic.amplitude),
        ("period", classic.period),
        ("decay", classic.decay),
    ]
}

/// Whether the parameter tells a timed spring from a physical one.
fn marks_timed_spring(name: &str) -> bool {
    is_name(name, "duration") || is_name(name, "bounce")
}

/// Why text is not an [`Ease`]. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseEaseError {
    /// No `Ease` has this name.
    UnknownCurve,
    /// The text is not a name with optional `(parameter=number, …)`.
    Syntax,
    /// The curve has no such parameter.
    UnknownParameter,
    /// This parameter is given twice.
    Repeated(&'static str),
    /// This parameter's value is not a number.
    NotANumber(&'static str),
    /// A `cubic-bezier()` does not have four numbers.
    BezierHandles,
    /// The numbers do not make a curve.
    Tuning(TuningError),
}

impl fmt::Display for ParseEaseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownCurve => f.write_str(
                "No Ease has this name. Write one such as quad-out, ease-in or spring. \
                 The kankyu crate reads more curves.",
            ),
            Self::Syntax => f.write_str("Write parameters as in back-out(overshoot=2.5)."),
            Self::UnknownParameter => f.write_str(
                "This Ease has no such parameter. Back has overshoot; power has exponent; \
                 elastic has amplitude, period and decay; a spring has velocity, with either \
                 stiffness, damping and mass, or duration and bounce.",
            ),
            Self::Repeated(name) => write!(f, "{name} is given twice."),
            Self::NotANumber(name) => write!(f, "{name} must be a number, such as 0.5."),
            Self::BezierHandles => f.write_str("cubic-bezier() takes four numbers."),
            Self::Tuning(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for ParseEaseError {}

/// Prints curve text, as the `kankyu` crate's `Curve` does. Parameters at their defaults are left
/// out.
impl fmt::Display for Ease {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((keyword, _)) = CSS_KEYWORDS.iter().find(|(_, ease)| ease == self) {
            return f.write_str(keyword);
        }
        let Some(tuning) = self.tuning() else {
            return f.write_str(self.name().unwrap_or_default());
        };
        let (family, direction, parameters, values): (_, _, &[Parameter], &[f64]) = match tuning {
            Tuning::Bezier { x1, y1, x2, y2 } => {
                let [x1, y1, x2, y2] = [x1, y1, x2, y2].map(without_negative_zero);
                return write!(f, "cubic-bezier({x1}, {y1}, {x2}, {y2})");
            }
            Tuning::Back {
                direction,
                overshoot,
            } => ("back", Some(direction), &BACK, &[overshoot]),
            Tuning::Power {
                direction,
                exponent,
            } => ("power", Some(direction), &POWER, &[exponent]),
            Tuning::Elastic {
                direction,
                amplitude,
                period,
                decay,
            } => (
                "elastic",
                Some(direction),
                &elastic_parameters(direction),
                &[amplitude, period, decay],
            ),
            Tuning::Spring {
                stiffness,
                damping,
                mass,
                velocity,
            } => (
                "spring",
                None,
                &SPRING,
                &[stiffness, damping, mass, velocity],
            ),
            Tuning::TimedSpring {
                duration,
                bounce,
                velocity,
            } => ("spring", None, &TIMED_SPRING, &[duration, bounce, velocity]),
        };
        f.write_str(family)?;
        if let Some(direction) = direction {
            write!(f, "-{}", direction.name())?;
        }
        let mut is_open = false;
        for (&(name, default), &value) in parameters.iter().zip(values) {
            if value != default || marks_timed_spring(name) {
                let separator = if is_open { ", " } else { "(" };
                write!(f, "{separator}{name}={}", without_negative_zero(value))?;
                is_open = true;
            }
        }
        f.write_str(if is_open { ")" } else { "" })
    }
}

fn without_negative_zero(number: f64) -> f64 {
    number + 0.0
}

/// Reads all that `Display` prints, in any letter case and spacing, and with the parameters in any
/// order. For the rest of curve text, such as `peak=15%` or an engine's names, use the `kankyu`
/// crate's `Curve`.
///
/// ```
/// use kankyu_ease::{Direction, Ease};
///
/// assert_eq!("back-out(overshoot=2.5)".parse(), Ok(Ease::back(Direction::Out, 2.5)));
/// assert_eq!("QuadOut".parse::<Ease>()?.to_string(), "quad-out");
/// # Ok::<(), kankyu_ease::ParseEaseError>(())
/// ```
impl FromStr for Ease {
    type Err = ParseEaseError;

    fn from_str(text: &str) -> Result<Self, ParseEaseError> {
        let (name, arguments) = match text.split_once('(') {
            Some((name, rest)) => {
                let arguments = rest.trim_end().strip_suffix(')');
                (name, Some(arguments.ok_or(ParseEaseError::Syntax)?))
            }
            None => (text, None),
        };
        let named = Self::NAMED
            .iter()
            .filter_map(|ease| ease.name().zip(Some(*ease)));
        let named = named
            .chain(CSS_KEYWORDS)
            .find(|(known, _)| is_name(name, known));
        let tuning = match (named, arguments) {
            (Some((_, ease)), None) => return Ok(ease),
            _ => tuning(name, arguments.unwrap_or_default())?,
        };
        match (tuning, named) {
            (Some(tuning), Some((_, ease))) if Ok(Some(tuning)) == self::tuning(name, "") => {
                Ok(ease)
            }
            (Some(tuning), _) => Self::tuned(tuning).map_err(ParseEaseError::Tuning),
            (None, Some(_)) => Err(ParseEaseError::UnknownParameter),
            (None, None) => Err(ParseEaseError::UnknownCurve),
        }
    }
}

/// `None` if no tunable curve has this name.
fn tuning(name: &str, arguments: &str) -> Result<Option<Tuning>, ParseEaseError> {
    let direction_after = |family: &str| {
        let spelling = |direction: Direction| letters(family).chain(letters(direction.name()));
        Direction::ALL
            .into_iter()
            .find(|direction| letters(name).eq(spelling(*direction)))
    };
    Ok(Some(if let Some(direction) = direction_after("back") {
        let [overshoot] = values(BACK, arguments)?;
        Tuning::Back {
            direction,
            overshoot,
        }
    } else if let Some(direction) = direction_after("power") {
        let [exponent] = values(POWER, arguments)?;
        Tuning::Power {
            direction,
            exponent,
        }
    } else if let Some(direction) = direction_after("elastic") {
        let [amplitude, period, decay] = values(elastic_parameters(direction), arguments)?;
        Tuning::Elastic {
            direction,
            amplitude,
            period,
            decay,
        }
    } else if is_name(name, "cubic-bezier") {
        bezier(arguments).ok_or(ParseEaseError::BezierHandles)?
    } else if !is_name(name, "spring") {
        return Ok(None);
    } else if arguments.split([',', '=']).any(marks_timed_spring) {
        let [duration, bounce, velocity] = values(TIMED_SPRING, arguments)?;
        Tuning::TimedSpring {
            duration,
            bounce,
            velocity,
        }
    } else {
        let [stiffness, damping, mass, velocity] = values(SPRING, arguments)?;
        Tuning::Spring {
            stiffness,
            damping,
            mass,
            velocity,
        }
    }))
}

fn bezier(arguments: &str) -> Option<Tuning> {
    let mut numbers = arguments
        .split(',')
        .map(|number| number.trim().parse().ok());
    let [x1, y1, x2, y2] = core::array::from_fn(|_| numbers.next().flatten());
    let tuning = Tuning::Bezier {
        x1: x1?,
        y1: y1?,
        x2: x2?,
        y2: y2?,
    };
    numbers.next().is_none().then_some(tuning)
}

/// Each parameter's value in `name=number, …`, or its default.
fn values<const N: usize>(
    parameters: [Parameter; N],
    arguments: &str,
) -> Result<[f64; N], ParseEaseError> {
    let mut given = [None; N];
    for argument in arguments.trim().split_terminator(',') {
        let (key, number) = argument.split_once('=').ok_or(ParseEaseError::Syntax)?;
        let index = parameters.iter().position(|(name, _)| is_name(key, name));
        let index = index.ok_or(ParseEaseError::UnknownParameter)?;
        let (name, _) = parameters[index];
        let number = number
            .trim()
            .parse()
            .or(Err(ParseEaseError::NotANumber(name)))?;
        if given[index].replace(number).is_some() {
            return Err(ParseEaseError::Repeated(name));
        }
    }
    Ok(core::array::from_fn(|index| {
        given[index].unwrap_or(parameters[index].1)
    }))
}

fn is_name(given: &str, name: &str) -> bool {
    letters(given).eq(letters(name))
}

/// A name without its letter case and whatever parts its words.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .filter(|letter| !letter.is_whitespace() && !matches!(letter, '-' | '_'))
        .map(|letter| letter.to_ascii_lowercase())
}
