//! CSS transitions and animations: in a style sheet, a style object or a string.

pub(super) mod keyframes;
mod layer;
mod words;

use std::ops::Range;

use crate::error::{Error, not_read};
use crate::import::tree::{Node, clean, is_among, parse, same};
use crate::import::{Evidence, Found, Hints, Reading, Source};
use crate::time::DURATION_RANGE;
use keyframes::Rules;
use layer::{Layer, Part};
pub(super) use words::{easing, time};
use words::{is_easing, split};

pub(super) const CSS: &str = "CSS";

pub(super) fn read(source: &Source, found: &mut Found) {
    let rules = &keyframes::of(source);
    Sheet {
        source,
        string: None,
        rules,
    }
    .read(found);
    for node in &source.nodes {
        let Some(text) = node.string().filter(|_| !found.is_full()) else {
            continue;
        };
        if text.contains(':') && (text.contains("transition") || text.contains("animation")) {
            let text = clean(text);
            if let Ok(root) = parse(&text) {
                let source = &Source::new(&text, &root, Hints::default());
                Sheet {
                    source,
                    string: Some(node.span()),
                    rules,
                }
                .read(found);
            }
        }
    }
}

/// The value of one `animation` shorthand.
pub(super) fn animation(text: &str, rules: &Rules) -> Result<Reading, Error> {
    Layer::shorthand(text, true)?.reading(rules)
}

struct Sheet<'a> {
    source: &'a Source<'a>,
    /// Where it is in the pasted text, if it is the inside of a string.
    string: Option<Range<usize>>,
    rules: &'a Rules<'a>,
}

/// The values of one declaration.
#[derive(Default)]
struct Declared<'a> {
    values: Vec<&'a str>,
    is_important: bool,
}

/// The declarations of one block that make up its transitions, or its animations.
#[derive(Default)]
struct Cascade<'a> {
    span: Option<Range<usize>>,
    longhands: [Declared<'a>; Part::COUNT],
    shorthand: Declared<'a>,
    /// Whether any of them can only be CSS. Other code has the same keys.
    is_sure: bool,
}

impl<'a> Sheet<'a> {
    fn read(&self, found: &mut Found) {
        for (_, block) in self.source.groups() {
            let mut cascades = None;
            for (index, item) in block.0.iter().enumerate() {
                let Some((key, (is_animation, part))) =
                    item.pair().and_then(|(key, _)| Some((key, property(key)?)))
                else {
                    self.read_loose(item, found);
                    continue;
                };
                let Some((value, end)) = self.value(&block.0[index..], part) else {
                    continue;
                };
                let cascade = &mut cascades.get_or_insert_with(<[Cascade; 2]>::default)
                    [usize::from(is_animation)];
                let plain = value.trim_end().strip_suffix("!important");
                let declared = Declared {
                    values: split(plain.unwrap_or(value), &[',']),
                    is_important: plain.is_some(),
                };
                let yields = |old: &Declared| declared.is_important || !old.is_important;
                match part {
                    _ if !yields(&cascade.shorthand) => continue,
                    Some(part) if !yields(&cascade.longhands[part as usize]) => continue,
                    Some(part) => {
                        let is_quoted = item.value().string().is_some();
                        cascade.is_sure |=
                            key.contains('-') || is_quoted || key.ends_with("TimingFunction");
                        cascade.longhands[part as usize] = declared;
                    }
                    None => {
                        if !cascade.shorthand.values.is_empty() {
                            self.claim(cascade, is_animation, found);
                            cascade.span = None;
                        }
                        for longhand in cascade.longhands.iter_mut().filter(|it| yields(it)) {
                            *longhand = Declared::default();
                        }
                        let is_own = |word: &&str| time(word).is_some() || is_easing(word);
                        let is_alone = self.source.root.text.len() <= value.len() + key.len() + 4;
                        cascade.is_sure |= is_alone
                            || split(value, &[' ']).into_iter().any(is_style_variable)
                            || split(value, &[' ', '\n', ',', '!']).iter().any(is_own);
                        cascade.shorthand = declared;
                    }
                }
                cascade.span.get_or_insert(item.span()).end = end;
            }
            for (cascade, is_animation) in cascades.iter().flatten().zip([false, true]) {
                self.claim(cascade, is_animation, found);
            }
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
        if !text
            .as_bytes()
            .windows(2)
            .any(|it| matches!(it, [b'0'..=b'9', b's' | b'm' | b'S' | b'M']))
        {
            return;
        }
        let words = split(text, &[' ', '\n', ',']);
        if words.iter().any(|word| time(word).is_some()) && words.iter().any(|word| is_easing(word))
        {
            let span = self.string.clone().unwrap_or(item.value().span());
            for layer in split(text, &[',']) {
                let is_animation = layer.contains("infinite") || layer.contains("forwards");
                let layer = Layer::shorthand(layer.trim_end_matches("!default"), is_animation);
                let outcome = layer.and_then(|layer| layer.reading(self.rules));
                found.add(span.clone(), Evidence::Likely, outcome);
            }
        }
    }

    fn claim(&self, cascade: &Cascade<'a>, is_animation: bool, found: &mut Found) {
        let Some(span) = self
            .string
            .clone()
            .or(cascade.span.clone())
            .filter(|_| cascade.is_sure)
        else {
            return;
        };
        let shorthand = &cascade.shorthand.values;
        let values = |part: Part| &cascade.longhands[part as usize].values;
        // These turn off a motion that is declared elsewhere, as the rule for reduced motion does.
        let is_instant = |word: &str| time(word).is_some_and(|it| it.abs() <= DURATION_RANGE.0);
        let stops = |value: &&str| {
            let mut words = value.split(' ');
            words.all(|word| is_instant(word) || is_among(word, "none all initial unset inherit"))
        };
        let is_off = values(Part::Easing).is_empty()
            && shorthand.iter().chain(values(Part::Duration)).all(stops);
        // These change a motion that is declared elsewhere.
        for (part, name, idle) in [
            (Part::Delay, "delay", "0"),
            (Part::Count, "iteration-count", "1"),
            (Part::Direction, "direction", "normal"),
        ] {
            let acts = |word: &&&str| is_off && **word != idle && !stops(word);
            if let Some(word) = values(part).iter().find(acts) {
                let refusal = not_read(&format!("{name}: {word}"));
                found.add(span.clone(), Evidence::Certain, Err(refusal));
            }
        }
        let timed = values(Part::Duration).len().max(values(Part::Easing).len());
        let count = match (values(Part::Name).len(), shorthand.len()) {
            _ if is_off => 0,
            (_, count) if timed == 0 => count,
            (0, 0) => timed,
            (0, count) | (count, _) => count,
        };
        for index in 0..count {
            // Lists that are too short start over.
            let nth = |list: &[&'a str]| list.get(index % list.len().max(1)).copied();
            found.claim(span.clone(), Evidence::Certain, &|| {
                let mut layer = Layer::shorthand(nth(shorthand).unwrap_or_default(), is_animation)?;
                for (part, longhand) in layer.0.iter_mut().zip(&cascade.longhands) {
                    *part = nth(&longhand.values).or(*part);
                }
                let no_rules = Rules::new();
                layer.reading(if is_animation { self.rules } else { &no_rules })
            });
        }
    }
}

/// Whether a word is a variable of CSS, Sass or Less, and no script's.
fn is_style_variable(word: &str) -> bool {
    ["var(", "$", "@", "#{"]
        .iter()
        .any(|start| word.starts_with(start))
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
