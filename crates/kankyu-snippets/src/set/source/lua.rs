//! Lua's form of the file: a module, whose table holds all that is public.

use std::collections::BTreeMap;

use super::Section;
use super::rename::{declared, each_name};

const PUBLIC: &str = "motions";
const PRIVATE: &str = "private";

/// A chunk may have 200 locals. With more private names than this, they too go in a table.
const MAX_LOCALS: usize = 150;

/// Makes the names fields of tables, and returns the lines that make those tables.
pub(super) fn move_into_tables(sections: &mut [Section]) -> String {
    let names: Vec<_> = sections.iter().flat_map(|s| declared(&s.program)).collect();
    let is_crowded = names.iter().filter(|name| !name.1).count() > MAX_LOCALS;
    let mut fields = BTreeMap::new();
    for (name, is_public) in names.into_iter().filter(|name| name.1 || is_crowded) {
        let table = if is_public { PUBLIC } else { PRIVATE };
        fields.insert(name.clone(), format!("{table}.{name}"));
    }
    let change = |name: &mut String| {
        if let Some(field) = fields.get(name) {
            name.clone_from(field);
        }
    };
    for section in sections {
        each_name(&mut section.program, &change);
    }
    let tables = &[PUBLIC, PRIVATE][..1 + usize::from(is_crowded)];
    let lines: Vec<String> = tables
        .iter()
        .map(|name| format!("local {name} = {{}}"))
        .collect();
    lines.join("\n")
}

/// The last lines of the module.
pub(super) fn ending() -> String {
    format!("\nreturn {PUBLIC}\n")
}
