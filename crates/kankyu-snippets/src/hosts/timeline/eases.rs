//! The ease of each tween of a plan: a built-in, or a function of the file.

use kankyu::Curve;

use crate::hosts::backend::Builtins;
use crate::hosts::builtin::Easing;
use crate::hosts::sequence::landing;
use crate::hosts::writer::Writer;
use crate::ir::{Expr, Function};
use crate::link::Linker;
use crate::snippet::Snippet;
use crate::snippet::base_names::{base_names, distinct};
use crate::snippet::clock::Round;
use crate::tweens::{Plan, Shape, Tween};

pub(super) struct Eases {
    builtins: Builtins,
    /// Each curve that the engine has, and its own for it.
    ported: Vec<(Curve, Curve)>,
    /// Each other shape, and its function.
    customs: Vec<(Shape, String)>,
}

impl Eases {
    /// The eases, and the code of those that are not among the built-ins that the engine `takes`.
    pub fn new(
        plan: &Plan,
        builtins: Builtins,
        takes: impl Fn(&str) -> bool,
        writer: &Writer,
    ) -> (Self, Option<Snippet>) {
        let plain = plan.tweens().filter(|tween| tween.shape.is_plain());
        let mut ported = builtins.ported(plain.map(|it| (&it.shape.curve, it.seconds)), writer);
        ported.retain(|(_, own)| takes(&own.engine_name().unwrap_or_default()));
        let mut eases = Self {
            builtins,
            ported,
            customs: Vec::new(),
        };
        let shapes = plan.tweens().map(|tween| &tween.shape);
        let shapes = Vec::from_iter(shapes.filter(|shape| eases.builtin(shape).is_none()));
        let curves = distinct(&mut shapes.iter().map(|shape| &shape.curve));
        let mut linker = writer.linker(&writer.base_name, &curves);
        for (curve, words) in curves.iter().zip(base_names(&curves, &[], writer.options)) {
            let base_name = format!("{}_{words}", writer.base_name);
            let (ease, mut number) = (linker.curve(curve, &base_name), 0);
            for shape in shapes.iter().filter(|shape| shape.curve == *curve) {
                if eases.customs.iter().any(|(known, _)| known == *shape) {
                    continue;
                }
                let function = match shape.is_plain() {
                    true => ease.clone(),
                    false => {
                        number += 1;
                        clip(
                            &mut linker,
                            shape,
                            &ease,
                            &format!("{base_name}_clip_{number}"),
                        )
                    }
                };
                (eases.customs).push(((*shape).clone(), linker.scope.qualify(&function)));
            }
        }
        let code = (!curves.is_empty()).then(|| Snippet::new(linker, None, &curves));
        (eases, code)
    }

    /// The engine's own curve for a shape.
    pub fn builtin(&self, shape: &Shape) -> Option<&Curve> {
        let pair = self.ported.iter().find(|pair| pair.0 == shape.curve)?;
        shape.is_plain().then_some(&pair.1)
    }

    pub fn has_customs(&self) -> bool {
        !self.customs.is_empty()
    }

    pub fn of(&self, tween: &Tween, writer: &Writer) -> Easing {
        if let Some(builtin) = self.builtin(&tween.shape) {
            return self.builtins.easing(builtin, tween.seconds, writer);
        }
        let custom = self.customs.iter().find(|pair| pair.0 == tween.shape);
        Easing::Custom(custom.expect("each shape has a function").1.clone())
    }
}

/// Adds the function of a shape that is more than its curve.
fn clip(linker: &mut Linker, shape: &Shape, ease: &str, base_name: &str) -> String {
    let progress = match shape.is_reversed {
        true => Expr::Number(1.0).op("-", Expr::Local("t")),
        false => Expr::Local("t"),
    };
    let rounds = match shape.rounds {
        1.0 => progress,
        rounds => progress.op("*", Expr::Number(rounds)),
    };
    let round = Round {
        value: &|progress| Expr::Call(ease.into(), vec![progress]),
        ends: shape.curve.start() + shape.curve.end(),
        base_name: "",
    };
    let count = shape.timing.times.map(|count| Expr::Number(count.into()));
    let way = if shape.is_reversed { ", backwards" } else { "" };
    let mut body = Vec::new();
    if !shape.lands() && !shape.is_reversed {
        body.push(landing(shape.last));
    }
    body.extend(round.looped(rounds, shape.timing.looping, count));
    linker.add(Function::new(
        linker.scope.function(base_name),
        &format!("The rounds of that curve that a clip plays{way}."),
        &["t"],
        body,
    ))
}
