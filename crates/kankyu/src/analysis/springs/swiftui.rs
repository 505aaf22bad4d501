//! SwiftUI.

use std::f64::consts::TAU;

use super::line::{Caveat, Line, short};
use super::physics::{Spring, bounce_of};

pub(crate) const TITLE: &str = "SwiftUI";

pub(super) fn write(spring: Spring) -> Line {
    let bounce = bounce_of(spring.ratio(), 5);
    let duration = short(TAU / spring.frequency());
    let feel = format!("duration: {duration}, bounce: {bounce}");
    if spring.velocity == 0.0 {
        return Line::new(TITLE, format!(".spring({feel})"));
    }
    let velocity = short(spring.velocity);
    let code = format!(".interpolatingSpring({feel}, initialVelocity: {velocity})");
    Line::new(TITLE, code).noting(spring.is_overdamped(), Caveat::MayNotOverdamp)
}
