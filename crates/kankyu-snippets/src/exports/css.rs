//! A playback as a CSS rule: a transition, or an animation with its keyframes.

use kankyu::{Axis, Loop, Property};

use super::animation::{Animation, Form, Layer, is_clamped, reduced_motion};
use super::playback::Playback;
use crate::options::Options;
use crate::snippet::{Approximation, Snippet};
use crate::unsupported::Unsupported;

/// A Bézier goes from 0 to 1, and so must what its keyframes stand for.
pub(crate) fn check_bezier(playback: &Playback) -> Result<(), Unsupported> {
    match playback.trajectory().is_from_0_to_1() && !is_clamped(&playback.channels[0]) {
        true => Ok(()),
        false => Err(Unsupported::Ends),
    }
}

/// A transition plays once, ends at 1, and leaves its values to the page that uses it.
fn is_a_transition(playback: &Playback, tolerance: f64) -> bool {
    let trajectory = playback.trajectory();
    let arrives = trajectory.ends().1 == 1.0 && (trajectory.share(1.0) - 1.0).abs() <= tolerance;
    arrives && playback.timing.looping == Loop::Once && !playback.channels[0].has_range
}

/// The rule for a class with the name in `options`, with easings within `tolerance`.
pub(crate) fn css(
    playback: &Playback,
    form: Form,
    tolerance: f64,
    options: &Options,
) -> Result<Snippet, Unsupported> {
    let (channels, animation) = (&playback.channels, Animation::of(playback));
    let layers = (channels.iter()).map(|channel| Layer::of(channel, playback, form, tolerance));
    let layers = layers.collect::<Result<Vec<_>, _>>()?;
    let base_name = playback.trajectory().base_name(options);
    let (mut declarations, mut keyframes) = (Vec::new(), String::new());
    let kind = if is_a_transition(playback, tolerance) {
        if (channels[0].property, channels[0].axis) != (Property::Move, Axis::X) {
            declarations.push(("property", layers[0].property.into()));
        }
        "transition"
    } else {
        let mut names = Vec::new();
        for (channel, layer) in channels.iter().zip(&layers) {
            // The ending keeps a name such as `linear` or `none` from being a keyword.
            let name = channel.base_name(&base_name).replace('_', "-") + "-frames";
            keyframes += &format!("\n{}", layer.keyframes(&name, ""));
            names.push(name);
        }
        declarations.push(("name", names.join(", ")));
        "animation"
    };
    declarations.push(("duration", animation.duration));
    declarations.extend(animation.delay.map(|delay| ("delay", delay)));
    declarations.extend((animation.iteration_count).map(|count| ("iteration-count", count)));
    declarations.extend((animation.alternates).then(|| ("direction", "alternate".into())));
    if kind == "animation" {
        declarations.push(("fill-mode", "both".into()));
        declarations.extend(layers[0].adds.then(|| ("composition", "add".into())));
    }
    let easings = Vec::from_iter(layers.iter().map(|layer| &layer.easing[..]));
    declarations.push(("timing-function", easings.join(", ")));

    let approximation = Approximation::worst(layers.into_iter().map(|it| it.approximation));
    let selector = format!(".{}", base_name.replace('_', "-"));
    let line = |(name, value): (&str, String)| format!("  {kind}-{name}: {value};\n");
    let mut code = format!(
        "/* {} */\n{selector} {{\n{}}}\n{keyframes}",
        Approximation::claim_of(approximation.as_ref()),
        declarations.into_iter().map(line).collect::<String>()
    );
    if channels[0].property != Property::Fade {
        code += &reduced_motion(&selector, &[format!("{kind}-duration")]);
    }
    Ok(Snippet {
        approximation,
        ..Snippet::exact(code, String::new())
    })
}
