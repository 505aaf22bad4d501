//! The page as the keys and values of a link. `docs/links.md` describes the format.

mod key;
mod timeline;

use kankyu::input::{fold, quoted};
use kankyu::set::{MAX_ROWS, Set, check_name};
use kankyu::{Axis, Effect, Loop, Motion, Property};
use kankyu_snippets::{NameOrder, Precision, Style};

pub use key::LinkKey;
use timeline::{CHAIN_VIEW, implies_chain};

use super::Outcome;
use super::cards::base_preset;
use super::choices::{Choice, EngineFilter, Filter, Fold, FrameRate, Pace, Unit, View};
use super::duration::seconds_in_link;
use super::export::{Form, Subject, Target, print_name, read_name};
use super::lanes::Lane;
use super::page::Page;
use super::pairs::Pairs;
use super::settings::Setting;
use super::timeline::WALK_THEN_SCROLL;
use super::timing::Timed;
use super::wording::Maths;
use crate::locale::{Key, Message, UiLanguage};

const VERSION: &str = "1";
/// The `panel` of a page with no fold open.
const ALL_FOLDED: &str = "tune";

/// A longer query is a paste in progress, not a search worth sharing.
const MAX_QUERY_BYTES: usize = 60;

impl Page {
    /// The link's `duration`, which is left out until somebody chooses one.
    fn link_duration(&self) -> Option<f64> {
        self.as_chosen(self.motion().clone()).duration
    }

    fn set_folds(&mut self, text: &str) -> Outcome {
        let words = text.split(',').filter(|word| fold(word) != ALL_FOLDED);
        self.browsing.folds = Outcome::from_iter(words.map(|word| Fold::read("panel", word)))?;
        Ok(())
    }

    /// What a lane takes from the link where its own text is silent.
    fn implied(&self) -> Motion {
        let mut implied = Motion::default();
        (implied.duration, implied.timing) = (self.link_duration(), self.motion().timing);
        implied.effect.property = self.property();
        implied
    }

    fn lane_text(&self, lane: &Lane) -> String {
        let (implied, mut motion) = (self.implied(), lane.motion.clone());
        let is_usual = motion.duration == Some(Motion::USUAL_SECONDS) && !motion.is_stretched();
        if is_usual && implied.duration.is_none() && implied.timing == motion.timing {
            motion.duration = None;
        }
        motion.text_with(&implied)
    }

    /// Sets one of the chosen motion's amounts. Blank text leaves it unstated.
    fn set_amount(
        &mut self,
        key: LinkKey,
        text: &str,
        amount: fn(&mut Effect) -> &mut Option<f64>,
    ) -> Outcome {
        let read = (!text.trim().is_empty()).then(|| self.property().read_amount(text, key.word()));
        *amount(&mut self.chosen.motion.effect) = read.transpose()?;
        self.remember();
        Ok(())
    }

    /// Shows the set of a link. One of the user's own may have grown past the limit in two tabs.
    pub(super) fn receive_set(&mut self, link: &Pairs) -> Outcome {
        let sizes = self
            .saved
            .sets()
            .into_iter()
            .map(|set| self.saved.motions(&set).len());
        // One too many is enough to be refused.
        let texts = link
            .all(LinkKey::Motions.word())
            .take(sizes.fold(MAX_ROWS, usize::max) + 1);
        let row = |(text, number): (&str, usize)| {
            let in_motion = |cause| Key::InMotion.with("number", number).with("cause", cause);
            text.parse()
                .map_err(|cause: kankyu::Error| in_motion(cause))
        };
        let name = link
            .first(LinkKey::SetName.word())
            .filter(|name| check_name(name).is_ok());
        let set = Set {
            name: name.unwrap_or_default().into(),
            rows: texts.zip(1..).map(row).collect::<Outcome<_>>()?,
        };
        match self.saved.find(&set) {
            Some(own) => self.saved.show(&own),
            None => self.saved.receive(Set::new(&set.name, set.rows)?),
        }
        View::Set.apply(self);
        Ok(())
    }

    /// The values that `key` has on this page.
    pub fn values(&self, key: LinkKey) -> Vec<String> {
        let word = |word: &str| vec![word.to_string()];
        let lane_texts = |lanes: &[Lane]| lanes.iter().map(|lane| self.lane_text(lane)).collect();
        let (effect, amount) = (self.motion().effect, |amount: Option<f64>| {
            Vec::from_iter(amount.map(|it| it.to_string()))
        });
        match key {
            LinkKey::View if View::of(self) == View::Recipe => word(View::Recipes.word()),
            LinkKey::View if self.subject() == Subject::Chain => word(CHAIN_VIEW),
            LinkKey::View => word(View::of(self).word()),
            LinkKey::Curve => vec![self.curve().to_string()],
            LinkKey::Origin
                if self.chosen.origin == base_preset(self.curve())
                    || self.curve().parameters().next().is_none() =>
            {
                Vec::new()
            }
            LinkKey::Origin => vec![self.chosen.origin.to_string()],
            LinkKey::Duration => self.link_duration().iter().map(f64::to_string).collect(),
            LinkKey::Lanes if View::of(self) == View::Compare => lane_texts(self.lanes.shown()),
            LinkKey::Lanes => lane_texts(self.lanes.picked()),
            LinkKey::Segments => self.timeline.segments(),
            LinkKey::Sequences => self.timeline_texts().sequences,
            LinkKey::Objects => self.timeline_texts().objects,
            LinkKey::Clips => self.timeline_texts().clips,
            LinkKey::Markers => self.timeline_texts().markers,
            LinkKey::Loop => word(self.motion().timing.looping.word()),
            LinkKey::Delay => vec![self.motion().timing.delay.to_string()],
            LinkKey::Times => amount(self.motion().timing.times.map(f64::from)),
            LinkKey::TimelineLoop => word(self.timeline.get().timing().looping.word()),
            LinkKey::TimelineDelay => vec![self.timeline.get().timing().delay.to_string()],
            LinkKey::Follower => vec![self.follow.follower.to_string()],
            LinkKey::Recipe if View::of(self) != View::Recipe => Vec::new(),
            LinkKey::Recipe => vec![self.recipes.open.to_string()],
            LinkKey::Motions | LinkKey::SetName if View::of(self) != View::Set => Vec::new(),
            LinkKey::Motions => self
                .saved
                .rows(&self.saved.shown())
                .map(ToString::to_string)
                .collect(),
            LinkKey::SetName => match self.saved.name(&self.saved.shown()) {
                "" => Vec::new(),
                name => word(name),
            },
            LinkKey::FollowerName => vec![print_name(self.name(Subject::Follower))],
            LinkKey::Strength => amount(effect.strength),
            LinkKey::Roll => amount(effect.roll),
            LinkKey::FromValue => amount(effect.from),
            LinkKey::ToValue => amount(effect.to),
            LinkKey::MatchTarget => vec![self.target.to_string()],
            LinkKey::Engine => word(self.engine.word()),
            LinkKey::Folds if self.browsing.folds.is_empty() => word(ALL_FOLDED),
            LinkKey::Folds => {
                vec![Vec::from_iter(self.browsing.folds.iter().map(|it| it.word())).join(",")]
            }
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
            LinkKey::TimelineName => vec![print_name(self.name(Subject::Chain))],
            LinkKey::Tolerance => vec![self.export.tolerance.to_string()],
            LinkKey::Samples => self.export.samples.iter().map(usize::to_string).collect(),
            LinkKey::Unit => word(self.unit.word()),
            LinkKey::Property => word(effect.property.word()),
            LinkKey::Filter => word(Filter::of(self).word()),
            LinkKey::Query if self.browsing.query.len() > MAX_QUERY_BYTES => Vec::new(),
            LinkKey::Query => word(&self.browsing.query),
            LinkKey::LerpRate => word(self.follow.lerp_rate.word()),
            LinkKey::FrameRate => word(self.frame_rate.word()),
            LinkKey::Pace => word(Pace::of(self).word()),
            LinkKey::Axis => word(effect.axis.word()),
            LinkKey::ChainAxis => word(self.timeline.axis().word()),
            LinkKey::UiLanguage => self
                .browsing
                .ui_language
                .iter()
                .map(|ui_language| ui_language.word().into())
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
            LinkKey::View if fold(text) == CHAIN_VIEW => View::Timeline.apply(self),
            LinkKey::View => View::read(what, text)?.apply(self),
            LinkKey::Curve => self.take(text.parse()?),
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
                (self.duration, self.chosen.motion.duration) = (Some(seconds), Some(seconds));
                self.lanes.set_seconds(seconds);
            }
            LinkKey::Lanes => self.lanes.read(values, &self.implied())?,
            LinkKey::Segments => self.open_segments(values)?,
            // These four are read together, by `receive_timeline`.
            LinkKey::Sequences | LinkKey::Objects | LinkKey::Clips | LinkKey::Markers => {}
            LinkKey::Loop => Timed::CHOSEN.set_loop(self, Loop::read(what, text)?)?,
            LinkKey::Delay => Timed::CHOSEN.set_delay(self, Unit::Seconds.reader().delay(text)?)?,
            LinkKey::Times => Timed::CHOSEN.set_times(self, text)?,
            LinkKey::TimelineLoop => Timed::Timeline.set_loop(self, Loop::read("loop", text)?)?,
            LinkKey::TimelineDelay => {
                Timed::Timeline.set_delay(self, Unit::Seconds.reader().delay(text)?)?
            }
            LinkKey::Follower => self.follow.follower = text.parse()?,
            LinkKey::Recipe => {
                self.set_recipe(text.parse()?);
                if matches!(
                    View::of(self),
                    View::Curves | View::Recipes | View::Workbench
                ) {
                    View::Recipe.apply(self);
                }
            }
            // These two are read together, by `receive_set`.
            LinkKey::Motions => {}
            LinkKey::SetName => check_name(text)?,
            LinkKey::FollowerName => self.rename(Subject::Follower, read_name(text)?),
            LinkKey::Strength => self.set_amount(key, text, |effect| &mut effect.strength)?,
            LinkKey::FromValue => self.set_amount(key, text, |effect| &mut effect.from)?,
            LinkKey::ToValue => self.set_amount(key, text, |effect| &mut effect.to)?,
            LinkKey::Roll if text.trim().is_empty() => {}
            LinkKey::Roll => self.chosen.motion.effect.roll = Effect::read_roll(text)?,
            LinkKey::MatchTarget => {
                self.target = text.parse::<Motion>()?.or_over(Motion::USUAL_SECONDS)
            }
            LinkKey::Engine => self.engine = EngineFilter::read(what, text)?,
            LinkKey::Folds => self.set_folds(text)?,
            LinkKey::Target => Target::read(what, text)?.apply(self),
            LinkKey::Form => Form::read(what, text)?.apply(self),
            LinkKey::Precision => Precision::read(what, text)?.apply(self),
            LinkKey::Style => Style::read(what, text)?.apply(self),
            LinkKey::Order => NameOrder::read(what, text)?.apply(self),
            LinkKey::Maths => Maths::read(what, text)?.apply(self),
            LinkKey::Class => self.export.wording.set_class(text)?,
            LinkKey::Namespace => self.export.wording.set_namespace(text)?,
            LinkKey::CurveName => self.rename(Subject::Curve, read_name(text)?),
            LinkKey::TimelineName => self.rename(Subject::Chain, read_name(text)?),
            LinkKey::Tolerance => self.export.set_tolerance(text)?,
            LinkKey::Samples => self.export.set_samples(text)?,
            LinkKey::Unit => Unit::read(what, text)?.apply(self),
            LinkKey::Property => {
                self.chosen.motion.effect.property = Property::read(what, text)?;
                self.lanes.animate(self.property());
            }
            LinkKey::Filter => Filter::read(what, text)?.apply(self),
            LinkKey::Query => self.browsing.query = text.into(),
            LinkKey::LerpRate => self.follow.lerp_rate = FrameRate::read(what, text)?,
            LinkKey::FrameRate => FrameRate::read(what, text)?.apply(self),
            LinkKey::Pace => Pace::read(what, text)?.apply(self),
            LinkKey::Axis => self.chosen.motion.effect.axis = Axis::read(what, text)?,
            LinkKey::ChainAxis => self.timeline.set_axis(Axis::read("axis", text)?),
            LinkKey::UiLanguage => self.browsing.ui_language = Some(UiLanguage::read(what, text)?),
        }
        Ok(())
    }

    /// What a key stands for in a link that leaves it out, where that is not its default. The link's
    /// `axis` is that of the chain and of an offset alike, and Match looks for its `curve`.
    fn fallback(&self, key: LinkKey, axis: Axis) -> Option<Vec<String>> {
        let view = View::of(self);
        let takes_axis = match key {
            LinkKey::MatchTarget if view == View::Match => {
                return Some(vec![self.motion().to_string()]);
            }
            LinkKey::Axis => view == View::Timeline && self.curve().is_offset(),
            LinkKey::ChainAxis => {
                view != View::Timeline
                    && self.timeline.chain().is_some()
                    && self.timeline.segments() != WALK_THEN_SCROLL
            }
            _ => false,
        };
        takes_axis.then(|| vec![axis.word().into()])
    }

    pub fn link(&self) -> Pairs {
        let (view, default, mut link) = (View::of(self), Self::default(), Pairs::default());
        link.push("v", VERSION);
        // The page's language is the reader's own affair, so it is read but never written.
        for &key in LinkKey::ALL
            .iter()
            .filter(|key| **key != LinkKey::UiLanguage)
        {
            let values = self.values(key);
            let implied = self
                .fallback(key, Axis::of(self))
                .unwrap_or_else(|| default.values(key));
            let is_written = match key.holds_parts() {
                true => view == View::Timeline || self.timeline != default.timeline,
                false => key.is_always_written(view) || values != implied,
            };
            if is_written {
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
        page.recipes = self.recipes.clone();
        page.saved = self.saved.clone();
        page.saved.shows_guest = false;
        if let Some(curve) = link
            .bare_word()
            .and_then(|name| name.parse::<kankyu::Curve>().ok())
        {
            page.inspect(curve.into());
        }
        let axis = link
            .first(LinkKey::Axis.word())
            .and_then(|word| word.parse().ok());
        for &key in LinkKey::ALL {
            let spelling = key.spelling(View::of(&page));
            let fallback = page
                .fallback(key, axis.unwrap_or_default())
                .unwrap_or_default();
            let mut values: Vec<&str> = link.all(spelling).collect();
            let outcome = match key {
                LinkKey::Motions if !values.is_empty() => page.receive_set(link),
                LinkKey::Segments if values.is_empty() && implies_chain(link) => {
                    page.open_segments(&WALK_THEN_SCROLL)
                }
                LinkKey::Clips => page.receive_timeline(link),
                _ => {
                    if values.is_empty() {
                        values.extend(fallback.iter().map(String::as_str));
                    }
                    page.set(key, &values)
                }
            };
            if let Err(cause) = outcome {
                refusal.get_or_insert(match key {
                    LinkKey::Clips => cause,
                    _ => Key::InLink.with("key", spelling).with("cause", cause),
                });
                let kept = self.values(key);
                if key == LinkKey::Segments {
                    match self.has_untouched_timeline() {
                        true => drop(page.open_segments(&WALK_THEN_SCROLL)),
                        false => page.timeline = self.timeline.clone(),
                    }
                } else if kept != page.values(key) {
                    // The page wrote these values, so it can read them.
                    let _ = page.set(key, &kept.iter().map(String::as_str).collect::<Vec<_>>());
                }
            }
        }
        page.tunings = self.tunings.clone();
        // A link that names no curve says nothing of the default one's card.
        if link
            .first(LinkKey::Curve.spelling(View::of(&page)))
            .is_some()
            || page.chosen != Self::default().chosen
        {
            page.remember();
        }
        (page, refusal)
    }
}

#[cfg(test)]
mod fuzz;
#[cfg(test)]
mod tests;
