//! A chain as an engine's own sequence of tweens.

use kankyu::Curve;
use kankyu::chain::{Chain, Segment};

use super::Host;
use crate::chain::{description, mover_name};
use crate::link::Linker;
use crate::options::{Axis, Options};
use crate::snippet::Snippet;
use crate::stems::{distinct, stems};
use crate::template::Blank;
use crate::tree::{Expr, Function, Stmt};

/// A host's templates for a chain.
pub(super) struct Sequence {
    /// Plays the `{steps}`.
    pub whole: &'static str,
    /// Moves the `{mover}` by a `{distance}` along the `{axis}` or `{AXIS}`, which is by `{x}` and
    /// `{y}`. It has the blanks of the host's example too, and `{about}` for a comment.
    pub step: &'static str,
    /// Waits for `{seconds}`.
    pub pause: &'static str,
}

fn lands(curve: &Curve) -> bool {
    (curve.value(1.0) - 1.0).abs() < 1e-6
}

/// Adds a function that is `ease` but ends on 1. Engines start a relative move where the last one
/// stopped, so any other end would shift the rest of the chain.
fn landing(linker: &mut Linker, ease: String, stem: &str) -> String {
    let (t, one) = (|| Expr::Local("t"), || Expr::Number(1.0));
    linker.add(Function::new(
        linker.scope.function(&format!("{stem}_landing")),
        "Ends on the target, where the next step starts.",
        &["t"],
        vec![
            Stmt::If(t().op(">=", one()), vec![Stmt::Return(one())], Vec::new()),
            Stmt::Tail(Expr::Call(ease, vec![t()])),
        ],
    ))
}

impl Host {
    /// Whether it has a [`sequence`](Self::sequence).
    pub fn has_sequences(&self) -> bool {
        self.sequence.is_some()
    }

    /// Code that plays the chain along the axis in `options`: a cocos2d-x or DOTween `Sequence`, or
    /// a Godot tween.
    pub fn sequence(&self, chain: &Chain, options: &Options) -> Option<Snippet> {
        let (templates, stem) = (self.sequence.as_ref()?, options.stem("chain"));
        let moving = chain.segments().iter().filter(|s| s.distance() != 0.0);
        let (mut builtins, mut customs) = (Vec::new(), Vec::new());
        for curve in distinct(&mut moving.map(Segment::curve)) {
            match self.builtin_for(&curve).filter(|_| lands(&curve)) {
                Some(builtin) => builtins.push((curve, builtin)),
                None => customs.push(curve),
            }
        }
        let (mut linker, mut functions) = (self.linker(options, &stem, &customs), Vec::new());
        for (curve, words) in customs.iter().zip(stems(&customs, &[], options)) {
            let own = format!("{stem}_{words}");
            let mut function = linker.curve(curve, &own);
            if !lands(curve) {
                function = landing(&mut linker, function, &own);
            }
            functions.push((curve, linker.scope.qualify(&function)));
        }

        let speller = linker.speller;
        let step = |segment: &Segment| {
            let [seconds, distance, zero] =
                [segment.seconds(), segment.distance(), 0.0].map(|number| speller.number(number));
            let (capital, x, y) = match options.axis {
                Axis::X => ("X", "distance", &zero[..]),
                Axis::Y => ("Y", &zero[..], "distance"),
            };
            let about = description(segment);
            let own = [
                ("about", &about[..]),
                ("seconds", &seconds),
                ("distance", &distance),
                ("mover", mover_name(segment.mover())),
                ("axis", options.axis.key()),
                ("AXIS", capital),
                ("x", x),
                ("y", y),
            ];
            let fill =
                |template: &str, more: &[Blank]| speller.fill(template, &[more, &own].concat());
            let builtin = builtins.iter().find(|pair| pair.0 == *segment.curve());
            let custom = functions.iter().find(|pair| pair.0 == segment.curve());
            let plug = match (builtin, custom) {
                (Some((_, builtin)), _) if segment.distance() != 0.0 => {
                    self.plug_builtin(builtin, segment.seconds(), &fill)
                }
                (_, Some((_, function))) if segment.distance() != 0.0 => {
                    self.plug_custom(function, &fill)
                }
                _ => return fill(templates.pause, &[]),
            };
            fill(templates.step, &plug.blanks())
        };
        let steps: Vec<String> = chain.segments().iter().map(step).collect();
        let code = speller.fill(templates.whole, &[("steps", &steps.join("\n"))]);
        let custom = (!customs.is_empty()).then(|| Snippet::new(linker, None, &customs));
        Some(self.assemble(speller, "", custom, &code))
    }
}
