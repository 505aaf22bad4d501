//! Examples in the idiom of each engine. They use a built-in where it is the same curve, and plug
//! the curve's snippet in where it is not.

mod bevy;
mod call;
mod cocos2d_x;
mod compose;
mod d3_ease;
mod dotween;
mod example;
mod flutter;
mod godot;
mod gsap;
mod leantween;
mod monogame;
mod motion;
mod own_crate;
mod phaser;
mod plug;
mod primetween;
mod qt;
mod raylib;
mod sequence;
mod unity;
mod unreal;
mod writing;

use std::fmt;

use call::{Builtin, Code};
pub use call::{Call, Difference, call, timed_call};
use kankyu::Curve;
use kankyu::engines::{Engine, OffsetCall};
use sequence::Sequence;
use writing::{Fill, Source, milliseconds, timing_words};

use crate::languages::Language;
use crate::options::{CSharpMaths, Options, Property};
use crate::syntax::Syntax;
use crate::template::Blank;

/// An engine or library that an example can be written for.
///
/// Its templates may have `{seconds}` or `{milliseconds}`, the duration; `{delay}` or
/// `{delay_milliseconds}`; `{timing}`, or `{inline_timing}` for the same on one line; and the blanks
/// that `parts` and `property` give. Their lines may depend on the words `delay`, `once`, `repeat`,
/// `yoyo`, `loop`, `timed`, and `late` for a loop with a delay; on the property's key, `offset`,
/// `shake` in 2D, and `roll`; and on `driven`, which holds where the example applies the curve
/// itself, in place of the engine's own tween of a property.
pub struct Host {
    key: &'static str,
    title: &'static str,
    language: Language,
    /// Stands in for the language's own syntax.
    dialect: Option<&'static Syntax>,
    maths: CSharpMaths,
    /// The key of the engine whose users it is for. It calls built-ins only if that is its own key.
    engine: &'static str,
    imports: &'static str,
    /// A further import that only a built-in needs.
    builtin_import: &'static str,
    /// What follows the imports in an example, where it must come before any function.
    declarations: &'static str,
    /// What a custom ease needs besides the snippet.
    support: &'static str,
    /// Writes the code that picks a built-in.
    call: fn(&Builtin) -> Code,
    /// The line that is shown for that `{call}`.
    line: &'static str,
    /// Writes the engine's own call for a punch or a shake of so many seconds.
    offset_call: Option<WriteOffset>,
    /// The example's `{ease}`, given the `{call}` of a built-in or only its `{name}`.
    builtin: &'static str,
    /// Its `{ease}` otherwise, given the snippet's `{function}`.
    custom: &'static str,
    /// A comment on the version that `custom` needs.
    custom_note: &'static str,
    /// Whether `custom` passes that function as a value, which leaves no room for defaults.
    passes_functions: bool,
    /// Has the `{ease}`, and a `{note}` on what the numbers in that are.
    example: &'static str,
    /// Takes the place of `example` if any of `fallback_for` holds, where `open` is for a curve that
    /// is not bound for 1, and `custom` for one that is not built in. Its `{ease}` is the snippet's function.
    fallback: &'static str,
    fallback_for: &'static [&'static str],
    /// The example for an offset. It declares the constants `{Strength}` and `{Roll}` as
    /// `{strength}` and `{degrees}`. At some `progress` it is `{offset}`, or `{x}`, `{y}` and `{roll}`.
    offset: &'static str,
    /// An offset's usual distance, where distances are not in pixels.
    distance: Option<f64>,
    /// What a tween's call needs for a delay and a loop.
    timing: &'static str,
    /// Its elapsed seconds and duration, for a `{clock}`: the seconds into the motion.
    times: [&'static str; 2],
    /// Blanks that its templates share, which may have blanks themselves.
    parts: &'static [Blank<'static>],
    /// Writes the whole example instead, for a host that needs no snippet of any curve.
    whole_example: Option<fn(&Curve, &Options, &Fill) -> String>,
    property: fn(Property) -> &'static [Blank<'static>],
    sequence: Option<Sequence>,
}

type WriteOffset = fn(OffsetCall, &Curve, f64, &Options) -> Option<Call>;

/// What the other hosts start from.
const PLAIN: Host = Host {
    key: "",
    title: "",
    language: Language::CSharp,
    dialect: None,
    maths: CSharpMaths::Portable,
    engine: "",
    imports: "",
    builtin_import: "",
    declarations: "",
    support: "",
    call: |builtin| builtin.name.clone().into(),
    line: "{call}{inline_timing}",
    offset_call: None,
    builtin: "{call}",
    custom: "{function}",
    custom_note: "",
    passes_functions: false,
    example: "",
    fallback: "",
    fallback_for: &[],
    offset: "",
    distance: None,
    timing: "",
    times: ["elapsed", "Duration"],
    parts: &[],
    whole_example: None,
    property: |_| &[],
    sequence: None,
};

impl Host {
    /// Every host.
    pub const ALL: &[Self] = &[
        monogame::MONOGAME,
        monogame::EXTENDED,
        unity::UNITY,
        dotween::DOTWEEN,
        leantween::LEANTWEEN,
        primetween::PRIMETWEEN,
        cocos2d_x::COCOS2D_X,
        godot::GODOT,
        unreal::UNREAL,
        bevy::BEVY,
        raylib::RAYLIB,
        qt::QT,
        gsap::GSAP,
        d3_ease::D3_EASE,
        phaser::PHASER,
        motion::MOTION,
        own_crate::CRATE,
    ];

    /// Those that write calls, but no examples: no snippet is in their language.
    const CALLS_ONLY: &[Self] = &[flutter::FLUTTER, compose::COMPOSE];

    /// The host that users of this engine write for, unless it has no examples.
    pub fn of(engine: &Engine) -> Option<&'static Self> {
        Self::ALL.iter().find(|host| host.engine == engine.key())
    }

    /// The spelling in links, such as `dotween`.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The name for people.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// The language of its examples. raylib's are C99 that is also C++.
    pub fn language(&self) -> Language {
        self.language
    }
}

impl PartialEq for Host {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}
