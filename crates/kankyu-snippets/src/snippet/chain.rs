//! A chain as a function of time.

use kankyu::chain::{Chain, Mover, Segment};
use kankyu::input::rounded;
use kankyu::{Curve, blueprint};

use super::Snippet;
use super::base_names::{base_names, distinct};
use crate::ir::{Expr, Function, Stmt};
use crate::link::Linker;
use crate::options::Options;
use crate::specialise::Specialiser;

/// A comment on a segment names a curve whose text is longer than this by its family.
const MAX_TEXT: usize = 48;

/// A curve, its function, and that function's arguments after `t`.
pub(crate) type Ease = (Curve, String, Vec<Expr>);

/// One function from seconds to the sprite's position relative to the background, with the timing
/// in `options`. If both move, two more give each one's own offset.
pub fn chain(chain: &Chain, options: &Options) -> Snippet {
    let (base_name, curves) = (options.base_name("chain"), eased(chain));
    let mut linker = Linker::new(options.expr_printer(), options, &base_name, &curves);
    let clock = linker.clock(&base_name, options, length(chain));
    let functions = linker.chain(chain, options, movers(chain), clock);
    Snippet::new(linker, Some(&functions[0]), &curves)
}

/// The sprite relative to the background and, if both move, each by itself.
pub(crate) fn movers(chain: &Chain) -> &'static [Option<Mover>] {
    let segments = chain.segments();
    if segments.iter().any(|s| s.mover() != segments[0].mover()) {
        &[None, Some(Mover::Sprite), Some(Mover::Background)]
    } else {
        &[None]
    }
}

/// The chain's seconds, without the digits that a sum of decimals picks up.
pub(crate) fn length(chain: &Chain) -> f64 {
    rounded(chain.seconds(), 13)
}

/// The curves that the chain's functions call.
pub(crate) fn eased(chain: &Chain) -> Vec<Curve> {
    let segments = chain.segments().iter();
    let eased = segments.filter(|s| s.distance() != 0.0 && !is_linear(s.curve()));
    distinct(&mut eased.map(Segment::curve))
}

impl Linker {
    /// Adds a function for the offset of each of `movers`, where `None` is the sprite relative to
    /// the background, and returns their names. A `clock` gives their seconds from `elapsed`.
    pub fn chain(
        &mut self,
        chain: &Chain,
        options: &Options,
        movers: &[Option<Mover>],
        clock: Option<Expr>,
    ) -> Vec<String> {
        let (base_name, curves, mut eases) = (options.base_name("chain"), eased(chain), Vec::new());
        for (curve, words) in curves.iter().zip(base_names(&curves, &[], options)) {
            let (function, arguments) = self.private_curve(curve, &format!("{base_name}_{words}"));
            eases.push((curve.clone(), function, arguments));
        }
        let named = self.offsets(chain, &base_name, &eases, movers, clock);
        named.into_iter().map(|pair| pair.0).collect()
    }

    /// The same for a chain whose curves have their functions, in `eases`. Each name comes with
    /// what follows `base_name` in it.
    pub fn offsets(
        &mut self,
        chain: &Chain,
        base_name: &str,
        eases: &[Ease],
        movers: &[Option<Mover>],
        clock: Option<Expr>,
    ) -> Vec<(String, &'static str)> {
        let add = |&mover: &Option<Mover>| {
            let (suffix, about) = match mover {
                None => ("", "The sprite's position relative to the background."),
                Some(Mover::Sprite) => ("_sprite", "The sprite's own offset."),
                Some(Mover::Background) => ("_background", "The background's own offset."),
            };
            let body = piecewise(chain.segments(), eases, mover);
            // This drops the arithmetic on 0 and 1, and the branches that change nothing.
            let mut body = Specialiser::new(self.expr_printer.precision, &[]).run(&body);
            let mut parameter = "seconds";
            if let Some(clock) = &clock {
                body.insert(0, Stmt::Let("seconds", clock.clone()));
                parameter = "elapsed";
            }
            let name = self.scope.function(&[base_name, suffix].concat());
            (
                self.add(Function::new(name, about, &[parameter], body)),
                suffix,
            )
        };
        movers.iter().map(add).collect()
    }
}

fn is_linear(curve: &Curve) -> bool {
    blueprint::of(curve).formula == "linear"
}

pub(crate) fn mover_name(mover: Mover) -> &'static str {
    match mover {
        Mover::Sprite => "sprite",
        Mover::Background => "background",
    }
}

/// What the segment does, as a comment.
pub(crate) fn description(segment: &Segment) -> String {
    let (curve, seconds) = (segment.curve(), segment.seconds());
    if segment.distance() == 0.0 {
        return format!("A pause of {seconds} s.");
    }
    let text = Some(curve.to_string()).filter(|text| text.len() <= MAX_TEXT);
    format!(
        "{}: the {} {} {} in {seconds} s.",
        text.unwrap_or_else(|| blueprint::name(curve)),
        mover_name(segment.mover()),
        if curve.is_offset() {
            "swings by"
        } else {
            "moves"
        },
        rounded(segment.distance(), 9),
    )
}

/// A branch for each segment. They give the offset of `mover`, or else the sprite's position
/// relative to the background.
fn piecewise(segments: &[Segment], eases: &[Ease], mover: Option<Mover>) -> Vec<Stmt> {
    let (seconds, number) = (|| Expr::Local("seconds"), Expr::Number);
    let (mut body, mut start, mut base) = (Vec::new(), 0.0, 0.0);
    for segment in segments {
        let distance = match mover {
            None => segment.travel(),
            Some(mover) if mover == segment.mover() => segment.distance(),
            Some(_) => 0.0,
        };
        let mut steps = Vec::new();
        if distance == 0.0 {
            steps.push(Stmt::Return(number(base)));
        } else {
            let ease = eases.iter().find(|ease| ease.0 == *segment.curve());
            let elapsed = match ease {
                // No function clamps the time before a linear first segment.
                None if start == 0.0 => Expr::Maths("max", vec![seconds(), number(0.0)]),
                _ => seconds().op("-", number(start)),
            };
            let t = Expr::Local("t");
            let eased = ease.map_or(t.clone(), |(_, function, arguments)| {
                Expr::Call(function.clone(), [&[t][..], arguments].concat())
            });
            let travelled = number(distance.abs()).op("*", eased);
            steps.extend([
                Stmt::Comment(description(segment)),
                Stmt::Let("t", elapsed.op("/", number(segment.seconds()))),
                Stmt::Return(number(base).op(if distance < 0.0 { "-" } else { "+" }, travelled)),
            ]);
        }
        // Sums of decimals pick up digits that nobody typed.
        (start, base) = (
            rounded(start + segment.seconds(), 13),
            ((base + distance * segment.curve().end()) * 1e9).round() / 1e9,
        );
        body.push(Stmt::If(
            seconds().op("<", number(start)),
            steps,
            Vec::new(),
        ));
    }
    body.push(Stmt::Tail(number(base)));
    body
}
