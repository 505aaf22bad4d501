//! What stands for each kind of object. A colour track tints [`BODY`].

use kankyu::timeline::Prop;

use super::framing::SIZE;
use crate::draw::ink::Ink;
use crate::draw::patch::{self, Patch};
use crate::draw::pen::Pen;
use crate::draw::sprite;

pub const BODY: Ink = Ink::IN_OUT;

const MIDDLE: (f64, f64) = (0.0, 0.0);
const BIRD_SCALE: f64 = 2.1;

const CARD_EDGE: Patch = Patch::rounded(MIDDLE, (58.0, 82.0), 8.0, Ink::DIM).faded(0.45);
const CARD_PAPER: Patch = Patch::rounded(MIDDLE, (56.0, 80.0), 7.0, Ink::CARD);

static CARD_BACK: [Patch; 4] = [
    CARD_EDGE,
    CARD_PAPER,
    Patch::rounded(MIDDLE, (48.0, 72.0), 4.0, BODY),
    Patch::path("M0-17 11 0 0 17-11 0z", Ink::CARD).faded(0.8),
];

static CARD_FACE: [Patch; 3] = [
    CARD_EDGE,
    CARD_PAPER,
    Patch::path(
        "M0 15C-22 0-14-18 0-8 14-18 22 0 0 15zM-19-34l4 6-4 6-4-6zM19 22l4 6-4 6-4-6z",
        Ink::PINK,
    ),
];

static PANEL: [Patch; 3] = [
    Patch::rounded(MIDDLE, (200.0, 200.0), 14.0, Ink::CARD),
    Patch::rounded(MIDDLE, (200.0, 200.0), 14.0, BODY).faded(0.16),
    Patch::line((-82.0, -82.0), (70.0, 8.0), BODY).faded(0.5),
];

static BUTTON: [Patch; 2] = [
    Patch::rounded(MIDDLE, (140.0, 32.0), 9.0, BODY),
    Patch::line((-34.0, 0.0), (68.0, 7.0), Ink::CARD).faded(0.85),
];

static TEXT: [Patch; 2] = [
    Patch::line((-70.0, 0.0), (84.0, 12.0), BODY),
    Patch::line((22.0, 0.0), (48.0, 12.0), BODY).faded(0.55),
];

static SCREEN: [Patch; 2] = [
    Patch::rounded(MIDDLE, (SIZE[0], 3.0 * SIZE[1]), 0.0, BODY),
    Patch::path(
        "M-280 420v-330l110-70 90 60 130-100 230 120v320zM190-100a26 26 0 1 0 .01 0z",
        Ink::CARD,
    )
    .faded(0.25),
];

/// The distance between copies, or between objects, that no track keeps apart.
pub fn spacing(prop: Prop) -> [f64; 2] {
    match prop {
        Prop::Card => [66.0, 0.0],
        Prop::Bird | Prop::Picture => [0.0, -48.0],
        Prop::Button | Prop::Number => [0.0, -40.0],
        Prop::Text => [0.0, -26.0],
        Prop::Panel | Prop::Screen | Prop::Background => [0.0, 0.0],
    }
}

/// What a prop shows, beside its place and its colour.
#[derive(Clone, Copy)]
pub struct Look {
    pub opacity: f64,
    pub number: f64,
    /// Whether a card has been turned over.
    pub is_turned: bool,
}

/// Paints it around the pen's origin.
pub fn paint(pen: &Pen, prop: Prop, look: &Look) {
    let context = pen.context;
    context.set_global_alpha(look.opacity);
    match prop {
        Prop::Card if look.is_turned => patch::fill(pen, &CARD_FACE, look.opacity),
        Prop::Card => patch::fill(pen, &CARD_BACK, look.opacity),
        Prop::Panel => patch::fill(pen, &PANEL, look.opacity),
        Prop::Button => patch::fill(pen, &BUTTON, look.opacity),
        Prop::Text => patch::fill(pen, &TEXT, look.opacity),
        Prop::Screen => patch::fill(pen, &SCREEN, look.opacity),
        Prop::Number => {
            pen.dip(BODY);
            context.set_font("800 34px Inter, system-ui, sans-serif");
            context.set_text_align("center");
            let _ = context.fill_text(&(look.number.round() + 0.0).to_string(), 0.0, 12.0);
        }
        Prop::Bird | Prop::Picture => {
            let _ = context.scale(BIRD_SCALE, BIRD_SCALE);
            let sprite = pen.sprite.filter(|_| prop == Prop::Picture);
            sprite::fill(&Pen { sprite, ..*pen }, BODY);
        }
        Prop::Background => {}
    }
    context.set_global_alpha(1.0);
}
