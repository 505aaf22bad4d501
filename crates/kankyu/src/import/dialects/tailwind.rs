//! Tailwind's transition classes. Its `ease-out` and the like are not the CSS keywords.

use std::ops::Range;

use super::css::keyframes::{self, Rules};
use super::css::{animation, easing, time};
use crate::error::{Error, variable};
use crate::import::tree::{Node, is_among, parse};
use crate::import::{Evidence, Found, Note, Reading, Settings, Source, Unit};

const TAILWIND: &str = "Tailwind CSS";

const DEFAULT_EASING: &str = "cubic-bezier(0.4, 0, 0.2, 1)";
const DEFAULT_SECONDS: f64 = 0.15;

/// No list of classes that is pasted without quotes has more bytes.
const LONGEST_BARE: usize = 2000;

/// The animations of the default theme, and their stops.
const ANIMATIONS: [&str; 4] = [
    "spin 1s linear infinite",
    "ping 1s cubic-bezier(0, 0, 0.2, 1) infinite",
    "pulse 2s cubic-bezier(0.4, 0, 0.6, 1) infinite",
    "bounce 1s infinite",
];
const KEYFRAMES: &str =
    "@keyframes ping { 75% { a } } @keyframes pulse { 50% { a } } @keyframes bounce { 25% { a } }";

pub(super) fn read(source: &Source, found: &mut Found) {
    let rules = &mut keyframes::rules(KEYFRAMES);
    if source.has("@keyframes") {
        rules.append(&mut keyframes::of(source));
    }
    let text = source.root.text;
    if source.has("@apply") {
        for (at, word) in text.match_indices("@apply") {
            let at = at + word.len();
            let list = text[at..].split([';', '}', '@']).next().unwrap_or_default();
            claim(at..at + list.len(), &[list], true, rules, found);
        }
    } else if text.len() <= LONGEST_BARE && !text.contains(['"', '\'', '`', '{', '=']) {
        return claim(source.root.span(), &[text], false, rules, found);
    }
    let has_strings = |(_, group): &(_, Settings)| {
        let mut terms = group.0.iter().flat_map(|item| item.value().terms());
        terms.any(|term| term.string().is_some())
    };
    for (owner, group) in source.groups().filter(has_strings) {
        let is_class =
            |name: &str| is_among(name, "class className cn clsx classNames cva twMerge");
        // `cn("transition", open && "ease-out")` is one list of classes.
        let is_call = owner.links().last().is_some_and(|call| is_class(call.name));
        claim_strings(
            &mut group.0.iter().flat_map(Node::terms),
            is_call,
            rules,
            found,
        );
        for (key, value) in group.0.iter().filter_map(Node::pair) {
            claim_strings(&mut value.terms().iter(), is_class(key), rules, found);
        }
    }
}

fn claim_strings<'a>(
    nodes: &mut dyn Iterator<Item = &'a Node<'a>>,
    is_class: bool,
    rules: &Rules,
    found: &mut Found,
) {
    let strings = Vec::from_iter(nodes.filter(|node| node.string().is_some()));
    let stems = ["transition", "duration-", "ease-", "animate-"];
    if let Some(first) = strings
        .iter()
        .find(|it| stems.iter().any(|stem| it.text.contains(stem)))
    {
        let texts = Vec::from_iter(strings.iter().filter_map(|it| it.string()));
        claim(first.span(), &texts, is_class, rules, found);
    }
}

/// `is_class` says that the `strings` are known to hold classes.
fn claim(span: Range<usize>, strings: &[&str], is_class: bool, rules: &Rules, found: &mut Found) {
    let words = strings
        .iter()
        .flat_map(|text| text.split([' ', '\n', ';', '"', '\'']));
    let classes: Vec<&str> = words.map(|word| word.trim_matches('!')).collect();
    let is_transition = |class: &&str| match without_variants(class).strip_prefix("transition-") {
        Some(what) => {
            is_among(what, "all colors opacity shadow transform") || what.starts_with('[')
        }
        None => false,
    };
    let is_timing = |class: &&str| {
        let class = without_variants(class);
        let duration = class.strip_prefix("duration-").unwrap_or_default();
        class.starts_with("ease-[") || duration.starts_with('[') || duration.parse::<u32>().is_ok()
    };
    let mut is_animated = false;
    for name in classes
        .iter()
        .filter_map(|class| without_variants(class).strip_prefix("animate-"))
    {
        let own = ANIMATIONS
            .iter()
            .find(|it| it.split(' ').next() == Some(name));
        if name == "none" || !(is_class || own.is_some() || name.starts_with('[')) {
            continue;
        }
        is_animated = true;
        found.claim(span.clone(), Evidence::Likely, &|| {
            let reading = match (own, name.strip_prefix('[')) {
                (Some(value), _) => animation(value, rules)?,
                (_, Some(value)) => {
                    animation(&value.trim_end_matches(']').replace('_', " "), rules)?
                }
                _ => return Err(variable("animation", &format!("animate-{name}"))),
            };
            Ok(Reading {
                dialect: TAILWIND,
                ..reading
            })
        });
    }
    // Elsewhere, `transition` is just a word, and `transition : all 1s ease-in` is CSS.
    let has_ease = classes.iter().any(|class| class.starts_with("ease-"));
    let is_css = |word: &&str| *word == ":" || time(word).is_some();
    let is_plain = classes
        .iter()
        .any(|class| without_variants(class) == "transition")
        && (has_ease || is_class)
        && !classes.iter().any(is_css);
    if is_plain
        || classes.iter().any(is_transition)
        || !is_animated && classes.iter().any(is_timing)
    {
        found.claim(span, Evidence::Likely, &|| reading(&classes));
    }
}

fn without_variants(class: &str) -> &str {
    class.rsplit(':').next().unwrap_or(class)
}

fn reading(classes: &[&str]) -> Result<Reading, Error> {
    let mut passed_over = Vec::new();
    // A class that always holds comes before one for `hover:` and the like.
    let mut value = |prefix: &'static str| {
        let mut all: Vec<&str> = classes.to_vec();
        all.retain(|class| without_variants(class).starts_with(prefix));
        let chosen = all
            .iter()
            .position(|class| !class.contains(':'))
            .unwrap_or(0);
        let class = all.get(chosen).copied()?;
        passed_over.extend(all.into_iter().filter(|other| *other != class));
        Some(&without_variants(class)[prefix.len()..])
    };
    let (ease, duration, delay) = (value("ease-"), value("duration-"), value("delay-"));
    let text = match ease {
        None | Some("in-out") => DEFAULT_EASING.into(),
        Some("in") => "cubic-bezier(0.4, 0, 1, 1)".into(),
        Some("out") => "cubic-bezier(0, 0, 0.2, 1)".into(),
        Some("linear") => "linear".into(),
        Some(own) if own.starts_with('[') => own.trim_matches(['[', ']']).replace('_', " "),
        Some(themed) => return Err(variable("ease", &format!("ease-{themed}"))),
    };
    let mut reading = Reading::new(TAILWIND, easing(&text)?);
    reading = match ease {
        Some(ease) => reading.with("ease", &ease),
        None => reading.noting(Note::Default, "ease", &"in-out"),
    };
    if duration.is_none() && classes.iter().any(|class| class.starts_with("transition")) {
        reading = reading.lasting_by_default("duration", DEFAULT_SECONDS);
    }
    let parsed = |value| parse(str::trim_matches(value, ['[', ']'])).ok();
    let (duration, delay) = (duration.and_then(parsed), delay.and_then(parsed));
    let first = |root| Option::as_ref(root).and_then(|root| Node::items(root).first());
    reading = reading
        .lasting("duration", first(&duration), Unit::Milliseconds)
        .delayed("delay", first(&delay), Unit::Milliseconds);
    for class in passed_over.into_iter().take(8) {
        reading = reading.noting(Note::LeftOut, "class", &class);
    }
    Ok(reading)
}
