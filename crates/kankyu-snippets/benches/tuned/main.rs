//! Times tuned snippets beside the usual hand-written forms, in Rust and in C++.
//!
//! For each language it writes one program, which prints a line for each curve: the nanoseconds of
//! the snippet, of the usual form after a clamp and of that form alone, and then their largest gap.

use std::error::Error;
use std::path::Path;
use std::process::Command;

use kankyu::Curve;
use kankyu_snippets::{Language, Options, snippet};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TARGET: f64 = 1.1;

struct Rig {
    language: Language,
    /// Has `SNIPPETS` and `RACES` to fill in.
    program: &'static str,
    /// Races the snippet `OURS` against the usual form `NAME`.
    race: &'static str,
    /// The compiler and its flags. Aligned code keeps a loop's address out of its time.
    compiler: &'static [&'static str],
}

const RIGS: [Rig; 2] = [
    Rig {
        language: Language::Rust,
        program: concat!(include_str!("usual.rs"), include_str!("race.rs")),
        race: "race(OURS, usual::NAME);",
        compiler: &[
            "rustc",
            "--edition=2024",
            "-Copt-level=3",
            "-Cllvm-args=-align-all-functions=6",
            "-Cllvm-args=-align-loops=64",
        ],
    },
    Rig {
        language: Language::Cpp,
        program: concat!(include_str!("usual.hpp"), include_str!("race.cpp")),
        race: "race<OURS, usual::NAME>();",
        compiler: &["g++", "-O2", "-falign-functions=64", "-falign-loops=64"],
    },
];

fn output(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{command:?} failed:\n{complaint}").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn run(rig: &Rig, names: &[String]) -> Result<String> {
    let (mut snippets, mut races) = (String::new(), String::new());
    for name in names {
        let found = snippet(&name.parse::<Curve>()?, &Options::new(rig.language));
        let race = rig.race.replace("OURS", &found.entry);
        snippets += &found.code;
        races += &race.replace("NAME", &name.replace('-', "_"));
    }
    let program = rig.program.replace("// SNIPPETS", &snippets);
    let executable = Path::new(env!("CARGO_TARGET_TMPDIR")).join(rig.language.key());
    let source = executable.with_extension(rig.language.key().replace("rust", "rs"));
    std::fs::write(&source, program.replace("// RACES", &races))?;
    let mut compiler = Command::new(rig.compiler[0]);
    compiler.args(&rig.compiler[1..]).arg(source);
    output(compiler.arg("-o").arg(&executable))?;
    output(&mut Command::new(executable))
}

fn main() -> Result<()> {
    let families = "sine quad cubic quart quint expo circ back elastic bounce".split(' ');
    let penner =
        families.flat_map(|name| ["in", "out", "in-out"].map(|way| format!("{name}-{way}")));
    let names: Vec<String> = penner.chain(["spring", "ease"].map(String::from)).collect();
    for rig in &RIGS {
        let (title, mut logarithms, mut misses) = (rig.language.title(), 0.0, 0);
        println!("{title:<15} snippet     usual  ratio  to unclamped");
        for (name, line) in names.iter().zip(run(rig, &names)?.lines()) {
            let numbers: Vec<f64> = line.split(' ').flat_map(str::parse).collect();
            let [ours, clamped, bare, ..2e-5] = numbers[..] else {
                return Err(format!("{name} is not the usual curve in {title}: {line}").into());
            };
            let (ratio, to_bare) = (ours / clamped, ours / bare);
            println!("{name:<14} {ours:5.2} ns  {clamped:5.2} ns  {ratio:5.2}  {to_bare:5.2}");
            logarithms += ratio.ln();
            misses += usize::from(ratio > TARGET);
        }
        let mean = (logarithms / names.len() as f64).exp();
        println!("{title}: geometric mean {mean:.2}, and {misses} over {TARGET}\n");
    }
    Ok(())
}
