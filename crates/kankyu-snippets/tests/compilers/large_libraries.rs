//! Examples against libraries that are too large to install for every run. `docs/architecture.md` has
//! the command.

use kankyu::engines::Engine;
use kankyu_snippets::{Host, Language, Options};

use crate::hosts::curves;
use crate::movers::{BARE, apart};
use crate::runners::{Call, native, numbered, scripts};
use crate::support::assert_near;
use crate::trials::{Chains, Driver, check};
use crate::workshop::Workshop;

/// Runs the trials, and then the example of each built-in, which `start`s and moves to 1.
fn check_all(
    language: Language,
    driver: Driver,
    frame: [&str; 2],
    run: &dyn Fn(&[Call]) -> Vec<Vec<f64>>,
) {
    check(language, &[driver], frame, run);
    let inputs = [0.125, 0.375, 0.875, 1.25, 1.875];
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
        let example = Host::of(engine).unwrap().example(
            curve,
            2.0,
            &numbered(&Options::default(), "case", index),
        );
        let [code, entry] = frame.map(|template| {
            template
                .replace("STEPS", &steps.concat())
                .replace("RESULT", driver.values[0])
                .replace("NAME", "CaseINDEX")
                .replace("STEM", "caseINDEX")
                .replace("INDEX", &index.to_string())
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
        move_to: "STEM_motion::moveTo(&item, #);",
        play: "STEM_motion::play(&item);",
        frame: "item.frame(#);",
        goals: ["QPointF(#, 0)", "#", "#", "#"],
        values: [
            "item.x()",
            "item.scale()",
            "item.rotation()",
            "item.opacity()",
            "-item.y()",
        ],
        shake: "item.x() - 2 * item.y() + 4 * item.rotation()",
        chain: Some(Chains {
            play: "Item item, back; STEM_motion::playChain(&item[[, &back]]);",
            frame: "item.frame(#);",
            places: ["item.x() + 2 * back.x()", "-item.y() - 2 * back.y()"],
        }),
        ..BARE
    };
    let frame = [
        "CODE\nfloat goINDEX(float t) { STEPS return RESULT; }",
        "goINDEX",
    ];
    let runner = |shop: &Workshop, calls: &[Call]| {
        let prelude = concat!("#include <cmath>\n", include_str!("stages/qt.h"));
        shop.write("main.cpp", &native::c_program(prelude, calls, "float"));
        shop.run("g++ -std=c++17 -fPIC -Wall -Wextra -Werror main.cpp -o main $(pkg-config --cflags --libs Qt6Widgets) && ./main < input")
    };
    check_all(Language::Cpp, movers, frame, &|calls| {
        apart("qt", runner, calls)
    });
}

#[test]
#[ignore = "needs the package phaser"]
fn phaser_examples_move_as_shown() {
    let movers = Driver {
        host: "phaser",
        start: "const { sprite, frame, destroy, running } = stage(), mover = new NAMEMover(sprite); void destroy, void running;",
        move_to: "mover.moveTo(#);",
        frame: "frame(#);",
        values: [
            "sprite.x",
            "sprite.scale",
            "sprite.angle",
            "sprite.alpha",
            "-sprite.y",
        ],
        shake: "sprite.x - 2 * sprite.y + 4 * sprite.angle",
        chain: Some(Chains {
            play: "const { sprite, back, frame } = stage(); playChain(sprite[[, back]]);",
            frame: "frame(#);",
            places: ["sprite.x + 2 * back.x", "-sprite.y - 2 * back.y"],
        }),
        destroy: Some(["destroy();", "running()"]),
        ..BARE
    };
    let frame = [
        "import { stage } from './stage.js';\nCODE\nexport function go(t: number) { STEPS return RESULT; }",
        "go",
    ];
    let runner = |shop: &Workshop, calls: &[Call]| {
        shop.write("stage.ts", include_str!("stages/phaser.ts"));
        scripts::typescript_modules(shop, calls)
    };
    check_all(Language::TypeScript, movers, frame, &|calls| {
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
            "-values.y.get()",
        ],
        play: "play();",
        shake: "values.x.get() - 2 * values.y.get() + 4 * values.rotate.get()",
        chain: Some(Chains {
            play: "const { sprite, back, frame } = stage(own); playChain(sprite[[, back]]);",
            frame: "frame(#);",
            places: [
                "sprite.get() + 2 * back.get()",
                "-sprite.get() - 2 * back.get()",
            ],
        }),
        destroy: Some([
            "values.x.destroy(); frame(0.125); let changes = 0; values.x.on('change', () => void changes++);",
            "changes",
        ]),
        ..BARE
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
    check_all(Language::TypeScript, movers, frame, &|calls| {
        apart("motion", runner, calls)
    });
}
