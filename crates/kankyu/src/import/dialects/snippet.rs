//! Kankyu's own generated code, which has the text of each curve in the comment on its function.
//! A motion that is more than a curve and a duration has its whole text in a second comment.

use crate::curve::Curve;
use crate::import::formula::{Listing, Program, plain};
use crate::import::found::{Readings, listed};
use crate::import::tree::{Node, same};
use crate::import::{MAX_CLAIMS, Note, OWN, Reading, Source, Subject, Unit};
use crate::motion::Motion;
use crate::motion::follow::Follower;

/// The curves and followers that the text defines; none if it is no generated code.
/// A function is held to its comment, as it may have been edited since.
pub(crate) fn read(source: &Source, program: &Program) -> Option<Readings> {
    let lines: Vec<&str> = source.raw.trim().lines().map(str::trim_ascii).collect();
    let quoted = |line: &&str| {
        line.strip_prefix("const MOTION: &str = \"")?
            .strip_suffix("\";")?
            .parse()
            .ok()
    };
    if let Some(motion) = lines.iter().find_map(quoted) {
        return Some(Ok(vec![Reading::of_motion(OWN, motion)]));
    }
    // A label may be copied without its function.
    if let [line] = lines[..]
        && let Some(text) = comment(line)
    {
        if let Some(motion) = motion(line) {
            return Some(Ok(vec![Reading::of_motion(OWN, motion)]));
        }
        let alone = subject(text, true).or_else(|| subject(text, false));
        return alone.map(|subject| Ok(vec![Reading::of(OWN, subject)]));
    }
    let (mut readings, mut refusals, mut names) = (Vec::<Reading>::new(), Vec::new(), Vec::new());
    let motions = motions(&lines);
    let labels = (0..lines.len()).filter_map(|at| labelled(&lines[at..]));
    for (text, function) in labels.take(MAX_CLAIMS) {
        let Some(subject) = subject(text, function.takes_progress) else {
            continue;
        };
        let name = function.name.unwrap_or_default();
        if readings
            .iter()
            .rev()
            .take(2)
            .any(|earlier| has_axis(earlier, name))
        {
            continue;
        }
        names.extend(function.name.map(plain));
        let outcome = match subject {
            Subject::Curve(label) if function.name.is_some() => program.labelled(name, label),
            Subject::Curve(label) => Ok(program.labelled_ease(label)),
            subject => Ok(Reading::of(OWN, subject)),
        };
        let Ok(mut reading) = outcome.map_err(|error| refusals.push(Err(error))) else {
            continue;
        };
        reading.name = function.name.map(String::from);
        if function.takes_progress {
            let is_own = |on: &str| same(on, &format!("{name}at"));
            reading = match motions.iter().find(|(_, on)| on.is_some_and(is_own)) {
                Some((motion, _)) => with_constants(stated(reading, motion), source, name),
                None => timed(reading, source, name),
            };
        }
        readings.push(reading);
    }
    if readings.is_empty() && refusals.is_empty() {
        return None;
    }
    restate(source, &mut readings);
    // The file may also have easings of the user's own. Helpers are named after their functions.
    let is_generated = |name: &str| names.iter().any(|own| plain(name).starts_with(own));
    let own = listed(
        readings.into_iter().map(Ok).chain(refusals).collect(),
        names.len() >= MAX_CLAIMS,
    );
    Some(Listing::new(program, &is_generated).beside(own))
}

/// Gives the first reading of an engine's example the motion in the example's heading. Engines spell
/// a loop and its amounts in too many ways to read, so any number that the code lacks is noted.
pub(crate) fn restate(source: &Source, readings: &mut [Reading]) {
    let lines: Vec<&str> = source.raw.lines().map(str::trim_ascii).collect();
    let heading = motions(&lines).into_iter().find(|(_, on)| on.is_none());
    let (Some((motion, _)), Some(first)) = (heading, readings.first_mut()) else {
        return;
    };
    let mut reading = stated(first.clone(), &motion);
    let is_played = |number: f64| {
        let is_near = |value: f64| (value.abs() - number.abs()).abs() <= 1e-6 * number.abs();
        source
            .nodes
            .iter()
            .filter_map(|node| node.literal())
            .any(is_near)
    };
    let is_time = |seconds: f64| is_played(seconds) || is_played((seconds * 1000.0).round());
    let (effect, is_offset) = (motion.effect, motion.curve.is_offset());
    let is_counted = |times: f64| times == 1.0 || is_played(times) || is_played(times - 1.0);
    let settings: [(_, _, &dyn Fn(f64) -> bool); 6] = [
        ("duration", reading.seconds, &is_time),
        ("delay", reading.delay, &is_time),
        ("times", reading.times.map(f64::from), &is_counted),
        ("from", effect.from, &is_played),
        ("to", effect.to.filter(|_| !is_offset), &is_played),
        (
            "strength",
            effect.strength.filter(|_| is_offset),
            &is_played,
        ),
    ];
    for (name, value, is_in_code) in settings {
        if let Some(value) = value.filter(|value| !is_in_code(*value)) {
            reading = reading.noting(Note::Assumed, name, &value);
        }
    }
    *first = reading;
}

/// `reading` with all of `motion` but its curve.
fn stated(mut reading: Reading, motion: &Motion) -> Reading {
    // Only the notes on the curve itself still hold.
    reading.notes.retain(|note| match note {
        Note::Assumed(_) => reading.dialect == OWN,
        Note::Recognised(_) | Note::Misnamed { .. } | Note::Flaw(_) | Note::IntegerDivision(_) => {
            true
        }
        _ => false,
    });
    Reading {
        seconds: Some(motion.seconds()),
        subject: reading.subject,
        name: reading.name,
        notes: reading.notes,
        ..Reading::of_motion(reading.dialect, motion.clone())
    }
}

/// Whether the function `name` is another axis of this shake.
fn has_axis(shake: &Reading, name: &str) -> bool {
    let own = shake.name.as_deref().unwrap_or_default();
    let is_named = ["y", "roll"]
        .iter()
        .any(|end| same(name, &format!("{own}{end}")));
    is_named && shake.curve().is_some_and(|curve| curve.axes().is_some())
}

/// The motion in a comment, if that is spelt exactly as Kankyu prints it.
fn motion(line: &str) -> Option<Motion> {
    let text = comment(line)
        .filter(|text| text.contains('~'))?
        .replace("&lt;", "<");
    (text.parse::<Motion>().ok()).filter(|motion| motion.to_string() == text)
}

/// Each motion in a comment, with the name of the function that it is on.
fn motions<'a>(lines: &[&'a str]) -> Vec<(Motion, Option<&'a str>)> {
    let found = |at: usize| {
        let motion = motion(lines[at])?;
        let declaration = code_after(&lines[at..]).next().unwrap_or_default();
        let head = declaration.split_once('(').map(|pair| pair.0);
        Some((motion, head.and_then(|head| head.rsplit(' ').next())))
    };
    (0..lines.len())
        .filter_map(found)
        .take(MAX_CLAIMS)
        .collect()
}

/// The first few lines of code below the comment that these lines start with.
fn code_after<'a>(lines: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let is_remark = |line: &&str| line.starts_with(['/', '#', '-', '[', '@']);
    lines[1..].iter().copied().take(8).skip_while(is_remark)
}

/// What a comment is on.
#[derive(Clone, Copy)]
struct Function<'a> {
    name: Option<&'a str>,
    /// Otherwise it takes a position, as a follower does.
    takes_progress: bool,
}

/// What a line says, if it is a comment.
fn comment(line: &str) -> Option<&str> {
    let unmarked = line.trim_start_matches(['/', '#', '-', '*']);
    let text = unmarked
        .strip_prefix(' ')
        .filter(|_| unmarked.len() < line.len())?;
    let text = text
        .trim_start_matches("<summary>")
        .trim_end_matches("</summary>");
    Some(text.trim_end_matches(['*', '/', ' ']))
}

/// The text that these lines start with, if it labels a curve's or a follower's definition.
fn labelled<'a>(lines: &[&'a str]) -> Option<(&'a str, Function<'a>)> {
    let constant = Function {
        name: None,
        takes_progress: true,
    };
    let text = comment(lines[0])?;
    let mut code = code_after(lines);
    let declaration = code.next()?;
    if declaration.starts_with("const EASE: Ease") {
        return Some((text, constant));
    }
    let (head, parameters) = declaration.split_once('(')?;
    let parameters = if parameters.is_empty() {
        code.next()?
    } else {
        parameters
    };
    let first = parameters.split([',', ')', ':']).next()?;
    let takes_progress = match first.rsplit([' ', '*', '&']).next()? {
        "t" | "progress" => true,
        "position" | "current" | "state" => false,
        _ => return None,
    };
    let (_, name) = head.rsplit_once(' ').filter(|_| !head.contains('='))?;
    let name = Some(name);
    Some((
        text,
        Function {
            name,
            takes_progress,
        },
    ))
}

/// Only text that is spelt exactly as Kankyu prints it counts, so that people's comments do not.
fn subject(text: &str, takes_progress: bool) -> Option<Subject> {
    if takes_progress {
        let text = text.replace("&lt;", "<");
        let curve = text.parse::<Curve>().ok()?;
        (curve.to_string() == text).then_some(Subject::Curve(curve))
    } else {
        let follower = text.parse::<Follower>().ok()?;
        (follower.to_string() == text).then_some(Subject::Follower(follower))
    }
}

/// The number that the code gives this name.
fn constant<'a>(source: &Source<'a>, name: &str) -> Option<&'a Node<'a>> {
    let mut pairs = source.pairs();
    let found = pairs.find(|(key, value)| same(key, name) && value.literal().is_some());
    // In C++, a constant is a function that only returns it.
    let returned = || {
        let runs = source.nodes.iter().map(|node| node.terms());
        let mut pairs = runs.flat_map(|terms| terms.windows(2));
        let is_declared =
            |pair: &&[Node]| pair[0].link(name).is_some() && pair[1].text.starts_with("return");
        pairs.find(is_declared)?[1].terms().last()
    };
    found.map(|pair| pair.1).or_else(returned)
}

/// Takes each of the function's constants that has been edited since its comment was written.
fn with_constants(mut reading: Reading, source: &Source, function: &str) -> Reading {
    let edited = |what: &str, stated: Option<f64>| {
        let value = constant(source, &format!("{function}{what}"))?.literal()?;
        let is_same = |stated: f64| (value - stated).abs() <= 1e-6 * stated.abs();
        Some(value).filter(|value| value.is_finite() && !stated.is_some_and(is_same))
    };
    let seconds = edited("duration", reading.seconds).filter(|seconds| *seconds > 0.0);
    reading.seconds = seconds.or(reading.seconds);
    reading.delay = edited("delay", reading.delay).or(reading.delay);
    let times = edited("times", reading.times.map(f64::from));
    reading.times = times.map(|times| times as u32).or(reading.times);
    let (effect, curve) = (reading.effect, reading.curve().cloned().unwrap_or_default());
    let (from, to) = effect.range(&curve);
    let amounts = &mut reading.effect;
    amounts.from = edited("from", Some(from)).or(effect.from);
    amounts.to = edited("to", Some(to)).or(effect.to);
    amounts.strength = edited("strength", Some(effect.offset_strength())).or(effect.strength);
    amounts.roll = edited("rolldegrees", effect.roll).or(effect.roll);
    reading
}

/// Takes the function's own duration, or else that of the example which plays it.
fn timed(reading: Reading, source: &Source, function: &str) -> Reading {
    let constant = |name: &str| constant(source, name);
    let called = |name: &str| -> Option<&Node> {
        let mut arguments = source.links().filter(|link| link.name == name);
        arguments.find_map(|link| link.items().first()?.terms().last())
    };
    let own = format!("{function}duration");
    // Some examples count in milliseconds: as a constant, in a setter, or in `tweens.add({ … })`.
    let counted = constant("milliseconds").or(called("setDuration"));
    let is_counted =
        counted.is_some() || source.mentions(&["tweens"]) && source.mentions(&["targets"]);
    let unit = if is_counted {
        Unit::Milliseconds
    } else {
        Unit::Seconds
    };
    match counted.or(constant("duration")) {
        Some(duration) => reading.lasting("duration", Some(duration), unit),
        None => reading.lasting("duration", constant(&own), Unit::Seconds),
    }
}
