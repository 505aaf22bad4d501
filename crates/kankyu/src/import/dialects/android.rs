//! Android's interpolators, in Java, Kotlin and XML.

use std::f64::consts::TAU;

use super::animators::with_default_curve;
use super::directions::back;
use crate::curve::Curve;
use crate::curve::families::{bezier::BEZIER, polynomial::QUAD, power::POWER};
use crate::error::{Error, missing, not_read, unknown};
use crate::import::sampled::sampled;
use crate::import::tree::{Node, same};
use crate::import::{Count, Evidence, Found, Note, Reading, Settings, Source, Unit};
use crate::motion::Loop;
use crate::number::{rounded, within};
use kankyu_ease::Direction;

const ANDROID: &str = "Android";

/// The interpolators and resources that take no numbers.
#[rustfmt::skip]
const FIXED: [(&str, &str); 11] = [
    ("linear", "linear"),
    ("accelerate_decelerate", "sine-in-out"),
    ("fast_out_slow_in", "cubic-bezier(0.4, 0, 0.2, 1)"),
    ("fast_out_linear_in", "cubic-bezier(0.4, 0, 1, 1)"),
    ("linear_out_slow_in", "cubic-bezier(0, 0, 0.2, 1)"),
    ("accelerate_quad", "quad-in"), ("accelerate_cubic", "cubic-in"), ("accelerate_quint", "quint-in"),
    ("decelerate_quad", "quad-out"), ("decelerate_cubic", "cubic-out"), ("decelerate_quint", "quint-out"),
];

pub(super) fn read(source: &Source, found: &mut Found) {
    let text = source.root.text;
    let is_named = source.names().any(|name| name.contains("nterpolator"));
    if !is_named && !source.has("ObjectAnimator ValueAnimator setDuration") {
        return;
    }
    let animators = source.capped(source.paths().filter(|path| makes_animator(path)));
    let plain = with_default_curve(
        source,
        &animators,
        &["interpolator", "setInterpolator"],
        found,
    );
    let mut uses = Vec::from_iter(
        plain
            .iter()
            .map(|it| (*it, "AccelerateDecelerate", Settings(&[]))),
    );
    for node in &source.nodes {
        let resource = node
            .string()
            .and_then(|text| text.strip_prefix("@android:"));
        if let Some((_, name)) = resource.and_then(|text| text.split_once('/')) {
            uses.push((*node, name.trim_end_matches("_interpolator"), Settings(&[])));
        }
        for (index, link) in node.links().iter().enumerate() {
            let class = link
                .name
                .trim_end_matches("Compat")
                .strip_suffix("Interpolator");
            let next = node.links().get(index + 1);
            match (class, next) {
                (Some("set" | "get" | "load" | "with" | ""), _) => {}
                (Some(name), _) if text[..link.span.start].ends_with('<') => {
                    let mut after = source.root.items();
                    after = &after[after.partition_point(|item| item.at <= link.span.start)..];
                    let is_attribute = |item: &&Node| item.pair().is_some();
                    let length = after.iter().take(24).take_while(is_attribute).count();
                    let last = after[..length]
                        .iter()
                        .position(|item| item.text.contains('>'));
                    uses.push((
                        node,
                        name,
                        Settings(&after[..last.map_or(length, |at| at + 1)]),
                    ));
                }
                (Some(name), Some(create)) if create.name == "create" => {
                    uses.push((node, name, Settings(create.items())))
                }
                (Some(name), _) if link.arguments.is_some() => {
                    uses.push((node, name, Settings(link.items())))
                }
                (None, Some(name))
                    if link.name == "interpolator" && node.links()[0].name == "android" =>
                {
                    uses.push((node, name.name, Settings(&[])));
                }
                _ => {}
            }
        }
    }
    for (index, &(node, name, arguments)) in uses.iter().enumerate() {
        found.claim(node.span(), Evidence::Certain, &|| {
            // A setting of the same object, or else the only one, if this is the only interpolator.
            let setting = |names: &str| {
                let sole = || source.sole(&Vec::from_iter(names.split(' ')));
                source
                    .beside(node.at, names)
                    .or_else(|| (uses.len() == 1 && animators.len() < 2).then(sole)?)
            };
            let mut reading = interpolator(name, arguments)?;
            if index < plain.len() {
                reading
                    .notes
                    .extend(reading.settings.drain(..).map(Note::Default));
            }
            let reading = reading
                .lasting(
                    "duration",
                    setting("duration setDuration"),
                    Unit::Milliseconds,
                )
                .delayed(
                    "startDelay",
                    setting("startDelay setStartDelay startOffset"),
                    Unit::Milliseconds,
                )
                .repeated(
                    "repeatCount",
                    setting("repeatCount setRepeatCount"),
                    Count::Repeats,
                );
            let is_named = |mode: &Node, name| mode.word().is_some_and(|word| same(word, name));
            Ok(match setting("repeatMode setRepeatMode") {
                Some(mode) if is_named(mode, "reverse") => reading.alternating(Loop::Yoyo),
                mode => reading
                    .refusing_in_loop("repeatMode", mode.filter(|it| !is_named(it, "restart"))),
            })
        });
    }
}

/// Whether a path has `ObjectAnimator.ofFloat(…)` or the like, or a view's `animate()`.
fn makes_animator(path: &Node) -> bool {
    path.links().windows(2).any(|pair| match pair[0].name {
        "animate" => {
            pair[0].items().is_empty()
                && path
                    .link("setDuration")
                    .or(path.link("setInterpolator"))
                    .is_some()
        }
        class => class.ends_with("Animator") && pair[1].name.starts_with("of"),
    })
}

fn interpolator(name: &str, arguments: Settings) -> Result<Reading, Error> {
    // An XML element's last attribute runs on into its `/>`.
    let given = |index, key: &str| {
        let value = arguments.at(index, key).map(|value| match value.terms() {
            [first, ..] if first.string().is_some() => first,
            _ => value,
        });
        value.map(|value| value.number(key)).transpose()
    };
    let needed = |index, key: &str| given(index, key)?.ok_or_else(|| missing(ANDROID, key));
    let tuned = |key: &str, default: f64, make: &dyn Fn(f64) -> Result<_, Error>| {
        let value = given(0, key)?;
        let reading =
            Reading::new(ANDROID, make(value.unwrap_or(default))?).with("interpolator", &name);
        Ok(match value {
            Some(value) => reading.with(key, &value),
            None => reading.noting(Note::Default, key, &default),
        })
    };
    let power = |direction: Direction, factor: f64| match factor {
        1.0 => Ok(Curve::untuned(&QUAD, direction)),
        _ => Curve::new(&POWER, direction, vec![2.0 * factor]),
    };
    let reading = match name.replace('_', "").to_ascii_lowercase().as_str() {
        "accelerate" => return tuned("factor", 1.0, &|factor| power(Direction::In, factor)),
        "decelerate" => return tuned("factor", 1.0, &|factor| power(Direction::Out, factor)),
        "anticipate" => return tuned("tension", 2.0, &|tension| back(Direction::In, tension)),
        "overshoot" => return tuned("tension", 2.0, &|tension| back(Direction::Out, tension)),
        "anticipateovershoot" => {
            let extra = given(1, "extraTension")?.unwrap_or(1.5);
            return tuned("tension", 2.0, &|tension| {
                back(Direction::InOut, tension * extra)
            });
        }
        "bounce" => sampled(ANDROID, &bounce)?,
        "cycle" => {
            let cycles = within("cycles", needed(0, "cycles")?, (0.0, 25.0))?;
            sampled(ANDROID, &|t| (TAU * cycles * t).sin())?.with("cycles", &cycles)
        }
        "path" if arguments.has("pathData") || arguments.0.len() == 1 => {
            return Err(not_read("pathData"));
        }
        "path" => {
            let (x1, y1) = (needed(0, "controlX1")?, needed(1, "controlY1")?);
            let [x1, y1, x2, y2] = match given(2, "controlX2")? {
                Some(x2) => [x1, y1, x2, needed(3, "controlY2")?],
                // One control point makes a quadratic Bézier.
                None => [2.0 * x1, 2.0 * y1, 2.0 * x1 + 1.0, 2.0 * y1 + 1.0]
                    .map(|n| rounded(n / 3.0, 6)),
            };
            Reading::new(
                ANDROID,
                Curve::new(&BEZIER, Direction::In, vec![x1, y1, x2, y2])?,
            )
        }
        _ => {
            let fixed = FIXED.iter().find(|(known, _)| same(known, name));
            let (_, text) =
                fixed.ok_or_else(|| unknown(ANDROID, &format!("{name}Interpolator")))?;
            Reading::new(ANDROID, text.parse()?)
        }
    };
    Ok(reading.with("interpolator", &name))
}

/// Four parabolas, each with the time at which it ends, its centre and its lowest value.
fn bounce(t: f64) -> f64 {
    let time = 1.1226 * t;
    let arcs = [
        (0.3535, 0.0, 0.0),
        (0.7408, 0.54719, 0.7),
        (0.9644, 0.8526, 0.9),
    ];
    let arc = arcs.into_iter().find(|(end, ..)| time < *end);
    let (_, centre, lowest) = arc.unwrap_or((1.1226, 1.0435, 0.95));
    if t < 1.0 {
        lowest + 8.0 * (time - centre) * (time - centre)
    } else {
        1.0
    }
}
