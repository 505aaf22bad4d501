//! A timeline whose times and values come from a recipe's sliders.

use super::amount::Amount;
use super::behaviour::Command;
use crate::curve::Curve;
use crate::motion::timeline::{self, Marker, Object, Parts, Prop, Property, Timeline};
use crate::motion::{Loop, Motion};

/// The clips of a recipe.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// One for each track.
    pub values: Vec<Value>,
    /// It starts at the end of the last one.
    pub sequences: Vec<Sequence>,
    /// The markers of the first sequence.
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
    /// What its 1 is in a timeline.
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
}

/// A moment that a recipe reports.
#[derive(Clone, Debug)]
pub struct Event {
    /// What has happened by then, such as `arrived`.
    pub name: &'static str,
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
            unit: 1.0,
        }
    }

    pub(super) fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    /// For a share of some way, which a timeline shows as this many pixels.
    pub(super) fn times(self, unit: f64) -> Self {
        Self { unit, ..self }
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

    fn motion(&self, settings: &[f64], unit: f64) -> Motion {
        let mut motion = Motion::from(self.curve.clone());
        motion.duration = Some(self.seconds.value(settings));
        motion.timing.delay = self.start.value(settings);
        let value = |amount: Amount| (amount * unit).value(settings);
        motion.effect.from = self.from.map(value);
        match self.curve.is_offset() {
            true => motion.effect.strength = Some(value(self.to)),
            false => motion.effect.to = Some(value(self.to)),
        }
        motion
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

    pub(super) fn event(mut self, name: &'static str, seconds: impl Into<Amount>) -> Self {
        let seconds = seconds.into();
        self.events.push(Event { name, seconds });
        self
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
                    let motion = clip.motion(settings, value.unit);
                    let clip = timeline::Clip::new(object, value.property.clone(), motion);
                    parts.clips.push(timeline::Clip { sequence, ..clip });
                }
            }
        }
        parts.markers.extend(self.events.iter().map(|event| Marker {
            sequence: 0,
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
