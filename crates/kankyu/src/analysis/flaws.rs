//! What keeps a formula from running smoothly from 0 to 1, and the formula without that.

use crate::curve::Curve;
use crate::curve::facts::Jump;
use crate::curve::formula::tree::{Node, Op, Tree};
use crate::curve::formula::{self, SLACK, interned, is_available};
use crate::number::rounded;

/// A formula with more jumps is made of them.
const MAX_FIXED_JUMPS: usize = 8;

/// A longer formula for the value at an end reads worse than its number.
const MAX_END_TERMS: usize = 24;

/// One way in which a formula is no plain easing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Flaw {
    /// It starts at this value, and not at 0.
    Start(f64),
    /// It ends at this value, and neither at 1 nor, as an offset does, back at 0.
    End(f64),
    /// Its value jumps.
    #[non_exhaustive]
    Jumps {
        /// The progress at the largest jump.
        at: f64,
        /// The signed change there.
        size: f64,
        /// How many jumps it has.
        count: usize,
    },
}

fn jumps(curve: &Curve) -> Vec<Jump> {
    let times = [&[0.0], curve.breaks(), &[1.0]].into_iter().flatten();
    times.filter_map(|&at| curve.jump_at(at)).collect()
}

/// Where a formula misses 0 or 1, and whether it jumps. Other curves have no flaws.
pub fn flaws(curve: &Curve) -> Vec<Flaw> {
    if !curve.is_formula() {
        return Vec::new();
    }
    let (start, end, jumps) = (curve.start(), curve.end(), jumps(curve));
    let largest = (jumps.iter()).max_by(|a, b| a.size.abs().total_cmp(&b.size.abs()));
    let flaws = [
        (start != 0.0).then_some(Flaw::Start(start)),
        (end != 1.0 && !curve.is_offset()).then_some(Flaw::End(end)),
        largest.map(|&Jump { at, size }| Flaw::Jumps {
            at,
            size,
            count: jumps.len(),
        }),
    ];
    flaws.into_iter().flatten().collect()
}

/// The formula without its [`flaws`]: each jump is closed, and the whole is then stretched to run
/// from 0 to 1. One that ends near its start becomes an offset. `None` if it has no flaw, or if it
/// moves only by jumps.
pub fn fixed(curve: &Curve) -> Option<Curve> {
    if flaws(curve).is_empty() {
        return None;
    }
    let closed = without_jumps(curve)?;
    Some(stretched(&closed)?).filter(|fixed| flaws(fixed).is_empty())
}

/// `curve` with the result that `change` makes of its present one.
fn changed(curve: &Curve, change: &dyn Fn(Node) -> Node) -> Option<Curve> {
    let mut tree = curve.tree()?.clone();
    if tree.result.size() > MAX_END_TERMS / 2 {
        let mut taken = Vec::from_iter(tree.locals.iter().map(|local| local.0));
        taken.extend(tree.parameters.iter().map(|parameter| parameter.name));
        let numbered = (2..).map(|number| format!("raw{number}"));
        let mut names = std::iter::once("raw".into()).chain(numbered);
        let name = names.find(|name| is_available(name, &taken))?;
        let raw = std::mem::replace(&mut tree.result, Node::Local(tree.locals.len()));
        tree.locals.push((interned(&name), raw));
    }
    tree.result = change(tree.result);
    formula::curve(tree, curve.0.values.clone()).ok()
}

fn without_jumps(curve: &Curve) -> Option<Curve> {
    let jumps = jumps(curve);
    if jumps.is_empty() {
        return Some(curve.clone());
    } else if jumps.len() > MAX_FIXED_JUMPS {
        return None;
    }
    let close = |result: Node, &Jump { at, size }: &Jump| {
        let has_jumped = (curve.value(at) - curve.value(at - 1e-12)).abs() > size.abs() / 2.0;
        let after = if has_jumped {
            Op::GreaterOrEqual
        } else {
            Op::Greater
        };
        let is_past = after.of(vec![Node::Progress, at.into()]);
        let step = Op::Choice.of(vec![is_past, rounded(size.abs(), 10).into(), 0.0.into()]);
        if size > 0.0 {
            result - step
        } else {
            result + step
        }
    };
    changed(curve, &|result| jumps.iter().fold(result, close))
}

fn stretched(curve: &Curve) -> Option<Curve> {
    let (tree, values) = (curve.tree()?, &curve.0.values);
    let reach = |(_, value): (f64, f64)| (value - curve.start()).abs();
    let reach = curve.outline(64).into_iter().map(reach).fold(0.0, f64::max);
    if reach < SLACK {
        return None;
    } else if flaws(curve).is_empty() {
        return Some(curve.clone());
    }
    let [start, end] = [0.0, 1.0].map(|t| value_at(tree, values, t));
    let from_start = |node: Node| match &start {
        _ if curve.start() == 0.0 => node,
        Node::Number(below @ ..0.0) => node + -below,
        _ => node - start.clone(),
    };
    let travel = curve.end() - curve.start();
    let span = match (&start, &end) {
        (Node::Number(_), Node::Number(_)) => rounded(travel, 12).into(),
        _ => from_start(end),
    };
    changed(curve, &|result| match travel.abs() {
        ..1e-9 => from_start(result),
        near if near < reach / 20.0 => from_start(result) - span.clone() * Node::Progress,
        _ if span == Node::Number(1.0) => from_start(result),
        _ if span == Node::Number(-1.0) => start.clone() - result,
        _ => from_start(result) / span.clone(),
    })
}

/// The value at `t` in terms of the parameters, so that the fix outlasts a change to them.
fn value_at(tree: &Tree, values: &[f64], t: f64) -> Node {
    let mut locals = Vec::new();
    for (_, node) in &tree.locals {
        locals.push(substituted(tree, values, t, &locals, node));
    }
    match substituted(tree, values, t, &locals, &tree.result) {
        Node::Number(number) => rounded(number, 12).into(),
        node => node,
    }
}

fn substituted(tree: &Tree, values: &[f64], t: f64, locals: &[Node], node: &Node) -> Node {
    let inner = |node| substituted(tree, values, t, locals, node);
    let number = |node| Node::Number(tree.value_of(node, t, values) + 0.0);
    match node {
        Node::Progress | Node::Pi => number(node),
        Node::Local(index) => locals[*index].clone(),
        Node::Apply(Op::Choice, parts) => inner(
            &parts[if number(&parts[0]) == 1.0.into() {
                1
            } else {
                2
            }],
        ),
        Node::Apply(op, operands) => {
            let operands: Vec<Node> = operands.iter().map(inner).collect();
            let size: usize = operands.iter().map(Node::size).sum();
            let is_known = operands.iter().all(|it| matches!(it, Node::Number(_)));
            match (op, &operands[..]) {
                _ if is_known || size > MAX_END_TERMS => number(node),
                (Op::Multiply, both) if both.contains(&0.0.into()) => 0.0.into(),
                (Op::Multiply, [Node::Number(1.0), other] | [other, Node::Number(1.0)])
                | (Op::Add | Op::Subtract, [other, Node::Number(0.0)]) => other.clone(),
                _ => op.of(operands),
            }
        }
        _ => node.clone(),
    }
}
