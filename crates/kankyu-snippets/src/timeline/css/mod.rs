//! A timeline as CSS: animations for one sequence, and transitions between several.

mod animations;
mod easings;
mod element;
mod hooks;
mod transitions;

use kankyu::Loop;
use kankyu::timeline::Timeline;

use crate::options::Options;
use crate::snippet::Snippet;
use crate::text::lines::{joined, lines};
use crate::tweens::{Abilities, Plan};
use crate::unsupported::Unsupported;
pub(crate) use easings::TOLERANCE;
use element::{Element, is_alone};
pub(crate) use hooks::Hooks;

/// Rules for a class with the name in `options`. Each easing is within 0.2 % of its clip's travel.
/// Under `prefers-reduced-motion` nothing moves, scales or turns, and fades and colours stay.
///
/// ```
/// use kankyu_snippets::{Options, timeline};
///
/// let flip = "timeline(card.scale-x~linear~0.2~to=0)".parse()?;
/// let snippet = timeline::css(&flip, &Options::default())?;
/// assert!(snippet.code.contains(".timeline.is-playing {"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn css(timeline: &Timeline, options: &Options) -> Result<Snippet, Unsupported> {
    let class = options.base_name("timeline").replace('_', "-");
    let code = rules(timeline, &Hooks::of(timeline, class))?;
    Ok(Snippet::exact(code, String::new()))
}

/// What [`css`] refuses, short of fitting its easings, which may still miss their tolerance.
pub fn check_css(timeline: &Timeline) -> Result<(), Unsupported> {
    plan(timeline, &Hooks::of(timeline, String::new())).map(drop)
}

fn plan(timeline: &Timeline, hooks: &Hooks) -> Result<Plan, Unsupported> {
    let has_one = timeline.sequences().len() == 1;
    // A marker is the end of an animation, which a loop never has.
    if timeline.timing().looping != Loop::Once && !timeline.markers().is_empty() {
        return Err(Unsupported::Loop);
    }
    let abilities = Abilities {
        starts_over: has_one,
        rewinds: true,
        plays_backwards: true,
        waits_before_a_loop: true,
    };
    let mut plan = Plan::new(timeline, abilities)?;
    match has_one {
        true => animations::check(&plan)?,
        false => transitions::check(&plan, hooks)?,
    }
    if let Some(gap) = hooks.last_first {
        plan.start_last_first(gap);
    }
    plan.bind(|actor, aspect, _| hooks.gain.is_none() && is_alone(actor, aspect));
    Ok(plan)
}

pub(crate) fn rules(timeline: &Timeline, hooks: &Hooks) -> Result<String, Unsupported> {
    let plan = plan(timeline, hooks)?;
    let elements = Vec::from_iter((0..plan.actors.len()).map(|it| Element::new(&plan, it, hooks)));
    let Sheet { rules, reduced } = match plan.parts.len() {
        1 => animations::sheet(&plan, &elements, hooks)?,
        _ => transitions::sheet(&plan, &elements, hooks)?,
    };
    let markers = joined(&plan.markers, "\n", |marker| {
        format!("@keyframes {} {{}}", hooks.animation(marker))
    });
    let blocks = [
        joined(&elements, "\n", Element::registrations),
        joined(rules, "\n\n", |rule| rule),
        joined(&elements, "\n", Element::indexes),
        markers,
        block(
            "@media (prefers-reduced-motion: reduce)",
            &joined(reduced, "\n\n", |rule| rule),
        ),
    ];
    let about = hooks.about(&plan).replace('\n', "\n   ");
    Ok(format!(
        "/* {about} */\n{}\n",
        joined(blocks, "\n\n", |it| it)
    ))
}

#[derive(Default)]
struct Sheet {
    rules: Vec<String>,
    /// The rules for those who ask for less motion.
    reduced: Vec<String>,
}

/// A rule or an at-rule, unless it would be empty.
fn block(head: &str, body: &str) -> String {
    lines![["{head} {{", "  {body}", "}}"] if !body.is_empty()]
}

/// A declaration whose value is a list, unless that is empty.
fn list(property: &str, items: &[String]) -> String {
    match items {
        [] => String::new(),
        [item] => format!("{property}: {};", item.replace("\n  ", "\n")),
        _ => format!("{property}:\n  {};", items.join(",\n  ")),
    }
}
