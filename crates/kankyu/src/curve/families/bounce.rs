use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, Wrap, formula};

pub static BOUNCE: Family = Family::penner("bounce", "Bounce", |direction, values| {
    let total = total_time(values);
    let mut contacts: Vec<f64> = arcs(values)
        .map(|(top, half)| (top + half) / total)
        .collect();
    contacts.pop();
    let shape = Shape::new(formula!(bounce::bounce_out, 0, 1), out_velocity, values);
    Ok(shape
        .with_breaks(contacts)
        .wrapped(Wrap::from_out(direction)))
})
.tuned_by(&[
    Parameter::number(
        "bounces",
        3.0,
        (0.0, 50.0),
        (1.0, 8.0),
        "How many times it bounces after the first fall.",
    )
    .count(),
    Parameter::number(
        "restitution",
        0.5,
        (0.0, 1.0),
        (0.1, 0.9),
        "The share of its speed that each bounce keeps.",
    ),
]);

/// The time of each arc's top and half its length, in lengths of the first fall.
fn arcs(arguments: &[f64]) -> impl Iterator<Item = (f64, f64)> {
    let restitution = arguments[1];
    let next = move |&(top, half): &(f64, f64)| {
        Some((top + half * (1.0 + restitution), half * restitution))
    };
    std::iter::successors(Some((0.0, 1.0)), next).take(arguments[0] as usize + 1)
}

fn total_time(arguments: &[f64]) -> f64 {
    arcs(arguments).last().map_or(1.0, |(top, half)| top + half)
}

fn out_velocity(t: f64, arguments: &[f64]) -> f64 {
    let total = total_time(arguments);
    let time = t * total;
    // Late arcs can be too short to tell apart by time, so the end takes the last one by name.
    let arc = if t < 1.0 {
        arcs(arguments).find(|(top, half)| time <= top + half)
    } else {
        arcs(arguments).take_while(|(_, half)| *half > 0.0).last()
    };
    arc.map_or(0.0, |(top, half)| {
        2.0 * total * if t < 1.0 { time - top } else { half }
    })
}
