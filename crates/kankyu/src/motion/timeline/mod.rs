//! Several properties of several objects, moving on one clock.
//!
//! ```
//! use kankyu::timeline::{Player, Timeline};
//!
//! let timeline: Timeline = "timeline(card.x~quad-out~0.4~from=0~to=120 | marker=landed~0.4)".parse()?;
//! let mut player = Player::new(&timeline);
//! player.play("play")?;
//! player.update(0.2);
//! assert_eq!(player.value("card.x"), Some(90.0));
//! player.update(5.0);
//! assert!(player.passed("landed") && player.is_resting());
//! # Ok::<(), kankyu::Error>(())
//! ```

mod chains;
mod check;
mod colour;
mod definition;
mod examples;
mod motions;
mod parts;
mod plan;
mod player;
mod read;
mod runs;
mod sample;
mod value;
mod write;

pub use check::{MAX_CLIPS, MAX_COPIES, MAX_MARKERS, MAX_OBJECTS, MAX_SEQUENCES};
pub use colour::Colour;
#[doc(hidden)]
pub use colour::{RGB_OF_CONES, ROOTS_OF_LAB};
pub use definition::Timeline;
pub use examples::{examples, first_example};
pub use parts::{Clip, Marker, Object, Parts, Prop, Property};
pub use plan::{Plan, Span, Track};
pub use player::{FADE_SECONDS, Player};
pub use runs::Run;
pub use value::Value;
pub use write::Texts;
