//! The constants and functions of each kind of motion.

use kankyu::chain::{Chain, Mover};
use kankyu::follow::Follower;
use kankyu::input::rounded;
use kankyu::{Curve, Timing};

use super::{Section, Writer};
use crate::follow;
use crate::ir::{Expr, Function, Stmt, rename_variable, visit};
use crate::options::Style;
use crate::set::Animation;
use crate::snippet::chain::{eased, length, movers};
use crate::snippet::offset::AXIS_SUFFIXES;

/// The linker's names for a public function's first parameter, each with one that says its unit.
const UNITS: [(&str, &str); 2] = [("t", "progress"), ("elapsed", "seconds")];

impl Writer {
    /// Adds the motion `base_name`, whose function's name has been kept for it, to `section`.
    pub(super) fn motion(&mut self, motion: &Animation, base_name: &str, section: &mut Section) {
        match motion {
            Animation::Motion(motion) => {
                let options = self.options.with_motion(motion);
                let axes = options.axes(&motion.curve).into_iter().zip(AXIS_SUFFIXES);
                let axes =
                    axes.map(|(curve, suffix)| self.curve(&curve, &[base_name, suffix].concat()));
                let functions = Vec::from_iter(axes);
                (self.linker).timed(&motion.curve, base_name, &functions, &options, true);
            }
            Animation::Chain { chain, timing } => self.chain(chain, *timing, base_name),
            Animation::Follower(follower) => self.follower(follower, base_name),
            Animation::Recipe(_) | Animation::Timeline(_) => {
                return self.class(motion, base_name, section);
            }
        }
        let mut linked = self.take_linked(&self.linker.scope.function(base_name));
        for function in linked.functions.iter_mut().filter(|it| it.public) {
            if let Some(first) = function.parameters.first_mut()
                && let Some((old, new)) = UNITS.into_iter().find(|names| names.0 == first.name)
            {
                first.name = new;
                rename_variable(&mut function.body, old, new);
            }
        }
        section.program.append(linked);
    }

    /// The name by which the shared function for `curve` is called, if it has one.
    pub(super) fn shared_function(&self, curve: &Curve) -> Option<String> {
        let call = self.calls.iter().find(|call| call.0 == *curve)?;
        Some(call.1.clone())
    }

    /// Adds the public function `base_name`, and returns its final name.
    fn curve(&mut self, curve: &Curve, base_name: &str) -> String {
        let is_tuned = self.options.style == Style::Tuned;
        let Some(shared) = self.shared_function(curve).filter(|_| is_tuned) else {
            return self.linker.curve(curve, base_name);
        };
        let body = vec![Stmt::Tail(Expr::Call(shared, vec![Expr::Local("t")]))];
        let name = self.linker.scope.function(base_name);
        (self.linker).add(Function::new(name, &curve.to_string(), &["t"], body))
    }

    fn chain(&mut self, chain: &Chain, timing: Timing, base_name: &str) {
        let ease = |curve: Curve| Some((curve.clone(), self.shared_function(&curve)?, Vec::new()));
        let eases = Vec::from_iter(eased(chain).into_iter().filter_map(ease));
        let duration = Expr::Global(
            self.linker
                .expr_printer
                .syntax
                .names
                .of_global(base_name, "duration"),
        );
        let seconds = Expr::Local("progress").op("*", duration.clone());
        let named = (self.linker).offsets(chain, base_name, &eases, movers(chain), Some(seconds));
        if chain.segments().iter().all(|s| s.mover() == Mover::Sprite) {
            *self.last_comment() = "Its position at that progress.".into();
        }
        let mut options = self.options.clone();
        options.timing = timing;
        (self.linker).timed_chain(base_name, &named, &options, length(chain));

        let (mut ends, mut end) = (Vec::new(), 0.0);
        for (number, segment) in (1..chain.segments().len()).zip(chain.segments()) {
            end = rounded(end + segment.seconds(), 13);
            let what = format!("segment_{number}_end");
            ends.push((end, self.linker.constant(base_name, &what, end, "seconds")));
        }
        ends.push((length(chain), duration));
        for function in &mut self.linker.program.functions[..named.len()] {
            function.parameters[0].name = "progress";
            visit(&mut function.body, &mut |expr| name_time(expr, &ends));
        }
    }

    fn follower(&mut self, follower: &Follower, base_name: &str) {
        let name = self.linker.scope.function(base_name);
        (self.linker).add(follow::function(follower, name, &self.options));
        *self.last_comment() += "\nCall each frame, with that frame's seconds as dt.";
    }

    /// The comment on the function that was added last.
    fn last_comment(&mut self) -> &mut String {
        let last = self.linker.program.functions.last_mut();
        &mut last.expect("every motion has a function").about
    }
}

/// Where `expr` measures the seconds against one of these `times`, has it read that one's constant.
fn name_time(expr: &mut Expr, times: &[(f64, Expr)]) {
    if let Expr::Binary("<" | "-", sides) = expr
        && let [Expr::Local("seconds"), Expr::Number(time)] = **sides
        && let Some((_, constant)) = times.iter().find(|pair| pair.0 == time)
    {
        sides[1] = constant.clone();
    }
}
