//! The places on the page that hold a motion which can be tuned.

use kankyu::chain::Segment;
use kankyu::{Curve, Timing};

use super::cards::home;
use super::duration::Reader;
use super::motion::Motion;
use super::page::Page;
use super::recipe::track_motion;
use super::{Outcome, RowId};

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Inspector,
    /// What Match looks for.
    Target,
    Lane(RowId),
    Segment(RowId),
    /// The recipe's track of this name.
    Track(&'static str),
}

impl Place {
    /// `linear`, if the place has just been removed.
    pub fn motion(self, page: &Page) -> Motion {
        let of_segment =
            |segment: &Segment| Motion::over(segment.curve().clone(), segment.seconds());
        let motion = match self {
            Self::Inspector => Some(page.motion().clone()),
            Self::Target => Some(page.target().clone()),
            Self::Lane(id) => page.lanes.get(id).map(|lane| lane.motion.clone()),
            Self::Segment(id) => page.chain.get(id).map(|row| of_segment(&row.segment)),
            Self::Track(name) => track_motion(&page.recipe, name),
        };
        motion.unwrap_or_default()
    }

    /// The curve that Reset returns to.
    pub fn origin(self, page: &Page) -> Curve {
        let origin = match self {
            Self::Inspector | Self::Target => Some(&page.chosen.origin),
            Self::Lane(id) => page.lanes.get(id).map(|lane| &lane.origin),
            Self::Segment(id) => page.chain.get(id).map(|row| &row.origin),
            Self::Track(name) => {
                let [own, stock] = [&page.recipe, &page.recipe.stock()]
                    .map(|recipe| track_motion(recipe, name).unwrap_or_default().curve);
                return if home(&own) == home(&stock) {
                    stock
                } else {
                    home(&own)
                };
            }
        };
        origin.cloned().unwrap_or_default()
    }

    /// How a duration that is typed here is read. A chain counts frames at its own rate.
    pub fn reader(self, page: &Page) -> Reader {
        match self {
            Self::Segment(_) => page.chain_reader(),
            _ => page.unit.reader(),
        }
    }

    /// Changes the curve's parameters. A spring in its own time stays in its own time.
    pub fn tune(self, page: &mut Page, curve: Curve) -> Outcome {
        let motion = Motion {
            curve,
            ..self.motion(page)
        };
        self.put(page, motion, None)
    }

    /// Changes the duration, or gives the refusal of one as this place's. Without a duration, a
    /// spring returns to its own time.
    pub fn time(self, page: &mut Page, duration: Outcome<Option<f64>>) -> Outcome {
        if let (Self::Segment(id), Err(cause)) = (self, &duration) {
            return page.chain.edit(id, &|_| Err(cause.clone()));
        }
        let motion = Motion {
            duration: duration?,
            ..self.motion(page)
        };
        self.put(page, motion, None)
    }

    pub fn retime(self, page: &mut Page, timing: Timing) -> Outcome {
        self.put(
            page,
            Motion {
                timing,
                ..self.motion(page)
            },
            None,
        )
    }

    /// Puts another curve here. It takes over the duration, the delay and the loop, unless it brings
    /// its own.
    pub fn replace(self, page: &mut Page, mut motion: Motion) -> Outcome {
        let seconds = self.motion(page).duration.unwrap_or(page.duration);
        let origin = home(&motion.curve);
        if motion.timing == Timing::default() {
            motion.timing = self.motion(page).timing;
        }
        self.put(page, motion.or_over(seconds), Some(origin))
    }

    fn put(self, page: &mut Page, motion: Motion, origin: Option<Curve>) -> Outcome {
        match self {
            Self::Inspector => page.chosen.tune(motion),
            Self::Target => page.seek(motion),
            Self::Track(name) => page.recipe = page.recipe.with_curve(name, motion.curve)?,
            Self::Lane(id) => {
                if let Some(lane) = page.lanes.get_mut(id) {
                    lane.origin = origin.unwrap_or_else(|| lane.origin.clone());
                    lane.motion = motion;
                }
            }
            Self::Segment(id) => page.chain.edit(id, &|row| {
                let old = &row.segment;
                row.segment = Segment::new(
                    motion.curve.clone(),
                    old.distance(),
                    motion.seconds(),
                    old.mover(),
                )?;
                row.origin = origin.clone().unwrap_or_else(|| row.origin.clone());
                Ok(())
            })?,
        }
        Ok(())
    }
}
