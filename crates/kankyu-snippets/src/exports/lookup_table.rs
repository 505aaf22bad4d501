use super::spans::to_grain;
use super::trajectory::Trajectory;
use crate::link::Linker;
use crate::options::Options;
use crate::snippet::Snippet;
use crate::tree::{Expr, Function, Stmt, Table};

/// A table of evenly spaced samples, and a function that interpolates in it: of progress for a
/// curve, and of seconds for a chain. `samples` outside 2 to 4096 counts as the nearer of those.
pub fn lookup_table(motion: &Trajectory, samples: usize, options: &Options) -> Snippet {
    let last = samples.clamp(2, 4096) - 1;
    let times: Vec<f64> = (0..=last).map(|index| index as f64 / last as f64).collect();
    let position = |&t: &f64| to_grain(motion.share(t) * motion.travel, 2e-6 * motion.travel.abs());
    let values: Vec<f64> = times.iter().map(position).collect();
    let approximation = motion.compare(&times, &|t| {
        let index = ((t * last as f64) as usize).min(last - 1);
        let (low, high) = (values[index], values[index + 1]);
        (low + (high - low) * (t * last as f64 - index as f64)) / motion.travel
    });

    let stem = motion.stem(options);
    let mut linker = Linker::new(options.speller(), options, &stem, &[]);
    let table = linker.speller.syntax.names.of_global(&stem, "samples");
    let [place, index, low, high] = ["place", "index", "low", "high"].map(Expr::Local);
    let (parameter, progress) = match motion.curve {
        Some(_) => ("t", Expr::Local("t")),
        None => (
            "seconds",
            Expr::Local("seconds").op("/", Expr::Number(motion.seconds)),
        ),
    };
    let clamped = Expr::Maths(
        "clamp",
        vec![progress, Expr::Number(0.0), Expr::Number(1.0)],
    );
    let floor = Expr::Maths("floor", vec![place.clone()]);
    let at = Expr::Maths("index", vec![index.clone()]);
    let sample = |at| Expr::Index(table.clone(), Box::new(at));
    let function = linker.add(Function::new(
        linker.scope.function(&stem),
        &format!(
            "Interpolates {} samples. {}",
            last + 1,
            approximation.claim()
        ),
        &[parameter],
        vec![
            Stmt::Let("place", clamped.op("*", Expr::Number(last as f64))),
            Stmt::Let(
                "index",
                Expr::Maths("min", vec![floor, Expr::Number(last as f64 - 1.0)]),
            ),
            Stmt::Let("low", sample(at.clone())),
            Stmt::Let("high", sample(at.op("+", Expr::Whole(1)))),
            Stmt::Tail(
                low.clone()
                    .op("+", high.op("-", low).op("*", place.op("-", index))),
            ),
        ],
    ));
    linker.program.tables.push(Table {
        name: table,
        values,
    });
    Snippet {
        approximation: Some(approximation),
        ..Snippet::new(linker, Some(&function), &[])
    }
}
