//! `@keyframes`. An animation's easing starts over at each stop, so the stops shape the motion.

use std::collections::BTreeMap;

use super::words::split;
use crate::import::Source;
use crate::import::tree::Node;

/// What the stops of one rule make of an animation.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stops {
    /// Only its two ends.
    Ends,
    /// Out until half time, and back to where it began.
    ThereAndBack,
    Other,
}

/// Each rule's stops and the easing that all its keyframes state, if they state one, by its name.
pub(crate) type Rules<'a> = BTreeMap<&'a str, (Stops, Option<&'a str>)>;

/// The rules of a style sheet, and those that a script has as objects: `wave: { "50%": … }`.
pub(crate) fn of<'a>(source: &Source<'a>) -> Rules<'a> {
    let mut all = rules(source.root.text);
    for (name, value) in source.pairs() {
        if (value.items().iter().filter_map(Node::pair)).any(|(key, _)| key.ends_with('%')) {
            all.insert(
                name.trim_start_matches("@keyframes "),
                stops(value.text.trim_start_matches('{')),
            );
        }
    }
    all
}

pub(crate) fn rules(text: &str) -> Rules<'_> {
    let (mut rules, mut end) = (Rules::new(), 0);
    for (at, word) in text.match_indices("keyframes") {
        let (before, after) = (&text[..at], &text[at + word.len()..]);
        let (name, body) = match after.strip_prefix('`') {
            _ if at < end => continue,
            // ``const spin = keyframes`…` ``, in a script.
            Some(body) => (
                before
                    .trim_end_matches([' ', '='])
                    .rsplit([' ', '\n', '`'])
                    .next(),
                body,
            ),
            None if before.ends_with(['@', '-']) => match after.split_once('{') {
                Some((name, body)) => (Some(name), body),
                None => break,
            },
            None => continue,
        };
        let mut depth = 1;
        let length = body.find(|c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            depth == 0 || c == '`'
        });
        let length = length.unwrap_or(body.len());
        end = text.len() - body.len() + length;
        rules.insert(name.unwrap_or_default().trim(), stops(&body[..length]));
    }
    rules
}

fn stops(body: &str) -> (Stops, Option<&str>) {
    // The declarations and the easing at 0 %, 50 % and 100 %.
    let mut frames: [(Vec<&str>, Option<&str>); 3] = Default::default();
    for (selectors, block) in body.split('}').filter_map(|frame| frame.split_once('{')) {
        for selector in selectors.split(',').take(4) {
            let (declarations, easing) =
                &mut frames[match selector.trim_matches([' ', '\n', '"', '\'', ':']) {
                    "" => continue,
                    "from" | "0%" => 0,
                    "50%" => 1,
                    "to" | "100%" => 2,
                    _ => return (Stops::Other, None),
                }];
            for declaration in split(block, &[';']) {
                if declaration.contains("TimingFunction") {
                    return (Stops::Other, None);
                }
                match declaration.split_once("timing-function:") {
                    Some((_, value)) => *easing = Some(value.trim()),
                    None => declarations.push(declaration),
                }
            }
        }
    }
    let [start, middle, end] = &frames;
    match middle.0.is_empty() {
        true => (Stops::Ends, start.1),
        false if start.0 == end.0 && start.1 == middle.1 => (Stops::ThereAndBack, start.1),
        false => (Stops::Other, None),
    }
}
