//! Examples against the real libraries that npm has. Bevy's are run by the `bench` crate.

use kankyu::Curve;
use kankyu::engines::Engine;
use kankyu_snippets::{Host, Options};

use crate::runners::scripts::{gdlint, tsc};
use crate::support::{assert_near, chain, curve, retuned, times};
use crate::workshop::Workshop;

/// Every built-in, also retuned, and curves that need a port or a custom ease.
pub fn curves(engine: &'static Engine) -> Vec<Curve> {
    let tunable = engine
        .curves()
        .into_iter()
        .filter(|curve| curve.parameters().next().is_some());
    let tuned =
        tunable.map(|curve| retuned(&curve, |p| p.usual.0 + 0.13 * (p.usual.1 - p.usual.0)));
    let others = [
        "back-in-out",
        "elastic-out(period=0.5)",
        "spring",
        "bounce-in(bounces=5)",
    ];
    engine
        .curves()
        .into_iter()
        .chain(tuned)
        .chain(others.map(curve))
        .collect()
}

/// `sample` is TypeScript for the eased value at `t`, given the example as the module `m`.
fn runs_against_the_library(key: &str, sample: &str) {
    let (engine, shop) = (Engine::named(key).unwrap(), Workshop::new(key));
    let (curves, mut main) = (curves(engine), String::new());
    let inputs: Vec<f64> = times(23).collect();
    for (index, curve) in curves.iter().enumerate() {
        let example = Host::of(engine)
            .unwrap()
            .example(curve, 2.0, &Options::default());
        assert!(
            curve.engine().is_none() || example.entry.is_empty(),
            "{curve} is built in"
        );
        shop.write(&format!("m{index}.ts"), &example.code);
        main += &format!(
            "import * as m{index} from './m{index}.js';\nfor (const t of {inputs:?}) {{ const m = m{index}; console.log({sample}); }}\n"
        );
    }
    shop.write("main.ts", &(main + "process.exit();"));
    let output = tsc(&shop);
    let mut values = output.lines().map(|line| line.parse().unwrap());
    for curve in curves {
        for &t in &inputs {
            assert_near(
                values.next().unwrap(),
                curve.value(t),
                1e-5,
                format!("{curve} at {t}"),
            );
        }
    }
}

#[test]
fn gsap_examples_move_as_shown() {
    runs_against_the_library(
        "gsap",
        "((target) => (m.moveTo(target, 100).pause().time(2 * t), target.x / 100))({ x: 0 })",
    );
}

#[test]
fn d3_examples_move_as_shown() {
    runs_against_the_library("d3-ease", "m.easing((2000 * t) / m.milliseconds)");
}

#[test]
fn godot_examples_parse_and_pass_the_linter() {
    let (engine, shop) = (Engine::named("godot").unwrap(), Workshop::new("godot"));
    let (host, options) = (Host::of(engine).unwrap(), Options::default());
    for (index, curve) in curves(engine).iter().enumerate() {
        shop.write(
            &format!("example{index}.gd"),
            &host.example(curve, 2.0, &options).code,
        );
    }
    let chain = chain(&[
        "linear~10~1",
        "hermite~-10~1~background",
        "power-out~1~1",
        "linear(0, 1, 0)~1~1",
    ]);
    shop.write("chain.gd", &host.sequence(&chain, &options).unwrap().code);
    gdlint(&shop);
}
