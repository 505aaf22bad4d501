use super::Engine;
use super::shared::*;
use super::table::{Row, row};
use crate::Direction;
use crate::error::{Error, ErrorKind};
use crate::families::Family;
use crate::families::expo::{EXPO, in_velocity};
use crate::families::piecewise::PIECEWISE;
use crate::families::polynomial::*;
use crate::families::power::POWER;
use crate::families::round::{CIRC, SINE};
use crate::parameter::Parameter;
use crate::shape::{Shape, Wrap, formula};

const fn four(stem: &'static str, family: &'static Family) -> Row {
    row(stem, family).only(&Direction::ALL)
}

pub static ENGINE: Engine = Engine {
    key: "godot",
    title: "Godot 4",
    version: "4, 0dd74c5",
    pattern: "TRANS_F/D",
    directions: ["EASE_IN", "EASE_OUT", "EASE_IN_OUT", "EASE_OUT_IN"],
    rows: &[
        four("SINE", &SINE),
        four("QUAD", &QUAD),
        four("CUBIC", &CUBIC),
        four("QUART", &QUART),
        four("QUINT", &QUINT),
        four("EXPO", &OWN_EXPO),
        four("CIRC", &CIRC),
        four("BACK", &FIXED_BACK),
        four("ELASTIC", &FIXED_ELASTIC),
        four("BOUNCE", &FIXED_BOUNCE),
        four("SPRING", &SPRING),
        four("LINEAR", &DIRECTED_LINEAR),
        row("ease", &EASE),
    ],
    ..Engine::USUAL
};

static OWN_EXPO: Family = like(&EXPO, |direction, _| {
    Ok(match direction {
        Direction::In => lowered_expo_in(),
        Direction::Out => Shape::new(
            formula!(expo_variants::raised_expo_out),
            |t, _| 1.001 * in_velocity(1.0 - t, &[]),
            &[],
        ),
        Direction::InOut => {
            let velocity = |t: f64, _: &_| {
                in_velocity(2.0 * t.min(1.0 - t), &[]) * if t < 0.5 { 1.0 } else { 1.0005 }
            };
            Shape::new(formula!(expo_variants::nudged_expo_in_out), velocity, &[])
                .with_breaks(vec![0.5])
        }
        Direction::OutIn => {
            let velocity = |t: f64, _: &_| {
                in_velocity((2.0 * t - 1.0).abs(), &[]) * if t < 0.5 { 1.001 } else { 1.0 }
            };
            Shape::new(formula!(expo_variants::nudged_expo_out_in), velocity, &[])
                .with_breaks(vec![0.5])
        }
    })
});

static SPRING: Family = Family {
    directed: true,
    build: |direction, _| Ok(quickening_spring().wrapped(Wrap::from_out(direction))),
    ..QUICKENING_SPRING
};

static EASE: Family = Family::single("godot-ease", "ease()", |_, values| match values[0] {
    0.0 => (PIECEWISE.build)(Direction::In, &[0.0, 0.0, 1.0, 0.0]),
    curve @ 1.0.. => (POWER.build)(Direction::In, &[curve]),
    curve @ 0.01.. => (POWER.build)(Direction::Out, &[1.0 / curve]),
    curve @ ..=-0.05 => (POWER.build)(Direction::InOut, &[-curve]),
    _ => Err(Error::new(ErrorKind::GodotEaseNearZero)),
})
.tuned_by(&[Parameter::number(
    "curve",
    2.0,
    (-100.0, 100.0),
    (-5.0, 5.0),
    "Above 1 is In, from 0 to 1 is Out, below -1 is InOut.",
)]);
