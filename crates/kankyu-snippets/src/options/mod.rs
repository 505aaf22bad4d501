//! What a caller may choose.

pub(crate) mod name;

use std::hash::{DefaultHasher, Hasher};

pub use kankyu::{Axis, Property};
use kankyu::{Curve, Effect, Motion, Timing, blueprint};

use crate::ir::Precision;
use crate::languages::Language;
use crate::text::case::snake;
use name::{ClassName, Name, Namespace};

/// Declares an option's enum, with the word by which links name each value.
macro_rules! choice {
    ($(#[$about:meta])* $name:ident { $($(#[$more:meta])* $value:ident = $key:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$more])* $value,)*
        }

        impl $name {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$value),*];

            /// The spelling in links.
            pub fn key(self) -> &'static str {
                [$($key),*][self as usize]
            }
        }
    };
}

choice! {
    /// What becomes of a curve's parameters.
    Style {
        /// They are constants, and all that depends only on them is worked out beforehand.
        #[default]
        Tuned = "tuned",
        /// They are arguments, with the tuned values as defaults. In a language without defaults,
        /// a second function passes those values.
        Adjustable = "adjustable",
    }
}

choice! {
    /// The order of the words in the name of a curve that has a direction.
    NameOrder {
        /// `BackOut`.
        #[default]
        FamilyFirst = "family-first",
        /// `EaseOutBack`.
        EaseFirst = "ease-first",
    }
}

choice! {
    /// Where C# gets its maths functions.
    CSharpMaths {
        /// `System.Math` with casts, which every version of .NET has.
        #[default]
        Portable = "portable",
        /// Unity's `Mathf`. It has only 32 bits, so 64-bit code is portable instead.
        Unity = "unity",
        /// `MathF`, or `Math` in 64 bits: for MonoGame, and .NET Standard 2.1 or later.
        DotNet = "dotnet",
    }
}

/// How to write a snippet.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The language.
    pub language: Language,
    /// The float type, in languages that have a choice.
    pub precision: Precision,
    /// Whether parameters are constants or arguments.
    pub style: Style,
    /// The function's name, in place of the curve's.
    pub name: Option<Name>,
    /// The order of the words in the curve's own name.
    pub order: NameOrder,
    /// In C#, a namespace around the class. In C++, the namespace in place of `easing`.
    pub namespace: Option<Namespace>,
    /// In C#, the class in place of `Easings`.
    pub class: Option<ClassName>,
    /// In C#, the maths functions. Without it they are portable, or a [`Host`](crate::Host)'s own.
    pub maths: Option<CSharpMaths>,
    /// The duration, which a curve's snippet then has as a constant. Without it only a spring has
    /// one: its settling time.
    pub seconds: Option<f64>,
    /// What a usage example animates.
    pub property: Property,
    /// The axis of a [`Host::sequence`](crate::Host::sequence), and of an offset that moves.
    pub axis: Axis,
    /// The delay, the loop and its count. A curve's own function stays one of progress.
    pub timing: Timing,
    /// What an offset's 1 stands for: a distance, a change of scale or opacity, or degrees. Without
    /// it, that is [`Property::usual_strength`], or a quarter of a unit for a move in Unity.
    pub strength: Option<f64>,
    /// The largest angle, in degrees, by which a shake that moves also rolls.
    pub roll: Option<f64>,
    /// The value that the curve's 0 stands for.
    pub from: Option<f64>,
    /// The value that the curve's 1 stands for.
    pub to: Option<f64>,
    /// How far an approximation may be from the motion, as a share of the travel. Without it, 0.002.
    pub tolerance: Option<f64>,
    /// The size of a lookup table. Without it, the size follows the tolerance.
    pub samples: Option<usize>,
    /// Tells this motion from others that have the same name.
    pub(crate) variant: Option<u32>,
}

impl Options {
    /// Tuned functions of 32-bit floats, named after their curves.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    /// These options with every setting of `motion` but its curve.
    pub fn with_motion(&self, motion: &Motion) -> Self {
        let effect = motion.effect;
        let is_sized = motion.curve.is_offset() && effect.to.is_some();
        // The duration alone changes no function.
        let is_stock = !motion.curve.to_string().contains('(')
            && motion.curve.engine().is_none()
            && (motion.timing, effect) == Default::default();
        Self {
            seconds: motion.duration,
            timing: motion.timing,
            property: effect.property,
            axis: effect.axis,
            strength: effect
                .strength
                .or(is_sized.then(|| effect.offset_strength())),
            roll: effect.roll,
            from: effect.from,
            to: effect.to,
            ..match is_stock {
                true => self.clone(),
                false => self.as_variant(&motion.to_string()),
            }
        }
    }

    /// These options for the motion that has this text. One that the user has named is no variant.
    pub(crate) fn as_variant(&self, text: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(text.as_bytes());
        Self {
            variant: self.name.is_none().then(|| hasher.finish() as u32 >> 8),
            ..self.clone()
        }
    }

    /// These options for a Unity component.
    pub(crate) fn for_unity(&self) -> Self {
        Self {
            language: Language::CSharp,
            precision: Precision::Single,
            maths: Some(CSharpMaths::Unity),
            ..self.clone()
        }
    }

    /// What is animated, and by how much.
    pub fn effect(&self) -> Effect {
        let mut effect = Effect::default();
        (effect.property, effect.axis) = (self.property, self.axis);
        (effect.from, effect.to) = (self.from, self.to);
        (effect.strength, effect.roll) = (self.strength, self.roll);
        effect
    }

    /// The tolerance in effect.
    pub fn tolerance(&self) -> f64 {
        self.tolerance.unwrap_or(0.002)
    }

    /// The chosen name in snake case, or else `default`.
    pub(crate) fn base_name(&self, default: &str) -> String {
        self.name
            .as_ref()
            .map_or_else(|| snake(default), Name::to_string)
    }

    /// The curve's own name in snake case, with its words in the chosen order.
    pub(crate) fn words(&self, curve: &Curve) -> String {
        let name = blueprint::name(curve);
        let direction = curve.direction().map(|direction| direction.name());
        let parts = direction.and_then(|words| Some((words, name.strip_suffix(words)?)));
        match parts.filter(|_| self.order == NameOrder::EaseFirst) {
            Some((direction, family)) => snake(&format!("ease {direction} {family}")),
            None => snake(&name),
        }
    }

    /// The name of the curve's function, in snake case.
    pub(crate) fn base_name_of(&self, curve: &Curve) -> String {
        self.base_name(&self.words(curve))
    }
}

/// What a plain example calls the value.
pub(crate) fn noun(property: Property) -> &'static str {
    match property {
        Property::Move => "position",
        Property::Scale => "scale",
        Property::Rotate => "angle",
        Property::Fade => "opacity",
    }
}
