//! A program in no particular language. Names are in snake case until they are printed, except
//! those of functions and globals, which are final.

#[derive(Clone, PartialEq)]
pub(crate) enum Expr {
    Number(f64),
    Whole(u32),
    Local(&'static str),
    /// A constant of this function, and its value.
    Constant(String, f64),
    /// Reads a constant that is outside the function.
    Global(String),
    /// One term that is already in the language, such as a member of an object.
    Spelled(String),
    Pi,
    /// The number of binary digits in the float type.
    Digits,
    Negate(Box<Expr>),
    Binary(&'static str, Box<[Expr; 2]>),
    /// `condition ? first : second`.
    Choice(Box<[Expr; 3]>),
    Maths(&'static str, Vec<Expr>),
    /// A call to a formula that has no function in the program yet.
    Formula(&'static str, Vec<Expr>),
    Call(String, Vec<Expr>),
    /// A field, a method or a curve of the type that it is in, with its index or arguments.
    Member(String, Vec<Expr>),
    Index(String, Box<Expr>),
    Length(String, usize),
}

#[derive(Clone, PartialEq)]
pub(crate) enum Stmt {
    /// It belongs to the next statement.
    Comment(String),
    /// Its value is a `Number` or a `Whole`.
    Const(String, Expr),
    Let(&'static str, Expr),
    Var(&'static str, Expr),
    /// The target, then the operator: `=`, `+=` and so on.
    Assign(&'static str, &'static str, Expr),
    /// The same for a field.
    Set(Expr, &'static str, Expr),
    /// Calls a method that gives nothing.
    Run(Expr),
    /// Returns from such a method.
    Leave,
    If(Expr, Vec<Stmt>, Vec<Stmt>),
    /// Counts from the first bound up to, but not including, the second.
    For(&'static str, [Expr; 2], Vec<Stmt>),
    Return(Expr),
    /// A result that is the last thing in its function.
    Tail(Expr),
}

/// It returns a float, unless it has a `signature` of its own.
#[derive(Clone)]
pub(crate) struct Function {
    pub name: String,
    /// One line, or none.
    pub about: String,
    pub public: bool,
    pub parameters: Vec<Parameter>,
    pub signature: Option<OwnSignature>,
    pub body: Vec<Stmt>,
}

/// A function of a type. Its name is in snake case.
pub(crate) struct Method {
    pub name: String,
    /// A sentence or two, or none.
    pub about: String,
    pub access: Access,
    pub kind: MethodKind,
    pub parameters: Vec<Parameter>,
    pub body: Vec<Stmt>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Public,
    Private,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MethodKind {
    /// It changes the object, and gives nothing.
    Command,
    /// It gives a float.
    Number,
    /// It gives true or false.
    Flag,
}

/// Writes the lines that open a function, in one language, from its name and the float type.
pub(crate) type OwnSignature = fn(&str, &str) -> String;

#[derive(Clone)]
pub(crate) struct Parameter {
    pub name: &'static str,
    /// Whether it is a count, and not a float.
    pub whole: bool,
    pub default: Option<Expr>,
}

#[derive(Clone)]
pub(crate) struct Table {
    pub name: String,
    pub values: Vec<f64>,
}

/// A public constant, outside any function.
pub(crate) struct Global {
    pub name: String,
    /// What it is of its motion, in snake case, such as `duration`.
    pub what: String,
    pub value: f64,
    /// Such as `seconds`, or empty.
    pub unit: &'static str,
    /// One line, or none.
    pub about: String,
}

/// One value of a library's `Ease` enum.
pub(crate) struct Variant {
    /// In snake case.
    pub name: String,
    pub function: String,
}

/// Each function comes after those that it calls.
#[derive(Default)]
pub(crate) struct Program {
    pub globals: Vec<Global>,
    pub tables: Vec<Table>,
    pub functions: Vec<Function>,
    pub variants: Vec<Variant>,
}

impl Function {
    /// A public function of floats.
    pub fn new(name: String, about: &str, parameters: &[&'static str], body: Vec<Stmt>) -> Self {
        Self {
            name,
            about: about.into(),
            public: true,
            parameters: parameters
                .iter()
                .map(|name| Parameter::float(name))
                .collect(),
            signature: None,
            body,
        }
    }
}

impl Parameter {
    pub fn float(name: &'static str) -> Self {
        Self {
            name,
            whole: false,
            default: None,
        }
    }
}

impl Expr {
    pub fn op(self, operator: &'static str, right: Self) -> Self {
        Self::Binary(operator, Box::new([self, right]))
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Negate(inner) => *inner,
            Self::Number(value) => Self::Number(0.0 - value),
            other => Self::Negate(Box::new(other)),
        }
    }

    /// Whether it is made only of literals, and so has no type of its own in Rust.
    pub fn is_untyped(&self) -> bool {
        match self {
            Self::Number(_) => true,
            Self::Negate(inner) => inner.is_untyped(),
            Self::Binary(_, sides) => sides.iter().all(Self::is_untyped),
            Self::Choice(parts) => parts[1..].iter().all(Self::is_untyped),
            _ => false,
        }
    }

    pub fn children(&mut self) -> &mut [Self] {
        match self {
            Self::Negate(child) | Self::Index(_, child) => std::slice::from_mut(child),
            Self::Binary(_, children) => &mut **children,
            Self::Choice(children) => &mut **children,
            Self::Maths(_, children)
            | Self::Formula(_, children)
            | Self::Call(_, children)
            | Self::Member(_, children) => children,
            _ => &mut [],
        }
    }

    /// Shows `visitor` every part of the expression, inner ones first.
    pub fn visit(&mut self, visitor: &mut dyn FnMut(&mut Self)) {
        for child in self.children() {
            child.visit(visitor);
        }
        visitor(self);
    }

    /// Whether any part of it passes `test`.
    pub fn any(&mut self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.children().iter_mut().any(|child| child.any(test))
    }
}

/// Shows `visitor` every expression in the block, inner ones first.
pub(crate) fn visit(block: &mut [Stmt], visitor: &mut dyn FnMut(&mut Expr)) {
    for statement in block {
        match statement {
            Stmt::Comment(_) | Stmt::Leave => {}
            Stmt::Set(field, _, value) => {
                field.visit(visitor);
                value.visit(visitor);
            }
            Stmt::Const(_, value)
            | Stmt::Let(_, value)
            | Stmt::Var(_, value)
            | Stmt::Assign(_, _, value)
            | Stmt::Run(value)
            | Stmt::Return(value)
            | Stmt::Tail(value) => value.visit(visitor),
            Stmt::If(condition, then, otherwise) => {
                condition.visit(visitor);
                visit(then, visitor);
                visit(otherwise, visitor);
            }
            Stmt::For(_, bounds, body) => {
                bounds.iter_mut().for_each(|bound| bound.visit(visitor));
                visit(body, visitor);
            }
        }
    }
}

/// Whether any expression in the block passes `test`.
pub(crate) fn any(block: &mut [Stmt], test: &dyn Fn(&Expr) -> bool) -> bool {
    let mut found = false;
    visit(block, &mut |expr| found |= test(expr));
    found
}

/// Whether any statement in the block sets the variable `name`.
pub(crate) fn assigns(block: &[Stmt], name: &str) -> bool {
    block.iter().any(|statement| match statement {
        Stmt::Assign(target, ..) => *target == name,
        Stmt::If(_, then, otherwise) => assigns(then, name) || assigns(otherwise, name),
        Stmt::For(_, _, body) => assigns(body, name),
        _ => false,
    })
}

/// Gives each use of the variable `old` in the block the name `new`.
pub(crate) fn rename(block: &mut [Stmt], old: &'static str, new: &'static str) {
    visit(block, &mut |expr| {
        if *expr == Expr::Local(old) {
            *expr = Expr::Local(new);
        }
    });
}

/// The same, and also where the block declares or sets that variable.
pub(crate) fn rename_variable(block: &mut [Stmt], old: &'static str, new: &'static str) {
    rename(block, old, new);
    for statement in block {
        match statement {
            Stmt::Let(name, _) | Stmt::Var(name, _) | Stmt::Assign(name, ..) if *name == old => {
                *name = new;
            }
            Stmt::If(_, then, otherwise) => {
                rename_variable(then, old, new);
                rename_variable(otherwise, old, new);
            }
            Stmt::For(_, _, body) => rename_variable(body, old, new),
            _ => {}
        }
    }
}
