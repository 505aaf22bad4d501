//! A set as one file.

#[path = "../set/samples.rs"]
pub mod samples;

use kankyu::follow::Follower;
use kankyu::recipes::Player;
use kankyu_snippets::set::{Animation, MAX_ROWS, Set, identifiers, source};
use kankyu_snippets::{CSharpMaths, Language, Options, Style};

use crate::curves::is_on_a_gpu;
use crate::runners::{Call, run};
use crate::support::{assert_near, curve};
use crate::workshop::Workshop;

const TIMES: [f64; 7] = [0.0, 0.0625, 0.3125, 0.6875, 0.9375, 1.4375, 2.8125];

/// A function of one number to call, and what it must give at each of `TIMES`.
struct Probe {
    entry: String,
    /// Its code, if it is not in the set's file.
    code: String,
    expected: [f64; 7],
}

/// How to call each row from outside the file.
fn entries(set: &Set, options: &Options) -> Vec<String> {
    let outside = |name: String| match options.language {
        Language::Lua => format!("motions.{name}"),
        _ => name,
    };
    identifiers(set, options).into_iter().map(outside).collect()
}

/// What the file would call a function with this name.
fn spelled(name: &str, options: &Options) -> String {
    entries(&samples::set("", &[&format!("{name}~arc")]), options).remove(0)
}

/// The function `name` of `t`, which runs `steps` and gives the last of them.
fn function(language: Language, name: &str, steps: &str, expected: [f64; 7]) -> Probe {
    let (steps, result) = steps.rsplit_once("; ").unwrap();
    let body = format!("{steps}; return {result};");
    let (mut entry, lines) = (name.to_string(), steps.replace("; ", "\n\t"));
    let code = match language {
        Language::Rust => format!("fn {name}(t: f32) -> f32 {{ {steps}; {result} }}"),
        Language::CSharp => {
            entry += ".Value";
            format!("static class @{name} {{ public static float Value(float t) {{ {body} }} }}")
        }
        Language::TypeScript => format!("function {name}(t: number) {{ {body} }}"),
        Language::GdScript => format!("static func {name}(t):\n\t{lines}\n\treturn {result}"),
        Language::Lua => format!("local function {name}(t) {body} end"),
        Language::Wgsl => format!("fn {name}(t: f32) -> f32 {{ {body} }}"),
        _ => format!("float {name}(float t) {{ {body} }}"),
    };
    Probe {
        entry,
        code,
        expected,
    }
}

/// One frame of `t` seconds, from rest at 0 towards 1.
fn stepped(follower: &Follower, entry: &str, name: &str, language: Language) -> Probe {
    let expected = TIMES.map(|dt| {
        let (mut position, mut velocity) = (0.0, 0.0);
        follower.step(&mut position, &mut velocity, 1.0, dt);
        position
    });
    let steps = match (language, follower.rates().is_some()) {
        (Language::Rust | Language::Wgsl, false) => "let p = 0.0; F(p, 1.0, t)",
        (Language::TypeScript | Language::GdScript, false) => "var p = 0.0; F(p, 1.0, t)",
        (Language::Lua, false) => "local p = 0; F(p, 1, t)",
        (_, false) => "float p = 0.0f; F(p, 1.0f, t)",
        (Language::Rust, _) => "let mut p = 0.0; F(&mut p, &mut 0.0, 1.0, t); p",
        (Language::CSharp, _) => "float p = 0, v = 0; F(ref p, ref v, 1, t); p",
        (Language::TypeScript, _) => {
            "const s = { position: 0, velocity: 0 }; F(s, 1, t); s.position"
        }
        (Language::GdScript, _) => "var s = F(0.0, 0.0, 1.0, t); s.x",
        (Language::Lua, _) => "local p = F(0, 0, 1, t); p",
        (Language::Wgsl, _) => "var p = 0.0; var v = 0.0; F(&p, &v, 1.0, t); p",
        _ => "float p = 0.0f, v = 0.0f; F(p, v, 1.0f, t); p",
    };
    function(language, name, &steps.replace('F', entry), expected)
}

/// How a toast's type `T` is shown and played for `t` seconds, in the languages that have one.
fn toast_steps(language: Language) -> Option<&'static str> {
    Some(match language {
        Language::Rust => "let mut it = T::default(); it.show(); it.update(t); it.rise()",
        Language::CSharp => "var it = new T(); it.Show(); it.Update(t); it.Rise",
        Language::Cpp => "T it; it.show(); it.update(t); it.rise()",
        Language::TypeScript => "const it = new T(); it.show(); it.update(t); it.rise",
        Language::GdScript => "var it = T.new(); it.show(); it.update(t); it.rise()",
        _ => return None,
    })
}

/// Each row's main function, or for a toast or a timeline its type.
fn main_probes(set: &Set, options: &Options) -> Vec<Probe> {
    let (language, mut probes) = (options.language, Vec::new());
    for (index, (row, entry)) in set.rows.iter().zip(entries(set, options)).enumerate() {
        let name = format!("probe{index}");
        let direct = |value: &dyn Fn(f64) -> f64| Probe {
            entry: entry.clone(),
            code: String::new(),
            expected: TIMES.map(value),
        };
        probes.extend(match &row.animation {
            Animation::Motion(motion) => Some(direct(&|t| motion.curve.value(t))),
            Animation::Chain { chain, .. } => {
                Some(direct(&|t| chain.position(t * chain.seconds())))
            }
            Animation::Follower(follower) => Some(stepped(follower, &entry, &name, language)),
            Animation::Recipe(recipe) if recipe.key() == "toast" => {
                toast_steps(language).map(|steps| {
                    let expected = TIMES.map(|dt| {
                        let mut player = Player::new(recipe);
                        player.command("show", &[]).unwrap();
                        player.update(dt);
                        player.value("rise").unwrap()
                    });
                    function(language, &name, &steps.replace('T', &entry), expected)
                })
            }
            Animation::Recipe(_) => None,
            Animation::Timeline(timeline) => toast_steps(language).map(|steps| {
                let card_y = match language {
                    Language::CSharp => "CardY",
                    Language::TypeScript => "cardY",
                    _ => "card_y",
                };
                let steps = steps
                    .replace('T', &entry)
                    .replace("show", "play")
                    .replace("Show", "Play");
                let steps = steps.replace("rise", card_y).replace("Rise", card_y);
                let expected = TIMES.map(|dt| timeline.value(0, 0, 0, dt).number());
                function(language, &name, &steps, expected)
            }),
        });
    }
    probes
}

/// The further functions of some rows of [`samples::every_kind`]. Other rows have taken `bob at`,
/// `bob delay` and `shake y`, so what has those names here has a number.
fn further_probes(set: &Set, options: &Options) -> Vec<Probe> {
    let timed = |name: &str| {
        let row = set.rows.iter().find(|row| row.name == name).unwrap();
        TIMES.map(|elapsed| match &row.animation {
            Animation::Motion(motion) => motion.share(elapsed),
            Animation::Chain { chain, timing } => {
                chain.position(timing.progress(elapsed, chain.seconds()) * chain.seconds())
            }
            other => panic!("{other} has no timing"),
        })
    };
    let along = |curve: &kankyu::Curve| TIMES.map(|t| curve.value(t));
    let motion = |name: &str| {
        let row = set.rows.iter().find(|row| row.name == name).unwrap();
        row.animation.motion().unwrap()
    };
    let value = |name| TIMES.map(|elapsed| motion(name).value(elapsed));
    let jolt = |axis: usize, size: f64| {
        let curve = &curve("shake").axes().unwrap()[axis];
        TIMES.map(|elapsed| size * motion("jolt").phase(elapsed).share(curve))
    };
    let mut named = vec![
        ("hud slide at", timed("hud slide")),
        ("scroll at", timed("scroll")),
        ("again at", timed("again")),
        ("again value", value("again")),
        ("dim value", value("dim")),
        ("jolt value", value("jolt")),
        ("jolt y value", jolt(1, 37.0)),
        ("jolt roll value", jolt(2, 7.0)),
        ("bob at 2", timed("bob")),
        ("spin at", timed("spin")),
        ("late at", timed("late")),
        ("leap at", timed("leap")),
        ("shake at", timed("shake")),
        ("shake y 2", along(&curve("shake").axes().unwrap()[1])),
        ("scroll sprite at", along(&curve("quad-out"))),
    ];
    if toast_steps(options.language).is_none() {
        named.push(("message enter", along(&curve("quad-out"))));
        named.push(("deal hide card y", along(&curve("back-out"))));
    }
    let probe = |(name, expected)| Probe {
        entry: spelled(name, options),
        code: String::new(),
        expected,
    };
    named.into_iter().map(probe).collect()
}

fn check(name: &str, set: &Set, options: &Options, probes: &[Probe]) {
    let (language, file) = (options.language, source(set, options));
    let mut code = match language {
        Language::Rust => {
            let shop = Workshop::new(&format!("{name}-library"));
            shop.write("motions.rs", &file);
            shop.run("clippy-driver --edition 2024 --crate-type lib -D warnings --emit metadata motions.rs");
            format!("#[allow(dead_code)]\nmod motions {{\n{file}}}\nuse motions::*;\n")
        }
        // A header may be included twice.
        Language::Cpp => file.repeat(2),
        Language::Lua => format!("local motions = (function()\n{file}end)()\n"),
        // Godot 3 runs it, and an inner class cannot reach the runner's stand-ins for these.
        Language::GdScript => ["clamp", "min", "max"].iter().fold(file, |file, name| {
            file.replace(&format!("{name}f("), &format!("{name}("))
        }),
        _ => file,
    };
    for probe in probes.iter().filter(|probe| !probe.code.is_empty()) {
        code += &format!("\n{}\n", probe.code);
    }
    let call = |(index, probe): (usize, &Probe)| Call {
        // With an engine's maths each call is a file, and only one may declare the class.
        code: if options.maths.is_some() && index > 0 {
            String::new()
        } else {
            code.clone()
        },
        entry: probe.entry.clone(),
        inputs: TIMES.into(),
    };
    let calls: Vec<Call> = probes.iter().enumerate().map(call).collect();
    let tolerance = if is_on_a_gpu(language) { 2e-3 } else { 5e-5 };
    for (probe, values) in probes.iter().zip(run(name, options, &calls)) {
        for ((actual, expected), t) in values.into_iter().zip(probe.expected).zip(TIMES) {
            let what = format!("{} at {t} in {}", probe.entry, language.title());
            assert_near(actual, expected, tolerance * expected.abs().max(1.0), what);
        }
    }
}

fn check_awkward(name: &str, options: &Options) {
    let set = samples::awkward();
    let mut probes = main_probes(&set, options);
    probes.extend(further_probes(&set, options));
    check(name, &set, options, &probes);
}

#[test]
fn every_kind_of_motion_under_awkward_names_agrees_with_the_core() {
    for &language in Language::ALL {
        check_awkward("set", &Options::new(language));
    }
}

#[test]
fn a_set_takes_a_style_a_scope_and_an_engines_maths() {
    let mut options = Options::new(Language::Rust);
    options.style = Style::Adjustable;
    let set = samples::every_kind();
    check(
        "set-adjustable",
        &set,
        &options,
        &main_probes(&set, &options),
    );

    options.language = Language::CSharp;
    options.maths = Some(CSharpMaths::Unity);
    options.namespace = "Game.Juice".parse().ok();
    options.class = "HudSlide".parse().ok();
    check(
        "set-adjustable",
        &set,
        &options,
        &main_probes(&set, &options),
    );
}

/// A chunk may have only 200 locals, and each keyed curve has four tables.
#[test]
fn a_full_set_loads_in_lua() {
    let text = |n| format!("hop~keys(0 0 0 {n}, 0.5 2 0 0, 1 1 0 0)~1~yoyo~1");
    let rows = (0..MAX_ROWS).map(|n| samples::row(&text(n))).collect();
    let (set, options) = (Set::new("", rows).unwrap(), Options::new(Language::Lua));
    let probes = main_probes(&set, &options);
    check("set-full", &set, &options, &probes[MAX_ROWS - 2..]);
}
