//! Unity's `AnimationCurve` in C#.

use super::drafts::Drafts;
use super::track::{self, Values};
use crate::error::{Error, missing, not_read};
use crate::import::tree::{Kind, Link, Node};
use crate::import::{Found, Reading, Settings, Source};
use crate::keyframe::Key;
use crate::motion::Loop;

pub(super) const TITLE: &str = "Unity";

const KEYFRAME: [&str; 6] = [
    "time",
    "value",
    "inTangent",
    "outTangent",
    "inWeight",
    "outWeight",
];

/// These change keys after they are made.
const EDITS: [&str; 5] = [
    "MoveKey",
    "RemoveKey",
    "SmoothTangents",
    "SetKeyLeftTangentMode",
    "SetKeyRightTangentMode",
];

pub(super) fn read(source: &Source, found: &mut Found) {
    if !source.mentions(&["Keyframe", "AnimationCurve", "AddKey"]) {
        return;
    }
    let mut drafts = Drafts::default();
    gather(source.root, "", false, &mut drafts);
    let is_assigned = |node: &&&Node| {
        node.pair().is_some_and(|(key, _)| {
            let is_field = KEYFRAME[2..].contains(&key) || key == "weightedMode";
            is_field && node.text.contains('=')
        })
    };
    let edit = source
        .links()
        .map(|link| link.name)
        .find(|name| EDITS.contains(name));
    let edit = edit.or(source.nodes.iter().find(is_assigned).map(|node| node.text));
    let mut pairs = source.pairs();
    let wrap = pairs
        .find(|pair| pair.0 == "postWrapMode")
        .and_then(|pair| pair.1.word());
    drafts.claim(found, &|keys| {
        edit.map_or(Ok(()), |edit| Err(not_read(edit)))?;
        let reading = track::reading(TITLE, &keys, Values::TravelUnlessMultiplier)?;
        let mut reading = track::in_seconds_unless_unit(reading);
        reading.looping = match wrap {
            Some("Loop") => Some(Loop::Repeat),
            Some("PingPong") => Some(Loop::Yoyo),
            _ => None,
        };
        Ok(reading)
    });
}

/// The curve that `node` makes, with its values as they are, unless the text may change its keys.
pub(crate) fn animation_curve<'a>(node: &'a Node<'a>, source: &Source) -> Option<Reading> {
    node.link("AnimationCurve").or(node.link("new"))?;
    let changes = [
        &EDITS[..],
        &KEYFRAME[2..],
        &["AddKey", "keys", "weightedMode"],
    ];
    if source.mentions(&changes.concat()) {
        return None;
    }
    let mut drafts = Drafts::default();
    gather(node, "", false, &mut drafts);
    track::reading(TITLE, &drafts.sole()?, Values::From(0.0, 1.0)).ok()
}

/// `owner` is the variable that keys here go to. Inside a curve, `new(0, 0)` is a key.
fn gather<'a>(node: &'a Node<'a>, owner: &'a str, in_curve: bool, drafts: &mut Drafts<'a>) {
    match &node.kind {
        // Keys that are made one by one, under names of their own, are taken for one curve.
        Kind::Pair(_, value) if value.links().iter().any(is_keyframe) => {
            gather(value, owner, in_curve, drafts);
        }
        Kind::Pair(name, value) => {
            drafts.start(name);
            gather(value, name, false, drafts);
        }
        Kind::List(items) => items
            .iter()
            .for_each(|it| gather(it, owner, in_curve, drafts)),
        Kind::Run(terms) => {
            // `keys[0] = …`
            let array = terms
                .first()
                .filter(|_| terms.get(1).is_some_and(|it| it.text == "="));
            let owner = array
                .and_then(|it| it.links().first())
                .map_or(owner, |it| it.name);
            let in_curve = in_curve || terms.iter().any(|it| it.link("Keyframe").is_some());
            terms
                .iter()
                .for_each(|it| gather(it, owner, in_curve, drafts));
        }
        Kind::Path(links) => {
            for (index, link) in links.iter().enumerate() {
                let before = index.checked_sub(1).map_or("", |index| links[index].name);
                let has_numbers = link
                    .items()
                    .first()
                    .is_some_and(|it| it.value().literal().is_some());
                let mut add = |owner, key| drafts.add(owner, link.span.clone(), key);
                match link.name {
                    _ if is_keyframe(link) => add(owner, keyframe(link)),
                    "new" if in_curve && has_numbers => add(owner, keyframe(link)),
                    // Unity works out such a key's tangents in code that is not public.
                    "AddKey" if link.items().len() == 2 => {
                        add(before, Err(not_read("AddKey(time, value)")))
                    }
                    "Linear" | "EaseInOut" | "Constant" if before == "AnimationCurve" => {
                        drafts.start(owner);
                        for end in [0, 1] {
                            drafts.add(owner, node.span(), stock(link).map(|keys| keys[end]));
                        }
                    }
                    name => {
                        let is_curve = name == "AnimationCurve" || name == "new" && !has_numbers;
                        if is_curve && !link.items().is_empty() {
                            drafts.start(owner);
                        }
                        let owner = if name == "AddKey" { before } else { owner };
                        for item in link.items() {
                            gather(item, owner, is_curve || name == "AddKey", drafts);
                        }
                    }
                }
            }
        }
        _ => {}
    }
}

fn is_keyframe(link: &Link) -> bool {
    link.name == "Keyframe" && link.arguments.is_some()
}

fn argument(link: &Link, index: usize, name: &str) -> Result<f64, Error> {
    let value = Settings(link.items())
        .at(index, name)
        .ok_or_else(|| missing(TITLE, name))?;
    match value.word() {
        Some("PositiveInfinity" | "NegativeInfinity" | "Infinity") => Ok(f64::INFINITY),
        _ => value.number(name),
    }
}

fn keyframe(link: &Link) -> Result<Key, Error> {
    let mut numbers = [0.0, 0.0, 0.0, 0.0, Key::UNWEIGHTED, Key::UNWEIGHTED];
    if let Some(extra) = link.items().get(6) {
        return Err(not_read(extra.text));
    }
    // Its constructors take two, four or six.
    for index in 0..link.items().len().next_multiple_of(2).max(2) {
        numbers[index] = argument(link, index, KEYFRAME[index])?;
    }
    Ok(crate::keyframe::from_numbers(&numbers))
}

/// The keys of `Linear`, `EaseInOut` or `Constant`.
fn stock(link: &Link) -> Result<[Key; 2], Error> {
    let places = match link.name {
        "Constant" => [(0, "timeStart"), (2, "value"), (1, "timeEnd"), (2, "value")],
        _ => [
            (0, "timeStart"),
            (1, "valueStart"),
            (2, "timeEnd"),
            (3, "valueEnd"),
        ],
    };
    let [start, from, end, to] = places.map(|(index, name)| argument(link, index, name));
    let (start, from, end, to) = (start?, from?, end?, to?);
    let slope = if link.name == "Linear" {
        (to - from) / (end - start)
    } else {
        0.0
    };
    Ok([
        Key::new(start, from, slope, slope),
        Key::new(end, to, slope, slope),
    ])
}
