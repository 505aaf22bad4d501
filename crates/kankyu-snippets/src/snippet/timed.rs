//! A whole motion as constants, and as functions of the elapsed seconds.

use kankyu::{Curve, Motion};

use super::clock::{ELAPSED, Round};
use super::offset::AXIS_SUFFIXES;
use crate::ir::{Expr, Function, Global, Stmt};
use crate::link::Linker;
use crate::options::{Options, Property, noun};

impl Options {
    /// The motion that these options make of `curve`, with every number within its limits.
    pub(crate) fn motion(&self, curve: &Curve) -> Motion {
        let mut motion = Motion {
            duration: self.seconds,
            timing: self.timing,
            effect: self.bounded_effect(),
            curve: curve.clone(),
        };
        (motion.timing.delay, motion.timing.times) = (self.delay(), self.count());
        motion
    }

    /// Whether they state any amount that applies to `curve`.
    pub(crate) fn has_amounts(&self, curve: &Curve) -> bool {
        self.bounded_effect().has_range(curve)
            || self.roll_degrees() != 0.0 && self.axes(curve).len() > 2
    }

    /// The value of a mover before it plays: its stated start, or else its property's rest.
    pub(crate) fn initial(&self, curve: &Curve) -> f64 {
        let effect = self.bounded_effect();
        match effect.has_range(curve) {
            true => effect.value(curve, 0.0),
            false => effect.property.rest(),
        }
    }

    /// The motion's text, for a comment that pastes back, if it is more than a curve and its duration.
    pub(crate) fn label(&self, curve: &Curve) -> Option<String> {
        (self.is_timed() || self.has_amounts(curve)).then(|| self.motion(curve).to_string())
    }
}

/// The constants of a motion's delay and count.
struct Schedule {
    /// The seconds since the delay ended.
    seconds: Expr,
    duration: Expr,
    count: Option<Expr>,
}

impl Linker {
    /// Adds all of the motion that `options` make of `curve`, and returns the names of its functions
    /// of progress: one for each of its [`axes`](Options::axes).
    ///
    /// With a delay, a loop or an amount, or if it is `always_timed`, each of those has an `_at`,
    /// which is [`Motion::share`]. With an amount, each has a `_value`, which is [`Motion::value`].
    pub fn motion(
        &mut self,
        curve: &Curve,
        base_name: &str,
        options: &Options,
        always_timed: bool,
    ) -> Vec<String> {
        let functions = self.axes(&options.axes(curve), base_name);
        self.timed(curve, base_name, &functions, options, always_timed);
        functions
    }

    /// The same for a motion that has its `functions` of progress already.
    pub fn timed(
        &mut self,
        curve: &Curve,
        base_name: &str,
        functions: &[String],
        options: &Options,
        always_timed: bool,
    ) {
        let (motion, label) = (options.motion(curve), options.label(curve));
        let is_timed = always_timed || label.is_some();
        let seconds = is_timed.then(|| motion.seconds());
        self.duration(curve, base_name, seconds.or(options.seconds));
        if !is_timed {
            return;
        }
        let schedule = self.schedule(base_name, options);
        let mut about = format!("By elapsed seconds. {}", options.timing_sentence());
        about.extend(label.map(|label| format!("\n{label}")));
        let abouts = [
            about.trim_end(),
            "The same for y.",
            "The same for the roll.",
        ];
        let mut shares = Vec::new();
        for ((function, suffix), about) in functions.iter().zip(AXIS_SUFFIXES).zip(abouts) {
            let round = Round {
                value: &|progress| Expr::Call(function.clone(), vec![progress]),
                ends: curve.start() + curve.end(),
                base_name,
            };
            let rounds = schedule.seconds.clone().op("/", schedule.duration.clone());
            let body = round.looped(rounds, options.timing.looping, schedule.count.clone());
            shares.push(self.of_elapsed(&format!("{base_name}{suffix}_at"), about, body));
        }
        if options.has_amounts(curve) {
            self.values(&motion, base_name, &shares);
        }
    }

    /// The same for a chain of this `length`: its constants, and an `_at` for each of its
    /// `functions` of progress, which come with what follows `base_name` in their names.
    pub fn timed_chain(
        &mut self,
        base_name: &str,
        functions: &[(String, &str)],
        options: &Options,
        length: f64,
    ) {
        self.constant(base_name, "duration", length, "seconds");
        let schedule = self.schedule(base_name, options);
        let about = format!("By elapsed seconds. {}", options.timing_sentence());
        for (function, suffix) in functions {
            let round = Round {
                value: &|progress| Expr::Call(function.clone(), vec![progress]),
                ends: 0.0,
                base_name,
            };
            let rounds = schedule.seconds.clone().op("/", schedule.duration.clone());
            let body = round.looped(rounds, options.timing.looping, schedule.count.clone());
            self.of_elapsed(&format!("{base_name}{suffix}_at"), about.trim_end(), body);
        }
    }

    /// Adds the public constant `what` of the motion `base_name`, and returns what reads it.
    pub fn constant(
        &mut self,
        base_name: &str,
        what: &str,
        value: f64,
        unit: &'static str,
    ) -> Expr {
        let name = self.expr_printer.syntax.names.of_global(base_name, what);
        self.program.globals.push(Global {
            name: name.clone(),
            what: what.into(),
            value,
            unit,
            about: String::new(),
        });
        Expr::Global(name)
    }

    fn schedule(&mut self, base_name: &str, options: &Options) -> Schedule {
        Schedule {
            seconds: match options.delay() {
                0.0 => ELAPSED,
                delay => ELAPSED.op("-", self.constant(base_name, "delay", delay, "seconds")),
            },
            duration: Expr::Global(
                self.expr_printer
                    .syntax
                    .names
                    .of_global(base_name, "duration"),
            ),
            count: (options.count())
                .map(|count| self.constant(base_name, "times", count.into(), "")),
        }
    }

    fn of_elapsed(&mut self, base_name: &str, about: &str, body: Vec<Stmt>) -> String {
        let name = self.scope.function(base_name);
        self.add(Function::new(name, about, &["elapsed"], body))
    }

    /// Adds the amounts, and a function that applies them to each of these `shares` of time.
    fn values(&mut self, motion: &Motion, base_name: &str, shares: &[String]) {
        let (effect, (from, to)) = (motion.effect, motion.range());
        let unit = match effect.property {
            Property::Rotate => "degrees",
            _ => "",
        };
        let is_offset = motion.curve.is_offset();
        let start = match effect.from.is_some() || !is_offset {
            true => self.constant(base_name, "from", from, unit),
            false => Expr::Number(from),
        };
        let size = match is_offset {
            true => self.constant(base_name, "strength", effect.offset_strength(), unit),
            false => self
                .constant(base_name, "to", to, unit)
                .op("-", start.clone()),
        };
        let name = if base_name == "eased" {
            "share"
        } else {
            "eased"
        };
        for (index, share) in shares.iter().enumerate() {
            let size = match effect.roll.filter(|_| index == 2) {
                Some(roll) => self.constant(base_name, "roll_degrees", roll, ""),
                None => size.clone(),
            };
            let mut value = size.op("*", Expr::Local(name));
            if index == 0 && start != Expr::Number(0.0) {
                value = start.clone().op("+", value);
            }
            let body = vec![
                Stmt::Let(name, Expr::Call(share.clone(), vec![ELAPSED])),
                Stmt::Tail(within_range(value, effect.property)),
            ];
            let what = match (shares.len(), effect.property) {
                (1, Property::Move) => effect.axis.key(),
                (1, property) => noun(property),
                _ => ["x", "y", "angle"][index],
            };
            let direction = match what {
                "y" => " Positive is up.",
                "angle" => " Positive is clockwise.",
                _ => "",
            };
            let about = format!("Its {what}, by elapsed seconds.{direction}");
            self.of_elapsed(
                &format!("{base_name}{}_value", AXIS_SUFFIXES[index]),
                &about,
                body,
            );
        }
    }
}

/// `value`, kept within 0 to 1 if it is an opacity.
pub(crate) fn within_range(value: Expr, property: Property) -> Expr {
    match property {
        Property::Fade => Expr::Maths("clamp", vec![value, Expr::Number(0.0), Expr::Number(1.0)]),
        _ => value,
    }
}
