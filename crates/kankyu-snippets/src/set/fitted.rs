//! Keeps each row's CSS easings and tokens, which are slow to fit.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::parts::{Part, parts};
use super::{Set, css, tailwind, tokens};

/// What a file needs of each easing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// For [`Fitted::css`] and [`Fitted::tailwind`].
    Css,
    /// For [`Fitted::tokens`].
    Tokens,
}

/// A set whose easings are fitted once, when they are first needed. Clones share the results.
///
/// ```
/// use kankyu_snippets::set::{Fit, Fitted, Set, css};
///
/// let mut set = Set::new("", vec!["hit~shake".parse()?, "hurt~shake".parse()?])?;
/// let fitted = Fitted::new(&set);
/// assert_eq!(fitted.fit_next(Fit::Css), Some(0.0));
/// while fitted.fit_next(Fit::Css).is_some() {}
///
/// set.rows[0].name = "blow".into();
/// let renamed = fitted.for_set(&set);
/// assert_eq!(renamed.fit_next(Fit::Css), None);
/// assert_eq!(renamed.css(), css(&set));
/// # Ok::<(), kankyu::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Fitted {
    set: Set,
    /// Those of each row.
    parts: Vec<Arc<[Part]>>,
}

impl Fitted {
    /// Nothing is fitted yet.
    pub fn new(set: &Set) -> Self {
        Self::default().for_set(set)
    }

    /// Another set, with the results of every row that plays the same as one of these.
    #[must_use]
    pub fn for_set(&self, set: &Set) -> Self {
        if *set == self.set {
            return self.clone();
        }
        let texts = self.set.rows.iter().map(|row| row.animation.to_string());
        let mut known = BTreeMap::from_iter(texts.zip(self.parts.iter().cloned()));
        let of_rows = set.rows.iter().map(|row| {
            let entry = known.entry(row.animation.to_string());
            Arc::clone(entry.or_insert_with(|| parts(&row.animation, "").into()))
        });
        Self {
            set: set.clone(),
            parts: of_rows.collect(),
        }
    }

    /// Fits one more easing, and gives the share of them that came before it. `None` if all are done.
    pub fn fit_next(&self, fit: Fit) -> Option<f64> {
        let all = || self.parts.iter().flat_map(|parts| parts.iter());
        let (index, part) = all().enumerate().find(|(_, part)| match fit {
            Fit::Css => part.layer.get().is_none(),
            Fit::Tokens => part.tokens.get().is_none(),
        })?;
        match fit {
            Fit::Css => _ = css::layer(part),
            Fit::Tokens => _ = tokens::group(part),
        }
        Some(index as f64 / all().count() as f64)
    }

    /// As [`css`](super::css()) gives it.
    pub fn css(&self) -> String {
        css::write(&self.set, &self.parts)
    }

    /// As [`tailwind`](super::tailwind()) gives it.
    pub fn tailwind(&self) -> String {
        tailwind::write(&self.set, &self.parts)
    }

    /// As [`tokens`](super::tokens()) gives it.
    pub fn tokens(&self) -> String {
        tokens::write(&self.set, &self.parts)
    }

    /// The indices of the rows that lack an `easing` in the tokens, or one of whose tracks does,
    /// because no Bézier is within 2 % of the curve.
    pub fn rows_without_bezier(&self) -> Vec<usize> {
        let lacks = |part| tokens::group(part).get("easing").is_none();
        let rows = 0..self.parts.len();
        rows.filter(|&row| self.parts[row].iter().any(lacks))
            .collect()
    }
}
