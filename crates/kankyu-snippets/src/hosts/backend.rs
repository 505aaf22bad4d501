//! What each engine's file provides.

use kankyu::Curve;
use kankyu::engines::{Engine, Likeness};

use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::{Example, Offset};
use super::writer::{Conventions, Listing, Writer};
use crate::unsupported::Unsupported;

/// Writes an engine's own calls.
pub(super) trait Calls {
    /// The code that picks a built-in.
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        builtin.name.clone().into()
    }

    /// The line that is shown for that `call`, with the writer's timing if it can hold that.
    fn call(&self, writer: &Writer, call: &str) -> Result<String, Unsupported> {
        writer.clock.check_untimed()?;
        Ok(call.into())
    }
}

/// Writes an engine's examples. The defaults suit one whose examples keep their own time.
pub(super) trait Backend: Calls {
    fn conventions(&self) -> Conventions;

    /// Whether [`mover`](Self::mover) cannot play the motion. The engine then runs only a clock.
    fn needs_driving(&self, example: &Example) -> bool {
        example.writer.clock.loops()
    }

    /// Moves the property to a goal, by the engine's own tween if it has one.
    fn mover(&self, example: &Example, easing: &Easing) -> Listing;

    /// The same with only a clock from the engine. The function `ease` plays all of its rounds.
    fn driven(&self, example: &Example, ease: &str) -> Listing {
        self.mover(example, &Easing::Custom(ease.into()))
    }

    /// Plays an offset, with only a clock from the engine.
    fn offset(&self, example: &Example, offset: &Offset) -> Listing;
}

/// The built-ins that an example may call.
#[derive(Clone, Copy)]
pub(super) struct Builtins {
    pub engine: Option<&'static Engine>,
    pub calls: &'static dyn Calls,
}

impl Builtins {
    /// The engine's own curve that is the same as `curve` in a tween of `seconds`.
    pub fn find(self, curve: &Curve, seconds: f64, writer: &Writer) -> Option<Curve> {
        let port = self.engine?.port(curve);
        let same = port.nearest.filter(|_| port.likeness == Likeness::Same)?;
        let call = self
            .calls
            .builtin(&Builtin::new(&same.curve, seconds, writer.expr_printer));
        call.difference.is_none().then_some(same.curve)
    }

    /// Each different curve of some `tweens` that the engine has, and its own for it.
    pub fn ported<'a>(
        self,
        tweens: impl Iterator<Item = (&'a Curve, f64)>,
        writer: &Writer,
    ) -> Vec<(Curve, Curve)> {
        // A built-in that suits the shortest tween suits them all.
        let mut shortest: Vec<(&Curve, f64)> = Vec::new();
        for (curve, seconds) in tweens.filter(|it| lands(it.0) && it.0.end() == 1.0) {
            match shortest.iter_mut().find(|it| it.0 == curve) {
                Some(known) => known.1 = known.1.min(seconds),
                None => shortest.push((curve, seconds)),
            }
        }
        let port = |(curve, seconds): (&Curve, f64)| {
            Some((curve.clone(), self.find(curve, seconds, writer)?))
        };
        shortest.into_iter().filter_map(port).collect()
    }

    /// The call of a curve that [`find`](Self::find) gave.
    pub fn easing(self, curve: &Curve, seconds: f64, writer: &Writer) -> Easing {
        let builtin = Builtin::new(curve, seconds, writer.expr_printer);
        Easing::Builtin {
            call: self.calls.builtin(&builtin),
            rest: builtin.rest(),
            name: builtin.name,
        }
    }
}

/// Whether a curve gets to the end that it is bound for.
pub(super) fn lands(curve: &Curve) -> bool {
    (curve.value(1.0) - curve.end()).abs() < 1e-6
}
