use super::call::{Builtin, Code};
use super::{PLAIN, Templates};
use crate::languages::Language;

pub(super) const FLUTTER: Templates = Templates {
    engine: "flutter",
    // Dart spells numbers as TypeScript does.
    language: Language::TypeScript,
    call,
    line: "curve: {call}",
    ..PLAIN
};

fn call(builtin: &Builtin) -> Code {
    let (name, list) = (&builtin.name, builtin.list());
    match name.strip_prefix("Curves.elastic") {
        Some(direction) if builtin.is_tuned() => format!("const Elastic{direction}Curve({list})"),
        None if !list.is_empty() => format!("const {name}({list})"),
        _ => name.clone(),
    }
    .into()
}
