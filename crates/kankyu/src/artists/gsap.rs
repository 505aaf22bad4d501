//! GSAP's `CustomEase`.

use super::outline::Outline;
use super::svg;
use super::track::Values;
use crate::error::Error;
use crate::read::tree::{self, Link};
use crate::read::{Evidence, Found, Reading, Settings, Source, Unit, missing, not_read, variable};

const TITLE: &str = "GSAP";

pub(super) fn read(source: &Source, found: &mut Found) {
    if !source.mentions(&["CustomEase"]) {
        return;
    }
    let tweens: Vec<_> = source
        .groups()
        .filter(|(_, vars)| vars.has("ease"))
        .collect();
    for path in source
        .paths()
        .filter(|path| path.link("CustomEase").is_some())
    {
        let call = path.link("create").or(path.link("CustomEase"));
        let Some(call) = call.filter(|call| call.arguments.is_some() && !found.is_full()) else {
            continue;
        };
        let name = call.items().first().and_then(|name| name.string());
        // A tween has it in place, or by its name.
        let user = tweens.iter().find(|(_, vars)| {
            vars.get("ease")
                .is_some_and(|it| it.at == path.at || name.is_some() && it.string() == name)
        });
        let vars = user.map_or(Settings(&[]), |user| user.1);
        let outcome = custom_ease(call).map(|mut reading| {
            reading.name = name.filter(|name| !name.is_empty()).map(String::from);
            let yoyo = vars.get("yoyo").is_some_and(|it| it.text == "true");
            reading
                .lasting("duration", vars.get("duration"), Unit::Seconds)
                .delayed("delay", vars.get("delay"), Unit::Seconds)
                .repeated("repeat", vars.get("repeat"), 0.0, yoyo)
        });
        found.add(path.span(), Evidence::Certain, outcome);
    }
}

fn custom_ease(call: &Link) -> Result<Reading, Error> {
    let data = call.items().get(1).ok_or_else(|| missing(TITLE, "data"))?;
    let data = data.string().ok_or_else(|| variable("data", data.text))?;
    let config = Settings(call.items().get(2).map_or(&[], |it| it.items()));
    if let Some(setting) = ["height", "originY"].into_iter().find(|it| config.has(it)) {
        return Err(not_read(setting));
    }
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
