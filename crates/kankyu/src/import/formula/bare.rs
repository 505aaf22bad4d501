//! A paste that is only an expression of progress, or some statements that end in one.

use super::program::{Program, is_easing};
use super::roles::Role;
use crate::error::ErrorKind;
use crate::import::OWN;
use crate::import::found::Readings;

const ARITHMETIC: [&str; 11] = ["+", "-", "*", "/", "^", "**", "?", "*=", "/=", "-=", "+="];

impl Program<'_> {
    /// The whole text as a formula, if it is likelier to be one than what `others` made of it.
    pub fn or_bare(&self, others: Readings) -> Readings {
        let names = self.free_names();
        let Some(&(progress, _)) = names.iter().find(|it| it.1 == Role::Progress) else {
            return others;
        };
        let has = |test: &dyn Fn(&str) -> bool| self.code.tokens.iter().any(|it| test(it.text));
        let has_arithmetic = has(&|text| ARITHMETIC.contains(&text));
        let is_own = others
            .as_ref()
            .is_ok_and(|readings| readings[0].dialect == OWN);
        if is_own || !has_arithmetic && !has(&|text| text == "(") {
            return others;
        }
        let is_unread = others
            .as_ref()
            .is_err_and(|it| *it.kind() == ErrorKind::NoMotion);
        match self.statements() {
            // The dialect says more about a call of its own.
            Ok(formula)
                if others.as_ref().is_ok_and(|it| {
                    it[0]
                        .curve()
                        .is_some_and(|it| it.gap(&formula.curve) < 1e-9)
                }) =>
            {
                others
            }
            Ok(formula) => {
                let is_meant = match formula.is_straight() {
                    true => is_unread && progress == "t",
                    false => {
                        is_easing(&formula.curve) || progress == "t" || is_unread && progress == "x"
                    }
                };
                if is_meant {
                    Ok(vec![formula.reading(None, false)])
                } else {
                    others
                }
            }
            Err(mistake)
                if is_unread
                    && progress == "t"
                    && matches!(mistake.error.kind(), ErrorKind::NotFinite { .. }) =>
            {
                Err(mistake.error)
            }
            Err(mistake) if is_unread && has_arithmetic && ["t", "x"].contains(&progress) => {
                // A slip in one line of arithmetic is worth naming, but not one in other code.
                let is_markup = |text: &str| text.starts_with(['"', '\'', '{', '[', '@', '=']);
                let is_line = !self.code.source.trim().contains('\n') && !has(&is_markup);
                let has_digit = self.code.source.contains(|c: char| c.is_ascii_digit());
                let is_meant = is_line && has_digit || progress == "t" && self.is_statements();
                if is_meant { Err(mistake.error) } else { others }
            }
            Err(_) => others,
        }
    }
}
