//! `transition={{ duration: 0.5, ease: "backOut" }}`, and the same settings of `animate`.

use super::calls::*;
use crate::curve::Curve;
use crate::curve::engines::motion::ENGINE;
use crate::curve::families::steps::STEPS;
use crate::import::tree::Node;
use kankyu_ease::Direction;

/// The keys that a tween's transition may have.
const KEYS: &str = "type duration delay repeat repeatType repeatDelay times when staggerChildren \
    delayChildren staggerDirection onUpdate onComplete onPlay onRepeat onStop autoplay at";

pub(super) fn read(code: &Code, found: &mut Found) {
    for &node in &code.source.nodes {
        if let Some(("transition", value)) = node.pair() {
            transition(value, true, code, found);
        }
    }
    for (path, call) in code.calls("animate") {
        if let ([_] | [_, _], [_, _, options]) = (path.links(), call.items())
            && !path.text.starts_with('$')
        {
            transition(options, true, code, found);
        }
    }
    for place in code.places.iter().filter(|place| place.key == "ease") {
        let is_own =
            |name: &str| name.starts_with(char::is_lowercase) && ENGINE.called(name).is_some();
        // Such a duration is some other library's milliseconds.
        let is_long = || place.group.get("duration").and_then(Node::literal) >= Some(100.0);
        if !found.is_full()
            && place.value.string().is_some_and(is_own)
            && is_tween(place.group)
            && !is_long()
        {
            found.add(
                place.value.span(),
                Evidence::Likely,
                tween(place.group, code),
            );
        }
    }
}

/// Claims a transition, and those within it that are one value's own.
fn transition<'a>(node: &'a Node<'a>, is_outer: bool, code: &Code<'a>, found: &mut Found) {
    let Some(settings) = object(node) else { return };
    let is_known = |item: &Node| match item.pair() {
        Some((key, value)) => is_among(key, KEYS) || object(value).is_some(),
        None => true,
    };
    let has_seconds = settings
        .get("duration")
        .is_some_and(|duration| duration.string().is_none() && object(duration).is_none());
    if is_tween(settings)
        && (settings.has("ease") || has_seconds && settings.0.iter().all(is_known))
    {
        let own = settings
            .get("ease")
            .or(settings.get("duration"))
            .unwrap_or(node);
        found.claim(own.span(), Evidence::Certain, &|| tween(settings, code));
    }
    for inner in settings.0.iter().filter(|_| is_outer) {
        transition(inner.value(), false, code, found);
    }
}

fn is_tween(settings: Settings) -> bool {
    settings.get("type").is_none_or(|kind| {
        matches!(kind.string(), Some("tween" | "keyframes"))
            || kind.string().is_none() && kind.text != "spring"
    })
}

fn eased(ease: &Node, code: &Code) -> Outcome {
    let bezier = |numbers| {
        Ok(ENGINE
            .plain(Settings(numbers).bezier()?)
            .with("ease", &ease.text))
    };
    match (ease.links(), ease.items()) {
        (_, [first, ..]) if first.string().is_some() || !first.items().is_empty() => {
            Err(not_read(ease.text))
        }
        (_, [_, ..]) => bezier(ease.items()),
        ([call], _) if call.name == "cubicBezier" => bezier(call.items()),
        ([call], _) if call.name == "steps" && !call.items().is_empty() => {
            let from_start = call
                .items()
                .get(1)
                .is_some_and(|side| side.string() == Some("start"));
            let steps = Curve::new(&STEPS, Direction::In, vec![1.0, from_start.into()])?;
            ENGINE
                .plain(steps)
                .tuned("steps", "steps", call.items().first(), code)
        }
        // Its functions may be imported under their own names.
        ([name], _)
            if name.arguments.is_none()
                && name.name.starts_with(char::is_lowercase)
                && ENGINE.called(name.name).is_some() =>
        {
            ENGINE.reading("ease", name.name)
        }
        _ => ENGINE.reading(
            "ease",
            ease.string().ok_or_else(|| variable("ease", ease.text))?,
        ),
    }
}

fn tween<'a>(settings: Settings<'a>, code: &Code<'a>) -> Outcome {
    if let Some(kind) = settings.get("type").filter(|kind| kind.string().is_none()) {
        return Err(variable("type", kind.text));
    }
    let reading = match code.setting(settings, "ease")? {
        Some(ease) => eased(ease, code)?,
        None => ENGINE.by_default("ease", "easeOut"),
    };
    let get = |key: &str| code.value_of(settings, key);
    let kind = get("repeatType");
    let word = kind.and_then(Node::string).unwrap_or("loop");
    Ok(reading
        .lasting("duration", get("duration"), Unit::Seconds)
        .delayed("delay", get("delay"), Unit::Seconds)
        .repeated("repeat", get("repeat"), 0.0, word != "loop")
        // A mirror eases the way back afresh.
        .without(
            "repeatType",
            kind.filter(|kind| !matches!(kind.string(), Some("loop" | "reverse"))),
        )
        .without_any("times repeatDelay staggerChildren delayChildren", settings))
}
