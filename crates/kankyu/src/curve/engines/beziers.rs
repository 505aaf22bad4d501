//! Béziers under an engine's names.

use super::shared::like;
use crate::curve::families::bezier::BEZIER;
use crate::curve::family::{Build, Family};
use crate::curve::shape::Shape;
use crate::error::Error;
use kankyu_ease::Direction;

/// Any Bézier, by its four numbers.
pub static ANY_BEZIER: Family = like(&BEZIER, BEZIER.build).tuned_by(BEZIER.parameters);

/// CSS's `ease-in`, `ease-out` and `ease-in-out`.
pub static CSS_EASES: Family = Family {
    directed: true,
    ..Family::single("ease", "Ease", |direction, _| {
        let [x1, x2] = [[0.42, 1.0], [0.0, 0.58], [0.42, 0.58]][direction as usize];
        bezier([x1, 0.0, x2, 1.0])
    })
};

pub static CSS_EASE: Family =
    Family::single("css-ease", "Ease", |_, _| bezier([0.25, 0.1, 0.25, 1.0]));

pub static FAST_OUT_SLOW_IN: Family =
    Family::single("fast-out-slow-in", "Fast out, slow in", |_, _| {
        bezier([0.4, 0.0, 0.2, 1.0])
    });

pub fn bezier(handles: [f64; 4]) -> Result<Shape, Error> {
    (BEZIER.build)(Direction::In, &handles)
}

/// A family that has a classic one's name, but none of its formulas.
pub const fn imitating(classic: &Family, build: Build) -> Family {
    Family {
        penner: false,
        ..like(classic, build)
    }
}

/// Declares families that imitate classic ones, each by the handles of its In, Out and InOut.
macro_rules! imitations {
    ($($name:ident like $classic:ident: $handles:expr;)*) => {
        $(static $name: Family = imitating(&$classic, |direction, _| {
            bezier($handles[direction as usize])
        });)*
    };
}
pub(super) use imitations;
