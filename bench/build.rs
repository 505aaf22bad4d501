//! Writes the page's Rust examples as modules, for the tests to run: Bevy's for each of its curves
//! and some that it lacks, and the one with our crates for the whole catalogue. Both have whole
//! motions too, with offsets, timings and amounts.

use kankyu::engines::Engine;
use kankyu::{Axis, Curve, Motion, Property};
use kankyu_snippets::{Format, Host, Options, export};

const WHOLE: [&str; 11] = [
    "quad-out~2~yoyo~0.25",
    "quad-out~1~mirror~0.25~times=2~axis=y~from=4~to=1",
    "quad-out~0.5~repeat~times=3~animate=scale~from=2~to=3",
    "quad-out~2~once~0.25~animate=rotate~from=-20~to=400",
    "spring~2~once~0.25~animate=fade~from=1~to=0",
    "shake~2~strength=1~roll=1",
    "shake~1~mirror~0.25~from=2~strength=1~roll=1",
    "arc~2~axis=y~strength=3",
    "punch~1~repeat~animate=rotate~from=30~strength=20",
    "arc~1~repeat~0.25~animate=scale",
    "pulse~2~once~0.25~animate=fade~strength=-2",
];

/// A module with the example and `go`, which plays the motion twice or, if it has no amounts, sends
/// the mover from 0 to 1 and then back to 0. It gives the value as the stage has it, where an angle is
/// in degrees, clockwise; and x + 2 y + 4 roll for a shake that moves.
fn module(host: &'static Host, motion: &Motion) -> Result<String, Box<dyn std::error::Error>> {
    let mut options = Options::default();
    options.name = Some("own".parse()?);
    let code = export(motion, Format::Host(host), &options)?.code;
    let (effect, curve) = (motion.effect, &motion.curve);
    let is_shake = curve.axes().is_some() && effect.property == Property::Move;
    let along = usize::from(effect.axis == Axis::Y);
    let (number, value) = match (host.key(), effect.property) {
        ("bevy", Property::Move) => ("Vec3::splat(#)", format!("mover.position()[{along}]")),
        ("bevy", Property::Scale) => ("Vec3::splat(#)", "mover.scale().x".into()),
        ("bevy", Property::Rotate) => ("f32::to_radians(-#)", "-mover.angle().to_degrees()".into()),
        (_, Property::Move) => ("[#; 2]", format!("mover.position()[{along}]")),
        (_, Property::Scale) => ("#", "mover.scale()".into()),
        (_, Property::Rotate) => ("#", "mover.angle()".into()),
        _ => ("#", "mover.opacity()".into()),
    };
    let more = match (is_shake, effect.roll, host.key()) {
        (false, ..) => "",
        (_, None, _) => " + 2.0 * mover.position()[1]",
        (.., "bevy") => " + 2.0 * mover.position()[1] - 4.0 * mover.roll().to_degrees()",
        _ => " + 2.0 * mover.position()[1] + 4.0 * mover.roll()",
    };
    let number = |value: f64| number.replace('#', &format!("{value:?}"));
    let (rest, [there, home]) = match curve.is_offset() || effect.has_range(curve) {
        true => (effect.property.rest(), ["play()"; 2].map(String::from)),
        false => (
            0.0,
            [1.0, 0.0].map(|goal| format!("move_to({})", number(goal))),
        ),
    };
    let rest = number(rest);
    Ok(format!(
        "{{ #![allow(dead_code)] #[allow(unused_imports)] use crate::{{bevy, kankyu_ease}};
        {code}
        pub fn go(out: f32, back: f32) -> f32 {{
            let mut mover = OwnMover::new({rest});
            mover.{there};
            mover.update(out);
            mover.{home};
            mover.update(back / 2.0);
            mover.update(back / 2.0);
            {value}{more}
        }} }}"
    ))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let others = [
        "spring",
        "back-in-out(overshoot=3)",
        "elastic-in(amplitude=2)",
        "steps(3, jump-both)",
        "bevy:Elastic(omega=33)",
    ];
    let others: Result<Vec<Curve>, _> = others.map(str::parse).into_iter().collect();
    let whole: Result<Vec<Motion>, _> = WHOLE.map(str::parse).into_iter().collect();
    let (others, whole) = (others?, whole?);
    let bevy = Engine::named("bevy").ok_or("no Bevy")?.curves();
    let catalogue = kankyu::catalogue().into_iter().map(|entry| entry.curve);
    let (mut modules, mut list) = (String::new(), String::new());
    for (key, curves) in [("bevy", bevy), ("crate", catalogue.collect())] {
        let host = Host::ALL.iter().find(|host| host.key() == key).ok_or(key)?;
        let plain = curves
            .iter()
            .chain(&others)
            .zip(Property::ALL.iter().cycle());
        let plain = plain.map(|(curve, &property)| {
            let mut motion = Motion::from(curve.clone());
            (motion.duration, motion.effect.property) = (Some(2.0), property);
            motion
        });
        for (index, motion) in plain.chain(whole.clone()).enumerate() {
            modules += &format!("mod {key}{index} {}\n", module(host, &motion)?);
            list += &format!("({key:?}, {:?}, {key}{index}::go),\n", motion.to_string());
        }
    }
    let path = std::env::var("OUT_DIR")? + "/examples.rs";
    Ok(std::fs::write(
        path,
        format!("{modules}const EXAMPLES: &[Example] = &[{list}];"),
    )?)
}
