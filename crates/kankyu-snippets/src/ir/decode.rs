//! Reads the formulas and the recipes' logic as the build script encoded them: `build/translate.rs` has the grammar.

use super::{Access, Expr, Method, MethodKind, Stmt};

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
    tokens.function()
}

/// The methods of the recipe whose logic is in the file `name`, in order.
pub(crate) fn methods(name: &str) -> Vec<Method> {
    const ENCODED: &str = include_str!(concat!(env!("OUT_DIR"), "/recipes.txt"));
    let lines = ENCODED.lines().map(|line| Tokens(line.split('\t')));
    let own = lines.filter_map(|mut tokens| (tokens.next() == name).then_some(tokens));
    own.map(Tokens::method).collect()
}

struct Tokens(std::str::Split<'static, char>);

impl Tokens {
    fn next(&mut self) -> &'static str {
        self.0.next().expect("the build script closes every block")
    }

    fn method(mut self) -> Method {
        let access = match self.next() {
            "pub" => Access::Public,
            _ => Access::Private,
        };
        let kind = match self.next() {
            "number" => MethodKind::Number,
            "flag" => MethodKind::Flag,
            _ => MethodKind::Command,
        };
        let (name, function) = (self.next().into(), self.function());
        let parameters = function.parameters.iter().map(|it| super::Parameter {
            name: it.name,
            whole: it.kind == Kind::Whole,
            default: None,
        });
        Method {
            name,
            about: function.about,
            access,
            kind,
            parameters: parameters.collect(),
            body: function.body,
        }
    }

    /// All that follows a function's name.
    fn function(&mut self) -> Formula {
        let (mut about, mut parameters) = (Vec::new(), Vec::new());
        loop {
            match self.next() {
                "{" => break,
                "/" => about.push(self.next()),
                kind => parameters.push(Parameter {
                    kind: match kind {
                        "number" => Kind::Number,
                        "whole" => Kind::Whole,
                        "table" => Kind::Table,
                        _ => Kind::Curve,
                    },
                    name: self.next(),
                }),
            }
        }
        Formula {
            about: about.join(" "),
            parameters,
            body: self.block(),
        }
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
                "set" => Stmt::Set(
                    Expr::Member(self.next().into(), Vec::new()),
                    self.next(),
                    self.expr(),
                ),
                "run" => Stmt::Run(self.expr()),
                "leave" => Stmt::Leave,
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
            "self" => Expr::Member(self.next().into(), self.arguments()),
            "true" | "false" => Expr::Spelled(token.into()),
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
