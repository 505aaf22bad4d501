//! Which curves of a file get a private function, and what that is called.

use kankyu::Curve;

use crate::case::snake;
use crate::chain::eased;
use crate::offset::AXIS_SUFFIXES;
use crate::options::{Options, Style};
use crate::recipe::{LANGUAGES, curves};
use crate::set::{Animation, Set, tracks};

/// One place where a file plays a curve.
struct Use {
    curve: Curve,
    /// The name of that place, in snake case.
    stem: String,
    /// Whether it is a function of its own. Chains and recipes only call one.
    is_public: bool,
}

fn uses(animation: &Animation, stem: &str, options: &Options) -> Vec<Use> {
    let at = |curve, stem, is_public| Use {
        curve,
        stem,
        is_public,
    };
    match animation {
        Animation::Motion(motion) => {
            let axes = options.with_motion(motion).axes(&motion.curve).into_iter();
            let axis = |(curve, suffix)| at(curve, [stem, suffix].concat(), true);
            axes.zip(AXIS_SUFFIXES).map(axis).collect()
        }
        Animation::Chain { chain, .. } => {
            let segment = |curve: Curve| {
                let stem = format!("{stem}_{}", options.words(&curve));
                at(curve, stem, false)
            };
            eased(chain).into_iter().map(segment).collect()
        }
        Animation::Follower(_) => Vec::new(),
        Animation::Recipe(recipe) if LANGUAGES.contains(&options.language) => {
            let track = |(name, curve)| at(curve, format!("{stem}_{name}"), false);
            curves(recipe).into_iter().map(track).collect()
        }
        Animation::Recipe(recipe) => (tracks(recipe).iter())
            .flat_map(|it| {
                uses(
                    &it.animation,
                    &format!("{stem}_{}", snake(&it.name)),
                    options,
                )
            })
            .collect(),
    }
}

/// The curves of a file.
#[derive(Default)]
pub(super) struct Curves {
    /// Those that several places play, or that only a private function can. Each comes with the
    /// stem of that function.
    pub shared: Vec<(Curve, String)>,
    /// Those that are written out in a row's own function.
    pub own: Vec<Curve>,
}

impl Curves {
    /// For rows that have these `stems`.
    pub fn of(set: &Set, stems: &[String], options: &Options) -> Self {
        let rows = set.rows.iter().zip(stems);
        let all = Vec::from_iter(rows.flat_map(|(row, stem)| uses(&row.animation, stem, options)));
        let mut curves = Self::default();
        for Use {
            curve,
            stem,
            is_public,
        } in &all
        {
            let is_common = || all.iter().filter(|other| other.curve == *curve).count() > 1;
            // An adjustable row has its own parameters.
            if *is_public && (options.style == Style::Adjustable || !is_common()) {
                curves.own.push(curve.clone());
            } else if curves.shared.iter().all(|other| other.0 != *curve) {
                curves.shared.push((curve.clone(), stem.clone()));
            }
        }
        // A curve is named after its kind or, where that would not tell it apart, its first use.
        let kinds = Vec::from_iter(curves.shared.iter().map(|pair| options.words(&pair.0)));
        for ((_, stem), kind) in curves.shared.iter_mut().zip(&kinds) {
            if kinds.iter().filter(|other| *other == kind).count() == 1 {
                stem.clone_from(kind);
            }
            // With this ending, no member of a recipe's type hides it.
            *stem += "_curve";
        }
        curves
    }

    pub fn all(&self) -> Vec<Curve> {
        let shared = self.shared.iter().map(|pair| &pair.0);
        shared.chain(&self.own).cloned().collect()
    }
}
