//! `QEasingCurve::OutBack` with its setters, in C++ and Python, and QML's `easing.type`.

use super::calls::*;
use crate::curve::engines::qt::ENGINE;
use crate::error::Error;
use crate::import::tree::{Link, Node};

const PARAMETERS: &str = "amplitude period overshoot";
const SETTERS: &str = "setAmplitude setPeriod setOvershoot addCubicBezierSegment setCustomType \
    setEasingCurve setDuration setLoopCount addPause";

type Call<'a> = (&'a Node<'a>, &'a Link<'a>);

pub(super) fn read(code: &Code, found: &mut Found) {
    let is_type = |value: &&Node| match value.links() {
        [.., class, last] | [.., class, _, last] if class.name == "QEasingCurve" => {
            last.arguments.is_none() && last.name != "Type"
        }
        _ => false,
    };
    let types = code
        .source
        .capped(code.places.iter().map(|place| place.value).filter(is_type));
    let calls = code.source.calls(SETTERS);
    for (index, value) in types.iter().enumerate() {
        // A curve is tuned between its own type and the next one's.
        let from = if index == 0 { 0 } else { value.at };
        let to = types.get(index + 1).map_or(usize::MAX, |next| next.at);
        let own: Vec<Call> = calls
            .iter()
            .copied()
            .filter(|(_, call)| (from..to).contains(&call.span.end))
            .collect();
        found.claim(value.span(), Evidence::Certain, &|| {
            Ok(timed(curve(value, &own, code)?, value, &calls))
        });
    }
    for (_, call) in calls
        .iter()
        .filter(|(_, call)| call.name == "setEasingCurve" && types.is_empty())
    {
        let given = call.items().first().map_or("", |curve| curve.text);
        found.add(
            call.span.clone(),
            Evidence::Certain,
            Err(variable(call.name, given)),
        );
    }
    qml(code, found);
}

fn curve(value: &Node, calls: &[Call], code: &Code) -> Outcome {
    let named = |name: &str| -> Vec<&Link> {
        calls
            .iter()
            .map(|(_, call)| *call)
            .filter(|call| call.is(name))
            .collect()
    };
    match (
        value.word().unwrap_or_default(),
        &named("addCubicBezierSegment")[..],
    ) {
        ("BezierSpline", []) => Err(missing(ENGINE.title, "addCubicBezierSegment")),
        ("BezierSpline", [segment]) => {
            let mut numbers = Vec::new();
            for point in segment.items() {
                match point.links().last().map_or(point.items(), Link::items) {
                    pair @ [_, _] => numbers.extend_from_slice(pair),
                    _ => return Err(variable(segment.name, point.text)),
                }
            }
            bezier(&numbers, value)
        }
        ("BezierSpline" | "TCBSpline" | "Custom", _) => Err(not_read(value.text)),
        (name, _) => {
            let given = |name: &str| named(&format!("set{name}")).pop()?.items().first();
            ENGINE
                .reading("type", name)?
                .tuned_by_name(PARAMETERS, &given, code)
        }
    }
}

/// One segment: two handles, and the end.
fn bezier(numbers: &[Node], whole: &Node) -> Result<Reading, Error> {
    match numbers {
        [handles @ .., x, y]
            if handles.len() == 4 && [x, y].map(Node::literal) == [Some(1.0); 2] =>
        {
            Ok(ENGINE
                .plain(Settings(handles).bezier()?)
                .with("type", &"BezierSpline"))
        }
        _ => Err(not_read(whole.text)),
    }
}

/// Takes the timing of the animation that is next given a curve.
fn timed<'a>(reading: Reading, value: &Node, calls: &[Call<'a>]) -> Reading {
    let receiver = |(path, call): &Call<'a>| &path.text[..call.span.start - path.at];
    let user = calls
        .iter()
        .find(|(_, call)| call.name == "setEasingCurve" && call.span.end > value.at);
    let nearest = |name: &str| {
        let own = calls.iter().filter(|it| {
            it.1.name == name && user.is_none_or(|user| receiver(user) == receiver(it))
        });
        let at = user.map_or(value.at, |(_, call)| call.span.start);
        own.min_by_key(|(_, call)| call.span.start.abs_diff(at))?
            .1
            .items()
            .first()
    };
    // In a group of a pause and one animation, the pause is a delay.
    let count = |name| calls.iter().filter(|(_, call)| call.name == name).count();
    let pause = calls.iter().find(|(_, call)| call.name == "addPause");
    let pause = pause.filter(|_| count("addPause") == 1 && count("setEasingCurve") == 1);
    reading
        .delayed(
            "addPause",
            pause.and_then(|(_, call)| call.items().first()),
            Unit::Milliseconds,
        )
        .lasting("setDuration", nearest("setDuration"), Unit::Milliseconds)
        .repeated("setLoopCount", nearest("setLoopCount"), Count::Rounds)
}

fn qml(code: &Code, found: &mut Found) {
    for &node in &code.source.nodes {
        // An element is its name and then its properties.
        let element = node
            .terms()
            .windows(2)
            .find(|pair| pair[0].text.ends_with("Animation") || pair[0].text.ends_with("Animator"));
        let braces = element
            .and(node.terms().last())
            .filter(|last| last.text.starts_with('{'));
        let Some(outer) = braces
            .or((std::ptr::eq(node, code.source.root)).then_some(node))
            .map(|list| Settings(list.items()))
        else {
            continue;
        };
        // `easing { type: … }` groups the same properties.
        let grouped = outer.0.iter().find_map(|item| match item.terms() {
            [name, list] if name.text == "easing" => object(list),
            _ => None,
        });
        let easing = grouped.unwrap_or(outer);
        let kind = easing.0.iter().find(|item| {
            item.text.starts_with(if grouped.is_some() {
                "type"
            } else {
                "easing.type"
            }) && item.pair().is_some()
        });
        let is_plain = braces.is_some()
            && outer.has("duration")
            && !node.text.contains("easing")
            && !node.text.contains("PauseAnimation");
        if let Some(own) = kind.or(outer.get("duration").filter(|_| is_plain)) {
            found.claim(own.span(), Evidence::Certain, &|| {
                let reading = match kind {
                    Some(kind) => qml_curve(kind.value(), easing, code)?,
                    None => ENGINE.by_default("easing.type", "Linear"),
                };
                Ok(reading
                    .lasting("duration", outer.get("duration"), Unit::Milliseconds)
                    .repeated("loops", outer.get("loops"), Count::Rounds))
            });
        }
    }
    for place in &code.places {
        let name = scoped(place.value, "Easing")
            .filter(|name| name.starts_with(['I', 'O']) && !found.is_full());
        if name.is_some_and(|name| ENGINE.called(name).is_some()) {
            found.add(
                place.value.span(),
                Evidence::Likely,
                qml_curve(place.value, place.group, code),
            );
        }
    }
}

fn qml_curve(kind: &Node, easing: Settings, code: &Code) -> Outcome {
    if matches!(scoped(kind, "Easing"), Some("Bezier" | "BezierSpline")) {
        let list = easing
            .get("bezierCurve")
            .ok_or_else(|| missing(ENGINE.title, "easing.bezierCurve"))?;
        return match list.items() {
            [] => Err(variable("easing.bezierCurve", list.text)),
            numbers => bezier(numbers, list),
        };
    }
    ENGINE.member("easing.type", kind, "Easing")?.tuned_by_name(
        PARAMETERS,
        &|name| easing.get(name),
        code,
    )
}
