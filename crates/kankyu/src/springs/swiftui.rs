//! SwiftUI.

use std::f64::consts::TAU;

use super::{Caveat, Line, Spring, short};

const TITLE: &str = "SwiftUI";

pub(super) fn write(spring: Spring) -> Line {
    // Near either end, what matters is the little that is missing from it.
    let bounce = match spring.ratio() {
        ratio @ 1.0.. => short(1.0 / ratio) - 1.0,
        ratio => 1.0 - short(ratio),
    };
    let bounce = (bounce * 1e9).round() / 1e9 + 0.0;
    let duration = short(TAU / spring.frequency());
    let feel = format!("duration: {duration}, bounce: {bounce}");
    if spring.velocity == 0.0 {
        return Line::new(TITLE, format!(".spring({feel})"));
    }
    let velocity = short(spring.velocity);
    let code = format!(".interpolatingSpring({feel}, initialVelocity: {velocity})");
    Line::new(TITLE, code).noting(spring.is_overdamped(), Caveat::MayNotOverdamp)
}
