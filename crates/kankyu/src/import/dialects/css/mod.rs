//! CSS transitions and animations: in a style sheet, a style object or a string.

mod layer;
mod words;

use std::ops::Range;

use crate::error::Error;
use crate::import::tree::{Kind, Node, clean, parse, same};
use crate::import::{Evidence, Found, Hints, MAX_CLAIMS, Note, Reading, Source};
use layer::{Layer, Part};
use words::{Variables, is_easing, split};
pub(super) use words::{easing, time};

pub(super) const CSS: &str = "CSS";

pub(super) fn read(source: &Source, found: &mut Found) {
    Sheet::new(source, None).read(found);
    for node in &source.nodes {
        let Some(text) = node.string().filter(|_| !found.is_full()) else {
            continue;
        };
        if text.contains(':') && (text.contains("transition") || text.contains("animation")) {
            let text = clean(text);
            if let Ok(root) = parse(&text) {
                let inner = Source::new(&text, &root, Hints::default());
                Sheet::new(&inner, Some(node.span())).read(found);
            }
        }
    }
}

/// The value of one `animation` shorthand.
pub(super) fn animation(text: &str) -> Result<Reading, Error> {
    let variables = Variables(Default::default());
    Layer::shorthand(text, true, &variables)?.reading(&variables)
}

struct Sheet<'a> {
    source: &'a Source<'a>,
    /// Where it is in the pasted text, if it is the inside of a string.
    string: Option<Range<usize>>,
    variables: Variables<'a>,
    /// Whether some `@keyframes` has stops between its ends, where the easing starts over.
    has_stops: bool,
}

/// The declarations of one block that make up its transitions, or its animations.
#[derive(Default)]
struct Cascade<'a> {
    span: Option<Range<usize>>,
    /// A list of values for each [`Part`], whether from the shorthand or a longhand.
    longhands: [Vec<&'a str>; Part::COUNT],
    shorthand: Vec<&'a str>,
}

impl<'a> Sheet<'a> {
    fn new(source: &'a Source<'a>, string: Option<Range<usize>>) -> Self {
        let pairs = source.pairs();
        let variables = pairs.filter(|(key, _)| key.starts_with(['-', '$', '@']));
        let variables = variables
            .map(|(key, value)| (key, value.text))
            .take(MAX_CLAIMS);
        let is_stop = |terms: &[Node]| match (terms[0].quantity(), &terms[1].kind) {
            (Some((percent, "%")), Kind::List(_)) => 0.0 < percent && percent < 100.0,
            _ => false,
        };
        let mut runs = source.nodes.iter().map(|node| node.terms());
        let has_stops = runs.any(|terms| terms.windows(2).any(is_stop));
        Self {
            source,
            string,
            variables: Variables(variables.collect()),
            has_stops,
        }
    }

    fn read(&self, found: &mut Found) {
        for (_, block) in self.source.groups() {
            let mut cascades = [Cascade::default(), Cascade::default()];
            for (index, item) in block.0.iter().enumerate() {
                let Some((is_animation, part)) = item.pair().and_then(|(key, _)| property(key))
                else {
                    self.read_loose(item, found);
                    continue;
                };
                let Some((value, end)) = self.value(&block.0[index..], part) else {
                    continue;
                };
                let cascade = &mut cascades[usize::from(is_animation)];
                let values = split(value, &[',']);
                match part {
                    Some(part) => cascade.longhands[part as usize] = values,
                    None => {
                        if !cascade.shorthand.is_empty() {
                            self.claim(cascade, is_animation, found);
                        }
                        *cascade = Cascade {
                            shorthand: values,
                            ..Cascade::default()
                        };
                    }
                }
                cascade.span.get_or_insert(item.span()).end = end;
            }
            self.claim(&cascades[0], false, found);
            self.claim(&cascades[1], true, found);
        }
    }

    /// The value of the declaration that `items` start with, and where it ends. The tree splits a
    /// list of transitions at its commas.
    fn value(&self, items: &'a [Node<'a>], part: Option<Part>) -> Option<(&'a str, usize)> {
        let (first, text) = (items[0].value(), self.source.root.text);
        let mut end = first.span().end;
        if let Some(string) = first.string() {
            return Some((string, end));
        }
        // Other libraries give objects and calls under the same keys.
        let is_assigned = text[items[0].at..first.at].contains('=');
        let is_own = match part {
            None | Some(Part::Name) => false,
            Some(Part::Duration) => items[0].text.contains("style."),
            Some(_) => true,
        };
        let is_in_script = is_assigned || items[0].text.contains("TimingFunction");
        if is_in_script && is_own {
            // Without quotes, even `ease` is a variable.
            let value = if is_easing(first.text) {
                &items[0]
            } else {
                first
            };
            return Some((value.text, end));
        }
        if is_assigned || first.text.is_empty() || !first.items().is_empty() {
            return None;
        }
        for next in &items[1..] {
            if next.pair().is_some() || text[end..next.at].contains([';', '}']) {
                break;
            }
            end = next.span().end;
        }
        Some((&text[first.at..end], end))
    }

    /// A transition's value with no property before it, or with a variable's name.
    fn read_loose(&self, item: &'a Node<'a>, found: &mut Found) {
        let text = item.value().string().unwrap_or(item.value().text);
        let is_words = item.value().terms().len() > 1 || item.value().string().is_some();
        let is_flat = item
            .value()
            .terms()
            .iter()
            .all(|term| term.items().is_empty());
        if !is_words || !is_flat || text.contains([':', ';', '{']) || found.is_full() {
            return;
        }
        let words = split(text, &[' ', '\n', ',']);
        if words.iter().any(|word| time(word).is_some()) && words.iter().any(|word| is_easing(word))
        {
            let span = self.string.clone().unwrap_or(item.span());
            for layer in split(text, &[',']) {
                let is_animation = layer.contains("infinite") || layer.contains("forwards");
                let layer = Layer::shorthand(layer, is_animation, &self.variables);
                let outcome = layer.and_then(|layer| layer.reading(&self.variables));
                found.add(span.clone(), Evidence::Likely, outcome);
            }
        }
    }

    fn claim(&self, cascade: &Cascade<'a>, is_animation: bool, found: &mut Found) {
        let Some(span) = self.string.clone().or(cascade.span.clone()) else {
            return;
        };
        let count_of = |part: Part| cascade.longhands[part as usize].len();
        // A duration of 0 alone turns off a motion that is declared elsewhere.
        let declared = cascade.longhands.iter().flatten().chain(&cascade.shorthand);
        if declared.count() == 1 && cascade.longhands[Part::Duration as usize] == ["0s"] {
            return;
        }
        let timed = count_of(Part::Duration).max(count_of(Part::Easing));
        let count = match (count_of(Part::Name), cascade.shorthand.len()) {
            _ if timed == 0 => cascade.shorthand.len(),
            (0, 0) => timed,
            (0, count) | (count, _) => count,
        };
        for index in 0..count {
            if found.is_full() {
                return;
            }
            // Lists that are too short start over.
            let nth = |list: &[&'a str]| list.get(index % list.len().max(1)).copied();
            let shorthand = nth(&cascade.shorthand).unwrap_or_default();
            let layer = Layer::shorthand(shorthand, is_animation, &self.variables);
            let outcome = layer.and_then(|mut layer| {
                for (part, values) in layer.0.iter_mut().zip(&cascade.longhands) {
                    *part = nth(values).or(*part);
                }
                layer.reading(&self.variables)
            });
            let words = split(shorthand, &[' ', '\n']);
            let is_sure = timed > 0 || words.iter().any(|w| time(w).is_some() || is_easing(w));
            let evidence = if is_sure {
                Evidence::Certain
            } else {
                Evidence::Weak
            };
            let outcome = outcome.map(|reading| match is_animation && self.has_stops {
                true => reading.noting(Note::LeftOut, "@keyframes", &"0% … 100%"),
                false => reading,
            });
            found.add(span.clone(), evidence, outcome);
        }
    }
}

/// Whether a property is an animation's, and which longhand it is, if it is not the shorthand.
fn property(key: &str) -> Option<(bool, Option<Part>)> {
    let after = |text: &'_ str, start: &str| -> Option<usize> {
        let head = text.get(..start.len())?;
        head.eq_ignore_ascii_case(start).then_some(start.len())
    };
    let vendors = ["-webkit-", "-moz-", "-ms-", "-o-", "webkit"];
    let key = &key[vendors
        .iter()
        .find_map(|vendor| after(key, vendor))
        .unwrap_or(0)..];
    let animation = after(key, "animation");
    let rest = &key[animation.or(after(key, "transition"))?..];
    let longhands = [
        ("", None),
        ("property", Some(Part::Name)),
        ("name", Some(Part::Name)),
        ("duration", Some(Part::Duration)),
        ("timing-function", Some(Part::Easing)),
        ("delay", Some(Part::Delay)),
        ("iteration-count", Some(Part::Count)),
        ("direction", Some(Part::Direction)),
    ];
    let (_, part) = longhands.into_iter().find(|(name, _)| same(name, rest))?;
    Some((animation.is_some(), part))
}
