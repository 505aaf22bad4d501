//! Kankyu's own generated code, which has the text of each curve in the comment on its function.

use crate::curve::Curve;
use crate::follow::Follower;
use crate::motion::Loop;
use crate::read::tree::{Node, same};
use crate::read::{MAX_CLAIMS, OWN, Reading, Source, Subject, Unit};

/// The curves and followers that the text defines; none if it is no generated code.
pub(crate) fn read(source: &Source) -> Vec<Reading> {
    let lines: Vec<&str> = source.raw.trim().lines().map(str::trim).collect();
    // A label may be copied without its function.
    if let [line] = lines[..]
        && let Some(text) = comment(line)
    {
        let alone = subject(text, true).or_else(|| subject(text, false));
        return Vec::from_iter(alone.map(|subject| Reading::of(OWN, subject)));
    }
    let mut readings = Vec::new();
    let labels = (0..lines.len()).filter_map(|at| labelled(&lines[at..]));
    for (text, function) in labels.take(MAX_CLAIMS) {
        let Some(subject) = subject(text, function.takes_progress) else {
            continue;
        };
        let mut reading = Reading::of(OWN, subject);
        reading.name = function.name.map(String::from);
        if function.takes_progress {
            reading = timed(reading, source, function.name.unwrap_or_default());
        }
        readings.push(reading);
    }
    readings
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
    if let Some(quoted) = lines[0].strip_prefix("const CURVE: &str = \"") {
        return Some((quoted.strip_suffix("\";")?, constant));
    }
    let text = comment(lines[0])?;
    let is_remark = |line: &&&str| line.starts_with(['/', '#', '-', '[', '@']);
    let mut code = lines[1..].iter().take(8).skip_while(is_remark);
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
        let curve = text.parse::<Curve>().ok()?;
        (curve.to_string() == text).then_some(Subject::Curve(curve))
    } else {
        let follower = text.parse::<Follower>().ok()?;
        (follower.to_string() == text).then_some(Subject::Follower(follower))
    }
}

/// Takes the function's own duration, or else that of the example which plays it.
fn timed(reading: Reading, source: &Source, function: &str) -> Reading {
    let constant = |name: &str| -> Option<&Node> {
        let mut pairs = source.nodes.iter().filter_map(|node| node.pair());
        let found = pairs.find(|(key, value)| same(key, name) && value.literal().is_some());
        Some(found?.1)
    };
    let called = |name: &str| -> Option<&Node> {
        let mut arguments = source.links().filter(|link| link.name == name);
        arguments.find_map(|link| link.items().first()?.terms().last())
    };
    let own = format!("{function}duration");
    // In C++, the constant is a function that only returns it.
    let returned = || {
        let runs = source.nodes.iter().map(|node| node.terms());
        let mut pairs = runs.flat_map(|terms| terms.windows(2));
        pairs.find(|pair| pair[0].link(&own).is_some())?[1]
            .terms()
            .last()
    };
    // Some examples count in milliseconds: as a constant, in a setter, or in `tweens.add({ … })`.
    let counted = constant("milliseconds").or(called("setDuration"));
    let is_counted =
        counted.is_some() || source.mentions(&["tweens"]) && source.mentions(&["targets"]);
    let unit = if is_counted {
        Unit::Milliseconds
    } else {
        Unit::Seconds
    };
    let reading = match counted.or(constant("duration")) {
        Some(duration) => reading.lasting("duration", Some(duration), unit),
        None => reading.lasting("duration", constant(&own).or_else(returned), Unit::Seconds),
    };
    let mut reading = match called("addPause") {
        Some(pause) => reading.delayed("delay", Some(pause), Unit::Milliseconds),
        None if counted.is_some() => reading.delayed("delay", constant("delay"), Unit::Seconds),
        None => reading.delayed("delay", constant("delay"), unit),
    };
    let clocks = [
        ("as it goes there and back.", Loop::Yoyo),
        ("as it repeats.", Loop::Repeat),
    ];
    let clock = clocks
        .iter()
        .find(|(remark, _)| source.raw.contains(remark));
    reading.looping = clock.map(|(_, looping)| *looping);
    reading
}
