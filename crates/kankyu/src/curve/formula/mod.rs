//! `formula(…)`: a curve of the user's own, held as a tree of arithmetic on `t`.

mod breaks;
mod evaluate;
mod names;
pub(crate) mod parse;
pub(crate) mod print;
pub(crate) mod tree;

use std::sync::Arc;

use super::Curve;
use super::definition::Definition;
use super::families::polynomial::LINEAR;
use super::family::Family;
use super::shape::Shape;
use crate::error::{Error, ErrorKind};
use kankyu_ease::Direction;
pub use names::interned;
pub(crate) use names::{MAX_NAME_BYTES, is_available, parameter};
use tree::{Node, Tree};

/// The tree is not part of the family, so [`build`] makes the shape.
pub(crate) static FORMULA: Family = Family::single("formula", "Formula", LINEAR.build);

/// What `formula` alone stands for.
pub(crate) const EXAMPLE: &str = "sharpness = 3; rise = pow(t, sharpness); \
    rise / (rise + pow(1 - t, sharpness))";

/// The most numbers, names and operations in a formula.
pub(crate) const MAX_TERMS: usize = 1000;
pub(crate) const MAX_DEPTH: usize = 64;
pub(crate) const MAX_LOCALS: usize = 64;
pub(crate) const MAX_PARAMETERS: usize = 16;
/// The largest number that may be written.
const MAX_NUMBER: f64 = 1e12;

/// What constants of a few digits leave, as `sin(3.14159 * t)` does at its end. An end or a join
/// that misses by less does not miss.
pub(crate) const SLACK: f64 = 1e-5;

pub(crate) fn too_large() -> Error {
    Error::new(ErrorKind::FormulaTooLarge {
        max_terms: MAX_TERMS,
        max_names: MAX_LOCALS,
    })
}

pub(crate) fn too_deep() -> Error {
    Error::new(ErrorKind::TooDeep { max: MAX_DEPTH })
}

/// The curve of a tree that is within the limits. `values` are those of its parameters.
pub(crate) fn curve(tree: Tree, values: Vec<f64>) -> Result<Curve, Error> {
    if tree.locals.len() > MAX_LOCALS || tree.size() > MAX_TERMS {
        return Err(too_large());
    } else if tree.roots().any(|root| root.depth() > MAX_DEPTH) {
        return Err(too_deep());
    } else if tree.parameters.len() > MAX_PARAMETERS {
        let max = MAX_PARAMETERS;
        return Err(Error::new(ErrorKind::TooManyParameters { max }));
    }
    tree.roots().try_for_each(check_numbers)?;
    build(Arc::new(tree), values)
}

fn check_numbers(node: &Node) -> Result<(), Error> {
    if let Node::Number(number) = node {
        crate::number::within("number", *number, (-MAX_NUMBER, MAX_NUMBER))?;
    }
    node.operands().iter().try_for_each(check_numbers)
}

/// Refuses values with which the tree is not finite everywhere.
pub(super) fn build(tree: Arc<Tree>, mut values: Vec<f64>) -> Result<Curve, Error> {
    for (value, parameter) in values.iter_mut().zip(&tree.parameters) {
        *value = parameter.check(*value)?;
    }
    let breaks = breaks::find(&tree, &values)?;
    let end = |t| match tree.value(t, &values) {
        value if (value - value.round()).abs() < SLACK => value.round() + 0.0,
        value => value,
    };
    let shape = Shape::of_tree(tree.clone(), &values)
        .between(end(0.0), end(1.0))
        .with_breaks(breaks);
    Ok(Curve(Arc::new(Definition {
        family: &FORMULA,
        builtin: None,
        direction: Direction::In,
        values,
        shape,
    })))
}

impl Curve {
    /// Whether it is a `formula()`.
    pub fn is_formula(&self) -> bool {
        self.tree().is_some()
    }

    pub(crate) fn tree(&self) -> Option<&Tree> {
        self.0.shape.tree.as_deref()
    }
}
