//! A timeline whose times and values come from a recipe's sliders.

use super::amount::Amount;
use super::behaviour::Command;
use crate::curve::Curve;
use crate::motion::timeline::{self, Colour, Marker, Object, Parts, Prop, Property, Timeline};
use crate::motion::{Loop, Motion};

/// What a value of 1 is on a colour track, where 0 is white.
const FLASH: Colour = Colour([0xff, 0x3b, 0x30]);

/// The clips of a recipe.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// One for each track.
    pub values: Vec<Value>,
    /// It starts at the end of the last one.
    pub sequences: Vec<Sequence>,
    /// Its markers.
    pub events: Vec<Event>,
    /// A loop plays by itself, and has no command.
    pub looping: Loop,
    /// How many copies each object has, and the seconds between them, if it has several.
    copies: Option<(u32, f64)>,
}

/// A track, as a value to draw with.
#[derive(Clone, Debug)]
pub struct Value {
    /// In snake case.
    pub name: &'static str,
    /// One sentence, for the user's code.
    pub about: &'static str,
    /// What shows it in a timeline.
    pub property: Property,
    object: (&'static str, Prop),
    /// What its 0 is in a timeline, and how much further its 1 is.
    pub(super) origin: f64,
    pub(super) unit: f64,
}

/// What a command plays.
#[derive(Clone, Debug)]
pub struct Sequence {
    /// The command.
    pub name: &'static str,
    /// What the command does if it is given again.
    pub again: Again,
    /// A value's easings are in order, and none overlaps the next.
    pub clips: Vec<Clip>,
}

/// What a command does while its own sequence is the one that was started last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Again {
    /// It cuts to the start.
    Restarts,
    /// Nothing.
    Ignored,
    /// Nothing for these seconds. Later it starts over without a jump.
    IgnoredFor(Amount),
}

/// One curve on one value.
#[derive(Clone, Debug)]
pub struct Clip {
    /// The name of the value.
    pub value: &'static str,
    /// An easing or an offset.
    pub curve: Curve,
    /// When it starts.
    pub start: Amount,
    /// How long it plays.
    pub seconds: Amount,
    /// Where it sets off from rest.
    pub from: Option<Amount>,
    /// Where an easing goes, or an offset's strength.
    pub to: Amount,
    /// How much further each copy goes in a timeline.
    spread: f64,
}

/// A moment that a recipe reports.
#[derive(Clone, Debug)]
pub struct Event {
    /// What has happened by then, such as `arrived`.
    pub name: &'static str,
    /// The same as a clause, for the user's code: "it arrived".
    pub clause: &'static str,
    /// The index of its sequence.
    pub sequence: usize,
    /// When it is.
    pub seconds: Amount,
}

impl Value {
    pub(super) fn new(
        name: &'static str,
        object: (&'static str, Prop),
        property: Property,
    ) -> Self {
        Self {
            name,
            about: "",
            property,
            object,
            origin: 0.0,
            unit: 1.0,
        }
    }

    pub(super) fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    /// For a share of some way, which a timeline shows between these two places.
    pub(super) fn between(self, origin: f64, end: f64) -> Self {
        let unit = end - origin;
        Self {
            origin,
            unit,
            ..self
        }
    }

    /// A clip that starts at once, and eases to 1.
    pub(super) fn ease(&self, curve: &Curve, seconds: impl Into<Amount>) -> Clip {
        Clip {
            value: self.name,
            curve: curve.clone(),
            start: Amount::default(),
            seconds: seconds.into(),
            from: None,
            to: 1.0.into(),
            spread: 0.0,
        }
    }

    /// A clip that starts at once, and adds to the others.
    pub(super) fn offset<T: Into<Amount>>(&self, curve: &Curve, seconds: T, strength: T) -> Clip {
        self.ease(curve, seconds).to(strength)
    }

    /// The name of its track in a timeline.
    pub(super) fn track(&self) -> String {
        format!("{}.{}", self.object.0, self.property.key())
    }
}

impl Clip {
    pub(super) fn at(self, start: impl Into<Amount>) -> Self {
        let start = start.into();
        Self { start, ..self }
    }

    pub(super) fn from(self, from: impl Into<Amount>) -> Self {
        let from = Some(from.into());
        Self { from, ..self }
    }

    pub(super) fn to(self, to: impl Into<Amount>) -> Self {
        let to = to.into();
        Self { to, ..self }
    }

    pub(super) fn spread(self, spread: f64) -> Self {
        Self { spread, ..self }
    }

    /// As a clip of its `value` on the timeline's object at this index.
    fn in_timeline(&self, value: &Value, object: usize, settings: &[f64]) -> timeline::Clip {
        let mut motion = Motion::from(self.curve.clone());
        motion.duration = Some(self.seconds.value(settings));
        motion.timing.delay = self.start.value(settings);
        let place = |it: Amount| (it * value.unit + value.origin.into()).value(settings);
        motion.effect.from = self.from.map(place);
        match self.curve.is_offset() {
            true => motion.effect.strength = Some((self.to * value.unit).value(settings)),
            false => motion.effect.to = Some(place(self.to)),
        }
        // A timeline keeps the colours only on a colour track, and the numbers only on the others.
        let colour = |it: Amount| match it == Amount::default() {
            true => Colour::WHITE,
            false => FLASH,
        };
        timeline::Clip {
            spread: self.spread,
            from_colour: self.from.map(colour),
            to_colour: Some(colour(self.to)),
            ..timeline::Clip::new(object, value.property.clone(), motion)
        }
    }
}

impl Script {
    pub(super) fn new(values: impl Into<Vec<Value>>) -> Self {
        Self {
            values: values.into(),
            ..Self::default()
        }
    }

    pub(super) fn sequence(
        mut self,
        name: &'static str,
        again: Again,
        clips: impl Into<Vec<Clip>>,
    ) -> Self {
        let clips = clips.into();
        self.sequences.push(Sequence { name, again, clips });
        self
    }

    /// Plays these clips forwards and backwards for ever.
    pub(super) fn yoyo(mut self, clips: impl Into<Vec<Clip>>) -> Self {
        self.looping = Loop::Yoyo;
        self.sequence("play", Again::Restarts, clips)
    }

    /// Adds a moment to the latest sequence.
    pub(super) fn event(
        mut self,
        name: &'static str,
        clause: &'static str,
        seconds: impl Into<Amount>,
    ) -> Self {
        self.events.push(Event {
            name,
            clause,
            sequence: self.sequences.len() - 1,
            seconds: seconds.into(),
        });
        self
    }

    /// The same in a plain run, of which no code is written.
    pub(super) fn marker(self, name: &'static str, seconds: f64) -> Self {
        self.event(name, "", seconds)
    }

    pub(super) fn staggered(self, count: u32, seconds: f64) -> Self {
        let copies = Some((count, seconds));
        Self { copies, ..self }
    }

    pub(super) fn commands(&self) -> impl Iterator<Item = Command> {
        let sequences = self.sequences.iter().filter(|_| self.looping == Loop::Once);
        sequences.map(|sequence| Command {
            name: sequence.name,
            parameters: &[],
            default: None,
        })
    }

    /// Its timeline under the sliders' `settings`.
    pub(super) fn timeline(&self, settings: &[f64]) -> Timeline {
        let mut parts = Parts {
            sequences: self.sequences.iter().map(|it| it.name.into()).collect(),
            ..Parts::default()
        };
        parts.timing.looping = self.looping;
        for value in &self.values {
            let object = self.object_in(&mut parts.objects, value);
            for (sequence, Sequence { clips, .. }) in self.sequences.iter().enumerate() {
                for clip in clips.iter().filter(|clip| clip.value == value.name) {
                    let clip = clip.in_timeline(value, object, settings);
                    parts.clips.push(timeline::Clip { sequence, ..clip });
                }
            }
        }
        parts.markers.extend(self.events.iter().map(|event| Marker {
            sequence: event.sequence,
            name: event.name.into(),
            seconds: event.seconds.value(settings),
        }));
        Timeline::new(parts).expect("the sliders' ranges are within a timeline's limits")
    }

    /// The index of the value's object, which is added if it is new.
    fn object_in(&self, objects: &mut Vec<Object>, value: &Value) -> usize {
        let ((name, prop), (count, stagger)) = (value.object, self.copies.unwrap_or((1, 0.0)));
        (objects.iter().position(|it| it.name == name)).unwrap_or_else(|| {
            objects.push(Object {
                name: name.into(),
                prop,
                count,
                stagger,
            });
            objects.len() - 1
        })
    }
}
