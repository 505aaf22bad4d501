//! One line on when to use a curve, and for how long.

use std::sync::LazyLock;

use kankyu::input::rounded;
use kankyu::{Curve, Direction};

use super::choices::Unit;
use crate::draw::ink::Ink;
use crate::locale::{Key, Message};

/// The least and the most seconds that are worth trying.
type Seconds = Option<(f64, f64)>;

/// The kinds of curve that have advice of their own, each by a curve of its family and direction.
const KINDS: [(&str, Key, Seconds); 23] = [
    ("quint-in", Key::AdviceIn, Some((0.2, 0.4))),
    ("quint-out", Key::AdviceOut, Some((0.3, 0.6))),
    ("quint-in-out", Key::AdviceInOut, Some((0.5, 0.9))),
    ("expo-in", Key::AdviceIn, Some((0.2, 0.4))),
    ("expo-out", Key::AdviceOut, Some((0.4, 0.7))),
    ("expo-in-out", Key::AdviceInOut, Some((0.6, 1.0))),
    ("back-in", Key::AdviceLeave, Some((0.2, 0.4))),
    ("back-out", Key::AdvicePop, Some((0.2, 0.4))),
    ("back-in-out", Key::AdviceSwap, Some((0.4, 0.7))),
    ("elastic-in", Key::AdviceCharge, Some((0.6, 1.0))),
    ("elastic-out", Key::AdviceReward, Some((0.6, 1.0))),
    ("elastic-in-out", Key::AdviceComic, Some((0.9, 1.4))),
    ("bounce-in", Key::AdviceCharge, Some((0.6, 1.0))),
    ("bounce-out", Key::AdviceDrop, Some((0.6, 1.0))),
    ("bounce-in-out", Key::AdviceComic, Some((1.0, 1.5))),
    ("linear", Key::AdviceSteady, None),
    ("smoothstep", Key::AdviceBlend, Some((0.2, 0.5))),
    ("spring", Key::AdviceSpring, None),
    ("steps(4)", Key::AdviceSteps, None),
    ("punch", Key::AdvicePunch, Some((0.2, 0.4))),
    ("shake", Key::AdviceShake, Some((0.2, 0.5))),
    ("arc", Key::AdviceArc, Some((0.4, 0.7))),
    ("pulse", Key::AdvicePulse, Some((0.6, 1.2))),
];

/// Any other curve has the advice of the direction that it resembles.
fn of(curve: &Curve) -> (Key, Seconds) {
    static EXAMPLES: LazyLock<[Curve; KINDS.len()]> =
        LazyLock::new(|| KINDS.map(|(text, ..)| text.parse().expect("it is curve text")));
    let is_alike = |it: &Curve| it.is_same_family(curve) && it.direction() == curve.direction();
    match (EXAMPLES.iter().position(is_alike), Ink::of(curve)) {
        (Some(index), _) => (KINDS[index].1, KINDS[index].2),
        _ if super::cards::is_own(curve) => (Key::AdviceOwn, None),
        _ if curve.is_offset() => (Key::AdvicePunch, Some((0.2, 0.4))),
        _ if curve.direction() == Some(Direction::OutIn) => (Key::AdvicePass, Some((1.0, 2.0))),
        (_, Ink::IN) => (Key::AdviceIn, Some((0.15, 0.3))),
        (_, Ink::OUT) => (Key::AdviceOut, Some((0.2, 0.4))),
        _ => (Key::AdviceInOut, Some((0.3, 0.6))),
    }
}

pub fn advice(curve: &Curve, unit: Unit) -> Message {
    let (purpose, seconds) = of(curve);
    let time = seconds.map(|(least, most)| {
        Key::AdviceTime
            .with("least", rounded(unit.measure(least).0, 3))
            .with("most", unit.label(most))
    });
    Message::Sentences([purpose.into()].into_iter().chain(time).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Words;

    #[test]
    fn a_tuned_or_an_engines_curve_has_the_advice_of_its_kind() {
        let said = |text: &str, unit| Words::default().say(&advice(&text.parse().unwrap(), unit));
        for text in ["elastic-out(period=0.5)", "dotween:Ease.OutElastic"] {
            assert_eq!(
                said(text, Unit::Seconds),
                "For rewards and hits that must catch the eye. Try 0.6 to 1\u{a0}s."
            );
        }
        assert_eq!(
            said("ease-in", Unit::Frames60),
            "For things that leave or fall. Try 9 to 18\u{a0}f."
        );
    }
}
