//! Filling in a host's templates, and putting them together as a file.

use kankyu::Curve;

use super::Host;
use crate::link::Linker;
use crate::options::{CSharpMaths, Options, Precision};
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

impl Host {
    /// Its own language and maths, and the 32-bit floats that engines take.
    pub(super) fn speller(&self, options: &Options) -> Speller {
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

    pub(super) fn linker(&self, options: &Options, home: &str, curves: &[Curve]) -> Linker {
        let mut linker = Linker::new(self.speller(options), options, home, curves);
        linker.passes_functions = self.passes_functions;
        linker
    }

    /// Fills in a template, whose lines depend on `words`, for a tween of `seconds`.
    pub(super) fn fill(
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

    pub(super) fn falls_back(&self, words: &[&str]) -> bool {
        self.fallback_for.iter().any(|word| words.contains(word))
    }

    /// Puts the parts of a file together. The snippet's own import joins the host's.
    pub(super) fn assemble(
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
pub(super) fn timing_words(options: &Options) -> Vec<&'static str> {
    let mut words = options.timing_words();
    if words.contains(&"delay") && words.contains(&"loop") {
        words.push("late");
    }
    words
}

/// As a whole number, which is all that some engines take.
pub(super) fn milliseconds(seconds: f64) -> String {
    ((seconds * 1000.0).round() as i32).to_string()
}

/// Fills in a template with these blanks, and with those that all of a host's templates have.
pub(super) type Fill<'a> = dyn Fn(&str, &[Blank]) -> String + 'a;
