//! The choice of formula for a tuned curve, written once for both float widths.

/// Defines `tuned_value` and `tuned_values`. It takes `formulas`, `elastic_out` and `bezier` from
/// the module that it is used in.
macro_rules! evaluate_tuned {
    ($float:ident) => {
        use formulas::{power::*, spring::*};
        use $crate::Direction::{In, InOut, Out, OutIn};
        use $crate::oscillator::{Motion, Regime};
        use $crate::tuned::{Prepared, Tuned};

        /// A Bézier is the commonest tuned curve, and goes straight to its solver.
        #[inline(always)]
        pub(crate) fn tuned_value(t: $float, tuned: &Tuned) -> $float {
            match &tuned.0 {
                Prepared::Bezier(curve) => bezier(t, curve),
                _ => other_value(t, tuned),
            }
        }

        /// Kept out of line, so that a call to `Ease::value` stays small.
        #[inline(never)]
        fn other_value(mut t: $float, tuned: &Tuned) -> $float {
            apply(core::array::from_mut(&mut t), tuned);
            t
        }

        pub(crate) fn tuned_values(values: &mut [$float], tuned: &Tuned) {
            apply(values, tuned);
        }

        #[inline(always)]
        fn each(values: &mut [$float], formula: impl Fn($float) -> $float) {
            for t in values {
                *t = formula($crate::float::Evaluate::clamped(*t));
            }
        }

        #[inline(always)]
        fn apply(values: &mut [$float], tuned: &Tuned) {
            match &tuned.0 {
                &Prepared::Back(direction, overshoot) => {
                    let overshoot = overshoot as $float;
                    match direction {
                        In => each(values, |t| back_in(t, overshoot)),
                        Out => each(values, |t| back_out(t, overshoot)),
                        InOut => each(values, |t| back_in_out(t, overshoot)),
                        OutIn => each(values, |t| from_the_middle(t, |t| back_in(t, overshoot))),
                    }
                }
                Prepared::Elastic(direction, elastic) => {
                    let out = |t| elastic_out(t, elastic);
                    match direction {
                        In => each(values, |t| mirror(t, out)),
                        Out => each(values, out),
                        InOut => each(values, |t| from_the_middle(t, out)),
                        OutIn => each(values, |t| from_both_ends(t, out)),
                    }
                }
                &Prepared::Power(direction, exponent) => {
                    let exponent = exponent as $float;
                    match direction {
                        In => each(values, |t| power_in(t, exponent)),
                        Out => each(values, |t| power_out(t, exponent)),
                        InOut => each(values, |t| power_in_out(t, exponent)),
                        OutIn => each(values, |t| from_the_middle(t, |t| power_in(t, exponent))),
                    }
                }
                Prepared::Bezier(curve) => each(values, |t| bezier(t, curve)),
                Prepared::Spring(_, motion) => each(values, |t| spring(t, motion)),
            }
        }

        fn spring(t: $float, motion: &Motion) -> $float {
            let (seconds, velocity) = (motion.seconds as $float, motion.velocity as $float);
            let (decay, rate) = (motion.decay as $float, motion.second_rate as $float);
            match motion.regime {
                Regime::Swinging => swinging_spring(t, seconds, decay, rate, velocity),
                Regime::Critical => critical_spring(t, seconds, decay, velocity),
                Regime::NearlyCritical => nearly_critical_spring(t, seconds, decay, rate, velocity),
                Regime::Creeping => creeping_spring(t, seconds, decay, rate, velocity),
            }
        }
    };
}

pub(crate) use evaluate_tuned;
