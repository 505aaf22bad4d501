//! `LeanTween.move(box, goal, 0.5f).setEaseOutBack().setOvershoot(2f).setLoopPingPong()`.

use super::calls::*;
use crate::curve::engines::leantween::ENGINE;
use crate::import::tree::{Link, Node};

const TYPE: &str = "LeanTweenType";

pub(super) fn read(code: &Code, found: &mut Found) {
    for chain in code.chains(start, is_ease) {
        let ease = chain.given("setEase");
        let keyed = ENGINE.keyed(ease, false, code);
        if keyed.is_some() || ease.is_none_or(|ease| !ease.text.contains("AnimationCurve")) {
            found.claim(chain.span.clone(), Evidence::Certain, &|| {
                tween(&chain, keyed.clone(), code)
            });
        }
    }
    for place in code
        .places
        .iter()
        .filter(|place| !place.is_in("setEase setLoopType"))
    {
        if let Some(name) = scoped(place.value, TYPE) {
            found.claim(place.value.span(), Evidence::Likely, &|| named(name));
        }
    }
}

fn start(links: &[Link]) -> Option<usize> {
    let moves = |name: &str| {
        let verbs = [
            "move", "scale", "rotate", "alpha", "color", "value", "size", "text",
        ];
        verbs.iter().any(|verb| {
            name.get(..verb.len())
                .is_some_and(|it| it.eq_ignore_ascii_case(verb))
        })
    };
    (1..links.len()).find(|&at| match links[at].name.strip_prefix("Lean") {
        _ if links[at].items().len() < 2 => false,
        Some(name) => moves(name),
        None => links[at - 1].name == "LeanTween" && moves(links[at].name),
    })
}

fn is_ease(link: &Link) -> bool {
    match (link.name.strip_prefix("setEase"), link.items()) {
        (Some(""), [ease]) => !ease.text.contains("EASE_") && ease.string().is_none(),
        (Some(name), []) => !name.is_empty(),
        _ => false,
    }
}

fn named(name: &str) -> Outcome {
    match name {
        "punch" | "easePunch" | "easeShake" | "animationCurve" => Err(not_read(name)),
        "easeLinear" => ENGINE.reading("setEase", "linear"),
        _ => ENGINE.reading("setEase", name),
    }
}

fn tween(chain: &Chain, keyed: Option<Reading>, code: &Code) -> Outcome {
    let mut reading = match chain.setters.iter().rfind(|link| is_ease(link)) {
        None => ENGINE.by_default("setEase", "linear"),
        Some(link) => match link.items() {
            [ease] => match scoped(ease, TYPE) {
                Some(name) => named(name)?,
                None => keyed.ok_or_else(|| variable("setEase", ease.text))?,
            },
            _ => named(&link.name.replacen("setEase", "ease", 1))?,
        },
    };
    let last = chain
        .start
        .and_then(|start| Settings(start.items()).get("time").or(start.items().last()));
    reading = match chain.given("setSpeed") {
        Some(speed) => reading.without("setSpeed", Some(speed)),
        None => reading.lasting(
            "time",
            chain.given("setTime").or(last).map(Node::value),
            Unit::Seconds,
        ),
    };
    let (kind, yoyo) = (chain.given("setLoopType"), chain.link("setLoopPingPong"));
    reading = match (
        chain.given("setRepeat").or(chain.given("setLoopCount")),
        chain.given("setLoopPingPong"),
    ) {
        (Some(count), _) => reading.repeated("setRepeat", Some(count), Count::Rounds),
        // Its count is of trips there and back.
        (_, Some(trips)) if trips.literal() > Some(0.0) => {
            reading.looped("setLoopPingPong", &trips.text, 2.0 * trips.number("loops")?)
        }
        _ => reading
            .looped_by(yoyo.or(chain.link("setLoopClamp")))
            .refusing(
                "setLoopType",
                kind.filter(|kind| kind.word() != Some("once")),
            ),
    };
    if yoyo.is_some() || kind.and_then(Node::word) == Some("pingPong") {
        reading = reading.alternating(Loop::Yoyo);
    }
    // The delay is also a field: `LeanTween.move(…).delay = 1f`.
    let field = chain.link("delay").and_then(|_| code.assigned("delay"));
    reading
        .delayed("setDelay", chain.given("setDelay").or(field), Unit::Seconds)
        .tuned_by_name(
            "overshoot period",
            &|name| chain.given(&format!("set{name}")),
            code,
        )
}
