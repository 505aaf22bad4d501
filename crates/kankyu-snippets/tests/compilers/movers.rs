//! Runs every usage example through the scripts of `trials`. The Rust engines' examples are run by
//! the `bench` crate.

use kankyu_snippets::{CSharpMaths, Language, Options};

use crate::runners::{Call, input, native, results, run, scripts};
use crate::trials::{Driver, check};
use crate::workshop::Workshop;

const NUMBERS: [&str; 4] = ["#"; 4];

/// Runs calls that cannot share a file.
pub fn apart(
    name: &str,
    runner: fn(&Workshop, &[Call]) -> String,
    calls: &[Call],
) -> Vec<Vec<f64>> {
    let shop = Workshop::new(name);
    shop.write("input", &input(calls));
    results(calls, &runner(&shop, calls))
}

pub const PLAIN: Driver = Driver {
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
    begins_whole: true,
    offset_start: None,
    play: "mover.play();",
    offsets: Some([
        "mover.position(0)",
        "mover.scale(1)",
        "mover.angle(0)",
        "mover.opacity(1)",
    ]),
    shake: "mover.x(0) + 2 * mover.y(0) + 4 * mover.angle(0)",
    chain: None,
    is_for_chains: false,
};

#[test]
fn rust_movers_turn_in_mid_flight() {
    let plain = Driver {
        start: "let mut mover = Mover::new(0.0);",
        begins_whole: false,
        offset_start: Some("let mut mover = Mover::default();"),
        offsets: Some([
            "mover.position(0.0)",
            "mover.scale(0.0)",
            "mover.angle(0.0)",
            "mover.opacity(0.0)",
        ]),
        shake: "mover.x(0.0) + 2.0 * mover.y(0.0) + 4.0 * mover.angle(0.0)",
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
        play: "mover.Play();",
        offsets: Some([
            "mover.Position(0)",
            "mover.Scale(1)",
            "mover.Angle(0)",
            "mover.Opacity(1)",
        ]),
        shake: "mover.X(0) + 2 * mover.Y(0) + 4 * mover.Angle(0)",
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
        offsets: Some([
            "mover.Position.X",
            "mover.Scale.Y",
            "mover.Angle * 57.29578f",
            "mover.Opacity",
        ]),
        shake: "mover.Position.X + 2 * mover.Position.Y + 4 * mover.Angle * 57.29578f",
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
        offsets: None,
        shake: "mover.transform.position.x + 2 * mover.transform.position.y
            + 4 * mover.transform.rotation.eulerAngles.x",
        ..plain
    };
    let drivers = [
        monogame("monogame"),
        monogame("monogame-extended"),
        unity("unity"),
        unity("dotween"),
        unity("leantween"),
        unity("primetween"),
        Driver {
            start: "Tweens.Running = null; var mover = new ChainMotion();",
            chain: Some([
                "var back = new Transform(); mover.PlayChain(mover.transform, back);",
                "mover.transform.position.x + 2 * back.position.x",
            ]),
            is_for_chains: true,
            ..unity("primetween")
        },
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
        offset_start: Some("Node node; Mover mover;"),
        play: "mover.play(&node);",
        offsets: None,
        shake: "node.position + 2 * node.y + 4 * node.rotation",
        chain: Some([
            "Node back; playChain(&node, &back);",
            "node.position + 2 * back.position",
        ]),
        ..PLAIN
    };
    let unreal = Driver {
        host: "unreal",
        start: "FAnyTarget target; FMover mover;",
        move_to: "mover.MoveTo(target, #);",
        frame: "mover.Tick(target, #);",
        goals: ["FVector(#)", "FVector(#)", "FQuat{#}", "#"],
        values: [
            "target.Location.X",
            "target.Scale.X",
            "target.Rotation.Yaw",
            "target.Opacity",
        ],
        play: "mover.Play(target);",
        offsets: None,
        shake: "target.Location.X + 2 * target.Location.Y + 4 * target.Rotation.Yaw",
        ..PLAIN
    };
    let unreal_chains = Driver {
        start: "AActor sprite, back; FChainPlayer player;",
        frame: "player.Tick(sprite, back, #);",
        chain: Some([
            "player.Play(sprite, back);",
            "sprite.Location.X + 2 * back.Location.X",
        ]),
        is_for_chains: true,
        ..unreal
    };
    // A header that is already included adds nothing to the namespace.
    let frame = [
        "#include <cmath>\n#include \"cocos2d.h\"\n#include \"CoreMinimal.h\"\nnamespace case_INDEX {\nCODE\nfloat go(float t) { STEPS return RESULT; }\n}",
        "case_INDEX::go",
    ];
    let run = |calls: &[Call]| run("movers-turn", &Options::new(Language::Cpp), calls);
    check(
        Language::Cpp,
        &[plain, cocos, unreal, unreal_chains],
        frame,
        &run,
    );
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
        begins_whole: false,
        play: "PlayMover(&mover);",
        offsets: None,
        shake: "mover.position.x + 2 * mover.position.y + 4 * mover.roll",
        ..PLAIN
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
        offsets: Some([
            "mover.offset",
            "1 + mover.offset",
            "mover.offset",
            "1 + mover.offset",
        ]),
        shake: "mover.offset.x + 2 * mover.offset.y + 4 * mover.offset.roll",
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
        offset_start: Some(
            "const mover = { x: 0, y: 0, scale: 1, rotation: 0, opacity: 1 }, player = new Mover();
            gsap.ticker.remove(gsap.updateRoot);",
        ),
        play: "player.play(mover);",
        offsets: None,
        shake: "mover.x + 2 * mover.y + 4 * mover.rotation",
        ..PLAIN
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
        begins_whole: false,
        play: "mover:play()",
        offsets: Some([
            "mover:position(0)",
            "mover:scale(0)",
            "mover:angle(0)",
            "mover:opacity(0)",
        ]),
        shake: "mover:x(0) + 2 * mover:y(0) + 4 * mover:angle(0)",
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
        play: "play()",
        offsets: Some([
            "position_now(0)",
            "scale_now(1)",
            "angle_now(0)",
            "opacity_now(1)",
        ]),
        shake: "x_now(0) + 2 * y_now(0) + 4 * angle_now(0)",
        ..PLAIN
    };
    let godot = Driver {
        host: "godot",
        frame: "frame(#)",
        goals: ["Vector2(#, 1.0)", "Vector2(#, 1.0)", "#", "#"],
        values: ["position.x", "scale.x", "rotation", "modulate.a"],
        offsets: Some(["position.x", "scale.y", "rotation_degrees", "modulate.a"]),
        shake: "position.x + 2 * position.y + 4 * rotation_degrees",
        chain: Some([
            "var back = Node2D.new()\n\tplay_chain(self, back)",
            "position.x + 2 * back.position.x",
        ]),
        ..plain
    };
    let frame = ["CODE\n\nfunc go(t):\n\tSTEPS\n\treturn RESULT\n", "go"];
    let run = |calls: &[Call]| apart("movers-objects", scripts::gdscript_objects, calls);
    check(Language::GdScript, &[godot, plain], frame, &run);
}
