//! Runs every usage example through `trials`. The Rust engines' examples are run by
//! the `bench` crate.

use kankyu_snippets::{CSharpMaths, Language, Options};

use crate::runners::{Call, input, native, results, run, scripts};
use crate::trials::{Chains, Driver, check};
use crate::workshop::Workshop;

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

/// What the other drivers start from.
pub const BARE: Driver = Driver {
    host: "",
    start: "",
    move_to: "mover.move_to(#);",
    play: "mover.play();",
    frame: "mover.update(#);",
    goals: ["#"; 4],
    shortest: "NEAREST(VALUE, GOAL)",
    values: [
        "mover.position()",
        "mover.scale()",
        "mover.angle()",
        "mover.opacity()",
        "mover.position()",
    ],
    offset: None,
    offsets: None,
    shake: "",
    chain: None,
    destroy: None,
};

const PLAIN: Driver = Driver {
    offsets: Some([
        "mover.position(FROM)",
        "mover.scale(FROM)",
        "mover.angle(FROM)",
        "mover.opacity(FROM)",
        "mover.position(FROM)",
    ]),
    shake: "mover.x(FROM) + 2 * mover.y(0) + 4 * mover.angle(0)",
    ..BARE
};

#[test]
fn rust_examples_move_as_shown() {
    let plain = Driver {
        start: "let mut mover = NAMEMover::new(REST);",
        offset: Some(["let mut mover = NAMEMover::default();", PLAIN.play]),
        shake: "mover.x(FROM) + 2.0 * mover.y(0.0) + 4.0 * mover.angle(0.0)",
        ..PLAIN
    };
    let frame = [
        "CODE\npub fn goINDEX(t: f32) -> f32 { STEPS RESULT }",
        "goINDEX",
    ];
    let run = |calls: &[Call]| run("movers-turn", &Options::default(), calls);
    check(Language::Rust, &[plain], frame, &run);
}

#[test]
fn csharp_examples_move_as_shown() {
    let bare = Driver {
        start: "Tweens.Running = null; var mover = new NAMEMover();",
        move_to: "mover.MoveTo(#);",
        play: "mover.Play();",
        frame: "mover.Update(#);",
        ..BARE
    };
    let plain = Driver {
        values: [
            "mover.Position",
            "mover.Scale",
            "mover.Angle",
            "mover.Opacity",
            "mover.Position",
        ],
        offsets: Some([
            "mover.Position(FROM)",
            "mover.Scale(FROM)",
            "mover.Angle(FROM)",
            "mover.Opacity(FROM)",
            "mover.Position(FROM)",
        ]),
        shake: "mover.X(FROM) + 2 * mover.Y(0) + 4 * mover.Angle(0)",
        ..bare
    };
    let monogame = |host| Driver {
        host,
        frame: "mover.Update(new GameTime(#));",
        goals: ["new Vector2(#, 0)", "new Vector2(#)", "# / 57.29578f", "#"],
        shortest: "NEAREST(mover.Angle, GOAL)",
        values: [
            "mover.Position.X",
            "mover.Scale.Y",
            "mover.Angle * 57.29578f",
            "mover.Opacity",
            "-mover.Position.Y",
        ],
        shake: "mover.Position.X - 2 * mover.Position.Y + 4 * mover.Angle * 57.29578f",
        ..bare
    };
    let chains = |play| Chains {
        play,
        frame: "mover.Frame(#);",
        places: [
            "mover.transform.position.x + 2 * back.position.x",
            "mover.transform.position.y + 2 * back.position.y",
        ],
    };
    let unity = |host, play: Option<_>| Driver {
        host,
        frame: "mover.Frame(#);",
        shortest: "GOAL",
        goals: [
            "new Vector3(#, 0, 0)",
            "Vector3.one * #",
            "Quaternion.Euler(0, 0, -#)",
            "#",
        ],
        values: [
            "mover.transform.position.x",
            "mover.transform.localScale.y",
            "-mover.transform.rotation.Degrees",
            "mover.group.alpha",
            "mover.transform.position.y",
        ],
        shake: "mover.transform.position.x + 2 * mover.transform.position.y
            - 4 * mover.transform.rotation.Degrees",
        chain: play.map(chains),
        destroy: (host != "unity")
            .then_some(["mover.Destroy();", "Tweens.Running == null ? 0 : 1"]),
        ..bare
    };
    let drivers = [
        plain,
        monogame("monogame"),
        monogame("monogame-extended"),
        unity("unity", None),
        unity("leantween", None),
        unity("dotween", Some("Tweens.Running = null; var mover = new MonoBehaviour(); var back = new Transform();
            NAMEMotion.PlayChain(mover.transform[[, back]]);")),
        unity("primetween", Some("Tweens.Running = null; var mover = new NAMEMotion(); var back = new Transform();
            mover.PlayChain(mover.transform[[, back]]);")),
    ];
    let frame = [
        "CODE\nstatic class TestINDEX { public static float Go(float t) { STEPS return RESULT; } }",
        "TestINDEX.Go",
    ];
    let mut options = Options::new(Language::CSharp);
    options.maths = Some(CSharpMaths::DotNet);
    let run = |calls: &[Call]| run("movers-turn", &options, calls);
    check(Language::CSharp, &drivers, frame, &run);
}

#[test]
fn cpp_examples_move_as_shown() {
    let plain = Driver {
        start: "NAMEMover mover;",
        ..PLAIN
    };
    let cocos = Driver {
        host: "cocos2d-x",
        start: "Node node;",
        move_to: "STEM_motion::moveTo(&node, #);",
        play: "STEM_motion::play(&node);",
        frame: "node.frame(#);",
        goals: ["Vec2(#, 0)", "#", "#", "#"],
        values: [
            "node.x",
            "node.scale",
            "node.rotation",
            "node.opacity / 255.0f",
            "node.y",
        ],
        offset: Some(["Node node; STEM_motion::Mover mover;", "mover.play(&node);"]),
        shake: "node.x + 2 * node.y + 4 * node.rotation",
        chain: Some(Chains {
            play: "Node node, back; STEM_motion::playChain(&node[[, &back]]);",
            frame: "node.frame(#);",
            places: ["node.x + 2 * back.x", "node.y + 2 * back.y"],
        }),
        ..BARE
    };
    let unreal = Driver {
        host: "unreal",
        start: "FAnyTarget target; FNAMEMover mover;",
        move_to: "mover.MoveTo(target, #);",
        play: "mover.Play(target);",
        frame: "mover.Tick(target, #);",
        goals: ["FVector(#)", "FVector(#)", "FQuat{-#}", "#"],
        shortest: "GOAL",
        values: [
            "target.Location.X",
            "target.Scale.X",
            "-target.Rotation.Pitch",
            "target.Opacity",
            "target.Location.Z",
        ],
        shake: "target.Location.X + 2 * target.Location.Z - 4 * target.Rotation.Pitch",
        chain: Some(Chains {
            play: "AActor sprite, back; FNAMEPlayer player; player.Play(sprite[[, back]]);",
            frame: "player.Tick(sprite[[, back]], #);",
            places: [
                "sprite.Location.X + 2 * back.Location.X",
                "sprite.Location.Z + 2 * back.Location.Z",
            ],
        }),
        ..BARE
    };
    let run = |calls: &[Call]| run("movers-turn", &Options::new(Language::Cpp), calls);
    check(Language::Cpp, &[plain, cocos, unreal], C_FRAME, &run);
}

const C_FRAME: [&str; 2] = [
    "CODE\nfloat goINDEX(float t) { STEPS return RESULT; }",
    "goINDEX",
];

#[test]
fn raylib_examples_are_c99_and_move_as_shown() {
    let raylib = Driver {
        host: "raylib",
        start: "static NAMEMover zeroed; NAMEMover mover = zeroed; VALUE = REST;",
        move_to: "{ #; NAMEMoveTo(&mover, goal); }",
        shortest: "GOAL; goal = ease_STEM_nearest(VALUE, goal)",
        play: "PlayNAMEMover(&mover);",
        frame: "frame_time = #; UpdateNAMEMover(&mover);",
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
            "-mover.position.y",
        ],
        shake: "mover.position.x - 2 * mover.position.y + 4 * mover.roll",
        ..BARE
    };
    let run = |calls: &[Call]| apart("raylib", native::c99, calls);
    check(Language::Cpp, &[raylib], C_FRAME, &run);
}

#[test]
fn typescript_examples_move_as_shown() {
    let bare = Driver {
        start: "const mover = new NAMEMover();",
        move_to: "mover.moveTo(#);",
        values: [
            "mover.position",
            "mover.scale",
            "mover.angle",
            "mover.opacity",
            "mover.position",
        ],
        ..BARE
    };
    let plain = Driver {
        offsets: PLAIN.offsets,
        shake: PLAIN.shake,
        ..bare
    };
    let mut d3 = Driver {
        host: "d3-ease",
        frame: "mover.update(1000 * #);",
        shake: "mover.position.x - 2 * mover.position.y + 4 * mover.degrees",
        ..bare
    };
    d3.values[4] = "-mover.position";
    let gsap = Driver {
        host: "gsap",
        start: "const mover = { x: 0, y: 0, scale: 1, rotation: 0, opacity: 1 };
            gsap.globalTimeline.clear(); gsap.ticker.remove(gsap.updateRoot);",
        move_to: "moveTo(mover, #);",
        play: "play(mover);",
        frame: "gsap.updateRoot(gsap.globalTimeline.time() + #); gsap.ticker.sleep();",
        values: ["mover.x", "mover.scale", "mover.rotation", "mover.opacity", "-mover.y"],
        offset: Some([
            "const mover = { x: 0, y: 0, scale: 1, rotation: 0, opacity: 1 }, player = new NAMEMover();
            gsap.globalTimeline.clear(); gsap.ticker.remove(gsap.updateRoot);",
            "player.play(mover);",
        ]),
        shake: "mover.x - 2 * mover.y + 4 * mover.rotation",
        ..BARE
    };
    let frame = [
        "CODE\nexport function go(t: number) { STEPS return RESULT; }",
        "go",
    ];
    let run = |calls: &[Call]| apart("movers-modules", scripts::typescript_modules, calls);
    check(Language::TypeScript, &[d3, gsap, plain], frame, &run);
}

#[test]
fn lua_examples_move_as_shown() {
    let plain = Driver {
        start: "local mover = NAMEMover.new(REST)",
        move_to: "mover:move_to(#)",
        play: "mover:play()",
        frame: "mover:update(#)",
        values: [
            "mover:position()",
            "mover:scale()",
            "mover:angle()",
            "mover:opacity()",
            "mover:position()",
        ],
        offsets: Some([
            "mover:position(FROM)",
            "mover:scale(FROM)",
            "mover:angle(FROM)",
            "mover:opacity(FROM)",
            "mover:position(FROM)",
        ]),
        shake: "mover:x(FROM) + 2 * mover:y(0) + 4 * mover:angle(0)",
        ..BARE
    };
    let frame = ["CODE\nlocal function go(t) STEPS return RESULT end\n", "go"];
    let run = |calls: &[Call]| run("movers-turn", &Options::new(Language::Lua), calls);
    check(Language::Lua, &[plain], frame, &run);
}

#[test]
fn gdscript_examples_move_as_shown() {
    let bare = Driver {
        start: "# The script is the mover.",
        move_to: "move_to(#)",
        play: "play()",
        ..BARE
    };
    let plain = Driver {
        frame: "advance(#)",
        values: [
            "position_now",
            "scale_now",
            "angle_now",
            "opacity_now",
            "position_now",
        ],
        offsets: Some([
            "position_now(FROM)",
            "scale_now(FROM)",
            "angle_now(FROM)",
            "opacity_now(FROM)",
            "position_now(FROM)",
        ]),
        shake: "x_now(FROM) + 2 * y_now(0) + 4 * angle_now(0)",
        ..bare
    };
    let godot = Driver {
        host: "godot",
        frame: "frame(#)",
        goals: ["Vector2(#, 0.0)", "Vector2.ONE * #", "deg_to_rad(#)", "#"],
        shortest: "NEAREST(rotation, GOAL)",
        values: [
            "position.x",
            "scale.y",
            "rotation_degrees",
            "modulate.a",
            "-position.y",
        ],
        shake: "position.x - 2 * position.y + 4 * rotation_degrees",
        chain: Some(Chains {
            play: "var back = Node2D.new()\n\tplay_chain(self[[, back]])",
            frame: "frame(#)",
            places: [
                "position.x + 2 * back.position.x",
                "-position.y - 2 * back.position.y",
            ],
        }),
        ..bare
    };
    let frame = ["CODE\n\nfunc go(t):\n\tSTEPS\n\treturn RESULT\n", "go"];
    let run = |calls: &[Call]| apart("movers-objects", scripts::gdscript_objects, calls);
    check(Language::GdScript, &[godot, plain], frame, &run);
}
