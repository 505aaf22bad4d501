use std::fmt;
use std::sync::Arc;

use super::engine::Builtin;
use super::families::polynomial;
use super::family::Family;
use super::formula;
use super::parameter::Parameter;
use super::shape::Shape;
use crate::error::{Error, ErrorKind};
use kankyu_ease::Direction;

/// An easing curve with its parameters: a function from progress `t` in `0..=1` to the share of
/// the travel covered.
///
/// Make one by parsing curve text; it prints as text that parses back to an equal curve.
/// Parameters are checked when it is made, so evaluating it never allocates, panics or gives NaN.
/// Clones are cheap.
///
/// ```
/// let curve: kankyu::Curve = "back-out(peak=15%)".parse()?;
/// assert_eq!(curve.to_string(), "back-out(overshoot=2.16429)");
/// assert_eq!(curve.value(1.0), 1.0);
/// assert!((curve.velocity(0.0) - 5.16429).abs() < 1e-12);
/// # Ok::<(), kankyu::Error>(())
/// ```
#[derive(Clone)]
pub struct Curve(pub(crate) Arc<Definition>);

pub(crate) struct Definition {
    pub family: &'static Family,
    pub builtin: Option<Builtin>,
    pub direction: Direction,
    pub values: Vec<f64>,
    pub shape: Shape,
}

impl Curve {
    /// `values` must have one entry for each of the family's parameters.
    pub(crate) fn new(
        family: &'static Family,
        direction: Direction,
        values: Vec<f64>,
    ) -> Result<Self, Error> {
        Self::build(family, None, direction, values)
    }

    pub(crate) fn with_values(&self, values: Vec<f64>) -> Result<Self, Error> {
        match &self.0.shape.tree {
            Some(tree) => formula::build(tree.clone(), values),
            None => Self::build(self.0.family, self.0.builtin, self.0.direction, values),
        }
    }

    pub(crate) fn build(
        family: &'static Family,
        builtin: Option<Builtin>,
        direction: Direction,
        mut values: Vec<f64>,
    ) -> Result<Self, Error> {
        for (value, parameter) in values.iter_mut().zip(family.parameters(direction)) {
            *value = parameter.check(*value)?;
        }
        let shape = (family.build)(direction, &values)?;
        Ok(Self(Arc::new(Definition {
            family,
            builtin,
            direction,
            values,
            shape,
        })))
    }

    pub(crate) fn untuned(family: &'static Family, direction: Direction) -> Self {
        let defaults = family.parameters(direction).iter().map(|p| p.default);
        Self::new(family, direction, defaults.collect()).expect("defaults are valid")
    }

    /// An engine's built-in at its defaults.
    pub(crate) fn builtin(builtin: Builtin, direction: Direction) -> Self {
        let family = builtin.row.family;
        let defaults = family.parameters(direction).iter().map(|p| p.default);
        Self::build(family, Some(builtin), direction, defaults.collect())
            .expect("defaults are valid")
    }

    /// The share of the travel covered at progress `t`. `t` is clamped to `0..=1`; NaN counts
    /// as 0.
    pub fn value(&self, t: f64) -> f64 {
        self.0.shape.value(clamped(t))
    }

    /// The analytic slope at progress `t`, where 1 is the speed of linear motion.
    ///
    /// At 0 it is the speed leaving, and at 1 the speed arriving. At a vertical tangent it is
    /// infinite; at a corner it is the speed on one side. Jumps are not speed: see
    /// [`Facts::jumps`](crate::Facts::jumps). `t` is clamped as in [`value`](Self::value).
    pub fn velocity(&self, t: f64) -> f64 {
        self.0.shape.velocity(clamped(t))
    }

    /// The value that it sets off from: 0, or a keyed curve's or a formula's first value. A curve that begins
    /// with a jump, as `step-start` does, has already left it at progress 0.
    pub fn start(&self) -> f64 {
        self.0.shape.ends.0
    }

    /// The value that it is bound for: 1 for an easing, 0 for an offset, or a keyed curve's or a
    /// formula's last value.
    pub fn end(&self) -> f64 {
        self.0.shape.ends.1
    }

    /// Whether it starts and ends at 0, so that what it moves ends where it began. Its values are
    /// then shares of a strength, and not of a travel.
    pub fn is_offset(&self) -> bool {
        self.0.shape.ends == (0.0, 0.0)
    }

    /// The times inside the curve, in order, where its value or velocity may be discontinuous.
    pub fn breaks(&self) -> &[f64] {
        &self.0.shape.breaks
    }

    /// For a spring, its settling time: the seconds that progress 0 to 1 stands for.
    pub fn natural_seconds(&self) -> Option<f64> {
        self.0.shape.natural_seconds
    }

    /// The family's name in curve text, such as `back` or `cubic-bezier`. An engine's curve has
    /// that of the classic family that it stands for, if there is one.
    pub fn family(&self) -> &'static str {
        self.0.family.name
    }

    /// The direction, if the family has the four.
    pub fn direction(&self) -> Option<Direction> {
        self.0.family.directed.then_some(self.0.direction)
    }

    /// The same family in another direction, if it has that one. Tuned parameters stay tuned;
    /// the others take the new direction's defaults.
    pub fn with_direction(&self, direction: Direction) -> Option<Self> {
        self.direction()?;
        let untuned = match self.0.builtin {
            Some(builtin) => Self::builtin(builtin.with_direction(direction)?, direction),
            None => Self::untuned(self.0.family, direction),
        };
        let mut tuned = self.parameters().filter(|(p, value)| *value != p.default);
        tuned.try_fold(untuned, |curve, (p, value)| match curve.get(p.name) {
            Some(_) => curve.with(p.name, value).ok(),
            None => Some(curve),
        })
    }

    /// What can be tuned, each with its present value.
    pub fn parameters(&self) -> impl Iterator<Item = (&'static Parameter, f64)> + '_ {
        let parameters = self.0.family.parameters(self.0.direction);
        let named = self.tree().map_or(&[][..], |tree| &tree.parameters);
        (parameters.iter().chain(named.iter().copied())).zip(self.0.values.iter().copied())
    }

    /// The value of the parameter `name`.
    pub fn get(&self, name: &str) -> Option<f64> {
        self.parameters()
            .find(|(parameter, _)| parameter.name == name)
            .map(|(_, value)| value)
    }

    /// This curve with the parameter `name` set to `value`.
    pub fn with(&self, name: &str, value: f64) -> Result<Self, Error> {
        let mut values = self.0.values.clone();
        values[self.parameter_index(name)?] = value;
        self.with_values(values)
    }

    pub(crate) fn parameter_index(&self, name: &str) -> Result<usize, Error> {
        let same = |key: &str| key.replace(['-', '_'], "") == name.replace(['-', '_', ' '], "");
        self.parameters()
            .position(|(parameter, _)| same(parameter.name))
            .ok_or_else(|| {
                let mut names: Vec<&str> = self.parameters().map(|(p, _)| p.name).collect();
                names.extend(self.0.family.peak_parameter.map(|_| "peak"));
                Error::new(ErrorKind::UnknownParameter {
                    family: self.family(),
                    given: name.into(),
                    known: names,
                })
            })
    }
}

fn clamped(t: f64) -> f64 {
    if t > 0.0 { t.min(1.0) } else { 0.0 }
}

/// `linear`.
impl Default for Curve {
    fn default() -> Self {
        Self::untuned(&polynomial::LINEAR, Direction::In)
    }
}

/// Curves are equal when their family, direction and parameters are.
impl PartialEq for Curve {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.0, &other.0);
        a.family.is(b.family)
            && a.builtin == b.builtin
            && a.direction == b.direction
            && a.values == b.values
            && a.shape.tree == b.shape.tree
    }
}

impl fmt::Debug for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
