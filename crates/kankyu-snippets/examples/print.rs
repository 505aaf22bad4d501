//! Prints a curve as C#: `cargo run --package kankyu-snippets --example print -- "bounce-out"`.

use std::process::ExitCode;

use kankyu::Curve;
use kankyu_snippets::{Language, Options, snippet};

fn main() -> ExitCode {
    let text = std::env::args().nth(1);
    match text
        .as_deref()
        .unwrap_or("back-out(peak=15%)")
        .parse::<Curve>()
    {
        Ok(curve) => {
            print!("{}", snippet(&curve, &Options::new(Language::CSharp)).code);
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
