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
pub use call::{Call, Difference, call};
use kankyu::Motion;
use kankyu::engines::{Engine, OffsetCall};
use sequence::Sequence;
use writing::{Source, Writer};

use crate::languages::Language;
use crate::options::{CSharpMaths, Property};
use crate::syntax::Syntax;
use crate::template::Blank;

/// An engine or library that an example can be written for.
//
// Its templates may have these blanks, and those that `parts` and `property` give.
//
// - `{stem}` or `{Stem}`: the motion's name. `{value}`: the property's, unless the host has its own.
// - `{seconds}` or `{milliseconds}`, `{delay}` or `{delay_milliseconds}`.
// - `{count}`, the rounds, or `{repeats}`, those after the first. Each is -1 for ever.
// - `{timing}`, or `{inline_timing}` for the same on one line.
// - `{from}` and `{to}` in the engine's direction, and `{From}` and `{To}` as its own values: the
//   part `at` makes one of an `{amount}`. A mover's value before it plays is `{initial}`.
// - `{clamp}` and `{/clamp}`, around a value that may be an opacity.
//
// Their lines may depend on the loop's name, the property's key, the axis, and these words.
//
// - `delay`, `loop`, `late` for both and `timed` for either; `endless`, or `count` and `even`.
// - `range`: the ends are stated. `spin`: they are a rotation's, which may pass half a turn.
// - `offset`; `rests` where it has a stated rest; `shake` in 2D, and `roll`.
// - `open`: the curve does not go from 0 to 1. `custom`: it is not built in.
// - `lifted`: the curve is not 0 while it waits. `spills`: an opacity would leave 0 to 1.
// - `driven`: the engine runs only a clock from 0 to 1, which lasts `{rounds *}` the duration and is
//   `long` if that is more than one. The words of timing are then the clock's.
pub struct Host {
    key: &'static str,
    title: &'static str,
    language: Language,
    /// Stands in for the language's own syntax.
    dialect: Option<&'static Syntax>,
    maths: CSharpMaths,
    /// The key of the engine whose users it is for. It calls built-ins only if that is its own key.
    engine: &'static str,
    /// Whether its y points down the screen.
    is_y_down: bool,
    /// Whether its positive angles turn anticlockwise.
    is_anticlockwise: bool,
    imports: &'static str,
    /// A further import that only a built-in needs.
    builtin_import: &'static str,
    /// What follows the imports in an example, where it must come before any function.
    declarations: &'static str,
    /// Opens and closes what holds an example whose names are not the motion's.
    scope: [&'static str; 2],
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
    /// Takes the place of an `example` that is the engine's own tween, where that is `driven`. Its
    /// `{ease}` is a function. Empty if `example` has a clock of its own.
    fallback: &'static str,
    /// When it is `driven`. Each is words that must all hold.
    fallback_for: &'static [&'static str],
    /// The example for an offset. It declares the constants `{Strength}` and `{Roll}` as
    /// `{strength}` and `{degrees}`. At some `progress` it is `{offset}`, or `{x}`, `{y}` and `{roll}`.
    /// A shake's y is also the sign `{up}` and the amount `{rise}`.
    offset: &'static str,
    /// An offset's usual distance, where distances are not in pixels.
    distance: Option<f64>,
    /// What a tween's call needs for a delay and a loop.
    timing: &'static str,
    /// Opens and closes a clamp from 0 to 1.
    clamp: [&'static str; 2],
    /// Blanks that its templates share, which may have blanks themselves.
    parts: &'static [Blank<'static>],
    /// Writes the whole example instead, for a host that needs no snippet of any curve.
    whole_example: Option<fn(&Motion, &Writer) -> String>,
    property: fn(Property) -> &'static [Blank<'static>],
    sequence: Option<Sequence>,
}

type WriteOffset = fn(OffsetCall, &Motion, &Writer) -> Option<Call>;

/// The progress of a clock in C#.
const PROGRESS: Blank = (
    "progress",
    "elapsed / Duration{!delay}{!long}
elapsed / ({rounds *}Duration){!delay}{?long}
(elapsed - Delay) / Duration{?delay}{!long}
(elapsed - Delay) / ({rounds *}Duration){?delay}{?long}",
);

/// Keeps the free functions of a C++ example apart from another's.
const NAMESPACE: [&str; 2] = ["namespace {stem}_motion {", "}  // namespace {stem}_motion"];

/// What the TypeScript hosts start from. On the web, y points down.
const WEB: Host = Host {
    language: Language::TypeScript,
    is_y_down: true,
    clamp: ["Math.min(Math.max(", ", 0), 1)"],
    ..PLAIN
};

/// What the other hosts start from.
const PLAIN: Host = Host {
    key: "",
    title: "",
    language: Language::CSharp,
    dialect: None,
    maths: CSharpMaths::Portable,
    engine: "",
    is_y_down: false,
    is_anticlockwise: false,
    imports: "",
    builtin_import: "",
    declarations: "",
    scope: ["", ""],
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
    clamp: ["", ""],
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
