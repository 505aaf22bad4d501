//! Writes the page's Rust examples as modules, for the tests to run: Bevy's for each of its curves
//! and some that it lacks, and the one with our crates for the whole catalogue.

use kankyu::Curve;
use kankyu::engines::Engine;
use kankyu_snippets::{Host, Options, Property};

/// A module with the example and `go`, which sends the mover from 0 to 1 and then back to 0.
fn module(host: &Host, curve: &Curve, property: Property) -> String {
    let mut options = Options::default();
    options.property = property;
    let code = host.example(curve, 2.0, &options).code;
    let [zero, one, value] = match (host.key(), property) {
        ("bevy", Property::Move) => ["Vec3::ZERO", "Vec3::X", "position().x"],
        ("bevy", Property::Scale) => ["Vec3::ZERO", "Vec3::X", "scale().x"],
        (_, Property::Move) => ["[0.0; 2]", "[1.0; 2]", "position()[1]"],
        (_, Property::Scale) => ["0.0", "1.0", "scale()"],
        (_, Property::Rotate) => ["0.0", "1.0", "angle()"],
        _ => ["0.0", "1.0", "opacity()"],
    };
    format!(
        "{{ #[allow(unused_imports)] use crate::{{bevy, kankyu_ease}};
        {code}
        pub fn go(out: f32, back: f32) -> f32 {{
            let mut mover = Mover::new({zero});
            mover.move_to({one});
            mover.update(out);
            mover.move_to({zero});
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
    let catalogue = kankyu::catalogue().into_iter().map(|entry| entry.curve);
    let (mut modules, mut list) = (String::new(), String::new());
    for (key, curves) in [("bevy", bevy), ("crate", catalogue.collect())] {
        let host = Host::ALL.iter().find(|host| host.key() == key).ok_or(key)?;
        let properties = Property::ALL.iter().cycle();
        for (index, (curve, &property)) in curves.iter().chain(&others).zip(properties).enumerate()
        {
            modules += &format!("mod {key}{index} {}\n", module(host, curve, property));
            list += &format!("({key:?}, {:?}, {key}{index}::go),\n", curve.to_string());
        }
    }
    let path = std::env::var("OUT_DIR")? + "/examples.rs";
    Ok(std::fs::write(
        path,
        format!("{modules}const EXAMPLES: &[(&str, &str, Example)] = &[{list}];"),
    )?)
}
