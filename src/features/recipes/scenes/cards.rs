//! The scenes of a card game.

use super::part::{Figure, Part};
use super::props::TOUCH;
use super::{Group, MIDDLE, Scene, ScenePlayer, Spot};
use crate::draw::ink::Ink;
use crate::draw::patch::Patch;
use crate::locale::Key;
use crate::state::flight::between;

pub static GROUP: Group = Group {
    title: Key::GroupCards,
    scenes: &[&DEAL, &FLIP, &DRAG],
};

const CARD_SIZE: (f64, f64) = (66.0, 94.0);

const EDGE: Patch = Patch::rounded((0.0, 0.0), CARD_SIZE, 8.0, Ink::IN_OUT);

static TABLE: [Patch; 1] = [Patch::path("M-400-300h800v600h-800z", Ink::SPEED).faded(0.08)];

static BACK: [Patch; 4] = [
    EDGE,
    Patch::rounded((0.0, 0.0), (55.0, 83.0), 4.0, Ink::CARD).faded(0.25),
    Patch::path("M0-27l19 27-19 27-19-27z", Ink::IN_OUT),
    Patch::path("M0-12l8.5 12-8.5 12-8.5-12z", Ink::CARD).faded(0.8),
];

static FACE: [Patch; 3] = [
    EDGE,
    Patch::rounded((0.0, 0.0), (62.0, 90.0), 6.0, Ink::CARD),
    Patch::path("M-21-39l5 7-5 7-5-7zM21 39l5-7-5-7-5 7z", Ink::PINK),
];

/// Where a card lies, or is to land.
static SLOT: [Patch; 1] = [Patch::rounded((0.0, 0.0), CARD_SIZE, 8.0, Ink::DIM).faded(0.16)];
static LANDING: [Patch; 1] =
    [Patch::rounded((0.0, 0.0), (78.0, 106.0), 13.0, Ink::SPEED).faded(0.45)];

/// A card's face with the bird on it, where `card` is.
fn face(card: Part, ink: Ink) -> [Part; 2] {
    let with = |figure| Part {
        figure,
        ..card.clone()
    };
    [
        with(Figure::Shape(&FACE)),
        with(Figure::Bird(ink)).scaled(1.7),
    ]
}

const DECK: Spot = (46.0, 50.0);

static DEAL: Scene = Scene {
    key: "deal-cards",
    why: Key::WhyDealCards,
    search_words: Key::WordsDealCards,
    rests: &[1.1, 0.0],
    act: |player, _| player.command(player.in_turn(&["deal", "collect"]), &[]),
    step: |_| {},
    parts: |player| {
        let count = player.setting("count");
        let card = |index: usize| {
            // The hand is a fan about a point far below the table.
            let degrees = (index as f64 - (count - 1.0) / 2.0) * (36.0 / count).min(7.0);
            let (sin, cos) = degrees.to_radians().sin_cos();
            let progress = player.value_at("progress", index);
            let (x, y) = between(DECK, (178.0 + 340.0 * sin, 454.0 - 340.0 * cos), progress);
            let card = Part::shape(&FACE, (x, y - player.value_at("lift", index)))
                .scaled(0.56 + 0.16 * progress)
                .turned(degrees * progress + player.value_at("roll", index))
                .faded(20.0 * progress);
            face(card, Ink::nth(index % 6))
        };
        let deck = [2.0, 0.0].map(|by| Part::shape(&BACK, (DECK.0 + by, DECK.1 + by)).scaled(0.6));
        let mut parts = vec![Part::shape(&TABLE, MIDDLE)];
        parts.extend((0..count as usize).flat_map(card).chain(deck));
        parts
    },
};

static FLIP: Scene = Scene {
    key: "card-flip",
    why: Key::WhyCardFlip,
    search_words: Key::WordsCardFlip,
    rests: &[1.0, 0.6],
    act: |player, _| player.command("flip", &[]),
    step: |_| {},
    parts: |player| {
        let (level, is_face_up) = (MIDDLE.1 + 5.0, player.value("is_face_up"));
        let card = Part::shape(&BACK, (MIDDLE.0, level - player.value("lift")))
            .scaled(player.value("scale"))
            .stretched(player.value("scale_x"), 1.0);
        let mut parts = vec![
            Part::shape(&TABLE, MIDDLE),
            Part::shape(&BACK, (MIDDLE.0 + 88.0, level)),
            Part::shape(&SLOT, (MIDDLE.0, level)),
            card.clone().faded(1.0 - is_face_up),
        ];
        parts.extend(face(Part::shape(&FACE, (MIDDLE.0 - 88.0, level)), Ink::IN));
        parts.extend(face(card.faded(is_face_up), Ink::OUT));
        parts
    },
};

/// The recipe starts with this many slots across, and down.
const GRID: (u32, u32) = (5, 2);

/// The slots of Drag and throw, whose pixels are scaled to fit the scene.
struct Board {
    spacing: (f64, f64),
    /// From the first slot to the last, along each axis.
    span: (f64, f64),
    zoom: f64,
}

impl Board {
    fn of(player: &ScenePlayer) -> Self {
        let spacing = (player.setting("spacing-x"), player.setting("spacing-y"));
        let (across, down) = (f64::from(GRID.0) * spacing.0, f64::from(GRID.1) * spacing.1);
        Self {
            spacing,
            span: (across - spacing.0, down - spacing.1),
            zoom: (260.0 / across).min(150.0 / down),
        }
    }

    fn in_scene(&self, (x, y): Spot) -> Spot {
        (
            MIDDLE.0 + (x - self.span.0 / 2.0) * self.zoom,
            MIDDLE.1 + (y - self.span.1 / 2.0) * self.zoom,
        )
    }

    fn on_board(&self, (x, y): Spot) -> [f64; 2] {
        [
            (x - MIDDLE.0) / self.zoom + self.span.0 / 2.0,
            (y - MIDDLE.1) / self.zoom + self.span.1 / 2.0,
        ]
    }

    fn part(&self, patches: &'static [Patch], place: Spot) -> Part {
        let fitting = (self.spacing.0 / CARD_SIZE.0).min(self.spacing.1 / CARD_SIZE.1);
        Part::shape(patches, self.in_scene(place)).scaled(0.92 * fitting * self.zoom)
    }
}

/// How long the scene's own finger holds the card.
const GESTURE_SECONDS: f64 = 0.55;

/// Where that finger lets go: of a throw, of a pull past the edge, and of a throw back.
const RELEASES: [Spot; 3] = [(128.0, 104.0), (316.0, 112.0), (96.0, 56.0)];

/// The scene's own finger, which speeds up all the way.
fn finger(player: &ScenePlayer) -> Spot {
    let share = (player.since / GESTURE_SECONDS).min(1.0);
    between(player.from, player.to, share * share)
}

static DRAG: Scene = Scene {
    key: "drag-and-throw",
    why: Key::WhyDragAndThrow,
    search_words: Key::WordsDragAndThrow,
    rests: &[0.8; 3],
    act: |player, spot| {
        let board = Board::of(player);
        let card = board.in_scene((player.value("x"), player.value("y")));
        (player.from, player.to) = (spot.unwrap_or(card), player.in_turn(&RELEASES));
        player.command("grab", &board.on_board(player.from));
    },
    step: |player| {
        let is_own_gesture = !player.is_users_act && player.since < GESTURE_SECONDS;
        match player.pointer.or(is_own_gesture.then(|| finger(player))) {
            Some(spot) => player.command("drag", &Board::of(player).on_board(spot)),
            None if player.value("is_held") == 1.0 => player.command("release", &[]),
            None => {}
        }
    },
    parts: |player| {
        let board = Board::of(player);
        let slot = |index: u32| {
            let (column, row) = (f64::from(index % GRID.0), f64::from(index / GRID.0));
            board.part(&SLOT, (column * board.spacing.0, row * board.spacing.1))
        };
        let place = |x, y| (player.value(x), player.value(y));
        let card = board.part(&FACE, place("x", "y"));
        let lifted = (player.since - GESTURE_SECONDS) / 0.15;
        // It is drawn at the card's corner, so as not to hide the face.
        let (x, y) = finger(player);
        let touch = Part::shape(&TOUCH, (x + 12.0, y + 18.0)).scaled(0.7);
        let mut parts = vec![Part::shape(&TABLE, MIDDLE)];
        parts.extend((0..GRID.0 * GRID.1).map(slot));
        parts.push(board.part(&LANDING, place("landing_x", "landing_y")));
        parts.extend(face(card.turned(player.value("roll")), Ink::OUT));
        parts.push(touch.faded((1.0 - lifted) * f64::from(!player.is_users_act)));
        parts
    },
};
