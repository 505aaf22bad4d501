//! A timeline from text.

use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::check::{self, CLIP, Kind, MARKER, MAX_COPIES, OBJECT, SEQUENCE, START_RANGE, not_held};
use super::definition::Timeline;
use super::parts::{Clip, Marker, Object, Parts, Property};
use super::write::{BARS, DOTS, EQUALS, TILDES, Texts};
use crate::curve::parameter::Parameter;
use crate::error::{Error, ErrorKind, not_written_as};
use crate::motion::{Axis, Motion, Timing, timing_parts};
use crate::number::fold;
use crate::text::check_length;
use crate::time::{DELAY_RANGE, TimeReader};

const COPIES: (f64, f64) = (1.0, MAX_COPIES as f64);
const COUNT: Parameter = Parameter::number("count", 1.0, COPIES, COPIES, "How many.").count();

fn unescaped(name: &str) -> String {
    let name = name.trim();
    (percent_decode_str(name).decode_utf8()).map_or(name.into(), |name| name.trim().into())
}

/// The pieces of one part's text, from which those that are understood are taken.
struct Pieces<'a> {
    name: &'a str,
    rest: Vec<&'a str>,
}

impl<'a> Pieces<'a> {
    fn of(text: &'a str) -> Result<Self, Error> {
        check_length(text)?;
        let mut pieces = text.split(TILDES);
        Ok(Self {
            name: pieces.next().unwrap_or_default(),
            rest: pieces.collect(),
        })
    }

    /// Takes out `key=value`. A blank value is none.
    fn take(&mut self, key: &str) -> Result<Option<&'a str>, Error> {
        let mut values = Vec::new();
        self.rest.retain(|piece| {
            let pair = piece.split_once(EQUALS).filter(|it| fold(it.0) == key);
            values.extend(pair.map(|it| it.1.trim()).filter(|it| !it.is_empty()));
            pair.is_none()
        });
        match values[..] {
            [_, _, ..] => Err(Error::new(ErrorKind::GivenTwice { name: key.into() })),
            _ => Ok(values.pop()),
        }
    }

    /// What is left, if that is no more than one piece.
    fn last(&self) -> Option<&'a str> {
        let mut left = self.rest.iter().filter(|it| !it.trim().is_empty());
        let last = left.next().copied().unwrap_or_default();
        left.next().is_none().then_some(last)
    }
}

/// Each reads a part's text and adds it. One that fails may have added the object or the sequence
/// that it names.
impl Parts {
    fn read_sequence(&mut self, text: &str) -> Result<(), Error> {
        self.add_sequence(&unescaped(text))
    }

    fn read_object(&mut self, text: &str) -> Result<(), Error> {
        let mut pieces = Pieces::of(text)?;
        let mut object = Object::named(&unescaped(pieces.name));
        if let Some(count) = pieces.take("count")? {
            object.count = COUNT.read(count)? as u32;
        }
        if let Some(stagger) = pieces.take("stagger")? {
            object.stagger = TimeReader::SECONDS.within(stagger, "stagger", DELAY_RANGE)?;
        }
        match pieces.last().filter(|prop| !prop.contains(EQUALS)) {
            Some("") => {}
            Some(prop) => object.prop = prop.parse()?,
            None => return Err(not_written_as("NAME~PROP~count=5~stagger=0.1", text)),
        }
        self.add_object(&object)
    }

    fn read_clip(&mut self, text: &str) -> Result<(), Error> {
        let mut pieces = Pieces::of(text)?;
        let track = pieces.name.rsplit_once(DOTS);
        let Some((object, property)) = track.filter(|_| !pieces.rest.is_empty()) else {
            return Err(not_written_as("OBJECT.PROPERTY~CURVE~SECONDS", text));
        };
        let sequence = pieces.take("sequence")?;
        let mut clip = clip(Property::named(&unescaped(property)), pieces)?;
        clip.sequence = self.sequence_named(sequence)?;
        let name = unescaped(object);
        let known = self.objects.iter().position(|it| it.name == name);
        clip.object = known.unwrap_or(self.objects.len());
        if known.is_none() {
            self.add_object(&Object::named(&name))?;
        }
        self.add_clip(clip)
    }

    fn read_marker(&mut self, text: &str) -> Result<(), Error> {
        let mut pieces = Pieces::of(text)?;
        let sequence = pieces.take("sequence")?;
        let time = pieces.last().filter(|time| !time.is_empty());
        let time = time.ok_or_else(|| not_written_as("NAME~SECONDS", text))?;
        let marker = Marker {
            name: unescaped(pieces.name),
            seconds: TimeReader::SECONDS.within(time, "time", START_RANGE)?,
            sequence: self.sequence_named(sequence)?,
        };
        self.add_marker(&marker)
    }

    /// Without a name, the first.
    fn sequence_named(&mut self, name: Option<&str>) -> Result<usize, Error> {
        let Some(name) = name.map(unescaped) else {
            self.ensure_sequence();
            return Ok(0);
        };
        match self.sequences.iter().position(|it| *it == name) {
            Some(known) => Ok(known),
            None => (self.add_sequence(&name)).map(|()| self.sequences.len() - 1),
        }
    }
}

fn clip(property: Property, mut pieces: Pieces) -> Result<Clip, Error> {
    let (kind, is_colour) = (property.kind(), property == Property::Colour);
    let mut colour = |key| match is_colour {
        true => pieces.take(key)?.map(str::parse).transpose(),
        false => Ok(None),
    };
    let (from_colour, to_colour) = (colour("from")?, colour("to")?);
    let mut amount = |key| match pieces.take(key)? {
        Some(_) if is_colour => Err(not_held(key)),
        text => text.map(|text| kind.read_amount(text, key)).transpose(),
    };
    let (by, spread) = (amount("by")?, amount("spread")?);
    let axis: Option<Axis> = pieces.take("axis")?.map(str::parse).transpose()?;
    let mut implied = Motion::default();
    implied.effect.property = kind;
    let motion = Motion::parse_within(&pieces.rest.join("~"), &implied, START_RANGE)?;
    match motion.effect {
        effect if effect.property != kind => Err(not_held("animate")),
        _ if axis.is_some() && axis != property.axis() => Err(not_held("axis")),
        effect if is_colour && effect.strength.is_some() => Err(not_held("strength")),
        effect if effect.to.is_some() && by.is_some() => {
            let name = "to/by".into();
            Err(Error::new(ErrorKind::GivenTwice { name }))
        }
        _ => Ok(Clip {
            by,
            spread: spread.unwrap_or_default(),
            from_colour,
            to_colour,
            ..Clip::new(0, property, motion)
        }),
    }
}

impl Timeline {
    /// The timeline of the parts that can be read, and an error that names each of the others. Of
    /// those past the limit of their own kind, only the first is named.
    pub fn read(texts: &Texts, timing: Timing) -> (Self, Vec<Error>) {
        type Reader = fn(&mut Parts, &str) -> Result<(), Error>;
        let kinds: [(Kind, &[String], Reader); 4] = [
            (SEQUENCE, &texts.sequences, Parts::read_sequence),
            (OBJECT, &texts.objects, Parts::read_object),
            (CLIP, &texts.clips, Parts::read_clip),
            (MARKER, &texts.markers, Parts::read_marker),
        ];
        let (mut parts, mut errors) = (Parts::none(), Vec::new());
        let names_none = |text: &String| {
            Pieces::of(text).is_ok_and(|mut pieces| pieces.take("sequence") == Ok(None))
        };
        if texts.sequences.is_empty() && texts.clips.iter().any(names_none) {
            parts.ensure_sequence();
        }
        for (kind, texts, read) in kinds {
            let mut count = 0;
            for text in texts {
                if let Err(cause) = kind.check_room(count) {
                    errors.push(kind.blame(text, cause));
                    break;
                }
                let (objects, sequences) = (parts.objects.len(), parts.sequences.len());
                match read(&mut parts, text) {
                    Ok(()) => count += 1,
                    Err(cause) => {
                        parts.objects.truncate(objects);
                        parts.sequences.truncate(sequences);
                        errors.push(kind.blame(text, cause));
                    }
                }
            }
        }
        parts.ensure_sequence();
        match check::timing(timing) {
            Ok(timing) => parts.timing = timing,
            Err(error) => errors.push(error),
        }
        (Self::of_valid(parts), errors)
    }
}

/// Refuses it all if any part is bad. Names are kept as they are written, and the rest is read in
/// any letter case and spacing.
impl FromStr for Timeline {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let enclosed = || {
            let (word, rest) = text.split_once(['(', '（'])?;
            let (inside, rest) = rest.rsplit_once([')', '）'])?;
            let timing = match rest.trim() {
                "" => "",
                rest => rest.strip_prefix(TILDES)?,
            };
            (fold(word) == "timeline").then_some((inside, timing))
        };
        let (inside, timing) =
            enclosed().ok_or_else(|| not_written_as("timeline(CLIP|CLIP)", text))?;
        let mut texts = Texts::default();
        for part in inside.split(BARS).filter(|part| !part.trim().is_empty()) {
            let (key, value) = part.split_once(EQUALS).unwrap_or_default();
            match fold(key).as_str() {
                "sequence" => texts.sequences.push(value.into()),
                "object" => texts.objects.push(value.into()),
                "marker" => texts.markers.push(value.into()),
                "clip" => texts.clips.push(value.into()),
                _ => texts.clips.push(part.into()),
            }
        }
        let (timeline, errors) = Self::read(&texts, timing_parts(timing, "timeline")?);
        errors.into_iter().next().map_or(Ok(timeline), Err)
    }
}
