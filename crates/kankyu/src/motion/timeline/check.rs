//! A timeline's limits. Each part that passes is left in the one form that its text reads back as.

use super::parts::{Clip, Marker, Object, Parts, Property, USUAL_SEQUENCE};
use crate::error::{Error, ErrorKind};
use crate::motion::chain::Chain;
use crate::motion::name::check_name;
use crate::motion::{Motion, Timing};
use crate::number::{MAX_DISTANCE, within};
use crate::time::{DELAY_RANGE, DURATION_RANGE};

/// The most objects that a timeline may have.
pub const MAX_OBJECTS: usize = 16;

/// The most clips, in all its sequences.
pub const MAX_CLIPS: usize = 200;

/// The most markers, in all its sequences.
pub const MAX_MARKERS: usize = 64;

/// The most sequences.
pub const MAX_SEQUENCES: usize = 16;

/// The most copies of one object.
pub const MAX_COPIES: u32 = 32;

/// When a clip may start, or a marker be: the longest chain fits.
pub(super) const START_RANGE: (f64, f64) = (0.0, Chain::MAX_SEGMENTS as f64 * DURATION_RANGE.1);

/// A kind of part: its word, and how many a timeline may have.
#[derive(Clone, Copy)]
pub(super) struct Kind(pub &'static str, pub usize);

pub(super) const SEQUENCE: Kind = Kind("sequence", MAX_SEQUENCES);
pub(super) const OBJECT: Kind = Kind("object", MAX_OBJECTS);
pub(super) const CLIP: Kind = Kind("clip", MAX_CLIPS);
pub(super) const MARKER: Kind = Kind("marker", MAX_MARKERS);

impl Kind {
    /// Refuses one more where there are `count` already.
    pub fn check_room(self, count: usize) -> Result<(), Error> {
        let Self(part, max) = self;
        match count < max {
            true => Ok(()),
            false => Err(Error::new(ErrorKind::TooManyParts { part, max })),
        }
    }

    /// Says which part `cause` is about.
    pub fn blame(self, name: &str, cause: Error) -> Error {
        let (part, name) = (self.0, name.trim().into());
        Error::new(ErrorKind::BadPart { part, name, cause })
    }

    /// Refuses an `index` past the `count` that there are.
    fn check_index(self, index: usize, count: usize) -> Result<(), Error> {
        within(self.0, index as f64, (0.0, count as f64 - 1.0)).map(drop)
    }
}

pub(super) fn not_held(setting: &'static str) -> Error {
    let holder = CLIP.0;
    Error::new(ErrorKind::NotHeld { holder, setting })
}

fn name(text: &str) -> Result<String, Error> {
    match text.trim() {
        "" => Err(Error::new(ErrorKind::NoName)),
        name => check_name(name).map(|()| name.into()),
    }
}

fn unique(name: String, is_taken: impl Fn(&str) -> bool) -> Result<String, Error> {
    match is_taken(&name) {
        true => Err(Error::new(ErrorKind::GivenTwice { name })),
        false => Ok(name),
    }
}

pub(super) fn timing(timing: Timing) -> Result<Timing, Error> {
    if timing.times.is_some() {
        let (holder, setting) = ("timeline", "times");
        return Err(Error::new(ErrorKind::NotHeld { holder, setting }));
    }
    Chain::check_timing(Timing::new(timing.delay, timing.looping)?)
}

fn amount(what: &str, amount: f64) -> Result<f64, Error> {
    Ok(within(what, amount, (-MAX_DISTANCE, MAX_DISTANCE))? + 0.0)
}

fn motion(motion: Motion, property: &Property) -> Result<Motion, Error> {
    let mut motion = motion.or_over(Motion::USUAL_SECONDS);
    motion.duration = (motion.duration).filter(|it| Some(*it) != motion.curve.natural_seconds());
    if let Some(seconds) = motion.duration {
        within("duration", seconds, DURATION_RANGE)?;
    }
    motion.timing.delay = within("delay", motion.timing.delay, START_RANGE)? + 0.0;
    if (motion.timing.with_times(motion.timing.times)?.rounds()).is_none() {
        return Err(Error::new(ErrorKind::EndlessClip));
    }
    let effect = &mut motion.effect;
    if effect.roll.is_some() {
        return Err(not_held("roll"));
    }
    (effect.property, effect.axis) = (property.kind(), property.axis().unwrap_or_default());
    for (what, value) in [
        ("from", &mut effect.from),
        ("to", &mut effect.to),
        ("strength", &mut effect.strength),
    ] {
        *value = value.map(|value| amount(what, value)).transpose()?;
    }
    Ok(motion)
}

/// Each adds a part to parts that are valid, or else leaves them as they were.
impl Parts {
    pub(super) fn add_sequence(&mut self, sequence: &str) -> Result<(), Error> {
        SEQUENCE.check_room(self.sequences.len())?;
        let is_taken = |name: &str| self.sequences.iter().any(|it| it == name);
        self.sequences.push(unique(name(sequence)?, is_taken)?);
        Ok(())
    }

    pub(super) fn add_object(&mut self, object: &Object) -> Result<(), Error> {
        OBJECT.check_room(self.objects.len())?;
        within("count", object.count.into(), (1.0, MAX_COPIES.into()))?;
        let is_taken = |name: &str| self.objects.iter().any(|it| it.name == name);
        self.objects.push(Object {
            name: unique(name(&object.name)?, is_taken)?,
            stagger: within("stagger", object.stagger, DELAY_RANGE)? + 0.0,
            ..*object
        });
        Ok(())
    }

    pub(super) fn add_clip(&mut self, mut clip: Clip) -> Result<(), Error> {
        CLIP.check_room(self.clips.len())?;
        SEQUENCE.check_index(clip.sequence, self.sequences.len())?;
        OBJECT.check_index(clip.object, self.objects.len())?;
        if let Property::Number(text) = &clip.property {
            clip.property = Property::named(&name(text)?);
        }
        // A clip that is moved to another kind of track leaves behind what has no meaning there.
        let effect = &mut clip.motion.effect;
        if clip.property == Property::Colour {
            (effect.from, effect.to, effect.strength) = (None, None, None);
            (clip.by, clip.spread) = (None, 0.0);
        } else {
            (clip.from_colour, clip.to_colour) = (None, None);
        }
        let by = clip.by.filter(|_| effect.to.is_none());
        clip.by = by.map(|by| amount("by", by)).transpose()?;
        clip.spread = amount("spread", clip.spread)?;
        clip.motion = motion(clip.motion, &clip.property)?;
        self.clips.push(clip);
        Ok(())
    }

    pub(super) fn add_marker(&mut self, marker: &Marker) -> Result<(), Error> {
        MARKER.check_room(self.markers.len())?;
        SEQUENCE.check_index(marker.sequence, self.sequences.len())?;
        self.markers.push(Marker {
            sequence: marker.sequence,
            name: name(&marker.name)?,
            seconds: within("time", marker.seconds, START_RANGE)? + 0.0,
        });
        Ok(())
    }

    /// Not even a sequence.
    pub(super) fn none() -> Self {
        Self {
            sequences: Vec::new(),
            ..Self::default()
        }
    }

    pub(super) fn ensure_sequence(&mut self) {
        if self.sequences.is_empty() {
            self.sequences.push(USUAL_SEQUENCE.into());
        }
    }

    pub(super) fn checked(&self) -> Result<Self, Error> {
        let mut valid = Self::none();
        valid.timing = timing(self.timing)?;
        for sequence in &self.sequences {
            (valid.add_sequence(sequence)).map_err(|cause| SEQUENCE.blame(sequence, cause))?;
        }
        valid.ensure_sequence();
        for object in &self.objects {
            (valid.add_object(object)).map_err(|cause| OBJECT.blame(&object.name, cause))?;
        }
        for clip in &self.clips {
            valid.add_clip(clip.clone()).map_err(|cause| {
                let object = self.objects.get(clip.object).map_or("", |it| &it.name);
                let (property, curve) = (clip.property.key(), &clip.motion.curve);
                CLIP.blame(&format!("{object}.{property}~{curve}"), cause)
            })?;
        }
        for marker in &self.markers {
            (valid.add_marker(marker)).map_err(|cause| MARKER.blame(&marker.name, cause))?;
        }
        Ok(valid)
    }
}
