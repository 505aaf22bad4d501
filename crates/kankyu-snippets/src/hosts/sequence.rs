//! A chain as an engine's own sequence of tweens.

use kankyu::chain::{Chain, Mover, Segment};
use kankyu::input::rounded;
use kankyu::{Curve, Loop, Timing};

use super::backend::{Builtins, lands};
use super::builtin::Easing;
use super::writer::{Listing, Writer, milliseconds};
use crate::ir::{Expr, Function, Stmt};
use crate::link::Linker;
use crate::options::Property;
use crate::snippet::Snippet;
use crate::snippet::base_names::{base_names, distinct};
use crate::snippet::chain::{description, eased, length, mover_name};

/// A chain, for an engine's file to write as [`tweened`](Self::tweened) or as [`driven`](Self::driven).
pub(super) struct Sequence<'a> {
    pub writer: Writer<'a>,
    /// Whether nothing moves. The sprite then counts as moving.
    pub is_still: bool,
    /// Whether some curve does not end at 1.
    is_open: bool,
    pub moves_sprite: bool,
    pub moves_background: bool,
    chain: &'a Chain,
    builtins: Builtins,
    /// Each curve that the engine has, and its own for it.
    ported: Vec<(Curve, Curve)>,
    customs: Vec<Curve>,
}

/// One segment, with its numbers as the engine's literals.
pub(super) struct Step {
    /// What it does, for a comment.
    pub about: String,
    pub mover: &'static str,
    pub seconds: String,
    pub milliseconds: String,
    pub distance: String,
    /// Its two ends, as sums that start with a variable such as `spriteStart`.
    pub from: String,
    pub to: String,
}

type WriteStep = fn(&Sequence, &Step, Option<&Easing>) -> String;
type WriteTweened = fn(&Sequence, &str) -> Listing;
type WriteDriven = fn(&Sequence, &str, &str) -> Listing;

impl<'a> Sequence<'a> {
    pub fn new(writer: Writer<'a>, builtins: Builtins, chain: &'a Chain) -> Self {
        let moving = || chain.segments().iter().filter(|s| s.distance() != 0.0);
        let ported = builtins.ported(moving().map(|s| (s.curve(), s.seconds())), &writer);
        let mut customs = distinct(&mut moving().map(Segment::curve));
        customs.retain(|curve| ported.iter().all(|pair| pair.0 != *curve));
        let is_still = moving().next().is_none();
        Self {
            writer,
            is_still,
            is_open: moving().any(|s| s.curve().end() != 1.0),
            moves_sprite: is_still || moving().any(|s| s.mover() == Mover::Sprite),
            moves_background: moving().any(|s| s.mover() == Mover::Background),
            chain,
            builtins,
            ported,
            customs,
        }
    }

    pub fn moves_both(&self) -> bool {
        self.moves_sprite && self.moves_background
    }

    /// Whether some curve is not built in.
    pub fn has_custom_eases(&self) -> bool {
        !self.customs.is_empty()
    }

    fn movers(&self) -> Vec<Mover> {
        let sprite = self.moves_sprite.then_some(Mover::Sprite);
        let background = self.moves_background.then_some(Mover::Background);
        sprite.into_iter().chain(background).collect()
    }

    /// The first of those that move.
    pub fn owner(&self) -> &'static str {
        mover_name(self.movers()[0])
    }

    /// A list of parameters for those that move.
    pub fn parameters(&self, declare: fn(&str) -> String) -> String {
        Vec::from_iter(self.movers().into_iter().map(mover_name).map(declare)).join(", ")
    }

    /// The operator that adds a distance along the axis, in the engine's direction.
    pub fn sign(&self) -> &'static str {
        match self.writer.directed(1.0, Property::Move) < 0.0 {
            true => "-",
            false => "+",
        }
    }

    /// [`tweened`](Self::tweened) if tweens that only follow one another, once, can play it, and else
    /// [`driven`](Self::driven).
    pub fn tweened_or_driven(
        self,
        step: WriteStep,
        tweened: WriteTweened,
        driven: WriteDriven,
    ) -> Snippet {
        match self.is_still || self.is_open || self.writer.clock.loops() {
            true => self.driven(driven),
            false => self.tweened(step, tweened),
        }
    }

    /// The engine's own sequence: `whole` plays what `step` writes for each segment. A pause has no easing.
    pub fn tweened(self, step: WriteStep, whole: WriteTweened) -> Snippet {
        let (writer, customs) = (&self.writer, &self.customs);
        let (mut linker, mut functions) = (writer.linker(&writer.base_name, customs), Vec::new());
        for (curve, words) in customs.iter().zip(base_names(customs, &[], writer.options)) {
            let own = format!("{}_{words}", writer.base_name);
            let mut function = linker.curve(curve, &own);
            if !lands(curve) {
                function = with_landing(&mut linker, function, curve.end(), &own);
            }
            functions.push((curve, linker.scope.qualify(&function)));
        }

        let mut places = [0.0; 2];
        let write = |segment: &Segment| {
            let place = &mut places[usize::from(segment.mover() == Mover::Background)];
            let builtin = self.ported.iter().find(|pair| pair.0 == *segment.curve());
            let custom = functions.iter().find(|pair| pair.0 == segment.curve());
            let easing = match builtin {
                _ if segment.distance() == 0.0 => None,
                Some((_, builtin)) => {
                    Some(self.builtins.easing(builtin, segment.seconds(), writer))
                }
                None => custom.map(|(_, function)| Easing::Custom(function.clone())),
            };
            step(&self, &Step::new(writer, segment, place), easing.as_ref())
        };
        let steps: Vec<String> = self.chain.segments().iter().map(write).collect();
        let custom = (!customs.is_empty()).then(|| Snippet::new(linker, None, customs));
        writer.assemble(custom, whole(&self, &steps.join("\n")))
    }

    /// One tween of time. `whole` is given the functions of seconds that place the sprite and the
    /// background.
    pub fn driven(mut self, whole: WriteDriven) -> Snippet {
        self.writer.clock.drive();
        let (writer, chain, movers) = (&self.writer, self.chain, self.movers());
        // The engine waits, and starts its clock again. The functions turn and count the rounds.
        let mut options = writer.options.clone();
        options.timing.delay = 0.0;
        if options.timing.looping == Loop::Repeat && options.count().is_none() {
            options.timing = Timing::default();
        }
        let (base_name, curves) = (options.base_name("chain"), eased(chain));
        let mut linker = writer.linker(&base_name, &curves);
        let clock = linker.clock(&base_name, &options, length(chain));
        let own = Vec::from_iter(movers.iter().copied().map(Some));
        let functions = linker.chain(chain, &options, &own, clock);
        let [sprite, background] = [Mover::Sprite, Mover::Background].map(|mover| {
            let index = movers.iter().position(|moving| *moving == mover);
            index.map_or_else(String::new, |index| linker.scope.qualify(&functions[index]))
        });
        let custom = Snippet::new(linker, None, &curves);
        writer.assemble(Some(custom), whole(&self, &sprite, &background))
    }
}

impl Step {
    /// The segment, which moves its mover on from `place`.
    fn new(writer: &Writer, segment: &Segment, place: &mut f64) -> Self {
        let (expr_printer, mover) = (writer.expr_printer, mover_name(segment.mover()));
        let distance = writer.directed(segment.distance(), Property::Move);
        let [from, to] = [0.0, distance].map(|distance| {
            *place = rounded(*place + distance, 12);
            let size = expr_printer.number(place.abs());
            match *place {
                0.0 => format!("{mover}Start"),
                ..0.0 => format!("{mover}Start - {size}"),
                _ => format!("{mover}Start + {size}"),
            }
        });
        Self {
            about: description(segment),
            mover,
            seconds: expr_printer.number(segment.seconds()),
            milliseconds: milliseconds(segment.seconds()),
            distance: expr_printer.number(distance),
            from,
            to,
        }
    }
}

/// Returns `end` once `t` has reached 1.
pub(super) fn landing(end: f64) -> Stmt {
    let is_over = Expr::Local("t").op(">=", Expr::Number(1.0));
    Stmt::If(is_over, vec![Stmt::Return(Expr::Number(end))], Vec::new())
}

/// Adds a function that is `ease` but lands on `end`. Engines start a relative move where the last one
/// stopped, so any other end would shift the rest of the chain.
fn with_landing(linker: &mut Linker, ease: String, end: f64, base_name: &str) -> String {
    linker.add(Function::new(
        linker.scope.function(&format!("{base_name}_landing")),
        "Ends on the target, where the next step starts.",
        &["t"],
        vec![
            landing(end),
            Stmt::Tail(Expr::Call(ease, vec![Expr::Local("t")])),
        ],
    ))
}
