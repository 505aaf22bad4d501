//! Animators, whose curve is set after they are made, or else is their library's default.

use crate::error::{not_read, variable};
use crate::import::tree::Node;
use crate::import::{Evidence, Found, Source};

/// Those of the `animators` on which none of the `setters` is used. They are refused instead if the
/// text also sets a curve on something else, which may be a group of them or another name for one.
pub(super) fn with_default_curve<'a>(
    source: &Source<'a>,
    animators: &[&'a Node<'a>],
    setters: &[&str],
    found: &mut Found,
) -> Vec<&'a Node<'a>> {
    let names = setters.join(" ");
    let curves = Vec::from_iter(animators.iter().map(|it| source.beside(it.at, &names)));
    let is_stray = |value: &Node| curves.iter().flatten().all(|own| own.at != value.at);
    let has_stray = source.values(setters).any(is_stray);
    let mut plain = Vec::new();
    for (&animator, curve) in animators.iter().zip(&curves) {
        // Each refusal is dropped if another dialect reads the same words.
        match curve {
            Some(it) => found.add(
                it.span(),
                Evidence::Weak,
                Err(variable(setters[0], it.text)),
            ),
            None if has_stray => {
                found.add(
                    animator.span(),
                    Evidence::Weak,
                    Err(not_read(animator.text)),
                );
            }
            None => plain.push(animator),
        }
    }
    plain
}
