//! Cocos Creator: `tween(node).to(0.3, goal, { easing: "backOut" })`.

use crate::curve::Curve;
use crate::curve::text::names::lookup;
use crate::error::{Error, not_read, unknown, variable};
use crate::import::tree::{Link, Node, is_among};
use crate::import::{Count, Evidence, Found, Note, Reading, Settings, Source, Unit};

const COCOS_CREATOR: &str = "Cocos Creator";

/// Its elastic has this period in every direction.
const PERIOD: f64 = 0.4;

pub(super) fn read(source: &Source, found: &mut Found) {
    let has_tweens = source.has("tween easing");
    for path in source.paths().take_while(|_| has_tweens) {
        let links = path.links();
        let is_tween = links
            .iter()
            .take(2)
            .any(|link| link.name == "tween" && link.arguments.is_some());
        // The loop of several steps is no one's own.
        let is_alone = links
            .iter()
            .filter(|it| is_among(it.name, "to by delay"))
            .count()
            == 1;
        let repeat = links
            .iter()
            .find(|it| is_alone && is_among(it.name, "repeat repeatForever"));
        for (index, step) in links.iter().enumerate() {
            // Other libraries' `to` starts with an object, or a target.
            let is_step = match (step.name, step.items()) {
                ("to" | "by", [duration, goal, ..]) => {
                    (is_tween || duration.literal().is_some()) && goal.text.starts_with('{')
                        || is_tween && duration.literal().is_some()
                }
                _ => false,
            };
            if !is_step || !is_tween && !Settings(options(step)).has("easing") {
                continue;
            }
            let wait = links[..index].last().filter(|link| link.name == "delay");
            found.claim(step.span.clone(), Evidence::Certain, &|| {
                let reading = easing(step)?
                    .lasting("duration", step.items().first(), Unit::Seconds)
                    .delayed(
                        "delay",
                        wait.and_then(|link| link.items().first()),
                        Unit::Seconds,
                    );
                Ok(match repeat.map(|call| (call.name, call.items())) {
                    Some((name @ "repeatForever", [])) => reading.endless(name),
                    Some((name @ "repeat", [count])) => {
                        reading.repeated(name, Some(count), Count::Rounds)
                    }
                    _ => reading,
                })
            });
        }
    }
}

fn options<'a>(step: &'a Link<'a>) -> &'a [Node<'a>] {
    step.items().get(2).map(Node::items).unwrap_or_default()
}

fn easing(step: &Link) -> Result<Reading, Error> {
    if let Some(options) = step
        .items()
        .get(2)
        .filter(|node| !node.text.starts_with('{'))
    {
        return Err(variable("opts", options.text));
    }
    let options = Settings(options(step));
    if options.has("progress") {
        return Err(not_read("progress"));
    }
    let Some(value) = options.setting("easing")? else {
        let reading = Reading::new(COCOS_CREATOR, Curve::default());
        return Ok(reading.noting(Note::Default, "easing", &"linear"));
    };
    let is_listed =
        value.string().is_some() || value.link("easing").is_some() && value.links().len() > 1;
    let name = value.word().filter(|_| is_listed);
    let name = name.ok_or_else(|| variable("easing", value.text))?;
    let curve = match name {
        "linear" => Some(Curve::default()),
        "smooth" => lookup("smoothstep"),
        "fade" => lookup("smootherstep"),
        _ if name.starts_with("ease") => None,
        _ => lookup(name).filter(|curve| curve.direction().is_some()),
    };
    let curve = curve.ok_or_else(|| unknown(COCOS_CREATOR, name))?;
    let curve = if curve.is_elastic() {
        curve.with("period", PERIOD)?
    } else {
        curve
    };
    Ok(Reading::new(COCOS_CREATOR, curve).with("easing", &name))
}
