//! Writes a formula as the text that [`parse`](super::parse) reads.

use super::tree::{Node, Op, TERM, Tree};
use crate::curve::Curve;

/// The definitions and then the result, with `separator` between them.
pub(crate) fn statements(curve: &Curve, separator: &str) -> Option<String> {
    let tree = curve.tree()?;
    let mut lines = Vec::new();
    for (parameter, value) in curve.parameters() {
        lines.push(format!("{} = {value}", parameter.name));
    }
    for (name, node) in &tree.locals {
        lines.push(format!("{name} = {}", operand(tree, node, 0)));
    }
    lines.push(operand(tree, &tree.result, 0));
    Some(lines.join(separator))
}

/// A formula's text for an editor, with a line for each definition. `None` for any other curve.
pub fn text(curve: &Curve) -> Option<String> {
    statements(curve, ";\n")
}

/// The text of `node`, in parentheses if it binds less tightly than `least`.
fn operand(tree: &Tree, node: &Node, least: u8) -> String {
    let (text, binding) = match node {
        Node::Number(number @ ..0.0) => (number.to_string(), Op::Negate.binding()),
        Node::Number(number) => (number.to_string(), TERM),
        Node::Pi => ("pi".into(), TERM),
        Node::Progress => ("t".into(), TERM),
        Node::Parameter(index) => (tree.parameters[*index].name.into(), TERM),
        Node::Local(index) => (tree.locals[*index].0.into(), TERM),
        Node::Apply(op, operands) => (applied(tree, *op, operands), op.binding()),
    };
    match binding < least {
        true => format!("({text})"),
        false => text,
    }
}

fn applied(tree: &Tree, op: Op, operands: &[Node]) -> String {
    let (text, binding) = (op.text(), op.binding());
    let nth = |index: usize, least| operand(tree, &operands[index], least);
    match op {
        Op::Choice => format!("{} ? {} : {}", nth(0, 1), nth(1, 1), nth(2, 0)),
        Op::Negate => format!("-{}", nth(0, TERM)),
        _ if op.is_function() => {
            let arguments = Vec::from_iter((0..operands.len()).map(|index| nth(index, 0)));
            format!("{text}({})", arguments.join(", "))
        }
        _ => format!("{} {text} {}", nth(0, binding), nth(1, binding + 1)),
    }
}
