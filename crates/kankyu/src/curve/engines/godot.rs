use super::shared::*;
use crate::curve::engine::Part::{Base, Dir, Text};
use crate::curve::engine::{Engine, four, row};
use crate::curve::families::piecewise::PIECEWISE;
use crate::curve::families::polynomial::*;
use crate::curve::families::power::POWER;
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::Wrap;
use crate::error::{Error, ErrorKind};
use kankyu_ease::Direction;

pub static ENGINE: Engine = Engine {
    key: "godot",
    title: "Godot 4",
    version: "4, 0dd74c5",
    pattern: &[Text("TRANS_"), Base, Text("/"), Dir],
    directions: ["EASE_IN", "EASE_OUT", "EASE_IN_OUT", "EASE_OUT_IN"],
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

pub(crate) static EASE: Family =
    Family::single("godot-ease", "ease()", |_, values| match values[0] {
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
