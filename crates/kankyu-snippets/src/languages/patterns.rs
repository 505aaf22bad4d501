//! The kinds of code that a language spells with blanks in them.
//!
//! Each kind is a type with its own blanks, which are words in braces. A pattern with any other blank
//! does not compile, nor does a call that leaves one unfilled. Any pattern may also have `{float}`,
//! the float type, and `{cast}`, a cast to it from a double.

use crate::text::case::Case;
use crate::text::template::{Blank, fill, has_only};

/// A language's float type.
#[derive(Clone, Copy)]
pub(crate) struct Float {
    pub name: &'static str,
    /// What follows its literals.
    pub suffix: &'static str,
    /// What makes one of a double, where that needs a cast.
    pub cast: &'static str,
    /// Whether a whole literal needs `.0`.
    pub needs_point: bool,
}

impl Float {
    /// Fills in `blanks`, and those that every pattern may have.
    pub fn fill(&self, pattern: &str, blanks: &[Blank]) -> String {
        let usual = [("float", self.name), ("cast", self.cast)];
        fill(pattern, &[blanks, &usual].concat())
    }
}

macro_rules! patterns {
    (@word $blank:ident) => { stringify!($blank) };
    (@word $blank:ident $word:literal) => { $word };
    ($($(#[$about:meta])* $kind:ident($($blank:ident $(= $word:literal)?),*);)*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, PartialEq)]
        pub(crate) struct $kind(&'static str);

        impl $kind {
            /// For constants and statics, where the compiler makes the check.
            pub const fn new(text: &'static str) -> Self {
                let words = &["float", "cast", $(patterns!(@word $blank $($word)?)),*];
                assert!(has_only(text, words), "the pattern has an unknown blank");
                Self(text)
            }

            pub fn fill(self, float: Float, $($blank: &str),*) -> String {
                float.fill(self.0, &[$((patterns!(@word $blank $($word)?), $blank)),*])
            }
        }
    )*};
}

patterns! {
    /// Declares a constant outside any function. `local` is [`Globals::local`](super::syntax::Globals).
    GlobalConstant(local, name, value);
    /// Declares a table.
    GlobalTable(local, name, length, values);
    /// Reads a global constant.
    Read(name);
    /// The length of a table.
    Length(name, length);
    /// Opens a function.
    Signature(local, name, parameters);
    /// A parameter, or what gives it a default `value`.
    Declarator(name, kind = "type", value);
    /// Declares a variable or a constant in a function.
    Binding(name, value);
    /// Sets a variable with an operator such as `=` or `+=`.
    Assignment(name, operator, value);
    /// A statement about one value.
    Valued(value);
    /// Opens a branch.
    Branch(condition);
    /// A branch of one statement.
    Guard(condition, statement);
    /// Gives one of two results.
    Choice(condition, first, second);
    /// Opens a loop that counts from `from` to just below `to`.
    Count(counter, from, to);
    /// A library's enum, and the function that evaluates any of its values.
    Dispatch(kind = "enum", evaluate, variants, cases);
    /// One value of that enum, whose name is in Pascal case or in capitals.
    Arm(kind = "enum", pascal = "Variant", capitals = "VARIANT", function, index);
}

/// Calls of maths functions: the usual form, and those that differ from it, by their names in Rust.
///
/// `{function}` is that name, and `{Function}` the same in Pascal case. `{x}`, `{y}` and `{z}` are the
/// arguments, `{arguments}` is all of them, and `{later_arguments}` all but the first. `{(x)}` is
/// `{x}` in parentheses unless it is one term.
#[derive(Clone, Copy)]
pub(crate) struct Calls {
    usual: &'static str,
    special: &'static [(&'static str, &'static str)],
}

const CALL_BLANKS: [&str; 11] = [
    "function",
    "Function",
    "arguments",
    "later_arguments",
    "x",
    "y",
    "z",
    "(x)",
    "(y)",
    "float",
    "cast",
];

impl Calls {
    /// For constants and statics, where the compiler checks the blanks.
    pub const fn new(
        usual: &'static str,
        special: &'static [(&'static str, &'static str)],
    ) -> Self {
        let (mut is_sound, mut rest) = (has_only(usual, &CALL_BLANKS), special);
        while let [(_, text), later @ ..] = rest {
            (is_sound, rest) = (is_sound && has_only(text, &CALL_BLANKS), later);
        }
        assert!(is_sound, "a call has an unknown blank");
        Self { usual, special }
    }

    fn special(self, name: &str) -> Option<&'static str> {
        let mut entries = self.special.iter();
        entries.find(|entry| entry.0 == name).map(|entry| entry.1)
    }

    /// Whether `name` has a form of its own.
    pub fn has(self, name: &str) -> bool {
        self.special(name).is_some()
    }

    /// Whether `name` is written as an operator, and so is no single term.
    pub fn is_operator(self, name: &str) -> bool {
        self.special(name)
            .is_some_and(|text| text.contains(" ^ ") || text.contains(" ** "))
    }

    /// The form of a call whose first argument is made only of literals.
    pub fn on_literal(self) -> Self {
        let special = self.special("on_literal");
        special.map_or(self, |usual| Self {
            usual,
            special: &[],
        })
    }

    /// The call of `name`. `terms` are its `arguments`, each in parentheses unless it is one term.
    pub fn fill(self, float: Float, name: &str, arguments: &[String], terms: &[String]) -> String {
        fn nth(list: &[String], index: usize) -> &str {
            list.get(index).map_or("", String::as_str)
        }
        let values = [
            name,
            &Case::Pascal.apply(name),
            &arguments.join(", "),
            &arguments[1..].join(", "),
            nth(arguments, 0),
            nth(arguments, 1),
            nth(arguments, 2),
            nth(terms, 0),
            nth(terms, 1),
        ];
        let blanks = Vec::from_iter(CALL_BLANKS.into_iter().zip(values));
        float.fill(self.special(name).unwrap_or(self.usual), &blanks)
    }
}
