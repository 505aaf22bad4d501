//! Runs a formula as far as it can be run without `t`, and keeps what is left.
//!
//! A `let` that depends only on known values becomes a named constant. A branch on known values is
//! taken, and a loop of known length is unrolled if only branches remain of it. A `let mut` is
//! followed while its value is known, and declared only when that ends.

pub(crate) mod algebra;
mod constants;
mod prune;

use algebra::{shorter, value};
pub(crate) use prune::prune;

use crate::ir::{Expr, Precision, Stmt, Table, assigns, decode};

/// A loop over a longer table stays a loop.
const MAX_UNROLLED_TABLE: usize = 6;

#[derive(Clone)]
struct Binding {
    name: &'static str,
    /// A literal; `None` if it depends on `t`.
    value: Option<Expr>,
    /// Whether its uses are spelled with its name, and not with its value.
    named: bool,
    /// Whether the variable was declared without its minus sign, which its uses then have.
    negated: bool,
    /// The comments that go with its declaration, if it ever needs one.
    comments: Vec<Stmt>,
}

#[derive(Clone)]
pub(crate) struct Specialiser<'a> {
    precision: Precision,
    tables: &'a [Table],
    /// The innermost comes last.
    bindings: Vec<Binding>,
    /// The declarations that go at the top of the function, with their comments.
    constants: Vec<Stmt>,
    /// Whether it is inside a loop that is being unrolled, where one name has many values.
    unrolling: bool,
}

impl<'a> Specialiser<'a> {
    pub fn new(precision: Precision, tables: &'a [Table]) -> Self {
        Self {
            precision,
            tables,
            bindings: Vec::new(),
            constants: Vec::new(),
            unrolling: false,
        }
    }

    /// Makes the parameter `name` known. `literal` is a `Number` or a `Whole`.
    pub fn bind(&mut self, name: &'static str, literal: Expr) {
        self.declare(name, Some(literal), Vec::new(), true);
    }

    /// What is left of a function's body.
    pub fn run(mut self, body: &[Stmt]) -> Vec<Stmt> {
        let mut rest = Vec::new();
        self.statements(body, &mut rest);
        if let Some(Stmt::Return(result)) = rest.last().cloned() {
            rest.pop();
            rest.push(Stmt::Tail(result));
        }
        self.constants.extend(rest);
        prune(&mut self.constants);
        self.constants
    }

    /// The result of a body whose parameters are all known.
    pub fn evaluate(mut self, body: &[Stmt]) -> Option<f64> {
        self.unrolling = true;
        match self.run(body).last()? {
            Stmt::Tail(result) => value(result),
            _ => None,
        }
    }

    /// Adds a binding. One that is `fixed` is declared at once, to keep the formula's order.
    fn declare(
        &mut self,
        name: &'static str,
        value: Option<Expr>,
        comments: Vec<Stmt>,
        fixed: bool,
    ) {
        let named = !self.unrolling;
        if let (true, Some(Expr::Number(number))) = (fixed && named, &value) {
            self.constant(name, *number, &comments);
        }
        self.bindings.push(Binding {
            name,
            value,
            named,
            negated: false,
            comments,
        });
    }

    /// `expr` with each known variable replaced, and then shortened.
    fn known(&mut self, expr: &Expr) -> Expr {
        let mut expr = expr.clone();
        expr.visit(&mut |part| {
            if let Some(replacement) = self.replacement(part) {
                *part = replacement;
            }
            shorten(part);
        });
        expr
    }

    fn replacement(&mut self, expr: &Expr) -> Option<Expr> {
        match expr {
            Expr::Local(name) => {
                let binding = self.bindings.iter().rfind(|b| b.name == *name)?.clone();
                if binding.negated {
                    return Some(expr.clone().negated());
                }
                Some(match binding.value? {
                    Expr::Number(number) if binding.named && !self.unrolling => {
                        self.constant(name, number, &binding.comments)
                    }
                    literal => literal,
                })
            }
            Expr::Digits => Some(Expr::Whole(self.precision.digits())),
            Expr::Index(name, index) => {
                let table = self.tables.iter().find(|table| table.name == *name)?;
                Some(Expr::Number(*table.values.get(whole(index)? as usize)?))
            }
            Expr::Formula(name, arguments) => {
                let formula = decode::formula(name);
                let mut inner = Specialiser::new(self.precision, &[]);
                for (parameter, argument) in formula.parameters.iter().zip(arguments) {
                    inner.bind(parameter.name, literal(argument)?);
                }
                inner.evaluate(&formula.body).map(Expr::Number)
            }
            _ => None,
        }
    }

    /// What is left of `expr`, whose constant parts are named after `owner` if need be.
    fn residue(&mut self, expr: &Expr, owner: &str) -> Expr {
        let mut expr = self.known(expr);
        self.name_constant_parts(&mut expr, owner, "term");
        // In an unrolled loop, constant parts have just become literals, whose signs can now be seen.
        if self.unrolling {
            expr.visit(&mut shorten);
        }
        expr
    }

    /// Runs a block in a scope of its own, and tells whether it surely returned.
    fn block(&mut self, block: &[Stmt], out: &mut Vec<Stmt>) -> bool {
        let outer = self.bindings.len();
        let returned = self.statements(block, out);
        self.bindings.truncate(outer);
        returned
    }

    fn nested(&mut self, block: &[Stmt]) -> Vec<Stmt> {
        let mut out = Vec::new();
        self.block(block, &mut out);
        out
    }

    fn statements(&mut self, block: &[Stmt], out: &mut Vec<Stmt>) -> bool {
        let mut comments = Vec::new();
        for statement in block {
            if let Stmt::Comment(_) = statement {
                comments.push(statement.clone());
            } else if self.statement(statement, std::mem::take(&mut comments), out) {
                return true;
            }
        }
        false
    }

    fn statement(&mut self, statement: &Stmt, comments: Vec<Stmt>, out: &mut Vec<Stmt>) -> bool {
        let left = match statement {
            Stmt::Let(name, value) | Stmt::Var(name, value) => {
                if let Some(known) = literal(&self.known(value)) {
                    let fixed = matches!(statement, Stmt::Let(..));
                    self.declare(name, Some(known), comments, fixed);
                    return false;
                }
                let value = self.residue(value, name);
                // Where it is used, a minus sign can cancel another or turn a sum into a difference.
                let negated = matches!((statement, &value), (Stmt::Let(..), Expr::Negate(_)));
                self.bindings.push(Binding {
                    name,
                    value: None,
                    named: true,
                    negated,
                    comments: Vec::new(),
                });
                // Pruning makes a `let` of one that is never assigned to.
                Stmt::Var(name, if negated { value.negated() } else { value })
            }
            Stmt::Assign(name, operator, value) => match self.assign(name, operator, value) {
                Some(left) => left,
                None => return false,
            },
            Stmt::If(condition, then, otherwise) => {
                if let Some(truth) = value(&self.known(condition)) {
                    return self.block(if truth == 0.0 { otherwise } else { then }, out);
                }
                let condition = self.residue(condition, "limit");
                if otherwise.is_empty() && self.is_ruled_out(&condition, out) {
                    return false;
                }
                self.forget_assigned(statement, out);
                Stmt::If(condition, self.nested(then), self.nested(otherwise))
            }
            Stmt::For(counter, bounds, body) => {
                let bounds = bounds.each_ref().map(|bound| self.known(bound));
                if let Some((returned, branches)) = self.unroll(counter, &bounds, body) {
                    if !branches.is_empty() {
                        out.extend(comments);
                    }
                    for branch in branches {
                        if !matches!(&branch, Stmt::If(test, ..) if self.is_ruled_out(test, out)) {
                            out.push(branch);
                        }
                    }
                    return returned;
                }
                self.forget_assigned(statement, out);
                Stmt::For(counter, bounds, self.nested(body))
            }
            Stmt::Return(value) => Stmt::Return(self.residue(value, "")),
            Stmt::Tail(value) => Stmt::Tail(self.residue(value, "")),
            Stmt::Comment(_) | Stmt::Const(..) => statement.clone(),
            Stmt::Set(..) | Stmt::Run(_) | Stmt::Leave => statement.clone(),
        };
        out.extend(comments);
        out.push(left);
        matches!(statement, Stmt::Return(_) | Stmt::Tail(_))
    }

    /// What is left of an assignment: nothing while the variable stays known.
    fn assign(&mut self, name: &'static str, operator: &'static str, value: &Expr) -> Option<Stmt> {
        let at = self.bindings.iter().rposition(|b| b.name == name);
        let Some(at) = at.filter(|at| self.bindings[*at].value.is_some()) else {
            return Some(Stmt::Assign(name, operator, self.residue(value, name)));
        };
        let whole = match operator {
            "=" => value.clone(),
            _ => Expr::Local(name).op(&operator[..1], value.clone()),
        };
        // Its passing values get no names.
        let named = std::mem::replace(&mut self.bindings[at].named, false);
        let known = literal(&self.known(&whole));
        let left = known
            .is_none()
            .then(|| Stmt::Var(name, self.residue(&whole, name)));
        (self.bindings[at].value, self.bindings[at].named) = (known, named);
        left
    }

    /// Declares each known variable that `statement` may or may not change.
    fn forget_assigned(&mut self, statement: &Stmt, out: &mut Vec<Stmt>) {
        for binding in &mut self.bindings {
            if assigns(std::slice::from_ref(statement), binding.name)
                && let Some(value) = binding.value.take()
            {
                out.append(&mut binding.comments);
                out.push(Stmt::Var(binding.name, value));
            }
        }
    }

    /// Whether the loop surely returned, and the branches that remain of it. `None` if more would.
    fn unroll(
        &mut self,
        counter: &'static str,
        [from, to]: &[Expr; 2],
        body: &[Stmt],
    ) -> Option<(bool, Vec<Stmt>)> {
        if matches!(to, Expr::Length(_, length) if *length > MAX_UNROLLED_TABLE) {
            return None;
        }
        let (mut trial, mut out, mut returned) = (self.clone(), Vec::new(), false);
        trial.unrolling = true;
        for index in whole(from)?..whole(to)? {
            trial.bind(counter, Expr::Whole(index));
            returned = trial.block(body, &mut out);
            trial.bindings.pop();
            out.retain(|statement| !matches!(statement, Stmt::Comment(_)));
            let gives_result = |statement: &Stmt| match statement {
                Stmt::If(_, then, _) => matches!(then.last(), Some(Stmt::Return(_))),
                other => matches!(other, Stmt::Return(_)),
            };
            if !out.iter().all(gives_result) {
                return None;
            } else if returned {
                break;
            }
        }
        self.bindings = trial.bindings;
        Some((returned, out))
    }

    /// Whether `condition` is `x < limit`, and the last branch returned for as high a limit.
    fn is_ruled_out(&self, condition: &Expr, earlier: &[Stmt]) -> bool {
        let limit = |expr: &Expr| match self.precision {
            Precision::Single => value(expr).map(|limit| f64::from(limit as f32)),
            Precision::Double => value(expr),
        };
        let last = earlier.iter().rfind(|s| !matches!(s, Stmt::Comment(_)));
        match (last, condition) {
            (Some(Stmt::If(Expr::Binary("<", old), then, _)), Expr::Binary("<", new)) => {
                matches!(then.last(), Some(Stmt::Return(_)))
                    && old[0] == new[0]
                    && limit(&new[1]).is_some()
                    && limit(&new[1]) <= limit(&old[1])
            }
            _ => false,
        }
    }
}

/// Applies every identity that fits the top of `expr`.
fn shorten(expr: &mut Expr) {
    while let Some(better) = shorter(expr) {
        *expr = better;
    }
}

/// The value of a known count.
fn whole(expr: &Expr) -> Option<u32> {
    match expr {
        Expr::Whole(whole) => Some(*whole),
        Expr::Length(_, length) => Some(*length as u32),
        Expr::Binary("+", sides) => whole(&sides[0])?.checked_add(whole(&sides[1])?),
        Expr::Binary("-", sides) => whole(&sides[0])?.checked_sub(whole(&sides[1])?),
        _ => None,
    }
}

/// A known expression as a `Whole` or a `Number`.
pub(crate) fn literal(expr: &Expr) -> Option<Expr> {
    whole(expr)
        .map(Expr::Whole)
        .or_else(|| value(expr).map(Expr::Number))
}
