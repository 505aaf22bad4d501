//! Amounts as expressions, as short as a person would write them.

use kankyu::input::rounded;
use kankyu::recipes::parts::Amount;

use super::member;
use super::outline::Outline;
use crate::ir::Expr;

fn terms(amount: Amount) -> impl Iterator<Item = f64> {
    amount.weights.into_iter().chain([amount.constant])
}

impl Outline {
    pub(super) fn amount(&self, amount: Amount) -> Expr {
        let term = |(index, weight): (usize, f64)| {
            let size = rounded(weight.abs(), 13);
            let term = match self.sliders.get(index).map(|slider| member(&slider.name)) {
                None => Expr::Number(size),
                Some(slider) if size == 1.0 => slider,
                Some(slider) => slider.op("/", Expr::Number(1.0 / size)),
            };
            (weight < 0.0, term)
        };
        let used = terms(amount).enumerate().filter(|term| term.1 != 0.0);
        let mut all = Vec::from_iter(used.map(term));
        all.sort_by_key(|(is_negative, _)| *is_negative);
        let add = |sum, (is_negative, term)| Some(signed(sum, is_negative, term));
        all.into_iter().fold(None, add).unwrap_or(Expr::Number(0.0))
    }

    /// `factor` times `amount`, as whether that is negative and what it is without its sign.
    pub(super) fn scaled(&self, factor: Expr, amount: Amount) -> (bool, Expr) {
        let is_negative = terms(amount).all(|it| it <= 0.0) && amount != Amount::default();
        let size = if is_negative { -amount } else { amount };
        match self.amount(size) {
            Expr::Number(1.0) => (is_negative, factor),
            size => (is_negative, size.op("*", factor)),
        }
    }
}

/// A `term` added to `sum`, or taken from it.
pub(super) fn signed(sum: Option<Expr>, is_negative: bool, term: Expr) -> Expr {
    match (sum.filter(|sum| *sum != Expr::Number(0.0)), is_negative) {
        (Some(sum), true) => sum.op("-", term),
        (Some(sum), false) => sum.op("+", term),
        (None, true) => term.negated(),
        (None, false) => term,
    }
}
