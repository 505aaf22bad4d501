//! A chain as an engine's own sequence of tweens.

use kankyu::blueprint;
use kankyu::chain::{Chain, Mover};

use super::Host;
use crate::chain::link_curve;
use crate::link::Linker;
use crate::options::{Axis, Options};
use crate::snippet::{MODULE, Snippet};
use crate::tree::{Expr, Function, Stmt};

/// Opens the code, gives one step, and closes it. In a step, `$0` is the seconds, `$1` the ease,
/// `$2` the distance, `$3` what moves, `$4` the axis, `$5` that as a capital, and `$6` the distance
/// as x and y.
fn templates(host: &Host) -> Option<[&'static str; 3]> {
    Some(match host.key {
        "cocos2d-x" => [
            "void playChain(Node* sprite, Node* background) {\n    Vector<FiniteTimeAction*> steps;\n",
            "    {\n        auto move = MoveBy::create($0, Vec2($6));\n        $1\n        steps.pushBack(TargetedAction::create($3, eased));\n    }\n",
            "    sprite->runAction(Sequence::create(steps));\n}",
        ],
        "dotween" => [
            "public static class ChainMotion\n{\n    public static Sequence PlayChain(Transform sprite, Transform background)\n    {\n        return DOTween.Sequence()",
            "\n            .Append($3.DOMove$5($2, $0).SetRelative()\n                $1)",
            ";\n    }\n}",
        ],
        "godot" => [
            "func play_chain(sprite: Node2D, background: Node2D) -> void:\n\tvar tween := create_tween()\n\tvar step: PropertyTweener",
            "\n\tstep = tween.tween_property($3, \"position:$4\", $2, $0)\n\tstep.as_relative()$1",
            "",
        ],
        _ => return None,
    })
}

/// Adds a function that is `ease` but ends on 1. Engines start a relative move where the last one
/// stopped, so any other end would shift the rest of the chain.
fn landing(linker: &mut Linker, ease: &str, name: &str) -> String {
    let (t, one) = (|| Expr::Local("t"), || Expr::Number(1.0));
    linker.add(Function {
        name: linker.syntax.function_name(name),
        about: "Ends on the target, where the next step starts.".into(),
        public: true,
        parameters: vec!["t"],
        body: vec![
            Stmt::If(t().op(">=", one()), vec![Stmt::Return(one())], Vec::new()),
            Stmt::Tail(Expr::Call(ease.into(), vec![t()])),
        ],
    })
}

impl Host {
    /// Whether it has a [`sequence`](Self::sequence).
    pub fn has_sequences(&self) -> bool {
        templates(self).is_some()
    }

    /// Code that plays the chain along the axis in `options`: a cocos2d-x or DOTween `Sequence`, or
    /// a Godot tween.
    pub fn sequence(&self, chain: &Chain, options: &Options) -> Option<Snippet> {
        let ([open, step, close], options) = (templates(self)?, self.options(options));
        let (speller, stem) = (options.speller(), options.stem("chain"));
        let (mut linker, mut linked) = (Linker::new(speller.syntax), Vec::new());
        let mut code = String::from(open);
        for (index, segment) in chain.segments().iter().enumerate() {
            let seconds = speller.number(segment.seconds());
            let lands = (segment.curve().value(1.0) - 1.0).abs() < 1e-6;
            let builtin = self.builtin_call(segment.curve(), segment.seconds());
            let ease = builtin.filter(|_| lands).unwrap_or_else(|| {
                let mut function = link_curve(&mut linker, &mut linked, segment.curve(), &stem);
                if !lands {
                    function =
                        landing(&mut linker, &function, &format!("{stem}_step{}", index + 1));
                }
                speller.fill(
                    self.custom,
                    &[&seconds, &speller.syntax.qualify(MODULE, &function)],
                )
            });
            let mover = if segment.mover() == Mover::Sprite {
                "sprite"
            } else {
                "background"
            };
            let (ease, distance) = (
                ease.replace('\n', "\n        "),
                speller.number(segment.distance()),
            );
            let (axis, capital, offset) = match options.axis {
                Axis::X => ("x", "X", format!("{distance}, 0.0f")),
                Axis::Y => ("y", "Y", format!("0.0f, {distance}")),
            };
            code += &speller.fill(
                step,
                &[&seconds, &ease, &distance, mover, axis, capital, &offset],
            );
        }
        linker
            .program
            .functions
            .iter_mut()
            .for_each(|function| function.public = true);
        let penner = linked.iter().any(|(curve, _)| blueprint::is_penner(curve));
        let custom = (!linked.is_empty()).then(|| Snippet {
            entry: String::new(),
            ..Snippet::new(linker, "", penner, &options)
        });
        Some(self.assemble(custom, &(code + close)))
    }
}
