//! JSON, YAML and pasted pieces of either, as one kind of value.

use saphyr_parser::{Event, Parser};

use super::value::{Member, Value};
use crate::error::{Error, ErrorKind};
use crate::import::tree::{Kind, Node};

/// The deepest YAML or XML that is read. It is serde_json's limit for JSON.
pub(super) const MAX_DEPTH: usize = 128;

pub(super) fn too_deep() -> Error {
    Error::new(ErrorKind::TooDeep { max: MAX_DEPTH })
}

pub(super) fn malformed(format: &'static str, detail: &dyn std::fmt::Display) -> Error {
    let detail = detail.to_string();
    Error::new(ErrorKind::Malformed { format, detail })
}

/// Without a byte order mark, or the fence around a block that was copied from Markdown.
pub(super) fn unfenced(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}');
    let fenced = text
        .trim()
        .strip_prefix("```")
        .and_then(|it| it.split_once(['\n', '\r']));
    let inner = fenced.map(|it| it.1.trim_end_matches('`'));
    inner.filter(|it| !it.contains("```")).unwrap_or(text)
}

/// What follows any comments at the start. People put those above JSON, which has none of its own.
pub(super) fn uncommented(text: &str) -> &str {
    let mut text = unfenced(text);
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let after = match text.as_bytes() {
            [b'/', b'*', ..] => text.split_once("*/"),
            [b'/', b'/', ..] | [b'#', ..] => text.split_once(['\n', '\r']),
            _ => return text,
        };
        text = after.unwrap_or_default().1;
    }
}

/// Whether it starts as a JSON object does, or a list of them.
pub(crate) fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), Some('"')) | (Some('['), Some('{'))
    )
}

/// Comments may stand above and below it.
pub(super) fn from_json(text: &str) -> Result<Value<'_>, Error> {
    let text = uncommented(text);
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = match values.next() {
        Some(Ok(value)) if uncommented(&text[values.byte_offset()..]).is_empty() => Ok(value),
        Some(Err(error)) => Err(error),
        _ => serde_json::from_str(text),
    };
    value.map_err(|error| malformed("JSON", &error))
}

/// The first document. Every scalar is a string, and an alias is null.
pub(super) fn from_yaml(text: &str) -> Result<Value<'_>, Error> {
    // The items of each open collection. A mapping's are key, value, key, value.
    let mut open: Vec<Vec<Value>> = Vec::new();
    for event in Parser::new_from_str(text) {
        let value = match event.map_err(|error| malformed("YAML", &error))?.0 {
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == MAX_DEPTH => {
                return Err(too_deep());
            }
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                open.push(Vec::new());
                continue;
            }
            Event::SequenceEnd => Value::Array(open.pop().unwrap_or_default()),
            Event::MappingEnd => {
                let (mut items, mut map) = (open.pop().unwrap_or_default().into_iter(), Vec::new());
                while let (Some(key), Some(value)) = (items.next(), items.next()) {
                    map.push(Member::new(key.to_string().into(), value));
                }
                Value::object(map)
            }
            Event::Scalar(text, ..) => Value::String(text),
            Event::Alias(_) => Value::Null,
            _ => continue,
        };
        match open.last_mut() {
            Some(items) => items.push(value),
            None => return Ok(value),
        }
    }
    Ok(Value::Null)
}

/// People paste pieces of JSON without the brackets around them, and JavaScript's objects.
/// What is no data becomes its text.
pub(super) fn from_tree<'a>(node: &'a Node<'a>) -> Value<'a> {
    match &node.kind {
        Kind::List(items) if items.iter().any(|item| item.pair().is_some()) => {
            let pairs = items.iter().filter_map(Node::pair);
            let members = pairs.map(|(key, value)| Member::new(key.into(), from_tree(value)));
            Value::object(members.collect())
        }
        Kind::List(items) if node.at == 0 && items.len() == 1 => from_tree(&items[0]),
        Kind::List(items) => Value::Array(items.iter().map(from_tree).collect()),
        Kind::Run(terms) if terms.last().is_some_and(|last| last.text.starts_with('{')) => {
            from_tree(&terms[terms.len() - 1])
        }
        _ => Value::String(node.string().unwrap_or(node.text).into()),
    }
}

/// A number, or a refusal that names `what` it is for.
pub(super) fn needed(value: &Value, dialect: &'static str, what: &str) -> Result<f64, Error> {
    value.number().ok_or_else(|| match value.as_str() {
        Some(given) => {
            let (what, given) = (what.into(), given.into());
            Error::new(ErrorKind::NotANumber { what, given })
        }
        None => crate::error::missing(dialect, what),
    })
}
