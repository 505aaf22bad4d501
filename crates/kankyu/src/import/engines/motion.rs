//! `transition={{ duration: 0.5, ease: "backOut" }}`, and the same settings of `animate`.

use super::calls::*;
use crate::curve::Curve;
use crate::curve::engines::motion::ENGINE;
use crate::curve::families::steps::STEPS;
use crate::import::tree::Node;
use crate::import::{Setting, springs};
use kankyu_ease::Direction;

/// The keys that a tween's transition may have.
const KEYS: &str = "type duration delay repeat repeatType repeatDelay times when staggerChildren \
    delayChildren staggerDirection onUpdate onComplete onPlay onRepeat onStop autoplay at";

const SPRING_KEYS: &str = "stiffness damping mass bounce velocity restDelta restSpeed";

/// An element has no more attributes than this on either side of its transition.
const NEAR: usize = 16;

/// The first names of the tags that are Motion's own.
const TAGS: &str = "motion m Motion MotionConfig Reorder";

/// What stands around a transition.
#[derive(Clone, Copy)]
struct Context<'a> {
    /// Whether it is for every value that has no transition of its own.
    is_outer: bool,
    /// Whether it is a prop of another component, which may add any defaults to it.
    is_wrapped: bool,
    /// A value with keyframes between its ends.
    stops: Option<&'a Node<'a>>,
}

pub(super) fn read(code: &Code, found: &mut Found) {
    for &node in &code.source.nodes {
        let Some(("transition", value)) = node.pair().filter(|_| !found.is_full()) else {
            continue;
        };
        if value.word().is_some() && value.string().is_none() && node.head().ends_with("={") {
            found.add(
                value.span(),
                Evidence::Weak,
                Err(variable("transition", value.text)),
            );
        }
        // What it animates is in the keys or attributes beside it.
        let (_, items, index) =
            code.source
                .around(node.at)
                .first()
                .copied()
                .unwrap_or((node, &[], 0));
        let is_pair = |item: &&Node| item.pair().is_some();
        let before = items[..index].iter().rev().take(NEAR).take_while(is_pair);
        let mut beside = before.chain(items[index..].iter().take(NEAR).take_while(is_pair));
        let stops = beside.find_map(|item| match item.pair()? {
            ("animate" | "whileHover" | "whileTap" | "whileInView", goal) => {
                let mut values = goal.terms().iter().flat_map(Node::items);
                values.find(|it| has_stops(it))
            }
            _ => Some(item).filter(|item| has_stops(item) && !item.head().contains('=')),
        });
        let is_prop = node.head().contains('=') && !node.head().contains(' ');
        let tag = items[..index].iter().rev().take(NEAR).find_map(tag);
        let context = Context {
            is_outer: true,
            is_wrapped: is_prop && tag.is_some_and(|tag| !is_among(tag, TAGS)),
            stops,
        };
        // Of the alternatives in `a ?? { … }`, only those with an ease are surely Motion's.
        let is_own = |it: &&Node| it.text == value.text || Settings(it.items()).has("ease");
        for alternative in value.terms().iter().filter(is_own) {
            transition(alternative, context, code, found);
        }
    }
    for (path, call) in code.source.calls("animate") {
        if let ([_] | [_, _], [_, goal, options]) = (path.links(), call.items())
            && !path.text.starts_with('$')
        {
            let context = Context {
                is_outer: true,
                is_wrapped: false,
                stops: goal.items().iter().chain([goal]).find(|it| has_stops(it)),
            };
            transition(options, context, code, found);
        }
    }
    let imports = code.source.imports;
    let is_foreign =
        !imports.contains("motion") && (imports.contains("gsap") || imports.contains("anime"));
    for place in code
        .places
        .iter()
        .filter(|place| !is_foreign && place.key == "ease")
    {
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
                tween(place.group, Note::Default, code),
            );
        }
    }
}

/// The first name of the last tag that an item opens: the `motion` of `<motion.div`.
fn tag<'a>(item: &Node<'a>) -> Option<&'a str> {
    let mut pairs = item.value().terms().windows(2);
    let opener = pairs.rfind(|it| it[0].text == "<")?;
    Some(opener[1].links().first()?.name)
}

/// Whether a value has keyframes between its ends, at each of which the ease starts over.
fn has_stops(item: &Node) -> bool {
    let mut alternatives = item.value().terms().iter();
    alternatives.any(|it| it.text.starts_with('[') && it.items().len() > 2)
}

/// Claims a transition, and those within it that are one value's own.
fn transition<'a>(node: &'a Node<'a>, context: Context<'a>, code: &Code<'a>, found: &mut Found) {
    let Context {
        is_outer,
        is_wrapped,
        stops,
    } = context;
    let Some(settings) = object(node) else { return };
    let is_known = |item: &Node| match item.pair() {
        Some((key, value)) => {
            is_among(key, KEYS) || is_among(key, SPRING_KEYS) || object(value).is_some()
        }
        None => true,
    };
    let duration = settings.stated("duration");
    let duration = duration.filter(|it| it.string().is_none() && object(it).is_none());
    // Without `type: "spring"`, a spring's settings only make it the default tween.
    let unheeded = settings
        .0
        .iter()
        .filter(|it| it.pair().is_some_and(|it| is_among(it.0, SPRING_KEYS)));
    let own = duration
        .or(unheeded.clone().next())
        .filter(|_| settings.0.iter().all(is_known));
    match settings.stated("ease").or(own) {
        _ if !is_tween(settings) => {}
        _ if let Err(spread) = settings.whole() => {
            found.add(node.span(), Evidence::Certain, Err(spread));
        }
        Some(own) => {
            let first = unheeded.clone().next().unwrap_or(own).span();
            found.claim(
                own.at.min(first.start)..first.end.max(own.span().end),
                Evidence::Certain,
                &|| {
                    stops.map_or(Ok(()), |it| Err(not_read(it.text)))?;
                    let unstated = if is_wrapped {
                        Note::Assumed
                    } else {
                        Note::Default
                    };
                    let mut reading = tween(settings, unstated, code)?;
                    for (key, value) in unheeded.clone().filter_map(Node::pair) {
                        reading = reading.noting(Note::Ignored, key, &value.text);
                    }
                    Ok(if duration.is_none() && !is_wrapped {
                        reading.lasting_by_default("duration", 0.3)
                    } else {
                        reading
                    })
                },
            );
        }
        // Its default then depends on what is animated.
        None if is_outer
            && (settings.has("delay") || settings.has("repeat"))
            && settings.0.iter().all(is_known) =>
        {
            found.add(
                node.span(),
                Evidence::Weak,
                Err(missing(ENGINE.title, "duration")),
            );
        }
        None => {}
    }
    for inner in settings.0.iter().filter(|_| is_outer) {
        let is_its = |stops: &&Node| {
            stops
                .pair()
                .zip(inner.pair())
                .is_some_and(|(a, b)| a.0 == b.0)
        };
        let context = Context {
            is_outer: false,
            is_wrapped,
            stops: stops.filter(is_its),
        };
        transition(inner.value(), context, code, found);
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

/// Motion's default ease is noted as `unstated`.
fn tween<'a>(settings: Settings<'a>, unstated: fn(Setting) -> Note, code: &Code<'a>) -> Outcome {
    if let Some(kind) = settings.get("type").filter(|kind| kind.string().is_none()) {
        return Err(variable("type", kind.text));
    }
    let reading = match settings.setting("ease")? {
        Some(ease) => eased(ease, code)?,
        None => ENGINE
            .plain(ENGINE.called("easeOut").unwrap_or_default())
            .noting(unstated, "ease", &"easeOut"),
    };
    let reading = reading
        .lasting("duration", settings.stated("duration"), Unit::Seconds)
        .refusing(
            "times",
            settings
                .get("times")
                .filter(|times| times.items().len() != 2),
        );
    Ok(springs::motion::timed(reading, &|key| settings.stated(key)))
}
