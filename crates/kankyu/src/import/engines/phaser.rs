//! `this.tweens.add({ targets: sprite, duration: 500, ease: "Back.easeOut", easeParams: [2] })`.

use super::calls::*;
use crate::curve::engines::phaser::ENGINE;
use crate::import::tree::Node;

/// A duration below this is likelier some other library's seconds.
const SHORT: f64 = 20.0;

pub(super) fn read(code: &Code, found: &mut Found) {
    let makers = code.source.calls(if code.source.has("tween") {
        "add chain create timeline tween"
    } else {
        ""
    });
    let has_tweens = makers.iter().any(|(path, call)| {
        let owner = &path.text[..call.span.start - path.at];
        owner.ends_with(if call.name == "tween" {
            "add."
        } else {
            "tweens."
        })
    });
    let counters = code.source.calls("addCounter");
    let has_configs = code.source.has("ease targets addCounter");
    for &node in code.source.nodes.iter().take_while(|_| has_configs) {
        let Some(config) = object(node).or((node.at == 0).then(|| Settings(node.items()))) else {
            continue;
        };
        let is_counter = counters.iter().any(|(_, call)| {
            call.items()
                .first()
                .is_some_and(|first| std::ptr::eq(first, node))
        });
        let has_ease = config.has("ease");
        // A property may have an ease of its own.
        let is_plain = has_tweens
            && !has_ease
            && (is_counter || config.has("targets"))
            && !node.text.contains("ease:");
        if is_plain || has_ease && (has_tweens || config.has("targets") || config.has("easeParams"))
        {
            found.claim(node.span(), Evidence::Certain, &|| tween(config, code));
        }
    }
    for place in &code.places {
        let (value, is_setting) = (place.value, place.key == "ease");
        // A camera's effects take the ease after the duration.
        if place.index > 1
            && place.is_in("pan zoomTo rotateTo")
            && let Some(name) = value.string().and_then(own_name)
        {
            let duration = place.group.0.get(place.index - 1);
            found.claim(value.span(), Evidence::Certain, &|| {
                let reading = ENGINE.reading("ease", &name)?;
                Ok(reading.lasting("duration", duration, Unit::Milliseconds))
            });
        }
        let group = if is_setting {
            place.group
        } else {
            Settings(&[])
        };
        let text = value.string().unwrap_or(value.text);
        let name = (is_setting
            || value.links().len() != 1 && text.len() < 50 && text.contains('.'))
        .then(|| own_name(text))
        .flatten();
        let Some(name) = name.filter(|_| !found.is_full()) else {
            continue;
        };
        let duration = group.get("duration").and_then(Node::literal);
        let is_likely = match value.string() {
            None if text.starts_with("Phaser.Math.Easing.") => true,
            None => text.contains(".ease") && place.key.is_empty() && place.call.is_none(),
            Some(_) if is_setting && code.is_for(&ENGINE) => true,
            Some(_) if duration.is_some_and(|duration| duration < SHORT) => false,
            Some(_) => {
                text.starts_with(char::is_uppercase) && (is_setting || text.contains(".ease"))
            }
        };
        if is_likely {
            found.add(
                value.span(),
                Evidence::Likely,
                ENGINE
                    .reading("ease", &name)
                    .and_then(|reading| tuned(reading, group, code)),
            );
        }
    }
}

/// The name in its table, for any spelling that Phaser takes.
fn own_name(text: &str) -> Option<String> {
    let member = text.strip_prefix("Phaser.Math.Easing.");
    let text = member.unwrap_or(text);
    let (family, way) = text.split_once('.').unwrap_or((text, ""));
    let family = match (family, member.is_some(), way) {
        ("Power0" | "power0", false, "") => "Linear",
        ("Power1" | "power1", false, "") | ("Quadratic", true, _) => "Quad",
        ("Power2" | "power2", false, "") => "Cubic",
        ("Power3" | "power3", false, "") | ("Quartic", true, _) => "Quart",
        ("Power4" | "power4", false, "") | ("Quintic", true, _) => "Quint",
        ("Circular", true, _) => "Circ",
        _ => family,
    };
    let row = ENGINE.rows.iter().find(|row| {
        row.base_name.eq_ignore_ascii_case(family) && Some(&row.base_name[1..]) == family.get(1..)
    })?;
    let way = match way {
        // An unknown name is linear too.
        _ if row.base_name == "Linear" => "",
        "" if !row.family.directed => "",
        "" => ".easeOut",
        _ => ENGINE.directions[..3]
            .iter()
            .find(|own| own[1..] == *way || own[5..].eq_ignore_ascii_case(way))?,
    };
    Some([row.base_name, way].concat())
}

fn tween<'a>(config: Settings<'a>, code: &Code<'a>) -> Outcome {
    let Some(ease) = config.setting("ease")? else {
        return tuned(ENGINE.by_default("ease", "Linear"), config, code);
    };
    let text = ease
        .string()
        .or(Some(ease.text).filter(|text| text.starts_with("Phaser.")));
    let text = text.ok_or_else(|| variable("ease", ease.text))?;
    let name = own_name(text).ok_or_else(|| unknown(ENGINE.title, text))?;
    tuned(ENGINE.reading("ease", &name)?, config, code)
}

fn tuned<'a>(mut reading: Reading, config: Settings<'a>, code: &Code<'a>) -> Outcome {
    if let Some(list) = config.get("easeParams").filter(|list| list.text != "null") {
        if !list.text.starts_with('[') {
            return Err(variable("easeParams", list.text));
        }
        reading = reading.tuned_in_order(list.items(), code)?;
    }
    let get = |key: &str| config.stated(key);
    let (key, count) = match get("loop") {
        Some(count) if get("repeat").is_none_or(Node::is_off) => ("loop", Some(count)),
        _ => ("repeat", get("repeat")),
    };
    Ok(reading
        .lasting("duration", get("duration"), Unit::Milliseconds)
        .delayed("delay", get("delay"), Unit::Milliseconds)
        .repeated(key, count, Count::Repeats)
        .returning_if("yoyo", get("yoyo"), Loop::Yoyo)
        .refusing("loop", get("loop").filter(|_| key != "loop"))
        .refusing("interpolation", get("interpolation")))
}
