//! Parses statements, and a function's parameters.

use std::ops::Range;

use super::Mistake;
use super::code::Code;
use super::expressions::Parser;
use super::language::Language;
use super::outline::Case;
use super::syntax::{Count, Declaration, Form, Statement, Type};
use crate::error::{Error, ErrorKind, not_read};

type Block<'a> = Result<Vec<Statement<'a>>, Mistake>;

/// The first words of statements that do nothing to the result.
const IDLE: [&str; 9] = [
    "use",
    "using",
    "import",
    "assert",
    "debug_assert",
    "console",
    "Debug",
    "pass",
    "precision",
];

/// Refuses the loop whose keyword is `at`.
pub(super) fn loops(code: &Code, at: usize) -> Mistake {
    let given = code.text(at).into();
    Mistake {
        error: Error::new(ErrorKind::FormulaLoops { given }),
        span: code.span(at..at + 1),
    }
}

fn always_returns(block: &[Statement]) -> bool {
    block.iter().any(|statement| match statement {
        Statement::If(_, then, otherwise) => always_returns(then) && always_returns(otherwise),
        Statement::Block(inner) => always_returns(inner),
        other => matches!(other, Statement::Return(_)),
    })
}

impl<'a> Parser<'a, '_> {
    /// The statements up to a closing brace, or to the end of the text.
    pub fn statements(&mut self) -> Block<'a> {
        let mut block = Vec::new();
        while !matches!(self.peek(), "}" | "") {
            self.statement(&mut block)?;
        }
        Ok(block)
    }

    /// A block, or one statement without braces.
    pub fn branch(&mut self) -> Block<'a> {
        let (mut block, depth) = (Vec::new(), self.depth);
        self.descend()?;
        if self.takes("{") {
            block = self.statements()?;
            self.expect("}")?;
        } else {
            self.statement(&mut block)?;
        }
        self.depth = depth;
        Ok(block)
    }

    /// Refuses a keyword of a loop or of a `switch`, if one comes next.
    pub fn refuse_control(&self) -> Result<(), Mistake> {
        let is_followed =
            self.code.is_word(self.at + 1) || "({".contains(self.code.text(self.at + 1));
        match self.peek() {
            "for" | "foreach" | "while" | "do" | "loop" | "goto" if is_followed => {
                Err(loops(self.code, self.at))
            }
            "repeat" if self.code.text(self.at + 1) == "{" => Err(loops(self.code, self.at)),
            word @ ("switch" | "match" | "try") if is_followed => Err(Mistake {
                error: not_read(word),
                span: self.code.span(self.at..self.at + 1),
            }),
            _ => Ok(()),
        }
    }

    fn statement(&mut self, block: &mut Vec<Statement<'a>>) -> Result<(), Mistake> {
        let (start, code) = (self.at, self.code);
        if let Some(end) = self
            .outline
            .after_definition(start)
            .filter(|_| self.peek() != "return")
        {
            self.at = end;
            return Ok(());
        }
        let is_unpacked =
            matches!(self.peek(), "const" | "let" | "var") && code.text(start + 1) == "{";
        match self.peek() {
            _ if let Some(case) = self.case.take_if(|case| case.switch.start == start) => {
                block.push(Statement::Block(self.picked(&case)?));
            }
            ";" => self.at += 1,
            "{" => block.push(Statement::Block(self.branch()?)),
            "if" => block.push(self.choice()?),
            "for" => block.push(Statement::Count(
                self.count().map_err(|_| loops(code, start))?,
            )),
            word => {
                self.refuse_control()?;
                if IDLE.contains(&word) || is_unpacked {
                    self.at = code.after_expression(start);
                } else if self.takes("throw") {
                    self.at = code.after_expression(start);
                    block.push(Statement::Return(self.since(start, Form::Nothing)));
                } else if self.takes("return") {
                    let mut value = self.expression()?;
                    // The result of `return t -= 1, t * t` is the last.
                    while self.code.language != Language::Lua && self.takes(",") {
                        block.push(Statement::Expression(value));
                        value = self.expression()?;
                    }
                    block.push(Statement::Return(value));
                } else if self.is_at_declaration() {
                    self.declarations(block)?;
                } else {
                    block.push(Statement::Expression(self.expression()?));
                }
                self.end_statement()?;
            }
        }
        Ok(())
    }

    pub fn is_at_case(&self) -> bool {
        (self.case.as_ref()).is_some_and(|case| case.switch.start == self.at)
    }

    /// The statements of one case, after which it goes on past the `switch`.
    fn picked(&mut self, case: &Case) -> Block<'a> {
        let (code, mut block) = (self.code, Vec::new());
        self.at = case.start;
        if code.before(self.at, 1) == "=>" {
            self.statement(&mut block)?;
        } else {
            while self.at < case.switch.end && matches!(self.peek(), "case" | "default") {
                self.at = (self.at..case.switch.end)
                    .find(|at| code.text(*at) == ":")
                    .map_or(case.switch.end, |at| at + 1);
            }
            let is_braced = self.takes("{");
            while !matches!(self.peek(), "break" | "case" | "default" | "}" | "") {
                self.statement(&mut block)?;
            }
            self.at += usize::from(is_braced && self.peek() == "}");
            // One that may run on into the next is refused.
            if !matches!(self.peek(), "break" | "}") && !always_returns(&block) {
                self.at = case.switch.start;
                self.refuse_control()?;
            }
        }
        self.at = case.switch.end;
        Ok(block)
    }

    fn end_statement(&mut self) -> Result<(), Mistake> {
        // In Lua, a comma would belong to `a, b = b, a`.
        let is_lua = self.code.language == Language::Lua;
        let needs_no_sign = is_lua && self.code.is_word(self.at);
        if self.takes(";") || !is_lua && self.takes(",") || !self.is_on_the_line() || needs_no_sign
        {
            return Ok(());
        }
        self.refuse_control()?;
        match self.peek() {
            "}" | "else" => Ok(()),
            _ => Err(self.code.unexpected(self.at)),
        }
    }

    fn choice(&mut self) -> Result<Statement<'a>, Mistake> {
        self.at += 1;
        let is_enclosed = !self.code.language.is_keyworded() && self.takes("(");
        let condition = self.expression()?;
        if is_enclosed {
            self.expect(")")?;
        }
        let then = self.branch()?;
        let otherwise = match self.takes("else") {
            true => self.branch()?,
            false => Vec::new(),
        };
        Ok(Statement::If(condition, then, otherwise))
    }

    fn is_at_declaration(&self) -> bool {
        let next = self.code.token(self.at + 1);
        let goes_on = next.starts_line || ["as", "if", "switch"].contains(&next.text);
        self.code.is_word(self.at) && self.code.is_word(self.at + 1) && !goes_on
    }

    /// `float a = 1, b;`, or Lua's `local a, b = 1, 2`.
    fn declarations(&mut self, block: &mut Vec<Statement<'a>>) -> Result<(), Mistake> {
        let mut all = vec![self.declaration()?];
        let is_lua = self.code.language == Language::Lua;
        while !(is_lua && all[all.len() - 1].value.is_some()) && self.takes(",") {
            let words = all[0].words.clone();
            all.push(Declaration {
                words,
                ..self.declaration()?
            });
        }
        if is_lua {
            all[0].value = all.last_mut().and_then(|last| last.value.take());
            for later in &mut all[1..] {
                later.value = self.takes(",").then(|| self.expression()).transpose()?;
            }
        }
        block.extend(all.into_iter().map(Statement::Declaration));
        Ok(())
    }

    /// A name with the words before it, its type and its value.
    fn declaration(&mut self) -> Result<Declaration<'a>, Mistake> {
        let (mut words, mut name) = (Vec::new(), self.word()?);
        while self.takes("&")
            || self.is_on_the_line() && self.code.is_word(self.at) && !self.is_lua_statement(&words)
        {
            words.push(std::mem::replace(&mut name, self.word()?));
        }
        // TypeScript's optional parameter.
        self.takes("?");
        let end = self.code.after_declared(self.at - 1);
        words.extend(
            (self.at..end)
                .filter(|at| self.code.is_word(*at))
                .map(|at| self.code.text(at)),
        );
        self.at = end;
        // C++ may give the value in braces.
        let is_braced = self.code.language == Language::C && self.takes("{");
        let value = (is_braced || self.takes("="))
            .then(|| self.expression())
            .transpose()?;
        if is_braced {
            self.expect("}")?;
        }
        Ok(Declaration { name, words, value })
    }

    /// In Lua, a word after `local name` starts the next statement.
    fn is_lua_statement(&self, words: &[&str]) -> bool {
        self.code.language == Language::Lua && !words.is_empty()
    }

    /// A function's parameters, without a method's `self`.
    pub fn parameters(&mut self, list: &[Range<usize>]) -> Result<Vec<Declaration<'a>>, Mistake> {
        let mut parameters = Vec::new();
        for tokens in list {
            self.at = tokens.start;
            self.takes("&");
            parameters.push(self.declaration()?);
            if self.at < tokens.end {
                return Err(self.code.unexpected(self.at));
            }
        }
        if parameters.len() > 1 && parameters[0].name == "self" {
            parameters.remove(0);
        }
        Ok(parameters)
    }

    /// The loops that Kankyu writes: `for (int i = a; i < b; i++)`, `for i in a..b`,
    /// `for i in range(a, b)` and `for i = a, b`.
    fn count(&mut self) -> Result<Count<'a>, Mistake> {
        let at = self.at;
        self.at += 1;
        let is_enclosed = self.takes("(") && self.word().is_ok();
        let counter = self.word()?;
        let is_range = self.takes("in") && self.takes("range") && self.takes("(");
        let includes_end = self.takes("=") && !is_enclosed;
        let first = self.expression()?;
        let bounds = if is_enclosed {
            [";", counter, "<"]
                .iter()
                .try_for_each(|text| self.expect(text))?;
            let end = self.expression()?;
            self.expect(";")?;
            let is_step =
                self.takes("++") && self.takes(counter) || self.takes(counter) && self.takes("++");
            is_step
                .then_some([first, end])
                .ok_or_else(|| self.code.unexpected(self.at))?
        } else if self.takes("..") || self.takes(",") {
            [first, self.expression()?]
        } else {
            [self.since(at, Form::Number(0.0, Type::Whole)), first]
        };
        if is_enclosed || is_range {
            self.expect(")")?;
        }
        Ok(Count {
            at,
            counter,
            bounds,
            includes_end,
            body: self.branch()?,
        })
    }
}
