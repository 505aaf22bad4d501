//! Code in every target and form, and the files of sets.

use kankyu::input::quoted;
use kankyu::set::{Animation, Set};
use kankyu::timeline::Timeline;
use kankyu_snippets::{
    self as snippets, Format, Language, Snippet, Unsupported, recipe, set, timeline,
};

use super::engines::lone_call;
use super::fitting::fitted;
use crate::locale::{Key, Message};
use crate::state::choices::Choice;
use crate::state::code::{Code, CodeRequest, Content, check, format};
use crate::state::export::{Form, Subject, Target};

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
                let plain = || match (self.target, self.form) {
                    (Target::Css, _) => recipe::css(recipe, options),
                    (_, Form::Component) => Some(recipe::unity_component(recipe, options)),
                    _ => recipe::code(recipe, options),
                };
                return self.of_type(|| recipe.timeline(), &plain, recipe.seconds());
            }
            Animation::Timeline(it) if self.target == Target::Css => return self.css(it),
            Animation::Timeline(it) => {
                let plain = || match self.form {
                    Form::Component => Some(timeline::unity_component(it, options)),
                    _ => timeline::code(it, options),
                };
                return self.of_type(|| Some(it.clone()), &plain, it.seconds(0));
            }
        };
        Ok(self.code_of(snippet, seconds))
    }

    /// Where CSS cannot switch between its sequences, it plays the first while that is shown.
    fn css(&self, whole: &Timeline) -> Result<Code, Message> {
        let (mut parts, mut note) = (whole.parts(), None);
        if let Err(cause @ Unsupported::Sequences) = timeline::check_css(whole) {
            self.shows_first.then_some(()).ok_or(cause)?;
            let only = Key::OnlyFirstSequence.with("name", quoted(&parts.sequences[0]));
            note = Some(Message::Sentences(vec![only, cause.into()]));
            parts.sequences.truncate(1);
            parts.clips.retain(|it| it.sequence == 0);
            parts.markers.retain(|it| it.sequence == 0);
        }
        let snippet = timeline::css(&Timeline::new(parts)?, &self.options)?;
        Ok(Code {
            note,
            ..self.code_of(snippet, whole.seconds(0))
        })
    }

    /// The chosen engine's own sequence if it can play the `timeline`, and otherwise the `plain` type.
    fn of_type(
        &self,
        timeline: impl FnOnce() -> Option<Timeline>,
        plain: &dyn Fn() -> Option<Snippet>,
        seconds: f64,
    ) -> Result<Code, Message> {
        let mut note = None;
        if let Form::In(host) = self.form {
            let cause: Message =
                match timeline().map(|it| timeline::in_host(&it, host, &self.options)) {
                    Some(Ok(snippet)) => {
                        let note =
                            (self.subject == Subject::Recipe).then(|| Key::RecipeAsSequence.into());
                        return Ok(Code {
                            note,
                            ..self.code_of(snippet, seconds)
                        });
                    }
                    Some(Err(cause)) => cause.into(),
                    None => Key::NotInThisFormat.into(),
                };
            note = Some(
                Key::FormDeclined
                    .with("form", self.form.title())
                    .with("cause", cause),
            );
        }
        let code = self.code_of(plain().ok_or(Key::NotInThisFormat)?, seconds);
        Ok(Code { note, ..code })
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
