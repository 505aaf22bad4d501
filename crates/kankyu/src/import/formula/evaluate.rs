//! The [`Machine`]'s expressions: operators, names and calls.

use std::ops::Range;

use super::Mistake;
use super::draft::simplified;
use super::language::Language;
use super::machine::{Machine, Outcome, Value};
use super::maths::{self, Library};
use super::outline::Function;
use super::syntax::{Expression, Form, Statement, Type};
use crate::curve::formula::tree::{Node, Op};
use crate::error::{ErrorKind, not_read};
use crate::import::{Note, Setting};

/// What each language calls the length of a table.
const LENGTHS: [&str; 4] = ["len", "length", "Length", "size"];

impl<'a> Machine<'a, '_> {
    pub fn evaluate(&mut self, expression: &Expression<'a>) -> Outcome {
        let mut value = self.nested(&mut |machine| machine.form(expression))?;
        if let Some(node) = value
            .node
            .as_mut()
            .filter(|node| self.is_numeric && !node.is_condition())
        {
            *node = self.draft.fixed(node).unwrap_or(f64::NAN).into();
        }
        Ok(value)
    }

    /// The value of an expression that must have one.
    pub fn number(&mut self, expression: &Expression<'a>) -> Result<(Node, Type), Mistake> {
        let value = self.evaluate(expression)?;
        self.required(value, expression)
    }

    fn required(&self, value: Value, expression: &Expression) -> Result<(Node, Type), Mistake> {
        let node = value
            .node
            .ok_or_else(|| self.unknown(expression.tokens.clone()))?;
        Ok((node, value.kind))
    }

    pub fn condition(&mut self, expression: &Expression<'a>) -> Result<Node, Mistake> {
        let value = self.evaluate(expression)?;
        Ok(self.truth(value))
    }

    fn truth(&self, value: Value) -> Node {
        let node = value.node.unwrap_or(0.0.into());
        simplified(node.into_condition())
    }

    fn unknown(&self, tokens: Range<usize>) -> Mistake {
        self.refuse(tokens, |given| ErrorKind::UnknownName { given })
    }

    fn form(&mut self, expression: &Expression<'a>) -> Outcome {
        let tokens = expression.tokens.clone();
        match &expression.form {
            Form::Number(number, kind) => Ok(Value {
                node: Some(Node::Number(*number)),
                kind: *kind,
                literal: Some(tokens.start),
            }),
            Form::Nothing | Form::Unary("void", _) => Ok(Value::NOTHING),
            Form::Name(path) => self.name(path, tokens),
            Form::Call(path, arguments) => self.call(path, arguments, tokens),
            Form::Method(name, arguments) => {
                let at = arguments[0].tokens.end + 1;
                let values = self.values(arguments)?;
                self.apply(&[], name, values, arguments, at..at + 1)
            }
            Form::Index(table, index) => {
                let entries = self.table(table, tokens.clone())?;
                let first = f64::from(self.code.language == Language::Lua);
                let entry = entries.get((self.known(index)? - first) as usize);
                let entry = entry.ok_or_else(|| self.unknown(tokens))?;
                let entry = self.parser(entry.start).expression()?;
                self.evaluate(&entry)
            }
            Form::Unary("#", table) => self.length(self.code.text(table.tokens.start), tokens),
            Form::Unary("!", inner) => Ok(Value::real(opposite(self.condition(inner)?))),
            Form::Unary("-", inner) => {
                let value = self.evaluate(inner)?;
                let literal = value.literal;
                let (node, kind) = self.required(value, inner)?;
                Ok(Value {
                    node: Some(simplified(-node)),
                    kind,
                    literal,
                })
            }
            Form::Unary(_, inner) => self.evaluate(inner),
            Form::Binary(sign @ ("&&" | "||" | "??"), sides) => self.logic(sign, sides),
            Form::Binary(sign, sides) => self.arithmetic(sign, sides, tokens),
            Form::Choice(parts) => self.choice(&parts[0], &parts[1], &parts[2]),
            Form::Cast(to, inner) => {
                let value = self.evaluate(inner)?;
                Ok(self.converted(value, Some(*to)))
            }
            Form::Assignment {
                name,
                value,
                gives_old,
            } => {
                let old = self.variable(name).map(|it| it.value.clone());
                let value = self.evaluate(value)?;
                let new = self.assign(name, value);
                Ok(old.filter(|_| *gives_old).unwrap_or(new))
            }
            Form::Block(statements) => self.block_value(statements, tokens),
        }
    }

    /// A `return` in a block that is a value would leave the whole function.
    fn block_value(&mut self, statements: &[Statement<'a>], mut tokens: Range<usize>) -> Outcome {
        self.spend(tokens.len())?;
        match tokens.find(|at| self.code.text(*at) == "return") {
            Some(at) => Err(self.code.unexpected(at)),
            None => self.block(statements, true),
        }
    }

    fn choice(
        &mut self,
        condition: &Expression<'a>,
        first: &Expression<'a>,
        second: &Expression<'a>,
    ) -> Outcome {
        let condition = self.condition(condition)?;
        self.either(condition, &mut |machine, holds| {
            machine.evaluate(if holds { first } else { second })
        })
    }

    fn logic(&mut self, sign: &str, [left, right]: &[Expression<'a>; 2]) -> Outcome {
        let is_lua = self.code.language == Language::Lua;
        if let ("||", true, Form::Binary("&&", sides)) = (sign, is_lua, &left.form)
            && !is_logical(&sides[1])
        {
            return self.choice(&sides[0], &sides[1], right);
        }
        let first = self.evaluate(left)?;
        let is_number = first.node.as_ref().is_some_and(|node| !node.is_condition());
        // An argument that is given needs no default.
        let is_given = is_lua
            || self.code.language == Language::JavaScript
                && !is_logical(right)
                && first
                    .node
                    .as_ref()
                    .and_then(|node| self.draft.present(node))
                    .is_some_and(|it| it != 0.0);
        if is_number && (sign == "??" || sign == "||" && is_given && !is_logical(right)) {
            return Ok(first);
        }
        let (test, goes_on) = (self.truth(first.clone()), sign == "&&");
        if let Some(truth) = self.draft.fixed(&test) {
            return if (truth != 0.0) == goes_on {
                self.evaluate(right)
            } else {
                Ok(first)
            };
        }
        let mut second = None;
        let chosen = self.either(test.clone(), &mut |machine, holds| match holds == goes_on {
            true => Ok(second.insert(machine.evaluate(right)?).clone()),
            false => Ok(first.clone()),
        })?;
        let gives_operand = matches!(
            self.code.language,
            Language::JavaScript | Language::Lua | Language::Unknown
        );
        let second = second.unwrap_or(Value::NOTHING);
        if gives_operand && !second.node.as_ref().is_some_and(Node::is_condition) {
            return Ok(chosen);
        }
        let op = if goes_on { Op::And } else { Op::Or };
        Ok(Value::real(op.of(vec![test, self.truth(second)])))
    }

    fn arithmetic(
        &mut self,
        sign: &str,
        [left, right]: &[Expression<'a>; 2],
        tokens: Range<usize>,
    ) -> Outcome {
        let sign = if matches!(sign, "===" | "!==") {
            &sign[..2]
        } else {
            sign
        };
        let (x, y) = (self.evaluate(left)?, self.evaluate(right)?);
        if matches!(sign, "==" | "!=")
            && [left, right]
                .iter()
                .any(|it| matches!(it.form, Form::Nothing | Form::Unary("void", _)))
        {
            let is_equal = x.node.is_none() && y.node.is_none();
            return Ok(Value::real(
                Node::from(f64::from(is_equal == (sign == "=="))).into_condition(),
            ));
        }
        let ((x, x_type), (y, y_type)) = (self.required(x, left)?, self.required(y, right)?);
        let kind = if x_type == y_type { x_type } else { Type::Real };
        let language = self.code.language;
        let node = match (sign, Op::written(sign)) {
            ("/", _)
                if kind == Type::Whole
                    && !matches!(language, Language::JavaScript | Language::Lua) =>
            {
                self.quotient(x / y, tokens)?
            }
            ("%", _) => self.draft.remainder(x, y, language == Language::Lua),
            ("//", _) => Op::Floor.of(vec![x / y]),
            // As in mathematics: `0 < t < 1`.
            (_, Some(Op::Less | Op::LessOrEqual | Op::Greater | Op::GreaterOrEqual))
                if x.is_condition() =>
            {
                return Err(self.code.unexpected(left.tokens.end));
            }
            (_, op) => op.unwrap_or(Op::Pow).of(vec![x, y]),
        };
        Ok(Value {
            kind,
            ..Value::real(simplified(node))
        })
    }

    /// A division of whole numbers, in a language where that may drop the fraction.
    fn quotient(&mut self, exact: Node, tokens: Range<usize>) -> Result<Node, Mistake> {
        let present = self.draft.present(&exact);
        if present.is_some_and(|value| value.fract() == 0.0) {
            return Ok(exact);
        } else if self.code.language == Language::Unknown {
            return Err(self.refuse(tokens, |given| ErrorKind::AmbiguousDivision { given }));
        }
        self.notes
            .push(Note::IntegerDivision(self.code.spelling(tokens).into()));
        Ok(self.draft.truncated(exact))
    }

    fn name(&mut self, path: &[&'a str], tokens: Range<usize>) -> Outcome {
        let Some((&name, qualifiers)) = path.split_last() else {
            return Ok(Value::NOTHING);
        };
        if let Some(variable) = self.variable(name).filter(|_| qualifiers.is_empty()) {
            return Ok(variable.value.clone());
        } else if let (true, [table]) = (LENGTHS.contains(&name), qualifiers) {
            return self.length(table, tokens);
        }
        let is_maths = maths::is_namespace(qualifiers);
        let is_member = qualifiers
            .first()
            .is_some_and(|it| self.variable(it).is_some());
        let own = self.outline.constant(
            name,
            qualifiers.last().copied(),
            self.frame.owner,
            tokens.start,
        );
        let Some(constant) = own.filter(|_| !is_member && (qualifiers.is_empty() || !is_maths))
        else {
            // A bare `e` or `tau` is as often a setting that the text has left out.
            let is_base = matches!(self.code.text(tokens.end), "^" | "**")
                || self.code.before(tokens.start, 2) == "pow";
            let is_doubtful = qualifiers.is_empty() && (name == "tau" || name == "e" && !is_base);
            let known = maths::constant(name).filter(|_| is_maths && !is_doubtful);
            return known.map(Value::real).ok_or_else(|| self.unknown(tokens));
        };
        if let Some((_, known)) = self.constants.iter().find(|known| known.0 == constant.at) {
            return Ok(known.clone());
        }
        // `s = +s` only converts an argument of the function around it.
        if self.is_active(constant.at) {
            return Err(self.unknown(tokens));
        }
        let end = self.code.after_expression(constant.value);
        self.spend(end - constant.value + self.constants.len())?;
        let mut parser = self.parser(constant.value);
        let expression = parser
            .expression()
            .ok()
            .filter(|_| parser.at >= end || !parser.is_on_the_line());
        let expression = expression.ok_or_else(|| self.unknown(tokens.clone()))?;
        let value = self.framed(constant.at, constant.owner, tokens, &mut |it| {
            it.evaluate(&expression)
        })?;
        let stated = match [
            self.code.before(constant.at, 1),
            self.code.text(constant.at + 1),
        ] {
            [_, ":"] => Type::named(self.code.text(constant.at + 2)),
            // A later one of `const float a = 1, b = 2`.
            [",", _] => Some(Type::Real),
            [word, _] => Type::named(word),
        };
        let value = self.converted(value, stated);
        let value = self.named(name, value);
        self.constants.push((constant.at, value.clone()));
        Ok(value)
    }

    /// The entries of a table, which only a run on numbers can read.
    fn table(&mut self, name: &str, tokens: Range<usize>) -> Result<Vec<Range<usize>>, Mistake> {
        let table = self
            .outline
            .constant(name, None, self.frame.owner, tokens.start)
            .filter(|_| self.is_numeric);
        let Some(table) = table else {
            let error = not_read(self.code.spelling(tokens.clone()));
            return Err(Mistake {
                error,
                span: self.code.span(tokens),
            });
        };
        // The list may follow its type, as in `array<f32, 3>(…)`.
        let is_list =
            |at: &usize| "([{".contains(self.code.text(*at)) && self.code.after(*at) > at + 2;
        let open = (table.value..table.value + 8).find(is_list);
        let entries = open.map(|open| self.code.items(open)).unwrap_or_default();
        self.spend(entries.len() / 16)?;
        Ok(entries)
    }

    fn length(&mut self, table: &str, tokens: Range<usize>) -> Outcome {
        let length = self.table(table, tokens)?.len() as f64;
        Ok(Value {
            kind: Type::Whole,
            ..Value::real(length)
        })
    }

    fn values(&mut self, arguments: &[Expression<'a>]) -> Result<Vec<Value>, Mistake> {
        arguments
            .iter()
            .map(|argument| self.evaluate(argument))
            .collect()
    }

    fn call(
        &mut self,
        path: &[&'a str],
        arguments: &[Expression<'a>],
        tokens: Range<usize>,
    ) -> Outcome {
        let Some((&name, mut qualifiers)) = path.split_last() else {
            return Ok(Value::NOTHING);
        };
        let start = (tokens.start..tokens.end)
            .find(|at| self.code.text(*at) == path[0])
            .unwrap_or(tokens.start);
        let called = start..start + 2 * path.len() - 1;
        if let (true, [table], []) = (LENGTHS.contains(&name), qualifiers, arguments) {
            return self.length(table, tokens);
        }
        // Before the dot there may be a value, as in `t.powi(2)`, or only a qualifier.
        let receiver = match qualifiers {
            [] => None,
            _ => self
                .name(qualifiers, start..called.end - 2)
                .ok()
                .filter(|it| it.node.is_some()),
        };
        if receiver.is_some() {
            qualifiers = &[];
        }
        let values = receiver
            .into_iter()
            .chain(self.values(arguments)?)
            .collect();
        self.apply(qualifiers, name, values, arguments, called)
    }

    /// Calls the text's own function of this name, or else the language's.
    fn apply(
        &mut self,
        qualifiers: &[&str],
        name: &'a str,
        values: Vec<Value>,
        arguments: &[Expression<'a>],
        called: Range<usize>,
    ) -> Outcome {
        let is_maths = maths::is_namespace(qualifiers);
        let owner = qualifiers
            .last()
            .filter(|it| !["this", "self", "Self"].contains(it));
        let own = self
            .outline
            .called(name, owner.unwrap_or(&self.frame.owner), values.len());
        // `fn sqrt(x: f32) -> f32 { x.sqrt() }` is no recursion.
        let is_method = self.code.text(called.end.wrapping_sub(2)) == "." && qualifiers.is_empty();
        let is_own = |function: &&Function| {
            let is_hidden = is_method && self.code.language == Language::Rust;
            !is_hidden && (qualifiers.is_empty() || !is_maths || owner == Some(&function.owner))
        };
        if let Some(function) = own.filter(is_own) {
            return self.invoke(function, &values, called);
        }
        let is_whole = values.iter().all(|value| value.kind == Type::Whole);
        let mut nodes = Vec::new();
        for (from_end, value) in values.into_iter().rev().enumerate() {
            let argument = arguments.iter().rev().nth(from_end);
            let tokens = argument.map_or(called.clone(), |argument| argument.tokens.clone());
            let node = value.node.ok_or_else(|| self.unknown(tokens))?;
            nodes.insert(0, self.draft.shared(node));
        }
        // As in mathematics: `t(1 - t)`.
        if let (Some(Some(factor)), [other]) =
            (self.variable(name).map(|it| &it.value.node), &nodes[..])
        {
            return Ok(Value::real(factor.clone() * other.clone()));
        }
        // Bounce In and InOut are always written as calls of Bounce Out, and often pasted without it.
        let plain = maths::plain(name);
        if let ("easeoutbounce" | "bounceout" | "outbounce", [t]) = (plain.as_str(), &nodes[..]) {
            self.notes
                .push(Note::Assumed(Setting::new(name, &"= bounce-out")));
            return Ok(Value::real(maths::bounce_out(t)));
        }
        let library = match qualifiers.last().copied() {
            _ if is_method && self.code.language == Language::Rust => Library::Rust,
            _ if self.outline.is_godot || self.code.language == Language::GdScript => {
                Library::Godot
            }
            Some("Mathf") => Library::Unity,
            // C# may have imported `Mathf` with `using static`.
            None if name.starts_with(char::is_uppercase) => Library::Unity,
            Some("MathHelper") => Library::MonoGame,
            _ => Library::Other,
        };
        let Some(node) = self.draft.call(name, &nodes, library).filter(|_| is_maths) else {
            let mut takes = |count| {
                self.draft
                    .call(name, &vec![Node::Pi; count], library)
                    .is_some()
            };
            return Err(match is_maths && (1..=3).any(&mut takes) {
                true => self.refuse(called, |given| ErrorKind::ArgumentCount { given }),
                false => self.unknown(called),
            });
        };
        let gives_whole = Type::named(name) == Some(Type::Whole)
            || plain.ends_with("toint")
            || ["floori", "ceili", "roundi"].contains(&plain.as_str())
            || is_whole && ["abs", "min", "max", "clamp"].contains(&plain.as_str());
        let kind = if gives_whole { Type::Whole } else { Type::Real };
        Ok(Value {
            kind,
            ..Value::real(simplified(node))
        })
    }
}

/// Whether it is written as a condition.
fn is_logical(expression: &Expression) -> bool {
    match &expression.form {
        Form::Binary("&&" | "||", sides) => is_logical(&sides[1]),
        Form::Binary(sign, _) => sign.starts_with(['<', '>', '=', '!']),
        Form::Unary(sign, _) => *sign == "!",
        _ => false,
    }
}

/// The condition that holds when this one does not.
fn opposite(condition: Node) -> Node {
    const PAIRS: [[Op; 2]; 4] = [
        [Op::And, Op::Or],
        [Op::Less, Op::GreaterOrEqual],
        [Op::Greater, Op::LessOrEqual],
        [Op::Equal, Op::NotEqual],
    ];
    let Node::Apply(op, mut operands) = condition else {
        return condition;
    };
    if PAIRS[0].contains(&op) {
        operands = operands.into_iter().map(opposite).collect();
    }
    let other = |[a, b]: [Op; 2]| (op == a).then_some(b).or((op == b).then_some(a));
    Node::Apply(PAIRS.into_iter().find_map(other).unwrap_or(op), operands)
}
