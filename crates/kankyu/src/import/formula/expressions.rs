//! Parses expressions, by precedence climbing.

use super::Mistake;
use super::code::Code;
use super::language::Language;
use super::lexer::Kind;
use super::outline::{Case, Outline};
use super::syntax::{Expression, Form, Statement, Type};
use crate::curve::formula::{MAX_DEPTH, too_deep};

/// How tightly a sign before a term binds.
const PREFIX: u8 = 8;

pub(super) type Parsed<'a> = Result<Expression<'a>, Mistake>;

pub(super) struct Parser<'a, 'c> {
    pub code: &'c Code<'a>,
    pub outline: &'c Outline<'a>,
    pub at: usize,
    pub depth: usize,
    /// The case to take in place of a `switch`.
    pub case: Option<Case>,
}

fn binding(sign: &str) -> Option<u8> {
    Some(match sign {
        "||" | "??" => 2,
        "&&" => 3,
        "==" | "===" | "!=" | "!==" => 4,
        "<" | "<=" | ">" | ">=" => 5,
        "+" | "-" => 6,
        "*" | "/" | "%" | "//" => 7,
        "**" | "^" => 9,
        _ => return None,
    })
}

impl<'a> Parser<'a, '_> {
    pub fn peek(&self) -> &'a str {
        self.code.text(self.at)
    }

    pub fn takes(&mut self, text: &str) -> bool {
        let is_next = self.peek() == text;
        self.at += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, text: &str) -> Result<(), Mistake> {
        match self.takes(text) {
            true => Ok(()),
            false => Err(self.code.unexpected(self.at)),
        }
    }

    pub fn word(&mut self) -> Result<&'a str, Mistake> {
        if !self.code.is_word(self.at) {
            return Err(self.code.unexpected(self.at));
        }
        self.at += 1;
        Ok(self.code.before(self.at, 1))
    }

    pub fn is_on_the_line(&self) -> bool {
        !self.code.token(self.at).starts_line
    }

    /// Counts one more level. The caller puts `depth` back.
    pub fn descend(&mut self) -> Result<(), Mistake> {
        self.depth += 1;
        if self.depth <= 2 * MAX_DEPTH {
            return Ok(());
        }
        let span = self.code.span(self.at..self.at + 1);
        let error = too_deep();
        Err(Mistake { error, span })
    }

    pub fn since(&self, start: usize, form: Form<'a>) -> Expression<'a> {
        let tokens = start..self.at;
        Expression { form, tokens }
    }

    pub fn expression(&mut self) -> Parsed<'a> {
        self.binary(0)
    }

    /// An expression whose operators bind at least as tightly as `least`.
    fn binary(&mut self, least: u8) -> Parsed<'a> {
        let (start, depth) = (self.at, self.depth);
        self.descend()?;
        let mut left = self.prefixed()?;
        while let Some(form) = self.continuation(&mut left, least)? {
            self.descend()?;
            left = self.since(start, form);
        }
        self.depth = depth;
        Ok(left)
    }

    /// What the next operator makes of `left`, which it then takes.
    fn continuation(
        &mut self,
        left: &mut Expression<'a>,
        least: u8,
    ) -> Result<Option<Form<'a>>, Mistake> {
        let (sign, language) = (self.peek(), self.code.language);
        let assigned = match left.form {
            Form::Name(ref path) if path.len() == 1 => Some(path[0]),
            _ => None,
        };
        let mut take = || {
            std::mem::replace(
                left,
                Expression {
                    form: Form::Nothing,
                    tokens: 0..0,
                },
            )
        };
        let previous = self.code.token(self.at - 1);
        let ends_factor =
            previous.text == ")" || matches!(previous.kind, Kind::Real(_) | Kind::Whole(_));
        let is_adjacent = previous.span.end == self.code.token(self.at).span.start;
        let is_factor = ends_factor && is_adjacent && matches!(sign, "(" | "t" | "x" | "pi" | "π");
        Ok(Some(match (sign, binding(sign), assigned) {
            (_, Some(own), _) if own >= least => {
                self.at += 1;
                let right = match sign {
                    "**" | "^" => PREFIX,
                    // So that each `a and b` of a chain stays beside its `or`.
                    "||" if language == Language::Lua => own,
                    _ => own + 1,
                };
                Form::Binary(sign, Box::new([take(), self.binary(right)?]))
            }
            // As in mathematics: `3t`, `2(t - 1)`.
            _ if is_factor && least < PREFIX => {
                Form::Binary("*", Box::new([take(), self.binary(PREFIX)?]))
            }
            ("as", ..) if least <= PREFIX => {
                self.at += 1;
                Form::Cast(
                    Type::named(self.word()?).unwrap_or(Type::Real),
                    Box::new(take()),
                )
            }
            ("?", ..) if least == 0 => {
                self.at += 1;
                let first = self.expression()?;
                self.expect(":")?;
                Form::Choice(Box::new([take(), first, self.expression()?]))
            }
            ("if", ..) if least == 0 && language == Language::GdScript && self.has_else() => {
                self.at += 1;
                let condition = self.binary(1)?;
                self.expect("else")?;
                Form::Choice(Box::new([condition, take(), self.expression()?]))
            }
            ("=" | "+=" | "-=" | "*=" | "/=" | "%=" | "**=", _, Some(name)) if least == 0 => {
                self.at += 1;
                let (old, mut value) = (take(), self.expression()?);
                if sign != "=" {
                    let start = old.tokens.start;
                    value = self.since(
                        start,
                        Form::Binary(&sign[..sign.len() - 1], Box::new([old, value])),
                    );
                }
                let (value, gives_old) = (Box::new(value), false);
                Form::Assignment {
                    name,
                    value,
                    gives_old,
                }
            }
            _ => return Ok(None),
        }))
    }

    /// Whether GDScript's `if` is inside an expression. One that starts a statement has a block.
    fn has_else(&self) -> bool {
        let ahead = std::iter::successors(Some(self.at), |at| Some(self.code.after(*at)));
        let mut texts = ahead.map(|at| self.code.text(at));
        texts.find(|text| matches!(*text, "else" | "{" | "")) == Some("else")
    }

    fn prefixed(&mut self) -> Parsed<'a> {
        let (start, sign) = (self.at, self.peek());
        let cast =
            Type::named(self.code.text(start + 1)).filter(|_| self.code.text(start + 2) == ")");
        let form = match (sign, cast) {
            ("(", Some(cast))
                if self.code.language == Language::C || self.code.language == Language::Unknown =>
            {
                self.at += 3;
                Form::Cast(cast, Box::new(self.binary(PREFIX + 1)?))
            }
            ("-" | "+" | "!" | "typeof" | "void" | "#", _) => {
                self.at += 1;
                // The `not` of GDScript takes in a whole comparison.
                let is_loose = sign == "!" && self.code.spelling(start..start + 1) == "not";
                let least = if is_loose && self.code.language != Language::Lua {
                    4
                } else {
                    PREFIX + 1
                };
                Form::Unary(sign, Box::new(self.binary(least)?))
            }
            ("--" | "++", _) => {
                self.at += 1;
                let name = self.word()?;
                self.step(start, name, sign, false)
            }
            _ => return self.suffixed(),
        };
        Ok(self.since(start, form))
    }

    fn step(&self, start: usize, name: &'a str, sign: &'a str, gives_old: bool) -> Form<'a> {
        let sides = [Form::Name(vec![name]), Form::Number(1.0, Type::Whole)];
        let sides = Box::new(sides.map(|form| self.since(start, form)));
        let value = Box::new(self.since(start, Form::Binary(&sign[..1], sides)));
        Form::Assignment {
            name,
            value,
            gives_old,
        }
    }

    fn suffixed(&mut self) -> Parsed<'a> {
        let (start, mut term) = (self.at, self.term()?);
        while self.takes(".") {
            self.descend()?;
            let (name, mut arguments) = (self.word()?, vec![term]);
            arguments.extend(self.arguments()?);
            term = self.since(start, Form::Method(name, arguments));
        }
        Ok(term)
    }

    fn arguments(&mut self) -> Result<Vec<Expression<'a>>, Mistake> {
        self.expect("(")?;
        let mut arguments = Vec::new();
        while !self.takes(")") {
            arguments.push(self.expression()?);
            if self.peek() != ")" {
                self.expect(",")?;
            }
        }
        Ok(arguments)
    }

    fn term(&mut self) -> Parsed<'a> {
        let (start, token) = (self.at, self.code.token(self.at));
        if matches!(token.text, "if" | "{") || self.is_at_case() {
            let block = Form::Block(self.branch()?);
            return Ok(self.since(start, block));
        }
        self.refuse_control()?;
        self.at += 1;
        let form = match (token.kind, token.text) {
            (Kind::Real(number), _) => Form::Number(number, Type::Real),
            (Kind::Whole(number), _) => Form::Number(number, Type::Whole),
            (_, "undefined" | "null" | "nil" | "'undefined'" | "\"undefined\"") => Form::Nothing,
            (_, "(") => {
                let mut inner = self.expression()?;
                // JavaScript's comma, which minifiers are fond of.
                while matches!(inner.form, Form::Assignment { .. } | Form::Block(_))
                    && self.takes(",")
                {
                    self.descend()?;
                    let both = [inner, self.expression()?].map(Statement::Expression);
                    inner = self.since(start, Form::Block(both.into()));
                }
                self.expect(")")?;
                inner.form
            }
            (Kind::Word, name) => self.named(start, name)?,
            _ => return Err(self.code.unexpected(start)),
        };
        Ok(self.since(start, form))
    }

    fn named(&mut self, start: usize, first: &'a str) -> Result<Form<'a>, Mistake> {
        let mut path = vec![first];
        while self.takes(".") || self.takes("::") {
            path.push(self.word()?);
        }
        // `static_cast<float>(n)` and `pi_v<float>`.
        if self.peek() == "<" && self.code.text(self.at + 2) == ">" {
            let stated = self.code.text(self.at + 1);
            self.at += 3;
            if first == "static_cast" {
                path = vec![if Type::named(stated).is_some() {
                    stated
                } else {
                    "float"
                }];
            }
        }
        Ok(match self.peek() {
            "(" if self.is_on_the_line() => Form::Call(path, self.arguments()?),
            "[" if self.is_on_the_line() => {
                self.at += 1;
                let index = Box::new(self.expression()?);
                self.expect("]")?;
                Form::Index(path[path.len() - 1], index)
            }
            sign @ ("--" | "++") if self.is_on_the_line() && path.len() == 1 => {
                self.at += 1;
                self.step(start, first, sign, true)
            }
            _ => Form::Name(path),
        })
    }
}
