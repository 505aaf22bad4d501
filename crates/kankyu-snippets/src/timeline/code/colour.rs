//! Turns the three channels of a colour, which blend in OKLab, into red, green and blue.

use kankyu::timeline::{RGB_OF_CONES, ROOTS_OF_LAB};

use super::amounts::signed;
use super::outline::{Kind, Track};
use super::{helper, public, when};
use crate::ir::{Expr, Method, MethodKind, Parameter, Stmt};

pub(super) const PRIMARIES: [&str; 3] = ["red", "green", "blue"];

const LAB: [&str; 3] = ["lightness", "a", "b"];
const ROOTS: [&str; 3] = ["l", "m", "s"];
const WEIGHTS: [&str; 3] = ["l_weight", "m_weight", "s_weight"];

/// The public methods of a colour. Any other track has none here.
pub(super) fn readers(track: &Track) -> Vec<Method> {
    let Kind::Colour(names) = &track.kind else {
        return Vec::new();
    };
    let reader = |((name, primary), weights): ((&String, &str), [f64; 3])| {
        let lab = LAB.iter().zip(&track.channels);
        let mut body =
            Vec::from_iter(lab.map(|(local, it)| Stmt::Let(local, track.read(&it.name))));
        let arguments = [LAB.map(Expr::Local), weights.map(Expr::Number)].concat();
        body.push(Stmt::Tail(Expr::Member("srgb".into(), arguments)));
        let about = format!("The {primary}, from 0 to 1, {}", track.about);
        public(name, &about, MethodKind::Number, body)
    };
    names
        .iter()
        .zip(PRIMARIES)
        .zip(RGB_OF_CONES)
        .map(reader)
        .collect()
}

/// The helper that they share, if there is a colour.
pub(super) fn conversion(tracks: &[Track]) -> Option<Method> {
    tracks
        .iter()
        .find(|it| matches!(it.kind, Kind::Colour(_)))?;
    let (linear, number) = (Expr::Local("linear"), Expr::Number);
    let mut body = Vec::new();
    for (root, [_, by_a, by_b]) in ROOTS.into_iter().zip(ROOTS_OF_LAB) {
        let add = |sum, (weight, name): (f64, _)| {
            signed(
                Some(sum),
                weight < 0.0,
                number(weight.abs()).op("*", Expr::Local(name)),
            )
        };
        let terms = [(by_a, LAB[1]), (by_b, LAB[2])].into_iter();
        body.push(Stmt::Let(root, terms.fold(Expr::Local(LAB[0]), add)));
    }
    let cubed =
        |(weight, root)| (0..3).fold(Expr::Local(weight), |it, _| it.op("*", Expr::Local(root)));
    let cones = WEIGHTS.into_iter().zip(ROOTS).map(cubed);
    let dark = number(12.92).op("*", Expr::Maths("max", vec![linear.clone(), number(0.0)]));
    let power = Expr::Maths(
        "powf",
        vec![linear.clone(), number(1.0).op("/", number(2.4))],
    );
    let light = number(1.055).op("*", power).op("-", number(0.055));
    body.extend([
        Stmt::Let("linear", cones.reduce(|sum, cone| sum.op("+", cone))?),
        when(linear.op("<", number(0.0031308)), vec![Stmt::Return(dark)]),
        Stmt::Let("encoded", light),
        Stmt::Tail(Expr::Maths(
            "min",
            vec![Expr::Local("encoded"), number(1.0)],
        )),
    ]);
    let about = "Colours blend in OKLab. The weights pick red, green or blue.";
    Some(Method {
        parameters: LAB
            .into_iter()
            .chain(WEIGHTS)
            .map(Parameter::float)
            .collect(),
        ..helper("srgb", about, MethodKind::Number, body)
    })
}
