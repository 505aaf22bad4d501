//! What tunes a recipe. It holds no pointer to what plays one, so a program that only reads and
//! writes recipes' text links no player.

use super::{Recipe, Slider, Track};
use crate::curve::Curve;
use crate::motion::follow::Follower;

pub struct Definition {
    pub key: &'static str,
    /// One sentence or two, for the user's code.
    pub about: &'static str,
    pub sliders: &'static [Slider],
    pub tracks: &'static [Track],
    /// The time over which each curve plays, from the sliders' values. A follower has none.
    pub track_seconds: fn(&[f64]) -> Vec<f64>,
}

/// What a field makes of the recipe's slider or track at some index.
pub(super) trait Part {
    fn of(recipe: &Recipe, index: usize) -> Self;
}

impl Part for f64 {
    fn of(recipe: &Recipe, index: usize) -> Self {
        recipe.settings[index]
    }
}

impl Part for Curve {
    fn of(recipe: &Recipe, index: usize) -> Self {
        recipe.drives[index].curve().cloned().unwrap_or_default()
    }
}

impl Part for Follower {
    fn of(recipe: &Recipe, index: usize) -> Self {
        recipe.drives[index].follower().cloned().unwrap_or_default()
    }
}

/// Declares a recipe's `DEFINITION`, and a struct with a field for each slider and track, and for
/// any `state`. Names and comments reach the user's code.
macro_rules! define {
    (
        #[doc = $about:literal]
        $name:ident = $key:literal;
        sliders as $number:ty {
            $(#[doc = $help:literal] $slider:ident: $unit:ident = $default:literal in $min:literal..=$max:literal;)*
        }
        tracks as $drive:ty {
            $($track:ident: $role:ident = $stock:literal $(wrapping at $wrap:literal)? $(, $seconds:expr)?;)*
        }
        $(state {
            $($(#[doc = $note:literal])? $field:ident = $variant:ident($start:literal);)*
        })?
    ) => {
        use $crate::motion::recipes::{Recipe, Role, Slider, Track, Unit, definition};

        pub static DEFINITION: definition::Definition = definition::Definition {
            key: $key,
            about: $about.trim_ascii(),
            sliders: &[$(Slider::new(
                definition::key_of!($slider),
                $default,
                ($min, $max),
                Unit::$unit,
                $help.trim_ascii(),
            )),*],
            tracks: &[$(Track::new(definition::key_of!($track), Role::$role, $stock)$(.wrapping_at($wrap))?),*],
            #[allow(unused_variables, reason = "not every slider is a time")]
            track_seconds: |settings| match *settings {
                [$($slider),*] => vec![$($($seconds,)?)*],
                _ => Vec::new(),
            },
        };

        #[derive(Clone, Debug)]
        pub struct $name {
            $($slider: $number,)*
            $($track: $drive,)*
            $($($field: super::$variant,)*)?
        }

        impl $name {
            pub fn new(recipe: &Recipe) -> Self {
                let [$($slider),*] = std::array::from_fn(|at| definition::Part::of(recipe, at));
                let [$($track),*] = std::array::from_fn(|at| definition::Part::of(recipe, at));
                Self {
                    $($slider,)*
                    $($track,)*
                    $($($field: $start,)*)?
                }
            }

            $(
                const STATE: &[super::Field] = &[$(super::Field {
                    name: stringify!($field),
                    about: concat!($($note)?).trim_ascii(),
                    start: super::Start::$variant($start),
                }),*];

                /// The same state under another tuning.
                fn retuned(&self, recipe: &Recipe) -> Self {
                    Self { $($field: self.$field,)* ..Self::new(recipe) }
                }
            )?
        }
    };
}

/// A field's name as a key in a recipe's text: `air_time` is `air-time`.
macro_rules! key_of {
    ($field:ident) => {{
        const KEY: [u8; stringify!($field).len()] = definition::hyphenated(stringify!($field));
        match str::from_utf8(&KEY) {
            Ok(key) => key,
            Err(_) => unreachable!(),
        }
    }};
}

pub(super) use {define, key_of};

pub(super) const fn hyphenated<const LENGTH: usize>(name: &str) -> [u8; LENGTH] {
    let (mut key, mut at) = ([b'-'; LENGTH], 0);
    while at < LENGTH {
        if name.as_bytes()[at] != b'_' {
            key[at] = name.as_bytes()[at];
        }
        at += 1;
    }
    key
}
