//! The comments on public items.

use super::{Printer, WIDTH};
use crate::ir::Global;

/// What a constant means, in a language that documents every public member.
pub(super) fn meaning(global: &Global) -> &'static str {
    match global.what.rsplit('_').next() {
        Some("duration") => "The seconds of one round.",
        Some("delay") => "The seconds before it starts.",
        Some("times") => "How many rounds it plays.",
        Some("from") => "The value at the curve's 0.",
        Some("to") => "The value at the curve's 1.",
        Some("strength") => "How far it goes from its rest.",
        Some("degrees") => "The largest angle of its roll.",
        Some("end") => "When this segment ends, in seconds.",
        _ => "",
    }
}

impl Printer {
    /// The comment on a public item.
    pub(super) fn summary(&mut self, text: &str) {
        let layout = &self.expr_printer.syntax.layout;
        if !layout.has_xml_docs || text.is_empty() {
            return self.comment_after(layout.doc, text);
        }
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        let mut summary = format!("<summary>{text}</summary>");
        if text.contains('\n') || self.columns(&format!("{} {summary}", layout.doc)) > WIDTH {
            summary = format!("<summary>\n{text}\n</summary>");
        }
        self.comment_after(layout.doc, &summary);
    }
}
