//! The maths functions and constants of all the languages, in terms of a formula's few.

use std::f64::consts::{E, LN_2, LN_10, SQRT_2};

use super::draft::Draft;
use crate::curve::formula::tree::{Node, Op};

/// The qualifiers that maths is found under.
const NAMESPACES: &str = "Math Mathf MathF math std System UnityEngine Unity Mathematics Godot FMath \
    MathHelper glm f32 f64 libm consts core numbers float double Number T F";

pub(super) fn is_namespace(qualifiers: &[&str]) -> bool {
    let is_known = |word: &&str| NAMESPACES.split_whitespace().any(|known| known == *word);
    qualifiers.iter().all(is_known)
}

/// A name in lower case without underscores, so that its spellings are equal.
pub(crate) fn plain(name: &str) -> String {
    name.replace('_', "").to_ascii_lowercase()
}

pub(super) fn constant(name: &str) -> Option<Node> {
    // Without C's prefix, `PI_2` is as often twice π as half.
    let name = name.replace("M_PI_", "FRAC_PI_");
    let name = plain(name.trim_start_matches("M_").trim_start_matches("UNITY_"));
    Some(match name.as_str() {
        "pi" | "π" | "piv" => Node::Pi,
        "tau" | "twopi" => Node::from(2.0) * Node::Pi,
        "halfpi" | "fracpi2" | "piover2" => Node::Pi / 2.0,
        "fracpi4" | "piover4" => Node::Pi / 4.0,
        "fracpi3" => Node::Pi / 3.0,
        "deg2rad" => Node::Pi / 180.0,
        "rad2deg" => Node::from(180.0) / Node::Pi,
        "e" => E.into(),
        "ln2" => LN_2.into(),
        "ln10" => LN_10.into(),
        "sqrt2" => SQRT_2.into(),
        "epsilon" | "fltepsilon" | "dblepsilon" => 1e-12.into(),
        "true" => 1.0.into(),
        "false" => 0.0.into(),
        _ => return None,
    })
}

fn choice(condition: Node, first: impl Into<Node>, second: impl Into<Node>) -> Node {
    Op::Choice.of(vec![condition, first.into(), second.into()])
}

fn less(x: &Node, y: impl Into<Node>) -> Node {
    Op::Less.of(vec![x.clone(), y.into()])
}

fn of(op: Op, x: Node) -> Node {
    op.of(vec![x])
}

fn saturated(x: Node) -> Node {
    Op::Clamp.of(vec![x, 0.0.into(), 1.0.into()])
}

/// Penner's, as four parabolas.
pub(super) fn bounce_out(t: &Node) -> Node {
    let time = || t.clone() * 2.75;
    let arc = |top: f64, height: f64| Op::Pow.of(vec![time() - top, 2.0.into()]) + height;
    let earlier = [
        (2.5, arc(2.25, 0.9375)),
        (2.0, arc(1.5, 0.75)),
        (1.0, arc(0.0, 0.0)),
    ];
    let before = |later, (end, arc)| choice(less(&time(), end), arc, later);
    earlier.into_iter().fold(arc(2.625, 0.984375), before)
}

/// Whose maths a call is, where one name has several meanings.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Library {
    /// `Lerp` clamps, and `SmoothStep` takes two ends and not two edges.
    Unity,
    /// `SmoothStep` takes two ends.
    MonoGame,
    /// `remap` takes the value first.
    Godot,
    /// `fract` keeps the sign.
    Rust,
    Other,
}

impl Draft<'_> {
    /// Rounded towards 0.
    pub fn truncated(&mut self, x: Node) -> Node {
        if let Some(value) = self.fixed(&x) {
            return (value.trunc() + 0.0).into();
        } else if self.is_never_negative(&x) {
            return of(Op::Floor, x);
        }
        let x = self.shared(x);
        choice(less(&x, 0.0), -of(Op::Floor, -x.clone()), of(Op::Floor, x))
    }

    /// The remainder, with the sign of `y` if it is `floored`, or else that of `x`.
    pub fn remainder(&mut self, x: Node, y: Node, is_floored: bool) -> Node {
        let [x, y] = [x, y].map(|node| self.shared(node));
        let share = x.clone() / y.clone();
        x - y * if is_floored {
            of(Op::Floor, share)
        } else {
            self.truncated(share)
        }
    }

    fn smoothed(&mut self, x: Node) -> Node {
        let x = self.shared(saturated(x));
        x.clone() * x.clone() * (Node::from(3.0) - Node::from(2.0) * x)
    }

    /// The call of a maths function, if there is one of this name that takes so many arguments.
    pub fn call(&mut self, name: &str, arguments: &[Node], library: Library) -> Option<Node> {
        let name = plain(name);
        // C's and GDScript's `f` says that it takes floats.
        let mut names = [Some(name.as_str()), name.strip_suffix('f')]
            .into_iter()
            .flatten();
        names.find_map(|name| match arguments {
            [x] if name == "fract" && library == Library::Rust => {
                Some(x.clone() - self.truncated(x.clone()))
            }
            [x] => self.unary(name, x.clone()),
            [x, y] => self.binary(name, x.clone(), y.clone()),
            [x, y, z] => self.ternary(name, [x, y, z].map(Node::clone), library),
            [x, a, b, c, d] if name == "remap" && library == Library::Godot => Some(
                c.clone()
                    + (d.clone() - c.clone()) * (x.clone() - a.clone()) / (b.clone() - a.clone()),
            ),
            _ => None,
        })
    }

    fn unary(&mut self, name: &str, x: Node) -> Option<Node> {
        if let Some(op) = Op::written(name).filter(|op| op.is_function() && op.arity() == 1) {
            return Some(of(op, x));
        }
        let exp = |x: Node| of(Op::Exp, x);
        let sign = |x: &Node| {
            choice(
                less(x, 0.0),
                -1.0,
                Op::Greater.of(vec![x.clone(), 0.0.into()]),
            )
        };
        Some(match name {
            "float" | "double" | "half" | "f32" | "f64" | "number" | "from" | "formula" => x,
            "int" | "i32" | "u32" | "trunc" | "truncate" => self.truncated(x),
            "fabs" => of(Op::Abs, x),
            "floortoint" | "floori" => of(Op::Floor, x),
            "ceil" | "ceiling" | "ceiltoint" | "ceili" => -of(Op::Floor, -x),
            "round" | "roundtoint" | "roundi" => of(Op::Floor, x + 0.5),
            "fract" | "frac" => x.clone() - of(Op::Floor, x),
            "sign" | "signum" => sign(&x),
            "saturate" | "clamp01" => saturated(x),
            "ln" | "loge" => of(Op::Log, x),
            "log2" => of(Op::Log, x) / of(Op::Log, 2.0.into()),
            "log10" => of(Op::Log, x) / of(Op::Log, 10.0.into()),
            "log1p" | "ln1p" => of(Op::Log, x + 1.0),
            "exp2" => Op::Pow.of(vec![2.0.into(), x]),
            "expm1" => exp(x) - 1.0,
            "sinh" => (exp(x.clone()) - exp(-x)) / 2.0,
            "cosh" => (exp(x.clone()) + exp(-x)) / 2.0,
            "cbrt" if self.is_never_negative(&x) => Op::Pow.of(vec![x, Node::from(1.0) / 3.0]),
            "cbrt" => {
                let root = |x| Op::Pow.of(vec![x, Node::from(1.0) / 3.0]);
                choice(less(&x, 0.0), -root(-x.clone()), root(x))
            }
            "square" => x.clone() * x,
            "recip" | "rcp" => Node::from(1.0) / x,
            "rsqrt" | "inversesqrt" => Node::from(1.0) / of(Op::Sqrt, x),
            "radians" | "toradians" | "degtorad" => x * Node::Pi / 180.0,
            _ => return None,
        })
    }

    fn binary(&mut self, name: &str, x: Node, y: Node) -> Option<Node> {
        Some(match name {
            "pow" | "powi" => Op::Pow.of(vec![x, y]),
            "min" | "fmin" => Op::Min.of(vec![x, y]),
            "max" | "fmax" => Op::Max.of(vec![x, y]),
            "log" => of(Op::Log, x) / of(Op::Log, y),
            "mod" | "fposmod" | "remeuclid" | "repeat" => self.remainder(x, y, true),
            "fmod" => self.remainder(x, y, false),
            "step" => choice(less(&y, x), 0.0, 1.0),
            "hypot" => of(Op::Sqrt, x.clone() * x + y.clone() * y),
            "copysign" => choice(less(&y, 0.0), -1.0, 1.0) * of(Op::Abs, x),
            "snapped" => of(Op::Floor, x / y.clone() + 0.5) * y,
            "pingpong" => y.clone() - of(Op::Abs, self.remainder(x, y.clone() * 2.0, true) - y),
            "approximately" | "isequalapprox" => Op::Equal.of(vec![x, y]),
            "atan2" | "atan" => {
                let quarter = |sign: f64| choice(less(&x, 0.0), -sign, sign) * Node::Pi;
                let angle = || of(Op::Atan, x.clone() / y.clone());
                let behind = choice(less(&y, 0.0), angle() + quarter(1.0), quarter(0.5));
                choice(Op::Greater.of(vec![y.clone(), 0.0.into()]), angle(), behind)
            }
            _ => return None,
        })
    }

    fn ternary(&mut self, name: &str, [x, y, z]: [Node; 3], library: Library) -> Option<Node> {
        let between = |share: Node| x.clone() + (y.clone() - x.clone()) * share;
        let share = || (z.clone() - x.clone()) / (y.clone() - x.clone());
        Some(match name {
            "clamp" => Op::Clamp.of(vec![x, y, z]),
            "lerp" if library == Library::Unity => between(saturated(z)),
            "lerp" | "mix" | "lerpunclamped" => between(z),
            "inverselerp" if library == Library::Unity => saturated(share()),
            "inverselerp" | "unlerp" => share(),
            "smoothstep" if matches!(library, Library::Unity | Library::MonoGame) => {
                between(self.smoothed(z))
            }
            "smoothstep" => self.smoothed(share()),
            "muladd" | "fma" | "mad" => x * y + z,
            "select" => choice(z, y, x),
            _ => return None,
        })
    }
}
