//! The code that the page offers to copy.

use std::ops::Range;

use kankyu::Curve;
use kankyu::chain::Chain;
use kankyu::recipes::Recipe;
use kankyu_snippets::set::{self, Kept, Set};
use kankyu_snippets::{self as snippets, Approximation, Language, Name, Options, Snippet, recipe};

use super::choices::{Axis, Choice};
use super::export::{Export, Form, Subject, Target};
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
    /// A set as it is, and any other subject as a set of one.
    set: Set,
    subject: Subject,
    form: Form,
    export: Export,
    options: Options,
}

impl Page {
    /// The forms that a subject's code can take in the chosen target.
    pub fn forms(&self, subject: Subject) -> Vec<Form> {
        // No Bézier comes back to its start.
        let is_offset = subject == Subject::Curve && self.curve().is_offset();
        let mut forms = Form::all();
        forms.retain(|form| self.export.offers(*form, subject));
        forms.retain(|form| *form != Form::Bezier || !is_offset);
        forms
    }

    /// The chosen form, if the subject has it.
    pub fn form(&self, subject: Subject) -> Form {
        if self.forms(subject).contains(&self.export.chosen_form) {
            self.export.chosen_form
        } else {
            Form::Function
        }
    }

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
        match subject {
            Subject::Curve => options.timing = self.motion().timing,
            Subject::Chain => options.timing = self.chain.timing,
            // These bring their own timing, and say themselves what they move.
            _ => (options.property, options.strength, options.roll) = Default::default(),
        }
        let set = match subject {
            Subject::Set => self.shelf.set(&self.shelf.shown()),
            _ => Set {
                name: String::new(),
                rows: self.kept_row(subject).into_iter().collect(),
            },
        };
        Order {
            set,
            subject,
            form: self.form(subject),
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
    /// Its text is empty if there is nothing to write, or if the target cannot hold it.
    pub fn code(&self) -> Code {
        let target = self.export.target;
        let Some(first) = self
            .set
            .rows
            .first()
            .filter(|_| target.serves(self.subject))
        else {
            return Code::default();
        };
        let colours = match target {
            Target::Code(language) => Some(language),
            Target::GodotCurve => Some(Language::GdScript),
            Target::Svg => None,
            Target::Css | Target::Keyframes | Target::Tokens => Some(Language::CSharp),
        };
        if let Some(text) = self.whole_file() {
            return Code {
                text,
                colours,
                ..Code::default()
            };
        }
        let (snippet, seconds) = match &first.motion {
            Kept::Curve { curve, seconds, .. } => (self.curve_snippet(curve, *seconds), *seconds),
            Kept::Chain { chain, .. } => (self.chain_snippet(chain), chain.seconds()),
            Kept::Follower(follower) => (
                snippets::follow::snippet(follower, &self.options),
                follower.facts().settle_seconds,
            ),
            Kept::Recipe(recipe) => match self.recipe_snippet(recipe) {
                Some(snippet) => (snippet, recipe.seconds()),
                None => return Code::default(),
            },
            _ => return Code::default(),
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

    /// The exports that are of a whole set.
    fn whole_file(&self) -> Option<String> {
        match (self.export.target, self.subject) {
            (Target::Tokens, _) => Some(set::tokens(&self.set)),
            (Target::Css, Subject::Set) => Some(set::css(&self.set)),
            (_, Subject::Set) => Some(set::source(&self.set, &self.options)),
            _ => None,
        }
    }

    /// The exports that need only the motion, and not its formula.
    fn sampled(&self, motion: &snippets::Motion) -> Option<Snippet> {
        let (export, options) = (&self.export, &self.options);
        Some(match (export.target, self.form) {
            (Target::Css, Form::Bezier) => snippets::css_bezier(motion, options),
            (Target::Css, _) => snippets::css(motion, export.tolerance, options),
            (Target::Keyframes, _) => snippets::animation_curve(motion, export.tolerance, options),
            (Target::GodotCurve, _) => snippets::godot_curve(motion, export.tolerance, options),
            (Target::Svg, _) => snippets::svg(motion),
            (Target::Code(_), Form::Table) => {
                snippets::lookup_table(motion, export.samples, options)
            }
            (Target::Code(_) | Target::Tokens, _) => return None,
        })
    }

    fn chain_snippet(&self, chain: &Chain) -> Snippet {
        let snippet = match self.form {
            Form::In(host) => host.sequence(chain, &self.options),
            _ => self.sampled(&snippets::Motion::of_chain(chain)),
        };
        snippet.unwrap_or_else(|| snippets::chain(chain, &self.options))
    }

    fn recipe_snippet(&self, recipe: &Recipe) -> Option<Snippet> {
        match (self.export.target, self.form) {
            (Target::Css, _) => recipe::css(recipe, &self.options),
            (_, Form::Component) => Some(recipe::unity_component(recipe, &self.options)),
            _ => recipe::code(recipe, &self.options),
        }
    }

    fn curve_snippet(&self, curve: &Curve, seconds: f64) -> Snippet {
        let options = &self.options;
        match self.form {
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
