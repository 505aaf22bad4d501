//! A mass on a damped spring, in closed form, over the time that it takes to settle.

use kankyu_ease::oscillator::{MAX_SETTLE_SECONDS, Oscillator, Regime};

use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, formula};
use crate::error::{Error, ErrorKind};

const VELOCITY: Parameter = Parameter::number(
    "velocity",
    0.0,
    (-1000.0, 1000.0),
    (-20.0, 20.0),
    "Its speed at the start, in travels per second.",
);

pub static SPRING: Family = Family::single("spring", "Spring", |_, values| {
    build(Oscillator::physical(
        values[0], values[1], values[2], values[3],
    ))
})
.tuned_by(&[
    Parameter::number(
        "stiffness",
        100.0,
        (0.1, 100_000.0),
        (10.0, 600.0),
        "How hard it pulls: stiffer is quicker.",
    ),
    Parameter::number(
        "damping",
        10.0,
        (0.0, 10_000.0),
        (1.0, 60.0),
        "Friction: more of it means less wobble.",
    ),
    Parameter::number(
        "mass",
        1.0,
        (0.01, 1000.0),
        (0.1, 5.0),
        "Heavier is slower and swings for longer.",
    ),
    VELOCITY,
]);

/// The same spring, tuned by how it looks instead of by what it is made of.
pub static TIMED_SPRING: Family = Family::single("spring", "Spring", |_, values| {
    build(Oscillator::timed(values[0], values[1], values[2]))
})
.tuned_by(&[
    Parameter::number(
        "duration",
        0.5,
        (0.01, 100.0),
        (0.1, 2.0),
        "About how long it seems to take, in seconds.",
    )
    .time(),
    Parameter::number(
        "bounce",
        0.3,
        (-0.99, 1.0),
        (0.0, 0.9),
        "0 does not overshoot; near 1 it wobbles on and on.",
    ),
    VELOCITY,
]);

fn build(oscillator: Oscillator) -> Result<Shape, Error> {
    let motion = oscillator.motion().ok_or_else(|| {
        Error::new(ErrorKind::NeverSettles {
            max_seconds: MAX_SETTLE_SECONDS,
            swings: oscillator.swings(),
        })
    })?;
    let formula = match motion.regime {
        Regime::Swinging => formula!(spring::swinging_spring, 0, 1, 2, 3),
        Regime::Critical => formula!(spring::critical_spring, 0, 1, 2),
        Regime::NearlyCritical => formula!(spring::nearly_critical_spring, 0, 1, 2, 3),
        Regime::Creeping => formula!(spring::creeping_spring, 0, 1, 2, 3),
    };
    // The formula takes the leading arguments, and the velocity the last three.
    let mut arguments = vec![motion.seconds, motion.decay];
    if motion.regime != Regime::Critical {
        arguments.push(motion.second_rate);
    }
    arguments.push(motion.velocity);
    arguments.extend([oscillator.natural, oscillator.decay, oscillator.velocity]);
    let mut shape = Shape::new(formula, speed_per_progress, &arguments);
    shape.natural_seconds = Some(motion.seconds);
    Ok(shape)
}

fn speed_per_progress(t: f64, arguments: &[f64]) -> f64 {
    let [seconds, .., natural, decay, velocity] = *arguments else {
        return 0.0;
    };
    seconds * Oscillator::new(natural, decay, velocity).speed(t * seconds)
}
