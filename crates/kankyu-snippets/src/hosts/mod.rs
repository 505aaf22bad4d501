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

use call::{Builtin, Code};
pub use call::{Call, Difference, call};
use kankyu::chain::Chain;
use kankyu::engines::OffsetCall;
use kankyu::{Curve, Motion};
use sequence::Sequence;
use writing::{Source, Writer};

use crate::export::Unsupported;
use crate::host::{Host, HostId};
use crate::languages::Language;
use crate::options::{CSharpMaths, Options, Property};
use crate::snippet::Snippet;
use crate::syntax::Syntax;
use crate::template::Blank;

/// What the examples of one host are made from.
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
struct Templates {
    key: &'static str,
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
const WEB: Templates = Templates {
    language: Language::TypeScript,
    is_y_down: true,
    clamp: ["Math.min(Math.max(", ", 0), 1)"],
    ..PLAIN
};

/// What the other hosts start from.
const PLAIN: Templates = Templates {
    key: "",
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

/// Those that write calls, but no examples: no snippet is in their language.
const CALLS_ONLY: &[Templates] = &[flutter::FLUTTER, compose::COMPOSE];

impl Host {
    fn templates(&self) -> &'static Templates {
        match self.id {
            HostId::MonoGame => &monogame::MONOGAME,
            HostId::MonoGameExtended => &monogame::EXTENDED,
            HostId::Unity => &unity::UNITY,
            HostId::DoTween => &dotween::DOTWEEN,
            HostId::LeanTween => &leantween::LEANTWEEN,
            HostId::PrimeTween => &primetween::PRIMETWEEN,
            HostId::Cocos2dX => &cocos2d_x::COCOS2D_X,
            HostId::Godot => &godot::GODOT,
            HostId::Unreal => &unreal::UNREAL,
            HostId::Bevy => &bevy::BEVY,
            HostId::Raylib => &raylib::RAYLIB,
            HostId::Qt => &qt::QT,
            HostId::Gsap => &gsap::GSAP,
            HostId::D3Ease => &d3_ease::D3_EASE,
            HostId::Phaser => &phaser::PHASER,
            HostId::Motion => &motion::MOTION,
            HostId::Crate => &own_crate::CRATE,
        }
    }

    /// A whole example that plays `curve` in rounds of `seconds`, with the timing and the effect in
    /// `options`. Its `MoveTo(goal)`, or for an offset its `Play()`, may be called in mid-flight. With
    /// stated ends, its `Play()` goes from one to the other. The language, precision and duration in
    /// `options` are not used.
    pub fn example(&self, curve: &Curve, seconds: f64, options: &Options) -> Snippet {
        self.templates().example(curve, seconds, options)
    }

    /// Code that plays the chain along the axis in `options`: the engine's own sequence of tweens where
    /// that can play it, and else one tween of time. It has the timing in `options`.
    pub fn sequence(&self, chain: &Chain, options: &Options) -> Option<Snippet> {
        self.templates().sequence(chain, options)
    }

    /// The engine's own call for a punch or a shake, or why that cannot hold the motion's timing.
    /// Only DOTween has any, and not for a fade.
    pub fn offset_call(&self, motion: &Motion) -> Option<Result<Call, Unsupported>> {
        self.templates().offset_call(motion)
    }
}
