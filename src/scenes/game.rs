//! The scenes of a game's world.

use super::part::{Figure, Part, Patch};
use super::props::{GROUND, bird, burst, land, shadow};
use super::{MIDDLE, Scene, Show, Spot};
use crate::draw::ink::Ink;
use crate::locale::Key;

const UPRIGHT: (f64, f64) = (1.0, 1.0);

fn between(from: Spot, to: Spot, share: f64) -> Spot {
    (
        from.0 + (to.0 - from.0) * share,
        from.1 + (to.1 - from.1) * share,
    )
}

/// 1 if the latest trip goes to the right, and otherwise -1.
fn facing(show: &Show) -> f64 {
    (show.to.0 - show.from.0).signum()
}

/// A recipe's `x` and `y`, which count from the scene's middle.
fn position(show: &Show) -> Spot {
    (MIDDLE.0 + show.value("x"), MIDDLE.1 + show.value("y"))
}

static GOLD_COIN: [Patch; 3] = [
    Patch::disc((0.0, 0.0), 9.0, Ink::COIN),
    Patch::disc((0.0, 0.0), 6.5, Ink::OUT).faded(0.25),
    Patch::rounded((0.0, 0.0), (2.6, 8.0), 1.3, Ink::COIN),
];

const PURSE: Spot = (246.0, 46.0);

pub static COIN: Scene = Scene {
    key: "coin-to-score",
    title: Key::RecipeCoinToScore,
    why: Key::WhyCoinToScore,
    search_words: Key::WordsCoinToScore,
    rests: &[0.2],
    act: |show, spot| {
        show.from = spot.unwrap_or((84.0, GROUND - 20.0));
        show.command("start", &[]);
    },
    step: |_| {},
    parts: |show| {
        let progress = show.value("progress");
        let ((x, y), is_flying) = (between(show.from, PURSE, progress), progress != 1.0);
        let score = 120 + (show.acts % 800) as u32 - u32::from(is_flying);
        vec![
            land(),
            bird((54.0, GROUND), UPRIGHT, Ink::OUT),
            Part::shape(&GOLD_COIN, PURSE).scaled(0.8 * show.value("score_scale")),
            Part::new(Figure::Number(score, Ink::TEXT), (PURSE.0 + 34.0, PURSE.1))
                .scaled(0.9 * show.value("score_scale")),
            Part::shape(&GOLD_COIN, (x, y - show.value("lift")))
                .scaled(show.value("scale"))
                .trailed(),
        ]
    },
};

pub static SHAKE: Scene = Scene {
    key: "screen-shake",
    title: Key::RecipeScreenShake,
    why: Key::WhyScreenShake,
    search_words: Key::WordsScreenShake,
    rests: &[0.9],
    act: |show, _| show.command("hit", &[]),
    step: |_| {},
    parts: |show| {
        // The recipe's y points up, and the scene's down.
        let middle = (MIDDLE.0 + show.value("x"), MIDDLE.1 - show.value("y"));
        let roll = show.value("roll");
        let (sin, cos) = roll.to_radians().sin_cos();
        let shaken = |part: Part| {
            let (x, y) = (part.place.0 - MIDDLE.0, part.place.1 - MIDDLE.1);
            let place = (middle.0 + x * cos - y * sin, middle.1 + x * sin + y * cos);
            Part { place, ..part }.turned(roll)
        };
        let bird = bird((MIDDLE.0 - 10.0, GROUND), UPRIGHT, Ink::OUT);
        [
            land(),
            bird,
            burst((MIDDLE.0 + 22.0, GROUND - 24.0), show.since),
        ]
        .map(shaken)
        .into()
    },
};

static VIEWFINDER: [Patch; 2] = [
    Patch::rounded((0.0, 0.0), (136.0, 88.0), 3.0, Ink::SPEED).faded(0.1),
    Patch::path(
        "M-68-44h18v2.5h-15.5v15.5h-2.5zM68-44v18h-2.5v-15.5h-15.5v-2.5zM68 44h-18v-2.5h15.5v-15.5h2.5zM-68 44v-18h2.5v15.5h15.5v2.5zM-5-.6h4.4v-4.4h1.2v4.4h4.4v1.2h-4.4v4.4h-1.2v-4.4h-4.4z",
        Ink::SPEED,
    ),
];

/// In pixels a second.
const RUNNING_SPEED: f64 = 210.0;

/// Where the bird is that runs at an even pace, as a player does.
fn runner(show: &Show) -> Spot {
    let length = (show.to.0 - show.from.0).hypot(show.to.1 - show.from.1);
    between(
        show.from,
        show.to,
        (show.since * RUNNING_SPEED / length.max(1.0)).min(1.0),
    )
}

pub static CAMERA: Scene = Scene {
    key: "camera-follow",
    title: Key::RecipeCameraFollow,
    why: Key::WhyCameraFollow,
    search_words: Key::WordsCameraFollow,
    rests: &[0.9; 2],
    act: |show, spot| {
        show.from = runner(show);
        show.to = spot.unwrap_or((show.in_turn(&[236.0, 84.0]), GROUND - 17.0));
    },
    step: |show| {
        let (x, y) = runner(show);
        show.command("follow", &[x - MIDDLE.0, y - MIDDLE.1]);
    },
    parts: |show| {
        let (x, y) = runner(show);
        vec![
            land(),
            Part::shape(&VIEWFINDER, position(show)),
            bird((x, y + 17.0), (facing(show), 1.0), Ink::OUT),
        ]
    },
};

pub static JUMP: Scene = Scene {
    key: "jump",
    title: Key::RecipeJump,
    why: Key::WhyJump,
    search_words: Key::WordsJump,
    rests: &[0.35; 2],
    act: |show, spot| {
        if show.value("air_share") == 1.0 {
            let far_side = if show.to.0 > MIDDLE.0 { 92.0 } else { 228.0 };
            (show.from, show.to.0) = (show.to, spot.map_or(far_side, |(x, _)| x));
            show.command("start", &[]);
        }
    },
    step: |_| {},
    parts: |show| {
        let (x, lift) = (
            between(show.from, show.to, show.value("progress")).0,
            show.value("lift"),
        );
        let squash = (facing(show) * show.value("scale_x"), show.value("scale_y"));
        vec![
            land(),
            shadow(x, 80.0 / (80.0 + lift.max(0.0))),
            bird((x, GROUND - lift), squash, Ink::OUT).trailed(),
        ]
    },
};

pub static DAMAGE: Scene = Scene {
    key: "damage-number",
    title: Key::RecipeDamageNumber,
    why: Key::WhyDamageNumber,
    search_words: Key::WordsDamageNumber,
    rests: &[0.4],
    act: |show, _| show.command("start", &[]),
    step: |_| {},
    parts: |show| {
        let number = Figure::Number(18 + (show.acts * 37 % 80) as u32, Ink::GOLD);
        vec![
            land(),
            bird((MIDDLE.0, GROUND), UPRIGHT, Ink::IN_OUT),
            burst((MIDDLE.0 + 20.0, GROUND - 20.0), show.since),
            Part::new(number, (MIDDLE.0, GROUND - 48.0 - show.value("rise")))
                .scaled(1.3 * show.value("scale"))
                .faded(show.value("opacity")),
        ]
    },
};

pub static BOB: Scene = Scene {
    key: "idle-bob",
    title: Key::RecipeIdleBob,
    why: Key::WhyIdleBob,
    search_words: Key::WordsIdleBob,
    rests: &[0.0; 2],
    // It needs no setting off, so it only looks round.
    act: |show, spot| show.to.0 = spot.map_or(show.in_turn(&[2.0 * MIDDLE.0, 0.0]), |(x, _)| x),
    step: |_| {},
    parts: |show| {
        let feet = (MIDDLE.0, GROUND - 22.0 - show.value("lift"));
        vec![
            land(),
            shadow(feet.0, show.value("shadow")),
            bird(feet, (1.2 * facing(show), 1.2), Ink::IN),
        ]
    },
};

static TILES: [Patch; 1] = [Patch::path(
    "M-130-90h1v180h-1zM-78-90h1v180h-1zM-26-90h1v180h-1zM26-90h1v180h-1zM78-90h1v180h-1zM130-90h1v180h-1zM-400-52h800v1h-800zM-400 0h800v1h-800zM-400 52h800v1h-800z",
    Ink::DIM,
)
.faded(0.14)];

static MARKER: [Patch; 2] = [
    Patch::disc((0.0, 0.0), 12.0, Ink::SPEED).faded(0.25),
    Patch::disc((0.0, 0.0), 3.5, Ink::SPEED),
];

pub static WALK: Scene = Scene {
    key: "click-to-move",
    title: Key::RecipeClickToMove,
    why: Key::WhyClickToMove,
    search_words: Key::WordsClickToMove,
    rests: &[0.35; 3],
    act: |show, spot| {
        show.from = position(show);
        show.to = spot.unwrap_or(show.in_turn(&[(262.0, 48.0), (204.0, 138.0), (56.0, 108.0)]));
        show.command("move_to", &[show.to.0 - MIDDLE.0, show.to.1 - MIDDLE.1]);
    },
    step: |_| {},
    parts: |show| {
        let (x, y) = position(show);
        vec![
            Part::shape(&TILES, MIDDLE),
            Part::shape(&MARKER, show.to),
            bird((x, y + 17.0), (facing(show), 1.0), Ink::OUT).trailed(),
        ]
    },
};
