use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, formula};
use crate::error::{Error, ErrorKind};

pub const COUNT: Parameter = Parameter::number(
    "steps",
    4.0,
    (1.0, 10_000.0),
    (1.0, 24.0),
    "How many equal pauses the duration is cut into.",
)
.count();

// Two values of the parameter `position`.
pub const JUMP_END: f64 = 0.0;
pub const JUMP_START: f64 = 1.0;

pub static STEPS: Family = Family::single("steps", "Steps", |_, values| {
    let count = values[0];
    let formula = match values[1] as u8 {
        0 => formula!(steps::steps_jump_end, 0),
        1 => formula!(steps::steps_jump_start, 0),
        2 if count < 2.0 => return Err(Error::new(ErrorKind::TooFewSteps)),
        2 => formula!(steps::steps_jump_none, 0),
        _ => formula!(steps::steps_jump_both, 0),
    };
    let breaks = (1..count as u32).map(|step| f64::from(step) / count);
    Ok(Shape::new(formula, |_, _| 0.0, values).with_breaks(breaks.collect()))
})
.aliases(&["step"])
.tuned_by(&[
    COUNT,
    Parameter::choice(
        "position",
        &["jump-end", "jump-start", "jump-none", "jump-both"],
        "Which ends of the motion have a jump.",
    ),
]);
