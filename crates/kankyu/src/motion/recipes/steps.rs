//! The notation of a recipe's formulas, which the player runs and the snippet crate prints. Only
//! the recipes' own text is read here, never a user's, so a slip is a panic that any test finds.
//!
//! Each line is one step:
//!
//! | Line | Step |
//! |---|---|
//! | `// Why.` | A comment for the user's code |
//! | `let t = remaining / duration` | A local |
//! | `progress = 0`, `count += 1`, `side *= -1` | Sets a field |
//! | `if is_open: STEP`, perhaps followed by `else: STEP` | A branch |
//! | `return` | Leaves a command |
//! | `height * flight(t)` | Gives a value's result, and ends it |
//!
//! A term has numbers, `true`, `false`, names, `! + - * /`, `== < > >= <= &&`, parentheses and
//! calls. A name is a local, a field, a slider or a value. A call is to a track, to an indexed
//! value, or to `abs clamp exp floor max min sin sqrt`.
//! `mix(a, b, share)` is `a + (b - a) * share`.
//!
//! This module serves the snippet crate, and is not part of the stable interface.
#![allow(missing_docs, reason = "it is not part of the stable interface")]

#[derive(Clone)]
pub enum Term {
    Number(f64),
    Flag(bool),
    Name(&'static str),
    Not(Box<Term>),
    Negate(Box<Term>),
    Binary(&'static str, Box<[Term; 2]>),
    Call(&'static str, Vec<Term>),
}

#[derive(Clone)]
pub enum Step {
    Comment(&'static str),
    Let(&'static str, Term),
    /// The field, then `=`, `+=` or `*=`.
    Set(&'static str, &'static str, Term),
    If(Term, Box<Step>, Option<Box<Step>>),
    Return,
    Give(Term),
}

/// From the loosest binding to the tightest. A sign comes before any that it starts with.
const OPERATORS: [&[&str]; 4] = [
    &["&&"],
    &["==", "<=", ">=", "<", ">"],
    &["+", "-"],
    &["*", "/"],
];

/// Reads lines of steps.
pub fn read(text: &'static str) -> Vec<Step> {
    let mut steps = Vec::new();
    for line in text.lines() {
        let mut reader = Reader(line);
        if !reader.take("else:") {
            steps.push(reader.step());
        } else if let Some(Step::If(_, _, otherwise)) = steps.last_mut() {
            *otherwise = Some(Box::new(reader.step()));
        }
        assert!(reader.0.is_empty(), "unread: {line}");
    }
    steps
}

/// Reads one term.
pub fn term(text: &'static str) -> Term {
    let mut reader = Reader(text);
    let term = reader.term(0);
    assert!(reader.0.is_empty(), "unread: {text}");
    term
}

/// What is left of a line.
#[derive(Clone, Copy)]
struct Reader(&'static str);

impl Reader {
    fn take(&mut self, sign: &str) -> bool {
        let rest = self.0.trim_start().strip_prefix(sign);
        self.0 = rest.unwrap_or(self.0);
        rest.is_some()
    }

    fn one_of(&mut self, signs: &[&'static str]) -> Option<&'static str> {
        signs.iter().copied().find(|sign| self.take(sign))
    }

    fn expect(&mut self, sign: &str) {
        assert!(self.take(sign), "no {sign} before {}", self.0);
    }

    fn word(&mut self) -> &'static str {
        let text = self.0.trim_start();
        let is_inside = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.';
        self.0 = text.trim_start_matches(is_inside);
        &text[..text.len() - self.0.len()]
    }

    fn step(&mut self) -> Step {
        if self.take("// ") {
            return Step::Comment(std::mem::take(&mut self.0));
        }
        let whole = *self;
        match self.word() {
            "return" => Step::Return,
            "let" => {
                let name = self.word();
                self.expect("=");
                Step::Let(name, self.term(0))
            }
            "if" => {
                let condition = self.term(0);
                self.expect(":");
                Step::If(condition, Box::new(self.step()), None)
            }
            name => match self.one_of(&["=", "+=", "*="]) {
                Some(operator) => Step::Set(name, operator, self.term(0)),
                None => {
                    *self = whole;
                    Step::Give(self.term(0))
                }
            },
        }
    }

    /// A term whose operators bind at least as tightly as those at `level`.
    fn term(&mut self, level: usize) -> Term {
        let Some(operators) = OPERATORS.get(level) else {
            return self.operand();
        };
        let mut left = self.term(level + 1);
        while let Some(operator) = self.one_of(operators) {
            left = Term::Binary(operator, Box::new([left, self.term(level + 1)]));
        }
        left
    }

    fn operand(&mut self) -> Term {
        match self.one_of(&["!", "-", "("]) {
            Some("!") => return Term::Not(Box::new(self.operand())),
            Some("-") => return Term::Negate(Box::new(self.operand())),
            Some(_) => {
                let inner = self.term(0);
                self.expect(")");
                return inner;
            }
            None => {}
        }
        let word = self.word();
        if self.take("(") {
            let mut arguments = vec![self.term(0)];
            while self.take(",") {
                arguments.push(self.term(0));
            }
            self.expect(")");
            return Term::Call(word, arguments);
        }
        match (word.parse(), word.parse()) {
            (Ok(number), _) => Term::Number(number),
            (_, Ok(flag)) => Term::Flag(flag),
            _ => Term::Name(word),
        }
    }
}
