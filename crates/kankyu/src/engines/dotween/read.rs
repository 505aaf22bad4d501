//! `transform.DOMove(goal, 0.5f).SetEase(Ease.OutBack, 2f).SetLoops(-1, LoopType.Yoyo)`.

use super::{ENGINE, offsets};
use crate::engines::reading::*;
use crate::read::tree::{Link, Node};

pub(super) fn read(code: &Code, found: &mut Found) {
    for chain in code.chains(start, is_own) {
        let ease = chain.link("SetEase").map_or(&[][..], Link::items);
        match chain.start {
            Some(start) if start.name.contains("Punch") || start.name.contains("Shake") => {
                for reading in offsets::read(start, &chain, code) {
                    let timed = reading.map(|reading| timed(reading, &chain, code));
                    found.add(chain.span.clone(), Evidence::Certain, timed);
                }
            }
            // Its keys are the curve.
            _ if ease.iter().any(|ease| ease.text.contains("AnimationCurve")) => {}
            _ => found.claim(chain.span.clone(), Evidence::Certain, &|| {
                tween(&chain, ease, code)
            }),
        }
    }
    ENGINE.read_enum("DG.Tweening", code, found);
}

fn start(links: &[Link]) -> Option<usize> {
    (0..links.len()).rfind(|&at| {
        let (link, before) = (&links[at], links[..at].last().map_or("", |link| link.name));
        let count = link.items().len();
        match (before, link.name.strip_prefix("DO")) {
            ("DOTween", _) => link.name.starts_with("To") || is_among(link.name, "Punch Shake"),
            ("DOVirtual", _) => is_among(link.name, "Float Int Vector2 Vector3 Color"),
            (_, Some(name)) if name.starts_with("Shake") => count > 0,
            // In `DOMParser` and `DOT_SIZE` the two letters are no prefix.
            (_, Some(name)) => {
                let is_word = name.as_bytes().get(1).is_some_and(u8::is_ascii_lowercase);
                count > 1 && name != "Goto" && (is_word || name.starts_with("UV"))
            }
            _ => false,
        }
    })
}

/// Godot's C# has a `SetEase` too.
fn is_own(link: &Link) -> bool {
    link.name == "SetEase"
        && link
            .items()
            .first()
            .is_some_and(|ease| !ease.text.contains("EaseType."))
}

fn duration<'a>(start: &'a Link<'a>) -> Option<&'a Node<'a>> {
    let items = start.items();
    let names_a_property = is_among(
        start.name,
        "DOColor DOFade DOFloat DOOffset DOTiling DOVector DOBlendableColor DOSetFloat DOBlendShapeWeight",
    );
    let index = match start.name {
        "DOSpiral" => 0,
        name if name.starts_with("To") => items.len().saturating_sub(1),
        name if name.contains("Jump") => 3,
        name if !name.starts_with("DO") || is_among(name, "DOCounter DOResize") => 2,
        _ if names_a_property && items.len() > 2 => 2,
        _ => 1,
    };
    Settings(items).at(index, "duration")
}

fn tween(chain: &Chain, ease: &[Node], code: &Code) -> Outcome {
    let arguments = Settings(ease);
    let mut reading = match arguments.at(0, "ease").or(ease.first()) {
        None => ENGINE.by_default("SetEase", "OutQuad"),
        Some(name) if scoped(name, "Ease").is_some_and(|name| name.ends_with("Flash")) => {
            return Err(not_read(name.text));
        }
        Some(name) => ENGINE.member("SetEase", name, "Ease")?,
    };
    let duration = code.resolved(chain.start.and_then(duration));
    reading = match chain.link("SetSpeedBased").is_some()
        && chain
            .given("SetSpeedBased")
            .is_none_or(|on| on.text != "false")
    {
        true => reading.without("SetSpeedBased", duration),
        false => reading.lasting("duration", duration, Unit::Seconds),
    };
    // One number serves as either.
    let is_back = reading
        .curve()
        .is_some_and(|curve| curve.family() == "back");
    let size = if is_back { "overshoot" } else { "amplitude" };
    let given = arguments.at(1, "overshoot").or(arguments.get("amplitude"));
    let reading = reading.tuned(size, size, given, code)?.tuned(
        "period",
        "period",
        arguments.at(2, "period"),
        code,
    )?;
    Ok(timed(reading, chain, code))
}

fn timed(mut reading: Reading, chain: &Chain, code: &Code) -> Reading {
    let loops = Settings(chain.link("SetLoops").map_or(&[], Link::items));
    let kind = loops.at(1, "loopType");
    let word = kind.map_or(Some("Restart"), |kind| scoped(kind, "LoopType"));
    if let Some(inverted) = chain.link("SetInverted") {
        reading = reading.noting(Note::LeftOut, inverted.name, &true);
    }
    reading
        .delayed(
            "SetDelay",
            code.resolved(chain.given("SetDelay")),
            Unit::Seconds,
        )
        .repeated("SetLoops", loops.at(0, "loops"), 1.0, word == Some("Yoyo"))
        .without(
            "loopType",
            kind.filter(|_| !matches!(word, Some("Restart" | "Yoyo"))),
        )
}
