//! Many curves in one file.

use kankyu::{Curve, Entry, catalogue};

use super::base_names::{base_names, distinct};
use crate::ir::Variant;
use crate::link::Linker;
use crate::options::Options;
use crate::print::Printer;

/// What may be done with generated code, and the full notice for Robert Penner's equations.
pub const NOTICE: &str = include_str!("../../NOTICE.txt");

/// One file with a function for each entry, under the full licence notice. The name and the
/// duration in `options` are not used.
pub fn library(entries: &[Entry], options: &Options) -> String {
    let curves: Vec<Curve> = entries.iter().map(|entry| entry.curve.clone()).collect();
    let labels: Vec<&str> = entries.iter().map(|entry| entry.label).collect();
    file(&curves, &labels, options, false)
}

/// A [`library`] of any curves, tuned or not, with an `Ease` enum that names each and one function
/// `evaluate(ease, t)`. A curve that is given twice is there once.
pub fn ease_library(curves: &[Curve], options: &Options) -> String {
    let (curves, entries) = (distinct(&mut curves.iter()), catalogue());
    let label = |curve: &Curve| {
        let entry = entries.iter().find(|entry| entry.curve == *curve);
        let entry = entry.filter(|entry| !entry.section.is_empty());
        entry.map_or("", |entry| entry.label)
    };
    let labels: Vec<&str> = curves.iter().map(label).collect();
    file(&curves, &labels, options, true)
}

fn file(curves: &[Curve], labels: &[&str], options: &Options, has_enum: bool) -> String {
    let mut linker = Linker::new(options.expr_printer(), options, "", curves);
    for (curve, base_name) in curves.iter().zip(base_names(curves, labels, options)) {
        // In C#, the enum and a function cannot both be `Ease`.
        let own = if has_enum && base_name == "ease" {
            "ease_css"
        } else {
            &base_name
        };
        linker.duration(curve, own, None);
        let function = linker.curve(curve, own);
        let name = match (base_name.strip_prefix("ease"), curve.direction()) {
            (None, _) => base_name.clone(),
            (Some(rest), Some(_)) => rest.trim_start_matches('_').into(),
            (Some(_), None) => format!("css_{base_name}"),
        };
        if has_enum {
            linker.program.variants.push(Variant { name, function });
        }
    }
    let mut printer = Printer::new(linker.expr_printer);
    printer.comment(NOTICE);
    printer.blank_line();
    let program = linker.finish();
    let exports = Printer::exports(linker.expr_printer, &program);
    printer.program(&linker.scope, program) + &exports
}
