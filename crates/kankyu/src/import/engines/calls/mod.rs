//! What the engines' readers share. Each reader is in its engine's own file.

mod chain;
mod code;
mod tuning;

use crate::curve::Curve;
use crate::curve::engine::Engine;
use crate::error::Error;
pub(super) use crate::error::{missing, not_read, unknown, variable};
use crate::import::tree::Node;
pub(super) use crate::import::tree::is_among;
pub(super) use crate::import::{Count, Evidence, Found, Note, Reading, Settings, Unit};
pub(super) use crate::motion::Loop;
pub(super) use chain::Chain;
pub(super) use code::{Code, Place};

pub(super) type Outcome = Result<Reading, Error>;

/// The last name of a path that has `scope` just before it: `OutBack` of `Ease.OutBack`.
pub(super) fn scoped<'a>(node: &Node<'a>, scope: &str) -> Option<&'a str> {
    match node.links() {
        [.., before, last] if before.name == scope => Some(last.name),
        _ => None,
    }
}

/// The pairs of an object that is written out, as `{ duration: 1 }` is.
pub(super) fn object<'a>(node: &'a Node<'a>) -> Option<Settings<'a>> {
    node.text.starts_with('{').then(|| Settings(node.items()))
}

/// Whether an item is the `a = b` of `b => a = b`, which the tree has as a pair of its own.
pub(super) fn is_lambda_body(items: &[Node], index: usize) -> bool {
    let before = index.checked_sub(1).and_then(|index| items.get(index));
    before.is_some_and(|before| before.text.ends_with("=>"))
}

/// A setting that must be `true` or `false`, if it is there.
pub(super) fn flag(setting: &str, value: Option<&Node>) -> Result<Option<bool>, Error> {
    let read = |value: &Node| {
        value
            .text
            .parse()
            .map_err(|_| variable(setting, value.text))
    };
    value.map(read).transpose()
}

impl Engine {
    /// The built-in that `setting` is given by `name`, which has no qualifier.
    pub(super) fn reading(&'static self, setting: &str, name: &str) -> Outcome {
        let curve = self.called(name).ok_or_else(|| unknown(self.title, name))?;
        Ok(self.plain(curve).with(setting, &name))
    }

    /// The same for a value that should be a name in `scope`, and is otherwise a variable.
    pub(super) fn member(&'static self, setting: &str, value: &Node, scope: &str) -> Outcome {
        let name = scoped(value, scope).ok_or_else(|| variable(setting, value.text))?;
        self.reading(setting, name)
    }

    /// The built-in that plays when `setting` is left out.
    pub(super) fn by_default(&'static self, setting: &str, name: &str) -> Reading {
        let curve = self.called(name).expect("an engine has its own default");
        self.plain(curve).noting(Note::Default, setting, &name)
    }

    /// Claims each `Ease.OutBack` that stands alone, for a library for Unity that has this `namespace`,
    /// and this `default` setting.
    pub(super) fn read_enum(
        &'static self,
        namespace: &str,
        default: &str,
        code: &Code,
        found: &mut Found,
    ) {
        let evidence =
            match code.source.imports.contains(namespace) || code.assigned(default).is_some() {
                true => Evidence::Certain,
                // LitMotion has the same names.
                false if code.source.has("LMotion WithEase") => return,
                false => Evidence::Likely,
            };
        for place in &code.places {
            // As an argument, the claim on that call would override it.
            let is_alone = place
                .call
                .is_none_or(|call| evidence == Evidence::Likely && call.name != "SetEase");
            let name = scoped(place.value, "Ease").filter(|_| is_alone && !found.is_full());
            if let Some(name) = name.filter(|name| self.called(name).is_some()) {
                found.add(place.value.span(), evidence, self.reading("Ease", name));
            }
        }
    }

    /// The `AnimationCurve` that is given as an ease, if its keys run from time 0 to 1. A library
    /// that `stretches` it to the duration takes any last time.
    pub(super) fn keyed<'a>(
        &self,
        ease: Option<&'a Node<'a>>,
        stretches: bool,
        code: &Code<'a>,
    ) -> Option<Reading> {
        let reading = crate::import::formats::animation_curve(ease?, code.source)?;
        let (start, end) = reading.scale?.time;
        let dialect = self.title;
        (start == 0.0 && (stretches || end == 1.0)).then_some(Reading { dialect, ..reading })
    }

    /// A curve in this engine's code, which need not be a built-in.
    pub(super) fn plain(&self, curve: Curve) -> Reading {
        Reading::new(self.title, curve)
    }
}
