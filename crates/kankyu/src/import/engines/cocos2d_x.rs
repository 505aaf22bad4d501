//! `EaseIn::create(MoveBy::create(0.4f, step), 2.0f)`, and the same in Lua and JavaScript.

use super::calls::*;
use crate::curve::engines::cocos2d_x::ENGINE;
use crate::import::tree::{Link, Node};

const LINEAR: &str = "tweenfunc::linear";

pub(super) fn read(code: &Code, found: &mut Found) {
    let heights = code.source.calls("setBezierParamer");
    let mut eased_names = Vec::new();
    for place in &code.places {
        let (path, mut span) = (place.value, place.value.span());
        let (name, action, rest) = match maker(path) {
            Some((name, call)) if name.starts_with("Ease") => (
                name,
                call.items().first(),
                call.items().get(1..).unwrap_or_default(),
            ),
            // JavaScript gives it to the action: `cc.moveTo(1, goal).easing(cc.easeIn(2))`.
            Some((name, call)) if name.starts_with("ease") => {
                let action = Some(place.owner).filter(|_| place.is_in("easing"));
                span = action.map_or(span, Node::span);
                (name, action, call.items())
            }
            _ if path.text == LINEAR => (LINEAR, None, &[][..]),
            _ => continue,
        };
        eased_names.extend(
            action
                .and_then(|it| Some(it.links().first()?.name))
                .filter(|_| !found.is_full()),
        );
        found.claim(span, Evidence::Certain, &|| {
            if path.link("reverse").is_some() {
                return Err(not_read("reverse"));
            }
            let later = heights.iter().find(|(_, call)| call.span.start > path.at);
            let rest = later
                .filter(|_| name == "EaseBezierAction")
                .map_or(rest, |(_, call)| call.items());
            let seconds = action.map(|action| duration(action).unwrap_or(action));
            let reading = eased(name, rest, code)?.lasting("duration", seconds, Unit::Seconds);
            Ok(wrapped(reading, path, code))
        });
    }
    // Within an ease, the claims above override these.
    for place in &code.places {
        if let Some(seconds) = duration(place.value).filter(|_| !eased_names.contains(&place.key)) {
            found.claim(place.value.span(), Evidence::Likely, &|| {
                let reading = ENGINE.reading("action", LINEAR)?;
                Ok(wrapped(
                    reading.lasting("duration", Some(seconds), Unit::Seconds),
                    place.value,
                    code,
                ))
            });
        }
    }
}

/// The class of the action that a path makes, and the call: `MoveTo::create(…)`, `cc.moveTo(…)`.
fn maker<'a>(path: &'a Node<'a>) -> Option<(&'a str, &'a Link<'a>)> {
    let links = path.links();
    let at = links.iter().position(|link| link.arguments.is_some())?;
    let name = match (links[..at].last()?.name, links[at].name) {
        (name, "create") | ("cc", name) => name,
        _ => return None,
    };
    // Version 2 has `CC` before each class.
    Some((name.strip_prefix("CC").unwrap_or(name), &links[at]))
}

fn eased(name: &str, arguments: &[Node], code: &Code) -> Outcome {
    let reading = ENGINE.reading("action", name)?;
    match reading.curve().and_then(|curve| curve.parameters().next()) {
        Some((parameter, _)) if arguments.is_empty() && parameter.name != "period" => {
            let needed = if parameter.name == "rate" {
                "rate"
            } else {
                "setBezierParamer"
            };
            Err(missing(ENGINE.title, needed))
        }
        _ => reading.tuned_in_order(arguments, code),
    }
}

/// The first argument of an action such as `MoveTo::create` or `cc.fadeIn`.
fn duration<'a>(action: &'a Node<'a>) -> Option<&'a Node<'a>> {
    let (name, call) = maker(action)?;
    let ends = ["To", "By", "adeIn", "adeOut", "ActionFloat"];
    (call.items().first()).filter(|_| ends.iter().any(|end| name.ends_with(end)))
}

/// Takes the delay, the loop and the pace from the actions that the one at `path` is put in.
fn wrapped(mut reading: Reading, path: &Node, code: &Code) -> Reading {
    let mut is_step = false;
    for (outer, items, index) in code.source.around(path.at) {
        let Some((name, _)) = maker(outer) else {
            continue;
        };
        match name.to_ascii_lowercase().as_str() {
            // The action that it calls back is not among its steps.
            "callfunc" | "callfuncn" => break,
            "repeatforever" | "repeat" if is_step => reading = reading.refused(not_read(name)),
            "repeatforever" => reading = reading.endless(name),
            "repeat" => reading = reading.repeated(name, items.get(1), Count::Rounds),
            "speed" if items.len() == 2 => reading = reading.paced(name, &items[1]),
            "sequence" => {
                is_step |= items
                    .iter()
                    .filter(|it| !is_among(it.text, "nullptr NULL nil"))
                    .count()
                    > 1;
                let wait = maker(&items[0])
                    .filter(|it| index == 1 && it.0.eq_ignore_ascii_case("DelayTime"));
                reading = reading.delayed(
                    "DelayTime",
                    wait.and_then(|it| it.1.items().first()),
                    Unit::Seconds,
                );
            }
            _ => {}
        }
    }
    reading
}
