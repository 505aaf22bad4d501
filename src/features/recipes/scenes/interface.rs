//! The scenes of a game's interface.

use super::part::Part;
use super::{MIDDLE, SIZE, Scene};
use crate::draw::ink::Ink;
use crate::draw::patch::Patch;
use crate::locale::Key;

/// What a dialog or a toast comes up over.
static SCREEN: [Patch; 5] = [
    Patch::disc((-132.0, -66.0), 7.0, Ink::DIM).faded(0.2),
    Patch::line((-118.0, -66.0), (70.0, 7.0), Ink::DIM).faded(0.2),
    Patch::rounded((-96.0, -12.0), (86.0, 68.0), 7.0, Ink::DIM).faded(0.1),
    Patch::rounded((0.0, -12.0), (86.0, 68.0), 7.0, Ink::DIM).faded(0.1),
    Patch::rounded((96.0, -12.0), (86.0, 68.0), 7.0, Ink::DIM).faded(0.1),
];

static SCRIM: [Patch; 1] = [Patch::path("M-400-300h800v600h-800z", Ink::IN_OUT).faded(0.12)];

static WINDOW: [Patch; 7] = [
    Patch::rounded((0.0, 0.0), (152.0, 106.0), 12.0, Ink::IN_OUT),
    Patch::rounded((0.0, 0.0), (149.0, 103.0), 10.5, Ink::CARD),
    Patch::line((-58.0, -30.0), (72.0, 9.0), Ink::TEXT),
    Patch::line((-58.0, -11.0), (116.0, 6.0), Ink::DIM).faded(0.5),
    Patch::line((-58.0, 1.0), (88.0, 6.0), Ink::DIM).faded(0.5),
    Patch::rounded((-16.0, 29.0), (44.0, 18.0), 6.0, Ink::DIM).faded(0.2),
    Patch::rounded((36.0, 29.0), (44.0, 18.0), 6.0, Ink::IN_OUT),
];

pub static DIALOG: Scene = Scene {
    key: "dialog-pop",
    why: Key::WhyDialogPop,
    rests: &[1.5, 0.2],
    act: |player, _| player.command(player.in_turn(&["open", "close"]), &[]),
    step: |_| {},
    parts: |player| {
        let opacity = player.value("opacity");
        vec![
            Part::shape(&SCREEN, MIDDLE),
            Part::shape(&SCRIM, MIDDLE).faded(opacity),
            Part::shape(&WINDOW, MIDDLE)
                .scaled(player.value("scale"))
                .faded(opacity),
        ]
    },
};

static PLAY: [Patch; 3] = [
    Patch::rounded((0.0, 3.0), (124.0, 48.0), 15.0, Ink::OUT).faded(0.4),
    Patch::rounded((0.0, -1.0), (124.0, 46.0), 15.0, Ink::OUT),
    Patch::path("M-7-12l19 11-19 11z", Ink::CARD),
];

static TOUCH: [Patch; 1] = [Patch::disc((0.0, 0.0), 16.0, Ink::TEXT).faded(0.35)];

pub static BUTTON: Scene = Scene {
    key: "button-punch",
    why: Key::WhyButtonPunch,
    rests: &[0.9],
    act: |player, _| player.command("press", &[]),
    step: |_| {},
    parts: |player| {
        let age = (player.since / 0.3).min(1.0);
        vec![
            Part::shape(&PLAY, MIDDLE).scaled(player.value("scale")),
            Part::shape(&TOUCH, (196.0, 100.0))
                .scaled(0.6 + age)
                .faded(1.0 - age),
        ]
    },
};

static MESSAGE: [Patch; 5] = [
    Patch::rounded((0.0, 0.0), (176.0, 34.0), 11.0, Ink::TEXT),
    Patch::disc((-69.0, 0.0), 8.0, Ink::CARD),
    Patch::path("M-74 0l1.4-1.4 2.3 2.3 4.6-4.6 1.4 1.4-6 6z", Ink::SPEED),
    Patch::line((-53.0, 0.0), (86.0, 7.0), Ink::CARD),
    Patch::line((48.0, 0.0), (26.0, 7.0), Ink::CARD).faded(0.5),
];

pub static TOAST: Scene = Scene {
    key: "toast",
    why: Key::WhyToast,
    rests: &[1.7, 0.15],
    act: |player, _| player.command(player.in_turn(&["show", "hide"]), &[]),
    step: |_| {},
    parts: |player| {
        let y = 138.0 + player.setting("distance") - player.value("rise");
        vec![
            Part::shape(&SCREEN, MIDDLE),
            Part::shape(&MESSAGE, (MIDDLE.0, y)).faded(player.value("opacity")),
        ]
    },
};

static ITEM: [Patch; 4] = [
    Patch::rounded((0.0, 0.0), (170.0, 24.0), 7.0, Ink::IN).faded(0.16),
    Patch::disc((-71.0, 0.0), 6.0, Ink::IN),
    Patch::line((-58.0, 0.0), (78.0, 6.0), Ink::IN).faded(0.8),
    Patch::line((54.0, 0.0), (20.0, 6.0), Ink::DIM).faded(0.5),
];

const ITEM_PITCH: f64 = 30.0;

pub static LIST: Scene = Scene {
    key: "staggered-list",
    why: Key::WhyStaggeredList,
    rests: &[1.3, 0.0],
    act: |player, _| player.command(player.in_turn(&["show", "hide"]), &[]),
    step: |_| {},
    parts: |player| {
        let count = player.setting("count");
        let height = ((SIZE.1 - 24.0) / (count * ITEM_PITCH)).min(1.0);
        let item = |index: usize| {
            let y = MIDDLE.1 + (index as f64 - (count - 1.0) / 2.0) * ITEM_PITCH * height;
            Part::shape(&ITEM, (MIDDLE.0 + player.value_at("slide", index), y))
                .scaled(height)
                .faded(player.value_at("opacity", index))
        };
        (0..count as usize).map(item).collect()
    },
};

/// The left end of the health bar, and its width.
const BAR: (f64, f64) = (76.0, 196.0);

static GAUGE: [Patch; 2] = [
    Patch::rounded((BAR.1 / 2.0, 0.0), (BAR.1 + 8.0, 28.0), 7.0, Ink::DIM).faded(0.2),
    Patch::path(
        "M-26 11l-10-10a6.5 6.5 0 0 1 10-8.5a6.5 6.5 0 0 1 10 8.5z",
        Ink::PINK,
    ),
];
static CHUNK: [Patch; 1] = [Patch::rounded(
    (BAR.1 / 2.0, 0.0),
    (BAR.1, 20.0),
    4.0,
    Ink::COIN,
)];
static FILL: [Patch; 1] = [Patch::rounded(
    (BAR.1 / 2.0, 0.0),
    (BAR.1, 20.0),
    4.0,
    Ink::PINK,
)];

pub static HEALTH: Scene = Scene {
    key: "health-bar",
    why: Key::WhyHealthBar,
    rests: &[0.4; 3],
    act: |player, spot| {
        let clicked = spot.map(|(x, _)| ((x - BAR.0) / BAR.1).clamp(0.0, 1.0));
        player.command(
            "set_health",
            &[clicked.unwrap_or(player.in_turn(&[0.62, 0.2, 1.0]))],
        );
    },
    step: |_| {},
    parts: |player| {
        let left = (BAR.0, MIDDLE.1);
        let bar = |patches, value| {
            Part::shape(patches, left).stretched(player.value(value).max(0.0), 1.0)
        };
        vec![
            Part::shape(&GAUGE, left),
            bar(&CHUNK, "chunk"),
            bar(&FILL, "fill"),
        ]
    },
};
