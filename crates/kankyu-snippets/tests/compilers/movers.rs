//! Sends every usage example to one goal after another, the last time in mid-flight. The Rust
//! engines' examples are run by the `bench` crate.

use kankyu::Curve;
use kankyu_snippets::{
    CSharpMaths, Host, Language, NameOrder, Options, Property, Style, snippet, usage,
};

use crate::runners::{Call, input, native, results, run, scripts};
use crate::support::{assert_near, curve};
use crate::workshop::Workshop;

const SECONDS: f64 = 2.0;

/// The goals, each with the frames that follow it. `t` is the input.
const SCRIPT: [(&str, &[&str]); 3] = [
    ("0.3", &["3.0"]),
    ("0.7", &["0.5", "0.25"]),
    ("0.4", &["t"]),
];

/// The first input shows that a new goal makes nothing jump.
const INPUTS: [f64; 5] = [0.0, 0.25, 0.625, 1.5, 2.5];

/// Where the script ends up.
fn expected(curve: &Curve, t: f64) -> f64 {
    let turn = 0.3 + 0.4 * curve.value(0.75 / SECONDS);
    turn + (0.4 - turn) * curve.value(t / SECONDS)
}

/// How to work one kind of example. In `move_to`, `frame` and `goals`, `#` is a number.
struct Driver {
    /// The host's key; empty for the plain example.
    host: &'static str,
    /// Declares the `mover`.
    start: &'static str,
    move_to: &'static str,
    frame: &'static str,
    /// The goal for each property, in the order of `Property::ALL`.
    goals: [&'static str; 4],
    /// Each property's present value.
    values: [&'static str; 4],
}

const NUMBERS: [&str; 4] = ["#"; 4];

struct Case {
    call: Call,
    curve: Curve,
    tolerance: f64,
}

/// Every example that `driver` works, inside `frame`, which has `CODE`, `INDEX`, `STEPS` and
/// `RESULT`. Engines have the first curve built in; the second overshoots.
fn add(cases: &mut Vec<Case>, language: Language, driver: &Driver, frame: [&str; 2]) {
    let suffix = match language {
        Language::CSharp | Language::Cpp => "f",
        _ => "",
    };
    let with = |template: &str, number: &str| match number {
        "t" => template.replace('#', number),
        _ => template.replace('#', &[number, suffix].concat()),
    };
    for (index, &property) in Property::ALL.iter().enumerate() {
        let mut steps = vec![driver.start.to_string()];
        for (goal, frames) in SCRIPT {
            let move_to = driver.move_to.replace('#', driver.goals[index]);
            steps.push(with(&move_to, goal));
            steps.extend(frames.iter().map(|seconds| with(driver.frame, seconds)));
        }
        if driver.host == "unity" || driver.host.ends_with("tween") {
            let group = "mover.group = new CanvasGroup();";
            steps[0] += if property == Property::Fade {
                group
            } else {
                ""
            };
        }
        for curve in ["quad-out", "spring"].map(curve) {
            let mut options = Options::new(language);
            options.property = property;
            // Half of the cases have the other value of every option.
            if index % 2 == 1 {
                (options.style, options.order) = (Style::Adjustable, NameOrder::EaseFirst);
                options.namespace = "Game.Juice".parse().ok();
                options.class = "Easings".parse().ok();
                options.seconds = Some(SECONDS);
            }
            let code = match Host::ALL.iter().find(|host| host.key() == driver.host) {
                Some(host) => host.example(&curve, SECONDS, &options).code,
                None => {
                    let example = usage(&curve, SECONDS, &options).code;
                    snippet(&curve, &options).code + "\n" + &example
                }
            };
            let [code, entry] = frame.map(|template| {
                template
                    .replace("INDEX", &cases.len().to_string())
                    .replace("STEPS", &steps.join("\n\t"))
                    .replace("RESULT", driver.values[index])
                    .replace("CODE", &code)
            });
            let has_bytes = (driver.host, property) == ("cocos2d-x", Property::Fade);
            cases.push(Case {
                call: Call {
                    code,
                    entry,
                    inputs: INPUTS.into(),
                },
                curve,
                tolerance: if has_bytes { 1.5 / 255.0 } else { 1e-5 },
            });
        }
    }
}

/// `frame` is the code around each example, and the name of its entry.
fn check(
    language: Language,
    drivers: &[Driver],
    frame: [&str; 2],
    run: &dyn Fn(&[Call]) -> Vec<Vec<f64>>,
) {
    let mut cases = Vec::new();
    for driver in drivers {
        add(&mut cases, language, driver, frame);
    }
    let calls: Vec<Call> = cases.iter().map(|case| case.call.clone()).collect();
    for (case, values) in cases.iter().zip(run(&calls)) {
        for (t, actual) in INPUTS.into_iter().zip(values) {
            let what = format!("{}\nat {t}", case.call.code);
            assert_near(actual, expected(&case.curve, t), case.tolerance, what);
        }
    }
}

/// Runs calls that cannot share a file.
fn apart(name: &str, runner: fn(&Workshop, &[Call]) -> String, calls: &[Call]) -> Vec<Vec<f64>> {
    let shop = Workshop::new(name);
    shop.write("input", &input(calls));
    results(calls, &runner(&shop, calls))
}

const PLAIN: Driver = Driver {
    host: "",
    start: "",
    move_to: "mover.move_to(#);",
    frame: "mover.update(#);",
    goals: NUMBERS,
    values: [
        "mover.position()",
        "mover.scale()",
        "mover.angle()",
        "mover.opacity()",
    ],
};

#[test]
fn rust_movers_turn_in_mid_flight() {
    let plain = Driver {
        start: "let mut mover = Mover::new(0.0);",
        ..PLAIN
    };
    let frame = [
        "pub mod case_INDEX {\nCODE\npub fn go(t: f32) -> f32 { STEPS RESULT }\n}",
        "case_INDEX::go",
    ];
    let run = |calls: &[Call]| run("movers-turn", &Options::default(), calls);
    check(Language::Rust, &[plain], frame, &run);
}

#[test]
fn csharp_movers_turn_in_mid_flight() {
    let plain = Driver {
        start: "Tweens.Running = null; var mover = new Mover();",
        move_to: "mover.MoveTo(#);",
        frame: "mover.Update(#);",
        values: [
            "mover.Position",
            "mover.Scale",
            "mover.Angle",
            "mover.Opacity",
        ],
        ..PLAIN
    };
    let monogame = |host| Driver {
        host,
        frame: "mover.Update(new GameTime(#));",
        goals: ["new Vector2(#)", "new Vector2(#)", "#", "#"],
        values: [
            "mover.Position.X",
            "mover.Scale.X",
            "mover.Angle",
            "mover.Opacity",
        ],
        ..plain
    };
    let unity = |host| Driver {
        host,
        frame: "mover.Frame(#);",
        goals: ["new Vector3(#)", "new Vector3(#)", "new Quaternion(#)", "#"],
        values: [
            "mover.transform.position.x",
            "mover.transform.localScale.x",
            "mover.transform.rotation.eulerAngles.x",
            "mover.group.alpha",
        ],
        ..plain
    };
    let drivers = [
        monogame("monogame"),
        monogame("monogame-extended"),
        unity("unity"),
        unity("dotween"),
        unity("leantween"),
        plain,
    ];
    let frame = [
        "namespace CaseINDEX {\nCODE\nstatic class Test { public static float Go(float t) { STEPS return RESULT; } }\n}",
        "CaseINDEX.Test.Go",
    ];
    let mut options = Options::new(Language::CSharp);
    options.maths = Some(CSharpMaths::DotNet);
    let run = |calls: &[Call]| run("movers-turn", &options, calls);
    check(Language::CSharp, &drivers, frame, &run);
}

#[test]
fn cpp_movers_turn_in_mid_flight() {
    let plain = Driver {
        start: "Mover mover;",
        ..PLAIN
    };
    let cocos = Driver {
        host: "cocos2d-x",
        start: "Node node;",
        move_to: "moveTo(&node, #);",
        frame: "node.frame(#);",
        goals: ["Vec2{#}", "#", "#", "#"],
        values: [
            "node.position",
            "node.scale",
            "node.rotation",
            "node.opacity / 255.0f",
        ],
    };
    // A header that is already included adds nothing to the namespace.
    let frame = [
        "#include <cmath>\n#include \"cocos2d.h\"\nnamespace case_INDEX {\nCODE\nfloat go(float t) { STEPS return RESULT; }\n}",
        "case_INDEX::go",
    ];
    let run = |calls: &[Call]| run("movers-turn", &Options::new(Language::Cpp), calls);
    check(Language::Cpp, &[plain, cocos], frame, &run);
}

#[test]
fn raylib_movers_are_c99_and_turn_in_mid_flight() {
    let raylib = Driver {
        host: "raylib",
        start: "static Mover zeroed; Mover mover = zeroed;",
        move_to: "{ #; MoveTo(&mover, goal); }",
        frame: "frame_time = #; UpdateMover(&mover);",
        goals: [
            "Vector2 goal = {#, 0}",
            "float goal = #",
            "float goal = #",
            "float goal = #",
        ],
        values: [
            "mover.position.x",
            "mover.scale",
            "mover.angle",
            "mover.opacity",
        ],
    };
    let frame = [
        "CODE
static float frame_time;
float GetFrameTime(void) { return frame_time; }
float go(float t) { STEPS return RESULT; }",
        "go",
    ];
    let run = |calls: &[Call]| apart("raylib", native::c99, calls);
    check(Language::Cpp, &[raylib], frame, &run);
}

#[test]
fn typescript_movers_turn_in_mid_flight() {
    let plain = Driver {
        start: "const mover = new Mover();",
        move_to: "mover.moveTo(#);",
        values: [
            "mover.position",
            "mover.scale",
            "mover.angle",
            "mover.opacity",
        ],
        ..PLAIN
    };
    let d3 = Driver {
        host: "d3-ease",
        frame: "mover.update(1000 * #);",
        ..plain
    };
    let gsap = Driver {
        host: "gsap",
        start: "const mover = { x: 0, scale: 1, rotation: 0, opacity: 1 };
            gsap.ticker.remove(gsap.updateRoot);",
        move_to: "moveTo(mover, #);",
        frame: "gsap.updateRoot(gsap.globalTimeline.time() + #); gsap.ticker.sleep();",
        goals: NUMBERS,
        values: ["mover.x", "mover.scale", "mover.rotation", "mover.opacity"],
    };
    let frame = [
        "CODE\nexport function go(t: number) { STEPS return RESULT; }",
        "go",
    ];
    let run = |calls: &[Call]| apart("movers-modules", scripts::typescript_modules, calls);
    check(Language::TypeScript, &[d3, gsap, plain], frame, &run);
}

#[test]
fn lua_movers_turn_in_mid_flight() {
    let plain = Driver {
        start: "local mover = Mover.new(0)",
        move_to: "mover:move_to(#)",
        frame: "mover:update(#)",
        values: [
            "mover:position()",
            "mover:scale()",
            "mover:angle()",
            "mover:opacity()",
        ],
        ..PLAIN
    };
    let frame = ["CODE\nlocal function go(t) STEPS return RESULT end\n", "go"];
    let run = |calls: &[Call]| run("movers-turn", &Options::new(Language::Lua), calls);
    check(Language::Lua, &[plain], frame, &run);
}

#[test]
fn gdscript_movers_turn_in_mid_flight() {
    let plain = Driver {
        move_to: "move_to(#)",
        start: "# The script is the mover.",
        frame: "advance(#)",
        values: ["position_now", "scale_now", "angle_now", "opacity_now"],
        ..PLAIN
    };
    let godot = Driver {
        host: "godot",
        frame: "frame(#)",
        goals: ["Vector2(#, 1.0)", "Vector2(#, 1.0)", "#", "#"],
        values: ["position.x", "scale.x", "rotation", "modulate.a"],
        ..plain
    };
    let frame = ["CODE\n\nfunc go(t):\n\tSTEPS\n\treturn RESULT\n", "go"];
    let run = |calls: &[Call]| apart("movers-objects", scripts::gdscript_objects, calls);
    check(Language::GdScript, &[godot, plain], frame, &run);
}
