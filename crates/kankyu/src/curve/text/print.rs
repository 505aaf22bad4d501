use std::fmt;

use super::css;
use crate::curve::families::bezier::BEZIER;
use crate::curve::families::piecewise::PIECEWISE;
use crate::curve::families::spring::TIMED_SPRING;
use crate::curve::families::steps::STEPS;
use crate::curve::{Curve, formula, keys, presets};

/// Prints curve text. Parameters at their defaults are left out, and a CSS easing prints as CSS.
impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(keyword) = presets::of(self).filter(|preset| preset.is_css_keyword()) {
            return f.write_str(keyword.name);
        }
        let family = self.0.family;
        if let Some(statements) = formula::print::statements(self, "; ") {
            return write!(f, "{}({statements})", family.name);
        }
        match (self.engine().zip(self.engine_name()), self.direction()) {
            (Some((engine, name)), _) => write!(f, "{}:{name}", engine.key())?,
            (None, Some(direction)) => write!(f, "{}-{}", family.name, direction.name())?,
            (None, None) => f.write_str(family.name)?,
        }
        let mut arguments = Vec::new();
        for (parameter, value) in self.parameters() {
            // A timed spring is told from a physical one by its keys.
            let telling = family.is(&TIMED_SPRING) && parameter.name != "velocity";
            if family.is(&BEZIER) || family.is(&STEPS) {
                arguments.push(parameter.print(value));
            } else if value != parameter.default || telling {
                arguments.push(format!("{}={}", parameter.name, parameter.print(value)));
            }
        }
        if family.is(&PIECEWISE) {
            arguments = css::print_stops(&self.0.values);
        }
        if let Some(keys) = keys::of(self) {
            arguments = keys.iter().map(keys::text::print).collect();
        }
        if !arguments.is_empty() {
            write!(f, "({})", arguments.join(", "))?;
        }
        Ok(())
    }
}
