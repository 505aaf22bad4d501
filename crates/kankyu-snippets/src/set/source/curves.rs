//! Which curves of a file get a private function, and what that is called.

use kankyu::Curve;

use super::types::class_of;
use crate::options::{Options, Style};
use crate::set::{Animation, Set, motions_of};
use crate::snippet::chain::eased;
use crate::snippet::offset::AXIS_SUFFIXES;
use crate::text::case::snake;

/// One place where a file plays a curve.
struct Use {
    curve: Curve,
    /// The name of that place, in snake case.
    base_name: String,
    /// Whether it is a function of its own. Chains and types only call one.
    is_public: bool,
}

fn uses(animation: &Animation, base_name: &str, options: &Options) -> Vec<Use> {
    let at = |curve, base_name, is_public| Use {
        curve,
        base_name,
        is_public,
    };
    match animation {
        Animation::Motion(motion) => {
            let axes = options.with_motion(motion).axes(&motion.curve).into_iter();
            let axis = |(curve, suffix)| at(curve, [base_name, suffix].concat(), true);
            axes.zip(AXIS_SUFFIXES).map(axis).collect()
        }
        Animation::Chain { chain, .. } => {
            let segment = |curve: Curve| {
                let base_name = format!("{base_name}_{}", options.words(&curve));
                at(curve, base_name, false)
            };
            eased(chain).into_iter().map(segment).collect()
        }
        Animation::Follower(_) => Vec::new(),
        _ if let Some(class) = class_of(animation, base_name, options) => {
            let call = |(name, curve)| at(curve, format!("{base_name}_{name}"), false);
            class.curves.into_iter().map(call).collect()
        }
        Animation::Recipe(_) | Animation::Timeline(_) => (motions_of(animation).iter())
            .flat_map(|it| {
                uses(
                    &it.animation,
                    &format!("{base_name}_{}", snake(&it.name)),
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
    /// base name of that function.
    pub shared: Vec<(Curve, String)>,
    /// Those that are written out in a row's own function.
    pub own: Vec<Curve>,
}

impl Curves {
    /// For rows that have these `base_names`.
    pub fn of(set: &Set, base_names: &[String], options: &Options) -> Self {
        let rows = set.rows.iter().zip(base_names);
        let all = Vec::from_iter(
            rows.flat_map(|(row, base_name)| uses(&row.animation, base_name, options)),
        );
        let mut curves = Self::default();
        for Use {
            curve,
            base_name,
            is_public,
        } in &all
        {
            let is_common = || all.iter().filter(|other| other.curve == *curve).count() > 1;
            // An adjustable row has its own parameters.
            if *is_public && (options.style == Style::Adjustable || !is_common()) {
                curves.own.push(curve.clone());
            } else if curves.shared.iter().all(|other| other.0 != *curve) {
                curves.shared.push((curve.clone(), base_name.clone()));
            }
        }
        // A curve is named after its kind or, where that would not tell it apart, its first use.
        let kinds = Vec::from_iter(curves.shared.iter().map(|pair| options.words(&pair.0)));
        for ((_, base_name), kind) in curves.shared.iter_mut().zip(&kinds) {
            if kinds.iter().filter(|other| *other == kind).count() == 1 {
                base_name.clone_from(kind);
            }
            // With this ending, no member of a type hides it.
            *base_name += "_curve";
        }
        curves
    }

    pub fn all(&self) -> Vec<Curve> {
        let shared = self.shared.iter().map(|pair| &pair.0);
        shared.chain(&self.own).cloned().collect()
    }
}
