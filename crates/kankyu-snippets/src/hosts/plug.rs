//! How an example comes by its curve: as a built-in, or as a snippet.

use kankyu::Curve;
use kankyu::engines::{Engine, Likeness};

use super::{Templates, Writer};
use crate::template::Blank;

/// How an example applies its curve.
pub(super) struct Plug {
    ease: String,
    /// A comment that names the arguments of a built-in, or the version that it needs; or empty.
    note: String,
    /// The variable that holds the eased action, in cocos2d-x.
    action: &'static str,
}

impl Plug {
    /// A function that the example calls itself.
    pub fn bare(function: &str) -> Self {
        Self {
            ease: function.into(),
            note: String::new(),
            action: "",
        }
    }

    pub fn blanks(&self) -> [Blank<'_>; 3] {
        [
            ("ease", &self.ease),
            ("note", &self.note),
            ("action", self.action),
        ]
    }
}

impl Templates {
    /// The engine's own curve that is the same as `curve` in a tween of `seconds`.
    pub(super) fn builtin_for(&self, curve: &Curve, seconds: f64) -> Option<Curve> {
        let port = Engine::named(self.key)?.port(curve);
        let same = port.nearest.filter(|_| port.likeness == Likeness::Same)?;
        Some(same.curve).filter(|builtin| self.code(builtin, seconds).difference.is_none())
    }
}

impl Writer<'_> {
    pub(super) fn plug_builtin(&self, builtin: &Curve) -> Plug {
        let name = builtin.engine_name().unwrap_or_default();
        let code = self.host.code(builtin, self.seconds);
        let (ease, action) = match code.is_idle {
            true => (String::new(), "move"),
            false => (
                self.fill(self.host.builtin, &[("call", &code.text), ("name", &name)]),
                "eased",
            ),
        };
        Plug {
            ease,
            note: code.note,
            action,
        }
    }

    pub(super) fn plug_custom(&self, function: &str) -> Plug {
        Plug {
            ease: self.fill(self.host.custom, &[("function", function)]),
            note: self.host.custom_note.into(),
            action: "eased",
        }
    }
}
