use std::f64::consts::FRAC_PI_2;

use super::Engine;
use super::reading::*;
use super::shared::*;
use super::table::row;
use crate::Direction::{In, InOut, Out};
use crate::families::Family;
use crate::families::back::{BACK, OVERSHOOT};
use crate::families::bounce::BOUNCE;
use crate::families::elastic::ELASTIC;
use crate::families::hermite::HERMITE;
use crate::families::polynomial::*;
use crate::families::round::{CIRC, SINE};
use crate::families::steps::{COUNT, STEPS};
use crate::parameter::Parameter;
use crate::read::tree::Link;
use crate::shape::{Shape, Wrap, formula};

pub static ENGINE: Engine = Engine {
    key: "bevy",
    title: "Bevy",
    version: "bevy_curve 0.20.1",
    qualifier: "EaseFunction::",
    read,
    rows: &[
        row("Sine", &SINE),
        row("Quadratic", &QUAD),
        row("Cubic", &CUBIC),
        row("Quartic", &QUART),
        row("Quintic", &QUINT),
        row("Exponential", &EXACT_EXPO),
        row("Circular", &CIRC),
        row("Back", &OWN_BACK),
        row("Elastic", &OWN_ELASTIC),
        row("Bounce", &OWN_BOUNCE),
        row("SmoothStep", &HALF_SMOOTHSTEP).only(&[In, Out]),
        row("SmoothStep", &SMOOTHSTEP),
        row("SmootherStep", &HALF_SMOOTHERSTEP).only(&[In, Out]),
        row("SmootherStep", &SMOOTHERSTEP),
        row("Linear", &LINEAR),
        row("Steps", &OWN_STEPS),
        row("Elastic", &SQUARED_ELASTIC),
    ],
    ..Engine::USUAL
};

/// InOut adds the 1.525 that the classic curve multiplies by.
static OWN_BACK: Family = like(&BACK, |direction, _| {
    even_back(
        direction,
        &[OVERSHOOT.default + if direction == InOut { 1.525 } else { 0.0 }],
    )
});

static OWN_ELASTIC: Family = like(&ELASTIC, |direction, _| {
    let velocity = |t, period: &[f64]| -wobble_velocity(t, period[0], FRAC_PI_2);
    let period = ELASTIC.parameters(direction)[1].default;
    Ok(Shape::new(
        formula!(elastic_variants::open_elastic_out, 0),
        velocity,
        &[period],
    )
    .wrapped(Wrap::from_out(direction)))
});

static OWN_BOUNCE: Family = like(&BOUNCE, |direction, _| {
    let out = listed_bounce([4.0 / 11.0, 8.0 / 11.0, 0.9, 1.0], [1.0, 0.3, 0.09, 0.027]);
    Ok(out.wrapped(Wrap::from_out(direction)))
});

static HALF_SMOOTHSTEP: Family = Family {
    directed: true,
    ..Family::single("half-smoothstep", "Smoothstep", |direction, _| {
        (HERMITE.build)(
            In,
            if direction == In {
                &[0.0, 1.5]
            } else {
                &[1.5, 0.0]
            },
        )
    })
};

static HALF_SMOOTHERSTEP: Family = Family {
    directed: true,
    ..Family::single("half-smootherstep", "Smootherstep", |direction, _| {
        let velocity = |t: f64, _: &_| 1.875 * t * t * (2.0 - t) * (2.0 - t);
        Ok(Shape::new(
            formula!(other_variants::half_smootherstep_in),
            velocity,
            &[],
        )
        .wrapped(Wrap::from_in(direction)))
    })
};

const JUMP: Parameter = Parameter::choice(
    "jump",
    &["End", "Start", "None", "Both"],
    "Which ends of the motion have a jump.",
);

static OWN_STEPS: Family = like(&STEPS, STEPS.build).tuned_by(&[COUNT, JUMP]);

static SQUARED_ELASTIC: Family = Family::single("squared-elastic", "Elastic", |_, values| {
    let velocity = |t: f64, omega: &[f64]| {
        let (u, omega) = (1.0 - t, omega[0]);
        let (sin, cos) = (omega * t).sin_cos();
        2.0 * u * (2.0 * sin / omega + cos) - u * u * (2.0 * cos - omega * sin)
    };
    Ok(Shape::new(
        formula!(elastic_variants::squared_elastic_out, 0),
        velocity,
        values,
    ))
})
.tuned_by(&[Parameter::number(
    "omega",
    20.0,
    (0.1, 500.0),
    (5.0, 60.0),
    "How fast it swings, in radians over the duration.",
)]);

/// `EaseFunction::Steps(3, JumpAt::Both)`, with the timing that bevy_tweening sets beside it.
fn read(code: &Code, found: &mut Found) {
    // Each handle is a tuple, an array or a vector.
    for (_, call) in code.calls("new_bezier_easing") {
        found.claim(call.span.clone(), Evidence::Certain, &|| {
            let mut numbers = Vec::new();
            for handle in call.items() {
                match handle.links().last().map_or(handle.items(), Link::items) {
                    both @ [_, _] => numbers.extend_from_slice(both),
                    _ => return Err(variable(call.name, handle.text)),
                }
            }
            Ok(ENGINE.plain(Settings(&numbers).bezier()?))
        });
    }
    for place in &code.places {
        let links = place.value.links();
        let class = links.iter().position(|link| link.name == "EaseFunction");
        let Some(variant) = class.and_then(|at| links.get(at + 1)) else {
            continue;
        };
        found.claim(place.value.span(), Evidence::Certain, &|| {
            let (count, jump) = match variant.items() {
                [count @ .., jump] if !count.is_empty() => (count, Some(jump)),
                all => (all, None),
            };
            let mut reading = ENGINE
                .reading("EaseFunction", variant.name)?
                .tuned_in_order(count, code)?;
            if let Some(jump) = jump {
                let word = scoped(jump, "JumpAt").ok_or_else(|| variable("JumpAt", jump.text))?;
                reading = reading
                    .with("JumpAt", &word)
                    .set("jump", JUMP.read(word)?, code)?;
            }
            let beside = place
                .call
                .map_or(&[][..], |_| place.group.0)
                .iter()
                .find(|item| item.text.contains("Duration::"));
            let count = place.owner.given("with_repeat_count");
            let yoyo = place
                .owner
                .given("with_repeat_strategy")
                .is_some_and(|it| it.text.ends_with("MirroredRepeat"));
            Ok(reading
                .lasting("duration", beside.or(code.duration()), Unit::Seconds)
                .repeated("with_repeat_count", count, 1.0, yoyo))
        });
    }
}
