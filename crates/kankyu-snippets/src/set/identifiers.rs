//! What each row is called in source code.

use super::names::{WantedName, kind_words};
use super::{Animation, Row, Set};
use crate::class::LANGUAGES;
use crate::languages::Language;
use crate::options::Options;
use crate::print::Scope;
use crate::text::case::Case;
use crate::text::latin::latin_words;
use crate::text::names::Taken;

/// Variables of the functions that call a row's function, which would hide it.
const LOCALS: &str = "elapsed seconds t";

/// What a function would hide or be taken for, beside the words that its language's table reserves.
fn standard_words(language: Language) -> &'static str {
    match language {
        Language::Rust => "align_of align_of_val drop size_of size_of_val",
        Language::CSharp => "UnityEngine",
        Language::Cpp => {
            "abs acos alloca asin atan atan2 ceil clock complex cos cosh detail exit exp exp2 fabs floor \
            fmax fmin fmod fpclassify free hyper hypot i386 isfinite isinf isnan isnormal log log2 \
            log10 main major minor pow rand remove rename round setjmp signal signbit sin sinh sqrt \
            stderr stdin stdout tan tanh time trunc va_arg va_copy va_end va_start"
        }
        Language::TypeScript => {
            "await break catch continue default delete do exports false in interface new protected \
            public require static super then throw true try typeof while yield"
        }
        Language::Lua => "and break false goto in not true while",
        _ => "",
    }
}

/// Godot's own classes that have the name of a recipe's type.
const GODOT_TYPES: &str = "InputEventJoypadMotion InputEventMouseMotion";

/// The name of a recipe's type, in snake case. A bare `Camera` or `Button` is an engine's.
pub(super) fn type_base_name(base_name: &str) -> String {
    format!(
        "{}_motion",
        base_name.strip_suffix("_motion").unwrap_or(base_name)
    )
}

/// Whether the row is a type in this language, and not a function.
pub(super) fn is_a_type(row: &Row, options: &Options) -> bool {
    matches!(
        &row.animation,
        Animation::Recipe(_) | Animation::Timeline(_)
    ) && LANGUAGES.contains(&options.language)
}

fn spelled(row: &Row, base_name: &str, options: &Options) -> String {
    if is_a_type(row, options) {
        Case::Pascal.apply(&type_base_name(base_name))
    } else {
        options.language.syntax().names.of_function(base_name)
    }
}

fn wanted(row: &Row, options: &Options) -> WantedName {
    let (words, names) = (latin_words(&row.name), &options.language.syntax().names);
    let name = spelled(row, &words, options);
    let lists = [LOCALS, standard_words(options.language)];
    let is_reserved = names.is_reserved(&name)
        || (lists.iter().flat_map(|list| list.split(' '))).any(|word| word == name);
    let base_name = if !words.contains(|c: char| c.is_ascii_alphabetic()) {
        format!("{}_{words}", kind_words(&row.animation))
    } else if words.starts_with(|c: char| c.is_ascii_digit()) {
        format!("motion_{words}")
    } else if is_reserved {
        format!("{words}_motion")
    } else {
        words.clone()
    };
    WantedName {
        is_own: base_name == words,
        base_name: base_name.trim_end_matches('_').into(),
    }
}

/// Each row's name in snake case, and the names that those take up.
pub(super) fn base_names(set: &Set, options: &Options) -> (Vec<String>, Taken) {
    let (mut taken, scope) = (
        Taken::default(),
        Scope::of(options.language.syntax(), options),
    );
    // C# lets no member have the name of its class.
    for name in GODOT_TYPES.split(' ').chain([&scope.class[..]]) {
        taken.numbered(name, "", &|name| vec![name.into()]);
    }
    let needs = |index: usize, base_name: &str| vec![spelled(&set.rows[index], base_name, options)];
    let base_names = taken.base_names(&set.rows, &|row| wanted(row, options), "_", &needs);
    (base_names, taken)
}

/// What each row is called in the [`source`](super::source) file, with its class or namespace: a
/// function, or the type of a recipe or a timeline. In a language without such types, it is how the
/// names of that row's functions begin.
pub fn identifiers(set: &Set, options: &Options) -> Vec<String> {
    let scope = Scope::of(options.language.syntax(), options);
    let named = set.rows.iter().zip(base_names(set, options).0);
    named
        .map(|(row, base_name)| scope.qualify(&spelled(row, &base_name, options)))
        .collect()
}
