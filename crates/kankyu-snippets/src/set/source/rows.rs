//! The constants and functions of each kind of motion.

use kankyu::chain::Mover;
use kankyu::follow::Follower;
use kankyu::{Loop, Timing};

use super::{Call, Section, Writer};
use crate::chain::{length, movers};
use crate::follow;
use crate::offset::AXIS_SUFFIXES;
use crate::options::Options;
use crate::set::Animation;
use crate::tree::{Expr, Function, Global, Stmt};

const ELAPSED: Expr = Expr::Local("elapsed");

impl Writer {
    /// Adds the motion `stem`, whose function's name has been kept for it, to `section`. A recipe
    /// finds its curves among `calls`.
    pub(super) fn motion(
        &mut self,
        motion: &Animation,
        stem: &str,
        calls: &[Call],
        section: &mut Section,
    ) {
        match motion {
            Animation::Motion(motion) => {
                let (curve, seconds, timing) = (&motion.curve, &motion.seconds(), &motion.timing);
                let clock = self.clock(timing.looping);
                self.linker.duration(curve, stem, Some(*seconds));
                let functions = self.linker.axes(&self.options.axes(curve), stem);
                if functions.len() > 1 {
                    *self.last_comment() += ": the other axis.";
                }
                let named: Vec<_> = functions.into_iter().zip(AXIS_SUFFIXES).collect();
                self.timed(stem, &named, *timing, clock, true);
            }
            Animation::Chain { chain, timing } => {
                let clock = self.clock(timing.looping);
                self.constant(stem, "duration", length(chain));
                let eases = self.calls.iter();
                let own =
                    eases.filter(|ease| chain.segments().iter().any(|s| *s.curve() == ease.0));
                let eases: Vec<_> = own
                    .map(|(curve, name)| (curve.clone(), name.clone(), Vec::new()))
                    .collect();
                let named = self
                    .linker
                    .offsets(chain, stem, &eases, movers(chain), None);
                if chain.segments().iter().all(|s| s.mover() == Mover::Sprite) {
                    *self.last_comment() =
                        "Its position at that many seconds from its start.".into();
                }
                self.timed(stem, &named, *timing, clock, false);
            }
            Animation::Follower(follower) => self.follower(follower, stem, section),
            Animation::Recipe(recipe) => return self.recipe(recipe, stem, calls, section),
        }
        let linked = self.take_linked(&self.linker.scope.function(stem));
        section.program.append(linked);
    }

    fn follower(&mut self, follower: &Follower, stem: &str, section: &mut Section) {
        let name = self.linker.scope.function(stem);
        let name = self
            .linker
            .add(follow::function(follower, name, &self.options));
        *self.last_comment() += "\nCall each frame, with that frame's seconds as dt.";
        section.steps.extend(follower.rates().map(|_| name));
    }

    /// The comment on the function that was added last.
    fn last_comment(&mut self) -> &mut String {
        let last = self.linker.program.functions.last_mut();
        &mut last.expect("every motion has a function").about
    }

    fn constant(&mut self, stem: &str, what: &str, value: f64) {
        self.linker.program.globals.push(Global {
            name: self.linker.speller.syntax.names.of_global(stem, what),
            value,
            about: String::new(),
        });
    }

    /// The shared function that gives the seconds into a motion with this loop, if it is one.
    fn clock(&mut self, looping: Loop) -> Option<String> {
        if looping != Loop::Once && self.clocks.iter().all(|clock| clock.0 != looping) {
            let mut options = Options::default();
            options.timing.looping = looping;
            (self.linker).clock(looping.name(), &options, [ELAPSED, ELAPSED], false);
            let mut linked = self.take_linked("");
            for function in &mut linked.functions {
                function.public = false;
                self.clocks.push((looping, function.name.clone()));
            }
            self.shared.append(linked);
        }
        let found = self.clocks.iter().find(|clock| clock.0 == looping);
        found.map(|clock| clock.1.clone())
    }

    /// For a motion with a delay or a loop, adds a function of the elapsed seconds for each of its
    /// `functions`, which come with what follows `stem` in their names.
    fn timed(
        &mut self,
        stem: &str,
        functions: &[(String, &str)],
        timing: Timing,
        clock: Option<String>,
        takes_progress: bool,
    ) {
        let names = &self.linker.speller.syntax.names;
        let [duration, delay] =
            ["duration", "delay"].map(|what| Expr::Global(names.of_global(stem, what)));
        let (mut seconds, mut about) = (ELAPSED, Vec::new());
        if timing.delay > 0.0 {
            self.constant(stem, "delay", timing.delay);
            seconds = seconds.op("-", delay);
            about.push("waits for its delay");
        }
        if let Some(clock) = clock {
            seconds = Expr::Call(clock, vec![seconds, duration.clone()]);
            about.push(match timing.looping {
                Loop::Yoyo => "goes there and back for ever",
                _ => "repeats for ever",
            });
        }
        if about.is_empty() {
            return;
        }
        let about = format!("By elapsed seconds: it {}.", about.join(", then "));
        let mut argument = Expr::Local("seconds");
        if takes_progress {
            argument = argument.op("/", duration);
        }
        for (function, suffix) in functions {
            let body = vec![
                Stmt::Let("seconds", seconds.clone()),
                Stmt::Tail(Expr::Call(function.clone(), vec![argument.clone()])),
            ];
            let name = self.linker.scope.function(&format!("{stem}{suffix}_at"));
            self.linker
                .add(Function::new(name, &about, &["elapsed"], body));
        }
    }
}
