//! Describes a curve: `cargo run --package kankyu --example inspect -- "back-out(peak=15%)"`.

use std::process::ExitCode;

use kankyu::Curve;

fn main() -> ExitCode {
    let text = std::env::args().nth(1);
    match text.as_deref().unwrap_or("back-out(peak=15%)").parse() {
        Ok(curve) => {
            describe(&curve);
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn describe(curve: &Curve) {
    println!("{curve}");
    if let Some(ease) = curve.to_ease() {
        println!("In a game: const EASE: Ease = {ease:?};");
    }
    println!("  t    value velocity");
    for t in (0..=10).map(|step| f64::from(step) / 10.0) {
        println!("{t:.1} {:8.3} {:8.3}", curve.value(t), curve.velocity(t));
    }
}
