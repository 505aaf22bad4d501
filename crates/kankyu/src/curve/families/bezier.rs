use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, formula};
use kankyu_ease::formulas::f64::bezier::solve;

const fn time(name: &'static str, default: f64, about: &'static str) -> Parameter {
    Parameter::number(name, default, (0.0, 1.0), (0.0, 1.0), about)
}

const fn height(name: &'static str, default: f64, about: &'static str) -> Parameter {
    Parameter::number(name, default, (-100.0, 100.0), (-1.0, 2.0), about)
}

pub static BEZIER: Family = Family::single("cubic-bezier", "Cubic Bézier", |_, values| {
    // x stops growing inside the curve only with both handles at their extremes.
    let vertical = values[0] == 1.0 && values[2] == 0.0;
    let shape = Shape::new(formula!(bezier::cubic_bezier, 0, 1, 2, 3), velocity, values);
    Ok(shape.with_breaks(if vertical { vec![0.5] } else { Vec::new() }))
})
.aliases(&["bezier"])
.tuned_by(&[
    time("x1", 0.25, "How long the first handle holds its course."),
    height("y1", 0.1, "Higher starts faster; below 0 it winds up."),
    time("x2", 0.25, "How early the second handle takes over."),
    height("y2", 1.0, "1 lands at rest; above 1 it overshoots."),
]);

/// The first three derivatives of one coordinate at `s`, less their constant factors, from its
/// change between each control point and the next.
fn derivatives(s: f64, [a, b, c]: [f64; 3]) -> [f64; 3] {
    let r = 1.0 - s;
    [
        r * r * a + 2.0 * r * s * b + s * s * c,
        r * (b - a) + s * (c - b),
        a - 2.0 * b + c,
    ]
}

fn velocity(t: f64, handles: &[f64]) -> f64 {
    let (y1, y2) = (handles[1], handles[3]);
    slope(t, handles[0], handles[2], [y1, y2 - y1, 1.0 - y2])
}

/// dy/dx, given the `rises` between the control points. Where both first derivatives vanish, the
/// first pair that does not gives the limit.
pub fn slope(t: f64, x1: f64, x2: f64, rises: [f64; 3]) -> f64 {
    let s = if t == 0.0 || t == 1.0 {
        t
    } else {
        solve(t, x1, x2)
    };
    let dx = derivatives(s, [x1, x2 - x1, 1.0 - x2]);
    let dy = derivatives(s, rises);
    let order = (0..2).find(|&n| dx[n] != 0.0 || dy[n] != 0.0).unwrap_or(2);
    // Time always runs forward. Arriving at the end, a second derivative has the other sign.
    let side = if order == 1 && t == 1.0 { -1.0 } else { 1.0 };
    side * dy[order] / dx[order].abs()
}
