//! Times the crates beside their rivals, in one run, as `docs/crate-performance.md` describes.

mod curves;
mod manager;
mod rivals;
mod slices;
mod timeline;
mod timing;
mod tweens;

use std::process::ExitCode;

const PARTS: [(&str, fn()); 6] = [
    ("ease", curves::penner),
    ("bezier", curves::bezier),
    ("tween", tweens::report),
    ("slice", slices::report),
    ("manager", manager::report),
    ("timeline", timeline::report),
];

fn main() -> ExitCode {
    let chosen = std::env::args().nth(1);
    let wanted = |name| chosen.as_deref().is_none_or(|chosen| chosen == name);
    let parts: Vec<_> = PARTS.iter().filter(|(name, _)| wanted(*name)).collect();
    if parts.is_empty() {
        eprintln!("The parts are: {}.", PARTS.map(|part| part.0).join(", "));
        return ExitCode::FAILURE;
    }
    for (_, report) in parts {
        report();
        println!();
    }
    ExitCode::SUCCESS
}
