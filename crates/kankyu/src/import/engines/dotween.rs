//! `transform.DOMove(goal, 0.5f).SetEase(Ease.OutBack, 2f).SetLoops(-1, LoopType.Yoyo)`.

use super::calls::*;
use super::dotween_offsets;
use crate::curve::engines::dotween::ENGINE;
use crate::curve::families::back::BACK;
use crate::import::tree::{Link, Node};

/// Its ease follows the two ends and the progress, and is played as over one second.
const EASED_VALUE: &str = "EasedValue";

pub(super) fn read(code: &Code, found: &mut Found) {
    let chains = code.chains(start, is_own);
    let defaults = [
        "defaultEaseType",
        "defaultEaseOvershootOrAmplitude",
        "defaultEasePeriod",
    ];
    let defaults = defaults.map(|name| code.assigned(name));
    let sequences = match chains.is_empty() {
        true => Vec::new(),
        false => code.chains(sequence_start, is_step),
    };
    for chain in chains {
        let ease = match chain.start.filter(|start| start.name == EASED_VALUE) {
            Some(start) => start.items().get(3..).unwrap_or_default(),
            None => chain.link("SetEase").map_or(&[][..], Link::items),
        };
        let keyed = ENGINE.keyed(chain.given("SetEase"), true, code);
        let timed = |reading| sequenced(timed(reading, &chain), &chain, &sequences);
        match chain.start {
            Some(start) if start.name.contains("Punch") || start.name.contains("Shake") => {
                for reading in dotween_offsets::read(start, &chain, code) {
                    found.add(chain.span.clone(), Evidence::Certain, reading.map(timed));
                }
            }
            // Such keys are read, or refused, as Unity's.
            _ if keyed.is_none()
                && ease.iter().any(|ease| ease.text.contains("AnimationCurve")) => {}
            _ => found.claim(chain.span.clone(), Evidence::Certain, &|| {
                tween(&chain, ease, keyed.clone(), defaults, code).map(timed)
            }),
        }
    }
    ENGINE.read_enum("DG.Tweening", "defaultEaseType", code, found);
}

fn start(links: &[Link]) -> Option<usize> {
    (0..links.len()).rfind(|&at| {
        let (link, before) = (&links[at], links[..at].last().map_or("", |link| link.name));
        let count = link.items().len();
        match (before, link.name.strip_prefix("DO")) {
            ("DOTween", _) => link.name.starts_with("To") || is_among(link.name, "Punch Shake"),
            ("DOVirtual", _) => is_among(link.name, "Float Int Vector2 Vector3 Color EasedValue"),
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

fn sequence_start(links: &[Link]) -> Option<usize> {
    let is_start = |pair: &[Link]| (pair[0].name, pair[1].name) == ("DOTween", "Sequence");
    Some(links.windows(2).position(is_start)? + 1)
}

/// Whether this call puts something that may take time into a sequence.
fn is_step(link: &Link) -> bool {
    is_among(
        link.name,
        "Append Join Insert Prepend AppendInterval PrependInterval",
    )
}

/// Accounts for the settings of the sequence that a tween is in. Its loop is the tween's only if
/// it holds nothing else.
fn sequenced(reading: Reading, tween: &Chain, sequences: &[Chain]) -> Reading {
    let holds = |link: &&Link| link.span.contains(&tween.path.at) && is_step(link);
    let Some(sequence) = sequences.iter().find(|it| it.setters.iter().any(holds)) else {
        return reading;
    };
    let mut steps = sequence.setters.iter().filter(|link| is_step(link));
    let is_alone = steps.next().is_some_and(|step| step.name != "Insert") && steps.next().is_none();
    let count = sequence
        .given("SetLoops")
        .filter(|count| count.literal() != Some(1.0));
    let reading = match is_alone && reading.delay.is_none() {
        true => looped(reading, sequence),
        false => reading.refusing("Sequence.SetLoops", count),
    };
    let ease = sequence.given("SetEase");
    reading
        .without("Sequence.SetDelay", sequence.given("SetDelay"))
        .refusing(
            "Sequence.SetEase",
            ease.filter(|ease| scoped(ease, "Ease") != Some("Linear")),
        )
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

fn tween(
    chain: &Chain,
    ease: &[Node],
    keyed: Option<Reading>,
    defaults: [Option<&Node>; 3],
    code: &Code,
) -> Outcome {
    let [default_ease, default_size, default_period] = defaults;
    // It copies the ease, the delay and the loop from elsewhere.
    if let Some(other) = chain.given("SetAs") {
        return Err(variable("SetAs", other.text));
    }
    let arguments = Settings(ease);
    let name = arguments.at(0, "ease").or(ease.first());
    let mut reading = match name.or(default_ease) {
        None => ENGINE.by_default("SetEase", "OutQuad"),
        Some(name) if scoped(name, "Ease").is_some_and(|name| name.ends_with("Flash")) => {
            return Err(not_read(name.text));
        }
        Some(name) => keyed.map_or_else(|| ENGINE.member("SetEase", name, "Ease"), Ok)?,
    };
    let is_value = chain.start.is_some_and(|start| start.name == EASED_VALUE);
    reading.seconds = is_value.then_some(1.0).or(reading.seconds);
    let duration = chain.start.filter(|_| !is_value).and_then(duration);
    reading = match chain.link("SetSpeedBased").is_some()
        && chain
            .given("SetSpeedBased")
            .is_none_or(|on| on.text != "false")
    {
        true => reading.without("SetSpeedBased", duration),
        false => reading.lasting("duration", duration, Unit::Seconds),
    };
    // One number serves as either.
    let is_back = reading.curve().is_some_and(|curve| curve.stands_for(&BACK));
    let size = if is_back { "overshoot" } else { "amplitude" };
    let given = arguments.at(1, "overshoot").or(arguments.get("amplitude"));
    let given = given.or(default_size);
    let period = arguments.at(2, "period").or(default_period);
    reading = reading
        .tuned(size, size, given, code)?
        .tuned("period", "period", period, code)?;
    reading.seconds = reading.seconds.filter(|_| !is_value);
    Ok(reading)
}

fn timed(reading: Reading, chain: &Chain) -> Reading {
    let mut reading = looped(
        reading.delayed("SetDelay", chain.given("SetDelay"), Unit::Seconds),
        chain,
    );
    let switch = chain.given("SetInverted");
    match chain.link("SetInverted").is_some()
        && (switch.is_none() || reading.is_on("SetInverted", switch))
    {
        true => reading.backwards("SetInverted", "true"),
        false => reading,
    }
}

fn looped(reading: Reading, chain: &Chain) -> Reading {
    let loops = Settings(chain.link("SetLoops").map_or(&[], Link::items));
    let count = loops.at(0, "loops").filter(|count| !count.is_off());
    let reading = reading.repeated("SetLoops", count, Count::Rounds);
    match loops
        .at(1, "loopType")
        .filter(|kind| kind.word() != Some("Restart"))
    {
        Some(kind) if kind.word() == Some("Yoyo") => reading.alternating(Loop::Yoyo),
        kind => reading.refusing_in_loop("loopType", kind),
    }
}
