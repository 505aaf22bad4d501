//! `tween.tween_property(self, "scale", goal, 0.5).set_trans(Tween.TRANS_BACK)`, in any language.

use std::ops::Range;

use super::calls::*;
use crate::curve::engines::godot::ENGINE;
use crate::error::Error;
use crate::import::MAX_CLAIMS;
use crate::import::tree::{Link, Node, same};

/// Each enum in the order of its numbers.
const TRANSITIONS: &str = "LINEAR SINE QUINT QUART QUAD EXPO ELASTIC CUBIC CIRC BOUNCE BACK SPRING";
const EASES: &str = "IN OUT IN_OUT OUT_IN";

/// The settings of a tweener, or those that a tween gives to its later tweeners.
#[derive(Clone, Default)]
struct Step<'a> {
    span: Range<usize>,
    /// The variable that holds the tweener; or empty.
    variable: &'a str,
    trans: Option<&'a Node<'a>>,
    ease: Option<&'a Node<'a>>,
    duration: Option<&'a Node<'a>>,
    delay: Option<&'a Node<'a>>,
    interpolator: Option<&'a Node<'a>>,
    loops: Option<&'a Link<'a>>,
    /// Whether it only waits.
    is_interval: bool,
}

pub(super) fn read(code: &Code, found: &mut Found) {
    let stems = "tween_ TweenP TweenM interpolate_ Interpolate set_ SetTrans SetCustom EaseType";
    let mut steps = if code.source.has(stems) {
        steps(code)
    } else {
        Vec::new()
    };
    if steps.len() > MAX_CLAIMS {
        code.source.cut_short();
    }
    if steps.is_empty() && code.source.has("TRANS_ TransitionType") {
        steps.extend(bare(code));
    }
    for step in steps.iter().filter(|step| !step.is_interval) {
        found.claim(step.span.clone(), Evidence::Certain, &|| {
            // A tween's loop is a step's only if it has no other.
            let place = |step: &Step| step.loops.map(|link| link.span.start);
            let sharing = steps.iter().filter(|other| place(other) == place(step));
            let reading = reading(step, code)?.looped_by(step.loops);
            match step
                .loops
                .filter(|_| reading.looping.is_some() && sharing.count() > 1)
            {
                Some(loops) => Err(not_read(loops.name)),
                None => Ok(reading.refusing_repeated_delay("set_delay")),
            }
        });
    }
    for place in &code.places {
        if let Some(curve) = ease_call(place.value) {
            found.claim(place.value.span(), Evidence::Likely, &|| {
                by_number(curve, code)
            });
        }
    }
}

fn steps<'a>(code: &Code<'a>) -> Vec<Step<'a>> {
    let mut steps: Vec<Step> = Vec::new();
    // The tween, and how many of the steps are earlier tweens'.
    let (mut tween, mut earlier) = (Step::default(), 0);
    let stands_alone = |tween: &Step| tween.trans.or(tween.ease).or(tween.interpolator).is_some();
    for place in &code.places {
        let links = place.value.links();
        let Some(receiver) = links.first().filter(|_| steps.len() <= MAX_CLAIMS) else {
            continue;
        };
        let mut current = steps
            .iter()
            .rposition(|step| !step.variable.is_empty() && step.variable == receiver.name);
        for link in links.iter().filter(|link| link.arguments.is_some()) {
            if link.is("create_tween") {
                let last = std::mem::take(&mut tween);
                steps
                    .extend(Some(last).filter(|last| steps.len() == earlier && stands_alone(last)));
                (earlier, current) = (steps.len(), None);
            } else if let Some(step) = tweener(link, &tween) {
                current = Some(steps.len());
                steps.push(Step {
                    variable: place.key,
                    ..step
                });
            } else if link.is("set_loops") && link.items().len() < 2 {
                tween.loops = Some(link);
                steps[earlier..]
                    .iter_mut()
                    .for_each(|step| step.loops = Some(link));
            } else {
                set(current.map_or(&mut tween, |at| &mut steps[at]), link);
            }
        }
    }
    steps.extend(Some(tween).filter(|tween| steps.len() == earlier && stands_alone(tween)));
    steps
}

/// The step that a call makes. The `interpolate` calls take everything as arguments.
fn tweener<'a>(link: &'a Link<'a>, tween: &Step<'a>) -> Option<Step<'a>> {
    let (items, span) = (link.items(), link.span.clone());
    let at = match items.len() {
        4 if link.is("tween_property") || link.is("tween_method") => {
            return Some(Step {
                span,
                duration: items.last().map(Node::value),
                ..tween.clone()
            });
        }
        1 if link.is("tween_interval") => {
            return Some(Step {
                span,
                is_interval: true,
                ..tween.clone()
            });
        }
        5..=8 if link.is("interpolate_property") || link.is("interpolate_method") => 4,
        6 if link.is("interpolate_value") => 3,
        _ => return None,
    };
    let [duration, trans, ease, delay] = [0, 1, 2, 3].map(|offset| items.get(at + offset));
    Some(Step {
        span,
        duration,
        trans,
        ease,
        delay,
        ..Step::default()
    })
}

fn set<'a>(step: &mut Step<'a>, link: &'a Link<'a>) {
    // The type of a lambda's result splits it in two.
    let Some(value) = link.items().last().map(Node::value) else {
        return;
    };
    let is_own_ease =
        link.name == "set_ease" || value.text.contains("EaseType") || value.text.contains("EASE_");
    let setting = match () {
        () if link.is("set_trans") => &mut step.trans,
        () if link.is("set_ease") && (is_own_ease || step.trans.or(step.duration).is_some()) => {
            &mut step.ease
        }
        () if link.is("set_custom_interpolator") => &mut step.interpolator,
        () if link.is("set_delay") && !step.span.is_empty() => &mut step.delay,
        () => return,
    };
    *setting = Some(value);
    let start = if step.span.is_empty() {
        link.span.start
    } else {
        step.span.start
    };
    step.span = start..link.span.end.max(step.span.end);
}

/// Constants that stand outside any call that is known.
fn bare<'a>(code: &Code<'a>) -> Option<Step<'a>> {
    let first = |prefix: &str, scope: &str| {
        let mut values = code.places.iter().map(|place| place.value);
        values.find(|value| {
            value.word().is_some_and(|word| word.starts_with(prefix))
                || scoped(value, scope).is_some() && value.text.contains("Tween.")
        })
    };
    let (trans, ease) = (
        first("TRANS_", "TransitionType")?,
        first("EASE_", "EaseType"),
    );
    constant("set_trans", trans, "TRANS_", TRANSITIONS).ok()?;
    let other = ease.unwrap_or(trans).span();
    let span = trans.at.min(other.start)..trans.span().end.max(other.end);
    Some(Step {
        span,
        trans: Some(trans),
        ease,
        ..Step::default()
    })
}

/// Which of the `names` a value is: `Tween.TRANS_BACK`, C#'s `TransitionType.Back`, or its number.
fn constant(
    setting: &str,
    value: &Node,
    prefix: &str,
    names: &'static str,
) -> Result<&'static str, Error> {
    let in_enum = scoped(value, "TransitionType").or(scoped(value, "EaseType"));
    let word = value
        .word()
        .and_then(|word| word.strip_prefix(prefix))
        .or(in_enum);
    let mut names = names.split(' ');
    let found = match (word, value.text.parse()) {
        (Some(word), _) => names.find(|name| same(name, word)),
        (None, Ok(number)) => names.nth(number),
        (None, Err(_)) if value.text.starts_with("Tween.") => None,
        (None, Err(_)) => return Err(variable(setting, value.text)),
    };
    found.ok_or_else(|| unknown(ENGINE.title, value.text))
}

/// A call to `ease(x, curve)`.
fn ease_call<'a>(path: &'a Node<'a>) -> Option<&'a Link<'a>> {
    match path.links() {
        [call] if call.name == "ease" => Some(call),
        [class, call] if (class.name, call.name) == ("Mathf", "Ease") => Some(call),
        _ => None,
    }
    .filter(|call| call.items().len() == 2)
}

fn by_number(call: &Link, code: &Code) -> Outcome {
    let (progress, curve) = (&call.items()[0], &call.items()[1]);
    // `ease(1 - t, 3)` runs the other way.
    if progress.terms().first().and_then(Node::literal).is_some() && progress.text.contains('-') {
        return Err(not_read(progress.text));
    }
    ENGINE
        .reading("function", "ease")?
        .tuned("curve", "curve", Some(curve), code)
}

fn reading<'a>(step: &Step<'a>, code: &Code<'a>) -> Outcome {
    let trans = step
        .trans
        .map(|value| constant("set_trans", value, "TRANS_", TRANSITIONS))
        .transpose()?;
    let ease = step
        .ease
        .map(|value| constant("set_ease", value, "EASE_", EASES))
        .transpose()?;
    let name = format!(
        "TRANS_{}/EASE_{}",
        trans.unwrap_or("LINEAR"),
        ease.unwrap_or("IN_OUT")
    );
    let mut reading = ENGINE.plain(ENGINE.called(&name).unwrap_or_default());
    for (part, (setting, given)) in name
        .split('/')
        .zip([("set_trans", trans), ("set_ease", ease)])
    {
        reading = match given {
            Some(_) => reading.with(setting, &part),
            None => reading.noting(Note::Default, setting, &part),
        };
    }
    if let Some(function) = step.interpolator {
        let is_head = |term: &Node| matches!(term.text, ":" | "=>");
        let curve = match function.terms() {
            [.., head, _] if !is_head(head) => None,
            terms => terms.last().and_then(ease_call),
        };
        reading = match (curve, trans) {
            (Some(curve), None | Some("LINEAR")) => by_number(curve, code)?,
            _ => return Err(variable("set_custom_interpolator", function.text)),
        };
    }
    Ok(reading
        .lasting("duration", step.duration, Unit::Seconds)
        .delayed("set_delay", step.delay, Unit::Seconds))
}
