//! A curve made ready to evaluate: one formula, its arguments, and how it is mirrored.

use std::sync::Arc;

use super::formula::tree::Tree;
use kankyu_ease::Direction;
use kankyu_ease::formulas::f64::wrap;

/// A function of progress and a formula's arguments.
pub(crate) type Evaluate = fn(f64, &[f64]) -> f64;

/// A function in `formulas/`, with the name by which the snippet crate finds its text.
#[derive(Clone, Copy)]
pub(crate) struct Formula {
    pub name: &'static str,
    pub value: Evaluate,
}

/// `formula!(back::back_in, 0)` is `back_in(t, arguments[0])`.
macro_rules! formula {
    ($file:ident :: $name:ident $(, $index:literal)*) => {
        $crate::curve::shape::Formula {
            name: stringify!($name),
            value: |t, _arguments| kankyu_ease::formulas::f64::$file::$name(t $(, _arguments[$index] as _)*),
        }
    };
}
pub(crate) use formula;

/// How a curve is made from a base curve. Each has a formula in `formulas/wrap.rs`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wrap {
    None,
    Mirror,
    BaseFirst,
    BaseLast,
}

impl Wrap {
    /// Makes `direction` from an In curve.
    pub fn from_in(direction: Direction) -> Self {
        [Self::None, Self::Mirror, Self::BaseFirst, Self::BaseLast][direction as usize]
    }

    /// Makes `direction` from an Out curve.
    pub fn from_out(direction: Direction) -> Self {
        [Self::Mirror, Self::None, Self::BaseLast, Self::BaseFirst][direction as usize]
    }

    pub fn formula_name(self) -> Option<&'static str> {
        [None, Some("mirror"), Some("base_first"), Some("base_last")][self as usize]
    }

    /// Where in the base curve `t` falls. Every wrap keeps slopes as they are.
    fn base_time(self, t: f64) -> f64 {
        match self {
            Self::None => t,
            Self::Mirror => 1.0 - t,
            Self::BaseFirst => 2.0 * t.min(1.0 - t),
            Self::BaseLast => (2.0 * t - 1.0).abs(),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Shape {
    pub formula: Formula,
    /// A user's own formula, which stands in for `formula` and its velocity.
    pub tree: Option<Arc<Tree>>,
    pub wrap: Wrap,
    pub arguments: Vec<f64>,
    velocity: Evaluate,
    velocity_wrap: Wrap,
    /// Times inside the curve where value or velocity may be discontinuous, in order.
    pub breaks: Vec<f64>,
    /// For a physical curve, the time that progress 0 to 1 stands for.
    pub natural_seconds: Option<f64>,
    /// The values that it sets off from and is bound for.
    pub ends: (f64, f64),
}

impl Shape {
    pub fn new(formula: Formula, velocity: Evaluate, arguments: &[f64]) -> Self {
        Self {
            formula,
            tree: None,
            wrap: Wrap::None,
            arguments: arguments.to_vec(),
            velocity,
            velocity_wrap: Wrap::None,
            breaks: Vec::new(),
            natural_seconds: None,
            ends: (0.0, 1.0),
        }
    }

    pub fn of_tree(tree: Arc<Tree>, parameters: &[f64]) -> Self {
        let unused: Evaluate = |t, _| t;
        let formula = Formula {
            name: "",
            value: unused,
        };
        Self {
            tree: Some(tree),
            ..Self::new(formula, unused, parameters)
        }
    }

    pub fn between(self, start: f64, end: f64) -> Self {
        let ends = (start, end);
        Self { ends, ..self }
    }

    pub fn with_breaks(self, breaks: Vec<f64>) -> Self {
        Self { breaks, ..self }
    }

    /// Uses this shape as the base of `wrap`.
    pub fn wrapped(mut self, wrap: Wrap) -> Self {
        let forward = self.breaks.iter().copied();
        let backward = self.breaks.iter().rev().map(|t| 1.0 - t);
        let halves = |first: Vec<f64>| {
            let second = first.iter().rev().map(|t| 1.0 - t / 2.0);
            let first = first.iter().map(|t| t / 2.0);
            first.chain([0.5]).chain(second).collect()
        };
        self.breaks = match wrap {
            Wrap::None => forward.collect(),
            Wrap::Mirror => backward.collect(),
            Wrap::BaseFirst => halves(forward.collect()),
            Wrap::BaseLast => halves(backward.collect()),
        };
        self.wrap = wrap;
        self.velocity_wrap = wrap;
        self
    }

    /// Swaps in a formula that gives the same values directly, and so reads better as a snippet.
    pub fn spelled(mut self, formula: Formula) -> Self {
        self.formula = formula;
        self.wrap = Wrap::None;
        self
    }

    pub fn value(&self, t: f64) -> f64 {
        if let Some(tree) = &self.tree {
            return match tree.value(t, &self.arguments) {
                value if 0.0 < t && t < 1.0 && value.is_finite() => value,
                // An end, or a hole too narrow for the check to have found.
                _ => (1.0 - t) * self.ends.0 + t * self.ends.1,
            };
        }
        let base = |t| (self.formula.value)(t, &self.arguments);
        match self.wrap {
            Wrap::None => base(t),
            Wrap::Mirror => wrap::mirror(t, base),
            Wrap::BaseFirst => wrap::base_first(t, base),
            Wrap::BaseLast => wrap::base_last(t, base),
        }
    }

    /// `t` must be in `0..=1`.
    pub fn velocity(&self, t: f64) -> f64 {
        if let Some(tree) = &self.tree {
            return tree.slope(t, &self.arguments) + 0.0;
        }
        (self.velocity)(self.velocity_wrap.base_time(t), &self.arguments) + 0.0
    }
}
