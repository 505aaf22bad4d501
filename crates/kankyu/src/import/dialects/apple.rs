//! The timing curves of SwiftUI, UIKit and Core Animation. Their names are CSS's Béziers.

use std::ops::Range;

use super::animators::with_default_curve;
use crate::curve::Curve;
use crate::error::{Error, missing, not_read, variable};
use crate::import::springs::swiftui::modified;
use crate::import::tree::{Link, Node, parse, same};
use crate::import::{Count, Evidence, Found, Note, Reading, Settings, Source, Unit};
use crate::motion::Loop;

const SWIFTUI: &str = "SwiftUI";
const UIKIT: &str = "UIKit";
const CORE_ANIMATION: &str = "Core Animation";

const SWIFTUI_SECONDS: f64 = 0.35;

/// What Objective-C's constants and UIKit's options put before a curve's name.
const PREFIXES: [&str; 4] = [
    "kCAMediaTimingFunction",
    "UIViewAnimationOptionCurve",
    "UIViewAnimationCurve",
    "curve",
];

pub(super) fn read(source: &Source, found: &mut Found) {
    let stems = "linear ease timingCurve curve CABasic CAMedia kCAMedia UIView UICubic animat running withAnimation \
        timingMode functionWith initWith";
    if !source.has(stems) {
        return;
    }
    // SpriteKit has the same names for other curves, which it does not document.
    for (key, value) in source.pairs().filter(|(key, _)| *key == "timingMode") {
        found.add(value.span(), Evidence::Certain, Err(not_read(key)));
    }
    let durations = "duration animateWithDuration setAnimationDuration";
    let sole = |names: &str| source.sole(&Vec::from_iter(names.split(' ')));
    let soles = [durations, "repeatCount", "autoreverses"].map(|names| (names, sole(names)));
    let is_alone = ["CAMediaTimingFunction", "CABasicAnimation"]
        .iter()
        .all(|name| source.calls(name).len() < 2);
    let wait = sole("afterDelay");
    let timed = |reading: Reading, at: usize| {
        let [duration, count, reverses] =
            soles.map(|(names, sole)| source.beside(at, names).or(sole.filter(|_| is_alone)));
        reading
            .lasting("duration", duration, Unit::Seconds)
            .repeated(
                "repeatCount",
                count.filter(|count| !count.is_off()),
                Count::Rounds,
            )
            .returning_if("autoreverses", reverses, Loop::Yoyo)
    };
    let animators = Vec::from_iter(source.calls("CABasicAnimation").iter().map(|it| it.0));
    let setters = ["timingFunction", "setAnimationTimingFunction"];
    for path in with_default_curve(source, &animators, &setters, found) {
        let linear = Reading::new(CORE_ANIMATION, Curve::default());
        let linear = linear.noting(Note::Default, setters[0], &"linear");
        found.add(path.span(), Evidence::Likely, Ok(timed(linear, path.at)));
    }
    for path in source.paths() {
        let links = path.links();
        // Before a block, it is a CSS class.
        let is_selector =
            path.word().is_some() && source.root.text[path.span().end..].starts_with(" {");
        let is_member = path.text.starts_with('.') && !is_selector;
        for (index, link) in links.iter().enumerate() {
            let (arguments, span) = (Settings(link.items()), link.span.clone());
            let owner = links[..index].last().map(|owner| owner.name);
            let is_animation =
                owner.map_or(is_member, |name| name == "Animation" || name == "SwiftUI");
            let is_sprung = || {
                link.items().iter().filter_map(Node::pair).any(|(key, _)| {
                    key.contains("pring") || key == "dampingRatio" || key == "timingParameters"
                })
            };
            match link.name {
                "linear" | "easeIn" | "easeOut" | "easeInOut" | "timingCurve" if is_animation => {
                    found.claim(path.span(), Evidence::Likely, &|| swiftui(link, path));
                }
                "withAnimation" | "animation" => {
                    let first = link.items().first();
                    let after = source.root.text[span.end..].trim_ascii_start();
                    match first.map(|first| (first, first.links())) {
                        None if link.name == "withAnimation" && after.starts_with('{') => {
                            by_default(span, &[], found)
                        }
                        Some((first, [default, modifiers @ ..])) if default.name == "default" => {
                            by_default(first.span(), modifiers, found);
                        }
                        Some((first, [name, ..]))
                            if (link.name == "withAnimation" || arguments.has("value"))
                                && first.text.starts_with(char::is_lowercase)
                                && name.name != "nil" =>
                        {
                            found.add(
                                first.span(),
                                Evidence::Weak,
                                Err(variable(link.name, first.text)),
                            );
                        }
                        _ => {}
                    }
                }
                "CAMediaTimingFunction" if link.arguments.is_some() => {
                    found.claim(span, Evidence::Certain, &|| {
                        Ok(timed(core_animation(arguments)?, path.at))
                    });
                }
                "animate" if arguments.has("withDuration") && !is_sprung() => {
                    found.claim(span, Evidence::Certain, &|| uikit(arguments));
                }
                "UIViewPropertyAnimator"
                | "runningPropertyAnimator"
                | "UICubicTimingParameters"
                    if link.arguments.is_some() && !is_sprung() =>
                {
                    found.claim(span, Evidence::Certain, &|| {
                        Ok(uikit(arguments)?.delayed("afterDelay", wait, Unit::Seconds))
                    });
                }
                name if PREFIXES[..3].iter().any(|prefix| name.starts_with(prefix))
                    || owner == Some("CAMediaTimingFunctionName")
                    || is_member && (name.starts_with("curveEase") || name == "easeInEaseOut") =>
                {
                    let dialect = if name.contains("urve") {
                        UIKIT
                    } else {
                        CORE_ANIMATION
                    };
                    if let Some(reading) = named(dialect, name) {
                        found.add(path.span(), Evidence::Likely, Ok(timed(reading, path.at)));
                    }
                }
                _ => {}
            }
        }
    }
    // Objective-C's message has no names between its colons.
    if source.has("functionWithControlPoints initWithControlPoints")
        && let Some((before, after)) = source.root.text.split_once("WithControlPoints:")
    {
        let numbers = after.split(']').next().unwrap_or(after).replace(':', ",");
        let curve = parse(&numbers).and_then(|root| Settings(root.items()).bezier());
        let reading = curve.map(|curve| timed(Reading::new(CORE_ANIMATION, curve), before.len()));
        found.add(
            before.len()..before.len() + numbers.len(),
            Evidence::Certain,
            reading,
        );
    }
}

/// SwiftUI's default animation, which is a spring from iOS 17 on, and was `easeInOut` before.
fn by_default(span: Range<usize>, modifiers: &[Link], found: &mut Found) {
    for (curve, version) in [
        ("spring(duration=0.55, bounce=0)", "iOS 17"),
        ("ease-in-out", "iOS 16"),
    ] {
        found.claim(span.clone(), Evidence::Likely, &|| {
            let mut reading =
                Reading::new(SWIFTUI, curve.parse()?).noting(Note::Default, "animation", &version);
            let is_spring = curve.starts_with("spring");
            reading.seconds = (!is_spring).then_some(SWIFTUI_SECONDS);
            Ok(modified(
                reading,
                modifiers,
                if is_spring { Loop::Mirror } else { Loop::Yoyo },
            ))
        });
    }
}

fn named(dialect: &'static str, name: &str) -> Option<Reading> {
    let bare = PREFIXES
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix))
        .unwrap_or(name);
    let names = [
        ("linear", "linear"),
        ("easeIn", "ease-in"),
        ("easeOut", "ease-out"),
        ("easeInOut", "ease-in-out"),
        ("easeInEaseOut", "ease-in-out"),
        ("default", "ease"),
    ];
    let (_, text) = names.iter().find(|(known, _)| same(known, bare))?;
    Some(Reading::new(dialect, text.parse().ok()?).with("curve", &name))
}

/// A curve that is given as `.easeOut`, and not as a variable.
fn member(dialect: &'static str, setting: &str, value: &Node) -> Result<Reading, Error> {
    let is_member = value.text.contains('.') || value.text.starts_with("kCA");
    let name = value.word().filter(|_| is_member);
    let reading = name.and_then(|name| named(dialect, name));
    reading.ok_or_else(|| variable(setting, value.text))
}

fn swiftui(call: &Link, chain: &Node) -> Result<Reading, Error> {
    let arguments = Settings(call.items());
    let unnamed = call
        .items()
        .iter()
        .take_while(|item| item.pair().is_none())
        .count();
    let reading = match (named(SWIFTUI, call.name), &call.items()[..unnamed]) {
        (Some(reading), _) => reading,
        (None, [curve]) => member(SWIFTUI, "timingCurve", curve)?,
        (None, numbers) => Reading::new(SWIFTUI, Settings(numbers).bezier()?),
    };
    arguments.only(SWIFTUI, &["duration"])?;
    let reading = reading.lasting_or(
        "duration",
        arguments.get("duration"),
        Unit::Seconds,
        SWIFTUI_SECONDS,
    );
    Ok(modified(reading, chain.links(), Loop::Yoyo))
}

fn core_animation(arguments: Settings) -> Result<Reading, Error> {
    match arguments.get("name") {
        Some(name) => member(CORE_ANIMATION, "name", name),
        None => Ok(Reading::new(CORE_ANIMATION, arguments.bezier()?)),
    }
}

fn control_points(first: &Node, second: Option<&Node>) -> Result<Curve, Error> {
    let second = second.ok_or_else(|| missing(UIKIT, "controlPoint2"))?;
    let mut numbers = Vec::new();
    for (name, point) in [("controlPoint1", first), ("controlPoint2", second)] {
        match point.links().last().map(Link::items) {
            Some(pair @ [_, _]) => numbers.extend_from_slice(pair),
            _ => return Err(variable(name, point.text)),
        }
    }
    Settings(&numbers).bezier()
}

fn uikit(arguments: Settings) -> Result<Reading, Error> {
    let options =
        arguments
            .get("options")
            .map_or(&[][..], |value| match value.text.starts_with('[') {
                true => value.items(),
                false => std::slice::from_ref(value),
            });
    let has = |name: &str| options.iter().any(|option| option.word() == Some(name));
    let curve = arguments.get("curve").or(arguments.get("animationCurve"));
    // An option that is a variable may be a curve.
    let may_be_curve = |option: &&Node| {
        let is_known = option.text.starts_with('.') || option.text.starts_with("UIView");
        !is_known || option.word().is_none_or(|name| name.starts_with("curve"))
    };
    let mut reading = match (
        arguments.get("controlPoint1"),
        curve.or(options.iter().find(may_be_curve)),
    ) {
        (Some(first), _) => Reading::new(
            UIKIT,
            control_points(first, arguments.get("controlPoint2"))?,
        ),
        (None, Some(curve)) => member(UIKIT, "curve", curve)?,
        (None, None) => Reading::new(UIKIT, "ease-in-out".parse()?).noting(
            Note::Default,
            "curve",
            &"curveEaseInOut",
        ),
    };
    reading = match (has("repeat"), has("autoreverse")) {
        (true, true) => reading.endless("repeat").alternating(Loop::Yoyo),
        (true, false) => reading.endless("repeat"),
        // It then jumps to its end.
        (false, true) => return Err(not_read("autoreverse")),
        (false, false) => reading,
    };
    let duration = arguments.get("withDuration").or(arguments.get("duration"));
    Ok(reading
        .lasting("duration", duration, Unit::Seconds)
        .delayed("delay", arguments.get("delay"), Unit::Seconds))
}
