//! The code that the page offers to copy.

use std::ops::Range;

use kankyu::input::quoted;
use kankyu::set::{Animation, Row, Set};
use kankyu_snippets::{
    self as snippets, Approximation, Format, Language, Options, Snippet, Unsupported, recipe, set,
};

use super::choices::Choice;
use super::export::{Form, Subject, Target};
use super::page::Page;
use crate::locale::{Key, Message};

/// The most rows that a note names.
const MAX_NAMED_ROWS: usize = 8;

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
    /// Why there is no code, or why it is not in the form that was chosen; or what it leaves out.
    pub note: Option<Message>,
}

#[derive(Clone, PartialEq)]
enum Content {
    Row(Row),
    Set(Set),
    Nothing,
}

/// All that the code depends on, so that it is written again only when some of this changes.
#[derive(Clone, PartialEq)]
pub struct CodeRequest {
    content: Content,
    subject: Subject,
    target: Target,
    form: Form,
    /// The form that was chosen, if it cannot hold this motion, and why not.
    declined: Option<(Form, Unsupported)>,
    options: Options,
}

/// The snippet crate's name for a form of a target, unless it is a set's file.
fn format(target: Target, form: Form) -> Option<Format> {
    Some(match (target, form) {
        (Target::Code(_), Form::Example) => Format::Example,
        (Target::Code(_), Form::Table) => Format::Table,
        (Target::Code(_), Form::In(host)) => Format::Host(host),
        (Target::Code(_), _) => Format::Function,
        (Target::Css, Form::Bezier) => Format::CssBezier,
        (Target::Css, _) => Format::Css,
        (Target::Keyframes, _) => Format::AnimationCurve,
        (Target::GodotCurve, _) => Format::GodotCurve,
        (Target::Svg, _) => Format::Svg,
        (Target::Tokens | Target::Tailwind, _) => return None,
    })
}

fn check(animation: Option<&Animation>, target: Target, form: Form) -> Result<(), Unsupported> {
    match (animation, format(target, form)) {
        (Some(Animation::Motion(motion)), Some(format)) => format.check(motion),
        (Some(Animation::Chain { chain, timing }), Some(format)) => {
            format.check_chain(chain, *timing)
        }
        _ => Ok(()),
    }
}

impl Page {
    /// The forms that a subject's code can take in the chosen target. There is always the first.
    pub fn forms(&self, subject: Subject) -> Vec<Form> {
        let (animation, mut forms) = (self.animation(subject), Form::all());
        let holds = |form| check(animation.as_ref(), self.export.target, form).is_ok();
        forms.retain(|&form| {
            form == Form::Function || self.export.offers(form, subject) && holds(form)
        });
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

    /// The options for code, with nothing of any motion's.
    pub fn options(&self) -> Options {
        let (export, wording) = (&self.export, self.export.wording.clone());
        let mut options = Options::new(export.language().unwrap_or_default());
        (options.precision, options.style) = (export.precision, wording.style);
        (options.order, options.maths) = (wording.order, wording.maths);
        (options.class, options.namespace) = (Some(wording.class), wording.namespace);
        (options.tolerance, options.samples) = (Some(export.tolerance), export.samples);
        options
    }

    pub fn code_request(&self, subject: Subject) -> CodeRequest {
        let (mut options, row) = (self.options(), self.row(subject));
        options.name = self.name(subject).clone();
        if subject == Subject::Chain {
            (options.timing, options.axis) = (self.chain.timing, self.chain.axis);
        }
        let (target, chosen, form) = (
            self.export.target,
            self.export.chosen_form,
            self.form(subject),
        );
        let cause = check(row.as_ref().map(|row| &row.animation), target, chosen).err();
        let is_declined = form != chosen && self.export.offers(chosen, subject);
        CodeRequest {
            content: match subject {
                Subject::Set => Content::Set(self.shelf.set(&self.shelf.shown())),
                _ => row.map_or(Content::Nothing, Content::Row),
            },
            subject,
            target,
            form,
            declined: cause.filter(|_| is_declined).map(|cause| (chosen, cause)),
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

/// Names the rows that other tools will find no easing for in the set's tokens.
fn without_bezier(set: &Set) -> Option<Message> {
    let rows = set::rows_without_bezier(set);
    let named = rows
        .iter()
        .take(MAX_NAMED_ROWS)
        .map(|&index| quoted(&set.rows[index].name));
    let names = Vec::from_iter(named.chain((rows.len() > MAX_NAMED_ROWS).then(|| "…".into())));
    (!rows.is_empty()).then(|| Key::RowsWithoutBezier.with("names", names.join(", ")))
}

impl CodeRequest {
    /// Its text is empty if there is nothing to write, or if the target cannot hold it.
    pub fn code(&self) -> Code {
        let code = match &self.content {
            _ if !self.target.serves(self.subject) => Err(Key::NotInThisFormat.into()),
            Content::Set(set) if !set.rows.is_empty() => Ok(self.file(set)),
            Content::Row(row) if self.target == Target::Tokens => Ok(self.file(&Set {
                name: String::new(),
                rows: vec![row.clone()],
            })),
            Content::Row(row) => self.snippet(&row.animation),
            Content::Set(_) | Content::Nothing => Ok(Code::default()),
        };
        let code = code.unwrap_or_else(|cause| Code {
            note: Some(cause),
            ..Code::default()
        });
        let colours = match self.target {
            Target::Code(language) => Some(language),
            Target::GodotCurve => Some(Language::GdScript),
            Target::Svg => None,
            Target::Css | Target::Tailwind | Target::Keyframes | Target::Tokens => {
                Some(Language::CSharp)
            }
        };
        Code { colours, ..code }
    }

    fn file(&self, set: &Set) -> Code {
        let (text, note) = match self.target {
            Target::Tokens => (set::tokens(set), without_bezier(set)),
            Target::Css => (set::css(set), None),
            Target::Tailwind => (set::tailwind(set), None),
            _ => (set::source(set, &self.options), None),
        };
        Code {
            text,
            note,
            ..Code::default()
        }
    }

    fn snippet(&self, animation: &Animation) -> Result<Code, Message> {
        let (options, format) = (
            &self.options,
            format(self.target, self.form).unwrap_or(Format::Function),
        );
        let refusal = |cause| self.refusal(animation, cause);
        let (snippet, seconds) = match animation {
            Animation::Motion(motion) => (
                snippets::export(motion, format, options).map_err(refusal)?,
                motion.seconds(),
            ),
            Animation::Chain { chain, .. } => (
                snippets::export_chain(chain, format, options).map_err(refusal)?,
                chain.seconds(),
            ),
            Animation::Follower(follower) => (
                snippets::follow::snippet(follower, options),
                follower.facts().settle_seconds,
            ),
            Animation::Recipe(recipe) => {
                let snippet = match (self.target, self.form) {
                    (Target::Css, _) => recipe::css(recipe, options),
                    (_, Form::Component) => Some(recipe::unity_component(recipe, options)),
                    _ => recipe::code(recipe, options),
                };
                (snippet.ok_or(Key::NotInThisFormat)?, recipe.seconds())
            }
        };
        let declined = |(form, cause): (Form, Unsupported)| {
            Key::FormDeclined
                .with("form", form.title())
                .with("cause", cause)
        };
        Ok(Code {
            formula: formula_lines(&snippet),
            text: snippet.code,
            colours: None,
            entry: snippet.entry,
            seconds,
            approximation: snippet.approximation,
            note: self.declined.map(declined),
        })
    }

    /// Why this format has no code, and which others have.
    fn refusal(&self, animation: &Animation, cause: Unsupported) -> Message {
        // Whether another approximation would meet the tolerance is not known without writing it.
        let is_certain = !matches!(cause, Unsupported::Tolerance { .. });
        let css = is_certain && check(Some(animation), Target::Css, Form::Function).is_ok();
        let others = if css {
            Key::FunctionOrCssHoldsIt
        } else {
            Key::FunctionHoldsIt
        };
        let way_out = (self.form == Form::Table && !is_certain).then(|| Key::SetSamples.into());
        Message::Sentences(
            [cause.into()]
                .into_iter()
                .chain(way_out)
                .chain([others.into()])
                .collect(),
        )
    }
}
