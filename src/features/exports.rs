//! Code in every target and form, and the files of sets.

use kankyu::input::quoted;
use kankyu::set::{Animation, Set};
use kankyu_snippets::{self as snippets, Format, Language, Unsupported, recipe, set};

use super::engines::lone_call;
use super::fitting::fitted;
use crate::locale::{Key, Message};
use crate::state::code::{Code, CodeRequest, Content, check, format};
use crate::state::export::{Form, Target};

/// The most rows that a note names.
const MAX_NAMED_ROWS: usize = 8;

/// Names the rows that other tools will find no easing for in the set's tokens.
fn without_bezier(set: &Set) -> Option<Message> {
    let rows = fitted(set).rows_without_bezier();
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
            Content::Row(row)
                if let (Form::Call(engine), Some(motion)) = (self.form, row.animation.motion()) =>
            {
                lone_call(engine, motion)
            }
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
            Target::Tokens => (fitted(set).tokens(), without_bezier(set)),
            Target::Css => (fitted(set).css(), None),
            Target::Tailwind => (fitted(set).tailwind(), None),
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
        Ok(self.code_of(snippet, seconds))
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
