//! `element.animate(keyframes, options)`, and jQuery's method of the same name.

use super::css::easing;
use crate::error::{Error, not_read, variable};
use crate::import::tree::{Kind, Node};
use crate::import::{Count, Evidence, Found, Note, Reading, Settings, Source, Unit};

const WEB_ANIMATIONS: &str = "Web Animations";
const JQUERY: &str = "jQuery";

pub(super) fn read(source: &Source, found: &mut Found) {
    for (path, link) in source.calls("animate KeyframeEffect") {
        let first = path.links()[0].name;
        let is_jquery = first.starts_with('$') || first == "jQuery";
        let is_method = path.links().len() > 1 || path.text.starts_with('.');
        let (keyframes, options) = match (link.name, link.items()) {
            ("animate", [_, rest @ ..]) if is_jquery && is_method => {
                found.claim(link.span.clone(), Evidence::Certain, &|| jquery(rest));
                continue;
            }
            ("animate", [keyframes, options]) if is_method => (keyframes, options),
            ("KeyframeEffect", [_, keyframes, options]) => (keyframes, options),
            _ => continue,
        };
        let settings = Settings(options.items());
        let is_timed = settings.has("duration") && !settings.has("ease") && !settings.has("type");
        let is_counted = options.literal().is_some() && matches!(keyframes.kind, Kind::List(_));
        if is_timed || is_counted || settings.has("easing") {
            let span = keyframes.at..options.span().end;
            found.claim(span, Evidence::Certain, &|| reading(keyframes, options));
        }
    }
}

fn reading(keyframes: &Node, options: &Node) -> Result<Reading, Error> {
    let settings = Settings(options.items());
    let mut given = settings.setting("easing")?;
    // A keyframe's easing shapes the way to the next, which is the whole motion if there are two.
    let is_keyed = keyframes.links().is_empty() && keyframes.text.contains("easing");
    if is_keyed {
        given = match keyframes.items() {
            [first, _]
                if given.is_none()
                    && keyframes.text.starts_with('[')
                    && !keyframes.text.contains("offset") =>
            {
                Settings(first.items()).setting("easing")?
            }
            _ => return Err(not_read("keyframes")),
        };
    }
    let reading = match given {
        Some(value) => {
            let text = value
                .string()
                .ok_or_else(|| variable("easing", value.text))?;
            Reading::new(WEB_ANIMATIONS, easing(text)?).with("easing", &text)
        }
        None => Reading::new(WEB_ANIMATIONS, Default::default()).noting(
            Note::Default,
            "easing",
            &"linear",
        ),
    };
    let duration = (settings.stated("duration")).or(options.literal().map(|_| options));
    let direction = settings.stated("direction");
    Ok(reading
        .lasting("duration", duration, Unit::Milliseconds)
        .delayed("delay", settings.stated("delay"), Unit::Milliseconds)
        .repeated("iterations", settings.stated("iterations"), Count::Rounds)
        .directed(direction.map_or("normal", |it| it.string().unwrap_or(it.text)))
        .refusing("iterationStart", settings.get("iterationStart")))
}

/// Reads what follows the properties: a duration and an easing, or an object with both.
fn jquery(arguments: &[Node]) -> Result<Reading, Error> {
    let options = arguments
        .first()
        .map(Node::items)
        .filter(|items| !items.is_empty());
    let settings = Settings(options.unwrap_or(arguments)).whole()?;
    let name = settings
        .at(1, "easing")
        .filter(|node| !node.text.contains(['{', '>']));
    let name = name.map(|node| node.string().ok_or_else(|| variable("easing", node.text)));
    let reading = match name.transpose()? {
        None => {
            Reading::new(JQUERY, "sine-in-out".parse()?).noting(Note::Default, "easing", &"swing")
        }
        Some("swing") => Reading::new(JQUERY, "sine-in-out".parse()?).with("easing", &"swing"),
        // jQuery UI and the easing plug-in have different curves under these names.
        Some(name)
            if ["Expo", "Back", "Elastic"]
                .iter()
                .any(|end| name.ends_with(end)) =>
        {
            return Err(not_read(name));
        }
        Some(name) => Reading::new(JQUERY, name.parse()?).with("easing", &name),
    };
    let duration = settings.at(0, "duration");
    Ok(match duration.map(|node| node.string()) {
        None => reading.lasting_by_default("duration", 0.4),
        Some(Some("fast")) => reading.lasting_by_default("fast", 0.2),
        Some(Some("slow")) => reading.lasting_by_default("slow", 0.6),
        _ => reading.lasting("duration", duration, Unit::Milliseconds),
    })
}
