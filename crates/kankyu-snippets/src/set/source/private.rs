//! Hides a file's helpers, in the languages that have no keyword for that.

use std::collections::BTreeSet;

use super::Section;
use super::rename::{declared, each_name};

/// The C++ namespace that holds them.
pub(super) const DETAIL: &str = "detail";

fn private_names(sections: &[Section]) -> BTreeSet<String> {
    let names = sections
        .iter()
        .flat_map(|section| declared(&section.program));
    names.filter(|name| !name.1).map(|name| name.0).collect()
}

fn add_prefix(sections: &mut [Section], names: &BTreeSet<String>, prefix: &str) {
    for section in sections {
        each_name(&mut section.program, &|name| {
            if names.contains(name) {
                name.insert_str(0, prefix);
            }
        });
    }
}

/// Starts each private name with an underscore, as Godot's style has it.
pub(super) fn underscore(sections: &mut [Section]) {
    add_prefix(sections, &private_names(sections), "_");
}

/// Moves all that is private into the first section, which the others then see as [`DETAIL`].
pub(super) fn move_into_detail(sections: &mut [Section]) {
    let names = private_names(sections);
    let [shared, rows @ ..] = sections else {
        return;
    };
    for row in rows.iter_mut().map(|row| &mut row.program) {
        shared.program.tables.append(&mut row.tables);
        let helpers = row.functions.extract_if(.., |function| !function.public);
        shared.program.functions.extend(helpers);
    }
    add_prefix(rows, &names, &format!("{DETAIL}::"));
}
