//! SwiftUI.

use std::f64::consts::TAU;

use super::search::offer;
use super::settings::Account;
use crate::analysis::springs::physics::Spring;
use crate::analysis::springs::swiftui::TITLE;
use crate::error::{Error, not_read, variable};
use crate::import::tree::{Link, Node};
use crate::import::{Evidence, Found, Note, Reading, Settings, Source, Unit};
use crate::motion::Loop;

/// Each maker of a spring, with its default duration and bounce.
const MAKERS: [(&str, f64, f64); 7] = [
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
            if found.is_full() || link.span.start < claimed_until || !is_maker(source, path, index)
            {
                continue;
            }
            claimed_until = link.span.end;
            let rivals = [false, true].map(|is_second| {
                let mut account = Account::new(TITLE, link.items());
                let mut spring = made(link, &mut account, is_second)?;
                let modifiers = &path.links()[index + 1..];
                for speed in modifiers.iter().filter(|link| link.name == "speed") {
                    account.enter(speed.items());
                    account.name_positions("speed");
                    spring = spring.paced(account.needed("speed")?);
                }
                let reading = match account.has("stiffness") {
                    true => account.by_physics(spring)?,
                    false => account.by_feel(spring)?,
                };
                Ok(modifiers.iter().fold(reading, timed_by))
            });
            offer(found, link.span.clone(), Evidence::Certain, &rivals);
        }
    }
}

fn is_maker(source: &Source, path: &Node, index: usize) -> bool {
    let link = &path.links()[index];
    if !MAKERS.iter().any(|maker| maker.0 == link.name) {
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
fn made<'a>(
    link: &'a Link<'a>,
    account: &mut Account<'a>,
    is_second: bool,
) -> Result<Spring, Error> {
    let maker = MAKERS.iter().find(|maker| maker.0 == link.name);
    let &(name, duration, bounce) = maker.ok_or_else(|| variable("spring", link.name))?;
    account.only(
        "duration bounce extraBounce response dampingFraction dampingRatio blendDuration mass \
         stiffness damping initialVelocity allowOverDamping settlingDuration epsilon",
    )?;
    account.refuse("settlingDuration")?;
    let velocity = account.quiet("initialVelocity", 0.0)?;
    let is_interactive = name == "interactiveSpring";
    let by_response = account.has("response dampingFraction dampingRatio")
        || !account.has("duration bounce extraBounce")
            && (is_interactive || name == "spring" && !is_second);
    let spring = if let Some(inner) = link.items().first().filter(|item| item.pair().is_none()) {
        let inner = inner
            .links()
            .last()
            .ok_or_else(|| variable("spring", inner.text))?;
        account.enter(inner.items());
        made(inner, account, is_second)?
    } else if account.has("stiffness damping mass") {
        account.physical([None, None, Some(1.0)])?
    } else if by_response {
        let defaults = if is_interactive {
            (0.15, 0.86)
        } else {
            (0.5, 0.825)
        };
        let frequency = TAU / account.positive("response", defaults.0)?;
        let ratio = if name == "Spring" {
            "dampingRatio"
        } else {
            "dampingFraction"
        };
        account.only(&format!("response blendDuration {ratio}"))?;
        Spring::tuned(frequency, account.positive(ratio, defaults.1)?)
    } else {
        let bounce = match bounce == 0.0 && name != "smooth" {
            true => account.number("bounce", 0.0)?,
            false => bounce + account.quiet("extraBounce", 0.0)?,
        };
        account.timed(duration, bounce)?
    };
    let is_capped = match name {
        "Spring" => account.has("stiffness") && !account.is_on("allowOverDamping")?,
        _ => name == "interpolatingSpring" && is_second && spring.is_overdamped(),
    };
    if is_capped && spring.is_overdamped() {
        account.note(Note::Assumed, "dampingRatio", &1);
        return Ok(spring.at_most_critical().thrown(velocity));
    }
    Ok(spring.thrown(velocity))
}

fn timed_by(mut reading: Reading, modifier: &Link) -> Reading {
    let arguments = Settings(modifier.items());
    match modifier.name {
        "delay" => reading.delayed("delay", arguments.0.first(), Unit::Seconds),
        "repeatCount" => reading.repeated("repeatCount", arguments.0.first(), 1.0, true),
        "repeatForever" => {
            let reverses = arguments
                .get("autoreverses")
                .is_none_or(|it| it.text != "false");
            reading.looping = Some(if reverses { Loop::Mirror } else { Loop::Repeat });
            reading
        }
        _ => reading,
    }
}

/// Settings that no call is around.
pub(super) fn loose(items: &[Node]) -> Result<Reading, Error> {
    let mut account = Account::new(TITLE, items);
    let link = Link {
        name: if account.has("dampingRatio") {
            "Spring"
        } else {
            "spring"
        },
        arguments: None,
        span: 0..0,
    };
    let spring = made(&link, &mut account, false)?;
    account.by_feel(spring)
}
