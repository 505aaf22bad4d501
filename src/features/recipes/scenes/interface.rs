//! The scenes of menus and screens.

use super::part::Part;
use super::props::{GOLD_COIN, GROUND, TILES, TOUCH, UPRIGHT, bird, land};
use super::{Group, MIDDLE, SIZE, Scene};
use crate::draw::ink::Ink;
use crate::draw::patch::Patch;
use crate::locale::Key;

pub static GROUP: Group = Group {
    title: Key::GroupInterface,
    scenes: &[&DIALOG, &BUTTON, &TOAST, &LIST, &DRAWER, &TRANSITION],
};

/// What a dialog or a toast comes up over.
static SCREEN: [Patch; 5] = [
    Patch::disc((-132.0, -66.0), 7.0, Ink::DIM).faded(0.2),
    Patch::line((-118.0, -66.0), (70.0, 7.0), Ink::DIM).faded(0.2),
    Patch::rounded((-96.0, -12.0), (86.0, 68.0), 7.0, Ink::DIM).faded(0.1),
    Patch::rounded((0.0, -12.0), (86.0, 68.0), 7.0, Ink::DIM).faded(0.1),
    Patch::rounded((96.0, -12.0), (86.0, 68.0), 7.0, Ink::DIM).faded(0.1),
];

static SCRIM: [Patch; 1] = [Patch::path("M-400-300h800v600h-800z", Ink::IN_OUT).faded(0.4)];

static WINDOW: [Patch; 7] = [
    Patch::rounded((0.0, 0.0), (152.0, 106.0), 12.0, Ink::IN_OUT),
    Patch::rounded((0.0, 0.0), (149.0, 103.0), 10.5, Ink::CARD),
    Patch::line((-58.0, -30.0), (72.0, 9.0), Ink::TEXT),
    Patch::line((-58.0, -11.0), (116.0, 6.0), Ink::DIM).faded(0.5),
    Patch::line((-58.0, 1.0), (88.0, 6.0), Ink::DIM).faded(0.5),
    Patch::rounded((-16.0, 29.0), (44.0, 18.0), 6.0, Ink::DIM).faded(0.2),
    Patch::rounded((36.0, 29.0), (44.0, 18.0), 6.0, Ink::IN_OUT),
];

static DIALOG: Scene = Scene {
    key: "dialog-pop",
    why: Key::WhyDialogPop,
    search_words: Key::WordsDialogPop,
    rests: &[1.5, 0.2],
    act: |player, _| player.command(player.in_turn(&["open", "close"]), &[]),
    step: |_| {},
    parts: |player| {
        let opacity = player.value("opacity");
        vec![
            Part::shape(&SCREEN, MIDDLE),
            Part::shape(&SCRIM, MIDDLE).faded(0.3 * opacity),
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

static BUTTON: Scene = Scene {
    key: "button-punch",
    why: Key::WhyButtonPunch,
    search_words: Key::WordsButtonPunch,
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

static TOAST: Scene = Scene {
    key: "toast",
    why: Key::WhyToast,
    search_words: Key::WordsToast,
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

static LIST: Scene = Scene {
    key: "staggered-list",
    why: Key::WhyStaggeredList,
    search_words: Key::WordsStaggeredList,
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

/// The level at which the screen ends.
const SCREEN_END: f64 = 170.0;

const SHEET_HEIGHT: f64 = 108.0;

/// Its origin is at its top. It is longer than it shows, for an overshoot.
static SHEET: [Patch; 9] = [
    Patch::rounded((0.0, 150.0), (224.0, 300.0), 14.0, Ink::IN_OUT),
    Patch::rounded((0.0, 150.0), (221.0, 297.0), 12.5, Ink::CARD),
    Patch::line((-15.0, 10.0), (30.0, 4.0), Ink::DIM).faded(0.5),
    Patch::disc((-86.0, 33.0), 8.0, Ink::IN),
    Patch::line((-70.0, 33.0), (96.0, 7.0), Ink::TEXT).faded(0.8),
    Patch::disc((-86.0, 58.0), 8.0, Ink::SPEED),
    Patch::line((-70.0, 58.0), (132.0, 7.0), Ink::DIM).faded(0.5),
    Patch::disc((-86.0, 83.0), 8.0, Ink::OUT),
    Patch::line((-70.0, 83.0), (72.0, 7.0), Ink::DIM).faded(0.5),
];

/// It hides what has left the screen.
static BEZEL: [Patch; 3] = [
    Patch::path("M-400 0h800v400h-800z", Ink::CARD),
    Patch::path("M-400 0h800v400h-800z", Ink::DIM).faded(0.2),
    Patch::line((-22.0, 5.0), (44.0, 3.0), Ink::DIM).faded(0.6),
];

static DRAWER: Scene = Scene {
    key: "drawer",
    why: Key::WhyDrawer,
    search_words: Key::WordsDrawer,
    rests: &[1.4, 0.2],
    act: |player, _| player.command(player.in_turn(&["open", "close"]), &[]),
    step: |_| {},
    parts: |player| {
        let top = SCREEN_END - SHEET_HEIGHT * player.value("progress");
        vec![
            Part::shape(&SCREEN, MIDDLE),
            Part::shape(&SCRIM, MIDDLE).faded(player.value("scrim")),
            Part::shape(&SHEET, (MIDDLE.0, top)),
            Part::shape(&BEZEL, (MIDDLE.0, SCREEN_END)),
        ]
    },
};

const BLIND_PITCH: f64 = 44.0;

static BLIND: [Patch; 1] = [Patch::rounded(
    (0.0, 0.0),
    (BLIND_PITCH, 700.0),
    0.0,
    Ink::IN_OUT,
)];

static TRANSITION: Scene = Scene {
    key: "screen-transition",
    why: Key::WhyScreenTransition,
    search_words: Key::WordsScreenTransition,
    rests: &[1.5; 2],
    act: |player, _| player.command("cover", &[]),
    step: |player| {
        if player.just("covered") {
            player.is_indoors = !player.is_indoors;
            player.command("reveal", &[]);
        }
    },
    parts: |player| {
        let outdoors = [land(), bird((MIDDLE.0, GROUND), UPRIGHT, Ink::OUT)];
        let coin = |x: f64| Part::shape(&GOLD_COIN, (MIDDLE.0 + x, 64.0));
        let indoors = [
            Part::shape(&TILES, MIDDLE),
            coin(-52.0),
            coin(0.0),
            coin(52.0),
            bird((MIDDLE.0, 133.0), UPRIGHT, Ink::OUT),
        ];
        let shown = f64::from(player.is_indoors);
        let outdoors = outdoors.map(|part| part.faded(1.0 - shown));
        let scenery = outdoors
            .into_iter()
            .chain(indoors.map(|part| part.faded(shown)));
        let blind = |index: i32| {
            Part::shape(
                &BLIND,
                (MIDDLE.0 + f64::from(index) * BLIND_PITCH, MIDDLE.1),
            )
            .stretched(player.value("coverage").max(0.0), 1.0)
            .turned(20.0)
            // An SVG shape with no width still leaves a hairline.
            .faded(50.0 * player.value("coverage"))
        };
        let scenery = scenery.map(|part| part.zoomed(MIDDLE, player.value("scale")));
        scenery.chain((-9..=9).map(blind)).collect()
    },
};
