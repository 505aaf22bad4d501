//! What a timeline is made of.

use std::str::FromStr;

use super::colour::Colour;
use super::value::Value;
use crate::error::Error;
use crate::motion::effect::{self, choice};
use crate::motion::{Axis, Motion, Timing};
use crate::number::fold;

/// The name of a timeline's sequence, unless it is given another.
pub(super) const USUAL_SEQUENCE: &str = "play";

/// A timeline taken apart, to be changed and given to [`Timeline::new`](super::Timeline::new).
#[derive(Clone, Debug, PartialEq)]
pub struct Parts {
    /// What moves. Each has a name of its own.
    pub objects: Vec<Object>,
    /// The clips of every sequence, in any order.
    pub clips: Vec<Clip>,
    /// The named moments of every sequence.
    pub markers: Vec<Marker>,
    /// The names of the sequences. Without any, there is one called `play`.
    pub sequences: Vec<String>,
    /// The delay and the loop of each sequence: once, repeat or yoyo, without a count.
    pub timing: Timing,
}

impl Default for Parts {
    fn default() -> Self {
        Self {
            objects: Vec::new(),
            clips: Vec::new(),
            markers: Vec::new(),
            sequences: vec![USUAL_SEQUENCE.into()],
            timing: Timing::default(),
        }
    }
}

/// A thing that moves, or several that move alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// Any text.
    pub name: String,
    /// What stands for it on a stage.
    pub prop: Prop,
    /// How many copies there are.
    pub count: u32,
    /// The seconds by which each copy is later than the one before.
    pub stagger: f64,
}

impl Object {
    /// A single one, with the prop that its name suggests.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            prop: Prop::guess(name),
            count: 1,
            stagger: 0.0,
        }
    }
}

/// What stands for an object on a stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Prop {
    /// A character.
    #[default]
    Bird,
    /// A playing card.
    Card,
    /// A dialog or a menu.
    Panel,
    /// A button.
    Button,
    /// A line of text.
    Text,
    /// A figure that counts.
    Number,
    /// The whole screen.
    Screen,
    /// The user's own picture.
    Picture,
    /// The scenery. Joins are judged relative to it.
    Background,
}

impl Prop {
    /// Every value.
    pub const ALL: &[Self] = &[
        Self::Bird,
        Self::Card,
        Self::Panel,
        Self::Button,
        Self::Text,
        Self::Number,
        Self::Screen,
        Self::Picture,
        Self::Background,
    ];

    /// The spelling in text and links.
    pub fn key(self) -> &'static str {
        match self {
            Self::Bird => "bird",
            Self::Card => "card",
            Self::Panel => "panel",
            Self::Button => "button",
            Self::Text => "text",
            Self::Number => "number",
            Self::Screen => "screen",
            Self::Picture => "picture",
            Self::Background => "background",
        }
    }

    /// The prop whose key is the last such word of `name`, as in `cards` or `ok button 2`, or else
    /// the bird.
    pub fn guess(name: &str) -> Self {
        let of_word = |word: &str| {
            let word = word.strip_suffix('s').unwrap_or(word);
            Self::ALL.iter().copied().find(|prop| prop.key() == word)
        };
        let name = fold(name);
        let mut words = name.rsplit(|c: char| !c.is_ascii_alphabetic());
        words.find_map(of_word).unwrap_or_default()
    }
}

impl FromStr for Prop {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choice("prop", Self::ALL, Self::key, text)
    }
}

/// What a track animates.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Property {
    /// Positive is to the right.
    X,
    /// Positive is up.
    Y,
    /// The size along both axes.
    Scale,
    /// The width, which multiplies the scale.
    ScaleX,
    /// The height, which multiplies the scale.
    ScaleY,
    /// An angle in degrees.
    Rotation,
    /// From 0 to 1.
    Opacity,
    /// A colour.
    Colour,
    /// A plain number of this name.
    Number(String),
}

impl Property {
    /// All but plain numbers.
    pub const BUILT_IN: &[Self] = &[
        Self::X,
        Self::Y,
        Self::Scale,
        Self::ScaleX,
        Self::ScaleY,
        Self::Rotation,
        Self::Opacity,
        Self::Colour,
    ];

    /// The property of this name in any spelling, such as `scaleX` or `color`, or else a plain number.
    pub fn named(name: &str) -> Self {
        match fold(name).replace(['-', '_', ' '], "").as_str() {
            "x" => Self::X,
            "y" => Self::Y,
            "scale" => Self::Scale,
            "scalex" => Self::ScaleX,
            "scaley" => Self::ScaleY,
            "rotation" => Self::Rotation,
            "opacity" => Self::Opacity,
            "colour" | "color" => Self::Colour,
            _ => Self::Number(name.trim().into()),
        }
    }

    /// Its name.
    pub fn key(&self) -> &str {
        match self {
            Self::X => "x",
            Self::Y => "y",
            Self::Scale => "scale",
            Self::ScaleX => "scale-x",
            Self::ScaleY => "scale-y",
            Self::Rotation => "rotation",
            Self::Opacity => "opacity",
            Self::Colour => "colour",
            Self::Number(name) => name,
        }
    }

    /// Its value where nothing says otherwise: 1 for a scale or an opacity, white, or 0.
    pub fn rest(&self) -> Value {
        match self {
            Self::Colour => Colour::WHITE.into(),
            _ => self.kind().rest().into(),
        }
    }

    /// What a motion on such a track animates, which gives its amounts their unit.
    pub fn kind(&self) -> effect::Property {
        match self {
            Self::Scale | Self::ScaleX | Self::ScaleY => effect::Property::Scale,
            Self::Rotation => effect::Property::Rotate,
            Self::Opacity => effect::Property::Fade,
            _ => effect::Property::Move,
        }
    }

    /// The direction of a position.
    pub fn axis(&self) -> Option<Axis> {
        match self {
            Self::X => Some(Axis::X),
            Self::Y => Some(Axis::Y),
            _ => None,
        }
    }
}

impl From<Axis> for Property {
    fn from(axis: Axis) -> Self {
        match axis {
            Axis::X => Self::X,
            Axis::Y => Self::Y,
        }
    }
}

/// One motion of one property of one object.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    /// The index of its sequence.
    pub sequence: usize,
    /// The index of its object.
    pub object: usize,
    /// What it animates. A timeline sets the motion's own property and axis to match.
    pub property: Property,
    /// Its delay is the clip's start. A loop needs a count. A shake moves this track alone.
    pub motion: Motion,
    /// How far it goes, in place of the motion's `to`, which clears it.
    pub by: Option<f64>,
    /// How much further each copy of the object goes than the one before.
    pub spread: f64,
    /// The motion's `from`, on a colour track.
    pub from_colour: Option<Colour>,
    /// The motion's `to`, on a colour track.
    pub to_colour: Option<Colour>,
}

impl Clip {
    /// A clip of the first sequence.
    pub fn new(object: usize, property: Property, motion: Motion) -> Self {
        Self {
            sequence: 0,
            object,
            property,
            motion,
            by: None,
            spread: 0.0,
            from_colour: None,
            to_colour: None,
        }
    }

    /// When it starts, for the first copy.
    pub fn start(&self) -> f64 {
        self.motion.timing.delay
    }

    /// When its last round ends, for the first copy.
    pub fn end(&self) -> f64 {
        self.motion.total_seconds().unwrap_or(f64::INFINITY)
    }
}

/// A named moment. Several may share a name.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    /// The index of its sequence.
    pub sequence: usize,
    /// Any text.
    pub name: String,
    /// When it is.
    pub seconds: f64,
}
