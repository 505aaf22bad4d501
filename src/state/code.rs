//! The code that the page offers to copy.

use std::ops::Range;

use kankyu::chain::Chain;
use kankyu::follow::Follower;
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
    /// The lines, from 0, of the function that holds the formula.
    pub formula: Range<usize>,
    pub approximation: Option<Approximation>,
}

/// All that the code depends on, so that it is written again only when some of this changes.
#[derive(Clone, PartialEq)]
pub struct Order {
    motion: Motion,
    chain: Option<Chain>,
    follower: Follower,
    subject: Subject,
    export: Export,
    options: Options,
}

impl Page {
    pub fn options(&self, name: Option<Name>) -> Options {
        let mut options = Options::new(self.export.language().unwrap_or_default());
        options.precision = self.export.precision;
        options.name = name;
        let wording = self.export.wording.clone();
        (options.style, options.order, options.maths) =
            (wording.style, wording.order, wording.maths);
        (options.class, options.namespace) = (Some(wording.class), wording.namespace);
        options.property = self.property.in_code();
        (options.strength, options.roll) = (self.strength, self.roll);
        options.axis = match self.axis {
            Axis::X => snippets::Axis::X,
            Axis::Y => snippets::Axis::Y,
        };
        options
    }

    pub fn order(&self, subject: Subject) -> Order {
        let mut options = self.options(self.name(subject).clone());
        options.seconds = self.motion().duration.filter(|_| subject == Subject::Curve);
        options.timing = if subject == Subject::Chain {
            self.chain.timing
        } else {
            self.motion().timing
        };
        Order {
            follower: self.follower.clone(),
            motion: self.chosen.motion.clone(),
            chain: self.chain.present().filter(|_| subject == Subject::Chain),
            subject,
            export: self.export.clone(),
            options,
        }
    }
}

/// A function ends at a blank line. The braces that close it are not worth a line of the view.
fn formula_lines(snippet: &Snippet) -> Range<usize> {
    let lines = snippet
        .code
        .lines()
        .skip(snippet.formula_line)
        .take_while(|line| !line.is_empty() && !snippet.entry.is_empty());
    let last = lines
        .enumerate()
        .filter(|(_, line)| line.trim() != "}")
        .last();
    snippet.formula_line..snippet.formula_line + last.map_or(0, |(index, _)| index + 1)
}

impl Order {
    pub fn code(&self) -> Code {
        let (snippet, seconds) = match (self.subject, &self.chain) {
            (Subject::Chain, None) => return Code::default(),
            (Subject::Chain, Some(chain)) => (self.chain_snippet(chain), chain.seconds()),
            (Subject::Follower, _) if self.export.language().is_none() => return Code::default(),
            (Subject::Follower, _) => (
                snippets::follow::snippet(&self.follower, &self.options),
                self.follower.facts().settle_seconds,
            ),
            (Subject::Curve, _) => {
                let motion = &self.motion;
                (self.curve_snippet(), motion.seconds())
            }
        };
        let colours = match self.export.target {
            Target::Code(language) => Some(language),
            Target::GodotCurve => Some(Language::GdScript),
            Target::Svg => None,
            Target::Css | Target::Keyframes => Some(Language::CSharp),
        };
        Code {
            formula: formula_lines(&snippet),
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
            (Target::Css, Form::Bezier)
                if self.subject == Subject::Chain || !self.motion.curve.is_offset() =>
            {
                snippets::css_bezier(motion, options)
            }
            (Target::Css, _) => snippets::css(motion, export.tolerance, options),
            (Target::Keyframes, _) => snippets::animation_curve(motion, export.tolerance, options),
            (Target::GodotCurve, _) => snippets::godot_curve(motion, export.tolerance, options),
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
