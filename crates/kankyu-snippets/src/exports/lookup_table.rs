//! A playback as even samples and their interpolation.

use kankyu::input::rounded;

use super::playback::Playback;
use super::spans::to_grain;
use super::trajectory::Trajectory;
use crate::ir::{Expr, Function, Stmt, Table};
use crate::link::Linker;
use crate::options::Options;
use crate::snippet::{Approximation, Snippet};
use crate::unsupported::Unsupported;

const MAX_SAMPLES: usize = 4096;

/// Positions at even times, and how well straight lines between them follow the motion.
struct Samples {
    values: Vec<f64>,
    approximation: Approximation,
}

impl Samples {
    /// A `count` outside 2 to [`MAX_SAMPLES`] counts as the nearer of those.
    fn counting(motion: &Trajectory, count: usize) -> Self {
        let last = count.clamp(2, MAX_SAMPLES) - 1;
        let times: Vec<f64> = (0..=last).map(|index| index as f64 / last as f64).collect();
        let grain = 2e-6 * motion.travel.abs();
        let position = |&t: &f64| to_grain(motion.share(t) * motion.travel, grain);
        let values: Vec<f64> = times.iter().map(position).collect();
        let approximation = motion.compare(&times, &|t| {
            let index = ((t * last as f64) as usize).min(last - 1);
            let (low, high) = (values[index], values[index + 1]);
            (low + (high - low) * (t * last as f64 - index as f64)) / motion.travel
        });
        Self {
            values,
            approximation,
        }
    }

    /// Few samples that are within `tolerance`. Where the motion has corners, more samples can be
    /// worse, so these are not always the fewest.
    fn within(motion: &Trajectory, tolerance: f64) -> Result<Self, Unsupported> {
        let (mut too_few, mut enough) = (1, Self::counting(motion, 2));
        while enough.approximation.error > tolerance {
            too_few = enough.values.len();
            if too_few == MAX_SAMPLES {
                let error = enough.approximation.error;
                return Err(Unsupported::Tolerance { error });
            }
            enough = Self::counting(motion, 2 * too_few - 1);
        }
        for _ in 0..4 {
            let count = (too_few + enough.values.len()).div_ceil(2);
            match Self::counting(motion, count) {
                fewer if fewer.approximation.error <= tolerance => enough = fewer,
                _ => too_few = count,
            }
        }
        Ok(enough)
    }
}

impl Linker {
    /// Adds the table and the function `base_name`, which interpolates in it at `progress`.
    fn interpolation(
        &mut self,
        base_name: &str,
        samples: &Samples,
        parameter: &'static str,
        progress: Expr,
    ) -> String {
        let table = self
            .expr_printer
            .syntax
            .names
            .of_global(base_name, "samples");
        let [place, index, low, high] = ["place", "index", "low", "high"].map(Expr::Local);
        let (count, number) = (samples.values.len(), Expr::Number);
        let last = (count - 1) as f64;
        let clamped = Expr::Maths("clamp", vec![progress, number(0.0), number(1.0)]);
        let floor = Expr::Maths("floor", vec![place.clone()]);
        let at = Expr::Maths("index", vec![index.clone()]);
        let sample = |at| Expr::Index(table.clone(), Box::new(at));
        let rise = high.op("-", low.clone()).op("*", place.op("-", index));
        let body = vec![
            Stmt::Let("place", clamped.op("*", number(last))),
            Stmt::Let("index", Expr::Maths("min", vec![floor, number(last - 1.0)])),
            Stmt::Let("low", sample(at.clone())),
            Stmt::Let("high", sample(at.op("+", Expr::Whole(1)))),
            Stmt::Tail(low.op("+", rise)),
        ];
        self.program.tables.push(Table {
            name: table,
            values: samples.values.clone(),
        });
        let about = format!(
            "Interpolates {count} samples. {}",
            samples.approximation.claim()
        );
        self.add(Function::new(
            self.scope.function(base_name),
            &about,
            &[parameter],
            body,
        ))
    }
}

/// For each channel a table, and a function that interpolates in it. It has the count of samples in
/// `options`, or else meets their tolerance.
///
/// A curve's function takes progress, and has what the curve's own would have around it for its
/// timing and amounts. A chain's takes the elapsed seconds.
pub(crate) fn lookup_table(playback: &Playback, options: &Options) -> Result<Snippet, Unsupported> {
    let (motion, tolerance) = (playback.trajectory(), options.tolerance());
    let base_name = motion.base_name(options);
    let mut linker = Linker::new(options.expr_printer(), options, &base_name, &[]);
    let (parameter, progress) = if motion.curve.is_some() {
        ("t", Expr::Local("t"))
    } else {
        let length = rounded(motion.seconds, 13);
        let (parameter, seconds) = match linker.clock(&base_name, options, length) {
            Some(clock) => ("elapsed", clock),
            None => ("seconds", Expr::Local("seconds")),
        };
        (parameter, seconds.op("/", Expr::Number(length)))
    };
    let (mut functions, mut approximations) = (Vec::new(), Vec::new());
    for channel in &playback.channels {
        let mut samples = match options.samples {
            Some(count) => Samples::counting(&channel.trajectory, count),
            None => Samples::within(&channel.trajectory, tolerance)?,
        };
        let found = &mut samples.approximation;
        found.missed_tolerance = Some(tolerance).filter(|asked| found.error > *asked);
        let base_name = channel.base_name(&base_name);
        functions.push(linker.interpolation(&base_name, &samples, parameter, progress.clone()));
        approximations.push(Some(samples.approximation));
    }
    if let Some(curve) = &motion.curve {
        linker.timed(curve, &base_name, &functions, options, false);
    }
    Ok(Snippet {
        approximation: Approximation::worst(approximations.into_iter()),
        ..Snippet::new(linker, Some(&functions[0]), &[])
    })
}
