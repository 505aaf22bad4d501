//! Chooses the rows' names in a file.

use kankyu::blueprint;

use super::{Animation, Row};
use crate::text::case::snake;
use crate::text::names::Taken;

/// What a motion is called when its name has no words that a file can use, in snake case.
pub(super) fn kind_words(motion: &Animation) -> String {
    snake(&match motion {
        Animation::Motion(motion) => blueprint::name(&motion.curve),
        Animation::Chain { .. } => "chain".into(),
        Animation::Follower(_) => "follow".into(),
        Animation::Timeline(_) => "timeline".into(),
        Animation::Recipe(recipe) => recipe.key().into(),
    })
}

/// The name that a row asks for.
pub(super) struct WantedName {
    pub base_name: String,
    /// Whether those are the words of the row's name, and not a substitute for them.
    pub is_own: bool,
}

impl Taken {
    /// A base_name for each row, given the names that the row at an index `needs` under a base_name. Rows'
    /// own names are served before any substitute or numbered name.
    pub(super) fn base_names(
        &mut self,
        rows: &[Row],
        wanted: &dyn Fn(&Row) -> WantedName,
        joint: &str,
        needs: &dyn Fn(usize, &str) -> Vec<String>,
    ) -> Vec<String> {
        let (mut base_names, mut waiting) = (Vec::new(), Vec::new());
        for (index, WantedName { base_name, is_own }) in rows.iter().map(wanted).enumerate() {
            if !(is_own && self.take(needs(index, &base_name))) {
                waiting.push(index);
            }
            base_names.push(base_name);
        }
        for index in waiting {
            base_names[index] = self.numbered(&base_names[index], joint, &|base_name| {
                needs(index, base_name)
            });
        }
        base_names
    }
}
