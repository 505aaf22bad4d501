//! A recipe or a timeline in a set's file.

use kankyu::Curve;

use super::layout::printed;
use super::private::DETAIL;
use super::{Call, Section, Writer};
use crate::class::{Class, LANGUAGES};
use crate::languages::Language;
use crate::options::Options;
use crate::recipe;
use crate::set::identifiers::type_base_name;
use crate::set::{Animation, motions_of};
use crate::text::case::{Case, snake};
use crate::text::names::{Taken, indented};
use crate::timeline;

/// The class that holds what types call in GDScript, where an inner class cannot call the
/// functions of its file.
const CLASS: &str = "_Curves";

/// That class with a function for each of `curves`, and how to call those from outside.
pub(super) fn curves_class(curves: &[(Curve, String)], options: &Options) -> (Section, Vec<Call>) {
    let all = Vec::from_iter(curves.iter().map(|pair| pair.0.clone()));
    let mut writer = Writer::new(options, &[], Taken::default(), &all);
    writer.share(curves);
    let (scope, mut calls) = (writer.linker.scope.clone(), writer.calls.clone());
    (calls.iter_mut()).for_each(|call| call.1 = format!("{CLASS}.{}", call.1));
    let mut inside = [Section::default()];
    writer.finish(&mut inside);
    let [inside] = inside;
    // Within a class, one blank line parts the functions.
    let members = printed(inside, &scope, options).0.replace("\n\n\n", "\n\n");
    let section = Section {
        heading: "The curves that the motions below share.".into(),
        declaration: format!("class {CLASS}:\n{}", indented(&members, "\t")),
        ..Section::default()
    };
    (section, calls)
}

/// The type of the row `base_name`, if it is one in this language.
pub(super) fn class_of(animation: &Animation, base_name: &str, options: &Options) -> Option<Class> {
    match animation {
        _ if !LANGUAGES.contains(&options.language) => None,
        Animation::Recipe(recipe) => Some(recipe::class(recipe, options)),
        Animation::Timeline(it) => Some(timeline::code::class(
            it,
            &type_base_name(base_name),
            options,
        )),
        _ => None,
    }
}

impl Writer {
    /// Adds the row's type or, in a language that has none for it, a motion for each of its parts.
    pub(super) fn class(&mut self, animation: &Animation, base_name: &str, section: &mut Section) {
        let function = |(_, curve): &(String, Curve)| {
            let name = self.shared_function(curve).unwrap_or_default();
            match self.options.language {
                Language::Cpp => format!("{DETAIL}::{name}"),
                _ => name,
            }
        };
        if let Some(class) = class_of(animation, base_name, &self.options) {
            let name = Case::Pascal.apply(&type_base_name(base_name));
            let functions = Vec::from_iter(class.curves.iter().map(function));
            let text = class.definition(&name, &self.options, &functions);
            section.declaration = text.unwrap_or_default();
            return;
        }
        let parts = match animation {
            Animation::Recipe(recipe) => format!("tracks of the recipe {}", recipe.key()),
            _ => "clips of the timeline".into(),
        };
        let language = self.options.language.title();
        let note = format!("Only the {parts}: it has no type in {language}.");
        section.heading = format!("{}\n{note}", section.heading).trim_start().into();
        section.is_heading_plain = false;
        for track in motions_of(animation) {
            let base_name = self.free_base_name(&format!("{base_name}_{}", snake(&track.name)));
            self.motion(&track.animation, &base_name, section);
        }
    }
}
