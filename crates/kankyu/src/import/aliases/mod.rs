//! Settings that reach a tween through another name than the one that it was made under.

mod results;

use super::found::Claim;
use super::tree::{Link, Node, distinct, is_among, is_self};
use super::{MAX_CLAIMS, Source};
use crate::error::not_read;
use results::Results;

/// How the names of settings that change a motion start, after any `set`.
const STEMS: &str = "loop repeat remainingcycles yoyo autoreverses inverted eas interpolator \
    timingfunction delay startdelay duration timescale speedscale speedbased playbackrate";

/// The calls that put a tween in a sequence, whose settings the dialects read.
const STEPS: &str = "Append Join Insert Prepend Chain Group append";

/// The libraries whose tweens are objects with `set` methods.
const MUTABLE: [&str; 5] = ["DOTween", "LeanTween", "PrimeTween", "Android", "Qt"];

/// The most names of one tween that are followed.
const MAX_NAMES: usize = 8;

fn after_set(name: &str) -> Option<&str> {
    name.strip_prefix("set").or(name.strip_prefix("Set"))
}

fn is_setting(name: &str) -> bool {
    let name = after_set(name)
        .unwrap_or(name)
        .replace('_', "")
        .to_ascii_lowercase();
    STEMS.split(' ').any(|stem| name.starts_with(stem))
}

/// The variable whose object a value is: the `a` of `a`, `this.a` and `a.SetDelay(1)`.
fn object<'a>(value: &Node<'a>) -> Option<&'a str> {
    let gives_it = |link: &Link| link.arguments.is_none() || after_set(link.name).is_some();
    let first = value.links().iter().find(|link| !is_self(link.name))?;
    (first.arguments.is_none() && value.links().iter().all(gives_it)).then_some(first.name)
}

/// Refuses each motion whose tween is given another name, or is passed to a function, if a setting
/// is made on that name, or on one that may be the function's parameter. So too if a function may
/// return it, and a setting is made on that function's result.
pub(super) fn refuse(source: &Source, claims: &mut [Claim]) {
    let settings = Vec::from_iter(
        source
            .names()
            .filter(|it| !claims.is_empty() && is_setting(it)),
    );
    let is_setting = |name: &str| settings.binary_search(&name).is_ok();
    let (mut setters, mut renewals, mut passed) = (Vec::new(), Vec::new(), Vec::new());
    // `Duration()` only asks, but Godot's `set_loops()` sets.
    let sets = |link: &Link| {
        is_setting(link.name) && (after_set(link.name).is_some() || !link.items().is_empty())
    };
    let mut results = Results::default();
    for &node in source.nodes.iter().take_while(|_| !settings.is_empty()) {
        if let Some(last) = node.links().iter().rposition(sets) {
            results.add(&node.links()[..last], node);
        }
        let calls = node.links().iter().filter(|link| link.arguments.is_some());
        let own = calls.clone().map(|link| link.name);
        let mut own = own.take_while(|name| is_setting(name) || after_set(name).is_some());
        let field = node.pair().filter(|it| is_setting(it.0) && !node.renews());
        match field
            .map(|it| it.0)
            .or_else(|| own.find(|name| is_setting(name)))
        {
            Some(name) if field.is_none() || node.assigned().is_some() => {
                setters.push((node.variable(), node, after_set(name).is_some()));
            }
            _ if node.assigned().is_some() && !node.value().is_off() => {
                renewals.push((node.variable(), node, object(node.value())));
            }
            _ => {}
        }
        let is_setter = |name| is_setting(name) && after_set(name).is_some();
        let functions = calls.filter(|it| !is_setter(it.name) && !is_among(it.name, STEPS));
        passed.extend(functions.flat_map(Link::items).map(Node::value));
    }
    setters.retain(|it| !it.0.is_empty());
    setters.truncate(MAX_CLAIMS);
    for (name, statement, _) in &renewals {
        let mut later = setters.iter().filter(|it| it.1.at > statement.at);
        if let Some((_, setter, _)) = later.find(|it| it.0 == *name) {
            results.add(statement.value().links(), setter);
        }
    }
    results.refuse(source, claims);
    let assigned = distinct(Vec::from_iter(renewals.iter().map(|it| it.0)));
    let on_parameter = setters
        .iter()
        .find(|it| it.2 && assigned.binary_search(&it.0).is_err());
    for claim in claims.iter_mut().take_while(|_| !setters.is_empty()) {
        let (Ok(reading), at) = (&mut claim.outcome, claim.span.start) else {
            continue;
        };
        let around = source.around(at);
        let mut statements = around.iter().map(|it| &it.1[it.2]);
        let is_holder = |it: &&Node| assigned.binary_search(&it.variable()).is_ok();
        let holder = statements.find(is_holder).map_or("", Node::variable);
        // The variable holds this tween until it is given another.
        let own = || {
            renewals
                .iter()
                .filter(|it| it.0 == holder && it.1.renews())
                .map(|it| it.1.at)
        };
        let start = own().filter(|it| *it <= at).skip(1).last().unwrap_or(0);
        let life = start..own().find(|it| *it > at).unwrap_or(usize::MAX);
        let mut names = vec![holder];
        for (name, statement, value) in &renewals {
            let is_alias = value.is_some_and(|it| names.contains(&it)) && !names.contains(name);
            if is_alias && life.contains(&statement.at) && names.len() < MAX_NAMES {
                names.push(name);
            }
        }
        let is_passed = |argument: &&Node| match argument.links() {
            [.., last] if last.arguments.is_none() => {
                life.contains(&argument.at) && names.contains(&last.name)
            }
            links => !links.is_empty() && argument.at == at,
        };
        let by_alias = setters.iter().find(|it| names[1..].contains(&it.0));
        let by_parameter = on_parameter
            .filter(|_| MUTABLE.contains(&reading.dialect) && passed.iter().any(is_passed));
        if let Some((_, setter, _)) = by_alias.or(by_parameter) {
            reading.refusal.get_or_insert(not_read(setter.text));
        }
    }
}
