//! A user's own formula as a function. It is printed as it was written, with its names, so it does
//! not go through the specialiser.

use kankyu::Curve;
use kankyu::blueprint::{self, Node, Op, Tree, interned};

use super::Linker;
use crate::ir::{Expr, Function, Parameter, Stmt, any};
use crate::options::Style;

/// Words that are neither reserved nor built in, in any of the languages. A name that has any other
/// word gets a prefix, so the user's text can never mean something else in the code.
const SAFE_WORDS: &str = "acceleration amount amp amplitude angle bias bounce bounces count curvature \
    damping decay delta dip drop envelope exponent factor fade fall falloff freq frequency gain \
    height hold intensity magnitude mass middle offset omega overshoot peak period phase power pull \
    rate ratio raw remaining rest rise scale scaled sharpness shift slope softness speed steepness \
    stiffness strength swing swings tension theta threshold velocity wave weight width wobble zeta";

/// The highest power that a shader multiplies out.
const MAX_FACTORS: f64 = 5.0;

fn safe_name(name: &str) -> &'static str {
    let is_safe = |word: &&str| {
        let letters = word
            .strip_suffix(|c: char| c.is_ascii_digit())
            .unwrap_or(word);
        let is_letter = matches!(letters.as_bytes(), [b'a'..=b'z']);
        is_letter || SAFE_WORDS.split_whitespace().any(|safe| safe == letters)
    };
    let words = Vec::from_iter(name.split('_').filter(|word| !word.is_empty()));
    let prefix = if words.iter().all(is_safe) { "" } else { "my_" };
    interned(&format!("{prefix}{}", words.join("_")))
}

impl Linker {
    pub(super) fn own_formula(&self, curve: &Curve, tree: &Tree, base_name: &str) -> Function {
        let mut lowering = Lowering {
            tree,
            values: curve.parameters().map(|(_, value)| value).collect(),
            is_tuned: self.style == Style::Tuned,
            has_signed_power: self.expr_printer.maths.has_signed_power,
            locals: Vec::new(),
            temporaries: 0,
        };
        lowering.survey();
        let mut body = lowering.block(&tree.result, 0);
        let t = Expr::Local("t");
        if any(&mut body, &|expr| *expr == t) {
            let limits = vec![t, Expr::Number(0.0), Expr::Number(1.0)];
            body.insert(0, Stmt::Let("t", Expr::Maths("clamp", limits)));
        }
        let mut function = Function::new(
            self.scope.function(base_name),
            &curve.to_string(),
            &["t"],
            Vec::new(),
        );
        for (index, value) in lowering.values.iter().enumerate() {
            let (name, read) = (
                safe_name(tree.parameters[index].name),
                lowering.parameter(index),
            );
            match (any(&mut body, &|expr| *expr == read), lowering.is_tuned) {
                (false, _) => {}
                (true, true) => function
                    .body
                    .push(Stmt::Const(name.into(), Expr::Number(*value))),
                (true, false) => function.parameters.push(Parameter {
                    default: Some(Expr::Number(*value)),
                    ..Parameter::float(name)
                }),
            }
        }
        function.body.append(&mut body);
        function
    }
}

/// What is known of a local.
struct Local {
    /// The locals that it needs, itself among them, as bits.
    needs: u64,
    is_constant: bool,
    is_never_negative: bool,
}

struct Lowering<'a> {
    tree: &'a Tree,
    values: Vec<f64>,
    is_tuned: bool,
    has_signed_power: bool,
    locals: Vec<Local>,
    temporaries: usize,
}

impl<'a> Lowering<'a> {
    fn survey(&mut self) {
        for (index, (_, node)) in self.tree.locals.iter().enumerate() {
            self.locals.push(Local {
                needs: self.needs(node) | 1 << index,
                is_constant: self.is_constant(node),
                is_never_negative: self.is_never_negative(node),
            });
        }
    }

    fn needs(&self, node: &'a Node) -> u64 {
        match self.decided(node) {
            Node::Local(index) => self.locals[*index].needs,
            node => node
                .operands()
                .iter()
                .fold(0, |bits, it| bits | self.needs(it)),
        }
    }

    fn is_constant(&self, node: &Node) -> bool {
        match node {
            Node::Progress => false,
            Node::Parameter(_) => self.is_tuned,
            Node::Local(index) => self.locals[*index].is_constant,
            _ => node
                .operands()
                .iter()
                .all(|operand| self.is_constant(operand)),
        }
    }

    fn is_never_negative(&self, node: &Node) -> bool {
        blueprint::is_never_negative(node, &|index| self.locals[index].is_never_negative)
    }

    fn constant(&self, node: &Node) -> Option<f64> {
        (self.is_constant(node)).then(|| self.tree.value_of(node, 0.0, &self.values))
    }

    /// The branch that a choice always takes, or else the node itself. Compilers warn of the other.
    fn decided(&self, node: &'a Node) -> &'a Node {
        match node {
            Node::Apply(Op::Choice, parts) if let Some(truth) = self.constant(&parts[0]) => {
                self.decided(&parts[if truth == 0.0 { 2 } else { 1 }])
            }
            _ => node,
        }
    }

    fn parameter(&self, index: usize) -> Expr {
        let name = safe_name(self.tree.parameters[index].name);
        match self.is_tuned {
            true => Expr::Constant(name.into(), self.values[index]),
            false => Expr::Local(name),
        }
    }

    /// The statements that give `node` as the result, after the locals in the bits `declared`. Each
    /// local goes in the innermost branch that has all its uses.
    fn block(&mut self, node: &'a Node, declared: u64) -> Vec<Stmt> {
        let (tree, node, mut block) = (self.tree, self.decided(node), Vec::new());
        let here = match node {
            Node::Apply(Op::Choice, parts) => {
                self.needs(&parts[0]) | self.needs(&parts[1]) & self.needs(&parts[2])
            }
            _ => self.needs(node),
        };
        for (index, (name, value)) in tree.locals.iter().enumerate() {
            if (here & !declared) >> index & 1 == 1 {
                let value = self.expr(value, &mut block);
                block.push(Stmt::Let(safe_name(name), value));
            }
        }
        let Node::Apply(Op::Choice, parts) = node else {
            let result = self.expr(node, &mut block);
            block.push(Stmt::Tail(result));
            return block;
        };
        let condition = self.expr(&parts[0], &mut block);
        let [mut then, mut otherwise] = [1, 2].map(|at| self.block(&parts[at], declared | here));
        // A guard returns early, and leaves the rest unindented.
        if let ([Stmt::Tail(early)], false) = (&then[..], matches!(otherwise[..], [Stmt::Tail(_)]))
        {
            then = vec![Stmt::Return(early.clone())];
            block.push(Stmt::If(condition, then, Vec::new()));
            block.append(&mut otherwise);
        } else {
            block.push(Stmt::If(condition, then, otherwise));
        }
        block
    }

    /// Any variable that the expression needs for itself is added to `block`.
    fn expr(&mut self, node: &'a Node, block: &mut Vec<Stmt>) -> Expr {
        let (op, operands) = match self.decided(node) {
            Node::Number(number) => return Expr::Number(*number),
            Node::Pi => return Expr::Pi,
            Node::Progress => return Expr::Local("t"),
            Node::Parameter(index) => return self.parameter(*index),
            Node::Local(index) => return Expr::Local(safe_name(self.tree.locals[*index].0)),
            Node::Apply(op, operands) => (*op, operands),
        };
        let mut parts = Vec::from_iter(operands.iter().map(|operand| self.expr(operand, block)));
        let first = parts[0].clone();
        match (op, &operands[..]) {
            (Op::Choice, _) => Expr::Choice(Box::new([0, 1, 2].map(|at| parts[at].clone()))),
            (Op::Negate, _) => first.negated(),
            (Op::And, _) => first.op("&&", parts.remove(1)),
            (Op::Or, _) => first.op("||", parts.remove(1)),
            (Op::Log, _) => Expr::Maths("ln", parts),
            (Op::Pow, [Node::Number(2.0), _]) => Expr::Maths("exp2", parts.split_off(1)),
            (Op::Pow, [base, exponent])
                if !self.has_signed_power && !self.is_never_negative(base) =>
            {
                self.signed_power(first, parts.remove(1), exponent, block)
            }
            (Op::Pow, _) => Expr::Maths("powf", parts),
            (Op::Clamp, [_, low, high])
                if (self.constant(low).zip(self.constant(high)))
                    .is_some_and(|(low, high)| low < high) =>
            {
                Expr::Maths("clamp", parts)
            }
            // Rust's clamp panics if its limits cross.
            (Op::Clamp, _) => {
                let high = parts.remove(2);
                Expr::Maths("min", vec![Expr::Maths("max", parts), high])
            }
            _ if op.is_function() => Expr::Maths(op.text(), parts),
            _ => first.op(op.text(), parts.remove(1)),
        }
    }

    /// A power whose base may be negative, where `pow` is not defined for that.
    fn signed_power(
        &mut self,
        base: Expr,
        power: Expr,
        exponent: &Node,
        block: &mut Vec<Stmt>,
    ) -> Expr {
        let of_size =
            |base: Expr, power| Expr::Maths("powf", vec![Expr::Maths("abs", vec![base]), power]);
        let literal = if let Node::Number(number) = exponent {
            Some(*number)
        } else {
            None
        };
        let is_short = |number: &f64| number.fract() == 0.0 && (1.0..=MAX_FACTORS).contains(number);
        if let Some(count) = literal.filter(is_short) {
            let base = self.variable(base, block);
            return (1..count as u32)
                .fold(base.clone(), |product, _| product.op("*", base.clone()));
        }
        // Only an odd power is ever negative.
        let is_odd = self
            .constant(exponent)
            .map(|number| number.abs() % 2.0 == 1.0);
        if is_odd == Some(false) {
            return of_size(base, power);
        }
        let [base, power] = [base, power].map(|expr| self.variable(expr, block));
        let [one, two] = [1.0, 2.0].map(Expr::Number);
        let half = Expr::Maths("floor", vec![power.clone().op("/", two.clone())]);
        let parity = power.clone().op("-", two.clone().op("*", half));
        let sign = is_odd.map_or(one.clone().op("-", two.op("*", parity)), |_| {
            Expr::Number(-1.0)
        });
        let is_negative = base.clone().op("<", Expr::Number(0.0));
        Expr::Choice(Box::new([is_negative, sign, one])).op("*", of_size(base, power))
    }

    /// A term with the same value, which may be written several times.
    fn variable(&mut self, mut value: Expr, block: &mut Vec<Stmt>) -> Expr {
        if value.children().is_empty() {
            return value;
        }
        self.temporaries += 1;
        let name = interned(&format!("part{}", self.temporaries));
        block.push(Stmt::Let(name, value));
        Expr::Local(name)
    }
}
