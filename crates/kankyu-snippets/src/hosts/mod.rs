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

use std::fmt;

use call::{Builtin, Code};
pub use call::{Call, Difference, call, timed_call};
use kankyu::Curve;
use kankyu::engines::{Engine, OffsetCall};
use sequence::Sequence;

use crate::languages::Language;
use crate::link::Linker;
use crate::options::{CSharpMaths, Options, Precision, Property};
use crate::snippet::Snippet;
use crate::spell::Speller;
use crate::syntax::Syntax;
use crate::template::{self, Blank, select};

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
    /// In C#, the snippets' class where none is chosen, if the library has the usual name.
    class: Option<&'static str>,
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
    class: None,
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

/// Where an example's curves come from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Builtin,
    /// A snippet, which the engine takes as a custom ease.
    Plugged,
    /// A snippet, which the example calls itself.
    Driven,
}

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

    /// Its own language and maths, and the 32-bit floats that engines take.
    fn speller(&self, options: &Options) -> Speller {
        let has = |maths: &CSharpMaths| *maths != CSharpMaths::Unity || self.maths == *maths;
        let options = Options {
            language: self.language,
            precision: Precision::Single,
            maths: options.maths.filter(has).or(Some(self.maths)),
            ..Options::default()
        };
        let speller = options.speller();
        self.dialect.map_or(speller, |syntax| Speller {
            syntax,
            maths: syntax.maths,
            ..speller
        })
    }

    fn linker(&self, options: &Options, home: &str, curves: &[Curve]) -> Linker {
        let mut options = options.clone();
        options.class = options.class.or_else(|| self.class?.parse().ok());
        let mut linker = Linker::new(self.speller(&options), &options, home, curves);
        linker.passes_functions = self.passes_functions;
        linker
    }

    /// Fills in a template, whose lines depend on `words`, for a tween of `seconds`.
    fn fill(
        &self,
        template: &str,
        blanks: &[Blank],
        (words, seconds): (&[&str], f64),
        options: &Options,
    ) -> String {
        let speller = self.speller(options);
        let mut text = select(template, words);
        let timing = select(self.timing, words);
        let inline = timing.replace(",\n", ", ").replace('\n', "");
        let inline = if inline.ends_with(',') {
            inline + " "
        } else {
            inline
        };
        let timing = [("timing", &timing[..]), ("inline_timing", &inline)];
        let parts = [self.parts, (self.property)(options.property), &timing];
        for (name, part) in parts.concat() {
            text = template::fill(&text, &[(name, &select(part, words))]);
        }
        let numbers = [seconds, options.delay()];
        let [seconds, delay] = numbers.map(|number| speller.number(number));
        let [whole, whole_delay] = numbers.map(milliseconds);
        let times = [
            ("seconds", &seconds[..]),
            ("delay", &delay),
            ("milliseconds", &whole),
            ("delay_milliseconds", &whole_delay),
        ];
        speller.fill(&text, &[blanks, &times].concat())
    }

    fn falls_back(&self, words: &[&str]) -> bool {
        self.fallback_for.iter().any(|word| words.contains(word))
    }

    /// Puts the parts of a file together. The snippet's own import joins the host's.
    fn assemble(
        &self,
        speller: Speller,
        declarations: &str,
        custom: Option<Snippet>,
        source: Source,
        example: &str,
    ) -> Snippet {
        let (mut code, entry) = custom.map(|c| (c.code, c.entry)).unwrap_or_default();
        let (mut imports, own) = (self.imports.to_string(), speller.maths.import);
        if !own.is_empty() && code.contains(own) {
            code = code.replacen(&format!("{own}\n\n"), "", 1);
            if !imports.contains(own) {
                imports = format!("{own}\n{imports}");
            }
        }
        if source == Source::Builtin {
            imports = format!("{imports}\n{}", self.builtin_import);
        }
        let support = match source {
            Source::Plugged => self.support,
            _ => "",
        };
        let head = format!("{}\n\n{declarations}", imports.trim());
        let parts = [&head, &code, support, example].map(str::trim);
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let gap = "\n".repeat(1 + speller.syntax.layout.gap);
        Snippet::exact(parts.join(&gap) + "\n", entry)
    }
}

/// The words for the timing in `options`.
fn timing_words(options: &Options) -> Vec<&'static str> {
    let mut words = options.timing_words();
    if words.contains(&"delay") && words.contains(&"loop") {
        words.push("late");
    }
    words
}

/// As a whole number, which is all that some engines take.
fn milliseconds(seconds: f64) -> String {
    ((seconds * 1000.0).round() as i32).to_string()
}

/// Fills in a template with these blanks, and with those that all of a host's templates have.
type Fill<'a> = dyn Fn(&str, &[Blank]) -> String + 'a;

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
