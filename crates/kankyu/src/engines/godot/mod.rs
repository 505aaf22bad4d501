mod read;

use super::Engine;
use super::shared::*;
use super::table::{four, row};
use crate::Direction;
use crate::error::{Error, ErrorKind};
use crate::families::Family;
use crate::families::piecewise::PIECEWISE;
use crate::families::polynomial::*;
use crate::families::power::POWER;
use crate::families::round::{CIRC, SINE};
use crate::parameter::Parameter;
use crate::shape::Wrap;

pub static ENGINE: Engine = Engine {
    key: "godot",
    title: "Godot 4",
    version: "4, 0dd74c5",
    pattern: "TRANS_F/D",
    directions: ["EASE_IN", "EASE_OUT", "EASE_IN_OUT", "EASE_OUT_IN"],
    read: read::read,
    rows: &[
        four("SINE", &SINE),
        four("QUAD", &QUAD),
        four("CUBIC", &CUBIC),
        four("QUART", &QUART),
        four("QUINT", &QUINT),
        four("EXPO", &NUDGED_EXPO),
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
