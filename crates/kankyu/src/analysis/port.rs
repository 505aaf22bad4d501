//! Carrying a curve into an engine.

use super::matching::Target;
use super::matching::nearness::Match;
use crate::curve::Curve;
use crate::curve::engine::Engine;
use crate::curve::text::names::classic;

/// A smaller gap than this is lost in an engine's 32-bit floats.
const SAME: f64 = 1e-5;

/// How close an engine can come to a curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Likeness {
    /// A built-in, perhaps with parameters, is within 0.001 % of the travel.
    Same,
    /// It has a curve of that name, which no parameters make the same.
    Differs,
    /// It has nothing of the kind.
    NotBuiltIn,
}

/// What a curve becomes in an engine.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Port {
    /// The verdict.
    pub likeness: Likeness,
    /// The built-in with its best parameters, unless there is none.
    pub nearest: Option<Match>,
}

impl Engine {
    /// Finds the built-in that is the same as `curve`, or else the one that has its name.
    pub fn port(&'static self, curve: &Curve) -> Port {
        let found = |likeness, nearest| Port {
            likeness,
            nearest: Some(nearest),
        };
        if curve.engine() == Some(self) {
            return found(
                Likeness::Same,
                Match {
                    curve: curve.clone(),
                    error: 0.0,
                },
            );
        }
        let (target, mut builtins) = (Target::of(curve), self.curves());
        let is_namesake = |builtin: &Curve| {
            builtin.is_same_family(curve) && builtin.direction() == curve.direction()
        };
        // A Bézier that the engine has a name for reads better under that name.
        if curve.is_bezier()
            && let Some(same) = builtins
                .iter()
                .filter(|builtin| builtin.parameters().next().is_none())
                .find_map(|builtin| target.fit_within(builtin, SAME))
        {
            return found(Likeness::Same, same);
        }
        let mut namesake: Option<Match> = None;
        for builtin in builtins.iter().filter(|b| is_namesake(b)) {
            let fit = target.fit(builtin);
            if fit.error < SAME {
                return found(Likeness::Same, fit);
            }
            if namesake.as_ref().is_none_or(|best| fit.error < best.error) {
                namesake = Some(fit);
            }
        }
        // Another name can be exact too: a power of 3 is a cubic. No other family is an elastic.
        builtins.retain(|builtin| !is_namesake(builtin) && !builtin.is_elastic());
        for tunable in [false, true] {
            for builtin in builtins
                .iter()
                .filter(|b| b.parameters().next().is_some() == tunable)
            {
                if let Some(same) = target.fit_within(builtin, SAME) {
                    return found(Likeness::Same, same);
                }
            }
        }
        namesake.map_or(
            Port {
                likeness: Likeness::NotBuiltIn,
                nearest: None,
            },
            |fit| found(Likeness::Differs, fit),
        )
    }
}

impl Curve {
    /// For an engine's curve, the untuned classic curve of the same name and the largest gap
    /// between the two. `None` if there is no such curve.
    pub fn classic(&self) -> Option<Match> {
        self.engine()?;
        let curve = classic(self.family(), self.direction())?;
        Some(Match {
            error: self.gap(&curve),
            curve,
        })
    }
}
