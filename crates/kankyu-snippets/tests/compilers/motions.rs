//! A whole motion's plain functions agree with the core, and those of different motions share a
//! project.

use kankyu::{Motion, Property};
use kankyu_snippets::{Format, Host, Language, Options, export, export_chain};

use crate::curves::is_on_a_gpu;
use crate::runners::{Call, native, numbered, run};
use crate::support::{assert_near, chain};
use crate::trials::motions;
use crate::workshop::Workshop;

/// The function whose name is `entry` and these words.
fn beside(entry: &str, words: &str, language: Language) -> String {
    let is_snake = matches!(
        language,
        Language::Rust | Language::Cpp | Language::GdScript | Language::Lua | Language::Wgsl
    );
    words
        .split(' ')
        .fold(entry.into(), |name, word| match is_snake {
            true => format!("{name}_{word}"),
            false => format!("{name}{}{}", word[..1].to_uppercase(), &word[1..]),
        })
}

type Truth = Box<dyn Fn(f64) -> f64>;

/// The ending of each of the motion's functions of time, and what it should give.
fn functions(motion: &Motion) -> Vec<(&'static str, Truth)> {
    let [first, second] = [motion.clone(), motion.clone()];
    let mut functions: Vec<(_, Truth)> = vec![
        ("at", Box::new(move |seconds| first.share(seconds))),
        ("value", Box::new(move |seconds| second.value(seconds))),
    ];
    let (axes, effect) = (motion.curve.axes(), motion.effect);
    if let Some([_, y, roll]) = axes.filter(|_| effect.property == Property::Move) {
        let sizes = [effect.offset_strength(), effect.roll.unwrap()];
        for ((words, curve), size) in [("y value", y), ("roll value", roll)]
            .into_iter()
            .zip(sizes)
        {
            let motion = motion.clone();
            functions.push((
                words,
                Box::new(move |seconds| size * motion.phase(seconds).share(&curve)),
            ));
        }
    }
    functions
}

fn agrees_with_the_core(language: Language) {
    // Off the times at which rounds end.
    let inputs = Vec::from_iter((-1..24).map(|step| f64::from(0.0137 + 0.2893 * step as f32)));
    let (options, mut calls, mut truths) = (Options::new(language), Vec::new(), Vec::new());
    let has_mover = !is_on_a_gpu(language);
    for (index, motion) in motions().iter().enumerate() {
        // A shader's example has no mover for the trials to work, so it is compiled here.
        let format = if has_mover || index % 2 == 0 {
            Format::Function
        } else {
            Format::Example
        };
        let snippet = export(motion, format, &numbered(&options, "case", index)).unwrap();
        let (from, to) = motion.range();
        for (words, truth) in functions(motion) {
            calls.push(Call {
                entry: beside(&snippet.entry, words, language),
                ..Call::of(snippet.clone(), &inputs)
            });
            truths.push((
                format!("{words} of {motion}"),
                truth,
                1.0 + from.abs() + to.abs(),
            ));
        }
    }
    let tolerance = if is_on_a_gpu(language) { 1e-3 } else { 5e-5 };
    for ((what, truth, size), values) in truths.iter().zip(run("motions", &options, &calls)) {
        for (&seconds, actual) in inputs.iter().zip(values) {
            let what = format!("{what} in {language:?} at {seconds}");
            assert_near(actual, truth(seconds), tolerance * size, what);
        }
    }
}

#[test]
fn the_default_form_agrees_with_the_core() {
    Language::ALL.iter().copied().for_each(agrees_with_the_core);
}

/// Without optimisation, the linker keeps one of any two inline functions of the same name.
#[test]
fn two_cpp_examples_keep_their_own_motions_in_one_program() {
    let (shop, options) = (Workshop::new("linked"), Options::new(Language::Cpp));
    let cocos = Format::Host(
        Host::ALL
            .iter()
            .find(|host| host.key() == "cocos2d-x")
            .unwrap(),
    );
    let plain = |name| {
        format!("{name}Mover mover; mover.play(); mover.update(0.5f); return mover.position();")
    };
    let node =
        |name| format!("Node node; {name}_motion::play(&node); node.frame(0.5f); return node.x;");
    let files = [
        ("quad-in", Format::Example, plain("QuadIn")),
        ("cubic-out", Format::Example, plain("CubicOut")),
        ("quart-in~1~mirror", cocos, node("quart_in")),
        ("quint-in~1~mirror", cocos, node("quint_in")),
        // These have the names of the first and the third.
        ("quad-in~2", Format::Example, plain("QuadIn")),
        ("quart-in~0.5~mirror", cocos, node("quart_in")),
        (
            "power-in(exponent=3)",
            Format::Function,
            "return easing::power_in_value(0.5f);".into(),
        ),
        (
            "power-in(exponent=5)",
            Format::Function,
            "return easing::power_in_value(0.5f);".into(),
        ),
    ];
    let hop = export_chain(&chain(&["quad-out~1~1", "spring~1~1"]), cocos, &options);
    let (mut declarations, mut prints) = (hop.unwrap().code, String::new());
    for (index, (text, format, body)) in files.iter().enumerate() {
        let motion = format!("{text}~from=0~to=32").parse().unwrap();
        let code = export(&motion, *format, &options).unwrap().code;
        shop.write(
            &format!("file{index}.cpp"),
            &format!("{code}float go{index}() {{ {body} }}\n"),
        );
        declarations += &format!("float go{index}();\n");
        prints += &format!("std::printf(\"%g \", static_cast<double>(go{index}()));");
    }
    shop.write(
        "main.cpp",
        &format!("#include <cstdio>\n{declarations}int main() {{ {prints} }}\n"),
    );
    let flags = format!("{} -I '{}'", native::CXX_FLAGS, crate::runners::STAND_INS);
    assert_eq!(
        shop.run(&format!("g++ {flags} *.cpp -o main && ./main")),
        "8 28 2 1 2 32 4 1 "
    );
}
