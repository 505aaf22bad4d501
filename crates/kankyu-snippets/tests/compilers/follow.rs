use kankyu::follow::{Follower, Kind};
use kankyu_snippets::{CSharpMaths, Language, Options, Precision, follow};

use crate::runners::{Call, numbered, run, widths};
use crate::support::assert_near;

/// The first has a known value. The others take each sequence of formulas to its limits.
const FOLLOWERS: [&str; 23] = [
    "spring(stiffness=100, damping=10)",
    "spring(stiffness=100, damping=20)",
    "spring(stiffness=100, damping=20.0001)",
    "spring(stiffness=100, damping=19.9999)",
    "spring(stiffness=80, damping=90, mass=2)",
    "spring(stiffness=1, damping=2)",
    "spring(stiffness=100000, damping=10000, mass=0.01)",
    "spring(duration=0.4, bounce=0.5)",
    "smooth-damp(time=0.3)",
    "smooth-damp(time=0.001)",
    "damp(half-life=0.12)",
    "damp(half-life=1)",
    "damp(half-life=0.12, wrap=0.875)",
    "damp(half-life=0.12, max-speed=1.5)",
    "damp(half-life=0.05, wrap=1.375, max-speed=0.5)",
    "smooth-damp(time=0.3, wrap=0.875)",
    "smooth-damp(time=0.3, max-speed=1)",
    "smooth-damp(time=0.1, wrap=1.375, max-speed=0.5)",
    "spring(wrap=0.875)",
    "spring(max-speed=1.5)",
    "spring(damping=20, wrap=1.375, max-speed=0.5)",
    "spring(damping=50, wrap=1.375, max-speed=1)",
    "spring(stiffness=4, damping=4, wrap=6.283185307179586)",
];

/// Some frames from a starting state. Its texts are expressions of `t` in any language.
struct Trial {
    velocity: f64,
    frames: &'static str,
    dt: &'static str,
    /// How far the target, which starts at 1, moves in each frame.
    stride: f64,
    result: &'static str,
    inputs: &'static [f64],
    /// The values of `frames` and `dt`.
    timing: fn(f64) -> (f64, f64),
}

/// Half a second from rest, at `t` frames a second.
const FROM_REST: Trial = Trial {
    velocity: 0.0,
    frames: "t / 2.0",
    dt: "1.0 / t",
    stride: 0.0,
    result: "pos",
    inputs: &[2.0, 30.0, 60.0, 144.0],
    timing: |t| (t / 2.0, 1.0 / t),
};

/// Three frames of `t` seconds, thrown at a target that comes to meet it.
const THROWN: Trial = Trial {
    velocity: 30.0,
    frames: "3.0",
    dt: "t",
    stride: -0.25,
    result: "pos",
    inputs: &[0.0, 0.0078125, 0.0625, 0.25, 10.0],
    timing: |t| (3.0, t),
};

const TRIALS: [Trial; 3] = [
    FROM_REST,
    THROWN,
    Trial {
        result: "vel",
        ..THROWN
    },
];

impl Trial {
    fn expected(&self, follower: &Follower, t: f64) -> f64 {
        let (frames, dt) = (self.timing)(t);
        let (mut position, mut velocity) = (0.0, self.velocity);
        for frame in 0..frames as u32 {
            follower.step(
                &mut position,
                &mut velocity,
                1.0 + self.stride * f64::from(frame),
                dt,
            );
        }
        if self.result == "pos" {
            position
        } else {
            velocity
        }
    }

    /// The function `name`, which runs this trial on the step function `entry`.
    fn function(&self, options: &Options, name: &str, entry: &str, kind: Kind) -> String {
        let language = options.language;
        let single = options.precision == Precision::Single;
        let (float, suffix) = match (language, single) {
            (Language::Rust, true) => ("f32", ""),
            (Language::Rust, false) => ("f64", ""),
            (Language::CSharp | Language::Cpp, true) => ("float", "f"),
            (_, true) => ("float", ""),
            (_, false) => ("double", ""),
        };
        let step = match language {
            _ if kind == Kind::Damp => "pos = ENTRY(pos, REST)",
            Language::Rust => "ENTRY(&mut pos, &mut vel, REST)",
            Language::CSharp => "ENTRY(ref pos, ref vel, REST)",
            Language::TypeScript => {
                "const s = { position: pos, velocity: vel }; ENTRY(s, REST); pos = s.position; vel = s.velocity"
            }
            Language::GdScript => "var s = ENTRY(pos, vel, REST)\n\t\tpos = s.x\n\t\tvel = s.y",
            Language::Lua => "pos, vel = ENTRY(pos, vel, REST)",
            Language::Wgsl => "ENTRY(&pos, &vel, REST)",
            _ => "ENTRY(pos, vel, REST)",
        };
        let braced = "while (n < FRAMES) { STEP; n += 1.0; } return RESULT + 0.0 * vel; }";
        let function = match language {
            Language::Rust => "#[allow(unused_mut)] fn NAME(t: FLOAT) -> FLOAT { let (mut pos, mut vel, mut n) = (0.0, START, 0.0); \
                while n < FRAMES { STEP; n += 1.0; } RESULT + 0.0 * vel }".into(),
            Language::CSharp => format!("static class NAME {{ public static FLOAT Value(FLOAT t) {{ FLOAT pos = 0.0, vel = START, n = 0.0; {braced} }}"),
            Language::TypeScript => format!("function NAME(t: number) {{ let pos = 0, vel = START, n = 0; {braced}"),
            Language::GdScript => "static func NAME(t):\n\tvar pos = 0.0\n\tvar vel = START\n\tvar n = 0.0\n\
                \twhile n < FRAMES:\n\t\tSTEP\n\t\tn += 1.0\n\treturn RESULT".into(),
            Language::Lua => "local function NAME(t) local pos, vel = 0, START for n = 0, FRAMES - 1 do STEP end return RESULT end".into(),
            Language::Wgsl => format!("fn NAME(t: f32) -> f32 {{ var pos = 0.0; var vel = START; var n = 0.0; {braced}"),
            _ => format!("FLOAT NAME(FLOAT t) {{ FLOAT pos = 0.0, vel = START, n = 0.0; {braced}"),
        };
        let rest = format!("1.0 + n * {:?}{suffix}, {}", self.stride, self.dt);
        let blanks = [
            ("STEP", step),
            ("REST", &rest.replace(&format!(".0{suffix},"), ".0,")),
            ("FRAMES", self.frames),
            ("START", &format!("{:?}", self.velocity)),
            (".0", &format!(".0{suffix}")),
            ("RESULT", self.result),
            ("FLOAT", float),
            ("NAME", name),
            ("ENTRY", entry),
        ];
        blanks
            .iter()
            .fold(function, |text, (blank, value)| text.replace(blank, value))
    }
}

fn check(name: &str, options: &Options) {
    let (mut cases, mut calls) = (Vec::new(), Vec::new());
    for (index, text) in FOLLOWERS.iter().enumerate() {
        let follower: Follower = text.parse().unwrap();
        let snippet = follow::snippet(&follower, &numbered(options, "follow", index));
        // Damping keeps no velocity.
        let trials = &TRIALS[..if follower.kind() == Kind::Damp { 2 } else { 3 }];
        let (mut code, mut entries) = (snippet.code, Vec::new());
        for (number, trial) in trials.iter().enumerate() {
            let name = format!("trial{index}_{number}");
            code += &format!(
                "\n{}\n",
                trial.function(options, &name, &snippet.entry, follower.kind())
            );
            entries.push(match options.language {
                Language::CSharp => name + ".Value",
                _ => name,
            });
        }
        for (number, (trial, entry)) in trials.iter().zip(entries).enumerate() {
            // With an engine's maths each call is a file, and only one may declare the function.
            let repeats = options.maths.is_some() && number > 0;
            calls.push(Call {
                code: if repeats { String::new() } else { code.clone() },
                entry,
                inputs: trial.inputs.to_vec(),
            });
            cases.push((follower.clone(), trial));
        }
    }
    let tolerance = match (options.language, options.precision) {
        (Language::Glsl | Language::Hlsl | Language::Wgsl, _) => 2e-3,
        // A `Vector2` has 32 bits.
        (Language::GdScript, _) | (_, Precision::Single) => 2e-5,
        (_, Precision::Double) => 1e-10,
    };
    let (results, mut largest) = (run(name, options, &calls), 0.0_f64);
    for ((follower, trial), values) in cases.iter().zip(&results) {
        for (&t, &actual) in trial.inputs.iter().zip(values) {
            let size = if trial.result == "vel" {
                trial.velocity
            } else {
                1.0
            };
            let expected = trial.expected(follower, t);
            let what = format!("{} of {follower} in {options:?} at {t}", trial.result);
            assert_near(actual, expected, tolerance * size, what);
            largest = largest.max((actual - expected).abs() / size);
        }
    }
    for &actual in &results[0] {
        assert_near(actual, 1.074591, tolerance + 5e-7, format!("{options:?}"));
    }
    println!(
        "{name}, {:?} {:?}: {largest:.1e}",
        options.language, options.precision
    );
}

#[test]
fn followers_agree_with_the_core() {
    for options in Language::ALL.iter().flat_map(|&language| widths(language)) {
        check("followers", &options);
    }
}

#[test]
fn followers_take_a_scope_and_an_engines_maths() {
    for maths in [CSharpMaths::Unity, CSharpMaths::DotNet] {
        let mut options = Options::new(Language::CSharp);
        options.maths = Some(maths);
        options.namespace = Some("Game.Juice".parse().unwrap());
        options.class = Some("Chase".parse().unwrap());
        check(&format!("followers-{}", maths.key()), &options);
    }
}

#[test]
fn unreals_spring_takes_a_float_a_double_or_a_vector() {
    let spring = &follow::builtins(&FOLLOWERS[0].parse().unwrap())[0];
    let code = format!(
        "#include <CoreMinimal.h>
template <class T> T play(T Position, const T Target) {{
    T Velocity = Position;
    const float DeltaTime = 1.0f / 60.0f;
    for (int Frame = 0; Frame < 30; ++Frame) {}
    return Position;
}}
static float single(float) {{ return play(0.0f, 1.0f); }}
static float wide(float) {{ return float(play(0.0, 1.0)); }}
static float vector(float) {{ return float(play(FVector(0.0f), FVector(1.0f)).Z); }}
",
        spring.call
    );
    let calls = ["single", "wide", "vector"].map(|entry| Call {
        code: code.clone(),
        entry: entry.into(),
        inputs: vec![0.0],
    });
    let found = run("unreal-spring", &Options::new(Language::Cpp), &calls);
    for (call, found) in calls.iter().zip(found) {
        assert_near(found[0], 1.074591, 2e-3, &call.entry);
    }
}
