//! GSAP's `CustomEase`.

use super::outline::Outline;
use super::svg;
use super::track::Values;
use crate::error::{Error, missing, not_read, variable};
use crate::import::tree::{self, Link, Node};
use crate::import::{Count, Evidence, Found, Reading, Settings, Source, Unit};
use crate::motion::Loop;

const TITLE: &str = "GSAP";

pub(super) fn read(source: &Source, found: &mut Found) {
    let eases = source
        .groups()
        .filter_map(|(_, vars)| Some((vars.get("ease")?, vars)));
    let tweens: Vec<_> = eases.collect();
    for path in source
        .paths()
        .filter(|path| path.link("CustomEase").is_some())
    {
        let call = path.link("create").or(path.link("CustomEase"));
        let Some(call) = call.filter(|call| call.arguments.is_some() && !found.is_full()) else {
            continue;
        };
        let name = call.items().first().and_then(|name| name.string());
        let name = name.filter(|name| !name.is_empty());
        // A tween has it in place, or by its name.
        let uses = |ease: &Node| ease.at == path.at || name.is_some() && ease.string() == name;
        let user = tweens.iter().find(|(ease, _)| uses(ease));
        let outcome = created(call).map(|reading| Reading {
            name: name.map(String::from),
            ..timed(reading, user.map_or(Settings(&[]), |user| user.1))
        });
        found.add(path.span(), Evidence::Certain, outcome);
    }
    for (ease, vars) in tweens {
        if let Some(data) = ease.string().filter(|data| svg::is_path(data)) {
            found.claim(ease.span(), Evidence::Certain, &|| {
                Ok(timed(custom_ease(data)?, vars))
            });
        }
    }
}

fn timed(reading: Reading, vars: Settings) -> Reading {
    reading
        .lasting("duration", vars.get("duration"), Unit::Seconds)
        .delayed("delay", vars.get("delay"), Unit::Seconds)
        .repeated("repeat", vars.get("repeat"), Count::Repeats)
        .alternating_if("yoyo", vars.get("yoyo"), Loop::Yoyo)
        .refusing("yoyoEase", vars.get("yoyoEase"))
}

fn created(call: &Link) -> Result<Reading, Error> {
    let data = call.items().get(1).ok_or_else(|| missing(TITLE, "data"))?;
    let data = data.string().ok_or_else(|| variable("data", data.text))?;
    let config = Settings(call.items().get(2).map_or(&[], |it| it.items()));
    if let Some(setting) = ["height", "originY"].into_iter().find(|it| config.has(it)) {
        return Err(not_read(setting));
    }
    custom_ease(data)
}

fn custom_ease(data: &str) -> Result<Reading, Error> {
    if !svg::is_path(data) {
        return Ok(Reading::new(
            TITLE,
            Settings(tree::parse(data)?.items()).bezier()?,
        ));
    }
    let outline = svg::outline(data, &[])?;
    let values = values(&outline);
    outline.reading(TITLE, values)
}

/// It takes any path that is not from 0 to 1 for a drawing, in which up is less.
fn values(outline: &Outline) -> Values {
    let (first, [right, last]) = (outline.keys()[0], outline.end());
    let (bottom, width) = (first.value.max(last), right - first.time);
    let top = match (last - first.value).abs() < 0.01 * width {
        true => outline
            .keys()
            .iter()
            .fold(last, |top, key| top.min(key.value)),
        false => last,
    };
    match svg::is_unit(outline) {
        true => Values::From(0.0, 1.0),
        false => Values::From(bottom, if top == bottom { bottom - width } else { top }),
    }
}
