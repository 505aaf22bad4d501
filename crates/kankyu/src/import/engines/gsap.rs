//! `gsap.to(box, { duration: 1, ease: "back.out(2)" })`, and version 2's
//! `TweenMax.to(box, 1, { ease: Back.easeOut.config(2) })`.

use super::calls::*;
use crate::curve::engines::gsap::ENGINE;
use crate::import::tree::{self, Link, Node, same};

const TWEENS: &str = "to from fromTo staggerTo staggerFrom staggerFromTo quickTo";

/// A duration from here on is likelier some other library's milliseconds.
const LONG: f64 = 20.0;

const NONE: Settings = Settings(&[]);

type Call<'a> = (&'a Node<'a>, &'a Link<'a>);

pub(super) fn read(code: &Code, found: &mut Found) {
    let (is_named, has_custom) = (
        code.source.has("gsap Timeline") || code.source.imports.contains("gsap"),
        code.source.has("CustomEase"),
    );
    let timelines = code.source.calls("timeline TimelineMax TimelineLite");
    let (globals, tweens) = (code.source.calls("defaults"), code.source.calls(TWEENS));
    let mut used = Vec::new();
    for &(path, call) in &tweens {
        let root = path.links()[0].name;
        let holder = path.variable();
        let is_timeline = holder == "tl" || holder.to_ascii_lowercase().contains("timeline");
        let is_own = is_among(root, "gsap TweenMax TweenLite");
        let (first, rest) = call.items().split_first().unzip();
        let rest = rest.unwrap_or_default();
        let Some(vars) = rest.iter().rev().find_map(object) else {
            if (is_own || is_timeline)
                && let Some(vars) = rest.last()
            {
                found.add(
                    call.span.clone(),
                    Evidence::Certain,
                    Err(variable("vars", vars.text)),
                );
            }
            continue;
        };
        // Its timeline is in the same path, or in the variable, or else is the last one made.
        let is_earlier = |(_, made): &&Call| made.span.start < call.span.start;
        let made_in = |node: &Node| timelines.iter().find(|it| it.0.at == node.at);
        let unsure = || timelines.iter().rfind(is_earlier).filter(|_| !is_own);
        let held = || {
            timelines
                .iter()
                .rfind(|it| is_earlier(it) && !holder.is_empty() && code.key_of(it.0) == holder)
        };
        let timeline = made_in(path).or_else(held).or_else(unsure);
        let outer = vars_of(timeline);
        let layers = [
            vars,
            outer.get("defaults").and_then(object).unwrap_or(NONE),
            vars_of(globals.iter().rfind(is_earlier)),
        ];
        let is_foreign = first.is_some_and(|first| first.literal().is_some())
            || vars.has("easing")
            || root == "Array"
            || path.link("tween").is_some() && !is_named;
        let is_tween = is_named || is_timeline || vars.has("ease") || vars.has("duration");
        // A `CustomEase` is read from its path, which may also stand in place of a name.
        let is_custom = layers
            .iter()
            .find_map(|layer| layer.get("ease"))
            .is_some_and(|ease| {
                ease.string().is_some_and(crate::import::formats::is_path)
                    || has_custom && eased(ease, code).is_err()
            });
        if (is_own || is_tween && !is_foreign) && !is_custom {
            used.extend(layers.map(|layer| layer.0.as_ptr()));
            // Version 2 has the duration before the settings.
            let before = rest
                .first()
                .filter(|node| object(node).is_none() && call.name != "quickTo");
            // A timeline's delay and loop are the tween's only if it holds no other.
            let is_shared = |other: &Call| {
                other.1.span != call.span
                    && (other.0.at == path.at || other.0.variable() == holder && !is_own)
            };
            let is_alone = is_own && timeline.is_none() || !tweens.iter().any(is_shared);
            let is_held = !is_own || !code.key_of(path).is_empty();
            let later = is_held
                .then(|| code.source.beside(call.span.start, "duration"))
                .flatten();
            let get = |key: &str| {
                let method = path
                    .given(key)
                    .or(later.filter(|_| key == "duration"))
                    .filter(|_| is_alone);
                let own = layers.iter().find_map(|layer| layer.stated(key));
                let shared = outer.get(key).filter(|_| is_alone && key != "duration");
                let before = before.filter(|_| key == "duration");
                method.or(before).or(own).or(shared)
            };
            found.claim(call.span.clone(), Evidence::Certain, &|| {
                for inherited in [outer, layers[1], layers[2]] {
                    inherited.whole()?;
                }
                // A bare `<` or `>` adds no wait.
                let last = rest.last().filter(|last| {
                    object(last).is_none() && !matches!(last.string(), Some("<" | ">"))
                });
                let name = if call.name.starts_with("stagger") {
                    "stagger"
                } else {
                    "position"
                };
                let mut reading = timed(tween(layers, code)?, &get).without(name, last);
                reading = reading.refusing("duration", later.filter(|_| !is_alone));
                // A tween's own loop or wait would come within the timeline's loop.
                if !is_alone || vars.has("repeat") || vars.has("delay") || last.is_some() {
                    reading = reading.refusing("repeat", outer.get("repeat"));
                }
                if let Some(easing) = vars.get("easing") {
                    reading = reading.noting(Note::Ignored, "easing", &easing.text);
                }
                Ok(match get("duration") {
                    None => reading.lasting_by_default("duration", 0.5),
                    _ => reading,
                })
            });
        }
    }
    let is_foreign = !is_named
        && ["motion", "anime"]
            .iter()
            .any(|name| code.source.imports.contains(name));
    for place in code.places.iter().take_while(|_| !is_foreign) {
        let is_setting = same(place.key, "ease");
        if found.is_full() || place.key == "yoyoEase" || !looks_own(place.value, is_setting) {
            continue;
        }
        if used.contains(&place.group.0.as_ptr()) {
            continue;
        }
        let group = if is_setting { place.group } else { NONE };
        let is_long = group
            .get("duration")
            .and_then(Node::literal)
            .is_some_and(|duration| duration >= LONG);
        let is_version_3 = [".in", ".out"]
            .iter()
            .any(|way| place.value.text.contains(way));
        let evidence = if is_long && !is_named && !is_version_3 {
            Evidence::Weak
        } else {
            Evidence::Likely
        };
        found.claim(place.value.span(), evidence, &|| {
            let group = group.whole()?;
            Ok(timed(eased(place.value, code)?, &|key| group.stated(key)))
        });
    }
}

/// The settings that a timeline or `gsap.defaults` is given.
fn vars_of<'a>(call: Option<&Call<'a>>) -> Settings<'a> {
    call.and_then(|(_, call)| object(call.items().first()?))
        .unwrap_or(NONE)
}

/// The family that GSAP has under this name, in either version.
fn family(name: &str) -> Option<&'static str> {
    #[rustfmt::skip]
    const ALIASES: [(&str, &str); 8] = [
        ("power0", "none"), ("linear", "none"), ("quad", "power1"), ("cubic", "power2"),
        ("quart", "power3"), ("quint", "power4"), ("strong", "power4"), ("SteppedEase", "steps"),
    ];
    let own = ENGINE.rows.iter().map(|row| (row.base_name, row.base_name));
    Some(
        own.chain(ALIASES)
            .find(|(alias, _)| alias.eq_ignore_ascii_case(name))?
            .1,
    )
}

/// Whether a value outside any tween is spelt as GSAP spells an ease. A plain word needs its key.
fn looks_own(value: &Node, is_setting: bool) -> bool {
    if value.links().len() == 1 || value.text.len() > 200 {
        return false;
    }
    let text = value.string().unwrap_or(value.text);
    let (name, rest) = text.split_at(text.find(['.', '(']).unwrap_or(text.len()));
    let way = rest.split(['.', '(']).nth(1).unwrap_or_default();
    let is_capital = name.starts_with(char::is_uppercase);
    let is_spelt = match rest.chars().next() {
        Some('.') if is_capital => is_among(way, "easeIn easeOut easeInOut easeNone config"),
        Some('.') => is_among(way, "in out inOut"),
        _ => value.string().is_some() && is_setting,
    };
    is_spelt && family(name).is_some()
}

fn eased(value: &Node, code: &Code) -> Outcome {
    let (text, parsed) = (
        value.string().unwrap_or(value.text),
        value.string().map(tree::parse).transpose()?,
    );
    let path = parsed
        .as_ref()
        .map_or(Some(value), |root| root.items().first());
    let links = path.map_or(&[][..], Node::links);
    let name = links.first().map_or("", |link| link.name);
    let Some(base_name) = family(name).filter(|_| value.string().is_some() || links.len() > 1)
    else {
        return Err(match name {
            "slow" | "rough" | "expoScale" | "SlowMo" | "RoughEase" | "ExpoScaleEase" => {
                not_read(text)
            }
            _ if value.string().is_some() && !text.contains("${") => unknown(ENGINE.title, text),
            _ => variable("ease", value.text),
        });
    };
    // It has `power2.out` and `Power2.easeOut`, but takes a mixture for no name at all.
    let ways = match name.starts_with(char::is_uppercase) {
        true => ["easeIn", "easeOut", "easeInOut"],
        false => ["in", "out", "inOut"],
    };
    let name = match links
        .get(1)
        .map(|link| link.name)
        .filter(|way| *way != "config")
    {
        _ if base_name == "none" || base_name == "steps" => base_name.into(),
        None => format!("{base_name}.out"),
        Some(way) => {
            let index = ways.iter().position(|known| *known == way);
            [
                base_name,
                ENGINE.directions[index.ok_or_else(|| unknown(ENGINE.title, text))?],
            ]
            .concat()
        }
    };
    let arguments = links.last().map_or(&[][..], Link::items);
    if base_name == "steps" && arguments.len() != 1 || text.contains("${") {
        return Err(if text.contains("${") {
            variable("ease", value.text)
        } else {
            not_read(text)
        });
    }
    ENGINE
        .reading("ease", &name)?
        .tuned_in_order(arguments, code)
}

/// The curve of a tween, from its own settings or else from the defaults.
fn tween<'a>([vars, defaults @ ..]: [Settings<'a>; 3], code: &Code<'a>) -> Outcome {
    if let Some(key) = ["keyframes", "easeParams"]
        .into_iter()
        .find(|key| vars.has(key))
    {
        return Err(not_read(key));
    }
    let inherited = defaults.iter().find_map(|layer| layer.stated("ease"));
    match vars.setting("ease")?.or(inherited) {
        Some(ease) => eased(ease, code),
        None => Ok(ENGINE.by_default("ease", "power1.out")),
    }
}

fn timed<'a>(reading: Reading, get: &dyn Fn(&str) -> Option<&'a Node<'a>>) -> Reading {
    let reading = reading
        .lasting("duration", get("duration"), Unit::Seconds)
        .delayed("delay", get("delay"), Unit::Seconds)
        .repeated("repeat", get("repeat"), Count::Repeats)
        .alternating_if("yoyo", get("yoyo"), Loop::Yoyo);
    match get("yoyoEase") {
        Some(same) if same.text == "true" => reading.alternating(Loop::Mirror),
        other => reading.refusing_in_loop("yoyoEase", other),
    }
    .refusing_in_loop("repeatDelay", get("repeatDelay"))
    .refusing("reversed", get("reversed"))
    .without("stagger", get("stagger"))
}
