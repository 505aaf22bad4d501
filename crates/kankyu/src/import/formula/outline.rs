//! Finds the functions and constants of a file, without parsing what is in them or between them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::code::{Code, MAX_TOKENS};
use super::language::Language;
use super::lexer::Kind;
use super::syntax::Type;

pub(super) const MAX_FUNCTIONS: usize = 1000;

/// A function that takes more is no easing.
pub(super) const MAX_PARAMETERS: usize = 12;

const KEYWORDS: [&str; 4] = ["function", "func", "fn", "fun"];
const CHANGES: [&str; 4] = ["+=", "-=", "*=", "/="];
const STATEMENTS: &str = "if else for foreach while switch catch using lock return when async";

/// All places are those of tokens.
#[derive(Clone)]
pub(super) struct Function<'a> {
    /// Empty for a lambda that is the whole text.
    pub name: &'a str,
    /// The class, table or namespace that it is in.
    pub owner: &'a str,
    pub parameters: Vec<Range<usize>>,
    /// One expression, or a block with its braces.
    pub body: Range<usize>,
    /// From its first modifier to its end.
    pub whole: Range<usize>,
    pub has_result: bool,
    pub result_type: Option<Type>,
    /// Whether it is the value of a key, as in `{ easing: t => t }`.
    pub is_keyed: bool,
    /// The one case that its `switch` is read as.
    pub case: Option<Case>,
}

#[derive(Clone)]
pub(super) struct Case {
    /// The whole `switch` or `match`.
    pub switch: Range<usize>,
    /// What follows the label.
    pub start: usize,
}

pub(super) struct Constant<'a> {
    pub owner: &'a str,
    /// Where its value starts.
    pub value: usize,
    /// Where its name is.
    pub at: usize,
    scope: Range<usize>,
    /// Whether code outside its scope may reach it through a qualifier.
    is_member: bool,
    /// Whether it only changes an earlier value, as `+=` does.
    is_change: bool,
}

/// A block or a function that the search is inside.
#[derive(Clone)]
struct Scope<'a> {
    tokens: Range<usize>,
    owner: &'a str,
    function: Option<usize>,
}

#[derive(Default)]
pub(super) struct Outline<'a> {
    /// In the order of the text.
    pub functions: Vec<Function<'a>>,
    /// Whether its `Mathf` is Godot's, and not Unity's.
    pub is_godot: bool,
    by_name: BTreeMap<&'a str, Vec<usize>>,
    /// Where each name comes before a parenthesis.
    calls: BTreeMap<&'a str, Vec<usize>>,
    constants: BTreeMap<&'a str, Vec<Constant<'a>>>,
}

/// The parts of a function that has been found, before it has a name.
struct Head {
    /// Its first token, or its name.
    start: usize,
    is_named: bool,
    /// What opens its parameters, or the only one.
    parameters: usize,
    body: usize,
}

impl<'a> Outline<'a> {
    pub fn new(code: &Code<'a>) -> Self {
        let mut outline = Self {
            is_godot: code.tokens.iter().any(|token| token.text == "Godot"),
            ..Self::default()
        };
        let mut scopes = vec![Scope {
            tokens: 0..usize::MAX,
            owner: "",
            function: None,
        }];
        // The last name that was given a value, and where that value starts.
        let mut assigned = (0, 0);
        for at in 0..code.tokens.len() {
            while scopes.pop_if(|scope| scope.tokens.end <= at).is_some() {}
            let scope = scopes[scopes.len() - 1].clone();
            if code.is_word(at) && code.text(at + 1) == "(" {
                outline.calls.entry(code.text(at)).or_default().push(at);
            }
            let head = head(code, at).filter(|_| outline.functions.len() < MAX_FUNCTIONS);
            if let Some(head) = head
                && let Some(function) = outline.function(code, &head, assigned, &scope)
            {
                let index = outline.functions.len();
                scopes.push(Scope {
                    tokens: at..function.body.end,
                    owner: function.owner,
                    function: Some(index),
                });
                outline
                    .by_name
                    .entry(function.name)
                    .or_default()
                    .push(index);
                outline.functions.push(function);
            } else if code.text(at) == "{" {
                let owner = block_name(code, at).filter(|_| scope.function.is_none());
                scopes.push(Scope {
                    tokens: at..code.after(at),
                    owner: owner.unwrap_or(scope.owner),
                    function: scope.function,
                });
            } else if let Some((value, is_key)) = value_of(code, at)
                && (at >= assigned.1 || code.language == Language::Lua)
            {
                assigned = (at, value);
                let constants = outline.constants.entry(code.text(at)).or_default();
                constants.push(Constant {
                    owner: qualifier(code, at).unwrap_or(scope.owner),
                    value,
                    at,
                    scope: if is_key { 0..0 } else { scope.tokens },
                    is_member: scope.function.is_none(),
                    is_change: CHANGES.contains(&code.before(value, 1)),
                });
            }
        }
        outline
    }

    fn function(
        &mut self,
        code: &Code<'a>,
        head: &Head,
        assigned: (usize, usize),
        scope: &Scope<'a>,
    ) -> Option<Function<'a>> {
        let is_returned = matches!(code.before(head.start, 1), "=>" | "return");
        let named = match head.is_named {
            true => Some(head.start),
            false => (assigned.1 == head.start && head.start > 0).then_some(assigned.0),
        };
        let name = match (named, scope.function) {
            (Some(at), _) => code.text(at),
            // A function that only makes an easing lends it its name.
            (None, Some(maker)) if is_returned => {
                self.functions[maker].has_result = false;
                self.functions[maker].name
            }
            (None, _) if head.start == 0 || code.before(head.start, 1) == "default" => "",
            (None, _) => return None,
        };
        let is_block = code.text(head.body) == "{";
        let body = match is_block {
            true => head.body..code.after(head.body),
            false => head.body..code.after_expression(head.body),
        };
        // TypeScript writes the type of a function as it does a lambda.
        if body.len() == 1 && Type::named(code.text(body.start)).is_some() {
            return None;
        }
        let mut start = named.unwrap_or(head.start);
        while !code.token(start).starts_line
            && (code.is_word(start.wrapping_sub(1))
                || qualifier(code, start + 1).is_some()
                || qualifier(code, start).is_some())
        {
            start -= 1;
        }
        let has_tail = code.language == Language::Rust
            && (!head.is_named || code.text(code.after(head.parameters)) == "->");
        let gives = |at: usize| code.text(at) == "return" && code.text(at + 1) != ";";
        let returns = body.clone().take(MAX_TOKENS).any(gives);
        Some(Function {
            name,
            owner: named
                .and_then(|at| qualifier(code, at))
                .unwrap_or(scope.owner),
            parameters: parameters(code, head.parameters),
            whole: start..body.end,
            result_type: [head.start, head.body]
                .into_iter()
                .find_map(|at| Type::named(code.before(at, 1))),
            has_result: code.before(head.start, 1) != "void" && (!is_block || has_tail || returns),
            is_keyed: !head.is_named && code.before(head.start, 1) == ":",
            case: None,
            body,
        })
    }

    /// The function that a call means. `owner` is its qualifier, or else the caller's owner.
    pub fn called(&self, name: &str, owner: &str, arguments: usize) -> Option<&Function<'a>> {
        let namesakes = self
            .by_name
            .get(name)?
            .iter()
            .map(|at| &self.functions[*at]);
        let mut found = Vec::from_iter(namesakes.filter(|function| function.has_result));
        narrow(&mut found, |function| function.owner == owner);
        narrow(&mut found, |function| {
            function.parameters.len() == arguments
        });
        // Overloads for `float` and `double` are one function, but those of two classes are not.
        let first = *found.first()?;
        found
            .iter()
            .all(|it| it.owner == first.owner)
            .then_some(first)
    }

    /// The constant that a name means at the token `at`, if it is given only one value. `home` is
    /// the owner of the code there.
    pub fn constant(
        &self,
        name: &str,
        qualifier: Option<&str>,
        home: &str,
        at: usize,
    ) -> Option<&Constant<'a>> {
        let is_seen =
            |it: &Constant| it.scope.contains(&at) && (it.is_member || qualifier.is_none());
        let is_kin =
            |it: &Constant| qualifier.is_some() || it.owner == home && !it.scope.is_empty();
        let namesakes = self.constants.get(name)?.iter();
        let mut found =
            Vec::from_iter(namesakes.filter(|it| is_seen(it) || it.is_member && is_kin(it)));
        narrow(&mut found, |it| Some(it.owner) == qualifier);
        let innermost = found
            .iter()
            .filter(|it| is_seen(it))
            .map(|it| it.scope.start)
            .max();
        narrow(&mut found, |it| Some(it.scope.start) == innermost);
        match found[..] {
            [only] if !only.is_change => Some(only),
            _ => None,
        }
    }

    /// Where a function of this name is called or defined.
    pub fn calls(&self, name: &str) -> impl Iterator<Item = usize> {
        self.calls.get(name).into_iter().flatten().copied()
    }

    /// The end of the function whose definition starts at this token.
    pub fn after_definition(&self, start: usize) -> Option<usize> {
        let at = self.functions.partition_point(|it| it.whole.start < start);
        let function = self
            .functions
            .get(at)
            .filter(|it| it.whole.start == start)?;
        Some(function.whole.end)
    }
}

/// Keeps those that pass the test, if any does.
fn narrow<T>(found: &mut Vec<&T>, test: impl Fn(&T) -> bool) {
    if found.iter().any(|it| test(it)) {
        found.retain(|it| test(it));
    }
}

/// The word before `.name`, `::name` or Lua's `:name`.
fn qualifier<'a>(code: &Code<'a>, name: usize) -> Option<&'a str> {
    let is_method = code.language == Language::Lua && code.before(name, 1) == ":";
    let is_qualified = is_method || matches!(code.before(name, 1), "." | "::");
    (is_qualified && code.is_word(name.wrapping_sub(2))).then(|| code.before(name, 2))
}

/// The name of the class or table that a brace opens.
fn block_name<'a>(code: &Code<'a>, brace: usize) -> Option<&'a str> {
    let declares = |count: &usize| {
        let word = code.before(brace, *count);
        matches!(
            word,
            "class" | "struct" | "namespace" | "mod" | "for" | "impl" | "object"
        )
    };
    let is_given = |count: &usize| matches!(code.before(brace, *count), "=" | ":");
    let declared = (2..6).find(declares).map(|count| count - 1);
    let count = declared.or_else(|| [1, 5].into_iter().find(is_given).map(|count| count + 1))?;
    Some(code.before(brace, count))
}

/// Where the value of the name `at` starts, and whether it is only a key of an object.
fn value_of(code: &Code, at: usize) -> Option<(usize, bool)> {
    if !code.is_word(at) {
        return None;
    }
    if code.language == Language::Lua
        && [code.before(at, 1), code.text(at + 1)].contains(&",")
        && let Some(value) = listed_value(code, at)
    {
        return Some((value, false));
    }
    let sign = code.after_declared(at);
    match (code.text(sign), code.text(at + 1)) {
        (text, _) if text == "=" || CHANGES.contains(&text) => Some((sign + 1, false)),
        // C#'s property.
        ("=>", "=>") if code.is_word(at.wrapping_sub(1)) => Some((sign + 1, false)),
        (_, ":") if code.before(at, 1) != "?" => Some((at + 2, true)),
        _ => None,
    }
}

/// The same for a name in Lua's `local a, b = 1, 2`.
fn listed_value(code: &Code, name: usize) -> Option<usize> {
    const MAX_NAMES: usize = 16;
    let place = (0..MAX_NAMES).find(|count| code.before(name, 2 * count + 1) != ",")?;
    let sign = (0..MAX_NAMES)
        .map(|count| name + 2 * count + 1)
        .find(|at| code.text(*at) != ",")?;
    let is_list = code.before(name, 2 * place + 1) == "local" && code.text(sign) == "=";
    is_list.then(|| (0..place).fold(sign + 1, |value, _| code.after_expression(value) + 1))
}

fn parameters(code: &Code, open: usize) -> Vec<Range<usize>> {
    match code.text(open) {
        "(" => {
            // An object of options, each with its default, is as good as a list.
            let unpacked = |item: Range<usize>| match code.text(item.start) {
                "{" => code.items(item.start),
                _ => Vec::from([item]),
            };
            code.items(open).into_iter().flat_map(unpacked).collect()
        }
        "|" => {
            let (mut items, mut start) = (Vec::new(), open + 1);
            for at in
                (open + 1..=closing_bar(code, open)).filter(|at| ",|".contains(code.text(*at)))
            {
                items.push(std::mem::replace(&mut start, at + 1)..at);
            }
            items
        }
        _ => Vec::from_iter(Some(open..open + 1)),
    }
}

/// The end of a closure's parameters.
fn closing_bar(code: &Code, open: usize) -> usize {
    (open + 1..open + 30)
        .find(|at| code.text(*at) == "|")
        .unwrap_or(open)
}

/// The function whose parameters start `at`, if one does.
fn head(code: &Code, at: usize) -> Option<Head> {
    let unnamed = |start, body| {
        Some(Head {
            start,
            is_named: false,
            parameters: at,
            body,
        })
    };
    let after_result = |at: usize| match code.text(at) {
        ":" | "->" => code.after_type(at + 1),
        _ => (at..at + 3)
            .find(|at| !matches!(code.text(*at), "const" | "noexcept" | "override"))
            .unwrap_or(at),
    };
    let previous = code.before(at, 1);
    if code.text(at) == "|" && matches!(previous, "" | "=") {
        return unnamed(at, after_result(closing_bar(code, at) + 1));
    } else if code.is_word(at) && code.text(at + 1) == "=>" {
        let may_start = matches!(previous, "" | "=" | ":" | "=>" | "return");
        // After `(t):`, the word is the type of a result.
        let is_type = previous == ":" && code.before(at, 2) == ")";
        return unnamed(at, at + 2)
            .filter(|_| may_start && !is_type && code.language != Language::Rust);
    } else if code.text(at) != "(" {
        return None;
    }
    let end = after_result(code.after(at));
    let name = match previous {
        ">" => (2..12)
            .find(|count| code.before(at, *count) == "<")
            .map(|count| at.wrapping_sub(count + 1))?,
        _ => at.wrapping_sub(1),
    };
    let is_named = code.is_word(name) && !STATEMENTS.split(' ').any(|word| word == code.text(name));
    let has_keyword = (1..8)
        .step_by(2)
        .any(|count| KEYWORDS.contains(&code.before(name, count)));
    let before = code.token(name.wrapping_sub(1));
    let may_declare = match code.language.is_keyworded() {
        true => has_keyword,
        false if before.kind == Kind::Word => !matches!(before.text, "if" | "new" | "return"),
        false => matches!(before.text, "" | "{" | "}" | ";" | "," | "::" | "]" | ">"),
    };
    let body = match code.text(end) {
        "{" if KEYWORDS.contains(&previous) => return unnamed(name, end),
        "{" if previous == "]" => return unnamed(code.partner(name), end),
        "=>" if !is_named || previous == "default" => return unnamed(at, end + 1),
        "{" => end,
        "=>" => end + 1,
        // As in mathematics: `f(t) = t * t`.
        "=" if name == 0 || has_keyword => end + 1,
        _ => return None,
    };
    (is_named && may_declare).then_some(Head {
        start: name,
        is_named,
        parameters: at,
        body,
    })
}
