//! The tree of a formula.

use std::ops;

use crate::curve::parameter::Parameter;

/// A function of `t`, with its named parts.
#[derive(Clone)]
pub struct Tree {
    /// The named numbers, whose values are the curve's.
    pub parameters: Vec<&'static Parameter>,
    /// The other named parts. Each uses only those before it.
    pub locals: Vec<(&'static str, Node)>,
    /// The curve's value.
    pub result: Node,
}

/// A number or, under a [`Op::Choice`], a condition.
#[derive(Clone, PartialEq)]
pub enum Node {
    /// A literal.
    Number(f64),
    /// π.
    Pi,
    /// `t`.
    Progress,
    /// An index into [`Tree::parameters`].
    Parameter(usize),
    /// An index into [`Tree::locals`].
    Local(usize),
    /// An operator or a function, with as many operands as it takes.
    Apply(Op, Vec<Node>),
}

macro_rules! operations {
    ($($op:ident $text:literal $arity:literal $binding:literal,)*) => {
        /// An operator or a function.
        #[derive(Clone, Copy, PartialEq)]
        pub enum Op {
            $(#[doc = concat!("`", $text, "`")] $op,)*
        }

        /// In the order of [`Op`]: how each is written, how many operands it takes, and how
        /// tightly it binds.
        const OPERATIONS: &[(Op, &str, u8, u8)] = &[$((Op::$op, $text, $arity, $binding),)*];
    };
}

operations! {
    Choice "?" 3 0,
    Or "or" 2 1,
    And "and" 2 2,
    Less "<" 2 3,
    LessOrEqual "<=" 2 3,
    Greater ">" 2 3,
    GreaterOrEqual ">=" 2 3,
    Equal "==" 2 3,
    NotEqual "!=" 2 3,
    Add "+" 2 4,
    Subtract "-" 2 4,
    Multiply "*" 2 5,
    Divide "/" 2 5,
    Negate "-" 1 6,
    Abs "abs" 1 7,
    Acos "acos" 1 7,
    Asin "asin" 1 7,
    Atan "atan" 1 7,
    Clamp "clamp" 3 7,
    Cos "cos" 1 7,
    Exp "exp" 1 7,
    Floor "floor" 1 7,
    Log "log" 1 7,
    Max "max" 2 7,
    Min "min" 2 7,
    Pow "pow" 2 7,
    Sin "sin" 1 7,
    Sqrt "sqrt" 1 7,
    Tan "tan" 1 7,
    Tanh "tanh" 1 7,
}

/// How tightly a call, a name or a number binds.
pub(crate) const TERM: u8 = 7;

impl Op {
    /// The one that curve text writes so. `-` subtracts.
    pub(crate) fn written(text: &str) -> Option<Self> {
        OPERATIONS.iter().find(|row| row.1 == text).map(|row| row.0)
    }

    /// How curve text writes it.
    pub fn text(self) -> &'static str {
        OPERATIONS[self as usize].1
    }

    pub(crate) fn arity(self) -> usize {
        OPERATIONS[self as usize].2.into()
    }

    pub(crate) fn binding(self) -> u8 {
        OPERATIONS[self as usize].3
    }

    /// Whether it is written as a call.
    pub fn is_function(self) -> bool {
        self.binding() == TERM
    }

    fn gives_condition(self) -> bool {
        (Self::Or.binding()..=Self::Less.binding()).contains(&self.binding())
    }

    /// Applies it. As in C, a condition among numbers is 1 or 0, and a number that is tested is
    /// compared with 0.
    pub(crate) fn of(self, mut operands: Vec<Node>) -> Node {
        for (index, operand) in operands.iter_mut().enumerate() {
            let is_tested = matches!((self, index), (Self::And | Self::Or, _) | (Self::Choice, 0));
            let given = std::mem::replace(operand, Node::Pi);
            *operand = match is_tested {
                true => given.into_condition(),
                false => given.into_number(),
            };
        }
        match (self, &operands[..]) {
            (Self::Negate, [Node::Number(number)]) => Node::Number(0.0 - number),
            _ => Node::Apply(self, operands),
        }
    }
}

impl Node {
    /// What it applies an operation to.
    pub fn operands(&self) -> &[Self] {
        match self {
            Self::Apply(_, operands) => operands,
            _ => &[],
        }
    }

    /// How many nodes it has, without those of the locals that it names.
    pub fn size(&self) -> usize {
        1 + self.operands().iter().map(Self::size).sum::<usize>()
    }

    pub(crate) fn depth(&self) -> usize {
        1 + self.operands().iter().map(Self::depth).max().unwrap_or(0)
    }

    pub(crate) fn is_condition(&self) -> bool {
        matches!(self, Self::Apply(op, _) if op.gives_condition())
    }

    pub(crate) fn into_number(self) -> Self {
        match self.is_condition() {
            true => Self::Apply(Op::Choice, vec![self, 1.0.into(), 0.0.into()]),
            false => self,
        }
    }

    pub(crate) fn into_condition(self) -> Self {
        match self.is_condition() {
            true => self,
            false => Self::Apply(Op::NotEqual, vec![self, 0.0.into()]),
        }
    }
}

impl From<f64> for Node {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

macro_rules! arithmetic {
    ($($name:ident $method:ident $op:ident,)*) => {$(
        impl<Right: Into<Node>> ops::$name<Right> for Node {
            type Output = Node;

            fn $method(self, right: Right) -> Node {
                Op::$op.of(vec![self, right.into()])
            }
        }
    )*};
}

arithmetic! {
    Add add Add,
    Sub sub Subtract,
    Mul mul Multiply,
    Div div Divide,
}

impl ops::Neg for Node {
    type Output = Self;

    fn neg(self) -> Self {
        Op::Negate.of(vec![self])
    }
}

/// Whether a node is 0 or more for every `t` and every setting, as far as its form shows.
/// `is_local` tells the same of a local.
pub fn is_never_negative(node: &Node, is_local: &dyn Fn(usize) -> bool) -> bool {
    let holds = |node| is_never_negative(node, is_local);
    match node {
        Node::Number(number) => *number >= 0.0,
        Node::Pi | Node::Progress => true,
        Node::Parameter(_) => false,
        Node::Local(index) => is_local(*index),
        Node::Apply(op, operands) => match (op, &operands[..]) {
            (Op::Abs | Op::Exp | Op::Sqrt, _) => true,
            (Op::Subtract, [Node::Number(1.0..), Node::Progress]) => true,
            (Op::Add | Op::Multiply | Op::Divide | Op::Min | Op::Floor, all) => {
                all.iter().all(holds)
            }
            (Op::Choice | Op::Clamp, [_, both @ ..]) => both.iter().all(holds),
            (Op::Max, both) => both.iter().any(holds),
            (Op::Pow, [base, _]) => holds(base),
            _ => false,
        },
    }
}

impl Tree {
    /// The locals' nodes, and then the result.
    pub(super) fn roots(&self) -> impl Iterator<Item = &Node> {
        self.locals
            .iter()
            .map(|local| &local.1)
            .chain([&self.result])
    }

    pub(super) fn size(&self) -> usize {
        self.roots().map(Node::size).sum()
    }
}

/// The spans of sliders follow the values that were written, and do not count.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let name = |parameter: &&Parameter| parameter.name;
        (self.parameters.iter().map(name)).eq(other.parameters.iter().map(name))
            && (&self.locals, &self.result) == (&other.locals, &other.result)
    }
}
