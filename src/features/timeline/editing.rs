//! Adding, moving and removing the parts of the timeline. Each edit selects what it leads to.

use kankyu::Motion;
use kankyu::input::rounded;
use kankyu::timeline::{Clip, Colour, Marker, Object, Parts, Prop, Property};

use crate::locale::Key;
use crate::state::page::Page;
use crate::state::timeline::{Part, Selection, line_up};
use crate::state::{Outcome, free_name};

const NEW_CLIP: &str = "cubic-in-out~0.4";
const NEW_DISTANCE: f64 = 5.0;
const NEW_COLOUR: Colour = Colour([242, 194, 48]);

pub fn new_object(parts: &Parts, name: &str, prop: Prop) -> Object {
    let name = free_name(name, |name| parts.objects.iter().any(|it| it.name == name));
    Object {
        prop,
        ..Object::named(&name)
    }
}

/// A value that is plainly another than the property's rest.
fn away(property: &Property) -> f64 {
    match property {
        Property::X => 160.0,
        Property::Y => 80.0,
        Property::Scale => 1.5,
        Property::ScaleX | Property::ScaleY | Property::Opacity => 0.0,
        Property::Rotation => 90.0,
        Property::Colour | Property::Number(_) => 100.0,
    }
}

impl Page {
    pub fn select(&mut self, part: Part) {
        let sequence = match part {
            Part::Sequence(index) => index,
            _ => self.sequence(),
        };
        self.browsing.selection = Selection { sequence, part };
        self.browsing.stretch = None;
    }

    /// The object that is selected, or whose clip is, or else the last.
    fn selected_object(&self) -> Option<usize> {
        let count = self.timeline.get().objects().len();
        let selected = match self.browsing.selection.part {
            Part::Clip(index) => self.clip(index).map(|clip| clip.object),
            Part::Object(index) => Some(index).filter(|it| *it < count),
            _ => None,
        };
        selected.or(count.checked_sub(1))
    }

    fn push_clip(&mut self, clip: Clip) -> Outcome {
        self.timeline.edit(&|parts| {
            parts.clips.push(clip.clone());
            Ok(())
        })?;
        self.select(Part::Clip(self.timeline.get().clips().len() - 1));
        Ok(())
    }

    /// Adds a clip at the end of a track of the selected object. It leaves the track's rest, or returns there.
    pub fn add_clip(&mut self, property: Property) -> Outcome {
        if self.selected_object().is_none() {
            self.add_object(Prop::default())?;
        }
        let (timeline, sequence) = (self.timeline.get(), self.sequence());
        let object = self.selected_object().unwrap_or_default();
        let mut clip = Clip::new(object, property.clone(), NEW_CLIP.parse::<Motion>()?);
        if let Some(chain) = self
            .timeline
            .chain()
            .filter(|_| property == self.timeline.axis().into())
        {
            // It goes on as the chain's next segment.
            clip.motion.timing.delay = rounded(chain.seconds(), 12);
            clip.by = Some(NEW_DISTANCE);
            return self.push_clip(clip);
        }
        let on_track =
            |it: &&Clip| (it.sequence, it.object, &it.property) == (sequence, object, &property);
        let start = (timeline.clips().iter().filter(on_track).map(Clip::end)).fold(0.0, f64::max);
        let track = (timeline.tracks().iter())
            .position(|it| (it.object, &it.property) == (object, &property));
        let (rest, value) = (
            property.rest(),
            track.map(|it| timeline.value(sequence, it, 0, start)),
        );
        let is_at_rest = value.is_none_or(|value| (value - rest).number().abs() < 1e-6);
        (clip.sequence, clip.motion.timing.delay) = (sequence, rounded(start, 12));
        clip.motion.effect.to = Some(if is_at_rest {
            away(&property)
        } else {
            rest.number()
        });
        clip.to_colour = Some(if is_at_rest {
            NEW_COLOUR
        } else {
            rest.colour()
        });
        self.push_clip(clip)
    }

    /// Adds a copy of a clip after the last one that follows it back to back.
    pub fn duplicate_clip(&mut self, index: usize) -> Outcome {
        let Some(mut clip) = self.clip(index).cloned() else {
            return Ok(());
        };
        let timeline = self.timeline.get();
        let last = timeline.following(index).pop().unwrap_or(index);
        clip.motion.timing.delay = rounded(timeline.clips()[last].end(), 12);
        // Without its own `from`, the copy would set off from its target.
        if clip.by.is_none() && !clip.motion.curve.is_offset() {
            let from = self.timeline.get().range(index, 0).0;
            (clip.motion.effect.from, clip.from_colour) =
                (Some(from.number()), Some(from.colour()));
        }
        self.push_clip(clip)
    }

    pub fn add_object(&mut self, prop: Prop) -> Outcome {
        self.timeline.edit(&|parts| {
            parts.objects.push(new_object(parts, prop.key(), prop));
            Ok(())
        })?;
        self.select(Part::Object(self.timeline.get().objects().len() - 1));
        Ok(())
    }

    pub fn add_marker(&mut self, seconds: f64) -> Outcome {
        let sequence = self.sequence();
        self.timeline.edit(&|parts| {
            let name = free_name("marker", |name| {
                parts.markers.iter().any(|it| it.name == name)
            });
            parts.markers.push(Marker {
                sequence,
                name,
                seconds: rounded(seconds, 4),
            });
            Ok(())
        })?;
        self.select(Part::Marker(self.timeline.get().markers().len() - 1));
        Ok(())
    }

    pub fn add_sequence(&mut self) -> Outcome {
        self.timeline.edit(&|parts| {
            let name = free_name("back", |name| parts.sequences.iter().any(|it| it == name));
            parts.sequences.push(name);
            Ok(())
        })?;
        self.select(Part::Sequence(self.timeline.get().sequences().len() - 1));
        Ok(())
    }

    /// Removes a part with all that belongs to it. A chain closes its gap.
    pub fn remove_part(&mut self, part: Part) -> Outcome {
        let (before, is_chain) = (self.timeline.get().clone(), self.timeline.chain().is_some());
        // Says whether an index outlasts the removal of another, and renumbers it.
        let keep = |own: &mut usize, removed: usize| {
            let is_kept = *own != removed;
            *own -= usize::from(*own > removed);
            is_kept
        };
        self.timeline.edit(&|parts| {
            match part {
                Part::Clip(index) if index < parts.clips.len() => {
                    if is_chain {
                        line_up(parts, &before.following(index), parts.clips[index].start());
                    }
                    parts.clips.remove(index);
                }
                Part::Marker(index) if index < parts.markers.len() => {
                    drop(parts.markers.remove(index))
                }
                Part::Object(index) if index < parts.objects.len() => {
                    parts.objects.remove(index);
                    parts.clips.retain_mut(|clip| keep(&mut clip.object, index));
                }
                Part::Sequence(_) if parts.sequences.len() == 1 => {
                    return Err(Key::LastSequence.into());
                }
                Part::Sequence(index) if index < parts.sequences.len() => {
                    parts.sequences.remove(index);
                    parts
                        .clips
                        .retain_mut(|clip| keep(&mut clip.sequence, index));
                    parts.markers.retain_mut(|it| keep(&mut it.sequence, index));
                }
                _ => {}
            }
            Ok(())
        })?;
        self.browsing.selection = Selection::of(self.timeline.get(), self.sequence());
        Ok(())
    }

    /// When a clip starts and ends, or when a marker is.
    pub fn extent(&self, part: Part) -> Option<(f64, f64)> {
        match part {
            Part::Clip(index) => self.clip(index).map(|clip| (clip.start(), clip.end())),
            Part::Marker(index) => {
                (self.timeline.get().markers().get(index)).map(|it| (it.seconds, it.seconds))
            }
            _ => None,
        }
    }

    /// Moves or stretches a clip, or moves a marker.
    pub fn set_extent(&mut self, part: Part, (start, end): (f64, f64)) -> Outcome {
        match part {
            Part::Clip(index) => self.edit_clip(index, &|clip| {
                let rounds = f64::from(clip.motion.timing.rounds().unwrap_or(1));
                let seconds = rounded((end - start) / rounds, 10);
                if (seconds - clip.motion.seconds()).abs() > 1e-9 {
                    clip.motion = clip.motion.with_duration(Some(seconds));
                }
                clip.motion.timing.delay = start;
                Ok(())
            }),
            Part::Marker(index) => self.timeline.edit(&|parts| {
                parts
                    .markers
                    .iter_mut()
                    .skip(index)
                    .take(1)
                    .for_each(|it| it.seconds = start);
                Ok(())
            }),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests;
