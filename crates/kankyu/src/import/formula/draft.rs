//! A formula while it is being worked out, and the tidy tree that is made of it.

use std::f64::consts::PI;

use crate::curve::Curve;
use crate::curve::formula::tree::{Node, Op, Tree, is_never_negative};
use crate::curve::formula::{self, MAX_DEPTH, MAX_LOCALS, MAX_NAME_BYTES, MAX_PARAMETERS};
use crate::error::Error;
use crate::number::rounded;

struct Local<'a> {
    name: &'a str,
    /// Whether the code declares it. Any other has a name only if it is used twice.
    is_declared: bool,
    node: Node,
    /// Its value, if it has one without `t` and the parameters.
    fixed: Option<f64>,
    /// Its value with the parameters as they are, if it has one without `t`.
    present: Option<f64>,
    is_never_negative: bool,
}

struct Parameter<'a> {
    name: &'a str,
    /// The token of its value. A function that is called twice has its parameters once.
    at: usize,
    value: f64,
}

#[derive(Default)]
pub(super) struct Draft<'a> {
    locals: Vec<Local<'a>>,
    parameters: Vec<Parameter<'a>>,
}

/// Stands where the code gives no value, and so is refused if any `t` reaches it.
pub(super) fn hole() -> Node {
    Node::from(0.0) / 0.0
}

/// `op` of numbers, as the curve itself works it out.
fn applied(op: Op, operands: Vec<Node>) -> f64 {
    let tree = Tree {
        parameters: Vec::new(),
        locals: Vec::new(),
        result: Node::Apply(op, operands),
    };
    tree.value(0.0, &[])
}

/// The same value by one rule at its top. Penner's `b`, `c` and `d` leave many a 0 and 1.
pub(super) fn simplified(node: Node) -> Node {
    use Node::{Apply, Number};
    let Apply(op, operands) = &node else {
        return node;
    };
    match (op, &operands[..]) {
        (Op::Add | Op::Subtract | Op::Multiply | Op::Divide, [Number(_), Number(_)])
        | (Op::Abs, [Number(_)])
            if let value = applied(*op, operands.clone())
                && value.is_finite()
                && (rounded(value, 7) - value).abs() <= 1e-15 * value.abs() =>
        {
            Number(rounded(value, 7))
        }
        (Op::Add, [Number(0.0), other])
        | (Op::Add | Op::Subtract, [other, Number(0.0)])
        | (Op::Multiply, [Number(1.0), other])
        | (Op::Multiply | Op::Divide, [other, Number(1.0)]) => other.clone(),
        (Op::Subtract, [Number(0.0), other]) | (Op::Multiply, [Number(-1.0), other]) => {
            -other.clone()
        }
        (Op::Negate, [Apply(Op::Negate, inner)]) => inner[0].clone(),
        // `t` is never outside 0 to 1.
        (Op::Clamp, [Node::Progress, Number(0.0), Number(1.0)])
        | (Op::Max, [Node::Progress, Number(0.0)] | [Number(0.0), Node::Progress])
        | (Op::Min, [Node::Progress, Number(1.0)] | [Number(1.0), Node::Progress]) => {
            Node::Progress
        }
        (Op::Choice, [Apply(test, sides), _, otherwise])
            if let (Op::Less, [Node::Progress, Number(0.0)])
            | (Op::Greater, [Node::Progress, Number(1.0)]) = (test, &sides[..]) =>
        {
            otherwise.clone()
        }
        (Op::NotEqual, [Apply(Op::Choice, parts), Number(0.0)])
            if parts[1..] == [1.0.into(), 0.0.into()] =>
        {
            parts[0].clone()
        }
        _ => node,
    }
}

impl<'a> Draft<'a> {
    /// A node for the same value that may be copied freely.
    pub fn local(&mut self, name: &'a str, is_declared: bool, node: Node) -> Node {
        if node.operands().is_empty() {
            return node;
        }
        let is_declared = is_declared && !node.is_condition();
        let node = node.into_number();
        self.locals.push(Local {
            name,
            is_declared,
            fixed: self.fixed(&node),
            present: self.present(&node),
            is_never_negative: self.is_never_negative(&node),
            node,
        });
        Node::Local(self.locals.len() - 1)
    }

    pub fn shared(&mut self, node: Node) -> Node {
        self.local("u", false, node)
    }

    /// A named number, whose value is at the token `at`.
    pub fn parameter(&mut self, name: &'a str, at: usize, value: f64) -> Node {
        let known = self.parameters.iter().position(|other| other.at == at);
        Node::Parameter(known.unwrap_or_else(|| {
            self.parameters.push(Parameter { name, at, value });
            self.parameters.len() - 1
        }))
    }

    pub fn is_never_negative(&self, node: &Node) -> bool {
        is_never_negative(node, &|index| self.locals[index].is_never_negative)
    }

    /// The value of a node that depends on neither `t` nor a parameter.
    pub fn fixed(&self, node: &Node) -> Option<f64> {
        self.value(node, false)
    }

    /// The value of a node that does not depend on `t`, with the parameters as they are.
    pub fn present(&self, node: &Node) -> Option<f64> {
        self.value(node, true)
    }

    fn value(&self, node: &Node, takes_parameters: bool) -> Option<f64> {
        match node {
            Node::Number(number) => Some(*number),
            Node::Pi => Some(PI),
            Node::Progress => None,
            Node::Parameter(index) => takes_parameters.then(|| self.parameters[*index].value),
            Node::Local(index) if takes_parameters => self.locals[*index].present,
            Node::Local(index) => self.locals[*index].fixed,
            Node::Apply(op, operands) => {
                let number = |node| self.value(node, takes_parameters).map(Node::Number);
                Some(applied(
                    *op,
                    operands.iter().map(number).collect::<Option<_>>()?,
                ))
            }
        }
    }

    /// The curve that `result` gives.
    pub fn finish(&self, result: &Node) -> Result<Curve, Error> {
        let (tree, values) = self.tidied(result, false)?;
        let (closed, closed_values) = self.tidied(result, true)?;
        let has_holes = closed != tree;
        let curve = formula::curve(tree, values)?;
        // No `t` has reached a hole, so the branches that lead to one can go.
        if has_holes {
            formula::curve(closed, closed_values)
        } else {
            Ok(curve)
        }
    }

    fn tidied(&self, result: &Node, drops_holes: bool) -> Result<(Tree, Vec<f64>), Error> {
        let mut tidier = Tidier {
            drops_holes,
            uses: vec![0; self.locals.len()],
            is_used: vec![false; self.parameters.len()],
            ..Tidier::default()
        };
        tidier.count(result);
        for (index, local) in self.locals.iter().enumerate().rev() {
            if tidier.uses[index] > 0 {
                tidier.count(&local.node);
            }
        }
        let (mut parameters, mut values, mut locals) = (Vec::new(), Vec::new(), Vec::new());
        for (index, own) in self.parameters.iter().enumerate() {
            let is_kept = tidier.is_used[index] && values.len() < MAX_PARAMETERS;
            let mut node = Node::Number(own.value);
            if is_kept {
                node = Node::Parameter(values.len());
                parameters.push(formula::parameter(tidier.name(own.name), own.value));
                values.push(own.value);
            }
            tidier.parameters.push(node);
        }
        for (index, local) in self.locals.iter().enumerate() {
            let uses = tidier.uses[index];
            let mut node = if uses > 0 {
                tidier.rebuilt(&local.node)
            } else {
                hole()
            };
            let is_named = local.is_declared && *result != Node::Local(index);
            let stays = uses > 1 || uses == 1 && (is_named || node.depth() > MAX_DEPTH / 2);
            if stays && !node.operands().is_empty() {
                if locals.len() == MAX_LOCALS {
                    return Err(formula::too_large());
                }
                let own = std::mem::replace(&mut node, Node::Local(locals.len()));
                locals.push((tidier.name(local.name), own.into_number()));
            }
            tidier.locals.push(node);
        }
        let result = tidier.rebuilt(result).into_number();
        Ok((
            Tree {
                parameters,
                locals,
                result,
            },
            values,
        ))
    }
}

/// Drops what is unused, and writes what is used once in its place.
#[derive(Default)]
struct Tidier {
    drops_holes: bool,
    /// How often each local is used.
    uses: Vec<usize>,
    /// The same for parameters.
    is_used: Vec<bool>,
    /// What stands for each local and each parameter in the new tree.
    locals: Vec<Node>,
    parameters: Vec<Node>,
    names: Vec<&'static str>,
}

impl Tidier {
    /// The other branch of a choice that has a hole.
    fn only_branch<'n>(&self, node: &'n Node) -> Option<&'n Node> {
        let Node::Apply(Op::Choice, parts) = node else {
            return None;
        };
        let at = parts
            .iter()
            .position(|part| self.drops_holes && *part == hole())?;
        parts.get(3 - at)
    }

    fn count(&mut self, node: &Node) {
        match (node, self.only_branch(node)) {
            (_, Some(branch)) => self.count(branch),
            (Node::Local(index), _) => self.uses[*index] += 1,
            (Node::Parameter(index), _) => self.is_used[*index] = true,
            _ => node
                .operands()
                .iter()
                .for_each(|operand| self.count(operand)),
        }
    }

    fn rebuilt(&self, node: &Node) -> Node {
        match (node, self.only_branch(node)) {
            (_, Some(branch)) => self.rebuilt(branch),
            (Node::Local(index), _) => self.locals[*index].clone(),
            (Node::Parameter(index), _) => self.parameters[*index].clone(),
            (Node::Apply(op, operands), _) => simplified(
                op.of(operands
                    .iter()
                    .map(|operand| self.rebuilt(operand))
                    .collect()),
            ),
            _ => node.clone(),
        }
    }

    /// A new name that is as near to the code's own as curve text allows.
    fn name(&mut self, own: &str) -> &'static str {
        let mut words = String::new();
        let mut last = '_';
        for c in own
            .chars()
            .filter(|c| c.is_ascii_alphanumeric() || *c == '_')
            .take(MAX_NAME_BYTES / 2 + 4)
        {
            if c.is_ascii_uppercase()
                && last.is_ascii_lowercase()
                && words.len() < MAX_NAME_BYTES / 2
            {
                words.push('_');
            }
            words.push(c.to_ascii_lowercase());
            last = c;
        }
        let words = words.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
        let stems = match words {
            "" | "t" | "u" => &["u", "v", "w"][..],
            _ => &[words],
        };
        let numbered = (2..).map(|number| format!("{}{number}", stems[0]));
        let mut names = stems.iter().map(|stem| stem.to_string()).chain(numbered);
        let name = names.find(|name| formula::is_available(name, &self.names));
        let name = formula::interned(&name.unwrap_or_default());
        self.names.push(name);
        name
    }
}
