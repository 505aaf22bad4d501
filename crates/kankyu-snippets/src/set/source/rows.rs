//! The constants and functions of each kind of motion.

use kankyu::chain::Mover;
use kankyu::follow::Follower;

use super::{Call, Section, Writer};
use crate::chain::{length, movers};
use crate::follow;
use crate::set::Animation;

impl Writer {
    /// Adds the motion `stem`, whose function's name has been kept for it, to `section`. A recipe
    /// finds its curves among `calls`.
    pub(super) fn motion(
        &mut self,
        motion: &Animation,
        stem: &str,
        calls: &[Call],
        section: &mut Section,
    ) {
        match motion {
            Animation::Motion(motion) => {
                let options = self.options.with_motion(motion);
                self.linker.motion(&motion.curve, stem, &options, true);
            }
            Animation::Chain { chain, timing } => {
                let eases = self.calls.iter();
                let own =
                    eases.filter(|ease| chain.segments().iter().any(|s| *s.curve() == ease.0));
                let eases: Vec<_> = own
                    .map(|(curve, name)| (curve.clone(), name.clone(), Vec::new()))
                    .collect();
                let named = self
                    .linker
                    .offsets(chain, stem, &eases, movers(chain), None);
                if chain.segments().iter().all(|s| s.mover() == Mover::Sprite) {
                    *self.last_comment() =
                        "Its position at that many seconds from its start.".into();
                }
                let mut options = self.options.clone();
                options.timing = *timing;
                (self.linker).timed_chain(stem, &named, &options, length(chain));
            }
            Animation::Follower(follower) => self.follower(follower, stem, section),
            Animation::Recipe(recipe) => return self.recipe(recipe, stem, calls, section),
        }
        let linked = self.take_linked(&self.linker.scope.function(stem));
        section.program.append(linked);
    }

    fn follower(&mut self, follower: &Follower, stem: &str, section: &mut Section) {
        let name = self.linker.scope.function(stem);
        let name = self
            .linker
            .add(follow::function(follower, name, &self.options));
        *self.last_comment() += "\nCall each frame, with that frame's seconds as dt.";
        section.steps.extend(follower.rates().map(|_| name));
    }

    /// The comment on the function that was added last.
    fn last_comment(&mut self) -> &mut String {
        let last = self.linker.program.functions.last_mut();
        &mut last.expect("every motion has a function").about
    }
}
