//! Timing that is stated away from a tween: on its sequence, or in a later statement on its variable.

use std::ops::Range;

use super::found::Claim;
use super::tree::{Link, Node, is_among, is_like_any};
use super::{MAX_CLAIMS, Note, Reading, Source};
use crate::error::{Error, ErrorKind, not_read};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It refuses the motions that it is on, unless their dialect has taken it.
    Loop,
    /// It is applied.
    Pace,
    /// It refuses a motion that loops.
    Gap,
    /// It refuses the motions that are set up beside it.
    Reversal,
    /// When a motion starts among others lies outside it, and is noted.
    Wait,
    /// So is anything else that lies outside it.
    Outside,
}

#[rustfmt::skip]
const NAMES: [(Kind, &str); 6] = [
    (Kind::Loop, "repeat repeatForever repeatCount setRepeatCount loop loops cycles iterations SetLoops \
        WithLoops SetRemainingCycles setLoopCount UIViewAnimationOptionRepeat totalDuration"),
    (Kind::Pace, "timeScale setTimeScale speed_scale set_speed_scale playback_speed playbackRate \
        updatePlaybackRate with_speed set_speed speed"),
    (Kind::Gap, "repeatDelay loopDelay endDelay hold reverseCurve"),
    (Kind::Reversal, "reverse ReverseAnimation PlayBackwards setDirection with_direction reparametrize_linear"),
    (Kind::Wait, "delay wait startDelay afterDelay beginTime tween_interval PauseAnimation WithDelay \
        ChainDelay AppendInterval PrependInterval Insert append"),
    (Kind::Outside, "stagger staggerChildren delayChildren scrollTrigger"),
];

/// The calls whose settings are those of a whole sequence.
const MAKERS: &str = "timeline TimelineMax TimelineLite createTimeline Create";

/// A text of more bytes is taken for a whole file.
const LONGEST_SNIPPET: usize = 1000;

/// A statement or an argument.
#[derive(Clone, Copy)]
struct Statement<'a> {
    node: &'a Node<'a>,
    /// Where the block around it starts.
    block: usize,
}

struct Stated<'a> {
    kind: Kind,
    name: &'a str,
    value: Option<&'a Node<'a>>,
    at: usize,
    /// The path or the settings that it is in.
    scope: &'a Node<'a>,
    /// The statement that sets it on a variable.
    statement: Option<Statement<'a>>,
}

fn statements<'a>(source: &Source<'a>) -> impl Iterator<Item = (&'a Node<'a>, Statement<'a>)> {
    source.groups().flat_map(|(owner, group)| {
        (group.0.iter()).map(move |node| {
            (
                owner,
                Statement {
                    node,
                    block: owner.at,
                },
            )
        })
    })
}

/// Whether a link with one of the [`NAMES`] has that meaning.
fn is_setter(link: &Link, source: &Source) -> bool {
    let is_wait = |node: &Node| {
        let name = node.word().unwrap_or_default().to_ascii_lowercase();
        node.literal().is_some()
            || ["delay", "wait", "pause", "time"]
                .iter()
                .any(|word| name.contains(word))
    };
    match (link.name, link.arguments.as_deref()) {
        (name, None) => is_among(name, "Delay PauseAnimation UIViewAnimationOptionRepeat"),
        // CSS's grids have a `repeat` with two arguments, and lists an `Insert`.
        ("repeat", Some(items)) => items.get(1).is_none_or(|it| it.link("tween").is_some()),
        ("Insert", Some(items)) => items.last().is_some_and(|it| it.links().len() > 1),
        // LeanTween's also takes a tween or a callback.
        ("append", Some(items)) => {
            matches!(items, [wait] if is_wait(wait)) && source.has("LeanTween")
        }
        ("setDirection" | "with_direction", Some(items)) => {
            !items.iter().any(|it| it.text.ends_with("Forward"))
        }
        ("wait" | "delay", Some(items)) => !items.is_empty(),
        (name, _) => !is_among(name, "speed loop Append insert"),
    }
}

fn stated<'a>(source: &Source<'a>) -> Vec<Stated<'a>> {
    let kind_of = |name| Some((name, NAMES.iter().find(|it| is_like_any(name, it.1))?.0));
    let present = source.capped(source.names().filter_map(kind_of));
    let kind_of = |name: &str| Some(present.iter().find(|it| it.0 == name)?.1);
    let mut all = Vec::new();
    for (owner, statement) in statements(source) {
        let item = statement.node;
        let mut add = |kind, name, value, at, scope, statement| {
            all.push(Stated {
                kind,
                name,
                value,
                at,
                scope,
                statement,
            });
        };
        if let Some((key, value)) = item.pair() {
            // HaxeFlixel's loops.
            let is_loop = key == "type" && matches!(value.word(), Some("PINGPONG" | "LOOPING"));
            match kind_of(key).or(is_loop.then_some(Kind::Loop)) {
                None | Some(Kind::Reversal) => {}
                Some(_) if item.renews() || item.head().contains('\n') => {}
                Some(kind) if item.assigned().is_some() => {
                    add(kind, key, Some(value), item.at, item, Some(statement))
                }
                Some(kind) if key != "speed" => add(kind, key, Some(value), item.at, owner, None),
                Some(_) => {}
            }
        }
        for path in item.value().terms() {
            for link in path.links() {
                let (at, first) = (link.span.start, link.items().first());
                if let Some(kind) = kind_of(link.name).filter(|_| is_setter(link, source)) {
                    let scope = match link.name {
                        "PauseAnimation" => owner,
                        "UIViewAnimationOptionRepeat" => item,
                        _ => path,
                    };
                    add(
                        kind,
                        link.name,
                        first.map(Node::value),
                        at,
                        scope,
                        Some(statement),
                    );
                }
                if first.is_none() || !is_among(link.name, MAKERS) {
                    continue;
                }
                if path.links()[0].name == "Sequence" && first.is_some_and(|it| it.pair().is_none())
                {
                    add(Kind::Loop, "cycles", first, at, path, Some(statement));
                }
                let settings = link
                    .items()
                    .iter()
                    .flat_map(|it| it.items().iter().chain([it]));
                for (key, value) in settings.filter_map(Node::pair) {
                    if let Some(kind) = kind_of(key) {
                        add(kind, key, Some(value), at, path, Some(statement));
                    }
                }
            }
        }
    }
    source.capped(all.into_iter().filter(|it| !it.is_idle()))
}

impl Stated<'_> {
    fn is_idle(&self) -> bool {
        let Some(value) = self.value else {
            return self.kind == Kind::Pace || self.name == "totalDuration";
        };
        match (self.kind, value.literal()) {
            (Kind::Pace, pace) => pace == Some(1.0),
            (Kind::Loop, Some(1.0)) => !is_like_any(self.name, "repeat loop setRepeatCount"),
            (Kind::Reversal, _) => false,
            _ => value.is_off(),
        }
    }

    fn is_global(&self) -> bool {
        let globals = ["gsap.globalTimeline", "DOTween.timeScale"];
        self.kind == Kind::Pace && globals.iter().any(|it| self.scope.text.starts_with(it))
    }

    /// The other statements on the same tween, and whether this answers some later event, as it
    /// is not in the block that makes the tween. The `statements` are in order of their variables.
    fn others<'a>(&self, statements: &[(&str, Statement<'a>)]) -> (Vec<&'a Node<'a>>, bool) {
        let Some(Statement { node, block }) = self.statement else {
            return Default::default();
        };
        if self.is_global() {
            return (Vec::from_iter(statements.iter().map(|it| it.1.node)), false);
        }
        let variable = node.variable();
        let statements = if variable.is_empty() { &[] } else { statements };
        let own = &statements[statements.partition_point(|it| it.0 < variable)..];
        let own = &own[..own.partition_point(|it| it.0 == variable).min(MAX_CLAIMS)];
        let made = own
            .iter()
            .rposition(|it| it.1.node.at <= self.at && it.1.node.renews());
        // Unless the text makes it, the `gsap` of `gsap.to(…).repeat(1)` holds no tween.
        let is_earlier_call = |link: &Link| link.span.end < self.at && link.arguments.is_some();
        if made.is_none() && self.scope.links().iter().any(is_earlier_call) {
            return Default::default();
        }
        let own = own[made.unwrap_or(0)..].iter().map(|it| it.1);
        let is_late = own.clone().next().is_some_and(|first| first.block != block);
        let own = own
            .map(|it| it.node)
            .take_while(|it| it.at <= self.at || !it.renews());
        // A wait is only before what follows it.
        let is_reached =
            |it: &&Node| self.kind != Kind::Wait || it.at > self.at || self.name == "beginTime";
        (own.filter(is_reached).collect(), is_late)
    }

    /// Whether the reading's dialect has dealt with it.
    fn is_in(&self, reading: &Reading) -> bool {
        let text = self.value.map_or("", |value| value.text);
        let is_noted = |note: &Note| {
            matches!(note, Note::Variable(it) | Note::Ignored(it) | Note::LeftOut(it)
                if it.name == self.name || it.value == text)
        };
        match self.kind {
            Kind::Loop => reading.looping.is_some(),
            Kind::Wait => reading.delay.is_some() || reading.notes.iter().any(is_noted),
            _ => reading.curve().is_none(),
        }
    }

    fn noted(&self, reading: Reading) -> Reading {
        let text = self
            .value
            .map(|value| value.text)
            .filter(|text| !text.contains('{'));
        let is_noted = |note: &Note| matches!(note, Note::LeftOut(it) if it.name == self.name);
        match reading.notes.iter().any(is_noted) {
            true => reading,
            false => reading.noting(Note::LeftOut, self.name, &text.unwrap_or("…")),
        }
    }

    fn applied(&self, reading: Reading, is_late: bool) -> Reading {
        let is_again = || reading.settings.iter().any(|it| it.name == self.name);
        match (self.kind, self.value) {
            _ if self.is_in(&reading) => reading,
            (Kind::Wait | Kind::Outside, _) => self.noted(reading),
            (Kind::Reversal, _) if is_late => self.noted(reading),
            (Kind::Gap, value) => reading.refusing_in_loop(self.name, value),
            // Among GSAP's settings, a time scale is what is animated.
            (Kind::Pace, _) if reading.dialect == "GSAP" && self.statement.is_none() => reading,
            (Kind::Pace, Some(pace)) if !is_late && !is_again() => reading.paced(self.name, pace),
            (_, Some(value)) if !value.is_off() => reading.refusing(self.name, Some(value)),
            _ => reading.refused(not_read(self.name)),
        }
    }
}

fn edit(claim: &mut Claim, change: &dyn Fn(Reading) -> Reading) {
    if matches!(&claim.outcome, Ok(reading) if reading.refusal.is_none()) {
        let outcome = std::mem::replace(&mut claim.outcome, Err(Error::new(ErrorKind::NoMotion)));
        claim.outcome = outcome.map(change);
    }
}

/// Applies, refuses or notes each such setting, on the motions that it reaches.
pub(super) fn apply(source: &Source, claims: &mut [Claim]) {
    let stated = if claims.is_empty() {
        Vec::new()
    } else {
        stated(source)
    };
    if stated.is_empty() {
        return;
    }
    let mut variables = Vec::from_iter(
        stated
            .iter()
            .filter_map(|it| Some(it.statement?.node.variable())),
    );
    variables = super::tree::distinct(variables);
    let holders = statements(source).take_while(|_| !variables.is_empty());
    let holders = holders.map(|(_, it)| (it.node.variable(), it));
    let is_global = stated.iter().any(Stated::is_global);
    let mut holders =
        Vec::from_iter(holders.filter(|it| is_global || variables.binary_search(&it.0).is_ok()));
    holders.sort_by_key(|it| (it.0, it.1.node.at));
    let is_function = |node: &&&Node| {
        node.text == "=>"
            || matches!(
                node.links(),
                [Link {
                    name: "function" | "func",
                    arguments: Some(_),
                    ..
                }]
            )
    };
    let functions = Vec::from_iter(source.nodes.iter().filter(is_function).map(|node| node.at));
    // What is in a callback is another motion.
    let is_direct = |between: Range<usize>| {
        let next = functions.partition_point(|at| *at < between.start);
        functions.get(next).is_none_or(|at| *at >= between.end)
    };
    let mut starts = Vec::from_iter(claims.iter().map(|claim| claim.span.start).zip(0..));
    starts.sort_unstable();
    let within = |scope: &Node| {
        let links = scope.value().links();
        let later = starts[starts.partition_point(|it| it.0 < scope.at)..].iter();
        let inside = later
            .take_while(|it| it.0 < scope.span().end)
            .filter(|&&(start, _)| {
                let link = links.get(links.partition_point(|link| link.span.end <= start));
                is_direct(link.map_or(scope.at, |link| link.span.start)..start)
            });
        Vec::from_iter(inside.map(|it| it.1))
    };
    for setting in &stated {
        let (others, is_late) = setting.others(&holders);
        let mut reached: Vec<usize> = others
            .into_iter()
            .chain([setting.scope])
            .flat_map(within)
            .collect();
        let holds = |span: &Range<usize>| {
            span.contains(&setting.scope.at) && is_direct(span.start..setting.scope.at)
        };
        reached.extend(
            (0..claims.len())
                .filter(|&at| setting.kind != Kind::Reversal && holds(&claims[at].span)),
        );
        reached.sort_unstable();
        reached.dedup();
        for &index in &reached {
            edit(&mut claims[index], &|reading| {
                setting.applied(reading, is_late)
            });
        }
        // In a snippet with one motion, a loop or wait that seems to be on something else is worth a word.
        if let ([only], [], Kind::Loop | Kind::Wait | Kind::Outside) =
            (&mut *claims, &reached[..], setting.kind)
            && source.root.text.len() <= LONGEST_SNIPPET
            && only
                .outcome
                .as_ref()
                .is_ok_and(|it| it.curve().is_some() && !setting.is_in(it))
        {
            edit(only, &|reading| setting.noted(reading));
        }
    }
}
