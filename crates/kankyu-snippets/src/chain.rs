//! A chain as a function of time.

use kankyu::chain::{Chain, Mover, Segment};
use kankyu::input::rounded;
use kankyu::{Curve, blueprint};

use crate::link::Linker;
use crate::options::Options;
use crate::snippet::Snippet;
use crate::tree::{Expr, Function, Stmt};

/// One function from seconds to the sprite's position relative to the background. If both move,
/// two more give each one's own offset.
pub fn chain(chain: &Chain, options: &Options) -> Snippet {
    let (stem, segments) = (options.stem("chain"), chain.segments());
    let mut linker = Linker::new(options.language.syntax());
    let mut linked = Vec::new();
    let ease = |segment: &Segment| match segment.distance() {
        0.0 => String::new(),
        _ => link_curve(&mut linker, &mut linked, segment.curve(), &stem),
    };
    let eases: Vec<String> = segments.iter().map(ease).collect();
    let mut add = |suffix: &str, about: &str, distance: &dyn Fn(&Segment) -> f64| {
        linker.add(Function {
            name: linker.syntax.function_name(&[&stem, suffix].concat()),
            about: about.into(),
            public: true,
            parameters: vec!["seconds"],
            body: piecewise(segments, &eases, distance),
        })
    };
    let entry = add(
        "",
        "The sprite's position relative to the background.",
        &Segment::travel,
    );
    if segments
        .iter()
        .any(|segment| segment.mover() != segments[0].mover())
    {
        for (mover, suffix, about) in [
            (Mover::Sprite, "_sprite", "The sprite's own offset."),
            (
                Mover::Background,
                "_background",
                "The background's own offset.",
            ),
        ] {
            add(suffix, about, &|s| {
                if s.mover() == mover {
                    s.distance()
                } else {
                    0.0
                }
            });
        }
    }
    let penner = segments.iter().any(|s| blueprint::is_penner(s.curve()));
    Snippet::new(linker, &entry, penner, options)
}

/// The name of a curve's function. Equal curves share one, which `linked` remembers.
pub(crate) fn link_curve(
    linker: &mut Linker,
    linked: &mut Vec<(Curve, String)>,
    curve: &Curve,
    stem: &str,
) -> String {
    if let Some((_, name)) = linked.iter().find(|known| known.0 == *curve) {
        return name.clone();
    }
    let stem = format!("{stem}_ease{}", linked.len() + 1);
    let name = linker.curve(curve, &stem, blueprint::name(curve), false);
    linked.push((curve.clone(), name.clone()));
    name
}

fn piecewise(
    segments: &[Segment],
    eases: &[String],
    distance: &dyn Fn(&Segment) -> f64,
) -> Vec<Stmt> {
    let seconds = || Expr::Local("seconds");
    let (mut body, mut start, mut base) = (Vec::new(), 0.0, 0.0);
    for (segment, ease) in segments.iter().zip(eases) {
        let (distance, duration) = (distance(segment), segment.seconds());
        let mut steps = Vec::new();
        let mut position = Expr::Number(base);
        if distance != 0.0 {
            let elapsed = seconds().unless(start == 0.0, "-", start);
            let mut progress = elapsed.unless(duration == 1.0, "/", duration);
            if start != 0.0 {
                steps.push(Stmt::Let("progress", progress));
                progress = Expr::Local("progress");
            }
            let eased = Expr::Call(ease.clone(), vec![progress]);
            position = offset(base, distance, eased);
        }
        steps.push(Stmt::Return(position));
        // Sums of decimals pick up digits that nobody typed.
        (start, base) = (
            rounded(start + duration, 13),
            ((base + distance) * 1e9).round() / 1e9,
        );
        body.push(Stmt::If(
            seconds().op("<", Expr::Number(start)),
            steps,
            Vec::new(),
        ));
    }
    body.push(Stmt::Tail(Expr::Number(base)));
    body
}

/// `base + distance * eased`, as a person would write it.
fn offset(base: f64, distance: f64, eased: Expr) -> Expr {
    let scaled = |factor: f64| match factor {
        1.0 => eased.clone(),
        -1.0 => Expr::Negate(Box::new(eased.clone())),
        _ => Expr::Number(factor).op("*", eased.clone()),
    };
    match base {
        0.0 => scaled(distance),
        _ => Expr::Number(base).op(
            if distance < 0.0 { "-" } else { "+" },
            scaled(distance.abs()),
        ),
    }
}

impl Expr {
    /// Applies the operator and a number, unless that would change nothing.
    fn unless(self, idle: bool, operator: &'static str, number: f64) -> Self {
        if idle {
            self
        } else {
            self.op(operator, Self::Number(number))
        }
    }
}
