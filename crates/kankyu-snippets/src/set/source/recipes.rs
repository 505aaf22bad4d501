//! A recipe in a set's file.

use kankyu::Curve;
use kankyu::recipes::Recipe;

use super::layout::printed;
use super::private::DETAIL;
use super::{Call, Section, Writer};
use crate::languages::Language;
use crate::options::Options;
use crate::recipe::{curves, definition};
use crate::set::identifiers::type_base_name;
use crate::set::names::{Taken, indented};
use crate::set::tracks;
use crate::text::case::snake;

/// The class that holds what recipes call in GDScript, where an inner class cannot call the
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

impl Writer {
    /// Adds the recipe's type or, in a language that has none for it, a motion for each track.
    pub(super) fn recipe(&mut self, recipe: &Recipe, base_name: &str, section: &mut Section) {
        let function = |(_, curve): (String, Curve)| {
            let name = self.shared_function(&curve).unwrap_or_default();
            match self.options.language {
                Language::Cpp => format!("{DETAIL}::{name}"),
                _ => name,
            }
        };
        let functions: Vec<String> = curves(recipe).into_iter().map(function).collect();
        if let Some(text) = definition(
            recipe,
            &type_base_name(base_name),
            &self.options,
            &functions,
        ) {
            section.declaration = text;
            return;
        }
        let note = format!(
            "Only the tracks of the recipe {}: it has no type in {}.",
            recipe.key(),
            self.options.language.title()
        );
        section.heading = format!("{}\n{note}", section.heading).trim_start().into();
        section.is_heading_plain = false;
        for track in tracks(recipe) {
            let base_name = self.free_base_name(&format!("{base_name}_{}", snake(&track.name)));
            self.motion(&track.animation, &base_name, section);
        }
    }
}
