//! Examples against libraries that are too large to install for every run. `docs/engines.md` has
//! the command.

use kankyu::engines::Engine;
use kankyu_snippets::{Host, Language, Options};

use crate::hosts::curves;
use crate::movers::{PLAIN, apart};
use crate::runners::{Call, native, scripts};
use crate::support::assert_near;
use crate::trials::{Driver, check};
use crate::workshop::Workshop;

/// Runs the trials, and then the example of each built-in, which `start`s and moves to 1.
fn check_all(
    language: Language,
    drivers: [Driver; 2],
    frame: [&str; 2],
    run: &dyn Fn(&[Call]) -> Vec<Vec<f64>>,
) {
    check(language, &drivers, frame, run);
    let (driver, inputs) = (drivers[0], [0.125, 0.375, 0.875, 1.25, 1.875]);
    let engine = Engine::named(driver.host).unwrap();
    let mut curves = curves(engine);
    curves.retain(|curve| !curve.is_offset());
    let goal = driver.goals[0].replace('#', "1");
    let steps = [
        driver.start,
        &driver.move_to.replace('#', &goal),
        &driver.frame.replace('#', "t"),
    ];
    let call = |(index, curve): (usize, _)| {
        let example = Host::of(engine)
            .unwrap()
            .example(curve, 2.0, &Options::default());
        let [code, entry] = frame.map(|template| {
            template
                .replace("INDEX", &index.to_string())
                .replace("STEPS", &steps.concat())
                .replace("RESULT", driver.values[0])
                .replace("CODE", &example.code)
        });
        Call {
            code,
            entry,
            inputs: inputs.into(),
        }
    };
    let calls: Vec<Call> = curves.iter().enumerate().map(call).collect();
    for (curve, values) in curves.iter().zip(run(&calls)) {
        for (seconds, value) in inputs.into_iter().zip(values) {
            assert_near(
                value,
                curve.value(seconds / 2.0),
                1e-3,
                format!("{curve} at {seconds} s"),
            );
        }
    }
}

#[test]
#[ignore = "needs Qt 6"]
fn qt_examples_move_as_shown() {
    let movers = Driver {
        host: "qt",
        start: "Item item;",
        move_to: "moveTo(&item, #);",
        frame: "item.frame(#);",
        goals: ["QPointF(#, 0)", "#", "#", "#"],
        values: [
            "item.x()",
            "item.scale()",
            "item.rotation()",
            "item.opacity()",
        ],
        play: "play(&item);",
        offsets: None,
        shake: "item.x() + 2 * item.y() + 4 * item.rotation()",
        ..PLAIN
    };
    let chains = Driver {
        chain: Some([
            "Item back; playChain(&item, &back);",
            "item.x() + 2 * back.x()",
        ]),
        is_for_chains: true,
        ..movers
    };
    let frame = [
        "namespace case_INDEX {\nCODE\nfloat go(float t) { STEPS return RESULT; }\n}",
        "case_INDEX::go",
    ];
    let runner = |shop: &Workshop, calls: &[Call]| {
        let prelude = concat!("#include <cmath>\n", include_str!("stages/qt.h"));
        shop.write("main.cpp", &native::c_program(prelude, calls, "float"));
        shop.run("g++ -std=c++17 -fPIC -Wall -Wextra -Werror main.cpp -o main $(pkg-config --cflags --libs Qt6Widgets) && ./main < input")
    };
    check_all(Language::Cpp, [movers, chains], frame, &|calls| {
        apart("qt", runner, calls)
    });
}

#[test]
#[ignore = "needs the package phaser"]
fn phaser_examples_move_as_shown() {
    let movers = Driver {
        host: "phaser",
        start: "const { sprite, frame } = stage(), mover = new Mover();",
        move_to: "mover.moveTo(sprite, #);",
        frame: "frame(#);",
        values: ["sprite.x", "sprite.scale", "sprite.angle", "sprite.alpha"],
        play: "mover.play(sprite);",
        offsets: None,
        shake: "sprite.x + 2 * sprite.y + 4 * sprite.angle",
        ..PLAIN
    };
    let chains = Driver {
        start: "const { sprite, back, frame } = stage();",
        chain: Some(["playChain(sprite, back);", "sprite.x + 2 * back.x"]),
        is_for_chains: true,
        ..movers
    };
    let frame = [
        "import { stage } from './stage.js';\nCODE\nexport function go(t: number) { STEPS return RESULT; }",
        "go",
    ];
    let runner = |shop: &Workshop, calls: &[Call]| {
        shop.write("stage.ts", include_str!("stages/phaser.ts"));
        scripts::typescript_modules(shop, calls)
    };
    check_all(Language::TypeScript, [movers, chains], frame, &|calls| {
        apart("phaser", runner, calls)
    });
}

#[test]
#[ignore = "needs the package motion"]
fn motion_examples_move_as_shown() {
    let movers = Driver {
        host: "motion",
        start: "const { values, frame } = stage(own);",
        move_to: "moveTo(#);",
        frame: "frame(#);",
        values: [
            "values.x.get()",
            "values.scale.get()",
            "values.rotate.get()",
            "values.opacity.get()",
        ],
        play: "play();",
        offsets: None,
        shake: "values.x.get() + 2 * values.y.get() + 4 * values.rotate.get()",
        ..PLAIN
    };
    let chains = Driver {
        start: "const { sprite, back, frame } = stage(own);",
        chain: Some(["playChain(sprite, back);", "sprite.get() + 2 * back.get()"]),
        is_for_chains: true,
        ..movers
    };
    let frame = [
        "import { stage } from './stage.js';\nimport * as own from './mINDEX.js';
CODE\nexport function go(t: number) { STEPS return RESULT; }",
        "go",
    ];
    let runner = |shop: &Workshop, calls: &[Call]| {
        shop.write("stage.ts", include_str!("stages/motion.ts"));
        scripts::typescript_modules(shop, calls)
    };
    check_all(Language::TypeScript, [movers, chains], frame, &|calls| {
        apart("motion", runner, calls)
    });
}
