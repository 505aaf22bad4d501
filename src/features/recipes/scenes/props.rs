//! What several scenes share.

use super::part::{Figure, Part};
use super::{MIDDLE, Spot};
use crate::draw::ink::Ink;
use crate::draw::patch::Patch;

/// The level of the ground.
pub const GROUND: f64 = 146.0;

const BIRD_SCALE: f64 = 1.7;

/// From the bird's middle to its feet.
const BIRD_LEGS: f64 = 10.2 * BIRD_SCALE;

pub const UPRIGHT: (f64, f64) = (1.0, 1.0);

pub const SUN: Patch = Patch::disc((-122.0, -60.0), 12.0, Ink::COIN).faded(0.4);

/// They are 720 wide, and end at the height at which they begin.
pub const HILLS: Patch = Patch::path(
    "M-400 56v-20q150-10 240 6q60-44 130-8q50-26 96-8q70-34 134 6q60-14 120 4v20z",
    Ink::IN,
)
.faded(0.08);

pub const TREES: Patch = Patch::path(
    "M-136 56l13-44 13 44zM-112 56l9-28 9 28zM84 56l10-32 10 32zM106 56l15-58 15 58z",
    Ink::SPEED,
)
.faded(0.28);

pub const SOIL: Patch = Patch::path("M-999 56h2000v400h-2000z", Ink::DIM).faded(0.14);
pub const GRASS: Patch = Patch::path("M-999 56h2000v2h-2000z", Ink::SPEED).faded(0.35);

/// It reaches past the scene's edges, so that none shows when it shakes.
static LAND: [Patch; 5] = [SUN, HILLS, TREES, SOIL, GRASS];

/// The floor of a scene that is seen from above.
pub static TILES: [Patch; 1] = [Patch::path(
    "M-234-300h1v600h-1zM-182-300h1v600h-1zM-130-300h1v600h-1zM-78-300h1v600h-1zM-26-300h1v600h-1zM26-300h1v600h-1zM78-300h1v600h-1zM130-300h1v600h-1zM182-300h1v600h-1zM234-300h1v600h-1zM-400-104h800v1h-800zM-400-52h800v1h-800zM-400 0h800v1h-800zM-400 52h800v1h-800zM-400 104h800v1h-800z",
    Ink::DIM,
)
.faded(0.14)];

/// Where a finger is.
pub static TOUCH: [Patch; 1] = [Patch::disc((0.0, 0.0), 16.0, Ink::TEXT).faded(0.35)];

pub static GOLD_COIN: [Patch; 3] = [
    Patch::disc((0.0, 0.0), 9.0, Ink::COIN),
    Patch::disc((0.0, 0.0), 6.5, Ink::OUT).faded(0.25),
    Patch::rounded((0.0, 0.0), (2.6, 8.0), 1.3, Ink::COIN),
];

static SHADOW: [Patch; 1] = [Patch::path("M-15 0a15 3 0 1 0 0-.01z", Ink::DIM).faded(0.4)];

static BURST: [Patch; 1] = [Patch::path(
    "M0-20l4 11 10-6-4 11 11 4-12 3 6 11-11-5-4 11-4-12-11 6 6-11-12-3 11-4-5-11 11 6z",
    Ink::COIN,
)];

pub fn land() -> Part {
    Part::shape(&LAND, MIDDLE)
}

/// The bird with its feet at `feet`, stretched from there. A negative width turns it round.
pub fn bird(feet: Spot, (width, height): (f64, f64), ink: Ink) -> Part {
    let place = (feet.0, feet.1 - BIRD_LEGS * height);
    Part::new(Figure::Bird(ink), place)
        .scaled(BIRD_SCALE)
        .stretched(width, height)
}

pub fn shadow(x: f64, size: f64) -> Part {
    Part::shape(&SHADOW, (x, GROUND + 5.0)).scaled(size)
}

/// The flash of a blow that landed so many `seconds` ago.
pub fn burst(place: Spot, seconds: f64) -> Part {
    let age = (seconds / 0.22).min(1.0);
    Part::shape(&BURST, place)
        .scaled(0.5 + 0.6 * age.sqrt())
        .faded(1.0 - age * age)
}
