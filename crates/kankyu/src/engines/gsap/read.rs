//! `gsap.to(box, { duration: 1, ease: "back.out(2)" })`, and version 2's
//! `TweenMax.to(box, 1, { ease: Back.easeOut.config(2) })`.

use super::ENGINE;
use crate::engines::reading::*;
use crate::read::tree::{self, Link, Node, same};

const TWEENS: &str = "to from fromTo staggerTo staggerFrom staggerFromTo quickTo";

/// A duration from here on is likelier some other library's milliseconds.
const LONG: f64 = 20.0;

pub(super) fn read(code: &Code, found: &mut Found) {
    let (is_named, has_custom) = (
        code.has("gsap") || code.has("Timeline"),
        code.has("CustomEase"),
    );
    let defaults = defaults(code);
    let mut is_used = false;
    for (path, call) in code.calls(TWEENS) {
        let root = path.links()[0].name;
        let is_own = is_among(root, "gsap TweenMax TweenLite");
        let (first, rest) = call.items().split_first().unzip();
        let rest = rest.unwrap_or_default();
        let Some(vars) = rest.iter().rev().find_map(object) else {
            if is_own && let Some(vars) = rest.last() {
                found.add(
                    call.span.clone(),
                    Evidence::Certain,
                    Err(variable("vars", vars.text)),
                );
            }
            continue;
        };
        let inherited = defaults
            .iter()
            .rfind(|(at, _)| *at < call.span.start)
            .map_or(Settings(&[]), |found| found.1);
        let is_foreign = first.is_some_and(|first| first.literal().is_some())
            || vars.has("easing")
            || root == "Array"
            || path.link("tween").is_some() && !is_named;
        let is_tween = is_named || vars.has("ease") || vars.has("duration");
        // A `CustomEase` is read from its path, which may also stand in place of a name.
        let is_custom = vars
            .get("ease")
            .or(inherited.get("ease"))
            .is_some_and(|ease| {
                ease.string().is_some_and(crate::artists::is_path)
                    || has_custom && eased(ease, code).is_err()
            });
        if (is_own || is_tween && !is_foreign) && !is_custom {
            is_used = true;
            // Version 2 has the duration before the settings.
            let before = rest
                .first()
                .filter(|node| object(node).is_none() && call.name != "quickTo");
            found.claim(call.span.clone(), Evidence::Certain, &|| {
                tween(vars, inherited, before, code)
            });
        }
    }
    for place in &code.places {
        let is_setting = same(place.key, "ease");
        if found.is_full() || place.key == "yoyoEase" || !looks_own(place.value, is_setting) {
            continue;
        }
        let is_default = is_used
            && defaults
                .iter()
                .any(|(_, group)| std::ptr::eq(group.0, place.group.0));
        if is_default {
            continue;
        }
        let group = if is_setting {
            place.group
        } else {
            Settings(&[])
        };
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
            Ok(timed(
                eased(place.value, code)?,
                group,
                Settings(&[]),
                None,
                code,
            ))
        });
    }
}

/// The settings that `gsap.defaults` and timelines give to later tweens, each with its place.
fn defaults<'a>(code: &Code<'a>) -> Vec<(usize, Settings<'a>)> {
    let of = |(_, call): (&Node, &'a Link<'a>)| {
        let vars = call
            .items()
            .first()
            .and_then(object)
            .unwrap_or(Settings(&[]));
        let own = vars.get("defaults").and_then(object);
        (
            call.span.start,
            if call.name == "defaults" {
                vars
            } else {
                own.unwrap_or(Settings(&[]))
            },
        )
    };
    let mut all: Vec<_> = code
        .calls("timeline defaults")
        .into_iter()
        .map(of)
        .collect();
    all.retain(|(_, settings)| !settings.0.is_empty());
    all
}

/// The family that GSAP has under this name, in either version.
fn family(name: &str) -> Option<&'static str> {
    #[rustfmt::skip]
    const ALIASES: [(&str, &str); 8] = [
        ("power0", "none"), ("linear", "none"), ("quad", "power1"), ("cubic", "power2"),
        ("quart", "power3"), ("quint", "power4"), ("strong", "power4"), ("SteppedEase", "steps"),
    ];
    let own = ENGINE.rows.iter().map(|row| (row.stem, row.stem));
    Some(
        own.chain(ALIASES)
            .find(|(alias, _)| alias.eq_ignore_ascii_case(name))?
            .1,
    )
}

/// Whether a value outside any tween is spelt as GSAP spells an ease. A plain word needs its key.
fn looks_own(value: &Node, is_setting: bool) -> bool {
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
    let Some(stem) = family(name).filter(|_| value.string().is_some() || links.len() > 1) else {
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
        _ if stem == "none" || stem == "steps" => stem.into(),
        None => format!("{stem}.out"),
        Some(way) => {
            let index = ways.iter().position(|known| *known == way);
            [
                stem,
                ENGINE.directions[index.ok_or_else(|| unknown(ENGINE.title, text))?],
            ]
            .concat()
        }
    };
    let arguments = links.last().map_or(&[][..], Link::items);
    if stem == "steps" && arguments.len() != 1 || text.contains("${") {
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

fn tween<'a>(
    vars: Settings<'a>,
    inherited: Settings<'a>,
    duration: Option<&'a Node<'a>>,
    code: &Code<'a>,
) -> Outcome {
    if vars.has("keyframes") {
        return Err(not_read("keyframes"));
    }
    let reading = match code
        .setting(vars, "ease")?
        .or(code.value_of(inherited, "ease"))
    {
        Some(ease) => eased(ease, code)?,
        None => ENGINE.by_default("ease", "power1.out"),
    };
    Ok(timed(reading, vars, inherited, duration, code).or_lasting("duration", 0.5))
}

fn timed<'a>(
    reading: Reading,
    vars: Settings<'a>,
    inherited: Settings<'a>,
    duration: Option<&'a Node<'a>>,
    code: &Code<'a>,
) -> Reading {
    let get = |key: &str| code.value_of(vars, key).or(code.value_of(inherited, key));
    let yoyo = get("yoyo")
        .or(get("yoyoEase"))
        .is_some_and(|yoyo| yoyo.text != "false");
    reading
        .lasting(
            "duration",
            code.resolved(duration).or(get("duration")),
            Unit::Seconds,
        )
        .delayed("delay", get("delay"), Unit::Seconds)
        .repeated("repeat", get("repeat"), 0.0, yoyo)
        .without_any("stagger repeatDelay yoyoEase", vars)
}
