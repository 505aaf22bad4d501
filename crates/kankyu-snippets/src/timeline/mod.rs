//! A [`Timeline`](kankyu::timeline::Timeline) as a type, as an engine's own tweens, or as CSS.
//!
//! ```
//! use kankyu_snippets::{Language, Options, timeline};
//!
//! let slide = "timeline(clip=card.x~back-out~0.4~from=0~to=120)".parse()?;
//! let snippet = timeline::code(&slide, &Options::new(Language::Cpp)).unwrap();
//! assert!(snippet.entry.ends_with("CardTimeline"));
//! assert!(snippet.code.contains("float card_x() const"));
//! # Ok::<(), kankyu::Error>(())
//! ```

pub(crate) mod code;
pub(crate) mod css;
mod unity;

pub use crate::class::LANGUAGES;
pub use crate::hosts::{check, in_host};
pub use code::code;
pub use css::{check_css, css};
pub use unity::unity_component;
