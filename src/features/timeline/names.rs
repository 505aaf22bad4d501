//! What the parts of a timeline are called on the page.

use kankyu::timeline::{Clip, Prop, Property, Timeline};

use crate::figures::precise;
use crate::locale::{Key, Message};
use crate::state::choices::Choice;
use crate::state::page::Page;

impl Choice for Prop {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn word(self) -> &'static str {
        self.key()
    }

    fn title(self) -> Message {
        match self {
            Self::Bird => Key::SpriteBird,
            Self::Card => Key::PropCard,
            Self::Panel => Key::PropPanel,
            Self::Button => Key::PropButton,
            Self::Text => Key::PropText,
            Self::Number => Key::PropNumber,
            Self::Screen => Key::PropScreen,
            Self::Picture => Key::PropPicture,
            Self::Background => Key::PropBackground,
        }
        .into()
    }
}

/// The name that a plain number has until the user gives it another.
pub const PLAIN_NUMBER: &str = "value";

pub fn property_name(property: &Property) -> Message {
    match property {
        Property::Scale => Key::TrackScale.into(),
        Property::ScaleX => Key::TrackScaleAlong.with("axis", "x"),
        Property::ScaleY => Key::TrackScaleAlong.with("axis", "y"),
        Property::Rotation => Key::TrackRotation.into(),
        Property::Opacity => Key::TrackOpacity.into(),
        Property::Colour => Key::TrackColour.into(),
        _ => property.key().into(),
    }
}

/// The choices of a menu of properties. Each word reads back with `Property::named`.
pub fn property_options() -> Vec<(&'static str, Message)> {
    let built_in = (Property::BUILT_IN.iter()).map(|it| (it.key(), property_name(it)));
    built_in
        .chain([(PLAIN_NUMBER, Key::TrackNumber.into())])
        .collect()
}

/// The object and the property that a clip moves.
pub fn track_name(timeline: &Timeline, clip: &Clip) -> Message {
    Key::TrackName
        .with("object", timeline.objects()[clip.object].name.as_str())
        .with("property", property_name(&clip.property))
}

/// Where the join at the start of a clip is, or nothing if that clip has gone.
pub fn join_place(page: &Page, clip: Option<usize>) -> Message {
    clip.and_then(|index| page.clip(index))
        .map_or("".into(), |clip| {
            let place = Key::JoinPlace.with("track", track_name(page.timeline.get(), clip));
            place.with("seconds", precise(clip.start()))
        })
}
