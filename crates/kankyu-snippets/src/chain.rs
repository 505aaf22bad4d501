//! A chain as a function of time.

use kankyu::chain::{Chain, Mover, Segment};
use kankyu::input::rounded;
use kankyu::{Curve, blueprint};

use crate::link::Linker;
use crate::options::Options;
use crate::snippet::Snippet;
use crate::specialise::Specialiser;
use crate::stems::{distinct, stems};
use crate::tree::{Expr, Function, Stmt};

/// A comment on a segment names a curve whose text is longer than this by its family.
const MAX_TEXT: usize = 48;

/// A curve, its function, and that function's arguments after `t`.
type Ease = (Curve, String, Vec<Expr>);

/// One function from seconds to the sprite's position relative to the background. If both move,
/// two more give each one's own offset.
pub fn chain(chain: &Chain, options: &Options) -> Snippet {
    let (stem, segments) = (options.stem("chain"), chain.segments());
    let eased = segments
        .iter()
        .filter(|segment| segment.distance() != 0.0 && !is_linear(segment.curve()));
    let curves = distinct(&mut eased.map(Segment::curve));
    let mut linker = Linker::new(options.speller(), options, &stem, &curves);
    let mut eases = Vec::new();
    for (curve, words) in curves.iter().zip(stems(&curves, &[], options)) {
        let (function, arguments) = linker.private_curve(curve, &format!("{stem}_{words}"));
        eases.push((curve.clone(), function, arguments));
    }
    let mut add = |suffix: &str, about: &str, mover: Option<Mover>| {
        let body = piecewise(segments, &eases, mover);
        // This drops the arithmetic on 0 and 1, and the branches that change nothing.
        let body = Specialiser::new(linker.speller.precision, &[]).run(&body);
        let name = linker.scope.function(&[&stem, suffix].concat());
        linker.add(Function::new(name, about, &["seconds"], body))
    };
    let entry = add(
        "",
        "The sprite's position relative to the background.",
        None,
    );
    if segments.iter().any(|s| s.mover() != segments[0].mover()) {
        add("_sprite", "The sprite's own offset.", Some(Mover::Sprite));
        add(
            "_background",
            "The background's own offset.",
            Some(Mover::Background),
        );
    }
    Snippet::new(linker, Some(&entry), &curves)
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
        "{}: the {} moves {} in {seconds} s.",
        text.unwrap_or_else(|| blueprint::name(curve)),
        mover_name(segment.mover()),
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
            ((base + distance) * 1e9).round() / 1e9,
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
