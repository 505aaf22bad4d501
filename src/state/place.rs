//! The places on the page that hold a motion which can be tuned.

use kankyu::{Curve, Effect, Motion, Timing};

use super::cards::base_preset;
use super::duration::Reader;
use super::page::Page;
use super::recipe::{track_motion, with_track_motion};
use super::timeline::replace_motion;
use super::{Outcome, RowId};

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Inspector,
    /// What Match looks for.
    Target,
    Lane(RowId),
    /// The timeline's clip of this index.
    Clip(usize),
    /// The recipe's track of this name.
    Track(&'static str),
}

impl Place {
    /// `linear`, if the place has just been removed.
    pub fn motion(self, page: &Page) -> Motion {
        let motion = match self {
            Self::Inspector => Some(page.motion().clone()),
            Self::Target => Some(page.target.clone()),
            Self::Lane(id) => page.lanes.get(id).map(|lane| lane.motion.clone()),
            Self::Clip(index) => page.clip(index).map(|clip| clip.motion.clone()),
            Self::Track(name) => track_motion(&page.recipes.open, name),
        };
        motion.unwrap_or_default()
    }

    /// Whether it holds all of a motion. The others take what they animate from the
    /// timeline or the recipe that they are a part of.
    pub fn is_whole(self) -> bool {
        !matches!(self, Self::Clip(_) | Self::Track(_))
    }

    /// The curve that Reset returns to.
    pub fn origin(self, page: &Page) -> Curve {
        let origin = match self {
            Self::Inspector => Some(&page.chosen.origin),
            Self::Target | Self::Clip(_) => return base_preset(&self.motion(page).curve),
            Self::Lane(id) => page.lanes.get(id).map(|lane| &lane.origin),
            Self::Track(name) => {
                let [own, stock] = [&page.recipes.open, &page.recipes.open.stock()]
                    .map(|recipe| track_motion(recipe, name).unwrap_or_default().curve);
                return if base_preset(&own) == base_preset(&stock) {
                    stock
                } else {
                    base_preset(&own)
                };
            }
        };
        origin.cloned().unwrap_or_default()
    }

    /// How a time that is typed here is read. A timeline counts frames at its own rate.
    pub fn reader(self, page: &Page) -> Reader {
        match self {
            Self::Clip(_) => page.timeline_reader(),
            _ => page.unit.reader(),
        }
    }

    /// Changes the motion that is here.
    pub fn edit(self, page: &mut Page, change: &dyn Fn(&mut Motion) -> Outcome) -> Outcome {
        let mut motion = self.motion(page);
        change(&mut motion)?;
        self.put(page, motion, None)
    }

    /// Changes the curve's parameters. A spring in its own time stays in its own time.
    pub fn tune(self, page: &mut Page, curve: Curve) -> Outcome {
        let mut motion = self.motion(page);
        motion.curve = curve;
        if let Self::Track(name) = self {
            motion.duration = page.recipes.open.track_seconds(name);
        }
        self.put(page, motion, None)
    }

    /// Changes the duration, or gives the refusal of one as this place's. Without a duration, a
    /// spring returns to its own time.
    pub fn time(self, page: &mut Page, duration: Outcome<Option<f64>>) -> Outcome {
        self.edit(page, &|motion| {
            *motion = motion.with_duration(duration.clone()?);
            Ok(())
        })
    }

    /// Puts another motion here. Of the one that was here, it keeps what it does not state itself.
    pub fn replace(self, page: &mut Page, mut motion: Motion) -> Outcome {
        let (old, origin) = (self.motion(page), base_preset(&motion.curve));
        if motion.timing == Timing::default() {
            motion.timing = old.timing;
        }
        if motion.effect == Effect::default() && self.is_whole() {
            motion.effect.property = old.effect.property;
        }
        let seconds = match self {
            Self::Track(_) | Self::Clip(_) => old.seconds(),
            _ => old.duration.unwrap_or(page.seconds()),
        };
        // The stock spring states no time, so it is stretched to that of the track or the clip.
        if !self.is_whole() && motion.curve == origin {
            motion.duration.get_or_insert(seconds);
        }
        self.put(page, motion.or_over(seconds), Some(origin))
    }

    fn put(self, page: &mut Page, motion: Motion, origin: Option<Curve>) -> Outcome {
        match self {
            Self::Inspector => page.tune(motion),
            Self::Target => page.target = motion,
            Self::Track(name) => {
                page.recipes.open = with_track_motion(&page.recipes.open, name, &motion)?
            }
            Self::Lane(id) => {
                if let Some(lane) = page.lanes.get_mut(id) {
                    lane.origin = origin.unwrap_or_else(|| lane.origin.clone());
                    lane.motion = motion;
                }
            }
            Self::Clip(index) => page.edit_clip(index, &|clip| {
                match origin {
                    Some(_) => replace_motion(clip, motion.clone()),
                    None => clip.motion = motion.clone(),
                }
                Ok(())
            })?,
        }
        Ok(())
    }
}
