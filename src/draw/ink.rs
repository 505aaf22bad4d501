use kankyu::{Curve, Direction};

/// A colour of the style sheet, which has a custom property by each name. Those of curves are classes too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink(pub usize);

impl Ink {
    pub const NAMES: [&str; 11] = [
        "in", "out", "in-out", "speed", "gold", "pink", "olive", "text", "dim", "card", "coin",
    ];
    /// [`Ink::of`] gives only the first this many.
    pub const OF_CURVES: usize = 3;
    pub const IN: Self = Self(0);
    pub const OUT: Self = Self(1);
    pub const IN_OUT: Self = Self(2);
    pub const SPEED: Self = Self(3);
    pub const GOLD: Self = Self(4);
    pub const PINK: Self = Self(5);
    pub const TEXT: Self = Self(7);
    pub const DIM: Self = Self(8);
    pub const CARD: Self = Self(9);
    pub const COIN: Self = Self(10);

    /// The colour of a lane or a segment.
    pub fn nth(index: usize) -> Self {
        Self(index % 8)
    }

    /// The hue of a curve's direction, or of the direction that it resembles.
    pub fn of(curve: &Curve) -> Self {
        Self(match curve.direction() {
            Some(Direction::In) => 0,
            Some(Direction::Out) => 1,
            Some(_) => 2,
            None if curve.is_offset() => 2,
            None => match curve.value(0.3) + curve.value(0.7) - 1.0 {
                ..-0.1 => 0,
                0.1.. => 1,
                _ => 2,
            },
        })
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self.0]
    }
}
