//! A set's text and exports. `compilers/sets.rs` compiles and runs its source files.

#[path = "../../../kankyu/tests/support/mod.rs"]
mod support;

mod exports;
mod samples;
mod text;
mod tokens;

use kankyu::follow::{Follower, Kind};
use kankyu::recipes::Recipe;
use kankyu::{Loop, Timing};
use kankyu_snippets::set::{Kept, Row};

/// Seeded rows of every kind, whose names are pieces of awkward text.
fn seeded_rows(seed: u64, count: usize) -> Vec<Row> {
    let mut random = fastrand::Rng::with_seed(seed);
    let curves = [
        support::extremes(),
        support::ordinary(seed, 1),
        support::builtins(),
    ]
    .concat();
    let (chains, recipes) = (support::chains(seed, 8), Recipe::all());
    let row = |index: usize| {
        let delay = random.f64() * f64::from(random.u8(..2));
        let timing = Timing::new(delay, Loop::ALL[random.usize(..3)]).unwrap();
        let motion = match index % 8 {
            0 => Kept::Chain {
                chain: random.choice(&chains).unwrap().clone(),
                timing,
            },
            1 => {
                let follower = Follower::new(*random.choice(Kind::ALL).unwrap());
                let (parameter, value) = follower.parameters().next().unwrap();
                Kept::Follower(
                    follower
                        .with(parameter.name, value * (1.0 + random.f64()))
                        .unwrap(),
                )
            }
            2 => {
                let recipe = random.choice(&recipes).unwrap();
                let (slider, value) = recipe.sliders().last().unwrap();
                let tuned = recipe.with(slider.name, value * (1.0 + random.f64() / 9.0));
                Kept::Recipe(tuned.unwrap_or_else(|_| recipe.linear()))
            }
            _ => {
                let curve = random.choice(&curves).unwrap().clone();
                let seconds = curve
                    .natural_seconds()
                    .unwrap_or(0.001 + random.f64() * 3.0);
                Kept::Curve {
                    curve,
                    seconds,
                    timing,
                }
            }
        };
        let pieces = (0..random.u8(..4)).map(|_| *random.choice(samples::AWKWARD_TEXT).unwrap());
        let name = pieces.collect();
        Row { name, motion }
    };
    (0..count).map(row).collect()
}
