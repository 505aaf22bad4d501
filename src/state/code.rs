//! The code that the page offers to copy.

use std::ops::Range;

use kankyu::engines::{Engine, Likeness};
use kankyu::set::{Animation, Row, Set};
use kankyu::{Motion, Timing};
use kankyu_snippets::{Approximation, Format, Language, Options, Snippet, Unsupported, snippet};

use super::choices::Choice;
use super::export::{Export, Form, Subject, Target};
use super::page::Page;
use crate::locale::{Key, Message};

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
    /// What it is waiting for, if it is not written yet.
    pub pending: Option<Message>,
}

#[derive(Clone, PartialEq)]
pub enum Content {
    Row(Row),
    Set(Set),
    Nothing,
}

/// All that the code depends on, so that it is written again only when some of this changes.
#[derive(Clone, PartialEq)]
pub struct CodeRequest {
    pub content: Content,
    pub subject: Subject,
    /// Whether the timeline's first sequence is the one in view. Only CSS asks.
    pub shows_first: bool,
    pub target: Target,
    pub form: Form,
    /// The form that was chosen, if it cannot hold this motion, and why not.
    declined: Option<(Form, Unsupported)>,
    pub options: Options,
}

/// The snippet crate's name for a form of a target, unless it is a set's file or a lone call.
pub fn format(target: Target, form: Form) -> Option<Format> {
    Some(match (target, form) {
        (_, Form::Call(_)) | (Target::Tokens | Target::Tailwind, _) => return None,
        (Target::Code(_), Form::Example) => Format::Example,
        (Target::Code(_), Form::Table) => Format::Table,
        (Target::Code(_), Form::In(host)) => Format::Host(host),
        (Target::Code(_), _) => Format::Function,
        (Target::Css, Form::Bezier) => Format::CssBezier,
        (Target::Css, _) => Format::Css,
        (Target::Keyframes, _) => Format::AnimationCurve,
        (Target::GodotCurve, _) => Format::GodotCurve,
        (Target::Svg, _) => Format::Svg,
    })
}

pub fn check(animation: Option<&Animation>, target: Target, form: Form) -> Result<(), Unsupported> {
    match (animation, format(target, form)) {
        (Some(Animation::Motion(motion)), Some(format)) => format.check(motion),
        (Some(Animation::Chain { chain, timing }), Some(format)) => {
            format.check_chain(chain, *timing)
        }
        _ => Ok(()),
    }
}

impl Page {
    fn holds(&self, export: &Export, subject: Subject) -> bool {
        let (form, animation) = (export.chosen_form, || self.animation(subject));
        form == Form::Function
            || export.offers(form, subject)
                && check(animation().as_ref(), export.target, form).is_ok()
    }

    /// The forms that a subject's code can take: plain ones in the chosen target, and each
    /// platform's in its own. There is always the first.
    pub fn forms(&self, subject: Subject) -> Vec<Form> {
        let mut forms = Form::all();
        forms.retain(|&form| self.holds(&self.export_in(form), subject));
        forms
    }

    /// The chosen form, if the subject has it.
    pub fn form(&self, subject: Subject) -> Form {
        if self.holds(&self.export, subject) {
            self.export.chosen_form
        } else {
            Form::Function
        }
    }

    fn export_in(&self, form: Form) -> Export {
        let mut export = self.export.clone();
        export.set_form(form);
        if form == Form::Component {
            export.target = Target::Code(Language::CSharp);
        }
        export
    }

    /// Says what the code is for. The grid then offers that engine's curves.
    pub fn choose_platform(&mut self, form: Form) {
        self.export = self.export_in(form);
        self.engine = (Engine::ALL.iter().copied()).find(|&engine| Form::of(engine) == form);
        // A lone call cannot bring our curve along, so the stage shows the engine's own.
        if let (Form::Call(engine), false) = (form, self.curve().is_spring())
            && let port = engine.port(self.curve())
            && let (Likeness::Differs, Some(nearest)) = (port.likeness, port.nearest)
        {
            self.take(self.as_chosen(Motion {
                curve: nearest.curve,
                ..self.motion().clone()
            }));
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
        let (mut options, mut row) = (self.options(), self.row(subject));
        if let Some(Animation::Motion(motion)) = row.as_mut().map(|row| &mut row.animation)
            && self.export.language().is_some()
            // Code for a delay, a loop or an amount needs the duration, chosen or not.
            && motion.timing == Timing::default()
            && !motion.effect.has_range(&motion.curve)
        {
            *motion = self.as_chosen(motion.clone());
        }
        options.name = self.name(subject).clone();
        if subject == Subject::Chain {
            (options.timing, options.axis) = (self.timeline.get().timing(), self.timeline.axis());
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
                Subject::Set => Content::Set(self.saved.set(&self.saved.shown())),
                _ => row.map_or(Content::Nothing, Content::Row),
            },
            subject,
            shows_first: target != Target::Css || self.sequence() == 0,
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

impl CodeRequest {
    /// A motion's function, which is the only code that the first download can write.
    pub fn plain(&self) -> Option<Code> {
        let (Content::Row(row), Target::Code(language), Form::Function) =
            (&self.content, self.target, self.form)
        else {
            return None;
        };
        let motion = row.animation.motion()?;
        let written = snippet(&motion.curve, &self.options.with_motion(motion));
        Some(Code {
            colours: Some(language),
            ..self.code_of(written, motion.seconds())
        })
    }

    /// A snippet that was written for this request, and plays for these `seconds`.
    pub fn code_of(&self, snippet: Snippet, seconds: f64) -> Code {
        let declined = |(form, cause): (Form, Unsupported)| {
            Key::FormDeclined
                .with("form", form.title())
                .with("cause", cause)
        };
        Code {
            formula: formula_lines(&snippet),
            text: snippet.code,
            entry: snippet.entry,
            seconds,
            approximation: snippet.approximation,
            note: self.declined.map(declined),
            ..Code::default()
        }
    }
}
