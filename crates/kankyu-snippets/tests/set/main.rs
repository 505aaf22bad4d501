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
use kankyu_snippets::set::{Animation, Row};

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
        let animation = match index % 8 {
            0 => Animation::Chain {
                chain: random.choice(&chains).unwrap().clone(),
                timing,
            },
            1 => {
                let follower = Follower::new(*random.choice(Kind::ALL).unwrap());
                let (parameter, value) = follower.parameters().next().unwrap();
                Animation::Follower(
                    follower
                        .with(parameter.name, value * (1.0 + random.f64()))
                        .unwrap(),
                )
            }
            2 => {
                let recipe = random.choice(&recipes).unwrap();
                let (slider, value) = recipe.sliders().last().unwrap();
                let tuned = recipe.with(slider.name, value * (1.0 + random.f64() / 9.0));
                Animation::Recipe(tuned.unwrap_or_else(|_| recipe.linear()))
            }
            _ => support::motion(random.choice(&curves).unwrap(), &mut random).into(),
        };
        let pieces = (0..random.u8(..4)).map(|_| *random.choice(samples::AWKWARD_TEXT).unwrap());
        let name = pieces.collect();
        Row { name, animation }
    };
    (0..count).map(row).collect()
}
