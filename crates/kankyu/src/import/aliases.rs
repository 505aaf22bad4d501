//! Settings that reach a tween through another name than the one that it was made under.

use super::found::Claim;
use super::tree::{Link, Node, distinct, function_length, is_among, is_self};
use super::{MAX_CLAIMS, Source};
use crate::error::not_read;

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

/// The calls of a chain that come before its last setting: the `Fade` of `Fade().SetLoops(2)`.
fn calls_before_setting<'a>(node: &'a Node<'a>) -> impl Iterator<Item = &'a Link<'a>> {
    let sets = |link: &Link| {
        is_setting(link.name) && (after_set(link.name).is_some() || !link.items().is_empty())
    };
    let links = node.links();
    let calls = links.iter().filter(|link| link.arguments.is_some());
    let end = links
        .iter()
        .skip(1)
        .rfind(|link| link.arguments.is_some() && sets(link));
    calls.take_while(move |link| end.is_some_and(|end| link.span.start < end.span.start))
}

/// The name and the place of a function that has kept its name: `Fade() { … }` or `fade = () => …`.
fn function_head<'a>(node: &Node<'a>, text: &str) -> Option<(&'a str, usize)> {
    if let Some((name, value)) = node.pair() {
        let starts_body = |term: &Node| term.text == "=>" || term.text.starts_with("function");
        return value
            .terms()
            .iter()
            .any(starts_body)
            .then_some((name, node.at));
    }
    let head = node.links().last().filter(|it| it.arguments.is_some())?;
    let ahead = text[head.span.end..].trim_start();
    (ahead.starts_with('{') || ahead.starts_with("=>")).then_some((head.name, head.span.start))
}

/// Refuses the motions in each function that has a setting made on its result. Each of the `results`
/// is a function's name, and that setting.
fn refuse_in_functions(source: &Source, mut results: Vec<(&str, &Node)>, claims: &mut [Claim]) {
    results.sort_by_key(|it| it.0);
    let text = source.root.text;
    let nodes = source.nodes.iter().take_while(|_| !results.is_empty());
    let heads = (source
        .functions
        .iter()
        .map(|(name, at)| (name.as_str(), *at)))
    .chain(nodes.filter_map(|node| function_head(node, text)));
    let with_setter = |(name, at)| {
        let index = results.binary_search_by_key(&name, |it| it.0).ok()?;
        Some((at, results[index].1))
    };
    for (at, setter) in source.capped(heads.filter_map(with_setter)) {
        let body = at..at + text.get(at..).map_or(0, function_length);
        let is_inside =
            |claim: &&mut Claim| body.contains(&claim.span.start) && !body.contains(&setter.at);
        for reading in claims
            .iter_mut()
            .filter(is_inside)
            .flat_map(|it| &mut it.outcome)
        {
            reading.refusal.get_or_insert(not_read(setter.text));
        }
    }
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
    let mut results = Vec::new();
    for &node in source.nodes.iter().take_while(|_| !settings.is_empty()) {
        results.extend(calls_before_setting(node).map(|call| (call.name, node)));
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
        let Some(call) = statement
            .value()
            .links()
            .last()
            .filter(|it| it.arguments.is_some())
        else {
            continue;
        };
        let setter = setters
            .iter()
            .find(|it| it.0 == *name && it.1.at > statement.at);
        results.extend(setter.map(|it| (call.name, it.1)));
    }
    refuse_in_functions(source, results, claims);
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
