//! A playback in the terms of CSS animations.

use kankyu::input::rounded;
use kankyu::{Axis, Loop, Property};

use super::easing::{Stops, bezier, easing, nearest_bezier};
use super::playback::{Channel, Playback};
use super::trajectory::Trajectory;
use crate::snippet::Approximation;
use crate::unsupported::Unsupported;

/// What the CSS is written as, which limits its easings.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// A rule with its keyframes.
    Rule,
    /// The same, with only a `cubic-bezier()`.
    Bezier,
    /// Custom properties, for keyframes that have only a start and an end.
    Variables,
}

/// The values that all the layers of an animation share.
pub(crate) struct Animation {
    /// One iteration, which for a mirrored loop is two rounds.
    pub duration: String,
    pub delay: Option<String>,
    pub iteration_count: Option<String>,
    pub alternates: bool,
}

impl Animation {
    pub fn of(playback: &Playback) -> Self {
        let timing = playback.timing;
        let rounds = f64::from(1 + u8::from(timing.looping == Loop::Mirror));
        let time = |seconds| format!("{}s", rounded(seconds, 9));
        let count = match timing.times {
            Some(times) => (f64::from(times) / rounds).to_string(),
            None => "infinite".into(),
        };
        Self {
            duration: time(rounds * playback.trajectory().seconds),
            delay: (timing.delay > 0.0).then(|| time(timing.delay)),
            iteration_count: (timing.looping != Loop::Once).then_some(count),
            alternates: timing.looping == Loop::Yoyo,
        }
    }
}

/// The easing and the keyframes of one channel.
pub(crate) struct Layer {
    pub easing: String,
    /// Of one round.
    pub approximation: Option<Approximation>,
    /// The CSS property.
    pub property: &'static str,
    /// Its value at the easing's 0.
    pub from: String,
    pub to: String,
    /// Whether those are added to the element's own value.
    pub adds: bool,
    /// Whether `from` adds nothing.
    starts_at_rest: bool,
    /// Whether its keyframes come back to `from`.
    returns: bool,
}

/// The values of a channel's keyframes. Those of an easing without a range are an example.
fn range(channel: &Channel) -> (f64, f64) {
    match channel.property {
        _ if channel.has_range || channel.trajectory.is_offset() => channel.range,
        Property::Move => (0.0, 100.0),
        Property::Rotate => (0.0, 360.0),
        Property::Scale | Property::Fade => (0.0, 1.0),
    }
}

/// Whether CSS would clamp the keyframes, as it does an opacity before it interpolates.
pub(super) fn is_clamped(channel: &Channel) -> bool {
    let is_outside = |value| !(0.0..=1.0).contains(&value);
    channel.property == Property::Fade
        && <[f64; 2]>::from(range(channel)).into_iter().any(is_outside)
}

fn property_name(property: Property) -> &'static str {
    match property {
        Property::Move => "translate",
        Property::Scale => "scale",
        Property::Rotate => "rotate",
        Property::Fade => "opacity",
    }
}

/// In CSS, y points down, and a positive angle turns clockwise as it does on the stage.
fn value(channel: &Channel, amount: f64) -> String {
    let amount = rounded(amount, 9) + 0.0;
    match (channel.property, channel.axis) {
        (Property::Move, _) if amount == 0.0 => "0 0".into(),
        (Property::Move, Axis::X) => format!("{amount}px 0"),
        (Property::Move, Axis::Y) => format!("0 {}px", -amount),
        (Property::Rotate, _) => format!("{amount}deg"),
        (Property::Scale | Property::Fade, _) => amount.to_string(),
    }
}

/// Whether it neither starts nor ends with a jump, so one round can start where another ended.
fn touches_its_ends(trajectory: &Trajectory) -> bool {
    let ends = [trajectory.share(0.0), trajectory.share(1.0) - 1.0];
    trajectory.is_from_0_to_1() && ends.iter().all(|gap| gap.abs() < 1e-9)
}

impl Layer {
    /// The layer for one of the channels of `playback`, if it can be within `tolerance`.
    pub fn of(
        channel: &Channel,
        playback: &Playback,
        form: Form,
        tolerance: f64,
    ) -> Result<Self, Unsupported> {
        let (trajectory, timing) = (&channel.trajectory, playback.timing);
        let (mut from, mut to) = range(channel);
        let is_mirrored = timing.looping == Loop::Mirror;
        let returns = match form {
            Form::Rule => is_mirrored && touches_its_ends(trajectory) && !is_clamped(channel),
            Form::Bezier => is_mirrored,
            Form::Variables => false,
        };
        // While it waits or rests at progress 0, CSS has not yet taken a first step there.
        let stays_at_0 = timing.delay > 0.0 || timing.looping == Loop::Yoyo;
        let skips_a_step = stays_at_0 && trajectory.share(0.0) != trajectory.ends().0;
        let (easing, approximation) = if form == Form::Bezier {
            let (handles, approximation) = nearest_bezier(trajectory, tolerance)?;
            (bezier(&handles), approximation)
        } else if is_mirrored && !returns || skips_a_step || is_clamped(channel) {
            let (mut stops, approximation) = Stops::of(trajectory, tolerance);
            if is_mirrored && !returns {
                stops = stops.mirrored(trajectory.ends().0 + trajectory.ends().1);
            }
            if is_clamped(channel) {
                (stops, from, to) = (stops.between(from, to), 0.0, 1.0);
            }
            (stops.text(), Some(approximation))
        } else {
            easing(trajectory, tolerance)
        };
        // An opacity below 0 would count as 0 before it is added.
        let adds = playback.is_relative && channel.property != Property::Fade;
        Ok(Self {
            easing,
            approximation: Approximation::within(approximation, tolerance)?,
            property: property_name(channel.property),
            from: value(channel, from),
            to: value(channel, to),
            adds,
            starts_at_rest: adds && from == channel.property.rest(),
            returns,
        })
    }

    /// The `@keyframes` called `name`. Each keyframe ends with the declarations in `more`.
    pub fn keyframes(&self, name: &str, more: &str) -> String {
        let frame =
            |at: &str, value: &str| format!("  {at} {{ {}: {value};{more} }}\n", self.property);
        let (start, end) = match self.returns {
            true => ("from, to", "50%"),
            false => ("from", "to"),
        };
        let start = match self.starts_at_rest {
            true => String::new(),
            false => frame(start, &self.from),
        };
        format!("@keyframes {name} {{\n{start}{}}}\n", frame(end, &self.to))
    }
}

/// A rule that gives each of `durations` no time, for those who ask for less motion. What was to
/// move is then at its end.
pub(crate) fn reduced_motion(selector: &str, durations: &[String]) -> String {
    let line = |duration| format!("    {duration}: 0s;\n");
    match durations.iter().map(line).collect::<String>().as_str() {
        "" => String::new(),
        lines => format!(
            "\n@media (prefers-reduced-motion: reduce) {{\n  {selector} {{\n{lines}  }}\n}}\n"
        ),
    }
}
