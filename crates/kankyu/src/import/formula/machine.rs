//! Runs code on a `t` that is not known, and so builds its formula. Calls are written out, and each
//! assignment makes a new local. This file has the state and the statements.

use std::ops::Range;

use super::code::{Code, MAX_TOKENS};
use super::draft::{Draft, hole, simplified};
use super::expressions::Parser;
use super::language::Language;
use super::outline::{Function, Outline};
use super::statements::loops;
use super::syntax::{Count, Declaration, Expression, Statement, Type};
use super::{Mistake, maths};
use crate::curve::formula::tree::{Node, Op};
use crate::curve::formula::{MAX_DEPTH, too_deep, too_large};
use crate::error::{Error, ErrorKind};
use crate::import::Note;

#[derive(Clone, PartialEq)]
pub(super) struct Value {
    /// `None` where the code has none, as for an argument that is left out.
    pub node: Option<Node>,
    pub kind: Type,
    /// The token of the number that it is, if that is written out.
    pub literal: Option<usize>,
}

impl Value {
    pub const NOTHING: Self = Self {
        node: None,
        kind: Type::Real,
        literal: None,
    };

    pub fn real(node: impl Into<Node>) -> Self {
        let node = Some(node.into());
        Self {
            node,
            ..Self::NOTHING
        }
    }
}

pub(super) type Outcome = Result<Value, Mistake>;

#[derive(Clone)]
pub(super) struct Variable<'a> {
    pub name: &'a str,
    pub value: Value,
    /// How many blocks it is inside. A function's parameters are in none.
    level: usize,
    stated_type: Option<Type>,
}

/// The variables of one call.
#[derive(Clone, Default)]
pub(super) struct Frame<'a> {
    pub variables: Vec<Variable<'a>>,
    pub owner: &'a str,
    level: usize,
    /// Whether only some values of `t` come this way, so that a number set here is no setting.
    is_branching: bool,
}

/// What is still to be run, with the next thing last.
#[derive(Clone, Copy)]
enum Step<'s, 'a> {
    Run(&'s [Statement<'a>]),
    Leave,
    /// A loop, with its next count and its last.
    Count(&'s Count<'a>, f64, f64),
}

pub(super) struct Machine<'a, 'c> {
    pub code: &'c Code<'a>,
    pub outline: &'c Outline<'a>,
    pub draft: Draft<'a>,
    pub frame: Frame<'a>,
    /// Whether `t` is a number, so that all is worked out at once. Only then do loops run.
    pub is_numeric: bool,
    /// The steps that it may still take.
    pub fuel: usize,
    /// What the reader should know, such as that a division has dropped a fraction.
    pub notes: Vec<Note>,
    /// The constants that have been worked out, by their tokens.
    pub constants: Vec<(usize, Value)>,
    /// The first tokens of the functions and constants that are being worked out.
    active: Vec<usize>,
    depth: usize,
}

impl<'a, 'c> Machine<'a, 'c> {
    pub fn new(code: &'c Code<'a>, outline: &'c Outline<'a>, fuel: usize) -> Self {
        Self {
            code,
            outline,
            draft: Draft::default(),
            frame: Frame::default(),
            is_numeric: false,
            fuel,
            notes: Vec::new(),
            constants: Vec::new(),
            active: Vec::new(),
            depth: 0,
        }
    }

    pub fn parser(&self, at: usize) -> Parser<'a, 'c> {
        let (code, outline) = (self.code, self.outline);
        Parser {
            code,
            outline,
            at,
            depth: 0,
            case: None,
        }
    }

    /// Refuses some tokens, which the `kind` quotes.
    pub fn refuse(&self, tokens: Range<usize>, kind: fn(String) -> ErrorKind) -> Mistake {
        Mistake {
            error: Error::new(kind(self.code.spelling(tokens.clone()).into())),
            span: self.code.span(tokens),
        }
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Mistake> {
        let left = self.fuel.checked_sub(steps);
        self.fuel = left.unwrap_or(0);
        left.map(|_| ()).ok_or_else(|| too_large().into())
    }

    /// Does some `work` one level further in.
    pub fn nested(&mut self, work: &mut dyn FnMut(&mut Self) -> Outcome) -> Outcome {
        self.spend(1)?;
        if self.depth > 3 * MAX_DEPTH {
            return Err(too_deep().into());
        }
        self.depth += 1;
        let outcome = work(self);
        self.depth -= 1;
        outcome
    }

    pub fn is_active(&self, start: usize) -> bool {
        self.active.contains(&start)
    }

    /// Does some `work` with new variables, for the function or constant that starts at `start`
    /// and is used by the tokens `name`.
    pub fn framed(
        &mut self,
        start: usize,
        owner: &'a str,
        name: Range<usize>,
        work: &mut dyn FnMut(&mut Self) -> Outcome,
    ) -> Outcome {
        if self.is_active(start) {
            return Err(self.refuse(name, |given| ErrorKind::Recursion { given }));
        }
        self.active.push(start);
        let outer = std::mem::replace(
            &mut self.frame,
            Frame {
                owner,
                ..Frame::default()
            },
        );
        let outcome = self.nested(work);
        self.frame = outer;
        self.active.pop();
        outcome
    }

    /// Calls a function. A parameter that is given nothing takes its default.
    pub fn invoke(
        &mut self,
        function: &Function<'a>,
        arguments: &[Value],
        name: Range<usize>,
    ) -> Outcome {
        if function.whole.len() > MAX_TOKENS {
            return Err(too_large().into());
        }
        let skipped = function.case.as_ref().map_or(0, |case| case.switch.len());
        self.spend(function.whole.len().saturating_sub(skipped))?;
        let parameters = self.parser(0).parameters(&function.parameters)?;
        let mut parser = self.parser(function.body.start);
        parser.case.clone_from(&function.case);
        let body = match parser.peek() {
            "{" => parser.branch()?,
            _ => vec![Statement::Return(parser.expression()?)],
        };
        if parser.at < function.body.end {
            return Err(self.code.unexpected(parser.at));
        } else if arguments.len() > parameters.len() {
            return Err(self.refuse(name, |given| ErrorKind::ArgumentCount { given }));
        }
        self.framed(function.body.start, function.owner, name, &mut |machine| {
            for (index, parameter) in parameters.iter().enumerate() {
                match arguments.get(index).filter(|value| value.node.is_some()) {
                    Some(given) => machine.declare(
                        parameter,
                        Value {
                            literal: None,
                            ..given.clone()
                        },
                        false,
                    ),
                    None => machine.declare_own(parameter)?,
                }
            }
            let has_tail = machine.code.language == Language::Rust;
            let result = machine.block(&body, has_tail)?;
            let result = machine.converted(result, function.result_type);
            Ok(machine.stored("u", false, result))
        })
    }

    /// Runs statements, and gives what they return. With `has_tail`, that may be their last value.
    pub fn block(&mut self, statements: &[Statement<'a>], has_tail: bool) -> Outcome {
        let (level, mut work) = (self.frame.level, Vec::new());
        self.enter(statements, &mut work);
        let outcome = self.run(work, has_tail);
        self.leave(level);
        outcome
    }

    fn enter<'s>(&mut self, statements: &'s [Statement<'a>], work: &mut Vec<Step<'s, 'a>>) {
        self.frame.level += 1;
        work.extend([Step::Leave, Step::Run(statements)]);
    }

    fn leave(&mut self, level: usize) {
        self.frame.level = level;
        self.frame
            .variables
            .retain(|variable| variable.level <= level);
    }

    fn run<'s>(&mut self, mut work: Vec<Step<'s, 'a>>, has_tail: bool) -> Outcome {
        while let Some(step) = work.pop() {
            self.spend(1)?;
            let statement = match step {
                Step::Run([first, rest @ ..]) => {
                    work.push(Step::Run(rest));
                    first
                }
                Step::Leave => {
                    self.leave(self.frame.level - 1);
                    continue;
                }
                Step::Count(count, next, last) if next <= last => {
                    work.push(Step::Count(count, next + 1.0, last));
                    self.enter(&count.body, &mut work);
                    let value = Value {
                        kind: Type::Whole,
                        ..Value::real(next)
                    };
                    self.add_variable(count.counter, value, self.frame.level, None);
                    continue;
                }
                Step::Run([]) | Step::Count(..) => continue,
            };
            let is_last = has_tail
                && work
                    .iter()
                    .all(|step| matches!(step, Step::Leave | Step::Run([])));
            match statement {
                Statement::Return(value) => return self.evaluate(value),
                Statement::Expression(value) if is_last => return self.evaluate(value),
                Statement::Expression(value) => _ = self.evaluate(value)?,
                Statement::Declaration(declaration) => {
                    self.declare_own(declaration)?;
                    if is_last {
                        return Ok(self
                            .variable(declaration.name)
                            .map_or(Value::NOTHING, |it| it.value.clone()));
                    }
                }
                Statement::Block(inner) => self.enter(inner, &mut work),
                Statement::Count(count) => {
                    if !self.is_numeric {
                        return Err(loops(self.code, count.at));
                    }
                    let [first, end] =
                        [self.known(&count.bounds[0])?, self.known(&count.bounds[1])?];
                    work.push(Step::Count(
                        count,
                        first,
                        end - f64::from(!count.includes_end),
                    ));
                }
                Statement::If(condition, then, otherwise) => {
                    let condition = self.condition(condition)?;
                    let side = |holds: bool| if holds { then } else { otherwise };
                    if let Some(truth) = self.draft.fixed(&condition) {
                        self.enter(side(truth != 0.0), &mut work);
                    } else if is_last || returns(then) || returns(otherwise) {
                        // Each side goes on to the end by itself.
                        let (level, was_branching) = (self.frame.level, self.frame.is_branching);
                        return self.either(condition, &mut |machine, holds| {
                            let mut work = work.clone();
                            // What follows a guard, such as `if (t == 0) return 0`, is the main way.
                            machine.frame.is_branching = was_branching || !side(holds).is_empty();
                            machine.enter(side(holds), &mut work);
                            let outcome = machine.run(work, has_tail);
                            machine.leave(level);
                            outcome
                        });
                    } else {
                        self.either(condition, &mut |machine, holds| {
                            machine.block(side(holds), false)
                        })?;
                    }
                }
            }
        }
        Ok(Value::NOTHING)
    }

    /// Works out both sides of a condition, and joins their results and their variables.
    pub fn either(
        &mut self,
        condition: Node,
        side: &mut dyn FnMut(&mut Self, bool) -> Outcome,
    ) -> Outcome {
        if let Some(truth) = self.draft.fixed(&condition) {
            return side(self, truth != 0.0);
        }
        self.spend(self.frame.variables.len())?;
        let was_branching = std::mem::replace(&mut self.frame.is_branching, true);
        let before = self.frame.clone();
        let first = self.nested(&mut |machine| side(machine, true))?;
        let mut changed = std::mem::replace(&mut self.frame, before).variables;
        let second = self.nested(&mut |machine| side(machine, false))?;
        self.frame.is_branching = was_branching;
        let mut joined = Vec::new();
        for variable in std::mem::take(&mut self.frame.variables) {
            let is_same =
                |other: &Variable| (other.name, other.level) == (variable.name, variable.level);
            let other = changed
                .iter()
                .position(is_same)
                .map(|at| changed.remove(at).value);
            joined.push((
                [other.unwrap_or(Value::NOTHING), variable.value.clone()],
                variable,
            ));
        }
        joined.extend(
            changed
                .into_iter()
                .map(|it| ([it.value.clone(), Value::NOTHING], it)),
        );
        for (values, variable) in joined {
            let value = self.chosen(&condition, values)?;
            let value = self.stored(variable.name, false, value);
            self.frame.variables.push(Variable { value, ..variable });
        }
        self.chosen(&condition, [first, second])
    }

    fn chosen(&mut self, condition: &Node, [first, second]: [Value; 2]) -> Outcome {
        if first.node == second.node {
            return Ok(first);
        }
        self.spend(condition.size())?;
        let kind = if first.kind == second.kind {
            first.kind
        } else {
            Type::Real
        };
        let [first, second] = [first, second].map(|value| value.node.unwrap_or_else(hole));
        let node = simplified(Op::Choice.of(vec![condition.clone(), first, second]));
        Ok(Value {
            kind,
            ..Value::real(node)
        })
    }

    pub fn variable(&self, name: &str) -> Option<&Variable<'a>> {
        self.frame.variables.iter().rfind(|it| it.name == name)
    }

    pub fn add_variable(
        &mut self,
        name: &'a str,
        value: Value,
        level: usize,
        stated_type: Option<Type>,
    ) {
        self.frame
            .variables
            .retain(|it| (it.name, it.level) != (name, level));
        self.frame.variables.push(Variable {
            name,
            value,
            level,
            stated_type,
        });
    }

    /// A value that may be copied freely.
    pub fn stored(&mut self, name: &'a str, is_declared: bool, value: Value) -> Value {
        let node = value
            .node
            .map(|node| self.draft.local(name, is_declared, node));
        Value {
            node,
            literal: None,
            ..value
        }
    }

    /// The same for a value that is given a name, so that a number becomes a parameter.
    pub fn named(&mut self, name: &'a str, value: Value) -> Value {
        let (Some(at), Some(Node::Number(number)), false) =
            (value.literal, &value.node, self.is_numeric)
        else {
            return self.stored(name, true, value);
        };
        // The code's own π is no setting.
        let is_near = |known: &Node| {
            self.draft
                .fixed(known)
                .is_some_and(|it| (it - number).abs() < 1e-5)
        };
        let known = maths::constant(name).filter(is_near);
        let node = known.unwrap_or_else(|| self.draft.parameter(name, at, *number));
        self.stored(
            name,
            false,
            Value {
                node: Some(node),
                ..value
            },
        )
    }

    fn declare_own(&mut self, declaration: &Declaration<'a>) -> Result<(), Mistake> {
        let value = declaration.value.as_ref().map(|value| self.evaluate(value));
        let mut value = value.transpose()?.unwrap_or(Value::NOTHING);
        // A variable that starts at 0 is a sum or a placeholder, and no setting.
        let is_constant = declaration
            .words
            .iter()
            .any(|word| word.starts_with("const"));
        if value.node == Some(0.0.into()) && !is_constant && self.frame.level > 0 {
            value.literal = None;
        }
        self.declare(declaration, value, true);
        Ok(())
    }

    fn declare(&mut self, declaration: &Declaration<'a>, value: Value, is_own: bool) {
        let (name, stated) = (declaration.name, declaration.stated_type());
        let value = self.converted(value, stated);
        let value = if is_own {
            self.named(name, value)
        } else {
            self.stored(name, false, value)
        };
        // JavaScript's `var` outlasts its block.
        let is_hoisted = declaration.words == ["var"] && self.code.language != Language::Rust;
        let level = if is_hoisted { 0 } else { self.frame.level };
        if !is_hoisted || value.node.is_some() || self.variable(name).is_none() {
            self.add_variable(name, value, level, stated);
        }
    }

    pub fn converted(&mut self, value: Value, to: Option<Type>) -> Value {
        let node = match (value.node, value.kind, to) {
            (Some(node), Type::Real, Some(Type::Whole)) => Some(self.draft.truncated(node)),
            (node, ..) => node,
        };
        Value {
            node,
            kind: to.unwrap_or(value.kind),
            literal: value.literal,
        }
    }

    pub fn assign(&mut self, name: &'a str, value: Value) -> Value {
        let at = self.frame.variables.iter().rposition(|it| it.name == name);
        let Some(at) = at else {
            let value = if self.frame.is_branching {
                self.stored(name, false, value)
            } else {
                self.named(name, value)
            };
            self.add_variable(name, value.clone(), 0, None);
            return value;
        };
        let Variable {
            level, stated_type, ..
        } = self.frame.variables[at];
        // `s = s or 1.7` gives an argument its default.
        let is_default =
            level == 0 && self.frame.variables[at].value.node.is_none() && !self.frame.is_branching;
        let value = self.converted(value, stated_type);
        let value = if is_default {
            self.named(name, value)
        } else {
            self.stored(name, false, value)
        };
        self.frame.variables[at].value = value.clone();
        value
    }

    /// The value of an expression, in a run where all is known.
    pub fn known(&mut self, expression: &Expression<'a>) -> Result<f64, Mistake> {
        let node = self.number(expression)?.0;
        Ok(self.draft.fixed(&node).unwrap_or(f64::NAN))
    }
}

fn returns(statements: &[Statement]) -> bool {
    statements.iter().any(|statement| match statement {
        Statement::Return(_) => true,
        Statement::If(_, then, otherwise) => returns(then) || returns(otherwise),
        Statement::Block(inner) => returns(inner),
        _ => false,
    })
}
