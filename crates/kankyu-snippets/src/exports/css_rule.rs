//! The CSS around an easing: a transition, or an animation with its keyframes.

use kankyu::Curve;
use kankyu::input::rounded;

use super::trajectory::Trajectory;
use crate::offset::AXIS_SUFFIXES;
use crate::options::{Axis, Options, Property};
use crate::snippet::{Approximation, Snippet};
use crate::template::{fill, select};

const RULE: &str = "/* {claim} */
.{class} {
  animation-name: {names};{?animation}
  {kind}-duration: {seconds}s;
  {kind}-delay: {delay}s;{?delay}
  animation-iteration-count: infinite;{?loop}
  animation-direction: alternate;{?yoyo}
  animation-fill-mode: both;{?animation}
  animation-composition: add;{?adds}
  {kind}-timing-function: {easings};
}
";

/// The rule that plays `easings`: one, or one for each axis of a shake.
pub(super) fn rule(
    motion: &Trajectory,
    approximation: Option<Approximation>,
    easings: &[String],
    options: &Options,
) -> Snippet {
    let mut claim = Approximation::claim_of(approximation.as_ref());
    if motion.curve.is_none() {
        claim += &format!(" Progress 1 is {} units.", rounded(motion.travel, 9));
    }
    let (stem, mut words) = (motion.stem(options), options.timing_words());
    let class = stem.replace('_', "-");
    let (mut kind, mut names, mut keyframes) = ("transition", Vec::new(), String::new());
    if options.loops() || !motion.is_all_trips() {
        kind = "animation";
        // An opacity below 0 counts as 0 before it is added.
        words.extend((options.property != Property::Fade).then_some("adds"));
        for (index, suffix) in AXIS_SUFFIXES.iter().enumerate().take(easings.len()) {
            // The ending keeps a name such as `linear` or `none` from being a keyword.
            let name = format!("{class}{}-frames", suffix.replace('_', "-"));
            let goal = goal(motion, index, easings.len(), options);
            keyframes += &format!("\n@keyframes {name} {{\n  to {{ {goal}; }}\n}}\n");
            names.push(name);
        }
    }
    words.push(kind);
    let blanks = [
        ("claim", &claim[..]),
        ("class", &class),
        ("kind", kind),
        ("names", &names.join(", ")),
        ("seconds", &rounded(motion.seconds, 9).to_string()),
        ("delay", &rounded(options.delay(), 9).to_string()),
    ];
    // The stops have their own indents.
    let rule = fill(&select(RULE, &words), &blanks).replace("{easings}", &easings.join(", "));
    Snippet {
        approximation,
        ..Snippet::exact(rule + &keyframes, String::new())
    }
}

/// The declaration for the easing's 1, on the axis at `index` of `count`. A trip's is only an example.
fn goal(motion: &Trajectory, index: usize, count: usize, options: &Options) -> String {
    let size = match (&motion.curve, options.property) {
        (None, Property::Move) => motion.travel,
        (curve, _) if curve.as_ref().is_some_and(Curve::is_offset) => options.strength_or(None),
        (_, property) => [100.0, 0.5, 90.0, -1.0][property as usize],
    };
    let [size, factor] = [size, 1.0 + size].map(|number| rounded(number, 9));
    match options.property {
        _ if index == 2 => format!("rotate: {}deg", options.roll_degrees()),
        Property::Move if index == 1 || count == 1 && options.axis == Axis::Y => {
            format!("translate: 0 {size}px")
        }
        Property::Move => format!("translate: {size}px 0"),
        Property::Scale => format!("scale: {factor}"),
        Property::Rotate => format!("rotate: {size}deg"),
        Property::Fade => format!("opacity: {factor}"),
    }
}
