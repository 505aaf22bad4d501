//! Plays every recipe's code, with interruptions and at two frame rates, beside the core's player.

mod css;
mod timeline;
mod unity;

use kankyu::recipes::{Recipe, Role};
use kankyu_snippets::{Language, Options, Precision, recipe, snippet};

use crate::drivers::{self, Driver, Play, pascal};
use crate::runners::native::CXX_FLAGS;
use crate::runners::{Call, numbered};
use crate::workshop::Workshop;
use timeline::{Reading, check, events};

const EASINGS: [&str; 6] = [
    "spring",
    "cubic-bezier(0.2, 0, 0, 1)",
    "bounce-out",
    "linear(0, 0.8 30%, 1)",
    "elastic-out",
    "keys(0 0 0 3, 0.4 1.2 0 0, 1 1 0 0)",
];
const OFFSETS: [&str; 3] = [
    "pulse",
    "shake(seed=5)",
    "keys(0 0 0 3, 0.4 1 0 0, 1 0 0 0)",
];

/// Every way to step a follower but damping, and a number that Clippy takes for pi.
const ODD_ONES: [&str; 11] = [
    "camera-follow(chase=smooth-damp)",
    "camera-follow(chase=spring)",
    "camera-follow(chase=spring(damping=20))",
    "camera-follow(chase=spring(damping=60))",
    "camera-follow(chase=damp(max-speed=40))",
    "camera-follow(chase=smooth-damp(max-speed=40))",
    "camera-follow(chase=spring(max-speed=40))",
    "turn-to-face(turn=spring(wrap=360))",
    "turn-to-face(turn=smooth-damp(max-speed=300))",
    "drag-and-throw(settle=spring(damping=60))",
    "idle-bob(period=3.14)",
];

/// A recipe, how its code is written, and the name of its type there.
struct Specimen {
    recipe: Recipe,
    options: Options,
    name: String,
}

/// The recipe with every slider moved, and other curves.
fn retuned(stock: &Recipe, turn: usize) -> Recipe {
    let mut recipe = stock.clone();
    for (slider, value) in stock.sliders() {
        let steps = if value < slider.range.1 { 3.0 } else { -3.0 };
        recipe = recipe
            .with(slider.name, value + steps * slider.step)
            .unwrap();
    }
    for (index, (track, _)) in stock.tracks().enumerate() {
        let texts: &[_] = match track.role {
            Role::Easing => &EASINGS,
            Role::Offset => &OFFSETS,
            _ => continue,
        };
        let curve = texts[(turn + index) % texts.len()].parse().unwrap();
        recipe = recipe.with_curve(track.name, curve).unwrap();
    }
    recipe
}

/// Each recipe as it comes; retuned, under a name; and linear, in 64 bits and a namespace.
fn specimens(language: Language) -> Vec<Specimen> {
    let plain = Options::new(language);
    let mut wide = plain.clone();
    (wide.precision, wide.namespace) = (Precision::Double, "game".parse().ok());
    let (mut all, mut named) = (Vec::new(), Vec::new());
    for (turn, recipe) in Recipe::all().into_iter().enumerate() {
        named.extend([(retuned(&recipe, turn), &plain), (recipe.linear(), &wide)]);
        all.push(Specimen {
            name: pascal(recipe.key()),
            options: plain.clone(),
            recipe,
        });
    }
    named.extend(ODD_ONES.map(|text| (text.parse().unwrap(), &plain)));
    for (index, (recipe, options)) in named.into_iter().enumerate() {
        all.push(Specimen {
            name: format!("Tuned{index}Motion"),
            options: numbered(options, "tuned", index),
            recipe,
        });
    }
    all
}

/// Plain snippets of curves that the stock recipes have too, to share the recipes' project.
fn neighbours(language: Language) -> Vec<Call> {
    let texts = ["back-out", "quart-out", "quad-in", "arc", "punch", "linear"];
    let call = |text: &str| {
        let snippet = snippet(&text.parse().unwrap(), &Options::new(language));
        Call::of(snippet, &[0.05])
    };
    texts.map(call).into()
}

fn call(driver: &Driver, index: usize, specimen: &Specimen) -> (Call, Vec<Reading>) {
    let Specimen {
        recipe,
        options,
        name,
    } = specimen;
    let command = |(tenth, command, arguments): timeline::Event| {
        // Rust has no default arguments.
        let is_with = options.language == Language::Rust
            && !arguments.is_empty()
            && recipe.commands().any(|it| it == (command, 0));
        let with = if is_with { "_with" } else { "" };
        (tenth, [command, with].concat(), arguments)
    };
    let readings = Reading::all(recipe);
    let read = |reading: &Reading| match *reading {
        Reading::Value(name) if name.starts_with("is_") => driver.flag(name),
        Reading::Value(name) => driver.value(name, None),
        Reading::Item(name, item) => driver.value(name, Some(item)),
        Reading::Resting => driver.flag("is_resting"),
        Reading::Events => "seen".into(),
    };
    let is_wide = options.precision == Precision::Double;
    let play = Play {
        name: [driver.homes[usize::from(is_wide)], name].concat(),
        is_wide,
        commands: events(recipe).into_iter().map(command).collect(),
        flags: recipe.events().map(|it| format!("just_{it}")).collect(),
        readings: readings.iter().map(read).collect(),
    };
    let code = recipe::code(recipe, options).unwrap().code;
    (driver.call(index, &code, &play), readings)
}

fn agree_with_the_player(driver: &Driver) {
    let specimens = specimens(driver.language);
    let each = specimens.iter().enumerate();
    let (mut calls, readings): (Vec<_>, Vec<_>) = each.map(|(at, it)| call(driver, at, it)).unzip();
    // A GDScript recipe is a script, and so a scope, of its own.
    if driver.language != Language::GdScript {
        calls.extend(neighbours(driver.language));
    }
    let found = driver.run("recipes", &calls);
    for found in &found[specimens.len()..] {
        assert!(found[0] > 0.0, "a neighbour gave {found:?}");
    }
    for ((specimen, readings), found) in specimens.iter().zip(readings).zip(found) {
        let recipe = &specimen.recipe;
        check(recipe, &events(recipe), &readings, &found);
    }
}

#[test]
fn rust_recipes_play_as_the_core_does() {
    agree_with_the_player(&drivers::RUST);
}

#[test]
fn csharp_recipes_play_as_the_core_does() {
    agree_with_the_player(&drivers::CSHARP);
}

#[test]
fn cpp_recipes_play_as_the_core_does() {
    agree_with_the_player(&drivers::CPP);
}

#[test]
fn typescript_recipes_play_as_the_core_does() {
    agree_with_the_player(&drivers::TYPESCRIPT);
}

#[test]
fn gdscript_recipes_play_as_the_core_does() {
    agree_with_the_player(&drivers::GDSCRIPT);
}

/// A linker keeps one of two inline functions that share a name, and says nothing.
#[test]
fn cpp_recipes_in_separate_files_each_keep_their_own_curves() {
    let shop = Workshop::new("recipes-cpp-linked");
    let plain = Options::new(Language::Cpp);
    let files = [
        ("toast", plain.clone(), "Toast", "show", "rise"),
        (
            "toast(enter=quad-in)",
            numbered(&plain, "slow", 1),
            "Slow1Motion",
            "show",
            "rise",
        ),
        (
            "staggered-list",
            plain.clone(),
            "StaggeredList",
            "show",
            "slide",
        ),
    ];
    let mut main = String::new();
    for (index, (text, options, name, command, value)) in files.iter().enumerate() {
        let code = recipe::code(&text.parse().unwrap(), options).unwrap().code;
        let item = if *value == "slide" { "0" } else { "" };
        let play = format!("it.{command}(); it.update(0.2f); return it.{value}({item});");
        let function = format!("float play{index}() {{ easing::{name} it; {play} }}");
        shop.write(&format!("recipe{index}.cpp"), &(code + &function));
        main += &format!("float play{index}();\n");
    }
    main += &snippet(&"quart-out".parse().unwrap(), &plain).code;
    main += r#"#include <iostream>
int main() { std::cout << play0() << " " << play1() << " " << play2() << " " << easing::quart_out(0.5f); }"#;
    shop.write("main.cpp", &main);
    let output = shop.run(&format!("g++ {CXX_FLAGS} -O0 *.cpp -o main && ./main"));
    assert_eq!(output, "45 12 7 0.9375");
}

/// The runner's linter overlooks the order of members, as it is used on pasted snippets.
#[test]
fn gdscript_recipes_keep_to_the_whole_style_guide() {
    let shop = Workshop::new("recipes-gdlint");
    for Specimen {
        recipe,
        options,
        name,
    } in specimens(Language::GdScript).iter().step_by(3)
    {
        let code = recipe::code(recipe, options).unwrap().code;
        shop.write(&format!("{name}.gd"), &code);
    }
    shop.run("gdlint *.gd");
}
