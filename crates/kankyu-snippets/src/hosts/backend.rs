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

    /// The call of a curve that [`find`](Self::find) gave.
    pub fn easing(self, curve: &Curve, seconds: f64, writer: &Writer) -> Easing {
        let builtin = Builtin::new(curve, seconds, writer.expr_printer);
        Easing::Builtin {
            call: self.calls.builtin(&builtin),
            name: builtin.name,
        }
    }
}
