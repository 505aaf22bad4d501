//! The text with the value of each constant in place of its name, so that no dialect looks one up.

use std::ops::Range;

use super::names::{COPIERS, Names, Role, is_style_variable};
use super::{Kind, Link, Node, is_among, is_self};

/// A longer value stays a variable.
const MAX_VALUE_BYTES: usize = 2000;

/// So does any name, once the values have added this much.
const MAX_GROWTH_BYTES: usize = 50_000;

/// How many constants deep a value may lie.
const MAX_DEPTH: usize = 8;

/// The lower-case names that start a value. Others may be calls that give anything.
const MAKERS: &str = "true false spring tween cubicBezier bezier steps createSpring withTiming \
    withSpring withDelay withRepeat withSequence repeatable infiniteRepeatable cc d3 config easings";

/// A text whose constants are written out, and whose functions have no names.
#[derive(Default)]
pub(crate) struct Resolved {
    pub text: String,
    pub copies: Vec<Copied>,
    /// Each function's name that was erased, and its place in the new text.
    pub functions: Vec<(String, usize)>,
}

/// Where in the new text a value is defined, and where a copy of it starts.
pub(crate) struct Copied {
    pub from: Range<usize>,
    pub to: usize,
}

/// Puts `value`, which is a span of the same text, in place of `span`.
struct Edit<'a> {
    span: Range<usize>,
    value: Range<usize>,
    before: [&'a str; 2],
    after: &'a str,
}

/// `None` if the text has nothing to replace.
pub(crate) fn resolve(root: &Node) -> Option<Resolved> {
    let (names, text) = (Names::of(root), root.text);
    let mut edits = Vec::from_iter(
        names
            .declared
            .iter()
            .map(|span| Edit::new(span.clone(), 0..0)),
    );
    for &(node, role) in &names.uses {
        match node.string() {
            Some(_) => edits.extend(interpolated(node, &names)),
            None => edits.extend(edit(node, role, &names, text)),
        }
    }
    if edits.is_empty() {
        return None;
    }
    edits.retain(|edit| {
        edit.value.len() <= MAX_VALUE_BYTES && !edit.value.contains(&edit.span.start)
    });
    edits.sort_by_key(|edit| edit.span.start);
    let mut writer = Writer {
        text,
        edits: &edits,
        resolved: Resolved::default(),
        shifts: vec![(0, 0)],
        growth: 0,
    };
    writer.write(0..text.len(), 0);
    let Writer {
        mut resolved,
        shifts,
        ..
    } = writer;
    let moved = |at: usize| {
        let (old, new) = shifts[shifts.partition_point(|shift| shift.0 <= at) - 1];
        new + at - old
    };
    for Copied { from, .. } in &mut resolved.copies {
        *from = moved(from.start)..moved(from.end);
    }
    let functions = names.functions.iter();
    resolved.functions = Vec::from_iter(functions.map(|&(name, at)| (name.into(), moved(at))));
    Some(resolved)
}

impl Edit<'_> {
    fn new(span: Range<usize>, value: Range<usize>) -> Self {
        Self {
            span,
            value,
            before: [""; 2],
            after: "",
        }
    }
}

/// The value that a path starts with, where that is, and the links that are left.
fn lookup<'a>(
    mut links: &'a [Link<'a>],
    names: &Names<'a>,
) -> Option<(&'a Node<'a>, Range<usize>, &'a [Link<'a>])> {
    let mut at = Some(links.first()?.span.start);
    while let [owner, rest @ ..] = links
        && !rest.is_empty()
        && (is_self(owner.name) || names.types.contains(owner.name))
    {
        (links, at) = (rest, at.filter(|_| is_self(owner.name)));
    }
    let (first, mut rest) = links.split_first().filter(|it| it.0.arguments.is_none())?;
    let name = match first.name.strip_prefix('-') {
        Some(negated) if !is_style_variable(first.name) => negated,
        _ => first.name,
    };
    let definition = names.definition(name, at)?;
    let (mut value, mut span) = (definition.value, definition.span.clone());
    // A call may pass another value than the default, and a method may change an object.
    let is_object =
        matches!(value.kind, Kind::Path(_)) || rest.is_empty() && !value.items().is_empty();
    let is_called = |name| names.called.binary_search(&name).is_ok();
    if is_called(definition.function) || is_object && is_called(name) {
        return None;
    }
    while let [field, after @ ..] = rest
        && let Some((_, inner)) = (value.items().iter().take(200).filter_map(Node::pair))
            .rfind(|(key, _)| *key == field.name && field.arguments.is_none())
    {
        (value, span, rest) = (inner, inner.span(), after);
    }
    // A script's names may start with `$` too.
    let is_style = match name.starts_with('$') {
        true => !value.text.contains(['{', '"', '\'']) && !value.text.contains("$("),
        false => is_style_variable(name),
    };
    (is_style || is_data(value, names)).then_some((value, span, rest))
}

/// Whether a value means the same wherever it stands.
fn is_data(value: &Node, names: &Names) -> bool {
    match &value.kind {
        Kind::Number { .. } | Kind::Text(_) => true,
        // A longer list of numbers is a table, which is known by its name.
        Kind::List(items) => {
            (1..=6).contains(&items.len())
                || value.text.starts_with('{') && items.iter().take(6).any(|it| it.pair().is_some())
        }
        Kind::Run(terms) => {
            let is_sign = |term: &Node| is_among(term.text, "+ - * /");
            let is_part =
                |term: &Node| is_sign(term) || !matches!(term.kind, Kind::Symbol | Kind::List(_));
            terms.len() < 32 && terms.iter().any(is_sign) && terms.iter().all(is_part)
        }
        Kind::Path(links) => {
            let name = links[0].name;
            let is_alias = value.word().is_some()
                && (is_self(name) || names.definition(name, Some(value.at)).is_some());
            name.starts_with(char::is_uppercase) && !name.ends_with("Controller")
                || is_alias
                || value.text.starts_with('.')
                || is_among(name, MAKERS)
                || value.literal().is_some()
                || name.is_empty()
        }
        Kind::Pair(..) | Kind::Symbol => false,
    }
}

/// The span without its first and last byte.
fn inside(span: Range<usize>) -> Range<usize> {
    span.start + 1..(span.end - 1).max(span.start + 1)
}

fn unquoted(value: &Node, span: Range<usize>) -> Range<usize> {
    match value.string() {
        Some(_) => inside(value.span()),
        None => span,
    }
}

fn edit<'a>(path: &'a Node<'a>, role: Role, names: &Names<'a>, text: &str) -> Option<Edit<'a>> {
    let links = path.links();
    if let [call] = links
        && call.name == "var"
    {
        let (value, span, _) = lookup(call.items().first()?.links(), names)?;
        return Some(Edit::new(path.span(), unquoted(value, span)));
    }
    let (value, span, rest) = lookup(links, names)?;
    let (name, start) = (links[0].name, links[0].span.start);
    let end = links[links.len() - rest.len() - 1].span.end;
    let mut edit = Edit::new(start..end, span);
    let is_run = matches!(value.kind, Kind::Run(_));
    match rest {
        // Without `var()`, a custom property is only named.
        _ if name.starts_with("--") => return None,
        // A flag in a condition is state, which bindings and editors change.
        _ if role == Role::Operand && matches!(value.text, "true" | "false") => return None,
        [] if role == Role::Spread => {
            value
                .items()
                .first()
                .filter(|_| value.text.ends_with(['}', ']']))?;
            edit = Edit::new(path.at.checked_sub(2)?..end, inside(value.span()));
        }
        _ if path.text.starts_with('.') => return None,
        [] if text[..start].ends_with("#{") && text[end..].starts_with('}') => {
            edit = Edit::new(start - 2..end + 1, unquoted(value, edit.value));
        }
        [] if is_style_variable(name) => {}
        [] if name.starts_with('-') => {
            (edit.before, edit.after) = match is_run {
                true => (["-1 * ", "("], ")"),
                false => (["-", ""], ""),
            }
        }
        [] if role == Role::Shorthand && path.text == name => edit.before = [name, ": "],
        [] if role == Role::Operand && is_run => (edit.before, edit.after) = (["(", ""], ")"),
        [] => {}
        // `FADE.toLong()`, and `FADE.milliseconds`.
        [last] if value.literal().is_some() && last.items().is_empty() && !is_run => {
            edit.span.end = last.span.end;
            edit.after = if last.name.starts_with("to") {
                ""
            } else {
                last.name
            };
        }
        [next, ..]
            if is_among(next.name, COPIERS)
                && (value.text.starts_with('.')
                    || value.link("Animation").or(value.link("create")).is_some()) => {}
        _ => return None,
    }
    Some(edit)
}

/// The `${name}` and `var(--name)` within a string.
fn interpolated<'a>(string: &Node, names: &Names<'a>) -> Vec<Edit<'a>> {
    let mut edits = Vec::new();
    let kinds = [("${", '}'), ("var(", ')')].into_iter();
    for (opener, closer) in kinds.filter(|(_, closer)| string.text.contains(*closer)) {
        for (at, _) in string.text.match_indices(opener) {
            let inner = &string.text[at + opener.len()..];
            let length = inner
                .bytes()
                .take(80)
                .position(|byte| char::from(byte) == closer);
            edits.extend(length.and_then(|length| {
                let link = |name| Link {
                    name,
                    arguments: None,
                    span: string.span(),
                };
                let links = Vec::from_iter(inner[..length].trim().split('.').map(link));
                let (value, span, rest) = lookup(&links, names)?;
                let is_plain =
                    value.string().is_some() || value.quantity().is_some() || closer == ')';
                let start = string.at + at;
                let place = start..start + opener.len() + length + 1;
                (rest.is_empty() && is_plain).then(|| Edit::new(place, unquoted(value, span)))
            }));
        }
    }
    edits
}

struct Writer<'a> {
    text: &'a str,
    edits: &'a [Edit<'a>],
    resolved: Resolved,
    /// The end of each edit in the old text, and in the new.
    shifts: Vec<(usize, usize)>,
    growth: usize,
}

impl Writer<'_> {
    fn write(&mut self, span: Range<usize>, depth: usize) {
        let first = self
            .edits
            .partition_point(|edit| edit.span.start < span.start);
        let mut at = span.start;
        for edit in self.edits[first..]
            .iter()
            .take_while(|edit| edit.span.start < span.end)
        {
            let is_spent = self.growth > MAX_GROWTH_BYTES || depth == MAX_DEPTH;
            if edit.span.start < at
                || edit.span.end > span.end
                || is_spent && !edit.value.is_empty()
            {
                continue;
            }
            self.growth += edit.value.len();
            let [label, opener] = edit.before;
            self.resolved
                .text
                .extend([&self.text[at..edit.span.start], label, opener]);
            let start = self.resolved.text.len();
            self.write(edit.value.clone(), depth + 1);
            if !edit.value.is_empty() {
                self.resolved.copies.push(Copied {
                    from: edit.value.clone(),
                    to: start,
                });
            }
            self.resolved.text += edit.after;
            at = edit.span.end;
            if depth == 0 {
                self.shifts.push((at, self.resolved.text.len()));
            }
        }
        self.resolved.text += &self.text[at..span.end];
    }
}
