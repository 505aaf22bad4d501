//! A set as easings, times and amounts: what CSS and design tokens can hold of it.

use std::sync::{Arc, OnceLock};

use kankyu::follow::Follower;
use kankyu::input::rounded;
use kankyu::recipes::{Recipe, Unit};
use kankyu::{Axis, Motion};
use serde_json::Value;

use super::names::{WantedName, kind_words};
use super::{Animation, Row, Set, tracks};
use crate::exports::{Channel, Layer, Playback};
use crate::text::names::{Taken, slug};

/// How many straight lines draw a follower's answer to a jump.
const STEPS: u32 = 200;

/// How far a set's CSS easings may be from their curves, as a share of the travel.
pub(super) const TOLERANCE: f64 = 0.002;

/// One easing of a row.
pub(super) struct Part {
    /// Empty for the row itself. Otherwise a recipe's track, or a shake's other axis.
    pub name: String,
    pub playback: Playback,
    /// Which of its channels this is.
    index: usize,
    /// Whether it says how far it moves what. A recipe's sliders say that for its tracks.
    pub has_amounts: bool,
    /// What a reader must know of it, as a sentence or none.
    pub note: String,
    /// Its CSS easing, once that is fitted, or a comment in its place.
    pub layer: OnceLock<Result<Layer, String>>,
    /// Its design tokens, likewise.
    pub tokens: OnceLock<Value>,
}

impl Part {
    pub fn channel(&self) -> &Channel {
        &self.playback.channels[self.index]
    }
}

/// A row under a name of words and hyphens that no other row or part has.
pub(super) struct Group<'a> {
    pub row: &'a Row,
    pub slug: String,
    pub parts: &'a [Part],
}

impl Group<'_> {
    /// Its name and then the part's, with a hyphen between if that has one.
    pub fn name_of(&self, part: &Part) -> String {
        joined(&self.slug, &part.name)
    }

    /// The custom properties of a recipe's sliders, as lines of a rule.
    pub fn sliders(&self) -> String {
        let Animation::Recipe(recipe) = &self.row.animation else {
            return String::new();
        };
        let line = |(name, value)| format!("  --{}-{name}: {value};\n", self.slug);
        sliders(recipe).map(line).collect()
    }
}

fn joined(slug: &str, name: &str) -> String {
    format!("{slug}-{name}").trim_end_matches('-').into()
}

/// Each slider's name, and its value in CSS.
fn sliders(recipe: &Recipe) -> impl Iterator<Item = (&'static str, String)> + '_ {
    recipe.sliders().map(|(slider, value)| {
        let unit = match slider.unit {
            Unit::Seconds => "s",
            Unit::Pixels => "px",
            Unit::Degrees => "deg",
            _ => "",
        };
        (slider.name, format!("{}{unit}", rounded(value, 9)))
    })
}

/// How a follower at rest gets to a target that has jumped.
fn answer_to_a_jump(follower: &Follower) -> Motion {
    let seconds = follower.facts().settle_seconds;
    let (mut position, mut velocity, mut stops) = (0.0, 0.0, String::from("linear("));
    for _ in 0..STEPS {
        stops += &format!("{position:.6}, ");
        follower.step(
            &mut position,
            &mut velocity,
            1.0,
            seconds / f64::from(STEPS),
        );
    }
    let (curve, seconds) = match follower.spring() {
        Some(spring) => (spring.clone(), seconds),
        None => (
            (stops + "1)").parse().unwrap_or_default(),
            rounded(seconds, 3),
        ),
    };
    Motion {
        duration: Some(seconds),
        ..curve.into()
    }
}

/// The parts of a row, or of a recipe's `track`.
pub(super) fn parts(animation: &Animation, track: &str) -> Vec<Part> {
    let (playback, note) = match animation {
        Animation::Motion(motion) if motion.curve.is_offset() => (
            Playback::of_motion(motion),
            "An offset: it ends where it starts.".into(),
        ),
        Animation::Motion(motion) => (Playback::of_motion(motion), String::new()),
        Animation::Chain { chain, timing } => {
            let playback = Playback::of_chain(chain, *timing, Axis::X);
            let travel = rounded(playback.trajectory().travel, 9);
            (playback, format!("Progress 1 is {travel} units."))
        }
        Animation::Follower(follower) => {
            let size = match follower.facts().largest_jump {
                f64::INFINITY => String::new(),
                largest => format!(", of up to {}", rounded(largest, 4)),
            };
            (
                Playback::of_motion(&answer_to_a_jump(&follower.plain())),
                format!("How {follower} follows one jump of its target{size}."),
            )
        }
        Animation::Timeline(_) => return Vec::new(),
        Animation::Recipe(recipe) => {
            let of_track = |track: &Row| parts(&track.animation, &track.name);
            return tracks(recipe).iter().flat_map(of_track).collect();
        }
    };
    let part = |(index, channel): (usize, &Channel)| Part {
        name: slug(&format!("{track} {}", channel.name)),
        playback: playback.clone(),
        index,
        layer: OnceLock::new(),
        tokens: OnceLock::new(),
        has_amounts: track.is_empty() && (channel.has_range || channel.trajectory.is_offset()),
        note: match index {
            0 => note.clone(),
            1 => "The same shake's other axis.".into(),
            _ => "The same shake's roll.".into(),
        },
    };
    playback.channels.iter().enumerate().map(part).collect()
}

/// The rows in order. `words` gives what a file can keep of a name.
pub(super) fn groups<'a>(
    set: &'a Set,
    all: &'a [Arc<[Part]>],
    words: fn(&str) -> String,
) -> Vec<Group<'a>> {
    let wanted = |row: &Row| {
        let (words, kind) = (words(&row.name), slug(&kind_words(&row.animation)));
        WantedName {
            is_own: !words.is_empty(),
            base_name: match words.as_str() {
                "" => kind,
                // Token tools are written in JavaScript, whose objects have these already.
                "constructor" | "prototype" => words + "-motion",
                _ => words,
            },
        }
    };
    let needs = |index: usize, base_name: &str| {
        let mut names = Vec::from_iter(all[index].iter().map(|part| &part.name[..]));
        // The slider `closed-scale` of "dialog" looks like a property of "dialog closed".
        if let Animation::Recipe(recipe) = &set.rows[index].animation {
            names.extend(sliders(recipe).filter_map(|it| Some(it.0.rsplit_once('-')?.0)));
        }
        // Token tools respell names in camel case, so these must differ without their hyphens.
        let names = names.into_iter().chain([""]);
        (names.map(|name| joined(base_name, name).replace('-', ""))).collect()
    };
    let slugs = Taken::default().base_names(&set.rows, &wanted, "-", &needs);
    let group = |((row, slug), parts)| Group { row, slug, parts };
    set.rows
        .iter()
        .zip(slugs)
        .zip(all.iter().map(Arc::as_ref))
        .map(group)
        .collect()
}
