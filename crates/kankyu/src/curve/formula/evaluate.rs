//! A formula's value and exact slope, by forward differentiation. Nothing here allocates.

use std::f64::consts::PI;

use super::MAX_LOCALS;
use super::tree::{Node, Op, Tree};

/// A difference that rounding alone can make.
const ROUNDING: f64 = 1e-12;

/// A value with its slope in `t`. A condition's value is 1 or 0.
#[derive(Clone, Copy)]
struct Dual {
    value: f64,
    /// `None` for a constant, which stays one even where a function of it is infinitely steep.
    slope: Option<f64>,
}

impl Dual {
    fn constant(value: f64) -> Self {
        Self { value, slope: None }
    }

    /// The chain rule, for a function with this value and these partial derivatives.
    fn chained(value: f64, partials: &[(Self, f64)]) -> Self {
        let terms = (partials.iter()).filter_map(|(of, partial)| Some(of.slope? * partial));
        let slope = terms.reduce(|sum, term| sum + term);
        Self { value, slope }
    }

    fn minus(self, other: Self) -> Self {
        Self::chained(self.value - other.value, &[(self, 1.0), (other, -1.0)])
    }
}

struct Evaluator<'a> {
    tree: &'a Tree,
    parameters: &'a [f64],
    t: f64,
    /// Breaks ties as if `t` were a little later (1) or earlier (-1), or else leaves them (0).
    side: f64,
    /// Each is worked out when it is first needed, so a branch that is not taken costs nothing.
    locals: [Option<Dual>; MAX_LOCALS],
    /// A hash of every decision taken.
    path: u64,
}

impl Evaluator<'_> {
    fn record(&mut self, decision: u64) {
        self.path = (self.path.rotate_left(5) ^ decision).wrapping_mul(0x517c_c1b7_2722_0a95);
    }

    /// A number that has the sign of `x` on the chosen side of `t`.
    fn sign(&mut self, x: Dual) -> f64 {
        let is_end = self.t == 0.0 || self.t == 1.0;
        let is_tie = self.side != 0.0 && (x.value == 0.0 || is_end && x.value.abs() < ROUNDING);
        let sign = match x.slope {
            Some(slope) if is_tie && slope != 0.0 => self.side * slope,
            _ => x.value,
        };
        self.record(u64::from(sign > 0.0));
        sign
    }

    /// Records enough of `x` that the path changes wherever it crosses 0 or turns back from it.
    fn watch(&mut self, x: Dual) {
        let rises = x.slope.is_some_and(|slope| slope > 1e-9);
        self.record(u64::from(x.value > 0.0) + 2 * u64::from(rises));
    }

    fn larger(&mut self, x: Dual, y: Dual, way: f64) -> Dual {
        match way * self.sign(x.minus(y)) > 0.0 || x.value.is_nan() {
            true => x,
            false => y,
        }
    }

    fn node(&mut self, node: &Node) -> Dual {
        match node {
            Node::Number(number) => Dual::constant(*number),
            Node::Pi => Dual::constant(PI),
            Node::Progress => Dual {
                value: self.t,
                slope: Some(1.0),
            },
            Node::Parameter(index) => Dual::constant(self.parameters[*index]),
            Node::Local(index) => {
                let known = self.locals[*index];
                let value = known.unwrap_or_else(|| self.node(&self.tree.locals[*index].1));
                *self.locals[*index].insert(value)
            }
            Node::Apply(op, operands) => {
                let x = self.node(&operands[0]);
                match (op, x.value != 0.0) {
                    (Op::And, false) | (Op::Or, true) => x,
                    (Op::And | Op::Or, _) | (Op::Choice, true) => self.node(&operands[1]),
                    (Op::Choice, false) => self.node(&operands[2]),
                    _ => {
                        let [y, z] =
                            [1, 2].map(|at| operands.get(at).map_or(x, |it| self.node(it)));
                        self.apply(*op, x, y, z)
                    }
                }
            }
        }
    }

    fn apply(&mut self, op: Op, x: Dual, y: Dual, z: Dual) -> Dual {
        let (a, b) = (x.value, y.value);
        let unary = |value, slope| Dual::chained(value, &[(x, slope)]);
        let binary = |value, by_x, by_y| Dual::chained(value, &[(x, by_x), (y, by_y)]);
        let truth = |holds: bool| Dual::constant(holds.into());
        match op {
            Op::Divide => self.watch(y),
            Op::Log | Op::Sqrt => self.watch(x),
            Op::Pow if b < 0.0 || b != b.floor() || y.slope.is_some() => self.watch(x),
            Op::Tan => self.record(u64::from(a.cos() > 0.0)),
            _ => {}
        }
        match op {
            Op::Choice | Op::And | Op::Or => x,
            Op::Less => truth(self.sign(x.minus(y)) < 0.0),
            Op::LessOrEqual => truth(self.sign(x.minus(y)) <= 0.0),
            Op::Greater => truth(self.sign(x.minus(y)) > 0.0),
            Op::GreaterOrEqual => truth(self.sign(x.minus(y)) >= 0.0),
            Op::Equal | Op::NotEqual => {
                let is_equal = self.sign(x.minus(y)) == 0.0;
                self.record(is_equal.into());
                truth(is_equal == (op == Op::Equal))
            }
            Op::Add => binary(a + b, 1.0, 1.0),
            Op::Subtract => x.minus(y),
            Op::Multiply => binary(a * b, b, a),
            Op::Divide => binary(a / b, 1.0 / b, -a / (b * b)),
            Op::Negate => unary(-a, -1.0),
            Op::Abs => unary(a.abs(), self.sign(x).signum()),
            Op::Acos => unary(a.acos(), -1.0 / (1.0 - a * a).sqrt()),
            Op::Asin => unary(a.asin(), 1.0 / (1.0 - a * a).sqrt()),
            Op::Atan => unary(a.atan(), 1.0 / (1.0 + a * a)),
            Op::Clamp => {
                let raised = self.larger(x, y, 1.0);
                self.larger(raised, z, -1.0)
            }
            Op::Cos => unary(a.cos(), -a.sin()),
            Op::Exp => unary(a.exp(), a.exp()),
            Op::Floor => {
                let path = self.path;
                let is_below = self.sign(x.minus(Dual::constant(a.round()))) < 0.0;
                let floor = a.round() - f64::from(is_below);
                // Passing halfway between two whole numbers is no decision.
                self.path = path;
                self.record(floor as i64 as u64);
                Dual::constant(floor)
            }
            Op::Log => unary(a.ln(), 1.0 / a),
            Op::Max => self.larger(x, y, 1.0),
            Op::Min => self.larger(x, y, -1.0),
            Op::Pow => {
                let power = a.powf(b);
                let by_base = if b == 0.0 { 0.0 } else { b * a.powf(b - 1.0) };
                binary(power, by_base, if a > 0.0 { power * a.ln() } else { 0.0 })
            }
            Op::Sin => unary(a.sin(), a.cos()),
            Op::Sqrt => unary(a.sqrt(), 0.5 / (a + 0.0).sqrt()),
            Op::Tan => unary(a.tan(), 1.0 + a.tan() * a.tan()),
            Op::Tanh => unary(a.tanh(), 1.0 - a.tanh() * a.tanh()),
        }
    }
}

impl Tree {
    fn run(&self, node: &Node, t: f64, parameters: &[f64], side: f64) -> (Dual, u64) {
        let mut evaluator = Evaluator {
            tree: self,
            parameters,
            t,
            side,
            locals: [None; MAX_LOCALS],
            path: 1,
        };
        (evaluator.node(node), evaluator.path)
    }

    /// The value of one of its nodes at `t`, which may not be finite. A condition gives 1 or 0.
    pub fn value_of(&self, node: &Node, t: f64, parameters: &[f64]) -> f64 {
        self.run(node, t, parameters, 0.0).0.value
    }

    pub(crate) fn value(&self, t: f64, parameters: &[f64]) -> f64 {
        self.value_of(&self.result, t, parameters)
    }

    /// The value, and a number that is the same at any two times that take the same branches.
    pub(super) fn trace(&self, t: f64, parameters: &[f64]) -> (f64, u64) {
        let (result, path) = self.run(&self.result, t, parameters, 0.0);
        (result.value, path)
    }

    /// The slope just after `t`, or just before 1. It is never NaN.
    pub(crate) fn slope(&self, t: f64, parameters: &[f64]) -> f64 {
        let side = if t < 1.0 { 1.0 } else { -1.0 };
        let at = |t| (self.run(&self.result, t, parameters, side).0.slope).unwrap_or(0.0);
        match at(t) {
            // Zero times infinity, as in `t * sqrt(t)` at 0, has its limit close by.
            slope if slope.is_nan() => match at(t + side * ROUNDING) {
                near if near.abs() > 1e5 => near * f64::INFINITY,
                near if near.abs() > 1e-5 => near,
                _ => 0.0,
            },
            slope => slope,
        }
    }
}
