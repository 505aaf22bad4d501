//! Plays every recipe's code, with interruptions and at two frame rates, beside the core's player.

mod css;
mod timeline;
mod unity;

use kankyu::recipes::{Recipe, Role};
use kankyu_snippets::{Language, Options, Precision, recipe, snippet};

use crate::runners::native::CXX_FLAGS;
use crate::runners::{Call, input, numbered, results, run, scripts};
use crate::workshop::Workshop;
use timeline::{Reading, check, events, inputs, pascal};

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
const ODD_ONES: [&str; 5] = [
    "camera-follow(chase=smooth-damp)",
    "camera-follow(chase=spring)",
    "camera-follow(chase=spring(damping=20))",
    "camera-follow(chase=spring(damping=60))",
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
        recipe = recipe.with(slider.name, value + 3.0 * slider.step).unwrap();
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

/// How a test drives a recipe's type in one language. Capitals are blanks.
struct Driver {
    /// Plays the frames that [`inputs`] asks for, and gives one of the readings.
    function: &'static str,
    entry: &'static str,
    /// Gives a command in the frame that starts at a tenth of a second.
    event: &'static str,
    number: &'static str,
    member: fn(&str) -> String,
    /// Follows the name of a value that has no index.
    read: &'static str,
    /// A flag as a number.
    flag: &'static str,
    /// The usual namespace, and that of the options.
    homes: [&'static str; 2],
}

impl Driver {
    fn call(&self, index: usize, specimen: &Specimen) -> (Call, Vec<Reading>) {
        let Specimen {
            recipe,
            options,
            name,
        } = specimen;
        let event = |(tenth, command, arguments): &timeline::Event| {
            let number = |value: &f64| self.number.replace('#', &format!("{value:?}"));
            let list = Vec::from_iter(arguments.iter().map(number)).join(", ");
            // Rust has no default arguments.
            let is_with = options.language == Language::Rust
                && !arguments.is_empty()
                && recipe.commands().any(|it| it == (command, 0));
            let with = if is_with { "_with" } else { "" };
            let call = format!("it.{}{with}({list})", (self.member)(command));
            (self.event.replace("TENTH", &tenth.to_string())).replace("COMMAND", &call)
        };
        let readings = Reading::all(recipe);
        let flag = |name: &str| {
            let flag = format!("it.{}{}", (self.member)(name), self.read);
            self.flag.replace('#', &flag)
        };
        let reported = recipe.events().next().map(|it| flag(&format!("just_{it}")));
        let read = |reading: &Reading| match reading {
            Reading::Value(name) => format!("it.{}{}", (self.member)(name), self.read),
            Reading::Item(name, item) => format!("it.{}({item})", (self.member)(name)),
            Reading::Resting => flag("is_resting"),
            Reading::Events => "seen".into(),
        };
        let is_wide = options.precision == Precision::Double;
        let floats = match options.language {
            Language::Rust => ["f32", "f64"],
            _ => ["float", "double"],
        };
        let function = (self.function)
            .replace(
                "REPORTED",
                &reported.unwrap_or(self.number.replace('#', "0.0")),
            )
            .replace(
                "EVENTS",
                &String::from_iter(events(recipe).iter().map(event)),
            )
            .replace(
                "READINGS",
                &Vec::from_iter(readings.iter().map(read)).join(", "),
            )
            .replace("TYPE", &[self.homes[usize::from(is_wide)], name].concat())
            .replace("REAL", floats[usize::from(is_wide)])
            .replace("INDEX", &index.to_string());
        let call = Call {
            code: recipe::code(recipe, options).unwrap().code + &function,
            entry: self.entry.replace("INDEX", &index.to_string()),
            inputs: inputs(readings.len()),
        };
        (call, readings)
    }

    fn agrees_with_the_player(&self, language: Language) {
        let specimens = specimens(language);
        let each = specimens.iter().enumerate();
        let (mut calls, readings): (Vec<_>, Vec<_>) =
            each.map(|(at, it)| self.call(at, it)).unzip();
        // A GDScript recipe is a script, and so a scope, of its own.
        if language != Language::GdScript {
            calls.extend(neighbours(language));
        }
        let found = if language == Language::GdScript {
            let shop = Workshop::new("recipes-gdscript");
            shop.write("input", &input(&calls));
            results(&calls, &scripts::gdscript_objects(&shop, &calls))
        } else {
            run("recipes", &Options::new(language), &calls)
        };
        for found in &found[specimens.len()..] {
            assert!(found[0] > 0.0, "a neighbour gave {found:?}");
        }
        for ((specimen, readings), found) in specimens.iter().zip(readings).zip(found) {
            check(
                &specimen.recipe,
                &events(&specimen.recipe),
                &readings,
                &found,
            );
        }
    }
}

#[test]
fn rust_recipes_play_as_the_core_does() {
    let driver = Driver {
        function: "
#[allow(clippy::unnecessary_cast, clippy::erasing_op, clippy::identity_op)]
fn playINDEX(t: f32) -> f32 {
    let (which, per_tenth, tenths) = (t as usize / 10000, t as usize / 100 % 100, t as usize % 100);
    let (mut it, mut seen) = (TYPE::default(), 0.0);
    for _frame in 0..tenths * per_tenth {
        EVENTS
        it.update(0.1 / per_tenth as REAL);
        seen += REPORTED;
    }
    [READINGS][which] as f32
}
",
        entry: "playINDEX",
        event: "if _frame == TENTH * per_tenth { COMMAND; }\n",
        number: "#",
        member: str::to_string,
        read: "()",
        flag: "REAL::from(#)",
        homes: [""; 2],
    };
    driver.agrees_with_the_player(Language::Rust);
}

#[test]
fn csharp_recipes_play_as_the_core_does() {
    let driver = Driver {
        function: "
static class PlayINDEX {
    public static float Go(float t) {
        int which = (int)t / 10000, perTenth = (int)t / 100 % 100, tenths = (int)t % 100;
        var it = new TYPE();
        float seen = 0;
        for (int frame = 0; frame < tenths * perTenth; frame++) {
            EVENTS
            it.Update((REAL)0.1 / perTenth);
            seen += REPORTED;
        }
        return (float)new REAL[] { READINGS }[which];
    }
}
",
        entry: "PlayINDEX.Go",
        event: "if (frame == TENTH * perTenth) COMMAND;\n",
        number: "#f",
        member: pascal,
        read: "",
        flag: "# ? 1 : 0",
        homes: ["", "Game."],
    };
    driver.agrees_with_the_player(Language::CSharp);
}

#[test]
fn cpp_recipes_play_as_the_core_does() {
    let driver = Driver {
        function: "
static float playINDEX(float t) {
    const int which = int(t) / 10000, per_tenth = int(t) / 100 % 100, tenths = int(t) % 100;
    TYPE it;
    REAL seen = 0;
    for (int frame = 0; frame < tenths * per_tenth; ++frame) {
        EVENTS
        it.update(REAL(0.1 / per_tenth));
        seen += REPORTED;
    }
    const REAL readings[] = {READINGS};
    return float(readings[which]);
}
",
        entry: "playINDEX",
        event: "if (frame == TENTH * per_tenth) { COMMAND; }\n",
        number: "REAL(#)",
        member: str::to_string,
        read: "()",
        flag: "REAL(#)",
        homes: ["easing::", "game::"],
    };
    driver.agrees_with_the_player(Language::Cpp);
}

#[test]
fn typescript_recipes_play_as_the_core_does() {
    let driver = Driver {
        function: "
function playINDEX(t: number) {
  const [which, perTenth, tenths] = [Math.floor(t / 10000), Math.floor(t / 100) % 100, t % 100];
  const it = new TYPE();
  let seen = 0;
  for (let frame = 0; frame < tenths * perTenth; frame++) {
    EVENTS
    it.update(0.1 / perTenth);
    seen += REPORTED;
  }
  return [READINGS][which];
}
",
        entry: "playINDEX",
        event: "if (frame === TENTH * perTenth) COMMAND;\n",
        number: "#",
        member: |name| name[..1].to_string() + &pascal(name)[1..],
        read: "",
        flag: "Number(#)",
        homes: [""; 2],
    };
    driver.agrees_with_the_player(Language::TypeScript);
}

#[test]
fn gdscript_recipes_play_as_the_core_does() {
    let driver = Driver {
        function: "

func play(code):
\tvar per_tenth = int(code) / 100 % 100
\tvar it = self
\tvar seen = 0.0
\tfor frame in int(code) % 100 * per_tenth:
EVENTS\t\tit.update(0.1 / per_tenth)
\t\tseen += REPORTED
\t# gdlint: ignore=max-line-length
\treturn [READINGS][int(code) / 10000]
",
        entry: "play",
        event: "\t\tif frame == TENTH * per_tenth:\n\t\t\tCOMMAND\n",
        number: "#",
        member: str::to_string,
        read: "()",
        flag: "float(#)",
        homes: [""; 2],
    };
    driver.agrees_with_the_player(Language::GdScript);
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
