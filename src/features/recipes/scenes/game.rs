//! The scenes of a game's world.

use super::part::{Figure, Part};
use super::props::{GROUND, bird, burst, land, shadow};
use super::{MIDDLE, Scene, ScenePlayer, Spot};
use crate::draw::ink::Ink;
use crate::draw::patch::Patch;
use crate::locale::Key;

const UPRIGHT: (f64, f64) = (1.0, 1.0);

fn between(from: Spot, to: Spot, share: f64) -> Spot {
    (
        from.0 + (to.0 - from.0) * share,
        from.1 + (to.1 - from.1) * share,
    )
}

/// 1 if the latest trip goes to the right, and otherwise -1.
fn facing(player: &ScenePlayer) -> f64 {
    (player.to.0 - player.from.0).signum()
}

/// A recipe's `x` and `y`, which count from the scene's middle.
fn position(player: &ScenePlayer) -> Spot {
    (MIDDLE.0 + player.value("x"), MIDDLE.1 + player.value("y"))
}

static GOLD_COIN: [Patch; 3] = [
    Patch::disc((0.0, 0.0), 9.0, Ink::COIN),
    Patch::disc((0.0, 0.0), 6.5, Ink::OUT).faded(0.25),
    Patch::rounded((0.0, 0.0), (2.6, 8.0), 1.3, Ink::COIN),
];

const PURSE: Spot = (246.0, 46.0);

pub static COIN: Scene = Scene {
    key: "coin-to-score",
    why: Key::WhyCoinToScore,
    rests: &[0.2],
    act: |player, spot| {
        player.from = spot.unwrap_or((84.0, GROUND - 20.0));
        player.command("start", &[]);
    },
    step: |_| {},
    parts: |player| {
        let progress = player.value("progress");
        let ((x, y), is_flying) = (between(player.from, PURSE, progress), progress != 1.0);
        let score = 120 + (player.acts % 800) as u32 - u32::from(is_flying);
        vec![
            land(),
            bird((54.0, GROUND), UPRIGHT, Ink::OUT),
            Part::shape(&GOLD_COIN, PURSE).scaled(0.8 * player.value("score_scale")),
            Part::new(Figure::Number(score, Ink::TEXT), (PURSE.0 + 34.0, PURSE.1))
                .scaled(0.9 * player.value("score_scale")),
            Part::shape(&GOLD_COIN, (x, y - player.value("lift")))
                .scaled(player.value("scale"))
                .trailed(),
        ]
    },
};

pub static SHAKE: Scene = Scene {
    key: "screen-shake",
    why: Key::WhyScreenShake,
    rests: &[0.9],
    act: |player, _| player.command("hit", &[]),
    step: |_| {},
    parts: |player| {
        // The recipe's y points up, and the scene's down.
        let middle = (MIDDLE.0 + player.value("x"), MIDDLE.1 - player.value("y"));
        let roll = player.value("roll");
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
            burst((MIDDLE.0 + 22.0, GROUND - 24.0), player.since),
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
fn runner(player: &ScenePlayer) -> Spot {
    let length = (player.to.0 - player.from.0).hypot(player.to.1 - player.from.1);
    between(
        player.from,
        player.to,
        (player.since * RUNNING_SPEED / length.max(1.0)).min(1.0),
    )
}

pub static CAMERA: Scene = Scene {
    key: "camera-follow",
    why: Key::WhyCameraFollow,
    rests: &[0.9; 2],
    act: |player, spot| {
        player.from = runner(player);
        player.to = spot.unwrap_or((player.in_turn(&[236.0, 84.0]), GROUND - 17.0));
    },
    step: |player| {
        let (x, y) = runner(player);
        player.command("follow", &[x - MIDDLE.0, y - MIDDLE.1]);
    },
    parts: |player| {
        let (x, y) = runner(player);
        vec![
            land(),
            Part::shape(&VIEWFINDER, position(player)),
            bird((x, y + 17.0), (facing(player), 1.0), Ink::OUT),
        ]
    },
};

pub static JUMP: Scene = Scene {
    key: "jump",
    why: Key::WhyJump,
    rests: &[0.35; 2],
    act: |player, spot| {
        if player.value("air_share") == 1.0 {
            let far_side = if player.to.0 > MIDDLE.0 { 92.0 } else { 228.0 };
            (player.from, player.to.0) = (player.to, spot.map_or(far_side, |(x, _)| x));
            player.command("start", &[]);
        }
    },
    step: |_| {},
    parts: |player| {
        let (x, lift) = (
            between(player.from, player.to, player.value("progress")).0,
            player.value("lift"),
        );
        let squash = (
            facing(player) * player.value("scale_x"),
            player.value("scale_y"),
        );
        vec![
            land(),
            shadow(x, 80.0 / (80.0 + lift.max(0.0))),
            bird((x, GROUND - lift), squash, Ink::OUT).trailed(),
        ]
    },
};

pub static DAMAGE: Scene = Scene {
    key: "damage-number",
    why: Key::WhyDamageNumber,
    rests: &[0.4],
    act: |player, _| player.command("start", &[]),
    step: |_| {},
    parts: |player| {
        let number = Figure::Number(18 + (player.acts * 37 % 80) as u32, Ink::GOLD);
        vec![
            land(),
            bird((MIDDLE.0, GROUND), UPRIGHT, Ink::IN_OUT),
            burst((MIDDLE.0 + 20.0, GROUND - 20.0), player.since),
            Part::new(number, (MIDDLE.0, GROUND - 48.0 - player.value("rise")))
                .scaled(1.3 * player.value("scale"))
                .faded(player.value("opacity")),
        ]
    },
};

pub static BOB: Scene = Scene {
    key: "idle-bob",
    why: Key::WhyIdleBob,
    rests: &[0.0; 2],
    // It needs no setting off, so it only looks round.
    act: |player, spot| {
        player.to.0 = spot.map_or(player.in_turn(&[2.0 * MIDDLE.0, 0.0]), |(x, _)| x)
    },
    step: |_| {},
    parts: |player| {
        let feet = (MIDDLE.0, GROUND - 22.0 - player.value("lift"));
        vec![
            land(),
            shadow(feet.0, player.value("shadow")),
            bird(feet, (1.2 * facing(player), 1.2), Ink::IN),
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
    why: Key::WhyClickToMove,
    rests: &[0.35; 3],
    act: |player, spot| {
        player.from = position(player);
        player.to = spot.unwrap_or(player.in_turn(&[(262.0, 48.0), (204.0, 138.0), (56.0, 108.0)]));
        player.command("move_to", &[player.to.0 - MIDDLE.0, player.to.1 - MIDDLE.1]);
    },
    step: |_| {},
    parts: |player| {
        let (x, y) = position(player);
        vec![
            Part::shape(&TILES, MIDDLE),
            Part::shape(&MARKER, player.to),
            bird((x, y + 17.0), (facing(player), 1.0), Ink::OUT).trailed(),
        ]
    },
};
