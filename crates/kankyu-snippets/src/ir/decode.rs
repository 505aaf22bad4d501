//! Reads the formulas as the build script encoded them: `build/translate.rs` has the grammar.

use super::{Expr, Stmt};

const ENCODED: &str = include_str!(concat!(env!("OUT_DIR"), "/formulas.txt"));

pub(crate) struct Formula {
    pub about: String,
    pub parameters: Vec<Parameter>,
    pub body: Vec<Stmt>,
}

#[derive(Clone, Copy)]
pub(crate) struct Parameter {
    pub kind: Kind,
    pub name: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Number,
    Whole,
    Table,
    Curve,
}

pub(crate) fn formula(name: &str) -> Formula {
    let mut tokens = ENCODED
        .split('\n')
        .map(|line| Tokens(line.split('\t')))
        .find_map(|mut tokens| (tokens.next() == name).then_some(tokens))
        .expect("the core names only formulas that it has");
    let (mut about, mut parameters) = (Vec::new(), Vec::new());
    loop {
        match tokens.next() {
            "{" => break,
            "/" => about.push(tokens.next()),
            kind => parameters.push(Parameter {
                kind: match kind {
                    "number" => Kind::Number,
                    "whole" => Kind::Whole,
                    "table" => Kind::Table,
                    _ => Kind::Curve,
                },
                name: tokens.next(),
            }),
        }
    }
    Formula {
        about: about.join(" "),
        parameters,
        body: tokens.block(),
    }
}

struct Tokens(std::str::Split<'static, char>);

impl Tokens {
    fn next(&mut self) -> &'static str {
        self.0.next().expect("the build script closes every block")
    }

    fn block(&mut self) -> Vec<Stmt> {
        let mut block = Vec::new();
        loop {
            block.push(match self.next() {
                "}" => return block,
                "/" => Stmt::Comment(self.next().into()),
                "let" => Stmt::Let(self.next(), self.expr()),
                "var" => Stmt::Var(self.next(), self.expr()),
                "if" => Stmt::If(self.expr(), self.block(), self.block()),
                "for" => Stmt::For(self.next(), [self.expr(), self.expr()], self.block()),
                "return" => Stmt::Return(self.expr()),
                "tail" => Stmt::Tail(self.expr()),
                operator => Stmt::Assign(self.next(), operator, self.expr()),
            });
        }
    }

    fn arguments(&mut self) -> Vec<Expr> {
        let mut arguments = Vec::new();
        loop {
            match self.next() {
                ")" => return arguments,
                token => arguments.push(self.expr_from(token)),
            }
        }
    }

    fn expr(&mut self) -> Expr {
        let token = self.next();
        self.expr_from(token)
    }

    fn expr_from(&mut self, token: &'static str) -> Expr {
        match token {
            "neg" => Expr::Negate(Box::new(self.expr())),
            "maths" => Expr::Maths(self.next(), self.arguments()),
            "call" => Expr::Formula(self.next(), self.arguments()),
            "at" => Expr::Index(self.next().into(), Box::new(self.expr())),
            "len" => Expr::Length(self.next().into(), 0),
            "PI" => Expr::Pi,
            "DIGITS" => Expr::Digits,
            _ if token.starts_with(|c: char| c.is_ascii_alphabetic()) => Expr::Local(token),
            _ => match kankyu::input::number(token, "") {
                Ok(number) if token.contains('.') => Expr::Number(number),
                Ok(whole) => Expr::Whole(whole as u32),
                Err(_) => self.expr().op(token, self.expr()),
            },
        }
    }
}
