//! A delay, a loop and its count as code.

use kankyu::{Loop, Timing};

use crate::ir::{Expr, Function, Stmt};
use crate::link::Linker;
use crate::options::Options;

pub(crate) const ELAPSED: Expr = Expr::Local("elapsed");

impl Options {
    /// The seconds to wait, within what the core allows.
    pub(crate) fn delay(&self) -> f64 {
        match self.timing.delay {
            delay if delay > 0.0 => delay.min(Timing::MAX_DELAY),
            _ => 0.0,
        }
    }

    pub(crate) fn loops(&self) -> bool {
        self.timing.looping != Loop::Once
    }

    /// How many rounds a loop plays, if it ends.
    pub(crate) fn count(&self) -> Option<u32> {
        let times = self.timing.times.filter(|_| self.loops());
        times.map(|times| times.max(1))
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.loops() || self.delay() > 0.0
    }

    /// What the timing does, as a sentence; empty if it plays once, at once.
    pub(crate) fn timing_sentence(&self) -> String {
        let rounds = match self.count() {
            Some(1) => "for one round".into(),
            Some(count) => format!("for {count} rounds"),
            None => "for ever".into(),
        };
        let action = match self.timing.looping {
            Loop::Repeat => format!("repeats {rounds}"),
            Loop::Yoyo => format!("goes there and back {rounds}"),
            Loop::Mirror => format!("eases there and back {rounds}"),
            _ => String::new(),
        };
        match (self.delay() > 0.0, self.loops()) {
            (true, true) => format!("It waits, then {action}."),
            (true, false) => "It waits before it starts.".into(),
            (false, true) => format!("It {action}."),
            (false, false) => String::new(),
        }
    }
}

/// A function that plays one round.
pub(crate) struct Round<'a> {
    /// Gives its value at some progress.
    pub value: &'a dyn Fn(Expr) -> Expr,
    /// The sum of its two ends, about which a mirror turns it.
    pub ends: f64,
    /// The name of the motion, which no variable may hide.
    pub base_name: &'a str,
}

impl Round<'_> {
    /// The body of a function that gives its value when `rounds` have been played, of a loop with
    /// this `count`. It follows [`Timing::phase`].
    pub fn looped(&self, mut rounds: Expr, looping: Loop, count: Option<Expr>) -> Vec<Stmt> {
        if looping == Loop::Once {
            return vec![Stmt::Tail((self.value)(rounds))];
        }
        let names = match ["played", "lap", "eased", "rounds"] {
            usual if usual.contains(&self.base_name) => ["passed", "turn", "share", "turns"],
            usual => usual,
        };
        let [played, lap, eased, named] = names.map(Expr::Local);
        let mut body = Vec::new();
        // With a delay or a count, one line is too short for the quotient and its limits.
        if matches!(&rounds, Expr::Binary("/", sides) if sides[0] != ELAPSED || count.is_some()) {
            body.push(Stmt::Let(names[3], std::mem::replace(&mut rounds, named)));
        }
        let [zero, one, two] = [0.0, 1.0, 2.0].map(Expr::Number);
        let floor = |value: Expr| Expr::Maths("floor", vec![value]);
        let modulo_two = |value: &Expr| {
            let pairs = floor(value.clone().op("/", two.clone()));
            value.clone().op("-", two.clone().op("*", pairs))
        };
        let mut whole = floor(played.clone());
        let bounded = match count {
            None => Expr::Maths("max", vec![rounds, zero]),
            Some(count) => {
                // The last round stays at its end.
                let last = match count {
                    Expr::Number(count) => Expr::Number(count - 1.0),
                    _ => count.clone().op("-", one.clone()),
                };
                whole = Expr::Maths("min", vec![whole, last]);
                Expr::Maths("clamp", vec![rounds, zero, count])
            }
        };
        body.push(Stmt::Let(names[0], bounded));
        if looping == Loop::Yoyo {
            let to_the_turn = Expr::Maths("abs", vec![lap.op("-", one.clone())]);
            body.push(Stmt::Let(names[1], modulo_two(&played)));
            body.push(Stmt::Tail((self.value)(one.op("-", to_the_turn))));
            return body;
        }
        body.push(Stmt::Let(names[1], whole));
        let value = (self.value)(played.op("-", lap.clone()));
        if looping != Loop::Mirror {
            body.push(Stmt::Tail(value));
            return body;
        }
        let back = match self.ends {
            0.0 => eased.clone().negated(),
            ends => Expr::Number(ends).op("-", eased.clone()),
        };
        let is_way_there = modulo_two(&lap).op("<", one);
        let [there, back] = [eased, back].map(|value| vec![Stmt::Tail(value)]);
        body.extend([
            Stmt::Let(names[2], value),
            Stmt::If(is_way_there, there, back),
        ]);
        body
    }
}

impl Linker {
    /// Adds the function that gives the seconds into a chain of this `length`, under the timing in
    /// `options`, and returns a call to it. `None` if those are the elapsed seconds.
    pub fn clock(&mut self, base_name: &str, options: &Options, length: f64) -> Option<Expr> {
        if !options.is_timed() {
            return None;
        }
        let mut body = Vec::new();
        let mut constant = |name: &str, value| {
            body.push(Stmt::Const(name.into(), Expr::Number(value)));
            Expr::Constant(name.into(), value)
        };
        let seconds = match options.delay() {
            0.0 => ELAPSED,
            delay => ELAPSED.op("-", constant("delay", delay)),
        };
        let count = options.count().map(|count| constant("times", count.into()));
        let duration = options.loops().then(|| constant("duration", length));
        body.extend(match duration {
            None => vec![Stmt::Tail(seconds)],
            Some(duration) => {
                let round = Round {
                    value: &|progress| progress.op("*", duration.clone()),
                    ends: length,
                    base_name: "",
                };
                round.looped(
                    seconds.op("/", duration.clone()),
                    options.timing.looping,
                    count,
                )
            }
        });
        let about = format!("The seconds into the chain. {}", options.timing_sentence());
        let mut function = Function::new(
            self.scope.function(&format!("{base_name}_clock")),
            &about,
            &["elapsed"],
            body,
        );
        function.public = false;
        Some(Expr::Call(self.add(function), vec![ELAPSED]))
    }
}
