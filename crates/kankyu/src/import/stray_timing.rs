//! Timing that is stated away from a tween: on its timeline, say, or in a later statement.

use super::tree::{Link, Node, is_like_any};
use super::{MAX_CLAIMS, Note, Reading, Setting, Source};

const LOOPS: &str = "repeat repeatForever repeatCount loop loops cycles iterations SetLoops \
    WithLoops UIViewAnimationOptionRepeat";
const WAITS: &str = "delay wait startDelay afterDelay beginTime tween_interval PauseAnimation \
    WithDelay ChainDelay AppendInterval PrependInterval";
const PACES: &str = "timeScale speed_scale set_speed_scale playback_speed playbackRate with_speed \
    reparametrize_linear";
const GAPS: &str = "repeatDelay loopDelay endDelay stagger";

/// What the first argument of a sequence's call sets, where the call's name does not tell.
fn unnamed<'a>(owner: &str, call: &'a Link<'a>) -> Option<(&'a str, &'a Node<'a>)> {
    let name = match (owner, call.name, call.items()) {
        ("Sequence", "Create", [count, ..]) if count.pair().is_none() => "cycles",
        // LeanTween's also takes a tween or a callback.
        (_, "append", [wait]) if is_wait(wait) => "delay",
        (_, "Insert", [_, tween])
            if tween.text.contains(".DO") || tween.text.contains("Tween.") =>
        {
            "delay"
        }
        _ => return None,
    };
    Some((name, call.items().first()?.value()))
}

fn is_wait(node: &Node) -> bool {
    let name = node.word().unwrap_or_default().to_ascii_lowercase();
    let words = ["delay", "wait", "pause", "time"];
    node.literal().is_some() || words.iter().any(|word| name.contains(word))
}

/// Notes each loop, wait and change of pace that none of the `readings` accounts for.
pub(super) fn note(source: &Source, readings: &mut [Reading]) {
    let pairs = source.pairs();
    let pairs = pairs.map(|(key, value)| match (key, value.word()) {
        // HaxeFlixel's loops.
        ("type", Some("PINGPONG" | "LOOPING")) => ("loop", value),
        _ => (key, value),
    });
    let is_lean = source.mentions(&["LeanTween"]);
    let steps = source.paths().flat_map(|path| path.links().windows(2));
    let steps = steps.filter(|step| is_lean || step[1].name != "append");
    let steps = steps.filter_map(|step| unnamed(step[0].name, &step[1]));
    let pairs = pairs.chain(steps).map(|(key, value)| (key, Some(value)));
    // CSS's grids have a `repeat` with two arguments.
    let calls = source.links().filter(|link| match &link.arguments {
        Some(items) => link.name != "repeat" || items.len() < 2,
        None => matches!(
            link.name,
            "Delay" | "PauseAnimation" | "UIViewAnimationOptionRepeat"
        ),
    });
    let calls = calls.map(|link| (link.name, link.items().first().map(Node::value)));
    let stated = pairs.chain(calls).filter_map(|(name, value)| {
        let mut kinds = [LOOPS, WAITS, PACES, GAPS].into_iter();
        Some((kinds.find(|names| is_like_any(name, names))?, name, value))
    });
    for (kind, name, value) in stated.take(MAX_CLAIMS) {
        let text = value
            .map(|value| value.text)
            .filter(|text| !text.contains('{'))
            .unwrap_or("…");
        let is_idle = match value.and_then(Node::literal) {
            Some(1.0) => {
                kind == PACES || is_like_any(name, "loops cycles iterations SetLoops WithLoops")
            }
            number => number == Some(0.0) || text == "false",
        };
        let accounts = |reading: &Reading| {
            let is_noted = |note: &Note| {
                matches!(note, Note::Variable(it) | Note::Ignored(it) | Note::LeftOut(it)
                    if is_like_any(&it.name, kind) || it.value == text || it.value == name)
            };
            kind == LOOPS && reading.looping.is_some()
                || kind == WAITS && reading.delay.is_some()
                || reading.notes.iter().any(is_noted)
        };
        if !is_idle && !readings.iter().any(accounts) {
            for reading in readings.iter_mut().filter(|it| it.curve().is_some()) {
                reading.notes.push(Note::LeftOut(Setting::new(name, &text)));
            }
        }
    }
}
