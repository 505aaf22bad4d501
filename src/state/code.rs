//! The code that the page offers to copy.

use kankyu::chain::Chain;
use kankyu_snippets::{self as snippets, Approximation, Language, Name, Options, Snippet};

use super::choices::Axis;
use super::export::{Export, Form, Subject, Target};
use super::motion::Motion;
use super::page::Page;

#[derive(Clone, Default, PartialEq)]
pub struct Code {
    pub text: String,
    /// The language whose colours suit it.
    pub colours: Option<Language>,
    /// The qualified name of a function in it that takes one float, if there is one.
    pub entry: String,
    /// The time that progress 0 to 1 stands for.
    pub seconds: f64,
    /// The line, from 0, at which the part worth reading first begins.
    pub main_line: usize,
    pub approximation: Option<Approximation>,
}

/// All that the code depends on, so that it is written again only when some of this changes.
#[derive(Clone, PartialEq)]
pub struct Order {
    motion: Motion,
    chain: Option<Chain>,
    subject: Subject,
    export: Export,
    options: Options,
}

impl Page {
    pub fn options(&self, name: Option<Name>) -> Options {
        let mut options = Options::new(self.export.language().unwrap_or_default());
        options.precision = self.export.precision;
        options.name = name;
        options.axis = match self.axis {
            Axis::X => snippets::Axis::X,
            Axis::Y => snippets::Axis::Y,
        };
        options
    }

    pub fn order(&self, subject: Subject) -> Order {
        Order {
            motion: self.chosen.motion.clone(),
            chain: self.chain.present().filter(|_| subject == Subject::Chain),
            subject,
            export: self.export.clone(),
            options: self.options(self.name(subject).clone()),
        }
    }
}

impl Order {
    pub fn code(&self) -> Code {
        let (snippet, seconds) = match (self.subject, &self.chain) {
            (Subject::Chain, None) => return Code::default(),
            (Subject::Chain, Some(chain)) => (self.chain_snippet(chain), chain.seconds()),
            (Subject::Curve, _) => {
                let motion = &self.motion;
                (self.curve_snippet(), motion.seconds())
            }
        };
        let colours = match self.export.target {
            Target::Code(language) => Some(language),
            Target::Svg => None,
            Target::Css | Target::Keyframes => Some(Language::CSharp),
        };
        let name = snippet.entry.rsplit(['.', ':']).next().unwrap_or_default();
        let call = format!(" {name}(");
        Code {
            main_line: snippet
                .code
                .lines()
                .position(|line| line.contains(&call))
                .unwrap_or(0),
            text: snippet.code,
            colours,
            entry: snippet.entry,
            seconds,
            approximation: snippet.approximation,
        }
    }

    /// The exports that need only the motion, and not its formula.
    fn sampled(&self, motion: &snippets::Motion) -> Option<Snippet> {
        let (export, options) = (&self.export, &self.options);
        Some(match (export.target, export.form(self.subject)) {
            (Target::Css, Form::Bezier) => snippets::css_bezier(motion, options),
            (Target::Css, _) => snippets::css(motion, export.tolerance, options),
            (Target::Keyframes, _) => snippets::animation_curve(motion, export.tolerance, options),
            (Target::Svg, _) => snippets::svg(motion),
            (Target::Code(_), Form::Table) => {
                snippets::lookup_table(motion, export.samples, options)
            }
            (Target::Code(_), _) => return None,
        })
    }

    fn chain_snippet(&self, chain: &Chain) -> Snippet {
        let snippet = match self.export.form(Subject::Chain) {
            Form::In(host) => host.sequence(chain, &self.options),
            _ => self.sampled(&snippets::Motion::of_chain(chain)),
        };
        snippet.unwrap_or_else(|| snippets::chain(chain, &self.options))
    }

    fn curve_snippet(&self) -> Snippet {
        let (curve, seconds, options) = (&self.motion.curve, self.motion.seconds(), &self.options);
        match self.export.form(Subject::Curve) {
            Form::In(host) => host.example(curve, seconds, options),
            Form::Example => {
                let mut snippet = snippets::snippet(curve, options);
                snippet.code = snippet.code + "\n" + &snippets::usage(curve, seconds, options).code;
                snippet
            }
            _ => self
                .sampled(&snippets::Motion::of_curve(curve, seconds))
                .unwrap_or_else(|| snippets::snippet(curve, options)),
        }
    }
}
