//! A delay and a loop as code.

use kankyu::{Loop, Timing};

use crate::link::Linker;
use crate::options::Options;
use crate::tree::{Expr, Function, Stmt};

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

    pub(crate) fn is_timed(&self) -> bool {
        self.loops() || self.delay() > 0.0
    }

    /// The words by which a template's lines depend on the timing.
    pub(crate) fn timing_words(&self) -> Vec<&'static str> {
        let mut words = vec![self.timing.looping.name()];
        words.extend(self.loops().then_some("loop"));
        words.extend((self.delay() > 0.0).then_some("delay"));
        words.extend(self.is_timed().then_some("timed"));
        words
    }
}

impl Linker {
    /// How far into a motion of this `duration` its timing is after `elapsed` seconds. Unless those
    /// are the same, this adds the function that works it out, and gives a call to that: from
    /// `outside` the scope, or from within it.
    pub fn clock(
        &mut self,
        stem: &str,
        options: &Options,
        times: [Expr; 2],
        outside: bool,
    ) -> Expr {
        let [elapsed, _] = &times;
        if !options.is_timed() {
            return elapsed.clone();
        }
        let [mut waited, played, duration, lap] =
            ["elapsed", "played", "duration", "lap"].map(Expr::Local);
        let (mut body, delay) = (Vec::new(), options.delay());
        if delay > 0.0 {
            body.push(Stmt::Const("delay".into(), Expr::Number(delay)));
            waited = waited.op("-", Expr::Constant("delay".into(), delay));
        }
        let waited = Expr::Maths("max", vec![waited, Expr::Number(0.0)]);
        let within = |length: &Expr| {
            let rounds = Expr::Maths("floor", vec![played.clone().op("/", length.clone())]);
            played.clone().op("-", length.clone().op("*", rounds))
        };
        if options.loops() {
            body.push(Stmt::Let("played", waited.clone()));
        }
        let (about, result) = match options.timing.looping {
            Loop::Repeat => ("as it repeats", within(&duration)),
            Loop::Yoyo => {
                body.extend([
                    Stmt::Let("lap", Expr::Number(2.0).op("*", duration.clone())),
                    Stmt::Let("along", within(&lap)),
                ]);
                let past_the_turn = Expr::Local("along").op("-", duration.clone());
                let left = Expr::Maths("abs", vec![past_the_turn]);
                ("as it goes there and back", duration.op("-", left))
            }
            _ => ("after its delay", waited),
        };
        body.push(Stmt::Tail(result));
        let count = 1 + usize::from(options.loops());
        let mut name = self.add(Function::new(
            self.scope.function(&format!("{stem}_clock")),
            &format!("The seconds into the motion, {about}."),
            &["elapsed", "duration"][..count],
            body,
        ));
        if outside {
            name = self.scope.qualify(&name);
        }
        Expr::Call(name, times[..count].to_vec())
    }
}
