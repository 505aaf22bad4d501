//! Filling in a host's templates, and putting them together as a file.

use kankyu::{Curve, Loop};

use super::Templates;
use crate::case::Case;
use crate::languages::Language;
use crate::link::Linker;
use crate::options::{Axis, CSharpMaths, Options, Precision, Property, noun};
use crate::snippet::Snippet;
use crate::spell::Speller;
use crate::template::{self, Blank, select};

/// Where an example's curves come from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Builtin,
    /// A snippet, which the engine takes as a custom ease.
    Plugged,
    /// A snippet, which the example calls itself.
    Driven,
}

/// Fills in a host's templates for one motion.
#[derive(Clone)]
pub(super) struct Writer<'a> {
    pub host: &'a Templates,
    pub options: &'a Options,
    pub speller: Speller,
    /// What the lines of its templates depend on.
    pub words: Vec<&'static str>,
    /// The length of one round.
    pub seconds: f64,
    /// How many rounds one tween plays.
    pub rounds: u32,
    blanks: Vec<(&'static str, String)>,
}

impl Templates {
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

    /// `amount` of a property, in the engine's own direction.
    pub(super) fn directed(&self, amount: f64, property: Property, axis: Axis) -> f64 {
        match (property, axis) {
            (Property::Move, Axis::Y) if self.is_y_down => 0.0 - amount,
            (Property::Rotate, _) if self.is_anticlockwise => 0.0 - amount,
            _ => amount,
        }
    }
}

impl<'a> Writer<'a> {
    /// For the motion `stem`, whose round lasts `seconds`.
    pub fn new(host: &'a Templates, options: &'a Options, stem: &str, seconds: f64) -> Self {
        let mut words = options.timing_words();
        words.push(options.property.key());
        let count = options.count().map(i64::from);
        words.extend(count.filter(|count| count % 2 == 0).map(|_| "even"));
        let blanks = vec![
            ("stem", stem.into()),
            ("Stem", Case::Pascal.apply(stem)),
            ("count", count.unwrap_or(-1).to_string()),
            ("repeats", (count.unwrap_or(0) - 1).to_string()),
        ];
        Self {
            host,
            options,
            speller: host.speller(options),
            words,
            seconds,
            rounds: 1,
            blanks,
        }
    }

    pub fn set(&mut self, name: &'static str, text: impl Into<String>) {
        self.blanks.insert(0, (name, text.into()));
    }

    pub fn note(&mut self, word: &'static str, holds: bool) {
        self.words.extend(holds.then_some(word));
    }

    pub fn move_along(&mut self, axis: Axis) {
        self.words.push(axis.key());
        self.set("axis", axis.key());
        self.set("AXIS", axis.key().to_ascii_uppercase());
    }

    /// The first of these conditions that holds. Each is words that must all hold.
    pub fn first_of(&self, conditions: &[&'static str]) -> Option<&'static str> {
        let holds = |all: &&str| all.split(' ').all(|word| self.words.contains(&word));
        conditions.iter().copied().find(holds)
    }

    /// Leaves the engine only a clock to run, from 0 to 1: once through all the rounds of a count,
    /// or again and again through the shortest stretch that repeats.
    pub fn drive(&mut self) {
        let (own, mut clock) = (self.options.timing_words(), self.options.clone());
        (clock.timing.looping, self.rounds) = match (clock.count(), clock.timing.looping) {
            (Some(count), _) => (Loop::Once, count),
            (None, Loop::Yoyo | Loop::Mirror) => (Loop::Repeat, 2),
            (None, looping) => (looping, 1),
        };
        self.words.retain(|word| !own.contains(word));
        self.words.extend(clock.timing_words());
        self.words.push("driven");
        self.note("long", self.rounds > 1);
        self.set("count", "-1");
        self.set("repeats", "-1");
    }

    pub fn linker(&self, home: &str, curves: &[Curve]) -> Linker {
        let mut linker = Linker::new(self.speller, self.options, home, curves);
        linker.passes_functions = self.host.passes_functions;
        linker
    }

    pub fn fill(&self, template: &str, more: &[Blank]) -> String {
        let (host, words, property) = (self.host, &self.words, self.options.property);
        let timing = select(host.timing, words);
        let inline = timing.replace(",\n", ", ").replace('\n', "");
        let inline = if inline.ends_with(',') {
            inline + " "
        } else {
            inline
        };
        let [open, close] = match property {
            Property::Fade => host.clamp,
            _ => ["", ""],
        };
        let shared = [
            ("value", noun(property)),
            ("timing", &timing[..]),
            ("inline_timing", &inline),
            ("clamp", open),
            ("/clamp", close),
        ];
        let mut text = select(template, words);
        for (name, part) in [host.parts, (host.property)(property), &shared].concat() {
            text = template::fill(&text, &[(name, &select(part, words))]);
        }
        let numbers = [self.seconds, self.options.delay()];
        let [seconds, delay] = numbers.map(|number| self.speller.number(number));
        let [whole, whole_delay] = numbers.map(milliseconds);
        let rounds = match (self.rounds, host.language) {
            (1, _) => String::new(),
            // Rust multiplies a float only by a float.
            (rounds, Language::Rust) => format!("{rounds}.0 * "),
            (rounds, _) => format!("{rounds} * "),
        };
        let mut blanks = more.to_vec();
        blanks.extend(self.blanks.iter().map(|(name, text)| (*name, &text[..])));
        blanks.extend([
            ("seconds", &seconds[..]),
            ("delay", &delay),
            ("milliseconds", &whole),
            ("delay_milliseconds", &whole_delay),
            ("rounds *", &rounds),
        ]);
        self.speller.fill(&text, &blanks)
    }

    /// The property's value in the engine's own type, with this `amount` along the axis.
    pub fn at(&self, amount: &str) -> String {
        self.fill("{at}", &[("amount", amount)])
    }

    /// `code` with the linter's excuse, if it has one, above each line that a long name makes too long.
    fn excused(&self, code: &str) -> String {
        let excuse = self.speller.syntax.layout.long_line_excuse;
        let line = |line: &str| {
            let indent = &line[..line.len() - line.trim_start().len()];
            // A tab takes four columns.
            match line.len() + 3 * indent.len() > 100 && !excuse.is_empty() {
                true => format!("{indent}{excuse}\n{line}\n"),
                false => format!("{line}\n"),
            }
        };
        code.lines().map(line).collect()
    }

    /// Puts the parts of a file together. The snippet's own import joins the host's.
    pub fn assemble(&self, custom: Option<Snippet>, source: Source, example: &str) -> Snippet {
        let host = self.host;
        let (mut code, entry) = custom.map(|c| (c.code, c.entry)).unwrap_or_default();
        let (mut imports, own) = (host.imports.to_string(), self.speller.maths.import);
        if !own.is_empty() && code.contains(own) {
            code = code.replacen(&format!("{own}\n\n"), "", 1);
            if !imports.contains(own) {
                imports = format!("{own}\n{imports}");
            }
        }
        if source == Source::Builtin {
            imports = format!("{imports}\n{}", host.builtin_import);
        }
        let support = match source {
            Source::Plugged => host.support,
            _ => "",
        };
        let [declarations, open, close] =
            [host.declarations, host.scope[0], host.scope[1]].map(|part| self.fill(part, &[]));
        let head = format!("{}\n\n{declarations}", imports.trim());
        let example = self.excused(example);
        let parts = [&head, &code, &open, support, &example, &close].map(str::trim);
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let gap = "\n".repeat(1 + self.speller.syntax.layout.gap);
        Snippet::exact(parts.join(&gap) + "\n", entry)
    }
}

/// As a whole number, which is all that some engines take.
pub(super) fn milliseconds(seconds: f64) -> String {
    ((seconds * 1000.0).round() as i32).to_string()
}
