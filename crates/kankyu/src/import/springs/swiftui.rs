//! SwiftUI.

use std::f64::consts::TAU;

use super::fields::SpringFields;
use super::search::offer;
use crate::analysis::springs::physics::Spring;
use crate::analysis::springs::swiftui::TITLE;
use crate::error::{Error, not_read, variable};
use crate::import::tree::{Link, Node};
use crate::import::{Count, Evidence, Found, Note, Reading, Settings, Source, Unit};
use crate::motion::Loop;

/// Each constructor of a spring, with its default duration and bounce.
const CONSTRUCTORS: [(&str, f64, f64); 7] = [
    ("spring", 0.5, 0.0),
    ("Spring", 0.5, 0.0),
    ("interpolatingSpring", 0.5, 0.0),
    ("interactiveSpring", 0.15, 0.15),
    ("smooth", 0.5, 0.0),
    ("snappy", 0.5, 0.15),
    ("bouncy", 0.5, 0.3),
];

pub(super) fn read(source: &Source, found: &mut Found) {
    let mut claimed_until = 0;
    for path in source.paths() {
        for (index, link) in path.links().iter().enumerate() {
            let uikit: &[&str] = match link.name {
                "UIViewPropertyAnimator" => &["dampingRatio"],
                _ => &["usingSpringWithDamping", "springDuration"],
            };
            if let Some(label) = uikit.iter().find(|it| Settings(link.items()).has(it)) {
                found.add(link.span.clone(), Evidence::Certain, Err(not_read(label)));
            }
            if found.is_full()
                || link.span.start < claimed_until
                || !is_constructor(source, path, index)
            {
                continue;
            }
            claimed_until = link.span.end;
            let rivals = [false, true].map(|is_second| {
                let mut fields = SpringFields::new(TITLE, link.items());
                let mut spring = spring_of(link, &mut fields, is_second)?;
                let modifiers = &path.links()[index + 1..];
                for speed in modifiers.iter().filter(|link| link.name == "speed") {
                    fields.enter(speed.items());
                    fields.name_positions("speed");
                    spring = spring.paced(fields.needed("speed")?);
                }
                let reading = match fields.has("stiffness") {
                    true => fields.by_physics(spring)?,
                    false => fields.by_feel(spring)?,
                };
                // The spring itself has the speed.
                Ok(Reading {
                    seconds: None,
                    ..modified(reading, modifiers, Loop::Mirror)
                })
            });
            offer(found, link.span.clone(), Evidence::Certain, &rivals);
        }
    }
}

fn is_constructor(source: &Source, path: &Node, index: usize) -> bool {
    let link = &path.links()[index];
    if !CONSTRUCTORS
        .iter()
        .any(|constructor| constructor.0 == link.name)
    {
        return false;
    }
    let has = |label| Settings(link.items()).has(label);
    let (before, after) = (
        &source.root.text[..path.at],
        source.root.text[link.span.end..].trim_start_matches(' '),
    );
    // `.bouncy` may also be a selector of CSS.
    let is_value = link.arguments.is_some()
        || after.starts_with([')', '\n', ';'])
        || after.is_empty()
        || path
            .links()
            .get(1)
            .is_some_and(|next| next.arguments.is_some())
        || before.trim_end().ends_with(['(', ':', '=', '?']);
    match index.checked_sub(1).map(|index| path.links()[index].name) {
        _ if link.name == "Spring" => ["duration", "response", "stiffness", "settlingDuration"]
            .into_iter()
            .any(has),
        _ if link.name.ends_with("Spring") || has("response") || has("dampingFraction") => true,
        Some(owner) => ["Animation", "Spring", "return"].contains(&owner),
        None => path.text.starts_with('.') && is_value,
    }
}

/// Two calls can be taken in two ways, and `is_second` asks for the other: `.spring()` has two
/// overloads, and an overdamped `interpolatingSpring` may play as critically damped.
fn spring_of<'a>(
    link: &'a Link<'a>,
    fields: &mut SpringFields<'a>,
    is_second: bool,
) -> Result<Spring, Error> {
    let constructor = CONSTRUCTORS
        .iter()
        .find(|constructor| constructor.0 == link.name);
    let &(name, duration, bounce) = constructor.ok_or_else(|| variable("spring", link.name))?;
    fields.only(
        "duration bounce extraBounce response dampingFraction dampingRatio blendDuration mass \
         stiffness damping initialVelocity allowOverDamping settlingDuration epsilon",
    )?;
    fields.refuse("settlingDuration")?;
    let velocity = fields.quiet("initialVelocity", 0.0)?;
    let is_interactive = name == "interactiveSpring";
    let by_response = fields.has("response dampingFraction dampingRatio")
        || !fields.has("duration bounce extraBounce")
            && (is_interactive || name == "spring" && !is_second);
    let spring = if let Some(inner) = link.items().first().filter(|item| item.pair().is_none()) {
        let inner = inner
            .links()
            .last()
            .ok_or_else(|| variable("spring", inner.text))?;
        fields.enter(inner.items());
        spring_of(inner, fields, is_second)?
    } else if fields.has("stiffness damping mass") {
        fields.physical([None, None, Some(1.0)])?
    } else if by_response {
        let defaults = if is_interactive {
            (0.15, 0.86)
        } else {
            (0.5, 0.825)
        };
        let frequency = TAU / fields.positive("response", defaults.0)?;
        let ratio = if name == "Spring" {
            "dampingRatio"
        } else {
            "dampingFraction"
        };
        fields.only(&format!("response blendDuration {ratio}"))?;
        Spring::tuned(frequency, fields.positive(ratio, defaults.1)?)
    } else {
        let bounce = match bounce == 0.0 && name != "smooth" {
            true => fields.number("bounce", 0.0)?,
            false => bounce + fields.quiet("extraBounce", 0.0)?,
        };
        fields.timed(duration, bounce)?
    };
    let is_capped = match name {
        "Spring" => fields.has("stiffness") && !fields.is_on("allowOverDamping")?,
        _ => name == "interpolatingSpring" && is_second && spring.is_overdamped(),
    };
    if is_capped && spring.is_overdamped() {
        fields.note(Note::Assumed, "dampingRatio", &1);
        return Ok(spring.at_most_critical().thrown(velocity));
    }
    Ok(spring.thrown(velocity))
}

/// Applies an animation's `modifiers`. A loop that reverses has this `way_back`.
pub(crate) fn modified(mut reading: Reading, modifiers: &[Link], way_back: Loop) -> Reading {
    for Link {
        name, arguments, ..
    } in modifiers
    {
        let arguments = Settings(arguments.as_deref().unwrap_or_default());
        reading = match (*name, arguments.0.first()) {
            ("delay", wait) => reading.delayed(name, wait, Unit::Seconds),
            ("speed", Some(speed)) => reading.paced(name, speed),
            ("repeatCount" | "repeatForever", count) => {
                let looped = match *name {
                    "repeatCount" => reading.repeated(name, count, Count::Rounds),
                    _ => reading.endless(name),
                };
                match arguments.get("autoreverses") {
                    None => looped.alternating(way_back),
                    switch => looped.alternating_if("autoreverses", switch, way_back),
                }
                .refusing_repeated_delay("delay")
            }
            _ => reading,
        };
    }
    reading
}

/// Settings that no call is around.
pub(super) fn loose(items: &[Node]) -> Result<Reading, Error> {
    let mut fields = SpringFields::new(TITLE, items);
    let link = Link {
        name: if fields.has("dampingRatio") {
            "Spring"
        } else {
            "spring"
        },
        arguments: None,
        span: 0..0,
    };
    let spring = spring_of(&link, &mut fields, false)?;
    fields.by_feel(spring)
}
