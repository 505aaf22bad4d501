//! `EaseIn::create(MoveBy::create(0.4f, step), 2.0f)`, and the same in Lua and JavaScript.

use super::calls::*;
use crate::curve::engines::cocos2d_x::ENGINE;
use crate::import::tree::{Link, Node};
use crate::motion::Loop;

pub(super) fn read(code: &Code, found: &mut Found) {
    let (creations, has_eases) = (code.calls("create"), code.has("Ease"));
    let heights = code.calls("setBezierParamer");
    for place in &code.places {
        let path = place.value;
        let (name, action, rest) = match path.links() {
            [.., class, create]
                if create.name == "create" && unprefixed(class).starts_with("Ease") =>
            {
                (
                    unprefixed(class),
                    create.items().first(),
                    create.items().get(1..).unwrap_or_default(),
                )
            }
            [cc, call] if cc.name == "cc" && call.name.starts_with("Ease") => (
                call.name,
                call.items().first(),
                call.items().get(1..).unwrap_or_default(),
            ),
            // JavaScript gives it to the action: `cc.moveTo(1, goal).easing(cc.easeIn(2))`.
            [cc, call] if cc.name == "cc" && call.name.starts_with("ease") => (
                call.name,
                Some(place.owner).filter(|_| place.is_in("easing")),
                call.items(),
            ),
            [_, create] | [_, _, create]
                if create.name == "create" && !has_eases && duration(path).is_some() =>
            {
                ("tweenfunc::linear", Some(path), &[][..])
            }
            [space, name] if (space.name, name.name) == ("tweenfunc", "linear") => {
                ("tweenfunc::linear", None, &[][..])
            }
            _ => continue,
        };
        found.claim(path.span(), Evidence::Certain, &|| {
            let later = heights.iter().find(|(_, call)| call.span.start > path.at);
            let rest = later
                .filter(|_| name == "EaseBezierAction")
                .map_or(rest, |(_, call)| call.items());
            let reading = eased(name, rest, code)?;
            let seconds = code.resolved(original(action, code).and_then(duration));
            Ok(wrapped(
                reading.lasting("duration", seconds, Unit::Seconds),
                path,
                &creations,
                code,
            ))
        });
    }
}

/// Version 2 has `CC` before each class.
fn unprefixed<'a>(class: &Link<'a>) -> &'a str {
    class.name.strip_prefix("CC").unwrap_or(class.name)
}

/// The action that a variable holds, or of which `move->clone()` is a copy.
fn original<'a>(action: Option<&'a Node<'a>>, code: &Code<'a>) -> Option<&'a Node<'a>> {
    match action?.links() {
        [name, copy] if is_among(copy.name, "clone reverse") => code.assigned(name.name),
        _ => code.resolved(action),
    }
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
    let links = action.links();
    let call = links.iter().position(|link| link.arguments.is_some())?;
    let class = if links[call].name == "create" {
        links[..call].last()?
    } else {
        &links[call]
    };
    let is_action = ["To", "By", "adeIn", "adeOut", "ActionFloat"]
        .iter()
        .any(|end| class.name.ends_with(end));
    links[call].items().first().filter(|_| is_action)
}

/// Takes the delay and the loop from the actions that the one at `path` is put in.
fn wrapped<'a>(
    mut reading: Reading,
    path: &Node,
    creations: &[(&'a Node<'a>, &'a Link<'a>)],
    code: &Code<'a>,
) -> Reading {
    let is_it = |item: &'a Node<'a>| {
        code.resolved(Some(item))
            .is_some_and(|item| std::ptr::eq(item, path))
    };
    for (outer, create) in creations {
        match (
            outer.links().iter().rev().nth(1).map(unprefixed),
            create.items(),
        ) {
            (Some("RepeatForever"), [inner]) if is_it(inner) => {
                reading.looping = Some(Loop::Repeat)
            }
            (Some("Repeat"), [inner, times]) if is_it(inner) => {
                reading = reading.without("Repeat", Some(times))
            }
            (Some("Sequence"), [first, second, ..]) if is_it(second) => {
                let wait = code
                    .resolved(Some(first))
                    .filter(|wait| wait.links().iter().any(|it| unprefixed(it) == "DelayTime"));
                reading = reading.delayed(
                    "DelayTime",
                    wait.and_then(|wait| wait.given("create")),
                    Unit::Seconds,
                );
            }
            _ => {}
        }
    }
    reading
}
