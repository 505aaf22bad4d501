//! Between a view and the user's set: keeping what the view shows, and tuning what was kept.

use kankyu_snippets::set::{Kept, Row};

use super::Outcome;
use super::choices::View;
use super::export::Subject;
use super::motion::Motion;
use super::page::Page;
use super::settings::Setting;
use super::shelf::Id;

impl From<Motion> for Kept {
    fn from(motion: Motion) -> Self {
        Self::Curve {
            seconds: motion.seconds(),
            curve: motion.curve,
            timing: motion.timing,
        }
    }
}

impl Motion {
    /// What was kept, if it is one curve.
    pub fn of(kept: &Kept) -> Option<Self> {
        match kept {
            Kept::Curve {
                curve,
                seconds,
                timing,
            } => Some(Self {
                timing: *timing,
                ..Self::over(curve.clone(), *seconds)
            }),
            _ => None,
        }
    }
}

/// What a motion is called until the user names it. It becomes a name in code, so it is English.
pub fn usual_name(kept: &Kept) -> String {
    let words = match kept {
        Kept::Curve { curve, .. } => {
            let direction = curve.direction().map_or("", |direction| direction.name());
            &[curve.title(), " ", direction].concat()
        }
        Kept::Chain { .. } => "chain",
        Kept::Follower(_) => "follow",
        Kept::Recipe(recipe) => recipe.key(),
        _ => "motion",
    };
    words.trim().replace('-', " ").to_lowercase()
}

fn view_of(kept: &Kept) -> View {
    match kept {
        Kept::Chain { .. } => View::Chain,
        Kept::Follower(_) => View::Follow,
        Kept::Recipe(_) => View::Recipe,
        _ => View::Workbench,
    }
}

impl Page {
    /// What the view shows, as a set holds it.
    fn kept(&self) -> Option<Kept> {
        self.kept_of(self.subject())
    }

    fn kept_of(&self, subject: Subject) -> Option<Kept> {
        Some(match subject {
            Subject::Curve => self.motion().clone().into(),
            Subject::Chain => Kept::Chain {
                chain: self.chain.present()?,
                timing: self.chain.timing,
            },
            Subject::Follower => Kept::Follower(self.follower.clone()),
            Subject::Recipe => Kept::Recipe(self.recipe.clone()),
            Subject::Set => return None,
        })
    }

    /// A subject under the name that the user gave its function, or else under its usual one.
    pub fn kept_row(&self, subject: Subject) -> Option<Row> {
        let (motion, name) = (self.kept_of(subject)?, self.name(subject).as_ref());
        Some(Row {
            name: name.map_or_else(|| usual_name(&motion), ToString::to_string),
            motion,
        })
    }

    /// The motion of the current set that is what the view shows.
    pub fn kept_as(&self) -> Option<Id> {
        let kept = self.kept()?;
        let is_same = |id: &Id| self.shelf.row(id).is_some_and(|row| row.motion == kept);
        self.shelf
            .motions(&self.shelf.current())
            .into_iter()
            .find(is_same)
    }

    /// Adds what the view shows to the current set, or takes it out.
    pub fn toggle_kept(&mut self) -> Outcome {
        let set = self.shelf.current();
        match (self.kept_as(), self.kept_row(self.subject())) {
            (Some(id), _) => self.shelf.put(&id, None),
            (None, Some(row)) => {
                let name = self.shelf.free_name(&set, &row.name);
                self.shelf.add(&set, Row { name, ..row })?;
            }
            (None, None) => {}
        }
        Ok(())
    }

    /// Opens a motion of a set in the view that tunes it.
    pub fn retune(&mut self, id: &Id) -> Outcome {
        let Some(kept) = self.shelf.row(id).map(|row| row.motion.clone()) else {
            return Ok(());
        };
        view_of(&kept).apply(self);
        match kept {
            Kept::Chain { chain, timing } => self.chain.take(&chain, timing)?,
            Kept::Follower(follower) => self.set_follower(follower),
            Kept::Recipe(recipe) => self.set_recipe(recipe),
            curve => self.take(Motion::of(&curve).unwrap_or_default()),
        }
        self.retuning = Some(id.clone());
        Ok(())
    }

    /// After an edit of `before`: a motion that is being retuned takes the change, until the user
    /// leaves its view.
    pub fn carry_to_set(&mut self, before: &Self) {
        let row = self.retuning.as_ref().and_then(|id| self.shelf.row(id));
        if row.is_none_or(|row| view_of(&row.motion) != self.browsing.view) {
            self.retuning = None;
        }
        if let Some(id) = self
            .retuning
            .clone()
            .filter(|_| self.retuning == before.retuning)
            && let Some(kept) = self
                .kept()
                .filter(|kept| before.kept().as_ref() != Some(kept))
        {
            self.shelf.edit(&id, |row| row.motion = kept);
        }
    }

    /// The curves of all the user's sets, which `filter=favourites` shows.
    pub fn kept_curves(&self) -> Vec<Motion> {
        let sets = self.shelf.sets();
        let rows = sets.iter().flat_map(|set| self.shelf.rows(set));
        rows.filter_map(|row| Motion::of(&row.motion)).collect()
    }
}
