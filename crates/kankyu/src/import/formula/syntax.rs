//! What the parser makes of a function's body, in any of the languages.

use std::ops::Range;

pub(super) struct Expression<'a> {
    pub form: Form<'a>,
    pub tokens: Range<usize>,
}

pub(super) enum Form<'a> {
    Number(f64, Type),
    /// `undefined`, `null` or `nil`.
    Nothing,
    /// A name, after any qualifiers.
    Name(Vec<&'a str>),
    Call(Vec<&'a str>, Vec<Expression<'a>>),
    /// A call whose first argument stands before the dot.
    Method(&'a str, Vec<Expression<'a>>),
    /// An entry of a table.
    Index(&'a str, Box<Expression<'a>>),
    Unary(&'a str, Box<Expression<'a>>),
    Binary(&'a str, Box<[Expression<'a>; 2]>),
    /// A condition and its two results.
    Choice(Box<[Expression<'a>; 3]>),
    Cast(Type, Box<Expression<'a>>),
    /// `t -= 1` and `--t` are held as `t = t - 1`.
    Assignment {
        name: &'a str,
        value: Box<Expression<'a>>,
        /// Whether its result is the value from before, as that of `t--` is.
        gives_old: bool,
    },
    /// Statements whose last gives the value.
    Block(Vec<Statement<'a>>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Type {
    Real,
    Whole,
}

pub(super) enum Statement<'a> {
    Declaration(Declaration<'a>),
    Expression(Expression<'a>),
    Return(Expression<'a>),
    If(Expression<'a>, Vec<Statement<'a>>, Vec<Statement<'a>>),
    Block(Vec<Statement<'a>>),
    Count(Count<'a>),
}

/// A local, or a function's parameter.
pub(super) struct Declaration<'a> {
    pub name: &'a str,
    /// The words of its type, and those such as `const` and `var`.
    pub words: Vec<&'a str>,
    pub value: Option<Expression<'a>>,
}

/// A loop that counts up by 1. It is only ever run to check one of Kankyu's own snippets.
pub(super) struct Count<'a> {
    /// The place of its keyword.
    pub at: usize,
    pub counter: &'a str,
    pub bounds: [Expression<'a>; 2],
    pub includes_end: bool,
    pub body: Vec<Statement<'a>>,
}

impl Type {
    /// The kind of number that a type's name stands for.
    pub fn named(word: &str) -> Option<Self> {
        let lower = word.to_ascii_lowercase();
        match lower.as_str() {
            "int" | "uint" | "long" | "short" | "i32" | "u32" | "i64" | "u64" | "usize" => {
                Some(Self::Whole)
            }
            "double" | "half" | "f32" | "f64" | "number" | "real" | "real_t" | "qreal"
            | "decimal" => Some(Self::Real),
            _ => lower.ends_with("float").then_some(Self::Real),
        }
    }
}

impl Declaration<'_> {
    pub fn stated_type(&self) -> Option<Type> {
        self.words.iter().find_map(|word| Type::named(word))
    }

    /// Whether it may be a number: it has such a type, a generic one, or none.
    pub fn may_be_number(&self) -> bool {
        let is_open =
            |word: &&str| word.len() == 1 || ["auto", "const", "mut", "Self", "any"].contains(word);
        self.stated_type().is_some() || self.words.iter().all(is_open)
    }
}
