//! The files that a set exports as.
//!
//! ```
//! use kankyu_snippets::set::{Set, from_tokens, source, tokens};
//! use kankyu_snippets::{Language, Options};
//!
//! let rows = vec!["hud slide~back-out~0.3".parse()?, "bob~sine-in-out~1~yoyo".parse()?];
//! let set = Set::new("My game", rows)?;
//! assert!(source(&set, &Options::new(Language::Rust)).contains("pub fn hud_slide(progress: f32)"));
//! assert_eq!(from_tokens(&tokens(&set))?, set);
//! # Ok::<(), kankyu::Error>(())
//! ```

mod css;
mod fitted;
mod identifiers;
mod names;
mod parts;
mod source;
mod tailwind;
mod tokens;

use kankyu::Motion;
use kankyu::input::rounded;
use kankyu::recipes::{Drive, Recipe};
use kankyu::timeline::{Clip, Property, Timeline};

pub use fitted::{Fit, Fitted};
pub use identifiers::identifiers;
pub use kankyu::input::read_set as from_tokens;
pub use kankyu::set::{Animation, MAX_NAME_CHARS, MAX_ROWS, Row, Set};
pub use source::source;

/// A `:root` rule in which the motion "hud slide" is `--hud-slide-easing` and
/// `--hud-slide-duration`, with its delay, loop and amounts if it has them. Each easing is within
/// 0.2 % of the travel. [`from_tokens`] gives the file back as an equal set.
pub fn css(set: &Set) -> String {
    Fitted::new(set).css()
}

/// An `@theme` in which the motion "hud slide" gives the classes `ease-hud-slide`,
/// `duration-hud-slide` and perhaps `delay-hud-slide`. One with a loop or amounts also gives
/// `animate-hud-slide`. [`from_tokens`] gives the file back as an equal set.
pub fn tailwind(set: &Set) -> String {
    Fitted::new(set).tailwind()
}

/// A design tokens file, which [`from_tokens`] gives back as an equal set.
///
/// The motion "hud slide" is the group `hud-slide`, with the tokens `easing`, `duration` and
/// perhaps `delay`. The group's `$extensions` hold its name, its place and the motion's text, and
/// a CSS easing if it has no `easing` token.
pub fn tokens(set: &Set) -> String {
    Fitted::new(set).tokens()
}

/// The lines of the comment that ends a file, by which that is imported again.
fn backup(set: &Set) -> String {
    let lines = set.comment_lines().join("\n");
    format!("Import this file in Kankyu to edit the set again.\n{lines}")
}

/// A recipe's tracks, each as a motion under the track's name.
fn tracks(recipe: &Recipe) -> Vec<Row> {
    let rows = recipe.tracks().map(|(track, drive)| Row {
        name: track.name.into(),
        animation: match drive {
            Drive::Curve(curve) => {
                let seconds = rounded(recipe.track_seconds(track.name).unwrap_or_default(), 12);
                Motion::over(curve.clone(), seconds).into()
            }
            Drive::Follower(follower) => Animation::Follower(follower.clone()),
        },
    });
    rows.collect()
}

/// A timeline's clips, each as a motion under the name of its track, with its start as its delay.
/// It has the first copy's values, and a colour's has none.
fn clips(timeline: &Timeline) -> Vec<Row> {
    let row = |(index, clip): (usize, &Clip)| {
        let mut motion = clip.motion.clone();
        let (from, to) = timeline.range(index, 0);
        let [from, to] = [from, to].map(|it| Some(rounded(it.number(), 12)));
        let effect = &mut motion.effect;
        match clip.property {
            Property::Colour => {}
            _ if motion.curve.is_offset() => effect.strength = to,
            _ => (effect.from, effect.to) = (from, to),
        }
        let sequences = timeline.sequences();
        let sequence = sequences.get(clip.sequence).filter(|_| sequences.len() > 1);
        let (object, property) = (&timeline.objects()[clip.object].name, clip.property.key());
        Row {
            name: format!(
                "{} {object} {property}",
                sequence.map_or("", String::as_str)
            ),
            animation: motion.into(),
        }
    };
    timeline.clips().iter().enumerate().map(row).collect()
}

/// What stands for a recipe or a timeline where a format cannot hold it whole.
fn motions_of(animation: &Animation) -> Vec<Row> {
    match animation {
        Animation::Recipe(recipe) => tracks(recipe),
        Animation::Timeline(timeline) => clips(timeline),
        _ => Vec::new(),
    }
}
