//! A small runtime in the manner of cocos2d-x's actions.
//!
//! A [`Manager`] holds targets and advances the [`Action`]s that run on them. It cuts each frame
//! at every start and end, so time left over from one action carries into the next, and the result
//! is the same at any frame rate.
//!
//! ```
//! use kankyu::actions::{Action, Manager, Pose};
//!
//! let mut manager = Manager::default();
//! let sprite = manager.add(Pose::default());
//! let hop = Action::move_by(0.5, 100.0, 0.0).eased(&"back-out".parse()?);
//! manager.run(sprite, Action::sequence([hop, Action::fade_to(0.25, 0.0)]));
//! while manager.is_busy() {
//!     manager.advance(1.0 / 60.0);
//! }
//! assert_eq!((manager.pose(sprite).x, manager.pose(sprite).opacity), (100.0, 0.0));
//! # Ok::<(), kankyu::Error>(())
//! ```

mod action;
mod manager;
mod pose;
mod queue;
mod rounds;
mod run;
mod slot;

pub use action::Action;
pub use manager::{Handle, Manager, Target};
pub use pose::Pose;
