//! All that differs between languages, as a table.

use super::patterns::*;
use crate::ir::{Function, Precision};
use crate::text::case::Case;

/// How one language spells each part of a program.
pub(crate) struct Syntax {
    pub key: &'static str,
    pub title: &'static str,
    pub extension: &'static str,
    pub names: Names,
    pub floats: Floats,
    pub layout: Layout,
    pub module: Module,
    pub globals: Globals,
    pub functions: Functions,
    pub variables: Variables,
    pub control: Control,
    pub maths: &'static Maths,
    pub selector: Selector,
}

pub(crate) struct Names {
    /// Words that are coloured as keywords, with spaces between.
    pub keywords: &'static str,
    /// Further words that cannot name a function.
    pub reserved: &'static str,
    pub function: Case,
    /// For tables and constants outside any function.
    pub global: Case,
    pub constant: Case,
    pub variable: Case,
    /// Starts every global name, where globals share a space with many built-in functions.
    pub prefix: &'static str,
    /// Names of variables that would hide a built-in function, each with another to use.
    pub renamed: &'static [(&'static str, &'static str)],
}

pub(crate) struct Floats {
    pub single: Float,
    pub double: Float,
    /// The only width, if it has only one.
    pub only: Option<Precision>,
}

pub(crate) struct Layout {
    pub indent: &'static str,
    pub comment: &'static str,
    /// Starts the comment on a public item.
    pub doc: &'static str,
    /// Whether that comment is a `<summary>`, which every public item has.
    pub has_xml_docs: bool,
    /// Blank lines between functions.
    pub gap: usize,
    /// Whether a long statement can go on in the next line.
    pub breaks_lines: bool,
    /// Goes before a line of over 100 columns, if the linter minds those.
    pub long_line_excuse: &'static str,
}

/// What holds the functions.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Module {
    /// Nothing: they are all at the top of the file.
    File,
    /// The same, and a library ends by returning a table of its public names.
    ReturnedTable,
    /// A C++ namespace.
    Namespace,
    /// A C# class, perhaps in a namespace.
    Class,
}

pub(crate) struct Globals {
    /// The `{local}` in the declaration of a global or a function. A table's field has none.
    pub local: &'static str,
    pub constant: GlobalConstant,
    pub read_constant: Read,
    pub table: GlobalTable,
    pub trailing_comma: bool,
    pub first_index: u32,
    pub length: Length,
    /// Lines to put before a global with these values.
    pub attributes: fn(&[f64]) -> &'static str,
}

pub(crate) struct Functions {
    pub public: Signature,
    pub private: Signature,
    pub parameter: Declarator,
    /// The type of a count.
    pub whole_type: &'static str,
    pub defaults: Defaults,
    /// Whether a list of parameters on several lines closes on a line of its own.
    pub closes_below: bool,
    /// Lines to put before a function.
    pub attributes: fn(&mut Function) -> &'static str,
}

/// How a parameter gets its default.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Defaults {
    /// It cannot, so a second function passes the values.
    None,
    InSignature(Declarator),
    InBody(Declarator),
}

pub(crate) struct Variables {
    pub constant: Binding,
    pub whole_constant: Binding,
    /// A variable that stays as it is.
    pub fixed: Binding,
    /// The same with its type, where a value of literals alone does not give it one.
    pub typed: Option<Binding>,
    pub mutable: Binding,
    pub rebinding: Rebinding,
    pub assign: Assignment,
    /// Whether there are operators such as `+=`.
    pub compound_operators: bool,
}

/// How a parameter gets a new value.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rebinding {
    Assignment,
    /// A new variable of the same name hides it.
    Shadowing,
    /// It cannot, so the parameter has another name.
    Renaming,
}

pub(crate) struct Control {
    pub if_then: Branch,
    pub else_if: Branch,
    pub otherwise: &'static str,
    /// On one line, if that is the style.
    pub guard: Option<Guard>,
    /// The same on two lines, unless a whole branch is the style.
    pub split_guard: Option<Guard>,
    /// On one line, if that is the style.
    pub choice: Option<Choice>,
    /// One of two values, inside an expression.
    pub conditional: Choice,
    /// The operators that are not spelled as in C.
    pub operators: &'static [(&'static str, &'static str)],
    pub count: Count,
    /// The same from 0, where nothing reads the counter.
    pub repeat: Count,
    pub give_back: Valued,
    /// Whether the last expression of a function is its result, without a `return`.
    pub has_tails: bool,
    /// Closes a function, a branch or a loop.
    pub end: &'static str,
}

pub(crate) struct Maths {
    /// Comes first in a program that uses any of this.
    pub import: &'static str,
    /// Declares pi, by its digits, in a function that uses it.
    pub declare_pi: Option<Valued>,
    pub pi: &'static str,
    /// Among them, `index` makes an index of a whole float. `saturate`, a clamp from 0 to 1, and
    /// `square` are optional. So is `on_literal`, which is any call whose first argument has no type.
    pub calls: Calls,
    /// Whether `t` is clamped with comparisons, because the calls that would do it are long or slow.
    pub clamps_by_branching: bool,
    /// Whether `powf` takes a negative base, with a whole exponent.
    pub has_signed_power: bool,
}

/// The `Ease` enum of a library, and the function that evaluates any of its values.
pub(crate) struct Selector {
    pub whole: Dispatch,
    pub variant: Arm,
    pub case: Arm,
}

impl Names {
    fn prefixed(&self, snake: &str) -> String {
        match snake {
            // Alone, the prefix is one of Godot's own functions.
            "ease" if !self.prefix.is_empty() => "ease_css".into(),
            _ if snake.starts_with(self.prefix) => snake.into(),
            _ => [self.prefix, snake].concat(),
        }
    }

    /// The name of a variable, or of its member such as `state.position`.
    pub fn of_variable(&self, snake: &str) -> String {
        let renamed = self.renamed.iter().find(|pair| pair.0 == snake);
        let parts = renamed.map_or(snake, |pair| pair.1).split('.');
        Vec::from_iter(parts.map(|part| self.variable.apply(part))).join(".")
    }

    pub fn of_function(&self, snake: &str) -> String {
        self.function.apply(&self.prefixed(snake))
    }

    /// The name of a table or constant that belongs to the function `base_name`.
    pub fn of_global(&self, base_name: &str, name: &str) -> String {
        self.global
            .apply(&format!("{}_{name}", self.prefixed(base_name)))
    }

    pub fn is_reserved(&self, word: &str) -> bool {
        let mut words = self.keywords.split(' ').chain(self.reserved.split(' '));
        words.any(|reserved| reserved == word)
    }
}
