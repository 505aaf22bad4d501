//! Tailwind's transition classes. Its `ease-out` and the like are not the CSS keywords.

use super::css::{animation, easing, time};
use crate::error::{Error, variable};
use crate::import::tree::{Node, parse};
use crate::import::{Evidence, Found, Note, Reading, Source, Unit};

const TAILWIND: &str = "Tailwind CSS";

const DEFAULT_EASING: &str = "cubic-bezier(0.4, 0, 0.2, 1)";
const DEFAULT_SECONDS: f64 = 0.15;

pub(super) fn read(source: &Source, found: &mut Found) {
    let stems = ["transition", "duration-", "ease-", "animate-["];
    if !stems.iter().any(|stem| source.root.text.contains(stem)) {
        return;
    }
    if !source.root.text.contains(['"', '\'', '`']) {
        claim(source.root, &[source.root.text], found);
        return;
    }
    for (owner, group) in source.groups() {
        // `cn("transition", open && "ease-out")` is one list of classes.
        let loose = group.0.iter().flat_map(Node::terms);
        let strings: Vec<&str> = loose.filter_map(Node::string).collect();
        claim(owner, &strings, found);
        for item in group.0.iter().filter(|item| item.pair().is_some()) {
            let strings: Vec<&str> = item
                .value()
                .terms()
                .iter()
                .filter_map(Node::string)
                .collect();
            claim(item, &strings, found);
        }
    }
}

fn claim(node: &Node, strings: &[&str], found: &mut Found) {
    let words = strings.iter().flat_map(|text| text.split([' ', '\n', ';']));
    let classes: Vec<&str> = words.map(|word| word.trim_matches('!')).collect();
    let is_transition = |class: &str| match class.strip_prefix("transition-") {
        Some(what) => {
            ["all", "colors", "opacity", "shadow", "transform"].contains(&what)
                || what.starts_with('[')
        }
        None => false,
    };
    let is_own = |class: &&str| {
        let class = without_variants(class);
        let duration = class.strip_prefix("duration-").unwrap_or_default();
        is_transition(class)
            || class.starts_with("ease-[")
            || duration.starts_with('[')
            || duration.parse::<u32>().is_ok()
    };
    for class in &classes {
        if let Some(value) = without_variants(class).strip_prefix("animate-[") {
            found.claim(node.span(), Evidence::Likely, &|| {
                let reading = animation(&value.trim_end_matches(']').replace('_', " "))?;
                Ok(Reading {
                    dialect: TAILWIND,
                    ..reading
                })
            });
        }
    }
    // Alone, `transition` is just a word, and `transition : all 1s ease-in` is CSS.
    let has_ease = classes.iter().any(|class| class.starts_with("ease-"));
    let is_css = |word: &&str| *word == ":" || time(word).is_some();
    let is_plain = classes.contains(&"transition") && has_ease && !classes.iter().any(is_css);
    if is_plain || classes.iter().any(is_own) {
        found.claim(node.span(), Evidence::Likely, &|| reading(&classes));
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
    passed_over.extend(
        classes
            .iter()
            .filter(|class| class.starts_with("animate-") && !class.contains('[')),
    );
    for class in passed_over.into_iter().take(8) {
        reading = reading.noting(Note::LeftOut, "class", &class);
    }
    Ok(reading)
}
