//! Writes the page's Rust examples as modules, for the tests to run: Bevy's for each of its curves
//! and some that it lacks, and the one with our crates for the whole catalogue. Both have offsets,
//! delays and loops too.

use kankyu::engines::Engine;
use kankyu::{Curve, Loop, Timing};
use kankyu_snippets::{Host, Options, Property};

/// A module with the example and `go`, which sends the mover from 0 to 1 and then back to 0. It
/// plays an offset twice, and gives x + 2 y + 4 roll for a shake that moves.
fn module(host: &Host, curve: &Curve, property: Property, timing: Timing) -> String {
    let mut options = Options::default();
    (options.property, options.timing) = (property, timing);
    (options.strength, options.roll) = (Some(1.0), Some(1.0));
    let code = host.example(curve, 2.0, &options).code;
    let is_shake = curve.axes().is_some();
    let offset = match (host.key(), property) {
        ("bevy", Property::Move) if is_shake => {
            "offset().dot(Vec3::new(1.0, 2.0, 0.0)) + 4.0 * mover.roll().to_degrees()"
        }
        (_, Property::Move) if is_shake => {
            "offset()[0] + 2.0 * mover.offset()[1] + 4.0 * mover.roll()"
        }
        ("bevy", Property::Move | Property::Scale) => "offset().x",
        ("bevy", Property::Rotate) => "offset().to_degrees()",
        _ => "offset()",
    };
    let [zero, one, value] = match (host.key(), property) {
        ("bevy", Property::Move) => ["Vec3::ZERO", "Vec3::X", "position().x"],
        ("bevy", Property::Scale) => ["Vec3::ZERO", "Vec3::X", "scale().x"],
        (_, Property::Move) => ["[0.0; 2]", "[1.0; 2]", "position()[1]"],
        (_, Property::Scale) => ["0.0", "1.0", "scale()"],
        (_, Property::Rotate) => ["0.0", "1.0", "angle()"],
        _ => ["0.0", "1.0", "opacity()"],
    };
    let [new, there, home, value] = if curve.is_offset() {
        ["default()", "play()", "play()", offset].map(String::from)
    } else {
        let go = |goal| format!("move_to({goal})");
        [format!("new({zero})"), go(one), go(zero), value.into()]
    };
    format!(
        "{{ #[allow(unused_imports)] use crate::{{bevy, kankyu_ease}};
        {code}
        pub fn go(out: f32, back: f32) -> f32 {{
            let mut mover = Mover::{new};
            mover.{there};
            mover.update(out);
            mover.{home};
            mover.update(back / 2.0);
            mover.update(back / 2.0);
            mover.{value}
        }} }}"
    )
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
    let (others, bevy) = (others?, Engine::named("bevy").ok_or("no Bevy")?.curves());
    let mut timed = Vec::new();
    for (text, property, delay, looping) in [
        ("quad-out", Property::Move, 0.25, Loop::Yoyo),
        ("spring", Property::Fade, 0.25, Loop::Once),
        ("shake", Property::Move, 0.0, Loop::Once),
        ("shake", Property::Move, 0.25, Loop::Yoyo),
        ("punch", Property::Rotate, 0.0, Loop::Repeat),
        ("arc", Property::Scale, 0.25, Loop::Repeat),
        ("pulse", Property::Fade, 0.25, Loop::Once),
    ] {
        timed.push((
            text.parse::<Curve>()?,
            property,
            Timing::new(delay, looping)?,
        ));
    }
    let catalogue = kankyu::catalogue().into_iter().map(|entry| entry.curve);
    let (mut modules, mut list) = (String::new(), String::new());
    for (key, curves) in [("bevy", bevy), ("crate", catalogue.collect())] {
        let host = Host::ALL.iter().find(|host| host.key() == key).ok_or(key)?;
        let properties = Property::ALL.iter().cycle();
        let plain = curves.iter().chain(&others).zip(properties);
        let plain = plain.map(|(curve, &property)| (curve.clone(), property, Timing::default()));
        for (index, (curve, property, timing)) in plain.chain(timed.clone()).enumerate() {
            modules += &format!(
                "mod {key}{index} {}\n",
                module(host, &curve, property, timing)
            );
            let (text, moves) = (curve.to_string(), property == Property::Move);
            let (delay, looping) = (timing.delay, timing.looping.name());
            list += &format!(
                "({key:?}, {text:?}, {moves}, {delay:?}, {looping:?}, {key}{index}::go),\n"
            );
        }
    }
    let path = std::env::var("OUT_DIR")? + "/examples.rs";
    Ok(std::fs::write(
        path,
        format!("{modules}const EXAMPLES: &[Example] = &[{list}];"),
    )?)
}
