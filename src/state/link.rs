//! The page as the keys and values of a link. `docs/links.md` describes the format.

mod key;

use kankyu::Loop;
use kankyu::input::{fold, number_within, quoted};
use kankyu_snippets::set::{MAX_ROWS, Set};
use kankyu_snippets::{NameOrder, Precision, Style};

pub use key::LinkKey;

use super::Outcome;
use super::cards::home;
use super::choices::{Axis, Choice, Filter, FrameRate, Maker, Pace, Panel, Property, Unit, View};
use super::duration::seconds_in_link;
use super::export::{Form, Subject, Target, print_name, read_name};
use super::lanes::Lane;
use super::motion::{Implied, Motion, USUAL_SECONDS};
use super::page::Page;
use super::pairs::Pairs;
use super::settings::Setting;
use super::timing::Timed;
use super::wording::Maths;
use crate::locale::{Key, Message, Tongue};

const VERSION: &str = "1";

/// A longer query is a paste in progress, not a search worth sharing.
const MAX_QUERY_BYTES: usize = 60;

/// A number of at most this `size`, or nothing if the text is blank.
fn optional_number(text: &str, what: &str, size: f64) -> Outcome<Option<f64>> {
    Ok((!text.trim().is_empty())
        .then(|| number_within(text, what, -size, size))
        .transpose()?)
}

impl Page {
    /// The link's `duration`. On a spring any duration is a stretch, so it is never left out.
    fn link_duration(&self) -> Option<f64> {
        let motion = self.motion();
        motion
            .duration
            .filter(|seconds| *seconds != USUAL_SECONDS || motion.is_stretched())
    }

    fn implied(&self) -> Implied {
        Implied {
            duration: self.link_duration(),
            timing: self.motion().timing,
        }
    }

    /// The values that `key` has on this page.
    pub fn values(&self, key: LinkKey) -> Vec<String> {
        let word = |word: &str| vec![word.to_string()];
        let lane_texts = |lanes: &[Lane]| {
            lanes
                .iter()
                .map(|lane| lane.motion.text(self.implied()))
                .collect()
        };
        match key {
            LinkKey::View if View::of(self) == View::Recipe => word(View::Recipes.word()),
            LinkKey::View => word(View::of(self).word()),
            LinkKey::Curve => vec![self.curve().to_string()],
            LinkKey::Origin
                if self.chosen.origin == home(self.curve())
                    || self.curve().parameters().next().is_none() =>
            {
                Vec::new()
            }
            LinkKey::Origin => vec![self.chosen.origin.to_string()],
            LinkKey::Duration => self.link_duration().iter().map(f64::to_string).collect(),
            LinkKey::Lanes if View::of(self) == View::Compare => lane_texts(self.lanes.shown()),
            LinkKey::Lanes => lane_texts(self.lanes.picked()),
            LinkKey::Segments => self.chain.texts(),
            LinkKey::Loop => word(self.motion().timing.looping.word()),
            LinkKey::Delay => vec![self.motion().timing.delay.to_string()],
            LinkKey::ChainLoop => word(self.chain.timing.looping.word()),
            LinkKey::ChainDelay => vec![self.chain.timing.delay.to_string()],
            LinkKey::Follower => vec![self.follower.to_string()],
            LinkKey::Recipe if View::of(self) != View::Recipe => Vec::new(),
            LinkKey::Recipe => vec![self.recipe.to_string()],
            LinkKey::Motions | LinkKey::SetName if View::of(self) != View::Set => Vec::new(),
            LinkKey::Motions => self
                .shelf
                .rows(&self.shelf.shown())
                .map(ToString::to_string)
                .collect(),
            LinkKey::SetName => match self.shelf.name(&self.shelf.shown()) {
                "" => Vec::new(),
                name => word(name),
            },
            LinkKey::FollowerName => vec![print_name(self.name(Subject::Follower))],
            LinkKey::Strength => self.strength.iter().map(f64::to_string).collect(),
            LinkKey::Roll => self.roll.iter().map(f64::to_string).collect(),
            LinkKey::KeptTarget => self
                .kept_target
                .iter()
                .map(|target| target.text(Implied::default()))
                .collect(),
            LinkKey::Engine => word(self.engine.word()),
            LinkKey::Panel => word(Panel::of(self).word()),
            LinkKey::Target => word(self.export.target.word()),
            LinkKey::Form => word(self.export.chosen_form.word()),
            LinkKey::Precision => word(self.export.precision.word()),
            LinkKey::Style => word(Style::of(self).word()),
            LinkKey::Order => word(NameOrder::of(self).word()),
            LinkKey::Maths => word(Maths::of(self).word()),
            LinkKey::Class => vec![self.export.wording.class.to_string()],
            LinkKey::Namespace => self
                .export
                .wording
                .namespace
                .iter()
                .map(ToString::to_string)
                .collect(),
            LinkKey::CurveName => vec![print_name(self.name(Subject::Curve))],
            LinkKey::ChainName => vec![print_name(self.name(Subject::Chain))],
            LinkKey::Tolerance => vec![self.export.tolerance.to_string()],
            LinkKey::Samples => vec![self.export.samples.to_string()],
            LinkKey::Unit => word(self.unit.word()),
            LinkKey::Property => word(self.property.word()),
            LinkKey::Filter => word(Filter::of(self).word()),
            LinkKey::Query if self.browsing.query.len() > MAX_QUERY_BYTES => Vec::new(),
            LinkKey::Query => word(&self.browsing.query),
            LinkKey::LerpRate => word(self.lerp_rate.word()),
            LinkKey::FrameRate => word(self.frame_rate.word()),
            LinkKey::Pace => word(Pace::of(self).word()),
            LinkKey::Axis => word(self.axis.word()),
            LinkKey::Tongue => self
                .browsing
                .tongue
                .iter()
                .map(|tongue| tongue.word().into())
                .collect(),
        }
    }

    /// Applies one key of a link.
    pub fn set(&mut self, key: LinkKey, values: &[&str]) -> Outcome {
        let Some(&text) = values.first() else {
            return Ok(());
        };
        let what = key.word();
        match key {
            LinkKey::View => View::read(what, text)?.apply(self),
            LinkKey::Curve => self.take(text.parse::<kankyu::Curve>()?.into()),
            LinkKey::Origin => {
                let (motion, origin) = (self.motion().clone(), text.parse::<kankyu::Curve>()?);
                // A card never shows a curve of another kind as its tuning.
                if (origin.family(), origin.direction(), origin.engine())
                    == (
                        motion.curve.family(),
                        motion.curve.direction(),
                        motion.curve.engine(),
                    )
                {
                    self.chosen.origin = origin;
                }
            }
            LinkKey::Duration => {
                let seconds = seconds_in_link(text)?;
                (self.duration, self.chosen.motion.duration) = (seconds, Some(seconds));
                self.lanes.set_seconds(seconds);
            }
            LinkKey::Lanes => self.lanes.read(values, self.implied())?,
            LinkKey::Segments => self.chain.read(values)?,
            LinkKey::Loop => Timed::CHOSEN.set_loop(self, Loop::read(what, text)?)?,
            LinkKey::Delay => Timed::CHOSEN.set_delay(self, Unit::Seconds.reader().delay(text)?)?,
            LinkKey::ChainLoop => Timed::Chain.set_loop(self, Loop::read("loop", text)?)?,
            LinkKey::ChainDelay => {
                Timed::Chain.set_delay(self, Unit::Seconds.reader().delay(text)?)?
            }
            LinkKey::Follower => self.follower = text.parse()?,
            LinkKey::Recipe => {
                self.set_recipe(text.parse()?);
                if matches!(
                    View::of(self),
                    View::Curves | View::Recipes | View::Workbench
                ) {
                    View::Recipe.apply(self);
                }
            }
            LinkKey::Motions => {
                // One too many is enough to be refused.
                let texts = values.iter().take(MAX_ROWS + 1).zip(1_usize..);
                let row = |(text, number): (&&str, usize)| {
                    text.parse().map_err(|cause: kankyu_snippets::set::Error| {
                        Key::InMotion.with("number", number).with("cause", cause)
                    })
                };
                self.shelf
                    .receive(Set::new("", texts.map(row).collect::<Outcome<_>>()?)?);
                View::Set.apply(self);
            }
            LinkKey::SetName if self.shelf.shows_guest => {
                let rows = self.shelf.set(&self.shelf.shown()).rows;
                self.shelf.receive(Set::new(text, rows)?);
            }
            LinkKey::SetName => {}
            LinkKey::FollowerName => self.rename(Subject::Follower, read_name(text)?),
            LinkKey::Strength => self.strength = optional_number(text, what, 1e6)?,
            LinkKey::Roll => {
                self.roll = optional_number(text, what, 360.0)?.filter(|degrees| *degrees != 0.0)
            }
            LinkKey::KeptTarget => self.kept_target = Some(Motion::read(text, Implied::default())?),
            LinkKey::Engine => self.engine = Maker::read(what, text)?,
            LinkKey::Panel => Panel::read(what, text)?.apply(self),
            LinkKey::Target => Target::read(what, text)?.apply(self),
            LinkKey::Form => Form::read(what, text)?.apply(self),
            LinkKey::Precision => Precision::read(what, text)?.apply(self),
            LinkKey::Style => Style::read(what, text)?.apply(self),
            LinkKey::Order => NameOrder::read(what, text)?.apply(self),
            LinkKey::Maths => Maths::read(what, text)?.apply(self),
            LinkKey::Class => self.export.wording.set_class(text)?,
            LinkKey::Namespace => self.export.wording.set_namespace(text)?,
            LinkKey::CurveName => self.rename(Subject::Curve, read_name(text)?),
            LinkKey::ChainName => self.rename(Subject::Chain, read_name(text)?),
            LinkKey::Tolerance => self.export.set_tolerance(text)?,
            LinkKey::Samples => self.export.set_samples(text)?,
            LinkKey::Unit => Unit::read(what, text)?.apply(self),
            LinkKey::Property => Property::read(what, text)?.apply(self),
            LinkKey::Filter => Filter::read(what, text)?.apply(self),
            LinkKey::Query => self.browsing.query = text.into(),
            LinkKey::LerpRate => self.lerp_rate = FrameRate::read(what, text)?,
            LinkKey::FrameRate => FrameRate::read(what, text)?.apply(self),
            LinkKey::Pace => Pace::read(what, text)?.apply(self),
            LinkKey::Axis => Axis::read(what, text)?.apply(self),
            LinkKey::Tongue => self.browsing.tongue = Some(Tongue::read(what, text)?),
        }
        Ok(())
    }

    pub fn link(&self) -> Pairs {
        let (view, default, mut link) = (View::of(self), Self::default(), Pairs::default());
        link.push("v", VERSION);
        // The page's language is the reader's own affair, so it is read but never written.
        for &key in LinkKey::ALL.iter().filter(|key| **key != LinkKey::Tongue) {
            let values = self.values(key);
            if key.is_always_written(view) || values != default.values(key) {
                values
                    .into_iter()
                    .for_each(|value| link.push(key.spelling(view), value));
            }
        }
        link
    }

    /// The page that a link describes. A key that is refused keeps its value on this page.
    pub fn follow(&self, link: &Pairs) -> (Self, Option<Message>) {
        if let Some(version) = link.all("v").find(|version| fold(version) != VERSION) {
            return (
                self.clone(),
                Some(
                    Key::LinkVersion
                        .with("given", quoted(version))
                        .with("known", VERSION),
                ),
            );
        }
        let (mut page, mut refusal) = (Self::default(), None);
        (page.shelf, page.other_recipes) = (self.shelf.clone(), self.other_recipes.clone());
        page.shelf.shows_guest = false;
        if let Some(curve) = link
            .bare_word()
            .and_then(|name| name.parse::<kankyu::Curve>().ok())
        {
            page.inspect(curve.into());
        }
        for &key in LinkKey::ALL {
            let spelling = key.spelling(View::of(&page));
            let values: Vec<&str> = link.all(spelling).collect();
            if let Err(cause) = page.set(key, &values) {
                refusal.get_or_insert(Key::InLink.with("key", spelling).with("cause", cause));
                let kept = self.values(key);
                if kept != page.values(key) {
                    // The page wrote these values, so it can read them.
                    let _ = page.set(key, &kept.iter().map(String::as_str).collect::<Vec<_>>());
                }
            }
        }
        page.chosen.inherit(&self.chosen);
        page.chain.succeed(&self.chain);
        (page, refusal)
    }
}

#[cfg(test)]
mod fuzz;
#[cfg(test)]
mod tests;
